/* SPDX-License-Identifier: MIT */

#include "app/roster/palette-row.h"

#include "app/base/resources.h"
#include "app/widgets/widgets.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

struct _LegioPaletteRow {
  GtkListBoxRow parent_instance;

  GtkImage *icon;
  GtkLabel *name;
  GtkLabel *cost;

  const char *section;
  const LegioTroop *troop;
  LegioUnit *unit;
};

G_DEFINE_FINAL_TYPE (LegioPaletteRow, legio_palette_row, GTK_TYPE_LIST_BOX_ROW)

static void
show (LegioPaletteRow *self, const char *name, LegioUnitState state, guint count)
{
  LegioValue value = legio_unit_state_cost (&state);
  g_autofree char *equipment = legio_unit_describe (state.unit);
  g_autofree char *tooltip = g_strdup_printf ("%s\n%s", name, equipment);
  g_autofree char *cost = NULL;

  value.number *= count;
  cost = legio_value_describe (value);

  g_clear_pointer (&self->unit, legio_unit_unref);
  self->unit = legio_unit_ref (state.unit);
  legio_image_set_arm (self->icon, state.unit->arm);
  gtk_label_set_text (self->name, name);
  gtk_label_set_text (self->cost, cost);
  legio_widget_set_tooltip (self, self->troop != NULL ? tooltip : equipment);
  /* Translators: a unit's name, and its cost. */
  legio_widget_set_label (self, _ ("Add %s for %s"), name, cost);
}

GtkWidget *
legio_palette_row_new (const char *section, LegioUnitState state, const LegioTroop *troop)
{
  LegioPaletteRow *self = g_object_new (LEGIO_TYPE_PALETTE_ROW, NULL);

  self->section = section;
  self->troop = troop;
  show (self, troop != NULL ? troop->name : state.unit->type->name, state, 1);
  return GTK_WIDGET (self);
}

void
legio_palette_row_show_typed (LegioPaletteRow *self, LegioUnitState state, guint count)
{
  g_autofree char *equipment = legio_unit_describe (state.unit);
  g_autofree char *name = g_strdup_printf ("%u × %s", count, equipment);

  gtk_label_set_ellipsize (self->name, PANGO_ELLIPSIZE_NONE);
  gtk_label_set_wrap (self->name, TRUE);
  show (self, name, state, count);
}

const char *
legio_palette_row_get_section (LegioPaletteRow *self)
{
  return self->section;
}

const LegioUnit *
legio_palette_row_get_unit (LegioPaletteRow *self)
{
  return self->unit;
}

const LegioTroop *
legio_palette_row_get_troop (LegioPaletteRow *self)
{
  return self->troop;
}

gboolean
legio_palette_row_matches (LegioPaletteRow *self, const char *search)
{
  g_autofree char *tooltip = NULL;

  if (*search == '\0')
    return TRUE;

  tooltip = g_strjoin (" ", legio_widget_get_tooltip (self), self->unit->type_id, NULL);
  return strchr (search, '*') == NULL && g_str_match_string (search, tooltip, TRUE);
}

static void
legio_palette_row_finalize (GObject *object)
{
  g_clear_pointer (&LEGIO_PALETTE_ROW (object)->unit, legio_unit_unref);
  G_OBJECT_CLASS (legio_palette_row_parent_class)->finalize (object);
}

static void
legio_palette_row_class_init (LegioPaletteRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_palette_row_finalize;

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/palette-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioPaletteRow, icon);
  gtk_widget_class_bind_template_child (widget_class, LegioPaletteRow, name);
  gtk_widget_class_bind_template_child (widget_class, LegioPaletteRow, cost);
}

static void
legio_palette_row_init (LegioPaletteRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
