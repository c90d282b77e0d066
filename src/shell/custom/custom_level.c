#include "shell/custom/custom_level.h"

#include "base/letters.h"
#include "base/spelling.h"
#include "config/binder.h"
#include "config/tuning_files.h"
#include "engine/data/tuning.h"
#include "shell/records/kept_levels.h"
#include "sim/delta.h"

#include <SDL3/SDL.h>

static const FileFormat level_format = {
    .name = "level", .signature = {'R', 'C', 'L', 'V'}, .version = 1};
static const FileFormat file_format = {
    .name = "level file", .signature = {'R', 'C', 'L', 'F'}, .version = 1};

// Every link's level begins as its signature is spelt. It ends with a letter of its own, since
// chats take a last '-' or '_' for punctuation.
#define LINK_START "UkNMV"
#define LINK_END "x"
// In bytes: how far into a message a link is looked for, and more than any level can take.
enum { MOST_TEXT_BEFORE = 4096, LEVEL_ROOM = 32 * 1024 };

const Field *custom_level_schema(const Game *game) {
    return rules_mode(game->rules, rules_made_mode(game->rules, MADE_CUSTOM)).tuning_schema;
}

Byline *custom_level_byline(const CustomLevel *level) {
    return byline_in(custom_level_schema(level->game), level->tuning);
}

RunOptions custom_level_options(const CustomLevel *level) {
    const Rules *rules = level->game->rules;
    RunOptions options = run_default_options(rules, (uint32_t)custom_level_byline(level)->seed);
    options.mode = rules_made_mode(rules, MADE_CUSTOM);
    options.rules_version = level->rules_version;
    return options;
}

bool custom_level_is_of(const CustomLevel *level, const Run *run) {
    bool is_same = level->game && level->game->rules == run->rules &&
                   run_mode(run).making == MADE_CUSTOM &&
                   run->options.rules_version == level->rules_version;
    for (const Field *field = run_mode(run).tuning_schema + 1; is_same && field->key; field++) {
        is_same = !delta_differs(field, level->tuning, &run->tuning);
    }
    return is_same;
}

LOADED_LATER static void tidy_byline(const CustomLevel *level) {
    Byline *about = custom_level_byline(level);
    letters_make_name(about->title, sizeof about->title, TITLE_LETTERS);
    letters_make_name(about->maker.name, sizeof about->maker.name, SIGNER_LETTERS);
    letters_make_name(about->answer.name, sizeof about->answer.name, SIGNER_LETTERS);
}

void custom_level_close(CustomLevel *level) {
    free(level->tuning);
    blob_free(&level->ghost);
    blob_free(&level->pictures);
    *level = (CustomLevel){0};
}

// Takes over `other`, and puts it in the level's place if it is sound.
static bool settle(CustomLevel *level, CustomLevel other, bool is_sound) {
    custom_level_close(is_sound ? level : &other);
    if (is_sound) {
        *level = other;
        tidy_byline(level);
    }
    return is_sound;
}

void custom_level_take(CustomLevel *level, const Game *game, const Run *run) {
    const CustomLevel taken = {
        .game = game, .rules_version = run->options.rules_version, .tuning = NEW(RulesTuning)};
    *taken.tuning = run->tuning;
    settle(level, taken, true);
}

bool custom_level_begin(CustomLevel *level, const Resources *resources, const Game *game,
                        Error *error) {
    RunOptions options = run_default_options(game->rules, 1);
    options.mode = rules_made_mode(game->rules, MADE_CUSTOM);
    if (options.mode == 0) {
        return error_add(error_of(error, ERROR_NEWER), "no levels can be made for %s",
                         game->rules->id);
    }
    const CustomLevel base = {
        .game = game, .rules_version = options.rules_version, .tuning = NEW(RulesTuning)};
    return settle(level, base,
                  tuning_load(resources, game->rules, &options, false, base.tuning, error));
}

// The two modes' schemas describe one struct, and what the stock one lacks stays as it was.
bool custom_level_copy_stock(CustomLevel *level, const Resources *resources,
                             const RunOptions *options, Error *error) {
    const Rules *rules = level->game->rules;
    const Field *schema = rules_mode(rules, options->mode).tuning_schema;
    bool ok = true;
    schema_reset(schema, level->tuning);
    for (int place = 0; ok && tuning_file_at(rules, options, place).text[0]; place++) {
        ok = resources_bind(resources, tuning_file_at(rules, options, place).text, schema,
                            level->tuning, false, error);
    }
    return ok;
}

