// The levels that players have made: the way to the editor, a mod's packs, and the shelf.
#include "shell/levels/custom_cards.h"
#include "shell/mods/mod_choice.h"
#include "shell/mods/rulebook.h"
#include "shell/play/custom_play.h"
#include "shell/play/play.h"
#include "shell/records/kept_levels.h"
#include "shell/settings/lock.h"
#include "shell/widgets/menu.h"

typedef struct Kept {
    Phrase file, title;
    const Game *game; // NULL if it cannot be read. Choosing it then says why.
} Kept;

typedef struct Shelf {
    Menu menu;
    Names files;
    Kept *levels; // As many, in the order of their titles.
} Shelf;

static int by_title(const void *a, const void *b) {
    return SDL_strcasecmp(((const Kept *)a)->title.text, ((const Kept *)b)->title.text);
}

static void enter(void *self, Context *ctx) {
    Shelf *shelf = self;
    shelf->files = kept_levels_list(ctx->storage);
    shelf->levels = memory_new((size_t)shelf->files.count + 1, sizeof(Kept));
    for (int i = 0; i < shelf->files.count; i++) {
        const char *name = shelf->files.list[i];
        Blob file = kept_level_read(ctx->storage, name);
        CustomLevel level = {0};
        custom_level_read(&level, ctx->resources, ctx->games,
                          (LevelSource){.bytes = blob_bytes(file), .name = name}, &(Error){0});
        shelf->levels[i] =
            (Kept){.file = phrase("%s", name),
                   .title = custom_title(ctx, level.game ? custom_level_byline(&level)
                                                         : &(Byline){.title = ""}),
                   .game = level.game};
        custom_level_close(&level);
        blob_free(&file);
    }
    SDL_qsort(shelf->levels, (size_t)shelf->files.count, sizeof(Kept), by_title);
}

static void leave(void *self, Context *ctx) {
    (void)ctx;
    Shelf *shelf = self;
    names_free(&shelf->files);
    free(shelf->levels);
}

static void draw_cabinet(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    gfx_sprite(ctx->gfx, phrase("%s/cabinet", node->item.id).text,
               (Sprite){.x = node->rect.x + 29, .y = rect_centre(node->rect).y, .width = 23});
}

// A row's id is its game's.
static bool game_row(Menu *menu, const Game *game, UiItem item) {
    const Game *only = lock_only_game(menu->ctx->lock);
    item.id = game ? game->rules->id : "unreadable";
    item.number = menu->count + 1;
    item.draw = game ? draw_cabinet : NULL;
    item.skin = &row_name_skin;
    item.padding.x = 30;
    return (!only || only == game) && menu_action(menu, item);
}

static Next declare_packs(Menu *menu) {
    Context *ctx = menu->ctx;
    const char *name = ctx->mod_choice->name;
    Next next = STAY;
    for (const Game *const *game = ctx->games; *game; game++) {
        const int mode = rules_made_mode((*game)->rules, MADE_PACK);
        const int count = mode ? rulebook_levels(ctx->rulebooks, *game, mode) : 0;
        if (count > 0 &&
            game_row(menu, *game,
                     (UiItem){.label = name[0]
                                           ? name
                                           : tr(ctx, phrase("%s.pack", (*game)->rules->id).text),
                              .value = phrase("🗺 %d", count).text})) {
            next = custom_open_pack(*game);
        }
    }
    return next;
}

static Next declare_kept(Menu *menu, const Kept *kept) {
    if (!game_row(menu, kept->game,
                  (UiItem){.label = kept->title.text, .value = kept->game ? "▶" : "✖"})) {
        return STAY;
    }
    Blob file = kept_level_read(menu->ctx->storage, kept->file.text);
    const Next next =
        custom_open(menu->ctx, (LevelSource){.bytes = blob_bytes(file), .name = kept->file.text},
                    kept->file.text);
    blob_free(&file);
    return next;
}

static Next tick(void *self, Context *ctx) {
    Shelf *shelf = self;
    Menu *menu = &shelf->menu;
    menu_begin(menu, ctx, (MenuText){.title = tr(ctx, "shell.custom_levels")});
    if (ctx->host.can_share &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.make_level"), .icon = "✏", .value = "▶"})) {
        custom_open_editor(ctx, NULL);
    }
    Next next = declare_packs(menu);
    for (int i = 0; i < shelf->files.count; i++) {
        next = next_or(declare_kept(menu, &shelf->levels[i]), next);
    }
    if (ctx->host.can_share &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.paste_level"), .icon = "🔗"})) {
        next = custom_open_pasted(ctx);
    }
    if (ctx->host.can_pick_file &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.open_level"), .icon = "📂"}) &&
        lock_allows(ctx->lock)) {
        platform_pick_file(ctx->screen.window);
    }
    return next_or(next, menu_end(menu));
}

const SceneType custom_shelf_scene = {.name = "custom-shelf",
                                      .size = sizeof(Shelf),
                                      .overlay = true,
                                      .enter = enter,
                                      .tick = tick,
                                      .leave = leave};
