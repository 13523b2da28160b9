/* A run of each scene has one hash, whatever the compiler, its options or the machine.

   A deliberate change to a scene's rules or first example changes its hash. The test then prints
   the new one, to be pinned here once every build in CI agrees on it. */
#include "support/testing.h"

#include "app/modules.h"
#include "support/any_file.h"

#include <inttypes.h>

enum { SEED = 1984, TICKS = 1800 };

static const uint64_t pinned[MAX_MODULES] = {
    0x23C281DDD60DAAFBU, /* midnight */
    0x29C443EECC568157U, /* pitch */
    0xFFAF243DD4AB31B9U, /* platformer */
};

TEST(each_scene_has_its_pinned_hash) {
    uint64_t hashes[MAX_MODULES] = {0};
    for (int index = 0; index < module_count; index++) {
        struct test_source holder;
        const ch_source *source = test_source(&holder, modules[index].tools->name, NULL, NULL);
        hashes[index] = hash_of_run(modules[index].scene->first_example, source, SEED, TICKS);
        print_message("0x%016" PRIX64 "U, /* %s */\n", hashes[index], modules[index].tools->name);
    }
    assert_memory_equal(hashes, pinned, sizeof pinned);
}
