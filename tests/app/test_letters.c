// Fonts, a mod's among them, and the names that they must be able to show.
#include "base/letters.h"
#include "engine/video/fonts.h"
#include "engine/video/frame.h"
#include "engine/video/text.h"
#include "net/ranking.h"
#include "support/rig.h"

static const char *const START = "--scene lobby --lang en --window 320x240";

static void assert_has(uint32_t code, const char *pixel_font) {
    Assets *assets = rig->ctx.assets;
    const uint32_t letter = fonts_stand_in(code);
    if (letter &&
        !(typeface_face_for(rig->ctx.gfx->typeface, letter) &&
          fonts_pixel_letter(assets, assets_picture(assets, pixel_font), pixel_font, letter)
              .font)) {
        fail_msg("the typeface or %s lacks U+%04X", pixel_font, (unsigned)code);
    }
}

TEST(every_font_covers_latin_and_those_for_names_cover_greek_and_cyrillic) {
    rig_open(START);
    for (uint32_t code = ' '; code <= 0x17f; code = code == '~' ? 0xa0 : code + 1) {
        assert_has(code, "coffee/font");
        assert_has(code, "coffee/font-big");
    }
    for (uint32_t code = 0x401; code <= 0x45f;
         code += code == 0x40c || code == 0x44f || code == 0x45c ? 2 : 1) {
        assert_has(code, "coffee/font");
    }
    for (const char *more =
             "ҐґΆΈΉΊΌΎΏΐΪΫάέήίΰςϊϋόύώαβγδεζηθικλμνξοπρστυφχψωΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ";
         *more;) {
        assert_has(SDL_StepUTF8(&more, NULL), "coffee/font");
    }
}

// How many pixels the text lights, alone on a black screen.
static int ink_of(const char *text, const char *font) {
    Context *ctx = &rig->ctx;
    video_begin(ctx);
    gfx_fill(ctx->gfx, ctx->screen.bounds, BLACK);
    text_draw(ctx->gfx, text,
              (Text){.x = 160, .y = 120, .size = 20, .font = font, .unchecked = true});
    presenter_end(&ctx->video->presenter, ctx->gfx, &ctx->screen);
    gfx_end(ctx->gfx, INT32_MAX);
    const SDL_Surface *surface = ctx->screen.surface;
    int lit = 0;
    for (int i = 0; i < surface->h * surface->pitch / 4; i++) {
        lit += (((const uint32_t *)surface->pixels)[i] & 0xff) > 0x80;
    }
    return lit;
}

TEST(whatever_is_typed_makes_a_name_that_shows_and_can_be_shared_or_else_none) {
    static const char *const pieces[] = {"a",      "Ж",      "ω",      "漢",       "🦖",
                                         " ",      "\u00a0", "\u3000", "\u0301",   "\u200b",
                                         "\u200d", "\ufe0f", "\u200f", "\u3164",   "\u00ad",
                                         "\ufeff", "\t",     "\xff",   "\xe2\x82", "\xed\xa0\x80"};
    Rng rng = {1};
    int shown = 0;
    rig_open(START);
    for (int i = 0; i < 400; i++) {
        Phrase typed = {0};
        for (int count = rng_between(&rng, 1, i % 2 ? 3 : 30); count > 0; count--) {
            typed = phrase("%s%s", typed.text, pieces[rng_below(&rng, COUNT_OF(pieces))]);
        }
        const Phrase name = letters_name(typed.text, SCORE_NAME_LETTERS);
        assert_string_equal(letters_name(name.text, SCORE_NAME_LETTERS).text, name.text);
        assert_true(SDL_utf8strlen(name.text) <= SCORE_NAME_LETTERS);
        assert_int_equal(ranking_allows_name(name.text), name.text[0] != '\0');
        if (name.text[0] && i % 2) {
            assert_true(ink_of(name.text, NULL) > 0 && ink_of(name.text, "coffee/font") > 0);
            shown++;
        }
    }
    assert_true(shown > 50);
}

