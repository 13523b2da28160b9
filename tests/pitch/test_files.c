/* Tactic, .TAC and match files: what they mean, and what is said when they are wrong. */
#include "pitch/fixtures.h"

#include "core/text.h"
#include "host/built_in.h"
#include "pitch/sim/tactic.h"

#include <stdio.h>
#include <string.h>

#define FROM "tactic \"Test\" from=\"4-4-2\"\n"
#define TEAMS "match \"Test\"\nteam home tactic=4-4-2\nteam away tactic=4-4-2\n"

struct complaint {
    const char *text;
    const char *message;
};

static void assert_cell(const ch_tactic *tactic, int player, ch_cell area, ch_cell expected) {
    assert_true(ch_cell_equal(ch_table_cell(tactic, player, area), expected));
}

TEST(from_takes_the_players_not_given_and_keeps_their_pairs) {
    ch_tactic *base = pitch_tactic_named("4-4-2");
    ch_tactic *tactic = pitch_tactic_of(FROM "player 1\n" PITCH_BLOCK("3,4"));
    assert_cell(tactic, 1, (ch_cell){4, 6}, (ch_cell){3, 4});
    assert_memory_equal(tactic->players[3].cells, base->players[3].cells,
                        sizeof base->players[3].cells);
    assert_int_equal(tactic->players[0].pair, base->players[3].pair);
    assert_string_equal(tactic->players[0].name, "Right back");
    ch_tactic_free(base);
    ch_tactic_free(tactic);
}

TEST(a_mirror_flips_areas_and_cells_and_may_come_first) {
    ch_tactic *tactic =
        pitch_tactic_of(FROM "player 3 mirror=2\nplayer 2 mirror=1\nPLAYER #1\n" PITCH_ROWS(
            "1,2\t3;4 5 6, 7,8 9,10\n") "end\n");
    assert_cell(tactic, 2, (ch_cell){0, 0}, (ch_cell){5, 10});
    assert_cell(tactic, 2, (ch_cell){4, 6}, (ch_cell){13, 2});
    assert_cell(tactic, 3, (ch_cell){0, 0}, (ch_cell){1, 2});
    const ch_entry_place place = ch_tactic_entry_place(tactic, 2, (ch_cell){0, 1});
    assert_int_equal(place.row->line, 6);
    assert_memory_equal(tactic->document->text + place.span.start, "9,10", 4);
    ch_tactic_free(tactic);
}

