#include "shell/host.h"

#include "shell/launch.h"

uint64_t host_fresh_seed(void) {
    SDL_Time now = 0;
    SDL_GetCurrentTime(&now);
    return (uint64_t)now;
}

Host host_of_this_system(const Launch *launch) {
    const System system = platform_system();
    const bool is_machine = launch->cabinet || launch->handheld;
    Host host = {
        .has_window = true,
        .keeps_files = !launch->preview,
        .sizes_window = !system.page_owns_window,
        .can_fullscreen = system.can_fullscreen,
        .fills_screen = is_machine,
        .runs_shaders = !launch->handheld && !platform_system().lacks_shaders,
        // A browser counts 50 ms as a long task, and the last picture begun may overrun the limit.
        .frame_limit_nanoseconds = system.page_owns_window ? SDL_MS_TO_NS(20) : 0,
        .can_quit = !system.page_owns_window,
        .can_share = !launch->cabinet,
        .serves_house = !system.page_owns_window && !launch->cabinet,
        .can_download = system.page_owns_window,
        .can_pick_file = system.page_owns_window || !is_machine,
        .tells_mice_apart = !system.page_owns_window,
        .can_type = !is_machine,
        .seed = host_fresh_seed(),
        .is_public = launch->cabinet,
        .first_device = system.is_touch_first ? DEVICE_TOUCH : DEVICE_KEYBOARD,
        .prefers_reduced_motion = system.prefers_reduced_motion,
        .languages = system.languages,
        .forgets = system.forgets,
    };
    if (launch->handheld) {
        host.first_device = DEVICE_PAD;
    }
    return host;
}
