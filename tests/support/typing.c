/* SPDX-License-Identifier: MIT */

#include "tests/support/typing.h"

#include "core/rules/shorthand.h"
#include "tests/support/random.h"

#include <string.h>

#define one_of(...) legio_test_one_of (dice, __VA_ARGS__)
#define one_in(n) legio_test_one_in (dice, n)
#define below(n) ((guint) g_rand_int_range (dice, 0, (int) (n)))

const char *
legio_test_pick_word (GRand *dice, const char *const *words, guint n_words)
{
  return words[below (n_words)];
}

gboolean
legio_test_one_in (GRand *dice, int n)
{
  return below (n) == 0;
}

LegioRoster *
legio_test_random_roster (const LegioRules *rules, gboolean from_list, GRand *dice)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (legio_test_catalog (), rules));
  LegioRoster *roster = from_list ? legio_roster_new_from_army (legio_test_pick (armies, dice))
                                  : legio_roster_new (rules);
  const guint n_rows = 2 + below (5);

  while (roster->rows->len > n_rows)
    legio_roster_remove_row (roster, below (roster->rows->len));
  while (!from_list && roster->rows->len < n_rows)
    {
      g_autoptr (LegioUnit) unit = legio_test_random_unit (rules, dice);

      legio_set_text (&legio_roster_append (roster, unit)->name,
                      one_of ("Bithynians", "Hill tribes", "Queen's Own", "Men of Argos", "Lydians",
                              "Temple wardens", "Red Cloaks", "Königsgarde", "Sons of Mars",
                              "Marsh-dwellers", "Third Legion", "Oath-sworn", "Illyrian exiles"));
    }
  for (guint i = 0; i < roster->rows->len; i++)
    legio_roster_edit_row (roster, i)->count = 1 + below (one_in (6) ? 14 : 6);
  return roster;
}

static LegioPoints
cost_of (const LegioRoster *roster, const LegioRow *row)
{
  return legio_roster_cost (roster, row).number;
}

/* A list's name is its title. Any rule set but the usual one has to be named. */
static void
add_head (GString *out, const LegioRoster *roster, GRand *dice)
{
  if (roster->army != NULL)
    g_string_append_printf (out, "%s\n", roster->army->name);
  else if (one_in (2))
    g_string_append_printf (
        out, "%s\n",
        one_of ("Raid on the Halys", "Autumn league", "Army for game 2", "The long march home"));
  if (roster->rules != legio_test_rules ())
    g_string_append_printf (out, "Rules: %s\n", roster->rules->name);
}

/* The names of the unit's options in one group, or in all for NULL. Quiet ones go unsaid. */
static char *
name_options (const LegioUnit *unit, const LegioGroup *group, const char *before,
              const char *between)
{
  GString *text = g_string_new (NULL);

  for (guint i = 0; i < unit->n_choices; i++)
    {
      const LegioOption *option = unit->choices[i].option;

      if ((group == NULL || option->group == group) &&
          !(option->quiet && option == legio_unit_default_option (unit, option->group)))
        g_string_append_printf (text, "%s%s", text->len > 0 ? between : before,
                                legio_unit_option_name (unit, option));
    }
  return g_string_free (text, FALSE);
}

/* In a pattern, %n is the count, %N the name, %C the code, %T the type's name and %t its id, %c the
 * cost, %s the subtotal and %f a number of figures. %G is the grade and %U the code without it.
 * %w, %l and %i are the options: after "with", after commas, and on indented lines. */
static const char *const line_patterns[] = {
  "%n %N %C",
  "%nx %N: %C",
  "%n x %N (%C)",
  "%n × %N – %C",
  "%nx %C",
  "%n %C (%N)",
  "%N %C x%n",
  "%N (%C) × %n",
  "%N: %C, %n units",
  "%N %C %n @ %c = %s",
  "%nx %G%U",
  "%n %N [%G%U]",
  "%n %G%N %U",
  "%n units of %f figures, %N %C",
  "%nx %N %C (%f figures each)",
  "%n %T%l",
  "%n units of %T%w",
  "%nx %N (%T%w)",
  "%nx %N (%t)%i",
  "%n %N\n    Type: %T%i",
  "%n %N %C ........ %s",
  "%n    %N    %C    %s",
  "%nx %N %C = %s pts",
  "%n %N %C (%c pts each)",
  "%nx %N %C - repainted in 2021",
  "%n %N %C (lost 2 games running)",
};

