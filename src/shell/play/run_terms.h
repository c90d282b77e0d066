// Works out the Terms of the run that is about to begin in ctx->play.match.
#pragma once

#include "shell/context.h"

Terms terms_of_new_run(Context *ctx, int price);
Terms terms_of_resumed_run(const Context *ctx, RunIdentity identity);
