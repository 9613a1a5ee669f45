#include "gtk/widgets/blank_list.h"

G_DECLARE_FINAL_TYPE(BlankList, blank_list, BLANK, LIST, GObject)

struct _BlankList { /* NOLINT(bugprone-reserved-identifier,cert-*): GObject chooses the name */
    GObject parent;
    guint count;
};

static GType item_type(GListModel *model)
{
    return G_TYPE_OBJECT;
}

static guint count_items(GListModel *model)
{
    return BLANK_LIST(model)->count;
}

static void *make_item(GListModel *model, guint position)
{
    return position < count_items(model) ? g_object_new(G_TYPE_OBJECT, NULL) : NULL;
}

static void implement_model(GListModelInterface *model)
{
    model->get_item_type = item_type;
    model->get_n_items = count_items;
    model->get_item = make_item;
}

G_DEFINE_TYPE_WITH_CODE(BlankList, blank_list, G_TYPE_OBJECT, /* NOLINT */
                        G_IMPLEMENT_INTERFACE(G_TYPE_LIST_MODEL, implement_model))

static void blank_list_class_init(BlankListClass *type)
{
}

static void blank_list_init(BlankList *list)
{
}

GListModel *blank_list_new(guint count)
{
    BlankList *list = g_object_new(blank_list_get_type(), NULL);
    list->count = count;
    return G_LIST_MODEL(list);
}
