/* Tiled maps: every way of storing them, what their names are taken for, and what is refused. */
#include "core/encoding.h"
#include "host/files.h"
#include "platformer/import/importing.h"
#include "platformer/import/maps.h"
#include "platformer/sim/level.h"

#include <string.h>

#define STORED(how, data)                                                                          \
    MAP(3, 2, "<layer name='Walls' width='3' height='2'><data " how ">" data "</data></layer>")
#define JSON_MAP(inside) "{'width':3,'height':2,'tilewidth':10,'tileheight':10," inside "}"
#define COLLIDES PROPERTY("collides", "true")
#define ZLIB "encoding='base64' compression='zlib'"

SKIP_UNLESS(CHOREO_HAS_EXPAT &&CHOREO_HAS_JANSSON &&CHOREO_HAS_ZLIB)

TEST(every_encoding_gives_the_same_tiles) {
    static const char *const maps[] = {
        STORED("encoding='csv'", "\n0,0,1,\n2147483649,2,3\n"),
        STORED(
            "",
            "<tile/><tile gid='0'/><tile gid='1'/><tile gid='1'/><tile gid='2'/><tile gid='3'/>"),
        STORED("encoding='base64'", "\n  AAAAAAAAAAABAAAAAQAAgAIAAAADAAAA\n"),
        STORED(ZLIB, "eJxjYIAARghuYALSzEAMAATQAIg="),
        STORED("encoding='base64' compression='gzip'",
               "H4sIAAAAAAACA2NggABGCG5gAtLMQAwAAr/JoBgAAAA="),
        JSON_MAP("'layers':[{'type':'tilelayer','name':'Walls','width':3,'height':2,"
                 "'data':[0,0,1,2147483649,2,3]}]"),
        JSON_MAP(
            "'layers':[{'type':'group','name':'Walls','layers':[{'type':'tilelayer','name':'a',"
            "'width':3,'height':2,'encoding':'base64','compression':'zlib',"
            "'data':'eJxjYIAARghuYALSzEAMAATQAIg='}]}]"),
    };
    for (int index = 0; index < CH_COUNT(maps); index++) {
        assert_imports("a.tmx", maps[index], NULL, "..#/###/");
    }
}

TEST(an_infinite_map_is_cropped_to_its_chunks) {
    assert_imports(
        "a.tmj",
        JSON_MAP("'infinite':true,'layers':[{'type':'tilelayer','name':'Walls','chunks':["
                 "{'x':-2,'y':-4,'width':2,'height':2,'data':[0,0,1,1]},"
                 "{'x':0,'y':-4,'width':2,'height':2,'data':[0,1,1,1]}]},"
                 "{'type':'objectgroup','name':'x','objects':[{'name':'hero','x':-5,'y':-30}]}]"),
        NULL, "...#/####/");
    assert_contains(imported_text(), "player position=1,0\n");
}

static const char named_layers[] =
    MAP(5, 2,
        LAYER("BG walls", 5, 2, "1,1,1,1,1,1,1,1,1,1") LAYER("Ground", 5, 2, "0,0,0,0,0,1,1,0,0,0")
            LAYER("oneWayPlatforms", 5, 2, "0,0,0,0,0,0,0,1,0,0")
                LAYER("LADDERS", 5, 2, "0,0,0,7,0,0,0,0,7,0")
                    LAYER("Don&apos;t Touch", 5, 2, "0,0,0,0,0,0,0,0,0,1"));

TEST(layers_are_known_by_their_names) {
    assert_imports("a.tmx", named_layers, NULL, "...H./##=H^/");
    assert_contains(imported_text(), "# solid: layer \"Ground\" (2)\n");
    assert_contains(imported_text(), "# left out: layer \"BG walls\" (10)\n");
    assert_contains(import_messages(), "note: ladder: layer \"LADDERS\" (2)");
}

TEST(options_take_the_place_of_the_guess) {
    assert_imports("a.tmx", named_layers, &(struct import_options){.solid = "ladders"},
                   "...#./..=#^/");
    assert_imports("a.tmx", named_layers,
                   (&(struct import_options){.hazard = "Ground, 5-9", .ladder = "none"}),
                   "...^./^^=^./");
    assert_refused("a.tmx", named_layers, &(struct import_options){.solid = "Grund"},
                   "--solid names \"Grund\"");
    assert_contains(import_messages(), "\"Ground\", \"oneWayPlatforms\"");
}

