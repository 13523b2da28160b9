/* `choreo midnight run`: one invasion with an idle player, a line a night. */
#include "midnight/commands/commands.h"

#include "host/json.h"
#include "midnight/sim/campaign.h"

enum {
    MAX_NIGHTS = 1000000,
    TO_THE_END = -1,           /* in place of a number of nights */
    NIGHTS_WITHOUT_END = 1000, /* after which such a run is given up */
};

static const char *const victor_words[] = {NULL, "dark", "free"};

static void write_cell(struct json *json, ch_cell cell) {
    json_int(json, "x", cell.x);
    json_int(json, "y", cell.y);
}

static void write_target(struct json *json, const ch_war *war, int regiment) {
    const ch_realm_regiment *written = &war->realm->regiments[regiment];
    const int target = war->regiments[regiment].target;
    if (written->order == CH_ORDER_WANDER) {
        json_null_value(json, "target");
    } else if (written->order == CH_ORDER_FOLLOW) {
        json_text(json, "target", war->realm->lords[target].id);
    } else if (target != CH_NONE) {
        json_int(json, "target", war->realm->waypoints[target].id);
    } else {
        json_open_list(json, "target");
        json_int(json, NULL, written->goal.x);
        json_int(json, NULL, written->goal.y);
        json_close(json);
    }
}

static void write_regiment(struct json *json, const ch_war *war, int index) {
    const ch_regiment_view regiment = ch_war_regiment(war, index);
    write_cell(json, regiment.cell);
    json_int(json, "men", regiment.men);
    write_target(json, war, index);
}

static void write_stronghold(struct json *json, const ch_war *war, int index) {
    const ch_stronghold_view stronghold = ch_war_stronghold(war, index);
    json_int(json, "waypoint", stronghold.waypoint);
    json_text(json, "owner", ch_banner_words[stronghold.owner]);
    json_int(json, "men", stronghold.men);
}

static void write_battle(struct json *json, const ch_war *war, int index) {
    const ch_battle_report *battle = &war->journal.battles[index];
    write_cell(json, battle->cell);
    if (battle->stronghold == CH_NONE) {
        json_null_value(json, "waypoint");
    } else {
        json_int(json, "waypoint", ch_war_stronghold(war, battle->stronghold).waypoint);
    }
    json_int(json, "dark_men", battle->dark_men);
    json_int(json, "dark_lost", battle->dark_lost);
    json_int(json, "free_men", battle->free_men);
    json_int(json, "free_lost", battle->free_lost);
    json_text(json, "winner", victor_words[battle->victor]);
    json_flag(json, "captured", battle->captured);
}

static void write_lord(struct json *json, const ch_war *war, int index) {
    const ch_lord_view lord = ch_war_lord(war, index);
    json_text(json, "id", lord.id);
    write_cell(json, lord.cell);
    json_int(json, "riders", lord.riders);
    json_int(json, "warriors", lord.warriors);
    json_flag(json, "alive", lord.alive);
    json_int(json, "energy", war->lords[index].energy);
}

static void write_list(struct json *json, const char *key, const ch_war *war, int count,
                       void (*write)(struct json *json, const ch_war *war, int index)) {
    json_open_list(json, key);
    for (int index = 0; index < count; index++) {
        json_open_object(json, NULL);
        write(json, war, index);
        json_close(json);
    }
    json_close(json);
}

static void write_night(FILE *out, const ch_war *war) {
    struct json json = json_begin(out);
    json_int(&json, "night", war->state->night);
    json_int(&json, "draws", war->state->dice.draws);
    json_text(&json, "winner", victor_words[ch_war_victor(war)]);
    write_list(&json, "regiments", war, war->realm->regiment_count, write_regiment);
    write_list(&json, "strongholds", war, war->realm->stronghold_count, write_stronghold);
    write_list(&json, "battles", war, war->journal.counts->battles, write_battle);
    write_list(&json, "lords", war, war->realm->lord_count, write_lord);
    json_end(&json);
}

