#include "scenes/pentamino/play/best_times.h"

#include <inttypes.h>
#include <limits.h>
#include <math.h>

#include "base/text/utf8.h"
#include "scenes/pentamino/scene.h"

enum { KEY_SIZE = 32 };

static void name_time(uint64_t figure, char key[KEY_SIZE])
{
    utf8_format(key, KEY_SIZE, "best-%016" PRIx64, figure);
}

int penta_best_time(const App *app, uint64_t figure)
{
    char key[KEY_SIZE];
    name_time(figure, key);
    int64_t seconds = number_store_get(app->progress, key, PENTA_UNSOLVED);
    return seconds >= 0 && seconds <= INT_MAX ? (int)seconds : PENTA_UNSOLVED;
}

void penta_best_time_credit(App *app)
{
    if (!penta_play_is_own_work(penta_play(app)))
        return;
    char key[KEY_SIZE];
    name_time(penta_figure_key(penta_game(app)), key);
    double seconds = fmin(penta_play_round(penta_play(app))->seconds, INT_MAX);
    number_store_put(app->progress, key, (int64_t)seconds, MERGE_KEEP_LOWEST);
}

void penta_format_time(int seconds, char text[SHORT_TEXT])
{
    if (seconds < 3600)
        utf8_format(text, SHORT_TEXT, "%d:%02d", seconds / 60, seconds % 60);
    else
        utf8_format(text, SHORT_TEXT, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60,
                    seconds % 60);
}
