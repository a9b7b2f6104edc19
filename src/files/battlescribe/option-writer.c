/* SPDX-License-Identifier: MIT */

#include "files/battlescribe/option-writer.h"

#include "core/rules/shorthand.h"
#include "files/battlescribe/common-xml.h"

typedef struct {
  LegioXmlWriter *writer;
  const LegioRules *rules;
  const LegioUnit *plain;
} Export;

static LegioPoints
first_value (const LegioFormula *formula)
{
  return g_array_index (formula->cases, LegioFormulaCase, 0).value;
}

/* A modifier for each case but the first. `field` is the id of a cost type or a constraint. */
static void
add_modifiers (const Export *export, const char *field, const LegioFormula *formula)
{
  for (guint i = 1; i < formula->cases->len; i++)
    {
      const LegioFormulaCase *next = &g_array_index (formula->cases, LegioFormulaCase, i);

      legio_xml_open (export->writer, "modifier");
      legio_xml_set_string (export->writer, "type", "set");
      legio_xml_set_string (export->writer, "field", field);
      legio_xml_set_points (export->writer, "value", next->value);
      legio_battlescribe_add_empty (export->writer, "repeats");
      legio_xml_open (export->writer, "conditions");
      for (guint bit = 0; bit < formula->options->len; bit++)
        if (next->selected & 1U << bit)
          {
            const LegioOption *option = formula->options->pdata[bit];

            legio_battlescribe_add_condition (
                export->writer, "parent",
                legio_battlescribe_option_id (export->rules, export->plain->type, option));
          }
      legio_xml_close (export->writer);
      legio_battlescribe_add_empty (export->writer, "conditionGroups");
      legio_xml_close (export->writer);
    }
}

/* What groups and options share, up to the place for their entries. `cost` and `max` may be NULL.
 */
static void
begin_entry (const Export *export, const char *id, const LegioFormula *cost,
             const LegioFormula *min, const LegioFormula *max)
{
  const LegioRules *rules = export->rules;
  LegioXmlWriter *writer = export->writer;

  legio_xml_set_string (writer, "collective", "false");
  legio_xml_set_string (writer, "import", "true");
  legio_xml_set_string (writer, "hidden", "false");

  legio_xml_open (writer, "modifiers");
  if (cost != NULL)
    add_modifiers (export, legio_battlescribe_cost_id (rules), cost);
  add_modifiers (export, legio_battlescribe_constraint_id (rules, id, "min"), min);
  if (max != NULL)
    add_modifiers (export, legio_battlescribe_constraint_id (rules, id, "max"), max);
  legio_xml_close (writer);
  legio_battlescribe_add_empty (writer, "modifierGroups");

  legio_xml_open (writer, "constraints");
  if (!legio_formula_is_zero (min))
    legio_battlescribe_add_constraint (writer, rules, id, "min", "parent",
                                       first_value (min) / LEGIO_POINT);
  if (max != NULL)
    legio_battlescribe_add_constraint (writer, rules, id, "max", "parent",
                                       first_value (max) / LEGIO_POINT);
  legio_xml_close (writer);
  legio_battlescribe_add_empty (writer, "profiles rules infoGroups infoLinks categoryLinks");
}

static void
add_option (const Export *export, const LegioOptionEntry *entry)
{
  const char *id = legio_battlescribe_option_id (export->rules, export->plain->type, entry->option);

  legio_battlescribe_open (export->writer, "selectionEntry", id,
                           legio_unit_option_name (export->plain, entry->option));
  legio_xml_set_string (export->writer, "type", "upgrade");
  begin_entry (export, id, entry->cost, entry->min, entry->max);
  legio_battlescribe_add_empty (export->writer, "selectionEntries selectionEntryGroups entryLinks");
  legio_battlescribe_add_cost (export->writer, export->rules, "cost", first_value (entry->cost));
  legio_xml_close (export->writer);
}

static const LegioOption *
find_default (const LegioUnit *plain, const LegioGroupEntry *entry)
{
  for (guint i = 0; first_value (entry->min) > 0 && i < plain->n_choices; i++)
    if (plain->choices[i].option->group == entry->group)
      return plain->choices[i].option;
  return NULL;
}

/* A group's maximum counts every selection, so it would cap the amount of a numeric option. */
static gboolean
allows_one_selection (const LegioGroupEntry *entry)
{
  LEGIO_FOREACH (const LegioOptionEntry, option, entry->entries)
    if (option->option->amounts->len > 0)
      return FALSE;
  return !entry->group->several;
}

static void
add_group (const Export *export, const LegioGroupEntry *entry)
{
  const LegioType *type = export->plain->type;
  const char *id = legio_battlescribe_group_id (export->rules, type, entry->group);
  const LegioOption *preselected = find_default (export->plain, entry);
  g_autoptr (LegioFormula) one = legio_formula_new_constant (LEGIO_POINT);

  legio_battlescribe_open (export->writer, "selectionEntryGroup", id, entry->group->name);
  if (preselected != NULL)
    legio_xml_set_string (export->writer, "defaultSelectionEntryId",
                          legio_battlescribe_option_id (export->rules, type, preselected));
  begin_entry (export, id, NULL, entry->min, allows_one_selection (entry) ? one : NULL);

  legio_xml_open (export->writer, "selectionEntries");
  LEGIO_FOREACH (const LegioOptionEntry, option, entry->entries)
    add_option (export, option);
  legio_xml_close (export->writer);
  legio_battlescribe_add_empty (export->writer, "selectionEntryGroups entryLinks");
  legio_xml_close (export->writer);
}

void
legio_battlescribe_add_option_groups (LegioXmlWriter *writer, const LegioTypeOptions *options,
                                      const LegioUnit *plain)
{
  const Export export = { writer, plain->rules, plain };

  legio_xml_open (writer, "selectionEntryGroups");
  LEGIO_FOREACH (const LegioGroupEntry, entry, options->groups)
    add_group (&export, entry);
  legio_xml_close (writer);
}
