/* The editor's changes to a level's text: what each writes, and that random ones lose nothing. */
#include "platformer/module.h"
#include "platformer/scene/editor/edits.h"

#include "support/editing.h"

#include <stdlib.h>
#include <string.h>

#define HEAD "level \"Test\"\nmap\n"
#define SKY "............\n............\n"
#define LEDGE "......2222..\n"
#define FLOOR "11111..#####\nend\n"

enum { SEEDS = 4 };

struct desk {
    struct test_source source;
    ch_level *level;
    struct edits edits;
};

static struct desk desk;

static const ch_level *open_level(const char *text) {
    desk.level = ch_level_load("t.level", test_source(&desk.source, "platformer", "t.level", text));
    if (desk.level == NULL) {
        print_error("%s", desk.source.memory.messages);
    }
    require(desk.level != NULL);
    return desk.level;
}

static int by_place(const void *first_item, const void *second_item) {
    const struct edit *first = first_item;
    const struct edit *second = second_item;
    return first->span.start != second->span.start ? first->span.start - second->span.start
                                                   : first->order - second->order;
}

/* Makes the edits, and checks that the text is now `expected` and still loads. */
static void close_level(const char *expected) {
    const char *before = desk.level->document->text;
    ch_buffer after = {0};
    int done = 0;
    if (desk.edits.count > 0) {
        qsort(desk.edits.items, (size_t)desk.edits.count, sizeof(struct edit), by_place);
    }
    for (int index = 0; index < desk.edits.count; index++) {
        const struct edit *edit = &desk.edits.items[index];
        ch_buffer_print(&after, "%.*s%s", edit->span.start - done, before + done,
                        ch_buffer_text(&edit->text));
        done = edit->span.start + edit->span.length;
    }
    ch_buffer_print(&after, "%s", before + done);
    assert_string_equal(ch_buffer_text(&after), expected);
    ch_buffer_free(&after);
    edits_free(&desk.edits);
    ch_level_free(desk.level);
    open_level(expected);
    ch_level_free(desk.level);
}

static int ground_at(int x, int y) {
    return ground_under(&desk.level->nav_map, (ch_cell){x, y});
}

TEST(a_stroke_leaves_no_gaps_and_buries_nobody) {
    const ch_level *level = open_level(HEAD SKY LEDGE SKY FLOOR "spawn archer position=3,1\n");
    level_paint(&desk.edits, level, (ch_cell){-3, 1}, (ch_cell){5, 1}, CH_TILE_SOLID);
    close_level(HEAD "............\n###.##......\n" LEDGE SKY FLOOR "spawn archer position=3,1\n");
}

TEST(of_a_ground_that_is_cut_in_two_the_first_part_keeps_the_gid) {
    const ch_level *level = open_level(HEAD SKY LEDGE SKY FLOOR "link jump from=1 to=2\n");
    assert_int_equal(
        level_paint(&desk.edits, level, (ch_cell){2, 5}, (ch_cell){2, 5}, CH_TILE_EMPTY).set_aside,
        0);
    close_level(HEAD SKY LEDGE SKY "11.##..#####\nend\nlink jump from=1 to=2\n");
}

static struct edit_result bridge_pit(void) {
    return level_paint(&desk.edits, desk.level, (ch_cell){5, 5}, (ch_cell){6, 5}, CH_TILE_SOLID);
}

#define BRIDGED HEAD SKY LEDGE SKY "11111#######\nend\n"

TEST(links_move_to_the_gid_that_their_ground_is_merged_into) {
    open_level(HEAD SKY LEDGE SKY FLOOR "ground 30 position=9,4\n"
                                        "link jump from=1 to=30 both=yes  # over the pit\n"
                                        "link jump from=30 to=2\nforbid fall from=2 to=30\n");
    const struct edit_result result = bridge_pit();
    assert_int_equal(result.moved, 2);
    assert_int_equal(result.set_aside, 2);
    close_level(BRIDGED "# ground 30 position=9,4\n"
                        "# link jump from=1 to=30 both=yes  # over the pit\n"
                        "link jump from=1 to=2\nforbid fall from=2 to=1\n");
}

TEST(of_two_lines_that_come_to_say_the_same_the_one_that_says_more_stays) {
    open_level(HEAD SKY LEDGE SKY "11111..33333\nend\n"
                                  "link jump from=1 to=2\nlink jump from=2 to=3 both=yes\n"
                                  "link fall from=2 to=1\nlink fall from=2 to=3\n");
    bridge_pit();
    close_level(BRIDGED "# link jump from=1 to=2\nlink jump from=2 to=1 both=yes\n"
                        "link fall from=2 to=1\n# link fall from=2 to=3\n");
}

