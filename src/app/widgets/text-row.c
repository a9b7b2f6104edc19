/* SPDX-License-Identifier: MIT */

#include "app/widgets/text-row.h"

#include "app/base/properties.h"

enum { PROP_TITLE = 1, PROP_TEXT, PROP_DETAIL, PROP_TARGET, N_PROPS };

typedef struct {
  GtkImage *icon;
  GValue values[N_PROPS]; /* each is unset until its property is set */
} LegioTextRowPrivate;

typedef struct {
  const char *resource;
  gboolean has_icon;
} Template;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LegioTextRow, legio_text_row, GTK_TYPE_BOX)

static LegioTextRowPrivate *
private_of (gpointer row)
{
  return legio_text_row_get_instance_private (LEGIO_TEXT_ROW (row));
}

gboolean
legio_has_text (gpointer widget, const char *text)
{
  return text != NULL && *text != '\0';
}

GtkWidget *
legio_text_row_new (GType type, const char *title, const char *text)
{
  return g_object_new (type, "title", title, "text", text, NULL);
}

GtkImage *
legio_text_row_get_icon (gpointer row)
{
  return private_of (row)->icon;
}

static void
subclass_class_init (gpointer klass, gpointer data)
{
  const Template *template = data;

  gtk_widget_class_set_template_from_resource (klass, template->resource);
  gtk_widget_class_bind_template_callback (klass, legio_has_text);
  if (template->has_icon)
    gtk_widget_class_bind_template_child_private (klass, LegioTextRow, icon);
}

static void
subclass_init (GTypeInstance *instance, gpointer klass)
{
  gtk_widget_init_template (GTK_WIDGET (instance));
}

GType
legio_text_row_register (const char *name, const char *resource, gboolean has_icon)
{
  const GTypeInfo info = {
    .class_size = sizeof (LegioTextRowClass),
    .class_init = subclass_class_init,
    .class_data = g_memdup2 (&(Template){ resource, has_icon }, sizeof (Template)),
    .instance_size = sizeof (LegioTextRow),
    .instance_init = subclass_init,
  };

  return g_type_register_static (LEGIO_TYPE_TEXT_ROW, name, &info, G_TYPE_FLAG_FINAL);
}

static void
legio_text_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (G_IS_VALUE (&private_of (object)->values[id]))
    g_value_copy (&private_of (object)->values[id], value);
}

static void
legio_text_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  GValue *kept = &private_of (object)->values[id];

  g_value_unset (kept);
  g_value_copy (value, g_value_init (kept, pspec->value_type));
}

static void
legio_text_row_finalize (GObject *object)
{
  for (guint id = 1; id < N_PROPS; id++)
    g_value_unset (&private_of (object)->values[id]);
  G_OBJECT_CLASS (legio_text_row_parent_class)->finalize (object);
}

static void
legio_text_row_class_init (LegioTextRowClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  static GParamSpec *properties[N_PROPS];

  object_class->get_property = legio_text_row_get_property;
  object_class->set_property = legio_text_row_set_property;
  object_class->finalize = legio_text_row_finalize;

  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, NULL, LEGIO_READ_WRITE);
  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, NULL, LEGIO_READ_WRITE);
  properties[PROP_DETAIL] = g_param_spec_string ("detail", NULL, NULL, NULL, LEGIO_READ_WRITE);
  properties[PROP_TARGET] =
      g_param_spec_variant ("target", NULL, NULL, G_VARIANT_TYPE_ANY, NULL, LEGIO_READ_WRITE);
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
legio_text_row_init (LegioTextRow *self)
{
}
