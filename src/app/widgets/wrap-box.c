/* SPDX-License-Identifier: MIT */

#include "app/widgets/wrap-box.h"

#include "app/widgets/children.h"

#define SPACING 4

struct _LegioWrapBox {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (LegioWrapBox, legio_wrap_box, GTK_TYPE_WIDGET)

/* Returns the size that the children take within `width`, and gives them their places if asked. */
static GtkRequisition
flow (GtkWidget *widget, int width, gboolean allocate)
{
  const gboolean mirrored = gtk_widget_get_direction (widget) == GTK_TEXT_DIR_RTL;
  GtkRequisition taken = { 0 };
  int x = 0;
  int y = 0;

  LEGIO_FOREACH_CHILD (child, widget)
    {
      GtkRequisition size;
      int least;

      if (!gtk_widget_should_layout (child))
        continue;

      gtk_widget_measure (child, GTK_ORIENTATION_HORIZONTAL, -1, &least, &size.width, NULL, NULL);
      size.width = MAX (MIN (size.width, width), least);
      gtk_widget_measure (child, GTK_ORIENTATION_VERTICAL, size.width, NULL, &size.height, NULL,
                          NULL);
      if (x > 0 && x > width - size.width)
        {
          x = 0;
          y = taken.height + SPACING;
        }
      if (allocate && gtk_widget_get_halign (child) == GTK_ALIGN_END)
        x = width - size.width;
      if (allocate)
        gtk_widget_size_allocate (
            child,
            &(GtkAllocation){ mirrored ? width - x - size.width : x, y, size.width, size.height },
            -1);

      taken.width = MAX (taken.width, x + size.width);
      taken.height = MAX (taken.height, y + size.height);
      x += size.width + SPACING;
    }
  return taken;
}

static void
legio_wrap_box_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  if (orientation == GTK_ORIENTATION_VERTICAL)
    {
      *minimum = *natural = flow (widget, for_size >= 0 ? for_size : G_MAXINT, FALSE).height;
      return;
    }

  LEGIO_FOREACH_CHILD (child, widget)
    {
      GtkRequisition least;

      gtk_widget_get_preferred_size (child, &least, NULL);
      *minimum = MAX (*minimum, least.width);
    }
  *natural = flow (widget, G_MAXINT, FALSE).width;
}

static void
legio_wrap_box_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  flow (widget, width, TRUE);
}

static GtkSizeRequestMode
legio_wrap_box_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

void
legio_wrap_box_append (LegioWrapBox *self, GtkWidget *child)
{
  gtk_widget_set_parent (child, GTK_WIDGET (self));
}

static void
legio_wrap_box_dispose (GObject *object)
{
  legio_container_clear (object);
  G_OBJECT_CLASS (legio_wrap_box_parent_class)->dispose (object);
}

static void
legio_wrap_box_class_init (LegioWrapBoxClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_wrap_box_dispose;
  widget_class->measure = legio_wrap_box_measure;
  widget_class->size_allocate = legio_wrap_box_size_allocate;
  widget_class->get_request_mode = legio_wrap_box_get_request_mode;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_GROUP);
}

static void
legio_wrap_box_init (LegioWrapBox *self)
{
}
