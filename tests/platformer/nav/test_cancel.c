/* A build of graphs and meshes stops when it is asked to, wherever it has got to. */
#include "support/testing.h"

#include "host/files.h"
#include "platformer/commands/commands.h"

enum { QUESTIONS_ON_THE_WAY_OUT = 8 };

static int questions;

static bool is_asked_at(const void *question) {
    return ++questions >= *(const int *)question;
}

/* Returns whether it got to the end. */
static bool prepare_until(int question) {
    struct test_source holder;
    const ch_source *source = test_source(&holder, "platformer", NULL, NULL);
    ch_level *level = ch_level_load("temple.level", source);
    require(level);
    questions = 0;
    const bool is_done =
        ch_level_prepare_bodies(level, source, &(ch_cancel){is_asked_at, &question});
    assert_int_equal(holder.memory.errors, 0);
    ch_level_free(level);
    return is_done;
}

TEST(a_cancelled_build_stops_at_once_and_reports_nothing) {
    enum { TRIES = 24 };
    assert_true(prepare_until(INT32_MAX));
    const int all = questions;
    for (int attempt = 0; attempt <= TRIES; attempt++) {
        const int question = ch_max(1, all / TRIES * attempt);
        assert_false(prepare_until(question));
        assert_between(questions, question, question + QUESTIONS_ON_THE_WAY_OUT);
    }
}

/* Checks `text`, beside which lies a Tiled map, until so many questions have been asked. */
static bool check_until(const char *text, int question) {
    static const char map[] = "<map width='4' height='3' tilewidth='1' tileheight='1'>"
                              "<layer name='Ground' width='4' height='3'>"
                              "<data encoding='csv'>0,0,0,0,0,0,0,0,1,1,1,1</data></layer></map>";
    struct test_source holder;
    const ch_source *source = test_source(&holder, "platformer", "a.level", text ? text : map);
    holder.files[holder.memory.file_count++] = test_file("a.tmx", map);
    struct files files = {.cancel = &(ch_cancel){is_asked_at, &question}};
    questions = 0;
    return platformer_check(
        &(struct load_request){"a.level", source, &(struct invocation){.files = &files}});
}

static int questions_in_check(const char *text) {
    assert_true(check_until(text, INT32_MAX));
    const int all = questions;
    for (int question = 1; question < all; question = 2 * question + 1) {
        check_until(text, question);
        assert_between(questions, question, question + QUESTIONS_ON_THE_WAY_OUT);
    }
    return all;
}

#define SAME_MAP "level \"A\"\nmap\n....\n....\n####\nend\n"

/* A graph asks at least once for each tick of a jump. */
TEST(a_check_can_be_stopped_in_each_graph_that_it_builds) {
    enum { IN_A_GRAPH = 10 };
    const int plain = questions_in_check(SAME_MAP);
    assert_true(questions_in_check(SAME_MAP "body unused speed=5\n") > plain + IN_A_GRAPH);
#if CHOREO_HAS_EXPAT
    /* The importer tries bodies on a map. */
    assert_true(questions_in_check(NULL) > plain + IN_A_GRAPH);
    assert_true(questions_in_check("level \"A\"\nimport \"a.tmx\"\n") > plain + IN_A_GRAPH);
#endif
}
