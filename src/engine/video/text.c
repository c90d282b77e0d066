#include "engine/video/text.h"

#include "engine/video/fonts.h"
#include "engine/video/frame.h"
#include "engine/video/glyphs.h"

enum { MAX_LETTERS = 255, MAX_LINES = 12 };

// The line height, half capital and icon size are in ems.
static const float LINE_HEIGHT = 1.28F;
static const float HALF_CAPITAL = 0.35F;
static const float ICON_SIZE = 1.15F;

static const float SMALLEST_SHRINK = 0.66F;

typedef struct Letter {
    uint32_t character;
    float advance;
    const Picture *icon;
    bool ink;
    PixelLetter pixels;
} Letter;

typedef struct Line {
    int first, end;
    float width;
} Line;

// Lengths are in ems; a pixel font's em is one pixel.
typedef struct Layout {
    const Picture *font;
    Letter letters[MAX_LETTERS];
    Line lines[MAX_LINES];
    int letter_count, line_count;
    float em;
} Layout;

// The size of the typeface's em: in a line of pixel letters, one that makes its capitals as tall.
static float typeface_em(const Layout *layout) {
    return layout->font ? layout->font->height : layout->em;
}

static bool shape_pixel_letter(Gfx *gfx, const Layout *layout, const Text *text, Letter *letter) {
    // A font drawn with its own outline is set edge to edge; a bare one needs a pixel between.
    const float spacing = layout->font->margin > 0 ? 0 : 1;
    letter->pixels = fonts_pixel_letter(gfx->assets, layout->font, text->font, letter->character);
    letter->advance = letter->pixels.font ? (float)letter->pixels.frame->width + spacing : 0;
    return letter->pixels.font != NULL;
}

// What a pixel font lacks comes from the icons and the typeface. False if they lack it too.
static bool shape_letter(Gfx *gfx, const Layout *layout, const Text *text, Letter *letter,
                         uint32_t next) {
    const float size = layout->font ? typeface_em(layout) : 1;
    if (letter->character == '\n' ||
        (layout->font && shape_pixel_letter(gfx, layout, text, letter))) {
        return true;
    }
    if ((letter->icon = fonts_icon(gfx->assets, letter->character, &letter->ink))) {
        letter->advance = ICON_SIZE * size;
        return true;
    }
    bool is_known;
    letter->advance = glyphs_advance(gfx->glyphs, letter->character, next, &is_known) * size;
    if (!is_known) { // It must not vanish, or a name could show as nothing.
        letter->character = '?';
        letter->advance = glyphs_advance(gfx->glyphs, '?', next, &(bool){false}) * size;
    }
    if (!is_known && layout->font) {
        shape_pixel_letter(gfx, layout, text, letter);
    }
    return is_known;
}

static void shape(Gfx *gfx, const char *string, const Text *text, Layout *layout) {
    layout->font = text->font ? assets_picture(gfx->assets, text->font) : NULL;
    layout->em = layout->font ? 1 : text->size;
    layout->letter_count = 0;
    for (const char *at = string; *at && layout->letter_count < MAX_LETTERS;) {
        Letter letter = {.character = fonts_stand_in(SDL_StepUTF8(&at, NULL))};
        const char *ahead = at;
        if (!letter.character) {
            continue;
        }
        if (!shape_letter(gfx, layout, text, &letter, SDL_StepUTF8(&ahead, NULL)) &&
            !text->unchecked) {
            assets_warn(gfx->assets, "the font lacks a character of", string);
        }
        layout->letters[layout->letter_count++] = letter;
    }
}

// Breaks at spaces and newlines. False if it takes too many lines, or one word is too wide.
static bool wrap(Layout *layout, float width, int most_lines) {
    bool fits = true;
    layout->line_count = 0;
    for (int first = 0; first < layout->letter_count && layout->line_count < MAX_LINES;) {
        Line line = {.first = first, .end = first};
        float pen = 0;
        for (int i = first; i <= layout->letter_count; i++) {
            const uint32_t character =
                i < layout->letter_count ? layout->letters[i].character : '\n';
            if (character == ' ' || character == '\n') {
                const bool last_line = layout->line_count + 1 >= most_lines;
                if (pen > width && line.end > first && !last_line) {
                    break;
                }
                line = (Line){.first = first, .end = i, .width = pen};
            }
            if (character == '\n') {
                break;
            }
            pen += layout->letters[i].advance;
        }
        fits &= line.width <= width;
        layout->lines[layout->line_count++] = line;
        first = line.end + 1;
    }
    return fits;
}

static bool fit(Layout *layout, const Text *text) {
    if (text->width <= 0) {
        return wrap(layout, INFINITY, MAX_LINES);
    }
    const int most_lines = SDL_max(text->lines, 1);
    while (!wrap(layout, text->width / layout->em, most_lines)) {
        if (layout->font || layout->em * 0.95F < text->size * SMALLEST_SHRINK) {
            return false;
        }
        layout->em *= 0.95F;
    }
    // Narrow the block while it keeps its number of lines, so that no word is left on its own.
    const int lines = layout->line_count;
    float width = text->width / layout->em;
    if (lines > 1) {
        while (width > 1 && wrap(layout, width * 0.95F, lines) && layout->line_count == lines) {
            width *= 0.95F;
        }
        wrap(layout, width, lines);
    }
    return true;
}

typedef enum Pass { PASS_SHADOW, PASS_OUTLINE, PASS_FACE } Pass;

