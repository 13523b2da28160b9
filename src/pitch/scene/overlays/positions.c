/* One player's whole table at a glance: a dot for each ball area, joined to its neighbours. */
#include "pitch/scene/view.h"

#define COLOUR_MAP_LINE RGB(0x3F6B52)

/* Its length over its width, with square areas. */
static const double map_shape = (double)CH_AREA_ROWS / CH_AREA_COLUMNS;

ch_vec2 pitch_map_place(struct rect pitch, ch_vec2 world) {
    const struct rect lines = pitch_lines();
    return ch_vec(pitch.x + (world.x - lines.x) * pitch.width / lines.width,
                  pitch.y + (world.y - lines.y) * pitch.height / lines.height);
}

static ch_vec2 dot(struct rect pitch, const struct positions *positions, ch_cell area) {
    const ch_cell cell = positions->cells[area.y][area.x];
    return pitch_map_place(pitch, ch_table_cell_position(cell, positions->lookup.end));
}

static void draw_blend(const struct canvas *canvas, struct rect pitch,
                       const struct positions *positions, double dot_radius) {
    const ch_lookup *lookup = &positions->lookup;
    ch_vec2 corners[CH_MAX_LOOKUP_AREAS];
    ch_vec2 blend = {0, 0};
    for (int index = 0; index < lookup->count; index++) {
        corners[index] = dot(pitch, positions, lookup->areas[index]);
        blend = ch_vec_ahead(blend, corners[index], lookup->weights[index]);
    }
    if (lookup->count == CH_MAX_LOOKUP_AREAS) {
        const ch_vec2 ring[] = {corners[0], corners[1], corners[3], corners[2], corners[0]};
        canvas_polygon(canvas, ring, CH_MAX_LOOKUP_AREAS, colour_fade(COLOUR_GOLD, 0.5));
        canvas_path(canvas, ring, CH_COUNT(ring), (struct stroke){1.5, .colour = COLOUR_GOLD});
    }
    for (int index = 0; index < lookup->count; index++) {
        canvas_disc(canvas, corners[index], dot_radius * (lookup->count > 1 ? 1.6 : 2.6),
                    COLOUR_GOLD);
    }
    canvas_disc(canvas, blend, dot_radius + 2, COLOUR_INK);
    canvas_disc(canvas, blend, dot_radius + 0.8, COLOUR_WHITE);
}

/* The corner areas' names, each set off away from the middle of the pitch. */
static void name_corners(const struct canvas *canvas, struct rect pitch,
                         const struct positions *positions) {
    const struct text_style style = {FONT_CODE, COLOUR_CHALK, ALIGN_CENTRE, .halo = COLOUR_MAP};
    const struct rect inside = rect_inset(pitch, 8);
    for (int corner = 0; corner < 4; corner++) {
        const ch_cell area = {corner % 2 * (CH_AREA_COLUMNS - 1), corner / 2 * (CH_AREA_ROWS - 1)};
        const ch_vec2 at = dot(pitch, positions, ch_table_turn(area, positions->lookup.end));
        const double x = at.x + (corner % 2 ? 13 : -13);
        const double y = at.y + (corner / 2 ? 9 : -9);
        text_draw(canvas,
                  ch_vec(ch_clamp_real(x, inside.x, inside.x + inside.width),
                         ch_clamp_real(y, inside.y, inside.y + inside.height)),
                  style, "%s", ch_tactic_area_name(area).text);
    }
}

static void draw_positions(const struct canvas *canvas, struct rect pitch,
                           const struct positions *positions, double dot_radius) {
    const struct stroke thread = {dot_radius / 2, .colour = colour_fade(COLOUR_CHALK, 0.65)};
    for (int row = 0; row < CH_AREA_ROWS; row++) {
        for (int column = 0; column < CH_AREA_COLUMNS; column++) {
            const ch_vec2 here = dot(pitch, positions, (ch_cell){column, row});
            if (column > 0) {
                canvas_line(canvas, dot(pitch, positions, (ch_cell){column - 1, row}), here,
                            thread);
            }
            if (row > 0) {
                canvas_line(canvas, dot(pitch, positions, (ch_cell){column, row - 1}), here,
                            thread);
            }
            canvas_disc(canvas, here, dot_radius, COLOUR_CHALK);
        }
    }
    draw_blend(canvas, pitch, positions, dot_radius);
}

