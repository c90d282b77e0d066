// The server's tables, a page at a time. Choosing an entry watches it.
#include "base/letters.h"
#include "config/binder.h"
#include "net/ranking.h"
#include "shell/notices.h"
#include "shell/online/online.h"
#include "shell/play/ghost.h"
#include "shell/play/replay_request.h"
#include "shell/room/table_choice.h"

enum { MOST_PAGE_BYTES = 16 * 1024, REFRESH_TICKS = 5 * TICKS_PER_SECOND };
enum { OK = 200, DAY_IS_OPEN = 403, NOT_FOUND = 404 };

typedef struct SharedEntry {
    char name[SHARED_NAME_SIZE];
    int32_t id, place, score;
    int32_t ticks; // A level's time; 0 in any other table.
} SharedEntry;

typedef struct SharedTables {
    TableChoice choice;
    Menu menu;
    int page; // From 0.
    SharedEntry entries[SHARED_PAGE];
    int entry_count;
    Request *request;
    bool wants_replay;
    bool has_answer, has_failed; // Of the latest asking for this page.
    int idle_ticks; // Since then. A table that is left open, as on a classroom's wall, keeps up.
} SharedTables;

static void fetch(SharedTables *screen, const Context *ctx, const char *route, size_t limit) {
    char url[2 * sizeof(Phrase)];
    SDL_snprintf(url, sizeof url, "%s/api/%s", ctx->online->server.url, route);
    request_close(screen->request);
    screen->request = online_is_offered(ctx->online) ? request_start(url, (Bytes){0}, limit) : NULL;
    screen->has_failed |= !screen->request;
}

static void fetch_page(SharedTables *screen, const Context *ctx) {
    screen->wants_replay = false;
    screen->idle_ticks = 0;
    fetch(
        screen, ctx,
        phrase("scores?table=%s&page=%d", table_choice_name(&screen->choice).text, screen->page + 1)
            .text,
        MOST_PAGE_BYTES);
}

static void turn_to(SharedTables *screen, const Context *ctx, int page) {
    screen->page = page;
    screen->entry_count = 0;
    screen->has_answer = false;
    fetch_page(screen, ctx);
}

static void enter(void *self, Context *ctx) {
    SharedTables *screen = self;
    screen->choice = table_choice_latest(ctx);
    fetch_page(screen, ctx);
}

static void leave(void *self, Context *ctx) {
    (void)ctx;
    request_close(((SharedTables *)self)->request);
}

// JSON is YAML too, but a document must be a map, so the list is given a key.
static bool read_page(SharedTables *screen, Bytes json) {
    static const Field entry_schema[] = {
        {TEXT_FIELD(SharedEntry, name)},
        {INT_FIELD(SharedEntry, id, 0, INT32_MAX, 0)},
        {INT_FIELD(SharedEntry, place, 0, INT32_MAX, 0)},
        {INT_FIELD(SharedEntry, score, 0, INT32_MAX, 0)},
        {INT_FIELD(SharedEntry, ticks, 0, INT32_MAX, 0)},
        {0},
    };
    static const char key[] = "entries: ";
    Blob text = blob_copy((Bytes){.data = (const uint8_t *)key, .size = sizeof key - 1});
    blob_append(&text, json);
    YamlNode *root = document_parse(blob_bytes(text), "the server's answer", &(Error){0});
    screen->entry_count = 0;
    const bool is_list = root && root->first && root->first->kind == YAML_LIST;
    for (const YamlNode *node = is_list ? root->first->first : NULL;
         node && screen->entry_count < SHARED_PAGE; node = node->next) {
        SharedEntry *entry = &screen->entries[screen->entry_count++];
        *entry = (SharedEntry){0};
        binder_read(node, entry_schema, entry, "", &(Error){0}); // A later server may say more.
        letters_make_name(entry->name, sizeof entry->name, SHARED_NAME_LETTERS);
    }
    document_free(root);
    blob_free(&text);
    return is_list;
}

static Next take_replay(Context *ctx, int status, Bytes replay) {
    if (status == OK) {
        blob_free(&ctx->online->fetched_replay);
        ctx->online->fetched_replay = blob_copy(replay);
        return replay_request_bytes(ctx, blob_bytes(ctx->online->fetched_replay));
    }
    const char *otherwise = status == DAY_IS_OPEN ? "shell.day_is_open" : "shell.room_unreachable";
    notice_say(ctx->notices, status == NOT_FOUND ? "shell.entry_removed" : otherwise);
    return STAY;
}

