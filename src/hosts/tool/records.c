// The commands that work on a home folder: `records`, `backup`, `card` and `merge`.
#include "app/file_kind.h"
#include "app/json.h"
#include "base/letters.h"
#include "hosts/tool/commands.h"
#include "shell/records/backup.h"
#include "shell/records/card.h"
#include "shell/records/roster.h"

#include <stdio.h>

typedef struct HomeFlags {
    char home[PATH_SIZE], out[PATH_SIZE], player[FLAG_TEXT_SIZE];
    bool settings;
} HomeFlags;

typedef struct Home {
    Storage storage;
    Records records;
} Home;

// Only `merge` may make the folder, or change anything in it.
static bool open_home(Home *home, const char *folder, bool is_read_only, Error *error) {
    *home = (Home){.storage = {.is_read_only = is_read_only}};
    SDL_strlcpy(home->storage.home, folder, sizeof home->storage.home);
    if (!is_read_only) {
        platform_make_folder(folder);
    }
    if (!platform_is_folder(folder)) {
        return error_add(error, "--home: there is no folder %s", folder);
    }
    records_open(&home->records, &home->storage);
    return true;
}

// Each file that could not be used has been logged with its cause.
static bool was_all_read(const Home *home, Error *error) {
    return (!home->storage.refusal.text[0] && !home->storage.write_failed) ||
           error_add(error, "a file in %s could not be used, and is left out", home->storage.home);
}

static const char *or_null(const char *text) {
    return text[0] ? text : NULL;
}

static void add_player(Json *json, const Home *home, const char *id) {
    const PlayerRecord *player = roster_find(&home->records.all, id);
    json_text(json, "player", player ? player->name : "");
}

static void add_replay(Json *json, const Home *home, const ReplayFile *file) {
    const StoragePath path = storage_path(&home->storage, phrase("replays/%s", file->replay).text);
    const bool is_there = record_is_replay_name(file->replay) && SDL_GetPathInfo(path.text, NULL);
    json_text(json, "replay", is_there ? path.text : NULL);
}

static void describe_player(Json *json, const Home *home, const AnyRecord *record) {
    (void)home;
    json_text(json, "name", record->player.name);
    json_text(json, "face", or_null(record->player.face));
    json_names(json, "assists", assist_names, record->player.help.assists / ASSIST_PEQUES);
    json_bool(json, "removed", record->player.removed);
}

static void describe_entry(Json *json, const Home *home, const AnyRecord *record) {
    const Score *entry = &record->entry;
    add_player(json, home, entry->player);
    json_text(json, "game", entry->table.game);
    json_text(json, "mode", entry->table.mode[0] ? entry->table.mode : "original");
    json_text(json, "difficulty", or_null(entry->table.difficulty));
    json_text(json, "preset", or_null(entry->table.preset));
    json_text(json, "variant", or_null(entry->table.variant));
    json_text(json, "mod", or_null(entry->mod));
    json_text(json, "name", entry->name);
    json_number(json, "score", entry->score);
    json_text(json, "date", or_null(entry->date));
    json_number(json, "speed", entry->speed);
    json_names(json, "assists", assist_names, entry->assists / ASSIST_PEQUES);
    json_text(json, "run", entry->run);
    json_number(json, "seat", entry->seat);
    json_number(json, "last_tick", entry->last_tick);
    add_replay(json, home, &entry->file);
}

static void describe_level(Json *json, const Home *home, const AnyRecord *record) {
    const LevelRecord *level = &record->level;
    add_player(json, home, level->player);
    json_text(json, "game", level->course.game);
    json_text(json, "mode", level->course.mode);
    json_text(json, "mod", or_null(level->course.mod));
    json_number(json, "level", level->level);
    json_number(json, "rating", level->rating);
    json_number(json, "assisted_stars", level->assisted_stars);
    json_number(json, "best_score", level->best_score);
    json_number(json, "cleared", level->cleared);
    json_number(json, "failures", level->failures);
    json_bool(json, "last_prize", level->has_last_prize);
    add_replay(json, home, &level->file);
}

static void describe_medal(Json *json, const Home *home, const AnyRecord *record) {
    add_player(json, home, record->medal.player);
    json_text(json, "game", record->medal.game);
    json_text(json, "medal", record->medal.medal);
    json_bool(json, "earned", record->medal.earned);
    json_number(json, "best", record->medal.best);
    json_bool(json, "assisted", record->medal.assisted);
}