TEST(tiles_that_say_they_collide_leave_the_rest_of_their_layer_a_picture) {
    given_file("t.tsx", TILESET(TILE(0, "", COLLIDES)
                                    TILE(1, "ladder", COLLIDES) "<tile id='2' type='spikes'/>"));
    assert_imports(
        "a.tmx",
        MAP(4, 1, "<tileset firstgid='5' source='t.tsx'/>" LAYER("ground", 4, 1, "5,6,7,8")), NULL,
        "#H^./");
    assert_imports("old.json",
                   JSON_MAP("'tilesets':[{'firstgid':1,'tileproperties':{'1':{'solid':true}},"
                            "'tiles':{'2':{'type':'one_way'}}}],'layers':[{'type':'tilelayer',"
                            "'name':'x','width':3,'height':2,'data':[1,1,1,1,2,3]}]"),
                   NULL, ".../.#=/");
}

TEST(a_layer_of_collisions_overrules_the_pictures) {
    assert_imports(
        "a.tmx",
        MAP(3, 2, LAYER("Ground", 3, 2, "0,1,0,1,1,1") LAYER("Collision", 3, 2, "0,0,0,1,1,1")),
        NULL, ".../###/");
    assert_imports(
        "a.tmx",
        MAP(3, 2, LAYER("Platforms", 3, 2, "0,1,0,0,0,0") LAYER("Solid", 3, 2, "0,0,0,1,1,1")),
        NULL, ".=./###/");
}

TEST(weak_signs_count_when_there_are_no_others) {
    assert_imports(
        "a.tmx",
        MAP(3, 1,
            "<tileset firstgid='1'><tile id='1'><objectgroup><object width='9' height='9'/>"
            "</objectgroup></tile></tileset>" LAYER("x", 3, 1, "1,2,1")),
        NULL, ".#./");
    assert_imports(
        "a.tmx",
        MAP(3, 1, LAYER("Tile Layer 1", 3, 1, "1,1,1") LAYER("Tile Layer 2", 3, 1, "0,1,0")), NULL,
        ".#./");
    assert_contains(import_messages(), "warning: nothing is named as solid");
    assert_imports("a.tmx", MAP(3, 1, LAYER("Foo", 3, 1, "1,1,1") LAYER("Bar", 3, 1, "0,1,0")),
                   NULL, ".#./");
    assert_contains(import_messages(), "warning: nothing is named as solid");
    assert_contains(import_messages(), "its layers are: \"Foo\", \"Bar\"");
    assert_refused("a.tmx", MAP(3, 1, LAYER("Coins", 3, 1, "0,1,0")), NULL,
                   "its layers are: \"Coins\"");
}

TEST(objects_cover_the_cells_whose_middles_they_hold) {
    assert_imports(
        "a.tmx",
        MAP(7, 4,
            OBJECTS("Collision",
                    "<object x='-1' y='29' width='32' height='11'/>"
                    "<object x='30' y='40'><polygon points='0,0 21,-22 21,0'/></object>"
                    "<object type='platform' x='0' y='11'><polyline points='0,0 20,0'/></object>"
                    "<object name='ladder' x='63' y='0' width='4' height='20'/>"
                    "<object x='50' y='0' width='10' height='20' rotation='90'/>"
                    "<object gid='1' x='60' y='40' width='10' height='10'/>")
                OBJECTS("Moving platforms", "<object x='20' y='0' width='10' height='10'/>")),
        NULL, "...##.H/==....H/....r../###r#.#/");
    assert_contains(imported_text(), "# left out, as moving platforms");
}

TEST(the_cast_stands_on_the_floor) {
    given_file("hero.tx",
               "<template><object type='hero' gid='1' width='10' height='20'/></template>");
    assert_non_null(imported(
        "a.tmx",
        MAP(9, 4,
            OBJECTS("Walls", "<object x='0' y='30' width='90' height='10'/>") OBJECTS(
                "Things", "<object template='hero.tx' x='10' y='32'/>"
                          "<object name='Bat' x='45' y='10'/><object name='exit' x='85' y='5'/>")
                OBJECTS("Enemies",
                        "<object x='30' y='0' width='50' height='10'>" PROPERTY(
                            "damage",
                            "2") "</object>"
                                 "<object name='Archer' x='25' y='39'/><object x='900' y='0'/>")),
        NULL));
    assert_contains(imported_text(),
                    "player position=1,2\nspawn diver position=4,0\nexit position=8,2\n"
                    "spawn archer position=3,2 idle=patrol to=7,2\nspawn archer position=2,2\n");
    assert_contains(imported_text(), "off the map: spawns, exits or checkpoints (1)");
}

