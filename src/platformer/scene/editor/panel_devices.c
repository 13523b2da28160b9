/* The figures of the device that the Move tool has picked. */
#include "platformer/scene/view.h"

static const double fine_step = 0.5;

/* A stepper for a figure. True when that has changed. */
static bool step_figure(struct panel *panel, const char *label, double *figure, double step,
                        double min, double max) {
    const double before = *figure;
    const int way = panel_stepper(panel, label, "%s", ch_number_format(before, 2).text);
    *figure = ch_clamp_real(before + way * step, min, max);
    return *figure != before;
}

static bool step_lift(struct panel *panel, ch_device *lift) {
    double width = lift->width;
    bool has_changed = step_figure(panel, "Width, in tiles", &width, 1, 1, CH_MAX_DEVICE_SIZE);
    lift->width = (int)width;
    has_changed |= step_figure(panel, "Speed, in tiles a second", &lift->speed, fine_step,
                               ch_min_real(fine_step, lift->speed), CH_MAX_SPEED);
    has_changed |=
        step_figure(panel, "Wait, in seconds", &lift->wait, fine_step, 0, CH_MAX_LIFT_WAIT);
    return has_changed;
}

static bool step_door_of(const ch_level *level, struct panel *panel, ch_device *lever) {
    const int doors = ch_document_count(level->whole, "door");
    const int way =
        panel_stepper(panel, "Door", "%s", ch_door_name(&level->nav_map, ch_door_bit(lever->door)));
    lever->door = (lever->door + way + doors) % doors;
    return way != 0;
}

void editor_device_panel(const struct frame *frame, struct panel *panel, int index) {
    const ch_level *level = frame->level;
    struct edits *edits = &frame->context->requests.edits;
    ch_device device = level->nav_map.tiles.devices[index];
    bool has_changed = false;
    switch (device.kind) {
    case CH_SPRING:
        has_changed = step_figure(panel, "Height, in tiles", &device.height, fine_step,
                                  CH_MIN_SPRING, CH_MAX_DEVICE_SIZE);
        break;
    case CH_TELEPORT:
        has_changed = ui_switch(panel->ui, panel_row(panel, ROW_HEIGHT), "Both ways", device.both);
        device.both = device.both != has_changed;
        break;
    case CH_LIFT:
        has_changed = step_lift(panel, &device);
        break;
    case CH_DOOR:
        has_changed =
            step_figure(panel, "Height, in tiles", &device.height, 1, 1, CH_MAX_DEVICE_SIZE);
        if (ui_switch(panel->ui, panel_row(panel, ROW_HEIGHT), "Open at the start",
                      (level->nav_map.tiles.moment.open_doors & ch_door_bit(device.door)) != 0)) {
            editor_report(frame->context, level_flip_door(edits, level, index));
        }
        break;
    case CH_SWITCH:
        has_changed = step_door_of(level, panel, &device);
        break;
    }
    if (has_changed) {
        editor_report(frame->context, level_change_device(edits, level, index, device));
    }
}