static void describe_month(Json *json, const Home *home, const AnyRecord *record) {
    add_player(json, home, record->month.player);
    json_text(json, "game", record->month.game);
    json_number(json, "month", record->month.month);
    json_number(json, "days", record->month.days);
}

static void describe_look(Json *json, const Home *home, const AnyRecord *record) {
    add_player(json, home, record->look.player);
    json_text(json, "game", record->look.game);
    json_text(json, "look", or_null(record->look.look));
}

static int by_kind_and_fields(void *kind, const void *a, const void *b) {
    if (*(const RecordKind *)kind == RECORD_ENTRY) {
        return score_beats(b, a) - score_beats(a, b);
    }
    return record_compare(*(const RecordKind *)kind, a, b);
}

// They are put in order, so that two homes with the same records print the same.
static void print_records(const Home *home) {
    static void (*const describers[RECORD_KINDS])(Json *, const Home *, const AnyRecord *) = {
        [RECORD_PLAYER] = describe_player, [RECORD_ENTRY] = describe_entry,
        [RECORD_LEVEL] = describe_level,   [RECORD_MEDAL] = describe_medal,
        [RECORD_MONTH] = describe_month,   [RECORD_LOOK] = describe_look,
    };
    for (RecordKind kind = 0; kind < RECORD_KINDS; kind++) {
        const size_t count = describers[kind] ? (size_t)home->records.all.lists[kind].count : 0;
        AnyRecord *sorted = memory_new(count, sizeof *sorted);
        for (size_t i = 0; i < count; i++) {
            SDL_memcpy(&sorted[i], record_set_at(&home->records.all, kind, (int)i),
                       record_types[kind].size);
        }
        SDL_qsort_r(sorted, count, sizeof *sorted, by_kind_and_fields, &kind);
        for (size_t i = 0; i < count; i++) {
            Json json = {0};
            json_text(&json, "kind", record_types[kind].name);
            describers[kind](&json, home, &sorted[i]);
            puts(json.text);
        }
        free(sorted);
    }
}

static void print_suspended(const Home *home) {
    SuspendedList list = suspended_list(&home->records);
    for (int i = 0; i < list.count; i++) {
        const SuspendedRun *run = &list.files[i].run;
        Json json = {0};
        json_text(&json, "kind", "suspended");
        add_player(&json, home, run->players[0]);
        json_text(&json, "game", run->replay.game);
        json_text(&json, "mode", run->mode);
        json_text(&json, "mod", or_null(run->identity.mod));
        json_number(&json, "tick", run->replay.ticks);
        json_number(&json, "score", run->replay.score);
        json_text(&json, "run", run->identity.run);
        puts(json.text);
    }
    suspended_list_free(&list);
}

