// Between a cup's rounds: the tally, beside the next round's briefing.
#include "engine/motion.h"
#include "shell/match/round_view.h"
#include "shell/notices.h"
#include "shell/online/online.h"
#include "shell/party/briefing.h"
#include "shell/widgets/dialog.h"

enum { COUNTING_FROM = 30, COUNTING_TICKS = 40 };

typedef struct Standings {
    PartyRequest request;
    Briefing briefing; // It shows nothing while the next round is not known here.

} Standings;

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
        briefing_open(&standings->briefing, ctx, cup_round_seed(cup));
    }
    audio_music(ctx->audio, "shell/party");
}

static void leave(void *self, Context *ctx) {
    input_return_seats(&ctx->input);
    briefing_close(&((Standings *)self)->briefing);
}

// What the round before has added, which is counted in as the screen opens.
static int32_t news_of(const Cup *cup, int entrant) {
    return cup->round > 0 && cup->turn == 0 ? cup->rounds[cup->round - 1].earned[entrant] : 0;
}

// If it is passed round, what they have scored in this round or, before its first turn, in the
// last.
static Phrase row_label(const Context *ctx, int entrant) {
    const Cup *cup = &ctx->cup->cup;
    const Phrase name = phrase("%s%s", entrant_name(ctx, &cup->entrants[entrant]).text,
                               entrant_is_little(ctx, &cup->entrants[entrant]) ? " 🐣" : "");
    const int round = cup->round - (cup->turn == 0);
    const bool has_score =
        cup->is_passed && round >= 0 && (cup->rounds[round].players >> entrant & 1);
    return has_score ? phrase("%s  ⭐%d", name.text, (int)cup->rounds[round].scores[entrant]) : name;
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
              (Text){.x = row.x + row.h + 11,
                     .y = y,
                     .size = size,
                     .align = ALIGN_LEFT,
                     .width = row.w - row.h - 122,
                     .unchecked = true});
    if (!plays && seat != NO_SEAT) {
        text_draw(gfx, "💖", (Text){.x = row.x + row.w - 108, .y = y, .size = 0.7F * size});
        entrant_draw(ctx, &cup->entrants[lineup.entrants[seat]], seat,
                     (Point){row.x + row.w - 86, y}, 26);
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
                         .label = row_label(ctx, order[i]).text,
                         .text = " ",
                         .value = lang_count(&ctx->lang, "shell.points", entrant->points).text,
                         .draw = draw_row,
                         .h = fminf(56, room / (float)cup->entrant_count - 2)});
    }
    ui_text(ctx->ui,
            (UiItem){.id = "footnote", .label = tr(ctx, footnote_key(cup)), .skin = &skin});
    ui_close(ctx->ui);
}

static void draw_window(const void *self, Context *ctx, const UiNode *node) {
    briefing_draw(&((const Standings *)self)->briefing, ctx, node);
}

static Next declare_next(Standings *standings, Context *ctx) {
    const Cup *cup = &ctx->cup->cup;
    Phrase go =
        phrase("%s", tr(ctx, standings->request.is_offered ? "shell.resume" : "shell.play"));
    if (cup->is_passed) {
        go = phrase_with(tr(ctx, "shell.cup_turn"), "{name}",
                         entrant_name(ctx, &cup->entrants[cup_lineup(cup).entrants[0]]).text);
    }
    return briefing_tick(&standings->briefing, ctx, draw_window, go.text) ? party_play_round(ctx)
                                                                          : STAY;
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
    if (is_chosen_elsewhere(ctx) && ctx->online->peer.notes[ROLE_HOST].cup_rounds == 0 &&
        !ctx->covered) {
        notice_say(ctx->notices, "shell.cup_was_ended");
        return go_to(&room_scene, TRANSITION_FADE_IN);
    }
    if (!ctx->cup->is_passing && !cup->is_passed) {
        entrants_take_in_phones(ctx);
    }
    if (ctx->age == COUNTING_FROM && news_of(cup, 0) > 0) {
        audio_play(ctx->audio, "shell/record");
    }
    party_open_sheet(ctx, ui_is_wide(ui) ? 584 : 312);
    Next next = declare_header(standings, ctx);
    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = ui_is_wide(ui) ? 14 : 5});
    declare_rows(ctx);
    if (standings->briefing.match) {
        next = next_or(declare_next(standings, ctx), next);
    } else {
        ui_text(ui, (UiItem){NAMED(ctx, "shell.cup_waiting"), .skin = &wait_skin, .w = 230});
    }
    ui_close(ui);
    ui_close(ui);
    return next_or(next, entrants_miss_phones(ctx));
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
    bool ends;
} Leaving;

// A cup that is left for later is still there behind the lobby's button, and at the next start.
static Next tick_leaving(void *self, Context *ctx) {
    Leaving *leaving = self;
    const SceneType *way_out = leaving->request.is_offered ? &preload_scene : &lobby_scene;
    Ui *ui = ctx->ui;
    dialog_open(ctx, 300);
    dialog_title(ctx, tr(ctx, "shell.cup_leave"));
    const bool stays =
        ui_button(ui, (UiItem){NAMED(ctx, "shell.stay"), .skin = &main_skin}) || back_pressed(ctx);
    const bool waits = !ctx->cup->is_passing &&
                       ui_button(ui, (UiItem){NAMED(ctx, "shell.cup_later"), .skin = &chip_skin});
    leaving->ends |= ui_button(ui, (UiItem){NAMED(ctx, "shell.cup_end"), .skin = &chip_skin});
    ui_close(ui);
    if (leaving->ends || waits) {
        return go_to(ctx->online->in_room ? &room_scene : way_out, TRANSITION_FADE_IN);
    }
    return stays ? CLOSE : STAY;
}

// The tally below goes on drawing the cup until both have gone.
static void finish_leaving(void *self, Context *ctx) {
    if (((const Leaving *)self)->ends) {
        cup_clear(&ctx->cup->cup);
        ctx->online->peer.own_note.cup_rounds = 0;
        party_keep(ctx);
    }
}

const SceneType leave_cup_scene = {.name = "leave-cup",
                                   SCENE_STATE(Leaving, request),
                                   .overlay = true,
                                   .tick = tick_leaving,
                                   .leave = finish_leaving};
