#include "shell/cabinet/till.h"

#include "config/binder.h"
#include "shell/context.h"

#define FILE_NAME "till.yaml"
enum { FORMAT_VERSION = 1 };

typedef struct Schema {
    Field root[6], plays[MAX_GAMES + 1];
} Schema;

static void build_schema(const Context *ctx, Schema *schema) {
    *schema = (Schema){.root = {{INT_FIELD(Till, version, 1, INT32_MAX, FORMAT_VERSION)},
                                {INT_FIELD(Till, unspent, 0, MOST_COUNTED, 0)},
                                {INT_FIELD(Till, coins, 0, MOST_COUNTED, 0)},
                                {INT_FIELD(Till, continues, 0, MOST_COUNTED, 0)},
                                {RECORD_FIELD(Till, plays, schema->plays)}}};
    for (int i = 0; i < ctx->game_count; i++) {
        schema->plays[i] = schema->root[1];
        schema->plays[i].key = ctx->games[i]->rules->id;
        schema->plays[i].offset = (uint32_t)((size_t)i * sizeof(int32_t));
    }
}

static int32_t sum_of(int32_t count, int32_t change, int32_t least) {
    return int_clamp(count + change, least, MOST_COUNTED);
}

static void add_counts(Till *till, const Till *change, int32_t least) {
    till->unspent = sum_of(till->unspent, change->unspent, least);
    till->coins = sum_of(till->coins, change->coins, least);
    till->continues = sum_of(till->continues, change->continues, least);
    for (int i = 0; i < MAX_GAMES; i++) {
        till->plays[i] = sum_of(till->plays[i], change->plays[i], least);
    }
}

// Returns the file's document, which the caller frees.
static YamlNode *load(Context *ctx, const Schema *schema, Error *error) {
    YamlNode *root = storage_load(&ctx->storage, FILE_NAME);
    ctx->coins.till = (Till){0};
    if (root) {
        binder_read(root, schema->root, &ctx->coins.till, FILE_NAME, error);
    }
    add_counts(&ctx->coins.till, &ctx->coins.unsaved, 0);
    return root;
}

void till_refresh(Context *ctx) {
    Schema schema;
    Error error = {0};
    build_schema(ctx, &schema);
    document_free(load(ctx, &schema, &error));
    storage_report(&ctx->storage, &error);
}

void till_add(Context *ctx, Till change) {
    Schema schema;
    build_schema(ctx, &schema);
    add_counts(&ctx->coins.unsaved, &change, -MOST_COUNTED);
    const int lock = storage_lock(&ctx->storage);
    YamlNode *root = load(ctx, &schema, &(Error){0});
    if (root) {
        // The first field is the version, which the storage writes.
        binder_write_changes(root, schema.root + 1, &ctx->coins.till, NULL);
        if (storage_save(&ctx->storage, FILE_NAME, root, FORMAT_VERSION)) {
            ctx->coins.unsaved = (Till){0};
        }
    }
    platform_unlock(lock);
    document_free(root);
}

// Only what the operator has been shown is taken away, and not a coin that has come in since.
void till_clear(Context *ctx) {
    const Till *till = &ctx->coins.till;
    Till change = {.unspent = -till->unspent, .coins = -till->coins, .continues = -till->continues};
    for (int i = 0; i < MAX_GAMES; i++) {
        change.plays[i] = -till->plays[i];
    }
    till_add(ctx, change);
}
