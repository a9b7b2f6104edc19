/* SPDX-License-Identifier: MIT */

#include "files/import/outline/facts.h"

#include "files/export/roster-facts.h"
#include "files/import/pattern.h"

#include <string.h>

#define LONGEST_LABEL 20

static const char *
find_label (const char *text, gsize length)
{
  /* The German is here too so that an export from it opens in any other language. */
  static const char *const labels[][2] = {
    { LEGIO_LABEL_ROSTER, "Aufstellung" },
    { LEGIO_LABEL_LIST, "Liste" },
    { LEGIO_LABEL_RULES, "Regeln" },
    { LEGIO_LABEL_LIMIT, "Limit" },
    { LEGIO_LABEL_TOLERANCE, "Toleranz" },
    { LEGIO_LABEL_ILLEGAL, "Unzulässig" },
    { LEGIO_LABEL_TOTAL, "Gesamt" },
    { LEGIO_LABEL_NOTES, "Notizen" },

    /* As players type them. */
    { LEGIO_LABEL_LIMIT, "Points limit" },
    { LEGIO_LABEL_LIMIT, "Point limit" },
    { LEGIO_LABEL_LIMIT, "Budget" },
    { LEGIO_LABEL_LIMIT, "Punktelimit" },
  };
  g_autofree char *word = length <= LONGEST_LABEL ? g_strstrip (g_strndup (text, length)) : NULL;

  for (gsize i = 0; word != NULL && i < G_N_ELEMENTS (labels); i++)
    if (g_ascii_strcasecmp (word, labels[i][0]) == 0 ||
        g_ascii_strcasecmp (word, labels[i][1]) == 0 ||
        g_ascii_strcasecmp (word, _ (labels[i][0])) == 0)
      return labels[i][0];
  return NULL;
}

const char *
legio_record_find_fact (const LegioRecord *record, const char **value)
{
  const LegioRecordCell *const *cells = (const LegioRecordCell *const *) record->cells->pdata;
  const char *colon;

  if (record->in_table)
    {
      if (record->cells->len != 2)
        return NULL;
      *value = cells[1]->text;
      return find_label (cells[0]->text, strcspn (cells[0]->text, ":"));
    }

  colon = strchr (record->text, ':');
  if (colon == NULL)
    return NULL;
  *value = colon + 1 + strspn (colon + 1, " \t");
  return find_label (record->text, colon - record->text);
}

gboolean
legio_fact_holds_units (const char *label, const char *value)
{
  return strchr (value, '*') != NULL ||
         ((g_str_equal (label, LEGIO_LABEL_LIST) || g_str_equal (label, LEGIO_LABEL_ROSTER)) &&
          legio_pattern_matches ("^[0-9]{1,2}[x ]", value));
}

/* Returns the line of the first total, or G_MAXUINT. The first record may be a title. */
static guint
find_total_line (const GPtrArray *records)
{
  const char *value;

  for (guint i = 1; i < records->len; i++)
    if (g_strcmp0 (legio_record_find_fact (records->pdata[i], &value), LEGIO_LABEL_TOTAL) == 0)
      return ((const LegioRecord *) records->pdata[i])->line;
  return G_MAXUINT;
}

gboolean
legio_text_facts_include (const LegioTextFacts *facts, const LegioRecord *record)
{
  return record->in_table || record->line <= facts->total_line;
}

