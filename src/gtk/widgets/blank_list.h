/* A list model that holds only its length, for views that look their items up by position. */
#pragma once

#include <gio/gio.h>

GListModel *blank_list_new(guint count);
