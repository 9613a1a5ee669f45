#include "ui/files/file_stamp.h"

#include "base/platform.h"
#include "base/random.h"

/* No reader takes more. */
enum { LARGEST_FILE = 16 << 20 };

FileStamp file_stamp_of(const Buffer *contents)
{
    return hash_bytes(buffer_text(contents), contents->length);
}

FileStamp file_stamp_read(const char *path, Buffer *contents)
{
    if (!platform_would_replace(path))
        return FILE_STAMP_NO_FILE;
    return platform_read_file(path, LARGEST_FILE, contents) ? FILE_STAMP_UNKNOWN
                                                            : file_stamp_of(contents);
}

FileStamp file_stamp(const char *path)
{
    Buffer contents = {0};
    FileStamp stamp = file_stamp_read(path, &contents);
    buffer_free(&contents);
    return stamp;
}
