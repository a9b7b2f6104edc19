/* SPDX-License-Identifier: MIT */

#include "files/import/outline/second-army.h"

#include "files/export/roster-facts.h"
#include "files/import/outline/title.h"
#include "files/import/pattern.h"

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

        if (reading->count > 0 && legio_unit_is_commander (reading->unit))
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

/* Such as "Left wing" or "Allies". */
static gboolean
names_part_of_army (const char *text)
{
  return legio_pattern_matches (
      "\\b(?:left|right|cent(?:re|er)|middle|wings?|flanks?|front|rear|van|main|lines?|reserves?|"
      "(?:van|rear|body)?guards?|(?:sub-?)?(?:command(?:er)?|general)s?|leaders?|hq|corps|"
      "divisions?|"
      "brigades?|battlegroups?|contingents?|all(?:y|ies|ied)|mercenaries|auxiliaries|support|core|"
      "infantry|cavalry|foot|horse|mounted|skirmishers|artillery|troops|units|"
      "links|rechts|\\w*flügel|zentrum|mitte|treffen|[vn]\\w+hut|kommando|verbündete)\\b",
      text);
}

/* Such as "Army 2:" or "Player: Anne". */
static gboolean
is_labelled_as_army (const LegioStatement *statement)
{
  return legio_pattern_matches ("^\\W*(?:\\w+ )?(?:army|armee|player|spieler)(?: \\w+)?:",
                                statement->record->text) &&
         !names_part_of_army (statement->record->text);
}

/* A line such as "Roster: Carthage" or "Carthage:", or one of free text that does not follow a unit
 * directly. */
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
  if (statement->kind != LEGIO_STATEMENT_TEXT || !legio_statement_may_be_title (statement))
    return FALSE;
  if (g_str_has_suffix (record->text, ":"))
    return !names_part_of_army (record->text);
  return set_apart || is_labelled_as_army (statement);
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

  if (army == NULL && title->tokens != NULL &&
      (is_labelled_as_army (title) || g_str_has_suffix (name, ":")))
    army = legio_statement_find_army (title, roster->rules, outline->catalog);
  if (army != NULL && roster->army != NULL)
    return army != roster->army;
  return outline->title != NULL && is_labelled_as_army (outline->title) &&
         is_labelled_as_army (title);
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

/* What a table's column calls the army of these units, or the label of a line that holds a whole
 * army, as in "Rome: 4 HI*Pi, 1 General". NULL if there is none. */
static char *
dup_army_name (const LegioStatement *statement)
{
  const LegioRecord *record = statement->record;
  g_autofree char *name = g_strdup (record->army);

  if (statement->kind != LEGIO_STATEMENT_UNITS)
    return NULL;
  if (!record->in_table && statement->entries->len > 1 && has_commander (statement))
    {
      g_autoptr (GString) text = g_string_new (record->text);

      legio_pattern_cut ("^(\\pL[^:*,]*):", text, &name, NULL);
    }
  return name != NULL && !names_part_of_army (name) ? g_steal_pointer (&name) : NULL;
}

static gboolean
is_named_otherwise (const LegioStatement *statement, const char *army)
{
  g_autofree char *name = dup_army_name (statement);

  return name != NULL && !legio_word_equal (name, army);
}

/* Offers to remove the units from `first` on, up to the next that name another army. */
static void
offer_to_leave_out (LegioRemark *remark, const LegioOutline *outline, guint first)
{
  const LegioRecord *record = legio_outline_statement (outline, first)->record;
  g_autofree char *name = dup_army_name (legio_outline_statement (outline, first));
  g_autofree char *label = g_strdup_printf (_ ("Leave “%s” Out"), name);
  guint last_line = record->last_line;

  for (guint end = first; end < outline->statements->len &&
                          !is_named_otherwise (legio_outline_statement (outline, end), name);
       end++)
    if (legio_outline_statement (outline, end)->kind == LEGIO_STATEMENT_UNITS)
      last_line = legio_outline_statement (outline, end)->record->last_line;
  if (!record->is_column)
    legio_remark_add_fix (remark, label, record->line, last_line, "");
}

/* Returns whether the units themselves name two armies. */
static gboolean
doubt_named_armies (LegioOutline *outline)
{
  g_autofree char *name = NULL;
  guint first = 0;

  for (; first < outline->statements->len; first++)
    if ((name = dup_army_name (legio_outline_statement (outline, first))) != NULL)
      break;

  for (guint i = first + 1; i < outline->statements->len; i++)
    if (is_named_otherwise (legio_outline_statement (outline, i), name))
      {
        g_autofree char *other = dup_army_name (legio_outline_statement (outline, i));
        LegioRemark *remark = legio_import_result_fail (
            outline->result, legio_outline_statement (outline, i)->record->line,
            _ ("These units are in “%s”, but those before are in “%s”. Import one army at a time, "
               "or give them all one name."),
            other, name);

        offer_to_leave_out (remark, outline, i);
        offer_to_leave_out (remark, outline, first);
        return TRUE;
      }
  return FALSE;
}

/* A title or a total parts two armies if each has a commander, or if each is named for a list. */
void
legio_outline_doubt_second_army (LegioOutline *outline)
{
  guint first_commander = G_MAXUINT;
  guint last_commander = 0;

  if (outline->facts->exported || doubt_named_armies (outline) ||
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
