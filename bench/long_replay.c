// Writes an honest two-hour replay to standard output: two players who only ever continue.
#include "app/app.h"
#include "engine/data/tuning.h"
#include "games/coffee/rules/coffee.h"

#include <stdio.h>

int main(void) {
    static Run run;
    static Recorder recorder;
    static uint8_t buffer[REPLAY_MAX_BYTES];
    Resources resources = {0};
    Error error = {0};
    RunOptions options = run_default_options(&coffee_rules, 1);
    options.seats = 3;
    if (!app_open_resources(&resources, "", &error) ||
        !tuning_load(&resources, &coffee_rules, &options, false, &run.tuning, &error)) {
        return EXIT_FAILURE;
    }
    run_start(&run, &coffee_rules, &options);
    recorder_start(&recorder);
    while (run.tick < REPLAY_MAX_TICKS && !run.status.outcome) {
        TickInput input = run_idle_input(&run);
        input.buttons[0] = input.buttons[1] = run.tick % 60 == 0 ? BUTTON_START : 0;
        recorder_step(&recorder, &run, &input);
    }
    Writer file = {.data = buffer, .capacity = sizeof buffer};
    const bool ok =
        !run.status.outcome && recorder_write(&recorder, &run, OUTCOME_QUIT, &file, &error);
    fwrite(buffer, 1, file.size, stdout);
    return ok ? EXIT_SUCCESS : EXIT_FAILURE;
}
