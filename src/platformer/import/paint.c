/* Paints the role of each tile and object onto the cells that it covers, and keeps count. */
#include "platformer/import/grid.h"

#include "core/vector.h"

#include <stdlib.h>

/* A layer's tiles are few and come again and again, so what each paints is kept at hand. */
enum { BRUSH_COUNT = 256 };

/* A "platform" that is this many cells thick is not one to jump through. */
enum { THICK_PLATFORM = 2 };

/* A shape that holds the player, and this many cells from his feet up, is a room and no rock. */
enum { ROOM_HEIGHT = 3 };

struct brush {
    uint32_t id;
    struct meaning meaning;
    ch_vec2 size; /* in pixels */
    struct tally *tally;
};

struct painter {
    struct grid *grid;
    const struct drawing *drawing;
    const struct map_layer *layer;
    const ch_vec2 *player; /* his feet, in cells; NULL when no object on the map says */
    struct brush brushes[BRUSH_COUNT];
};

static ch_vec2 to_cells(const struct drawing *drawing, const struct map_layer *layer,
                        ch_vec2 pixels) {
    const ch_vec2 moved = ch_vec_add(pixels, layer->offset);
    return ch_vec(moved.x / drawing->cell_size.x - drawing->origin.x,
                  moved.y / drawing->cell_size.y - drawing->origin.y);
}

static unsigned bits_of(const struct meaning *meaning) {
    if (meaning->role == ROLE_NONE || meaning->role == ROLE_SCENERY ||
        meaning->role > ROLE_LADDER) {
        return 0;
    }
    return 1U << meaning->role | (meaning->collides ? COLLIDES_BIT : 0);
}

static void add_mark(struct grid *grid, struct mark mark) {
    if (grid->mark_count == CH_MAX_THINGS) {
        importer_fail(grid->importer, grid->importer->file, 0, "a map may have %d spawns",
                      CH_MAX_THINGS);
        return;
    }
    struct mark *marks =
        ch_array_grow(grid->marks, grid->mark_count, &grid->mark_capacity, sizeof *marks);
    if (!marks) {
        ch_reader_out_of_memory(&grid->importer->reader);
        return;
    }
    grid->marks = marks;
    marks[grid->mark_count++] = mark;
}

static struct mark mark_in(struct bounds bounds, const struct meaning *meaning) {
    return (struct mark){meaning->role, meaning->actor,
                         .feet = {(bounds.min.x + bounds.max.x) / 2, bounds.max.y}};
}

static const struct brush *find_brush(struct painter *painter, uint32_t id) {
    struct brush *brush = &painter->brushes[id % BRUSH_COUNT];
    if (brush->id != id) {
        const struct map_layer *layer = painter->layer;
        const struct tileset *tileset = palette_tileset(&layer->palette, id);
        struct meaning own = *tileset_meaning(tileset, id);
        meaning_add_id(painter->grid->importer, &own, id - layer->id_shift);
        importer_spend(painter->grid->importer, WORK_OF_A_BRUSH);
        brush->id = id;
        brush->meaning = meaning_in_layer(&layer->meaning, &own, false);
        if (layer->is_overlay && brush->meaning.role <= ROLE_SOLID && !brush->meaning.given) {
            brush->meaning = layer->meaning;
        }
        brush->size = ch_vec(ch_max_real(tileset->tile_size.x, layer->cell_size.x),
                             ch_max_real(tileset->tile_size.y, layer->cell_size.y));
        /* A tile that is only a little too large is drawn to overlap its neighbours. */
        if (brush->size.x < 2 * layer->cell_size.x && brush->size.y < 2 * layer->cell_size.y) {
            brush->size = layer->cell_size;
        }
        brush->tally = tallies_find(&painter->grid->tallies, &brush->meaning);
    }
    return brush;
}

