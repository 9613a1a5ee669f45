/* The formats that a picture is saved in. */
#pragma once

#include "base/buffer.h"
#include "base/findings.h"

typedef enum { PICTURE_SVG, PICTURE_PNG, PICTURE_PDF } PictureFormat;
enum { PICTURE_FORMATS = PICTURE_PDF + 1 };

const char *picture_ending(PictureFormat format);
/* False if the ending names none. */
bool picture_format_of(const char *path, PictureFormat *format);
