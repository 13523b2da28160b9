include(CMakeFindDependencyMacro)
find_dependency(Iconv)
include(${CMAKE_CURRENT_LIST_DIR}/choreo-targets.cmake)
