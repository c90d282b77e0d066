#include "hosts/server/answer.h"

#include <libwebsockets.h>
#include <stdio.h>
#include <string.h>

Answer answer_json(int status, Blob json) {
    return (Answer){.status = status,
                    .type = "application/json",
                    .caching = "no-store",
                    .body = blob_bytes(json),
                    .owned = json};
}

Answer answer_error(int status, const char *reason, const char *text) {
    char plain[256];
    char escaped[6 * sizeof plain];
    char json[sizeof escaped + 64];
    snprintf(plain, sizeof plain, "%s", text);
    for (char *letter = plain; *letter; letter++) {
        if ((unsigned char)*letter < ' ' || (unsigned char)*letter > '~') {
            *letter = '?';
        }
    }
    snprintf(json, sizeof json, "{\"error\":\"%s\",\"reason\":\"%s\"}",
             lws_json_purify(escaped, plain, sizeof escaped, NULL), reason);
    return answer_json(status, blob_copy((Bytes){.data = (uint8_t *)json, .size = strlen(json)}));
}
