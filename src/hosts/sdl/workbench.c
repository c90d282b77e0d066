#include "hosts/sdl/workbench.h"

#include "app/check.h"
#include "app/registry.h"
#include "engine/assets/assets.h"
#include "engine/audio/wav.h"
#include "engine/vector/painter.h"
#include "hosts/sdl/bench_request.h"
#include "shell/launch.h"

enum { THUMBNAIL_SIDE = 160, SAMPLE_SECONDS = 10 };

void add_cell(const Request *request, const char *text) {
    blob_append(&request->bench->answer,
                (Bytes){.data = (const uint8_t *)text, .size = SDL_strlen(text) + 1});
}

// Rows of id and title.
static void list_games(const Request *request) {
    for (const Game *const *game = registry_games; *game; game++) {
        add_cell(request, (*game)->rules->id);
        add_cell(request, (*game)->title);
    }
}

// Rows of name, file, sort, width and height, for the named group's stock pictures and sounds.
static void list_parts(const Request *request) {
    Resources stock = *request->app->ctx.resources;
    stock.mods = (Mod){0};
    Assets assets;
    assets_open(&assets, &stock, (const char *const[]){request->name, NULL}, &(Error){0});
    for (int i = 0; i < assets.count && assets.list[i].kind <= ASSET_SOUND; i++) {
        const Asset *asset = &assets.list[i];
        const Picture *picture =
            asset->kind == ASSET_PICTURE ? assets_picture(&assets, asset->name) : NULL;
        add_cell(request, asset->name);
        add_cell(request, asset->file);
        if (picture) {
            add_cell(request, picture->frames ? "pixels" : "vector");
        } else {
            add_cell(request, assets_sound(&assets, asset->name)->loop ? "music" : "effect");
        }
        add_cell(request, phrase("%d", picture ? (int)picture->width : 0).text);
        add_cell(request, phrase("%d", picture ? (int)picture->height : 0).text);
    }
    assets_close(&assets);
}

// The picture as it is now: a byte for its width, and then its pixels as RGBA.
static void paint_thumbnail(const Request *request) {
    const Picture *picture = assets_undressed_picture(request->app->ctx.assets, request->name);
    if (!picture) {
        return;
    }
    const float fit = THUMBNAIL_SIDE / fmaxf(picture->width, picture->height);
    const float scale = picture->frames ? fminf(1, fit) : fit;
    const SDL_Rect crop = {0, 0, (int)clamp(picture->width * scale, 1, THUMBNAIL_SIDE),
                           (int)clamp(picture->height * scale, 1, THUMBNAIL_SIDE)};
    Pixel pixels[THUMBNAIL_SIDE * THUMBNAIL_SIDE];
    Painter *painter = painter_create();
    picture_paint(picture, painter, scale, crop, pixels);
    free(painter);
    for (int i = 0; i < crop.w * crop.h; i++) {
        pixels[i] = SDL_Swap32BE(pixel_colour(pixels[i]));
    }
    blob_append(&request->bench->answer, (Bytes){.data = &(uint8_t){(uint8_t)crop.w}, .size = 1});
    blob_append(&request->bench->answer,
                (Bytes){.data = (const uint8_t *)pixels,
                        .size = sizeof(Pixel) * (size_t)(crop.w * crop.h)});
}

// The start of the sound as it is now, as a WAV.
static void render_sample(const Request *request) {
    const Sound *sound = assets_sound(request->app->ctx.assets, request->name);
    if (sound) {
        request->bench->answer = wav_of_sound(sound, SAMPLE_SECONDS * SAMPLE_RATE);
    }
}

void replace_draft(const Request *request, Blob zip) {
    Mod mod;
    Error error = {0};
    if (zip.size > MOD_FILE_LIMIT) {
        blob_free(&zip);
        add_cell(request, "the mod would be larger than 64 MiB");
    } else if (mod_open_zip(&mod, "", zip, request->app->ctx.resources->files[0], &error)) {
        mod_close(&request->bench->draft);
        request->bench->draft = mod;
    } else {
        add_cell(request, error.text);
    }
}

