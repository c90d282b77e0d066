#include "ogg_file.h"

#define OV_EXCLUDE_STATIC_CALLBACKS
#include <stdlib.h>
#include <string.h>
#include <vorbis/vorbisfile.h>

#include <codec_internal.h>

struct OggFile {
    OggVorbis_File vorbis;
    const uint8_t *data;
    size_t size, at;
};

static size_t read_bytes(void *into, size_t unit, size_t count, void *user) {
    OggFile *file = user;
    const size_t left = (file->size - file->at) / unit;
    count = count < left ? count : left;
    memcpy(into, file->data + file->at, count * unit);
    file->at += count * unit;
    return count;
}

static int seek(void *user, ogg_int64_t offset, int whence) {
    OggFile *file = user;
    offset += whence == SEEK_END ? (ogg_int64_t)file->size : 0;
    offset += whence == SEEK_CUR ? (ogg_int64_t)file->at : 0;
    if (offset < 0 || offset > (ogg_int64_t)file->size) {
        return -1;
    }
    file->at = (size_t)offset;
    return 0;
}

static long tell(void *user) {
    return (long)((OggFile *)user)->at;
}

// libvorbis puts a codebook's entries on the stack, however many the file claims.
static int has_modest_codebooks(const vorbis_info *info) {
    enum { MOST_ENTRIES = 16384 };
    const codec_setup_info *setup = info->codec_setup;
    int is_modest = 1;
    for (int i = 0; i < setup->books; i++) {
        is_modest &= !setup->book_param[i] || setup->book_param[i]->entries <= MOST_ENTRIES;
    }
    return is_modest;
}

OggFile *ogg_file_open(const void *data, size_t size, SoundFile *format) {
    const ov_callbacks callbacks = {.read_func = read_bytes, .seek_func = seek, .tell_func = tell};
    OggFile *file = malloc(sizeof *file);
    if (file) {
        *file = (OggFile){.data = data, .size = size};
    }
    if (!file || ov_open_callbacks(file, &file->vorbis, NULL, 0, callbacks) != 0) {
        free(file);
        return NULL;
    }
    // Files that were joined end to end are played through if they are all of one format.
    const vorbis_info *first = ov_info(&file->vorbis, 0);
    for (int link = 0; link < ov_streams(&file->vorbis); link++) {
        const vorbis_info *info = ov_info(&file->vorbis, link);
        if (info->rate != first->rate || info->channels != first->channels ||
            !has_modest_codebooks(info)) {
            ogg_file_close(file);
            return NULL;
        }
    }
    format->rate = (int)first->rate;
    format->channels = first->channels;
    format->frames = (uint64_t)ov_pcm_total(&file->vorbis, -1);
    return file;
}

int ogg_file_read(OggFile *file, int16_t *samples, int frames) {
    const int frame_size = 2 * ov_info(&file->vorbis, 0)->channels;
    long size = OV_HOLE;
    while (size == OV_HOLE && frames > 0) { // It goes on after a damaged page.
        size = ov_read(&file->vorbis, (char *)samples, frames * frame_size, 0, 2, 1, NULL);
    }
    return size > 0 ? (int)size / frame_size : 0;
}

void ogg_file_close(OggFile *file) {
    if (file) {
        ov_clear(&file->vorbis);
    }
    free(file);
}
