// The scoreboard: a panel for each player, and between them the stage, its power and the hi-score.
#include "games/coffee/view/view.h"
#include "shell/match/round_view.h"

enum { PANEL_WIDTH = 106, PANEL_HEIGHT = 34, BORDER = 3, FACE_WIDTH = 26, POWER_WIDTH = 84 };
enum { FACE_NORMAL, FACE_HURT, FACE_HAPPY };

int coffee_panel_count(const Match *match) {
    return coffee_is_crowded(coffee_state(match)) ? HEROES : PAIR;
}

Rect coffee_panel(const Match *match, int seat) {
    const int top = coffee_height(coffee_tuning(match)) - SCOREBOARD_HEIGHT + BORDER;
    const int height = PANEL_HEIGHT / (coffee_is_crowded(coffee_state(match)) ? 2 : 1);
    return (Rect){seat % PAIR == 0 ? BORDER : CANVAS_WIDTH - BORDER - PANEL_WIDTH,
                  (float)(top + (seat < PAIR ? 0 : height)), PANEL_WIDTH, (float)height};
}

Rect coffee_panel_words(const Match *match, int seat) {
    const Rect panel = coffee_panel(match, seat);
    return (Rect){panel.x + (float)(seat == 0 ? FACE_WIDTH : 0), panel.y, panel.w - FACE_WIDTH,
                  panel.h};
}

// For one who is out, the call takes turns with their score.
bool coffee_panel_calls(const Match *match, int seat) {
    const Coffee *game = coffee_state(match);
    const int32_t life = game->players[seat].life;
    return game->phase <= PHASE_PLAYING && match->role == MATCH_LIVE &&
           (life == LIFE_ABSENT || (life == LIFE_OUT && match->ticks % 240 >= 132));
}

static void draw_lines(Gfx *gfx, Rect area, const char *upper, Colour colour, const char *lower) {
    const float x = rect_centre(area).x;
    coffee_label(gfx, upper, x, area.y + 9, area.w, colour);
    coffee_label(gfx, lower, x, area.y + 23, area.w, WHITE);
}

static void draw_face(const Match *match, Gfx *gfx, int seat, Rect panel) {
    const Coffee *game = coffee_state(match);
    const Player *player = &game->players[seat];
    const bool down =
        player->life >= LIFE_DYING || ((const CoffeeView *)match->view)->players[seat].hurt > 0;
    const int mood =
        game->phase == PHASE_COMPLETED || player->powered > 0 ? FACE_HAPPY : FACE_NORMAL;
    gfx_sprite(gfx, coffee_hero(seat, "-face").text,
               (Sprite){.x = seat == 0 ? panel.x + 14 : panel.x + panel.w - 14,
                        .y = panel.y + 18,
                        .tint = player->life == LIFE_ABSENT ? 0x606080ff : WHITE,
                        .frame = down ? FACE_HURT : mood,
                        .flip = seat == 1});
}

static void draw_panel(const Match *match, const Media *media, int seat) {
    Gfx *gfx = media->gfx;
    const Player *player = &coffee_state(match)->players[seat];
    const Colour accent = coffee_tuning(match)->layout.text_colour;
    const Rect words = coffee_panel_words(match, seat);
    const Phrase score =
        phrase("%07d", (int)((const CoffeeView *)match->view)->players[seat].shown_score);
    const int multiplier = player_multiplier(player, coffee_tuning(match));
    draw_face(match, gfx, seat, coffee_panel(match, seat));
    if (match_is_demo(match)) {
        draw_lines(gfx, words, blink(match->ticks, 54) ? "DEMO" : "", accent,
                   player->life == LIFE_ABSENT ? "" : score.text);
    } else if (player->life == LIFE_CONTINUE) {
        draw_lines(gfx, words,
                   phrase("%s %d", tr(media, "coffee.continue"),
                          (int)seconds_from_ticks(player->life_ticks))
                       .text,
                   accent, "");
    } else if (player->life == LIFE_OUT && !coffee_panel_calls(match, seat)) {
        draw_lines(gfx, words, "GAME OVER", RED, score.text);
    } else if (player->life != LIFE_ABSENT && player->life != LIFE_OUT) {
        draw_lines(
            gfx, words,
            phrase("%s ×%d.%d", coffee_hero_names[seat], multiplier / 10, multiplier % 10).text,
            accent, score.text);
    }
}

// In a crowd, each has one line.
static void draw_half_panel(const Match *match, Gfx *gfx, int seat) {
    const Player *player = &coffee_state(match)->players[seat];
    const Rect panel = coffee_panel(match, seat);
    const float y = floorf(rect_centre(panel).y);
    if (player->life != LIFE_ABSENT) {
        coffee_label(gfx, coffee_hero_names[seat], panel.x + 21, y, 40, seat_colours[seat]);
        coffee_label(
            gfx,
            phrase("%07d", (int)((const CoffeeView *)match->view)->players[seat].shown_score).text,
            panel.x + 72, y, 64, player->life >= LIFE_DYING ? GREY : WHITE);
    }
}

