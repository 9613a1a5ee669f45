#include "blast/formats/lvl.h"

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    BlastPack pack = {0};
    Findings findings = {0};
    blast_lvl_read(bytes, length, "input", &pack, &findings);
    bool all_play = pack.count > 0 && blast_pack_count_playable(&pack) == pack.count;
    REQUIRE(fuzz_count_faults(&findings) > 0 || all_play);
    fuzz_round_trip_pack(&pack);
    blast_pack_free(&pack);
    return 0;
}
