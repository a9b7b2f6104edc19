/* SPDX-License-Identifier: MIT */

/* Reads the exported game system as an army builder does, and holds its prices and limits to
 * Legio's own for random selections of options. */

#include "core/rules/shorthand.h"
#include "files/battlescribe/data-writer.h"
#include "files/battlescribe/ids.h"
#include "files/battlescribe/roster-nodes.h"
#include "files/document/loading.h"
#include "tests/support/output.h"
#include "tests/support/support.h"

#include <libxml/parser.h>

#define FOREACH_IN(name, parent, wrapper, element)                                                 \
  LEGIO_XML_FOREACH (name, legio_battlescribe_child (parent, wrapper), element)

typedef struct {
  const LegioRules *rules;
  GHashTable *selected; /* how many times, by the id of the option's entry */
  LegioPoints cost;
  gboolean valid;
} Builder;

static LegioPoints
value_of (const xmlNode *node)
{
  LegioPoints value;

  assert_true (legio_points_parse (legio_xml_string (node, "value", ""), &value));
  return value;
}

static guint
times_selected (const Builder *builder, const xmlNode *node, const char *attribute)
{
  return GPOINTER_TO_UINT (
      g_hash_table_lookup (builder->selected, legio_xml_string (node, attribute, "")));
}

static LegioPoints
apply_modifiers (const Builder *builder, const xmlNode *entry, const char *field, LegioPoints value)
{
  FOREACH_IN (modifier, entry, "modifiers", "modifier")
    {
      gboolean applies = g_str_equal (legio_xml_string (modifier, "field", ""), field);

      FOREACH_IN (condition, modifier, "conditions", "condition")
        applies &=
            times_selected (builder, condition, "childId") * LEGIO_POINT >= value_of (condition);
      value = applies ? value_of (modifier) : value;
    }
  return value;
}

static void
check_constraints (Builder *builder, const xmlNode *entry, guint times)
{
  FOREACH_IN (constraint, entry, "constraints", "constraint")
    {
      const LegioPoints limit = apply_modifiers (
          builder, entry, legio_xml_string (constraint, "id", ""), value_of (constraint));

      builder->valid &= g_str_equal (legio_xml_string (constraint, "type", ""), "min")
                            ? times * LEGIO_POINT >= limit
                            : times * LEGIO_POINT <= limit;
    }
}

static void
add_cost (Builder *builder, const xmlNode *entry, guint times)
{
  LegioPoints cost;

  assert_true (legio_battlescribe_read_cost (entry, builder->rules, &cost));
  builder->cost +=
      times * apply_modifiers (builder, entry, legio_battlescribe_cost_id (builder->rules), cost);
}

static void
build (Builder *builder, const xmlNode *entry)
{
  guint offered = 0;

  add_cost (builder, entry, 1);
  FOREACH_IN (group, entry, "selectionEntryGroups", "selectionEntryGroup")
    {
      guint in_group = 0;

      FOREACH_IN (option, group, "selectionEntries", "selectionEntry")
        {
          const guint times = times_selected (builder, option, "id");

          add_cost (builder, option, times);
          check_constraints (builder, option, times);
          in_group += times;
          offered += times > 0;
        }
      check_constraints (builder, group, in_group);
    }
  builder->valid &= offered == g_hash_table_size (builder->selected);
}

/* Selects a few options at random, and returns Legio's unit for them. */
static LegioUnit *
select_at_random (Builder *builder, const LegioType *type, GRand *rand)
{
  const LegioRules *rules = builder->rules;
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (LegioChoice));
  const double chance = g_rand_double_range (rand, 1, 4) / rules->options->len;
  LegioUnit *unit;

  LEGIO_FOREACH (const LegioOption, option, rules->options)
    if (g_rand_double (rand) < (option->amounts->len > 0 ? 0.5 : chance))
      {
        const LegioChoice choice = { option->id, NULL,
                                     option->amounts->len > 0 ? g_rand_int_range (rand, 1, 9) : 0 };

        g_array_append_val (choices, choice);
        g_hash_table_insert (builder->selected,
                             g_strdup (legio_battlescribe_option_id (rules, type, option)),
                             GUINT_TO_POINTER (MAX (choice.amount, 1)));
      }
  unit = legio_unit_new (rules, type->id, (LegioChoice *) choices->data, choices->len);

  /* A builder asks for a default amount to be selected. */
  for (guint i = 0; i < unit->n_choices; i++)
    {
      const char *id = legio_battlescribe_option_id (rules, type, unit->choices[i].option);

      if (unit->choices[i].amount > 0 && !g_hash_table_contains (builder->selected, id))
        g_hash_table_insert (builder->selected, g_strdup (id),
                             GUINT_TO_POINTER (unit->choices[i].amount));
    }
  return unit;
}

