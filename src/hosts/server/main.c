// recreativa-server: serves the site, relays rooms, and keeps the shared tables.
#include "config/flag_parser.h"
#include "hosts/server/entering.h"
#include "hosts/server/server.h"
#include "hosts/server/tables.h"
#include "platform/daemon.h"

#include <errno.h>
#include <qrcodegen.h>
#include <string.h>

static const char help[] =
    "Usage: recreativa-server [flags]\n"
    "       recreativa-server scores [--data DIR] [--remove ID]\n"
    "\n"
    "Serves the arcade, its rooms and its shared tables; or lists the tables' entries.\n"
    "\n"
    "  --port N            8000 unless given; 0 takes a free one\n"
    "  --lan               listen for the whole home network, and not only this machine\n"
    "  --bind ADDRESS      listen on that address\n"
    "  --data DIR          where the tables are kept; recreativa-data unless given\n"
    "  --site DIR          the site to serve, if not the one that came with the program\n"
    "  --mods MOD          rank runs of this mod's tuning, and not of the stock one\n"
    "  --only-pads         serve nothing but phones as pads, until standard input is closed\n"
    "  --behind-proxy      count rates by X-Forwarded-For\n"
    "  --names open|approved\n"
    "                      whether a name shows at once, or only when the operator has approved\n"
    "                      it; approved behind a proxy, and otherwise open\n"
    "  --remove ID          remove that entry\n"
    "  --help, --version\n";

typedef struct Flags {
    char bind[64], data[SERVER_PATH_SIZE], site[SERVER_PATH_SIZE], mods[SERVER_PATH_SIZE];
    int32_t port, remove, names;
    bool lan, only_pads, behind_proxy, help, version;
} Flags;

enum { NAMES_UNSAID = -1, NAMES_OPEN };
static const char *const name_policies[] = {"open", "approved", NULL};

static const Field flag_schema[] = {
    {CHOICE_FIELD(Flags, names, name_policies, NAMES_UNSAID)},
    {INT_FIELD(Flags, port, 0, 65535, 8000)},
    {BOOL_FIELD(Flags, lan, false)},
    {BOOL_FIELD(Flags, only_pads, false)},
    {TEXT_FIELD(Flags, bind)},
    {TEXT_FIELD(Flags, data)},
    {TEXT_FIELD(Flags, site)},
    {TEXT_FIELD(Flags, mods)},
    {BOOL_FIELD(Flags, behind_proxy, false)},
    {INT_FIELD(Flags, remove, 1, INT32_MAX, 0)},
    {BOOL_FIELD(Flags, help, false)},
    {BOOL_FIELD(Flags, version, false)},
    {0},
};

// Finds what came with the program: in a package, an installation, a bundle or a build folder.
static bool find_own(const char *name, char out[SERVER_PATH_SIZE]) {
    static const char *const places[] = {".", "../share/recreativa", "../Resources", "../web"};
    char folder[SERVER_PATH_SIZE - 64];
    daemon_own_folder(folder, sizeof folder);
    for (int i = 0; i < COUNT_OF(places); i++) {
        snprintf(out, SERVER_PATH_SIZE, "%s/%s/%s", folder, places[i], name);
        if (daemon_path_kind(out) != PATH_OTHER) {
            return true;
        }
    }
    return false;
}

// Each character is two modules high, and is black on white whatever the terminal's colours are.
static void print_qr_code(const char *text) {
    enum { MARGIN = 4 };
    static const char *const blocks[] = {" ", "▀", "▄", "█"};
    uint8_t code[qrcodegen_BUFFER_LEN_MAX];
    uint8_t scratch[qrcodegen_BUFFER_LEN_MAX];
    if (!qrcodegen_encodeText(text, scratch, code, qrcodegen_Ecc_LOW, qrcodegen_VERSION_MIN,
                              qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true)) {
        return;
    }
    for (int y = -MARGIN; y < qrcodegen_getSize(code) + MARGIN; y += 2) {
        fputs("\033[30;107m", stdout);
        for (int x = -MARGIN; x < qrcodegen_getSize(code) + MARGIN; x++) {
            fputs(blocks[qrcodegen_getModule(code, x, y) + 2 * qrcodegen_getModule(code, x, y + 1)],
                  stdout);
        }
        puts("\033[0m");
    }
}

