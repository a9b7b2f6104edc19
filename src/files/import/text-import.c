/* SPDX-License-Identifier: MIT */

#include "files/import/text-import.h"

#include "core/rules/shorthand.h"
#include "files/export/roster-facts.h"
#include "files/import/delimited.h"
#include "files/import/entry-row.h"
#include "files/import/lines.h"
#include "files/import/markup.h"
#include "files/import/pattern.h"
#include "files/io/encoding.h"

/* Each row has a few lines at most, even a cell to a line with blank ones between. */
#define MAX_LINES (20 * LEGIO_MAX_ROWS)

typedef struct {
  LegioCatalog *catalog;
  GPtrArray *entries;
  LegioImportResult *result;
  GHashTable *growing;  /* a GString for each of the notes that lines are added to */
  guint end;            /* the entries from here on are notes, or facts */
  gboolean names_rules; /* as Legio's own exports do */
  gboolean illegal;     /* it says so itself, so it may have units that the rules do not know */
} Import;

static LegioEntry *
entry_at (const Import *import, guint index)
{
  return import->entries->pdata[index];
}

static gboolean
is_fact (const LegioEntry *entry, const char *label)
{
  return entry->kind == LEGIO_ENTRY_FACT && g_str_equal (entry->label, label);
}

static GPtrArray *
read_entries (const char *text, gboolean is_table, const LegioRules *rules)
{
  g_autofree char *plain = is_table ? g_strdup (text) : legio_text_unmark (text);
  GPtrArray *entries = legio_entries_from_delimited (text, is_table, rules);

  return entries != NULL ? entries : legio_entries_from_lines (plain, rules);
}

/* The notes follow the last total, unless one before that is followed by the heading "Notes". */
static guint
find_end (const Import *import)
{
  guint end = import->entries->len;
  gboolean any_unit = FALSE;

  for (guint i = 0; i < import->entries->len; i++)
    {
      const LegioEntry *entry = entry_at (import, i);

      if (is_fact (entry, LEGIO_LABEL_NOTES) && i == end)
        break;
      any_unit |= entry->kind == LEGIO_ENTRY_UNIT;
      if (entry->kind == LEGIO_ENTRY_TOTAL &&
          (any_unit || (i > 0 && entry_at (import, i - 1)->kind == LEGIO_ENTRY_FACT)))
        end = i + 1;
    }
  return end;
}

/* After the totals only a table's facts count: a typed one there is part of the notes. */
static gboolean
counts_as_fact (const Import *import, guint index)
{
  const LegioEntry *entry = entry_at (import, index);

  return entry->kind == LEGIO_ENTRY_FACT && (index < import->end || entry->in_table);
}

static const LegioEntry *
find_fact (const Import *import, const char *label)
{
  const LegioEntry *found = NULL;

  for (guint i = 0; i < import->entries->len; i++)
    if (counts_as_fact (import, i) && is_fact (entry_at (import, i), label))
      found = entry_at (import, i);
  return found;
}

/* The id in "Name (id)", or else all of it. */
static char *
id_of (const char *value)
{
  g_autoptr (GString) text = g_string_new (value);
  char *id = g_strdup (value);

  legio_pattern_cut ("\\(([\\w/-]+)\\)$", text, &id, NULL);
  return id;
}

static gboolean
same_word (const char *a, const char *b)
{
  g_autofree char *first = legio_word_fold (a);
  g_autofree char *second = legio_word_fold (b);

  return g_str_equal (first, second);
}

/* Returns NULL if the text names none. */
static const LegioRules *
find_rules (const Import *import)
{
  const LegioEntry *fact = find_fact (import, LEGIO_LABEL_RULES);
  g_autofree char *id = fact != NULL ? id_of (fact->name) : NULL;
  g_autoptr (GPtrArray) known = NULL;

  if (id == NULL)
    return NULL;

  known = legio_catalog_list_rules (import->catalog);
  LEGIO_FOREACH (const LegioRules, rules, known)
    if (same_word (rules->id, id) || same_word (rules->name, id))
      return rules;
  return find_fact (import, LEGIO_LABEL_LIMIT) != NULL && legio_pattern_matches ("^[\\w-]+$", id)
             ? legio_catalog_resolve_rules (import->catalog, id)
             : NULL;
}

