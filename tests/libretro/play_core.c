// Usage: play-core CORE FRAMES [CONTENT]
// The least front end, for systems on which the tests have no RetroArch. It prints the core's log,
// and then a JSON line about the last picture and the sound.
#include <SDL3/SDL.h>
#include <SDL3/SDL_main.h> // On Windows, it gives the arguments in UTF-8.
#include <libretro.h>
#include <stdio.h>
#include <stdlib.h>

static long lit_pixels, loud_samples;

static void print_log(enum retro_log_level level, const char *format, ...) {
    (void)level;
    char text[2048];
    va_list arguments;
    va_start(arguments, format);
    SDL_vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fputs(text, stdout);
}

static bool environment(unsigned command, void *data) {
    if (command == RETRO_ENVIRONMENT_GET_LOG_INTERFACE) {
        ((struct retro_log_callback *)data)->log = print_log;
    }
    return command == RETRO_ENVIRONMENT_GET_LOG_INTERFACE ||
           command == RETRO_ENVIRONMENT_SET_PIXEL_FORMAT;
}

static void show(const void *pixels, unsigned width, unsigned height, size_t pitch) {
    lit_pixels = 0;
    for (unsigned i = 0; i < width * height; i++) {
        lit_pixels +=
            (((const uint32_t *)pixels)[i / width * pitch / 4 + i % width] & 0x808080) != 0;
    }
}

static size_t sound(const int16_t *samples, size_t count) {
    for (size_t i = 0; i < 2 * count; i++) {
        loud_samples += abs(samples[i]) > 300;
    }
    return count;
}

static void poll(void) {
}

static int16_t state(unsigned port, unsigned device, unsigned index, unsigned id) {
    (void)port;
    (void)device;
    (void)index;
    (void)id;
    return 0;
}

#define CALL(name) ((__typeof__(&(name)))SDL_LoadFunction(core, #name))

int main(int argc, char **argv) {
    SDL_SharedObject *core = argc > 2 ? SDL_LoadObject(argv[1]) : NULL;
    if (!core) {
        fprintf(stderr, "Usage: play-core CORE FRAMES [CONTENT]\n%s\n", SDL_GetError());
        return EXIT_FAILURE;
    }
    CALL(retro_set_environment)(environment);
    CALL(retro_set_video_refresh)(show);
    CALL(retro_set_audio_sample_batch)(sound);
    CALL(retro_set_input_poll)(poll);
    CALL(retro_set_input_state)(state);
    CALL(retro_init)();
    const bool loaded =
        CALL(retro_load_game)(argc > 3 ? &(struct retro_game_info){.path = argv[3]} : NULL);
    for (int frame = 0; loaded && frame < SDL_atoi(argv[2]); frame++) {
        CALL(retro_run)();
    }
    printf("{\"lit\":%ld,\"loud\":%ld}\n", lit_pixels, loud_samples);
    CALL(retro_deinit)();
    return loaded ? EXIT_SUCCESS : EXIT_FAILURE;
}
