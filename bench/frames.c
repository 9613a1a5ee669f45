/* Plays a full 37x19 map and times the drawing of every frame against a 60 Hz screen's budget. */
#include <stdio.h>

#include "base/platform.h"
#include "base/random.h"
#include "blast/formats/pack_file.h"
#include "gtk/cairo_canvas.h"
#include "scenes/blast/blast_app.h"
#include "ui/shell/shell.h"
#include "ui/shell/shell_input.h"

enum { MOVES = 20, FRAMES_A_MOVE = 30, FRAMES = MOVES * FRAMES_A_MOVE };

static const double FRAME_TIME = 1.0 / 60;

static void write_largest_level(const char *path)
{
    Random random = {1};
    BlastPack pack = {0};
    BlastLevel *level = blast_pack_add(&pack);
    *level = (BlastLevel){.map = {BLAST_MAX_WIDTH, BLAST_MAX_HEIGHT}, .bombs = BLAST_MAX_BOMBS};
    for (int y = 0; y < BLAST_MAX_HEIGHT; y++) {
        for (int x = 0; x < BLAST_MAX_WIDTH; x++)
            level->map.cells[y][x] = (uint8_t)(1 + random_below(&random, BLAST_COLOURS));
    }
    blast_pack_save(&pack, path, NULL);
    blast_pack_free(&pack);
}

static int compare_times(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void print_toast(void *context, const char *text)
{
    puts(text);
}

static bool keeps_up(App *app, int width, int height)
{
    cairo_surface_t *surface = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);

    shell_resize(app, width, height);
    shell_act(app, "restart", NULL);
    shell_act(app, "bottom", NULL);
    shell_act(app, "far-left", NULL);
    double times[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        if (frame % FRAMES_A_MOVE == 0) {
            shell_act(app, "right", NULL);
            if (!shell_act(app, "select", NULL))
                g_error("the level is not being played");
        }
        shell_advance(app, app->now + FRAME_TIME);
        double start = platform_now();
        cairo_t *cairo = cairo_create(surface);
        Canvas canvas = cairo_canvas(cairo, 1);
        shell_draw(app, &canvas);
        cairo_destroy(cairo);
        times[frame] = platform_now() - start;
    }
    cairo_surface_destroy(surface);
    qsort(times, FRAMES, sizeof *times, compare_times);
    double slow = times[FRAMES * 95 / 100];
    printf("%dx%d: median %.2f of a frame, 95th percentile %.2f\n", width, height,
           times[FRAMES / 2] / FRAME_TIME, slow / FRAME_TIME);
    return slow < FRAME_TIME;
}

int main(void)
{
    g_autofree char *folder = g_dir_make_tmp("pentablast-XXXXXX", NULL);
    g_autofree char *levels = g_build_filename(folder, "largest.lvl", NULL);
    write_largest_level(levels);
    g_setenv("XDG_STATE_HOME", folder, TRUE);
    g_setenv("BLAST_LEVELS", levels, TRUE);
    App *app = shell_open(&BLAST_APP, (Host){.toast = print_toast}, 0);
    shell_act(app, "start", NULL);
    bool small = keeps_up(app, 960, 600);
    bool large = keeps_up(app, 1920, 960);
    shell_close(app);
    g_spawn_sync(NULL, (char *[]){"rm", "-r", folder, NULL}, NULL, G_SPAWN_SEARCH_PATH, NULL, NULL,
                 NULL, NULL, NULL, NULL);
    return small && large ? 0 : 1;
}
