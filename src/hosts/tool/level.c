// The `level` command: has the expert bot win a level, and prints its link.
#include "app/app.h"
#include "app/flags.h"
#include "app/registry.h"
#include "config/flag_parser.h"
#include "hosts/tool/commands.h"
#include "shell/match/feats.h"

#include <stdio.h>

enum { SEEDS_TRIED = 20 };

typedef struct Flags {
    char game[FLAG_TEXT_SIZE], site[100], out[PATH_SIZE];
} Flags;

static const Field flag_schema[] = {
    {TEXT_FIELD(Flags, game)}, {TEXT_FIELD(Flags, site)}, {TEXT_FIELD(Flags, out)}, {0}};

bool tool_read_level(CustomLevel *level, const Resources *resources, const char *text,
                     const Game *game, Error *error) {
    Blob bytes = {0};
    Phrase path;
    const bool ok =
        flags_level(text, &bytes, &path, error) &&
        custom_level_read(level, resources, registry_games,
                          flags_level_source(blob_bytes(bytes), path.text, game), error);
    blob_free(&bytes);
    return ok;
}

// The level takes the first seed, from its own on, that the bot wins. The time is the bot's, so the
// bot signs as the maker unless the level names one.
static bool prove(CustomLevel *level, Error *error) {
    Byline *about = custom_level_byline(level);
    Run *run = NEW(Run);
    Feat feat = {0};
    blob_free(&level->ghost);
    for (int tries = 0; feat.ticks == 0 && tries < SEEDS_TRIED; tries++) {
        about->seed = tries == 0 ? about->seed : about->seed % INT32_MAX + 1;
        const RunOptions options = custom_level_options(level);
        run->tuning = *level->tuning;
        run_start(run, level->game->rules, &options);
        feat = feat_of_expert(run, &level->ghost);
    }
    free(run);
    about->maker.ticks = (int32_t)feat.ticks;
    about->maker.score = int_max(0, feat.score);
    about->maker.is_helped = about->maker.name[0] != '\0';
    about->answer = (Signature){0};
    if (!about->maker.name[0]) {
        SDL_strlcpy(about->maker.name, "🤖", sizeof about->maker.name);
    }
    return feat.ticks > 0 ||
           error_add(error, "the expert bot did not clear it on any of %d seeds", SEEDS_TRIED);
}

static bool save_file(const CustomLevel *level, const Resources *resources, const char *path,
                      Error *error) {
    Blob file = custom_level_file(level, resources);
    const bool saved = platform_save(path, blob_bytes(file), error);
    blob_free(&file);
    return saved;
}

// A link's own letters need no escaping, and it is too long for a Json.
static bool print_link(const CustomLevel *level, const Resources *resources, const char *site,
                       Error *error) {
    Blob link = custom_level_link(level, resources, error);
    if (link.data) {
        printf("{\"link\":\"%s%s\"}\n", site, (const char *)link.data);
    }
    const bool ok = link.data != NULL;
    blob_free(&link);
    return ok;
}

int tool_level(int count, char **arguments, Error *error) {
    Flags flags;
    const char *file = NULL;
    if (!flags_parse(count, arguments, flag_schema, &flags, &file, error) ||
        !tool_require(file, "a FILE", error) ||
        (flags.game[0] && !registry_game(flags.game) && !registry_refuse(flags.game, error))) {
        return EXIT_USAGE;
    }
    for (const char *letter = flags.site; *letter; letter++) {
        if ((uint8_t)*letter <= ' ' || SDL_strchr("\"\\#", *letter)) {
            error_add(error, "--site takes an address with no space, quote, backslash or #");
            return EXIT_USAGE;
        }
    }
    Resources resources = {0};
    CustomLevel level = {0};
    const bool ok = app_open_resources(&resources, "", error) &&
                    tool_read_level(&level, &resources, file, registry_game(flags.game), error) &&
                    prove(&level, error) &&
                    (!flags.out[0] || save_file(&level, &resources, flags.out, error)) &&
                    print_link(&level, &resources, flags.site, error);
    custom_level_close(&level);
    resources_close(&resources);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
