#include "shell/party/briefing.h"

#include "engine/data/tuning.h"
#include "engine/motion.h"
#include "shell/match/round_view.h"
#include "shell/play/prompts.h"
#include "shell/widgets/dialog.h"

enum { SKIPPED_TICKS = PARTY_READY_TICKS + 90, SHOWN_TICKS = 7 * TICKS_PER_SECOND };

// A round with sides has its real seed, so that it shows the real sides. Any other has a seed of
// its own, which gives nothing away.
static void show_again(Briefing *briefing, Context *ctx) {
    const Cup *cup = &ctx->cup->cup;
    Match *match = briefing->match;
    const Rules *rules = match->game->rules;
    RunOptions options = run_default_options(rules, 2 * ++briefing->showings);
    options.mode = rules_party_mode(rules);
    options.stage = cup->rounds[cup->round].stage;
    options.seats = cup_lineup(cup).seats;
    if (rules_mode(rules, options.mode).rounds[options.stage - 1]->format != FORMAT_ALL) {
        options.seed = briefing->seed;
    }
    tuning_load(ctx->resources, rules, &options, false, &match->run.tuning, &(Error){0});
    match_start(match, &options);
    match->role = MATCH_PREVIEW;
    match_seat_bots(match, ALL_SEATS, BOT_EXPERT);
    while (match->run.tick < SKIPPED_TICKS) {
        match_advance(match, ctx);
    }
}

void briefing_open(Briefing *briefing, Context *ctx, uint32_t seed) {
    const Cup *cup = &ctx->cup->cup;
    briefing->seed = seed;
    briefing->match = match_create(games_find(ctx->games, cup->rounds[cup->round].game));
    show_again(briefing, ctx);
}

void briefing_close(Briefing *briefing) {
    match_destroy(briefing->match);
    *briefing = (Briefing){0};
}

void briefing_draw(const Briefing *briefing, Context *ctx, const UiNode *node) {
    const Match *match = briefing->match;
    const Lineup lineup = cup_lineup(&ctx->cup->cup);
    const Rect place = node->rect;
    party_draw_window(ctx, match, &lineup, place);
    text_draw(ctx->gfx, node->item.label,
              (Text){.x = rect_centre(place).x,
                     .y = place.y + 0.28F * place.h,
                     .size = 36,
                     .width = place.w,
                     .colour = GOLD,
                     .outline = INDIGO,
                     .fade = progress((float)(match->run.tick - SKIPPED_TICKS), 70, 20)});
}

// "Fox: ← → W"
static Phrase keys_of(const Context *ctx, PartyControls controls, const Entrant *entrant,
                      int seat) {
    Phrase words = phrase("%s:", entrant_name(ctx, entrant).text);
    for (Control control = CONTROL_UP; control <= CONTROL_FIRE; control++) {
        const bool is_used =
            control == CONTROL_LEFT || control == CONTROL_RIGHT ||
            (control == CONTROL_FIRE ? controls != CONTROLS_ARROWS
                                     : control != CONTROL_FIRE_LEFT && controls == CONTROLS_AIM);
        words = is_used ? phrase("%s %s", words.text, prompt_for(ctx, seat, control).text) : words;
    }
    return words;
}

// The keys of each who plays at the keyboard; otherwise what the round is played with.
static Phrase controls_of(const Context *ctx, PartyControls controls, const Lineup *lineup) {
    static const char *const keys[][2] = {
        [CONTROLS_ARROWS] = {"shell.with_arrows", "shell.with_finger"},
        [CONTROLS_ARROWS_AND_FIRE] = {"shell.with_arrows_and_fire", "shell.with_finger_and_tap"},
        [CONTROLS_AIM] = {"shell.with_aim", "shell.with_aim"}};
    Phrase words = {0};
    bool has_pad = false;
    for (int seat = 0; seat < MAX_PLAYERS; seat++) {
        has_pad |= pads_seated(&ctx->input.pads, seat) != NULL;
        if (input_keyboard_half(&ctx->input, seat) != NO_SEAT &&
            lineup->entrants[seat] != NO_ENTRANT) {
            words = phrase(
                "%s%s%s", words.text, words.text[0] ? "    " : "",
                keys_of(ctx, controls, &ctx->cup->cup.entrants[lineup->entrants[seat]], seat).text);
        }
    }
    return words.text[0] ? words : phrase("%s", tr(ctx, keys[controls][!has_pad]));
}

