/* The ink that each shape puts down, against its area by geometry. */
#include "support/testing.h"

#include "core/random.h"
#include "draw/scripts.h"
#include "sdl/glyphs.h"
#include "ui/text.h"

#include <string.h>

enum { SIDE = 200, SCALE = 2 };

static const rgba white = RGB(0xFFFFFF);
static struct canvas canvas;

static void open_canvas(void) {
    struct image image = {0};
    require(image_resize(&image, SIDE, SIDE));
    canvas = canvas_over(image, SCALE, fonts_open());
    require(canvas.fonts);
}

static void close_canvas(void) {
    image_free(&canvas.image);
    fonts_close(canvas.fonts);
}

/* In square points; the canvas is left clear. */
static double take_ink(void) {
    double ink = 0;
    for (int index = 0; index < SIDE * SIDE; index++) {
        ink += (canvas.image.pixels[index] >> 24) / 255.0;
    }
    require(image_resize(&canvas.image, SIDE, SIDE));
    return ink / (SCALE * SCALE);
}

FIXTURE(open_canvas, close_canvas)

TEST(shapes_cover_their_areas) {
    canvas_fill(&canvas, rect_at(-10, 10, 30, 5), white);
    assert_near(take_ink(), 20 * 5, 0);
    canvas_ellipse(&canvas, rect_at(10.3, 20.7, 60, 24), white);
    assert_near(take_ink(), CH_PI * 30 * 12, 3);
    canvas_round_rect(&canvas, rect_at(10, 10, 50, 40), 10, white);
    assert_near(take_ink(), 50 * 40 - (4 - CH_PI) * 100, 2);
    const ch_vec2 triangle[] = {{10.2, 10}, {70.2, 10}, {33, 90}};
    canvas_polygon(&canvas, triangle, CH_COUNT(triangle), white);
    assert_near(take_ink(), 60 * 80 / 2.0, 3);
    canvas_line(&canvas, ch_vec(10, 10), ch_vec(70, 90), (struct stroke){3, .colour = white});
    assert_near(take_ink(), 100 * 3 + CH_PI * 1.5 * 1.5, 3);
    canvas_line(&canvas, ch_vec(-20, 50), ch_vec(120, 50), (struct stroke){2, white, 6, 4});
    assert_near(take_ink(), 60 * 2, 2);
}

TEST(a_translucent_curve_has_no_beads_at_its_joints) {
    canvas_arc(&canvas, ch_vec(50, 50), 30, 0, 0.5,
               (struct stroke){6, .colour = colour_fade(white, 0.5)});
    assert_near(take_ink(), (CH_PI * 30 * 6 + CH_PI * 9) / 2, 5);
}

TEST(an_image_is_scaled_flipped_and_recoloured_by_whole_pixels) {
    uint32_t pixels[] = {RGB(0x111111), 0, RGB(0x333333)};
    const struct image_style style = {.flipped = true, .swaps = {{RGB(0x333333), RGB(0xFF0000)}}};
    canvas_image(&canvas, &(struct image){3, 1, pixels}, rect_at(0, 0, 3, 1), &style);
    const uint32_t expected[] = {RGB(0xFF0000), RGB(0xFF0000), 0, 0,
                                 RGB(0x111111), RGB(0x111111), 0};
    assert_memory_equal(canvas.image.pixels + SIDE, expected, sizeof expected);
    assert_near(take_ink(), 2, 0);
}

/* Every offset and length meets the ends of the loops that take several pixels at once. */
TEST(a_clipped_image_is_each_pixel_laid_over_what_was_there) {
    enum { WIDTH = 11 };
    const uint32_t under = RGB(0x204060);
    uint32_t pixels[WIDTH];
    for (int x = 0; x < WIDTH; x++) {
        pixels[x] = (uint32_t)x * 0x19100800U;
    }
    for (int size = 1; size <= 3; size++) {
        for (int left = 0; left < WIDTH * size; left++) {
            canvas_fill(&canvas, canvas_area(&canvas), under);
            struct canvas clipped = canvas_over(canvas.image, 1, NULL);
            clipped.clip.left = left;
            canvas_image(&clipped, &(struct image){WIDTH, 1, pixels},
                         rect_at(0, 0, WIDTH * size, 1), NULL);
            for (int x = 0; x <= WIDTH * size; x++) {
                const uint32_t laid = x >= left && x < WIDTH * size ? pixels[x / size] : 0;
                const double green = (laid >> 8 & 0xFF) + 0x40 * (1 - (laid >> 24) / 255.0);
                assert_near(canvas.image.pixels[x] >> 8 & 0xFF, green, 1);
            }
        }
    }
    take_ink();
}

