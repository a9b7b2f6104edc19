/* SPDX-License-Identifier: MIT */

#include "files/import/outline/conflicts.h"

#include "files/export/roster-facts.h"
#include "files/import/outline/title.h"

#include <glib/gi18n.h>

/* The statements between two runs of units, by their indexes: from `first` up to `end`. */
typedef struct {
  guint first;
  guint end;
  const LegioStatement *total; /* which may end an army; or NULL */
  const LegioStatement *title; /* after that, which may start one; or NULL */
} Gap;

static gboolean
has_commander (const LegioStatement *statement)
{
  if (statement->kind != LEGIO_STATEMENT_UNITS)
    return FALSE;

  LEGIO_FOREACH (const LegioEntry, entry, statement->entries)
    if (entry->readings->len > 0)
      {
        const LegioEntryReading *reading = legio_entry_reading (entry, 0);

        if (reading->count > 0 &&
            legio_rules_has_tag (reading->unit->rules, &reading->unit->tags, LEGIO_TAG_COMMANDER))
          return TRUE;
      }
  return FALSE;
}

static LegioPoints
add_up_units (const LegioOutline *outline)
{
  LegioPoints points = 0;

  LEGIO_FOREACH (const LegioStatement, statement, outline->statements)
    if (statement->kind == LEGIO_STATEMENT_UNITS)
      LEGIO_FOREACH (const LegioEntry, entry, statement->entries)
        points += entry->readings->len > 0 ? legio_entry_least_points (entry) : 0;
  return points;
}

/* A line such as "Roster: Carthage", or one of free text that does not follow a unit directly. With
 * a colon at its end it heads only a part of the army. */
static gboolean
may_be_second_title (const LegioOutline *outline, guint index)
{
  const LegioStatement *statement = legio_outline_statement (outline, index);
  const LegioStatement *above = legio_outline_statement (outline, index - 1);
  const LegioRecord *record = statement->record;
  const char *value;
  const char *label = legio_record_find_fact (record, &value);
  const gboolean set_apart =
      above->kind != LEGIO_STATEMENT_UNITS || record->line > above->record->line + 1;

  if (statement->kind == LEGIO_STATEMENT_FACT)
    return g_strcmp0 (label, LEGIO_LABEL_ROSTER) == 0 || g_strcmp0 (label, LEGIO_LABEL_LIST) == 0;
  return statement->kind == LEGIO_STATEMENT_TEXT && set_apart &&
         !g_str_has_suffix (record->text, ":") && legio_statement_may_be_title (statement);
}

/* `first` follows some units. */
static Gap
read_gap (const LegioOutline *outline, guint first)
{
  Gap gap = { first, first };
  const LegioStatement *statement;

  for (; (statement = legio_outline_statement (outline, gap.end)) != NULL &&
         statement->kind != LEGIO_STATEMENT_UNITS;
       gap.end++)
    if (statement->kind == LEGIO_STATEMENT_TOTAL && gap.total == NULL)
      gap = (Gap){ first, gap.end, .total = statement };
    else if (gap.title == NULL && may_be_second_title (outline, gap.end))
      gap.title = statement;
  return gap;
}

static gboolean
names_another_army (const LegioOutline *outline, const LegioStatement *title)
{
  const LegioRoster *roster = outline->result->roster;
  g_autofree char *name = legio_statement_dup_title (title);
  const LegioArmy *army = legio_find_named_army (outline->catalog, roster->rules, name);

  return army != NULL && roster->army != NULL && army != roster->army;
}

static void
doubt_gap (LegioOutline *outline, const Gap *gap)
{
  const guint n_statements = outline->statements->len;
  const LegioStatement *start =
      gap->title != NULL ? gap->title : legio_outline_statement (outline, gap->end);
  const guint line = start->record->line;
  const guint last_line = legio_outline_statement (outline, n_statements - 1)->record->last_line;
  LegioRemark *remark =
      legio_import_result_fail (outline->result, line,
                                _ ("A second army seems to start here. Import one at a time, or "
                                   "remove the lines between them."));

  legio_remark_add_fix (remark, _ ("Keep the First Army"), line, last_line, "");
  legio_remark_add_fix (remark, _ ("Keep the Second Army"), 1, line - 1, "");
  legio_remark_add_fix (remark, _ ("Join Them"),
                        legio_outline_statement (outline, gap->first - 1)->record->last_line + 1,
                        legio_outline_statement (outline, gap->end)->record->line - 1, "");

  outline->total = gap->total;
  LEGIO_FOREACH (LegioStatement, statement, outline->statements)
    if (statement->record->line >= line && statement->kind != LEGIO_STATEMENT_FACT)
      statement->kind = LEGIO_STATEMENT_NOTE;
}

