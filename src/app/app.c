#include "app/app.h"

#include "app/flags.h"
#include "app/hotkeys.h"
#include "app/link.h"
#include "app/registry.h"
#include "app/reports.h"
#include "engine/audio/output.h"
#include "engine/data/packer.h"
#include "engine/video/frame.h"
#include "shell/family/card_dialog.h"
#include "shell/play/attract.h"
#include "shell/play/custom_play.h"
#include "shell/play/party.h"
#include "shell/play/play.h"
#include "shell/play/together.h"
#include "shell/players/seats.h"
#include "shell/service/backups.h"
#include "shell/widgets/sights.h"
#include "shell/widgets/style.h"
#include "shell/widgets/toolbar.h"

// For rasterising large art. Behind the curtain no one sees a slow frame; sound still needs turns.
enum { WORK_MILLISECONDS = 6, WORK_UNSEEN_MILLISECONDS = 24 };
// For how long the focus stays on each control, for someone with one switch.
enum { SCAN_TICKS = 75, SPOKEN_SCAN_TICKS = 140 };

enum { CABINET_IDLE_TICKS = 60 * TICKS_PER_SECOND };

bool app_open_resources(Resources *resources, const char *mods, Error *error) {
    Blob pack;
    char path[PATH_SIZE];
    Error cause = {0};
    const ReadResult result = platform_read_pack(&pack, path, sizeof path, &cause);
    const char *const data_folder = RECREATIVA_DATA_FOLDER; // "" in a release.
    if (result == READ_MISSING && data_folder[0]) {
        const PackFonts fonts = {.main = RECREATIVA_FONT, .wide = RECREATIVA_WIDE_FONT};
        if (!packer_build(data_folder, registry_data_groups, fonts, &pack, error)) {
            return false;
        }
    } else if (result != READ_OK) {
        return error_add(error, "%s", cause.text);
    }
    cause = (Error){0};
    if (!resources_open(resources, pack, &cause)) {
        return error_add(error, "%s: %s", path, cause.text);
    }
    return !mods[0] || (mod_open(&resources->mods, mods, resources->files[0], error) &&
                        mod_has_files(&resources->mods, error));
}

// Everything that is read from files, and so read again at a reset.
static bool load(Context *ctx, Error *error) {
    Error mods_error = {0};
    if (!(ctx->host.pack.data ? resources_open(ctx->resources, blob_copy(ctx->host.pack), error)
                              : app_open_resources(ctx->resources, "", error)) ||
        !resources_take_fetched(ctx->resources, error)) {
        return false;
    }
    mod_choice_load(ctx->mod_choice, &mods_error);
    if (!assets_open(ctx->assets, ctx->resources, registry_data_groups, error)) {
        return false;
    }
    assets_report(ctx->assets, &mods_error);
    link_check_language(ctx->launch, ctx->assets);
    settings_load(ctx->settings);
    players_follow(ctx->players);
    if (ctx->launch->player[0] && !players_start_as(ctx->players, ctx->launch->player, error)) {
        return false;
    }
    input_lend_keyboard(&ctx->input, false);
    controllers_load(ctx->controllers);
    till_refresh(ctx->coins);
    for (int i = 0; i < ctx->game_count; i++) {
        scores_add_game(ctx->scores, ctx->games[i]->rules);
    }
    scores_open(ctx->scores, ctx->records);
    rulebooks_open(ctx->rulebooks);
    rulebooks_adopt_older_scores(ctx->rulebooks);
    if (!rewards_open(ctx->rewards, error)) {
        return false;
    }
    rewards_dress(ctx->rewards);
    return true;
}

static void unload(App *app) {
    Context *ctx = &app->ctx;
    director_close(&app->director, ctx);
    play_close(ctx);
    video_release(ctx);
    if (ctx->audio) {
        audio_silence(ctx->audio);
    }
    scores_close(ctx->scores);
    rewards_close(ctx->rewards);
    assets_close(ctx->assets);
    resources_close(ctx->resources);
}

static bool check_language(const Context *ctx, Error *error) {
    const char *codes[32] = {0};
    for (int i = 0; i < COUNT_OF(codes) - 1; i++) {
        codes[i] = lang_code(ctx->assets, i);
    }
    return flags_choice("--lang", ctx->launch->lang, codes, "", &(int32_t){0}, error);
}