static Blob level_bytes(const CustomLevel *level, const Resources *resources) {
    Writer writer = {.data = memory_new(LEVEL_ROOM, 1), .capacity = LEVEL_ROOM};
    CustomLevel base = {0};
    write_file_start(&writer, &level_format);
    write_text(&writer, level->game->rules->id);
    write_unsigned(&writer, level->rules_version);
    if (custom_level_begin(&base, resources, level->game, &(Error){0})) {
        delta_write(&writer, custom_level_schema(level->game), base.tuning, level->tuning);
    }
    write_file_end(&writer);
    custom_level_close(&base);
    return (Blob){.data = writer.data, .size = writer.size};
}

static bool refuse_length(Error *error) {
    return error_add(error_of(error, ERROR_TOO_LARGE),
                     "the level is too large for a link: the limit is %d characters",
                     LEVEL_LINK_MAX_LETTERS);
}

Blob custom_level_link(const CustomLevel *level, const Resources *resources, Error *error) {
    Blob bytes = level_bytes(level, resources);
    Blob letters = spelling_of(blob_bytes(bytes));
    Blob link = {0};
    blob_append_text(&link, LEVEL_MARK);
    blob_append(&link, blob_bytes(letters));
    blob_append_text(&link, LINK_END);
    blob_free(&bytes);
    blob_free(&letters);
    if (link.size > LEVEL_LINK_MAX_LETTERS) {
        refuse_length(error);
        blob_free(&link);
    }
    return link;
}

Blob custom_level_file(const CustomLevel *level, const Resources *resources) {
    const size_t room = 2 * (size_t)LEVEL_ROOM + level->ghost.size + level->pictures.size;
    Writer file = {.data = memory_new(room, 1), .capacity = room};
    Blob bytes = level_bytes(level, resources);
    write_file_start(&file, &file_format);
    write_block(&file, blob_bytes(bytes));
    write_block(&file, blob_bytes(level->ghost));
    write_block(&file, blob_bytes(level->pictures));
    write_file_end(&file);
    blob_free(&bytes);
    return (Blob){.data = file.data, .size = file.size};
}

typedef struct Reading {
    const Resources *resources;
    const Game *const *games;
    CustomLevel level;
    Error *error;
} Reading;

static bool read_level(Reading *reading, Bytes bytes) {
    CustomLevel *level = &reading->level;
    Error *error = reading->error;
    Reader body;
    if (!read_file_start(&body, bytes, &level_format, error)) {
        return false;
    }
    const char *id = read_text(&body);
    const uint32_t version = read_unsigned(&body);
    const Game *game = games_find(reading->games, id);
    if (!game || version < 1 || version > game->rules->version) {
        return error_add(error_of(error, ERROR_NEWER),
                         "the level needs a newer release: this one lacks its game or its rules");
    }
    if (!custom_level_begin(level, reading->resources, game, error)) {
        return false;
    }
    level->rules_version = version;
    return delta_read(body.rest, custom_level_schema(game), level->tuning, error);
}

static Blob copy_if_any(Bytes bytes) {
    return bytes.size > 0 ? blob_copy(bytes) : (Blob){0};
}

static bool read_file(Reading *reading, Bytes file) {
    Reader body;
    if (file.size > LEVEL_FILE_MAX_BYTES) {
        return error_add(error_of(reading->error, ERROR_TOO_LARGE),
                         "the level file is larger than 16 MiB");
    }
    if (!read_file_start(&body, file, &file_format, reading->error) ||
        !read_level(reading, read_block(&body))) {
        return false;
    }
    reading->level.ghost = copy_if_any(read_block(&body));
    reading->level.pictures = copy_if_any(read_block(&body));
    return !body.failed || error_add(error_of(reading->error, ERROR_DAMAGED),
                                     "damaged level file: it is cut short");
}

