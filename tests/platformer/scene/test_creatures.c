/* How creatures and their deeds are shown, on the map and in the inspector. */
#include "platformer/scene/yard.h"

#include <string.h>

enum { FIRST = CH_MOST_SINS, SECOND = CH_TICKS_PER_SECOND };

static void open_level(const char *text) {
    yard_open("platformer-creatures", text, 1);
}

static const ch_mind *mind(void) {
    return &world()->angels[0].mind;
}

static void run_until(ch_deed deed, ch_phase phase) {
    const ch_atomic *atomics = level_of(context())->orders->atomics;
    while (mind()->action.phase != phase || atomics[mind()->atomic].does != deed) {
        require(world()->tick < 10 * SECOND);
        yard_run(1);
    }
}

TEST(every_whole_figure_of_the_bestiary_is_as_tall_as_its_body_and_covers_its_width) {
    const double slack = 0.25;
    test_player_open(&player, "platformer-creatures", "platformer", "gallery.level");
    const struct frame frame = yard_frame();
    int count = 0;
    for (int actor = FIRST; actor < ch_world_actor_count(frame.level); actor++) {
        const struct character character = actor_character(&frame, actor);
        if (figure_find(frame.sprites, &character.costume, "rest") != NULL) {
            const struct rect bounds = character_bounds(&frame, &character);
            assert_near(bounds.height / frame.tile, character.body->height, slack);
            assert_true(bounds.width / frame.tile > character.body->width - slack);
            count++;
        }
    }
    assert_true(count >= 9);
    test_player_close(&player);
}

static int drawn_height(const char *sprite, struct pose pose) {
    const struct puppet *puppet =
        puppet_find(&view()->wardrobe, player.app->sprites,
                    &(struct costume){sprite, "angel", COLOUR_GOLD}, &pose);
    require(puppet != NULL);
    return puppet->image.height;
}

TEST(a_figure_falls_back_to_a_plainer_picture) {
    const struct pose rest = {"stand", "rest", .arm = "rest"};
    open_level(FLAT_YARD);
    assert_int_equal(drawn_height("lamb", (struct pose){"brace", "up", "blink", .phase = "ready"}),
                     drawn_height("lamb", rest));
    assert_true(drawn_height("asp", (struct pose){"kneel", "down", "hide", "act", .hides = true}) <
                drawn_height("asp", rest) * 2 / 3);
    assert_true(drawn_height("thurifer", (struct pose){"brace", "up", "melee", .phase = "ready"}) >
                drawn_height("thurifer", rest));
    test_player_close(&player);
}

#define BEAST(atomic, rules, actor)                                                                \
    FLAT_YARD "atomic deed " atomic "\ncombat ways\n" rules "\nend\nactor beast " actor            \
              "\nspawn beast position=10,9\n"
#define DOER(atomic, actor) BEAST(atomic, "otherwise do deed", "combat=ways " actor)

TEST(only_a_recovery_that_can_be_punished_is_shown_as_open) {
    static const struct {
        const char *text;
        ch_deed deed;
        bool is_open;
        bool is_faded;
    } cases[] = {
        {DOER("does=wait charge=0 recovery=1", ""), CH_WAIT, true, false},
        {DOER("does=wait charge=0.1 recovery=0.1", ""), CH_WAIT, false, false},
        {DOER("does=wait charge=0 recovery=1 exposed=1", ""), CH_WAIT, false, false},
        {DOER("does=hide charge=0 duration=0.1 recovery=1", ""), CH_HIDE, false, true},
        {DOER("does=hide charge=0 duration=0.1 recovery=1", "sprite=asp"), CH_HIDE, false, false},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        open_level(cases[index].text);
        run_until(cases[index].deed, CH_RECOVERING);
        const struct frame frame = yard_frame();
        assert_int_equal(actor_is_open(&frame, FIRST), cases[index].is_open);
        assert_int_equal(actor_pose(&frame, FIRST).dazed, cases[index].is_open);
        assert_int_equal(actor_style(&frame, FIRST).faded > 0, cases[index].is_faded);
        test_player_close(&player);
    }
}

TEST(the_warning_of_a_lob_ends_where_the_shot_meets_the_floor) {
    open_level(DOER("does=shoot charge=0.5 recovery=5 range=9 speed=7 arc=3", ""));
    run_until(CH_SHOOT, CH_CHARGING);
    const struct frame frame = yard_frame();
    const ch_shot shot = ch_shot_of(frame.level, frame.world, FIRST, mind()->atomic, 0);
    const struct course course = course_of_shot(&frame, &shot);
    run_until(CH_SHOOT, CH_RECOVERING);
    yard_hold(CONTROL_RIGHT, 20);
    ch_vec2 last = {0};
    while (world()->angel_shot_count > 0) {
        last = ch_world_angel_shots(world())->position;
        yard_run(1);
    }
    assert_near(course.points[course.count - 1].y, 10, 0.05);
    assert_near(course.points[course.count - 1].x, last.x, 0.15);
    test_player_close(&player);
}