static void take_launch(App *app, const Host *host, const Launch *launch) {
    Context *ctx = &app->ctx;
    ctx->games = registry_games;
    ctx->game_count = names_count(REGISTRY_IDS);
    ctx->host = *host;
    stores_connect(&app->stores, ctx);
    *ctx->launch = *launch;
    ctx->game = launch->game ? launch->game : registry_games[0];
    ctx->lock->opened_on = launch->game;
    ctx->input.accepts_encoder_keys = ctx->input.encoder_keys_in_use = host->is_public;
    ctx->input.device = host->first_device;
    SDL_strlcpy(ctx->storage->home, launch->home, PATH_SIZE);
    if (!launch->home[0] && host->keeps_files) {
        platform_home(ctx->storage->home, PATH_SIZE);
    }
    ctx->rng.state = host->seed;
}

// A page has nowhere to report a fault but its own screen.
LOADED_LATER static bool take_level(App *app, Error *error) {
    Context *ctx = &app->ctx;
    Launch *launch = ctx->launch;
    const LevelSource source =
        flags_level_source(blob_bytes(launch->level), launch->level_path.text,
                           launch->from_link ? NULL : launch->game);
    Error fault = {0};
    if (custom_level_read(&ctx->custom->due, ctx->resources, ctx->games, source,
                          launch->from_link ? &fault : error)) {
        ctx->lock->opened_on = ctx->game = launch->game = ctx->custom->due.game;
        launch->scene = &custom_scene;
        return true;
    }
    launch->scene = &lobby_scene;
    app->after_curtain = WITH(open_overlay(&bad_level_scene), fault.kind);
    return launch->from_link;
}

int app_open(App *app, const Host *host, const Launch *launch, Error *error) {
    Context *ctx = &app->ctx;
    take_launch(app, host, launch);
    records_open(ctx->records, ctx->storage);
    if (!launch->preview) {
        mod_choice_recover(ctx->mod_choice);
    }
    if (!load(ctx, error)) {
        return EXIT_FAILURE;
    }
    if (!check_language(ctx, error)) {
        return EXIT_USAGE;
    }
    if ((launch->level.data && !take_level(app, error)) || !video_open(ctx, error)) {
        return EXIT_FAILURE;
    }
    if (!ctx->launch->game && lock_only_game(ctx->lock)) {
        ctx->game = ctx->launch->game = lock_only_game(ctx->lock);
        ctx->launch->scene = launch->scene ? launch->scene : ctx->game->menu;
    }
    if (launch->card.data) {
        app->after_curtain = backups_offer_card(ctx, blob_bytes(launch->card));
    }
    if (launch->ghost.data) {
        ghost_from_launch(ctx);
    }
    if (launch->challenge && !ctx->challenge->has_ghost) {
        challenge_begin(ctx, challenge_from_launch(ctx));
        ctx->launch->has_seed = false; // It is this challenge's, not every run's.
    }
    resume_open(ctx);
    kept_cup_open(ctx->cup, ctx->storage);
    // With no window, nobody is waiting to see a progress bar.
    const bool skips_loading =
        !host->has_window && ctx->launch->scene && !resume_is_due(ctx->resume) && !ctx->cup->is_due;
    const SceneType *first = skips_loading ? ctx->launch->scene : &preload_scene;
    director_show(&app->director, ctx, go_to(first, TRANSITION_CUT));
    if (ctx->launch->link_faults.text[0]) {
        notice_show(
            ctx->notices,
            phrase("🔗 %s%s", tr(ctx, "shell.link_mended"), ctx->launch->link_faults.text).text);
    }
    if (ctx->mod_choice->was_fatal) {
        SDL_Log("the last start died with the mod '%s' on, so it is off", ctx->mod_choice->name);
        mod_choice_tell(ctx->mod_choice);
    }
    return EXIT_SUCCESS;
}

void app_close(App *app) {
    Context *ctx = &app->ctx;
    if (ctx->play.running) {
        match_tell_interrupted(ctx->play.match);
        ctx->play.running = !keeping_suspend(ctx->keeping);
        online_end_match(ctx->online);
    }
    unload(app);
    mod_trial_end(&ctx->mod_choice->trial, ctx->storage);
    online_close(ctx->online);
    phones_close(ctx->phones);
    kept_cup_free_replays(ctx->cup);
    outbox_close(ctx->outbox);
    records_close(ctx->records);
    backup_close(ctx->incoming);
    pads_close(&ctx->input.pads);
    encoders_close(&ctx->input.encoders);
    audio_destroy(ctx->audio);
    screen_close(&ctx->screen);
    blob_free(&ctx->launch->replay);
    blob_free(&ctx->launch->card);
    blob_free(&ctx->launch->ghost);
    blob_free(&ctx->launch->level);
    blob_free(&ctx->mod_choice->borrowed);
    custom_close(ctx->custom);
    blob_free(&ctx->ghost->file);
    players_close(ctx->players);
    narrator_close(&app->narrator);
    blob_free(&app->handed_replay);
}