// The text from those letters on; its data is NULL if they are not near its start.
static Bytes from_letters(Bytes text, const char *letters) {
    const size_t length = SDL_strlen(letters);
    for (size_t i = 0; i + length <= SDL_min(text.size, (size_t)MOST_TEXT_BEFORE); i++) {
        if (SDL_memcmp(text.data + i, letters, length) == 0) {
            return (Bytes){.data = text.data + i, .size = text.size - i};
        }
    }
    return (Bytes){0};
}

// A chat or a mail may have escaped the mark.
static bool has_link(Bytes text) {
    return from_letters(text, LEVEL_MARK).data || from_letters(text, "=" LINK_START).data ||
           from_letters(text, "3D" LINK_START).data ||
           (text.data && from_letters(text, LINK_START).data == text.data);
}

bool custom_level_is_in(Bytes bytes) {
    return file_has_signature(bytes, &file_format) || has_link(bytes);
}

static bool read_link(Reading *reading, Bytes text) {
    const size_t most = LEVEL_LINK_MAX_LETTERS - SDL_strlen(LEVEL_MARK);
    Bytes letters = from_letters(text, LINK_START);
    letters.size =
        spelling_length((Bytes){.data = letters.data, .size = SDL_min(letters.size, 2 * most)});
    while (letters.size > 0 && !SDL_isalnum(letters.data[letters.size - 1])) {
        letters.size--;
    }
    if (letters.size > most) {
        return refuse_length(reading->error);
    }
    const bool has_end = letters.size > 0 && letters.data[--letters.size] == LINK_END[0];
    Blob bytes = has_end ? spelling_read(letters) : (Blob){0};
    Error cause = {0};
    const bool is_whole =
        bytes.data && (read_file_start(&(Reader){0}, blob_bytes(bytes), &level_format, &cause) ||
                       cause.kind == ERROR_NEWER);
    const bool ok = is_whole ? read_level(reading, blob_bytes(bytes))
                             : error_add(error_of(reading->error, ERROR_DAMAGED),
                                         "the level's link has been cut short or altered");
    blob_free(&bytes);
    return ok;
}

// The first game whose levels have a key that this one has, besides their byline.
static const Game *game_of_text(const Game *const *games, const YamlNode *root) {
    for (; *games; games++) {
        const Field *schema = custom_level_schema(*games);
        for (const Field *field = schema + 1;
             rules_made_mode((*games)->rules, MADE_CUSTOM) && field->key; field++) {
            if (document_find(root, field->key)) {
                return *games;
            }
        }
    }
    return NULL;
}

LOADED_LATER bool custom_level_may_be_in(const Game *const *games, LevelSource source) {
    if (!source.is_yaml || source.bytes.size == 0) {
        return custom_level_is_in(source.bytes);
    }
    YamlNode *root = document_parse(source.bytes, source.name, &(Error){0});
    const bool may_be = !root || game_of_text(games, root);
    document_free(root);
    return may_be;
}

static bool read_yaml(Reading *reading, LevelSource source) {
    YamlNode *root = document_parse(source.bytes, source.name, reading->error);
    const Game *found = root ? game_of_text(reading->games, root) : NULL;
    const Game *game = found ? found : source.game;
    if (root && !game) {
        error_add(error_of(reading->error, ERROR_FOREIGN), "%s: it has no level of any game",
                  source.name);
    }
    const bool ok = root && game &&
                    custom_level_begin(&reading->level, reading->resources, game, reading->error) &&
                    binder_read(root, custom_level_schema(game), reading->level.tuning, source.name,
                                reading->error);
    document_free(root);
    return ok;
}

LOADED_LATER bool custom_level_read(CustomLevel *level, const Resources *resources,
                                    const Game *const *games, LevelSource source, Error *error) {
    Reading reading = {.resources = resources, .games = games, .error = error};
    bool ok;
    if (file_has_signature(source.bytes, &file_format)) {
        ok = read_file(&reading, source.bytes);
    } else {
        ok = has_link(source.bytes) && !source.is_yaml ? read_link(&reading, source.bytes)
                                                       : read_yaml(&reading, source);
    }
    if (ok && source.game && reading.level.game && reading.level.game != source.game) {
        ok = error_add(error_of(error, ERROR_OTHER_LEVEL), "it is a level of %s, not of %s",
                       reading.level.game->rules->id, source.game->rules->id);
    }
    return settle(level, reading.level, ok);
}
