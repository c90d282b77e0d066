#include "app/command_line.h"

#include "app/flags.h"
#include "app/registry.h"
#include "app/run_json.h"
#include "base/letters.h"
#include "config/binder.h"
#include "shell/online/address.h"
#include "shell/records/card.h"

const char command_line_help[] =
    "Usage: recreativa [GAME | FILE.replay] [flags]\n"
    "\n"
    "Opens the lobby, or a game, or watches a replay.\n"
    "\n"
    "  --lang es|en|ca     language\n"
    "  --player NAME       play as that player, who is added if new\n"
    "  --card LINK         take in a player's card\n"
    "  --mode M            `recreativa-tool games` lists each game's modes\n"
    "  --seed N            play every run from this seed\n"
    "  --players N         how many start a run that skips the title\n"
    "  --difficulty D      easy, normal or hard in Coffee Crisis; 1 to 5 in Selva\n"
    "  --preset P          classic, arcade or red, in Coffee Crisis\n"
    "  --fullscreen        fill the screen\n"
    "  --window WxH        window size in points\n"
    "  --home DIR          where settings, scores and replays are kept\n"
    "  --mods MOD          a folder or zip of files that override the game's own\n"
    "  --renderer NAME     SDL's name for one, such as software or opengl\n"
    "  --cabinet           for a machine in public: full screen, locked, returns to attract mode\n"
    "  --handheld          full screen, no shaders, pad prompts\n"
    "  --party             open the party, with phones as pads\n"
    "  --challenge         play GAME's daily level or, with --seed, that challenge\n"
    "  --beat N            the score to beat in that challenge\n"
    "  --ghost FILE.replay play that run's level beside its ghost\n"
    "  --level LINK|FILE   play a level that somebody has made\n"
    "  --server URL        play online, and share scores, through this server\n"
    "  --join LINK         go into a friend's room\n"
    "  --record FILE       also save each run's replay here\n"
    "  --help, --version\n"
    "\n"
    "For designers (a cheated run enters no table):\n"
    "  --scene NAME        open on this scene; `recreativa-tool scenes` lists them\n"
    "  --stage N           start on this stage, or on this level of the mode\n"
    "  --invincible        nothing can hurt the players\n"
    "  --autoplay          start a round at once, fed a demo's input in a loop\n"
    "  --lazy              load assets as they are needed\n";

typedef struct Flags {
    Launch launch; // First, so that its fields and these share one schema.
    char seed[FLAG_TEXT_SIZE], window[FLAG_TEXT_SIZE], scene[64], join[256];
    char card[CARD_MAX_LETTERS + 256];
    char ghost[PATH_SIZE], level[LEVEL_FLAG_SIZE];
    bool help, version;
} Flags;

static const Field flag_schema[] = {
    {TEXT_FIELD(Launch, lang)},
    {TEXT_FIELD(Launch, mode)},
    {TEXT_FIELD(Launch, player)},
    {TEXT_FIELD(Flags, card)},
    {TEXT_FIELD(Flags, seed)},
    {INT_FIELD(Launch, beat, 1, INT32_MAX, 0)},
    {INT_FIELD(Launch, players, 1, MAX_PLAYERS, 0)},
    {TEXT_FIELD(Launch, difficulty)},
    {TEXT_FIELD(Launch, preset)},
    {BOOL_FIELD(Launch, fullscreen, false)},
    {BOOL_FIELD(Launch, cabinet, false)},
    {BOOL_FIELD(Launch, handheld, false)},
    {BOOL_FIELD(Launch, party, false)},
    {BOOL_FIELD(Launch, challenge, false)},
    {TEXT_FIELD(Flags, window)},
    {TEXT_FIELD(Launch, home)},
    {TEXT_FIELD(Launch, mods)},
    {TEXT_FIELD(Launch, renderer)},
    {TEXT_FIELD(Launch, record)},
    {TEXT_FIELD(Launch, server)},
    {TEXT_FIELD(Flags, join)},
    {TEXT_FIELD(Flags, ghost)},
    {TEXT_FIELD(Flags, level)},
    {BOOL_FIELD(Flags, help, false)},
    {BOOL_FIELD(Flags, version, false)},
    {TEXT_FIELD(Flags, scene)},
    {INT_FIELD(Launch, stage, 1, 99, 0)},
    {BOOL_FIELD(Launch, invincible, false)},
    {BOOL_FIELD(Launch, autoplay, false)},
    {BOOL_FIELD(Launch, lazy, false)},
    {0},
};

