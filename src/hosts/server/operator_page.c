#include "hosts/server/operator.h"

enum { ROWS = 40 };

static const char HEAD[] =
    "<!doctype html><html lang=en><meta charset=utf-8>"
    "<meta name=viewport content='width=device-width,initial-scale=1'>"
    "<title>Recreativa: the operator's page</title><style>"
    "body{font:17px/1.4 system-ui,sans-serif;max-width:40em;margin:auto;padding:0 12px 40px;"
    "color:#1b1040;background:#faf8ff;overflow-wrap:anywhere}"
    "h1{font-size:1.4em}h2{font-size:1.15em;margin:1.6em 0 .3em}p{margin:.4em 0}"
    "button,input{font:inherit;min-height:44px;padding:0 14px;margin:3px 6px 3px 0;max-width:100%;"
    "box-sizing:border-box;border:1px solid "
    "#6a55c0;border-radius:9px;color:inherit;background:#fff}"
    "ul{list-style:none;margin:0;padding:0}li{border-top:1px solid #ddd6f5;padding:3px 0}"
    ".name{display:flex;align-items:center}.name bdi{flex:1}bdi{font-weight:700}"
    "summary{padding:10px 0;cursor:pointer}small{display:block;color:#554a80}"
    ".grave{border-color:#b3203a;color:#b3203a}"
    "[role=status]:not(:empty){padding:10px 14px;border-radius:9px;background:#ffe9a8}"
    "</style><h1>Recreativa: the operator's page</h1>";

static void add(Blob *html, const char *text) {
    blob_append_text(html, text);
}

static Blob begin(const char *message) {
    Blob html = {0};
    add(&html, HEAD);
    add(&html, phrase("<p role=status>%s</p><form method=post action=operator>", message).text);
    return html;
}

static Answer finish(int status, Blob html) {
    add(&html, "</form></html>\n");
    Answer answer = answer_json(status, html);
    answer.type = "text/html; charset=utf-8";
    answer.is_private = true;
    return answer;
}

Answer operator_door(int status, const char *message) {
    Blob html = begin(message);
    add(&html, "<p><label for=secret>Give the secret. It is in the file " SECRET_FILE
               ", in the server's data folder.</label></p>"
               "<input id=secret name=secret type=password autocomplete=current-password required>"
               "<button>Enter</button>");
    return finish(status, html);
}

// The query gives each item's HTML.
static void add_list(Blob *html, Database *database, const char *sql, const Value *values,
                     const char *if_empty) {
    add(html, "<ul>");
    if (!database_append(database, html, sql, values)) {
        add(html, phrase("<li>%s", if_empty).text);
    }
    add(html, "</ul>");
}

static void add_names(Blob *html, Database *database) {
    add(html, "<h2>New names</h2>");
    add(html, database->names_are_open
                  ? "<p>On this server a name shows at once, unless you hide it.</p>"
                  : "<p>Until you approve a name, everyone sees a nickname in its place.</p>");
    add_list(
        html, database,
        "SELECT format('<li class=name><bdi>%s</bdi><button name=approve value=%d>Approve</button>"
        "<button name=hide value=%d>Hide</button>', html(name), id, id) FROM names WHERE approval "
        "= 0"
        "  AND EXISTS (SELECT 1 FROM runs WHERE name = names.name AND standing = 1) ORDER BY id "
        "LIMIT ?1",
        VALUES({.number = ROWS}), "No name is waiting.");
}

#define ENTRIES(which)                                                                             \
    "SELECT format('<li><details><summary><bdi>%s</bdi> %s<small>%s, %s%s</small></summary>"       \
    "<button name=%s value=%d>%s this name</button><button class=grave name=remove "               \
    "value=%d>Remove this entry</button>"                                                          \
    "<button class=grave name=bar value=%d>Bar this player</button></details>',"                   \
    "    html(runs.name), iif(ticks, format('%.2f s', ticks / 60.0), score), html(board.name), "   \
    "html(added),"                                                                                 \
    "    ', shown as ' || nullif(html(shown_name(runs.name, approval, player)), html(runs.name))," \
    "    iif(approval = 1, 'hide', 'approve'), names.id, iif(approval = 1, 'Hide', 'Approve'), "   \
    "runs.id, player)"                                                                             \
    "  FROM runs JOIN names ON names.name = runs.name JOIN boards AS board ON board.id = "         \
    "runs.board"                                                                                   \
    "  WHERE standing = 1 " which " LIMIT ?2 OFFSET ?3"

