/* SPDX-License-Identifier: MIT */

#include "print/sheet/distances.h"

#include "core/game/rulebook.h"

#include <glib/gi18n.h>
#include <string.h>

gboolean
legio_rules_count_cells (const LegioRules *rules)
{
  return legio_rules_have_game (rules);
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

  for (guint depth = 0; rules != NULL && depth < LEGIO_MAX_BASES; depth++, rules = rules->base)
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
legio_sheet_spell_length (LegioSheet *sheet, LegioPoints length)
{
  if (sheet->options.table.unit != LEGIO_INCHES)
    return legio_sheet_take (sheet, legio_length_describe (sheet->options.table.unit, length));
  if (length == LEGIO_POINT)
    return _ ("1 inch");
  /* Translators: any length but 1, such as 1.5 or 6. */
  return legio_sheet_printf (sheet, _ ("%s inches"), legio_points_local (length));
}

const char *
legio_sheet_spell_value (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table,
                         LegioValue value)
{
  if (value.kind == LEGIO_VALUE_NUMBER && is_measured (sheet, rules, table))
    return legio_sheet_spell_length (sheet,
                                     legio_sheet_measure (sheet, rules, table, value).number);
  return legio_sheet_describe_value (sheet, rules, table, value, FALSE);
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
legio_sheet_describe_amount (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table,
                             LegioPoints amount)
{
  if (!is_measured (sheet, rules, table))
    return legio_sheet_keep (sheet, legio_points_signed (amount));
  return legio_sheet_printf (sheet, "%s%s", amount < 0 ? "−" : "+",
                             legio_sheet_take (sheet, legio_table_size_describe_distance (
                                                          &sheet->options.table, ABS (amount))));
}

/* A whole number that is no part of a fraction or a range. */
#define NUMBER "(?<![\\w.,/–-])([0-9]{1,3})(?![0-9]|[.,/–-][0-9])"

static const struct {
  const char *words;
  gboolean has_unit; /* so the length goes after the whole phrase, and not after the number */
} phrases[] = {
  /* Translators: Legio looks for these phrases in the rules and the lists. # is a distance. */
  { NC_ ("distance", "# squares or hexes"), TRUE },
  { NC_ ("distance", "# squares"), TRUE },
  { NC_ ("distance", "# square"), TRUE },
  { NC_ ("distance", "# hexes"), TRUE },
  { NC_ ("distance", "# hex"), TRUE },
  { NC_ ("distance", "within # of"), FALSE },
  { NC_ ("distance", "or # of their own"), FALSE },
  { NC_ ("distance", "on roads gains #"), FALSE },
  { NC_ ("distance", "or # for chariots"), FALSE },
};

static void
add_alternative (GString *pattern, const char *words, gboolean has_unit)
{
  g_autofree char *escaped = g_regex_escape_string (words, -1);
  g_auto (GStrv) parts = g_strsplit (escaped, "#", 2);

  if (g_strv_length (parts) == 2)
    g_string_append_printf (pattern, "|\\b%s" NUMBER "(?%c%s\\b)", parts[0], has_unit ? ':' : '=',
                            parts[1]);
}

/* Its one group is the number. A player's own rules may be in English or in their language. */
static GRegex *
make_distance_regex (void)
{
  g_autoptr (GString) pattern = g_string_new ("(?|(*FAIL)");

  for (gsize i = 0; i < G_N_ELEMENTS (phrases); i++)
    {
      add_alternative (pattern, phrases[i].words, phrases[i].has_unit);
      add_alternative (pattern, g_dpgettext2 (NULL, "distance", phrases[i].words),
                       phrases[i].has_unit);
    }
  g_string_append_c (pattern, ')');
  return g_regex_new (pattern->str, G_REGEX_CASELESS, 0, NULL);
}

static gboolean
add_length (const GMatchInfo *match, GString *result, gpointer table)
{
  g_autofree char *words = g_match_info_fetch (match, 0);
  g_autofree char *cells = g_match_info_fetch (match, 1);
  g_autofree char *length =
      legio_table_size_describe_distance (table, g_ascii_strtoll (cells, NULL, 10) * LEGIO_POINT);

  g_string_append_printf (result, "%s (%s)", words, length);
  return FALSE;
}

char *
legio_measure_words (const LegioTableSize *table, const char *text)
{
  g_autoptr (GRegex) regex = NULL;

  if (strpbrk (text, "0123456789") == NULL)
    return g_strdup (text);

  regex = make_distance_regex ();
  return g_regex_replace_eval (regex, text, -1, 0, 0, add_length, (gpointer) table, NULL);
}

const char *
legio_sheet_measure_words (LegioSheet *sheet, const LegioRules *rules, const char *text)
{
  if (text == NULL || !legio_sheet_measures (sheet, rules))
    return legio_sheet_keep (sheet, text);
  return legio_sheet_take (sheet, legio_measure_words (&sheet->options.table, text));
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
