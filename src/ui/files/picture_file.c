#include "ui/files/picture_file.h"

#include "base/path.h"

const char *picture_ending(PictureFormat format)
{
    static const char *const ENDINGS[] = {
        [PICTURE_SVG] = ".svg", [PICTURE_PNG] = ".png", [PICTURE_PDF] = ".pdf"};
    return ENDINGS[format];
}

bool picture_format_of(const char *path, PictureFormat *format)
{
    for (int i = 0; i < PICTURE_FORMATS; i++) {
        if (path_has_ending(path, picture_ending((PictureFormat)i))) {
            *format = (PictureFormat)i;
            return true;
        }
    }
    return false;
}
