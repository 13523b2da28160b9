/* Tiled's objects. Each takes what it does not say from its template, and then from its tile. */
#include "platformer/import/tiled.h"

enum { ELLIPSE_POINTS = 16 };

/* An object before it is placed: what a template holds. */
struct pattern {
    const struct clue *clues; /* apart from its tile's */
    const struct tile *tile;  /* may be NULL, and then so is the tileset */
    const struct tileset *tileset;
    uint32_t id;
    ch_vec2 size;
    double rotation;
    bool round;
    enum outline outline;
    const ch_vec2 *points; /* NULL for a box or an ellipse */
    int point_count;
};

static void read_outline(struct importer *importer, const struct node *node,
                         struct pattern *pattern) {
    pattern->round |= node_child(node, "ellipse") && !node_says(node, "ellipse", "false");
    const struct node *polygon = node_child(node, "polygon");
    const struct node *shape = polygon ? polygon : node_child(node, "polyline");
    /* XML has one list, "0,0 70,-70", and JSON a node for each point. */
    const struct node *list = node_child(shape, "points");
    const struct numbers numbers = node_numbers(importer, list, "the list of points");
    int count = numbers.count / 2;
    for (const struct node *point = list ? NULL : shape; point; point = node_next(point)) {
        count++;
    }
    if (numbers.count % 2 != 0) {
        importer_fail(importer, list, "points must be pairs such as 70,-70");
    }
    if (count == 0) {
        return;
    }
    ch_vec2 *points = importer_allocate(importer, (size_t)count, sizeof *points);
    for (size_t index = 0; index < (size_t)count; index++, shape = node_next(shape)) {
        points[index] = list ? ch_vec(numbers.items[2 * index], numbers.items[2 * index + 1])
                             : node_point(importer, shape, "x", "y");
    }
    const bool closes = count > 3 && ch_vec_distance(points[0], points[count - 1]) < 1;
    pattern->outline = polygon || closes ? OUTLINE_CLOSED : OUTLINE_OPEN;
    pattern->points = points;
    pattern->point_count = count;
}

ch_vec2 tiled_slant(struct importer *importer, const struct node *object) {
    /* More points than this are a rounded box, and a shorter side is a bevel. */
    enum { MAX_SLOPE_POINTS = 5 };
    const double most = 0.75;
    struct pattern shape = {0};
    read_outline(importer, object, &shape);
    for (int side = 0; shape.point_count <= MAX_SLOPE_POINTS && side < shape.point_count; side++) {
        const ch_vec2 size = bounds_size(bounds_round(shape.points, shape.point_count));
        const ch_vec2 normal = side_normal(shape.points, shape.point_count, shape.outline, side);
        if (is_slanted(normal) && fabs(normal.y) >= most * size.x) {
            return normal;
        }
    }
    return ch_vec(0, 0);
}

static void read_pattern(struct importer *importer, const struct node *node,
                         const struct palette *palette, struct pattern *pattern) {
    const uint32_t id = (uint32_t)(int64_t)node_number(importer, node, "gid", 0);
    if (id & LARGEST_TILE_ID) {
        pattern->id = id;
        pattern->tile = palette_find(importer, palette, id & LARGEST_TILE_ID, &pattern->tileset);
        clues_add(importer, &pattern->clues, name_of_id(importer, id & LARGEST_TILE_ID, false));
    }
    const ch_vec2 size = node_point(importer, node, "width", "height");
    pattern->size.x = size.x != 0 ? size.x : pattern->size.x;
    pattern->size.y = size.y != 0 ? size.y : pattern->size.y;
    pattern->rotation = node_number(importer, node, "rotation", pattern->rotation);
    read_outline(importer, node, pattern);
    clues_name(importer, &pattern->clues, LABEL_OBJECT, node_text(node, "name"));
    tiled_describe(importer, node, LABEL_CLASS, &pattern->clues);
    if (node_child(node, "text")) {
        clues_name(importer, &pattern->clues, LABEL_CLASS, "text");
    }
}

