/* SPDX-License-Identifier: MIT */

/* A rule set or list whose figures are out of order is refused, at the line that is at fault. */

#include "tests/support/support.h"

#define RULES(table, rest)                                                                         \
  "<rules format='1' id='club' name='Club' limit='10'><type id='A' name='A'/>"                     \
  "<table id='cost' name='Cost'><row label='All' value='1'/>" table "</table>" rest "</rules>"

static void
assert_refused (const char *xml, const char *cause)
{
  g_autoptr (LegioTestRun) run = NULL;

  legio_test_write ("a.xml", xml);
  run = g_str_has_prefix (xml, "<rules") ? legio_test_cli ("cost", "--rules", "a.xml", "A")
                                         : legio_test_cli ("audit", "a.xml");
  assert_int_equal (run->status, 2);
  assert_contains (run->err, "a.xml:2:");
  assert_contains (run->err, cause);
}

static void
bands_and_scales_must_rise (void **state)
{
  assert_refused (RULES ("<modifier label='M' value='1'><band from='5' value='2'/>\n"
                         "<band from='5' value='3'/></modifier>",
                         ""),
                  "must rise");
  assert_refused (RULES ("",
                         "<dice procedure='factor-totals'><scale id='s' name='S'>"
                         "<rung from='2' value='1'/>\n<rung from='1' value='2'/></scale></dice>"),
                  "must rise");
}

static void
a_minimum_may_not_exceed_its_maximum (void **state)
{
  assert_refused (RULES ("", "\n<table id='t' name='T' min='2' max='1'/>"), "more than the most");
  assert_refused ("<list format='1' id='mine' name='Mine'>\n"
                  "<troop id='a' name='A' code='El' min='3' max='2'/></list>",
                  "more than the most");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (bands_and_scales_must_rise),
    cmocka_unit_test (a_minimum_may_not_exceed_its_maximum),
  };

  return legio_test_run (tests);
}
