/* SPDX-License-Identifier: MIT */

/* Input on which the plain way of working would never finish. */

#include "core/rules/shorthand.h"
#include "files/xml/rules-xml.h"
#include "tests/support/support.h"

static void
repeat (GString *text, guint times, const char *piece)
{
  for (guint i = 0; i < times; i++)
    g_string_append (text, piece);
}

static void
add_table (GString *xml, const char *id, const char *modifiers)
{
  g_string_append_printf (xml, "<table id='%s' name='T'><row label='All' value='0'/>", id);
  repeat (xml, 1000, modifiers);
  g_string_append (xml, "</table>");
}

static LegioRules *
read_chained_rules (void)
{
  GString *xml = g_string_new ("<rules format='1' id='chain' name='Chain' limit='1'>"
                               "<type id='A' name='A'/><type id='B' name='B'/>");
  g_autoptr (GBytes) bytes = NULL;
  g_autoptr (LegioXmlReader) reader = NULL;

  add_table (xml, "a",
             "<modifier label='M' value='0.01'/><modifier label='M' all='B' value='0.01'/>");
  add_table (xml, "b", "<modifier label='M' value='0.01' per-table='a'/>");
  add_table (xml, "c", "<modifier label='M' value='0.01' per-table='b'/>");
  add_table (xml, "cost",
             "<modifier label='M' value='0.01' per-table='c'/>"
             "<modifier label='M' value='1' compare='c' is='less'/>");
  bytes = g_string_free_to_bytes (g_string_append (xml, "</rules>"));
  reader = legio_xml_reader_new (bytes, "chain.xml", NULL);
  return legio_rules_read_xml (reader, NULL);
}

/* A has 10 in the first table and B has 20, and each table after it gives ten times as much. */
static void
tables_that_read_tables_are_each_read_once (void **state)
{
  g_autoptr (LegioRules) rules = read_chained_rules ();
  g_autofree char *weaker = legio_test_read_table (rules, "cost", "A", NULL, "B");
  g_autofree char *stronger = legio_test_read_table (rules, "cost", "B", NULL, "A");

  assert_string_equal (weaker, "11000");
  assert_string_equal (stronger, "20000");
}

static void
an_endless_code_is_cut_short_and_refused (void **state)
{
  g_autoptr (GString) code = g_string_new ("HI");
  g_autoptr (LegioUnit) unit = NULL;

  repeat (code, 100000, ",PK");
  unit = legio_shorthand_read (legio_test_rules (), code->str);
  assert_contains (unit->fault, "is not a known option");
  assert_in_range (unit->n_choices, 1, 2 * LEGIO_MAX_TAGS);
}

static void
a_total_past_the_largest_figure_is_no_number (void **state)
{
  static const char xml[] =
      "<rules format='1' id='huge' name='Huge' limit='1'><type id='A' name='A'/>"
      "<table id='cost' name='Cost'><row label='All' value='999999'/>"
      "<modifier label='M' value='2'/></table></rules>";
  g_autoptr (GBytes) bytes = g_bytes_new_static (xml, sizeof xml - 1);
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, "huge.xml", NULL);
  g_autoptr (LegioRules) rules = legio_rules_read_xml (reader, NULL);
  g_autofree char *cost = legio_test_read_table (rules, "cost", "A", NULL, NULL);

  assert_string_equal (cost, "too large");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (tables_that_read_tables_are_each_read_once),
    cmocka_unit_test (an_endless_code_is_cut_short_and_refused),
    cmocka_unit_test (a_total_past_the_largest_figure_is_no_number),
  };

  return legio_test_run (tests);
}
