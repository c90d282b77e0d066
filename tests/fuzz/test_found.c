// Every input that has ever broken a parser, under the sanitizers. Each is named TARGET-what.
#include "base/memory.h"
#include "base/phrase.h"
#include "fuzz/targets.h"
#include "support/check.h"

#include <SDL3/SDL.h>

TEST(what_the_fuzzer_has_found_is_harmless) {
    int count = 0;
    char **names = SDL_GlobDirectory(SAMPLES "/found", NULL, 0, &count);
    assert_true(count > 0);
    for (int i = 0; i < count; i++) {
        size_t size;
        uint8_t *data = SDL_LoadFile(phrase(SAMPLES "/found/%s", names[i]).text, &size);
        print_message("%s\n", names[i]);
        assert_true(fuzz_run(strtok(names[i], "-"), (Bytes){data, size}));
        SDL_free(data);
    }
    SDL_free((void *)names);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(what_the_fuzzer_has_found_is_harmless),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
