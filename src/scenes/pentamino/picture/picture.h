/* The picture of the scene on a canvas. */
#pragma once

#include "scenes/pentamino/picture/subject.h"

void penta_draw_picture(const PentaSubject *subject, const App *app, const Canvas *canvas);
