/* A control character cannot be seen, so wherever it stands in a record, the error names it. */
#include "core/sample.h"

#include "core/text.h"

static void assert_refused_at(const char *text, const char *place) {
    struct sample sample = {0};
    assert_false(sample_load(&sample, text));
    const ch_short_text message = ch_short_print("%s error: there is a control character", place);
    assert_contains(sample.memory.messages, message.text);
    ch_arena_free(sample.arena);
}

TEST(a_control_character_is_named_in_a_keyword_a_key_and_a_value) {
    assert_refused_at("\x1B[32msample \"Title\"", ":1:1:");
    assert_refused_at("sample \"Title\"\n\x1B[32m# a comment", ":2:1:");
    assert_refused_at("sample \"Title\"\nway\x01point 1", ":2:4:");
    assert_refused_at("sample \"Title\"\nwaypoint 1 me\x02n=5", ":2:14:");
    assert_refused_at("sample \"Title\"\nwaypoint 1 men=5\x03", ":2:17:");
    assert_refused_at("sample \"Title\"\ncombat a\n  \x04when x\nend", ":3:3:");
}

/* Telling a kind reports nothing, and LeakSanitizer sees that it keeps nothing either. */
TEST(a_keyword_with_a_control_character_is_not_the_kind_that_it_looks_like) {
    const ch_file file = test_file("a.level", "le\x01vel \"Title\"");
    char kind[16];
    ch_file_kind(&file, kind, sizeof kind);
    assert_string_equal(kind, "le\x01vel");
}
