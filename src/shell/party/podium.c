// A cup's end: the podium, something true said of everybody, and the best moment played again.
#include "engine/motion.h"
#include "shell/match/round_view.h"
#include "shell/online/online.h"
#include "shell/party/entrants.h"
#include "shell/play/replay_request.h"
#include "shell/widgets/dialog.h"

enum { STEPS = 3, BEFORE_MOMENT_TICKS = 200, AFTER_MOMENT_TICKS = 100, RISING_TICKS = 30 };

typedef struct Podium {
    Praise praises[MOST_ENTRANTS];
    int order[MOST_ENTRANTS];
    int shown;     // The round whose best moment is being played; -1 for none.
    Match *moment; // NULL if that round has no replay.
    Particles confetti;
} Podium;

static void show_moment(Podium *podium, Context *ctx) {
    const CupRound *round = &ctx->cup->cup.rounds[podium->shown];
    const uint32_t first_tick =
        (uint32_t)int_max(PARTY_READY_TICKS, round->turning_tick - BEFORE_MOMENT_TICKS);
    match_destroy(podium->moment);
    Match *match = podium->moment = match_create(games_find(ctx->games, round->game));
    if (!match_start_replay(match, MATCH_PREVIEW, blob_bytes(ctx->cup->replays[podium->shown]),
                            &(Error){0}) ||
        !match_is_round(match)) {
        match_destroy(match);
        podium->moment = NULL;
        return;
    }
    while (match->run.tick < first_tick && !match_is_over(match)) {
        match_advance(match, ctx);
    }
}

// Opened directly, it has a cup that bots have played.
static void stage_cup(Context *ctx) {
    Cup *cup = &ctx->cup->cup;
    party_improvise(ctx, 1, ALL_SEATS, 1);
    play_choose_game(ctx, games_find(ctx->games, cup->rounds[0].game));
    play_set_up(ctx,
                (PlayRequest){.mode = "party", .seats = ALL_SEATS, .stage = cup->rounds[0].stage});
    Match *match = ctx->play.match;
    match->role = MATCH_PREVIEW;
    match_record(match);
    match_seat_bots(match, ALL_SEATS, BOT_NOVICE);
    while (!match_is_over(match)) {
        match_advance(match, ctx);
    }
    cup_score(cup, party_of(match));
    kept_cup_put_replay(ctx->cup, ctx->storage, 0, match_replay(match));
}

static void enter(void *self, Context *ctx) {
    Podium *podium = self;
    const Cup *cup = &ctx->cup->cup;
    if (cup->round == 0 && party_is_offered(ctx)) {
        stage_cup(ctx);
    }
    cup_order(cup, podium->order);
    cup_praise(cup, podium->praises);
    podium->shown = cup_best_moment(cup);
    if (podium->shown >= 0) {
        show_moment(podium, ctx);
    }
    audio_music(ctx->audio, "shell/podium");
}

static void leave(void *self, Context *ctx) {
    (void)ctx;
    match_destroy(((Podium *)self)->moment);
}

static const char *order_of(const Context *ctx, int index) {
    const CupRound *round = &ctx->cup->cup.rounds[index];
    const Game *game = games_find(ctx->games, round->game);
    return round_words(
        game, rules_mode(game->rules, rules_party_mode(game->rules)).rounds[round->stage - 1],
        &ctx->lang, "order");
}

// Those who share a place have steps of one height.
static void draw_steps(const void *self, Context *ctx, const UiNode *node) {
    static const Colour metals[STEPS] = {GOLD, 0xd8dcf0ff, 0xe8a070ff};
    static const float columns[STEPS] = {0, -1, 1};
    const Podium *podium = self;
    const Cup *cup = &ctx->cup->cup;
    const float floor = node->rect.y + node->rect.h;
    for (int i = int_min(STEPS, cup->entrant_count) - 1; i >= 0; i--) {
        const int place = cup_place(cup, podium->order[i]);
        const float risen = ease_back(
            progress(scene_time(ctx), (float)((STEPS - 1 - place) * RISING_TICKS), RISING_TICKS));
        const float height = 26 + (32 - 16 * (float)place) * risen;
        const float x = rect_centre(node->rect).x + 92 * columns[i];
        const float hop = place == 0 ? 6 * arch(fmodf(scene_time(ctx), 40) / 40) : 0;
        gfx_push(ctx->gfx, (Space){.x = x - 44, .y = floor - height, .scale = 0.5F});
        gfx_panel(ctx->gfx, "shell/step", (Rect){0, 0, 176, 2 * height}, 0, metals[place]);
        gfx_pop(ctx->gfx);
        text_draw(ctx->gfx, phrase("%d", place + 1).text,
                  (Text){.x = x, .y = floor - height / 2 + 2, .size = 22, .colour = INDIGO});
        entrant_draw(ctx, &cup->entrants[podium->order[i]], NO_SEAT,
                     (Point){x, floor - height - 27 - hop}, 56);
        if (place == 0) {
            gfx_sprite(ctx->gfx, "shell/cup",
                       (Sprite){.x = x + 34,
                                .y = floor - height - 22 - hop,
                                .width = 42,
                                .grow = risen - 1,
                                .angle = 0.03F});
        }
    }
}

