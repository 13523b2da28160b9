/* The syntax that all data files share. */
#include "core/sample.h"

#include "core/encoding.h"

#include <locale.h>
#include <stdio.h>
#include <string.h>

static struct sample sample;

static bool load_lines(const char *lines) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "sample \"Title\"\n%s", lines);
    ch_arena_free(sample.arena);
    const bool loaded = sample_load(&sample, ch_buffer_text(&text));
    ch_buffer_free(&text);
    return loaded;
}

static void must_load(const char *lines) {
    if (!load_lines(lines)) {
        print_error("%s", sample.memory.messages);
        require(false);
    }
}

static void must_refuse(const char *lines, const char *message) {
    assert_false(load_lines(lines));
    assert_contains(sample.memory.messages, message);
}

/* Under a user's own locale, numbers must read the same. */
static void take_users_locale(void) {
    setlocale(LC_ALL, "");
}

FIXTURE(take_users_locale, NULL)

TEST(every_spelling_gives_the_clean_result) {
    static const char *const spellings[] = {
        "waypoint 6 name=\"Old Keep\" position=29,8 speed=0.5 hidden=yes",
        "WAYPOINT 6 Name=\"Old Keep\" POSITION=29,8 Speed=.5 Hidden=TRUE",
        "Waypoint #6, name=”Old Keep”, position=”29,8”, speed=“0,5”, hidden=on,",
        "\t waypoint\t6\u00a0name = „Old Keep“ position = 29 , 8 speed =0,50 hidden= Yes # note",
        "waypoint 6;name=“Old Keep\";position=29,8;speed=0,5;hidden=yes;;;",
        "waypoint \"6\",name=\"Old Keep\",position=\"29\",\"8\",speed=5e-1,hidden=\"yes\", # note",
        "\n# note\n,,,\nwaypoint 6 position=\"29, 8\" hidden=on speed=+.5 name=\"Old Keep\"\x1A",
    };
    for (int index = 0; index < CH_COUNT(spellings); index++) {
        must_load(spellings[index]);
        assert_int_equal(sample.thing.id, 6);
        assert_string_equal(sample.thing.name, "Old Keep");
        assert_int_equal(sample.thing.position.x, 29);
        assert_int_equal(sample.thing.position.y, 8);
        assert_near(sample.thing.speed, 0.5, 0);
        assert_true(sample.thing.hidden);
        assert_int_equal(sample.thing.men, 1000);
    }
}

TEST(text_keeps_what_is_in_it) {
    must_load("waypoint 1 name=\"a \\\"b\\\" c\\\\d \\n # “é” 100%s\"");
    assert_string_equal(sample.thing.name, "a \"b\" c\\d \\n # “é” 100%s");
    must_load("waypoint 1 name=Ōn'Ушг#2 friends=Fey, WISE ,free colour = #F08a3c");
    assert_string_equal(sample.thing.name, "Ōn'Ушг#2");
    assert_int_equal(sample.thing.friends.count, 3);
    assert_string_equal(sample.thing.friends.items[1], "wise");
    assert_int_equal(sample.thing.colour, 0xF08A3C);
    must_load("waypoint 1 position=#6, #14 colour=#1a2");
    assert_int_equal(sample.thing.position.y, 14);
    assert_int_equal(sample.thing.colour, 0x11AA22);
    must_load("waypoint 1 position=−3,200");
    assert_int_equal(sample.thing.position.x, -3);
    assert_int_equal(sample.thing.position.y, 200);
}

