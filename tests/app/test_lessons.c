/* Every lesson that is shipped can be played to its end, and no step of one passes by itself. */
#include "app/pupil.h"

enum { IDLE_SECONDS = 30 };

TEST(each_lesson_is_played_to_its_end_and_no_step_passes_by_itself) {
    for (int index = 0; index < module_count; index++) {
        pupil_takes_lesson(modules[index].tools->name, (ch_cell){MIN_WIDTH, MIN_HEIGHT}, 1,
                           IDLE_SECONDS);
    }
}