TEST(bodies_shrink_to_fit_low_passages) {
    assert_non_null(imported(
        "a.tmx", MAP(6, 3, LAYER("Walls", 6, 3, "0,0,1,1,1,1, 0,0,0,0,0,0, 1,1,1,1,1,1")), NULL));
    assert_contains(imported_text(), "body walker from=walker height=0.95");
    assert_non_null(imported("a.tmx", named_layers, NULL));
    assert_null(strstr(imported_text(), "body"));
}

TEST(live_reload_watches_the_tileset) {
    char folder[PATH_SIZE];
    char path[PATH_SIZE];
    test_folder(folder, "import");
    test_write(folder, "a.tmx",
               MAP(1, 1, "<tileset firstgid='1' source='t.tsx'/>" LAYER("Walls", 1, 1, "1")));
    test_write(folder, "t.tsx", "<tileset tilewidth='10'/>");
    require(path_join(path, folder, "a.tmx"));
    struct files files;
    files_open(&files, "platformer", NULL, NULL);
    const ch_source source = files_source(&files);
    ch_level *level = import_load(path, &source, NULL);
    require(level);
    assert_false(files_changed(&files));
    test_write(folder, "t.tsx", "<tileset tilewidth='10' class='ladder'/>");
    assert_true(files_changed(&files));
    ch_level_free(level);
    files_close(&files);
}

TEST(names_stay_within_their_comments) {
    assert_imports("a.tmx", MAP(1, 1, LAYER("Walls&#10;end %s &quot;\xC3\xA9", 1, 1, "1")), NULL,
                   "#/");
    assert_contains(imported_text(), "Walls?end %s \"\xC3\xA9");
    assert_imports("b\\%n.tmx", MAP(1, 1, LAYER("Walls&#x2028;a&#x85;b", 1, 1, "1")), NULL, "#/");
    assert_contains(imported_text(), "level \"b\\\\%n\"\n");
    assert_contains(imported_text(), "Walls?a?b");
}

TEST(a_flood_of_elements_is_refused_at_the_limit) {
    ch_buffer text = {0};
    ch_buffer_print(&text, "<map");
    for (int count = 0; count < 500000; count++) {
        static const char element[] = "><a x='' y='' z=''/";
        ch_buffer_append(&text, element, sizeof element - 1);
    }
    ch_buffer_print(&text, "></map>");
    assert_refused("a.tmx", text.bytes, NULL, "the limit is 2000000");
    ch_buffer_free(&text);
}

TEST(one_file_is_not_taken_as_both_a_tileset_and_a_template) {
    given_file("t.tsx", "<tileset tilewidth='10'/>");
    assert_refused(
        "a.tmx",
        MAP(1, 1,
            "<tileset firstgid='1' source='t.tsx'/>" OBJECTS("x", "<object template='t.tsx'/>")),
        NULL, "is not a template");
}

TEST(a_small_file_cannot_ask_for_endless_work) {
    ch_buffer boxes = {0};
    ch_buffer map = {0};
    for (int count = 0; count < 50; count++) {
        ch_buffer_print(&boxes, "<object class='wall' width='20480' height='20480'/>");
    }
    ch_buffer_print(&map, MAP(2048, 2048, OBJECTS("x", "%s")), boxes.bytes);
    assert_refused("a.tmx", map.bytes, NULL, "too many tiles, shapes and names");
    ch_buffer_free(&boxes);
    ch_buffer_free(&map);
}

TEST(bad_maps_are_refused_with_the_cause) {
    static const struct {
        const char *text;
        const char *why;
    } cases[] = {
        {MAP(1, 1, "\n<tileset firstgid='1' source='gone.tsx'/>"),
         "a.tmx:2:1: error: cannot read the tileset \"gone.tsx\""},
        {MAP(1, 1, "<tileset firstgid='1' source='a.tmx'/>"), "is not a tileset"},
        {MAP(1, 1, OBJECTS("x", "<object template='gone.tx'/>")), "cannot read the template"},
        {MAP(1, 1, OBJECTS("x", "<object x='1e99'/>")), "must be a number"},
        {MAP(2049, 1, ""), "from 1 to 2048"},
        {"<map orientation='isometric'/>", "only orthogonal"},
        {"<map width='1'><layer", "truncated"},
        {"{'layers':[", "truncated"},
        {"<!DOCTYPE map [<!ENTITY a 'b'>]><map/>", "DOCTYPE"},
        {"{'name':'package'}", "neither a Tiled map nor"},
        {"", "empty"},
        {STORED("encoding='csv'", "1,2,3"), "truncated"},
        {STORED("encoding='csv'", "1,2,3,4,5,6,7"), "past its stated size"},
        {STORED("encoding='csv'", "1,2,x,4,5,6"), "not numbers"},
        {STORED("encoding='base64'", "AA!A"), "not base64"},
        {STORED(ZLIB, "eJxjYIAARghuYALSzA=="), "truncated"},
        {STORED(ZLIB, "eJxjYIAARghuYALSAAKwAIU="), "truncated"},
        {STORED(ZLIB, "eJxjYIAARghuYALSzAwIMCo+Kj4qPio+WMQBhBsaXw=="),
         "inflates past its stated size"},
        {STORED(ZLIB, "AAAAAAAA"), "damaged"},
        {STORED("encoding='base64' compression='zstd'", "AAAA"), "zstd"},
    };
    for (int index = 0; index < CH_COUNT(cases); index++) {
        assert_refused("a.tmx", cases[index].text, NULL, cases[index].why);
    }
}