TEST(a_position_whose_tile_goes_moves_to_what_is_left_of_its_ground) {
    open_level(HEAD SKY LEDGE SKY FLOOR "ground 30 position=7,4\nlink fall from=2 to=7,4\n");
    level_paint(&desk.edits, desk.level, (ch_cell){7, 5}, (ch_cell){8, 5}, CH_TILE_EMPTY);
    close_level(HEAD SKY LEDGE SKY
                "11111....###\nend\nground 30 position=9,4\nlink fall from=2 to=9,4\n");
}

TEST(a_gid_whose_last_digit_goes_gives_way_to_a_position) {
    open_level(HEAD SKY LEDGE SKY "1##.........\nend\nlink fall from=2 to=1\n");
    level_paint(&desk.edits, desk.level, (ch_cell){0, 5}, (ch_cell){0, 5}, CH_TILE_EMPTY);
    close_level(HEAD SKY LEDGE SKY ".##.........\nend\nlink fall from=2 to=1,4\n");
}

TEST(lines_whose_ground_is_gone_stay_as_comments) {
    open_level(HEAD SKY LEDGE SKY FLOOR "link jump from=1 to=2\n");
    level_paint(&desk.edits, desk.level, (ch_cell){6, 2}, (ch_cell){9, 2}, CH_TILE_EMPTY);
    close_level(HEAD SKY "............\n" SKY FLOOR "# link jump from=1 to=2\n");
}

TEST(links_follow_a_gid_that_changes) {
    const char *text = HEAD SKY LEDGE SKY FLOOR "link jump from=1 to=2  # up\n";
    const ch_level *level = open_level(text);
    assert_non_null(level_pin(&desk.edits, level, ground_at(7, 1), 1));
    assert_null(level_pin(&desk.edits, level, ground_at(7, 1), 7));
    close_level(HEAD SKY "......7777..\n" SKY FLOOR "link jump from=1 to=7  # up\n");

    level = open_level(text);
    assert_null(level_pin(&desk.edits, level, ground_at(7, 1), 12));
    close_level(HEAD SKY "......####..\n" SKY FLOOR
                         "link jump from=1 to=12  # up\nground 12 position=7,1\n");

    level = open_level(text);
    level_unpin(&desk.edits, level, ground_at(7, 1));
    close_level(HEAD SKY "......####..\n" SKY FLOOR "link jump from=1 to=7,1  # up\n");
}

TEST(forbidding_one_way_of_a_written_link_keeps_the_other) {
    const ch_level *level = open_level(HEAD SKY LEDGE SKY FLOOR "link jump from=1 to=2 both=yes\n");
    struct link_wish wish = {CH_LINK_JUMP, false, {1, 4}, {7, 1}};
    assert_non_null(level_write_link(&desk.edits, level, wish));
    wish.forbids = true;
    assert_null(level_write_link(&desk.edits, level, wish));
    close_level(HEAD SKY LEDGE SKY FLOOR "link jump from=2 to=1\nforbid jump from=1 to=2\n");
}

TEST(a_link_names_an_unpinned_ground_by_a_position) {
    const ch_level *level = open_level(HEAD SKY LEDGE SKY FLOOR);
    assert_non_null(level_write_link(&desk.edits, level,
                                     (struct link_wish){CH_LINK_FALL, false, {6, 1}, {8, 1}}));
    assert_null(level_write_link(&desk.edits, level,
                                 (struct link_wish){CH_LINK_FALL, false, {6, 1}, {11, 4}}));
    close_level(HEAD SKY LEDGE SKY FLOOR "link fall from=2 to=11,4\n");
}

TEST(whoever_followed_a_deleted_spawn_stands_guard) {
    const ch_level *level = open_level(
        HEAD SKY LEDGE SKY FLOOR "spawn archer id=watch position=7,1\n"
                                 "spawn shield position=8,1 idle=follow buddy=watch # escort\n");
    level_remove_thing(&desk.edits, level, (struct thing){THING_SPAWN, 0});
    close_level(HEAD SKY LEDGE SKY FLOOR "spawn shield position=8,1 idle=guard # escort\n");
}

