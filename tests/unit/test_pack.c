// Packs of each version open, and a squeezed picture comes back as it was or not at all.
#include "engine/data/resources.h"
#include "engine/data/squeeze.h"
#include "sim/rng.h"
#include "support/check.h"

static const char PICTURE[] = ": dot\n.k.\nkkk\n.k.\n";

TEST(a_pack_of_each_version_gives_its_picture) {
    for (int version = 1; version <= (int)pack_format.version; version++) {
        Resources resources = {0};
        Error error = {0};
        Blob pack;
        assert_int_equal(platform_read(phrase("%s/v%d/dot.pack", SAMPLES, version).text,
                                       RESOURCE_LIMIT, &pack, &error),
                         READ_OK);
        assert_true(resources_open(&resources, pack, &error));
        Blob file = resources_copy_stock(&resources, "coffee/art/dot.grid");
        assert_string_equal((const char *)file.data, PICTURE);
        blob_free(&file);
        resources_close(&resources);
    }
}

TEST(any_file_comes_back_the_same_and_one_that_is_cut_short_as_nothing) {
    Rng rng = rng_seeded(1, RNG_COSMETIC);
    uint8_t bytes[600];
    for (size_t size = 0; size <= sizeof bytes; size += 25) {
        for (size_t i = 0; i < size; i++) {
            bytes[i] = (uint8_t)rng_below(&rng, 4);
        }
        Blob packed = squeeze((Bytes){.data = bytes, .size = size});
        Blob file = unsqueeze(blob_bytes(packed));
        assert_int_equal(file.size, size);
        assert_memory_equal(file.data, bytes, size);
        for (size_t kept = 6; kept < packed.size; kept++) {
            assert_null(unsqueeze((Bytes){.data = packed.data, .size = kept}).data);
        }
        blob_free(&packed);
        blob_free(&file);
    }
}

TEST(a_font_is_not_taken_for_a_squeezed_file) {
    static const uint8_t start[] = {0, 1, 0, 0, 0, 14};
    Blob file = unsqueeze((Bytes){.data = start, .size = sizeof start});
    assert_int_equal(file.size, sizeof start);
    blob_free(&file);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_pack_of_each_version_gives_its_picture),
        cmocka_unit_test(any_file_comes_back_the_same_and_one_that_is_cut_short_as_nothing),
        cmocka_unit_test(a_font_is_not_taken_for_a_squeezed_file),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
