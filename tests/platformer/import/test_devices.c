/* Slopes and devices, where a map says enough of them, and a note where it does not. */
#include "platformer/import/importing.h"
#include "platformer/import/maps.h"

#include <string.h>

#define YARD(objects)                                                                              \
    MAP(12, 6, OBJECTS("Ground", "<object y='50' width='120' height='10'/>") OBJECTS("x", objects))
#define SHAPE(points) "<objectgroup><object><polygon points='" points "'/></object></objectgroup>"
#define REFERENCE(id)                                                                              \
    "<properties><property name='other' type='object' value='" #id "'/></properties>"

SKIP_UNLESS(CHOREO_HAS_EXPAT &&CHOREO_HAS_JANSSON)

TEST(a_tiles_shape_slopes_as_it_is_flipped) {
    /* As drawn, flipped across, flipped down, and turned a quarter clockwise. */
    assert_imports(
        "a.tmx",
        MAP(7, 2,
            TILESET(TILE(0, "", SHAPE("0,10 10,0 10,10")))
                LAYER("Solid", 7, 2, "0,0,0,0,0,0,0, 1,0,2147483649,0,1073741825,0,2684354561")),
        NULL, "......./r.f.#.f/");
}

TEST(a_tile_that_is_only_named_a_slope_climbs_from_its_open_side) {
    assert_imports("a.tmx",
                   MAP(9, 2,
                       TILESET(TILE(1, "slope", ""))
                           LAYER("Ground", 9, 2, "0,0,0,0,0,0,0,0,0, 0,2,2,1,2,0,2,2,0")),
                   NULL, "........./.rr#f.rf./");
}

TEST(a_polygons_upper_sides_slope_unless_they_are_too_steep) {
    assert_imports(
        "a.tmx",
        MAP(8, 4,
            OBJECTS("Collision", "<object><polygon points='0,40 40,20 50,20 70,40'/></object>")),
        NULL, "......../......../..rr#f../rr####f./");
    assert_imports(
        "a.tmx",
        MAP(3, 4, OBJECTS("Collision", "<object><polygon points='0,40 10,0 10,40'/></object>")),
        NULL, ".../.../#../#../");
    assert_contains(imported_text(), "# approximated: slopes");
}

TEST(a_spring_has_its_height_or_the_usual_one) {
    assert_non_null(imported(
        "a.tmx",
        YARD("<object class='spring' x='10' y='44' width='10' height='6'>" PROPERTY(
            "height",
            "9") "</object><object class='Trampoline' x='50' y='20' width='10' height='10'/>"),
        NULL));
    assert_contains(imported_text(),
                    "spring position=1,4 height=9\nspring position=5,1 height=6\n");
}

TEST(a_lift_goes_by_its_properties_or_along_a_line) {
    assert_non_null(imported(
        "a.tmx",
        YARD("<object class='platform' x='10' y='30' width='20' height='5'>" PROPERTY(
            "distanceX",
            "40") "</object>"
                  "<object class='MovingPlatform' x='90' y='40' width='30' height='5'>" REFERENCE(
                      7) "</object>"
                         "<object id='7' x='105' y='40'><polyline points='0,0 0,-20'/></object>"
                         "<object class='lift' x='15' y='10'><polyline points='0,0 30,0'/></object>"
                         "<object class='elevator' y='40' width='20' height='5'/>"
                         "<object class='elevator' y='40' width='20' height='5'>" PROPERTY(
                             "dy", "30") "</object>"),
        NULL));
    assert_contains(imported_text(), "lift map-lift-1 position=1,2 to=5,2 width=2\n"
                                     "lift map-lift-2 position=9,3 to=9,1 width=3\n"
                                     "lift map-lift-3 position=0,0 to=3,0 width=3\n");
    assert_contains(imported_text(),
                    "as moving platforms with no clear path: class \"elevator\" (2)");
}

TEST(a_door_needs_its_switch) {
    assert_non_null(imported(
        "a.tmx",
        YARD("<object name='north' class='door' x='50' y='20' width='10' height='30'/>"
             "<object class='lever' x='25' y='50'>" PROPERTY(
                 "target", "north") "</object>"
                                    "<object class='gate' x='90' y='30' width='10' height='20'/>"),
        NULL));
    assert_contains(imported_text(),
                    "door map-door-1 position=5,4 height=3\nswitch position=2,4 door=map-door-1\n");
    assert_contains(imported_text(), "as doors with no switch or no room: class \"gate\" (1)");
}

TEST(teleports_are_joined_by_a_reference_or_a_channel) {
    assert_non_null(
        imported("a.tmx",
                 YARD("<object class='portal' x='15' y='50'>" REFERENCE(
                     2) "</object><object id='2' x='45' y='20'/>"
                        "<object class='warp' x='75' y='50'>" PROPERTY(
                            "channel", "red") "</object>"
                                              "<object class='warp' x='95' y='50'>" PROPERTY(
                                                  "channel", "red") "</object>"),
                 NULL));
    assert_contains(
        imported_text(),
        "teleport from=1,4 to=4,4\nteleport from=7,4 to=9,4\nteleport from=9,4 to=7,4\n");
}

#define GRID(type) "'__type':'" type "','__gridSize':8,'__cWid':8,'__cHei':3"

TEST(ldtk_entities_name_each_other_and_points) {
    assert_non_null(imported(
        "a.ldtk",
        "{'defs':{},'levels':[{'layerInstances':[{'__identifier':'Walls'," GRID(
            "IntGrid") ",'intGridCsv':[0,0,0,0,0,0,0,0, 0,0,0,0,0,0,0,0, 1,1,1,1,1,1,1,1]},"
                       "{'__identifier':'Entities'," GRID(
                           "Entities") ",'entityInstances':["
                                       "{'__identifier':'Door','iid':'d','px':[56,0],'height':16},"
                                       "{'__identifier':'Button','px':[48,8],'fieldInstances':[{'__"
                                       "identifier':'wires','__value':[{'entityIid':'d'}]}]},"
                                       "{'__identifier':'Lift','px':[0,8],'width':16,'"
                                       "fieldInstances':[{'__identifier':'to','__value':{'cx':3,'"
                                       "cy':1}}]}]}]}]}",
        NULL));
    assert_contains(imported_text(),
                    "door map-door-1 position=7,1 height=2\nswitch position=6,1 "
                    "door=map-door-1\nlift map-lift-1 position=0,0 to=3,0 width=2\n");
}
