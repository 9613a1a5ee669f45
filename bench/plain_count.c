/* Prints the total and distinct counts of a figure, by the tests' plain solver. */
#include <stdio.h>

#include "pentamino/formats/game_file.h"
#include "pentamino/solver/plain.h"

int main(int argc, char **argv)
{
    PentaGame game;
    Findings findings = {0};
    bool opened = argc == 2 && penta_open(argv[1], &game, NULL, &findings);
    findings_free(&findings);
    int cells = opened ? penta_count_figure(&game) : 0;
    if (cells == 0 || cells > PENTA_PIECES * PENTA_CELLS) {
        fputs("Usage: plain-count FIGURE, which must have 1 to 60 cells\n", stderr);
        return 2;
    }
    PlainCount count = plain_count(&game);
    printf("%lld %lld\n", (long long)count.total, (long long)count.distinct);
    return 0;
}
