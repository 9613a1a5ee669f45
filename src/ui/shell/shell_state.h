/* The shell's own state. Scenes reach it through app.h, and front ends through shell.h. */
#pragma once

#include "ui/files/saving.h"
#include "ui/shell/job.h"
#include "ui/shell/shell.h"
#include "ui/shell/speech.h"
#include "ui/store/state_file.h"

struct Shell {
    Host host;
    SystemStyle system_style;

    NumberStore *preferences;
    StateFile session;
    double store_at; /* INFINITY when nothing is unsaved */

    Page page;
    const Gallery *gallery;
    int gallery_selected;
    unsigned gallery_revision;
    unsigned gallery_growth;
    unsigned gallery_captions;
    bool refused; /* see shell_offer */

    const char **menu; /* the view's, without what is not offered */
    size_t menu_capacity;

    Card alert;             /* covers the scene's own card */
    const Action *asked;    /* the action whose question the alert is, or NULL */
    uint64_t card_identity; /* of the card that card_focus is about */
    int card_focus;

    Saving saving; /* its question covers the scene's card too */

    Speech speech;

    JobList *jobs;

    bool covered;    /* by something of the front end's */
    bool is_pressed; /* a button of the pointer is held */
    Rect next_area;  /* the scene's, once it is not */

    bool redraw;
    double animate_until;
    double wake_at;
};

static inline void update_scene(App *app)
{
    if (app->kind->update)
        app->kind->update(app);
}
