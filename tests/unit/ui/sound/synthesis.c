#include <stdlib.h>

#include "base/cell.h"
#include "ui/sound/sound.h"
#include "ui/sound/synthesis.h"
#include "unit.h"

static int peak(const int16_t *samples, size_t count)
{
    int loudest = 0;
    for (size_t i = 0; i < count; i++)
        loudest = max_int(loudest, abs(samples[i]));
    return loudest;
}

static void every_effect_is_short_and_audible_and_never_clips_or_clicks(void **state)
{
    enum { EDGE = 4 };
    for (Sound sound = 0; sound < SOUND_COUNT; sound++) {
        size_t count = 0;
        int16_t *samples = sound_render(sound, &count);
        assert_in_range(count, SOUND_RATE / 20, SOUND_RATE);
        assert_in_range(peak(samples, count), INT16_MAX / 20, INT16_MAX * 2 / 3);
        assert_in_range(peak(samples, EDGE), 0, INT16_MAX / 200);
        assert_in_range(peak(samples + count - EDGE, EDGE), 0, INT16_MAX / 200);
        free(samples);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_effect_is_short_and_audible_and_never_clips_or_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
