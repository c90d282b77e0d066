// The `games` command.
#include "app/json.h"
#include "app/registry.h"
#include "hosts/tool/commands.h"

#include <stdio.h>

static void print_game(const Rules *rules) {
    printf("{\"game\":\"%s\",\"modes\":[", rules->id);
    for (int i = 0; i < rules_mode_count(rules); i++) {
        const Mode mode = rules_mode(rules, i);
        if (mode.making != MADE_STOCK) {
            continue;
        }
        Json json = {0};
        json_text(&json, "mode", mode.name);
        json_number(&json, "min_players", mode.min_players);
        json_number(&json, "max_players", mode.max_players);
        json_number(&json, "stages", mode.stages + mode.round_count);
        printf("%s%s", i > 0 ? "," : "", json.text);
    }
    puts("]}");
}

int tool_games(int count, char **arguments, Error *error) {
    static const Field no_flags[] = {{0}};
    if (!flags_parse(count, arguments, no_flags, NULL, NULL, error)) {
        return EXIT_USAGE;
    }
    for (const Game *const *game = registry_games; *game; game++) {
        print_game((*game)->rules);
    }
    return EXIT_SUCCESS;
}
