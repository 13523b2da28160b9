/* The libFuzzer target. The build makes one of it for each kind of file, by FUZZED_NAME. */
#include "support/any_file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
    try_any_file(&(ch_file){FUZZED_NAME, bytes, size});
    return 0;
}