static const LegioArmy *
find_army (const Import *import, const char *name)
{
  g_autoptr (GPtrArray) armies =
      legio_lists_armies (legio_catalog_get_lists (import->catalog, import->result->roster->rules));

  LEGIO_FOREACH (const LegioArmy, army, armies)
    if (same_word (army->id, name) || same_word (army->name, name) ||
        (army->other_name != NULL && same_word (army->other_name, name)))
      return army;
  return NULL;
}

static void
read_list (const Import *import, const LegioEntry *fact)
{
  LegioRoster *roster = import->result->roster;
  g_autofree char *id = id_of (fact->name);
  const LegioArmy *army = find_army (import, fact->name);

  legio_roster_set_army (roster, army != NULL ? army : find_army (import, id));
  if (roster->army == NULL)
    legio_set_text (&roster->list_id, id);
}

static void
read_budget (LegioImportResult *result, const LegioEntry *fact, LegioPoints *budget)
{
  g_autoptr (GString) figure = g_string_new (fact->name);
  LegioPoints points;

  legio_pattern_cut (" *(?:" LEGIO_POINTS "|" LEGIO_UNITS "|" LEGIO_STRIPS ")$", figure, NULL,
                     NULL);
  if (legio_points_parse (figure->str, &points) && points >= 0 && points <= LEGIO_MAX_LIMIT)
    *budget = points;
  else
    legio_import_result_refuse_budget (result, fact->line, fact->name, *budget);
}

static void
read_facts (Import *import)
{
  LegioRoster *roster = import->result->roster;
  const LegioEntry *name = find_fact (import, LEGIO_LABEL_ROSTER);
  const LegioEntry *list = find_fact (import, LEGIO_LABEL_LIST);
  const LegioEntry *limit = find_fact (import, LEGIO_LABEL_LIMIT);
  const LegioEntry *tolerance = find_fact (import, LEGIO_LABEL_TOLERANCE);

  import->illegal = find_fact (import, LEGIO_LABEL_ILLEGAL) != NULL;
  if (name != NULL)
    legio_set_text (&roster->name, name->name);
  if (list != NULL)
    read_list (import, list);
  if (limit != NULL && (legio_pattern_matches ("^(?:none|keine?s)$", limit->name) ||
                        same_word (limit->name, LEGIO_NO_LIMIT_WORD)))
    roster->limit = LEGIO_NO_LIMIT;
  else if (limit != NULL)
    read_budget (import->result, limit, &roster->limit);
  if (tolerance != NULL)
    read_budget (import->result, tolerance, &roster->tolerance);
}

static void
squeeze_spaces (GString *text)
{
  gsize kept = 0;

  for (gsize i = 0; i < text->len; i++)
    if (text->str[i] != ' ' || text->str[i + 1] != ' ')
      text->str[kept++] = text->str[i];
  g_string_truncate (text, kept);
}

/* A title that is a list's name, as in "#4 Later Carthage (300 - 200 BC)", chooses that list. */
static void
read_title (const Import *import, const char *text)
{
  LegioRoster *roster = import->result->roster;
  g_autoptr (GString) title = g_string_new (text);

  if (!import->names_rules)
    {
      legio_pattern_cut ("^#[0-9]* +", title, NULL, NULL);
      squeeze_spaces (title);
    }
  legio_set_text (&roster->name, title->str);

  legio_pattern_cut (" *\\([^()]*\\)$", title, NULL, NULL);
  if (!import->names_rules && roster->list_id == NULL)
    legio_roster_set_army (roster, find_army (import, title->str));
}

/* Notes grow in a GString that they lend its text, so that a line does not copy all before it. */
static void
append_line (const Import *import, char **notes, const char *line)
{
  GString *growing = g_hash_table_lookup (import->growing, notes);

  if (growing == NULL)
    {
      growing = g_string_new (*notes);
      g_hash_table_insert (import->growing, notes, growing);
      g_free (*notes);
    }
  if (growing->len > 0)
    g_string_append_c (growing, '\n');
  *notes = g_string_append (growing, line)->str;
}

