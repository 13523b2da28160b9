# The arrows between the layers point one way. They are the links in src/CMakeLists.txt.

# Sets `result` to the folders of a layer and of all that it links.
function(choreo_folders_below layer result)
    get_target_property(folders ${layer} CHOREO_FOLDER)
    get_target_property(links ${layer} LINK_LIBRARIES)
    list(FILTER links INCLUDE REGEX "^choreo_")
    foreach(link ${links})
        choreo_folders_below(${link} below)
        list(APPEND folders ${below})
    endforeach()
    list(REMOVE_DUPLICATES folders)
    set(${result} ${folders} PARENT_SCOPE)
endfunction()

get_property(layers GLOBAL PROPERTY CHOREO_LAYERS)
foreach(layer ${layers})
    string(REPLACE choreo_ layers. name ${layer})
    choreo_folders_below(${layer} folders)
    list(JOIN folders "," folders)
    add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -Dsource=${PROJECT_SOURCE_DIR}/src
             -Dfolders=${folders} -P ${CMAKE_CURRENT_SOURCE_DIR}/includes.cmake)

    # In the whole program any call would link. Here all of one layer has only what is below it.
    add_executable(${name} alone.c $<TARGET_OBJECTS:${layer}>)
    target_link_libraries(${name} PRIVATE ${layer})
endforeach()

# A game may use all the simulations, so no two of them define the same name.
file(GLOB_RECURSE headers CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/src/*.h)
list(FILTER headers INCLUDE REGEX "^core/|/sim/")
list(TRANSFORM headers REPLACE "(.+)" "#include \"\\1\"\n")
string(JOIN "" includes ${headers})
file(CONFIGURE OUTPUT all_headers.c CONTENT "${includes}")
add_library(layers.all_headers OBJECT ${CMAKE_CURRENT_BINARY_DIR}/all_headers.c)
target_include_directories(layers.all_headers PRIVATE ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