static char *
expand (char letter, const LegioRoster *roster, const LegioRow *row, GRand *dice)
{
  g_autofree char *code = legio_shorthand_write (row->unit);
  const char *grade = g_str_has_suffix (code, "*Elite")  ? "Elite"
                      : g_str_has_suffix (code, "*Levy") ? "Levy"
                                                         : NULL;

  switch (letter)
    {
    case 'n':
      return g_strdup_printf ("%u", row->count);
    case 'N':
      return g_strdup (row->name);
    case 'T':
      return g_strdup (row->unit->type->name);
    case 't':
      return g_strdup (row->unit->type->id);
    case 'c':
      return g_strdup (legio_points_plain (cost_of (roster, row)));
    case 's':
      return g_strdup (legio_points_plain (cost_of (roster, row) * row->count));
    case 'f':
      return g_strdup (one_of ("4", "8", "12", "24"));
    case 'G':
      return grade != NULL ? g_strconcat (grade, " ", NULL) : g_strdup ("");
    case 'U':
      return g_strndup (code, strlen (code) - (grade != NULL ? strlen (grade) + 1 : 0));
    case 'w':
      return name_options (row->unit, NULL, " with ", one_of (" and ", " & ", ", "));
    case 'l':
      return name_options (row->unit, NULL, ", ", ", ");
    case 'i':
      return name_options (row->unit, NULL, "\n    - ", "\n    - ");
    default:
      return g_steal_pointer (&code);
    }
}

static void
add_pattern (GString *out, const char *pattern, const LegioRoster *roster, const LegioRow *row,
             GRand *dice)
{
  for (const char *next = pattern; *next != '\0'; next++)
    {
      g_autofree char *text =
          *next == '%' ? expand (*++next, roster, row, dice) : g_strndup (next, 1);

      g_string_append (out, text);
    }
}

static const char *
pick_pattern (const LegioRoster *roster, GRand *dice)
{
  const char *pattern;

  if (roster->army != NULL)
    return one_of ("%n %N", "%nx %N", "%N x%n", "%n × %N");
  do
    pattern = line_patterns[below (G_N_ELEMENTS (line_patterns))];
  while (roster->rules->measure != LEGIO_MEASURE_POINTS &&
         (strstr (pattern, "%s") != NULL || strstr (pattern, "%c") != NULL));
  return pattern;
}

static void
add_prefix (GString *out, const char *prefix, guint number, GRand *dice)
{
  if (*prefix == '#')
    g_string_append_printf (out, "%u%s", number, prefix + 1);
  else
    g_string_append (out, *prefix == '?'
                              ? one_of ("Van: ", "Left flank: ", "Second line: ", "Rearguard: ")
                              : prefix);
}

static void
add_ambiguity (GString *out, const LegioRoster *roster, GRand *dice)
{
  LegioRow row = *legio_roster_row (roster, 0);

  row.name = (char *) LEGIO_TEST_AMBIGUOUS_NAME;
  add_pattern (out,
               one_of ("3-5 %N %C", "2 or 3 %N %C", "4x %N %C x6", "%N %C x2-3", "2 to 4 %N %C",
                       "3 %N %C, 5 units", "7x %N %C, half of them elite", "2.5 %N %C", "3/4 %N %C",
                       "5x %N %C, some with bows"),
               roster, &row, dice);
  g_string_append_c (out, '\n');
}