static Next follow_request(SharedTables *screen, Context *ctx) {
    Bytes answer = {0};
    const int status = screen->request ? request_status(screen->request, &answer) : REQUEST_PENDING;
    Next next = STAY;
    if (status == REQUEST_PENDING) {
        return STAY;
    }
    if (screen->wants_replay) {
        next = take_replay(ctx, status, answer);
    } else {
        screen->has_answer = true;
        screen->has_failed = status != OK || !read_page(screen, answer);
    }
    request_close(screen->request);
    screen->request = NULL;
    if (screen->wants_replay && status == NOT_FOUND) {
        fetch_page(screen, ctx);
    }
    return next;
}

static const char *note_key(const SharedTables *screen) {
    if (screen->request && (screen->wants_replay || !screen->has_answer)) {
        return "shell.connecting";
    }
    if (screen->has_failed) {
        return "shell.room_unreachable";
    }
    return screen->entry_count ? "shell.shared_note" : "shell.no_scores";
}

static Phrase result_of(const SharedEntry *entry) {
    return entry->ticks ? feat_time(entry->ticks) : phrase("%d", (int)entry->score);
}

static void draw_entry(const void *self, Context *ctx, const UiNode *node) {
    static const Colour medals[] = {GOLD, 0xdfe6f5ff, 0xffb07aff};
    const SharedEntry *entry = &((const SharedTables *)self)->entries[node->item.number - 1];
    const Rect row = node->rect;
    const float y = rect_centre(row).y;
    const Colour colour =
        entry->place >= 1 && entry->place <= COUNT_OF(medals) ? medals[entry->place - 1] : LILAC;
    text_draw(ctx->gfx, phrase("%d", (int)entry->place).text,
              (Text){.x = row.x + 22, .y = y, .size = 17, .width = 36, .colour = colour});
    text_draw(ctx->gfx, entry->name,
              (Text){.x = row.x + 44,
                     .y = y,
                     .size = 17,
                     .align = ALIGN_LEFT,
                     .width = row.w - 174,
                     .unchecked = true});
    text_draw(ctx->gfx, result_of(entry).text,
              (Text){.x = row.x + row.w - 44,
                     .y = y,
                     .size = 17,
                     .align = ALIGN_RIGHT,
                     .width = 80,
                     .colour = colour});
}

static void add_entry_row(SharedTables *screen, const Context *ctx, int index) {
    const SharedEntry *entry = &screen->entries[index];
    const Phrase label =
        phrase("%d. %s, %s", (int)entry->place, entry->name, result_of(entry).text);
    if (menu_action(&screen->menu, (UiItem){.id = "entry",
                                            .number = index + 1,
                                            .label = label.text,
                                            .text = "",
                                            .value = "👁",
                                            .draw = draw_entry})) {
        screen->wants_replay = true;
        fetch(screen, ctx, phrase("replays/%d", (int)entry->id).text, REPLAY_MAX_BYTES);
    }
}

static Next tick(void *self, Context *ctx) {
    enum { MOST_ROWS = 4 + SHARED_PAGE + 1 };
    SharedTables *screen = self;
    Menu *menu = &screen->menu;
    const Next next = follow_request(screen, ctx);
    menu_begin(menu, ctx,
               (MenuText){.title = tr(ctx, "shell.shared_tables"),
                          .note = tr(ctx, note_key(screen)),
                          .slots = MOST_ROWS});
    if (table_choice_declare(&screen->choice, menu)) {
        turn_to(screen, ctx, 0);
    }
    if (screen->has_failed &&
        menu_action(menu, (UiItem){NAMED(ctx, "shell.try_again"), .icon = "↻"})) {
        turn_to(screen, ctx, screen->page);
    } else if (!screen->request && ++screen->idle_ticks == REFRESH_TICKS) {
        fetch_page(screen, ctx);
    }
    for (int i = 0; i < screen->entry_count; i++) {
        add_entry_row(screen, ctx, i);
    }
    const bool has_more = screen->entry_count == SHARED_PAGE;
    const int turn =
        screen->page > 0 || has_more
            ? menu_stepper(menu, (UiItem){NAMED(ctx, "shell.page"),
                                          .value = phrase("%d", screen->page + 1).text})
            : 0;
    if ((turn < 0 && screen->page > 0) || (turn > 0 && has_more)) {
        turn_to(screen, ctx, screen->page + turn);
    }
    return next_or(next, menu_end(menu));
}

const SceneType shared_tables_scene = {.name = "shared-tables",
                                       .size = sizeof(SharedTables),
                                       .overlay = true,
                                       .enter = enter,
                                       .tick = tick,
                                       .leave = leave};
