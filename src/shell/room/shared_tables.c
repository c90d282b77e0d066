#include "shell/room/shared_tables.h"

#include "base/letters.h"
#include "config/binder.h"
#include "net/ranking.h"
#include "shell/online/online.h"
#include "shell/play/challenge.h"
#include "shell/play/replay_request.h"
#include "shell/tables/score_row.h"
#include "shell/widgets/menu.h"

enum { MOST_BOARDS = 96, MOST_PAGE_BYTES = 16 * 1024, OK = 200 };

typedef struct TableName {
    char text[96];
} TableName;

typedef struct Board {
    const Game *game;
    TableName name;
    char title[80];
} Board;

typedef struct SharedEntry {
    char name[SHARED_NAME_SIZE];
    int32_t id, place, score;
} SharedEntry;

typedef struct SharedTables {
    Menu menu;
    TableName wanted;
    Board boards[MOST_BOARDS];
    int board_count, board, page; // The last two count from 0.
    SharedEntry entries[SHARED_PAGE];
    int entry_count;
    Request *request;
    bool wants_replay, has_failed;
} SharedTables;

static void add_boards(SharedTables *screen, const Game *game, const RunOptions *options,
                       int32_t day, const char *title) {
    const Mode mode = rules_mode(game->rules, options->mode);
    for (int players = mode.min_players;
         players <= mode.max_players && screen->board_count < MOST_BOARDS; players++) {
        Board *board = &screen->boards[screen->board_count++];
        board->game = game;
        SDL_strlcpy(board->name.text, ranking_table(game->rules, options, players, day).text,
                    sizeof board->name.text);
        SDL_utf8strlcpy(board->title, phrase("%s%s", title, players > 1 ? " · 👥" : "").text,
                        sizeof board->title);
    }
}

static void list_boards(SharedTables *screen, const Context *ctx, const Game *game) {
    const Rules *rules = game->rules;
    RunOptions options = run_default_options(rules, 0);
    ScoreTable table;
    add_boards(screen, game, &options, challenge_date(0),
               phrase("📅 %s", tr(ctx, "shell.daily")).text);
    for (int i = 0; score_table_at(rules, i, &table); i++) {
        if (binder_find_name(rules->variants, table.variant) > 0) { // The field is fixed here.
            continue;
        }
        table.variant[0] = '\0';
        options.mode = int_max(0, rules_find_mode(rules, table.mode));
        options.difficulty = int_max(0, binder_find_name(rules->difficulties, table.difficulty));
        options.preset = int_max(0, binder_find_name(rules->presets, table.preset));
        const Phrase title = score_table_title(&ctx->lang, &table);
        add_boards(screen, game, &options, 0,
                   title.text[0] ? title.text : tr(ctx, "shell.all_days"));
    }
}

static void fetch(SharedTables *screen, const Context *ctx, const char *route, size_t limit) {
    char url[2 * sizeof(Phrase)];
    SDL_snprintf(url, sizeof url, "%s/api/%s", ctx->online->server.url, route);
    request_close(screen->request);
    screen->request = online_is_offered(ctx->online) ? request_start(url, (Bytes){0}, limit) : NULL;
    screen->has_failed = !screen->request;
}

static void fetch_page(SharedTables *screen, const Context *ctx) {
    screen->entry_count = 0;
    screen->wants_replay = false;
    fetch(
        screen, ctx,
        phrase("scores?table=%s&page=%d", screen->boards[screen->board].name.text, screen->page + 1)
            .text,
        MOST_PAGE_BYTES);
}

static void enter(void *self, Context *ctx) {
    SharedTables *screen = self;
    for (const Game *const *game = ctx->games; *game; game++) {
        if (*game == ctx->game) {
            screen->board = int_min(screen->board_count, MOST_BOARDS - 1);
        }
        list_boards(screen, ctx, *game);
    }
    for (int i = 0; i < screen->board_count; i++) {
        if (SDL_strcmp(screen->boards[i].name.text, screen->wanted.text) == 0) {
            screen->board = i;
        }
    }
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
        {0},
    };
    static const char key[] = "entries: ";
    Blob text = blob_copy((Bytes){.data = (const uint8_t *)key, .size = sizeof key - 1});
    blob_append(&text, json);
    YamlNode *root = document_parse(blob_bytes(text), "the server's answer", &(Error){0});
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

