/* Each creature of bestiary.orders does what its comment says. */
#include "platformer/world/scenario.h"

#include <string.h>

#define AIR "........................................\n"

/* Floor at y = 8, with a wall at x = 30, and a shelf at y = 4 from x = 14 to 19. */
static const char yard[] = "level \"Yard\"\nuse \"bestiary.orders\"\nmap\n" AIR AIR AIR AIR AIR
                           "..............######....................\n" AIR AIR
                           "..............................#.........\n"
                           "########################################\nend\n";

static struct scenario meet(int player_x, const char *records) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "player position=%d,8 health=1000\n%s", player_x, records);
    const struct scenario scenario = scenario_open(yard, ch_buffer_text(&text));
    ch_buffer_free(&text);
    return scenario;
}

/* The orders that "it" has acted on since the log was last cleared begin with these. */
static void assert_acts(struct scenario *scenario, const char *expected) {
    ch_buffer acts = {0};
    for (const struct logged_event *entry = scenario->log;
         entry < scenario->log + scenario->log_count; entry++) {
        if (entry->event.kind == CH_EVENT_ACT &&
            entry->event.actor == scenario_actor(scenario, "it") && acts.size < strlen(expected)) {
            ch_buffer_print(&acts, "%s%s", acts.size > 0 ? " " : "",
                            ch_event_atomic(scenario->level, &entry->event)->name);
        }
    }
    assert_string_equal(ch_buffer_text(&acts), expected);
    ch_buffer_free(&acts);
    scenario->log_count = 0;
}

/* The box within which its feet stay for so long. */
static ch_area roams(struct scenario *scenario, int ticks) {
    ch_area area = {INFINITY, INFINITY, -INFINITY, -INFINITY};
    for (int tick = 0; tick < ticks; tick++) {
        scenario_play(scenario, 1);
        const ch_vec2 feet = scenario_feet(scenario, "it");
        area = (ch_area){fmin(area.left, feet.x), fmin(area.top, feet.y), fmax(area.right, feet.x),
                         fmax(area.bottom, feet.y)};
    }
    return area;
}

static void play_until(struct scenario *scenario, const char *id, ch_event_kind kind) {
    const int since = scenario->world->tick;
    while (scenario_tick_of(scenario, id, kind, since) == CH_NONE) {
        require(scenario->world->tick < since + 20 * CH_TICKS_PER_SECOND);
        scenario_play(scenario, 1);
    }
}

TEST(the_lamb_walks_off_a_ledge_and_turns_at_walls) {
    struct scenario scenario = meet(35, "spawn lamb id=it position=16,4");
    const ch_area area = roams(&scenario, 1800);
    assert_near(area.left, 0.45, 0.001);
    assert_near(area.right, 29.55, 0.001);
    assert_near(area.bottom, 9, 0);
    assert_int_equal(scenario.log_count, 0);
    scenario_close(&scenario);
}

TEST(the_ram_turns_at_ledges_with_or_without_momentum) {
    static const char *const bodies[] = {"", "body woolly from=woolly acceleration=3"};
    for (int index = 0; index < CH_COUNT(bodies); index++) {
        struct scenario scenario =
            meet(35, ch_short_print("spawn ram id=it position=16,4\n%s", bodies[index]).text);
        roams(&scenario, 600);
        const ch_area area = roams(&scenario, 600);
        assert_between(area.left, 14, 14.5);
        assert_between(area.right, 19.5, 20);
        assert_near(area.bottom, 5, 0);
        scenario_close(&scenario);
    }
}

TEST(a_lamb_hurts_by_touch_and_dies_under_a_foot) {
    struct scenario scenario = meet(2, "spawn lamb id=it position=5,8");
    play_until(&scenario, "player", CH_EVENT_HIT);
    assert_int_equal(scenario_count(&scenario, "it", CH_EVENT_ACT), 0);
    assert_int_equal(scenario.log[0].event.other, scenario_actor(&scenario, "it"));
    assert_near(scenario.log[0].event.amount, 1, 0);
    scenario_close(&scenario);

    scenario = meet(2, "spawn lamb id=it position=5,8");
    scenario_move_player(&scenario, (ch_cell){4, 3});
    play_until(&scenario, "it", CH_EVENT_DIE);
    const double height = scenario_feet(&scenario, "player").y;
    scenario_play(&scenario, 17);
    assert_near(height - scenario_feet(&scenario, "player").y, 2.2, 0.05);
    assert_int_equal(scenario_count(&scenario, "player", CH_EVENT_HIT), 0);
    scenario_close(&scenario);
}