Phrase coffee_clock(int32_t seconds) {
    return phrase("%d:%02d", (int)seconds / 60, (int)seconds % 60);
}

static void draw_bar(Gfx *gfx, float top, float filled, Colour colour, Colour gleam) {
    const Rect bar = rect_around(CANVAS_WIDTH / 2.0F, top + 20, POWER_WIDTH, 6);
    gfx_fill(gfx, bar, INK);
    gfx_fill(gfx, (Rect){bar.x + 1, bar.y + 1, (bar.w - 2) * filled, 4}, colour);
    gfx_fill(gfx, (Rect){bar.x + 1, bar.y + 1, (bar.w - 2) * filled, 2}, gleam);
}

static void draw_name(const Match *match, Gfx *gfx, float top, Phrase name) {
    coffee_label(gfx, name.text, CANVAS_WIDTH / 2.0F, top + 9, 90,
                 coffee_tuning(match)->layout.text_colour);
}

static void draw_record(const Match *match, const Media *media, float top) {
    const int32_t record =
        int_max(media->best_score, match->role == MATCH_LIVE ? match->run.status.score : 0);
    coffee_label(media->gfx, phrase("★ %07d", (int)record).text, CANVAS_WIDTH / 2.0F, top + 30, 90,
                 GREY);
}

// While there is a boss, the bar is its health instead.
static void draw_room_bar(const Room *room, Gfx *gfx, float top, float filled) {
    if (room->boss.state != BOSS_ABSENT) {
        draw_bar(gfx, top, (float)room->boss.health / (float)room->boss.full_health, RED,
                 0xffa6c9ff);
    } else {
        draw_bar(gfx, top, filled, 0x2f7fe8ff, SKY_BLUE);
    }
}

void coffee_draw_stage(const Match *match, const Media *media, float top) {
    draw_name(match, media->gfx, top,
              lang_count(&media->lang, "coffee.stage", coffee_state(match)->stage + 1));
    draw_bar(media->gfx, top, ((const CoffeeView *)match->view)->power, ORANGE, YELLOW);
    draw_record(match, media, top);
}

// A level counts down first to its par, for the star, and then to its limit.
static void draw_clock(const Match *match, const Media *media, float top) {
    const Room *room = &coffee_state(match)->room;
    const int32_t to_par =
        story_aims(coffee_state(match), coffee_tuning(match)).par_ticks - room->ticks;
    const int32_t limit = story_limit_ticks(coffee_state(match), coffee_tuning(match));
    const int32_t to_limit = int_max(0, limit - room->ticks);
    const Phrase clock = coffee_clock(seconds_from_ticks(to_par >= 0 ? to_par : to_limit));
    coffee_label(media->gfx, phrase("%s%s", to_par >= 0 ? "★ " : "", clock.text).text,
                 CANVAS_WIDTH / 2.0F, top + 30, 90, to_par >= 0 ? YELLOW : GREY);
    draw_room_bar(room, media->gfx, top, (float)to_limit / (float)limit);
}

// The encore's worlds are numbered on from the story's.
void coffee_draw_level(const Match *match, const Media *media, float top) {
    const int before =
        (int)coffee_state(match)->room.level - 1 + coffee_mode_view(match)->levels_before;
    draw_name(match, media->gfx, top,
              phrase("%d-%d", before / LEVELS_A_SCENERY + 1, before % LEVELS_A_SCENERY + 1));
    draw_clock(match, media, top);
}

void coffee_draw_daily(const Match *match, const Media *media, float top) {
    draw_name(match, media->gfx, top, phrase("%s", tr(media, "coffee.today")));
    draw_clock(match, media, top);
}

void coffee_draw_custom(const Match *match, const Media *media, float top) {
    draw_name(match, media->gfx, top, phrase("%s", tr(media, "coffee.custom")));
    draw_clock(match, media, top);
}

// The bar is the way to the next boss.
void coffee_draw_wave(const Match *match, const Media *media, float top) {
    const Room *room = &coffee_state(match)->room;
    const int32_t every = coffee_tuning(match)->endless.boss_every;
    draw_name(match, media->gfx, top,
              lang_count(&media->lang, "coffee.wave", int_max(1, room->wave)));
    draw_record(match, media, top);
    draw_room_bar(room, media->gfx, top, (float)(room->wave % every) / (float)every);
}

void coffee_draw_scoreboard(const Match *match, const Media *media, int32_t borrowed) {
    const CoffeeTuning *tuning = coffee_tuning(match);
    const float top = (float)(coffee_height(tuning) - SCOREBOARD_HEIGHT);
    gfx_sprite(media->gfx, "coffee/board",
               (Sprite){.x = CANVAS_WIDTH / 2.0F,
                        .y = top + SCOREBOARD_HEIGHT / 2.0F,
                        .tint = tuning->layout.board_colour});
    for (int seat = 0; seat < coffee_panel_count(match); seat++) {
        if (coffee_is_crowded(coffee_state(match))) {
            draw_half_panel(match, media->gfx, seat);
        } else if (!(borrowed >> seat & 1)) {
            draw_panel(match, media, seat);
        }
    }
    coffee_mode_view(match)->draw_middle(match, media, top);
}
