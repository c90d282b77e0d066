// What a file is, by its first bytes, so that one of the wrong kind can be called by its name.
#pragma once

#include "base/bytes.h"

typedef enum FileKind {
    FILE_UNKNOWN,
    FILE_REPLAY,
    FILE_BACKUP,
    FILE_CARD,
    FILE_LEVEL,
    FILE_ZIP,
    FILE_SAVED, // One of the arcade's own, from its home folder.
    FILE_PICTURE,
    FILE_SOUND,
    FILE_VIDEO,
    FILE_DOCUMENT,
    FILE_TEXT,
    FILE_EMPTY,
} FileKind;

FileKind file_kind(Bytes file);
// As in the key of its string, "shell.file_replay".
const char *file_kind_name(FileKind kind);
// For a message in English: "a replay".
const char *file_kind_in_english(FileKind kind);
