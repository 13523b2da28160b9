/* Stand-ins so that the binary links until the real ones land; then delete this file. */
#include "platformer/sim/world/check.h"

__attribute__((weak)) void ch_cast_check(ch_reader *reader, const ch_level *level) {
    (void)reader;
    (void)level;
}