int tool_records(int count, char **arguments, Error *error) {
    static const Field schema[] = {{TEXT_FIELD(HomeFlags, home)}, {0}};
    HomeFlags flags;
    Home home;
    if (!flags_parse(count, arguments, schema, &flags, NULL, error) ||
        !tool_require(flags.home, "--home", error)) {
        return EXIT_USAGE;
    }
    if (!open_home(&home, flags.home, true, error)) {
        return EXIT_FAILURE;
    }
    print_records(&home);
    print_suspended(&home);
    records_close(&home.records);
    return was_all_read(&home, error) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int tool_backup(int count, char **arguments, Error *error) {
    static const Field schema[] = {
        {TEXT_FIELD(HomeFlags, home)}, {TEXT_FIELD(HomeFlags, out)}, {0}};
    HomeFlags flags;
    Home home;
    if (!flags_parse(count, arguments, schema, &flags, NULL, error) ||
        !tool_require(flags.home, "--home", error) || !tool_require(flags.out, "--out", error)) {
        return EXIT_USAGE;
    }
    if (!open_home(&home, flags.home, true, error)) {
        return EXIT_FAILURE;
    }
    int left_out = 0;
    Blob file = backup_make(&home.records, &left_out);
    const bool saved = file.data ? platform_save(flags.out, blob_bytes(file), error)
                                 : error_add(error, "the records alone would pass 64 MiB");
    if (saved && left_out > 0) {
        SDL_Log("%d replays are left out, since a backup holds 64 MiB", left_out);
    }
    blob_free(&file);
    records_close(&home.records);
    return saved && was_all_read(&home, error) ? EXIT_SUCCESS : EXIT_FAILURE;
}

int tool_card(int count, char **arguments, Error *error) {
    static const Field schema[] = {
        {TEXT_FIELD(HomeFlags, home)}, {TEXT_FIELD(HomeFlags, player)}, {0}};
    HomeFlags flags;
    Home home;
    if (!flags_parse(count, arguments, schema, &flags, NULL, error) ||
        !tool_require(flags.home, "--home", error) ||
        !tool_require(flags.player, "--player", error)) {
        return EXIT_USAGE;
    }
    if (!open_home(&home, flags.home, true, error)) {
        return EXIT_FAILURE;
    }
    const PlayerRecord *player = roster_find_name(
        &home.records.all, letters_name(flags.player, SCORE_NAME_LETTERS + 1).text);
    if (player) {
        Blob card = card_make(&home.records.all, player);
        printf("{\"link\":\"#" CARD_MARK "%s\"}\n", (const char *)card.data);
        blob_free(&card);
    } else {
        error_add(error, "--player: nobody in %s is called '%s'", flags.home, flags.player);
    }
    const bool is_made = player != NULL;
    records_close(&home.records);
    return is_made && was_all_read(&home, error) ? EXIT_SUCCESS : EXIT_FAILURE;
}

// It can also be a player's card, or a file that has one.
static bool open_backup(Backup *backup, const char *path, Error *error) {
    const Bytes link = {.data = (const uint8_t *)path, .size = SDL_strlen(path)};
    Blob file;
    Error cause = {0};
    if (SDL_strstr(path, "#" CARD_MARK)) {
        return backup_open_card(backup, link, error);
    }
    if (platform_read(path, BACKUP_MAX_BYTES, &file, error) != READ_OK) {
        return false;
    }
    const FileKind kind = file_kind(blob_bytes(file));
    const bool is_open =
        kind == FILE_BACKUP || kind == FILE_CARD
            ? (kind == FILE_CARD ? backup_open_card : backup_open)(backup, blob_bytes(file), &cause)
            : error_add(&cause, "not a backup: it is %s", file_kind_in_english(kind));
    blob_free(&file);
    return is_open || error_add(error, "%s: %s", path, cause.text);
}

static void print_news(const BackupNews *news, int settings, bool takes_settings) {
    Json json = {0};
    json_number(&json, "scores", news->scores);
    json_number(&json, "stars", news->stars);
    json_number(&json, "medals", news->medals);
    json_number(&json, "stamps", news->stamps);
    json_number(&json, "suspended", news->suspended);
    json_number(&json, "players", news->players);
    json_number(&json, "players_without_room", news->players_without_room);
    json_number(&json, "modded", news->modded);
    json_number(&json, "others", news->others);
    json_number(&json, "made_levels", news->levels);
    json_number(&json, "settings_taken", takes_settings ? settings : 0);
    json_number(&json, "settings_left", takes_settings ? 0 : settings);
    puts(json.text);
}

int tool_merge(int count, char **arguments, Error *error) {
    static const Field schema[] = {
        {TEXT_FIELD(HomeFlags, home)}, {BOOL_FIELD(HomeFlags, settings, false)}, {0}};
    HomeFlags flags;
    Home home;
    Backup backup = {0};
    const char *path = NULL;
    if (!flags_parse(count, arguments, schema, &flags, &path, error) ||
        !tool_require(path, "a backup's FILE", error) ||
        !tool_require(flags.home, "--home", error)) {
        return EXIT_USAGE;
    }
    if (!open_backup(&backup, path, error) || !open_home(&home, flags.home, false, error)) {
        backup_close(&backup);
        return EXIT_FAILURE;
    }
    const BackupNews news = backup_news(&backup, &home.records);
    Names settings = backup_changed_settings(&backup, &home.storage);
    const bool saved = backup_merge(&backup, &home.records) &&
                       (!flags.settings || backup_take_settings(&backup, &home.storage));
    if (saved) {
        print_news(&news, settings.count, flags.settings);
    } else {
        error_add(error, "not all of it could be saved in %s; merging it again is safe",
                  flags.home);
    }
    names_free(&settings);
    backup_close(&backup);
    records_close(&home.records);
    return saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
