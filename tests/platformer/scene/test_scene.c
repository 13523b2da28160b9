/* The scene as a user meets it, without a window: playing, watching, editing, and the art. */
#include "core/hash.h"
#include "platformer/scene/actors/actors.h"
#include "platformer/scene/art/art.h"
#include "platformer/scene/yard.h"

#include <stdlib.h>
#include <string.h>

static ch_vec2 place_of(double x, double y) {
    return camera_to_screen(&context()->camera, ch_vec(x, y));
}

static void open_level(const char *text) {
    yard_open("platformer-scene", text, 0);
}

#define AIR "........................\n"
#define YARD                                                                                       \
    "level \"Yard\"\nmap\n" AIR AIR AIR AIR AIR "..................####..\n" AIR AIR AIR AIR       \
    "########################\nend\nplayer position=4,9\n"

static void open_yard(void) {
    open_level(YARD "spawn sniper id=far position=20,4\n");
}

static void hold(enum device device, unsigned controls, int frames) {
    player.app->input.held[device] = controls;
    player.app->input.pressed[device] = controls;
    test_player_run(&player, frames);
    player.app->input.held[device] = 0;
}

TEST(a_movement_key_takes_control_and_t_hands_it_back) {
    open_yard();
    assert_int_equal(world()->sins[0].pilot, CH_PILOT_AUTO);
    hold(DEVICE_FIRST_PAD, CONTROL_LEFT, 15);
    assert_int_equal(world()->sins[0].pilot, CH_PILOT_HUMAN);
    const double speed = ch_body_of(level_of(context()), 0)->speed;
    assert_near(world()->sins[0].self.motion.velocity.x * CH_TICKS_PER_SECOND, -speed, 0.01);
    test_player_key(&player, 't');
    assert_int_equal(world()->sins[0].pilot, CH_PILOT_AUTO);
    test_player_close(&player);
}

TEST(two_at_one_keyboard_each_move_their_own_sin) {
    open_yard();
    test_player_press(&player, (struct key_press){.key = 't', .shift = true});
    yard_run(HALF_A_SECOND); /* the autopilot's last step takes time to die away */
    const double first = world()->sins[0].self.motion.feet.x;
    const double second = world()->sins[1].self.motion.feet.x;
    hold(DEVICE_ARROWS, CONTROL_RIGHT, HALF_A_SECOND);
    assert_near(world()->sins[0].self.motion.feet.x, first, 0);
    assert_true(world()->sins[1].self.motion.feet.x > second + 1);
    test_player_close(&player);
}

TEST(v_goes_through_the_stages_in_the_articles_order_even_when_paused) {
    open_yard();
    test_player_key(&player, 'p');
    for (ch_stage expected = CH_STAGE_PROTOTYPE; expected <= CH_STAGE_TEAMWORK; expected++) {
        test_player_key(&player, 'v');
        assert_int_equal(world()->stage, expected);
    }
    test_player_close(&player);
}

TEST(a_click_inspects_a_ground_or_a_sin_and_escape_goes_back_to_an_angel) {
    open_yard();
    test_player_key(&player, 'p');
    assert_int_equal(view()->selection.actor, ch_actor_of_angel(0));
    test_player_click(&player, place_of(12.5, 10.5));
    assert_int_equal(view()->selection.actor, CH_NONE);
    assert_int_equal(level_of(context())->nav_map.grounds.items[view()->selection.ground].y, 10);
    test_player_click(&player, place_of(4.5, 9.2));
    assert_int_equal(view()->selection.actor, 0);
    test_player_key(&player, KEY_ESCAPE);
    assert_int_equal(view()->selection.actor, ch_actor_of_angel(0));
    test_player_close(&player);
}

TEST(the_camera_keeps_the_sin_in_view_across_the_temple) {
    test_player_open(&player, "platformer-scene", "platformer", "temple.level");
    const double start = context()->camera.centre.x;
    double farthest = start;
    player.draws = false;
    for (int frame = 0; frame < 900; frame++) {
        test_player_run(&player, 1);
        selection_move_camera(context());
        farthest = ch_max_real(farthest, context()->camera.centre.x);
        const ch_sin *sin = &world()->sins[0];
        assert_true(world()->tick - sin->born_tick < CH_TICKS_PER_SECOND ||
                    rect_contains(camera_visible(&context()->camera), sin->self.motion.feet));
    }
    assert_true(farthest > start + 10);
    test_player_close(&player);
}

static bool is_in_view(int actor) {
    const struct frame frame = platformer_frame(context(), NULL);
    return rect_contains(context()->camera.view, actor_centre(&frame, actor));
}