/* A title or a total parts two armies if each has a commander, or if each is named for a list. */
void
legio_outline_doubt_second_army (LegioOutline *outline)
{
  guint first_commander = G_MAXUINT;
  guint last_commander = 0;

  if (outline->facts->exported ||
      (outline->total != NULL &&
       legio_statement_read_total (outline->total) == add_up_units (outline)))
    return;

  for (guint i = 0; i < outline->statements->len; i++)
    if (has_commander (legio_outline_statement (outline, i)))
      {
        first_commander = MIN (first_commander, i);
        last_commander = i;
      }

  for (guint i = 1; i < outline->statements->len; i++)
    if (legio_outline_statement (outline, i - 1)->kind == LEGIO_STATEMENT_UNITS)
      {
        const Gap gap = read_gap (outline, i);
        const gboolean has_name = outline->title != NULL || *outline->result->roster->name != '\0';
        const gboolean divides = gap.total != NULL || (gap.title != NULL && has_name);
        const gboolean both_are_led = first_commander < gap.first && last_commander >= gap.end;

        if (gap.end < outline->statements->len &&
            ((divides && both_are_led) ||
             (gap.title != NULL && names_another_army (outline, gap.title))))
          {
            doubt_gap (outline, &gap);
            return;
          }
      }
}

/* Whether a roster has just one of what the label gives. */
static gboolean
is_setting (const char *label)
{
  static const char *const labels[] = { LEGIO_LABEL_ROSTER,    LEGIO_LABEL_LIST,
                                        LEGIO_LABEL_RULES,     LEGIO_LABEL_LIMIT,
                                        LEGIO_LABEL_TOLERANCE, NULL };

  return label != NULL && g_strv_contains (labels, label);
}

static void
doubt_contradiction (LegioImportResult *result, const LegioRecord *earlier,
                     const LegioRecord *later)
{
  const char *values[2] = { "", "" };
  g_autofree char *keep_earlier = NULL;
  g_autofree char *keep_later = NULL;
  LegioRemark *remark;

  legio_record_find_fact (earlier, &values[0]);
  legio_record_find_fact (later, &values[1]);
  if (g_ascii_strcasecmp (values[0], values[1]) == 0)
    return;

  remark = legio_import_result_fail (
      result, earlier->line,
      _ ("This line gives “%s”, but line %u gives “%s”. Remove one of them."), values[0],
      later->line, values[1]);
  keep_earlier = g_strdup_printf (_ ("Keep “%s”"), values[0]);
  keep_later = g_strdup_printf (_ ("Keep “%s”"), values[1]);
  legio_remark_add_fix (remark, keep_earlier, later->line, later->last_line, "");
  legio_remark_add_fix (remark, keep_later, earlier->line, earlier->last_line, "");
}

void
legio_outline_review_facts (LegioOutline *outline)
{
  g_autoptr (GHashTable) stated = g_hash_table_new (g_str_hash, g_str_equal);

  LEGIO_FOREACH (LegioStatement, statement, outline->statements)
    {
      const LegioRecord *record = statement->record;
      const char *value;
      const char *label =
          statement->kind == LEGIO_STATEMENT_FACT ? legio_record_find_fact (record, &value) : NULL;

      if (!is_setting (label) || outline->result->stopped)
        continue;
      if (!legio_text_facts_include (outline->facts, record))
        {
          legio_import_result_warn (outline->result, record->line,
                                    _ ("“%s” comes after the total, so it is only a note."),
                                    record->text);
          statement->kind = LEGIO_STATEMENT_NOTE;
          continue;
        }
      if (g_hash_table_contains (stated, label))
        doubt_contradiction (outline->result, g_hash_table_lookup (stated, label), record);
      g_hash_table_insert (stated, (gpointer) label, (gpointer) record);
    }
}