TEST(a_jump_comes_down_on_its_mark) {
    open_level(DOER("does=jump charge=0.1 recovery=1 height=3 range=3", ""));
    run_until(CH_JUMP, CH_ACTING);
    const struct frame frame = yard_frame();
    ch_vec2 mark;
    assert_true(landing_of(&frame, FIRST, &mark));
    run_until(CH_JUMP, CH_RECOVERING);
    assert_near(mark.x, world()->angels[0].self.motion.feet.x, 0.15);
    assert_true(mark.x < 9);
    test_player_close(&player);
}

TEST(an_interruption_is_shown_and_a_restart_forgets_it) {
    open_level(DOER("does=wait charge=5 interruptible=yes", ""));
    yard_hold(CONTROL_RANGED, 1);
    yard_run(SECOND * 3 / 4);
    assert_string_equal(view()->tags.items[view()->tags.count - 1].words.text, "Interrupted!");
    test_player_key(&player, 'r');
    yard_run(1);
    assert_int_equal(view()->incidents.items[0].kind, INCIDENT_NONE);
    test_player_close(&player);
}

TEST(a_stomp_is_shown) {
    open_level(FLAT_YARD "actor post health=9 stomp=1\nspawn post position=8,9\n");
    yard_hold(CONTROL_ACTION | CONTROL_RIGHT, HALF_A_SECOND);
    yard_run(HALF_A_SECOND);
    assert_int_equal(view()->incidents.items[0].kind, INCIDENT_STOMP);
    test_player_close(&player);
}

TEST(a_mighty_angel_has_a_bar_only_while_he_fights) {
    open_level(DOER("does=wait", "health=30 sight=4"));
    const int cards = player.app->ui.card_count;
    yard_hold(CONTROL_RIGHT, HALF_A_SECOND);
    assert_int_equal(player.app->ui.card_count, cards + 1);
    test_player_close(&player);
}

/* ---- The inspector ---- */

static void assert_verdict(int place, const char *start) {
    const struct frame frame = yard_frame();
    const ch_short_text verdict = shown_verdict(&frame, 0, place);
    const ch_short_text shown = ch_short_print("%.*s", (int)strlen(start), verdict.text);
    assert_string_equal(shown.text, start);
}

TEST(a_rule_that_held_says_why_it_was_passed_over_however_early_it_is) {
    open_level(BEAST("does=wait",
                     "when distance > 1 do follow\nwhen distance > 50 do chase\n"
                     "when hurt or target_above do chase\notherwise do hold",
                     "combat=ways"));
    yard_run(HALF_A_SECOND);
    assert_verdict(0, "holds, but: has no buddy");
    assert_verdict(2, "no: it has not just been hurt; the target is not above");
    test_player_close(&player);
}

TEST(a_rule_that_has_spent_its_once_still_says_why_it_fired) {
    open_level(BEAST("does=wait charge=2", "when hurt or once do deed then deed", "combat=ways"));
    run_until(CH_WAIT, CH_CHARGING);
    assert_verdict(0, "yes: this is the first time");
    test_player_close(&player);
}

TEST(a_routine_is_inspected_and_a_cooldown_is_told_even_after_it_has_ended) {
    open_level(BEAST(
        "does=wait charge=0.1 recovery=0.1 cooldown=2\natomic nap does=hide charge=0 duration=5",
        "when not hurt do deed\notherwise do nap", "routine=ways"));
    run_until(CH_HIDE, CH_ACTING);
    assert_verdict(0, "holds, but: deed is ready in 0.9 s");
    assert_verdict(1, "firing now");
    yard_run(2 * SECOND);
    assert_verdict(0, "held, but was still cooling down");
    test_player_close(&player);
}

TEST(every_actor_of_the_gallery_can_be_placed_and_inspected) {
    open_level(FLAT_YARD "use \"bestiary.orders\"\n");
    const int kinds = level_of(context())->orders->actor_count;
    test_player_key(&player, 'e');
    view()->editor.tool = TOOL_PLACE;
    for (int kind = 0; kind < kinds; kind++) {
        view()->editor.to_place = (struct new_thing){THING_SPAWN, .actor = kind};
        test_player_click(&player,
                          camera_to_screen(&context()->camera, ch_vec(7.5 + kind % 20, 8.5)));
    }
    assert_int_equal(level_of(context())->cast.written_count, kinds);
    test_player_key(&player, 'e');
    yard_run(2 * SECOND);
    view()->selection.is_users_choice = true;
    for (int actor = FIRST; actor < ch_world_actor_count(level_of(context())); actor++) {
        view()->selection.actor = actor;
        yard_run(1);
    }
    test_player_close(&player);
}
