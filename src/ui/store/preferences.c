#include "ui/store/preferences.h"

#include "ui/store/state_file.h"

enum { FOLLOW_SYSTEM = -1 };

/* Version 0.1 kept the switches for each program. Where they differ, the latest file wins. */
static void adopt(NumberStore *preferences, const char *name)
{
    static const char *const FILES[] = {"pentamino-settings", "blast-settings",
                                        "blast-editor-settings"};
    double latest = -1;
    for (size_t i = 0; i < COUNT_OF(FILES); i++) {
        KeyValues values = {0};
        double time = state_file_peek(FILES[i], &values);
        const char *text = key_values_find(&values, name);
        int value = 0;
        if (time > latest && scan_int(&text, 0, 1, &value)) {
            number_store_put(preferences, name, value, MERGE_REPLACE);
            latest = time;
        }
        key_values_free(&values);
    }
}

NumberStore *preferences_open(Findings *findings)
{
    static const char *const SWITCHES[] = {"dark", "animations", "sound"};
    NumberStore *preferences = number_store_open(PREFERENCES_FILE, findings);
    for (size_t i = 0; i < COUNT_OF(SWITCHES); i++)
        if (number_store_count(preferences, SWITCHES[i]) == 0)
            adopt(preferences, SWITCHES[i]);
    number_store_sync(preferences, findings);
    return preferences;
}

bool preference_is_on(const NumberStore *preferences, const char *name, bool usual)
{
    int64_t value = number_store_get(preferences, name, FOLLOW_SYSTEM);
    return value == FOLLOW_SYSTEM ? usual : value != 0;
}

void preference_flip(NumberStore *preferences, const char *name, bool usual)
{
    bool wanted = !preference_is_on(preferences, name, usual);
    number_store_put(preferences, name, wanted == usual ? FOLLOW_SYSTEM : wanted, MERGE_REPLACE);
}
