/* SPDX-License-Identifier: MIT */

#include "app/documents/output/sheet-options-bar.h"

#include "app/base/resources.h"
#include "app/base/settings.h"
#include "app/base/signals.h"
#include "files/document/roster-document.h"
#include "print/sheet/distances.h"

struct _LegioSheetOptionsBar {
  AdwBin parent_instance;

  GtkWidget *bases;
  GtkSpinButton *base;
  GtkWidget *distances;
  GtkDropDown *measure; /* cells, and then each LegioLengthUnit */
  GtkWidget *cells;
  GtkSpinButton *cell;

  gboolean showing; /* the settings are being copied into the widgets */
};

G_DEFINE_FINAL_TYPE (LegioSheetOptionsBar, legio_sheet_options_bar, ADW_TYPE_BIN)

static guint changed_signal;

static void
show_settings (LegioSheetOptionsBar *self)
{
  const LegioSheetOptions options = legio_settings_get_sheet_options ();

  self->showing = TRUE;
  gtk_spin_button_set_value (self->base, options.base);
  gtk_drop_down_set_selected (self->measure, options.table.gridless ? options.table.unit + 1 : 0);
  gtk_spin_button_set_value (self->cell, (double) options.table.cell / LEGIO_POINT);
  gtk_widget_set_visible (self->cells, options.table.gridless);
  self->showing = FALSE;
}

static void
on_number_changed (LegioSheetOptionsBar *self, GtkSpinButton *button)
{
  const guint measure = gtk_drop_down_get_selected (self->measure);
  const char *cell_key = measure == LEGIO_INCHES + 1 ? "cell-inches" : "cell-centimetres";

  if (self->showing)
    return;
  g_settings_set_double (legio_settings (), button == self->base ? "base-width" : cell_key,
                         gtk_spin_button_get_value (button));
  g_signal_emit (self, changed_signal, 0);
}

static void
on_measure_chosen (LegioSheetOptionsBar *self)
{
  const guint measure = gtk_drop_down_get_selected (self->measure);

  if (self->showing)
    return;
  g_settings_set_string (legio_settings (), "measure",
                         measure > 0 ? legio_length_unit_ids[measure - 1] : "cells");
  show_settings (self);
  g_signal_emit (self, changed_signal, 0);
}

void
legio_sheet_options_bar_offer (LegioSheetOptionsBar *self, const LegioDocument *document,
                               const LegioLayout *layout)
{
  const LegioRoster *roster = legio_document_get_roster (document);
  const gboolean has_cells =
      layout->takes_cell && (roster == NULL || legio_rules_count_cells (roster->rules));

  gtk_widget_set_visible (self->bases, layout->has_labels);
  gtk_widget_set_visible (self->distances, has_cells);
  gtk_widget_set_visible (GTK_WIDGET (self), layout->has_labels || has_cells);
}

static void
legio_sheet_options_bar_class_init (LegioSheetOptionsBarClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  changed_signal = legio_signal_new (klass, "changed");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("documents/output/sheet-options-bar.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioSheetOptionsBar, bases);
  gtk_widget_class_bind_template_child (widget_class, LegioSheetOptionsBar, base);
  gtk_widget_class_bind_template_child (widget_class, LegioSheetOptionsBar, distances);
  gtk_widget_class_bind_template_child (widget_class, LegioSheetOptionsBar, measure);
  gtk_widget_class_bind_template_child (widget_class, LegioSheetOptionsBar, cells);
  gtk_widget_class_bind_template_child (widget_class, LegioSheetOptionsBar, cell);
  gtk_widget_class_bind_template_callback (widget_class, on_number_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_measure_chosen);
}

static void
legio_sheet_options_bar_init (LegioSheetOptionsBar *self)
{
  self->showing = TRUE;
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_spin_button_set_range (self->base, LEGIO_NARROWEST_BASE, LEGIO_WIDEST_BASE);
  show_settings (self);
}