TEST(the_thurifer_lobs_twice_over_a_wall_and_hops) {
    struct scenario scenario = meet(26, "spawn thurifer id=it position=34,8");
    play_until(&scenario, "it", CH_EVENT_ACT);
    double top = INFINITY;
    while (scenario_count(&scenario, "player", CH_EVENT_HIT) == 0) {
        require(ch_world_shot_count(scenario.world) > 0);
        top = fmin(top, ch_world_shot(scenario.level, scenario.world, 0).position.y);
        scenario_play(&scenario, 1);
    }
    assert_near(top, 9 - 0.75 - 3, 0.05);
    const ch_area area = roams(&scenario, 200);
    assert_near(area.top, 9 - 2, 0.01);
    assert_near(area.left, 34.5 - 2, 0.1);
    assert_acts(&scenario, "incense incense hop");
    scenario_close(&scenario);
}

TEST(the_asp_is_harmless_and_safe_while_it_is_down_and_comes_up_on_time) {
    struct scenario scenario = meet(5, "spawn asp id=it position=5,8");
    scenario.input.sins[0].close = true;
    scenario_play(&scenario, 120);
    scenario.input.sins[0].close = false;
    assert_true(scenario_count(&scenario, "it", CH_EVENT_BLOCK) > 0);
    scenario_play(&scenario, 600);
    assert_int_equal(scenario_count(&scenario, "it", CH_EVENT_HIT), 0);
    assert_int_equal(scenario_tick_of(&scenario, "player", CH_EVENT_HIT, 0), 1 + 108 + 36);
    assert_int_equal(scenario_tick_of(&scenario, "it", CH_EVENT_ACT, 200), 1 + 108 + 36 + 90 + 1);
    assert_acts(&scenario, "coil rear coil rear coil rear");
    scenario_close(&scenario);
}

TEST(the_bell_hides_until_he_is_near_and_then_rings_a_fan) {
    struct scenario scenario = meet(1, "spawn bell id=it position=9,8");
    scenario.input.sins[0].ranged = true;
    scenario_play(&scenario, 300);
    assert_true(scenario_count(&scenario, "it", CH_EVENT_BLOCK) > 5);
    assert_int_equal(scenario_count(&scenario, "it", CH_EVENT_HIT), 0);
    scenario.input.sins[0].ranged = false;
    scenario_play(&scenario, 100);
    scenario_move_player(&scenario, (ch_cell){13, 8});
    while (ch_world_shot_count(scenario.world) == 0) {
        play_until(&scenario, "it", CH_EVENT_ACT);
    }
    assert_int_equal(ch_world_shot_count(scenario.world), 3);
    for (int index = 0; index < 3; index++) {
        const ch_vec2 velocity = ch_world_shot(scenario.level, scenario.world, index).velocity;
        assert_near(atan2(-velocity.y, velocity.x) * 180 / CH_PI, 25 * index, 0.1);
    }
    scenario.log_count = 0;
    scenario_play(&scenario, 250);
    assert_acts(&scenario, "muffle muffle muffle peal");
    scenario_close(&scenario);
}

TEST(the_warden_shields_fires_three_and_jumps) {
    struct scenario scenario = meet(2, "spawn warden id=it position=10,8");
    const ch_area area = roams(&scenario, 900);
    assert_near(area.top, 9 - 3.2, 0.01);
    assert_acts(&scenario, "ward bolt rebolt last_bolt vault ward bolt rebolt last_bolt vault");
    scenario_close(&scenario);
}

TEST(the_shade_comes_only_while_his_back_is_turned) {
    struct scenario scenario = meet(4, "spawn shade id=it position=11,8");
    assert_near(roams(&scenario, 300).left, 11.5, 0);
    scenario.world->sins[0].self.facing = -1;
    assert_between(roams(&scenario, 60).left, 8, 10);
    scenario.world->sins[0].self.facing = 1;
    scenario_play(&scenario, 60);
    const ch_area faced = roams(&scenario, 300);
    assert_near(faced.left, faced.right, 0.05);
    scenario.world->sins[0].self.facing = -1;
    play_until(&scenario, "player", CH_EVENT_HIT);
    scenario_close(&scenario);
}

TEST(the_stork_drops_two_chicks_at_a_time_each_with_an_id_of_its_own) {
    struct scenario scenario = meet(35, "spawn stork id=it position=38,3 to=32,3");
    const ch_area area = roams(&scenario, 1200);
    assert_true(area.left < 33 && area.right > 38 && area.bottom < 4.5);
    assert_acts(&scenario, "deliver deliver");
    assert_int_equal(scenario.world->angels_alive, 3);
    assert_near(scenario_feet(&scenario, "chick#2").y, 9, 0);
    scenario_slay(&scenario, "chick#1");
    scenario_play(&scenario, 600);
    assert_int_equal(scenario_count(&scenario, "it", CH_EVENT_ACT), 1);
    assert_int_equal(scenario_count(&scenario, "chick#3", CH_EVENT_SUMMON), 1);
    assert_int_equal(scenario.world->angels_alive, 3);
    scenario_close(&scenario);
}

