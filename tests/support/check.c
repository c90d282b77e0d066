#include "support/check.h"

void check_between(double value, double low, double high, const char *what, const char *file,
                   int line) {
    // A NaN fails every comparison.
    if (!(value >= low && value <= high)) {
        print_error("%s is %g, outside %g to %g\n", what, value, low, high);
        _fail(file, line);
    }
}

void check_contains(const char *text, const char *part, const char *file, int line) {
    if (!text || !strstr(text, part)) {
        print_error("\"%s\" is not in \"%s\"\n", part, text ? text : "(null)");
        _fail(file, line);
    }
}
