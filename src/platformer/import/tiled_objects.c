/* Tiled's objects. Each takes what it does not say from its template, and then from its tile. */
#include "platformer/import/drawing.h"

/* An object before it is placed: what a template holds. */
struct pattern {
    struct object object;    /* without its tile's names; a box or an ellipse has no points yet */
    const struct tile *tile; /* may be NULL */
    uint32_t id;
    ch_vec2 size;
    double rotation;
};

static void read_outline(struct importer *importer, const struct node *node,
                         struct object *object) {
    object->is_round |= node_child(node, "ellipse") && !node_says(node, "ellipse", "false");
    const struct node *polygon = node_child(node, "polygon");
    const struct node *shape = polygon ? polygon : node_child(node, "polyline");
    /* XML has one list, "0,0 70,-70", and JSON a node for each point. */
    const struct node *list = node_child(shape, "points");
    const struct numbers numbers = node_numbers(list, "the list of points");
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
                             : node_point(shape, "x", "y");
    }
    const bool closes = count > 3 && ch_vec_distance(points[0], points[count - 1]) < 1;
    object->outline = polygon || closes ? OUTLINE_CLOSED : OUTLINE_OPEN;
    object->points = points;
    object->point_count = count;
}

ch_vec2 tiled_slant(struct importer *importer, const struct node *object) {
    /* More points than this are a rounded box, and a shorter side is a bevel. */
    enum { MAX_SLOPE_POINTS = 5 };
    const double most = 0.75;
    struct object shape = {0};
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
                         const struct tileset *tilesets, struct pattern *pattern) {
    const uint32_t id = (uint32_t)(int64_t)node_number(node, "gid", 0);
    if (id & LARGEST_TILE_ID) {
        pattern->id = id;
        pattern->tile = tileset_find(importer, tilesets, id & LARGEST_TILE_ID);
        clues_add(importer, &pattern->object.clues,
                  name_of_id(importer, id & LARGEST_TILE_ID, false));
    }
    const ch_vec2 size = node_point(node, "width", "height");
    pattern->size.x = size.x != 0 ? size.x : pattern->size.x;
    pattern->size.y = size.y != 0 ? size.y : pattern->size.y;
    pattern->rotation = node_number(node, "rotation", pattern->rotation);
    read_outline(importer, node, &pattern->object);
    clues_name(importer, &pattern->object.clues, LABEL_OBJECT, node_text(node, "name"));
    tiled_describe(importer, node, LABEL_CLASS, &pattern->object.clues);
    if (node_child(node, "text")) {
        clues_name(importer, &pattern->object.clues, LABEL_CLASS, "text");
    }
}

static const void *read_template(struct importer *importer, const struct node *name) {
    const struct node *file = tree_parse(importer, importer_read(importer, name, "template"));
    if (!node_child(file, "object")) {
        importer_fail(importer, name, "%s is not a template", quoted(name->text).text);
    }
    struct pattern *pattern = importer_allocate(importer, 1, sizeof *pattern);
    clues_name(importer, &pattern->object.clues, LABEL_TEMPLATE,
               file_stem(importer, name->text, ANY_SLASH));
    read_pattern(importer, node_child(file, "object"), tiled_read_tilesets(importer, file),
                 pattern);
    return pattern;
}

/* The object's names, and after them its tile's. */
static const struct clue *join_clues(struct importer *importer, const struct pattern *pattern) {
    const struct clue *joined = pattern->tile->clues;
    const struct clue **end = &joined;
    for (const struct clue *clue = pattern->object.clues; clue; clue = clue->next) {
        clues_add(importer, end, clue->name);
        end = (const struct clue **)&(*end)->next;
    }
    return joined;
}

/* The box of the outline, measured from the object's position and not yet turned. */
static struct bounds box_of(const struct pattern *pattern, ch_vec2 cell_size) {
    const struct tile *tile = pattern->tile;
    if (!tile) {
        return (struct bounds){.max = pattern->size};
    }
    const ch_vec2 native = tile->size.x > 0 && tile->size.y > 0 ? tile->size : cell_size;
    const ch_vec2 size = {pattern->size.x != 0 ? pattern->size.x : native.x,
                          pattern->size.y != 0 ? pattern->size.y : native.y};
    /* The tileset's offset is stretched with the picture. */
    const ch_vec2 min = {(tile->offset.x / native.x - tile->anchor.x) * size.x,
                         (tile->offset.y / native.y - tile->anchor.y) * size.y};
    return (struct bounds){min, ch_vec_add(min, size)};
}

void tiled_read_object(struct importer *importer, const struct node *node,
                       struct map_layer *layer) {
    const struct node *name = node_child(node, "template");
    const struct pattern *template = name ? tiled_keep(importer, name, read_template) : NULL;
    struct pattern pattern = template ? *template : (struct pattern){0};
    read_pattern(importer, node, layer->tilesets, &pattern);
    struct object *object =
        layer_add_object(importer, layer, pattern.object, box_of(&pattern, layer->cell_size));
    const ch_vec2 position = node_point(node, "x", "y");
    const ch_vec2 turn = {cos(pattern.rotation * CH_PI / 180), sin(pattern.rotation * CH_PI / 180)};
    for (ch_vec2 *point = object->points; point < object->points + object->point_count; point++) {
        *point =
            ch_vec_ahead(ch_vec_ahead(position, turn, point->x), ch_vec_across(turn), point->y);
    }
    object->id = node_text(node, "id");
    object->clues = pattern.tile ? join_clues(importer, &pattern) : object->clues;
    object->form = pattern.tile ? FORM_PICTURE : FORM_SHAPE;
    if (pattern.tile && pattern.rotation == 0) {
        object->slant = slant_flipped(pattern.tile->slant, pattern.id);
    }
}