TEST(the_almoner_heals_the_most_wounded_and_a_blow_stops_him) {
    struct scenario scenario =
        meet(1, "actor statue health=10\nspawn almoner id=it position=24,8\n"
                "spawn statue id=scratched position=25,8\nspawn statue id=maimed position=15,8");
    scenario_angel(&scenario, "scratched")->self.health = 7;
    scenario_angel(&scenario, "maimed")->self.health = 4;
    play_until(&scenario, "scratched", CH_EVENT_HEAL);
    assert_int_equal(scenario_count(&scenario, "maimed", CH_EVENT_HEAL), 2);
    play_until(&scenario, "it", CH_EVENT_CHARGE);
    scenario.log_count = 0;
    scenario_move_player(&scenario, (ch_cell){(int)scenario_feet(&scenario, "it").x - 1, 8});
    scenario.input.sins[0].close = true;
    play_until(&scenario, "it", CH_EVENT_INTERRUPTED);
    scenario.input.sins[0].close = false;
    scenario_play(&scenario, 40);
    assert_acts(&scenario, "");
    assert_int_equal(scenario_angel(&scenario, "it")->mind.action.phase, CH_RECOVERING);
    scenario_close(&scenario);
}

static int count_acts(const struct scenario *scenario, const char *order) {
    int count = 0;
    for (const struct logged_event *entry = scenario->log;
         entry < scenario->log + scenario->log_count; entry++) {
        count += entry->event.kind == CH_EVENT_ACT &&
                 strcmp(ch_event_atomic(scenario->level, &entry->event)->name, order) == 0;
    }
    return count;
}

TEST(the_seraph_has_three_phases_and_roars_once_at_each_change) {
    enum { OFTEN = -1 };
    static const char *const orders[] = {"cleave", "roar", "soar", "hail", "flock"};
    static const struct {
        double health;
        int acts[CH_COUNT(orders)];
    } phases[] = {{40, {OFTEN, 0, 0, 0, 0}},
                  {25, {OFTEN, 1, OFTEN, 0, 0}},
                  {10, {OFTEN, 1, OFTEN, OFTEN, 2}}};
    struct scenario scenario =
        scenario_open(scenario_hall, "use \"bestiary.orders\"\nplayer position=15,8 "
                                     "health=1000\nspawn seraph id=it position=25,8");
    for (int phase = 0; phase < CH_COUNT(phases); phase++) {
        scenario_angel(&scenario, "it")->self.health = phases[phase].health;
        scenario.log_count = 0;
        scenario_play(&scenario, 60 * CH_TICKS_PER_SECOND);
        for (int order = phase > 0; order < CH_COUNT(orders); order++) {
            const int count = count_acts(&scenario, orders[order]);
            assert_int_equal(count > 2 ? OFTEN : count, phases[phase].acts[order]);
        }
    }
    scenario_close(&scenario);
}

TEST(a_routine_shoots_straight_ahead_and_a_ring_goes_all_round) {
    struct scenario scenario = meet(
        2,
        "atomic ring does=shoot count=4 spread=360\ncombat idling\notherwise do ring\nend\n"
        "actor turret body=planted routine=idling\nspawn turret id=it position=6,6 facing=right");
    play_until(&scenario, "it", CH_EVENT_ACT);
    static const ch_vec2 ways[] = {{1, 0}, {0, -1}, {-1, 0}, {0, 1}};
    for (int index = 0; index < CH_COUNT(ways); index++) {
        const ch_vec2 velocity = ch_world_shot(scenario.level, scenario.world, index).velocity;
        assert_near(ch_vec_distance(velocity, ch_vec_scale(ways[index], 12.0 / 60)), 0, 0.0001);
    }
    scenario_close(&scenario);
}

#define HOPPER                                                                                     \
    "atomic spring does=jump charge=0.1 recovery=0.1 height=2 range=3\ncombat hopping\notherwise " \
    "do spring\nend\n"

TEST(a_hopper_clears_a_block_turns_at_a_wall_and_keeps_off_a_deep_drop) {
    struct scenario scenario =
        meet(2, HOPPER "actor flea routine=hopping\nspawn flea id=it position=26,8 facing=right");
    const ch_area floor = roams(&scenario, 1500);
    assert_true(floor.right > 39 && floor.left < 20);
    scenario_close(&scenario);
    scenario = meet(2, HOPPER "actor flea routine=hopping\nspawn flea id=it position=16,4");
    const ch_area shelf = roams(&scenario, 1500);
    assert_true(shelf.left < 14.5 && shelf.right > 19.5 && shelf.bottom == 5);
    scenario_close(&scenario);
}

TEST(a_hopper_keeps_up_with_its_lift) {
    struct scenario scenario =
        meet(2, HOPPER "lift ferry position=22,4 to=36,4 speed=5\nactor flea "
                       "routine=hopping\nspawn flea id=it position=23,4");
    const ch_area area = roams(&scenario, 1500);
    assert_true(area.right > 35 && area.bottom == 5);
    scenario_close(&scenario);
}
