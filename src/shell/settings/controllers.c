#include "shell/settings/controllers.h"

#include "config/binder.h"
#include "engine/data/storage.h"

#define FILE_NAME "controllers.yaml"
enum { FORMAT_VERSION = 1 };

static const char *const seat_names[KEYBOARD_SEATS] = {"player1", "player2"};

static const Field profile_fields[] = {
    {TEXT_FIELD(PadProfile, model), .required = true},
    {TEXT_FIELD(PadProfile, name)},
    {TEXT_FIELD(PadProfile, port)},
    {TEXT_FIELD(PadProfile, mapping)},
    {INT_FIELD(PadProfile, seat, 0, MAX_PLAYERS, 0)},
    {BOOL_FIELD(PadProfile, pinned, false)},
};

// The fields that are named after controls, seats and layouts are made from those lists.
typedef struct Schema {
    Field root[4], pad[COUNT_OF(profile_fields) + CONTROLS + 1];
    Field layouts[KEY_LAYOUTS + 1], seats[KEYBOARD_SEATS + 1], keys[KEY_CONTROLS + 1];
} Schema;

static Field element(const char *key, int index, size_t size, const Field *fields) {
    return (Field){.key = key,
                   .type = fields ? FIELD_RECORD : FIELD_TEXT,
                   .offset = (uint32_t)((size_t)index * size),
                   .max = (int32_t)size,
                   .fields = fields};
}

static void build_schema(Schema *schema) {
    const ControllersFile *shape = NULL;
    *schema = (Schema){.root = {
                           {INT_FIELD(ControllersFile, version, 1, INT32_MAX, FORMAT_VERSION)},
                           {.key = "keyboard",
                            .type = FIELD_RECORD,
                            .offset = offsetof(ControllersFile, keys),
                            .fields = schema->layouts},
                           {LIST_FIELD(ControllersFile, pads, schema->pad, 0)},
                       }};
    SDL_memcpy(schema->pad, profile_fields, sizeof profile_fields);
    for (int i = 0; i < CONTROLS; i++) {
        schema->pad[COUNT_OF(profile_fields) + i] = (Field){
            .key = control_meanings[i].name,
            .type = FIELD_CHOICE,
            .offset = (uint32_t)(offsetof(PadProfile, sources) + (size_t)i * sizeof(int32_t)),
            .initial = pad_stock_sources[i],
            .choices = pad_source_names};
    }
    for (int i = 0; i < KEY_CONTROLS; i++) {
        schema->keys[i] = element(control_meanings[i].name, i, sizeof shape->keys[0][0][0], NULL);
    }
    for (int i = 0; i < KEYBOARD_SEATS; i++) {
        schema->seats[i] = element(seat_names[i], i, sizeof shape->keys[0][0], schema->keys);
    }
    for (int i = 0; i < KEY_LAYOUTS; i++) {
        schema->layouts[i] =
            element(keyboard_layout_names[i], i, sizeof shape->keys[0], schema->seats);
    }
}

// Visits the keys of every layout and seat as one run.
enum { ALL_KEYS = KEY_LAYOUTS * KEYBOARD_SEATS * KEY_CONTROLS };
typedef struct KeyPlace {
    int layout, seat, control;
} KeyPlace;

static KeyPlace key_place(int index) {
    return (KeyPlace){.layout = index / KEY_CONTROLS / KEYBOARD_SEATS,
                      .seat = index / KEY_CONTROLS % KEYBOARD_SEATS,
                      .control = index % KEY_CONTROLS};
}

static void describe(const Input *input, ControllersFile *file) {
    for (int i = 0; i < ALL_KEYS; i++) {
        const KeyPlace at = key_place(i);
        SDL_strlcpy(file->keys[at.layout][at.seat][at.control],
                    SDL_GetScancodeName(input->bindings[at.layout].keys[at.seat][at.control]),
                    sizeof file->keys[0][0][0]);
    }
    SDL_memcpy(file->pads, input->pads.profiles, sizeof file->pads);
    file->pads_count = input->pads.profiles_count;
}

static const YamlNode *key_node(const YamlNode *root, KeyPlace at) {
    const char *const path[] = {"keyboard", keyboard_layout_names[at.layout], seat_names[at.seat],
                                control_meanings[at.control].name};
    for (int i = 0; root && i < COUNT_OF(path); i++) {
        root = document_find(root, path[i]);
    }
    return root && root->text ? root : NULL;
}

static void bind_keys(Input *input, const YamlNode *root, const char *path, Error *error) {
    for (int i = 0; i < ALL_KEYS; i++) {
        const KeyPlace at = key_place(i);
        const YamlNode *node = key_node(root, at);
        const SDL_Scancode key = node ? SDL_GetScancodeFromName(node->text) : SDL_SCANCODE_UNKNOWN;
        if (keyboard_can_bind(key)) {
            keyboard_bind(&input->bindings[at.layout], at.seat, (Control)at.control, key);
        } else if (node && node->text[0]) {
            error_at(error_of(error, ERROR_BAD_VALUE), path, node->line,
                     "'%.32s' is not a key that can be bound, such as Q, Space or Left Ctrl",
                     node->text);
        }
    }
}

