#include "shell/score_row.h"

#include "shell/style.h"

void score_row_draw(Context *ctx, const Score *score, int place, Rect row) {
    static const Colour medals[] = {GOLD, 0xdfe6f5ff, 0xffb07aff};
    Gfx *gfx = ctx->gfx;
    const float y = rect_centre(row).y;
    const float right = row.x + row.w - 14;
    const Colour colour = place < COUNT_OF(medals) ? medals[place] : LILAC;
    text_draw(gfx, phrase("%d", place + 1).text,
              (Text){row.x + 22, y, 17, .colour = colour, .fade = score ? 0 : 0.5F});
    if (!score) {
        return;
    }
    char name[SCORE_NAME_SIZE];
    SDL_utf8strlcpy(name, score->name[0] ? score->name : "· · ·", 17);
    const bool latest = score->replay[0] && SDL_strcmp(score->replay, ctx->play.replay_name) == 0;
    const bool slowed = score->speed < 100;
    text_draw(gfx, name,
              (Text){row.x + 42, y, 17, .align = ALIGN_LEFT, .width = row.w - 210,
                     .colour = latest ? NEON_BLUE : WHITE});
    text_draw(gfx, score->date, (Text){right - 120, y - (slowed ? 7.0F : 0), 12, .colour = LILAC});
    if (slowed) {
        text_draw(gfx, phrase("🐢 %d%%", (int)score->speed).text,
                  (Text){right - 120, y + 7, 12, .colour = NEON_BLUE});
    }
    text_draw(gfx, phrase("%d", (int)score->score).text,
              (Text){right, y, 17, .align = ALIGN_RIGHT, .width = 78, .colour = colour});
}
