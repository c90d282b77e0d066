// The arcade's stores, and the one place where each is told what it may work with.
#pragma once

#include "shell/cabinet/coins.h"
#include "shell/cup/cup_file.h"
#include "shell/custom/custom.h"
#include "shell/keeping/keeping.h"
#include "shell/launch.h"
#include "shell/mods/mod_choice.h"
#include "shell/mods/rulebook.h"
#include "shell/notices.h"
#include "shell/online/online.h"
#include "shell/online/outbox.h"
#include "shell/phones/phones.h"
#include "shell/play/ghost.h"
#include "shell/play/naming.h"
#include "shell/play/resume.h"
#include "shell/players/players.h"
#include "shell/records/backup.h"
#include "shell/rewards/rewards.h"
#include "shell/settings/controllers.h"
#include "shell/video/video.h"

// Context says what each is. They point at each other, and so must not move.
typedef struct Stores {
    Launch launch;
    Resources resources;
    Assets assets;
    Storage storage;
    Notices notices;
    Lock lock;
    Settings settings;
    Controllers controllers;
    Video video;
    Records records;
    Scores scores;
    Progress progress;
    Players players;
    ModChoice mod_choice;
    Rulebooks rulebooks;
    Rewards rewards;
    Entries entries;
    Keeping keeping;
    Coins coins;
    Online online;
    Outbox outbox;
    Phones phones;
    KeptCup cup;
    Resume resume;
    Challenge challenge;
    Ghost ghost;
    Custom custom;
    Naming naming;
    Backup incoming;
    MatchListener listeners[5];
} Stores;

// Joins zeroed stores to each other and to a context that has its games and its host. It creates
// the context's audio, and reads no file.
void stores_connect(Stores *stores, Context *ctx);
