/* SPDX-License-Identifier: MIT */

#include "app/widgets/children.h"

void
legio_container_clear (gpointer container)
{
  gpointer child;

  /* These two keep their own list of children, and a list box also holds headers. */
  if (GTK_IS_LIST_BOX (container))
    while ((child = gtk_list_box_get_row_at_index (container, 0)) != NULL)
      gtk_list_box_remove (container, child);
  else if (GTK_IS_FLOW_BOX (container))
    while ((child = gtk_flow_box_get_child_at_index (container, 0)) != NULL)
      gtk_flow_box_remove (container, child);
  else
    while ((child = gtk_widget_get_first_child (container)) != NULL)
      gtk_widget_unparent (child);
}
