/* The editor's changes to a realm's text. */
#include "support/editing.h"

#include "host/drafts.h"
#include "midnight/module.h"
#include "midnight/scene/editor/edits.h"

static const char small_realm[] = "realm \"Small\"\n"
                                  "story capital=2 leader=ann\n"
                                  "map\n"
                                  ".....\n"
                                  "....*\n"
                                  "end\n"
                                  "waypoint 1 position=0,0 connections=1,2 # home\n"
                                  "waypoint 2 position=2,0 connections=2,3\n"
                                  "waypoint 3 position=4,0 connections=3,3\n"
                                  "stronghold 2\n"
                                  "lord ann at=2 riders=100\n"
                                  "regiment at=1 order=route target=2 count=3\n"
                                  "regiment position=1,1 order=goto target=2\n";

struct workpiece {
    struct files files;
    ch_realm *realm;
    struct edits edits;
};

static void open_text(struct workpiece *small, const char *text) {
    *small = (struct workpiece){0};
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    test_folder(folder, "midnight-reshape");
    test_write(folder, "small.realm", text);
    require(snprintf(path, sizeof path, "%s/small.realm", folder) < PATH_SIZE);
    files_open(&small->files, "midnight", NULL, NULL);
    const ch_source source = files_source(&small->files);
    small->realm = ch_realm_load(path, &source);
    require(small->realm);
}

/* Makes the edits, and expects `wanted` somewhere in the new text. */
static void close_expecting(struct workpiece *small, const char *wanted) {
    struct drafts drafts = {0};
    int made = 0;
    assert_null(drafts_apply(&drafts, &small->edits, false, &made));
    require(made > 0);
    assert_contains(ch_buffer_text(&drafts.first->text), wanted);
    drafts_free(&drafts);
    edits_free(&small->edits);
    ch_realm_free(small->realm);
    files_close(&small->files);
}

TEST(deleting_a_waypoint_mends_all_that_named_it) {
    struct workpiece small;
    open_text(&small, small_realm);
    realm_delete_waypoint(&small.edits, small.realm, 1);
    close_expecting(&small, "story leader=ann\nmap\n.....\n....*\nend\n"
                            "waypoint 1 position=0,0 connections=1,3 # home\n"
                            "waypoint 3 position=4,0 connections=3,3\n"
                            "lord ann position=2,0 riders=100\n"
                            "regiment at=1 order=route target=3 count=3\n"
                            "regiment position=1,1 order=goto target=2,0\n");
}

TEST(an_arrow_to_a_deleted_dead_end_loops_back) {
    struct workpiece small;
    open_text(&small, small_realm);
    realm_delete_waypoint(&small.edits, small.realm, 2);
    close_expecting(&small, "waypoint 2 position=2,0 connections=2,2\nstronghold 2\n");
}

TEST(a_stronghold_on_open_land_brings_its_waypoint) {
    struct workpiece small;
    open_text(&small, small_realm);
    assert_null(realm_add_stronghold(&small.edits, small.realm, (ch_cell){0, 1}));
    close_expecting(&small, "waypoint 4 position=0,1 connections=1,1\nstronghold 2\n"
                            "stronghold 4 kind=keep owner=free troop=warriors men=200\n");
}

TEST(deleting_a_lord_mends_all_that_named_him) {
    struct workpiece small;
    open_text(&small, "realm \"Lords\"\nstory leader=ann heir=ann destroyers=bo,ann,cy\n"
                      "map\n.\nend\n"
                      "lord ann position=0,0\nlord bo position=0,0\nlord cy position=0,0\n"
                      "regiment position=0,0 order=follow target=ann count=2\n"
                      "regiment position=0,0 order=follow target=bo\n");
    realm_delete_lord(&small.edits, small.realm, 0);
    close_expecting(&small, "story destroyers=bo,cy\nmap\n.\nend\n"
                            "lord bo position=0,0\nlord cy position=0,0\n"
                            "regiment position=0,0 order=wander count=2\n"
                            "regiment position=0,0 order=follow target=bo\n");
}

TEST(a_new_lord_gets_an_id_that_is_free) {
    struct workpiece small;
    open_text(&small, "realm \"Lords\"\nmap\n..\nend\nlord Lord2 position=0,0\n");
    assert_null(realm_add_lord(&small.edits, small.realm, (ch_cell){1, 0}));
    close_expecting(&small, "lord lord3 name=\"Lord 3\" position=1,0 recruited=yes riders=500\n");
}

TEST(frozen_waste_is_painted_round_what_stands) {
    struct workpiece small;
    open_text(&small, small_realm);
    realm_paint(&small.edits, small.realm, (struct brush){CH_FROZEN_WASTE, 1}, (ch_cell){0, 0},
                (ch_cell){2, 0});
    close_expecting(&small, "map\n.*.*.\n*.***\nend\n");
}

