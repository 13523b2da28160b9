/* Finding room for labels. */
#include "support/testing.h"

#include "core/random.h"
#include "ui/labels.h"

static const struct rect area = {0, 0, 200, 100};
static const struct rect keep = {90, 40, 20, 20};
static const ch_vec2 size = {40, 10};
static struct labels labels;

static void begin(void) {
    labels_begin(&labels, area);
}

FIXTURE(begin, NULL)

TEST(a_label_gives_way_and_then_keeps_its_new_side) {
    struct label label = {keep, size, .side = SIDE_BELOW};
    labels_avoid(&labels, rect_at(95, 62, 10, 10));
    assert_true(labels_place(&labels, &label));
    assert_int_equal(label.side, SIDE_ABOVE);
    begin();
    assert_true(labels_place(&labels, &label));
    assert_true(label.spot.x == 80 && label.spot.y == 29);
}

TEST(with_no_room_only_a_label_that_insists_is_shown) {
    struct label label = {keep, size, SIDE_BELOW, .max_gap = 12};
    labels_avoid(&labels, area);
    assert_false(labels_place(&labels, &label));
    label.insists = true;
    assert_true(labels_place(&labels, &label));
    assert_true(label.spot.x == 80 && label.spot.y == 61);
}

TEST(one_that_keeps_its_side_stands_further_off) {
    struct label label = {keep, size, SIDE_ABOVE, .max_gap = 12, .keeps_side = true};
    labels_avoid(&labels, rect_at(95, 30, 10, 5));
    assert_true(labels_place(&labels, &label));
    assert_true(label.spot.x == 80 && label.spot.y == 17);
}

TEST(another_side_is_taken_only_with_room_to_spare) {
    struct label label = {keep, size, SIDE_BELOW, .clearance = 6};
    labels_avoid(&labels, rect_at(95, 62, 10, 10));
    labels_avoid(&labels, rect_at(95, 22, 10, 4)); /* just over the spot above */
    assert_true(labels_place(&labels, &label));
    assert_int_equal(label.side, SIDE_RIGHT);
}

TEST(labels_stay_inside_and_cover_nothing) {
    enum { TRIES = 100 };
    struct rect spots[TRIES];
    int count = 0;
    ch_random random = ch_random_seeded(1);
    for (int attempt = 0; attempt < TRIES; attempt++) {
        const int x = ch_random_below(&random, (int)area.width);
        const struct rect subject = {x, ch_random_below(&random, (int)area.height), 6, 6};
        struct label label = {subject, size, SIDE_BELOW, .max_gap = 12};
        if (labels_place(&labels, &label)) {
            assert_true(rect_holds(area, label.spot));
            assert_false(rect_overlaps(label.spot, subject));
            /* As they are drawn: on whole points. */
            spots[count] = label.spot;
            spots[count].x = round(label.spot.x);
            for (int earlier = 0; earlier < count; earlier++) {
                assert_false(rect_overlaps(spots[count], spots[earlier]));
            }
            count++;
        }
    }
    assert_true(count > 15);
}

TEST(a_view_wider_than_the_grid_is_covered_to_its_corner) {
    const struct rect corner = {8150, 8150, 40, 40};
    labels_begin(&labels, rect_at(0, 0, 8192, 8192));
    assert_true(labels_claim(&labels, corner));
    assert_false(labels_claim(&labels, corner));
}
