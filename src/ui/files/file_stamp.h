/* Tells whether a file has changed. Its time would not: that can be kept, or change for nothing. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

#include "base/buffer.h"

/* A hash of the contents. Sessions store it. */
typedef uint64_t FileStamp;
enum { FILE_STAMP_UNKNOWN, FILE_STAMP_NO_FILE };

FileStamp file_stamp_of(const Buffer *contents);
/* Leaves the contents in `contents`, which the caller frees. A pipe is not read. */
FileStamp file_stamp_read(const char *path, Buffer *contents);
/* Take it before the file is opened, so that a change between the two is not missed. */
FileStamp file_stamp(const char *path);
