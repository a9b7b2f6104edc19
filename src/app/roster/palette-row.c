/* SPDX-License-Identifier: MIT */

#include "app/roster/palette-row.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/icons.h"
#include "app/widgets/setters.h"

#include <glib/gi18n.h>

struct _LegioPaletteRow {
  GtkBox parent_instance;

  GtkWidget *button;
  GtkImage *icon;
  GtkLabel *name;
  GtkLabel *unmet;
  GtkLabel *met;
  GtkLabel *share;

  LegioStanding *standing;
  LegioPaletteItem *item;
};

G_DEFINE_FINAL_TYPE (LegioPaletteRow, legio_palette_row, GTK_TYPE_BOX)

enum { PROP_ITEM = 1 };

static guint activated_signal;

static void
show_standing (LegioPaletteRow *self, const LegioRowStanding *standing, gboolean starts_section)
{
  const LegioAlly *ally = legio_palette_item_get_ally (self->item);
  g_autofree char *share = ally != NULL && starts_section
                               ? legio_standing_describe_ally (self->standing, ally)
                               : g_strdup ("");

  legio_label_show (self->share, share);
  legio_label_show (self->unmet, standing->unmet);
  legio_label_show (self->met, standing->met);
  legio_widget_set_class (self->unmet, "error", standing->is_over);
  legio_widget_set_class (self->unmet, "accent", !standing->is_over);
}

/* Sets what the template cannot bind: style classes, the tooltip, the accessible name, and what
 * follows the roster. */
static void
show_item (LegioPaletteRow *self)
{
  const LegioRow row = legio_palette_item_peek_row (self->item);
  const LegioUpgrade *upgrade = legio_palette_item_get_upgrade (self->item);
  g_auto (LegioRowStanding) standing = legio_standing_read_row (self->standing, &row, upgrade);
  g_autofree char *name = NULL;
  g_autofree char *cost = NULL;
  g_autofree char *equipment = NULL;
  g_autofree char *tooltip = NULL;
  gboolean starts_section;
  gboolean is_default;
  gboolean is_typed;

  g_object_get (self->item, "name", &name, "cost", &cost, "tooltip", &equipment, "is-default",
                &is_default, "is-typed", &is_typed, "starts-section", &starts_section, NULL);
  tooltip = g_strjoin ("\n\n", equipment, *standing.full != '\0' ? standing.full : NULL, NULL);
  legio_image_set_arm (self->icon, row.unit->arm);
  gtk_label_set_ellipsize (self->name, is_typed ? PANGO_ELLIPSIZE_NONE : PANGO_ELLIPSIZE_END);
  legio_widget_set_class (self->button, "default-match", is_default);
  legio_widget_set_class (self->button, "upgrade", upgrade != NULL);
  legio_widget_set_tooltip (self->button, tooltip);
  /* Translators: a unit's name, and its cost. */
  legio_widget_set_label (self->button, _ ("Add %s for %s"), name, cost);
  gtk_accessible_update_property (GTK_ACCESSIBLE (self->button),
                                  GTK_ACCESSIBLE_PROPERTY_DESCRIPTION, standing.full, -1);
  show_standing (self, &standing, starts_section);
}

static void
on_standing_changed (LegioPaletteRow *self)
{
  if (self->item != NULL)
    show_item (self);
}

static void
on_clicked (LegioPaletteRow *self)
{
  if (self->item != NULL)
    g_signal_emit (self, activated_signal, 0, self->item);
}

/* The list view calls this for its arrow keys. */
static gboolean
legio_palette_row_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (LEGIO_PALETTE_ROW (widget)->button);
}

static void
legio_palette_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, LEGIO_PALETTE_ROW (object)->item);
}

static void
legio_palette_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LegioPaletteRow *self = LEGIO_PALETTE_ROW (object);

  if (self->item != NULL)
    g_signal_handlers_disconnect_by_func (self->item, show_item, self);
  g_set_object (&self->item, g_value_get_object (value));
  if (self->item == NULL)
    return;

  legio_connect (self->item, "notify::is-default", show_item, self);
  show_item (self);
}

static void
legio_palette_row_finalize (GObject *object)
{
  LegioPaletteRow *self = LEGIO_PALETTE_ROW (object);

  g_clear_object (&self->item);
  g_clear_object (&self->standing);
  G_OBJECT_CLASS (legio_palette_row_parent_class)->finalize (object);
}

static void
legio_palette_row_class_init (LegioPaletteRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_palette_row_get_property;
  G_OBJECT_CLASS (klass)->set_property = legio_palette_row_set_property;
  G_OBJECT_CLASS (klass)->finalize = legio_palette_row_finalize;
  widget_class->grab_focus = legio_palette_row_grab_focus;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_ITEM,
      g_param_spec_object ("item", NULL, NULL, LEGIO_TYPE_PALETTE_ITEM, LEGIO_READ_WRITE));
  activated_signal = g_signal_new ("activated", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0,
                                   NULL, NULL, NULL, G_TYPE_NONE, 1, LEGIO_TYPE_PALETTE_ITEM);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/palette-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioPaletteRow, button);
  gtk_widget_class_bind_template_child (widget_class, LegioPaletteRow, icon);
  gtk_widget_class_bind_template_child (widget_class, LegioPaletteRow, name);
  gtk_widget_class_bind_template_child (widget_class, LegioPaletteRow, unmet);
  gtk_widget_class_bind_template_child (widget_class, LegioPaletteRow, met);
  gtk_widget_class_bind_template_child (widget_class, LegioPaletteRow, share);
  gtk_widget_class_bind_template_callback (widget_class, on_clicked);
}

static void
legio_palette_row_init (LegioPaletteRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

GtkWidget *
legio_palette_row_new (LegioStanding *standing)
{
  LegioPaletteRow *self = g_object_new (LEGIO_TYPE_PALETTE_ROW, NULL);

  self->standing = g_object_ref (standing);
  legio_connect (standing, "changed", on_standing_changed, self);
  return GTK_WIDGET (self);
}
