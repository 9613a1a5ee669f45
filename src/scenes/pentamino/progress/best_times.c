#include "scenes/pentamino/progress/best_times.h"

#include <inttypes.h>
#include <limits.h>
#include <math.h>

#include "base/text/utf8.h"
#include "pentamino/keys.h"

enum { KEY_SIZE = 32 };

static void name_time(uint64_t figure, char key[KEY_SIZE])
{
    utf8_format(key, KEY_SIZE, "best-%016" PRIx64, figure);
}

int penta_best_time(const NumberStore *progress, uint64_t figure)
{
    char key[KEY_SIZE];
    name_time(figure, key);
    int64_t seconds = number_store_get(progress, key, PENTA_UNSOLVED);
    return seconds >= 0 && seconds <= INT_MAX ? (int)seconds : PENTA_UNSOLVED;
}

void penta_best_time_credit(NumberStore *progress, const PentaGame *game, double seconds)
{
    char key[KEY_SIZE];
    name_time(penta_figure_key(game), key);
    number_store_put_result(progress, key, (int64_t)fmin(seconds, INT_MAX));
}

bool penta_is_beginner(const NumberStore *progress)
{
    return number_store_count(progress, "best-") == 0;
}
