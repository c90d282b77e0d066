#include "engine/video/particles.h"

#include "engine/assets/lang.h"
#include "engine/motion.h"

void particles_add(Particles *particles, Particle particle) {
    if (particles->count < MAX_PARTICLES) {
        particles->list[particles->count++] = particle;
    }
}

void particles_burst(Particles *particles, Particle model, int count, float speed) {
    Rng *rng = &particles->rng;
    for (int i = 0; i < count; i++) {
        const float direction = TURN * ((float)i + random_between(rng, 0, 1)) / (float)count;
        const float pace = speed * random_between(rng, 0.4F, 1);
        Particle particle = model;
        particle.speed.x += cosf(direction) * pace;
        particle.speed.y += sinf(direction) * pace;
        particle.spin *= random_between(rng, -1, 1);
        particle.life -= rng_below(rng, model.life / 3 + 1);
        particles_add(particles, particle);
    }
}

void particles_tick(Particles *particles) {
    int kept = 0;
    for (int i = 0; i < particles->count; i++) {
        Particle *particle = &particles->list[i];
        if (particle->age++ >= particle->flash) {
            particle->speed.x *= 1 - particle->drag;
            particle->speed.y = particle->speed.y * (1 - particle->drag) + particle->gravity;
            particle->at.x += particle->speed.x;
            particle->at.y += particle->speed.y;
            particle->angle += particle->spin;
        }
        if (particle->age < particle->life) {
            particles->list[kept++] = *particle;
        }
    }
    particles->count = kept;
}

static void draw(const Particle *particle, Gfx *gfx, float blend) {
    const float done = (float)particle->age / (float)particle->life;
    const float fade = particle->solid ? 0 : progress(done, 0.5F, 0.5F);
    const float back = particle->age > particle->flash ? 1 - blend : 0;
    const Point at = {particle->at.x - particle->speed.x * back,
                      particle->at.y - particle->speed.y * back};
    if (particle->label) {
        Text text = *particle->label;
        text.x = at.x;
        text.y = at.y;
        text.fade = fade;
        text.colour = particle->colour;
        text_draw(gfx, phrase(particle->format, (int)particle->number).text, text);
    } else if (particle->picture) {
        const float swollen =
            particle->age < particle->swell ? (float)particle->age / (float)particle->swell : 1;
        gfx_sprite(gfx, particle->picture,
                   (Sprite){.x = at.x,
                            .y = at.y,
                            .width = particle->size,
                            .grow = swollen * (1 - particle->shrink * done) - 1,
                            .angle = particle->angle,
                            .fade = fade,
                            .flash = particle->age < particle->flash ? 1 : 0,
                            .tint = particle->colour,
                            .frame = particle->frame + (int)(done * (float)particle->frames),
                            .flip = particle->flip,
                            .additive = particle->additive});
    } else {
        const float side = particle->size * (1 - particle->shrink * done);
        gfx_fill(gfx, rect_around(at.x, at.y, side, side),
                 colour_alpha(particle->colour, 1 - fade));
    }
}

void particles_draw(const Particles *particles, Gfx *gfx, float blend) {
    for (int i = 0; i < particles->count; i++) {
        if (particles->list[i].age >= 0) {
            draw(&particles->list[i], gfx, blend);
        }
    }
}