TEST(a_bad_tactic_is_refused_with_its_line_and_cause) {
    static const struct complaint cases[] = {
        {"tactic \"T\"\nplayer 1\n" PITCH_BLOCK("1,1"), "player 10 is missing"},
        {FROM "player 11\n" PITCH_BLOCK("1,1"), "t.tactic:2:8: error"},
        {FROM "player 1\n" PITCH_BLOCK("15,1"), "t.tactic:3:1: error"},
        {FROM "player 1\n" PITCH_BLOCK("1,16"), "t.tactic:3:3: error"},
        {FROM "player 1\n" PITCH_ROW("1,1") "end\n", "player 1 has 1"},
        {FROM "player 1\n" PITCH_ROWS("1,1 2,2\n") "end\n", "this has 4"},
        {FROM "player 1 mirror=2\nplayer 1 mirror=3\n", "already given on line 2"},
        {FROM "player 1 mirror=1\n", "circle"},
        {FROM "player 1 mirror=2\nplayer 2 mirror=1\n", "circle"},
        {FROM "player 1 mirror=0\n", "t.tactic:2:17: error"},
        {FROM "player 2 mirror=3 pair=0\n", "pair 0 is held by 3"},
        {"tactic \"T\" from=4-4-2 tac_base=12\n", "t.tactic:1:32: error"},
        {"tactic \"T\" from=nowhere\n", "nowhere"},
        {"tactic \"T\" from=t.tactic\n", "circle"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        struct test_source holder;
        assert_null(ch_tactic_load("t.tactic",
                                   test_source(&holder, "pitch", "t.tactic", cases[index].text)));
        assert_contains(holder.memory.messages, cases[index].message);
    }
}

TEST(a_chain_of_from_goes_eight_deep_and_no_further) {
    enum { LINKS = CH_MAX_FILE_DEPTH + 1 };
    char names[LINKS][16];
    char texts[LINKS][48];
    ch_file files[LINKS + 1];
    const ch_file *base = built_in_find(built_in_data, "pitch/4-4-2.tactic");
    require(base != NULL);
    files[0] = (ch_file){"0.tactic", base->bytes, base->size};
    for (int index = 0; index < LINKS; index++) {
        snprintf(names[index], sizeof names[index], "%d.tactic", index + 1);
        snprintf(texts[index], sizeof texts[index], "tactic \"Link\" from=%d.tactic\n", index);
        files[index + 1] = (ch_file){names[index], texts[index], strlen(texts[index])};
    }
    ch_memory memory = {.files = files, .file_count = CH_COUNT(files)};
    const ch_source source = ch_memory_source(&memory);
    ch_tactic *tactic = ch_tactic_load("8.tactic", &source);
    require(tactic != NULL);
    assert_string_equal(tactic->players[0].name, "Right back");
    ch_tactic_free(tactic);
    assert_null(ch_tactic_load("9.tactic", &source));
    assert_contains(memory.messages, "8 deep");
}

static const char *warnings_of(const ch_tactic *tactic, ch_memory *memory) {
    *memory = (ch_memory){0};
    const ch_source source = ch_memory_source(memory);
    ch_reader reader = {.source = &source};
    ch_tactic_check(tactic, &reader);
    require(ch_reader_finish(&reader));
    ch_arena_free(reader.arena);
    return memory->messages;
}

TEST(check_warns_of_shared_cells_jumps_and_a_table_upside_down) {
    static const struct complaint cases[] = {
        {FROM "player 1\n" PITCH_BLOCK("0,15") "player 2\n" PITCH_BLOCK("0,15"),
         "test.tactic:12:1: warning: players 1 and 2 share cell 0,15"},
        {FROM "player 1\n" PITCH_ROWS("0,15 0,15 12,15 12,15 12,15\n") "end\n",
         "must run 12 cells"},
    };
    ch_memory memory;
    for (int index = 0; index < CH_COUNT(cases); index++) {
        ch_tactic *tactic = pitch_tactic_of(cases[index].text);
        assert_contains(warnings_of(tactic, &memory), cases[index].message);
        ch_tactic_free(tactic);
    }
    ch_tactic *tactic = pitch_tactic_parked((ch_cell){7, 7});
    tactic->players[0].cells[0][0].y = 6;
    assert_contains(warnings_of(tactic, &memory), "falls back as the ball goes forward");
    ch_tactic_free(tactic);
}

static void assert_plays_like_a_team(const ch_tactic *tactic) {
    for (int area = 0; area < CH_AREAS; area++) {
        const ch_cell here = ch_tactic_area(area);
        const ch_vec2 ball = {132 + 102 * here.x, 175 + 91 * here.y};
        double nearest = INFINITY;
        int behind = 0;
        for (int player = 1; player <= CH_OUTFIELD_PLAYERS; player++) {
            const ch_vec2 target =
                ch_tactic_target(tactic, player, ball, CH_END_BOTTOM, CH_SAMPLING_STEPPED);
            nearest = ch_min_real(nearest, ch_vec_distance(target, ball));
            behind += target.y > ball.y - CH_CELL_HEIGHT;
        }
        assert_true(nearest < 130);
        assert_true(behind >= 3);
    }
}

TEST(our_formations_cover_the_ball_and_share_no_cell) {
    int count = 0;
    for (const ch_file *file = built_in_data; file->name != NULL; file++) {
        if (ch_text_ends_with(file->name, ".tactic") && !strstr(file->name, "/lessons/")) {
            ch_tactic *tactic = pitch_tactic_named(path_name(file->name));
            ch_memory memory;
            assert_string_equal(warnings_of(tactic, &memory), "");
            assert_plays_like_a_team(tactic);
            ch_tactic_free(tactic);
            count++;
        }
    }
    assert_true(count >= 6);
}

static ch_tactic *load_bytes(const char *name, const void *bytes, size_t size, ch_memory *memory) {
    const ch_file file = {name, bytes, size};
    *memory = (ch_memory){.files = &file, .file_count = 1};
    const ch_source source = ch_memory_source(memory);
    ch_tactic *tactic = ch_tactic_load(name, &source);
    memory->files = NULL;
    return tactic;
}

static void random_tac(uint8_t bytes[CH_TAC_SIZE], const char *name, ch_random *random) {
    memset(bytes, 0, 9);
    memcpy(bytes, name, strlen(name) + 1);
    for (int offset = 9; offset < 359; offset++) {
        bytes[offset] = (uint8_t)ch_random_below(random, 0xF0);
    }
    memset(bytes + 359, 0xFF, 10);
    bytes[360] = 4;
    bytes[368] = 4;
    bytes[369] = (uint8_t)ch_random_below(random, 12);
}

TEST(any_tac_comes_back_byte_for_byte_through_text) {
    const char *const names[] = {"MINE", "tactic", "TACTIC 1", "A\"B\\ #%s",
                                 "",     " X ",    "match",    "PK"};
    ch_random random = ch_random_seeded(1);
    for (int index = 0; index < CH_COUNT(names); index++) {
        uint8_t bytes[CH_TAC_SIZE];
        uint8_t again[CH_TAC_SIZE];
        ch_memory memory;
        random_tac(bytes, names[index], &random);
        ch_tactic *tactic = load_bytes("a.TaC", bytes, sizeof bytes, &memory);
        assert_string_equal(memory.messages, "");
        require(tactic != NULL);
        /* Area 0 is at its own goal, on its right. */
        assert_cell(tactic, 1, (ch_cell){4, 6}, (ch_cell){14 - (bytes[9] >> 4), bytes[9] & 15});
        ch_buffer text = {0};
        ch_tactic_write(tactic, &text);
        ch_tactic *reread = load_bytes("text.tac", text.bytes, text.size, &memory);
        require(reread != NULL);
        ch_tac_write(reread, again);
        assert_memory_equal(again, bytes, CH_TAC_SIZE);
        ch_buffer_free(&text);
        ch_tactic_free(tactic);
        ch_tactic_free(reread);
    }
}

TEST(a_bad_tac_is_refused_by_size_or_by_player_and_area) {
    ch_random random = ch_random_seeded(1);
    uint8_t bytes[CH_TAC_SIZE + 1] = {0};
    ch_memory memory;
    random_tac(bytes, "BAD", &random);
    assert_null(load_bytes("a.tac", bytes, 369, &memory));
    assert_contains(memory.messages, "370 bytes, and this one is 369");
    assert_null(load_bytes("a.TAC", bytes, 371, &memory));
    assert_contains(memory.messages, "371");
    bytes[9 + 35 * 2 + 17] = 0xF3;
    assert_null(load_bytes("a.tac", bytes, 370, &memory));
    assert_contains(memory.messages, "player 3, area 17");
}

TEST(what_would_halt_the_original_is_dropped_with_a_warning) {
    ch_random random = ch_random_seeded(1);
    uint8_t bytes[CH_TAC_SIZE];
    ch_memory memory;
    random_tac(bytes, "ODD", &random);
    bytes[5] = 'X';
    bytes[359] = 2;
    bytes[369] = 12;
    ch_tactic *tactic = load_bytes("renamed.bak", bytes, sizeof bytes, &memory);
    require(tactic != NULL);
    assert_int_equal(memory.warnings, 2);
    ch_tac_write(tactic, bytes);
    assert_memory_equal(bytes, "ODD\0\0\0\0\0", 9);
    assert_int_equal(bytes[359], 0xFF);
    assert_int_equal(bytes[360], 4);
    assert_int_equal(bytes[369], 0);
    tactic->title = "Zw\xC3\xB6lf \xE2\x9A\xBD Mann";
    ch_tac_write(tactic, bytes);
    assert_memory_equal(bytes, "Zw?lf ? ", 9);
    ch_tactic_free(tactic);
}

TEST(derby_states_every_number_at_its_default) {
    struct test_source holder;
    ch_match *derby = ch_match_load("derby", test_source(&holder, "pitch", NULL, NULL));
    ch_match *plain = pitch_match_with("");
    require(derby != NULL);
    for (int index = 0; index < CH_RULE_GROUPS; index++) {
        const ch_rule_group *group = &ch_rule_groups[index];
        const ch_record *record = ch_document_find(derby->document, group->keyword);
        require(record != NULL);
        for (const ch_field *field = group->fields; field->key != NULL; field++) {
            assert_non_null(ch_record_value(record, field->key));
            assert_near(ch_match_rules_number(&derby->rules, group->keyword, field->key),
                        ch_match_rules_number(&plain->rules, group->keyword, field->key), 0);
        }
    }
    for (int duty = 0; duty < CH_DUTIES; duty++) {
        const ch_duty_account account = ch_duty_explain(derby, (ch_duty)duty);
        assert_non_null(account.rule);
        assert_true(account.key == NULL ||
                    (ch_record_value(account.record, account.key) != NULL && account.number > 0));
    }
    ch_match_free(derby);
    ch_match_free(plain);
}

TEST(a_player_has_his_teams_skills_but_for_his_own) {
    struct test_source holder;
    const char *text = "match \"T\"\nplayer 9 team=away name=\"Ace\" shooting=7\nteam AWAY "
                       "tactic=3-5-2 speed=2 shirt=#00f\nteam home tactic=4-4-2\n";
    ch_match *match = ch_match_load("t.match", test_source(&holder, "pitch", "t.match", text));
    require(match != NULL);
    const ch_team *away = &match->teams[CH_AWAY];
    assert_string_equal(away->name, "Black");
    assert_int_equal(away->shirt, 0x0000FF);
    assert_string_equal(ch_tactic_title(ch_match_tactic(match, away->tactic)), "3-5-2");
    assert_int_equal(away->members[9].skills.shooting, 7);
    assert_int_equal(away->members[9].skills.speed, 2);
    assert_int_equal(away->members[8].skills.shooting, 4);
    ch_match_free(match);
}

TEST(a_bad_match_is_refused_with_its_line_and_cause) {
    static const struct complaint cases[] = {
        {"match \"T\"\nteam home tactic=4-4-2\n", "the away team is missing"},
        {"match \"T\"\ndemonstration teams=1\n", "the home team is missing"},
        {"match \"T\"\nteam home tactic=4-4-2\nteam home tactic=4-4-2\n",
         "already given on line 2"},
        {"match \"T\"\nteam home\nteam away tactic=none\n", "t.match:3:18: error"},
        {TEAMS "shoot rnage=3\n", "did you mean \"range\""},
        {TEAMS "ball gravity=0\n", "t.match:4:14: error"},
        {TEAMS "player 1 team=home\nplayer 1 team=home\n", "already given on line 4"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        struct test_source holder;
        assert_null(
            ch_match_load("t.match", test_source(&holder, "pitch", "t.match", cases[index].text)));
        assert_contains(holder.memory.messages, cases[index].message);
    }
}

TEST(an_offered_tactic_joins_once_and_a_broken_one_only_warns) {
    struct test_source holder;
    const ch_source *source = test_source(&holder, "pitch", "broken.tactic", "tactic \"B\"\n");
    ch_match *match = ch_match_of_tactics("4-4-2", "4-4-2.tactic", source);
    require(match != NULL);
    ch_match_offer_tactic(match, "4-4-2.tactic", source);
    ch_match_offer_tactic(match, "broken.tactic", source);
    ch_match_offer_tactic(match, "5-4-1.tactic", source);
    assert_int_equal(ch_match_tactic_count(match), 2);
    assert_string_equal(ch_tactic_title(ch_match_tactic(match, 1)), "5-4-1");
    assert_null(ch_match_tactic(match, 2));
    assert_int_equal(holder.memory.errors, 0);
    assert_contains(holder.memory.messages, "broken.tactic");
    ch_match_free(match);
}