void controllers_load(Controllers *controllers) {
    Input *input = controllers->input;
    ControllersFile *file = &controllers->saved;
    Schema schema;
    Error error = {0};
    build_schema(&schema);
    schema_reset(schema.root, file);
    const bool swaps_confirm = input->pads.swap_confirm;
    pads_close(&input->pads);
    SDL_memcpy(input->bindings, keyboard_stock, sizeof input->bindings);

    YamlNode *root = storage_load(controllers->storage, FILE_NAME);
    if (root) {
        const StoragePath path = storage_path(controllers->storage, FILE_NAME);
        binder_read(root, schema.root, file, path.text, &error);
        bind_keys(input, root, path.text, &error);
        storage_report(controllers->storage, &error);
    }
    document_free(root);
    SDL_memcpy(input->pads.profiles, file->pads, sizeof file->pads);
    input->pads.profiles_count = file->pads_count;
    input->pads.swap_confirm = swaps_confirm;
    describe(input, file);
    pads_open(&input->pads);
}

static bool text_is(const YamlNode *map, const char *key, const char *text) {
    const YamlNode *node = document_find(map, key);
    return SDL_strcasecmp(node && node->text ? node->text : "", text) == 0;
}

static bool is_twin(const PadProfile *a, const PadProfile *b) {
    return SDL_strcasecmp(a->model, b->model) == 0 && SDL_strcasecmp(a->port, b->port) == 0;
}

// A profile's entry is found by model and port, and among twins by order. NULL if there is no room.
static YamlNode *entry_for(YamlNode *list, const ControllersFile *file, int index, bool *is_new) {
    const PadProfile *profile = &file->pads[index];
    int twins_before = 0;
    int count = 0;
    for (int i = 0; i < index; i++) {
        if (is_twin(&file->pads[i], profile)) {
            twins_before++;
        }
    }
    for (YamlNode *node = list->first; node; node = node->next, count++) {
        if (text_is(node, "model", profile->model) && text_is(node, "port", profile->port) &&
            twins_before-- == 0) {
            return node;
        }
    }
    *is_new = true;
    return count < MAX_PAD_PROFILES ? document_add(list, NULL, YAML_MAP) : NULL;
}

void controllers_bind_key(Controllers *controllers, int seat, Control control, SDL_Scancode key) {
    if (lock_allows(controllers->lock)) {
        keyboard_bind(&controllers->input->bindings[controllers->input->layout], seat, control,
                      key);
        controllers_save(controllers);
    }
}

void controllers_bind_pad(Controllers *controllers, Pad *pad, Control control, int source) {
    if (lock_allows(controllers->lock)) {
        pad_profile_bind(pad->profile, control, source);
        controllers_save(controllers);
    }
}

void controllers_pin_pad(Controllers *controllers, Pad *pad, int seat) {
    if (lock_allows(controllers->lock)) {
        pads_pin(&controllers->input->pads, pad, seat);
    }
}

void controllers_restore(Controllers *controllers, int seat, Pad *pad) {
    Input *input = controllers->input;
    if (!lock_allows(controllers->lock)) {
        return;
    }
    if (pad) {
        pad_profile_restore(pad->profile);
    }
    for (Control control = 0; !pad && control < (int)KEY_CONTROLS; control++) {
        keyboard_bind(&input->bindings[input->layout], seat, control,
                      keyboard_stock[input->layout].keys[seat][control]);
    }
    controllers_save(controllers);
}

void controllers_save(Controllers *controllers) {
    ControllersFile *saved = &controllers->saved;
    ControllersFile *now = NEW(ControllersFile);
    Schema schema;
    build_schema(&schema);
    now->version = saved->version;
    describe(controllers->input, now);
    controllers->input->pads.profiles_changed = false;

    const int lock = storage_lock(controllers->storage);
    YamlNode *root = storage_load(controllers->storage, FILE_NAME);
    for (int i = 0; root && i < now->pads_count; i++) {
        PadProfile stock;
        bool is_new = false;
        schema_reset(schema.pad, &stock);
        YamlNode *entry = entry_for(document_group(root, "pads", YAML_LIST), now, i, &is_new);
        if (entry) {
            binder_write_changes(entry, schema.pad, &now->pads[i],
                                 is_new || i >= saved->pads_count ? &stock : &saved->pads[i]);
        }
    }
    if (root) {
        binder_write_changes(root, schema.root, now, saved);
    }
    if (root && storage_save(controllers->storage, FILE_NAME, root, FORMAT_VERSION)) {
        *saved = *now;
    }
    platform_unlock(lock);
    document_free(root);
    free(now);
}