// `pen` is in the current space: the letter's left edge, halfway up a capital.
static void draw_glyph(Gfx *gfx, const Layout *layout, const Letter *letter, const Text *text,
                       Point pen, Pass pass, Colour colour) {
    const Transform *now = gfx->now;
    const float em = typeface_em(layout) * (1 + text->grow);
    if (pass == PASS_SHADOW) {
        pen.y += em * 0.08F;
    }
    if (letter->icon) {
        if (pass == PASS_FACE || (letter->ink && pass == PASS_SHADOW)) {
            gfx_picture(gfx, letter->icon,
                        (Sprite){.x = pen.x + em * ICON_SIZE / 2,
                                 .y = pen.y,
                                 .width = typeface_em(layout) * ICON_SIZE,
                                 .grow = text->grow,
                                 .tint = letter->ink ? colour : colour | ~0xffU});
        }
        return;
    }
    const float wanted = typeface_em(layout) * now->scale;
    const int size = SDL_clamp((int)lroundf(wanted), 1, GLYPH_MAX_SIZE);
    const float stretch = (1 + text->grow) * fmaxf(1, wanted / GLYPH_MAX_SIZE);
    const float x = now->x + pen.x * now->scale;
    const float y = now->y + (pen.y + em * HALF_CAPITAL) * now->scale;
    const bool thick = pass != PASS_FACE && text->outline;
    const Glyph *glyph = glyphs_get(
        gfx->glyphs,
        (GlyphKey){.character = letter->character,
                   .size = size,
                   .outline = thick ? size / 10 + 1 : 0,
                   .phase = size < 32 ? (int)((x - floorf(x)) * 0.999F * GLYPH_PHASES) : 0});
    const SDL_FRect target = {floorf(x) + glyph->offset.x * stretch,
                              roundf(y) + glyph->offset.y * stretch, glyph->source.w * stretch,
                              glyph->source.h * stretch};
    gfx_blit(gfx, glyph->texture, glyph->source, target, colour);
}

static void draw_pixel_letter(Gfx *gfx, PixelLetter letter, Point pen, Pass pass, Colour colour) {
    static const Point offsets[] = {{1, 1},  {-1, 0}, {1, 0},   {0, -1}, {0, 1},
                                    {-1, 1}, {1, -1}, {-1, -1}, {0, 0}};
    static const int first[] = {[PASS_SHADOW] = 0, [PASS_OUTLINE] = 0, [PASS_FACE] = 8};
    static const int last[] = {[PASS_SHADOW] = 0, [PASS_OUTLINE] = 7, [PASS_FACE] = 8};
    for (int i = first[pass]; i <= last[pass]; i++) {
        gfx_picture(gfx, letter.font,
                    (Sprite){.x = floorf(pen.x) + offsets[i].x + letter.font->width / 2,
                             .y = floorf(pen.y) + offsets[i].y,
                             .tint = colour,
                             .frame = (int)(letter.frame - letter.font->frames)});
    }
}

static void draw_pass(Gfx *gfx, const Layout *layout, const Text *text, Pass pass, Colour colour) {
    static const float shares[] = {[ALIGN_CENTRE] = 0.5F, [ALIGN_LEFT] = 0, [ALIGN_RIGHT] = 1};
    const float em = layout->em * (layout->font ? 1 : 1 + text->grow);
    const float line_height = layout->font ? layout->font->height + 2 : em * LINE_HEIGHT;
    const int shown = layout->letter_count - text->hidden;
    colour = colour_alpha(colour, 1 - text->fade);
    for (int row = 0; row < layout->line_count && (colour & 0xff); row++) {
        const Line *line = &layout->lines[row];
        Point pen = {text->x - line->width * em * shares[text->align],
                     text->y + ((float)row - (float)(layout->line_count - 1) / 2) * line_height};
        for (int i = line->first; i < SDL_min(line->end, shown); i++) {
            const Letter *letter = &layout->letters[i];
            if (letter->character != ' ' && letter->pixels.font) {
                draw_pixel_letter(gfx, letter->pixels, pen, pass, colour);
            } else if (letter->character != ' ') {
                draw_glyph(gfx, layout, letter, text, pen, pass, colour);
            }
            pen.x += letter->advance * em;
        }
    }
}

void text_draw(Gfx *gfx, const char *string, Text text) {
    Layout layout;
    shape(gfx, string, &text, &layout);
    if (!fit(&layout, &text) && !text.unchecked) {
        assets_warn(gfx->assets, "no room for the text", string);
    }
    draw_pass(gfx, &layout, &text, PASS_SHADOW, text.shadow);
    draw_pass(gfx, &layout, &text, PASS_OUTLINE, text.outline);
    draw_pass(gfx, &layout, &text, PASS_FACE, text.colour ? text.colour : WHITE);
}

float text_width(Gfx *gfx, const char *string, Text text) {
    Layout layout;
    shape(gfx, string, &text, &layout);
    float width = 0;
    for (int i = 0; i < layout.letter_count; i++) {
        width += layout.letters[i].advance;
    }
    return width * layout.em;
}

Point text_size(Gfx *gfx, const char *string, Text text) {
    Layout layout;
    shape(gfx, string, &text, &layout);
    fit(&layout, &text);
    float width = 0;
    for (int i = 0; i < layout.line_count; i++) {
        width = fmaxf(width, layout.lines[i].width);
    }
    return (Point){width * layout.em, (float)layout.line_count * layout.em * LINE_HEIGHT};
}