TEST(accents_that_were_saved_apart_join_their_letters) {
    rig_write("config.yaml", "name: \"Mari\u0301a Iba\u0301n\u0303ez\"");
    rig_write("scores.yaml", "scores: [{game: selva, score: 9, name: \"И\u0306ван\"}]");
    rig_open(START);
    assert_string_equal(rig->ctx.settings->now.names[0], "María Ibáñez");
    const Score *entry = record_set_at(&rig->ctx.records->all, RECORD_ENTRY, 0);
    assert_string_equal(entry->name, "Йван");
    assert_true(ranking_allows_name("Mari\u0301a Iba\u0301n\u0303ez"));
}

static Blob stock_font(void) {
    rig_open(START);
    return blob_copy(resources_find(rig->ctx.resources, RESOURCE_FONT));
}

TEST(a_mods_font_is_drawn_as_the_same_font_is_from_the_pack) {
    static const char text[] = "Quiz, gjpy! ÁÑ";
    Blob font = stock_font();
    const int ink = ink_of(text, NULL);
    const float width = text_width(rig->ctx.gfx, "HOLA", (Text){.size = 20});
    const FaceKind *stock_kind = typeface_face_for(rig->ctx.gfx->typeface, 'A')->kind;
    rig_write_bytes("mods/shell/font.ttf", blob_bytes(font));
    rig_open(START);
    assert_true(typeface_face_for(rig->ctx.gfx->typeface, 'A')->kind != stock_kind);
    assert_near(ink_of(text, NULL), ink, ink / 25.0);
    assert_near(text_width(rig->ctx.gfx, "HOLA", (Text){.size = 20}), width, 0.5);
    assert_true(ink_of("Иван", NULL) > 50);
    blob_free(&font);
}

TEST(a_font_with_any_one_sector_overwritten_is_refused_or_drawn) {
    enum { SECTOR = 512 };
    static uint8_t coverage[200 * 200];
    Blob font = stock_font();
    Rng rng = {1};
    int refused = 0;
    for (size_t at = 0; at + SECTOR <= font.size; at += SECTOR) {
        Blob damaged = blob_copy(blob_bytes(font));
        for (size_t i = 0; i < SECTOR; i++) {
            damaged.data[at + i] = (uint8_t)rng_below(&rng, 256);
        }
        Error error = {0};
        Face *face = mod_face_open(blob_bytes(damaged), "font.ttf", &error);
        assert_true((face != NULL) == (error.text[0] == '\0'));
        refused += !face;
        for (FaceLetter letter = {.character = '!', .size = 24}; face && letter.character < 0x100;
             letter.character++) {
            SDL_Rect box = face->kind->box(face, letter);
            assert_between(face->kind->advance(face, letter.character, 'a'), 0, 8);
            box = (SDL_Rect){box.x, box.y, SDL_min(box.w, 200), SDL_min(box.h, 200)};
            face->kind->paint(face, letter, box, coverage, 200);
        }
        if (face) {
            face->kind->close(face);
        }
        blob_free(&damaged);
    }
    assert_true(refused > 20);
    SDL_memset(font.data, 0x7f, SECTOR);
    rig_write_bytes("mods/shell/font.ttf", blob_bytes(font));
    rig_open(START);
    assert_contains(rig_log(), "font.ttf: not a TrueType font");
    assert_true(ink_of("Hola", NULL) > 50);
    blob_free(&font);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        RIG_TEST(every_font_covers_latin_and_those_for_names_cover_greek_and_cyrillic),
        RIG_TEST(whatever_is_typed_makes_a_name_that_shows_and_can_be_shared_or_else_none),
        RIG_TEST(accents_that_were_saved_apart_join_their_letters),
        RIG_TEST(a_mods_font_is_drawn_as_the_same_font_is_from_the_pack),
        RIG_TEST(a_font_with_any_one_sector_overwritten_is_refused_or_drawn),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
