#include "shell/cabinet/till.h"

#include "config/binder.h"
#include "engine/data/storage.h"
#include "shell/cabinet/coins.h"

#define FILE_NAME "till.yaml"
enum { FORMAT_VERSION = 1 };

typedef struct Schema {
    Field root[6], plays[MAX_GAMES + 1];
} Schema;

static void build_schema(const Coins *coins, Schema *schema) {
    *schema = (Schema){.root = {{INT_FIELD(Till, version, 1, INT32_MAX, FORMAT_VERSION)},
                                {INT_FIELD(Till, unspent, 0, MOST_COUNTED, 0)},
                                {INT_FIELD(Till, coins, 0, MOST_COUNTED, 0)},
                                {INT_FIELD(Till, continues, 0, MOST_COUNTED, 0)},
                                {RECORD_FIELD(Till, plays, schema->plays)}}};
    for (int i = 0; coins->games[i]; i++) {
        schema->plays[i] = schema->root[1];
        schema->plays[i].key = coins->games[i]->rules->id;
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
static YamlNode *load(Coins *coins, const Schema *schema, Error *error) {
    YamlNode *root = storage_load(coins->storage, FILE_NAME);
    coins->till = (Till){0};
    if (root) {
        binder_read(root, schema->root, &coins->till, FILE_NAME, error);
    }
    add_counts(&coins->till, &coins->unsaved, 0);
    return root;
}

void till_refresh(Coins *coins) {
    Schema schema;
    Error error = {0};
    build_schema(coins, &schema);
    document_free(load(coins, &schema, &error));
    storage_report(coins->storage, &error);
}

void till_add(Coins *coins, Till change) {
    Schema schema;
    build_schema(coins, &schema);
    add_counts(&coins->unsaved, &change, -MOST_COUNTED);
    const int lock = storage_lock(coins->storage);
    YamlNode *root = load(coins, &schema, &(Error){0});
    if (root) {
        // The first field is the version, which the storage writes.
        binder_write_changes(root, schema.root + 1, &coins->till, NULL);
        if (storage_save(coins->storage, FILE_NAME, root, FORMAT_VERSION)) {
            coins->unsaved = (Till){0};
        }
    }
    platform_unlock(lock);
    document_free(root);
}

// Only what the operator has been shown is taken away, and not a coin that has come in since.
void till_clear(Coins *coins) {
    const Till *till = &coins->till;
    Till change = {.unspent = -till->unspent, .coins = -till->coins, .continues = -till->continues};
    for (int i = 0; i < MAX_GAMES; i++) {
        change.plays[i] = -till->plays[i];
    }
    till_add(coins, change);
}