static void
leave_text (gpointer growing)
{
  (void) g_string_free (growing, FALSE);
}

static void
read_text (const Import *import, const LegioEntry *entry)
{
  LegioRoster *roster = import->result->roster;
  LegioRow *last = roster->rows->len > 0 ? roster->rows->pdata[roster->rows->len - 1] : NULL;
  g_autofree char *first_word = g_strndup (entry->text, strcspn (entry->text, " "));

  if (last != NULL && *entry->text == '>')
    append_line (import, &last->notes, entry->text + 1 + (entry->text[1] == ' '));
  else if (!legio_pattern_matches ("[\\pL\\pN]", entry->text))
    return;
  else if (*roster->name == '\0' && last == NULL)
    read_title (import, entry->text);
  else if (legio_vocabulary_find (roster->rules->type_words, first_word) != NULL)
    legio_import_result_add_entry (import->result, entry, FALSE);
  else
    legio_import_result_warn (import->result, entry->line,
                              _ ("“%s” has no count and no code, so it is left out."), entry->text);
}

/* A bare type above a row of that type, or one that is no whole unit, heads a section. */
static gboolean
is_heading (const Import *import, guint index)
{
  const LegioEntry *entry = entry_at (import, index);
  const LegioEntry *next = index + 1 < import->end ? entry_at (import, index + 1) : NULL;
  const LegioRules *rules = import->result->roster->rules;
  g_autoptr (LegioUnit) unit = NULL;
  g_autoptr (LegioUnit) below = NULL;

  if (entry->count != NULL || entry->figure != NULL || entry->name != NULL || entry->code == NULL ||
      legio_vocabulary_find (rules->type_words, entry->code) == NULL)
    return FALSE;
  unit = legio_shorthand_read (rules, entry->code);
  below = next != NULL && next->code != NULL ? legio_shorthand_read (rules, next->code) : NULL;
  return unit->fault != NULL || (below != NULL && below->type == unit->type);
}

/* "Rome (200 points)" gives the limit, unless that is simply what the army comes to. */
static void
read_limit_from_title (const Import *import)
{
  LegioRoster *roster = import->result->roster;
  g_autoptr (GString) title = g_string_new (roster->name);
  g_autofree char *figure = NULL;
  LegioPoints limit;

  if (find_fact (import, LEGIO_LABEL_LIMIT) == NULL &&
      legio_pattern_cut (LEGIO_FIGURE "[ -]*" LEGIO_POINTS "\\b", title, &figure, NULL) &&
      legio_points_parse (figure, &limit) && limit <= LEGIO_MAX_LIMIT &&
      limit != legio_roster_points (roster))
    roster->limit = limit;
}

static void
read_body (const Import *import)
{
  /* In Legio's own text, the first line is the name whatever it looks like. */
  const gboolean titled =
      import->names_rules && import->end > 1 && entry_at (import, 1)->kind == LEGIO_ENTRY_FACT &&
      !entry_at (import, 1)->in_table && !is_fact (entry_at (import, 0), LEGIO_LABEL_LIST);

  if (titled)
    read_title (import, entry_at (import, 0)->text);
  for (guint i = titled; i < import->end && !import->result->stopped; i++)
    {
      const LegioEntry *entry = entry_at (import, i);

      if (entry->kind == LEGIO_ENTRY_UNIT && is_heading (import, i))
        legio_import_result_warn (
            import->result, entry->line,
            _ ("“%s” is taken as a heading. If it is a unit, give it a count."), entry->text);
      else if (entry->kind == LEGIO_ENTRY_UNIT)
        legio_import_result_add_entry (import->result, entry, import->illegal);
      else if (entry->kind == LEGIO_ENTRY_TEXT)
        read_text (import, entry);
      else if (entry->kind == LEGIO_ENTRY_TOTAL && i + 1 == import->end)
        legio_import_result_audit_total (import->result, entry);
      else if (is_fact (entry, LEGIO_LABEL_NOTES))
        append_line (import, &import->result->roster->notes, entry->name);
    }
}