TEST(the_camera_keeps_the_sin_in_view_at_the_closest_zoom) {
    open_yard();
    test_player_key(&player, 't');
    camera_zoom(&context()->camera, place_of(4.5, 9), 100);
    test_player_run(&player, HALF_A_SECOND);
    assert_true(is_in_view(0));
    test_player_close(&player);
}

TEST(the_camera_stays_with_the_first_sin_when_the_two_are_far_apart) {
#define WIDE(tiles) tiles tiles tiles tiles tiles tiles tiles tiles tiles tiles "\n"
    open_level("level \"Wide\"\nmap\n" WIDE("..........") WIDE("..........")
                   WIDE("##########") "end\nplayer position=2,1\n");
    test_player_press(&player, (struct key_press){.key = 't', .shift = true});
    player.draws = false;
    hold(DEVICE_ARROWS, CONTROL_RIGHT, 9 * CH_TICKS_PER_SECOND);
    context()->headless = true;
    selection_move_camera(context());
    assert_true(is_in_view(0));
    assert_false(is_in_view(1));
    test_player_close(&player);
}

/* ---- What has to fit ---- */

static void assert_tags_are_clear(void) {
    const struct frame frame = platformer_frame(context(), NULL);
    const struct tags *tags = &view()->tags;
    for (int index = 0; index < tags->count; index++) {
        /* Labels are placed to the nearest point. */
        const struct rect area = rect_inset(tags->items[index].area, 1);
        for (int actor = 0; actor < ch_world_actor_count(frame.level); actor++) {
            assert_false(actor_is_alive(world(), actor) &&
                         rect_overlaps(area, actor_bounds(&frame, actor)));
        }
        for (int other = 0; other < index; other++) {
            assert_false(rect_overlaps(area, tags->items[other].area));
        }
    }
}

TEST(no_tag_lies_over_an_actor_or_another_tag_even_in_a_crowd) {
    enum { CROWD = 120 };
    ch_buffer text = {0};
    ch_buffer_print(&text, "%s", YARD);
    for (int index = 0; index < CROWD; index++) {
        /* Flyers late in the file, right over some of the archers. */
        if (index < CROWD / 2) {
            ch_buffer_print(&text, "spawn archer position=%d,9\n", index % 24);
        } else {
            ch_buffer_print(&text, "spawn flyer position=%d,7\n", index % 10);
        }
    }
    open_level(ch_buffer_text(&text));
    int tags = 0;
    for (int look = 0; look < 6; look++) {
        yard_run(HALF_A_SECOND);
        assert_tags_are_clear();
        tags += view()->tags.count;
    }
    assert_true(tags > 0);
    ch_buffer_free(&text);
    test_player_close(&player);
}

static double panel_overflow(void) {
    return player.app->session->panel_height - context()->camera.view.height;
}

TEST(the_inspector_lists_every_rule_and_scrolls_to_them) {
    enum { RULES = 60 }; /* at a line each, far more than the window holds */

    ch_buffer text = {0};
    ch_buffer_print(&text, "%s", YARD "combat fussy\n");
    for (int rule = 0; rule < RULES; rule++) {
        ch_buffer_print(&text, "when distance > %d and clear_shot do sword\n", 100 + rule);
    }
    ch_buffer_print(&text, "otherwise do chase\nend\nactor pedant combat=fussy sight=20\n"
                           "spawn pedant position=20,9\nspawn shield position=18,9\n"
                           "spawn archer position=22,9\n");
    open_level(ch_buffer_text(&text));
    view()->selection.is_users_choice = true;
    view()->selection.actor = 0;
    yard_run(10);
    assert_true(panel_overflow() <= 0);
    view()->selection.actor = ch_actor_of_angel(0);
    player.app->input.pointer = ch_vec(USUAL_WIDTH - PANEL_PADDING, USUAL_HEIGHT / 2.0);
    test_player_run(&player, 1);
    assert_true(player.app->session->panel_height > RULES * LINE_HEIGHT);
    player.app->input.wheel = -RULES * 2;
    test_player_run(&player, 1);
    assert_true(player.app->session->panel_scroll >= panel_overflow());
    ch_buffer_free(&text);
    test_player_close(&player);
}

/* ---- Editing ---- */

TEST(the_links_of_a_quick_level_are_there_in_the_frame_of_the_stroke) {
    open_yard();
    test_player_key(&player, 'e');

    player.app->input.pointer = place_of(13.5, 7.5);
    player.app->input.left = (struct button){.held = true, .pressed = true};
    test_player_run(&player, 1);
    const struct frame frame = platformer_frame(context(), NULL);
    require(current_graph(&frame) != NULL);
    assert_int_equal(current_graph(&frame)->grounds.count, 3);
    test_player_close(&player);
}

