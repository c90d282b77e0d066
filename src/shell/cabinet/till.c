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

Till till_load(Context *ctx) {
    Till till = {0};
    Schema schema;
    Error error = {0};
    build_schema(ctx, &schema);
    YamlNode *root = storage_load(&ctx->storage, FILE_NAME);
    if (root) {
        binder_read(root, schema.root, &till, FILE_NAME, &error);
        storage_report(&ctx->storage, &error);
    }
    document_free(root);
    return till;
}

void till_save(Context *ctx) {
    Schema schema;
    build_schema(ctx, &schema);
    const int lock = storage_lock(&ctx->storage);
    YamlNode *root = storage_load(&ctx->storage, FILE_NAME);
    if (root) {
        // The first field is the version, which the storage writes.
        binder_write_changes(root, schema.root + 1, &ctx->coins.till, NULL);
        storage_save(&ctx->storage, FILE_NAME, root, FORMAT_VERSION);
    }
    platform_unlock(lock);
    document_free(root);
}
