// Removing the current player, and bringing back one who was removed. Nothing of theirs is deleted.
#include "shell/widgets/face.h"
#include "shell/widgets/menu.h"
#include "shell/widgets/question.h"

static Next tick_question(void *self, Context *ctx) {
    const PlayerRecord player = players_current(ctx->players);
    const Phrase name = face_name(ctx, &player);
    const QuestionText text = {.title = "shell.remove_question",
                               .name = name.text,
                               .note = "shell.remove_note",
                               .safe = "shell.keep_player",
                               .dangerous = "shell.remove_player"};
    const Answer answer = question_ask(self, ctx, &text);
    if (answer == ANSWER_DANGEROUS) {
        players_remove(ctx->players, player.player);
    }
    return answer == ANSWER_NONE ? STAY : CLOSE;
}

// If their name has been taken meanwhile, they come back with a number after it.
static void bring_back(Context *ctx, PlayerRecord player) {
    const PlayerRecord was = player;
    for (int number = 2; roster_find_name(&ctx->records->all, player.name); number++) {
        const char *end = was.name;
        for (int i = 0; i < SCORE_NAME_LETTERS - 3; i++) {
            SDL_StepUTF8(&end, NULL);
        }
        SDL_snprintf(player.name, sizeof player.name, "%.*s %d", (int)(end - was.name), was.name,
                     number);
    }
    player.removed = false;
    players_put(ctx->players, player);
    players_choose(ctx->players, player.player);
}

// Its item's number is the record's index, from 1.
static void draw_face(const void *self, Context *ctx, const UiNode *node) {
    (void)self;
    face_draw(
        ctx->gfx,
        record_set_at(&ctx->records->all, RECORD_PLAYER,
                      int_min(node->item.number, ctx->records->all.lists[RECORD_PLAYER].count) - 1),
        (Point){node->rect.x + 26, rect_centre(node->rect).y}, 36);
}

static Next tick_removed(void *self, Context *ctx) {
    const RecordSet *all = &ctx->records->all;
    const bool has_room = players_have_room(ctx->players);
    Next next = STAY;
    menu_begin(self, ctx,
               (MenuText){.title = tr(ctx, "shell.removed_players"),
                          .note = tr(ctx, has_room ? "shell.bring_back_note" : "shell.no_room")});
    for (int i = 0; i < all->lists[RECORD_PLAYER].count; i++) {
        const PlayerRecord player = *(const PlayerRecord *)record_set_at(all, RECORD_PLAYER, i);
        if (!player.removed || !menu_action(self, (UiItem){.id = "player",
                                                           .number = i + 1,
                                                           .label = face_name(ctx, &player).text,
                                                           .value = "↻",
                                                           .draw = draw_face,
                                                           .padding.x = 34})) {
            continue;
        }
        if (has_room) {
            bring_back(ctx, player);
            next = CLOSE;
        } else {
            audio_play(ctx->audio, "shell/deny");
        }
    }
    return next_or(next, menu_end(self));
}

const SceneType remove_player_scene = {QUESTION_SCENE("remove-player", tick_question),
                                       .guarded = true};
const SceneType removed_players_scene = {MENU_SCENE("removed-players", tick_removed),
                                         .guarded = true};
