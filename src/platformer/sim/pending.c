/* Stand-ins so that the binary links until the real ones land; then delete this file. */
#include "platformer/sim/world/check.h"

__attribute__((weak)) void ch_cast_check(ch_reader *reader, const ch_level *level) {
    (void)reader;
    (void)level;
}

__attribute__((weak)) ch_flight_mesh *ch_flight_mesh_build(const ch_flight_grid *grid, ch_vec2 size) {
    (void)size;
    return (ch_flight_mesh *)grid;
}

__attribute__((weak)) void ch_flight_mesh_free(ch_flight_mesh *mesh) {
    (void)mesh;
}