static ch_vec2 wild_point(ch_random *random) {
    const double reach = pow(10, ch_random_below(random, 13));
    const double x = ch_random_between(random, -reach, reach);
    return ch_vec(x, ch_random_between(random, -reach, reach));
}

TEST(nothing_is_drawn_outside_the_clip) {
    const struct rect window = {30, 30, 20, 20};
    const struct canvas clipped = canvas_clipped(&canvas, window);
    uint32_t pixel = white;
    ch_random random = ch_random_seeded(3);
    for (int trial = 0; trial < 2000; trial++) {
        ch_vec2 points[3];
        for (int index = 0; index < CH_COUNT(points); index++) {
            points[index] = wild_point(&random);
        }
        const struct rect rect = {points[0].x, points[0].y, points[1].x, points[1].y};
        canvas_round_rect(&clipped, rect, 4, white);
        canvas_ellipse(&clipped, rect, white);
        canvas_polygon(&clipped, points, CH_COUNT(points), white);
        canvas_path(&clipped, points, CH_COUNT(points), (struct stroke){3, white, 2, trial % 2});
        canvas_image(&clipped, &(struct image){1, 1, &pixel}, rect, NULL);
        text_draw(&clipped, points[2], (struct text_style){.colour = white}, "%s", "Ж\xFF字%s");
    }
    canvas_fill(&canvas, window, white);
    assert_near(take_ink(), window.width * window.height, 0);
}

TEST(text_wraps_at_spaces_and_stops_at_its_width) {
    const double width = text_width(&canvas, FONT_BODY, "one two");
    assert_int_equal(text_fit(&canvas, FONT_BODY, "one two three", width + 1), strlen("one two "));
    assert_int_equal(text_fit(&canvas, FONT_BODY, "one\ntwo", width), strlen("one\n"));
    assert_int_equal(text_fit(&canvas, FONT_BODY, "Ж", 0), strlen("Ж"));
    const struct text_style style = {.colour = white, .max_width = width};
    assert_true(text_draw(&canvas, ch_vec(0, 50), style, "one two three") <= width);
    assert_true(take_ink() > 0);
}

TEST(letters_that_join_are_drawn_as_one) {
    assert_int_equal(script_cluster("Жук").length, strlen("Ж"));
    assert_int_equal(script_cluster("東京").length, strlen("東"));
    assert_int_equal(script_cluster("किला नगर").length, strlen("किला"));
    assert_int_equal(script_cluster("שלום עולם 12").length, strlen("שלום עולם"));
    ch_buffer endless = {0};
    for (int count = 0; count < LONGEST_CLUSTER; count++) {
        ch_buffer_print(&endless, "ש");
    }
    assert_int_equal(script_cluster(ch_buffer_text(&endless)).length, LONGEST_CLUSTER / 2 * 2);
    ch_buffer_free(&endless);
}

/* The ink in the left half of the text, less that in the right half. */
static double lean_of(const char *text) {
    const struct text_style style = {FONT_TITLE, white, .alignment = ALIGN_CENTRE};
    const ch_vec2 middle = rect_centre(canvas_area(&canvas));
    const struct canvas left = canvas_clipped(&canvas, rect_at(0, 0, middle.x, SIDE));
    text_draw(&left, middle, style, "%s", text);
    const double left_ink = take_ink();
    text_draw(&canvas, middle, style, "%s", text);
    return 2 * left_ink - take_ink();
}

TEST(hebrew_comes_from_the_machine_and_runs_from_the_right) {
    enum { SHIN = 0x05E9 };
    struct system_fonts fonts = {0};
    const bool has_hebrew = system_font_with(&fonts, SHIN).path != NULL;
    system_fonts_free(&fonts);
    if (!has_hebrew) {
        skip();
    }
    /* Yod is a speck, and shin is heavy. */
    assert_true(lean_of("ייייישש") > 10);
    assert_true(lean_of("ששייייי") < -10);
}
