// Between a cup's rounds: the tally, and the next round played by bots, so that all can see what to
// do.
#include "engine/data/tuning.h"
#include "engine/motion.h"
#include "shell/match/round_view.h"
#include "shell/online/online.h"
#include "shell/party/entrants.h"
#include "shell/play/prompts.h"
#include "shell/widgets/dialog.h"

enum { SKIPPED_TICKS = PARTY_READY_TICKS + 90, SHOWN_TICKS = 7 * TICKS_PER_SECOND };
enum { COUNTING_FROM = 30, COUNTING_TICKS = 40 };

typedef struct Standings {
    PartyRequest request;
    Match *preview; // NULL while the next round is not known here.
    uint32_t showings;
} Standings;

// It has a seed of its own, which gives nothing away.
static void start_preview(Standings *standings, Context *ctx) {
    const Cup *cup = &ctx->cup->cup;
    Match *match = standings->preview;
    const Rules *rules = match->game->rules;
    RunOptions options = run_default_options(rules, 2 * ++standings->showings);
    options.mode = rules_party_mode(rules);
    options.stage = cup->rounds[cup->round].stage;
    options.seats = cup_lineup(cup).seats;
    tuning_load(ctx->resources, rules, &options, false, &match->run.tuning, &(Error){0});
    match_start(match, &options);
    match->role = MATCH_PREVIEW;
    match_seat_bots(match, ALL_SEATS, BOT_EXPERT);
    while (match->run.tick < SKIPPED_TICKS) {
        match_advance(match, ctx);
    }
}

static bool is_chosen_elsewhere(const Context *ctx) {
    return ctx->online->in_room && ctx->online->peer.role != ROLE_HOST;
}

static void enter(void *self, Context *ctx) {
    Standings *standings = self;
    const Cup *cup = &ctx->cup->cup;
    if (standings->request.is_for_room) {
        party_improvise(ctx, CUP_STEP, ALL_SEATS, online_people_seats(ctx->online, MAX_PLAYERS));
    } else if (cup->round_count == 0 && party_is_offered(ctx)) {
        party_improvise(ctx, CUP_STEP, ALL_SEATS, 1);
    }
    if (cup_is_going(cup) && !is_chosen_elsewhere(ctx)) {
        standings->preview = match_create(games_find(ctx->games, cup->rounds[cup->round].game));
        start_preview(standings, ctx);
    }
    audio_music(ctx->audio, "shell/party");
}

static void leave(void *self, Context *ctx) {
    input_return_seats(&ctx->input);
    match_destroy(((Standings *)self)->preview);
}

// What the round before has added, which is counted in as the screen opens.
static int32_t news_of(const Cup *cup, int entrant) {
    return cup->round > 0 && cup->turn == 0 ? cup->rounds[cup->round - 1].earned[entrant] : 0;
}

static void draw_row(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    Gfx *gfx = ctx->gfx;
    const Cup *cup = &ctx->cup->cup;
    const int index = node->item.number - 1;
    const Entrant *entrant = &cup->entrants[index];
    const Lineup lineup = cup_lineup(cup);
    const int seat = cup_seat_backed(cup, &lineup, index);
    const bool plays = seat != NO_SEAT && lineup.entrants[seat] == index;
    const float counted = ease_in_out(progress(scene_time(ctx), COUNTING_FROM, COUNTING_TICKS));
    const float points = (float)entrant->points - (float)news_of(cup, index) * (1 - counted);
    const Rect row = node->rect;
    const float y = rect_centre(row).y;
    const float size = fminf(20, 0.56F * row.h);
    const float most =
        (float)(int_max(MAX_PLAYERS, cup->is_passed * cup->entrant_count) * (cup->round_count + 1));
    gfx_panel(gfx, "shell/pill", row, 0, 0x3a2c80e8);
    gfx_panel(gfx, "shell/pill",
              (Rect){row.x, row.y, mix(row.h, row.w, fminf(1, points / most)), row.h}, 0,
              colour_alpha(plays ? seat_colours[seat] : LILAC, 0.45F));
    entrant_draw(ctx, entrant, plays ? seat : NO_SEAT, (Point){row.x + row.h / 2, y}, row.h - 3);
    text_draw(gfx, node->item.label,
              (Text){.x = row.x + row.h + 7,
                     .y = y,
                     .size = size,
                     .align = ALIGN_LEFT,
                     .width = row.w - row.h - 122,
                     .unchecked = true});
    if (!plays && seat != NO_SEAT) {
        text_draw(gfx, "💖", (Text){.x = row.x + row.w - 104, .y = y, .size = 0.7F * size});
        round_draw_mark(gfx, seat, (Point){row.x + row.w - 86, y}, 19);
    } else if (cup_helps(cup, index)) {
        text_draw(gfx, ASSIST_MARK,
                  (Text){.x = row.x + row.w - 92, .y = y, .size = size, .colour = GOLD});
    }
    if (news_of(cup, index) > 0) {
        text_draw(gfx, phrase("+%d", (int)news_of(cup, index)).text,
                  (Text){.x = row.x + row.w - 59,
                         .y = y,
                         .size = 0.8F * size,
                         .colour = NEON_BLUE,
                         .grow = 0.5F * arch(counted)});
    }
    text_draw(gfx, phrase("%d", (int)lroundf(points)).text,
              (Text){.x = row.x + row.w - 24, .y = y, .size = 1.15F * size, .colour = GOLD});
}

