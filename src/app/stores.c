#include "app/stores.h"

#include "engine/audio/output.h"
#include "shell/launch.h"

static void apply_settings(void *owner) {
    Context *ctx = owner;
    const Options *options = &ctx->settings->now;
    const float groups[SOUND_GROUPS] = {
        [SOUND_GAME] = (float)options->game_volume / 100,
        [SOUND_INTERFACE] = (float)options->interface_volume / 100,
        [SOUND_MUSIC] = (float)options->music_volume / 100,
    };
    audio_set_volumes(ctx->audio, options->sound ? (float)options->master_volume / 100 : 0, groups);
    ctx->lock->locked_in = games_find(ctx->games, options->locked_in);
    input_choose_layout(&ctx->input, (KeyLayout)options->keyboard);
    ctx->input.pads.swap_confirm = options->swap_confirm;
    guns_set_up(&ctx->input.guns, ctx->host.tells_mice_apart ? (GunKind)options->sights : GUNS_NONE,
                (const GunCalibration[]){options->gun1, options->gun2});
    online_choose_server(ctx->online, ctx->launch->server, options->server);
    video_apply(ctx);
}

static void hand_to_scenes(Stores *stores, Context *ctx) {
    ctx->launch = &stores->launch;
    ctx->resources = &stores->resources;
    ctx->assets = &stores->assets;
    ctx->storage = &stores->storage;
    ctx->notices = &stores->notices;
    ctx->lock = &stores->lock;
    ctx->settings = &stores->settings;
    ctx->controllers = &stores->controllers;
    ctx->video = &stores->video;
    ctx->records = &stores->records;
    ctx->scores = &stores->scores;
    ctx->progress = &stores->progress;
    ctx->players = &stores->players;
    ctx->mod_choice = &stores->mod_choice;
    ctx->rulebooks = &stores->rulebooks;
    ctx->rewards = &stores->rewards;
    ctx->entries = &stores->entries;
    ctx->keeping = &stores->keeping;
    ctx->coins = &stores->coins;
    ctx->online = &stores->online;
    ctx->outbox = &stores->outbox;
    ctx->phones = &stores->phones;
    ctx->cup = &stores->cup;
    ctx->resume = &stores->resume;
    ctx->challenge = &stores->challenge;
    ctx->ghost = &stores->ghost;
    ctx->custom = &stores->custom;
    ctx->naming = &stores->naming;
    ctx->incoming = &stores->incoming;
}

static void connect_settings(Context *ctx) {
    ctx->lang = (Lang){.assets = ctx->assets, .code = ctx->settings->now.language};
    *ctx->notices = (Notices){.lang = &ctx->lang, .audio = ctx->audio};
    *ctx->lock = (Lock){.setting = &ctx->settings->allowed.lock};
    *ctx->settings = (Settings){.games = ctx->games,
                                .host = &ctx->host,
                                .launch = ctx->launch,
                                .storage = ctx->storage,
                                .assets = ctx->assets,
                                .lock = ctx->lock,
                                .apply = apply_settings,
                                .owner = ctx};
    *ctx->controllers =
        (Controllers){.input = &ctx->input, .storage = ctx->storage, .lock = ctx->lock};
    *ctx->mod_choice = (ModChoice){.launch = ctx->launch,
                                   .resources = ctx->resources,
                                   .storage = ctx->storage,
                                   .lock = ctx->lock,
                                   .notices = ctx->notices};
    *ctx->rulebooks = (Rulebooks){.games = ctx->games,
                                  .resources = ctx->resources,
                                  .assets = ctx->assets,
                                  .mod_choice = ctx->mod_choice,
                                  .custom = &ctx->custom->level,
                                  .records = ctx->records,
                                  .scores = ctx->scores,
                                  .notices = ctx->notices};
}

static void connect_earnings(Context *ctx) {
    *ctx->progress = (Progress){.records = ctx->records};
    *ctx->players = (Players){.games = ctx->games,
                              .host = &ctx->host,
                              .settings = ctx->settings,
                              .records = ctx->records,
                              .assets = ctx->assets,
                              .current = ctx->progress};
    *ctx->rewards = (Rewards){.games = ctx->games,
                              .assets = ctx->assets,
                              .audio = ctx->audio,
                              .settings = ctx->settings,
                              .players = ctx->players,
                              .progress = ctx->progress};
    *ctx->entries =
        (Entries){.scores = ctx->scores, .settings = ctx->settings, .players = ctx->players};
    *ctx->keeping = (Keeping){.host = &ctx->host,
                              .launch = ctx->launch,
                              .input = &ctx->input,
                              .storage = ctx->storage,
                              .records = ctx->records,
                              .players = ctx->players,
                              .rulebooks = ctx->rulebooks,
                              .entries = ctx->entries,
                              .notices = ctx->notices};
    *ctx->coins = (Coins){.games = ctx->games,
                          .host = &ctx->host,
                          .settings = ctx->settings,
                          .storage = ctx->storage,
                          .audio = ctx->audio,
                          .is_waived = &ctx->online->in_room};
    *ctx->online = (Online){.home = ctx->storage->home, .may_share = ctx->host.can_share};
    *ctx->phones = (Phones){.input = &ctx->input};
    *ctx->cup = (KeptCup){.cup.length = CUP_STEP};
    *ctx->outbox =
        (Outbox){.storage = ctx->storage, .notices = ctx->notices, .server = &ctx->online->server};
}

void stores_connect(Stores *stores, Context *ctx) {
    hand_to_scenes(stores, ctx);
    ctx->audio = audio_create(ctx->assets);
    connect_settings(ctx);
    connect_earnings(ctx);
    stores->listeners[0] = online_listener(ctx->online);
    stores->listeners[1] = coins_listener(ctx->coins);
    stores->listeners[2] = rewards_listener(ctx->rewards);
    stores->listeners[3] = keeping_listener(ctx->keeping);
    ctx->play.listeners = stores->listeners;
}
