#include "hosts/server/secret.h"

#include "hosts/server/folder.h"
#include "platform/random.h"

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <libwebsockets.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { LETTERS = 20, LETTERS_A_GROUP = 4, FEWEST_LETTERS = 16 };

static Secret secret_from(const char *typed) {
    Secret secret = {0};
    for (size_t count = 0; *typed && count < sizeof secret.letters - 1; typed++) {
        if (isalnum((unsigned char)*typed)) {
            secret.letters[count++] = (char)tolower((unsigned char)*typed);
        }
    }
    return secret;
}

// No two of its letters look alike. Only its owner may read the file.
static bool make_if_missing(const char *path, Error *error) {
    static const char alphabet[] = "23456789abcdefghjkmnpqrstuvwxyz";
    char text[LETTERS + LETTERS / LETTERS_A_GROUP];
    for (size_t i = 0; i < sizeof text; i++) {
        text[i] = (char)(i % (LETTERS_A_GROUP + 1) == LETTERS_A_GROUP
                             ? '-'
                             : alphabet[random_bits() % (sizeof alphabet - 1)]);
    }
    text[sizeof text - 1] = '\n';
    const int file = open(path, O_WRONLY | O_CREAT | O_EXCL, 0600);
    if (file < 0) {
        return errno == EEXIST || error_add(error, "%s: %s", path, strerror(errno));
    }
    const bool is_written = write(file, text, sizeof text) == sizeof text;
    return (close(file) == 0 && is_written) || error_add(error, "%s: %s", path, strerror(errno));
}

bool secret_open(Secret *secret, const char *folder, Error *error) {
    char path[SERVER_PATH_SIZE + sizeof SECRET_FILE];
    Blob text = {0};
    snprintf(path, sizeof path, "%s/" SECRET_FILE, folder);
    if (!make_if_missing(path, error) || !file_read(path, &text, error)) {
        return false;
    }
    *secret = secret_from(text.data ? (const char *)text.data : "");
    blob_free(&text);
    return strlen(secret->letters) >= FEWEST_LETTERS ||
           error_add(error,
                     "%s has fewer than %d letters and digits: delete it, and a new one is made",
                     path, FEWEST_LETTERS);
}

bool secret_is(const Secret *secret, const char *typed) {
    const Secret given = secret_from(typed);
    return lws_timingsafe_bcmp(secret->letters, given.letters, sizeof given.letters) == 0;
}
