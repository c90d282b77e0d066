#include "engine/audio/recording.h"

#include <SDL3/SDL_audio.h>
#include <vorbis.h>

enum { MOST_SECONDS = 300, LOWEST_RATE = 4000, HIGHEST_RATE = 192000, CHUNK_FRAMES = 4096 };

static const SDL_AudioSpec wanted = {.format = SDL_AUDIO_S16, .channels = 2, .freq = SAMPLE_RATE};

static SDL_AudioStream *open_stream(const SDL_AudioSpec *spec, size_t frames) {
    if (spec->freq < LOWEST_RATE || spec->freq > HIGHEST_RATE) {
        SDL_SetError("its rate is not between 4 and 192 kHz");
    } else if (frames > (size_t)spec->freq * MOST_SECONDS) {
        SDL_SetError("it is longer than five minutes");
    } else {
        return SDL_CreateAudioStream(spec, &wanted);
    }
    return NULL;
}

// These return a stream that holds all of the sound, or NULL with SDL's error set.
static SDL_AudioStream *read_wav(Bytes file) {
    SDL_AudioSpec spec;
    Uint8 *data;
    Uint32 size;
    if (!SDL_LoadWAV_IO(SDL_IOFromConstMem(file.data, file.size), true, &spec, &data, &size)) {
        return NULL;
    }
    SDL_AudioStream *stream = open_stream(&spec, size / (size_t)SDL_AUDIO_FRAMESIZE(spec));
    if (stream) {
        SDL_PutAudioStreamData(stream, data, (int)size);
    }
    SDL_free(data);
    return stream;
}

static SDL_AudioStream *read_ogg(Bytes file) {
    stb_vorbis *ogg = stb_vorbis_open_memory(file.data, (int)file.size, NULL, NULL);
    if (!ogg) {
        SDL_SetError("it is damaged, or is Opus or FLAC rather than Vorbis");
        return NULL;
    }
    const SDL_AudioSpec spec = {
        .format = SDL_AUDIO_S16, .channels = 2, .freq = (int)stb_vorbis_get_info(ogg).sample_rate};
    // No more is read than the file claims to hold.
    unsigned left = stb_vorbis_stream_length_in_samples(ogg);
    SDL_AudioStream *stream = open_stream(&spec, left);
    for (int frames = 1; stream && frames > 0; left -= (unsigned)frames) {
        short chunk[CHUNK_FRAMES * 2];
        frames = stb_vorbis_get_samples_short_interleaved(ogg, 2, chunk,
                                                          2 * (int)SDL_min(left, CHUNK_FRAMES));
        SDL_PutAudioStreamData(stream, chunk, frames * (int)sizeof(short[2]));
    }
    stb_vorbis_close(ogg);
    return stream;
}

Sound *recording_decode(const Sound *stock, Bytes file, const char *path, Error *error) {
    const bool is_ogg = file.size > 4 && SDL_memcmp(file.data, "OggS", 4) == 0;
    SDL_AudioStream *stream = is_ogg ? read_ogg(file) : read_wav(file);
    const int size =
        stream && SDL_FlushAudioStream(stream) ? SDL_GetAudioStreamAvailable(stream) : 0;
    Sound *sound = NULL;
    if (size < (int)sizeof(int16_t[2])) {
        error_add(error, "%s: not a WAV or Ogg file that can be played: %s", path,
                  stream || !file.size ? "it is empty" : SDL_GetError());
    } else {
        sound = memory_new(1, sizeof(Sound) + (size_t)size);
        *sound = (Sound){.group = stock->group,
                         .loop = stock->loop,
                         .volume = 1,
                         .vary = stock->vary,
                         .samples = (int16_t *)(sound + 1)};
        sound->length = SDL_GetAudioStreamData(stream, sound + 1, size) / (int)sizeof(int16_t[2]);
    }
    SDL_DestroyAudioStream(stream);
    return sound;
}
