#include "engine/audio/wav.h"

#include "engine/audio/synth.h"
#include "engine/geometry.h"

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

Blob wav_of_sound(const Sound *sound, int32_t most_frames) {
    uint8_t bytes[SYNTH_BLOCK * FRAME_SIZE] = {0};
    Blob wav = blob_copy((Bytes){.data = bytes, .size = WAV_HEADER_SIZE});
    Synth *synth = NEW(Synth);
    StereoBlock block;
    synth_play(synth, (SoundPlayer){.sound = sound, .gain = 1});
    for (int32_t done = 0;
         done < most_frames && (!sound->loop || done < sound->length + LOOP_OVERRUN) &&
         synth_render(synth, &block);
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
