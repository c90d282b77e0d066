// One entrant, before the cup: their face, which of the house's players they are, and their help.
#include "shell/party/entrants.h"
#include "shell/players/players.h"
#include "shell/widgets/face.h"
#include "shell/widgets/menu.h"

typedef struct EntrantDialog {
    Menu menu;
    int index;
} EntrantDialog;

static bool is_entered(const Cup *cup, const char *player) {
    bool is_in = false;
    for (int i = 0; i < cup->entrant_count; i++) {
        is_in |= SDL_strcmp(cup->entrants[i].player, player) == 0;
    }
    return is_in;
}

// A guest comes after the last player. Those who are in the cup already are passed over.
static void step_player(Context *ctx, Entrant *entrant, int way) {
    const Roster roster = roster_list(&ctx->records->all);
    int index = 0;
    while (index < roster.count && SDL_strcmp(roster.list[index].player, entrant->player) != 0) {
        index++;
    }
    do {
        index = (index + way + roster.count + 1) % (roster.count + 1);
    } while (index < roster.count && is_entered(&ctx->cup->cup, roster.list[index].player));
    SDL_strlcpy(entrant->player, index < roster.count ? roster.list[index].player : "",
                RECORD_ID_SIZE);
}

static void declare_rows(Menu *menu, Context *ctx, Entrant *entrant) {
    const PlayerRecord player = players_get(ctx->players, entrant->player);
    if (entrant->kind != BY_PHONE || entrant->face != entrant->device) {
        const int way = menu_stepper(
            menu, (UiItem){NAMED(ctx, "shell.entrant_face"),
                           .value = entrant_name(ctx, &(Entrant){.face = entrant->face}).text});
        entrant->face = way ? cup_free_face(&ctx->cup->cup, entrant->face, way) : entrant->face;
    }
    if (players_current(ctx->players).name[0] && !lock_is_on(ctx->lock)) {
        const int way = menu_stepper(menu, (UiItem){NAMED(ctx, "shell.entrant_player"),
                                                    .value = face_name(ctx, &player).text});
        if (way) {
            step_player(ctx, entrant, way);
        }
    }
    if (menu_toggle(menu, "shell.peques", entrant_is_little(ctx, entrant))) {
        entrant->assists ^= ASSIST_PEQUES;
    }
}

// To put a phone out is guarded, so that no phone can do it to another.
static Next tick(void *self, Context *ctx) {
    EntrantDialog *dialog = self;
    Cup *cup = &ctx->cup->cup;
    Entrant nobody = {.face = 1};
    const bool is_there = dialog->index < cup->entrant_count;
    Entrant *entrant = is_there ? &cup->entrants[dialog->index] : &nobody;
    const bool owns_phone =
        entrant->kind == BY_PHONE && cup_find(cup, BY_PHONE, entrant->device) == dialog->index;
    Next next = STAY;
    menu_begin(&dialog->menu, ctx,
               (MenuText){.title = entrant_name(ctx, entrant).text,
                          .note = tr(ctx, "shell.entrant_note")});
    declare_rows(&dialog->menu, ctx, entrant);
    if (menu_action(&dialog->menu, (UiItem){NAMED(ctx, "shell.remove_player"), .icon = "✖"})) {
        next = CLOSE;
        if (owns_phone && lock_allows_next(ctx->lock, open_overlay(&phones_scene))) {
            phones_put_out(ctx->phones, entrant->device);
        } else if (is_there && !owns_phone) {
            cup_remove(cup, dialog->index);
        }
    }
    return next_or(menu_end(&dialog->menu), next);
}

const SceneType entrant_scene = {
    .name = "entrant", SCENE_STATE(EntrantDialog, index), .overlay = true, .tick = tick};