/* A tile that is larger than its cell reaches up and to the right. */
static void paint_tile(struct painter *painter, const struct brush *brush, double x, double y) {
    const unsigned bits = bits_of(&brush->meaning);
    brush->tally->count++;
    if (bits == 0 && brush->meaning.role < ROLE_SPAWN) {
        return;
    }
    const ch_vec2 foot = {x * painter->layer->cell_size.x, (y + 1) * painter->layer->cell_size.y};
    const ch_vec2 min = {foot.x, foot.y - brush->size.y};
    const ch_vec2 max = {foot.x + brush->size.x, foot.y};
    const struct bounds bounds = {to_cells(painter->drawing, painter->layer, min),
                                  to_cells(painter->drawing, painter->layer, max)};
    if (bits == 0) {
        add_mark(painter->grid, mark_in(bounds, &brush->meaning));
    } else {
        raster_bounds(painter->grid, bounds, bits);
        painter->grid->slopes += brush->meaning.slope;
    }
}

static void paint_chunk(struct painter *painter, const struct chunk *chunk) {
    for (int y = 0; y < chunk->height && !importer_failed(painter->grid->importer); y++) {
        for (int x = 0; x < chunk->width; x++) {
            const uint32_t id = chunk->ids[y * chunk->width + x];
            if (id != 0) {
                paint_tile(painter, find_brush(painter, id), chunk->origin.x + x,
                           chunk->origin.y + y);
            }
        }
    }
}

/* An enemy that is drawn as a line or a long low box goes from one end of it to the other. */
static void mark_object(struct painter *painter, const struct object *object,
                        const struct meaning *meaning, const ch_vec2 *points) {
    const struct bounds bounds = bounds_round(points, object->point_count);
    const ch_vec2 size = ch_vec_subtract(bounds.max, bounds.min);
    struct mark mark = mark_in(bounds, meaning);
    if (object->patrols) {
        mark.patrols = true;
        mark.patrol_end = to_cells(painter->drawing, painter->layer, object->patrol_end);
    } else if (object->outline == OUTLINE_OPEN) {
        mark.patrols = true;
        mark.feet = points[0];
        mark.patrol_end = points[object->point_count - 1];
    } else if (meaning->role == ROLE_ENEMY && size.x > 3 * ch_max_real(size.y, 1)) {
        mark.patrols = true;
        mark.feet.x = bounds.min.x + 0.5;
        mark.patrol_end = ch_vec(bounds.max.x - 0.5, bounds.max.y);
    }
    add_mark(painter->grid, mark);
}

static bool spans_map(const struct grid *grid, struct bounds bounds) {
    return bounds.max.x - bounds.min.x >= BACKDROP * grid->width &&
           bounds.min.y <= (1 - BACKDROP) * grid->height && bounds.max.y >= BACKDROP * grid->height;
}

/* A stray click leaves an object of no size, and a box round the whole map is its bounds. */
static bool can_be_solid(const struct grid *grid, const struct object *object,
                         struct bounds bounds) {
    const bool is_box = object->outline == OUTLINE_CLOSED && object->point_count == BOX_POINTS &&
                        !object_is_slanted(object);
    const bool has_size = bounds.max.x > bounds.min.x || bounds.max.y > bounds.min.y;
    return has_size && !(is_box && spans_map(grid, bounds));
}

static bool is_round_player(const struct painter *painter, const ch_vec2 *points, int count) {
    bool holds = painter->player != NULL;
    for (int up = 0; holds && up < ROOM_HEIGHT; up++) {
        holds =
            polygon_holds(points, count, ch_vec(painter->player->x, painter->player->y - up - 0.5));
    }
    return holds;
}

/* Many games collide only with a polygon's sides, so one may be drawn round the space to play in.
 */
static void paint_solid_polygon(const struct painter *painter, ch_vec2 *points, int count,
                                unsigned bits) {
    struct grid *grid = painter->grid;
    if (is_round_player(painter, points, count)) {
        /* A floor on the map's lower border would lie outside it. */
        for (int index = 0; index < count; index++) {
            points[index].y = ch_clamp_real(points[index].y, 0, grid->height - 1);
        }
        raster_outline(grid, points, count, OUTLINE_CLOSED, bits);
        grid->rooms++;
        return;
    }
    const int filled = raster_polygon(grid, points, count, bits);
    grid->may_be_buried |= !painter->player && spans_map(grid, bounds_round(points, count)) &&
                           2 * filled > grid->width * grid->height;
}

