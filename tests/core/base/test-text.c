/* SPDX-License-Identifier: MIT */

#include "core/base/percent.h"
#include "core/base/text.h"
#include "tests/support/support.h"

static void
a_separator_goes_only_between_parts (void **state)
{
  g_autoptr (GString) text = g_string_new (NULL);

  legio_text_add (text, "; ", "%d", 1);
  legio_text_add (text, "; ", "%s", "50%d");
  legio_text_add_line (text, "end");
  assert_string_equal (text->str, "1; 50%d\nend");
}

static void
only_the_last_name_follows_the_conjunction (void **state)
{
  static const char *const cases[][3] = {
    /* The next name, and the lists before it is added. */
    { "Foot", "", "" },
    { "Horse", "Foot", "Foot" },
    { "Camels", "Foot and Horse", "Foot or Horse" },
    { "", "Foot, Horse and Camels", "Foot, Horse or Camels" },
  };
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *all = legio_text_join_and (names);
      g_autofree char *any = legio_text_join_or (names);

      assert_string_equal (all, cases[i][1]);
      assert_string_equal (any, cases[i][2]);
      g_ptr_array_add (names, (gpointer) cases[i][0]);
    }
}

static void
text_is_cut_by_characters (void **state)
{
  g_autofree char *cut = legio_text_start ("Πύρρος", 2);
  g_autofree char *whole = legio_text_start ("Πύρρος", G_MAXUINT);

  assert_string_equal (cut, "Πύ");
  assert_string_equal (whole, "Πύρρος");
}

static void
strings_are_sorted_by_their_bytes (void **state)
{
  g_autoptr (GPtrArray) strings = g_ptr_array_new ();
  g_autofree char *joined = NULL;

  g_ptr_array_add (strings, (gpointer) "a");
  g_ptr_array_add (strings, (gpointer) "");
  g_ptr_array_add (strings, (gpointer) "B");
  legio_text_sort (strings);
  joined = legio_text_join (strings, "|");
  assert_string_equal (joined, "|B|a");
}

static void
a_percentage_is_its_figure_and_the_sign (void **state)
{
  assert_string_equal (LEGIO_PERCENT ("%.1f", 41.64), "41.6%");
  assert_string_equal (LEGIO_PERCENT ("%s", "±0"), "±0%");
}

static void
only_the_impossible_and_the_certain_are_0_and_100 (void **state)
{
  assert_string_equal (LEGIO_CHANCE (0), "0%");
  assert_string_equal (LEGIO_CHANCE (0.001), "1%");
  assert_string_equal (LEGIO_CHANCE (0.124), "12%");
  assert_string_equal (LEGIO_CHANCE (0.125), "13%");
  assert_string_equal (LEGIO_CHANCE (0.999), "99%");
  assert_string_equal (LEGIO_CHANCE (1), "100%");
}

static void
nor_does_one_decimal_round_a_chance_away (void **state)
{
  assert_string_equal (LEGIO_FINE_CHANCE (0), "0.0%");
  assert_string_equal (LEGIO_FINE_CHANCE (-1e-17), "0.0%");
  assert_string_equal (LEGIO_FINE_CHANCE (1e-9), "under 0.1%");
  assert_string_equal (LEGIO_FINE_CHANCE (0.00049), "under 0.1%");
  assert_string_equal (LEGIO_FINE_CHANCE (0.00051), "0.1%");
  assert_string_equal (LEGIO_FINE_CHANCE (0.4164), "41.6%");
  assert_string_equal (LEGIO_FINE_CHANCE (0.99949), "99.9%");
  assert_string_equal (LEGIO_FINE_CHANCE (0.9995), "over 99.9%");
  assert_string_equal (LEGIO_FINE_CHANCE (1 - 1e-15), "100.0%");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_separator_goes_only_between_parts),
    cmocka_unit_test (only_the_last_name_follows_the_conjunction),
    cmocka_unit_test (text_is_cut_by_characters),
    cmocka_unit_test (strings_are_sorted_by_their_bytes),
    cmocka_unit_test (a_percentage_is_its_figure_and_the_sign),
    cmocka_unit_test (only_the_impossible_and_the_certain_are_0_and_100),
    cmocka_unit_test (nor_does_one_decimal_round_a_chance_away),
  };

  return legio_test_run (tests);
}