// Reads everything again, and goes on to that scene of that game. Either may be NULL, for the
// usual.
LOADED_LATER static void start_over(App *app, const Game *game, const SceneType *scene) {
    Context *ctx = &app->ctx;
    unload(app);
    records_refresh(ctx->records);
    app->director =
        (Director){.quit = !load(ctx, &app->failure) || !video_restore(ctx, &app->failure)};
    if (!app->director.quit) {
        ctx->launch->scene_named &= scene == ctx->launch->scene;
        ctx->launch->game = game;
        ctx->launch->scene = scene;
        play_choose_game(ctx, game ? game : ctx->game);
        director_show(&app->director, ctx, go_to(&preload_scene, TRANSITION_CUT));
    }
}

LOADED_LATER void app_reset(App *app) {
    Context *ctx = &app->ctx;
    const Launch *launch = ctx->launch;
    if (ctx->custom->due.game) { // It has asked for its pictures.
        start_over(app, launch->game, &custom_scene);
        return;
    }
    start_over(app, launch->game, launch->scene_named ? launch->scene : NULL);
    if (app->director.quit || launch->preview) {
        return;
    }
    // Whatever asked for the reset may just have said why.
    if (ctx->notices->ticks_left == 0 || ctx->notices->shown_ticks > 1) {
        notice_show(ctx->notices, phrase("↻ %s", tr(ctx, "shell.was_reset")).text);
    } else {
        rulebooks_add_to_notice(ctx->rulebooks);
    }
}

static void renew_graphics(App *app) {
    Context *ctx = &app->ctx;
    video_release(ctx);
    app->director.quit |=
        !screen_renew(&ctx->screen, &app->failure) || !video_restore(ctx, &app->failure);
}

void app_secure(App *app) {
    Context *ctx = &app->ctx;
    if (ctx->play.running) {
        match_tell_interrupted(ctx->play.match);
        keeping_secure(ctx->keeping);
    }
    records_save(ctx->records);
    mod_trial_end(&ctx->mod_choice->trial, ctx->storage);
}

void app_take_fetched(App *app) {
    app->director.quit |= !resources_take_fetched(app->ctx.resources, &app->failure);
}

void app_refresh(App *app) {
    Context *ctx = &app->ctx;
    app->still_frames = 0;
    records_refresh(ctx->records);
    records_take_in_older_files(ctx->records);
    settings_refresh_lock(ctx->settings);
    mod_choice_refresh(ctx->mod_choice);
    outbox_refresh(ctx->outbox);
    if (ctx->settings->now.coins_per_credit > 0) {
        till_refresh(ctx->coins);
    }
}

void app_handle(App *app, const SDL_Event *event) {
    Context *ctx = &app->ctx;
    Next next = STAY;
    if (app->director.quit) {
        return;
    }
    if (event->type >= SDL_EVENT_WINDOW_FIRST && event->type <= SDL_EVENT_WINDOW_LAST) {
        ctx->screen.is_exposed = true;
    }
    app->still_frames = 0;
    switch (event->type) {
    case SDL_EVENT_QUIT:
        app->director.quit = true; // A signal to stop does not go through the lock.
        break;
    case SDL_EVENT_WINDOW_CLOSE_REQUESTED:
        director_close_from(&app->director, ctx, &unlock_scene);
        next.kind = NEXT_QUIT;
        break;
    case SDL_EVENT_WINDOW_HIDDEN:
    case SDL_EVENT_WINDOW_MINIMIZED:
        app->hidden = true;
        break;
    case SDL_EVENT_WINDOW_SHOWN:
    case SDL_EVENT_WINDOW_RESTORED:
    case SDL_EVENT_WINDOW_MAXIMIZED:
        app->hidden = false;
        app_refresh(app);
        break;
    case SDL_EVENT_WINDOW_FOCUS_GAINED:
        app_refresh(app);
        break;
    case SDL_EVENT_RENDER_DEVICE_RESET:
    case SDL_EVENT_RENDER_DEVICE_LOST:
        renew_graphics(app);
        break;
    case SDL_EVENT_DROP_FILE:
        app_open_path(app, event->drop.data);
        break;
    default:
        break;
    }
    if (event->type != SDL_EVENT_KEY_DOWN || !hotkeys_handle(ctx, &event->key, &next)) {
        input_handle(&ctx->input, event, &ctx->screen);
    }
    director_follow(&app->director, ctx, next);
}

