/* Judges each tile and object, and notes the cells that it covers. */
#include "platformer/import/grid.h"

/* A layer's tiles are few and come again and again, so what each paints is kept at hand. */
enum { BRUSH_COUNT = 256 };

/* A "platform" that is this many cells thick is not one to jump through. */
enum { THICK_PLATFORM = 2 };

/* A shape that holds the player, and this many cells from his feet up, is a room and no rock. */
enum { ROOM_HEIGHT = 3 };

struct brush {
    uint32_t id;
    struct finding *finding;
    const char *actor;
    struct bounds box; /* in pixels, from the bottom left of its cell */
    enum slant slant;
};

static ch_vec2 to_cells(const struct grid *grid, const struct map_layer *layer, ch_vec2 pixels) {
    const struct drawing *drawing = grid->drawing;
    const ch_vec2 moved = ch_vec_add(pixels, layer->offset);
    return ch_vec(moved.x / drawing->cell_size.x - drawing->origin.x,
                  moved.y / drawing->cell_size.y - drawing->origin.y);
}

static struct finding *find_finding(struct grid *grid, struct map_layer *layer,
                                    const struct judgement *verdict, bool is_drawn) {
    struct finding **link = &(verdict->own ? verdict->own : layer->name)->findings;
    for (; *link; link = &(*link)->next_of_name) {
        importer_step(grid->importer, 1);
        const struct judgement *old = &(*link)->verdict;
        if ((*link)->layer == layer && old->role == verdict->role && old->name == verdict->name &&
            old->rival == verdict->rival && old->is_shaped == verdict->is_shaped &&
            old->collides == verdict->collides && (*link)->is_drawn == is_drawn) {
            return *link;
        }
    }
    struct finding *finding = importer_keep(grid->importer, sizeof *finding);
    layer->has_colliders |= verdict->collides;
    *finding = (struct finding){*verdict, layer, layer->name, .is_drawn = is_drawn};
    *(grid->last_finding ? &grid->last_finding->next : &grid->findings) = finding;
    grid->last_finding = *link = finding;
    return finding;
}

static void add_mark(struct grid *grid, struct object *mark) {
    if (++grid->mark_count > CH_MAX_THINGS) {
        importer_fail(grid->importer, NULL, "a map may have %d spawns", CH_MAX_THINGS);
    }
    *(grid->last_mark ? &grid->last_mark->next_mark : &grid->marks) = mark;
    grid->last_mark = mark;
    const enum role role = mark->verdict.role;
    if ((role == ROLE_PLAYER || role == ROLE_SPAWN) &&
        (!grid->player || role > grid->player->verdict.role)) {
        grid->player = mark;
    }
}

/* A collision shape says which way a tile slopes, and a name only that it does. */
static enum slant slant_of(ch_vec2 normal, const struct judgement *verdict) {
    if (normal.y == 0) {
        return verdict->traits & TRAIT_SLOPE ? SLOPES : LEVEL;
    }
    const double steepest = 1.2;
    const bool is_floor = fabs(normal.x) <= -steepest * normal.y;
    return !is_floor ? LEVEL : normal.x < 0 ? RISES : FALLS;
}

/* A tile reaches up and to the right of its cell's corner, moved by its tileset's offset. */
static struct bounds box_of(const struct tile *tile, uint32_t id, ch_vec2 cell) {
    ch_vec2 offset = tile->offset;
    ch_vec2 size = id & FLIPPED_DIAGONALLY ? ch_vec(tile->size.y, tile->size.x) : tile->size;
    if (tile->fits_grid && tile->size.x > 0 && tile->size.y > 0) {
        offset = ch_vec(offset.x * cell.x / tile->size.x, offset.y * cell.y / tile->size.y);
        size = cell;
    }
    size = ch_vec(ch_max_real(size.x, cell.x), ch_max_real(size.y, cell.y));
    /* One that is only a little too large is drawn to overlap its neighbours. */
    if (size.x < 2 * cell.x && size.y < 2 * cell.y) {
        offset.x += ch_clamp_real(-offset.x, 0, size.x - cell.x);
        offset.y -= ch_clamp_real(offset.y, 0, size.y - cell.y);
        size = cell;
    }
    return (struct bounds){{offset.x, offset.y - size.y}, {offset.x + size.x, offset.y}};
}

static struct brush make_brush(struct grid *grid, struct map_layer *layer, uint32_t id) {
    struct importer *importer = grid->importer;
    const struct tile *tile = tileset_find(importer, layer->tilesets, id & LARGEST_TILE_ID);
    /* Where tiles are only markers, one without a name is known by its id. */
    const bool is_marker = !tile->clues && (layer->has_values || layer->verdict.collides);
    const struct clue by_id = {
        name_of_id(importer, (id & LARGEST_TILE_ID) - layer->id_shift, is_marker), tile->clues};
    struct judgement verdict =
        judge(importer, by_id.name ? &by_id : tile->clues, FORM_TILE, &layer->verdict);
    return (struct brush){id, find_finding(grid, layer, &verdict, false), verdict.actor,
                          box_of(tile, id, layer->cell_size),
                          slant_of(slant_flipped(tile->slant, id), &verdict)};
}

