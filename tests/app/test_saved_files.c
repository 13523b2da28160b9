/* A file of each kind as people save it, and as accidents leave it. */
#include "support/testing.h"

#include "app/modules.h"
#include "core/encoding.h"
#include "core/random.h"
#include "core/text.h"
#include "support/any_file.h"

#include <string.h>

enum { TICKS = 200, DAMAGED_COPIES = 60 };

/* A file, and the one to run so that it counts. */
static const char *const samples[][2] = {
    {"midnight/four-orders.realm", "four-orders.realm"},
    {"pitch/derby.match", "derby.match"},
    {"pitch/4-4-2.tactic", "derby.match"},
    {"platformer/tour.level", "tour.level"},
    {"platformer/angels.orders", "tour.level"},
};

/* Each replaces one text with another, throughout. */
static const char *const habits[][2] = {
    {"\n", "\r\n"},
    {"\n", "\r"},
    {"\n", " \n\n\t"},
    {" ", "\t"},
    {" ", "\u00a0"},
    {"\"", "”"},
    {"position=", "POSITION = "},
};

static uint64_t hash_with(const char *opened, const ch_file *file) {
    const struct module *module = module_of_file(opened);
    struct test_source holder;
    const ch_source *source = test_source(&holder, module->tools->name, file->name, "");
    holder.files[0] = *file;
    const uint64_t hash = hash_of_run(opened, source, 1, TICKS);
    assert_string_equal(holder.memory.messages, "");
    return hash;
}

static void replace_all(ch_buffer *out, const char *text, const char *const habit[2]) {
    for (const char *found = strstr(text, habit[0]); found; found = strstr(text, habit[0])) {
        ch_buffer_print(out, "%.*s%s", (int)(found - text), text, habit[1]);
        text = found + strlen(habit[0]);
    }
    ch_buffer_print(out, "%s", text);
}

TEST(each_habit_and_encoding_gives_the_clean_result) {
    for (int sample = 0; sample < CH_COUNT(samples); sample++) {
        const ch_file *clean = built_in_find(built_in_data, samples[sample][0]);
        require(clean);
        ch_file file = {path_name(clean->name), clean->bytes, clean->size};
        const uint64_t expected = hash_with(samples[sample][1], &file);
        for (int habit = 0; habit < CH_COUNT(habits); habit++) {
            ch_buffer text = {0};
            ch_buffer bytes = {0};
            replace_all(&text, clean->bytes, habits[habit]);
            require(ch_encode(text.bytes, (ch_encoding)(habit % (CH_WINDOWS_1252 + 1)), &bytes));
            file = (ch_file){file.name, bytes.bytes, bytes.size};
            assert_int_equal(hash_with(samples[sample][1], &file), expected);
            ch_buffer_free(&text);
            ch_buffer_free(&bytes);
        }
    }
}

/* Cuts the file short, drops or repeats a piece, or changes a digit or any byte. */
static void damage(const ch_file *clean, ch_random *random, ch_buffer *out) {
    static const char *const insertions[] = {"9", "-",  "0", "999", ".",
                                             ",", "\"", "=", "\n",  "\xFF"};
    const char *text = clean->bytes;
    size_t place = (size_t)ch_random_below(random, (int)clean->size);
    const int kind = ch_random_below(random, 8);
    if (kind >= 4) {
        place += strcspn(text + place, "0123456789");
    }
    const int rest = (int)(clean->size - place);
    const int piece = ch_min(rest, ch_random_below(random, 80));
    ch_buffer_append(out, text, place);
    if (kind == 1) {
        ch_buffer_print(out, "%s", text + place + piece);
    } else if (kind == 2) {
        ch_buffer_print(out, "%.*s%s", piece, text + place, text + place);
    } else if (kind >= 3) {
        const char *insertion = insertions[ch_random_below(random, CH_COUNT(insertions))];
        ch_buffer_print(out, "%s%s", insertion, text + place + (rest > 0));
    }
}

TEST(a_damaged_file_is_refused_with_an_error_or_runs) {
    ch_random random = ch_random_seeded(1);
    for (int sample = 0; sample < CH_COUNT(samples); sample++) {
        const ch_file *clean = built_in_find(built_in_data, samples[sample][0]);
        require(clean);
        char name[PATH_SIZE];
        path_with_extension(name, "fuzzed", path_extension(clean->name));
        int loaded = 0;
        for (int copy = 0; copy < DAMAGED_COPIES; copy++) {
            ch_buffer bytes = {0};
            damage(clean, &random, &bytes);
            loaded += try_any_file(&(ch_file){name, bytes.bytes, bytes.size});
            ch_buffer_free(&bytes);
        }
        assert_between(loaded, 1, DAMAGED_COPIES - 1);
    }
}
