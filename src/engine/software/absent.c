// Stands in for this folder in a browser, where there is always WebGL or nothing.
#include "engine/software/software.h"

const CompositorKind software_compositor = {0};

bool software_present(Compositor *compositor, SDL_Window *window, SDL_Surface *surface,
                      Stamps stamps, bool is_exposed) {
    (void)compositor;
    (void)window;
    (void)surface;
    (void)stamps;
    (void)is_exposed;
    return false;
}
