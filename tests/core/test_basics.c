/* Numbers, the heap, the table of names and the hash, each against an independent answer. */
#include "support/testing.h"

#include "core/hash.h"
#include "core/heap.h"
#include "core/names.h"
#include "core/random.h"
#include "core/text.h"

#include <stdio.h>
#include <stdlib.h>

TEST(numbers_read_as_strtod_reads_them) {
    ch_random random = ch_random_seeded(1);
    for (int trial = 0; trial < 5000; trial++) {
        char text[64];
        const int decimals = ch_random_below(&random, 9);
        snprintf(text, sizeof text, "%.*f", decimals, ch_random_between(&random, -1e5, 1e5));
        double number = 0;
        assert_string_equal(ch_number_parse(text, &number), "");
        assert_near(number, strtod(text, NULL), 0);
        assert_near(strtod(ch_number_format(number, decimals).text, NULL), number, 0);
    }
}

TEST(numbers_are_written_short) {
    assert_string_equal(ch_number_format(18.1249, 2).text, "18.12");
    assert_string_equal(ch_number_format(1.999, 2).text, "2");
    assert_string_equal(ch_number_format(-0.05, 2).text, "-0.05");
    assert_string_equal(ch_number_format(-0.001, 2).text, "0");
    assert_string_equal(ch_number_format(3e30, 2).text, "3e+30");
}

TEST(the_heap_gives_the_cheapest_first) {
    enum { COUNT = 500 };
    ch_heap_entry entries[COUNT];
    ch_heap heap = {entries, COUNT, 0};
    ch_random random = ch_random_seeded(2);
    for (int item = 0; item < COUNT; item++) {
        assert_true(ch_heap_push(&heap, ch_random_below(&random, 40), item));
    }
    assert_false(ch_heap_push(&heap, 0, 0));
    ch_heap_entry before = ch_heap_pop(&heap);
    while (heap.count > 0) {
        const ch_heap_entry next = ch_heap_pop(&heap);
        assert_true(next.cost > before.cost ||
                    (next.cost == before.cost && next.item > before.item));
        before = next;
    }
}

TEST(names_are_found_in_any_case) {
    ch_arena arena = {0};
    ch_names names;
    require(ch_names_create(&names, &arena, 2));
    assert_int_equal(ch_names_set(&names, "luxor", 0), CH_NONE);
    assert_int_equal(ch_names_set(&names, "morkin", 1), CH_NONE);
    assert_int_equal(ch_names_set(&names, "Luxor", 2), 0);
    assert_int_equal(ch_names_find(&names, "LUXOR"), 2);
    assert_int_equal(ch_names_find(&names, "mrokin"), CH_NONE);
    assert_string_equal(ch_names_suggest(&names, "mrokin"), "morkin");
    assert_null(ch_names_suggest(&names, "doomdark"));
    assert_null(ch_arena_allocate(&arena, SIZE_MAX / 2, 4));
    ch_arena_free(arena);
}

TEST(the_hash_is_fnv_1a) {
    uint64_t hash = CH_HASH_START;
    ch_hash_bytes(&hash, "foobar", 6);
    assert_int_equal(hash, 0x85944171F73967E8U);
}