static void paint_shape(const struct painter *painter, const struct object *object,
                        const struct meaning *meaning, ch_vec2 *points) {
    struct grid *grid = painter->grid;
    const int count = object->point_count;
    const unsigned bits = bits_of(meaning);
    const bool slanted = object_is_slanted(object);
    struct bounds bounds = bounds_round(points, count);
    const bool thin = bounds.max.x - bounds.min.x < 1 || bounds.max.y - bounds.min.y < 1;
    grid->slopes += meaning->slope || (slanted && meaning->role != ROLE_HAZARD_ZONE);
    if (object->outline == OUTLINE_OPEN || (meaning->role == ROLE_ONE_WAY && slanted)) {
        raster_outline(grid, points, count, object->outline, bits);
    } else if (meaning->role == ROLE_ONE_WAY) {
        bounds.max.y = bounds.min.y;
        raster_bounds(grid, bounds, bits);
    } else if (thin) {
        raster_bounds(grid, bounds, bits);
    } else if (meaning->role <= ROLE_SOLID && (slanted || count > BOX_POINTS)) {
        paint_solid_polygon(painter, points, count, bits);
    } else {
        raster_polygon(grid, points, count, bits);
    }
}

static void paint_object(struct painter *painter, const struct object *object) {
    struct grid *grid = painter->grid;
    struct meaning meaning = meaning_in_layer(&painter->layer->meaning, &object->meaning, true);
    ch_vec2 *points = calloc((size_t)object->point_count, sizeof *points);
    if (!points) {
        ch_reader_out_of_memory(&grid->importer->reader);
        return;
    }
    for (int index = 0; index < object->point_count; index++) {
        points[index] = to_cells(painter->drawing, painter->layer, object->points[index]);
    }
    const struct bounds bounds = bounds_round(points, object->point_count);
    if (meaning.role == ROLE_PLATFORM && bounds.max.y - bounds.min.y >= THICK_PLATFORM) {
        meaning.role = ROLE_SOLID;
    }
    if (meaning.role <= ROLE_SOLID && !can_be_solid(grid, object, bounds)) {
        meaning.role = ROLE_NONE;
    }
    tallies_find(&grid->tallies, &meaning)->count++;
    if (meaning.role >= ROLE_SPAWN) {
        mark_object(painter, object, &meaning, points);
    } else if (bits_of(&meaning) != 0) {
        paint_shape(painter, object, &meaning, points);
    }
    free(points);
}

/* The feet of the first object that is the player, or else of the first spawn. */
static bool find_player(const struct drawing *drawing, ch_vec2 *feet) {
    enum role found = ROLE_NONE;
    for (const struct map_layer *layer = drawing->layers; layer; layer = layer->next) {
        for (const struct object *object = layer->objects; object; object = object->next) {
            const struct meaning meaning =
                meaning_in_layer(&layer->meaning, &object->meaning, true);
            if ((meaning.role == ROLE_PLAYER || meaning.role == ROLE_SPAWN) &&
                meaning.role > found) {
                const struct bounds bounds = bounds_round(object->points, object->point_count);
                *feet = to_cells(drawing, layer, mark_in(bounds, &meaning).feet);
                found = meaning.role;
            }
        }
    }
    return found != ROLE_NONE && feet->x >= 0 && feet->x < drawing->width;
}

bool grid_paint(struct grid *grid, struct drawing *drawing) {
    grid->width = drawing->width;
    grid->height = drawing->height;
    const size_t cells = (size_t)grid->width * (size_t)grid->height;
    grid->roles = importer_allocate(grid->importer, cells, sizeof *grid->roles);
    grid->cells = importer_allocate(grid->importer, cells, sizeof *grid->cells);
    drawing_guess_layers(drawing);
    ch_vec2 feet = {0};
    const ch_vec2 *player = find_player(drawing, &feet) ? &feet : NULL;
    for (const struct map_layer *layer = drawing->layers; layer && !importer_failed(grid->importer);
         layer = layer->next) {
        struct painter painter = {
            .grid = grid, .drawing = drawing, .layer = layer, .player = player};
        for (const struct chunk *chunk = layer->chunks; chunk; chunk = chunk->next) {
            paint_chunk(&painter, chunk);
        }
        for (const struct object *object = layer->objects;
             object && !importer_failed(grid->importer); object = object->next) {
            paint_object(&painter, object);
        }
    }
    return !importer_failed(grid->importer);
}
