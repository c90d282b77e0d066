#include "shell/tables/score_row.h"

#include "shell/keeping/entries.h"
#include "shell/widgets/style.h"

void score_row_draw(Context *ctx, const Score *score, int place, Rect row) {
    static const Colour medals[] = {GOLD, 0xdfe6f5ff, 0xffb07aff};
    Gfx *gfx = ctx->gfx;
    const float y = rect_centre(row).y;
    const float right = row.x + row.w - 14;
    const Colour colour = place < COUNT_OF(medals) ? medals[place] : LILAC;
    text_draw(
        gfx, phrase("%d", place + 1).text,
        (Text){.x = row.x + 22, .y = y, .size = 17, .colour = colour, .fade = score ? 0 : 0.5F});
    if (!score) {
        return;
    }
    const char *name = score->name[0] ? score->name : "· · ·";
    const bool latest = entries_include(ctx->entries, score);
    const bool slowed = score->speed < 100;
    const bool is_marked = slowed || score->assists;
    // In a narrow row, the date gives way to a name that needs the room.
    const Text plain = {.size = 14, .unchecked = true};
    const bool roomy = is_marked || text_width(gfx, name, plain) <= row.w - 210;
    text_draw(gfx, name,
              (Text){.x = row.x + 42,
                     .y = y,
                     .size = 17,
                     .align = ALIGN_LEFT,
                     .width = row.w - (roomy ? 210.0F : 126.0F),
                     .unchecked = true,
                     .colour = latest ? NEON_BLUE : WHITE});
    if (roomy) {
        text_draw(
            gfx, score->date,
            (Text){.x = right - 120, .y = y - (is_marked ? 7.0F : 0), .size = 12, .colour = LILAC});
    }
    if (is_marked) {
        text_draw(gfx,
                  phrase("%s%s", score->assists ? ASSIST_MARK " " : "",
                         slowed ? phrase("🐢 %d%%", (int)score->speed).text : "")
                      .text,
                  (Text){.x = right - 120, .y = y + 7, .size = 12, .colour = NEON_BLUE});
    }
    text_draw(
        gfx, phrase("%d", (int)score->score).text,
        (Text){
            .x = right, .y = y, .size = 17, .align = ALIGN_RIGHT, .width = 78, .colour = colour});
}

Phrase score_row_words(const Context *ctx, const Score *score, int place) {
    const bool is_marked = score->speed < 100 || score->assists;
    return phrase("%d. %s, %d%s%s", place + 1,
                  score->name[0] ? score->name : tr(ctx, "shell.no_name"), (int)score->score,
                  is_marked ? ", " : "", is_marked ? tr(ctx, "shell.won_with_assists") : "");
}
