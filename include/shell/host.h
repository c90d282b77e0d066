// What the program that is running the arcade can do. The host works it out once, before it opens
// the arcade, and the shell asks this and never the system. A zeroed Host can do nothing: it draws
// to a surface in memory, and offers no button that would need more.
#pragma once

#include "base/bytes.h"
#include "base/phrase.h"
#include "engine/input/input.h"

typedef struct Launch Launch;

typedef struct Host {
    Bytes
        pack; // The resources, if the host holds them itself. Otherwise they are read from a file.
    bool has_window;
    bool keeps_files;  // If not, nothing is read or saved, unless the launch names a home.
    float density;     // Pixels to a point when there is no window; 0 means 1.
    bool sizes_window; // The window's size, vsync, display mode and full screen are settings.
    bool can_fullscreen;
    bool fills_screen; // It is a machine of its own, always full screen and seldom with a mouse.
    bool runs_shaders;
    // For a host that shares its thread, as with a page. Work that can wait does so once a frame
    // has taken this long. 0 is no limit.
    uint64_t frame_limit_nanoseconds;

    bool can_quit;
    bool can_share;    // It can pass on a link or a replay.
    bool serves_house; // It can start a server for the phones of its own network.
    bool can_download; // A file is handed to the player, and not written to a folder.
    bool can_pick_file;
    bool tells_mice_apart; // Its mouse events can say which device they came from.
    bool lacks_cursor;     // Nothing shows where the mouse is, unless the arcade does.
    bool has_retropads;    // Its pads have A at the east and X at the north.
    bool can_type;         // Its keys are a keyboard's, and not a stick's and buttons'.

    uint64_t seed; // Of all that is left to chance, such as each run's seed. Tests give their own.

    bool is_public;      // A cabinet: always locked, and back in attract mode when left alone.
    Device first_device; // The one to show prompts for until something is pressed.
    bool prefers_reduced_motion;
    Phrase languages; // Those that the system prefers, as "en-GB,es".
    bool forgets;     // It drops what has been saved after a week without a visit, as Safari does.
} Host;

// A seed that differs from one start to the next.
uint64_t host_fresh_seed(void);
// A window on this system, less what --cabinet or --handheld takes away.
Host host_of_this_system(const Launch *launch);