static Phrase words_of(const Context *ctx, const Praise *praise) {
    static const char *const keys[PRAISE_KINDS] = {
        "most_wins", "final",      "alone", "comeback", "streak",
        "teamwork",  "never_last", "win",   "score",    "staying"};
    const Phrase words =
        lang_count(&ctx->lang, phrase("shell.praise_%s", keys[praise->kind]).text, praise->number);
    return phrase_with(words.text, "{round}", order_of(ctx, praise->round));
}

static void draw_praise(const void *self, Context *ctx, const UiNode *node) {
    const Podium *podium = self;
    const int index = podium->order[node->item.number - 1];
    const Entrant *entrant = &ctx->cup->cup.entrants[index];
    const Rect row = node->rect;
    const float y = rect_centre(row).y;
    const float size = fminf(17, 0.44F * row.h);
    const Text words = {.x = row.x + row.h + 6,
                        .size = size,
                        .align = ALIGN_LEFT,
                        .width = row.w - row.h - 48,
                        .unchecked = true};
    Text name = words;
    Text praise = words;
    name.y = y - 0.54F * size;
    name.colour = GOLD;
    praise.y = y + 0.54F * size;
    gfx_panel(ctx->gfx, "shell/pill", row, 0, 0x3a2c80e8);
    entrant_draw(ctx, entrant, NO_SEAT, (Point){row.x + row.h / 2, y}, row.h - 3);
    text_draw(ctx->gfx, entrant_name(ctx, entrant).text, name);
    text_draw(ctx->gfx, node->item.value, praise);
    text_draw(ctx->gfx, phrase("%d", (int)entrant->points).text,
              (Text){.x = row.x + row.w - 22, .y = y, .size = 1.4F * size, .colour = GOLD});
}

static void declare_praises(const Podium *podium, Context *ctx) {
    const Cup *cup = &ctx->cup->cup;
    const float room = ui_is_wide(ctx->ui) ? 256 : 200;
    for (int i = 0; i < cup->entrant_count; i++) {
        const int index = podium->order[i];
        const Phrase label = phrase(
            "%d. %s, %s", cup_place(cup, index) + 1, entrant_name(ctx, &cup->entrants[index]).text,
            lang_count(&ctx->lang, "shell.points", cup->entrants[index].points).text);
        ui_text(ctx->ui, (UiItem){.id = "praise",
                                  .number = i + 1,
                                  .label = label.text,
                                  .text = " ",
                                  .value = words_of(ctx, &podium->praises[index]).text,
                                  .draw = draw_praise,
                                  .h = fminf(56, room / (float)cup->entrant_count - 2)});
    }
}

static void draw_moment(const void *self, Context *ctx, const UiNode *node) {
    const Podium *podium = self;
    const Rect place = rect_grown(node->rect, 3 * node->glow);
    party_draw_window(ctx, podium->moment, &ctx->cup->cup.rounds[podium->shown].lineup, place);
    text_draw(ctx->gfx, "▶",
              (Text){.x = place.x + place.w - 16,
                     .y = place.y + place.h - 16,
                     .size = 18,
                     .outline = INDIGO});
}

// The window opens that round's whole replay, and the list below it goes through the rounds.
static Next declare_moment(Podium *podium, Context *ctx) {
    const Cup *cup = &ctx->cup->cup;
    const Phrase name = phrase("%s%s", podium->shown == cup_best_moment(cup) ? "⭐ " : "",
                               order_of(ctx, podium->shown));
    Next next = STAY;
    if (!podium->moment) {
        ui_gap(ctx->ui, 132);
    } else if (ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.cup_watch"), .text = " ",
                                           .draw = draw_moment, .w = 232, .h = 132})) {
        next = replay_request_bytes(ctx, blob_bytes(ctx->cup->replays[podium->shown]));
    }
    const int way = ui_list(ctx->ui, (UiItem){NAMED(ctx, "shell.cup_moment"), .value = name.text,
                                              .skin = &stepper_skin, .w = 232});
    if (way) {
        do {
            podium->shown = (podium->shown + way + cup->round) % cup->round;
        } while (!cup->rounds[podium->shown].players);
        show_moment(podium, ctx);
    }
    return next;
}

