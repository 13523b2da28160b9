/* What `choreo check` says of enemies that load, but are broken. */
#include "platformer/commands/commands.h"
#include "platformer/world/scenario.h"

static void assert_says(const char *records, const char *message) {
    struct test_source holder;
    ch_buffer text = {0};
    ch_buffer_print(&text, "%splayer position=1,8\n%s\n", scenario_hall, records);
    const ch_source *source = test_source(&holder, "platformer", "a.level", ch_buffer_text(&text));
    platformer_check(&(struct load_request){"a.level", source, &(struct invocation){0}});
    if (message[0] == '\0') {
        assert_string_equal(holder.memory.messages, "");
    }
    assert_contains(holder.memory.messages, message);
    ch_buffer_free(&text);
}

static void assert_rules(const char *actor_keys, const char *rules, const char *message) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "atomic slow from=bow cooldown=3\nactor probe %s\ncombat rules\n%s\nend",
                    actor_keys, rules);
    assert_says(ch_buffer_text(&text), message);
    ch_buffer_free(&text);
}

TEST(a_rule_that_can_never_be_reached_is_found) {
    static const char *const hidden[] = {
        "otherwise do chase\nwhen in_range sword do sword",
        "when in_range bow do bow\nwhen in_range sword do sword",
        "when health < 50% do rush\nwhen health < 25% and once do smite",
        "when clear_shot do bow\nwhen not clear_shot do chase\notherwise do hold",
        "when distance < 4 do sword\nwhen distance > 3 do bow\nwhen hurt do chase",
        "when hurt or incoming do raise_shield\nwhen incoming and distance < 3 or hurt do chase",
        "when chance 100% do hold\notherwise do chase",
        "when distance < 2 and distance > 5 do bow",
        "when health > 100% do bow",
        "when health > 6 do bow",
        "when health < 50% do bow\nwhen health < 2 do sword",
        "when chance 0% do bow",
    };
    for (int index = 0; index < CH_COUNT(hidden); index++) {
        assert_rules("combat=rules", hidden[index], "warning: this rule can never be reached");
    }
    assert_rules("combat=rules squad=host", hidden[1],
                 "never be reached while the squad has a turn free");
    assert_rules("routine=rules", "when in_range bow do bow", "in a routine, which has no target");
    assert_rules("routine=rules", "otherwise do chase", "a routine has no target");
}

TEST(a_rule_that_can_be_reached_is_let_be) {
    static const char *const reached[] = {
        "when in_range sword do sword\nwhen in_range bow do bow",
        "otherwise do retreat\notherwise do sword",
        "when clear_shot do sword then slow\nwhen clear_shot do bow",
        "when chance 50% do bow\nwhen chance 50% do sword\notherwise do hold",
        "when once do bow\nwhen once do sword\notherwise do hold",
        "when health < 25% do bow\nwhen health < 50% do sword",
        "when health < 50% do bow\nwhen health < 5 do sword",
        "when distance < 4 do sword\nwhen distance > 4 do bow\notherwise do hold",
        "when buddy_distance < 3 do hold\nwhen buddy_distance > 2 do chase\notherwise do bow",
        "when hurt do bow\nwhen hurt or incoming do sword",
        "when hurt and signal do bow\nwhen not hurt and incoming do bow\notherwise do hold",
    };
    for (int index = 0; index < CH_COUNT(reached); index++) {
        assert_rules("combat=rules", reached[index], "");
    }
    assert_rules("combat=rules squad=host",
                 "when in_range sword do sword\nwhen distance < 1 do retreat", "");
}

TEST(a_spawn_may_put_an_actor_in_a_squad) {
    assert_says("actor probe combat=rules\ncombat rules\notherwise do sword\notherwise do "
                "hold\nend\nspawn probe position=9,8 squad=host",
                "");
}

TEST(a_record_that_misses_its_aim_is_found) {
    assert_says(
        "actor archer health=9",
        "loses its combat order \"keeping_distance\"; to change only some keys, add from=archer");
    assert_says("actor archer from=archer health=9\nactor shield combat=none", "");
    assert_says("body walkr speed=3",
                "the body \"walkr\" is unused, and replaces nothing; did you mean \"walker\"?");
    assert_says("combat carefull\nend", "did you mean \"careful\"?");
    assert_says("atomic bows from=bow\ncombat volleys\notherwise do bows\nend\nactor archers "
                "combat=volleys\nspawn archers position=9,8",
                "");
    assert_says("atomic mend does=heal damage=5",
                "does=heal ignores damage=; a heal takes amount=");
    assert_says("atomic fan from=bow spread=30", "one shot ignores spread=");
    assert_says("atomic rest from=longbow does=wait", "");
    assert_says("actor ghost sprite=archre", "there is no sprite \"archre\"");
    assert_says("exit position=5,8 next=\"nowhere.level\"",
                "the next level, \"nowhere.level\", cannot be read");
}

TEST(a_spawn_that_cannot_play_its_part_is_found) {
    assert_says("spawn medic position=9,8", "medic-1 has nobody to heal; give it buddy=ID");
    assert_says("actor medic from=medic buddy=most_wounded\nspawn medic position=9,8",
                "it is the only spawn");
    assert_says("actor medic from=medic buddy=most_wounded\nspawn medic position=9,8\nspawn archer "
                "position=7,8",
                "");
    assert_says(
        "use \"bestiary.orders\"\nactor warden from=warden body=planted\nspawn warden position=9,8",
        "warden-1 cannot jump, march or pace");
    assert_says("use \"bestiary.orders\"\natomic hop does=jump\nspawn thurifer position=9,8",
                "has jump=0; give the order a height=");
    assert_says("spawn archer id=player position=9,8", "events cannot tell the two apart");
}

#define SUMMONER(name, summoned, limit)                                                            \
    "atomic call_" name " does=summon actor=" summoned " limit=" limit "\ncombat " name            \
    "\notherwise do call_" name "\nend\nactor " name " combat=" name "\n"

TEST(summoners_without_end_are_an_error) {
    assert_says(SUMMONER("x", "x", "1") "spawn x position=9,8",
                "error: this summons its own summoner's kind");
    assert_says(SUMMONER("x", "y", "1") SUMMONER("y", "x", "1") "spawn x position=9,8",
                "multiply without limit");
    assert_says(SUMMONER("x", "y", "100") SUMMONER("y", "archer", "100") "spawn x position=9,8",
                "error: more than 10,000 could be summoned");
    assert_says(SUMMONER("x", "y", "9") SUMMONER("y", "archer", "9") "spawn x position=9,8", "");
}
