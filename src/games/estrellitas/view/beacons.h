// Playing by ear. The next star pings and a near cloud growls, each from its own side of the bag. A
// ping falls in pitch as its star does, and comes from the middle, twice as often, when the bag is
// under it. The music stops meanwhile.
#pragma once

#include "games/estrellitas/view/view.h"

// These do nothing unless the player goes by ear.
void beacons_sound_original(const Match *match, const Media *media);
void beacons_sound_outing(const Match *match, const Media *media);