void pitch_draw_positions_on_grass(const struct context *context, const struct canvas *canvas,
                                   const struct positions *positions) {
    draw_positions(canvas, camera_rect_to_screen(&context->camera, pitch_lines()), positions, 3.5);
}

void pitch_map_draw(const struct canvas *canvas, struct rect pitch) {
    const ch_vec2 box = pitch_map_place(
        pitch, ch_vec(CH_PITCH_CENTRE_X - CH_BOX_HALF_WIDTH, CH_PITCH_TOP + CH_BOX_DEPTH));
    const double box_width = pitch.width - 2 * (box.x - pitch.x);
    const double box_depth = box.y - pitch.y;
    canvas_fill(canvas, pitch, COLOUR_MAP);
    canvas_frame(canvas, pitch, 1, COLOUR_MAP_LINE);
    canvas_frame(canvas, rect_at(box.x, pitch.y, box_width, box_depth), 1, COLOUR_MAP_LINE);
    canvas_frame(canvas, rect_at(box.x, pitch.y + pitch.height - box_depth, box_width, box_depth),
                 1, COLOUR_MAP_LINE);
    canvas_fill(canvas, rect_around(rect_centre(pitch), pitch.width, 1), COLOUR_MAP_LINE);
}

/* As large as fits in `area`. */
static void draw_map(const struct canvas *canvas, struct rect area,
                     const struct positions *positions) {
    const double length = ch_min_real(area.height, area.width * map_shape);
    const struct rect pitch = rect_around(rect_centre(area), length / map_shape, length);
    pitch_map_draw(canvas, pitch);
    if (positions) {
        draw_positions(canvas, pitch, positions, 2);
        name_corners(canvas, pitch, positions);
    }
}

void pitch_positions_rows(struct panel *panel, const struct positions *positions, double height) {
    const struct rect row = panel_row(panel, ch_min_real(height, panel->width * map_shape));
    draw_map(panel->ui->canvas, row, positions);
}

bool pitch_selected_positions(const struct context *context, struct positions *positions) {
    const struct view *view = context->view;
    const int team = ch_footballer_team(view->selected);
    const int number = ch_footballer_number(view->selected);
    if (number == CH_KEEPER) {
        return false;
    }
    *positions = (struct positions){pitch_team_tactic(context, team)->players[number - 1].cells,
                                    ch_match_lookup(context->state, team)};
    return true;
}

static double weight_of(const ch_lookup *lookup, ch_cell area) {
    for (int index = 0; index < lookup->count; index++) {
        if (ch_cell_equal(lookup->areas[index], area)) {
            return lookup->weights[index];
        }
    }
    return 0;
}

void pitch_table_rows(struct panel *panel, const struct positions *positions) {
    const struct canvas *canvas = panel->ui->canvas;
    const struct rect block = panel_row(panel, CH_AREA_ROWS * ROW_HEIGHT + 2 * GAP);
    const struct rect wide = {block.x - GAP, block.y, block.width + 2 * GAP, block.height};
    const double width = wide.width / CH_AREA_COLUMNS;
    canvas_round_rect(canvas, wide, CORNER_RADIUS, COLOUR_CODE);
    for (int row = 0; row < CH_AREA_ROWS; row++) {
        for (int column = 0; column < CH_AREA_COLUMNS; column++) {
            const ch_cell cell = positions->cells[row][column];
            const double weight = weight_of(&positions->lookup, (ch_cell){column, row});
            const struct rect entry = {wide.x + column * width, wide.y + GAP + row * ROW_HEIGHT,
                                       width, ROW_HEIGHT};
            canvas_fill(canvas, entry, colour_fade(COLOUR_GOLD, 0.3 * sqrt(weight)));
            text_draw(canvas, rect_centre(entry),
                      (struct text_style){FONT_SMALL, weight > 0 ? COLOUR_GOLD : COLOUR_SECONDARY,
                                          .alignment = ALIGN_CENTRE},
                      "%d,%d", cell.x, cell.y);
        }
    }
}
