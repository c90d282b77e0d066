// Compiles miniaudio's decoders, which come as a header.
#include "sound_file.h"

#include "vorbis.h"
#undef STB_VORBIS_INCLUDE_STB_VORBIS_H // Or miniaudio would wrap it too.

#define MA_API static
#define MA_NO_DEVICE_IO
#define MA_NO_THREADING
#define MA_NO_RUNTIME_LINKING
#define MA_NO_ENCODING
#define MA_NO_GENERATION
#define MA_NO_RESOURCE_MANAGER
#define MA_NO_NODE_GRAPH
#define MA_NO_ENGINE
#define MA_NO_FLAC
#define MA_DR_MP3_ONLY_MP3
#define MINIAUDIO_IMPLEMENTATION
#include <miniaudio.h>

struct SoundDecoder {
    enum { OGG, WAV, MP3 } kind;
    stb_vorbis *ogg;
    ma_dr_wav wav;
    ma_dr_mp3 mp3;
};

// A program that writes a WAV as it records cannot know its length, and puts none or a huge one.
static void end_wav_with_file(ma_dr_wav *wav, size_t size) {
    const ma_uint64 there = size > wav->dataChunkDataPos ? size - wav->dataChunkDataPos : 0;
    if (wav->dataChunkDataSize == 0 || wav->dataChunkDataSize > there) {
        const ma_uint32 frame_size = ma_dr_wav_get_bytes_per_pcm_frame(wav);
        wav->dataChunkDataSize = wav->bytesRemaining = there;
        wav->totalPCMFrameCount = ma_dr_wav__is_compressed_format_tag(wav->translatedFormatTag)
                                      ? there * 2 / wav->channels
                                      : there / (frame_size ? frame_size : 1);
    }
}

// The length of the ID3 tag at the start, whose cover picture could be taken for sound.
static size_t tag_length(const uint8_t *data, size_t size) {
    if (size < 10 || memcmp(data, "ID3", 3) != 0) {
        return 0;
    }
    const size_t length = 10 + ((size_t)data[6] << 21 | data[7] << 14 | data[8] << 7 | data[9]);
    return length < size ? length : size;
}

SoundFile sound_file_open(const void *data, size_t size) {
    struct SoundDecoder *decoder = calloc(1, sizeof *decoder);
    SoundFile file = {.decoder = decoder};
    const size_t tag = tag_length(data, size);
    if (!decoder || size < 12) {
    } else if (memcmp(data, "OggS", 4) == 0) {
        if ((decoder->ogg = stb_vorbis_open_memory(data, (int)size, NULL, NULL))) {
            file.rate = (int)stb_vorbis_get_info(decoder->ogg).sample_rate;
            file.channels = 2;
            file.frames = stb_vorbis_stream_length_in_samples(decoder->ogg);
            return file;
        }
    } else if (ma_dr_wav_init_memory_ex(&decoder->wav, data, size, NULL, NULL, MA_DR_WAV_SEQUENTIAL,
                                        NULL)) {
        end_wav_with_file(&decoder->wav, size);
        decoder->kind = WAV;
        file.rate = (int)decoder->wav.sampleRate;
        file.channels = decoder->wav.channels;
        file.frames = decoder->wav.totalPCMFrameCount;
        return file;
    } else if ((tag > 0 || *(const uint8_t *)data == 0xff) &&
               ma_dr_mp3_init_memory(&decoder->mp3, (const char *)data + tag, size - tag, NULL)) {
        decoder->kind = MP3;
        file.rate = (int)decoder->mp3.sampleRate;
        file.channels = (int)decoder->mp3.channels;
        file.frames = ma_dr_mp3_get_pcm_frame_count(&decoder->mp3);
        return file;
    }
    free(decoder);
    return (SoundFile){0};
}

int sound_file_read(SoundFile *file, int16_t *samples, int frames) {
    struct SoundDecoder *decoder = file->decoder;
    if (decoder->kind == OGG) {
        return stb_vorbis_get_samples_short_interleaved(decoder->ogg, 2, samples, 2 * frames);
    }
    return (int)(decoder->kind == WAV
                     ? ma_dr_wav_read_pcm_frames_s16(&decoder->wav, frames, samples)
                     : ma_dr_mp3_read_pcm_frames_s16(&decoder->mp3, frames, samples));
}

void sound_file_close(SoundFile *file) {
    if (file->decoder && file->decoder->kind == MP3) {
        ma_dr_mp3_uninit(&file->decoder->mp3);
    } else if (file->decoder) {
        stb_vorbis_close(file->decoder->ogg); // A WAV in memory holds nothing.
    }
    free(file->decoder);
}
