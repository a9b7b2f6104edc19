/* SPDX-License-Identifier: MIT */

#include "app/tabletop/folding-box.h"

#define FOLDS_BELOW 980 /* pixels */

/* The second child's share of the room, in per cent. */
#define SHARE_BESIDE 44
#define SHARE_BENEATH 38
#define SHARE_BENEATH_IF_TALL 60

struct _LegioFoldingBox {
  GtkWidget parent_instance;

  gboolean tall;
};

G_DEFINE_FINAL_TYPE (LegioFoldingBox, legio_folding_box, GTK_TYPE_WIDGET)

static int
find_minimum (GtkWidget *child, GtkOrientation orientation, int for_size)
{
  int minimum;

  gtk_widget_measure (child, orientation, for_size, &minimum, NULL, NULL, NULL);
  return minimum;
}

/* It needs only the room that it takes when folded. */
static void
measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum, int *natural,
         int *minimum_baseline, int *natural_baseline)
{
  const int first = find_minimum (gtk_widget_get_first_child (widget), orientation, -1);
  const int second = find_minimum (gtk_widget_get_last_child (widget), orientation, -1);

  *minimum = *natural =
      orientation == GTK_ORIENTATION_HORIZONTAL ? MAX (first, second) : first + second;
}

static void
size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *first = gtk_widget_get_first_child (widget);
  GtkWidget *second = gtk_widget_get_last_child (widget);
  const int first_width = find_minimum (first, GTK_ORIENTATION_HORIZONTAL, -1);
  const int second_width = find_minimum (second, GTK_ORIENTATION_HORIZONTAL, -1);
  GtkAllocation one = { 0, 0, width, height };
  GtkAllocation other = one;

  if (width >= MAX (FOLDS_BELOW, first_width + second_width))
    {
      other.width = CLAMP (width * SHARE_BESIDE / 100, second_width, width - first_width);
      other.x = one.width = width - other.width;
    }
  else
    {
      const int share = LEGIO_FOLDING_BOX (widget)->tall ? SHARE_BENEATH_IF_TALL : SHARE_BENEATH;
      const int least = find_minimum (second, GTK_ORIENTATION_VERTICAL, width);
      const int most = height - find_minimum (first, GTK_ORIENTATION_VERTICAL, width);

      other.height = MAX (MIN (height * share / 100, most), least);
      other.y = one.height = MAX (height - other.height, height - most);
    }
  gtk_widget_size_allocate (first, &one, -1);
  gtk_widget_size_allocate (second, &other, -1);
}

void
legio_folding_box_set_tall (LegioFoldingBox *self, gboolean tall)
{
  self->tall = tall;
  gtk_widget_queue_allocate (GTK_WIDGET (self));
}

static void
legio_folding_box_dispose (GObject *object)
{
  while (gtk_widget_get_first_child (GTK_WIDGET (object)) != NULL)
    gtk_widget_unparent (gtk_widget_get_first_child (GTK_WIDGET (object)));
  G_OBJECT_CLASS (legio_folding_box_parent_class)->dispose (object);
}

static void
legio_folding_box_class_init (LegioFoldingBoxClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = legio_folding_box_dispose;
  GTK_WIDGET_CLASS (klass)->measure = measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = size_allocate;
}

static void
legio_folding_box_init (LegioFoldingBox *self)
{
}
