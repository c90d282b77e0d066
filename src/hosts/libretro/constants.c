// The part of the libretro API whose answers never change, or which the arcade has no use for.
#include <libretro.h>

// NOLINTBEGIN(misc-unused-parameters)
#pragma GCC diagnostic ignored "-Wunused-parameter"

unsigned retro_api_version(void) {
    return RETRO_API_VERSION;
}

void retro_get_system_info(struct retro_system_info *info) {
    *info = (struct retro_system_info){.library_name = "Recreativa",
                                       .library_version = RECREATIVA_VERSION,
                                       .valid_extensions = "replay|zip",
                                       .need_fullpath = true,
                                       .block_extract = true};
}

unsigned retro_get_region(void) {
    return RETRO_REGION_NTSC;
}

void retro_set_audio_sample(retro_audio_sample_t sample) {
}

void retro_cheat_reset(void) {
}

void retro_cheat_set(unsigned index, bool enabled, const char *code) {
}

bool retro_load_game_special(unsigned game_type, const struct retro_game_info *info,
                             size_t num_info) {
    return false;
}

void *retro_get_memory_data(unsigned id) {
    return NULL;
}

size_t retro_get_memory_size(unsigned id) {
    return 0;
}
// NOLINTEND(misc-unused-parameters)
