// Cuts the pack up for the site. core.pack has the manifests, all tuning but that of modes and
// levels, and what the shell shows on any game's first screen. GAME.pack has what that game shows
// on it. words-CODE.pack has the shell's strings in one language, words-CODE-GAME.pack a game's,
// and rest.pack, rest.2.pack and so on have all else. What a first screen shows is found by opening
// it as a newcomer would, since whoever has played before has every part already. A first screen's
// SVGs are stored already parsed, so that it needs no XML parser. The others stay text, which packs
// smaller.
#include "app/app.h"
#include "app/registry.h"
#include "engine/assets/assets.h"
#include "engine/data/packer.h"
#include "engine/data/squeeze.h"
#include "engine/svg/xml_flat.h"
#include "hosts/tool/commands.h"
#include "shell/launch.h"
#include "shell/settings/settings.h"

enum { WATCHED_TICKS = 2 * TICKS_PER_SECOND };
// A page checks each part in one go, so a part is closed once it has this many bytes.
enum { FULL_PART = 768 * 1024 };

typedef struct Cutter {
    Assets assets;
    const char *folder; // Where the parts are saved.
    const char **parts; // The part that each asset goes in.
} Cutter;

static bool watch_first_screen(Cutter *cutter, Bytes pack, const Game *game, SDL_Point size,
                               Error *error) {
    const Host host = {.pack = pack,
                       .can_fullscreen = true,
                       .can_share = true,
                       .first_device = size.x < 1000 ? DEVICE_TOUCH : DEVICE_KEYBOARD};
    const Launch launch = {
        .game = game, .scene = game->scenes[0], .lazy = true, .width = size.x, .height = size.y};
    App *app = NEW(App);
    const bool ok = app_open(app, &host, &launch, error) == EXIT_SUCCESS;
    if (ok) { // Any first screen may be waited for, or have to say that the rest is still on its
              // way.
        app->director.curtain = 1;
        app->director.transition = TRANSITION_FADE_IN;
        app_draw(app, 1);
        app->director.curtain = 0;
        notice_show(app->ctx.notices, tr(&app->ctx, "shell.still_fetching"));
    }
    for (int tick = 0; ok && tick < WATCHED_TICKS; tick++) {
        app->ctx.settings->now.sound = tick < WATCHED_TICKS / 2; // Its button has two pictures.
        app_tick(app);
        if (tick % 10 == 0) {
            app_draw(app, 1);
        }
    }
    for (int i = 0; ok && i < cutter->assets.count; i++) {
        const Asset *asset = &app->ctx.assets->list[i];
        const bool is_shells = SDL_strncmp(asset->name, "shell/", 6) == 0;

        const Phrase own = phrase("%s/", game->rules->id);
        const bool is_for_play =
            SDL_strstr(asset->file, "/levels/") || SDL_strstr(asset->file, "/modes/");
        if ((asset->kind == ASSET_FILE && !is_for_play) || (is_shells && asset->tried)) {
            cutter->parts[i] = "core";
        } else if (asset->tried && SDL_strncmp(asset->name, own.text, SDL_strlen(own.text)) == 0) {
            cutter->parts[i] = game->rules->id;
        }
    }
    app_close(app);
    free(app);
    return ok;
}

static Phrase words_part(const char *code, const char *group) {
    return SDL_strcmp(group, "shell") == 0 ? phrase("words-%s", code)
                                           : phrase("words-%s-%s", code, group);
}

static Phrase part_of(const Cutter *cutter, const char *file) {
    for (int i = 0; i < cutter->assets.count; i++) {
        const Asset *asset = &cutter->assets.list[i];
        if (SDL_strcmp(asset->file, file) != 0) {
            continue;
        }
        if (asset->kind == ASSET_LANGUAGE) {
            const char *slash = SDL_strchr(asset->name, '/');
            return words_part(slash + 1,
                              phrase("%.*s", (int)(slash - asset->name), asset->name).text);
        }
        return phrase("%s", cutter->parts[i] ? cutter->parts[i] : "rest");
    }
    return phrase("%s", SDL_strcmp(file, RESOURCE_WIDE_FONT) == 0 ? "rest" : "core");
}

// Takes files from the front of `files` until they run out or `most_bytes` have been written.
static bool save_some(const Cutter *cutter, const char *part, Reader *files, size_t most_bytes,
                      const char *stem, Error *error) {
    Writer writer = {.data = memory_new(PACK_CAPACITY, 1), .capacity = PACK_CAPACITY};
    const char *name;
    write_file_start(&writer, &pack_format);
    for (Bytes contents; writer.size < most_bytes && pack_next(files, &name, &contents);) {
        if (SDL_strcmp(part_of(cutter, name).text, part) == 0) {
            const bool is_parsed = SDL_strstr(name, ".svg") && SDL_strcmp(part, "rest") != 0;
            Blob file = unsqueeze(contents); // A host compresses a whole part better.
            Blob flat = is_parsed ? xml_flatten(blob_bytes(file), name, error) : (Blob){0};
            write_text(&writer, name);
            write_block(&writer, blob_bytes(flat.data ? flat : file));
            blob_free(&flat);
            blob_free(&file);
        }
    }
    write_file_end(&writer);
    const bool saved = tool_save_in(cutter->folder, phrase("%s.pack", stem).text,
                                    (Bytes){.data = writer.data, .size = writer.size}, error);
    free(writer.data);
    return saved;
}

static bool save_part(const Cutter *cutter, const char *part, Error *error) {
    Reader files = cutter->assets.resources->files[0];
    return save_some(cutter, part, &files, SIZE_MAX, part, error);
}

static bool save_rest(const Cutter *cutter, Error *error) {
    Reader files = cutter->assets.resources->files[0];
    bool ok = true;
    for (int number = 1; ok && files.rest.size > 0; number++) {
        const Phrase stem = number == 1 ? phrase("rest") : phrase("rest.%d", number);
        ok = save_some(cutter, "rest", &files, FULL_PART, stem.text, error);
    }
    return ok;
}

bool tool_save_parts(Bytes pack, const char *folder, Error *error) {
    static const SDL_Point sizes[] = {{390, 844}, {844, 390}, {1280, 720}};
    Resources resources = {0};
    Cutter cutter = {.folder = folder};
    bool ok = resources_open(&resources, blob_copy(pack), error) &&
              assets_open(&cutter.assets, &resources, registry_data_groups, error);
    cutter.parts = memory_new((size_t)cutter.assets.count, sizeof *cutter.parts);
    for (const Game *const *game = registry_games; ok && *game; game++) {
        for (int i = 0; ok && i < COUNT_OF(sizes); i++) {
            ok = watch_first_screen(&cutter, pack, *game, sizes[i], error);
        }
    }
    for (const Game *const *game = registry_games; ok && *game; game++) {
        ok = save_part(&cutter, (*game)->rules->id, error);
    }
    for (int i = 0; ok && lang_code(&cutter.assets, i); i++) {
        for (const char *const *group = registry_data_groups; ok && *group; group++) {
            ok = save_part(&cutter, words_part(lang_code(&cutter.assets, i), *group).text, error);
        }
    }
    ok = ok && save_part(&cutter, "core", error) && save_rest(&cutter, error);
    free((void *)cutter.parts);
    assets_close(&cutter.assets);
    resources_close(&resources);
    return ok;
}
