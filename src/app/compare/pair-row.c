/* SPDX-License-Identifier: MIT */

#include "app/compare/pair-row.h"

#include "app/widgets/icons.h"
#include "app/widgets/text-row.h"
#include "core/base/text.h"
#include "core/rules/shorthand.h"

#include <adwaita.h>

struct _LegioPairRow {
  GtkBox parent_instance;

  AdwBin *before;
  AdwBin *after;
  GtkLabel *change;
  GtkLabel *details;
};

G_DEFINE_FINAL_TYPE (LegioPairRow, legio_pair_row, GTK_TYPE_BOX)
LEGIO_DEFINE_TEXT_ROW (LegioComparedUnits, units_type, "compare/compared-units.ui", TRUE)

static GtkWidget *
create_units (const LegioRoster *roster, const LegioRow *row)
{
  g_autofree char *title = g_strdup_printf ("%u × %s", row->count, legio_row_title (row));
  g_autofree char *equipment = legio_unit_describe (row->unit);
  g_autofree char *points = NULL;
  LegioValue subtotal = legio_roster_cost (roster, row);
  GtkWidget *units;

  subtotal.number *= row->count;
  points = legio_value_describe (subtotal);
  units = g_object_new (units_type (), "title", title, "text", equipment, "detail", points, NULL);
  legio_image_set_arm (legio_text_row_get_icon (units), row->unit->arm);
  return units;
}

static char *
describe_details (const LegioRowPair *pair)
{
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioDifference, detail, pair->details)
    {
      g_autofree char *line = legio_difference_describe (detail);

      legio_text_add_line (text, "%s", line);
    }
  return g_string_free (text, FALSE);
}

char *
legio_pair_row_describe (const LegioRowPair *pair)
{
  const LegioRow *row = pair->rows[pair->change == LEGIO_ROW_REMOVED ? LEGIO_BEFORE : LEGIO_AFTER];
  g_autofree char *details = describe_details (pair);

  return g_strchomp (g_strdup_printf ("%u × %s %s %s", row->count, legio_row_title (row),
                                      legio_row_change_describe (pair->change), details));
}

GtkWidget *
legio_pair_row_new (const LegioRowPair *pair, const LegioRosterComparison *comparison)
{
  static const char *const styles[] = {
    [LEGIO_ROW_SAME] = "same",       [LEGIO_ROW_ADDED] = "added", [LEGIO_ROW_REMOVED] = "removed",
    [LEGIO_ROW_CHANGED] = "changed", [LEGIO_ROW_MOVED] = "moved",
  };
  LegioPairRow *self = g_object_new (LEGIO_TYPE_PAIR_ROW, NULL);
  AdwBin *const bins[] = { self->before, self->after };
  g_autofree char *details = describe_details (pair);

  LEGIO_FOREACH_VERSION (version)
    if (pair->rows[version] != NULL)
      adw_bin_set_child (bins[version],
                         create_units (comparison->rosters[version], pair->rows[version]));
  gtk_label_set_text (self->change, legio_row_change_describe (pair->change));
  gtk_label_set_text (self->details, details);
  gtk_widget_add_css_class (GTK_WIDGET (self), styles[pair->change]);
  return GTK_WIDGET (self);
}

static void
legio_pair_row_class_init (LegioPairRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("compare/pair-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioPairRow, before);
  gtk_widget_class_bind_template_child (widget_class, LegioPairRow, after);
  gtk_widget_class_bind_template_child (widget_class, LegioPairRow, change);
  gtk_widget_class_bind_template_child (widget_class, LegioPairRow, details);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
}

static void
legio_pair_row_init (LegioPairRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