static const char *footnote_key(const Cup *cup) {
    const Lineup lineup = cup_lineup(cup);
    bool has_helped = false;
    for (int i = 0; i < cup->entrant_count; i++) {
        const int seat = cup_seat_backed(cup, &lineup, i);
        if (seat != NO_SEAT && lineup.entrants[seat] != i) {
            return "shell.cup_backing";
        }
        has_helped |= cup_helps(cup, i);
    }
    return has_helped ? "shell.cup_help" : "shell.cup_double";
}

static void declare_rows(Context *ctx) {
    static const Skin skin = {.text = {.size = 13, .colour = LILAC, .shadow = INDIGO}, .h = 18};
    const Cup *cup = &ctx->cup->cup;
    const float room = ui_is_wide(ctx->ui) ? 244 : 200;
    int order[MOST_ENTRANTS];
    cup_order(cup, order);
    ui_open(ctx->ui, (UiItem){.gap = 2, .w = ui_is_wide(ctx->ui) ? 280 : 0});
    for (int i = 0; i < cup->entrant_count; i++) {
        const Entrant *entrant = &cup->entrants[order[i]];
        ui_text(ctx->ui,
                (UiItem){.id = "standing",
                         .number = order[i] + 1,
                         .label = entrant_name(ctx, entrant).text,
                         .text = " ",
                         .value = lang_count(&ctx->lang, "shell.points", entrant->points).text,
                         .draw = draw_row,
                         .h = fminf(56, room / (float)cup->entrant_count - 2)});
    }
    ui_text(ctx->ui,
            (UiItem){.id = "footnote", .label = tr(ctx, footnote_key(cup)), .skin = &skin});
    ui_close(ctx->ui);
}

static void draw_preview(const void *self, Context *ctx, const UiNode *node) {
    const Match *match = ((const Standings *)self)->preview;
    const Rect place = node->rect;
    party_draw_window(ctx, match, NULL, place);
    text_draw(ctx->gfx, node->item.label,
              (Text){.x = rect_centre(place).x,
                     .y = place.y + 0.28F * place.h,
                     .size = 36,
                     .width = place.w,
                     .colour = GOLD,
                     .outline = INDIGO,
                     .fade = progress((float)(match->run.tick - SKIPPED_TICKS), 70, 20)});
}

// "Fox: ← → W", for each who plays at the keyboard; otherwise what the round is played with.
static Phrase controls_of(const Context *ctx, const PartyRound *round, const Lineup *lineup) {
    static const char *const keys[] = {[CONTROLS_ARROWS] = "shell.with_arrows",
                                       [CONTROLS_ARROWS_AND_FIRE] = "shell.with_arrows_and_fire",
                                       [CONTROLS_AIM] = "shell.with_aim"};
    Phrase words = {0};
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        if (input_keyboard_half(&ctx->input, seat) == NO_SEAT ||
            lineup->entrants[seat] == NO_ENTRANT) {
            continue;
        }
        words = phrase("%s%s%s:", words.text, words.text[0] ? "    " : "",
                       entrant_name(ctx, &ctx->cup->cup.entrants[lineup->entrants[seat]]).text);
        for (Control control = CONTROL_UP; control <= CONTROL_FIRE; control++) {
            const bool is_used = control == CONTROL_LEFT || control == CONTROL_RIGHT ||
                                 (control == CONTROL_FIRE ? round->controls != CONTROLS_ARROWS
                                                          : control != CONTROL_FIRE_LEFT &&
                                                                round->controls == CONTROLS_AIM);
            words =
                is_used ? phrase("%s %s", words.text, prompt_for(ctx, seat, control).text) : words;
        }
    }
    return words.text[0] ? words : phrase("%s", tr(ctx, keys[round->controls]));
}

static Next declare_next(const Standings *standings, Context *ctx) {
    static const Skin hint_skin = {.text = {.size = 14, .lines = 2, .shadow = INDIGO}, .h = 33};
    static const Skin keys_skin = {
        .text = {.size = 13, .colour = NEON_BLUE, .shadow = INDIGO, .unchecked = true}, .h = 16};
    const Cup *cup = &ctx->cup->cup;
    const Match *match = standings->preview;
    const PartyRound *round = round_of(match);
    const Lineup lineup = cup_lineup(cup);
    Ui *ui = ctx->ui;
    Phrase go =
        phrase("%s", tr(ctx, standings->request.is_offered ? "shell.resume" : "shell.play"));
    if (cup->is_passed) {
        go = phrase_with(tr(ctx, "shell.cup_turn"), "{name}",
                         entrant_name(ctx, &cup->entrants[lineup.entrants[0]]).text);
    }
    entrants_seat_devices(ctx, &lineup);
    ui_open(ui, (UiItem){.gap = 2, .grows = true});
    ui_picture(ui, (UiItem){.id = "order",
                            .label = round_words(match->game, round, &ctx->lang, "order"),
                            .draw = draw_preview,
                            .w = 280,
                            .h = 159});
    ui_text(ui, (UiItem){.id = "hint",
                         .label = round_words(match->game, round, &ctx->lang, "hint"),
                         .skin = &hint_skin});
    ui_text(ui, (UiItem){.id = "controls",
                         .label = controls_of(ctx, round, &lineup).text,
                         .skin = &keys_skin});
    const bool goes = ui_button(ui, (UiItem){.id = "go",
                                             .label = go.text,
                                             .icon = "▶",
                                             .skin = &main_skin,
                                             .h = 50,
                                             .is_first = true});
    ui_close(ui);
    return goes ? party_play_round(ctx) : STAY;
}

