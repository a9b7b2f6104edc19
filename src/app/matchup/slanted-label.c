/* SPDX-License-Identifier: MIT */

#include "app/matchup/slanted-label.h"

#define ANGLE 55.0F
#define SINE 0.82
#define COSINE 0.58

/* Every built-in name is shorter, in each language. */
#define MAX_CHARS 40

struct _LegioSlantedLabel {
  GtkWidget parent_instance;
};

G_DEFINE_FINAL_TYPE (LegioSlantedLabel, legio_slanted_label, GTK_TYPE_WIDGET)

/* The text's size before it is rotated. */
static GtkRequisition
measure_text (GtkWidget *widget)
{
  GtkRequisition size;

  gtk_widget_get_preferred_size (gtk_widget_get_first_child (widget), NULL, &size);
  return size;
}

int
legio_slanted_label_measure_overhang (LegioSlantedLabel *self)
{
  const GtkRequisition text = measure_text (GTK_WIDGET (self));

  return (int) (text.width * COSINE + text.height * SINE / 2);
}

static void
legio_slanted_label_measure (GtkWidget *widget, GtkOrientation orientation, int for_size,
                             int *minimum, int *natural, int *minimum_baseline,
                             int *natural_baseline)
{
  const GtkRequisition text = measure_text (widget);

  if (orientation == GTK_ORIENTATION_VERTICAL)
    *minimum = (int) (text.width * SINE + text.height * COSINE);
  *natural = *minimum;
}

static void
legio_slanted_label_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  const GtkRequisition text = measure_text (widget);
  const graphene_point_t foot = { (float) width / 2, (float) (height - text.height * COSINE / 2) };
  GskTransform *transform = gsk_transform_rotate (gsk_transform_translate (NULL, &foot), -ANGLE);

  gtk_widget_allocate (
      gtk_widget_get_first_child (widget), text.width, text.height, -1,
      gsk_transform_translate (transform, &(graphene_point_t){ 0, (float) -text.height / 2 }));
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
  GTK_WIDGET_CLASS (klass)->measure = legio_slanted_label_measure;
  GTK_WIDGET_CLASS (klass)->size_allocate = legio_slanted_label_size_allocate;
}

static void
legio_slanted_label_init (LegioSlantedLabel *self)
{
}

GtkWidget *
legio_slanted_label_new (const char *text)
{
  GtkWidget *self = g_object_new (LEGIO_TYPE_SLANTED_LABEL, NULL);

  gtk_widget_set_parent (g_object_new (GTK_TYPE_LABEL, "label", text, "max-width-chars", MAX_CHARS,
                                       "ellipsize", PANGO_ELLIPSIZE_END, "single-line-mode", TRUE,
                                       NULL),
                         self);
  return self;
}