TEST(escape_lets_go_of_a_picked_ground_before_it_leaves_the_editor) {
    open_yard();
    test_player_key(&player, 'e');
    view()->editor.tool = TOOL_PIN;
    test_player_click(&player, place_of(12.5, 9.5));
    test_player_key(&player, KEY_ESCAPE);
    assert_true(context()->editing);
    test_player_key(&player, KEY_ESCAPE);
    assert_false(context()->editing);
    test_player_close(&player);
}

static const struct route *settled_route(void) {

    const struct frame frame = platformer_frame(context(), NULL);
    const struct route *route = editor_route(&frame);
    require(route != NULL);
    return route;
}

TEST(a_route_says_why_there_is_none_and_appears_when_a_step_is_painted) {
    open_yard();
    test_player_key(&player, 'e');
    view()->editor.tool = TOOL_ROUTE;
    test_player_click(&player, place_of(2.5, 9.5));
    test_player_click(&player, place_of(19.5, 4.5));
    assert_false(settled_route()->is_found);
    assert_contains(ch_buffer_text(&settled_route()->why_not), "too high");

    view()->editor.tool = TOOL_PAINT;
    test_player_drag(&player, place_of(13.5, 7.5), place_of(15.5, 7.5));
    assert_true(settled_route()->is_found);
    assert_int_equal(settled_route()->path.link_count, 2);

    test_player_press(&player, (struct key_press){.key = 'z', .control = true});
    assert_int_equal(level_of(context())->nav_map.grounds.count, 2);
    assert_false(settled_route()->is_found);
    test_player_close(&player);
}

TEST(a_dragged_spawn_comes_to_stand_on_the_floor_and_delete_removes_it) {
    open_yard();
    test_player_key(&player, 'e');
    view()->editor.tool = TOOL_MOVE;
    test_player_drag(&player, place_of(20.5, 4.3), place_of(10.5, 7.5));
    assert_contains(level_of(context())->document->text, "spawn sniper id=far position=10,9\n");
    test_player_key(&player, KEY_DELETE);
    assert_int_equal(level_of(context())->cast.spawn_count, 0);
    test_player_key(&player, 'e');
    test_player_run(&player, 2);
    assert_false(context()->paused);
    test_player_close(&player);
}

/* ---- Slopes and devices ---- */

/* A door in a wall, and behind it a shelf that only the lift reaches. */
#define WALL "........#...............\n"
#define MILL                                                                                       \
    "level \"Mill\"\nmap\n" WALL WALL WALL WALL                                                    \
    "........#...........####\n" WALL WALL WALL AIR AIR                                            \
    "########################\nend\nplayer position=2,9\ndoor gate position=8,9\n"                 \
    "switch position=5,9 door=gate\nlift hoist position=17,8 to=17,3\n"

TEST(a_click_inspects_each_kind_of_device) {
    open_level(MILL "spring position=11,9 height=2\nteleport from=13,9 to=15,9\n");
    test_player_key(&player, 'p');
    const struct frame frame = yard_frame();
    const ch_tiles *tiles = &frame.level->nav_map.tiles;
    for (int index = 0; index < tiles->device_count; index++) {
        const ch_vec2 middle = rect_centre(device_area(&frame, &tiles->devices[index], false));
        test_player_click(&player, place_of(middle.x, middle.y));
        assert_int_equal(view()->selection.device, index);
        assert_int_equal(view()->selection.ground != CH_NONE,
                         tiles->devices[index].kind == CH_LIFT);
    }
    test_player_key(&player, KEY_ESCAPE);
    assert_int_equal(view()->selection.device, CH_NONE);
    test_player_close(&player);
}

TEST(the_stopped_editor_shows_doors_and_lifts_as_the_file_has_them) {
    open_level(MILL);
    player.draws = false;
    hold(DEVICE_FIRST_PAD, CONTROL_RIGHT, 2 * CH_TICKS_PER_SECOND);
    assert_int_equal(yard_frame().moment.open_doors, 1);
    test_player_key(&player, 'e');
    assert_int_equal(yard_frame().moment.open_doors, 0);
    assert_int_equal(yard_frame().moment.tick, 0);
    test_player_close(&player);
}

TEST(a_rider_is_drawn_on_his_lift_between_two_ticks) {
    open_level(YARD "lift hoist position=3,9 to=9,2 wait=0.2\n");
    test_player_key(&player, 't');
    yard_run(HALF_A_SECOND);
    require(world()->sins[0].self.motion.lift == 1);
    context()->blend = 0.4;
    const struct frame frame = yard_frame();
    assert_near(actor_feet(context(), 0).y,
                device_area(&frame, &frame.level->nav_map.tiles.devices[0], false).y, 1e-6);
    test_player_close(&player);
}