static Next declare_buttons(Context *ctx) {
    Next next = STAY;
    ui_open(ctx->ui, (UiItem){.flow = UI_ROW, .gap = 6});
    if (ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.cup_again"), .icon = "↻", .skin = &main_skin,
                                    .is_first = true})) {
        const PartyRequest request = {.only_game = ctx->cup->only_game};
        next = ctx->online->in_room ? go_to(&room_scene, TRANSITION_FADE)
                                    : WITH(go_to(&party_scene, TRANSITION_FADE), request);
    }
    if (ui_button(ctx->ui, (UiItem){NAMED(ctx, "shell.lobby"), .text = "⌂", .skin = &icon_skin}) ||
        back_pressed(ctx)) {
        next = go_to(&lobby_scene, TRANSITION_FADE);
    }
    ui_close(ctx->ui);
    return next;
}

static void celebrate(Podium *podium, Context *ctx) {
    const Match *moment = podium->moment;
    if (moment && (match_is_over(moment) ||
                   (int32_t)moment->run.tick >
                       ctx->cup->cup.rounds[podium->shown].turning_tick + AFTER_MOMENT_TICKS)) {
        show_moment(podium, ctx);
    }
    if (podium->moment) {
        match_advance(podium->moment, ctx);
    }
    if (ctx->age == STEPS * RISING_TICKS) {
        audio_play(ctx->audio, "shell/cheer");
    }
    if (ctx->age % 3 == 0 && ctx->age < 10 * TICKS_PER_SECOND) {
        const float zoom = fmaxf(1, ctx->screen.bounds.h / 400);
        const float x = random_between(&podium->confetti.rng, 0, ctx->screen.bounds.w);
        particles_burst(&podium->confetti,
                        (Particle){.at = {x, -10},
                                   .speed = {0, 1.8F * zoom},
                                   .spin = 0.02F,
                                   .size = 7 * zoom,
                                   .colour = seat_colours[ctx->age / 3 % MAX_PLAYERS],
                                   .life = 260},
                        1, zoom);
    }
    particles_tick(&podium->confetti);
}

static Next tick(void *self, Context *ctx) {
    Podium *podium = self;
    const Cup *cup = &ctx->cup->cup;
    Ui *ui = ctx->ui;
    if (podium->shown < 0) {
        return go_to(&lobby_scene, TRANSITION_CUT);
    }
    celebrate(podium, ctx);
    const Phrase winner = phrase_with(tr(ctx, "shell.cup_won"), "{name}",
                                      entrant_name(ctx, &cup->entrants[podium->order[0]]).text);
    party_open_sheet(ctx, ui_is_wide(ui) ? 600 : 312);
    ui_open(ui, (UiItem){.flow = UI_ALONG, .gap = ui_is_wide(ui) ? 12 : 4});
    ui_open(ui, (UiItem){.gap = 4, .w = 284});
    ui_heading(ui,
               (UiItem){.id = "title",
                        .label = cup_place(cup, podium->order[1]) == 0 ? tr(ctx, "shell.cup_shared")
                                                                       : winner.text,
                        .text = " ",
                        .draw = draw_steps,
                        .h = 124});
    Next next = declare_moment(podium, ctx);
    ui_close(ui);
    ui_open(ui, (UiItem){.gap = 2, .grows = true});
    declare_praises(podium, ctx);
    next = next_or(declare_buttons(ctx), next);
    ui_close(ui);
    ui_close(ui);
    ui_close(ui);
    return next;
}

static void draw(const void *self, Context *ctx) {
    party_draw_stage(self, ctx);
    particles_draw(&((const Podium *)self)->confetti, ctx->gfx, ctx->blend);
}

const SceneType podium_scene = {.name = "podium",
                                .size = sizeof(Podium),
                                .gameless = true,
                                .serves_any_game = true,
                                .opens_unasked = true,
                                .enter = enter,
                                .tick = tick,
                                .draw = draw,
                                .leave = leave};
