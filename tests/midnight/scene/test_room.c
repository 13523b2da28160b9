/* Finding room for signs. */
#include "support/testing.h"

#include "core/random.h"
#include "midnight/scene/room.h"

static const struct rect area = {0, 0, 200, 100};
static const struct rect keep = {90, 40, 20, 20};
static const ch_vec2 size = {40, 10};

TEST(a_sign_gives_way_and_then_keeps_its_new_side) {
    struct room room;
    enum side side = SIDE_BELOW;
    const struct claim claim = {keep, size, .side = &side};
    struct rect spot;
    room_clear(&room, area);
    room_take(&room, rect_at(95, 62, 10, 10));
    assert_true(room_claim(&room, claim, &spot));
    assert_int_equal(side, SIDE_ABOVE);
    room_clear(&room, area);
    assert_true(room_claim(&room, claim, &spot));
    assert_true(spot.x == 80 && spot.y == 29);
}

TEST(with_no_room_only_a_sign_that_insists_is_shown) {
    struct room room;
    enum side side = SIDE_BELOW;
    struct rect spot;
    room_clear(&room, area);
    room_take(&room, area);
    assert_false(room_claim(&room, (struct claim){keep, size, &side, .max_gap = 12}, &spot));
    assert_true(room_claim(&room, (struct claim){keep, size, &side, .insists = true}, &spot));
    assert_true(spot.x == 80 && spot.y == 61);
}

TEST(map_labels_stay_inside_and_cover_nothing) {
    struct room room;
    ch_random random = ch_random_seeded(1);
    room_clear(&room, area);
    for (int label = 0; label < 100; label++) {
        const double x = ch_random_between(&random, 0, area.width);
        const struct rect subject = {x, ch_random_between(&random, 0, area.height), 5, 5};
        enum side side = SIDE_BELOW;
        struct rect spot;
        const int earlier = room.count;
        if (room_claim(&room, (struct claim){subject, size, &side, .max_gap = 12}, &spot)) {
            assert_true(spot.x >= 0 && spot.x + spot.width <= area.width);
            assert_true(spot.y >= 0 && spot.y + spot.height <= area.height);
            assert_false(rect_overlaps(spot, subject));
            for (int index = 0; index < earlier; index++) {
                assert_false(rect_overlaps(spot, room.taken[index]));
            }
        }
    }
    assert_true(room.count > 15);
}
