// Answers the events that only rooms have with sound, sparks and shake.
#include "engine/motion.h"
#include "games/coffee/view/reactions.h"

enum { SAG_TICKS = 9, WINCE_TICKS = 7, BARON = BOSSES - 1, BLAST_FRAMES = 7 };

static void add_blast(CoffeeView *view, Point at, int delay) {
    particles_add(&view->sparks, (Particle){.picture = "coffee/blast",
                                            .at = at,
                                            .life = 26,
                                            .frames = BLAST_FRAMES,
                                            .solid = true,
                                            .age = -delay});
}

static void scatter_bits(CoffeeView *view, const char *picture, Point at, int count, float speed) {
    for (int i = 0; i < count; i++) {
        particles_burst(&view->props,
                        (Particle){.picture = picture,
                                   .at = at,
                                   .speed = {0, -1.2F},
                                   .gravity = 0.11F,
                                   .life = 70,
                                   .frame = i,
                                   .solid = true},
                        1, speed);
    }
}

void react_with_room_music(const Reaction *r) {
    static const char *const boss_tunes[BOSSES] = {"coffee/boss", "coffee/boss2", "coffee/boss3",
                                                   "coffee/baron"};
    const Room *room = &coffee_state(r->match)->room;
    const char *own = coffee_mode_view(r->match)->room_music;
    if (room->boss.state != BOSS_ABSENT) {
        react_with_music(r, boss_tunes[room->boss.kind]);
    } else {
        react_with_music(r, own ? own : phrase("coffee/world%d", (int)room->terrain.scenery).text);
    }
}

static void on_wave(const Reaction *r) {
    const Coffee *game = coffee_state(r->match);
    if (game->room.boss.state == BOSS_ABSENT) {
        react_with_room_music(r);
        react_with_sound(r, "coffee/arrive", 0);
    }
    if (coffee_mode_view(r->match)->announces_waves && game->room.boss.state == BOSS_ABSENT) {
        react_with_banner(r, BANNER_WAVE);
    }
}

static void on_blast(const Reaction *r) {
    const float radius = (float)r->event->value;
    add_blast(r->view, r->at, 0);
    for (int i = 0; i < 7; i++) {
        const float angle = TURN * (float)i / 7;
        add_blast(
            r->view,
            (Point){r->at.x + 0.6F * radius * cosf(angle), r->at.y + 0.6F * radius * sinf(angle)},
            3 + i % 3);
    }
    effects_shake(&r->view->effects, 5);
    react_with_sound(r, "coffee/blast", 0);
    match_rumble(r->match, NO_SEAT, 0.5F);
}

static void on_boss_strike(const Reaction *r) {
    const bool is_heavy = r->event->value == ATTACK_DIVE || r->event->value >= ATTACK_COLUMNS;
    react_with_sound(r, is_heavy ? "coffee/boss-strike" : "coffee/boss-shot", 0);
    effects_shake(&r->view->effects, is_heavy ? 4 : 1);
}

static void on_boss(const Reaction *r) {
    CoffeeView *view = r->view;
    switch (r->event->kind) {
    case BOSS_ARRIVES:
        react_with_room_music(r);
        react_with_sound(r, "coffee/boss-arrive", 0);
        effects_shake(&view->effects, 3);
        break;
    case BOSS_WARNS:
        react_with_sound(r, "coffee/boss-warn", 0);
        break;
    case BOSS_STRIKES:
        on_boss_strike(r);
        break;
    case BOSS_IS_HIT:
        view->boss_hurt = WINCE_TICKS;
        react_with_sparkles(&view->sparks, r->at, 3, 2, YELLOW);
        react_with_sound(r, "coffee/boss-hit", 0);
        break;
    case BOSS_BREAKS:
        for (int i = 0; i < 3; i++) {
            add_blast(view, (Point){r->at.x + 30 * (float)(i - 1), r->at.y + (i == 1 ? 14.0F : 0)},
                      6 * i);
        }
        scatter_bits(view, "coffee/debris", r->at, 12, 3);
        effects_shake(&view->effects, 6);
        react_with_sound(r, "coffee/boss-break", 0);
        break;
    case BOSS_DIES:
        react_with_music(r, NULL);
        react_with_sound(r, "coffee/boss-death", 0);
        effects_flash(&view->effects, colour_alpha(WHITE, 0.6F));
        match_rumble(r->match, NO_SEAT, 1);
        break;
    default:
        particles_burst(&view->sparks,
                        (Particle){.picture = "coffee/blast",
                                   .at = r->at,
                                   .drag = 0.05F,
                                   .life = 44,
                                   .frames = BLAST_FRAMES,
                                   .solid = true},
                        22, 6);
        scatter_bits(view, "coffee/debris", r->at, 40, 5);
        effects_flash(&view->effects, WHITE);
        effects_shake(&view->effects, 9);
        react_with_sound(r, "coffee/blast", -4);
    }
}

static void on_spring(const Reaction *r) {
    const int column = (int)r->at.x / TILE_SIZE;
    for (int i = int_max(0, column - 1); i <= int_min(column + 1, TILE_COLUMNS - 1); i++) {
        r->view->sagging[i] = SAG_TICKS;
    }
    react_with_sound(r, "coffee/spring", 0);
}

// Tabe lets it go, and is off.
static void on_extra(const Reaction *r) {
    particles_add(&r->view->sparks, (Particle){.picture = "coffee/tabe",
                                               .at = {r->at.x, r->at.y - 8},
                                               .speed = {0.7F, 0.7F},
                                               .gravity = -0.03F,
                                               .life = 130,
                                               .solid = true});
}

