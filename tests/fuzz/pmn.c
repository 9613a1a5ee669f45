#include "pentamino/formats/pmn_read.h"
#include "pentamino/formats/pmn_write.h"

#include <string.h>

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    PentaGame game;
    Findings findings = {0};
    bool read = pmn_read(bytes, length, "input", &game, &findings);
    if (read)
        pmn_note_odd_positions(&game, "input", &findings);
    REQUIRE(read == (fuzz_count_faults(&findings) == 0));
    if (!read)
        return 0;
    uint8_t saved[PMN_SIZE];
    pmn_write(&game, "input", saved, NULL);
    REQUIRE(length >= PMN_SIZE && memcmp(saved, bytes, PMN_SIZE) == 0);
    fuzz_round_trip_game(&game);
    return 0;
}
