// Text stays in its place, whatever it says, and a field stays valid UTF-8.
#include <string.h>

#include "base/memory.h"
#include "support/check.h"
#include "ui/lettering.h"
#include "ui/runs.h"
#include "ui/sketch.h"
#include "ui/text_field.h"

typedef struct {
    SDL_Surface *surface;
    Canvas canvas;
} Easel;

static Easel easel_make(int width, int height) {
    Easel easel = {
        .surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_ARGB8888)};
    Problem problem;
    assert_true(canvas_open(&easel.canvas, SDL_CreateSoftwareRenderer(easel.surface), &problem));
    return easel;
}

static void easel_release(Easel *easel) {
    canvas_close(&easel->canvas);
    SDL_DestroyRenderer(easel->canvas.renderer);
    SDL_FreeSurface(easel->surface);
}

// The pixels that the text marks, on an otherwise clean surface.
static SDL_Rect ink_of(const Easel *easel, const char *text, Area area) {
    SDL_FillRect(easel->surface, NULL, 0);
    draw_text(&easel->canvas, text, area,
              (TextStyle){16, {255, 255, 255, 255}, .align = ALIGN_CENTRE});
    SDL_RenderFlush(easel->canvas.renderer);
    SDL_Rect ink = {0};
    const Uint32 *pixels = easel->surface->pixels;
    for (int i = 0; i < easel->surface->w * easel->surface->h; i++) {
        if (pixels[i] != 0) {
            SDL_UnionRect(&ink, &(SDL_Rect){i % easel->surface->w, i / easel->surface->w, 1, 1},
                          &ink);
        }
    }
    return ink;
}

static void text_never_leaves_its_area(void **state) {
    (void)state;
    static const char *const texts[] = {
        "Shep",
        "A sentence that is a good deal too long for two lines of this width to hold",
        "WWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWWW",
        "Пастушья собака Шарик и её друзья",
        "كلب الراعي الصغير في المرعى الأخضر",
        "牧羊犬牧羊犬牧羊犬牧羊犬牧羊犬牧",
    };
    static const SDL_Point sizes[] = {{427, 301}, {1280, 720}};
    const Area area = {100, 100, 120, 50};
    for (size_t size = 0; size < COUNT_OF(sizes); size++) {
        Easel easel = easel_make(sizes[size].x, sizes[size].y);
        const SDL_Rect room = canvas_pixels(&easel.canvas, area);
        for (size_t i = 0; i < COUNT_OF(texts); i++) {
            SDL_Rect both = ink_of(&easel, texts[i], area);
            assert_false(SDL_RectEmpty(&both));
            SDL_UnionRect(&both, &room, &both);
            assert_true(SDL_RectEquals(&both, &room));
        }
        easel_release(&easel);
    }
}

static void centred_lines_are_even_and_no_word_is_split_for_that(void **state) {
    (void)state;
    Easel easel = easel_make(1280, 720);
    const Area area = {100, 100, 200, 50};
    const Area line = {100, 100, 400, 25};
    assert_int_equal(ink_of(&easel, "baa baa baa baa baa baa baa baa", area).w,
                     ink_of(&easel, "baa baa baa baa", line).w);
    assert_int_equal(ink_of(&easel, "mmmmmmmmmmmmm baa baa", area).w,
                     ink_of(&easel, "mmmmmmmmmmmmm", line).w);
    easel_release(&easel);
}

static void a_heading_has_one_weight(void **state) {
    (void)state;
    Easel easel = easel_make(1280, 720);
    const Fonts *fonts = &easel.canvas.fonts;
    const Paragraph bold = {.dots = &BOLD_DOTS, .zoom = 2, .size = 24};
    const Paragraph plain = {.dots = &PLAIN_DOTS, .zoom = 2, .size = 24};
    assert_true(fonts_measure(fonts, "room", bold) > fonts_measure(fonts, "room", plain));
    assert_int_equal(fonts_measure(fonts, "Шарик's room", bold),
                     fonts_measure(fonts, "Шарик's room", plain));
    easel_release(&easel);
}

static void text_that_is_given_its_own_extent_is_whole(void **state) {
    (void)state;
    const char *text = "No answer came from the server. Check that it is running, then try again.";
    for (int height = 300; height < 700; height += 57) {
        Easel easel = easel_make(2 * height, height);
        const SDL_FPoint extent = text_extent(&easel.canvas, text, 16, 200, 400);
        const SDL_Rect roomy = ink_of(&easel, text, (Area){10, 10, 200, 400});
        const SDL_Rect tight = ink_of(&easel, text, (Area){10, 10, extent.x, extent.y});
        assert_true(extent.y > 3 * 16);
        assert_true(tight.w == roomy.w && tight.h == roomy.h);
        easel_release(&easel);
    }
}

static void letters_that_comfortaa_lacks_are_not_boxes(void **state) {
    (void)state;
    Easel easel = easel_make(760, 540);
    const Area area = {0, 0, 200, 30};
    assert_true(ink_of(&easel, "ששש", area).w > ink_of(&easel, "ווו", area).w);
    easel_release(&easel);
}

