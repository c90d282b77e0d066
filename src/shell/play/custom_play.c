#include "shell/play/custom_play.h"

#include "platform/platform.h"
#include "shell/mods/mod_choice.h"
#include "shell/notices.h"
#include "shell/play/ghost.h"
#include "shell/play/play.h"
#include "shell/settings/lock.h"
#include "shell/settings/settings.h"

bool custom_is_on(const Context *ctx) {
    return ctx->custom->level.game == ctx->game;
}

// A fault in a plain file is shown with its line.
LOADED_LATER Next custom_open(Context *ctx, LevelSource source, const char *shelf_name) {
    Custom *custom = ctx->custom;
    Error error = {0};
    if (custom_level_read(&custom->due, ctx->resources, ctx->games, source, &error)) {
        custom->due_name = phrase("%s", shelf_name);
        return go_to(&custom_scene, TRANSITION_FADE);
    }
    if (source.is_yaml) {
        notice_refuse(ctx->notices, "shell.bad_level", &error);
        return STAY;
    }
    SDL_Log("%s", error.text);
    return WITH(open_overlay(&bad_level_scene), error.kind);
}

Next custom_open_pasted(Context *ctx) {
    Blob text = platform_paste(tr(ctx, "shell.paste_level_here"));
    Next next = STAY;
    if (custom_level_is_in(blob_bytes(text))) {
        next = custom_open(ctx, (LevelSource){.bytes = blob_bytes(text)}, "");
    } else if (text.data) {
        notice_say(ctx->notices, "shell.no_level_pasted");
    }
    blob_free(&text);
    return next;
}

typedef struct Destination {
    const Game *pack; // The game whose pack it is; NULL for the level that is due.
} Destination;

typedef struct Passage {
    Destination to;
    bool awaits_reset;
} Passage;

Next custom_open_pack(const Game *game) {
    const Destination to = {.pack = game};
    return WITH(go_to(&custom_scene, TRANSITION_FADE), to);
}

static void race_its_ghost(Context *ctx) {
    const CustomLevel *level = &ctx->custom->level;
    const Byline *about = custom_level_byline(level);
    const char *name = about->answer.ticks > 0 ? about->answer.name : about->maker.name;
    const RunOptions options = custom_level_options(level);
    const Challenge wanted = {.game = level->game, .mode = options.mode, .seed = options.seed};
    Challenge race;
    if (level->ghost.data &&
        ghost_choose(ctx, blob_bytes(level->ghost), name[0] ? name : tr(ctx, "shell.ghost"),
                     &wanted, &race)) {
        challenge_begin(ctx, race);
    }
}

// A scene draws the current game, so the game is changed only once the old scene has gone. Under
// the lock, a stranger's pictures are left out.
static Next pass_on(void *self, Context *ctx) {
    Passage *passage = self;
    Custom *custom = ctx->custom;
    const Game *game = custom->due.game;
    if (passage->to.pack) {
        play_choose_game(ctx, passage->to.pack);
        return WITH(go_to(&map_scene, TRANSITION_CUT), (PlayRequest){.mode = "pack"});
    }
    if (passage->awaits_reset) {
        return STAY;
    }
    if (!game || (lock_only_game(ctx->lock) && lock_only_game(ctx->lock) != game)) {
        if (game) {
            notice_say(ctx->notices, "shell.level_locked_out");
        }
        custom_level_close(&custom->due);
        return go_to(&lobby_scene, TRANSITION_CUT);
    }
    passage->awaits_reset = !lock_is_on(ctx->lock) &&
                            mod_choice_borrow(ctx->mod_choice, blob_bytes(custom->due.pictures));
    if (passage->awaits_reset) {
        return (Next){.kind = NEXT_RESET};
    }
    play_choose_game(ctx, game);
    custom_take_due(custom);
    race_its_ghost(ctx);
    return play_go(ctx, (PlayRequest){.mode = "custom"}, TRANSITION_CUT);
}

const SceneType custom_scene = {.name = "custom", SCENE_STATE(Passage, to), .tick = pass_on};

void custom_open_editor(Context *ctx, const CustomLevel *level) {
    const Phrase page = settings_page(ctx->settings, "editor.html");
    Error error = {0};
    if (!page.text[0]) {
        notice_say(ctx->notices, "shell.editor_needs_site");
        return;
    }
    Blob link = level ? custom_level_link(level, ctx->resources, &error) : (Blob){0};
    Blob address = {0};
    blob_append_text(&address, ctx->base->gameless
                                   ? page.text
                                   : phrase("%s&game=%s", page.text, ctx->game->rules->id).text);
    blob_append(&address, blob_bytes(link));
    if (error.text[0]) {
        notice_say(ctx->notices, "shell.level_too_large");
    } else if (lock_allows(ctx->lock)) {
        platform_open_link((const char *)address.data);
    }
    blob_free(&link);
    blob_free(&address);
}
