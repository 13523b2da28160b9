/* The lessons hang on no one seed, and on no one size of window. */
#include "app/pupil.h"

enum { IDLE_SECONDS = 300, SEEDS = 9 };

TEST(each_lesson_can_be_played_at_any_size_and_with_any_seed) {
    static const ch_cell sizes[] = {{960, 540}, {1280, 720}, {1920, 1080}};
    for (int seed = 2; seed < 2 + SEEDS; seed++) {
        for (int index = 0; index < module_count; index++) {
            pupil_takes_lesson(modules[index].tools->name, sizes[seed % CH_COUNT(sizes)],
                               (uint32_t)seed, IDLE_SECONDS);
        }
    }
}
