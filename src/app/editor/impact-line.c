/* SPDX-License-Identifier: MIT */

#include "app/editor/impact-line.h"

#include "app/base/properties.h"
#include "core/base/text.h"

struct _LegioImpactLine {
  GObject parent_instance;

  char *text;
  char *detail;
  char *figures;
};

G_DEFINE_FINAL_TYPE (LegioImpactLine, legio_impact_line, G_TYPE_OBJECT)

enum { PROP_TEXT = 1, PROP_DETAIL, PROP_FIGURES, PROP_CSS_CLASSES, N_PROPS };

static GParamSpec *properties[N_PROPS];

static void
set_line (LegioImpactLine *self, const char *text, const char *detail, const char *figures)
{
  legio_set_text (&self->text, text);
  legio_set_text (&self->detail, detail != NULL ? detail : "");
  legio_set_text (&self->figures, figures != NULL ? figures : "");
  legio_notify_all (self, properties, N_PROPS);
}

LegioImpactLine *
legio_impact_line_new (const char *text, const char *detail, const char *figures)
{
  LegioImpactLine *self = g_object_new (LEGIO_TYPE_IMPACT_LINE, NULL);

  set_line (self, text, detail, figures);
  return self;
}

void
legio_impact_lines_copy (GListStore *store, const GPtrArray *lines)
{
  const guint n_items = g_list_model_get_n_items (G_LIST_MODEL (store));
  const guint n_kept = MIN (n_items, lines->len);

  for (guint i = 0; i < n_kept; i++)
    {
      g_autoptr (LegioImpactLine) item = g_list_model_get_item (G_LIST_MODEL (store), i);
      const LegioImpactLine *line = lines->pdata[i];

      set_line (item, line->text, line->detail, line->figures);
    }
  if (n_items != lines->len)
    g_list_store_splice (store, n_kept, n_items - n_kept,
                         n_kept < lines->len ? lines->pdata + n_kept : NULL, lines->len - n_kept);
}

static void
legio_impact_line_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const LegioImpactLine *self = LEGIO_IMPACT_LINE (object);

  switch (id)
    {
    case PROP_TEXT:
      g_value_set_string (value, self->text);
      break;
    case PROP_DETAIL:
      g_value_set_string (value, self->detail);
      break;
    case PROP_FIGURES:
      g_value_set_string (value, self->figures);
      break;
    case PROP_CSS_CLASSES:
      g_value_set_boxed (value,
                         (const char *[]){ *self->figures == '\0' ? "warning" : NULL, NULL });
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_impact_line_finalize (GObject *object)
{
  LegioImpactLine *self = LEGIO_IMPACT_LINE (object);

  g_free (self->text);
  g_free (self->detail);
  g_free (self->figures);
  G_OBJECT_CLASS (legio_impact_line_parent_class)->finalize (object);
}

static void
legio_impact_line_class_init (LegioImpactLineClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = legio_impact_line_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_impact_line_finalize;

  properties[PROP_TEXT] = legio_derived_string ("text");
  properties[PROP_DETAIL] = legio_derived_string ("detail");
  properties[PROP_FIGURES] = legio_derived_string ("figures");
  properties[PROP_CSS_CLASSES] =
      g_param_spec_boxed ("css-classes", NULL, NULL, G_TYPE_STRV, LEGIO_READ_ONLY);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
legio_impact_line_init (LegioImpactLine *self)
{
}
