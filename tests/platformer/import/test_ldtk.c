/* LDtk projects. */
#include "platformer/import/importing.h"

#define DEFINITIONS                                                                                \
    "'defs':{'layers':[{'uid':1,'intGridValuesGroups':[{'uid':7,'identifier':'walls'}],"           \
    "'intGridValues':[{'value':5,'identifier':'Ladder'},"                                          \
    "{'value':1,'identifier':'moss','groupUid':7},"                                                \
    "{'value':2,'identifier':'platform'},{'value':3,'identifier':'water'}]}],"                     \
    "'tilesets':[{'uid':2,'enumTags':[{'enumValueId':'Solid','tileIds':[0,4]}],"                   \
    "'customData':[{'tileId':9,'data':'spikes'}]}]}"
#define GRID(type, name)                                                                           \
    "'__type':'" type "','__identifier':'" name "','__gridSize':8,'__cWid':4,'__cHei':2"
#define VALUES(name, values) "{" GRID("IntGrid", name) ",'layerDefUid':1,'intGridCsv':[" values "]}"
#define LEVEL(name, layers) "{'identifier':'" name "','layerInstances':[" layers "]}"
#define PROJECT(levels) "{" DEFINITIONS ",'levels':[" levels "]}"

#define LEVEL_APART "{'identifier':'Apart','layerInstances':null,'externalRelPath':'apart.ldtkl'}"

static const char project[] =
    PROJECT(LEVEL("First", VALUES("Stuff", "0,0,0,3, 1,2,5,1")) "," LEVEL_APART);

SKIP_UNLESS(CHOREO_HAS_JANSSON)

TEST(values_are_known_by_their_names_and_groups) {
    assert_imports("a.ldtk", project, NULL, "..../#=H#/");
    assert_contains(imported_text(), "level \"First\"");
    assert_contains(imported_text(), "--level picks from \"First\", \"Apart\"");
    assert_imports("a.ldtk", project, (&(struct import_options){.hazard = "water", .solid = "2"}),
                   "...^/.#H./");
}

TEST(a_level_is_picked_by_name_and_may_be_a_file_of_its_own) {
    given_file("apart.ldtkl", LEVEL("Apart", VALUES("Collisions", "0,0,0,0, 9,9,0,9")));
    assert_imports("a.ldtk", project, &(struct import_options){.level = "apart"}, "..../##.#/");
    assert_refused("a.ldtk", project, &(struct import_options){.level = "Apart"},
                   "cannot read the level \"apart.ldtkl\"");
    assert_refused("a.ldtk", project, &(struct import_options){.level = "Third"},
                   "there are \"First\", \"Apart\"");
    assert_imports("a.ldtk",
                   "{'defs':{},'levels':[],'worlds':[{'levels':[" LEVEL(
                       "A", VALUES("IntGrid", "0,0,0,0, 1,0,0,1")) "]}]}",
                   NULL, "..../#..#/");
}

#define TILES                                                                                      \
    "'__tilesetDefUid':2,'gridTiles':[{'px':[0,8],'t':0},{'px':[8,8],'t':1},"                      \
    "{'px':[16,8],'t':4},{'px':[24,8],'t':9}]"

TEST(tiles_are_known_by_their_tags) {
    assert_imports("a.ldtk", PROJECT(LEVEL("A", "{" GRID("Tiles", "Art") "," TILES "}")), NULL,
                   "..../#.#^/");
}

#define ENTITIES                                                                                   \
    "'entityInstances':["                                                                          \
    "{'__identifier':'Player','px':[4,8],'__pivot':[0.5,1],'width':8,'height':12},"                \
    "{'__identifier':'Ladder','px':[24,0],'__pivot':[0,0],'width':8,'height':16},"                 \
    "{'__identifier':'Thing','__tags':['enemy'],'px':[8,0],'__pivot':[0,0],"                       \
    "'fieldInstances':[{'__identifier':'patrol','__value':[{'cx':2,'cy':0}]}]}]"
#define ENTITY_LAYER "{" GRID("Entities", "Entities") "," ENTITIES "}"

TEST(entities_stand_at_their_pivots) {
    assert_imports("a.ldtk",
                   PROJECT(LEVEL("A", ENTITY_LAYER "," VALUES("Collisions", "0,0,0,0, 1,1,1,0"))),
                   NULL, "...H/###H/");
    assert_contains(imported_text(),
                    "player position=0,0\nspawn charger position=1,0 idle=patrol to=2,0\n");
}

#define OLD_VALUES "'layerDefUid':1,'intGrid':[{'coordId':4,'v':0},{'coordId':7,'v':4}]"

TEST(old_projects_list_only_the_cells_that_have_values) {
    assert_imports("a.ldtk", PROJECT(LEVEL("A", "{" GRID("IntGrid", "Stuff") "," OLD_VALUES "}")),
                   NULL, "..../#..H/");
}

TEST(too_few_values_are_refused) {
    assert_refused("a.ldtk", PROJECT(LEVEL("A", VALUES("Collisions", "1,1,1"))), NULL, "truncated");
    assert_refused("a.ldtk", PROJECT(""), NULL, "no levels");
}
