// What a live game says about keys and names, over the picture that the view draws.
#include "shell/play/prompts.h"
#include "games/coffee/scenes/scenes.h"
#include "shell/cabinet/coins.h"
#include "shell/keeping/entries.h"
#include "shell/play/join.h"
#include "shell/play/naming.h"
#include "shell/progress/progress.h"

Phrase coffee_keys(const Context *ctx, int seat, const char *between) {
    if (prompts_are_for_switch(ctx, seat)) {
        return phrase_with(tr(ctx, "shell.switch_turns"), "\n", between);
    }
    Phrase moving = phrase("◀ ▶");
    Phrase firing = phrase("↖ ↑ ↗");
    if (ctx->input.device != DEVICE_TOUCH) {
        moving = phrase("%s %s", prompt_for(ctx, seat, CONTROL_LEFT).text,
                        prompt_for(ctx, seat, CONTROL_RIGHT).text);
        firing = phrase("%s %s %s", prompt_for(ctx, seat, CONTROL_FIRE_LEFT).text,
                        prompt_for(ctx, seat, CONTROL_FIRE).text,
                        prompt_for(ctx, seat, CONTROL_FIRE_RIGHT).text);
    }
    return phrase("%s: %s%s%s: %s", tr(ctx, "coffee.move"), moving.text, between,
                  tr(ctx, "coffee.fire"), firing.text);
}

static Phrase start_key(const Context *ctx, int seat) {
    const bool would_share = seat == 1 && join_lacks_controls(ctx);
    return would_share ? phrase("%s", keyboard_label(join_shared_key(ctx, seat, CONTROL_START)))
                       : prompt_for(ctx, seat, CONTROL_START);
}

Phrase coffee_start_prompt(const Context *ctx, int seat) {
    return phrase("%s %s", tr(ctx, "coffee.press"), start_key(ctx, seat).text);
}

Phrase coffee_wheel_help(const Context *ctx, int seat) {
    Phrase help = phrase_with(tr(ctx, "coffee.wheel_help"), "{left}",
                              prompt_for(ctx, seat, CONTROL_LEFT).text);
    help = phrase_with(help.text, "{right}", prompt_for(ctx, seat, CONTROL_RIGHT).text);
    help = phrase_with(help.text, "{fire}", prompt_for(ctx, seat, CONTROL_FIRE).text);
    return phrase_with(help.text, "{start}", prompt_for(ctx, seat, CONTROL_START).text);
}

// The wheel goes on the upper line, so that the lower has room for the longest name.
static void draw_naming(const Match *match, Context *ctx, int seat, Rect panel) {
    Gfx *gfx = ctx->gfx;
    const SeatNaming *naming = &ctx->naming->seats[seat];
    const NameEntry *entry = &naming->entry;
    const bool listens = !naming->waits;
    const bool has_wheel = !naming->waits && (!naming->types || ctx->input.device == DEVICE_PAD);
    const Phrase place =
        lang_count(&ctx->lang, "coffee.place", ctx->entries->placings[seat].place + 1);
    const Text name = {.x = rect_centre(panel).x,
                       .y = panel.y + 23,
                       .font = FONT,
                       .unchecked = true,
                       .colour = listens ? WHITE : 0x7d7a96ff};
    const float width = text_width(gfx, entry->text, name);
    const float top = panel.y + 9;
    coffee_label(gfx, place.text, has_wheel ? panel.x + 36 : name.x, top, 0, YELLOW);
    if (entry->offered && listens) {
        gfx_fill(gfx, rect_around(name.x, name.y + 0.5F, width + 4, 11), 0x2f7fe8ff);
    } else if (listens && blink(match->ticks, 30)) {
        gfx_fill(gfx, (Rect){floorf(name.x + width / 2), name.y + 3, 5, 1}, YELLOW);
    }
    text_draw(gfx, entry->text[0] || listens ? entry->text : "· · ·", name);
    if (has_wheel && ctx->play.running && ctx->input.device != DEVICE_TOUCH) {
        text_draw(
            gfx,
            phrase("%s\n%s", tr(ctx, "shell.your_name"), coffee_wheel_help(ctx, seat).text).text,
            (Text){
                .x = name.x, .y = panel.y - 70, .font = FONT, .outline = INK, .unchecked = true});
    }
    if (has_wheel && listens) {
        gfx_fill(gfx, rect_around(panel.x + 87, top + 0.5F, 13, 11),
                 blink(match->ticks, 30) ? YELLOW : ORANGE);
        text_draw(gfx, name_entry_wheel(entry),
                  (Text){.x = panel.x + 88, .y = top, .font = FONT, .colour = INK});
        coffee_label(gfx, "◀", panel.x + 76, top, 0, GREY);
        coffee_label(gfx, "▶", panel.x + 100, top, 0, GREY);
    }
}

