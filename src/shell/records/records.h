// Everything that the players have earned, and the folders records/ and replays/ that keep it.
//
// A save adds one small file with what has changed, and no file is ever rewritten. What is known is
// the union of all the files. So a save costs the same however much has been played, a kill at any
// moment damages nothing, and two running copies cannot undo each other, even in a browser, which
// has no lock. Now and then the small files are gathered into large ones.
#pragma once

#include "engine/data/storage.h"
#include "shell/records/record_set.h"

typedef struct WaitingReplay {
    ReplayFile file;
    Blob contents;
} WaitingReplay;

// Hears of each entry that is new or has changed. NULL means that any may have, or may be gone.
typedef void EntryListener(void *user, const Score *entry);

typedef struct Records {
    Storage *storage;
    RecordSet all;
    Moment latest;
    EntryListener *listener; // Optional.
    void *listener_user;

    Names files;   // In records/: those that `all` has taken in.
    Names refused; // There too: those that cannot be read, and must be left alone.
    Names dropped; // In replays/: those whose records have since named a better one.

    RecordSet unsaved;
    WaitingReplay *waiting; // The replays that are not on the disk yet.
    int waiting_count;
    bool is_save_due;     // Something has been put in since the last try.
    bool has_unwritten;   // The last try could not write its file of records.
    int files_at_failure; // How many there were when gathering them last failed.
    int retry_ticks;      // Until a save that failed is tried again.
} Records;

// Reads the folder, and takes in what earlier releases have saved. It must then stay where it is.
void records_open(Records *records, Storage *storage);
// Tries once more to save what is unsaved.
void records_close(Records *records);
// Takes in what other running copies have saved.
void records_refresh(Records *records);
// The same for an earlier release, which may still be open in another tab.
void records_take_in_older_files(Records *records);

// Joins the record in at once, and returns whether it added anything. The next save writes it.
bool records_put(Records *records, RecordKind kind, const void *record);
// Whether the record, once put in, would name its own replay, and not one that is better.
bool records_would_keep_replay(const Records *records, RecordKind kind, const void *record);

// A replay is named after its contents.
ReplayFile records_name_replay(Bytes replay);
// Takes a copy of a replay, for a record to name. It is written before any record that names it,
// and not at all if none does.
ReplayFile records_add_replay(Records *records, Bytes replay);
// The caller frees it. Its data is NULL if there is no such file in replays/.
Blob records_read_replay(const Records *records, const char *name);

// Writes what is unsaved as one step. Returns whether everything is now saved.
bool records_save(Records *records);
// For the end of each tick: saves what that tick has put in, and retries what has failed.
void records_tick(Records *records);

// Gathers the small files if there are many, and prunes as pruning.h says. It can take several
// frames' time, so call it when nothing is moving.
void records_tidy(Records *records);
// Takes out every entry, with its replay. False, with nothing changed, if that cannot be saved.
bool records_clear_entries(Records *records);

// Puts these in place of the records about the same things, which a union cannot do. A blank one
// takes its record out. False, with nothing changed, if that cannot be saved.
bool records_put_back(Records *records, const RecordSet *earlier);

// Puts the entry under that name, which then stands over the one that it had in any copy.
void records_put_renamed(Records *records, Score entry, const char *name);

// The present, or a later Moment than any in the records.
Moment records_now(Records *records);

// The run that was begun last; NULL if there is none.
const RunRecord *records_latest_run(const Records *records);