static bool is_in_play(const App *app) {
    return app->ctx.play.running && !director_is_covered(&app->director);
}

// A cabinet's way back to attract mode, from whatever screen it was left on.
static Next return_to_attract(App *app) {
    Context *ctx = &app->ctx;
    if (is_in_play(app)) { // A run ends by itself.
        ctx->input.idle_ticks = int_min(ctx->input.idle_ticks, CABINET_IDLE_TICKS / 2);
    }
    if (!ctx->host.is_public || ctx->input.idle_ticks != CABINET_IDLE_TICKS ||
        director_scene(&app->director) == &attract_scene) {
        return STAY;
    }
    return attract_return(ctx);
}

// What can happen over any scene.
static Next interruption(App *app) {
    Context *ctx = &app->ctx;
    const Input *input = &ctx->input;
    if (app->after_curtain.kind != NEXT_STAY && app->director.pending.kind == NEXT_STAY &&
        ctx->base != &preload_scene) {
        const Next dialog = app->after_curtain;
        app->after_curtain = STAY;
        return dialog;
    }
    if (!input->capturing && (input->actions & ACTION_SERVICE)) {
        return director_close_from(&app->director, ctx, &service_scene) ? STAY : service_open(ctx);
    }
    if (!input->capturing && input->encoders.pressed_on && input->encoders.element[0] == 'b') {
        return open_overlay(&wizard_scene);
    }
    const SceneType *top = director_scene(&app->director);
    const bool is_arriving = (top == &lobby_scene || top == ctx->game->menu || top == &map_scene) &&
                             ctx->age == 1 && !ctx->resources->is_partial && !ctx->online->in_room;
    return next_or(is_arriving ? card_dialog_offer(ctx) : STAY, return_to_attract(app));
}

// Behind the curtain no scene has a tick, and yet a window that is left, a phone that is turned or
// a pad that is lost must pause the round that comes.
static void note_interruptions(Context *ctx) {
    const Input *input = &ctx->input;
    // A friend elsewhere is not stopped by a glance at another window.
    const bool lost_focus =
        input->focus_lost && !ctx->online->in_match && !ctx->online->match_is_due;
    // In a party a bot stands in, so that one phone does not stop everybody.
    const bool lost_seat = input->pads.seat_lost && ctx->base != &round_scene;
    ctx->play.pause_due |= lost_focus || input->reshaped || lost_seat;
}

// Dragging a window's edge, or a browser's bar sliding away, changes it by far less in one tick.
static void note_window_shape(App *app) {
    const Rect now = app->ctx.screen.bounds;
    const Rect before = app->window_before;
    app->ctx.input.reshaped = before.w > 0 && (fabsf(now.w - before.w) > before.w / 5 ||
                                               fabsf(now.h - before.h) > before.h / 5);
    app->window_before = now;
}

// A mod that was changed elsewhere is taken up at a menu, where starting over costs nothing. That
// is also where a level's pictures go.
static void follow_mod(App *app) {
    Context *ctx = &app->ctx;
    const SceneType *top = director_scene(&app->director);
    const bool is_at_menu = top == &lobby_scene || top == &attract_scene || top == &map_scene ||
                            top == ctx->game->menu || top == ctx->game->scenes[0];
    const bool is_stale = ctx->mod_choice->is_stale || ctx->mod_choice->borrowed.data;
    if (is_stale && is_at_menu && !ctx->play.running && !ctx->online->in_room &&
        !ctx->resources->is_partial && app->director.pending.kind == NEXT_STAY) {
        if (mod_choice_borrow(ctx->mod_choice, (Bytes){0})) {
            start_over(app, ctx->launch->game ? ctx->game : NULL, top);
            return;
        }
        app_reset(app);
        if (!app->director.quit) {
            mod_choice_tell(ctx->mod_choice);
        }
    }
}

