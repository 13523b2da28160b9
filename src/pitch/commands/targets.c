/* `choreo pitch targets`: the table lookup alone. */
#include "core/text.h"
#include "host/json.h"
#include "pitch/commands/commands.h"

enum { FARTHEST_BALL = 100000 };

static void print_target(const struct invocation *call, const ch_tactic *tactic, int player,
                         ch_vec2 target) {
    if (call->json) {
        struct json json = json_begin(call->out);
        json_int(&json, "player", player);
        json_number(&json, "x", target.x, 2);
        json_number(&json, "y", target.y, 2);
        json_end(&json);
        return;
    }
    const char *name = tactic->players[player - 1].name;
    fprintf(call->out, "player %2d  x %6s  y %6s%s%s\n", player, ch_number_format(target.x, 2).text,
            ch_number_format(target.y, 2).text, name[0] != '\0' ? "  " : "", name);
}

enum status pitch_targets_run(struct invocation *call) {
    static const char *const sides[] = {"bottom", "top", NULL};
    const ch_vec2 ball = option_point(call, "ball", ch_pitch_centre());
    const ch_end end = (ch_end)option_choice(call, "side", CH_END_BOTTOM, sides);
    const ch_sampling sampling =
        (ch_sampling)option_choice(call, "sampling", CH_SAMPLING_BILINEAR, ch_sampling_names);
    if (call->misused) {
        return STATUS_USAGE;
    }
    if (fabs(ball.x) > FARTHEST_BALL || fabs(ball.y) > FARTHEST_BALL) {
        return command_misused(call, "--ball takes numbers from -%d to %d", FARTHEST_BALL,
                               FARTHEST_BALL);
    }
    const ch_source source = files_source(call->files);
    ch_tactic *tactic = ch_tactic_load(call->operands[0], &source);
    if (tactic == NULL) {
        return STATUS_FAILED;
    }
    for (int player = 1; player <= CH_OUTFIELD_PLAYERS; player++) {
        print_target(call, tactic, player, ch_tactic_target(tactic, player, ball, end, sampling));
    }
    ch_tactic_free(tactic);
    return STATUS_OK;
}
