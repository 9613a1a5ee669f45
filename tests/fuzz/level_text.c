#include "blast/formats/level_text.h"

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    BlastPack pack = {0};
    Findings findings = {0};
    bool is_text = blast_text_read(bytes, length, "input", &pack, &findings);
    bool all_play = pack.count > 0 && blast_pack_count_playable(&pack) == pack.count;
    size_t faults = fuzz_count_faults(&findings);
    REQUIRE(is_text ? faults > 0 || all_play : faults == 0 && pack.count == 0);
    blast_text_note_extras(bytes, length, true, "input", NULL);
    fuzz_round_trip_pack(&pack);
    blast_pack_free(&pack);
    return 0;
}
