/* SPDX-License-Identifier: MIT */

#include "tests/fuzz/use-definition.h"

#include "core/army/audit.h"
#include "core/army/briefing.h"
#include "core/army/restriction-warnings.h"
#include "core/battlefield/random-terrain.h"
#include "core/odds/rolls.h"
#include "core/rules/unit-edit.h"
#include "files/document/battle-document.h"
#include "files/document/definition-document.h"
#include "files/document/matchup-document.h"
#include "files/document/roster-document.h"
#include "files/editing/definition.h"
#include "files/editing/field.h"
#include "tests/fuzz/use-roster.h"

#define UNITS_TRIED 4
#define OPTIONS_TRIED 3
#define FIELDS_TRIED 8

static gpointer
pick (const GPtrArray *array, GRand *dice)
{
  return array->pdata[g_rand_int_range (dice, 0, (gint32) array->len)];
}

void
legio_fuzz_use_list (const LegioList *list, guint choice)
{
  g_autoptr (GPtrArray) findings = legio_audit_list (list);
  g_autoptr (LegioRoster) roster =
      legio_roster_new_from_army (list->armies->pdata[choice % list->armies->len]);

  LEGIO_FOREACH (const LegioFinding, finding, findings)
    legio_fuzz_check_text (legio_finding_describe (finding));
  g_ptr_array_unref (legio_list_find_warnings (list, NULL));
  g_ptr_array_unref (legio_roster_read_briefing (roster));
  legio_fuzz_check_roster (roster, choice);
}

static LegioUnit *
make_unit (const LegioRules *rules, GRand *dice)
{
  LegioUnit *unit = legio_unit_new_plain (rules, pick (rules->types, dice));

  for (guint i = 0; i < OPTIONS_TRIED && rules->options->len > 0; i++)
    {
      const LegioOption *option = pick (rules->options, dice);
      g_autofree char *refusal = legio_unit_explain_refusal (unit, option);
      g_autoptr (LegioUnit) before = unit;

      unit = refusal == NULL ? legio_unit_with_option (before, option, 0) : legio_unit_ref (before);
    }
  return unit;
}

static void
fight (const LegioRoster *roster, LegioCatalog *catalog, guint choice)
{
  g_autoptr (LegioMatchup) matchup = legio_matchup_new (roster, roster, NULL, NULL);
  g_autoptr (LegioDocument) document =
      matchup != NULL ? legio_document_new_matchup (matchup, catalog) : NULL;

  if (document != NULL)
    legio_fuzz_export (document, choice);
}

static void
roll_terrain (const LegioRules *rules, LegioCatalog *catalog, GRand *dice)
{
  const LegioTerrainType *type = pick (rules->terrain->types, dice);
  const LegioGridShape shape = g_rand_int_range (dice, 0, LEGIO_N_GRID_SHAPES);
  g_autoptr (LegioBattle) battle = legio_battle_roll_table (
      rules, rules->terrain, &(LegioTableRoll){ type, shape, g_rand_int (dice) }, NULL);
  g_autoptr (LegioDocument) document =
      battle != NULL ? legio_document_new_battle (battle, catalog) : NULL;

  if (document != NULL)
    legio_fuzz_export (document, g_rand_int (dice));
}

void
legio_fuzz_use_rules (const LegioRules *rules, guint choice)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (choice);
  g_autoptr (LegioRoster) roster = legio_roster_new (rules);
  g_autoptr (LegioDocument) document = NULL;

  /* A catalog keeps lists for each rule set that it is asked about, and this one will not last. */
  g_autoptr (LegioCatalog) own = legio_catalog_new ("no-such-folder");

  for (guint i = 0; i < UNITS_TRIED && rules->types->len > 0; i++)
    {
      g_autoptr (LegioUnit) unit = make_unit (rules, dice);

      legio_fuzz_use_unit (unit);
      legio_roster_append (roster, unit);
    }
  legio_fuzz_check_roster (roster, choice);
  g_free (legio_roster_describe_rolls (roster));
  fight (roster, own, choice);

  document = legio_document_new_roster (roster, own);
  legio_fuzz_export (document, g_rand_int (dice));
  if (rules->terrain != NULL && g_rand_boolean (dice))
    roll_terrain (rules, own, dice);
}

static void
show_element (const LegioDefinition *definition, const LegioElement *element)
{
  g_assert_true (g_utf8_validate (legio_element_title (element), -1, NULL));
  legio_definition_is_changed (definition, element);
  LEGIO_FOREACH_FIELD (field, legio_element_form (element))
    {
      g_free (legio_field_get (element, field, 0));
      g_free (legio_definition_get_former (definition, element, field, 0));
      g_ptr_array_unref (legio_definition_list_candidates (definition, element, field));
    }
}

static void
show_definition (const LegioElement *root, LegioCatalog *catalog, GRand *dice)
{
  g_autoptr (LegioDefinition) definition = legio_definition_new (root, catalog);
  g_autoptr (GPtrArray) elements = legio_element_flatten (root);

  g_assert_true ((definition->fault == NULL) != (definition->rules == NULL));
  if (definition->fault != NULL)
    show_element (definition, definition->faulty);
  for (guint i = 0; i < FIELDS_TRIED; i++)
    {
      const LegioElement *element = pick (elements, dice);

      if (legio_element_form (element) != NULL)
        show_element (definition, element);
    }
}

static LegioElement *
read_elements (GBytes *bytes, const char *kind)
{
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, "", NULL);
  const xmlNode *node = reader != NULL ? legio_xml_reader_begin (reader, kind, NULL) : NULL;

  return node != NULL ? legio_element_read (reader, node) : NULL;
}

/* A draft holds the elements as they are, faults and all. */
static void
save_and_open (const LegioElement *root)
{
  g_autoptr (GBytes) saved = legio_element_write (root);
  g_autoptr (LegioElement) opened = read_elements (saved, root->element_name);
  g_autoptr (GBytes) again = NULL;

  g_assert_nonnull (opened);
  again = legio_element_write (opened);
  legio_fuzz_assert_same_bytes (saved, again);
}

void
legio_fuzz_open_in_editor (GBytes *input, const char *kind, LegioCatalog *catalog)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (g_bytes_hash (input));
  LegioElement *root = read_elements (input, kind);
  g_autoptr (LegioDocument) document =
      root != NULL ? legio_document_new_definition (root, catalog) : NULL;

  if (root == NULL)
    return;

  show_definition (root, catalog, dice);
  save_and_open (root);
  if (g_rand_int_range (dice, 0, 4) == 0)
    legio_fuzz_export (document, g_rand_int (dice));
}