/* Returns the last value that is given, or NULL. */
static const char *
find_fact (const LegioTextFacts *facts, const char *wanted, guint *line)
{
  const char *found = NULL;

  LEGIO_FOREACH (const LegioRecord, record, facts->records)
    {
      const char *value = "";
      const char *label =
          legio_text_facts_include (facts, record) ? legio_record_find_fact (record, &value) : NULL;

      if (label == NULL || !g_str_equal (label, wanted) ||
          (!record->in_table && g_str_equal (label, LEGIO_LABEL_LIST) &&
           legio_fact_holds_units (label, value)))
        continue;
      found = value;
      if (line != NULL)
        *line = record->line;
    }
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

static const LegioRules *
find_named_rules (const char *value, gboolean may_be_missing, LegioCatalog *catalog)
{
  g_autofree char *id = id_of (value);
  g_autoptr (GPtrArray) known = legio_catalog_list_rules (catalog);

  LEGIO_FOREACH (const LegioRules, rules, known)
    if (legio_word_equal (rules->id, id) || legio_word_equal (rules->name, id))
      return rules;
  return may_be_missing && legio_pattern_matches ("^[\\w-]+$", id)
             ? legio_catalog_resolve_rules (catalog, id)
             : NULL;
}

LegioTextFacts
legio_text_facts_read (const GPtrArray *records, LegioCatalog *catalog)
{
  LegioTextFacts facts = { .records = records, .total_line = find_total_line (records) };
  const char *rules = find_fact (&facts, LEGIO_LABEL_RULES, NULL);

  if (rules != NULL)
    {
      facts.rules = find_named_rules (rules, legio_text_facts_state_limit (&facts), catalog);
      facts.illegal = find_fact (&facts, LEGIO_LABEL_ILLEGAL, NULL) != NULL;
      facts.exported = facts.rules != NULL && legio_text_facts_state_limit (&facts);
    }
  return facts;
}

gboolean
legio_text_facts_state_limit (const LegioTextFacts *facts)
{
  return find_fact (facts, LEGIO_LABEL_LIMIT, NULL) != NULL;
}

static const LegioArmy *
find_army (const GPtrArray *lists, const char *name)
{
  g_autoptr (GPtrArray) armies = legio_lists_armies (lists);

  LEGIO_FOREACH (const LegioArmy, army, armies)
    if (legio_word_equal (army->id, name) || legio_word_equal (army->name, name) ||
        (army->other_name != NULL && legio_word_equal (army->other_name, name)))
      return army;
  return NULL;
}

const LegioArmy *
legio_find_named_army (LegioCatalog *catalog, const LegioRules *rules, const char *name)
{
  return find_army (legio_catalog_get_lists (catalog, rules), name);
}

gboolean
legio_budget_parse (const char *figure, LegioPoints *points)
{
  g_autoptr (GString) plain = g_string_new (figure);

  /* Points have two decimals at most, so three digits follow a separator of thousands. */
  if (legio_pattern_matches ("^[1-9][0-9]{0,2}[.,][0-9]{3}$", figure))
    g_string_erase (plain, (gssize) strcspn (figure, ".,"), 1);
  return legio_points_parse (plain->str, points) && *points >= 0 && *points <= LEGIO_MAX_LIMIT;
}

static void
apply_budget (const LegioTextFacts *facts, const char *label, LegioImportResult *result,
              LegioPoints *budget)
{
  guint line = 0;
  const char *value = find_fact (facts, label, &line);
  g_autoptr (GString) figure = g_string_new (value);
  LegioPoints points;

  if (value == NULL)
    return;
  legio_pattern_cut (" *(?:" LEGIO_RE_POINTS "|" LEGIO_RE_UNITS "|" LEGIO_RE_STRIPS ")$", figure,
                     NULL, NULL);
  if (budget == &result->roster->limit && (legio_pattern_matches ("^(?:none|keine?s)$", value) ||
                                           legio_word_equal (value, LEGIO_NO_LIMIT_WORD)))
    *budget = LEGIO_NO_LIMIT;
  else if (legio_budget_parse (figure->str, &points))
    *budget = points;
  else
    legio_import_result_refuse_budget (result, line, value, *budget);
}

void
legio_text_facts_apply (const LegioTextFacts *facts, LegioImportResult *result,
                        LegioCatalog *catalog)
{
  LegioRoster *roster = result->roster;
  const char *name = find_fact (facts, LEGIO_LABEL_ROSTER, NULL);
  const char *list = find_fact (facts, LEGIO_LABEL_LIST, NULL);

  guint line = 0;
  const char *rules = find_fact (facts, LEGIO_LABEL_RULES, &line);

  if (rules != NULL && facts->rules == NULL)
    legio_import_result_warn (result, line, _ ("No rule set is called “%s”, so “%s” is used."),
                              rules, roster->rules->name);
  if (name != NULL)
    legio_set_text (&roster->name, name);
  if (list != NULL && *list != '\0')
    {
      g_autofree char *id = id_of (list);
      const LegioArmy *army = legio_find_named_army (catalog, roster->rules, list);

      /* A suggestion is taken only from a line that names a list, and never from a title. */
      if (army == NULL)
        army = legio_find_named_army (catalog, roster->rules, id);
      legio_roster_set_army (
          roster, army != NULL
                      ? army
                      : find_army (legio_catalog_get_all_lists (catalog, roster->rules), id));
      if (roster->army == NULL)
        legio_set_text (&roster->list_id, id);
    }
  apply_budget (facts, LEGIO_LABEL_LIMIT, result, &roster->limit);
  apply_budget (facts, LEGIO_LABEL_TOLERANCE, result, &roster->tolerance);
}
