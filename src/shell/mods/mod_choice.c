#include "shell/mods/mod_choice.h"

#include "config/binder.h"
#include "engine/data/resources.h"
#include "platform/random.h"
#include "shell/launch.h"
#include "shell/notices.h"
#include "shell/settings/lock.h"
#include "shell/terms.h"

#define NOTE_FILE "mod.yaml"
#define ZIP_FILE "mod.zip"
enum { FORMAT_VERSION = 1 };

typedef struct ModNote {
    char name[MOD_TITLE_SIZE]; // "" if no zip is kept.
    bool on;
    char zip_id[RECORD_ID_SIZE]; // It changes whenever the zip does.
} ModNote;

static const Field note_schema[] = {{TEXT_FIELD(ModNote, name)},
                                    {BOOL_FIELD(ModNote, on, true)},
                                    {TEXT_FIELD(ModNote, zip_id)},
                                    {0}};

static ModNote load_note(Storage *storage) {
    ModNote note;
    YamlNode *root = storage_load(storage, NOTE_FILE);
    schema_reset(note_schema, &note);
    if (root) {
        binder_read(root, note_schema, &note, NOTE_FILE, &(Error){0});
    }
    document_free(root);
    return note;
}

static bool save_note(Storage *storage, const ModNote *note) {
    YamlNode *root = storage_load(storage, NOTE_FILE);
    for (const Field *field = note_schema; root && field->key; field++) {
        binder_write_field(root, field, note);
    }
    const bool saved = root && storage_save(storage, NOTE_FILE, root, FORMAT_VERSION);
    document_free(root);
    return saved;
}

static Hash hash_note(const ModNote *note) {
    return hash_add_byte(hash_add_text(hash_text(note->name), note->zip_id), note->on);
}

void mod_choice_refresh(ModChoice *choice) {
    const ModNote note = load_note(choice->storage);
    choice->is_stale = !choice->launch->mods[0] && hash_note(&note) != choice->note;
}

static void tell(ModChoice *choice, const char *key, const char *name) {
    const char *text = lang_text(choice->notices->lang, key);
    notice_show(choice->notices, phrase("🎨 %s", phrase_with(text, "{name}", name).text).text);
}

void mod_choice_tell(ModChoice *choice) {
    const char *off = choice->was_fatal ? "shell.mod_was_fatal" : "shell.mod_is_off";
    choice->was_fatal = false;
    tell(choice, choice->on ? "shell.mod_is_on" : off, choice->name);
}

static Hash chosen_mod(const ModChoice *choice, const ModNote *note) {
    return choice->launch->mods[0] ? hash_text(choice->launch->mods)
                                   : hash_add_text(hash_text(note->name), note->zip_id);
}

// It is off for this start even if that cannot be saved.
void mod_choice_recover(ModChoice *choice) {
    ModNote note = load_note(choice->storage);
    choice->was_fatal = mod_trial_was_fatal(choice->storage, chosen_mod(choice, &note));
    choice->launch_is_off = choice->was_fatal;
    if (choice->was_fatal && !choice->launch->mods[0]) {
        note.on = false;
        save_note(choice->storage, &note);
    }
}

LOADED_LATER bool mod_choice_borrow(ModChoice *choice, Bytes zip) {
    if (zip.size == choice->borrowed.size &&
        (zip.size == 0 || SDL_memcmp(zip.data, choice->borrowed.data, zip.size) == 0)) {
        return false;
    }
    blob_free(&choice->borrowed);
    choice->borrowed = zip.size > 0 ? blob_copy(zip) : (Blob){0};
    return true;
}

LOADED_LATER static void open_borrowed(ModChoice *choice, Error *error) {
    Resources *resources = choice->resources;
    Blob zip = mod_pictures_of(blob_bytes(choice->borrowed), resources->files[0], error);
    choice->on = false;
    if (zip.data) {
        mod_open_zip(&resources->mods, "level", zip, resources->files[0], error);
    }
}