static void add_entries(Blob *html, Database *database, OperatorView view) {
    const Value values[] = {{.number = view.board}, {.number = ROWS}, {.number = view.page * ROWS}};
    if (!database_append(
            database, html,
            "SELECT format('<h2>%s, season %d</h2>', html(name), season) FROM boards WHERE id = ?1",
            values)) {
        add(html, "<h2>The latest entries</h2>");
    }
    add(html, "<p>Press an entry for what can be done with it.</p>");
    add_list(html, database,
             view.board ? ENTRIES("AND board = ?1 ORDER BY merit DESC, runs.id")
                        : ENTRIES("ORDER BY runs.id DESC"),
             values, "There are none.");
    if (view.page > 0) {
        add(html,
            phrase("<button name=page value=%ld>Previous page</button>", (long)view.page - 1).text);
    }
    if (database_number(
            database,
            "SELECT count(*) > ?2 + ?3 FROM runs WHERE standing = 1 AND (?1 = 0 OR board = ?1)",
            values)) {
        add(html,
            phrase("<button name=page value=%ld>Next page</button>", (long)view.page + 1).text);
    }
}

static void add_tables(Blob *html, Database *database) {
    add(html, "<h2>Tables</h2><details><summary>Choose a table</summary>"
              "<button name=open value=0>The latest entries of all</button>");
    add_list(html, database,
             "SELECT format('<li><button name=open value=%d>%s</button><small>Season "
             "%d%s</small>', id, html(name),"
             "    season, iif(is_current, '', ', closed')) FROM named_boards AS own"
             "  WHERE EXISTS (SELECT 1 FROM runs WHERE board = own.id AND standing = 1)"
             "  ORDER BY is_current DESC, season DESC, day > 0, day DESC, name LIMIT 1000",
             NULL, "No table has an entry yet.");
    add(html, "</details>");
}

static void add_barred(Blob *html, Database *database) {
    add(html, "<h2>Barred players</h2>");
    add_list(html, database,
             "SELECT format('<li class=name><bdi>%s</bdi><button name=unbar value=%d>Let back "
             "in</button>',"
             "    coalesce(html((SELECT name FROM runs WHERE player = players.id ORDER BY id "
             "DESC)), 'Player ' || id), id)"
             "  FROM players WHERE is_barred ORDER BY id DESC LIMIT 1000",
             NULL, "Nobody is barred.");
}

static void add_season(Blob *html, Database *database) {
    database_append(
        database, html,
        "SELECT format('<h2>Season %d</h2><p>It began on %s.</p><details><summary>Start a new "
        "season</summary>"
        "<p>Every table starts empty. The present ones are closed, and can still be read here.</p>"
        "<button class=grave name=season value=%d>Start season %d</button></details>', id, "
        "html(began), id + 1, id + 1)"
        "  FROM seasons ORDER BY id DESC LIMIT 1",
        NULL);
}

Answer operator_page(Database *database, const Secret *secret, OperatorView view,
                     const char *message) {
    Blob html = begin(message);
    add(&html, phrase("<input type=hidden name=secret value=%s>", secret->letters).text);
    add(&html,
        phrase("<input type=hidden name=table value=%ld><input type=hidden name=page value=%ld>"
               "<button>Look again</button>",
               (long)view.board, (long)view.page)
            .text);
    add_names(&html, database);
    add_entries(&html, database, view);
    add_tables(&html, database);
    add_barred(&html, database);
    add_season(&html, database);
    return finish(200, html);
}
