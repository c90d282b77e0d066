// recreativa-tool: the arcade with no window, for tests, builds and designers.
#include "hosts/tool/commands.h"

#include <SDL3/SDL.h>
#include <errno.h>
#include <stdio.h>
#include <string.h>

// On Windows this makes the arguments UTF-8.
#include <SDL3/SDL_main.h>

static const struct {
    const char *name;
    ToolCommand *run;
    const char *usage;
} commands[] = {
    {.name = "simulate",
     .run = tool_simulate,
     .usage =
         "GAME --seed N --bot idle|child|novice|expert [--players N] [--difficulty D] [--preset "
         "P]\n"
         "        [--field WxH] [--runs K] [--max-ticks N] [--mods MOD] [--record FILE] [--trace]\n"
         "        [--mode M] [--stage N] [--seat N] [--shields N] [--invincible] [--rivals BOT]\n"
         "        [--assist peques|hearts|reach|autofire|one-switch]... [--level LINK|FILE]\n"
         "      Plays runs with a bot, and prints a JSON line for each."},
    {.name = "verify",
     .run = tool_verify,
     .usage =
         "FILE.replay\n      Exits 0 if it plays to the recorded result, and 1 with the reason if "
         "not."},
    {.name = "records",
     .run = tool_records,
     .usage =
         "--home DIR\n      Prints what is saved there, a JSON line each, and changes nothing."},
    {.name = "backup",
     .run = tool_backup,
     .usage = "--home DIR --out FILE\n      Saves the records, replays and settings as one file."},
    {.name = "card",
     .run = tool_card,
     .usage = "--home DIR --player NAME\n      Prints that player's card, as the end of a link."},
    {.name = "merge",
     .run = tool_merge,
     .usage = "FILE|LINK --home DIR [--settings]\n      Adds a backup's records, or a player's "
              "card. If asked, it takes a backup's settings."},
    {.name = "netplay",
     .run = tool_netplay,
     .usage =
         "GAME --server URL | --join LINK  [--bot novice|expert] [--record FILE] [--lockstep]\n"
         "        [--mode M] [--stage N] [--seed N] [--max-ticks N]\n"
         "      Plays one seat of an online match with a bot. The host first prints the link."},
    {.name = "level",
     .run = tool_level,
     .usage = "FILE [--game G] [--site URL] [--out FILE.level]\n      Prints a level's link, once "
              "the expert bot has cleared it."},
    {.name = "check",
     .run = tool_check,
     .usage =
         "MOD\n      Validates a folder or a zip, and names each fault by file, line and cause."},
    {.name = "extract",
     .run = tool_extract,
     .usage = "DIR\n      Writes the stock files into a new folder, to start a mod from."},
    {.name = "site",
     .run = tool_site,
     .usage = "--mods MOD --out DIR [--site DIR]\n      Writes the web site into a new folder, "
              "with the mod built in."},
    {.name = "games",
     .run = tool_games,
     .usage = "\n      Prints a JSON line for each game, with its modes."},
    {.name = "scenes", .run = tool_scenes, .usage = "\n      Lists every scene."},
    {.name = "screenshot",
     .run = tool_screenshot,
     .usage =
         "SCENE --out FILE.png [--size WxH] [--density N] [--tick N] [--lang L]\n"
         "        [--home DIR] [--mods MOD] [--preset P] [--mode M] [--stage N] [--players N]\n"
         "        [--game G] [--replay FILE] [--touch]\n"
         "      Draws a scene; it needs no display."},
    {.name = "layout",
     .run = tool_layout,
     .usage = "SCENE [screenshot's flags]\n      Prints a JSON line for each thing that the scene "
              "shows, with its place."},
    {.name = "picture",
     .run = tool_picture,
     .usage = "NAME --out FILE.png [--scale N] [--mods MOD]\n      Draws one picture, with its "
              "frames side by side."},
    {.name = "sound",
     .run = tool_sound,
     .usage = "[NAME --out FILE.wav] [--mods MOD]\n      Renders a sound; with no name, lists them "
              "all."},
    {.name = "pack",
     .run = tool_pack,
     .usage = "DATA_DIR --font FILE.ttf [--wide-font FILE.ttf] --out FILE [--parts DIR]\n      "
              "Checks every asset, and builds "
              "resources.pack, and the site's parts of it."},
};

static void print_usage(FILE *to) {
    fputs("Usage: recreativa-tool COMMAND\n\n", to);
    for (int i = 0; i < COUNT_OF(commands); i++) {
        fprintf(to, "  %s %s\n", commands[i].name, commands[i].usage);
    }
}

static bool has_flag(int argc, char **argv, const char *flag) {
    for (int i = 1; i < argc; i++) {
        if (SDL_strcmp(argv[i], flag) == 0) {
            return true;
        }
    }
    return false;
}

int main(int argc, char **argv) {
    if (has_flag(argc, argv, "--help")) {
        print_usage(stdout);
        return EXIT_SUCCESS;
    }
    if (has_flag(argc, argv, "--version")) {
        puts("recreativa-tool " RECREATIVA_VERSION);
        return EXIT_SUCCESS;
    }
    for (int i = 0; argc > 1 && i < COUNT_OF(commands); i++) {
        if (SDL_strcmp(argv[1], commands[i].name) == 0) {
            Error error = {0};
            int status = commands[i].run(argc - 2, argv + 2, &error);
            if (status == EXIT_SUCCESS && (fflush(stdout) != 0 || ferror(stdout))) {
                error_add(&error, "cannot write the output: %s", strerror(errno));
                status = EXIT_FAILURE;
            }
            if (status != EXIT_SUCCESS) {
                fprintf(stderr, "recreativa-tool %s: %s\n", argv[1], error.text);
            }
            SDL_Quit();
            return status;
        }
    }
    if (argc > 1) {
        fprintf(stderr, "recreativa-tool: unknown command '%s'\n", argv[1]);
    }
    print_usage(stderr);
    return EXIT_USAGE;
}
