#include "engine/audio/recording.h"

#include <SDL3/SDL_audio.h>
#include <sound_file.h>

enum { MOST_SECONDS = 300, LOWEST_RATE = 4000, HIGHEST_RATE = 192000, MOST_CHANNELS = 8 };
enum { CHUNK_FRAMES = 2048, FRAME_SIZE = sizeof(int16_t[2]), NANOSECONDS_A_SAMPLE = 25 };

// NULL if it can be played.
static const char *fault_in(const SoundFile *file) {
    if (!file->decoder) {
        return "it is damaged, or of another kind";
    }
    if (file->rate < LOWEST_RATE || file->rate > HIGHEST_RATE) {
        return "its rate is not between 4 and 192 kHz";
    }
    if (file->channels < 1 || file->channels > MOST_CHANNELS) {
        return "it does not have 1 to 8 channels";
    }
    // An MP3 is padded by a fraction of a second.
    if (file->frames > (uint64_t)file->rate * MOST_SECONDS + (uint64_t)file->rate / 4) {
        return "it is longer than five minutes";
    }
    return file->frames == 0 ? "it is empty" : NULL;
}

// Converts it a little at a time, so that there is never a second copy. Returns the frames written.
static int32_t convert(SoundFile *file, int16_t *samples, int32_t room) {
    const SDL_AudioSpec from = {
        .format = SDL_AUDIO_S16, .channels = file->channels, .freq = file->rate};
    const SDL_AudioSpec to = {.format = SDL_AUDIO_S16, .channels = 2, .freq = SAMPLE_RATE};
    SDL_AudioStream *stream = SDL_CreateAudioStream(&from, &to);
    int32_t length = 0;
    int frames = 1;
    for (uint64_t left = file->frames; stream && frames > 0; left -= (uint64_t)frames) {
        int16_t chunk[CHUNK_FRAMES * MOST_CHANNELS];
        frames = sound_file_read(file, chunk, (int)SDL_min(left, CHUNK_FRAMES));
        SDL_PutAudioStreamData(stream, chunk, frames * (int)SDL_AUDIO_FRAMESIZE(from));
        if (frames == 0) {
            SDL_FlushAudioStream(stream);
        }
        const int size = SDL_GetAudioStreamData(stream, samples + 2 * (ptrdiff_t)length,
                                                (room - length) * FRAME_SIZE);
        length += SDL_max(size, 0) / FRAME_SIZE;
    }
    SDL_DestroyAudioStream(stream);
    return length;
}

static int level_of(const int16_t *samples, int32_t frame) {
    return SDL_max(SDL_abs(samples[2 * (ptrdiff_t)frame]),
                   SDL_abs(samples[2 * (ptrdiff_t)frame + 1]));
}

// Drops the silence that an encoder could have added, which a loop would play as a gap. Returns the
// frames that are left.
static int32_t trim_padding(int16_t *samples, int32_t length, int rate) {
    enum { LONGEST_PADDING = 2304 }; // In the file's own frames.
    const int32_t most = SDL_min(LONGEST_PADDING * SAMPLE_RATE / rate, length / 3);
    int loudest = 0;
    for (int32_t i = 0; i < most; i++) {
        loudest =
            SDL_max(loudest, SDL_max(level_of(samples, i), level_of(samples, length - 1 - i)));
    }
    const int hush = loudest / 16; // The encoder smears a little of the sound into its padding.
    int32_t first = 0;
    int32_t end = length;
    while (first < most && level_of(samples, first) <= hush) {
        first++;
    }
    while (length - end < most && level_of(samples, end - 1) <= hush) {
        end--;
    }
    SDL_memmove(samples, samples + 2 * (ptrdiff_t)first, (size_t)(end - first) * FRAME_SIZE);
    return end - first;
}

Sound *recording_decode(const Sound *stock, Bytes bytes, const char *path, Budget *budget,
                        Error *error) {
    SoundFile file = sound_file_open(bytes.data, bytes.size);
    const char *fault = fault_in(&file);
    const int32_t room = fault ? 0 : (int32_t)(file.frames * SAMPLE_RATE / (uint64_t)file.rate) + 1;
    const Budget cost = {.bytes = (int64_t)room * FRAME_SIZE,
                         .nanoseconds = fault ? 0
                                              : ((int64_t)file.frames * file.channels + room) *
                                                    NANOSECONDS_A_SAMPLE};
    Sound *sound = NULL;
    if (!fault && budget_spend(budget, cost, path, error)) {
        sound = memory_new(1, sizeof(Sound) + (size_t)cost.bytes);
        *sound = (Sound){.group = stock->group,
                         .loop = stock->loop,
                         .volume = 1,
                         .vary = stock->vary,
                         .samples = (int16_t *)(sound + 1)};
        sound->length = convert(&file, (int16_t *)(sound + 1), room);
        if (file.is_padded) {
            sound->length = trim_padding((int16_t *)(sound + 1), sound->length, file.rate);
        }
        fault = sound->length == 0 ? "it is damaged" : NULL;
    }
    sound_file_close(&file);
    if (fault) {
        error_add(error, "%s: not a WAV, MP3 or Ogg Vorbis file that can be played: %s", path,
                  fault);
        free(sound);
        return NULL;
    }
    return sound;
}