/* Adds the legal units that it tried to `roster`. */
static void
try_type (const LegioType *type, const xmlNode *entry, GRand *rand, LegioRoster *roster)
{
  for (guint i = 0; i < legio_test_samples (100, 1000); i++)
    {
      g_autoptr (GHashTable) selected =
          g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
      Builder builder = { roster->rules, selected, 0, TRUE };
      g_autoptr (LegioUnit) unit = select_at_random (&builder, type, rand);
      g_autofree char *code = legio_shorthand_write (unit);
      const LegioValue cost = legio_unit_state_cost (&(LegioUnitState){ .unit = unit });

      build (&builder, entry);
      if (builder.valid != (unit->fault == NULL) || (builder.valid && builder.cost != cost.number))
        fail_msg ("A builder takes %s for %s, at %s", code, builder.valid ? "legal" : "illegal",
                  legio_points_plain (builder.cost));
      if (builder.valid && i < 50)
        legio_set_text (&legio_roster_append (roster, unit)->name,
                        legio_points_plain (i * LEGIO_POINT));
    }
}

static char *
export_system (const LegioRules *rules)
{
  g_autoptr (GPtrArray) no_lists = g_ptr_array_new ();
  g_autoptr (GPtrArray) paths =
      legio_battlescribe_export_data (rules, no_lists, "data", NULL, NULL);

  return legio_test_read (paths->pdata[0]);
}

/* The roster must come back from its selections alone, and their costs must add up to its own. */
static void
assert_round_trip (const LegioRoster *roster)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (LegioRoster) read = NULL;
  g_autofree char *xml = NULL;
  g_autofree char *bare = NULL;

  legio_test_export_roster (roster, "a.ros", NULL, LEGIO_PAPER_A4);
  xml = legio_test_read ("a.ros");
  bare = legio_test_replace (xml, "(?s)<(profiles|customNotes)>.*?</\\1>", "");
  legio_test_write ("a.ros", bare);
  read = legio_roster_load (
      "a.ros", &(LegioReadOptions){ .catalog = legio_test_catalog (), .warnings = warnings }, NULL);

  assert_int_equal (warnings->len, 0);
  assert_int_equal (read->rows->len, roster->rows->len);
  for (guint i = 0; i < read->rows->len; i++)
    assert_true (
        legio_unit_equal (legio_roster_row (read, i)->unit, legio_roster_row (roster, i)->unit));
}

static void
a_builder_prices_and_forbids_what_legio_does (void **state)
{
  g_autoptr (GPtrArray) rule_sets = legio_catalog_list_rules (legio_test_catalog ());
  g_autoptr (GRand) rand = g_rand_new_with_seed (1);

  LEGIO_FOREACH (const LegioRules, rules, rule_sets)
    {
      g_autofree char *xml = export_system (rules);
      g_autoptr (LegioRoster) roster = legio_roster_new (rules);
      xmlDoc *document = xmlReadDoc (BAD_CAST xml, NULL, NULL, 0);
      guint index = 0;

      assert_null (strstr (xml, "This format"));
      FOREACH_IN (entry, xmlDocGetRootElement (document), "selectionEntries", "selectionEntry")
        try_type (rules->types->pdata[index++], entry, rand, roster);
      xmlFreeDoc (document);

      assert_true (roster->rows->len > rules->types->len);
      assert_round_trip (roster);
    }
}

static char *
export_house_rules (const char *modifier)
{
  g_autofree char *xml = g_strdup_printf (
      "<rules format='1' id='mine' name='Mine' limit='100'><type id='Foot' name='Foot'/>"
      "<group id='size' name='Size'><option id='ranks' name='ranks'><amount min='1' max='4'/>"
      "</option></group><quota all='Foot' min='2' max='5' reason='Two to five.'/>"
      "<table id='cost' name='Cost'><row label='All' value='3'/>%s</table></rules>",
      modifier);

  legio_test_write ("mine.xml", xml);
  return export_system (
      legio_catalog_read_external_rules (legio_test_catalog (), "mine.xml", NULL));
}

static void
a_price_that_the_format_cannot_hold_is_said (void **state)
{
  g_autofree char *linear =
      export_house_rules ("<modifier label='Ranks' per-amount='ranks' value='1'/>");
  g_autofree char *two_free =
      export_house_rules ("<modifier label='Ranks' per-amount='ranks' free='2' value='1'/>");

  assert_null (strstr (linear, "cannot price"));
  assert_contains (two_free, "cannot price");
}

static void
quotas_are_constraints_on_the_roster_and_its_force (void **state)
{
  g_autofree char *standard = export_system (legio_test_rules ());
  g_autofree char *house = export_house_rules ("");
  static const char *const elements[][2] = { { "categoryEntry", "roster" },
                                             { "categoryLink", "parent" } };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (elements); i++)
    {
      const gboolean general = i % 2 == 0;
      g_autofree char *pattern =
          g_strdup_printf ("<%s [^>]*name=\"%s\"[^>]*>(\\s*<\\w+/?>)*\\s*"
                           "<constraint [^>]*\"min\"[^>]*scope=\"%s\" value=\"%d\"[^>]*>\\s*"
                           "<constraint [^>]*\"max\"[^>]*value=\"%d\"",
                           elements[i / 2][0], general ? "General" : "Foot", elements[i / 2][1],
                           general ? 1 : 2, general ? 1 : 5);

      assert_true (g_regex_match_simple (pattern, general ? standard : house, 0, 0));
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_builder_prices_and_forbids_what_legio_does),
    cmocka_unit_test (a_price_that_the_format_cannot_hold_is_said),
    cmocka_unit_test (quotas_are_constraints_on_the_roster_and_its_force),
  };

  return legio_test_run (tests);
}
