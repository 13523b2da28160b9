/* The shipped realms, the forecast, the public interface and the commands. */
#include "midnight/fixture.h"

#include "midnight/commands/commands.h"

#include <string.h>

enum { RUNS = 100, MEDIAN = 50 };

static ch_forecast *forecast_of(const ch_realm *realm, int runs) {
    ch_forecast *forecast = realm_forecast(&(struct forecast_request){
        realm, 1, runs, .length.nights = CH_FORECAST_NIGHTS, .workers = 2});
    require(forecast);
    return forecast;
}

static int stronghold_named(const ch_realm *realm, const char *name) {
    int index = 0;
    while (strcmp(realm->waypoints[realm->strongholds[index].waypoint].name, name) != 0) {
        index++;
        require(index < realm->stronghold_count);
    }
    return index;
}

TEST(the_invasion_is_at_the_articles_scale_and_takes_the_capital) {
    ch_realm *realm = realm_shipped("invasion.realm");
    const ch_realm_waypoint *home = &realm->waypoints[6];
    assert_string_equal(home->name, "The Citadel of Ushgarak");
    assert_cell(home->cell, 29, 8);
    assert_true(home->id == 6 && home->next[0] == 6 && realm->waypoints[home->next[1]].id == 14);
    assert_int_equal(realm->waypoint_count, 112);
    assert_int_equal(realm->regiment_count, 128);
    assert_true(realm->lord_count >= 20);
    ch_forecast *forecast = forecast_of(realm, RUNS);
    assert_between(forecast->fell[realm->story.capital], 95, RUNS);
    assert_between(ch_forecast_night(forecast, realm->story.capital, 5), 20, 35);
    assert_between(ch_forecast_night(forecast, realm->story.capital, 95), 20, 35);
    assert_between(forecast->fell[stronghold_named(realm, "Citadel of Emberlea")], 90, RUNS);
    ch_forecast_free(forecast);
    ch_realm_free(realm);
}

TEST(the_pincer_takes_the_capital_and_leaves_the_middle_standing) {
    ch_realm *realm = realm_shipped("pincer.realm");
    ch_forecast *forecast = forecast_of(realm, RUNS);
    assert_between(forecast->fell[realm->story.capital], 95, RUNS);
    assert_between(forecast->fell[stronghold_named(realm, "Citadel of Emberlea")], 0, 20);
    ch_forecast_free(forecast);
    ch_realm_free(realm);
}

static int compare_nights(const void *first, const void *second) {
    return *(const int *)first - *(const int *)second;
}

TEST(a_forecast_is_the_sum_of_single_wars) {
    enum { WARS = 30 };
    ch_realm *realm = realm_shipped("invasion.realm");
    ch_forecast *forecast = forecast_of(realm, WARS);
    int nights[WARS];
    int64_t draws = 0;
    for (int run = 0; run < WARS; run++) {
        ch_war *war = ch_war_create(realm, (uint32_t)run + 1);
        require(war);
        while (ch_war_stronghold(war, realm->story.capital).owner != CH_BANNER_DARK) {
            ch_war_play_night(war);
        }
        nights[run] = ch_war_night(war);
        draws += war->state->dice.draws;
        ch_war_free(war);
    }
    qsort(nights, WARS, sizeof *nights, compare_nights);
    assert_int_equal(forecast->draws, draws);
    assert_int_equal(ch_forecast_night(forecast, realm->story.capital, 5), nights[1]);
    assert_int_equal(ch_forecast_night(forecast, realm->story.capital, MEDIAN), nights[14]);
    assert_int_equal(ch_forecast_night(forecast, realm->story.capital, 95), nights[28]);
    for (int night = 0; night <= nights[WARS - 1] + 1; night++) {
        int falls = 0;
        for (int run = 0; run < WARS; run++) {
            falls += nights[run] == night;
        }
        assert_int_equal(ch_forecast_falls(forecast, realm->story.capital, night), falls);
    }
    /* Each of the eight that start at Ushgarak leaves it once, by its second connection. */
    assert_between(forecast->traffic[6 * CH_WAYS_ON + 1], 8 * WARS - 2, 8 * WARS);
    ch_forecast_free(forecast);
    ch_realm_free(realm);
}

enum { ALDREN, CORVANE, SYLVAR, OSRIC };

/* Aldren rallies Thornmere and Sylvar the Wychwood, while the heir slips north for the crown. */
static const ch_campaign_input first_day[] = {
    {.deed = CH_DO_TAKE_COMMAND},
    {CH_DO_TRAVEL, ALDREN, .cell = {16, 30}},
    {CH_DO_RECRUIT, .lord = ALDREN},
    {CH_DO_TAKE_MEN, .lord = ALDREN},
    {CH_DO_TRAVEL, SYLVAR, .cell = {10, 33}},
    {CH_DO_RECRUIT, .lord = SYLVAR},
    {CH_DO_HIDE, .lord = OSRIC},
};