static void assert_runs(const char *text, const char *expected) {
    char cut[128] = "";
    for (Run run; *text != '\0'; text += run.length) {
        run = run_at(text, &BOLD_DOTS);
        const char *kind =
            run.dots == &BOLD_DOTS ? "bold" : (run.dots != NULL ? "plain" : "outline");
        SDL_snprintf(cut + strlen(cut), sizeof cut - strlen(cut), "%s[%.*s]",
                     run.script == SCRIPT_RIGHTWARD ? kind : "leftward", (int)run.length, text);
    }
    assert_string_equal(cut, expected);
}

static void a_name_in_another_script_leaves_its_sentence_alone(void **state) {
    (void)state;
    assert_runs("Éva Dvořák's room", "bold[Éva Dvořák's room]");
    assert_runs("Hi Шарик", "bold[Hi ]plain[Шарик]");
    assert_runs("牧羊犬 left", "outline[牧羊犬]bold[ ]bold[left]");
    assert_runs("كلب الراعي's room", "leftward[كلب الراعي]bold['s room]");
    assert_runs("כלב 12 טוב", "leftward[כלב]bold[ ]bold[12]bold[ ]leftward[טוב]");
    assert_true(runs_go_leftward("כלב 12"));
    assert_false(runs_go_leftward("כלב 12 has joined."));
}

static void every_glyph_is_a_rectangle_and_the_plain_face_has_all_of_ascii(void **state) {
    (void)state;
    const DotFont *const fonts[] = {&PLAIN_DOTS, &BOLD_DOTS};
    for (size_t i = 0; i < COUNT_OF(fonts); i++) {
        for (const Glyph *glyph = fonts[i]->glyphs; glyph < fonts[i]->glyphs + fonts[i]->count;
             glyph++) {
            const Vec size = sketch_size(glyph->sketch);
            assert_int_equal(strlen(glyph->sketch) + 1, (size.x + 1) * size.y);
        }
    }
    for (int letter = ' '; letter <= '~'; letter++) {
        assert_true(dot_font_has_all(&PLAIN_DOTS, (char[]){(char)letter, '\0'}, 1));
    }
}

static void the_eastern_font_is_opened_when_first_needed(void **state) {
    (void)state;
    Easel easel = easel_make(760, 540);
    const Area area = {0, 0, 200, 30};
    ink_of(&easel, "Zoë ששש", area);
    assert_null(*easel.canvas.fonts.eastern);
    // Boxes would all be of one height.
    assert_true(ink_of(&easel, "牧", area).h > ink_of(&easel, "一", area).h);
    assert_true(ink_of(&easel, "あ", area).h > ink_of(&easel, "へ", area).h);
    assert_true(ink_of(&easel, "양", area).h > ink_of(&easel, "ㅡ", area).h);
    easel_release(&easel);
}

static void the_cache_keeps_what_is_in_use(void **state) {
    (void)state;
    Easel easel = easel_make(64, 64);
    TextureCache *cache = easel.canvas.cache;
    for (int i = 0; i < 1000; i++) {
        char key[16];
        SDL_snprintf(key, sizeof key, "%d", i);
        texture_cache_add(cache, key, SDL_CreateRGBSurface(0, i + 1, 1, 32, 0, 0, 0, 0));
        assert_int_equal(texture_cache_find(cache, "0").width, 1);
    }
    assert_null(texture_cache_find(cache, "1").texture);
    assert_int_equal(texture_cache_find(cache, "999").width, 1000);
    easel_release(&easel);
}

static void edit(TextField *field, MenuCommand command) {
    assert_true(text_field_edit(field, &(MenuEvent){.command = command}));
}

static void a_field_edits_whole_characters(void **state) {
    (void)state;
    TextField field = {0};
    edit(&field, MENU_ERASE);
    text_field_insert(&field, "aé牧z");
    edit(&field, MENU_ERASE_AHEAD);
    edit(&field, MENU_LEFT);
    edit(&field, MENU_ERASE);
    text_field_insert(&field, " ");
    edit(&field, MENU_HOME);
    edit(&field, MENU_RIGHT);
    edit(&field, MENU_ERASE_AHEAD);
    assert_string_equal(field.text, "a z");
}

static void a_full_field_stops_between_characters(void **state) {
    (void)state;
    TextField field = {0};
    for (int i = 0; i < FIELD_CAPACITY; i++) {
        text_field_insert(&field, "牧");
    }
    assert_int_equal(strlen(field.text), (FIELD_CAPACITY - 1) / 3 * 3);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_never_leaves_its_area),
        cmocka_unit_test(a_heading_has_one_weight),
        cmocka_unit_test(centred_lines_are_even_and_no_word_is_split_for_that),
        cmocka_unit_test(text_that_is_given_its_own_extent_is_whole),
        cmocka_unit_test(letters_that_comfortaa_lacks_are_not_boxes),
        cmocka_unit_test(a_name_in_another_script_leaves_its_sentence_alone),
        cmocka_unit_test(every_glyph_is_a_rectangle_and_the_plain_face_has_all_of_ascii),
        cmocka_unit_test(the_eastern_font_is_opened_when_first_needed),
        cmocka_unit_test(the_cache_keeps_what_is_in_use),
        cmocka_unit_test(a_field_edits_whole_characters),
        cmocka_unit_test(a_full_field_stops_between_characters),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
