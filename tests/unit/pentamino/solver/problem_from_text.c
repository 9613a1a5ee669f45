#include "pentamino/solver/problem_from_text.h"

#include <stdlib.h>
#include <string.h>

#include "pentamino/formats/figure_text.h"

TilingProblem *problem_from_text(const char *text)
{
    PentaFigure *figure = allocate(1, sizeof *figure);
    Findings findings = {0};
    assert_int_equal(penta_text_read_figure((const uint8_t *)text, strlen(text), "test", NULL,
                                            figure, &findings),
                     PENTA_TEXT_READ);
    findings_free(&findings);
    TilingProblem *problem = allocate(1, sizeof *problem);
    *problem = figure->problem;
    free(figure);
    return problem;
}

TilingProblem *problem_in_rectangle(const char *keys, int width, int height)
{
    Buffer text = {0};
    buffer_printf(&text, "%s\n\n", keys);
    for (int i = 1; i <= width * height; i++)
        buffer_add_text(&text, i % width ? "#" : "#\n");
    TilingProblem *problem = problem_from_text(buffer_text(&text));
    buffer_free(&text);
    return problem;
}