static void paint_tile(struct grid *grid, const struct brush *brush, double x, double y) {
    struct finding *finding = brush->finding;
    struct map_layer *layer = finding->layer;
    const ch_vec2 corner = {x * layer->cell_size.x, (y + 1) * layer->cell_size.y};
    struct bounds bounds = {to_cells(grid, layer, ch_vec_add(corner, brush->box.min)),
                            to_cells(grid, layer, ch_vec_add(corner, brush->box.max))};
    /* One that its tileset's offset would push off the map keeps to its cell. */
    if (bounds.min.x >= grid->tiles.width || bounds.min.y >= grid->tiles.height ||
        bounds.max.x <= 0 || bounds.max.y <= 0) {
        bounds.min = to_cells(grid, layer, ch_vec(corner.x, corner.y - layer->cell_size.y));
        bounds.max = ch_vec_add(bounds.min, ch_vec(1, 1));
    }
    finding->count++;
    layer->shaped_count += finding->verdict.is_shaped;
    raster_bounds(grid, finding, bounds, brush->slant);
    if (is_being(finding->verdict.role) &&
        (finding->verdict.role == ROLE_SPRING || !is_machine(finding->verdict.role))) {
        struct object *mark = importer_allocate(grid->importer, 1, sizeof *mark);
        *mark = (struct object){
            .form = FORM_TILE, .bounds = bounds, .verdict = finding->verdict, .finding = finding};
        mark->verdict.actor = brush->actor;
        add_mark(grid, mark);
    }
}

static void paint_tiles(struct grid *grid, struct map_layer *layer) {
    struct brush brushes[BRUSH_COUNT] = {0};
    for (const struct chunk *chunk = layer->chunks; chunk; chunk = chunk->next) {
        for (int cell = 0; cell < chunk->width * chunk->height; cell++) {
            const uint32_t id = chunk->ids[cell];
            if ((id & LARGEST_TILE_ID) != 0) {
                struct brush *brush = &brushes[id % (BRUSH_COUNT - 1)];
                *brush = brush->id == id ? *brush : make_brush(grid, layer, id);
                const int row = cell / chunk->width;
                paint_tile(grid, brush, chunk->origin.x + cell % chunk->width,
                           chunk->origin.y + row);
            }
        }
    }
}

static bool spans_map(const struct grid *grid, struct bounds bounds) {
    return bounds_size(bounds).x >= BACKDROP * grid->tiles.width &&
           bounds.min.y <= (1 - BACKDROP) * grid->tiles.height &&
           bounds.max.y >= BACKDROP * grid->tiles.height;
}

static bool is_box(const struct object *object) {
    bool is_square = object->outline == OUTLINE_CLOSED && object->point_count == BOX_POINTS;
    for (int side = 0; is_square && side < BOX_POINTS; side++) {
        is_square = !is_slanted(
            ch_vec_subtract(object->points[(side + 1) % BOX_POINTS], object->points[side]));
    }
    return is_square;
}

/* What an object's size and properties add to its names. */
static enum role role_by_shape(const struct grid *grid, const struct map_layer *layer,
                               const struct object *object) {
    const struct judgement *verdict = &object->verdict;
    const enum role role = verdict->role;
    const ch_vec2 size = bounds_size(object->bounds);
    const bool travels = object->has_end || clues_property(object->clues, TRAIT_MOVE_X) ||
                         clues_property(object->clues, TRAIT_MOVE_Y) ||
                         clues_property(object->clues, TRAIT_END_X) ||
                         clues_property(object->clues, TRAIT_END_Y);
    const bool is_platform =
        role == ROLE_PLATFORM_LAYER || role == ROLE_PLATFORM || role == ROLE_ONE_WAY;
    if (!is_given(verdict) &&
        ((is_platform && travels) || (is_terrain(role) && layer->verdict.role == ROLE_LIFT))) {
        return role == ROLE_HAZARD_ZONE ? ROLE_ITEM : ROLE_LIFT;
    }
    /* A stray click leaves an object of no size, and a box round the whole map is its bounds. */
    if (role <= ROLE_SOLID &&
        (ch_vec_length(size) == 0 || (is_box(object) && spans_map(grid, object->bounds)))) {
        return ROLE_ITEM;
    }
    if (role == ROLE_NONE && !verdict->own && object->form == FORM_SHAPE) {
        return ROLE_BOXES;
    }
    return role == ROLE_PLATFORM && size.y >= THICK_PLATFORM ? ROLE_SOLID : role;
}

/* Many games collide only with a polygon's sides, so one may be drawn round the space to play in.
 */
