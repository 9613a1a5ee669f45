#include "ui/counter.h"

static bool add(void *state, const char *move)
{
    int amount = 0;
    if (!scan_int(&move, 1, 9, &amount))
        return false;
    *(int *)state += amount;
    return true;
}

static void encode(const void *state, Buffer *out)
{
    buffer_printf(out, "%d", *(const int *)state);
}

static bool decode(const char *text, void *state)
{
    return scan_int(&text, 0, 1000000, state);
}

const HistoryRules COUNTER_RULES = {sizeof(int), add, encode, decode};

int counter_value(const History *history)
{
    return *(const int *)history->state;
}

static bool start(App *app, const KeyValues *session)
{
    size_t line = 0;
    history_start(app->scene, &COUNTER_RULES, &(int){0});
    return !session || history_load(app->scene, &COUNTER_RULES, session, &line);
}

static void save(const App *app, KeyValues *session)
{
    history_save(app->scene, session);
}

static void stop(App *app)
{
    history_free(app->scene);
}

static void describe(const App *app, View *view)
{
    view_add_stat(view, "Value", TONE_PLAIN, "%d", counter_value(app->scene));
}

static void draw(const App *app, const Canvas *canvas)
{
}

static bool pointer(App *app, PointerEvent event)
{
    return false;
}

static void run_add(App *app, const char *amount)
{
    history_move(app->scene, amount);
    app_changed(app);
}

static void run_undo(App *app, const char *unused)
{
    history_undo(app->scene);
    app_changed(app);
}

static bool can_undo(const App *app, const char *unused)
{
    return history_can_undo(app->scene);
}

static const Action ACTIONS[] = {
    {"undo", "Undo", .keys = "Ctrl+Z U", .run = run_undo, .enabled = can_undo},
    {"add", "Add", .keys = "Plus U", .run = run_add, .argument = "1"},
    {0},
};

const AppKind COUNTER_APP = {.id = "counter",
                             .name = "Counter",
                             .actions = ACTIONS,
                             .scene_size = sizeof(History),
                             .start = start,
                             .save = save,
                             .stop = stop,
                             .describe = describe,
                             .draw = draw,
                             .pointer = pointer};
