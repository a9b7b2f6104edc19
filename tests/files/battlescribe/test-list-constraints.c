/* SPDX-License-Identifier: MIT */

/* Reads a restricted list's catalogue as an army builder does, and holds its verdict to Legio's own
 * for random armies. */

#include "core/army/check.h"
#include "files/battlescribe/data-writer.h"
#include "files/battlescribe/offers.h"
#include "files/battlescribe/roster-nodes.h"
#include "files/battlescribe/roster-writer.h"
#include "tests/support/pontus.h"

#include <libxml/parser.h>

#define FOREACH_IN(name, parent, wrapper, element)                                                 \
  LEGIO_XML_FOREACH (name, legio_battlescribe_child (parent, wrapper), element)

typedef struct {
  const xmlNode *catalogue;
  const LegioRoster *roster; /* has a row for each entry, in order */
} Builder;

static LegioPoints
value_of (const xmlNode *node)
{
  LegioPoints value;

  assert_true (legio_points_parse (legio_xml_string (node, "value", ""), &value));
  return value;
}

static gboolean
has (const xmlNode *node, const char *attribute, const char *value)
{
  return g_str_equal (legio_xml_string (node, attribute, ""), value);
}

/* The selections, or else the cost, of the entries that have that id or link to it. */
static LegioPoints
sum (const Builder *builder, const char *id, gboolean of_costs)
{
  LegioPoints total = 0;
  guint index = 0;

  FOREACH_IN (entry, builder->catalogue, "selectionEntries", "selectionEntry")
    {
      const guint count = legio_roster_row (builder->roster, index++)->count;
      gboolean counted = has (entry, "id", id);
      LegioPoints cost = 0;

      FOREACH_IN (link, entry, "categoryLinks", "categoryLink")
        counted |= has (link, "targetId", id);
      if (counted && count > 0)
        assert_true (legio_battlescribe_read_cost (entry, builder->roster->rules, &cost));
      total += counted ? count * (of_costs ? cost : LEGIO_POINT) : 0;
    }
  return total;
}

static LegioPoints
apply_modifier (const Builder *builder, const xmlNode *modifier, LegioPoints value)
{
  LegioPoints times = 1;

  FOREACH_IN (condition, modifier, "conditions", "condition")
    if (sum (builder, legio_xml_string (condition, "childId", ""), FALSE) < value_of (condition))
      return value;
  FOREACH_IN (repeat, modifier, "repeats", "repeat")
    times =
        sum (builder, legio_xml_string (repeat, "childId", ""), FALSE) / MAX (value_of (repeat), 1);
  return has (modifier, "type", "set") ? value_of (modifier) : value + times * value_of (modifier);
}

static gboolean
meets_constraints (const Builder *builder, const xmlNode *owner)
{
  FOREACH_IN (constraint, owner, "constraints", "constraint")
    {
      const gboolean is_share = has (constraint, "percentValue", "true");
      LegioPoints amount = sum (builder, legio_xml_string (owner, "id", ""), is_share);
      LegioPoints bound = value_of (constraint);

      FOREACH_IN (modifier, owner, "modifiers", "modifier")
        if (has (modifier, "field", legio_xml_string (constraint, "id", "")))
          bound = apply_modifier (builder, modifier, bound);
      amount *= is_share ? 100 * LEGIO_POINT : 1;
      bound *= is_share ? builder->roster->limit : 1;
      if (has (constraint, "type", "min") ? amount < bound : amount > bound)
        return FALSE;
    }
  return TRUE;
}

static gboolean
builder_accepts (const Builder *builder)
{
  FOREACH_IN (category, builder->catalogue, "categoryEntries", "categoryEntry")
    if (!meets_constraints (builder, category))
      return FALSE;
  FOREACH_IN (entry, builder->catalogue, "selectionEntries", "selectionEntry")
    if (!meets_constraints (builder, entry))
      return FALSE;
  return TRUE;
}

/* The limit and the General are the game system's business. */
static gboolean
legio_accepts (const LegioRoster *roster)
{
  g_autoptr (LegioVerdict) verdict = legio_check (roster, NULL);

  LEGIO_FOREACH (const LegioProblem, problem, verdict->problems)
    if (problem->kind == LEGIO_PROBLEM_QUANTITY || problem->kind == LEGIO_PROBLEM_ALLY)
      return FALSE;
  return TRUE;
}