static void announce(const Flags *flags, int port, Relay *relay) {
    char lan[64];
    const bool is_on_lan = flags->lan && daemon_lan_address(lan, sizeof lan);
    const char *address = is_on_lan ? lan : flags->bind;
    const Phrase url = strchr(address, ':') ? phrase("http://[%s]:%d", address, port)
                                            : phrase("http://%s:%d", address, port);
    printf("listening on %s\n", url.text);
    snprintf(relay->home_url, sizeof relay->home_url, "%.79s", is_on_lan ? url.text : "");
    if (flags->only_pads) {
        fflush(stdout);
        return;
    }
    if (is_on_lan) {
        puts(
            "Open that address on any device in this home, or scan this. Ctrl+C stops the server.");
        print_qr_code(url.text);
    } else if (flags->lan) {
        puts("This machine is on no network, so no other device can reach it.");
    }
    printf("The operator's page is %s/operator, and its secret is in %s/" SECRET_FILE "\n",
           url.text, flags->data);
    fflush(stdout);
}

static bool open_judge(Judge *judge, const char *mods, Error *error) {
    char pack[SERVER_PATH_SIZE];
    return find_own("resources.pack", pack)
               ? judge_open(judge, pack, mods, error)
               : error_add(error, "resources.pack is not beside the program");
}

static bool open_site_and_tables(Server *server, Flags *flags, Error *error) {
    const bool has_site = flags->site[0] || find_own("site", flags->site);
    Clerk *clerk = &server->verifier.clerk;
    clerk->judge = &server->judge;
    clerk->database.names_are_open = server->routes.database.names_are_open =
        flags->names == NAMES_UNSAID ? !flags->behind_proxy : flags->names == NAMES_OPEN;
    return open_judge(&server->judge, flags->mods, error) &&
           (!has_site || site_open(&server->routes.site, flags->site, error)) &&
           schema_open(&clerk->database, flags->data, clerk->judge, true, error) &&
           schema_follow_tuning(&clerk->database, clerk->judge, error) &&
           schema_open(&server->routes.database, flags->data, clerk->judge, false, error) &&
           secret_open(&clerk->secret, flags->data, error);
}

static bool serve(Flags *flags, Error *error) {
    Server *server = NEW(Server);
    server->is_behind_proxy = flags->behind_proxy;
    server->relay.has_only_couches = server->routes.has_only_pad_page = flags->only_pads;
    const bool is_ready = flags->only_pads || open_site_and_tables(server, flags, error);
    const int port =
        is_ready ? server_listen(server, flags->lan ? NULL : flags->bind, flags->port, error) : 0;
    if (port > 0) {
        announce(flags, port, &server->relay);
        if (flags->only_pads) {
            server_stop_with_input();
        }
        server_run(server);
    }
    server_close(server);
    free(server);
    return port > 0;
}

static bool manage_scores(const Flags *flags, Error *error) {
    Judge judge = {0};
    Database database = {0};
    bool ok =
        open_judge(&judge, "", error) && schema_open(&database, flags->data, &judge, false, error);
    if (ok && !flags->remove) {
        tables_list(&database, stdout);
    } else if (ok && !entering_remove(&database, flags->remove) && !database.has_failed) {
        ok = error_add(error, "there is no entry %d", (int)flags->remove);
    }
    ok = ok && (!database.has_failed || error_add(error, "%s", database.failure.text));
    database_close(&database);
    judge_close(&judge);
    return ok;
}

static bool check_flags(const Flags *flags, const char *command, Error *error) {
    if (command && strcmp(command, "scores") != 0) {
        return error_add(error, "unknown command '%s'", command);
    }
    if (flags->lan && flags->bind[0]) {
        return error_add(error, "--lan cannot go with --bind");
    }
    return command || !flags->remove || error_add(error, "--remove needs the command `scores`");
}

static bool has_printed(Error *error) {
    return (fflush(stdout) == 0 && !ferror(stdout)) ||
           error_add(error, "the output could not be written: %s", strerror(errno));
}

int main(int argc, char **argv) {
    Flags flags = {0};
    Error error = {0};
    const char *command = NULL;
    daemon_prepare_console();
    if (!flags_parse(argc - 1, argv + 1, flag_schema, &flags, &command, &error) ||
        !check_flags(&flags, command, &error)) {
        fprintf(stderr, "recreativa-server: %s\nTry `recreativa-server --help`.\n", error.text);
        return EXIT_USAGE;
    }
    if (flags.help || flags.version) {
        fputs(flags.help ? help : "recreativa-server " RECREATIVA_VERSION "\n", stdout);
        return EXIT_SUCCESS;
    }
    if (!flags.data[0]) {
        snprintf(flags.data, sizeof flags.data, "recreativa-data");
    }
    if (!flags.bind[0]) {
        snprintf(flags.bind, sizeof flags.bind, "127.0.0.1");
    }
    if (command ? manage_scores(&flags, &error) && has_printed(&error) : serve(&flags, &error)) {
        return EXIT_SUCCESS;
    }
    fprintf(stderr, "recreativa-server: %s\n", error.text);
    return EXIT_FAILURE;
}
