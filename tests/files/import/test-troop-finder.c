/* SPDX-License-Identifier: MIT */

#include "core/rules/shorthand.h"
#include "files/import/text-import.h"
#include "tests/support/support.h"

/* The line is the second of its text, and the only one in doubt. */
static char *
surround (const char *line)
{
  return g_strdup_printf ("1 General\n%s\n1 El\n", line);
}

static LegioImportResult *
import (const char *text)
{
  return legio_import_text (text, FALSE, legio_test_catalog (), NULL);
}

static const GPtrArray *
fixes_of (const LegioImportResult *result, guint index)
{
  assert_true (index < result->remarks->len);
  return ((const LegioRemark *) result->remarks->pdata[index])->fixes;
}

/* The row that a fix makes of the line, which it must settle. */
static char *
settle (const char *text, const LegioTextFix *fix)
{
  g_autofree char *fixed = legio_text_fix_apply (fix, text);
  g_autoptr (LegioImportResult) result = import (fixed);
  g_autofree char *code = NULL;
  const LegioRow *row;

  assert_int_equal (result->remarks->len, 0);
  assert_int_equal (result->roster->rows->len, 3);
  row = result->roster->rows->pdata[1];
  assert_null (row->unit->fault);
  code = legio_shorthand_write (row->unit);
  return g_strdup_printf ("%u %s %s", row->count, row->name, code);
}

static void
a_line_with_no_type_is_asked_about_and_one_fix_settles_it (void **state)
{
  static const struct {
    const char *line;
    const char *in_every_row;
    const char *one_row;
  } cases[] = {
    { "3 slingers", "Sl", "3 slingers LI*Sl,Sh" },
    { "slingers x3", "Sl", "3 slingers LI*Sl,Sh" },
    { "3 slingers (unpainted)", "Sl", "3 slingers (unpainted) LI*Sl,Sh" },
    { "3 elite slingers", "*Elite", "3 elite slingers LI*Sl,Sh*Elite" },
    { "2 horse archers", "C*", "2 horse archers LC*B" },
    { "4 legionaries with pilum", "*Pi", "4 legionaries with pilum HI*Pi,Sh" },
    { "4 hoplites, no shield", ",noSh", "4 hoplites HI*LS,noSh" },
    { "2 cataphracts", "*LS", "2 cataphracts SHC*LS" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *text = surround (cases[i].line);
      g_autoptr (LegioImportResult) result = import (text);
      const GPtrArray *fixes = fixes_of (result, 0);
      gboolean found = FALSE;

      assert_int_equal (result->n_faults, 1);
      assert_int_equal (result->roster->rows->len, 2);
      assert_in_range (fixes->len, 2, 5);
      for (guint j = 0; j + 1 < fixes->len; j++)
        {
          g_autofree char *row = settle (text, fixes->pdata[j]);

          assert_contains (row, cases[i].in_every_row);
          found |= g_str_equal (row, cases[i].one_row);
        }
      if (!found)
        fail_msg ("No fix gives “%s”", cases[i].one_row);
    }
}

static void
words_that_find_nothing_can_only_be_left_out (void **state)
{
  g_autofree char *text = surround ("3 wizards");
  g_autoptr (LegioImportResult) result = import (text);
  const GPtrArray *fixes = fixes_of (result, 0);

  assert_int_equal (fixes->len, 1);
  assert_string_equal (((const LegioTextFix *) fixes->pdata[0])->label, "Leave It Out");
}

static void
the_rosters_own_list_comes_first (void **state)
{
  const char *text = "List: Later Carthage\n1 General\n2 spearmen\n";
  g_autoptr (LegioImportResult) result = import (text);
  const LegioTextFix *fix = fixes_of (result, 0)->pdata[0];
  g_autofree char *fixed = legio_text_fix_apply (fix, text);
  g_autoptr (LegioImportResult) settled = import (fixed);
  const LegioRow *row;

  assert_int_equal (settled->roster->rows->len, 2);
  row = settled->roster->rows->pdata[1];
  assert_non_null (legio_army_match_unit (settled->roster->army, row->unit, NULL));
}

static void
only_the_first_twelve_lines_are_searched_for (void **state)
{
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (LegioImportResult) result = NULL;

  for (guint i = 0; i < 13; i++)
    g_string_append (text, "3 hoplites\n");
  result = import (text->str);
  assert_int_equal (result->n_faults, 13);
  assert_true (fixes_of (result, 11)->len > 1);
  assert_int_equal (fixes_of (result, 12)->len, 1);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_line_with_no_type_is_asked_about_and_one_fix_settles_it),
    cmocka_unit_test (words_that_find_nothing_can_only_be_left_out),
    cmocka_unit_test (the_rosters_own_list_comes_first),
    cmocka_unit_test (only_the_first_twelve_lines_are_searched_for),
  };

  return legio_test_run (tests);
}
