# Starts Wine before the tests do, to stay until it has been idle for ten seconds. Its services
# outlive the program that starts them, and ctest would wait for them to close that test's output.
file(MAKE_DIRECTORY $ENV{WINEPREFIX})
execute_process(COMMAND wineserver --persistent=10 OUTPUT_FILE wine.log ERROR_FILE wine.log)
execute_process(COMMAND wine wineboot OUTPUT_FILE wine.log ERROR_FILE wine.log
                COMMAND_ERROR_IS_FATAL ANY)