static const void *read_template(struct importer *importer, const struct node *name) {
    const struct node *file = tree_parse(importer, importer_read(importer, name, "template"));
    if (!node_child(file, "object")) {
        importer_fail(importer, name, "%s is not a template", quoted(name->text).text);
    }
    struct pattern *pattern = importer_allocate(importer, 1, sizeof *pattern);
    clues_name(importer, &pattern->clues, LABEL_TEMPLATE,
               file_stem(importer, name->text, ANY_SLASH));
    read_pattern(importer, node_child(file, "object"), tiled_read_palette(importer, file), pattern);
    return pattern;
}

/* The object's names, and after them its tile's. */
static const struct clue *join_clues(struct importer *importer, const struct pattern *pattern) {
    const struct clue *joined = pattern->tile->clues;
    const struct clue **end = &joined;
    for (const struct clue *clue = pattern->clues; clue; clue = clue->next) {
        clues_add(importer, end, clue->name);
        end = (const struct clue **)&(*end)->next;
    }
    return joined;
}

/* The box of the outline, measured from the object's position and not yet turned. */
static struct bounds box_of(const struct pattern *pattern, ch_vec2 cell_size) {
    if (!pattern->tile) {
        return (struct bounds){.max = pattern->size};
    }
    const struct tileset *tileset = pattern->tileset;
    const ch_vec2 native =
        pattern->tile->size.x > 0 && pattern->tile->size.y > 0 ? pattern->tile->size : cell_size;
    const ch_vec2 size = {pattern->size.x != 0 ? pattern->size.x : native.x,
                          pattern->size.y != 0 ? pattern->size.y : native.y};
    /* The tileset's offset is stretched with the picture. */
    const ch_vec2 min = {(tileset->offset.x / native.x - tileset->anchor.x) * size.x,
                         (tileset->offset.y / native.y - tileset->anchor.y) * size.y};
    return (struct bounds){min, ch_vec_add(min, size)};
}

static void place(const struct pattern *pattern, struct bounds box, ch_vec2 position,
                  struct object *object) {
    static const ch_vec2 corners[BOX_POINTS] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const ch_vec2 turn = {cos(pattern->rotation * CH_PI / 180),
                          sin(pattern->rotation * CH_PI / 180)};
    for (int index = 0; index < object->point_count; index++) {
        const double angle = 2 * CH_PI * index / ELLIPSE_POINTS;
        const ch_vec2 part = pattern->round ? ch_vec((1 + cos(angle)) / 2, (1 + sin(angle)) / 2)
                                            : corners[index % BOX_POINTS];
        const ch_vec2 point = pattern->points ? pattern->points[index]
                                              : ch_vec(ch_mix(box.min.x, box.max.x, part.x),
                                                       ch_mix(box.min.y, box.max.y, part.y));
        object->points[index] = ch_vec(position.x + point.x * turn.x - point.y * turn.y,
                                       position.y + point.x * turn.y + point.y * turn.x);
    }
}

void tiled_read_object(struct importer *importer, const struct node *node,
                       struct map_layer *layer) {
    const struct node *name = node_child(node, "template");
    const struct pattern *template = name ? tiled_keep(importer, name, read_template) : NULL;
    struct pattern pattern = template ? *template : (struct pattern){0};
    read_pattern(importer, node, layer->palette, &pattern);
    const int corners = pattern.round ? ELLIPSE_POINTS : BOX_POINTS;
    struct object *object =
        layer_add_object(importer, layer, pattern.points ? pattern.point_count : corners);
    place(&pattern, box_of(&pattern, layer->cell_size), node_point(importer, node, "x", "y"),
          object);
    object->id = node_text(node, "id");
    object->clues = pattern.tile ? join_clues(importer, &pattern) : pattern.clues;
    object->form = pattern.tile ? FORM_PICTURE : FORM_SHAPE;
    object->outline = pattern.outline;
    object->is_round = pattern.round;
    if (pattern.tile && pattern.rotation == 0) {
        object->slant = slant_flipped(pattern.tile->slant, pattern.id);
    }
}
