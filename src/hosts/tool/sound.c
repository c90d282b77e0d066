#include "app/app.h"
#include "app/registry.h"
#include "engine/audio/synth.h"
#include "hosts/tool/commands.h"

#include <stdio.h>

typedef struct SoundFlags {
    char out[PATH_SIZE], mods[PATH_SIZE];
} SoundFlags;

static const Field flag_schema[] = {
    {TEXT_FIELD(SoundFlags, out)}, {TEXT_FIELD(SoundFlags, mods)}, {0}};

enum { WAV_HEADER_SIZE = 44, FRAME_SIZE = 4, LOOP_OVERRUN = 2 * SAMPLE_RATE };

static void write_little(Writer *writer, uint32_t value, int bytes) {
    for (int i = 0; i < bytes; i++) {
        write_raw(writer, &(uint8_t){(uint8_t)(value >> 8 * i)}, 1);
    }
}

static void write_wav_header(Blob wav) {
    Writer header = {.data = wav.data, .capacity = WAV_HEADER_SIZE};
    write_raw(&header, "RIFF", 4);
    write_little(&header, (uint32_t)wav.size - 8, 4);
    write_raw(&header, "WAVEfmt ", 8);
    write_little(&header, 16, 4); // The size of what follows:
    write_little(&header, 1, 2);  // integer samples,
    write_little(&header, 2, 2);  // in two channels.
    write_little(&header, SAMPLE_RATE, 4);
    write_little(&header, SAMPLE_RATE * FRAME_SIZE, 4);
    write_little(&header, FRAME_SIZE, 2);
    write_little(&header, 16, 2);
    write_raw(&header, "data", 4);
    write_little(&header, (uint32_t)wav.size - WAV_HEADER_SIZE, 4);
}

// Straight from the synthesiser, with no limiter to hide clipping. A loop runs on past its seam.
static Blob render(const Sound *sound) {
    uint8_t bytes[SYNTH_BLOCK * FRAME_SIZE] = {0};
    Blob wav = blob_copy((Bytes){.data = bytes, .size = WAV_HEADER_SIZE});
    Synth *synth = NEW(Synth);
    StereoBlock block;
    synth_play(synth, (SoundPlayer){.sound = sound, .gain = 1});
    for (int32_t done = 0;
         (!sound->loop || done < sound->length + LOOP_OVERRUN) && synth_render(synth, &block);
         done += SYNTH_BLOCK) {
        Writer samples = {.data = bytes, .capacity = sizeof bytes};
        for (int i = 0; i < SYNTH_BLOCK * 2; i++) {
            write_little(&samples,
                         (uint32_t)lroundf(clamp(block.samples[i / 2][i % 2], -1, 1) * INT16_MAX),
                         2);
        }
        blob_append(&wav, (Bytes){.data = bytes, .size = sizeof bytes});
    }
    free(synth);
    write_wav_header(wav);
    return wav;
}

static bool run(Assets *assets, const char *name, const char *out, Error *error) {
    if (!name) {
        for (int i = 0; i < assets->count; i++) {
            if (assets->list[i].kind == ASSET_SOUND) {
                puts(assets->list[i].name);
            }
        }
        return true;
    }
    const Sound *sound = assets_sound(assets, name);
    if (!sound || assets->faults > 0) {
        return error_add(error, "cannot render '%s'", name);
    }
    Blob wav = render(sound);
    const bool saved = platform_save(out, blob_bytes(wav), error);
    blob_free(&wav);
    return saved;
}

int tool_sound(int count, char **arguments, Error *error) {
    SoundFlags flags;
    const char *name = NULL;
    if (!flags_parse(count, arguments, flag_schema, &flags, &name, error) ||
        (name && !tool_require(flags.out, "--out", error)) ||
        !flags_folder("--mods", flags.mods, error)) {
        return EXIT_USAGE;
    }
    Resources resources = {0};
    Assets assets = {0};
    const bool ok = app_open_resources(&resources, flags.mods, error) &&
                    assets_open(&assets, &resources, registry_data_groups, error) &&
                    run(&assets, name, flags.out, error);
    assets_close(&assets);
    resources_close(&resources);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
