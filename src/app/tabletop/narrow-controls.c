/* SPDX-License-Identifier: MIT */

#include "app/tabletop/narrow-controls.h"

#include "app/widgets/children.h"

static void
set_up_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_list_item_set_child (item, g_object_new (GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE,
                                               "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL));
}

static void
bind_choice (GtkListItemFactory *factory, GtkListItem *item)
{
  gtk_label_set_label (GTK_LABEL (gtk_list_item_get_child (item)),
                       gtk_string_object_get_string (gtk_list_item_get_item (item)));
}

static void
wrap_choices (GtkDropDown *drop_down)
{
  g_autoptr (GtkListItemFactory) factory = gtk_signal_list_item_factory_new ();

  g_signal_connect (factory, "setup", G_CALLBACK (set_up_choice), NULL);
  g_signal_connect (factory, "bind", G_CALLBACK (bind_choice), NULL);
  gtk_drop_down_set_list_factory (drop_down, gtk_drop_down_get_factory (drop_down));
  gtk_drop_down_set_factory (drop_down, factory);

  /* A drop-down's own layout never trades width for height. */
  gtk_widget_set_layout_manager (GTK_WIDGET (drop_down), gtk_bin_layout_new ());
}

void
legio_control_make_narrow (GtkWidget *control)
{
  if (GTK_IS_DROP_DOWN (control))
    wrap_choices (GTK_DROP_DOWN (control));
  LEGIO_FOREACH_CHILD (child, control)
    if (GTK_IS_LABEL (child))
      g_object_set (child, "wrap", TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, NULL);
}