bool briefing_tick(Briefing *briefing, Context *ctx, UiPainter *draw, const char *go) {
    static const Skin hint_skin = {.text = {.size = 14, .lines = 2, .shadow = INDIGO}, .h = 33};
    static const Skin keys_skin = {
        .text = {.size = 13, .colour = NEON_BLUE, .shadow = INDIGO, .unchecked = true}, .h = 22};
    const Lineup lineup = cup_lineup(&ctx->cup->cup);
    Match *match = briefing->match;
    Ui *ui = ctx->ui;
    match_advance(match, ctx);
    if (match->run.tick > SKIPPED_TICKS + SHOWN_TICKS) {
        show_again(briefing, ctx);
    }
    const PartyRound *round = round_of(match);
    entrants_seat_devices(ctx, &lineup);
    ui_open(ui, (UiItem){.gap = 2, .grows = true});
    ui_picture(ui, (UiItem){.id = "order",
                            .label = round_words(match->game, round, &ctx->lang, "order"),
                            .draw = draw,
                            .w = 280,
                            .h = 159});
    ui_text(ui, (UiItem){.id = "hint",
                         .label = round_words(match->game, round, &ctx->lang, "hint"),
                         .skin = &hint_skin});
    ui_text(ui, (UiItem){.id = "controls",
                         .label = controls_of(ctx, round->controls, &lineup).text,
                         .skin = &keys_skin});
    const bool goes = ui_button(ui, (UiItem){.id = "go",
                                             .label = go,
                                             .icon = "▶",
                                             .skin = &main_skin,
                                             .w = 264,
                                             .h = 48,
                                             .is_first = true});
    ui_close(ui);
    return goes;
}

typedef struct GuestsBriefing {
    Briefing briefing;
} GuestsBriefing;

static void enter(void *self, Context *ctx) {
    if (cup_is_going(&ctx->cup->cup) && ctx->play.match) {
        briefing_open(&((GuestsBriefing *)self)->briefing, ctx, ctx->play.match->run.options.seed);
    }
}

static void leave(void *self, Context *ctx) {
    (void)ctx;
    briefing_close(&((GuestsBriefing *)self)->briefing);
}

static void draw_window(const void *self, Context *ctx, const UiNode *node) {
    briefing_draw(&((const GuestsBriefing *)self)->briefing, ctx, node);
}

static Phrase names_here(const Context *ctx) {
    const Cup *cup = &ctx->cup->cup;
    Phrase names = {0};
    for (const Entrant *entrant = cup->entrants; entrant < cup->entrants + cup->entrant_count;
         entrant++) {
        if (entrant->kind == BY_ANY) {
            names = phrase("%s%s%s", names.text, names.text[0] ? ", " : "",
                           entrant_name(ctx, entrant).text);
        }
    }
    return phrase_with(tr(ctx, "shell.you_are"), "{name}", names.text);
}

static Next tick(void *self, Context *ctx) {
    Briefing *briefing = &((GuestsBriefing *)self)->briefing;
    if (!briefing->match || !cup_is_going(&ctx->cup->cup)) {
        return CLOSE;
    }
    dialog_open(ctx, 316);
    ui_heading(
        ctx->ui,
        (UiItem){.id = "title", .label = names_here(ctx).text, .skin = &title_skin, .h = 24});
    const bool goes = briefing_tick(briefing, ctx, draw_window, tr(ctx, "shell.play"));
    ui_close(ctx->ui);
    return goes || back_pressed(ctx) ? CLOSE : STAY;
}

// A guest learns of a round only as the host begins it. Both wait while this is open.
const SceneType briefing_scene = {.name = "briefing",
                                  .size = sizeof(GuestsBriefing),
                                  .overlay = true,
                                  .opens_unasked = true,
                                  .enter = enter,
                                  .tick = tick,
                                  .leave = leave};
