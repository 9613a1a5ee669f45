#include "ui/files/picture_file.h"

#include "base/path.h"
#include "base/platform.h"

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

bool picture_save(const Buffer *contents, const char *path, Findings *findings)
{
    int error = platform_write_file(path, buffer_text(contents), contents->length);
    if (error)
        findings_fault(findings, (Place){0},
                       _("%s: the file cannot be saved: %s. Nothing was changed."), path,
                       platform_error_text(error));
    return !error;
}
