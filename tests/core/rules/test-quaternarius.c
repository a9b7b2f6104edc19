/* SPDX-License-Identifier: MIT */

/* The built-in tables, against figures worked by hand from the rules. */

#include "tests/support/random.h"
#include "tests/support/support.h"

typedef struct {
  const char *code;
  const char *expected;
  const char *foe;
  const char *situation;
} Case;

static void
assert_cases (const char *table, const Case *cases, gsize n_cases)
{
  for (gsize i = 0; i < n_cases; i++)
    {
      g_autofree char *read = legio_test_read_table (legio_test_rules (), table, cases[i].code,
                                                     cases[i].situation, cases[i].foe);

      if (!g_str_equal (read, cases[i].expected))
        fail_msg ("The %s of %s is %s, not %s", table, cases[i].code, read, cases[i].expected);
    }
}

static void
costs_cross_every_band (void **state)
{
  static const Case cases[] = {
    { "LCh*B*Elite", "14" },  { "MI*2H,B,noSh", "9" }, { "LI*Sl,noSh", "2" },
    { "HC*B,Sh", "11" },      { "HCam*J,B,Sh", "18" }, { "EHC*LS,noSh", "16" },
    { "EHC*LS*Elite", "21" }, { "MC*J*Elite", "12" },  { "LC*J*Elite", "10" },
    { "HI*LS,B", "15" },      { "HI*PK,B", "17" },     { "HI*PK,noSh", "14" },
    { "LI*J,noSh", "3" },     { "MI*B,Sh", "5.5" },    { "SHC*LS,Sh", "21" },
    { "SHC*LS,noSh", "21" },  { "MI*SS*Levy", "4" },   { "MI*B*Levy", "3" },
    { "LI*SS", "4" },         { "MC*B", "10" },        { "LHI*Flamethrower", "2" },
    { "El", "16" },           { "El*J,B", "18" },      { "ENG", "12.5" },
  };

  assert_cases ("cost", cases, G_N_ELEMENTS (cases));
}

static void
morale_has_its_standing_modifiers (void **state)
{
  static const Case cases[] = {
    { "LI*B", "55" },        { "HI*LS,Sh*Elite", "95" }, { "MI*2H,B,noSh", "70" },
    { "LCh*B*Elite", "70" }, { "SHC*LS", "90" },         { "MI*SS*Levy", "50" },
    { "ENG", "55" },         { "HCam*J", "85" },         { "General", "none" },
  };

  assert_cases ("morale", cases, G_N_ELEMENTS (cases));
}

static void
hits_and_ranges (void **state)
{
  static const Case hits[] = {
    { "HI*LS", "8" },
    { "LMI*J", "6" },
    { "LI*J", "4" },
    { "ENG", "2" },
    { "LHI*Flamethrower", "2" },
  };
  static const Case ranges[] = {
    { "LI*B", "10" }, { "LC*B", "7" },     { "LCh*B", "8" },
    { "LI*J", "3" },  { "HI*Pi", "none" }, { "ENG", "14" },
  };

  assert_cases ("hits", hits, G_N_ELEMENTS (hits));
  assert_cases ("range", ranges, G_N_ELEMENTS (ranges));
}

static void
movement_follows_the_ground (void **state)
{
  static const Case cases[] = {
    { "LC*J", "8" },
    { "General", "6" },
    { "HI*LS", "2", NULL, "woods" },
    { "HI*PK", "impassable", NULL, "woods" },
    { "LC*J", "4", NULL, "sand" },
    { "LCam*J", "8", NULL, "sand" },
    { "HCh", "impassable", NULL, "hill" },
    { "HCh", "7", NULL, "road" },
  };

  assert_cases ("move", cases, G_N_ELEMENTS (cases));
}

static void
combat_factors_depend_on_the_foe (void **state)
{
  static const Case melee[] = {
    { "HI*PK,Sh", "120", "HI*Pi,Sh" },
    { "HI*Pi,Sh", "60", "HI*PK,Sh" },
    { "HI*PK,Sh", "60", "HI*Pi,Sh", "later-round" },
    { "El*B", "70", "HC*J,Sh" },
    { "HC*J,Sh", "20", "El*B" },
    { "LCh*B*Elite", "50", "MI*SS,Sh", "attacking" },
    { "EHC*LS,Sh", "40", "EHC*LS,Sh" },
    { "MC*J,Sh", "30", "HI*LS,Sh", "right-flank" },
    { "MI*B*Levy", "5", "SHC*LS" },
  };
  static const Case shooting[] = {
    { "MI*B", "30", "MI*SS,Sh" },
    { "MI*CXB", "25", "HI*LS,Sh" },
    { "HI*Pi", "none", "MI*SS,Sh" },
  };

  assert_cases ("melee", melee, G_N_ELEMENTS (melee));
  assert_cases ("shooting", shooting, G_N_ELEMENTS (shooting));
}

static void
every_working_adds_up_to_its_total (void **state)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (2);
  guint workings = 0;

  for (int i = 0; i < 5000; i++)
    {
      g_autoptr (LegioUnit) unit = legio_test_random_unit (legio_test_rules (), dice);
      g_autoptr (LegioUnit) foe = legio_test_random_unit (legio_test_rules (), dice);
      g_autoptr (LegioWorking) working = legio_table_evaluate (
          legio_test_pick (unit->rules->tables, dice), &(LegioSubject){ { unit }, { foe } });
      LegioPoints sum = 0;

      if (working == NULL)
        continue;
      for (guint step = 0; step < working->steps->len; step++)
        sum += g_array_index (working->steps, LegioStep, step).amount.number;
      assert_int_equal (sum, working->total.number);
      workings++;
    }
  assert_true (workings > 2500);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (costs_cross_every_band),
    cmocka_unit_test (morale_has_its_standing_modifiers),
    cmocka_unit_test (hits_and_ranges),
    cmocka_unit_test (movement_follows_the_ground),
    cmocka_unit_test (combat_factors_depend_on_the_foe),
    cmocka_unit_test (every_working_adds_up_to_its_total),
  };

  return legio_test_run (tests);
}
