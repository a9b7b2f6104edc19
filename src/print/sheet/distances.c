/* SPDX-License-Identifier: MIT */

#include "print/sheet/distances.h"

#include "core/combat/combat.h"
#include "core/game/game-needs.h"

#include <glib/gi18n.h>
#include <string.h>

/* Rule sets may be based on each other in a circle. */
#define MAX_BASES 16

gboolean
legio_rules_count_cells (const LegioRules *rules)
{
  return rules->bindings[LEGIO_PURPOSE_COMBAT][0].need == legio_percentile_needs;
}

gboolean
legio_sheet_measures (const LegioSheet *sheet, const LegioRules *rules)
{
  return sheet->options.table.gridless && legio_rules_count_cells (rules);
}

static gboolean
is_measured (const LegioSheet *sheet, const LegioRules *rules, const LegioTable *table)
{
  static const LegioGameNeed in_cells[] = { LEGIO_GAME_RANGE, LEGIO_GAME_TURNING,
                                            LEGIO_GAME_OPENING, LEGIO_GAME_DISORDER_RANGE };

  if (table == NULL || !legio_sheet_measures (sheet, rules))
    return FALSE;

  for (guint depth = 0; rules != NULL && depth < MAX_BASES; depth++, rules = rules->base)
    for (gsize i = 0; i < G_N_ELEMENTS (in_cells); i++)
      if (table == rules->bindings[LEGIO_PURPOSE_GAME][in_cells[i]].table ||
          table == legio_rules_table (rules, LEGIO_TABLE_MOVE))
        return TRUE;
  return FALSE;
}

LegioValue
legio_sheet_measure (const LegioSheet *sheet, const LegioRules *rules, const LegioTable *table,
                     LegioValue value)
{
  if (value.kind == LEGIO_VALUE_NUMBER && is_measured (sheet, rules, table))
    value.number = legio_table_size_measure (&sheet->options.table, value.number);
  return value;
}

const char *
legio_sheet_describe_value (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table,
                            LegioValue value, gboolean brief)
{
  if (value.kind == LEGIO_VALUE_NUMBER && is_measured (sheet, rules, table))
    return legio_sheet_take (
        sheet, legio_table_size_describe_distance (&sheet->options.table, value.number));
  return legio_sheet_take (sheet,
                           brief ? legio_value_abbreviate (value) : legio_value_describe (value));
}

const char *
legio_sheet_table_note (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table)
{
  /* Translators: the notes of the built-in tables of distances must start with these words. */
  const char *in_cells = _ ("In squares or hexes.");
  const char *rest = table->note != NULL ? table->note : "";

  if (!is_measured (sheet, rules, table))
    return table->note;

  if (g_str_has_prefix (rest, in_cells))
    rest += strlen (in_cells);
  rest += strspn (rest, " ");
  return legio_sheet_printf (sheet, "%s%s%s",
                             sheet->options.table.unit == LEGIO_INCHES ? _ ("In inches.")
                                                                       : _ ("In centimetres."),
                             *rest != '\0' ? " " : "", rest);
}

const char *
legio_sheet_label_figures (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table,
                           const char *label)
{
  if (!is_measured (sheet, rules, table))
    return legio_sheet_keep (sheet, label);
  return legio_sheet_printf (
      sheet, sheet->options.table.unit == LEGIO_INCHES ? _ ("%s (in)") : _ ("%s (cm)"), label);
}

const char *
legio_sheet_explain_distances (LegioSheet *sheet, const LegioRules *rules)
{
  if (!legio_sheet_measures (sheet, rules))
    return NULL;
  return legio_sheet_printf (
      sheet,
      /* Translators: %s is a length, such as "3 in". */
      _ ("For a table with no grid. Where a rule’s words count squares or hexes, each is %s."),
      legio_sheet_take (sheet,
                        legio_table_size_describe_distance (&sheet->options.table, LEGIO_POINT)));
}