static void open_draft(const Request *request) {
    replace_draft(request, request->input.size ? blob_copy(request->input) : zip_end(zip_begin()));
}

static void give_zip(const Request *request) {
    request->bench->answer = blob_copy(blob_bytes(request->bench->draft.zip));
}

static void list_files(const Request *request) {
    const ModIndex *index = &request->bench->draft.index;
    for (int i = 0; i < index->count; i++) {
        add_cell(request, index->files[i].name);
    }
}

static bool is_another_file(const char *name, const void *replaced) {
    const char *dot = SDL_strrchr(replaced, '.');
    return !dot || SDL_strncasecmp(name, replaced, (size_t)(dot + 1 - (const char *)replaced)) != 0;
}

// Replaces the file, whatever its extension was. With no contents, it only takes it out.
static void put_contents(const Request *request, Bytes contents) {
    ZipWriter *zip = zip_begin();
    Error error = {0};
    const bool ok =
        mod_copy_into(&request->bench->draft, zip, is_another_file, request->name, &error);
    if (contents.size > 0) {
        zip_add(zip, request->name, contents);
    }
    Blob made = zip_end(zip);
    if (ok) {
        replace_draft(request, made);
    } else {
        add_cell(request, error.text);
        blob_free(&made);
    }
}

static void put_file(const Request *request) {
    put_contents(request, request->input);
}

// The draft's YAML file of that name. It is empty if there is none, and NULL if it is faulty.
static YamlNode *read_own_document(const Request *request, Error *error) {
    const Mod *draft = &request->bench->draft;
    const ModFile *file = mod_find(draft, request->name);
    char path[PATH_SIZE];
    Blob text = {0};
    if (!file || !mod_read(draft, file, &text, path, error)) {
        return file ? NULL : document_new();
    }
    YamlNode *root = document_parse(blob_bytes(text), path, error);
    blob_free(&text);
    return root;
}

static void add_values(const Request *request, const char *prefix, const YamlNode *stock,
                       const YamlNode *own) {
    for (const YamlNode *node = stock->first; node; node = node->next) {
        const YamlNode *ours = own && own->kind == YAML_MAP ? document_find(own, node->key) : NULL;
        if (node->kind == YAML_MAP) {
            add_values(request, phrase("%s%s.", prefix, node->key).text, node, ours);
        } else if (node->text) {
            add_cell(request, phrase("%s%s", prefix, node->key).text);
            add_cell(request, node->text);
            add_cell(request, ours && ours->text ? ours->text : node->text);
        }
    }
}

// Rows of key, stock value and the draft's value, for a YAML file. A key inside another has a dot.
static void list_values(const Request *request) {
    Blob text = resources_copy_stock(request->app->ctx.resources, request->name);
    YamlNode *stock = document_parse(blob_bytes(text), request->name, &(Error){0});
    blob_free(&text);
    YamlNode *own = read_own_document(request, &(Error){0});
    if (stock) {
        add_values(request, "", stock, own);
    }
    document_free(stock);
    document_free(own);
}

// Rows of key, least and most, for the whole numbers at the top of the named game's tuning.
static void list_ranges(const Request *request) {
    const Game *game = registry_game(request->name);
    for (const Field *field = game ? game->rules->tuning_schema : NULL; field && field->key;
         field++) {
        if (field->type == FIELD_INT) {
            add_cell(request, field->key);
            add_cell(request, phrase("%d", (int)field->min).text);
            add_cell(request, phrase("%d", (int)field->max).text);
        }
    }
}

