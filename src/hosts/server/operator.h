// The operator's page: plain HTML, with no script and no cookie. Each of its buttons posts the
// secret along with what it asks for, so a page on another site has nothing to make use of.
#pragma once

#include "hosts/server/schema.h"
#include "hosts/server/secret.h"

enum { OPERATOR_FORM_BYTES = 1024 };

// Which entries the page lists.
typedef struct OperatorView {
    int64_t board; // 0 for the latest of all tables.
    int64_t page;  // From 0.
} OperatorView;

// operator.c: does what a posted form asks, and answers with the page.
Answer operator_answer(Database *database, const Secret *secret, Bytes form);

// operator_page.c. The first asks for the secret. `message` is HTML, and may be "".
Answer operator_door(int status, const char *message);
Answer operator_page(Database *database, const Secret *secret, OperatorView view,
                     const char *message);