static void paint_solid_polygon(struct grid *grid, struct object *object) {
    bool is_room = grid->player != NULL;
    for (int up = 0; is_room && up < ROOM_HEIGHT; up++) {
        is_room =
            polygon_holds(object->points, object->point_count,
                          ch_vec_add(bounds_foot(grid->player->bounds), ch_vec(0, -up - 0.5)));
    }
    if (is_room) {
        /* A floor on the map's lower border would lie outside it. */
        for (int index = 0; index < object->point_count; index++) {
            object->points[index].y =
                ch_clamp_real(object->points[index].y, 0, grid->tiles.height - 1);
        }
        raster_outline(grid, object);
        grid->rooms++;
        return;
    }
    const int filled = raster_polygon(grid, object);
    grid->may_be_buried |= !grid->player && spans_map(grid, object->bounds) &&
                           2 * filled > grid->tiles.width * grid->tiles.height;
    raster_slopes(grid, object);
}

static void paint_object(struct grid *grid, struct map_layer *layer, struct object *object) {
    struct finding *finding =
        find_finding(grid, layer, &object->verdict, object->form == FORM_SHAPE);
    const enum role role = object->verdict.role;
    struct bounds bounds = object->bounds;
    const bool is_thin = bounds_size(bounds).x < 1 || bounds_size(bounds).y < 1;
    object->finding = finding;
    finding->count++;
    if (is_being(role)) {
        add_mark(grid, object);
    }
    if (object->outline == OUTLINE_OPEN || (role == ROLE_ONE_WAY && !is_box(object))) {
        raster_outline(grid, object);
        if (is_terrain(role) && role <= ROLE_SOLID) {
            raster_slopes(grid, object);
        }
    } else if (is_thin || is_box(object) || !is_terrain(role)) {
        bounds.max.y = role == ROLE_ONE_WAY ? bounds.min.y : bounds.max.y;
        raster_bounds(grid, finding, bounds, slant_of(object->slant, &object->verdict));
    } else if (role <= ROLE_SOLID) {
        paint_solid_polygon(grid, object);
    } else {
        raster_polygon(grid, object);
    }
}

/* How full a layer is can belie its name: "Boss room" is no crowd of enemies, and "Walls" may be
   the wallpaper. Then one layer is chosen as the ground to fall back on: the fullest of those whose
   names say least against it. */
static void weigh_layers(struct grid *grid) {
    enum { FEW_TILES = 10, CROWDED = 33 };
    const double cells = (double)grid->tiles.width * grid->tiles.height;
    bool has_ground = false;
    for (struct map_layer *layer = grid->drawing->layers; layer; layer = layer->next) {
        layer->tile_count = layer_count_tiles(layer);
        has_ground |= layer->verdict.role >= ROLE_GROUND && layer->verdict.role <= ROLE_SOLID &&
                      ch_is_between(layer->tile_count, 1, BACKDROP * cells);
    }
    double best = 0;
    for (struct map_layer *layer = grid->drawing->layers; layer; layer = layer->next) {
        enum role *role = &layer->verdict.role;
        const bool is_full = layer->tile_count >= BACKDROP * cells;
        const bool is_crowd = is_being(*role) && layer->tile_count > FEW_TILES + cells / CROWDED;
        *role = is_crowd || (*role == ROLE_NONE && layer->has_values) ? ROLE_VAGUE : *role;
        *role = *role == ROLE_GROUND && has_ground && is_full ? ROLE_SCENERY : *role;
        /* A backdrop that fills the map comes after any other layer but scenery. */
        const int hint = *role == ROLE_SCENERY ? 0 : is_full ? 1 : *role == ROLE_NONE ? 2 : 3;
        const double score = hint * cells + (is_full ? 0.5 : layer->tile_count);
        if (layer->tile_count > 0 && score > best &&
            (*role <= ROLE_VAGUE || *role == ROLE_SCENERY)) {
            best = score;
            grid->fallback = layer;
        }
    }
}

/* Beings come first, since where the player is bears on what is solid. */
void grid_paint(struct grid *grid) {
    weigh_layers(grid);
    for (struct map_layer *layer = grid->drawing->layers; layer; layer = layer->next) {
        paint_tiles(grid, layer);
        for (struct object *object = layer->objects; object; object = object->next) {
            for (int index = 0; index < object->point_count; index++) {
                object->points[index] = to_cells(grid, layer, object->points[index]);
            }
            object->ends[0] = to_cells(grid, layer, object->ends[0]);
            object->ends[1] = to_cells(grid, layer, object->ends[1]);
            object->verdict = judge(grid->importer, object->clues, object->form, &layer->verdict);
            object->bounds = bounds_round(object->points, object->point_count);
            object->verdict.role = role_by_shape(grid, layer, object);
            if (is_being(object->verdict.role)) {
                paint_object(grid, layer, object);
            }
        }
    }
    for (struct map_layer *layer = grid->drawing->layers; layer; layer = layer->next) {
        for (struct object *object = layer->objects; object; object = object->next) {
            if (!is_being(object->verdict.role)) {
                paint_object(grid, layer, object);
            }
        }
    }
}
