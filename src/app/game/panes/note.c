/* SPDX-License-Identifier: MIT */

#include "app/game/panes/note.h"

#include "app/base/item.h"

LEGIO_DEFINE_TEXT_ROW (LegioNote, note_type, "game/note.ui", FALSE)

GType
legio_note_get_type (void)
{
  return note_type ();
}

void
legio_note_show (gpointer note, const char *title, const char *text, const char *detail)
{
  g_object_set (note, "title", title, "text", text, "detail", detail, "visible",
                legio_has_text (note, title) || legio_has_text (note, text) ||
                    legio_has_text (note, detail),
                NULL);
}

static void
show_item (GtkListItem *row)
{
  GtkWidget *note = gtk_list_item_get_child (row);
  const LegioItem *item = gtk_list_item_get_item (row);
  gboolean folded;

  if (item == NULL || note == NULL)
    return;
  folded = gtk_widget_get_has_tooltip (note) && !gtk_list_item_get_selected (row);
  legio_note_show (note, item->data == NULL ? item->title : NULL,
                   item->data != NULL ? item->title : NULL, folded ? NULL : item->subtitle);
}

static gboolean
on_query_tooltip (GtkListItem *row, int x, int y, gboolean keyboard, GtkTooltip *tooltip)
{
  const LegioItem *item = gtk_list_item_get_item (row);

  if (item == NULL || item->subtitle == NULL || gtk_list_item_get_selected (row))
    return FALSE;
  gtk_tooltip_set_text (tooltip, item->subtitle);
  return TRUE;
}

static void
set_up_row (GtkListItemFactory *factory, GtkListItem *row, gpointer subtitle_on_demand)
{
  GtkWidget *note = g_object_new (note_type (), "has-tooltip", subtitle_on_demand != NULL, NULL);

  gtk_list_item_set_child (row, note);
  gtk_list_item_set_activatable (row, FALSE);
  g_signal_connect (row, "notify::selected", G_CALLBACK (show_item), NULL);
  g_signal_connect_object (note, "query-tooltip", G_CALLBACK (on_query_tooltip), row,
                           G_CONNECT_SWAPPED);
}

static void
bind_row (GtkListItemFactory *factory, GtkListItem *row)
{
  show_item (row);
}

GtkListItemFactory *
legio_note_factory_new (gboolean subtitle_on_demand)
{
  GtkListItemFactory *factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_row), subtitle_on_demand ? factory : NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_row), NULL);
  return factory;
}