static void puff(const Reaction *r, const char *picture, int frames) {
    particles_add(
        &r->view->sparks,
        (Particle){
            .picture = picture, .at = r->at, .life = 4 * frames, .frames = frames, .solid = true});
}

void react_to_room_event(const Reaction *r) {
    static const char *const plain_sounds[COFFEE_EVENTS] = {
        [COFFEE_PING] = "coffee/ping",
        [COFFEE_CRATE] = "coffee/crate",
        [COFFEE_ARMOUR] = "coffee/armour",
        [COFFEE_GUST] = "coffee/gust",
        [COFFEE_SEEKER] = "coffee/seeker",
        [COFFEE_FUSE] = "coffee/fuse",
        [COFFEE_SWELL] = "coffee/swell",
        [COFFEE_HURRY] = "coffee/hurry",
        [COFFEE_WIRE_STICKS] = "coffee/wire-stick",
        [COFFEE_DOWN] = "coffee/death",
        [COFFEE_REVIVE] = "coffee/revive",
        [COFFEE_UPGRADE] = "coffee/upgrade-chosen",
        [COFFEE_DRAIN] = "coffee/drain",
        [COFFEE_HATCH] = "coffee/tabe",
        [COFFEE_DENT] = "coffee/boss-hit",
        [COFFEE_MERGE] = "coffee/merge",
        [COFFEE_REBOUND] = "coffee/rebound",
        [COFFEE_EMPTY] = "coffee/empty",
        [COFFEE_RUSH] = "coffee/machine",
        [COFFEE_EXTRA] = "coffee/tabe",
    };
    if (plain_sounds[r->event->type]) {
        react_with_sound(r, plain_sounds[r->event->type], 0);
    }
    switch (r->event->type) {
    case COFFEE_WAVE:
        on_wave(r);
        break;
    case COFFEE_BOSS:
        on_boss(r);
        break;
    case COFFEE_BLAST:
        on_blast(r);
        break;
    case COFFEE_SPRING:
        on_spring(r);
        break;
    case COFFEE_PING:
    case COFFEE_REBOUND:
        puff(r, "coffee/ping", 3);
        break;
    case COFFEE_CRATE:
        scatter_bits(r->view, "coffee/splinter", r->at, 6, 2);
        break;
    case COFFEE_EXTRA:
        on_extra(r);
        break;
    case COFFEE_DENT:
        scatter_bits(r->view, "coffee/splinter", r->at, 2, 2);
        break;
    case COFFEE_DRAIN:
    case COFFEE_HATCH:
    case COFFEE_EMPTY:
        puff(r, "coffee/dust", 4);
        break;
    case COFFEE_MERGE:
    case COFFEE_RUSH:
        react_with_sparkles(&r->view->sparks, r->at, 8, 2, CREAM);
        break;
    case COFFEE_THUNDER:
        react_with_sound(r, r->event->kind == HAZARD_WARNING ? "coffee/fuse" : "coffee/boss-strike",
                         3);
        break;
    case COFFEE_ARMOUR:
        scatter_bits(r->view, "coffee/debris", r->at, 7, 2.4F);
        break;
    case COFFEE_FIZZLE:
        puff(r, "coffee/dust", 4);
        if (r->event->kind == 0) { // A boss's shots land by the dozen, and so in silence.
            react_with_sound(r, "coffee/fizzle", 0);
        }
        break;
    case COFFEE_VENT:
        react_with_sound(r, r->event->kind == HAZARD_WARNING ? "coffee/vent-warn" : "coffee/vent",
                         0);
        break;
    case COFFEE_DOWN:
        effects_shake(&r->view->effects, 5);
        match_rumble(r->match, r->event->player, 1);
        break;
    case COFFEE_REVIVE:
    case COFFEE_UPGRADE:
    case COFFEE_SWELL:
        react_with_sparkles(&r->view->sparks, r->at, r->event->type == COFFEE_SWELL ? 5 : 24, 3,
                            CREAM);
        break;
    case COFFEE_HURRY:
        react_with_banner(r, BANNER_HURRY);
        break;
    default:
        break;
    }
}

// A dying boss comes apart in a chain of blasts. The Baron takes his factory with him.
void react_to_room_tick(Match *match) {
    CoffeeView *view = match->view;
    const Coffee *game = coffee_state(match);
    const Boss *boss = &game->room.boss;
    Rng *rng = &view->sparks.rng;
    for (int column = 0; column < TILE_COLUMNS; column++) {
        view->sagging[column] = int_max(0, view->sagging[column] - 1);
    }
    view->boss_hurt = int_max(0, view->boss_hurt - 1);
    if (boss->state == BOSS_DYING && boss->ticks % 7 == 0) {
        const float x = fixed_to_float(boss->x) + random_between(rng, -40, 40);
        const float y = fixed_to_float(boss->y) + random_between(rng, -24, 24);
        add_blast(view, (Point){x, y}, 0);
        scatter_bits(view, "coffee/debris", (Point){x, y}, 2, 3);
        effects_shake(&view->effects, 3);
    }
    const bool baron_is_beaten =
        boss->kind == BARON && boss->health == 0 && coffee_mode_view(match)->has_factory;
    if (baron_is_beaten && view->sunk < 112) {
        view->sunk += 0.05F + view->sunk / 70;
        if (match->ticks % 9 == 0) {
            const float x = random_between(rng, 0, CANVAS_WIDTH);
            particles_add(&view->props, (Particle){.picture = "coffee/blast",
                                                   .at = {x, fminf(186, 120 + view->sunk)},
                                                   .life = 26,
                                                   .frames = BLAST_FRAMES,
                                                   .solid = true});
        }
    }
}
