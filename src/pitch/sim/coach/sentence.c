/* Says in words how a table differs from the one that it came from. */
#include "pitch/sim/coach/advice.h"

#include "core/vector.h"

static const char *const numbers[CH_OUTFIELD_PLAYERS + 1] = {
    "no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"};

static bool counts_for(ch_advice_topic topic, int area) {
    const int row = ch_tactic_area(area).y;
    if (topic == CH_ADVICE_HIGHER_DEFENDING) {
        return row > CH_HALF_WAY_ROW;
    }
    return topic != CH_ADVICE_HIGHER_ATTACKING || row < CH_HALF_WAY_ROW;
}

static double measure(const ch_tactic_table *table, ch_advice_topic topic, int player, int area) {
    if (topic == CH_ADVICE_WIDER) {
        return fabs(ch_brush_aside(table, player, area));
    }
    if (topic == CH_ADVICE_TO_BALL) {
        return -ch_vec_length(ch_brush_to_ball(table, player, area));
    }
    return ch_tactic_entry(table, player, area).y;
}

/* The mean over a line's entries, in whole cells. */
static int cells_moved(const ch_formation *formation, const ch_tactic_table *table,
                       ch_formation_line line, ch_advice_topic topic) {
    double sum = 0;
    int count = 0;
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        for (int area = 0; formation->lines[player] == line && area < CH_AREAS; area++) {
            if (counts_for(topic, area)) {
                sum += measure(table, topic, player, area);
                sum -= measure(&formation->table, topic, player, area);
                count++;
            }
        }
    }
    return count > 0 ? (int)round(sum / count) : 0;
}

static ch_short_text phrase_of(ch_advice_topic topic, int cells, bool in_both_halves) {
    static const char *const ways[CH_ADVICE_TOPICS][2] = {
        [CH_ADVICE_HIGHER_DEFENDING] = {"deeper", "higher"},
        [CH_ADVICE_HIGHER_ATTACKING] = {"deeper", "higher"},
        [CH_ADVICE_WIDER] = {"narrower", "wider"},
        [CH_ADVICE_TO_BALL] = {"farther from the ball", "nearer the ball"}};
    static const char *const halves[CH_ADVICE_TOPICS] = {" with the ball in our half",
                                                         " with the ball in their half", "", ""};
    const int size = ch_min(cells < 0 ? -cells : cells, CH_OUTFIELD_PLAYERS);
    return ch_short_print("%s cell%s %s%s", numbers[size], ch_plural(size), ways[topic][cells > 0],
                          in_both_halves ? "" : halves[topic]);
}

/* Of what was advised, all that the table bears out. Returns how many phrases there are. */
static int find_phrases(const ch_advice *advice, const ch_formation *formation,
                        ch_formation_line line, ch_short_text phrases[CH_ADVICE_TOPICS]) {
    const ch_tactic_table table = ch_advice_table(advice, formation);
    int cells[CH_ADVICE_TOPICS];
    for (int topic = 0; topic < CH_ADVICE_TOPICS; topic++) {
        cells[topic] = cells_moved(formation, &table, line, (ch_advice_topic)topic);
    }
    const bool alike = cells[CH_ADVICE_HIGHER_DEFENDING] == cells[CH_ADVICE_HIGHER_ATTACKING];
    bool said_depth = false;
    int count = 0;
    for (int topic = 0; topic < CH_ADVICE_TOPICS; topic++) {
        const bool is_depth = topic <= CH_ADVICE_HIGHER_ATTACKING;
        if (cells[topic] * advice->amounts[line][topic] > 0 && !(is_depth && alike && said_depth)) {
            phrases[count++] = phrase_of((ch_advice_topic)topic, cells[topic], alike);
            said_depth |= is_depth;
        }
    }
    return count;
}

static void print_subject(const ch_formation *formation, ch_formation_line line, ch_buffer *text) {
    static const char *const several[CH_LINES] = {"back", "middle", "front"};
    static const char *const alone[CH_LINES] = {"last man", "midfielder", "forward"};
    int size = 0;
    for (int player = 0; player < CH_OUTFIELD_PLAYERS; player++) {
        size += formation->lines[player] == line;
    }
    if (size == 1) {
        ch_buffer_print(text, "%s stands", alone[line]);
    } else {
        ch_buffer_print(text, "%s %s stand", several[line], numbers[size]);
    }
}

void ch_advice_describe(const ch_advice *advice, const ch_formation *formation, ch_buffer *text) {
    bool begun = false;
    for (int line = 0; line < CH_LINES; line++) {
        ch_short_text phrases[CH_ADVICE_TOPICS];
        const int count = find_phrases(advice, formation, (ch_formation_line)line, phrases);
        if (count > 0) {
            ch_buffer_print(text, "%s", begun ? "; the " : "The ");
            print_subject(formation, (ch_formation_line)line, text);
            begun = true;
        }
        for (int index = 0; index < count; index++) {
            const char *joint = index + 1 == count ? " and " : ", ";
            ch_buffer_print(text, "%s%s", index == 0 ? " " : joint, phrases[index].text);
        }
    }
    ch_buffer_print(text, "%s", begun ? "." : "Some players move, but no line by a whole cell.");
}