bool command_line_scene(const char *name, Launch *launch, Error *error) {
    const Game *owner;
    launch->scene = registry_scene(name, &owner);
    if (!launch->scene) {
        return error_add(error, "there is no scene '%s'; `recreativa-tool scenes` lists them",
                         name);
    }
    if (owner && launch->game && owner != launch->game) {
        return error_add(error, "the scene '%s' is not one of %s's", name, launch->game->rules->id);
    }
    if (owner) {
        launch->game = owner;
    }
    launch->scene_named = true;
    return true;
}

static bool check_renderer(const char *name, Error *error) {
    const char *names[16] = {0};
    for (int i = 0; i < SDL_min(SDL_GetNumRenderDrivers(), COUNT_OF(names) - 1); i++) {
        names[i] = SDL_GetRenderDriver(i);
    }
    return flags_choice("--renderer", name, names, "SDL", &(int32_t){0}, error);
}

static bool suits(const Launch *launch, const Rules *rules, Error *error) {
    int32_t index;
    int32_t mode = 0;
    return flags_mode(rules, launch->mode, &mode, error) &&
           flags_choice("--difficulty", launch->difficulty, rules->difficulties, rules->id, &index,
                        error) &&
           flags_choice("--preset", launch->preset, rules->presets, rules->id, &index, error) &&
           flags_suit_mode(rules, mode, launch->players, launch->stage, error);
}

// With no game named, it is enough that the flags suit one of them.
static bool check_game_flags(const Launch *launch, Error *error) {
    if (launch->game) {
        return suits(launch, launch->game->rules, error);
    }
    bool suited = suits(launch, registry_games[0]->rules, &(Error){0});
    for (const Game *const *game = registry_games + 1; *game; game++) {
        suited |= suits(launch, (*game)->rules, &(Error){0});
    }
    return suited || suits(launch, registry_games[0]->rules, error);
}

bool command_line_replay(const char *path, Launch *launch, Error *error) {
    if (platform_read(path, REPLAY_MAX_BYTES, &launch->replay, error) != READ_OK) {
        return false;
    }
    Run *run = NEW(Run);
    Replay replay;
    Error cause = {0};
    const bool playable = run_json_play_through(blob_bytes(launch->replay), &replay, run, &cause);
    free(run);
    if (!playable) {
        return error_add(error, "%s: %s", path, cause.text);
    }
    const Game *game = registry_game(replay.game);
    if (launch->game && launch->game != game) {
        return error_add(error, "%s is not a replay of %s", path, launch->game->rules->id);
    }
    launch->game = game;
    if (!launch->scene_named) {
        launch->scene = &viewer_scene;
    }
    return true;
}

// A link names its server, unless --server does.
static bool check_online_flags(Flags *flags, Error *error) {
    Launch *launch = &flags->launch;
    ServerAddress server = {0};
    Error cause = {0};
    if (flags->join[0] && !address_read_link(flags->join, &server, &launch->room, &cause)) {
        return error_add(error, "--join: %s", cause.text);
    }
    if (launch->server[0] && !address_read(launch->server, &server, &cause)) {
        return error_add(error, "--server: %s", cause.text);
    }
    SDL_strlcpy(launch->server, server.url, sizeof launch->server);
    if (flags->join[0] && !launch->scene && !launch->game) {
        launch->scene = &lobby_scene;
    }
    return true;
}

// It is better to hear of this now than after the run.
static bool can_record(const char *path, Error *error) {
    char trial[PATH_SIZE];
    Error cause = {0};
    SDL_snprintf(trial, sizeof trial, "%s.trial", path);
    if (platform_is_folder(path)) {
        return error_add(error, "--record: '%s' is a folder", path);
    }
    if (!platform_save(trial, (Bytes){.data = (const uint8_t *)"", .size = 1}, &cause)) {
        const char *reason = SDL_strrchr(cause.text, ':');
        return error_add(error, "--record: '%s' cannot be written%s", path, reason ? reason : "");
    }
    platform_remove(trial);
    return true;
}