static Next follow_request(SharedTables *screen, Context *ctx) {
    Bytes answer;
    const int status = screen->request ? request_status(screen->request, &answer) : REQUEST_PENDING;
    Next next = STAY;
    if (status == REQUEST_PENDING) {
        return STAY;
    }
    screen->has_failed = status != OK;
    if (status == OK && screen->wants_replay) {
        blob_free(&ctx->online->fetched_replay);
        ctx->online->fetched_replay = blob_copy(answer);
        next = replay_request_bytes(ctx, blob_bytes(ctx->online->fetched_replay));
    } else if (status == OK) {
        screen->has_failed = !read_page(screen, answer);
    }
    request_close(screen->request);
    screen->request = NULL;
    return next;
}

static const char *note_key(const SharedTables *screen) {
    if (screen->request) {
        return "shell.connecting";
    }
    if (screen->has_failed) {
        return "shell.room_unreachable";
    }
    return screen->entry_count ? "shell.shared_note" : "shell.no_scores";
}

static Score as_score(const SharedEntry *entry) {
    Score score = {.score = entry->score, .speed = 100};
    SDL_strlcpy(score.name, entry->name, sizeof score.name);
    return score;
}

static void draw_entry(const void *self, Context *ctx, const UiNode *node) {
    const SharedEntry *entry = &((const SharedTables *)self)->entries[node->item.number - 1];
    const Score score = as_score(entry);
    score_row_draw(ctx, &score, int_max(0, entry->place - 1),
                   (Rect){node->rect.x, node->rect.y, node->rect.w - 30, node->rect.h});
}

static void add_entry_rows(SharedTables *screen, const Context *ctx) {
    for (int i = 0; i < SHARED_PAGE; i++) {
        const SharedEntry *entry = &screen->entries[i];
        const Score score = as_score(entry);
        const UiItem empty = {
            .id = "entry", .number = i + 1, .draw = menu_draw_pill, .h = CHIP_SIZE, .fade = 0.6F};
        if (i >= screen->entry_count) {
            if (menu_row(&screen->menu, &empty)) {
                ui_picture(ctx->ui, empty);
            }
        } else if (menu_action(
                       &screen->menu,
                       (UiItem){.id = "entry",
                                .number = i + 1,
                                .label =
                                    score_row_words(ctx, &score, int_max(0, entry->place - 1)).text,
                                .text = "",
                                .value = "👁",
                                .draw = draw_entry})) {
            screen->wants_replay = true;
            fetch(screen, ctx, phrase("replays/%d", (int)entry->id).text, REPLAY_MAX_BYTES);
        }
    }
}

static Next tick(void *self, Context *ctx) {
    SharedTables *screen = self;
    Menu *menu = &screen->menu;
    const Next next = follow_request(screen, ctx);
    const Board *board = &screen->boards[screen->board];
    menu_begin(menu, ctx,
               (MenuText){.title = tr(ctx, "shell.shared_tables"),
                          .subtitle = board->game->title,
                          .note = tr(ctx, note_key(screen))});
    const int step = menu_stepper(menu, (UiItem){NAMED(ctx, "shell.table"), .value = board->title});
    add_entry_rows(screen, ctx);
    const int turn = menu_stepper(
        menu, (UiItem){NAMED(ctx, "shell.page"), .value = phrase("%d", screen->page + 1).text});
    if (step) {
        screen->board = (screen->board + step + screen->board_count) % screen->board_count;
        screen->page = 0;
        fetch_page(screen, ctx);
    } else if ((turn < 0 && screen->page > 0) || (turn > 0 && screen->entry_count == SHARED_PAGE)) {
        screen->page += turn;
        fetch_page(screen, ctx);
    }
    return next_or(next, menu_end(menu));
}

const SceneType shared_tables_scene = {.name = "shared-tables",
                                       SCENE_STATE(SharedTables, wanted),
                                       .overlay = true,
                                       .enter = enter,
                                       .tick = tick,

                                       .leave = leave};

Next shared_tables_open(const char *table) {
    TableName name = {0};
    SDL_strlcpy(name.text, table ? table : "", sizeof name.text);
    return WITH(open_overlay(&shared_tables_scene), name);
}