// A key with a short name, such as "1", would be taken for a figure if it stood alone.
static void draw_call(const Match *match, Context *ctx, int seat) {
    const Rect words = coffee_panel_words(match, seat);
    const float x = rect_centre(words).x;
    const Phrase key = start_key(ctx, seat);
    const bool has_keys = ctx->input.device != DEVICE_TOUCH;
    if (coffee_state(match)->players[seat].life == LIFE_CONTINUE && has_keys) {
        coffee_label(ctx->gfx,
                     (SDL_utf8strlen(key.text) > 3 ? key : coffee_start_prompt(ctx, seat)).text, x,
                     words.y + 23, words.w, WHITE);
    } else if (coffee_panel_calls(match, seat) && (has_keys || pads_any(&ctx->input.pads))) {
        coffee_label(ctx->gfx, tr(ctx, "coffee.press"), x, words.y + 9, words.w, WHITE);
        coffee_label(ctx->gfx, key.text, x, words.y + 23, words.w, WHITE);
    }
}

// Whoever has earned a star in a mode with levels knows the keys, and has a room to look at.
static bool knows_the_keys(const Match *match, const Context *ctx) {
    const Course course = levels_course(ctx, match->game, match->run.options.mode);
    return progress_stars(ctx->progress, &course, run_mode(&match->run).stages) > 0;
}

// Until the first balloons are real, each player's keys hang over their head.
static void draw_keys(const Match *match, Context *ctx) {
    const Coffee *game = coffee_state(match);
    const int playing = game->phase == PHASE_PLAYING ? game->phase_ticks : 0;
    if (ctx->input.device == DEVICE_TOUCH || game->phase < PHASE_READY ||
        game->phase > PHASE_PLAYING || playing > 2 * TICKS_PER_SECOND || ctx->covered ||
        knows_the_keys(match, ctx)) {
        return;
    }
    const int32_t seats = match->run.facts.seats & match_seats_of(match, SEAT_LOCAL);
    for (int seat = 0; seat < HEROES; seat++) {
        const bool has_mouse = ctx->input.device == DEVICE_MOUSE &&
                               seat == join_pointer_seat(ctx, seats, MOUSE_POINTER);
        const int half = input_keyboard_half(&ctx->input, seat);
        const int side = coffee_is_crowded(game) && !ctx->input.lone_player ? half : seat % PAIR;
        if (game->players[seat].life == LIFE_ALIVE && (seats >> seat & 1) && side != NO_SEAT) {
            text_draw(ctx->gfx,
                      phrase("%s%s%s", coffee_keys(ctx, seat, "\n").text, has_mouse ? "\n" : "",
                             has_mouse ? tr(ctx, "coffee.mouse_help") : "")
                          .text,
                      (Text){.x = side == 0 ? 84 : 236,
                             .y = fixed_to_float(coffee_floor(coffee_tuning(match))) - 84,
                             .font = FONT,
                             .outline = INK});
        }
    }
}

static void draw_way_to_continue(const Match *match, Context *ctx) {
    const int seat = coffee_state(match)->players[0].life != LIFE_CONTINUE;
    const bool lacks_credit = coins_are_on(ctx->coins) && coins_credits(ctx->coins) == 0;
    if (coffee_last_chance(match) > 0 && !input_is_pointing(&ctx->input)) {
        text_draw(ctx->gfx,
                  lacks_credit ? tr(ctx, "shell.insert_coin") : coffee_start_prompt(ctx, seat).text,
                  (Text){.x = CANVAS_WIDTH / 2.0F,
                         .y = 130,
                         .font = FONT,
                         .colour = YELLOW,
                         .outline = INK});
    }
}

void coffee_declare_scoreboard(Context *ctx) {
    const Media media = media_of(ctx);
    const Hud hud = coffee_view_hud(ctx->play.match, &media);
    for (int seat = 0; seat < coffee_panel_count(ctx->play.match); seat++) {
        const SeatNaming *naming = &ctx->naming->seats[seat];
        const Phrase score = phrase("%d", (int)hud.list[seat].value);
        UiItem item = {.id = "panel",
                       .number = seat + 1,
                       .label = coffee_hero_names[seat],
                       .value = score.text,
                       .rect = hud.list[seat].rect};
        if (naming->open && naming->types) {
            item.label = tr(ctx, "shell.your_name");
            item.value = naming->entry.text;
            ui_field(ctx->ui, item);
        } else {
            ui_text(ctx->ui, item);
        }
    }
    ui_picture(ctx->ui, (UiItem){.rect = hud.list[HEROES].rect});
}

void coffee_draw_played(Context *ctx) {
    const Match *match = ctx->play.match;
    const Media media = match_media(match, ctx);
    int32_t naming = 0;
    for (int seat = 0; seat < HEROES; seat++) {
        naming |= ctx->naming->seats[seat].open << seat;
    }
    coffee_draw_game(match, &media, naming);
    if (match->role != MATCH_LIVE) {
        return;
    }
    for (int seat = 0; seat < PAIR && !coffee_is_crowded(coffee_state(match)); seat++) {
        if (naming >> seat & 1) {
            draw_naming(match, ctx, seat, coffee_panel(match, seat));
        } else if (blink(match->ticks, 54)) {
            draw_call(match, ctx, seat);
        }
    }
    draw_keys(match, ctx);
    draw_way_to_continue(match, ctx);
}