char *
legio_test_type_lines (const LegioRoster *roster, gboolean ambiguous, GRand *dice)
{
  const char *prefix = one_in (2) ? "" : one_of ("- ", "• ", "* ", "> ", "[x] ", "#. ", "#) ", "?");
  const gboolean has_prose = roster->army == NULL && one_in (4);
  const gboolean has_headings = one_in (4);
  const gboolean mixed = one_in (2);
  const gboolean shares_lines = roster->army == NULL && *prefix == '\0' && one_in (4);
  const char *pattern =
      shares_lines ? one_of ("%n %C", "%nx %C", "%nx %N %C") : pick_pattern (roster, dice);
  GString *out = g_string_new (NULL);
  guint number = 0;

  add_head (out, roster, dice);
  if (has_prose)
    g_string_append (out, one_of ("Evening all, doors open at 6:30 in hall 4.\n\n",
                                  "This is version 3, after losing 2 in a row.\n"));
  for (guint i = 0; i < roster->rows->len; i++)
    {
      if (has_headings && i % 2 == 0 && !shares_lines)
        g_string_append_printf (out, "\n%s\n",
                                one_of ("MAIN BODY", "Allies:", "== Flank march =="));
      if (ambiguous && i == 1 && out->str[out->len - 1] == '\n')
        {
          add_prefix (out, prefix, ++number, dice);
          add_ambiguity (out, roster, dice);
        }
      add_prefix (out, prefix, ++number, dice);
      add_pattern (out, mixed && !shares_lines ? pick_pattern (roster, dice) : pattern, roster,
                   legio_roster_row (roster, i), dice);
      g_string_append (out, shares_lines && i > 0 && i + 1 < roster->rows->len
                                ? one_of (", ", "; ", " + ", " and ")
                                : "\n");
    }
  if (roster->rules->measure == LEGIO_MEASURE_POINTS && !ambiguous && one_in (3))
    g_string_append_printf (out, "Total: %s pts\n",
                            legio_points_plain (legio_roster_points (roster)));
  if (has_prose)
    g_string_append (out, one_of ("\nBack by 11, with luck.\n", "\nCheers,\nSam (table 5)\n"));
  return g_string_free (out, FALSE);
}

typedef struct {
  const char *heading;
  const char *pattern; /* "#" for the row's number; NULL for the options of `group` */
  const LegioGroup *group;
} Column;

static void
add_column (GArray *columns, Column column, GRand *dice)
{
  g_array_insert_val (columns, one_in (3) ? below (columns->len + 1) : columns->len, column);
}

static GArray *
pick_columns (const LegioRoster *roster, GRand *dice)
{
  GArray *columns = g_array_new (FALSE, FALSE, sizeof (Column));
  const gboolean has_code = !one_in (3);

  add_column (columns, (Column){ one_of ("Qty", "Count", "Quantity", "Units", "Anzahl"), "%n" },
              dice);
  add_column (columns, (Column){ one_of ("Name", "Unit", "Troops", "Unit name"), "%N" }, dice);
  add_column (
      columns,
      (Column){ one_of ("Type", "Troop type", "Code"), has_code ? "%C" : one_of ("%t", "%T") },
      dice);
  LEGIO_FOREACH (const LegioGroup, group, roster->rules->groups)
    if (!has_code)
      add_column (columns, (Column){ group->name, NULL, group }, dice);
  if (one_in (3))
    add_column (columns, (Column){ one_of ("Figures", "Minis", "Models"), "%f" }, dice);
  if (roster->rules->measure == LEGIO_MEASURE_POINTS && one_in (2))
    add_column (columns, (Column){ one_of ("Cost", "Pts each", "Unit cost"), "%c" }, dice);
  if (roster->rules->measure == LEGIO_MEASURE_POINTS && one_in (2))
    add_column (columns, (Column){ one_of ("Subtotal", "Total", "Points"), "%s" }, dice);
  if (one_in (3))
    g_array_prepend_vals (columns, &(Column){ one_of ("#", "No.", "Row", ""), "#" }, 1);
  return columns;
}

char *
legio_test_type_table (const LegioRoster *roster, GRand *dice)
{
  g_autoptr (GArray) columns = pick_columns (roster, dice);
  const gboolean has_sections = one_in (4);
  GString *out = g_string_new (NULL);

  add_head (out, roster, dice);
  for (guint i = 0; i < columns->len; i++)
    g_string_append_printf (out, "%s%c", g_array_index (columns, Column, i).heading,
                            i + 1 < columns->len ? '\t' : '\n');
  for (guint r = 0; r < roster->rows->len; r++)
    {
      const LegioRow *row = legio_roster_row (roster, r);

      if (has_sections && r % 3 == 0)
        g_string_append_printf (out, "%s\n", one_of ("First line", "Baggage guard", "Allies"));
      for (guint i = 0; i < columns->len; i++)
        {
          const Column *column = &g_array_index (columns, Column, i);
          g_autofree char *options = name_options (row->unit, column->group, "", ", ");

          if (column->pattern == NULL)
            g_string_append (out, options);
          else if (*column->pattern == '#')
            g_string_append_printf (out, "%u", r + 1);
          else
            add_pattern (out, column->pattern, roster, row, dice);
          g_string_append_c (out, i + 1 < columns->len ? '\t' : '\n');
        }
    }
  return g_string_free (out, FALSE);
}
