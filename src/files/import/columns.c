/* SPDX-License-Identifier: MIT */

#include "files/import/columns.h"

#include "files/export/roster-facts.h"
#include "files/import/pattern.h"
#include "files/import/typed-line.h"

#include <string.h>

LegioColumnMeaning
legio_heading_find_meaning (const char *heading)
{
  static const char *const patterns[] = {
    [LEGIO_MEANS_COUNT] = "^(?:qty|quantity|count|number|no|num|#|units|amount|howmany|anzahl)$",
    [LEGIO_MEANS_NAME] = "^(?:(?:unit|troop)?(?:name|description)|unit|troops?|einheit)$",
    [LEGIO_MEANS_CODE] = "^(?:(?:unit|troop)?(?:type|code)|shorthand|typ)$",
    [LEGIO_MEANS_COST] =
        "^(?:(?:unit)?(?:cost|price|points|pts)(?:each|perunit)?|each|kosten|punkte)$",
    [LEGIO_MEANS_SUBTOTAL] = "^(?:(?:sub)?total(?:cost|points|pts)?|sum|summe)$",
    [LEGIO_MEANS_NOTES] = "^(?:notes?|comments?|remarks?|notizen)$",
  };
  g_autofree char *folded =
      *heading != '\0' && strlen (heading) < 40 ? legio_word_fold (heading) : NULL;

  for (LegioColumnMeaning field = LEGIO_MEANS_COUNT; folded != NULL && field <= LEGIO_MEANS_NOTES;
       field++)
    if (legio_pattern_matches (patterns[field], folded))
      return field;
  return LEGIO_MEANS_OTHER;
}

GArray *
legio_headings_read (const GPtrArray *cells)
{
  g_autoptr (GArray) fields = g_array_new (FALSE, FALSE, sizeof (LegioColumnMeaning));
  guint seen = 0;
  guint known = 0;

  LEGIO_FOREACH (const char, cell, cells)
    {
      LegioColumnMeaning field = legio_heading_find_meaning (cell);

      if (legio_cell_is_figure (cell))
        return NULL;
      if ((seen & 1U << field) != 0)
        field = LEGIO_MEANS_OTHER;
      seen |= 1U << field;
      known += field != LEGIO_MEANS_OTHER;
      g_array_append_val (fields, field);
    }
  return known >= 2 && (seen & (1U << LEGIO_MEANS_CODE | 1U << LEGIO_MEANS_NAME)) != 0
             ? g_steal_pointer (&fields)
             : NULL;
}

gboolean
legio_cell_is_figure (const char *cell)
{
  return g_ascii_isdigit (*cell) && legio_pattern_matches ("^" LEGIO_FIGURE "$", cell);
}

gboolean
legio_cell_is_total (const char *cell)
{
  return legio_pattern_matches ("^(?:(?:grand )?" LEGIO_TOTAL "|" LEGIO_SUBTOTAL "):?$", cell);
}

/* Without the apostrophe that keeps a spreadsheet from taking it for a formula. */
static char *
unguard (const char *cell)
{
  return g_strdup (cell + legio_pattern_matches ("^'[ \\n']*[-=+@]", cell));
}

static void
fill (LegioEntry *entry, LegioColumnMeaning field, const char *cell)
{
  char **const places[] = { NULL,         &entry->count,    &entry->name, &entry->code,
                            &entry->cost, &entry->subtotal, &entry->notes };

  if (field != LEGIO_MEANS_OTHER && *cell != '\0' && *places[field] == NULL)
    *places[field] = unguard (cell);
}

static void
fill_by_looks (LegioEntry *entry, const GPtrArray *cells, const LegioRules *rules)
{
  const char *code = NULL;

  LEGIO_FOREACH (const char, cell, cells)
    if ((code == NULL || strchr (code, '*') == NULL) &&
        (strchr (cell, '*') != NULL || legio_is_code (rules, cell)))
      code = cell;

  LEGIO_FOREACH (const char, cell, cells)
    if (cell == code)
      fill (entry, LEGIO_MEANS_CODE, cell);
    else if (!legio_cell_is_figure (cell))
      fill (entry, entry->name == NULL ? LEGIO_MEANS_NAME : LEGIO_MEANS_NOTES, cell);
    else if (entry->count == NULL)
      fill (entry, LEGIO_MEANS_COUNT, cell);
    else
      fill (entry, entry->cost == NULL ? LEGIO_MEANS_COST : LEGIO_MEANS_SUBTOTAL, cell);
}

/* Under any other heading, such as "Weapon", a cell that names options adds them. */
static void
fill_by_headings (LegioEntry *entry, const GPtrArray *cells, const GArray *fields,
                  const LegioRules *rules)
{
  for (guint i = 0; i < MIN (cells->len, fields->len); i++)
    fill (entry, g_array_index (fields, LegioColumnMeaning, i), cells->pdata[i]);

  for (guint i = 0; i < fields->len; i++)
    {
      const LegioColumnMeaning field = g_array_index (fields, LegioColumnMeaning, i);
      const char *cell = i < cells->len ? cells->pdata[i] : "";

      if (field == LEGIO_MEANS_OTHER && *cell != '\0')
        legio_entry_take_options (entry, cell, rules);
      if (field == LEGIO_MEANS_COUNT || (field == LEGIO_MEANS_OTHER && legio_cell_is_figure (cell)))
        entry->count_missing = entry->count == NULL;
    }
}

static void
classify (LegioEntry *entry, const GPtrArray *filled, const LegioRules *rules)
{
  const char *label = filled->len == 2 ? legio_label_find (filled->pdata[0]) : NULL;
  gboolean total = FALSE;

  LEGIO_FOREACH (const char, cell, filled)
    total |= legio_cell_is_total (cell);

  if (label != NULL && !total)
    {
      entry->kind = LEGIO_ENTRY_FACT;
      entry->label = label;
      g_free (entry->name);
      entry->name = unguard (filled->pdata[1]);
    }
  else if (total && (entry->code == NULL || legio_cell_is_total (entry->code)))
    {
      entry->kind = legio_pattern_matches (LEGIO_SUBTOTAL, entry->text) ? LEGIO_ENTRY_TEXT
                                                                        : LEGIO_ENTRY_TOTAL;
      if (entry->kind == LEGIO_ENTRY_TEXT)
        *entry->text = '\0';
      g_free (entry->subtotal);
      entry->subtotal = g_strdup (filled->pdata[filled->len - 1]);
    }
  else if (entry->count != NULL || entry->code != NULL)
    {
      entry->kind = LEGIO_ENTRY_UNIT;
      if (entry->code == NULL && entry->name != NULL &&
          (strchr (entry->name, '*') != NULL || legio_is_code (rules, entry->name)))
        entry->code = g_steal_pointer (&entry->name);
    }
}

void
legio_entries_add_row (GPtrArray *entries, guint line, const GPtrArray *cells, const GArray *fields,
                       const LegioRules *rules)
{
  g_autoptr (GPtrArray) filled = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *text = NULL;
  LegioEntry *entry;

  LEGIO_FOREACH (char, cell, cells)
    if (*cell != '\0')
      g_ptr_array_add (filled, cell);
  text = g_strjoinv (" ", (char **) filled->pdata);
  entry = legio_entries_add (entries, line, text);

  /* One cell by itself is a title, a note, or a whole unit typed into it. */
  if (filled->len <= 1)
    {
      legio_entry_read_typed (entry, rules);
      return;
    }

  entry->in_table = TRUE;
  if (fields == NULL)
    fill_by_looks (entry, filled, rules);
  else
    fill_by_headings (entry, cells, fields, rules);
  classify (entry, filled, rules);
}
