/* SPDX-License-Identifier: MIT */

#include "core/rules/shorthand.h"
#include "tests/support/random.h"
#include "tests/support/support.h"

static void
reads_any_spelling_and_writes_one (void **state)
{
  static const char *const cases[][2] = {
    { "LCh*B*Elite", "LCh*B*Elite" },
    { "hc * b, ss, NOSH", "HC*SS,B,noSh" },
    { "LI*Staff Sling, no Sh", "LI*StSl" },
    { "Heavy Infantry, pike, shield", "HI*PK,Sh" },
    { "LC*J*Sh*Elitre", "LC*J,Sh*Elite" },
    { "MI*SS", "MI*SS,Sh" },
    { "LI*B,noSh", "LI*B" },
    { "HI*LS,LS,Sh,Sh", "HI*LS,Sh" },
    { "LI*Darts", "LI*J,Sh" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioUnit) unit = legio_test_unit (cases[i][0]);
      g_autofree char *code = legio_shorthand_write (unit);

      assert_string_equal (code, cases[i][1]);
    }
}

static void
refuses_with_the_reason (void **state)
{
  static const char *const cases[][2] = {
    { "LC*PK", "pikes" },
    { "HI", "at least one weapon" },
    { "El*Sh", "shield" },
    { "ENG*B", "no weapons" },
    { "General*Elite", "no grade" },
    { "HI*SS*Levy", "Levy are medium infantry" },
    { "MI*LS*Levy", "Levy are medium infantry" },
    { "MI*SS*Elite*Levy", "Levy" },
    { "HI*LS,Sh,noSh", "shield" },
    { "LHI*Flamethrower*Elite", "lamethrower" },
    { "HI*Pyke", "Did you mean “Pike”" },
    { "Elefant", "Did you mean “Elephant" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioUnit) unit = legio_shorthand_read (legio_test_rules (), cases[i][0]);

      assert_non_null (unit->fault);
      assert_contains (unit->fault, cases[i][1]);
    }
}

static char *
scramble (const char *code, GRand *dice)
{
  g_auto (GStrv) words = g_strsplit_set (code, "*,", -1);
  char *text;

  for (gint32 i = (gint32) g_strv_length (words) - 1; i > 1; i--)
    {
      const gint32 other = g_rand_int_range (dice, 1, i + 1);
      char *word = words[i];

      words[i] = words[other];
      words[other] = word;
    }
  text = g_strjoinv (g_rand_boolean (dice) ? " , " : "*", words);
  for (char *c = text; *c != '\0'; c++)
    *c = (char) (g_rand_boolean (dice) ? g_ascii_toupper (*c) : g_ascii_tolower (*c));
  return text;
}

static void
order_and_letter_case_change_nothing (void **state)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (1);

  for (int i = 0; i < 2000; i++)
    {
      g_autoptr (LegioUnit) unit = legio_test_random_unit (legio_test_rules (), dice);
      g_autofree char *code = legio_shorthand_write (unit);
      g_autofree char *scrambled = scramble (code, dice);
      g_autoptr (LegioUnit) read = legio_test_unit (scrambled);
      g_autofree char *written = legio_shorthand_write (read);

      assert_true (legio_unit_equal (read, unit));
      assert_string_equal (written, code);
      assert_int_equal (legio_unit_state_cost (&(LegioUnitState){ read }).number,
                        legio_unit_state_cost (&(LegioUnitState){ unit }).number);
    }
}

static void
takes_a_count_from_the_front (void **state)
{
  static const struct {
    const char *text;
    guint count;
    const char *rest;
  } cases[] = {
    { "3 HI*PK,Sh", 3, "HI*PK,Sh" }, { "12x LI", 12, "LI" }, { " 2 × El", 2, "El" },
    { "HI*2H", 1, "HI*2H" },         { "2H", 1, "2H" },      { "", 1, "" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      guint count;

      assert_string_equal (legio_shorthand_take_count (cases[i].text, &count), cases[i].rest);
      assert_int_equal (count, cases[i].count);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (reads_any_spelling_and_writes_one),
    cmocka_unit_test (refuses_with_the_reason),
    cmocka_unit_test (order_and_letter_case_change_nothing),
    cmocka_unit_test (takes_a_count_from_the_front),
  };

  return legio_test_run (tests);
}
