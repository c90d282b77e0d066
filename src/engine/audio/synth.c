#include "engine/audio/synth.h"

#include "engine/geometry.h"

#include <string.h>

enum { EFFECTS_ECHO_DELAY = SAMPLE_RATE / 9, ECHO_REPEATS = 8 };
static const float ECHO_FEEDBACK = 0.38F;
static const float ECHO_BRIGHTNESS = 0.4F;

// The rest of the ring is left alone, so it never takes up memory.
static void clear_echo(Synth *synth) {
    memset(synth->echo, 0, (size_t)synth->echo_delay * sizeof synth->echo[0]);
    synth->echo_position = 0;
}

void synth_play(Synth *synth, SoundPlayer player) {
    for (int i = 0; i < SYNTH_PLAYERS; i++) {
        if (!synth->players[i].sound) {
            synth->players[i] = player;
            break;
        }
    }
    // Music echoes in time with itself; effects share one room.
    const bool music = player.sound->group == SOUND_MUSIC;
    if (synth->ringing == 0) {
        clear_echo(synth);
        synth->echo_delay = music ? int_clamp(player.sound->echo_delay, 1, SYNTH_ECHO_LENGTH - 1)
                                  : EFFECTS_ECHO_DELAY;
    }
}

void synth_reset(Synth *synth) {
    clear_echo(synth);
    memset(synth, 0, offsetof(Synth, echo));
}

static Voice *take_voice(Synth *synth) {
    Voice *quietest = &synth->voices[0];
    for (Voice *voice = synth->voices; voice < synth->voices + SYNTH_VOICES; voice++) {
        if (!voice->instrument) {
            return voice;
        }
        if (voice->age > 0 && voice->level < quietest->level) {
            quietest = voice;
        }
    }
    return quietest;
}

static void start_note(Synth *synth, const SoundPlayer *player, const Note *note) {
    const Instrument *instrument = &player->sound->instruments[note->instrument];
    *take_voice(synth) = (Voice){
        .instrument = instrument,
        .length = note->length,
        .pitch = (float)note->pitch + player->transpose,
        .gain = note->velocity * player->gain * player->sound->volume *
                fixed_to_float(instrument->gain),
        .pan = clamp(player->pan + fixed_to_float(instrument->pan), -1, 1),
        .noise = ++synth->notes_started * 2654435761U,
    };
}

static void advance(Synth *synth, SoundPlayer *player) {
    const Sound *sound = player->sound;
    player->position += SYNTH_BLOCK;
    while (player->next_note < sound->note_count &&
           sound->notes[player->next_note].start < player->position) {
        start_note(synth, player, &sound->notes[player->next_note++]);
    }
    if (player->position >= sound->length) {
        player->position -= sound->length;
        player->next_note = 0;
        if (!sound->loop) {
            player->sound = NULL;
        }
    }
}

static void mix_recording(SoundPlayer *player, StereoBlock *out) {
    const Sound *sound = player->sound;
    const float step = exp2f(player->transpose / 12);
    const float gains[2] = {player->gain * fminf(1, 1 - player->pan) / 32768,
                            player->gain * fminf(1, 1 + player->pan) / 32768};
    for (int i = 0; i < SYNTH_BLOCK && player->sound; i++) {
        const int16_t *now = sound->samples + 2 * (ptrdiff_t)player->position;
        const int16_t *next = player->position + 1 < sound->length ? now + 2 : now;
        for (int side = 0; side < 2; side++) {
            out->samples[i][side] += gains[side] * mix(now[side], next[side], player->between);
        }
        player->between += step;
        player->position += (int32_t)player->between;
        player->between -= floorf(player->between);
        if (player->position >= sound->length) {
            player->position %= sound->length;
            if (!sound->loop) {
                player->sound = NULL;
            }
        }
    }
}

static void mix_voice(Voice *voice, StereoBlock *out, float send[SYNTH_BLOCK]) {
    const float left = sqrtf(1 - voice->pan);
    const float right = sqrtf(1 + voice->pan);
    const float echo = fixed_to_float(voice->instrument->echo);
    float mono[SYNTH_BLOCK];
    voice_render(voice, mono);
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        out->samples[i][0] += mono[i] * left;
        out->samples[i][1] += mono[i] * right;
        send[i] += mono[i] * echo;
    }
}

// Each repeat is duller than the last, and on the other side.
static void mix_echo(Synth *synth, const float send[SYNTH_BLOCK], StereoBlock *out) {
    const float inaudible = 1e-12F; // Keeps the tail out of denormal numbers, which are slow.
    float tone[] = {synth->echo_tone[0], synth->echo_tone[1]};
    int32_t now = synth->echo_position;
    for (int i = 0; i < SYNTH_BLOCK; i++) {
        float *slot = synth->echo[now];
        for (int side = 0; side < 2; side++) {
            tone[side] = tone[side] * (1 - ECHO_BRIGHTNESS) + slot[side] * ECHO_BRIGHTNESS;
            out->samples[i][side] += tone[side];
        }
        slot[0] = send[i] + tone[1] * ECHO_FEEDBACK + inaudible;
        slot[1] = tone[0] * ECHO_FEEDBACK * 1.3F;
        now = now + 1 < synth->echo_delay ? now + 1 : 0;
    }
    synth->echo_position = now;
    synth->echo_tone[0] = tone[0];
    synth->echo_tone[1] = tone[1];
}

bool synth_is_silent(const Synth *synth) {
    bool is_silent = synth->ringing == 0;
    for (int i = 0; i < SYNTH_PLAYERS; i++) {
        is_silent &= !synth->players[i].sound;
    }
    return is_silent;
}

bool synth_render(Synth *synth, StereoBlock *out) {
    bool busy = false;
    *out = (StereoBlock){0};
    for (SoundPlayer *player = synth->players; player < synth->players + SYNTH_PLAYERS; player++) {
        busy |= player->sound != NULL;
        if (player->sound && player->sound->samples) {
            mix_recording(player, out);
        } else if (player->sound) {
            advance(synth, player);
        }
    }
    if (!busy && synth->ringing == 0) {
        return false;
    }
    float send[SYNTH_BLOCK] = {0};
    for (int i = 0; i < SYNTH_VOICES; i++) {
        if (synth->voices[i].instrument) {
            mix_voice(&synth->voices[i], out, send);
            busy = true;
        }
    }
    mix_echo(synth, send, out);
    if (busy) {
        synth->ringing = synth->echo_delay * ECHO_REPEATS + SYNTH_BLOCK;
    } else {
        synth->ringing = int_max(0, synth->ringing - SYNTH_BLOCK);
    }
    return true;
}
