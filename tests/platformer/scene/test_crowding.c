/* What has to fit on the screen: the tags in a crowd, and a long list of rules. */
#include "platformer/scene/actors/actors.h"
#include "platformer/scene/shelf.h"

static void open_level(const char *text) {
    yard_open("platformer-crowding", text, 0);
}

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