static void save_what_is_due(App *app) {
    Context *ctx = &app->ctx;
    if (ctx->play.running) {
        keeping_tick(ctx->keeping, director_is_covered(&app->director));
    } else if (ctx->base != &preload_scene) { // In a run, its notices would be in the way.
        outbox_tick(ctx->outbox);
    }
    records_tick(ctx->records);
    if (app->director.curtain == 1 && ctx->base != &preload_scene) { // Nobody sees a slow frame.
        records_tidy(ctx->records);
    }
}

void app_tick(App *app) {
    Context *ctx = &app->ctx;
    if (app->director.quit) {
        return;
    }
    if (!app->frame_started) {
        app->frame_started = SDL_GetTicksNS();
    }
    app->undrawn_ticks = int_min(app->undrawn_ticks + 1, INT16_MAX);
    players_follow(ctx->players);
    const Assistance help = players_current(ctx->players).help;
    ctx->input.is_playing = is_in_play(app);
    ctx->input.scans = (help.assists & ASSIST_ONE_SWITCH) && !ctx->input.is_playing;
    ctx->input.scan_ticks = help.reads_aloud ? SPOKEN_SCAN_TICKS : SCAN_TICKS;
    if (ctx->phones->is_on) {
        party_hear_phones(ctx, director_scene(&app->director));
    }
    input_begin_tick(&ctx->input);
    ctx->lock->is_by_phone = ctx->input.is_from_phone;
    if (ctx->input.scans &&
        !ctx->host.is_public) { // Waiting for the focus to come round is not idling.
        ctx->input.idle_ticks = 0;
    }
    note_window_shape(app);
    note_interruptions(ctx);
    coins_tick(ctx->coins, &ctx->input);

    const bool is_changing = app->director.pending.kind != NEXT_STAY;
    director_follow(&app->director, ctx,
                    online_begin_tick(ctx, is_changing ? NULL : director_scene(&app->director)));
    director_follow(&app->director, ctx, interruption(app));
    ctx->input.capturing = ctx->input.wants_text = false;
    director_tick(&app->director, ctx, app->art_unfinished);
    director_follow(&app->director, ctx, lock_tick(ctx->lock) ? open_overlay(&unlock_scene) : STAY);
    challenge_follow_settings(ctx);
    online_end_tick(ctx);
    if (ctx->phones->is_on) {
        party_show_phones(ctx, director_scene(&app->director));
    }
    notices_tick(ctx->notices);
    reports_tick(ctx);
    download_notice_tick(&app->download_notice, &app->director, ctx);
    input_end_tick(&ctx->input);
    ctx->lock->is_by_phone = false;
    if (ctx->input.pads.profiles_changed) {
        controllers_save(ctx->controllers);
    }
    save_what_is_due(app);
    if (ctx->base != &preload_scene) {
        mod_trial_tick(&ctx->mod_choice->trial, ctx->storage);
    }
    if (app->director.reset) {
        app_reset(app);
    } else {
        follow_mod(app);
    }
    if (app->director.depth > 0) {
        director_lay_out(&app->director, ctx);
        narrator_tick(&app->narrator, &app->director, ctx, help.reads_aloud);
    }
    if (ctx->players->has_new_wearers && !app->director.quit) {
        rewards_dress(ctx->rewards);
    }
}

bool app_is_at_first_screen(const App *app) {
    const Context *ctx = &app->ctx;
    const bool is_entrance = ctx->base == ctx->game->scenes[0] || ctx->base == ctx->game->menu;
    return app->director.depth == 1 &&
           ((ctx->base->gameless && !ctx->base->serves_any_game) ||
            (is_entrance && (ctx->lock->opened_on || ctx->game_count == 1)));
}

int app_speed(const App *app) {
    const Context *ctx = &app->ctx;
    return is_in_play(app) && !ctx->online->in_match ? seats_speed(ctx->players, ctx->play.match)
                                                     : 100;
}

// `deadline` is in SDL's nanoseconds, and 0 is none.
static int milliseconds_left(uint64_t deadline, int most) {
    const uint64_t now = SDL_GetTicksNS();
    const int left = deadline > now ? (int)SDL_NS_TO_MS(deadline - now) : 0;
    return deadline ? int_min(left, most) : most;
}

static bool loads_ahead(const Context *ctx) {
    return !ctx->base->gameless && !ctx->launch->lazy;
}