/* The last `count` entries of the chronicle. False when memory runs out. */
static bool print_news(FILE *out, const ch_war *war, int count) {
    const int kept = ch_min(count, ch_chronicle_count(war));
    ch_buffer news = {0};
    if (kept < count) {
        ch_buffer_print(&news, "  (%d earlier items are left out)", count - kept);
    }
    for (int index = ch_chronicle_count(war) - kept; index < ch_chronicle_count(war); index++) {
        ch_buffer_print(&news, "%s", news.size == 0 ? "  " : "; ");
        ch_chronicle_describe(war->realm, ch_chronicle_entry_at(war, index), &news);
    }
    fprintf(out, "%s\n", ch_buffer_text(&news));
    const bool printed = !news.failed;
    ch_buffer_free(&news);
    return printed;
}

static void print_counts(FILE *out, const ch_war *war) {
    const ch_realm *realm = war->realm;
    int regiments = 0;
    int held = 0;
    int lords = 0;
    for (int index = 0; index < realm->regiment_count; index++) {
        regiments += war->regiments[index].units > 0;
    }
    for (int index = 0; index < realm->stronghold_count; index++) {
        held += !ch_war_dark_owns(war, index);
    }
    for (int index = 0; index < realm->lord_count; index++) {
        lords += war->lords[index].alive;
    }
    fprintf(out, "%5d %9d %10d %5d %7d", war->state->night, regiments, held, lords,
            war->journal.counts->battles);
}

/* False when memory runs out. */
static bool play_night(const struct invocation *call, ch_war *war) {
    const int earlier_entries = war->journal.counts->entries;
    for (int tick = 0; tick < CH_NIGHT_TICKS; tick++) {
        ch_campaign_step(war, (ch_campaign_input){0});
    }
    if (call->json) {
        write_night(call->out, war);
        return true;
    }
    print_counts(call->out, war);
    return print_news(call->out, war, war->journal.counts->entries - earlier_entries);
}

static bool is_over(const ch_war *war, int nights) {
    if (nights == TO_THE_END) {
        return war->campaign->ending != CH_NOT_ENDED || war->state->night == NIGHTS_WITHOUT_END;
    }
    return war->state->night == nights;
}

/* False when memory runs out. */
static bool play(const struct invocation *call, ch_war *war, int nights) {
    const ch_campaign *campaign = war->campaign;
    if (!call->json) {
        fprintf(call->out, "%s\nnight regiments free keeps lords battles  news\n",
                war->realm->document->title);
    }
    while (!is_over(war, nights) && !ferror(call->out)) {
        if (!play_night(call, war)) {
            return false;
        }
    }
    if (!call->json) {
        const bool ended = campaign->ending != CH_NOT_ENDED;
        fprintf(call->out, "After night %d: %s.\n",
                ended ? campaign->ended_night : war->state->night,
                ch_ending_text(campaign->ending));
    } else if (nights == TO_THE_END && war->state->night == 0) {
        fprintf(call->err, "choreo: the game is over before the first night. %s.\n",
                ch_ending_text(campaign->ending));
    }
    return true;
}

enum status realm_run_command(struct invocation *call) {
    const uint32_t seed = option_seed(call, 1);
    const int nights = option_int(call, "nights", TO_THE_END, 0, MAX_NIGHTS);
    if (call->misused) {
        return STATUS_USAGE;
    }
    ch_realm *realm = realm_from_command(call);
    if (realm == NULL) {
        return STATUS_FAILED;
    }
    void *state = malloc(ch_campaign_state_size(realm));
    void *scratch = calloc(1, ch_war_scratch_size(realm));
    bool played = false;
    if (state != NULL && scratch != NULL) {
        ch_war war = ch_campaign_open(realm, state, scratch);
        ch_campaign_start(&war, seed);
        played = play(call, &war, nights);
    }
    free(state);
    free(scratch);
    ch_realm_free(realm);
    return played ? STATUS_OK : command_failed(call, CH_NO_MEMORY);
}
