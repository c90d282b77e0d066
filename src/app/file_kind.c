#include "app/file_kind.h"

#include "base/zip.h"
#include "shell/custom/custom_level.h"
#include "shell/online/outbox.h"
#include "shell/records/backup.h"
#include "shell/records/card.h"
#include "shell/records/record_file.h"

static const struct {
    const char *name, *english;
} kinds[] = {
    [FILE_UNKNOWN] = {.name = "unknown", .english = "not one of Recreativa's files"},
    [FILE_REPLAY] = {.name = "replay", .english = "a replay"},
    [FILE_BACKUP] = {.name = "backup", .english = "a backup"},
    [FILE_CARD] = {.name = "card", .english = "a player's card"},
    [FILE_LEVEL] = {.name = "level", .english = "a player's level"},
    [FILE_ZIP] = {.name = "zip", .english = "a zip"},
    [FILE_SAVED] = {.name = "saved", .english = "a file from the arcade's home folder"},
    [FILE_PICTURE] = {.name = "picture", .english = "a picture"},
    [FILE_SOUND] = {.name = "sound", .english = "a sound"},
    [FILE_VIDEO] = {.name = "video", .english = "a video"},
    [FILE_DOCUMENT] = {.name = "document", .english = "a document"},
    [FILE_TEXT] = {.name = "text", .english = "a text"},
    [FILE_EMPTY] = {.name = "empty", .english = "empty"},
};

// The first that matches counts.
static const struct {
    size_t offset; // Bytes.
    const char *mark;
    FileKind kind;
} marks[] = {
    {.mark = "\x89PNG", .kind = FILE_PICTURE},
    {.mark = "\xff\xd8\xff", .kind = FILE_PICTURE},
    {.mark = "GIF8", .kind = FILE_PICTURE},
    {.mark = "<svg", .kind = FILE_PICTURE},
    {.offset = 8, .mark = "WEBP", .kind = FILE_PICTURE},
    {.offset = 4, .mark = "ftyphei", .kind = FILE_PICTURE},
    {.offset = 4, .mark = "ftypavif", .kind = FILE_PICTURE},
    {.offset = 4, .mark = "ftypM4A", .kind = FILE_SOUND},
    {.offset = 8, .mark = "WAVE", .kind = FILE_SOUND},
    {.mark = "OggS", .kind = FILE_SOUND},
    {.mark = "ID3", .kind = FILE_SOUND},
    {.mark = "\xff\xfb", .kind = FILE_SOUND},
    {.offset = 4, .mark = "ftyp", .kind = FILE_VIDEO},
    {.mark = "\x1a\x45\xdf\xa3", .kind = FILE_VIDEO},
    {.mark = "%PDF", .kind = FILE_DOCUMENT},
};

static bool looks_like_text(Bytes file) {
    enum { BYTES_LOOKED_AT = 512 };
    for (size_t i = 0; i < SDL_min(file.size, BYTES_LOOKED_AT); i++) {
        if (file.data[i] < '\t') {
            return false;
        }
    }
    return true;
}

FileKind file_kind(Bytes file) {
    if (file.size == 0) {
        return FILE_EMPTY;
    }
    if (replay_is_one(file)) {
        return FILE_REPLAY;
    }
    if (file_has_signature(file, &backup_format)) {
        return FILE_BACKUP;
    }
    if (zip_is_one(file)) {
        return FILE_ZIP;
    }
    if (custom_level_is_in(file)) {
        return FILE_LEVEL;
    }
    if (file_has_signature(file, &record_file_format) ||
        file_has_signature(file, &suspended_format) ||
        file_has_signature(file, &waiting_score_format)) {
        return FILE_SAVED;
    }
    for (int i = 0; i < COUNT_OF(marks); i++) {
        const size_t length = SDL_strlen(marks[i].mark);
        if (file.size >= marks[i].offset + length &&
            SDL_memcmp(file.data + marks[i].offset, marks[i].mark, length) == 0) {
            return marks[i].kind;
        }
    }
    if (!looks_like_text(file)) {
        return FILE_UNKNOWN;
    }
    return card_is_in(file) ? FILE_CARD : FILE_TEXT;
}

const char *file_kind_name(FileKind kind) {
    return kinds[kind].name;
}

const char *file_kind_in_english(FileKind kind) {
    return kinds[kind].english;
}
