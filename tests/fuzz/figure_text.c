#include "pentamino/formats/figure_text.h"

#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    PentaGame game;
    Findings findings = {0};
    PentaTextResult result = penta_text_read(bytes, length, "input", &game, &findings);
    REQUIRE((result == PENTA_TEXT_FAULTY) == (fuzz_count_faults(&findings) > 0));
    if (result == PENTA_TEXT_READ)
        fuzz_round_trip_game(&game);
    return 0;
}
