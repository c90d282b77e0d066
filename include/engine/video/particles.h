// Short-lived bits of picture that fly off by themselves: sparks, shreds, rising labels.
// Purely for show, with a generator of their own. A zeroed Particles is ready.
#pragma once

#include "engine/video/text.h"
#include "sim/rng.h"

// Lengths are in the units of the space in which the particles are drawn.
typedef struct Particle {
    const char *picture; // NULL draws a square. Like `label`, it must outlive the particle.
    const Text *label;   // Set this to draw `number` in that style instead.
    const char *format;
    int32_t number;
    Point at;
    Point speed;   // Units per tick.
    float gravity; // Units per tick, added to its downward speed on each tick.
    float drag;    // The share of its speed that it loses on each tick.
    float angle;   // Turns, clockwise.
    float spin;    // Turns per tick.
    float size;    // A square's side, or a picture's width; 0 for its own.
    float shrink;  // The share of its size that it loses on the way.
    int swell;     // Ticks over which a picture grows from nothing.
    Colour colour;
    int life;                   // The age, in ticks, at which it disappears.
    int frame, frames;          // Over its life it plays `frames` frames, starting at `frame`.
    bool flip, additive, solid; // One that is not solid fades out.
    int flash;                  // Ticks at the start for which it is white and does not move.
    int age;                    // In ticks. Start it below 0 to delay the particle.
} Particle;

enum { MAX_PARTICLES = 320 };

typedef struct Particles {
    Rng rng;
    int count;
    Particle list[MAX_PARTICLES];
} Particles;

// A full pool drops the newcomer.
void particles_add(Particles *particles, Particle particle);

// Adds copies that leave in every direction, at up to `speed` more than the model's own.
void particles_burst(Particles *particles, Particle model, int count, float speed);

void particles_tick(Particles *particles);
void particles_draw(const Particles *particles, Gfx *gfx, float blend);