TEST(an_actor_whose_name_needs_quotes_is_spawned_in_them) {
    const ch_level *level = open_level(HEAD SKY LEDGE FLOOR "actor \"big \\\"one\\\"\"\n");
    const int actor = ch_orders_find_actor(level->orders, "big \"one\"");
    require(actor != CH_NONE);
    level_add_thing(&desk.edits, level, (struct new_thing){THING_SPAWN, .actor = actor},
                    (ch_cell){1, 2});
    close_level(HEAD SKY LEDGE FLOOR "actor \"big \\\"one\\\"\"\n"
                                     "spawn \"big \\\"one\\\"\" position=1,2\n");
}

TEST(a_patrol_is_given_and_taken_away) {
    const struct thing end = {THING_PATROL_END, 0};
    const char *patrolling =
        HEAD SKY LEDGE SKY FLOOR "spawn archer position=7,1 idle=patrol to=2,4\n";
    const ch_level *level = open_level(HEAD SKY LEDGE SKY FLOOR "spawn archer position=7,1\n");
    assert_non_null(level_move_thing(&desk.edits, level, end, (ch_cell){2, 5}));
    assert_null(level_move_thing(&desk.edits, level, end, (ch_cell){2, 4}));
    close_level(patrolling);

    level = open_level(patrolling);
    level_remove_thing(&desk.edits, level, end);
    close_level(HEAD SKY LEDGE SKY FLOOR "spawn archer position=7,1 idle=guard\n");
}

TEST(timing_changes_only_its_value_and_stays_in_range) {
    const ch_level *level = open_level(HEAD SKY FLOOR "atomic jab does=melee charge=0,3 range=1\n");
    const ch_atomic *jab =
        &level->orders->atomics[ch_names_find(&level->orders->atomic_names, "jab")];
    level_set_timing(&desk.edits, jab, CH_CHARGING, jab->charge + 0.1);
    level_set_timing(&desk.edits, jab, CH_RECOVERING, -1);
    close_level(HEAD SKY FLOOR "atomic jab does=melee charge=0.4 range=1 recovery=0\n");
}

/* ---- Slopes and devices ---- */

#define HALL HEAD SKY SKY "............\n############\nend\n"
#define HILL(top) HEAD SKY "..//" top "\\.....\n#######.####\nend\n"

static void assert_refused(struct edit_result result, const char *words) {
    assert_contains(result.why_not, words);
    assert_int_equal(desk.edits.count, 0);
}

static struct edit_result paint_row(int left, int right, int y, ch_tile tile) {
    return level_paint(&desk.edits, desk.level, (ch_cell){left, y}, (ch_cell){right, y}, tile);
}

static struct edit_result place(ch_device_kind kind, int x, int y) {
    return level_add_device(&desk.edits, desk.level, new_device(desk.level, kind, (ch_cell){x, y}));
}

TEST(a_slope_is_painted_unless_it_would_be_too_long) {
    open_level(HALL);
    assert_refused(paint_row(1, 9, 4, CH_TILE_RISE), "too long");
    paint_row(1, 8, 4, CH_TILE_RISE);
    paint_row(9, 9, 4, CH_TILE_FALL);
    close_level(HEAD SKY SKY ".////////\\..\n############\nend\n");
}

TEST(a_ladder_is_painted_as_the_capital_that_maps_are_written_with) {
    open_level(HALL);
    paint_row(1, 1, 4, CH_TILE_LADDER);
    close_level(HEAD SKY SKY ".H..........\n############\nend\n");
}

TEST(a_stroke_that_would_break_a_device_is_refused) {
    const char *text = HALL "spring position=0,4 height=3\nteleport from=1,4 to=11,4\n"
                            "door gate position=3,4\nlift up position=5,3 to=5,0\n";
    open_level(text);
    assert_refused(paint_row(0, 0, 5, CH_TILE_EMPTY), "spring needs a level floor");
    assert_refused(paint_row(1, 1, 5, CH_TILE_RISE), "teleport needs a level floor");
    assert_refused(paint_row(2, 4, 3, CH_TILE_SOLID), "door has no room");
    assert_refused(paint_row(6, 6, 2, CH_TILE_SOLID), "lift runs through");
    close_level(text);
}