/* The heir keeps to the west coast, well clear of the Wolf Pass. */
static const ch_cell heirs_camps[] = {{7, 31}, {2, 30}, {1, 18}, {1, 12}, {4, 7}, {9, 2}, {13, 6}};

static void send_heir(ch_war *war, ch_cell cell) {
    war_do(war, (ch_campaign_input){CH_DO_TRAVEL, CORVANE, .cell = cell});
}

static void play_day(ch_war *war, int day) {
    const ch_story *story = &war->realm->story;
    if (day < CH_COUNT(heirs_camps)) {
        send_heir(war, heirs_camps[day]);
    } else if (!war->state->crown_taken) {
        send_heir(war, story->crown);
    }
    if (war->state->crown_taken) {
        send_heir(war, story->lake);
    }
    war_end_day(war);
}

static ch_ending play_campaign(uint32_t seed) {
    ch_war war = war_on(realm_shipped("invasion.realm"), seed);
    for (int index = 0; index < CH_COUNT(first_day); index++) {
        assert_int_equal(war_do(&war, first_day[index]), CH_ALLOWED);
    }
    for (int day = 0; day < CH_FORECAST_NIGHTS && war.campaign->ending == CH_NOT_ENDED; day++) {
        play_day(&war, day);
    }
    const ch_ending ending = war.campaign->ending;
    war_close(&war);
    return ending;
}

TEST(a_scripted_campaign_wins_the_shipped_realm) {
    assert_int_equal(play_campaign(1), CH_ENDED_CROWN_DESTROYED);
    /* The script never looks at the enemy. That should be enough on some seeds, but not on all. */
    int wins = 0;
    for (uint32_t seed = 101; seed <= 130; seed++) {
        wins += ch_ending_victor(play_campaign(seed)) == CH_VICTOR_FREE;
    }
    assert_between(wins, 8, 24);
}

TEST(another_game_can_lead_a_regiment_step_by_step) {
    ch_realm *realm = realm_of(OPEN_PLAINS "lord you position=0,0\n"
                                           "regiment position=9,5 order=follow target=you");
    ch_war *war = ch_war_create(realm, 1);
    require(war);
    assert_false(ch_war_place_lord(war, 0, (ch_cell){20, 5}));
    assert_true(ch_war_place_lord(war, 0, (ch_cell){15, 5}));
    assert_cell(ch_war_regiment(war, 0).heading_for, 15, 5);
    int steps = 0;
    while (ch_war_next_step(war, 0).cost > 0) {
        steps++;
    }
    assert_between(steps, 6, 12);
    assert_cell(ch_war_regiment(war, 0).cell, 15, 5);
    ch_war_free(war);
    ch_realm_free(realm);
}

static const char *const small_realm =
    "realm \"A \\\"b\\\" \\\\ & %s\"\nmap\n......\nend\nstory capital=9\n"
    "waypoint 4 position=0,0 connections=9,4\nwaypoint 9 position=1,0 connections=9,9\n"
    "stronghold 9 men=0\nlord Ann position=5,0 hidden=yes\n"
    "regiment at=4 order=route target=4\nregiment position=5,0 order=follow target=ann\n"
    "regiment position=4,0 order=goto target=3,0\n";

/* Runs a command on the small realm. */
static void assert_prints(const char *command, const char *options, const char *expected) {
    char folder[PATH_SIZE];
    ch_buffer output = {0};
    test_folder(folder, "midnight_commands");
    test_write(folder, "small.realm", small_realm);
    assert_int_equal(test_choreo(&output, "%s '%s/small.realm' %s", command, folder, options), 0);
    assert_string_equal(ch_buffer_text(&output), expected);
    ch_buffer_free(&output);
}

TEST(a_run_prints_a_line_for_each_night_that_is_asked_for) {
    test_enter_folder("midnight_commands");
    test_write("", "small.realm", small_realm);
    ch_buffer output = {0};
    assert_int_equal(test_choreo(&output, "midnight run small.realm --seed 3 --nights 7 --json"),
                     0);
    int nights = 0;
    for (const char *line = ch_buffer_text(&output); *line; line = strchr(line, '\n') + 1) {
        assert_int_equal(test_json_number(line, "night"), ++nights);
    }
    assert_int_equal(nights, 7);
    ch_buffer_free(&output);
}

