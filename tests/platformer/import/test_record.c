/* The import record: a level that takes its terrain and cast from another editor's file. */
#include "host/files.h"
#include "platformer/import/importing.h"
#include "platformer/import/maps.h"
#include "platformer/scene/editor/names.h"
#include "platformer/sim/level.h"

#define CAST OBJECTS("x", "<object name='player' x='5' y='20'/><object name='bat' x='35' y='10'/>")
#define CAVE(shelf)                                                                                \
    MAP(4, 3,                                                                                      \
        LAYER("Ground", 4, 3, "0,0,0,0, 0,0,0,0, 1,1,1,1") LAYER("Shelf", 4, 3, shelf ", 0,0,0,0") \
            CAST)

SKIP_UNLESS(CHOREO_HAS_EXPAT &&CHOREO_HAS_JANSSON)

static char folder[PATH_SIZE];
static struct files files;

static void set_up(void) {
    test_folder(folder, "import-record");
    test_write(folder, "cave.tmx", CAVE("0,0,0,0, 0,0,1,0"));
    files_open(&files, "platformer", NULL, NULL);
}

static void clear_up(void) {
    files_close(&files);
}

FIXTURE(set_up, clear_up)

static ch_level *load(const char *name) {
    char path[PATH_SIZE];
    require(path_join(path, folder, name));
    files_reset(&files);
    const ch_source source = files_source(&files);
    return import_load(path, &source, NULL);
}

static ch_level *load_text(const char *text) {
    test_write(folder, "a.level", text);
    return load("a.level");
}

TEST(it_follows_the_map_and_keeps_what_was_added) {
    ch_level *level =
        load_text("level \"A\"\nimport \"cave.tmx\" one_way=Shelf\nspawn archer position=1,1\n");
    require(level);
    assert_int_equal(ch_tile_at(&level->nav_map.tiles, 2, 1), CH_TILE_ONE_WAY);
    assert_int_equal(level->cast.spawn_count, 2);
    assert_int_equal(level->cast.players[0].position.x, 0);
    assert_int_equal(files.warnings, 0);
    ch_level_free(level);
    assert_false(files_changed(&files));
    test_write(folder, "cave.tmx", CAVE("0,0,0,0, 0,0,0,11"));
    assert_true(files_changed(&files));
    level = load("a.level");
    require(level);
    assert_int_equal(ch_tile_at(&level->nav_map.tiles, 2, 1), CH_TILE_EMPTY);
    assert_int_equal(ch_tile_at(&level->nav_map.tiles, 3, 1), CH_TILE_ONE_WAY);
    assert_int_equal(level->cast.spawns[1].position.x, 1);
    ch_level_free(level);
}

TEST(its_own_player_bodies_and_links_count) {
    ch_level *level = load_text("level \"A\"\nimport \"cave.tmx\" solid=\"+Shelf\"\nplayer "
                                "position=1,1\nbody walker jump=7\nlink jump from=0,1 to=2,0\n");
    require(level);
    assert_int_equal(level->cast.players[0].position.x, 1);
    assert_null(level->cast.players[1].record);
    assert_near(level->bodies[ch_names_find(&level->body_names, "walker")].jump, 7, 0.001);
    assert_int_equal(level->nav_map.rule_count, 1);
    ch_level_free(level);
}

TEST(its_warnings_name_its_keys) {
    ch_level_free(load_text("level \"A\"\nimport \"cave.tmx\"\n"));
    assert_contains(ch_buffer_text(&files.messages), "solid=\"+Shelf\" or ignore=\"Shelf\"");
}

TEST(a_name_that_the_map_has_lost_is_a_warning_at_its_line) {
    ch_level *level = load_text("level \"A\"\nimport \"cave.tmx\" one_way=\"Gone,Shelf\"\n");
    require(level);
    assert_int_equal(ch_tile_at(&level->nav_map.tiles, 2, 1), CH_TILE_ONE_WAY);
    assert_contains(ch_buffer_text(&files.messages),
                    "a.level:2:27: warning: one_way= names \"Gone\"");
    assert_int_equal(files.warnings, 1);
    ch_level_free(level);
}

