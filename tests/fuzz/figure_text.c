#include "pentamino/formats/figure_text.h"

#include <stdlib.h>
#include <string.h>

#include "fuzz.h"
#include "pentamino/formats/problem_text_write.h"

/* Overwrites the figure with what its text reads back as. */
static void round_trip_problem(PentaFigure *figure)
{
    Buffer first = {0};
    Buffer second = {0};
    penta_problem_write(&figure->problem, figure->game.name, &first);
    REQUIRE(penta_text_read_figure((const uint8_t *)first.data, first.length, "again", NULL, figure,
                                   NULL) == PENTA_TEXT_READ);
    penta_problem_write(&figure->problem, figure->game.name, &second);
    REQUIRE(!figure->is_classic && strcmp(first.data, second.data) == 0);
    buffer_free(&first);
    buffer_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length)
{
    PentaFigure *figure = allocate(1, sizeof *figure);
    Findings findings = {0};
    PentaTextResult result =
        penta_text_read_figure(bytes, length, "input", NULL, figure, &findings);
    REQUIRE((result == PENTA_TEXT_FAULTY) == (fuzz_count_faults(&findings) > 0));
    if (result == PENTA_TEXT_READ && figure->is_classic)
        fuzz_round_trip_game(&figure->game);
    else if (result == PENTA_TEXT_READ)
        round_trip_problem(figure);
    free(figure);
    return 0;
}
