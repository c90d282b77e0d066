// The host for RetroArch and other libretro front ends. The API has no handle, so there is one
// core.
#include "hosts/libretro/core.h"

#include "app/run_json.h"
#include "app/save_state.h"
#include "engine/audio/output.h"
#include "engine/video/compositor.h"
#include "hosts/libretro/built_in_pack.h"
#include "hosts/libretro/options.h"
#include "hosts/libretro/ports.h"
#include "shell/play/play.h"

enum { SAMPLES_A_FRAME = SAMPLE_RATE / TICKS_PER_SECOND, MESSAGE_FRAMES = 6 * TICKS_PER_SECOND };

static struct {
    retro_environment_t environment;
    retro_video_refresh_t show;
    retro_audio_sample_batch_t sound;
    retro_input_poll_t poll;
    retro_input_state_t state;
    struct retro_log_callback logger;
} front_end;

static struct {
    App *app; // NULL until a game is loaded.
    char content[PATH_SIZE];
    Ports ports;
    const SceneType *scene; // The last one named in the log.
    Hash release;
    int samples_due;
    int tick_due; // In hundredths of a tick, since the game can be slowed.
} core;

App *core_app(void) {
    return core.app;
}

static void SDLCALL pass_on_log(void *unused, int category, SDL_LogPriority priority,
                                const char *message) {
    (void)unused;
    (void)category;
    front_end.logger.log(priority > SDL_LOG_PRIORITY_INFO ? RETRO_LOG_ERROR : RETRO_LOG_INFO,
                         "%s\n", message);
}

static bool fail(const Error *error) {
    struct retro_message message = {.msg = error->text, .frames = MESSAGE_FRAMES};
    SDL_LogError(SDL_LOG_CATEGORY_APPLICATION, "%s", error->text);
    front_end.environment(RETRO_ENVIRONMENT_SET_MESSAGE, &message);
    return false;
}

static bool open_arcade(void) {
    const Host host = {.pack = built_in_pack(),
                       .fills_screen = true,
                       .lacks_cursor = true,
                       .has_retropads = true,
                       .can_quit = true,
                       .seed = host_fresh_seed(),
                       .first_device = DEVICE_PAD};
    Launch launch = {0};
    Error error = {0};
    if (!options_read(front_end.environment, core.content[0] ? core.content : NULL, &launch,
                      &error)) {
        blob_free(&launch.replay);
        return fail(&error);
    }
    if (launch.home[0]) {
        platform_make_folder(launch.home);
    }
    core.app = NEW(App);
    if (app_open(core.app, &host, &launch, &error) != EXIT_SUCCESS) {
        retro_unload_game();
        return fail(&error);
    }
    if (launch.replay.data) {
        Json verdict = {0};
        run_json_verdict(&verdict, core.app->ctx.resources, blob_bytes(launch.replay), &error);
        SDL_Log("%s", verdict.text);
    }
    audio_connect(core.app->ctx.audio);
    return true;
}

// Rules can change while the version does not, so the sizes of their states count too.
static Hash identify_release(void) {
    const Bytes pack = built_in_pack();
    Hash hash = hash_stir(hash_bytes(pack.data, pack.size),
                          hash_bytes(RECREATIVA_VERSION, sizeof RECREATIVA_VERSION));
    for (const Game *const *game = core.app->ctx.games; *game; game++) {
        hash = hash_stir(hash_stir(hash, (*game)->rules->version), (*game)->rules->state_size);
    }
    return hash;
}

bool retro_load_game(const struct retro_game_info *game) {
    enum retro_pixel_format format = RETRO_PIXEL_FORMAT_XRGB8888;
    if (front_end.environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &front_end.logger)) {
        SDL_SetLogOutputFunction(pass_on_log, NULL);
    }
    if (!front_end.environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT, &format)) {
        return fail(&(Error){.text = "the front end cannot show 32-bit pictures"});
    }
    front_end.environment(RETRO_ENVIRONMENT_GET_RUMBLE_INTERFACE, &core.ports.rumble);
    ports_declare(front_end.environment);
    SDL_strlcpy(core.content, game && game->path ? game->path : "", sizeof core.content);
    if (!open_arcade()) {
        return false;
    }
    core.release = identify_release();
    return true;
}