void mod_choice_load(ModChoice *choice, Error *error) {
    if (choice->borrowed.data) {
        open_borrowed(choice, error);
        return;
    }
    const ModNote note = load_note(choice->storage);
    const StoragePath kept = storage_path(choice->storage, note.name[0] ? ZIP_FILE : "mods");
    const bool has_kept =
        note.name[0] || (choice->storage->home[0] && platform_is_folder(kept.text));
    const char *path = choice->launch->mods;
    choice->note = hash_note(&note);
    choice->is_stale = false;
    choice->on = !choice->launch_is_off;
    SDL_strlcpy(choice->name, mod_name(path).text, sizeof choice->name);
    if (!path[0] && has_kept) {
        path = kept.text;
        choice->on = note.on && !choice->was_fatal;
        SDL_strlcpy(choice->name, note.name[0] ? note.name : "mods", sizeof choice->name);
    }
    choice->was_fatal = choice->was_fatal && path[0];
    mod_trial_end(&choice->trial, choice->storage);
    if (choice->on && path[0] && !choice->launch->preview) {
        mod_trial_begin(&choice->trial, choice->storage, chosen_mod(choice, &note));
    }
    choice->on = choice->on && path[0] &&
                 mod_open(&choice->resources->mods, path, choice->resources->files[0], error);
    if (choice->on && choice->launch->mods[0] &&
        !choice->launch->preview) { // A draft begins empty.
        mod_has_files(&choice->resources->mods, error);
    }
}

static Next announce(ModChoice *choice, const char *key, const char *name) {
    tell(choice, key, name);
    blob_free(&choice->borrowed);
    return (Next){.kind = NEXT_RESET};
}

static Next cannot_save(ModChoice *choice) {
    notice_say(choice->notices, "shell.mod_not_kept");
    return STAY;
}

Next mod_choice_turn(ModChoice *choice, bool on) {
    if (choice->launch->mods[0]) {
        choice->launch_is_off = !on;
    } else {
        ModNote note = load_note(choice->storage);
        note.on = on;
        if (!save_note(choice->storage, &note)) {
            return cannot_save(choice);
        }
    }
    return announce(choice, on ? "shell.mod_is_on" : "shell.mod_is_off", choice->name);
}

// Closes the mod. Some other zip or folder must not push out the mod that the player has.
static bool is_usable(ModChoice *choice, Mod *mod, Error *error) {
    bool replaces_something = false;
    for (int i = 0; i < mod->index.count; i++) {
        replaces_something |=
            mod_starts_at_group(mod->index.files[i].name, choice->resources->files[0]);
    }
    if (!replaces_something && !error->text[0]) {
        error_add(error_of(error, ERROR_FOREIGN), "%s: it has no folder of any game's files",
                  mod->path);
    }
    mod_close(mod);
    if (!replaces_something) {
        const ErrorSummary summary = error_summarise(error, "");
        SDL_Log("%s", error->text);
        notice_show_error(choice->notices, "shell.not_a_mod", &summary);
    }
    return replaces_something;
}

Next mod_choice_keep_zip(ModChoice *choice, const char *name, Bytes zip) {
    Mod mod = {0};
    Error error = {0};
    ModNote note = {.on = true};
    SDL_strlcpy(note.name, name[0] ? mod_name(name).text : "mod", sizeof note.name);
    SDL_snprintf(note.zip_id, sizeof note.zip_id, "%016llx", (unsigned long long)random_bits());
    const Phrase file = phrase("%s.zip", note.name);
    if (zip.size > MOD_FILE_LIMIT) {
        error_add(error_of(&error, ERROR_TOO_LARGE), "%s: larger than 64 MiB", file.text);
    } else {
        mod_open_zip(&mod, file.text, blob_copy(zip), choice->resources->files[0], &error);
    }
    if (!is_usable(choice, &mod, &error) || !lock_allows(choice->lock)) {
        return STAY;
    }
    if (!storage_write(choice->storage, ZIP_FILE, zip) || !save_note(choice->storage, &note)) {
        return cannot_save(choice);
    }
    choice->launch->mods[0] = '\0';
    return announce(choice, "shell.mod_is_on", note.name);
}

Next mod_choice_use_folder(ModChoice *choice, const char *path) {
    Mod mod;
    Error error = {0};
    mod_open(&mod, path, choice->resources->files[0], &error);
    if (!is_usable(choice, &mod, &error) || !lock_allows(choice->lock)) {
        return STAY;
    }
    SDL_strlcpy(choice->launch->mods, path, sizeof choice->launch->mods);
    choice->launch_is_off = false;
    return announce(choice, "shell.mod_is_on", mod_name(path).text);
}
