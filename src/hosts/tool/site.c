// Copies the built site, with a mod in its release's folder. That folder is named for its contents,
// so it gets a new name, and browsers that have the site take the copy as a new release.
#include "app/app.h"
#include "app/check.h"
#include "base/fnv.h"
#include "hosts/tool/commands.h"

#include <stdio.h>

enum { RELEASE_DIGITS = 10 };

// Where the page and its service worker name the built-in mod. web/boot.js has the same word.
#define NO_MOD "no-built-in-mod"

typedef struct SiteFlags {
    char mods[PATH_SIZE], out[PATH_SIZE], site[PATH_SIZE];
} SiteFlags;

static const Field flag_schema[] = {{TEXT_FIELD(SiteFlags, mods)},
                                    {TEXT_FIELD(SiteFlags, out)},
                                    {TEXT_FIELD(SiteFlags, site)},
                                    {0}};

typedef struct Copy {
    const SiteFlags *flags;
    Phrase old_release, new_release;
    Phrase mod_name; // Its file's, of characters that are safe in a URL and in a script.
} Copy;

static bool find_site(SiteFlags *flags, Error *error) {
    static const char *const places[] = {"", "../share/recreativa/", "../Resources/", "../web/"};
    const char *base = SDL_GetBasePath();
    for (int i = 0; base && !flags->site[0] && i < COUNT_OF(places); i++) {
        SDL_snprintf(flags->site, sizeof flags->site, "%s%ssite", base, places[i]);
        if (!platform_is_folder(flags->site)) {
            flags->site[0] = '\0';
        }
    }
    return flags->site[0] ||
           error_add(error, "no site came with this program: run `make web`, or give --site DIR");
}

// Returns whether the text had any.
static bool replace_all(Blob *text, const char *old, const char *new) {
    Blob result = {0};
    const char *rest = (const char *)text->data;
    for (const char *found; (found = SDL_strstr(rest, old)); rest = found + SDL_strlen(old)) {
        blob_append(&result,
                    (Bytes){.data = (const uint8_t *)rest, .size = (size_t)(found - rest)});
        blob_append_text(&result, new);
    }
    const bool had_any = result.data != NULL;
    blob_append_text(&result, rest);
    blob_free(text);
    *text = result;
    return had_any;
}

static bool is_in_release(const char *name) {
    int digits = 0;
    while (SDL_isxdigit((unsigned char)name[digits])) {
        digits++;
    }
    return digits == RELEASE_DIGITS && (name[digits] == '/' || name[digits] == '\\');
}

static bool copy_file(const Copy *copy, const char *name, Error *error) {
    char path[PATH_SIZE];
    SDL_snprintf(path, sizeof path, "%s/%s", copy->flags->site, name);
    Blob file = {0};
    if (platform_is_folder(path)) {
        return true;
    }
    bool ok = platform_read(path, MOD_FILE_LIMIT, &file, error) == READ_OK;
    const bool is_page = SDL_strcmp(name, "index.html") == 0;
    if (ok && (SDL_strstr(name, ".html") || SDL_strcmp(name, "worker.js") == 0)) {
        replace_all(&file, copy->old_release.text, copy->new_release.text);
        ok = replace_all(&file, NO_MOD, copy->mod_name.text) || !is_page ||
             error_add(error, "%s has a mod built in already, or is from an older release", path);
    }
    const Phrase renamed = is_in_release(name)
                               ? phrase("%s/%s", copy->new_release.text, name + RELEASE_DIGITS + 1)
                               : phrase("%s", name);
    ok = ok && tool_save_in(copy->flags->out, renamed.text, blob_bytes(file), error);
    blob_free(&file);
    return ok;
}

static Phrase safe_name(const char *path) {
    Phrase name = mod_name(path);
    for (char *letter = name.text; *letter; letter++) {
        if (!SDL_isalnum((unsigned char)*letter) && (unsigned char)*letter < 0x80) {
            *letter = '-';
        }
    }
    return phrase("%s.zip", name.text);
}

static bool copy_site(const SiteFlags *flags, Bytes zip, Error *error) {
    char **names = SDL_GlobDirectory(flags->site, NULL, 0, NULL);
    Copy copy = {.flags = flags, .mod_name = safe_name(flags->mods)};
    for (char **name = names; name && *name; name++) {
        if (is_in_release(*name)) {
            copy.old_release = phrase("%.*s", RELEASE_DIGITS, *name);
        }
    }
    const Phrase names_both = phrase("%s%s", copy.old_release.text, copy.mod_name.text);
    const Hash hash =
        hash_bytes(zip.data, zip.size) ^ hash_bytes(names_both.text, SDL_strlen(names_both.text));
    copy.new_release = phrase("%05x%05x", (unsigned)(hash >> 44), (unsigned)(hash & 0xfffff));
    bool ok =
        copy.old_release.text[0] || error_add(error, "%s is not Recreativa's site", flags->site);
    for (char **name = names; ok && name && *name; name++) {
        ok = copy_file(&copy, *name, error);
    }
    SDL_free((void *)names);
    return ok &&
           tool_save_in(flags->out, phrase("%s/%s", copy.new_release.text, copy.mod_name.text).text,
                        zip, error);
}

int tool_site(int count, char **arguments, Error *error) {
    SiteFlags flags;
    if (!flags_parse(count, arguments, flag_schema, &flags, NULL, error) ||
        !tool_require(flags.mods, "--mods", error) || !tool_require(flags.out, "--out", error) ||
        !flags_mod("--mods", flags.mods, error)) {
        return EXIT_USAGE;
    }
    Resources resources = {0};
    ZipWriter *writer = zip_begin();
    bool ok = find_site(&flags, error) && tool_require_empty(flags.out, error) &&
              app_open_resources(&resources, flags.mods, error) &&
              check_resources(&resources, NULL, error) &&
              mod_copy_into(&resources.mods, writer, NULL, NULL, error);
    Blob zip = zip_end(writer);
    ok = ok &&
         (zip.size <= MOD_FILE_LIMIT || error_add(error, "as a zip, the mod passes 64 MiB")) &&
         copy_site(&flags, blob_bytes(zip), error);
    if (ok) {
        printf("%s: the site, with the mod. Put its files on any web host.\n", flags.out);
    }
    blob_free(&zip);
    resources_close(&resources);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