TEST(pins_digits_and_links_work_on_a_sloped_ground) {
    const ch_level *level = open_level(HILL("33"));
    assert_null(level_pin(&desk.edits, level, ground_at(0, 2), 5));
    close_level(HILL("55"));

    level = open_level(HILL("##"));
    assert_null(level_pin(&desk.edits, level, ground_at(2, 2), 20));
    assert_null(level_write_link(&desk.edits, level,
                                 (struct link_wish){CH_LINK_JUMP, false, {6, 1}, {9, 2}}));
    close_level(HILL("##") "ground 20 position=3,1\nlink jump from=6,1 to=9,2\n");

    open_level(HILL("33") "link jump from=3 to=9,2\n");
    assert_int_equal(paint_row(0, 0, 0, CH_TILE_ONE_WAY).set_aside, 0);
    close_level(HEAD "=...........\n............\n..//33\\.....\n#######.####\nend\n"
                     "link jump from=3 to=9,2\n");
}

TEST(a_lift_that_starts_on_a_floor_is_pinned_by_its_far_end) {
    const ch_level *level = open_level(HALL "lift up position=5,4 to=5,1\n");
    assert_null(level_pin(&desk.edits, level, ground_of_lift(&level->nav_map, 0), 7));
    close_level(HALL "lift up position=5,4 to=5,1\nground 7 position=6,1\n");
}

TEST(new_devices_get_fresh_ids_and_figures_that_fit) {
    open_level(HALL "door door1 position=0,4\n");
    assert_refused(place(CH_SPRING, 2, 2), "needs a level floor");
    assert_refused(place(CH_DOOR, 0, 3), "another door's");
    place(CH_DOOR, 3, 4);
    place(CH_LIFT, 4, 3);
    place(CH_TELEPORT, 9, 4);
    close_level(HALL "door door1 position=0,4\ndoor door2 position=3,4 height=5\n"
                     "lift lift1 position=4,3 to=9,3\nteleport from=9,4 to=4,4\n");
}

TEST(a_switch_goes_with_the_nearest_door_and_is_deleted_with_it) {
#define DOORS HALL "door west position=1,4\ndoor \"#east\" position=9,4\n"
    open_level(HALL);
    assert_refused(place(CH_SWITCH, 7, 4), "needs a door");
    close_level(HALL);

    open_level(DOORS);
    place(CH_SWITCH, 7, 4);
    close_level(DOORS "switch position=7,4 door=\"#east\"\n");

    open_level(DOORS "switch position=7,4 door=\"#east\"\nswitch position=3,4 door=west\n");
    level_remove_device(&desk.edits, desk.level, 1);
    close_level(HALL "door west position=1,4\nswitch position=3,4 door=west\n");
}

TEST(no_door_shuts_on_a_spawn) {
    const char *text = HALL "door gate position=3,4 open=yes\nspawn archer position=3,4\n";
    assert_refused(level_flip_door(&desk.edits, open_level(text), 0), "would shut on 3,4");
    close_level(text);
}

TEST(a_change_to_a_device_writes_only_what_differs) {
    const ch_level *level = open_level(HALL "lift up position=5,3 to=5,0  # slow\n");
    ch_device lift = level->nav_map.tiles.devices[0];
    lift.width = 8;
    assert_refused(level_change_device(&desk.edits, level, 0, lift), "edge of the map");
    lift.width = 4;
    lift.to.x = 1;
    level_change_device(&desk.edits, level, 0, lift);
    close_level(HALL "lift up position=5,3 to=1,0 width=4  # slow\n");
}

TEST(lines_that_name_a_lift_move_with_it) {
    open_level(HALL "lift up position=5,3 to=5,0\nspring position=0,4 height=3\n"
                    "ground 7 position=5,3\nlink fall from=6,0 to=1,4\n");
    ch_device lift = desk.level->nav_map.tiles.devices[0];
    lift.position.x = 7;
    lift.to.y = 1;
    assert_int_equal(level_change_device(&desk.edits, desk.level, 0, lift).moved, 2);
    close_level(HALL "lift up position=7,3 to=5,1\nspring position=0,4 height=3\n"
                     "ground 7 position=7,3\nlink fall from=6,1 to=1,4\n");
}

/* ---- At random ---- */

static int any_ground(const ch_level *level, ch_random *random) {
    return ch_random_below(random, level->nav_map.grounds.count);
}

static ch_cell any_position(const ch_level *level, ch_random *random) {
    const ch_ground *ground = &level->nav_map.grounds.items[any_ground(level, random)];
    const int x = ground->left + ch_random_below(random, ground->right - ground->left);
    return (ch_cell){x, ch_ground_row(ground, x) - 1};
}

static struct thing any_thing(const ch_level *level, ch_random *random) {
    struct thing thing = thing_after(level, (struct thing){0});
    for (int steps = ch_random_below(random, 40); steps > 0 || thing.kind == THING_NONE; steps--) {
        thing = thing_after(level, thing);
    }
    return thing;
}

