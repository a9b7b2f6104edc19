/* SPDX-License-Identifier: MIT */

#include "app/widgets/makeup-bar.h"

#include "app/widgets/children.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/icons.h"

#include <adwaita.h>
#include <math.h>

/* In pixels, so that even half a point over the limit is visible. */
#define MIN_EXCESS_WIDTH 6

struct _LegioMakeupBar {
  GtkWidget parent_instance;
  GArray *shares;
  LegioPoints limit;
};

G_DEFINE_FINAL_TYPE (LegioMakeupBar, legio_makeup_bar, GTK_TYPE_WIDGET)

static LegioPoints
total_points (LegioMakeupBar *self)
{
  LegioPoints total = 0;

  for (guint i = 0; i < self->shares->len; i++)
    total += g_array_index (self->shares, LegioShare, i).points;
  return total;
}

/* Each segment is a widget, so that the style sheet gives it its colour. */
static void
add_segment (LegioMakeupBar *self, const char *style_class, const char *tooltip)
{
  GtkWidget *segment = adw_bin_new ();

  gtk_widget_add_css_class (segment, style_class);
  legio_widget_set_tooltip (segment, tooltip);
  gtk_widget_set_parent (segment, GTK_WIDGET (self));
}

void
legio_makeup_bar_show (LegioMakeupBar *self, GArray *shares, LegioPoints limit)
{
  g_autofree char *description = legio_makeup_describe (shares);

  g_array_unref (self->shares);
  self->shares = g_array_ref (shares);
  self->limit = limit != LEGIO_NO_LIMIT ? limit : total_points (self);

  legio_container_clear (self);
  for (guint i = 0; i < shares->len; i++)
    {
      const LegioClass *arm = g_array_index (shares, LegioShare, i).arm;
      g_autofree char *style_class = legio_arm_style_class (arm);

      add_segment (self, style_class, arm->name);
    }
  if (total_points (self) > self->limit)
    add_segment (self, "excess", NULL);

  legio_widget_set_label (self, "%s", description);
}

static void
allocate_segment (GtkWidget *segment, int from, int to)
{
  GtkWidget *bar = gtk_widget_get_parent (segment);
  const gboolean mirrored = gtk_widget_get_direction (bar) == GTK_TEXT_DIR_RTL;
  const GtkAllocation area = { mirrored ? gtk_widget_get_width (bar) - to : from, 0,
                               MAX (to - from, 0), gtk_widget_get_height (bar) };

  gtk_widget_measure (segment, GTK_ORIENTATION_HORIZONTAL, -1, NULL, NULL, NULL, NULL);
  gtk_widget_size_allocate (segment, &area, -1);
}

static void
legio_makeup_bar_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LegioMakeupBar *self = LEGIO_MAKEUP_BAR (widget);
  const double scale = (double) width / (double) MAX (MAX (total_points (self), self->limit), 1);
  GtkWidget *segment = gtk_widget_get_first_child (widget);
  double edge = 0;

  for (guint i = 0; i < self->shares->len; i++)
    {
      const double start = edge;

      edge += scale * (double) g_array_index (self->shares, LegioShare, i).points;
      allocate_segment (segment, (int) start, (int) ceil (edge));
      segment = gtk_widget_get_next_sibling (segment);
    }
  if (segment != NULL)
    allocate_segment (segment, MIN ((int) (scale * (double) self->limit), width - MIN_EXCESS_WIDTH),
                      width);
}

static void
legio_makeup_bar_dispose (GObject *object)
{
  legio_container_clear (object);
  g_clear_pointer (&LEGIO_MAKEUP_BAR (object)->shares, g_array_unref);

  G_OBJECT_CLASS (legio_makeup_bar_parent_class)->dispose (object);
}

static void
legio_makeup_bar_class_init (LegioMakeupBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_makeup_bar_dispose;
  widget_class->size_allocate = legio_makeup_bar_size_allocate;
  gtk_widget_class_set_css_name (widget_class, "makeup");
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);
}

static void
legio_makeup_bar_init (LegioMakeupBar *self)
{
  self->shares = g_array_new (FALSE, FALSE, sizeof (LegioShare));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