static bool check_player(const Launch *launch, Error *error) {
    const Phrase name = letters_name(launch->player, SCORE_NAME_LETTERS + 1);
    if (launch->player[0] && launch->cabinet) {
        return error_add(error, "--player cannot go with --cabinet, which has no players");
    }
    return !launch->player[0] ||
           (name.text[0] && SDL_utf8strlen(name.text) <= SCORE_NAME_LETTERS) ||
           error_add(error, "--player: a name has from 1 to %d letters", SCORE_NAME_LETTERS);
}

static bool read_card(const char *text, Launch *launch, Error *error) {
    const Bytes bytes = {.data = (const uint8_t *)text, .size = SDL_strlen(text)};
    RecordSet records = {0};
    Error cause = {0};
    if (!card_read(bytes, &records, &cause)) {
        return error_add(error, "--card: %s", cause.text);
    }
    record_set_free(&records);
    launch->card = blob_copy(bytes);
    return true;
}

static bool check_flags(Flags *flags, Error *error) {
    Launch *launch = &flags->launch;
    launch->has_seed = flags->seed[0] != '\0';
    return (!launch->has_seed || flags_seed(flags->seed, &launch->seed, error)) &&
           flags_size("--window", flags->window, 240, 8192, &launch->width, &launch->height,
                      error) &&
           (!flags->scene[0] || command_line_scene(flags->scene, launch, error)) &&
           (!launch->challenge || launch->game || error_add(error, "--challenge needs a GAME")) &&
           (!launch->beat || launch->challenge || error_add(error, "--beat needs --challenge")) &&
           (!flags->level[0] ||
            !(launch->mode[0] || launch->stage || launch->challenge || launch->party ||
              launch->autoplay || launch->has_seed || flags->ghost[0]) ||
            error_add(error, "--level cannot go with --mode, --stage, --seed, --challenge, "
                             "--party, --ghost or --autoplay")) &&
           check_online_flags(flags, error) && check_player(launch, error) &&
           check_renderer(launch->renderer, error) && check_game_flags(launch, error) &&
           flags_mod("--mods", launch->mods, error);
}

static void choose_first_scene(Launch *launch) {
    if (launch->party && !launch->scene) {
        launch->scene = &party_scene;
    }
    if (launch->autoplay && !launch->game) {
        launch->game = registry_games[0];
    }
    if (launch->game && !launch->scene) {
        launch->scene = launch->autoplay || launch->stage
                            ? launch->game->play
                            : registry_first_scene(launch->game, launch->mode);
    }
}

Command command_line_parse(int count, char **arguments, Launch *launch, Error *error) {
    Flags flags = {0};
    const char *operand = NULL;
    if (!flags_parse(count, arguments, flag_schema, &flags, &operand, error)) {
        return COMMAND_WRONG_USAGE;
    }
    if (flags.help || flags.version) {
        return flags.help ? COMMAND_HELP : COMMAND_VERSION;
    }
    const char *ending = operand ? SDL_strrchr(operand, '.') : NULL;
    if (ending && SDL_strcasecmp(ending, ".level") == 0) {
        SDL_strlcpy(flags.level, operand, sizeof flags.level);
        operand = NULL;
    }
    const bool is_file = operand && SDL_strpbrk(operand, "./\\");
    if (operand && !is_file) {
        flags.launch.game = registry_game(operand);
        if (!flags.launch.game) {
            registry_refuse(operand, error);
            return COMMAND_WRONG_USAGE;
        }
    }
    if (!check_flags(&flags, error)) {
        return COMMAND_WRONG_USAGE;
    }
    *launch = flags.launch;
    choose_first_scene(launch);
    if ((launch->record[0] && !can_record(launch->record, error)) ||
        (is_file && !command_line_replay(operand, launch, error)) ||
        (flags.ghost[0] &&
         platform_read(flags.ghost, REPLAY_MAX_BYTES, &launch->ghost, error) != READ_OK) ||
        (flags.level[0] && !flags_level(flags.level, &launch->level, &launch->level_path, error)) ||
        (flags.card[0] && !read_card(flags.card, launch, error))) {
        return COMMAND_BAD_FILE;
    }
    return COMMAND_PLAY;
}
