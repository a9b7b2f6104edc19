/* SPDX-License-Identifier: MIT */

#include "files/import/layout/printout.h"

#include "core/base/text.h"
#include "core/rules/shorthand.h"
#include "files/import/pattern.h"
#include "print/sheet/house-marks.h"

#include <string.h>

/* Above its table a printout has a title, its rule set, and perhaps warnings. */
#define MAX_HEAD_LINES 12
#define MAX_DESCRIPTION_LINES 12

#define SHOWN_HEADINGS "^ *(?:count|anzahl)  +name  +\\w+  +\\w+  +\\w+  +\\w+$"
#define SHEET_HEADINGS "^ +(?:unit|einheit)  +\\w[^*]*  \\w[^*]*$"
#define SHEET_ROW "^ *([0-9]+) × +(\\S.*?)(?:  .*)?$"

typedef struct {
  GStrv lines;
  GPtrArray *records;
  const LegioRules *rules;
  guint headings; /* the index of their line */
  gboolean is_sheet;
} Printout;

G_GNUC_PRINTF (3, 4)
static void
add_line (const Printout *printout, guint index, const char *format, ...)
{
  g_autofree char *text = NULL;
  va_list args;

  va_start (args, format);
  text = g_strdup_vprintf (format, args);
  va_end (args);
  legio_records_add_typed (printout->records, index + 1, text);
}

/* Both `first` and `second` may be NULL. */
static gboolean
match (const char *pattern, const char *line, char **first, char **second)
{
  g_autoptr (GString) text = g_string_new (line);

  return legio_pattern_cut (pattern, text, first, second);
}

static gboolean
find_headings (Printout *printout)
{
  for (guint i = 0; i < MAX_HEAD_LINES && printout->lines[i] != NULL; i++)
    {
      guint row = i + 1;

      while (printout->lines[row] != NULL && *printout->lines[row] == '\0' && row < i + 3)
        row++;
      printout->headings = i;
      printout->is_sheet = match (SHEET_HEADINGS, printout->lines[i], NULL, NULL) &&
                           printout->lines[row] != NULL &&
                           match ("^ *[0-9]+ × [^*]*$", printout->lines[row], NULL, NULL);
      if (printout->is_sheet || match (SHOWN_HEADINGS, printout->lines[i], NULL, NULL))
        return TRUE;
    }
  return FALSE;
}

/* Under the title stands "List · Rule set". The longest name found there is the one. */
static const LegioRules *
find_rules (const Printout *printout, LegioCatalog *catalog)
{
  g_autoptr (GPtrArray) known = legio_catalog_list_rules (catalog);
  const LegioRules *found = NULL;

  for (guint i = 1; i < MIN (printout->headings, 3); i++)
    LEGIO_FOREACH (const LegioRules, rules, known)
      if (strstr (printout->lines[i], rules->name) != NULL &&
          (found == NULL || strlen (rules->name) > strlen (found->name)))
        found = rules;
  return found;
}

static const LegioArmy *
find_army (const Printout *printout, LegioCatalog *catalog)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_all_lists (catalog, printout->rules));

  for (guint i = MIN (printout->headings, 2); i > 0; i--)
    {
      g_autofree char *name = NULL;

      match ("^ *(\\S.*?)(?: · |  |$)", printout->lines[i - 1], &name, NULL);
      LEGIO_FOREACH (const LegioArmy, army, armies)
        {
          g_autofree char *description = legio_army_describe (army);

          if (g_strcmp0 (description, name) == 0)
            return army;
        }
    }
  return NULL;
}

/* A sheet has its limit beside the title, and `show` has it in the verdict. */
static void
add_head (const Printout *printout, LegioCatalog *catalog)
{
  const LegioArmy *army = find_army (printout, catalog);
  g_autofree char *title = NULL;
  g_autofree char *limit = g_strdup (legio_points_plain (printout->rules->limit));

  if (printout->headings > 0)
    match ("^ *(\\S.*?)(?:  +[0-9.,]+(?: / ([0-9.,]+))?(?: \\w+)?)?$", printout->lines[0], &title,
           &limit);
  for (char **line = printout->lines; *line != NULL && !printout->is_sheet; line++)
    if (match ("^\\w+ · [0-9.,]+ (?:of|von) ([0-9.,]+) ", *line, &limit, NULL))
      break;

  if (title != NULL)
    add_line (printout, 0, "%s", title);
  add_line (printout, 0, "Rules: %s", printout->rules->id);
  add_line (printout, 0, "Limit: %s", limit);
  if (army != NULL)
    add_line (printout, 0, "List: %s", army->id);
}

/* The code of a unit in words, or NULL if it has any that the rules do not know. */
static char *
read_description (const LegioRules *rules, const char *description)
{
  g_autoptr (GString) words = g_string_new (description);
  g_autoptr (LegioUnit) unit = NULL;

  g_string_replace (words, "·", ",", 0);
  unit = legio_shorthand_read (rules, words->str);
  return unit->known ? legio_shorthand_write (unit) : NULL;
}

/* The text at the start of each line below a row, as long as that is in the column of names. */
static GPtrArray *
read_lines_below (const Printout *printout, guint index)
{
  const char *headings = printout->lines[printout->headings];
  const gsize name_column = strspn (headings, " ");
  GPtrArray *texts = g_ptr_array_new_with_free_func (g_free);

  for (char **line = printout->lines + index + 1;
       *line != NULL && texts->len < MAX_DESCRIPTION_LINES; line++)
    {
      const gsize indent = strspn (*line, " ");
      char *text = NULL;

      if (indent + 2 < name_column || indent > name_column + 2 ||
          match (SHEET_ROW, *line, NULL, NULL) ||
          !match ("^ *(\\S.*?)(?:  |$)", *line, &text, NULL))
        break;
      g_ptr_array_add (texts, text);
    }
  return texts;
}