// An empty value takes the key out, and any map that this leaves empty.
static void set_in(YamlNode *map, const char *key, const char *value, bool is_text) {
    const char *dot = SDL_strchr(key, '.');
    const Phrase first = phrase("%.*s", dot ? (int)(dot - key) : (int)SDL_strlen(key), key);
    if (dot) {
        set_in(document_group(map, first.text, YAML_MAP), dot + 1, value, is_text);
    } else {
        document_set(map, key, value, is_text);
    }
    YamlNode *node = document_find(map, first.text);
    if (dot ? !node->first : !value[0]) {
        document_remove(map, node);
    }
}

// The arguments are the file and the key, and the input is the value.
static void set_value(const Request *request) {
    Error error = {0};
    YamlNode *root = read_own_document(request, &error);
    if (!root) {
        add_cell(request, error.text);
        return;
    }
    Blob value = blob_copy(request->input);
    set_in(root, request->detail, (const char *)value.data,
           SDL_strstr(request->name, "/lang/") != NULL);
    Blob text = root->first ? document_text(root) : (Blob){0};
    put_contents(request, blob_bytes(text));
    blob_free(&text);
    blob_free(&value);
    document_free(root);
}

// The draft's faults, a line each, as `recreativa-tool check` gives them.
static void check_draft(const Request *request) {
    Resources resources = *request->app->ctx.resources;
    resources.mods = request->bench->draft;
    check_resources(&resources, &request->bench->answer, &(Error){0});
}

// Starts the named game again with the draft, which the page has put at workshop.zip. The detail
// has "demo" if it is to play by itself, and "sound" if it is to be heard.
static void show(const Request *request) {
    Context *ctx = &request->app->ctx;
    Launch *launch = ctx->launch;
    const Game *game = registry_game(request->name);
    if (!game) {
        return;
    }
    launch->game = game;
    launch->autoplay = launch->invincible = SDL_strstr(request->detail, "demo") != NULL;
    launch->scene = launch->autoplay ? game->play : game->scenes[0];
    launch->scene_named = launch->lazy = true;
    SDL_strlcpy(launch->mods, "workshop.zip", sizeof launch->mods);
    ctx->mod_choice->launch_is_off = false;
    app_reset(request->app);
    if (launch->autoplay) { // Touch buttons would hide what there is to see.
        ctx->input.device = DEVICE_KEYBOARD;
    }
    ctx->settings->now.sound = SDL_strstr(request->detail, "sound") != NULL;
    settings_changed(ctx->settings);
}

LOADED_LATER Bytes workbench_ask(Workbench *bench, App *app, const char *request, Bytes input) {
    static const BenchVerb verbs[] = {
        {.name = "games", .answer = list_games},        {.name = "parts", .answer = list_parts},
        {.name = "picture", .answer = paint_thumbnail}, {.name = "sound", .answer = render_sample},
        {.name = "open", .answer = open_draft},         {.name = "zip", .answer = give_zip},
        {.name = "files", .answer = list_files},        {.name = "put", .answer = put_file},
        {.name = "values", .answer = list_values},      {.name = "set", .answer = set_value},
        {.name = "check", .answer = check_draft},       {.name = "show", .answer = show},
        {.name = "ranges", .answer = list_ranges},      {0},
    };
    Phrase words = phrase("%s", request);
    char *rest = NULL;
    const char *lines[3];
    for (int i = 0; i < COUNT_OF(lines); i++) {
        const char *line = SDL_strtok_r(i == 0 ? words.text : NULL, "\n", &rest);
        lines[i] = line ? line : "";
    }
    blob_free(&bench->answer);
    const bool is_for_levels = SDL_strncmp(lines[0], "level-", SDL_strlen("level-")) == 0;
    for (const BenchVerb *verb = is_for_levels ? level_verbs : verbs;
         verb->name && app->ctx.launch->preview; verb++) {
        if (SDL_strcmp(verb->name, lines[0]) == 0) {
            verb->answer(&(Request){
                .bench = bench, .app = app, .name = lines[1], .detail = lines[2], .input = input});
        }
    }
    return blob_bytes(bench->answer);
}
