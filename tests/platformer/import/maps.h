/* Pieces of a Tiled map in XML, with tiles of 10 pixels. */
#ifndef CHOREO_TESTS_MAPS_H
#define CHOREO_TESTS_MAPS_H

#define MAP(width, height, inside)                                                                 \
    "<map orientation='orthogonal' width='" #width "' height='" #height                            \
    "' tilewidth='10' tileheight='10'>" inside "</map>"
#define LAYER(name, width, height, ids)                                                            \
    "<layer name='" name "' width='" #width "' height='" #height "'><data encoding='csv'>" ids     \
    "</data></layer>"
#define OBJECTS(name, objects) "<objectgroup name='" name "'>" objects "</objectgroup>"
#define SETTING(key, value) "<property name='" key "' value='" value "'/>"
#define PROPERTY(key, value) "<properties>" SETTING(key, value) "</properties>"
#define TILE(id, class, inside) "<tile id='" #id "' class='" class "'>" inside "</tile>"
#define TILESET(tiles) "<tileset firstgid='1' tilewidth='10'>" tiles "</tileset>"

#endif