static char *
join_texts (const GPtrArray *texts, guint first, guint end)
{
  GString *joined = g_string_new (NULL);

  for (guint i = first; i < end; i++)
    legio_text_add (joined, " ", "%s", (char *) texts->pdata[i]);
  return g_string_free (joined, FALSE);
}

/* The description is the longest run of those lines that is a unit. Above it is the rest of the
 * name, and below it are notes. With none, the name is the description. Returns the lines used. */
static guint
add_sheet_row (const Printout *printout, guint index, const char *count, const char *name)
{
  g_autoptr (GPtrArray) texts = read_lines_below (printout, index);
  g_autofree char *code = NULL;
  g_autofree char *more_name = NULL;
  guint first = 0;
  guint end = 0;

  for (guint start = 0; start < texts->len && code == NULL; start++)
    for (guint stop = texts->len; stop > start && code == NULL; stop--)
      {
        g_autofree char *description = join_texts (texts, start, stop);

        code = read_description (printout->rules, description);
        first = code != NULL ? start : 0;
        end = code != NULL ? stop : 0;
      }
  if (code == NULL && (code = read_description (printout->rules, name)) == NULL)
    {
      add_line (printout, index, "%s × %s", count, name);
      return 0;
    }

  more_name = join_texts (texts, 0, first);
  add_line (printout, index, "%s × %s%s%s (%s)", count, name, first > 0 ? " " : "", more_name,
            code);
  for (guint i = end; i < texts->len; i++)
    add_line (printout, index + 1 + i, "> %s", (char *) texts->pdata[i]);
  return texts->len;
}

/* Returns how many lines below it the line has taken along. */
static guint
add_sheet_line (const Printout *printout, guint index)
{
  const char *line = printout->lines[index];
  g_autofree char *count = NULL;
  g_autofree char *name = NULL;

  if (match (SHEET_ROW, line, &count, &name))
    {
      /* A long name may leave only a space before the cost. */
      if (g_utf8_strlen (name, -1) > 24)
        match ("^(.*) [0-9.,]+" LEGIO_HOUSE_MARK "?$", name, &name, NULL);
      return add_sheet_row (printout, index, count, name);
    }
  /* The rest is hit boxes and the foot of a page, unless someone has added a unit. */
  if (strchr (line, '*') != NULL || match ("^ {0,8}[0-9]+x? +\\pL", line, NULL, NULL))
    add_line (printout, index, "%s", line);
  return 0;
}

static void
add_shown_line (const Printout *printout, guint index)
{
  g_autoptr (GString) line = g_string_new (printout->lines[index]);
  g_autofree char *count = NULL;
  g_autofree char *name = NULL;
  g_autofree char *code = NULL;
  g_autofree char *cost = NULL;
  g_autofree char *subtotal = NULL;

  if (legio_pattern_cut ("^ *([0-9]+)  (\\S.*?)  +(?=\\S+  +[0-9.,]+  +[0-9.,]+(?:  |$))", line,
                         &count, &name) &&
      legio_pattern_cut ("^(\\S+)  +", line, &code, NULL) &&
      legio_pattern_cut ("^(\\S+)  +(\\S+)", line, &cost, &subtotal))
    add_line (printout, index, "%s × %s (%s) @ %s = %s", count, name, code, cost, subtotal);
  else
    add_line (printout, index, "%s", printout->lines[index]);
}

static gboolean
add_total (const Printout *printout, guint index)
{
  g_autofree char *total = NULL;

  if (!match (printout->is_sheet ? "^ *[0-9]+ +" LEGIO_RE_TOTAL "\\b *([0-9.,]*)"
                                 : "^\\w+ · ([0-9.,]+) ",
              printout->lines[index], &total, NULL))
    return FALSE;
  add_line (printout, index, "Total: %s", total != NULL ? total : "");
  return TRUE;
}

GPtrArray *
legio_records_from_printout (const char *text, LegioCatalog *catalog, guint *rest)
{
  g_auto (GStrv) lines = g_strsplit_set (text, "\n", -1);
  Printout printout = { lines };
  guint i;

  for (char **line = lines; *line != NULL; line++)
    g_strchomp (g_strdelimit (*line, "\f", ' '));
  if (!find_headings (&printout))
    return NULL;
  printout.rules = find_rules (&printout, catalog);
  /* Those headings are common enough, unless a rule set's name stands above them. */
  if (printout.rules == NULL &&
      !match ("  (?:stats|werte|hits|treffer)$", lines[printout.headings], NULL, NULL))
    return NULL;
  if (printout.rules == NULL)
    printout.rules = legio_catalog_resolve_rules (catalog, NULL);

  printout.records = legio_records_new ();
  add_head (&printout, catalog);
  for (i = printout.headings + 1; lines[i] != NULL && !add_total (&printout, i); i++)
    if (printout.is_sheet)
      i += add_sheet_line (&printout, i);
    else
      add_shown_line (&printout, i);

  for (i += lines[i] != NULL; lines[i] != NULL && lines[i][strspn (lines[i], " ")] == '\0';)
    i++;
  *rest = lines[i] != NULL ? i + 1 : 0;
  return printout.records;
}