/* The list's own army with a few changes, so that it mostly breaks one restriction or none. */
static LegioRoster *
vary_army (const LegioOffers *offers, GRand *rand)
{
  LegioRoster *roster = legio_roster_copy (offers->roster);

  for (guint i = 0; i < roster->rows->len; i++)
    {
      const LegioOffer *offer = offers->offers->pdata[i];
      const gboolean is_own = offer->ally == NULL;
      guint count = is_own && offer->row->unit == offer->troop->unit ? offer->troop->count : 0;

      if (g_rand_double (rand) < (is_own ? 0.2 : 0.04))
        count = g_rand_int_range (rand, 0, (int) count + 6);
      legio_roster_edit_row (roster, i)->count = count;
    }
  return roster;
}

static void
a_builder_agrees_on_random_armies (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_test_catalog_with_pontus ();
  const LegioArmy *army = legio_catalog_require_army (catalog, "pontus/late", NULL);
  g_autoptr (LegioOffers) offers = legio_offers_new (army->list->rules, army);
  g_autoptr (GPtrArray) lists = g_ptr_array_new ();
  g_autoptr (GRand) rand = g_rand_new_with_seed (13);
  const guint samples = legio_test_samples (300, 5000);
  g_autofree char *closed = NULL;
  xmlDoc *document;
  guint legal = 0;

  g_ptr_array_add (lists, (gpointer) army->list);
  g_ptr_array_unref (legio_battlescribe_export_data (army->list->rules, lists, "data", NULL, NULL));
  document = xmlReadFile ("data/pontus.late.cat", NULL, 0);
  /* Its own 6 troops and 2 upgrades, Carthage's 15 and India's 10. */
  assert_int_equal (offers->offers->len, 33);

  for (guint i = 0; i < samples; i++)
    {
      g_autoptr (LegioRoster) roster = vary_army (offers, rand);
      const Builder builder = { xmlDocGetRootElement (document), roster };

      assert_int_equal (builder_accepts (&builder), legio_accepts (roster));
      legal += legio_accepts (roster);
    }
  assert_in_range (legal, samples / 10, samples * 9 / 10);
  xmlFreeDoc (document);

  closed = legio_test_read ("data/pontus.cat");
  assert_contains (closed, "this format still offers every troop type");
}

static void
special_rules_of_types_and_troops_are_exported (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioRoster) roster = NULL;
  g_autoptr (GPtrArray) paths = NULL;
  g_autoptr (GBytes) bytes = NULL;
  g_autofree char *system = NULL;
  g_autofree char *catalogue = NULL;
  g_autofree char *ros = NULL;
  const LegioRules *rules;

  legio_test_write ("own/rules/a.xml",
                    "<rules format='2' id='club' name='Club' limit='99'><type id='A' name='Spears'>"
                    "<special-rule><text>Steady.</text></special-rule></type>"
                    "<table id='cost' name='Cost'><row label='All' value='4'/></table></rules>");
  legio_test_write ("own/lists/a.xml",
                    "<list format='2' id='host' name='Host' rules='club'>"
                    "<troop id='a' name='Guards' code='A' count='1'>"
                    "<special-rule><text>Never yields.</text></special-rule></troop></list>");
  rules = legio_catalog_resolve_rules (catalog, "club");
  paths = legio_battlescribe_export_data (rules, legio_catalog_get_lists (catalog, rules), "data",
                                          NULL, NULL);
  assert_non_null (paths);
  roster = legio_roster_new_from_army (legio_catalog_find_army (catalog, rules, "host"));
  bytes = legio_roster_to_ros (roster, NULL);
  system = legio_test_read ("data/club.gst");
  catalogue = legio_test_read ("data/host.cat");
  ros = g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));

  assert_contains (system, "<description>Steady.</description>");
  assert_contains (catalogue, "<description>Steady.\nNever yields.</description>");
  assert_contains (ros, "<description>Steady.\nNever yields.</description>");
  assert_lacks (catalogue, "can change costs");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_builder_agrees_on_random_armies),
    cmocka_unit_test (special_rules_of_types_and_troops_are_exported),
  };

  return legio_test_run (tests);
}