/* Near floors, where strokes cut and join grounds. */
static void paint_at_random(const ch_level *level, ch_random *random, struct edits *edits) {
    ch_cell from = any_position(level, random);
    from.y += ch_random_below(random, 2);
    ch_cell to = from;
    to.x += ch_random_below(random, 11) - 5;
    to.y += ch_random_below(random, 4) == 0;
    level_paint(edits, level, from, to, (ch_tile)ch_random_below(random, CH_TILE_FALL + 1));
    for (int index = 0; index < edits->count; index++) {
        assert_true(edits->items[index].text.size > 0); /* It deletes nothing. */
    }
}

static void edit_level(const void *data, ch_random *random, struct edits *edits) {
    const ch_level *level = data;
    const ch_cell position = any_position(level, random);
    const ch_cell other = any_position(level, random);
    const int ground = any_ground(level, random);
    const struct thing thing = any_thing(level, random);
    const int dice = ch_random_below(random, 24);
    const enum thing_kind kinds[] = {THING_SPAWN, THING_PLAYER, THING_SPAWN, THING_CHECKPOINT,
                                     THING_EXIT};
    switch (ch_random_below(random, 12)) {
    case 0:
        level_pin(edits, level, ground, dice);
        break;
    case 1:
        level_unpin(edits, level, ground);
        break;
    case 2:
    case 3:
        level_write_link(
            edits, level,
            (struct link_wish){(ch_link_kind)(dice % CH_LINK_DOOR), dice >= 12, position, other});
        break;
    case 4:
        level_set_links_manual(edits, level, dice % 2);
        break;
    case 5:
        level_add_thing(edits, level,
                        (struct new_thing){kinds[dice % CH_COUNT(kinds)],
                                           .actor = dice % level->orders->actor_count},
                        position);
        break;
    case 6:
        level_move_thing(edits, level, thing, position);
        break;
    case 7:
        level_remove_thing(edits, level, thing);
        break;
    case 8:
        if (thing.kind == THING_SPAWN) {
            level_turn_spawn(edits, level, thing.index);
            level_move_thing(edits, level, (struct thing){THING_PATROL_END, thing.index}, position);
        }
        break;
    default:
        paint_at_random(level, random, edits);
        break;
    }
}

static void edit_devices(const void *data, ch_random *random, struct edits *edits) {
    const ch_level *level = data;
    const ch_tiles *tiles = &level->nav_map.tiles;
    const ch_cell position = any_position(level, random);
    const int dice = ch_random_below(random, 12);
    if (dice < 2 || tiles->device_count == 0) {
        const ch_device_kind kind = (ch_device_kind)ch_random_below(random, CH_SWITCH + 1);
        level_add_device(edits, level, new_device(level, kind, position));
        return;
    }
    const int index = ch_random_below(random, tiles->device_count);
    ch_device device = tiles->devices[index];
    if (dice == 2) {
        level_remove_device(edits, level, index);
    } else if (dice == 3 && device.kind == CH_DOOR) {
        level_flip_door(edits, level, index);
    } else if (dice < 6) {
        *(dice == 4 && has_far_end(&device) ? &device.to : &device.position) = position;
        level_change_device(edits, level, index, device);
    } else {
        edit_level(data, random, edits);
    }
}

static void edit_timing(const void *data, ch_random *random, struct edits *edits) {
    const ch_orders *orders = ((const ch_level *)data)->orders;
    const ch_atomic *atomic = &orders->atomics[ch_random_below(random, orders->atomic_count)];
    const ch_phase phase = ch_random_chance(random, 0.5) ? CH_CHARGING : CH_RECOVERING;
    level_set_timing(edits, atomic, phase, ch_random_between(random, -1, 5));
}

TEST(random_edits_load_and_can_all_be_undone) {
    for (uint64_t seed = 1; seed < SEEDS; seed += 2) {
        editing_trial_run(&(struct editing_trial){&platformer_scene, "platformer", "tour.level",
                                                  NULL, seed, 250, edit_level});
    }
    editing_trial_run(&(struct editing_trial){&platformer_scene, "platformer", "temple.level", NULL,
                                              1, 150, edit_level});
    editing_trial_run(&(struct editing_trial){&platformer_scene, "platformer", "works.level", NULL,
                                              1, 400, edit_devices});
    editing_trial_run(&(struct editing_trial){&platformer_scene, "platformer", "tour.level",
                                              "angels.orders", 1, 40, edit_timing});
}
