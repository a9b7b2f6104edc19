/* SPDX-License-Identifier: MIT */

#include "app/widgets/unit/value-view.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/widgets/descriptions.h"
#include "core/rules/working-text.h"

enum { PROP_LABEL = 1, PROP_VALUE, N_PROPS };

typedef struct {
  char *texts[N_PROPS];
} LegioValueViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LegioValueView, legio_value_view, GTK_TYPE_BOX)

static char **
text_of (GObject *object, guint id)
{
  LegioValueViewPrivate *priv = legio_value_view_get_instance_private (LEGIO_VALUE_VIEW (object));

  return &priv->texts[id];
}

static void
legio_value_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, *text_of (object, id));
}

static void
legio_value_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  g_free (*text_of (object, id));
  *text_of (object, id) = g_value_dup_string (value);
}

static void
legio_value_view_finalize (GObject *object)
{
  g_free (*text_of (object, PROP_LABEL));
  g_free (*text_of (object, PROP_VALUE));
  G_OBJECT_CLASS (legio_value_view_parent_class)->finalize (object);
}

static void
legio_value_view_class_init (LegioValueViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = legio_value_view_get_property;
  object_class->set_property = legio_value_view_set_property;
  object_class->finalize = legio_value_view_finalize;
  g_object_class_install_property (
      object_class, PROP_LABEL, g_param_spec_string ("label", NULL, NULL, NULL, LEGIO_READ_WRITE));
  g_object_class_install_property (
      object_class, PROP_VALUE, g_param_spec_string ("value", NULL, NULL, NULL, LEGIO_READ_WRITE));
}

static void
legio_value_view_init (LegioValueView *self)
{
}

GtkWidget *
legio_value_view_new (GType layout, const char *label, const LegioWorking *working)
{
  g_autofree char *value =
      legio_value_abbreviate (working != NULL ? working->total : (LegioValue){ LEGIO_VALUE_NONE });
  g_autofree char *steps = working != NULL ? legio_working_describe (working, "\n") : NULL;
  GtkWidget *self = g_object_new (layout, "label", label, "value", value, NULL);

  legio_widget_set_tooltip (self, steps);
  return self;
}

void
legio_grid_attach_evenly (GtkGrid *grid, GtkWidget *child, guint index, guint count,
                          guint max_columns)
{
  const guint rows = MAX ((count + max_columns - 1) / max_columns, 1);
  const guint columns = MAX ((count + rows - 1) / rows, 1);

  gtk_grid_attach (grid, child, (int) (index % columns), (int) (index / columns), 1, 1);
}

struct _LegioValueLine {
  LegioValueView parent_instance;
};

G_DEFINE_FINAL_TYPE (LegioValueLine, legio_value_line, LEGIO_TYPE_VALUE_VIEW)

static void
legio_value_line_class_init (LegioValueLineClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               LEGIO_UI ("widgets/unit/value-line.ui"));
}

static void
legio_value_line_init (LegioValueLine *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

struct _LegioValueTile {
  LegioValueView parent_instance;
};

G_DEFINE_FINAL_TYPE (LegioValueTile, legio_value_tile, LEGIO_TYPE_VALUE_VIEW)

static void
legio_value_tile_class_init (LegioValueTileClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               LEGIO_UI ("widgets/unit/value-tile.ui"));
}

static void
legio_value_tile_init (LegioValueTile *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

struct _LegioValueCell {
  LegioValueView parent_instance;
};

G_DEFINE_FINAL_TYPE (LegioValueCell, legio_value_cell, LEGIO_TYPE_VALUE_VIEW)

static void
legio_value_cell_class_init (LegioValueCellClass *klass)
{
  gtk_widget_class_set_template_from_resource (GTK_WIDGET_CLASS (klass),
                                               LEGIO_UI ("widgets/unit/value-cell.ui"));
}

static void
legio_value_cell_init (LegioValueCell *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
