// The records: as the rig has them, and as they are on the disk for a copy that starts now.
#pragma once

#include "support/rig.h"

// The rig's entries, of every table and mod, best first.
int rig_entry_count(void);
const Score *rig_entry(int place);

// Closes the rig, and leaves its home folder with no records and no suspended run.
void rig_forget_records(void);
// Ends the rig as a power cut would: nothing more is saved.
void rig_kill(void);
// Lets bots play until the run has had that many ticks.
void rig_play_until(uint32_t tick, BotSkill skill);

// Reads a home folder, and changes nothing. It lasts until the next call, or the end of the test.
const Records *saved_in(const char *home);
void saved_close(void);
// These read the rig's.
int saved_count(RecordKind kind);
Score saved_entry(int place);
LevelRecord saved_level(const char *game, const char *mode, int level);
MedalRecord saved_medal(const char *game, const char *medal);
// The tick of the one suspended run; 0 if there is none.
uint32_t saved_suspended_tick(void);
int saved_files(const char *folder, const char *ending);

// A final entry of a run of its own, for Estrellitas' narrow table.
Score entry_of(int32_t points);
// Puts it in, saves, and returns it.
Score add_entry(Records *records, Score entry);
// Fails unless the entry's replay is in that home folder, and plays to the entry's score.
void assert_replay_proves(const char *home, const Score *entry);
