// Compiles miniaudio's decoders, which come as a header.
#include "sound_file.h"

#include "mp3_extent.h"
#include "ogg_file.h"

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
    OggFile *ogg;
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

static SoundFile open_mp3(struct SoundDecoder *decoder, Mp3Extent extent) {
    const ma_uint64 frames = ma_dr_mp3_get_pcm_frame_count(&decoder->mp3);
    const ma_uint64 padding = (ma_uint64)extent.lead + extent.tail;
    decoder->kind = MP3;
    ma_dr_mp3_seek_to_pcm_frame(&decoder->mp3, extent.lead);
    return (SoundFile){.rate = (int)decoder->mp3.sampleRate,
                       .channels = (int)decoder->mp3.channels,
                       .frames = frames > padding ? frames - padding : 0,
                       .is_padded = extent.tail == 0,
                       .decoder = decoder};
}

SoundFile sound_file_open(const void *data, size_t size) {
    struct SoundDecoder *decoder = calloc(1, sizeof *decoder);
    SoundFile file = {.decoder = decoder};
    const Mp3Extent extent = mp3_extent(data, size);
    if (!decoder || size < 12) {
    } else if (memcmp(data, "OggS", 4) == 0) {
        if ((decoder->ogg = ogg_file_open(data, size, &file))) {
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
    } else if (extent.is_likely &&
               ma_dr_mp3_init_memory(&decoder->mp3, (const char *)data + extent.start,
                                     size - extent.start, NULL)) {
        return open_mp3(decoder, extent);
    }
    free(decoder);
    return (SoundFile){0};
}

int sound_file_read(SoundFile *file, int16_t *samples, int frames) {
    struct SoundDecoder *decoder = file->decoder;
    if (decoder->kind == OGG) {
        return ogg_file_read(decoder->ogg, samples, frames);
    }
    return (int)(decoder->kind == WAV
                     ? ma_dr_wav_read_pcm_frames_s16(&decoder->wav, frames, samples)
                     : ma_dr_mp3_read_pcm_frames_s16(&decoder->mp3, frames, samples));
}

void sound_file_close(SoundFile *file) {
    if (file->decoder && file->decoder->kind == MP3) {
        ma_dr_mp3_uninit(&file->decoder->mp3);
    } else if (file->decoder) {
        ogg_file_close(file->decoder->ogg); // A WAV in memory holds nothing.
    }
    free(file->decoder);
}