TEST(the_commands_print_their_json) {
    assert_prints("midnight run", "--seed 3 --json",
                  "{\"night\":1,\"draws\":0,\"winner\":\"dark\",\"regiments\":["
                  "{\"x\":1,\"y\":0,\"men\":1000,\"target\":4},"
                  "{\"x\":5,\"y\":0,\"men\":1000,\"target\":\"ann\"},"
                  "{\"x\":4,\"y\":0,\"men\":1000,\"target\":[3,0]}],"
                  "\"strongholds\":[{\"waypoint\":9,\"owner\":\"dark\",\"men\":250}],"
                  "\"battles\":[{\"x\":1,\"y\":0,\"waypoint\":9,\"dark_men\":1000,\"dark_lost\":0,"
                  "\"free_men\":0,\"free_lost\":0,\"winner\":\"dark\",\"captured\":true}],"
                  "\"lords\":[{\"id\":\"ann\",\"x\":5,\"y\":0,\"riders\":0,\"warriors\":0,"
                  "\"alive\":true,\"energy\":81}]}\n");
    assert_prints("midnight forecast", "--runs 5 --json",
                  "{\"runs\":5,\"nights\":5,\"draws\":0,\"strongholds\":["
                  "{\"waypoint\":9,\"fell\":5,\"p5\":1,\"median\":1,\"p95\":1}],\"goals\":[],\"all_"
                  "met\":5}\n");
    assert_prints("midnight forecast", "--runs 5 --nights 0 --json",
                  "{\"runs\":5,\"nights\":0,\"draws\":0,\"strongholds\":["
                  "{\"waypoint\":9,\"fell\":0,\"p5\":null,\"median\":null,\"p95\":null}],\"goals\":"
                  "[],\"all_met\":5}\n");
    assert_prints("midnight graph", "--json",
                  "{\"waypoint\":4,\"reach\":1,\"picks\":2,\"used\":true}\n"
                  "{\"waypoint\":9,\"reach\":1,\"picks\":0,\"used\":true}\n");
}

TEST(a_run_says_how_much_of_a_nights_news_it_leaves_out) {
    char folder[PATH_SIZE];
    ch_buffer text = {0};
    ch_buffer output = {0};
    ch_buffer_print(&text, "realm \"Rout\"\n" OPEN_PLAINS "regiment position=0,0 order=wander\n");
    for (int id = 0; id < CH_CHRONICLE_LENGTH + 8; id++) {
        ch_buffer_print(&text, "lord l%d position=0,0 life=1 energy=0 strength=0\n", id);
    }
    test_folder(folder, "midnight_news");
    test_write(folder, "rout.realm", ch_buffer_text(&text));
    assert_int_equal(test_choreo(&output, "midnight run '%s/rout.realm' --nights 1", folder), 0);
    assert_contains(ch_buffer_text(&output), "(8 earlier items are left out); l8 is slain; l9");
    ch_buffer_free(&text);
    ch_buffer_free(&output);
}

TEST(a_forecast_is_the_same_on_any_number_of_cores) {
    ch_buffer one = {0};
    ch_buffer three = {0};
    assert_int_equal(test_choreo(&one, "midnight forecast --runs 20 --jobs 1 --json"), 0);
    assert_int_equal(test_choreo(&three, "midnight forecast --runs 20 --jobs 3 --json"), 0);
    assert_contains(ch_buffer_text(&one), "\"runs\":20");
    assert_string_equal(ch_buffer_text(&one), ch_buffer_text(&three));
    ch_buffer_free(&one);
    ch_buffer_free(&three);
}

TEST(graphviz_has_every_arrow_and_keeps_names_as_text) {
    ch_realm *realm = realm_of(strchr(small_realm, '\n'));
    realm->waypoints[0].name = "A \"b\" \\N & %s";
    ch_buffer dot = {0};
    realm_write_graphviz(realm, &dot);
    assert_contains(ch_buffer_text(&dot), "4 [label=\"4\\nA \\\"b\\\" \\\\N &amp; %s\"");
    assert_contains(ch_buffer_text(&dot), "4 -> 9;\n    4 -> 4;\n    9 -> 9;\n    9 -> 9;\n}");
    ch_buffer_free(&dot);
    ch_realm_free(realm);
}

TEST(the_benchmarks_large_realm_is_ten_times_the_size) {
    ch_realm *realm = realm_shipped("invasion.realm");
    ch_buffer text = {0};
    realm_write_copies(realm, 10, &text);
    ch_realm *large = realm_of(strchr(ch_buffer_text(&text), '\n'));
    assert_int_equal(large->width * large->height, 10 * realm->width * realm->height);
    assert_int_equal(large->waypoint_count, 10 * realm->waypoint_count);
    assert_int_equal(large->regiment_count, 10 * realm->regiment_count);
    ch_realm_free(large);
    ch_realm_free(realm);
    ch_buffer_free(&text);
}
