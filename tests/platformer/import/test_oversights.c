/* What the importer cannot make out is never dropped without a word. */
#include "platformer/import/importing.h"

#include <string.h>

#define TILED(type)                                                                                \
    "{'orientation':'orthogonal','width':2,'height':3,'tilewidth':10,'tileheight':10,'layers':["   \
    "{'name':'Ground','type':'tilelayer','width':2,'height':3,'data':[0,0,0,0,1,1]},"              \
    "{'name':'Rungs','type':'" type "','width':2,'height':3,'data':[0,0,2,0,0,0]}]}"
#define LDTK(uid)                                                                                  \
    "{'jsonVersion':'1.5.3','defs':{'layers':[{'uid':" uid ",'intGridValues':["                    \
    "{'value':1,'identifier':'wall'},{'value':2,'identifier':'ladder'}]}]},"                       \
    "'levels':[{'identifier':'A','pxWid':20,'pxHei':30,'layerInstances':["                         \
    "{'__identifier':'Collisions','__type':'IntGrid','__cWid':2,'__cHei':3,'__gridSize':10,"       \
    "'layerDefUid':1,'intGridCsv':[0,0,2,0,1,1]}]}]}"

SKIP_UNLESS(CHOREO_HAS_JANSSON)

TEST(a_tiled_layer_of_an_unknown_type_gets_a_warning) {
    assert_imports("a.tmj", TILED("imagelayer"), NULL, "../../##/");
    assert_null(strstr(import_messages(), "warning"));
    assert_imports("a.tmj", TILED("Tile layer"), NULL, "../../##/");
    assert_contains(
        import_messages(),
        "warning: layer \"Rungs\" is left out, as its type \"Tile layer\" is not known");
    assert_imports("a.tmj", TILED("tile\\nlayer"), NULL, "../../##/");
}

TEST(an_ldtk_layer_whose_definition_is_missing_gets_a_warning) {
    assert_imports("a.ldtk", LDTK("1"), NULL, "../H./##/");
    assert_null(strstr(import_messages(), "warning"));
    assert_imports("a.ldtk", LDTK("null"), NULL, "../#./##/");
    assert_contains(import_messages(), "warning: layer \"Collisions\" has no definition");
}

TEST(semicolons_part_the_words_of_a_vocabulary_as_commas_do) {
    given_file("import.vocabulary",
               "vocabulary 'A'\nrole solid 'ground'\nrole ladder 'bar; rung'\n");
    assert_imports("a.tmj", TILED("tilelayer"), NULL, "../H./##/");
}
