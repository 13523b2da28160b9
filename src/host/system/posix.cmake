include(host/system/desktop.cmake)
target_sources(choreo_host PRIVATE host/system/posix.c host/system/posix_files.c)