TEST(mistakes_are_named_with_line_and_column) {
    static const char *const cases[][2] = {
        {"waypiont 1",
         "a.sample:2:1: error: unknown record \"waypiont\"; did you mean \"waypoint\"?"},
        {"waypoint 1 name=é postion=1,2",
         ":2:19: error: unknown key \"postion\" in waypoint; did you"},
        {"waypoint 1 men=1 MEN=2", ":2:18: error: MEN is given twice"},
        {"waypoint 1 men=10001", ":2:16: error: men is out of range: it must be from 0 to 10000"},
        {"waypoint 1 men=1e999", "out of range"},
        {"waypoint 1 men=1,200", "ambiguous as \"1,200\"; write a whole number plainly, as 1200"},
        {"waypoint 1 men=1.200", "ambiguous"},
        {"waypoint 1 speed=1,250", "write 1.250 or 1250"},
        {"waypoint 1 men=1 200", "write a number without spaces"},
        {"waypoint 1 men=2.5", "must be a whole number"},
        {"waypoint 1 speed=nan", "must be a number"},
        {"waypoint 1 speed=1, 5", "must be a number"},
        {"waypoint 1 position=1;2", "must be two numbers"},
        {"waypoint 1 position=1,2,3", "must be two numbers"},
        {"waypoint 1 troop=archers", "must be warriors or riders"},
        {"waypoint 1 name=Old Keep", "put double quotes round text that has spaces"},
        {"waypoint 1 name=\"Old", ":2:17: error: this quote is never closed"},
        {"waypoint 1 name= men=5", "name has no value"},
        {"waypoint 1 colour=# note", "colour has no value"},
        {"waypoint # note", "waypoint needs its id"},
        {"end", "closes no block"},
        {"map\n..\nwaypoint 1", ":2:1: error: this map block is never closed"},
        {"map\n...\n..\n..\nend",
         ":3:3: error: ragged map row: it has 3 cells, and the others have 2"},
        {"map\n.q\nend", ":3:2: error: unknown map letter \"q\""},
        {"map\n.…\nend", "three dots"},
        {"map\n.\nend\nmap\n.\nend", ":5:1: error: duplicate"},
        {"use nowhere", ":2:5: error: cannot read \"nowhere\": there is no such file"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        must_refuse(cases[index][0], cases[index][1]);
    }
}

TEST(nothing_is_read_or_skipped_against_its_looks) {
    must_refuse("; waypoint 1", ":2:1: error: ; opens a comment only in a map");
    must_refuse("combat a\n  ;when x\nend", ":3:3: error: ; opens a comment only in a map");
    must_refuse("\"waypoint 1 position=2,3\"", ":2:1: error: this line begins with a quote");
    must_refuse("# note\u2028waypoint 1", ":2:7: error: this is a word processor's line break");
    must_refuse("waypoint 1\u2028waypoint 2", ":2:11: error: this is a word processor's line");
    assert_int_equal(sample.memory.errors, 1);
    must_refuse("waypoint 1 # a\vwaypoint 2\n", ":2:15: error: this is a word processor's line");
    must_refuse("map\n;0\u2029..\n..\nend", ":3:3: error: this is a word processor's line break");
    must_refuse("waypoint 1 name=\"é\x1B[31m\"", ":2:19: error: there is a control character");
    must_refuse("waypoint 1 friends=\"free fey\"", "must be words with commas between");
    must_refuse("waypoint 1 friends=\"free;fey\"", "must be words with commas between");
    must_load("\u200Ewaypoint 1 men=5\u200F name=\"a\u2028b\" # note\u2028 \n;;;\n");
    assert_int_equal(sample.thing.men, 5);
    assert_string_equal(sample.thing.name, "a\u2028b");
}

TEST(the_kind_is_found_after_a_comment_of_any_length) {
    for (int length = 4080; length < 4100; length++) {
        ch_buffer text = {0};
        ch_buffer_print(&text, "#%*s\nSample \"Title\"\n", length, "");
        char kind[16];
        ch_file_kind(&(ch_file){"a", text.bytes, text.size}, kind, sizeof kind);
        assert_string_equal(kind, "sample");
        ch_buffer_free(&text);
    }
}

TEST(the_caret_counts_characters) {
    must_refuse("\twaypoint 1 name=\"Ушг\" men=x\r\n", "\n   waypoint 1 name=\"Ушг\" men=x\n"
                                                       "                             ^\n");
}

TEST(the_first_twenty_errors_come_in_line_order) {
    ch_buffer lines = {0};
    for (int index = 0; index < 15; index++) {
        ch_buffer_print(&lines, "waypoint 1 men=x\nnonsense\n");
    }
    must_refuse(lines.bytes, "there are more");
    assert_int_equal(sample.memory.errors, 20);
    const char *rest = sample.memory.messages;
    for (int line = 2; line <= 21; line++) {
        char place[32];
        snprintf(place, sizeof place, "a.sample:%d:", line);
        rest = strstr(rest, place);
        require(rest);
    }
    ch_buffer_free(&lines);
}

TEST(blocks_are_split_by_their_kind) {
    must_load("MAP # note\n;012\n  #.F \n\n#f#\n End # note\n"
              "player 1\n10,7\t\"11,7\"; 12 8 # note\nend\nplayer 2 mirror=1\n"
              "combat a\n when health<30% and distance > 2,5, do flee\nend");
    static const uint8_t cells[] = {1, 0, 2, 1, 2, 1};
    assert_memory_equal(sample.map.cells, cells, sizeof cells);
    const ch_record *records = sample.document->records;
    assert_int_equal(records[1].rows[0].word_count, 6);
    assert_string_equal(records[1].rows[0].words[2].text, "11");
    assert_int_equal(records[2].row_count, 0);
    static const char *const words[] = {"health", "<",   "30%", "and", "distance",
                                        ">",      "2,5", "do",  "flee"};
    assert_int_equal(records[3].rows[0].word_count, CH_COUNT(words));
    for (int index = 0; index < CH_COUNT(words); index++) {
        assert_string_equal(records[3].rows[0].words[index].text, words[index]);
    }
}

TEST(every_encoding_and_line_end_reads_alike_and_writes_back) {
    static const char *const endings[] = {"\n", "\r\n", "\r"};
    for (int encoding = CH_UTF8; encoding <= CH_WINDOWS_1252; encoding++) {
        for (int index = 0; index < CH_COUNT(endings); index++) {
            ch_buffer text = {0};
            ch_buffer bytes = {0};
            ch_buffer_print(&text, "sample%s%swaypoint 1 name=“CAFÉ” ", endings[index],
                            endings[index]);
            assert_true(ch_encode(text.bytes, (ch_encoding)encoding, &bytes));
            const ch_file file = {"a", bytes.bytes, bytes.size};
            ch_arena_free(sample.arena);
            require(sample_load_files(&sample, &file, 1));
            assert_string_equal(sample.thing.name, "CAFÉ");
            assert_int_equal(sample.document->records[0].line, 3);
            ch_encoding found = CH_UTF8;
            ch_buffer_clear(&text);
            assert_null(ch_decode(&file, &text, &found));
            assert_int_equal(found, encoding);
            ch_buffer_free(&text);
            ch_buffer_free(&bytes);
        }
    }
}

TEST(encodings_have_their_published_bytes) {
    ch_buffer bytes = {0};
    assert_true(ch_encode("€é", CH_WINDOWS_1252, &bytes));
    assert_true(ch_encode("😀", CH_UTF16_BIG, &bytes));
    assert_int_equal(bytes.size, 8);
    assert_memory_equal(bytes.bytes, "\x80\xE9\xFE\xFF\xD8\x3D\xDE\x00", 8);
    assert_false(ch_encode("Ж", CH_WINDOWS_1252, &bytes));
    ch_buffer_free(&bytes);
}

TEST(every_byte_of_windows_1252_loads_and_is_saved_as_it_came) {
    enum { REPEATS = 40 }; /* past any one chunk */
    ch_buffer file = {0};
    for (int index = 0; index < REPEATS * UINT8_MAX; index++) {
        ch_buffer_append(&file, &(uint8_t){(uint8_t)(1 + index % UINT8_MAX)}, 1);
    }
    ch_buffer text = {0};
    ch_buffer saved = {0};
    ch_encoding encoding = CH_UTF8;
    assert_null(ch_decode(&(ch_file){"a", file.bytes, file.size}, &text, &encoding));
    assert_int_equal(encoding, CH_WINDOWS_1252);
    assert_contains(text.bytes,
                    "€\xC2\x81‚ƒ„…†‡ˆ‰Š‹Œ\xC2\x8DŽ\xC2\x8F\xC2\x90‘’“”•–—˜™š›œ\xC2\x9DžŸ");
    assert_true(ch_encode(text.bytes, encoding, &saved));
    assert_string_equal(saved.bytes, file.bytes);
    ch_buffer_free(&file);
    ch_buffer_free(&text);
    ch_buffer_free(&saved);
}

static void must_refuse_file(ch_file file, const char *message) {
    ch_arena_free(sample.arena);
    assert_false(sample_load_files(&sample, &file, 1));
    assert_contains(sample.memory.messages, message);
}

TEST(other_kinds_of_file_are_named) {
    must_refuse_file(test_file("a", "# only a note\n"), "the file is empty");
    must_refuse_file(test_file("a", "level \"x\"\n"), "should be sample \"Title\", not \"level\"");
    must_refuse_file(test_file("a", "sample \"x\" format=2 novel=1\nnovel"),
                     "made by a newer choreo");
    assert_int_equal(sample.memory.errors, 1);
    must_refuse_file(test_file("a", "{\\rtf1 sample}"), "rich text");
    must_refuse_file((ch_file){"a", "s\0a\0", 4}, "UTF-16 without a byte order mark");
    must_refuse_file((ch_file){"a", "", CH_MAX_FILE_BYTES + 1}, "16 MiB");
}

TEST(limits_are_stated) {
    ch_buffer lines = {0};
    for (int index = 0; index <= 50; index++) {
        ch_buffer_print(&lines, "waypoint 1\n");
    }
    must_refuse(lines.bytes, ":52:1: error: too many \"waypoint\" records: the limit is 50");
    ch_buffer_clear(&lines);
    ch_buffer_print(&lines, "map\n");
    for (int index = 0; index <= CH_MAX_MAP_SIDE; index++) {
        ch_buffer_print(&lines, ".\n");
    }
    must_refuse(lines.bytes, "the limit is 2048");
    ch_buffer_clear(&lines);
    for (int index = 0; index <= CH_MAX_THINGS; index++) {
        ch_buffer_print(&lines, "%s.\n", index % 2000 == 0 ? "end\nmap\n" : "");
    }
    ch_buffer_print(&lines, "end");
    assert_false(load_lines(lines.bytes));
    assert_null(sample.document);
    ch_buffer_free(&lines);
}

TEST(files_name_files_eight_deep_and_never_in_a_circle) {
    enum { FILES = CH_MAX_FILE_DEPTH + 2 };
    char names[FILES][16];
    char texts[FILES][32];
    ch_file files[FILES];
    for (int index = 0; index < FILES; index++) {
        snprintf(names[index], sizeof names[index], "f%d", index);
        snprintf(texts[index], sizeof texts[index], "sample\nuse f%d", index + 1);
        files[index] = test_file(names[index], index + 1 < FILES ? texts[index] : "sample");
    }
    ch_arena_free(sample.arena);
    assert_true(sample_load_files(&sample, files + 1, FILES - 1));
    ch_arena_free(sample.arena);
    assert_false(sample_load_files(&sample, files, FILES));
    assert_contains(sample.memory.messages, "only 8 deep");
    must_refuse("use a.sample", "in a circle");
}

static const char *count_and_read(void *context, const ch_request *request, ch_file *file) {
    (void)request;
    ++*(int *)context;
    *file = test_file("self", "sample");
    return NULL;
}

TEST(files_that_are_refused_count_towards_the_limit) {
    const ch_grammar grammar = {"sample", .tables = (const ch_record_type *const[]){NULL}};
    int reads = 0;
    ch_reader reader = {.source = &(ch_source){count_and_read, NULL, &reads}};
    const ch_document *document = ch_read_document(&reader, "self", &grammar);
    require(document);
    for (int count = 0; count < 5000; count++) {
        const ch_record *header = &document->header;
        assert_null(ch_read_named_document(&reader, header, header->span, "self", &grammar));
    }
    assert_false(ch_reader_finish(&reader));
    assert_int_equal(reads, 1000);
}
