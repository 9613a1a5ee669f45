#include "ui/store/shared_file.h"

bool shared_file_sync(StateFile *file, const SharedFileRules *rules, void *owner,
                      Findings *findings)
{
    /* Where locks do not work, merging without one is still better than not saving. */
    PlatformLock *lock = NULL;
    platform_lock(file->path, true, &lock);
    KeyValues values = {0};
    bool existed = platform_file_time(file->path) >= 0;
    if (state_file_read(file, &values, findings) && !rules->take_in(owner, &values))
        state_file_reject(file, findings);
    key_values_free(&values);
    bool lost = existed && platform_file_time(file->path) < 0;
    bool stored =
        !rules->give_out(owner, lost, &values) || state_file_write(file, &values, findings);
    key_values_free(&values);
    platform_unlock(lock);
    return stored;
}