TEST(a_tileset_that_is_named_again_is_read_once) {
    ch_buffer tileset = {0};
    ch_buffer tilesets = {0};
    ch_buffer map = {0};
    ch_buffer_print(&tileset, TILESET(TILE(0, "solid", "") "%*s"), 100000, "");
    for (int first = 1; first <= 1000; first += 2) {
        ch_buffer_print(&tilesets, "<tileset firstgid='%d' source='t.tsx'/>", first);
    }
    ch_buffer_print(&map, MAP(3, 1, "%s" LAYER("x", 3, 1, "1,998,999")), tilesets.bytes);
    given_file("t.tsx", tileset.bytes);
    assert_imports("a.tmx", map.bytes, NULL, "#.#/");
    ch_buffer_free(&tileset);
    ch_buffer_free(&tilesets);
    ch_buffer_free(&map);
}

TEST(what_is_solid_is_told_however_many_names_come_first) {
    ch_buffer layers = {0};
    ch_buffer map = {0};
    for (int number = 0; number < 300; number++) {
        ch_buffer_print(&layers, LAYER("Sky %d", 1, 1, "1"), number);
    }
    ch_buffer_print(&map, MAP(1, 1, "%s" LAYER("Walls", 1, 1, "1")), layers.bytes);
    assert_imports("a.tmx", map.bytes, NULL, "#/");
    assert_contains(imported_text(), "# solid: layer \"Walls\" (1)\n");
    ch_buffer_free(&layers);
    ch_buffer_free(&map);
}

TEST(a_map_may_be_saved_in_any_encoding) {
    static const char map[] = "<?xml version='1.0' encoding='UTF-8'?>\r\n" MAP(
        2, 1, LAYER("Walls \xC3\xA9", 2, 1, "\r\n1,0\r\n"));
    for (ch_encoding encoding = CH_UTF8; encoding <= CH_WINDOWS_1252; encoding++) {
        ch_buffer bytes = {0};
        require(ch_encode(map, encoding, &bytes));
        struct test_source holder;
        const ch_source *source = test_source(&holder, "platformer", "a.xml", "");
        holder.files[0] = (ch_file){"a.xml", bytes.bytes, bytes.size};
        ch_level *level = import_load("a.xml", source, NULL);
        require(level);
        assert_contains(level->document->text, "# solid: layer \"Walls \xC3\xA9\" (1)\n");
        assert_contains(level->document->text, "map\n#.\nend\n");
        ch_buffer_free(&bytes);
        ch_level_free(level);
    }
}

static bool warn_of_the_player(ch_level *level, const ch_source *source) {
    ch_reader reader = {.source = source};
    const ch_record *player = ch_document_find(level->document, "player");
    ch_warning(&reader, player, player->span, "he is lost");
    return ch_reader_finish(&reader);
}

static bool check_player(const char *name, const ch_source *files) {
    ch_level *level = import_load(name, files, NULL);
    require(level);
    struct converted_map converted;
    const ch_source source = import_report_source(level, files, &converted);
    const bool fine = warn_of_the_player(level, &source);
    ch_level_free(level);
    return fine;
}

TEST(a_warning_names_the_tile_and_no_line_of_the_converted_text) {
    struct test_source holder;
    const ch_source *source =
        test_source(&holder, "platformer", "a.tmx", MAP(2, 3, LAYER("Walls", 2, 3, "0,0,0,0,0,1")));
    assert_true(check_player("a.tmx", source));
    assert_contains(holder.memory.messages, "a.tmx: warning: at tile 1,1: he is lost\n");
    source = test_source(&holder, "platformer", "a.level",
                         "level \"A\"\nplayer position=0,1\nmap\n.\n.\n#\nend\n");
    assert_true(check_player("a.level", source));
    assert_contains(holder.memory.messages, "a.level:2:1: warning: he is lost\n");
}
