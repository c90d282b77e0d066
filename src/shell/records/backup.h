// One file with everything that the players have saved, to keep or to take to another machine.
// Merging one in is a union: it takes nothing away, and a second time it adds nothing.
#pragma once

#include "shell/records/suspended.h"

enum { BACKUP_MAX_BYTES = 64 * 1024 * 1024, BACKUP_SETTINGS_FILES = 4 };

extern const FileFormat backup_format;

// Makes one, which the caller frees. If all the replays do not fit, those that pruning.h would let
// go first are left out, and counted. Its data is NULL if it would not fit even so.
Blob backup_make(Records *records, int *replays_left_out);

// A backup that has been checked from end to end. A zeroed one is closed.
typedef struct Backup {
    Blob file;
    RecordSet records;
    SuspendedList suspended;
    HashIndex replays; // By the hash of its name, how far into the file each replay's name is.
    YamlNode *settings[BACKUP_SETTINGS_FILES]; // NULL where it has none.
} Backup;

// Takes a copy of the file. On failure the backup is left closed.
bool backup_open(Backup *backup, Bytes file, Error *error);
// The same for a player's card, which is merged as a backup is.
bool backup_open_card(Backup *backup, Bytes text, Error *error);
void backup_close(Backup *backup);

// What merging would add.
typedef struct BackupNews {
    int scores, stars, medals, stamps, suspended;
    int levels;                        // Those that players have made.
    int players, players_without_room; // The second come in as removed.
    PlayerRecord first_player;         // The first that it has, as they would be here.
    int modded; // How many of those scores and stars are in a mod's own tables or map.
    int others; // Records that would change in some other way, such as a score's name.
} BackupNews;

BackupNews backup_news(const Backup *backup, const Records *records);
// Merges in all but the settings. False if that could not all be saved.
bool backup_merge(const Backup *backup, Records *records);

// The settings in which it differs from this machine: the keys of config.yaml, and the names of the
// other files. The lock, coins, addresses and the seats' names are never among them.
Names backup_changed_settings(const Backup *backup, Storage *storage);
// Lays the backup's settings file of that name over the document, and returns whether that changed
// it.
bool backup_would_change(const Backup *backup, const char *name, YamlNode *document);
// Writes those into this machine's files.
bool backup_take_settings(const Backup *backup, Storage *storage);
