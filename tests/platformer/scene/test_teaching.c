/* The lesson's two pictures, and the stages as things to be compared. */
#include "platformer/scene/yard.h"

#include <stdlib.h>
#include <string.h>

static void open_picture(enum picture picture) {
    test_player_open(&player, "teaching", "platformer", "lessons/grounds.level");
    context()->paused = true;
    view()->teaching.picture = picture;
    yard_run(1);
}

static void click(ch_vec2 place) {
    player.draws = false;
    test_player_click(&player, camera_to_screen(&context()->camera, place));
    yard_run(CH_TICKS_PER_SECOND);
}

static int node_count(void) {
    const struct frame frame = yard_frame();
    return walk_node_count(&frame);
}

TEST(a_click_folds_the_tiles_of_one_ground_into_one_node) {
    enum { TILES = 24 + 5 + 5 + 4 + 7 + 3 }; /* of G1 to G6, counted on the map */
    open_picture(PICTURE_WALK_NODES);
    assert_int_equal(node_count(), TILES);
    click(ch_vec(12, 10.5));
    assert_int_equal(node_count(), TILES - 23);
    click(ch_vec(12, 10.5));
    click(ch_vec(12, 1.5));
    assert_int_equal(node_count(), TILES - 23);
    test_player_close(&player);
}

TEST(the_search_takes_only_the_best_ground_and_ends_on_the_route_that_an_angel_finds) {
    open_picture(PICTURE_SEARCH);
    click(ch_vec(12, 10.5));
    click(ch_vec(4.5, 6.5));
    assert_int_equal(view()->teaching.search_steps, 1);
    assert_contains(player.app->notice, "Not that one");

    view()->teaching.search_steps = MAX_PICTURED_GROUNDS;
    const struct frame frame = yard_frame();
    const ch_graph *graph = frame.navs.graph;
    struct search search;
    search_run(&frame, &search);
    require(search.has_arrived);
    assert_int_equal(search.visits[ch_ground_with_gid(&graph->grounds, 4)].state, VISIT_CLOSED);
    assert_int_equal(search.visits[ch_ground_with_gid(&graph->grounds, 6)].state, VISIT_OPEN);

    const ch_place start = {ch_ground_with_gid(&graph->grounds, 1), 9.5};
    void *memory = malloc(ch_routes_search_size(graph->routes));
    require(memory);
    const ch_route route = ch_routes_find(graph->routes, memory, start, search.goal, NULL, 0);
    const struct visit *end = &search.visits[search.goal.ground];
    assert_near(end->ticks + end->guess, route.cost, 1e-6);
    free(memory);
    test_player_close(&player);
}

TEST(each_stage_starts_the_fight_again) {
    yard_open("teaching", FLAT_YARD "spawn charger position=12,9\n", 1);
    yard_hold(CONTROL_RIGHT, HALF_A_SECOND);
    assert_true(world()->sins[0].self.motion.feet.x > 6);
    test_player_key(&player, 'v');
    assert_int_equal(world()->stage, CH_STAGE_PROTOTYPE);
    assert_int_equal(world()->tick, 1);
    assert_near(world()->sins[0].self.motion.feet.x, 4.5, 0);
    test_player_close(&player);
}

/* Whether its switch makes any difference to the scene's part of the picture. */
static bool overlay_is_seen(int overlay) {
    const struct image *picture = &player.app->picture;
    const size_t size = (size_t)picture->width * (size_t)picture->height * sizeof *picture->pixels;
    uint32_t *before = malloc(size);
    require(before);
    app_draw(player.app);
    app_draw(player.app);
    memcpy(before, picture->pixels, size);
    context()->overlays[overlay] = false;
    app_draw(player.app);
    context()->overlays[overlay] = true;
    bool differs = false;
    for (int y = 0; y < picture->height; y++) {
        const size_t row = (size_t)y * (size_t)picture->width;
        differs |= memcmp(before + row, picture->pixels + row,
                          (size_t)app_view(player.app).width * sizeof *before) != 0;
    }
    free(before);
    return differs;
}

TEST(the_prototype_shows_no_graph_and_pathfinding_does) {
    open_picture(PICTURE_NONE);
    context()->headless = true;
    test_player_key(&player, 'v');
    assert_false(overlay_is_seen(OVERLAY_GROUNDS) || overlay_is_seen(OVERLAY_LINKS));
    test_player_key(&player, 'v');
    assert_true(overlay_is_seen(OVERLAY_GROUNDS) && overlay_is_seen(OVERLAY_LINKS));
    test_player_close(&player);
}
