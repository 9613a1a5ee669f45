#include "scenes/pentamino/animation/celebration.h"

#include <math.h>

#include "base/random.h"
#include "ui/sound/sound.h"

#define CELEBRATION_SECONDS 2.2
#define WHITE 0xffffffffU

enum { CONFETTI = 90 };

bool penta_celebration_follow(PentaCelebration *celebration, const PentaTimeline *timeline)
{
    bool was_solved = celebration->solved;
    PentaChange change = timeline->revision == celebration->seen_revision ? PENTA_OTHER_CHANGE
                                                                          : timeline->last_change;
    celebration->seen_revision = timeline->revision;
    celebration->solved = penta_is_solved(penta_timeline_game(timeline));
    if (!celebration->solved)
        celebration->ends = 0;
    if (!celebration->solved || change == PENTA_ROUND_BEGUN)
        celebration->banner_dismissed = false;
    return celebration->solved && !was_solved && change == PENTA_PIECES_MOVED;
}

void penta_celebration_begin(PentaCelebration *celebration, App *app, double not_before)
{
    app_play_sound(app, SOUND_SOLVED);
    if (!app->animated)
        return;
    celebration->ends = fmax(app->now, not_before) + CELEBRATION_SECONDS;
    app_animate_until(app, celebration->ends);
}

void penta_celebration_dismiss_banner(PentaCelebration *celebration)
{
    celebration->banner_dismissed = celebration->solved;
}

bool penta_celebration_has_banner(const PentaCelebration *celebration)
{
    return celebration->solved && !celebration->banner_dismissed;
}

/* A flash runs across the pieces from left to right. */
static void draw_shine(const PentaGame *game, const FieldFrame *field, const Canvas *canvas,
                       double progress)
{
    for (int piece = 0; piece < game->piece_count; piece++) {
        if (penta_standing(game, piece) != PENTA_ON_FIGURE)
            continue;
        PieceSprite sprite = penta_frame_sprite(field, &game->pieces[piece]);
        double across =
            (rect_centre(penta_sprite_box(sprite)).x - field->area.x) / field->area.width;
        penta_trace_piece(canvas, sprite, 0.03);
        canvas_fill(canvas, colour_faded(WHITE, 0.6 * sin(progress_at(progress, across * 0.3, 0.2) *
                                                          TAU / 2)));
    }
}

static void draw_confetti(Rect board, const Canvas *canvas, double progress)
{
    double reach = fmax(board.width, board.height);
    Canvas faded = canvas_faded(canvas, 1 - progress_at(progress, 0.7, 0.3));
    Random random = {1};
    for (int i = 0; i < CONFETTI; i++) {
        double angle = random_fraction(&random) * TAU;
        double distance = (0.1 + 0.5 * random_fraction(&random)) * reach * ease_out(progress);
        double size = (0.008 + 0.01 * random_fraction(&random)) * reach;
        Point at = rect_centre(board);
        at.x += cos(angle) * distance;
        at.y += sin(angle) * distance * 0.8 + reach * 0.45 * progress * (progress - 0.5);
        Canvas moved = canvas_moved(&faded, at);
        Canvas turned = canvas_turned(&moved, angle + progress * (i % 7 - 3) * 4);
        canvas_fill_rect(&turned, (Rect){-size, -size / 2, 2 * size, size}, size / 4,
                         colour_mix(penta_shape_colour(i % PENTA_PIECES), WHITE, 0.2));
    }
}

void penta_celebration_draw(const PentaCelebration *celebration, const App *app,
                            const PentaGame *game, const PentaLayout *layout, bool with_confetti,
                            const Canvas *canvas)
{
    if (!app->animated || app->now >= celebration->ends)
        return;
    double progress =
        progress_at(app->now, celebration->ends - CELEBRATION_SECONDS, CELEBRATION_SECONDS);
    draw_shine(game, &layout->field, canvas, progress);
    if (with_confetti)
        draw_confetti(layout->board, canvas, progress);
}