void retro_unload_game(void) {
    if (core.app) {
        app_close(core.app);
        free(core.app);
        core.app = NULL;
    }
}

void retro_get_system_av_info(struct retro_system_av_info *info) {
    const SDL_Point size = core.app->ctx.screen.window_size;
    *info = (struct retro_system_av_info){
        .geometry = {.base_width = (unsigned)size.x,
                     .base_height = (unsigned)size.y,
                     .max_width = CORE_WIDEST,
                     .max_height = CORE_TALLEST},
        .timing = {.fps = TICKS_PER_SECOND, .sample_rate = SAMPLE_RATE}};
}

// A run that is going is suspended, and offered again.
static void restart(void) {
    struct retro_system_av_info info;
    retro_unload_game();
    if (open_arcade()) {
        retro_get_system_av_info(&info);
        front_end.environment(RETRO_ENVIRONMENT_SET_GEOMETRY, &info.geometry);
    }
}

void retro_reset(void) {
    if (core.app) {
        play_leave(NULL, &core.app->ctx);
    }
    restart();
}

static void send_sound(Audio *audio) {
    int16_t samples[SAMPLES_A_FRAME + SYNTH_BLOCK][2];
    size_t count = 0;
    for (core.samples_due += SAMPLES_A_FRAME; core.samples_due > 0;
         core.samples_due -= SYNTH_BLOCK) {
        StereoBlock block;
        audio_render(audio, &block);
        for (int i = 0; i < SYNTH_BLOCK; i++, count++) {
            samples[count][0] = (int16_t)(clamp(block.samples[i][0], -1, 1) * INT16_MAX);
            samples[count][1] = (int16_t)(clamp(block.samples[i][1], -1, 1) * INT16_MAX);
        }
    }
    front_end.sound(samples[0], count);
}

void retro_run(void) {
    bool options_changed = false;
    if (front_end.environment(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &options_changed) &&
        options_changed) {
        restart();
    }
    App *app = core.app;
    front_end.poll();
    if (!app || app->director.quit) {
        front_end.environment(RETRO_ENVIRONMENT_SHUTDOWN, NULL);
        return;
    }
    ports_read(&core.ports, front_end.state, app);
    for (core.tick_due += app_speed(app); core.tick_due >= 100; core.tick_due -= 100) {
        app_tick(app);
    }
    app_draw(app, app_speed(app) < 100 ? (float)core.tick_due / 100 : 1);
    ports_rumble(&core.ports, app);
    const SDL_Surface *picture = app->ctx.screen.surface;
    front_end.show(picture->pixels, (unsigned)picture->w, (unsigned)picture->h,
                   (size_t)picture->pitch);
    send_sound(app->ctx.audio);
    if (!app->director.quit && core.scene != director_scene(&app->director)) {
        core.scene = director_scene(&app->director);
        SDL_Log("scene: %s", core.scene->name);
    }
}

size_t retro_serialize_size(void) {
    return SAVE_STATE_SIZE;
}

bool retro_serialize(void *data, size_t size) {
    return core.app && size >= SAVE_STATE_SIZE && save_state_write(core.app, core.release, data);
}

bool retro_unserialize(const void *data, size_t size) {
    return core.app &&
           save_state_restore(core.app, core.release, (Bytes){.data = data, .size = size});
}

void retro_set_controller_port_device(unsigned port, unsigned device) {
    if (port < MAX_PLAYERS) {
        core.ports.list[port].device = device & RETRO_DEVICE_MASK;
    }
}

void retro_set_environment(retro_environment_t environment) {
    front_end.environment = environment;
    environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &(bool){true});
    options_declare(environment);
}

void retro_set_video_refresh(retro_video_refresh_t show) {
    front_end.show = show;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t sound) {
    front_end.sound = sound;
}

void retro_set_input_poll(retro_input_poll_t poll) {
    front_end.poll = poll;
}

void retro_set_input_state(retro_input_state_t state) {
    front_end.state = state;
}

void retro_init(void) {
    SDL_zero(core);
}

void retro_deinit(void) {
    retro_unload_game();
    SDL_SetLogOutputFunction(SDL_GetDefaultLogOutputFunction(), NULL);
    SDL_Quit();
}