TEST(check_reads_a_vocabulary) {
    ch_buffer out = {0};
    test_write(folder, "good.vocabulary", "vocabulary \"A\"\nrole ladder \"rung\"\n");
    test_write(folder, "bad.vocabulary", "vocabulary \"A\"\nrole lader \"rung\"\n");
    assert_int_equal(test_choreo(&out, "check '%s/good.vocabulary' 2>&1", folder), 0);
    assert_int_equal(test_choreo(&out, "check '%s/bad.vocabulary' 2>&1", folder), 1);
    assert_contains(ch_buffer_text(&out), "bad.vocabulary:2:6: error:");
    ch_buffer_free(&out);
}

TEST(a_bad_record_is_refused_at_its_line) {
    static const struct {
        const char *text;
        const char *why;
    } cases[] = {
        {"level \"A\"\nimport \"gone.tmx\"\n",
         "a.level:2:8: error: cannot import \"gone.tmx\": there is no"},
        {"level \"A\"\nimport \"a.level\"\n", "it is no Tiled"},
        {"level \"A\"\nimport \"cave.tmx\"\nmap\n#\nend\n", "one or the other"},
        {"level \"A\"\nimport \"cave.tmx\"\nspawn archer position=0,2\n", "a.level:3:"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        assert_null(load_text(cases[index].text));
        assert_contains(ch_buffer_text(&files.messages), cases[index].why);
    }
}

TEST(the_library_says_that_it_has_no_importer) {
    struct test_source holder;
    assert_null(ch_level_load("a.level", test_source(&holder, "platformer", "a.level",
                                                     "level \"A\"\nimport \"cave.tmx\"\n")));
    assert_contains(holder.memory.messages, "the library has no importer");
}

TEST(a_choice_changes_one_name_and_leaves_the_rest) {
    static const struct {
        struct import_options before;
        const char *key;
        const char *after;
    } cases[] = {
        {{.level = "Top"}, "solid", "import \"m\" level=\"Top\" solid=\"+Rock\""},
        {{.solid = "+rock, Roof"}, "ignore", "import \"m\" solid=\"+Roof\" ignore=\"Rock\""},
        {{.solid = "Rock", .ladder = "none"}, "ladder", "import \"m\" solid=none ladder=\"Rock\""},
        {{.hazard = "+Rock"}, "", "import \"m\""},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        ch_buffer record = {0};
        names_write_record(&record, "m", &cases[index].before, "Rock", cases[index].key);
        assert_string_equal(record.bytes, cases[index].after);
        ch_buffer_free(&record);
    }
}

TEST(an_ldtk_level_on_its_own_finds_its_project_or_asks_for_it) {
    char world[PATH_SIZE];
    require(path_join(world, folder, "World") && !disk_make_folder(world));
    test_write(folder, "World/A.ldtkl",
               "{\"identifier\":\"A\",\"layerInstances\":[{\"__identifier\":\"Collisions\",\"__"
               "type\":\"IntGrid\",\"__gridSize\":8,\"__cWid\":2,\"__cHei\":2,\"layerDefUid\":1,"
               "\"intGridCsv\":[0,2,1,1]}]}");
    assert_null(load("World/A.ldtkl"));
    assert_contains(ch_buffer_text(&files.messages), "needs its project");
    test_write(folder, "World.ldtk",
               "{\"defs\":{\"layers\":[{\"uid\":1,\"intGridValues\":[{\"value\":2,\"identifier\":"
               "\"ladder\"}]}]}}");
    ch_level *level = load("World/A.ldtkl");
    require(level);
    assert_int_equal(ch_tile_at(&level->nav_map.tiles, 1, 0), CH_TILE_LADDER);
    ch_level_free(level);
}
