/* SPDX-License-Identifier: MIT */

#include "files/import/lines.h"

#include "files/import/columns.h"
#include "files/import/pattern.h"
#include "files/import/typed-line.h"

#include <string.h>

#define MIN_HEADINGS 3

/* How far a row's code may be from its first cell. */
#define REACH 3

typedef struct {
  const LegioRules *rules;
  GStrv lines;
  GArray *filled; /* of guint: the lines that are not blank. Positions below count these. */
  GArray *fields; /* NULL until there have been headings */
} Text;

static const char *
cell_at (const Text *text, guint position)
{
  return position < text->filled->len ? text->lines[g_array_index (text->filled, guint, position)]
                                      : "";
}

static gboolean
looks_like_code (const Text *text, guint position)
{
  return legio_pattern_matches ("^[\\w ]{1,30}\\*[^@]{1,60}$", cell_at (text, position)) ||
         legio_is_code (text->rules, cell_at (text, position));
}

/* Each of these returns how many cells it has used. */

static guint
read_headings (Text *text, guint start)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  GArray *fields;

  while (cells->len < 2 * LEGIO_MEANS_NOTES &&
         legio_heading_find_meaning (cell_at (text, start + cells->len)) != LEGIO_MEANS_OTHER)
    g_ptr_array_add (cells, (gpointer) cell_at (text, start + cells->len));
  fields = cells->len >= MIN_HEADINGS ? legio_headings_read (cells) : NULL;
  if (fields == NULL)
    return 0;

  g_clear_pointer (&text->fields, g_array_unref);
  text->fields = fields;
  return cells->len;
}

static guint
read_total (const Text *text, guint start, GPtrArray *cells)
{
  guint end = start + legio_cell_is_figure (cell_at (text, start));

  if (!legio_cell_is_total (cell_at (text, end++)))
    return 0;
  end += legio_cell_is_figure (cell_at (text, end));
  for (guint i = start; i < end; i++)
    g_ptr_array_add (cells, (gpointer) cell_at (text, i));
  return end - start;
}

/* An empty cell leaves no line, so a figure may be the count of the next row instead. */
static gboolean
starts_next_row (const Text *text, guint position)
{
  if (g_array_index (text->fields, LegioColumnMeaning, 0) != LEGIO_MEANS_COUNT ||
      !legio_cell_is_figure (cell_at (text, position)))
    return FALSE;
  return !legio_cell_is_figure (cell_at (text, position + 1)) &&
         (looks_like_code (text, position + 1) || looks_like_code (text, position + 2));
}

static gboolean
fits (const Text *text, guint position, LegioColumnMeaning field)
{
  const char *cell = cell_at (text, position);

  if (*cell == '\0' || legio_cell_is_total (cell))
    return FALSE;
  if (field == LEGIO_MEANS_COUNT)
    return legio_cell_is_figure (cell);
  if (field == LEGIO_MEANS_NAME)
    return !legio_cell_is_figure (cell) &&
           (strchr (cell, '*') == NULL || !looks_like_code (text, position));
  if (field == LEGIO_MEANS_CODE)
    return !legio_cell_is_figure (cell);
  return !starts_next_row (text, position) && strchr (cell, '*') == NULL &&
         (legio_pattern_matches ("^\\W{0,2}[0-9]", cell) ||
          legio_cell_is_figure (cell_at (text, position + 1)));
}

static guint
read_row (const Text *text, guint start, GPtrArray *cells)
{
  guint end = start;
  gboolean has_code = FALSE;

  if (!fits (text, start, g_array_index (text->fields, LegioColumnMeaning, 0)))
    return 0;

  for (guint i = 0; i < text->fields->len; i++)
    {
      const gboolean present =
          fits (text, end, g_array_index (text->fields, LegioColumnMeaning, i));

      has_code |= present && looks_like_code (text, end);
      g_ptr_array_add (cells, (gpointer) (present ? cell_at (text, end++) : ""));
    }
  /* A row with a misspelt code still has all its cells. */
  return end - start > 1 && (has_code || end - start == text->fields->len || end - start > REACH)
             ? end - start
             : 0;
}

static guint
read_cells (Text *text, guint start, GPtrArray *entries)
{
  g_autoptr (GPtrArray) cells = g_ptr_array_new ();
  guint used = read_headings (text, start);
  guint line = g_array_index (text->filled, guint, start) + 1;
  gboolean is_total;

  if (used > 0 || text->fields == NULL)
    return used;

  used = read_total (text, start, cells);
  is_total = used > 0;
  if (!is_total)
    used = read_row (text, start, cells);
  if (used == 0)
    return 0;

  /* Remarks point at the code, which is what usually needs mending. */
  for (guint i = start; i < start + used; i++)
    if (looks_like_code (text, i))
      line = g_array_index (text->filled, guint, i) + 1;
  legio_entries_add_row (entries, line, cells, is_total ? NULL : text->fields, text->rules);
  return used;
}

GPtrArray *
legio_entries_from_lines (const char *whole, const LegioRules *rules)
{
  g_auto (GStrv) lines = g_strsplit (whole, "\n", -1);
  g_autoptr (GArray) filled = g_array_new (FALSE, FALSE, sizeof (guint));
  Text text = { rules, lines, filled };
  GPtrArray *entries = legio_entries_new ();

  for (guint i = 0; lines[i] != NULL; i++)
    if (*g_strstrip (lines[i]) != '\0')
      g_array_append_val (filled, i);

  for (guint position = 0; position < filled->len;)
    {
      const guint index = g_array_index (filled, guint, position);
      const guint used = read_cells (&text, position, entries);

      if (used == 0)
        legio_entry_read_typed (legio_entries_add (entries, index + 1, lines[index]), rules);
      position += MAX (used, 1);
    }
  g_clear_pointer (&text.fields, g_array_unref);
  return entries;
}
