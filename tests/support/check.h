// cmocka, with the headers that it expects before it, and a few assertions of our own.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "base/memory.h"

#include <string.h>

#define TEST(name) static void name(void **state)

// Both ends included. cmocka's own range check is unsigned.
#define assert_between(value, low, high)                                                           \
    check_between((double)(value), (double)(low), (double)(high), #value, __FILE__, __LINE__)
#define assert_near(value, wanted, slack)                                                          \
    assert_between(value, (double)(wanted) - (slack), (double)(wanted) + (slack))
#define assert_contains(text, part) check_contains(text, part, __FILE__, __LINE__)

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line);
void check_contains(const char *text, const char *part, const char *file, int line);

static inline Bytes text_bytes(const char *text) {
    return (Bytes){.data = (const uint8_t *)text, .size = strlen(text)};
}