static void
read_notes (const Import *import)
{
  GString *notes = g_string_new (import->result->roster->notes);
  gboolean headed = FALSE;
  guint last_line = 0;

  for (guint i = import->end; i < import->entries->len; i++)
    {
      const LegioEntry *entry = entry_at (import, i);
      const gboolean heading = !headed && is_fact (entry, LEGIO_LABEL_NOTES);
      const char *text = heading ? entry->name : entry->text;

      headed |= heading;
      if (*text == '\0' || (!heading && counts_as_fact (import, i)))
        continue;
      if (!headed && entry->kind == LEGIO_ENTRY_UNIT && entry->count != NULL && entry->code != NULL)
        legio_import_result_warn (
            import->result, entry->line,
            _ ("This looks like a unit, but comes after the total, so it has gone "
               "into the notes."));
      if (notes->len > 0)
        g_string_append (notes, entry->line > last_line + 1 ? "\n\n" : "\n");
      g_string_append (notes, text);
      last_line = entry->line;
    }
  g_free (import->result->roster->notes);
  import->result->roster->notes = g_string_free (notes, FALSE);
}

static void
refuse_wide_rows (const Import *import)
{
  LEGIO_FOREACH (const LegioEntry, entry, import->entries)
    if (entry->kind == LEGIO_ENTRY_TOO_WIDE && !import->result->stopped)
      legio_import_result_fail (import->result, entry->line,
                                _ ("A table has at most %d columns. Remove some."),
                                LEGIO_MAX_COLUMNS);
}

static gboolean
has_too_many_lines (const char *text)
{
  guint lines = 0;

  for (const char *next = text; *next != '\0'; next++)
    lines += *next == '\n';
  return lines > MAX_LINES;
}

LegioImportResult *
legio_import_text (const char *text, gboolean is_table, LegioCatalog *catalog)
{
  g_autofree char *regular = legio_text_regularize (text);
  const gboolean too_long = has_too_many_lines (regular);
  const LegioRules *usual = legio_catalog_resolve_rules (catalog, NULL);
  Import import = { catalog, read_entries (too_long ? "" : regular, is_table, usual) };
  const LegioRules *named;

  import.end = find_end (&import);
  named = find_rules (&import);
  import.names_rules = named != NULL;
  if (named != NULL && named != usual)
    {
      g_ptr_array_unref (import.entries);
      import.entries = read_entries (regular, is_table, named);
      import.end = find_end (&import);
    }

  import.result = legio_import_result_new (legio_roster_new (named != NULL ? named : usual));
  refuse_wide_rows (&import);
  read_facts (&import);
  import.growing = g_hash_table_new_full (NULL, NULL, NULL, leave_text);
  read_body (&import);
  g_hash_table_unref (import.growing);
  read_limit_from_title (&import);
  read_notes (&import);
  g_ptr_array_unref (import.entries);

  if (too_long)
    legio_import_result_fail (import.result, MAX_LINES,
                              _ ("A list has at most %d lines. Split it into smaller ones."),
                              MAX_LINES);
  else if (import.result->roster->rows->len == 0 && import.result->n_faults == 0 &&
           !import.names_rules)
    legio_import_result_fail (
        import.result, 1,
        _ ("There are no units here. Write one to a line, as in “3 Hoplites HI*LS,Sh”."));
  return import.result;
}

static LegioRoster *
import_bytes (GBytes *bytes, gboolean is_table, const char *name, const LegioReadOptions *options,
              GError **error)
{
  g_autofree char *text = legio_text_decode (bytes, options->encoding, name, error);
  g_autoptr (LegioImportResult) result =
      text != NULL ? legio_import_text (text, is_table, options->catalog) : NULL;

  return result != NULL ? legio_import_result_finish (result, name, options->warnings, error)
                        : NULL;
}

LegioRoster *
legio_roster_from_text (GBytes *bytes, const char *name, const LegioReadOptions *options,
                        GError **error)
{
  return import_bytes (bytes, FALSE, name, options, error);
}

LegioRoster *
legio_roster_from_table (GBytes *bytes, const char *name, const LegioReadOptions *options,
                         GError **error)
{
  return import_bytes (bytes, TRUE, name, options, error);
}