TEST(a_figure_keeps_to_the_surface_of_a_slope) {
    open_level("level \"Hill\"\nmap\n" AIR AIR AIR "..../##\\\\\\..............\n"
               "########################\nend\nplayer position=1,3\n");
    const ch_grounds *grounds = &level_of(context())->nav_map.grounds;
    const ch_ground *hill = &grounds->items[ch_ground_of_position(grounds, (ch_cell){1, 3})];
    player.draws = false;
    while (world()->sins[0].self.motion.feet.x < 12) {
        hold(DEVICE_FIRST_PAD, CONTROL_RIGHT, 1);
        context()->blend = 1;
        const ch_vec2 feet = actor_feet(context(), 0);
        assert_near(feet.y, ch_ground_y(grounds, hill, feet.x, 0), 1e-6);
        require(world()->tick < 10 * CH_TICKS_PER_SECOND);
    }
    test_player_close(&player);
}

static double stretch_of_spring(void) {
    const struct frame frame = yard_frame();
    return spring_stretch(&frame, &frame.level->nav_map.tiles.devices[0]);
}

TEST(a_spring_stretches_when_it_throws_and_not_for_a_jump_beside_it) {
    open_level(YARD "spring position=6,9 height=5\n");
    hold(DEVICE_FIRST_PAD, CONTROL_ACTION, 3);
    assert_near(stretch_of_spring(), 0, 1e-6);
    yard_run(CH_TICKS_PER_SECOND);
    while (world()->sins[0].self.motion.footing == CH_ON_GROUND) {
        hold(DEVICE_FIRST_PAD, CONTROL_RIGHT, 1);
        require(world()->tick < 10 * CH_TICKS_PER_SECOND);
    }
    test_player_run(&player, 3);
    assert_true(stretch_of_spring() > 0.5);
    test_player_close(&player);
}

static void ask_for_route(ch_vec2 from, ch_vec2 to) {
    test_player_key(&player, 'e');
    view()->editor.tool = TOOL_ROUTE;
    test_player_click(&player, place_of(from.x, from.y));
    test_player_click(&player, place_of(to.x, to.y));
}

TEST(a_route_blames_a_shut_door_and_can_be_tried_with_it_open) {
    open_level(MILL "spawn flyer position=22,1\n");
    ask_for_route(ch_vec(2.5, 9.5), ch_vec(18.5, 3.5));
    for (int actor = 0; actor <= CH_MOST_SINS; actor += CH_MOST_SINS) {
        const ch_level *level = level_of(context());
        view()->editor.body = (int)(ch_body_of(level, actor) - level->bodies);
        view()->editor.doors = DOORS_AS_WRITTEN;
        assert_contains(ch_buffer_text(&settled_route()->why_not), "\"gate\" is shut");
        view()->editor.doors = DOORS_OPEN;
        const ch_path *path = &settled_route()->path;
        require(settled_route()->is_found);
        assert_true(ch_vec_distance(path->points[path->point_count - 1], ch_vec(18.5, 4)) < 1);
    }
    test_player_close(&player);
}

TEST(a_body_that_never_moves_has_no_route) {
    open_level(YARD "body post speed=0\nactor statue body=post\nspawn statue position=20,4\n");
    ask_for_route(ch_vec(2.5, 9.5), ch_vec(8.5, 9.5));
    view()->editor.body = level_of(context())->cast.spawns[0].body;
    assert_contains(ch_buffer_text(&settled_route()->why_not), "never moves");
    test_player_close(&player);
}

TEST(either_end_of_a_lift_is_dragged_by_any_of_its_tiles) {
    open_level(MILL);
    test_player_key(&player, 'e');
    view()->editor.tool = TOOL_MOVE;
    test_player_drag(&player, place_of(19.5, 4.3), place_of(15.5, 3.3));
    test_player_drag(&player, place_of(18.5, 9.3), place_of(17.5, 8.3));
    assert_contains(level_of(context())->document->text, "hoist position=16,7 to=13,2\n");
    test_player_key(&player, KEY_DELETE);
    assert_int_equal(level_of(context())->nav_map.tiles.device_count, 2);
    test_player_close(&player);
}

/* ---- The art ---- */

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
    open_yard();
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
    test_player_open(&player, "platformer-scene", "platformer", file);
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
    test_player_open(&player, "platformer-scene", "platformer", "temple.level");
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
