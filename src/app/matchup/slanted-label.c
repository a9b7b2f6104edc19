/* SPDX-License-Identifier: MIT */

#include "app/matchup/slanted-label.h"

#define ANGLE 50.0F
#define LENGTH 136
#define HEIGHT 112

struct _LegioSlantedLabel {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (LegioSlantedLabel, legio_slanted_label, GTK_TYPE_WIDGET)

static void
legio_slanted_label_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  GtkWidget *label = gtk_widget_get_first_child (widget);
  GskTransform *transform =
      gsk_transform_translate (NULL, &(graphene_point_t){ (float) width / 2, (float) height - 6 });
  int line;

  gtk_widget_measure (label, GTK_ORIENTATION_VERTICAL, -1, &line, NULL, NULL, NULL);
  transform = gsk_transform_rotate (transform, -ANGLE);
  gtk_widget_allocate (
      label, LENGTH, line, -1,
      gsk_transform_translate (transform, &(graphene_point_t){ 0, (float) -line / 2 }));
}

static void
legio_slanted_label_dispose (GObject *object)
{
  GtkWidget *label = gtk_widget_get_first_child (GTK_WIDGET (object));

  g_clear_pointer (&label, gtk_widget_unparent);
  G_OBJECT_CLASS (legio_slanted_label_parent_class)->dispose (object);
}

static void
legio_slanted_label_class_init (LegioSlantedLabelClass *klass)
{
  G_OBJECT_CLASS (klass)->dispose = legio_slanted_label_dispose;
  GTK_WIDGET_CLASS (klass)->size_allocate = legio_slanted_label_size_allocate;
}

static void
legio_slanted_label_init (LegioSlantedLabel *self)
{
  gtk_widget_set_size_request (GTK_WIDGET (self), -1, HEIGHT);
}

GtkWidget *
legio_slanted_label_new (const char *text)
{
  GtkWidget *self = g_object_new (LEGIO_TYPE_SLANTED_LABEL, NULL);

  gtk_widget_set_parent (g_object_new (GTK_TYPE_LABEL, "label", text, "xalign", 0.0, "ellipsize",
                                       PANGO_ELLIPSIZE_END, "single-line-mode", TRUE, NULL),
                         self);
  return self;
}
