/* SPDX-License-Identifier: MIT */

#include "app/audit/audit-table.h"

#include "app/widgets/children.h"
#include "app/widgets/icons.h"
#include "app/widgets/text-row.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

/* Each printed figure has the computed one in the next column. */
enum {
  COLUMN_TROOP,
  COLUMN_COUNT,
  COLUMN_COST,
  COLUMN_SUBTOTAL = COLUMN_COST + 2,
  N_COLUMNS = COLUMN_SUBTOTAL + 2
};

typedef struct {
  GtkGrid *grid;
  const GPtrArray *findings;
  int line;
} Table;

LEGIO_DEFINE_TEXT_ROW (LegioAuditTroopRow, troop_row_type, "audit/troop-row.ui", TRUE)
LEGIO_DEFINE_TEXT_ROW (LegioFindingRow, finding_row_type, "audit/finding-row.ui", FALSE)

static void
add_label (Table *table, int column, const char *text, const char *style_class)
{
  GtkWidget *label = gtk_label_new (text);

  gtk_widget_set_halign (label, column == COLUMN_TROOP ? GTK_ALIGN_START : GTK_ALIGN_END);
  gtk_widget_set_valign (label, GTK_ALIGN_CENTER);
  gtk_label_set_justify (GTK_LABEL (label), GTK_JUSTIFY_RIGHT);
  gtk_widget_set_css_classes (label, (const char *[]){ "numeric", "cell", style_class, NULL });
  gtk_grid_attach (table->grid, label, column, table->line, 1, 1);
}

static void
add_full_width (Table *table, GtkWidget *widget)
{
  gtk_grid_attach (table->grid, widget, 0, table->line++, N_COLUMNS, 1);
}

static gboolean
has_finding (const Table *table, const LegioTroop *troop, LegioFindingKind kind)
{
  LEGIO_FOREACH (const LegioFinding, finding, table->findings)
    if (finding->troop == troop && finding->kind == kind)
      return TRUE;
  return FALSE;
}

static void
add_pair (Table *table, int column, LegioPoints printed, LegioValue computed, gboolean differs)
{
  g_autofree char *figure = legio_value_describe (computed);

  add_label (table, column, printed != LEGIO_NOT_PRINTED ? legio_points_local (printed) : "—",
             differs ? "misprint" : NULL);
  add_label (table, column + 1, figure, differs ? "heading" : "dim-label");
}

static LegioValue
number (LegioPoints points)
{
  return (LegioValue){ LEGIO_VALUE_NUMBER, points };
}

/* Ends a line, with the findings about it beneath. `troop` is NULL for the totals. */
static void
add_findings (Table *table, const LegioTroop *troop)
{
  table->line++;
  LEGIO_FOREACH (const LegioFinding, finding, table->findings)
    if (finding->troop == troop)
      {
        g_autofree char *sentence = legio_finding_describe (finding);
        g_autofree char *cause = finding->cause != NULL
                                     ? g_strdup_printf (_ ("Likely cause: %s."), finding->cause)
                                     : NULL;

        add_full_width (table, legio_text_row_new (finding_row_type (), sentence, cause));
      }
}

static void
add_troop (Table *table, const LegioTroop *troop)
{
  const LegioUnit *unit = legio_troop_printed_unit (troop);
  g_autofree char *equipment = legio_unit_describe (unit);
  GtkWidget *title = legio_text_row_new (troop_row_type (), troop->name, equipment);

  add_full_width (table, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  legio_image_set_arm (legio_text_row_get_icon (title), unit->arm);
  gtk_grid_attach (table->grid, title, COLUMN_TROOP, table->line, 1, 1);

  add_label (table, COLUMN_COUNT, legio_points_local (troop->count * LEGIO_POINT), NULL);
  add_pair (table, COLUMN_COST, troop->printed_cost, legio_troop_formula_cost (troop),
            has_finding (table, troop, LEGIO_FINDING_COST));
  add_pair (table, COLUMN_SUBTOTAL, troop->printed_subtotal,
            number (troop->count * legio_troop_stated_cost (troop)),
            has_finding (table, troop, LEGIO_FINDING_SUBTOTAL));
  add_findings (table, troop);
}

static void
add_headings (Table *table)
{
  const char *const headings[N_COLUMNS] = {
    _ ("Troops"),
    _ ("Units"),
    _ ("Printed\nCost"),
    _ ("By the\nRules"),
    _ ("Printed\nSubtotal"),
    _ ("Units ×\nPrinted Cost"),
  };

  for (int column = 0; column < N_COLUMNS; column++)
    add_label (table, column, headings[column], "caption");
  table->line++;
}

static void
add_totals (Table *table, const LegioArmy *army)
{
  const LegioPoints units = army->printed_units != LEGIO_NOT_PRINTED
                                ? army->printed_units
                                : legio_army_stated_units (army);

  add_full_width (table, gtk_separator_new (GTK_ORIENTATION_HORIZONTAL));
  add_label (table, COLUMN_TROOP, _ ("Total"), "heading");
  add_label (table, COLUMN_COUNT, legio_points_local (units),
             has_finding (table, NULL, LEGIO_FINDING_UNITS) ? "misprint" : NULL);
  add_pair (table, COLUMN_SUBTOTAL, army->printed_total, number (legio_army_stated_total (army)),
            has_finding (table, NULL, LEGIO_FINDING_TOTAL));
  add_findings (table, NULL);
}

void
legio_audit_table_fill (GtkGrid *grid, const LegioArmy *army, const GPtrArray *findings)
{
  Table table = { grid, findings };

  legio_container_clear (grid);
  add_headings (&table);
  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    add_troop (&table, troop);
  add_totals (&table, army);
}