TEST(what_would_not_load_is_refused_with_its_reason) {
    struct workpiece small;
    open_text(&small, small_realm);
    assert_contains(realm_move_waypoint(&small.edits, small.realm, 0, (ch_cell){4, 1}), "frozen");
    assert_contains(realm_add_regiment(&small.edits, small.realm, (ch_cell){5, 0}), "outside");
    assert_contains(realm_add_waypoint(&small.edits, small.realm, (ch_cell){2, 0}), "already");
    assert_int_equal(small.edits.count, 0);
    assert_null(realm_order(&small.edits, small.realm, 0, CH_ORDER_FOLLOW, (ch_cell){0, 0}));
    close_expecting(&small, "regiment at=1 order=follow target=ann count=3\n");
}

TEST(an_id_that_needs_quotes_is_written_in_them) {
    static const char realm[] = "realm \"Odd\"\nmap\n...\nend\n"
                                "story destroyers=\"a=b,c\"\n"
                                "lord \"a=b\" position=0,0\n"
                                "lord c position=2,0\n"
                                "regiment position=1,0 order=wander\n";
    struct workpiece odd;
    open_text(&odd, realm);
    assert_null(realm_order(&odd.edits, odd.realm, 0, CH_ORDER_FOLLOW, (ch_cell){0, 0}));
    close_expecting(&odd, "order=follow target=\"a=b\"\n");
    open_text(&odd, realm);
    realm_delete_lord(&odd.edits, odd.realm, 1);
    close_expecting(&odd, "story destroyers=\"a=b\"\n");
}

/* Sometimes just outside the map. */
static ch_cell any_cell(const ch_realm *realm, ch_random *random) {
    const int x = ch_random_below(random, realm->width + 2) - 1;
    return (ch_cell){x, ch_random_below(random, realm->height + 2) - 1};
}

static void edit_waypoint(const ch_realm *realm, ch_random *random, struct edits *edits,
                          ch_cell cell) {
    const int waypoint = ch_random_below(random, realm->waypoint_count);
    const int other = ch_random_below(random, realm->waypoint_count);
    const int stronghold = realm->waypoints[waypoint].stronghold;
    const int kind = ch_random_below(random, 5);
    if (kind == 0) {
        realm_move_waypoint(edits, realm, waypoint, cell);
    } else if (kind == 1) {
        realm_connect(edits, realm, waypoint, ch_random_below(random, CH_WAYS_ON), other);
    } else if (kind == 2 && stronghold != CH_NONE) {
        realm_delete_stronghold(edits, realm, stronghold);
    } else if (kind == 2) {
        realm_add_stronghold(edits, realm, realm->waypoints[waypoint].cell);
    } else {
        realm_delete_waypoint(edits, realm, waypoint);
    }
}

static void edit_regiment(const ch_realm *realm, ch_random *random, struct edits *edits,
                          ch_cell cell) {
    const int regiment = ch_random_below(random, realm->regiment_count);
    const int kind = ch_random_below(random, CH_ORDER_ROUTE + 3);
    if (kind <= CH_ORDER_ROUTE) {
        realm_order(edits, realm, regiment, (ch_regiment_order)kind, cell);
    } else if (kind == CH_ORDER_ROUTE + 1) {
        realm_move_army(edits, realm, realm->regiments[regiment].record, cell);
    } else {
        edit_delete(edits, realm->regiments[regiment].record);
    }
}

static void edit_lord(const ch_realm *realm, ch_random *random, struct edits *edits, ch_cell cell) {
    const int lord = ch_random_below(random, realm->lord_count);
    const int kind = ch_random_below(random, 3);
    if (kind == 0 || realm->lord_count == 0) {
        realm_add_lord(edits, realm, cell);
    } else if (kind == 1) {
        realm_move_army(edits, realm, realm->lords[lord].record, cell);
    } else {
        realm_delete_lord(edits, realm, lord);
    }
}

static void edit_anything(const void *data, ch_random *random, struct edits *edits) {
    const ch_realm *realm = data;
    const ch_cell cell = any_cell(realm, random);
    const int kind = ch_random_below(random, 12);
    if (kind < 5 && realm->waypoint_count > 0) {
        edit_waypoint(realm, random, edits, cell);
    } else if (kind < 7 && realm->regiment_count > 0) {
        edit_regiment(realm, random, edits, cell);
    } else if (kind < 8) {
        realm_add_regiment(edits, realm, cell);
    } else if (kind == 8) {
        realm_add_waypoint(edits, realm, cell);
    } else if (kind == 9) {
        realm_add_stronghold(edits, realm, cell);
    } else if (kind == 10) {
        edit_lord(realm, random, edits, cell);
    } else {
        const ch_terrain terrain = (ch_terrain)ch_random_below(random, CH_LAKE + 1);
        const int radius = ch_random_below(random, 3);
        realm_paint(edits, realm, (struct brush){terrain, radius}, cell, any_cell(realm, random));
    }
}

TEST(random_edits_load_and_can_all_be_undone) {
    editing_trial_run(&(struct editing_trial){&midnight_scene, "midnight", "four-orders.realm",
                                              .seed = 1, .count = 400, .edit = edit_anything});
    editing_trial_run(&(struct editing_trial){&midnight_scene, "midnight", "invasion.realm",
                                              .seed = 3, .count = 100, .edit = edit_anything});
}