static Next declare_header(const Standings *standings, Context *ctx) {
    static const Skin skin = {.panel = "shell/pill", .tint = 0x1b1040e0};
    const Cup *cup = &ctx->cup->cup;
    const Phrase round = phrase_with(lang_count(&ctx->lang, "shell.cup_round", cup->round + 1).text,
                                     "{of}", phrase("%d", (int)cup->round_count).text);
    Next next = STAY;
    ui_open(ctx->ui, (UiItem){.flow = UI_ROW, .gap = 4, .skin = &skin});
    if (ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.phones"), .text = "📱", .skin = &icon_skin,
                                    .is_tool = true})) {
        next = open_overlay(&phones_scene);
    }
    dialog_title(ctx, cup_is_at_final(cup) ? tr(ctx, "shell.cup_final") : round.text);
    if (dialog_cross(ctx)) {
        next = WITH(open_overlay(&leave_cup_scene), standings->request);
    }
    ui_close(ctx->ui);
    return next;
}

static Next tick(void *self, Context *ctx) {
    static const Skin wait_skin = {
        .text = {.size = 19, .lines = 3, .colour = GOLD, .shadow = INDIGO}};
    Standings *standings = self;
    const Cup *cup = &ctx->cup->cup;
    Ui *ui = ctx->ui;
    if (!cup_is_going(cup)) {
        return go_to(cup->round_count > 0 ? &podium_scene : &lobby_scene, TRANSITION_CUT);
    }
    if (!party_is_offered(ctx)) {
        return go_to(&lobby_scene, TRANSITION_CUT);
    }
    if (!ctx->cup->is_passing && !cup->is_passed) {
        entrants_take_in_phones(ctx);
    }
    if (standings->preview) {
        match_advance(standings->preview, ctx);
    }
    if (standings->preview && standings->preview->run.tick > SKIPPED_TICKS + SHOWN_TICKS) {
        start_preview(standings, ctx);
    }
    if (ctx->age == COUNTING_FROM && news_of(cup, 0) > 0) {
        audio_play(ctx->audio, "shell/record");
    }
    party_open_sheet(ctx, ui_is_wide(ui) ? 584 : 312);
    Next next = declare_header(standings, ctx);
    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = ui_is_wide(ui) ? 14 : 5});
    declare_rows(ctx);
    if (standings->preview) {
        next = next_or(declare_next(standings, ctx), next);
    } else {
        ui_text(ui, (UiItem){NAMED(ctx, "shell.cup_waiting"), .skin = &wait_skin});
    }
    ui_close(ui);
    ui_close(ui);
    return next;
}

const SceneType cup_scene = {.name = "cup",
                             SCENE_STATE(Standings, request),
                             .gameless = true,
                             .serves_any_game = true,
                             .opens_unasked = true,
                             .enter = enter,
                             .tick = tick,
                             .draw = party_draw_stage,
                             .leave = leave};

typedef struct Leaving {
    PartyRequest request;
} Leaving;

// A cup that is left for later is still there behind the lobby's button, and at the next start.
static Next tick_leaving(void *self, Context *ctx) {
    const SceneType *way_out =
        ((const Leaving *)self)->request.is_offered ? &preload_scene : &lobby_scene;
    Ui *ui = ctx->ui;
    dialog_open(ctx, 300);
    dialog_title(ctx, tr(ctx, "shell.cup_leave"));
    const bool stays =
        ui_button(ui, (UiItem){NAMED(ctx, "shell.stay"), .skin = &main_skin}) || back_pressed(ctx);
    const bool waits = !ctx->cup->is_passing &&
                       ui_button(ui, (UiItem){NAMED(ctx, "shell.cup_later"), .skin = &chip_skin});
    const bool ends = ui_button(ui, (UiItem){NAMED(ctx, "shell.cup_end"), .skin = &chip_skin});
    ui_close(ui);
    if (ends) {
        cup_clear(&ctx->cup->cup);
        party_keep(ctx);
    }
    if (ends || waits) {
        return go_to(way_out, TRANSITION_FADE_IN);
    }
    return stays ? CLOSE : STAY;
}

const SceneType leave_cup_scene = {
    .name = "leave-cup", SCENE_STATE(Leaving, request), .overlay = true, .tick = tick_leaving};