static void work_ahead(App *app, int milliseconds, uint64_t deadline) {
    Context *ctx = &app->ctx;
    const uint64_t started = SDL_GetTicksNS();
    // However slow the frames are, art that shows must soon be sharp.
    const bool keeps_to_deadline = app->director.curtain == 1;
    app->art_unfinished =
        gfx_end(ctx->gfx, milliseconds_left(keeps_to_deadline ? deadline : 0, milliseconds));
    // The rest of a game is loaded while its first screen shows, so that nothing is during play.
    if (loads_ahead(ctx) && !app->art_unfinished) {
        const int spent = (int)SDL_NS_TO_MS(SDL_GetTicksNS() - started);
        assets_preload(ctx->assets, ctx->game->rules->id,
                       milliseconds_left(deadline, int_max(0, milliseconds - spent)));
    }
}

// A page must not be held up for long. So behind the curtain a new screen is not drawn on the frame
// that opens it, nor while there are files to load or large pictures to paint. Returns whether it
// must wait.
static bool work_behind_curtain(App *app, uint64_t deadline) {
    Context *ctx = &app->ctx;
    if (!deadline || app->director.curtain < 1) {
        return false;
    }
    if (ctx->frame == app->director.shown_at) {
        return true;
    }
    const int milliseconds = int_max(milliseconds_left(deadline, INT32_MAX), WORK_MILLISECONDS);
    const bool is_loading =
        loads_ahead(ctx) && assets_preload(ctx->assets, ctx->game->rules->id, 0) < 1;
    if (is_loading) {
        assets_preload(ctx->assets, ctx->game->rules->id, milliseconds);
    } else if (!rasters_paint_large(ctx->gfx->rasters, milliseconds)) {
        return false;
    }
    video_begin(ctx);
    director_draw_curtain(&app->director, ctx);
    presenter_end(&ctx->video->presenter, ctx->gfx, &ctx->screen);
    return true;
}

static void draw(App *app, float blend, int work_milliseconds, uint64_t limit_nanoseconds) {
    Context *ctx = &app->ctx;
    app->director.quit = app->director.quit || !video_follow_shader(ctx, &app->failure);
    if (app->director.quit) {
        return;
    }
    const uint64_t started = app->frame_started ? app->frame_started : SDL_GetTicksNS();
    const uint64_t deadline = limit_nanoseconds ? started + limit_nanoseconds : 0;
    app->frame_started = 0;
    if (work_behind_curtain(app, deadline)) {
        app->art_unfinished = true;
        ctx->frame++;
        return;
    }
    video_begin(ctx);
    ctx->assets->allowance =
        (Allowance){.is_unseen = app->director.curtain == 1, .deadline = deadline};
    director_draw(&app->director, ctx, blend);
    sights_draw(ctx);
    fps_overlay_draw(&app->fps_overlay, ctx, started);
    const bool is_changed = presenter_end(&ctx->video->presenter, ctx->gfx, &ctx->screen);
    app->still_frames = is_changed ? 0 : int_min(app->still_frames + 1, INT16_MAX);
    ctx->frame++;
    work_ahead(app, work_milliseconds, deadline);
}

// What blinks slowly is caught by the short rests, and never gets as far as the long ones.
int app_resting_ticks(const App *app) {
    enum { FRAMES_BEFORE_SHORT = 30, SHORT_TICKS = 6, FRAMES_BEFORE_LONG = 40, LONG_TICKS = 20 };
    const bool rests = app->still_frames >= FRAMES_BEFORE_SHORT && !app->art_unfinished &&
                       !is_in_play(app) && !app->ctx.input.scans && !app->ctx.phones->is_on &&
                       app->director.curtain == 0;
    const int ticks = app->still_frames < FRAMES_BEFORE_LONG ? SHORT_TICKS : LONG_TICKS;
    return rests ? ticks : 0;
}

void app_draw(App *app, float blend) {
    if (app->undrawn_ticks < app_resting_ticks(app)) {
        app->frame_started = 0;
        return;
    }
    app->undrawn_ticks = 0;
    draw(app, blend, app->director.curtain == 1 ? WORK_UNSEEN_MILLISECONDS : WORK_MILLISECONDS,
         app->ctx.host.frame_limit_nanoseconds);
}

void app_draw_finished(App *app) {
    draw(app, 1, INT32_MAX, 0);
    draw(app, 1, 0, 0);
}
