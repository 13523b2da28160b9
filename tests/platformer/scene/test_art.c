/* The figures and the scenery. */
#include "core/hash.h"
#include "platformer/scene/actors/actors.h"
#include "platformer/scene/art/art.h"
#include "platformer/scene/yard.h"

#include <string.h>

static uint64_t silhouette(const char *sprite, const char *family, struct pose pose) {
    const struct costume costume = {sprite, family, RGB(0x123456)};
    const struct puppet *puppet =
        puppet_find(&view()->wardrobe, player.app->sprites, &costume, &pose);
    require(puppet != NULL);
    uint64_t hash = CH_HASH_START;
    bool is_recoloured = false;
    for (int index = 0; index < puppet->image.width * puppet->image.height; index++) {
        ch_hash_int(&hash, puppet->image.pixels[index] != 0);
        is_recoloured |= puppet->image.pixels[index] == costume.colour;
    }
    assert_true(is_recoloured);
    return hash;
}

static void assert_all_differ(const uint64_t *hashes, int count) {
    for (int index = 0; index < count; index++) {
        for (int other = 0; other < index; other++) {
            assert_int_not_equal(hashes[index], hashes[other]);
        }
    }
}

TEST(every_figure_and_every_phase_of_an_attack_has_its_own_silhouette) {
    static const char *const angels[] = {"charger", "archer", "shield", "sniper",    "medic",
                                         "leader",  "flyer",  "diver",  "unheard-of"};
    static const char *const phases[] = {"charge", "act", "recover"};
    const struct pose rest = {.legs = "stand", .wings = "rest", .arm = "rest"};
    yard_open("platformer-art", FLAT_YARD, 0);
    uint64_t figures[CH_COUNT(angels) + CH_MOST_SINS] = {silhouette("sin", "sin", rest),
                                                         silhouette("second_sin", "sin", rest)};
    for (int index = 0; index < CH_COUNT(angels); index++) {
        figures[CH_MOST_SINS + index] = silhouette(angels[index], "angel", rest);
        uint64_t charges[CH_HEAL + 1];
        for (ch_deed deed = CH_MELEE; deed <= CH_HEAL; deed++) {
            uint64_t poses[CH_COUNT(phases)];
            for (int phase = 0; phase < CH_COUNT(phases); phase++) {
                poses[phase] = silhouette(
                    angels[index], "angel",
                    (struct pose){"stand", "rest", ch_deed_names[deed], .phase = phases[phase]});
            }
            assert_all_differ(poses, CH_COUNT(poses));
            charges[deed] = poses[0];
        }
        assert_all_differ(charges, CH_COUNT(charges));
    }
    assert_all_differ(figures, CH_COUNT(figures));
    test_player_close(&player);
}

static void assert_no_seams(const char *file) {
    enum { PIECE = 7 };
    test_player_open(&player, "platformer-art", "platformer", file);
    const ch_tiles *tiles = &level_of(context())->nav_map.grounds.tiles;
    struct image whole = {0};
    struct image pieces = {0};
    require(image_resize(&whole, tiles->width * TILE_ART, tiles->height * TILE_ART));
    require(image_resize(&pieces, whole.width, whole.height));
    const struct canvas at_once = canvas_over(whole, 1, NULL);
    const struct canvas in_pieces = canvas_over(pieces, 1, NULL);
    masonry_paint(&at_once, player.app->sprites, tiles,
                  (struct box){0, 0, tiles->width, tiles->height});
    for (int y = 0; y < tiles->height; y += PIECE) {
        for (int x = 0; x < tiles->width; x += PIECE) {
            const struct canvas piece =
                canvas_clipped(&in_pieces, rect_at(x * TILE_ART, y * TILE_ART, PIECE * TILE_ART,
                                                   PIECE * TILE_ART));
            masonry_paint(&piece, player.app->sprites, tiles,
                          (struct box){x, y, x + PIECE, y + PIECE});
        }
    }
    assert_int_equal(memcmp(whole.pixels, pieces.pixels,
                            (size_t)whole.width * (size_t)whole.height * sizeof(rgba)),
                     0);
    image_free(&whole);
    image_free(&pieces);
    test_player_close(&player);
}

TEST(scenery_that_is_painted_in_pieces_has_no_seams) {
    assert_no_seams("temple.level");
    assert_no_seams("works.level");
}

TEST(scenery_that_is_painted_over_several_frames_ends_up_the_same) {
    test_player_open(&player, "platformer-art", "platformer", "temple.level");
    camera_zoom(&context()->camera, ch_vec(0, 0), -8);
    const struct canvas *canvas = &player.app->canvas;
    const size_t size = (size_t)canvas->image.width * (size_t)canvas->image.height * sizeof(rgba);
    struct scenery_request request = {player.app->sprites, &context()->camera,
                                      &level_of(context())->nav_map.tiles, .version = 1};
    uint64_t hashes[] = {CH_HASH_START, CH_HASH_START};
    for (int index = 0; index < CH_COUNT(hashes); index++) {
        request.is_last_frame = index == 1;
        scenery_free(&view()->scenery);
        int frames = 0;
        do {
            memset(canvas->image.pixels, 0, size);
            frames++;
        } while (!scenery_draw(&view()->scenery, canvas, &request) && frames < MAX_PIECES);
        assert_int_equal(frames == 1, request.is_last_frame);
        ch_hash_bytes(&hashes[index], canvas->image.pixels, size);
    }
    assert_int_equal(hashes[0], hashes[1]);
    test_player_close(&player);
}
