/* SPDX-License-Identifier: MIT */

#include "core/odds/situation.h"
#include "tests/support/random.h"
#include "tests/support/simulation.h"
#include "tests/support/support.h"

#include <math.h>

#define TRIALS 20000

/* Five standard errors, for a chance and for a count of up to eight hits. */
#define CHANCE_ERROR (5 * 0.5 / sqrt (TRIALS))
#define COUNT_ERROR (5 * 4 / sqrt (TRIALS))

static LegioFight
fight_of (const LegioUnit *attacker, const LegioUnit *defender)
{
  return legio_fight_plain (&(LegioUnitState){ attacker }, &(LegioUnitState){ defender });
}

static void
the_reference_duels (void **state)
{
  /* clang-format off */
  static const struct {
    const char *codes[2];
    const char *factors[2];
    double outcomes[3];
    const char *situation;
  } cases[] = {
    { { "HI*PK,Sh", "HI*Pi,Sh" }, { "120", "60" }, { 0.691922, 0.203445, 0.104633 } },
    { { "El*B", "HC*J,Sh" }, { "70", "20" }, { 0.860953, 0.047101, 0.091947 } },
    { { "LCh*B*Elite", "MI*SS,Sh" }, { "50", "40" }, { 0.499816, 0.343201, 0.156983 } },
    { { "EHC*LS,Sh", "EHC*LS,Sh" }, { "40", "40" }, { 0.452578, 0.452578, 0.094843 } },
    { { "MC*J,Sh", "HI*LS,Sh" }, { "30", "60" }, { 0.163997, 0.666249, 0.169755 }, "right-flank" },
  };
  /* clang-format on */

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioUnit) attacker = legio_test_unit (cases[i].codes[0]);
      g_autoptr (LegioUnit) defender = legio_test_unit (cases[i].codes[1]);
      LegioFight fight = fight_of (attacker, defender);
      LegioDuel duel;

      if (cases[i].situation != NULL)
        assert_true (legio_fight_add_situation (&fight, LEGIO_DUEL, LEGIO_ATTACKER,
                                                cases[i].situation, NULL));
      assert_true (legio_odds_duel (&fight, &duel, NULL));
      for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
        {
          assert_value (duel.first_factor[role], cases[i].factors[role]);
          assert_near (duel.holds[role], cases[i].outcomes[role], 5e-7);
        }
      assert_near (duel.neither, cases[i].outcomes[2], 5e-7);
    }
}

static char *
odds_record (const char *const *argv)
{
  g_autoptr (LegioTestRun) run = legio_test_spawn (NULL, argv);

  assert_string_equal (run->err, "");
  return g_strdup (strchr (run->out, '\n') + 1);
}

#define ODDS(...)                                                                                  \
  odds_record ((const char *[]){ legio_test_cli_path (), "odds", "--tsv", __VA_ARGS__, NULL })

static void
the_reference_volley_and_its_situations (void **state)
{
  g_autofree char *plain = ODDS ("MI*B", "MI*SS,Sh", "--shoot");
  g_autofree char *hard = ODDS ("MI*B", "LMI*J", "--shoot", "--attacker", "long-range,general",
                                "--defender", "skirmishing,cover");
  g_autofree char *javelins = ODDS ("LI*J", "MI*SS", "--shoot", "--attacker", "long-range,rear");

  assert_true (g_str_has_prefix (plain, "MI*B\tMI*SS,Sh\t30\t"));
  assert_contains (plain, "\t0.144375000\t0.000000000\t0.490000000 0.420000000 0.090000000\n");
  assert_contains (hard, "\t5\t");
  assert_contains (javelins, "\t35\t");
}

/* One hit in 0.8, and then a check at 90 − 10. */
static void
a_flamethrower_burns_an_attacker_or_dies (void **state)
{
  g_autofree char *front = ODDS ("HI*LS", "LHI*Flamethrower");
  g_autofree char *rear = ODDS ("HI*LS", "LHI*Flamethrower", "--attacker", "rear");

  assert_contains (front, "\t0.840000000\t0.160000000\t0.000000000\t");
  assert_contains (rear, "\t1.000000000\t0.000000000\t0.000000000\t");
}

/* One hit in 0.8, and then a check at 65 − 10 for disorder − 20 for flames + 10 for charging. Their
 * bows reach further than the flames, and so shoot as well as anyone's. */
static void
elephants_charge_or_outrange_a_flamethrower (void **state)
{
  g_autofree char *charge = ODDS ("El*B", "LHI*Flamethrower");
  g_autofree char *volley = ODDS ("El*B", "LHI*Flamethrower", "--shoot");
  g_autofree char *foot = ODDS ("MI*B", "LHI*Flamethrower", "--shoot");
  g_auto (GStrv) mounted_fields = g_strsplit (volley, "\t", -1);
  g_auto (GStrv) foot_fields = g_strsplit (foot, "\t", -1);

  assert_contains (charge, "\t0.560000000\t0.440000000\t0.000000000\t");
  assert_string_equal (mounted_fields[2], foot_fields[2]);
}

/* Long spears are 60 against heavy foot, and lose 10 for each degree. */
static void
an_attacker_suffers_the_worse_of_two_grounds (void **state)
{
  static const char *const cases[][3] = {
    { "hill", "river", "\t40\t40\t" },
    { "river", "hill", "\t40\t50\t" },
    { "hill", "hill", "\t50\t50\t" },
    { "hill", "steep-hill", "\t40\t40\t" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autofree char *duel =
          ODDS ("HI*LS", "HI*LS", "--attacker", cases[i][0], "--defender", cases[i][1]);

      assert_contains (duel, cases[i][2]);
    }
}

static void
the_working_names_each_cause_of_disorder (void **state)
{
  g_autoptr (LegioTestRun) run = legio_test_cli ("odds", "El*B", "HC*J");

  assert_contains (run->out, "Horse or chariots facing elephants or camels");
  assert_contains (run->out, "fought elephants or chariots last round");
}

static void
elephants_and_levy_test_before_they_attack (void **state)
{
  g_autofree char *levy = ODDS ("MI*SS*Levy", "LI*J");
  g_autofree char *indian = ODDS ("El*B", "LI*J", "--attacker-list", "mauryan-india");

  assert_true (g_str_has_suffix (levy, "\t0.500000000\t\t\t\n"));
  assert_true (g_str_has_suffix (indian, "\t0.900000000\t\t\t\n"));
}

static void
a_general_or_an_engines_shot_gets_words (void **state)
{
  g_autoptr (LegioTestRun) general = legio_test_cli ("odds", "HC*J", "General");
  g_autoptr (LegioTestRun) engine = legio_test_cli ("odds", "ENG", "HC*J", "--shoot");
  g_autoptr (LegioTestRun) help = legio_test_cli ("odds", "--help");

  assert_int_equal (general->status, 1);
  assert_string_equal (general->out, "");
  assert_contains (general->err, "A General");
  assert_string_equal (engine->out, "");
  assert_contains (engine->err, "toy catapult");
  assert_contains (help->out, "uphill");
}

static GPtrArray *
published_units (void)
{
  GPtrArray *units = g_ptr_array_new ();

  LEGIO_FOREACH (const LegioList, list,
                 legio_catalog_get_lists (legio_test_catalog (), legio_test_rules ()))
    LEGIO_FOREACH (const LegioArmy, army, list->armies)
      LEGIO_FOREACH (const LegioTroop, troop, army->troops)
        if (!g_str_equal (troop->unit->type_id, "General") &&
            !g_ptr_array_find_with_equal_func (units, troop->unit, (GEqualFunc) legio_unit_equal,
                                               NULL))
          g_ptr_array_add (units, troop->unit);
  return units;
}

static gboolean
has_tag (const LegioUnit *unit, const char *id)
{
  LegioTag tag;

  return legio_rules_find_tag (unit->rules, id, &tag) && legio_tags_has (&unit->tags, tag);
}

static void
outcomes_sum_to_one_and_like_foot_are_even (void **state)
{
  g_autoptr (GPtrArray) units = published_units ();
  const guint step = legio_test_samples (5, 1);

  assert_true (units->len > 50);
  for (guint i = 0; i < units->len; i++)
    for (guint j = i % step; j < units->len; j += step)
      {
        const LegioUnit *attacker = units->pdata[i];
        const LegioUnit *defender = units->pdata[j];
        const LegioFight fight = fight_of (attacker, defender);
        LegioDuel duel;

        if (has_tag (attacker, "Flamethrower"))
          continue;
        assert_true (legio_odds_duel (&fight, &duel, NULL));
        assert_near (duel.holds[0] + duel.holds[1] + duel.neither, 1, 1e-12);
        if (attacker == defender && has_tag (attacker, "foot"))
          assert_near (duel.holds[0], duel.holds[1], 1e-12);
      }
}

static LegioFight
random_fight (const GPtrArray *units, LegioContest contest, GRand *dice)
{
  const LegioUnit *attacker = legio_test_pick (units, dice);
  LegioFight fight = fight_of (attacker, legio_test_pick (units, dice));

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    {
      if (g_rand_boolean (dice))
        fight.fighters[role].hits_taken = g_rand_int_range (
            dice, 0, (gint32) legio_unit_state_hits (&fight.fighters[role].state));
      LEGIO_FOREACH (const LegioSituation, situation, attacker->rules->dice.situations)
        if (g_rand_int_range (dice, 0, 5) == 0 &&
            legio_situation_applies (situation, &fight, contest, role))
          legio_situation_set (situation, &fight, role, legio_test_pick (situation->classes, dice));
    }
  return fight;
}

static void
rolled_duels_agree (void **state)
{
  g_autoptr (GPtrArray) units = published_units ();
  g_autoptr (GRand) dice = g_rand_new_with_seed (6);

  for (guint compared = 0; compared < legio_test_samples (40, 200);)
    {
      const LegioFight fight = random_fight (units, LEGIO_DUEL, dice);
      LegioDuel exact;
      LegioDuel rolled;

      if (has_tag (fight.fighters[1].state.unit, "Flamethrower") ||
          !legio_odds_duel (&fight, &exact, NULL))
        continue;
      legio_simulate_duel (&fight, TRIALS, dice, &rolled);
      for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
        {
          assert_near (exact.holds[role], rolled.holds[role], CHANCE_ERROR);
          assert_near (exact.losses[role], rolled.losses[role], COUNT_ERROR);
        }
      assert_near (exact.rounds, rolled.rounds, COUNT_ERROR / 2);
      compared++;
    }
}

static void
rolled_volleys_agree (void **state)
{
  g_autoptr (GPtrArray) units = published_units ();
  g_autoptr (GRand) dice = g_rand_new_with_seed (7);

  for (guint compared = 0; compared < legio_test_samples (40, 200);)
    {
      const LegioFight fight = random_fight (units, LEGIO_VOLLEY, dice);
      LegioVolley exact;
      LegioVolley rolled;

      if (!legio_odds_volley (&fight, &exact, NULL))
        continue;
      legio_simulate_volley (&fight, TRIALS, dice, &rolled);
      for (guint hits = 0; hits <= 2; hits++)
        assert_near (exact.hits[hits], rolled.hits[hits], CHANCE_ERROR);
      assert_near (exact.falls_back, rolled.falls_back, CHANCE_ERROR);
      assert_near (exact.destroyed, rolled.destroyed, CHANCE_ERROR);
      assert_near (exact.losses, rolled.losses, COUNT_ERROR / 2);
      compared++;
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_reference_duels),
    cmocka_unit_test (the_reference_volley_and_its_situations),
    cmocka_unit_test (a_flamethrower_burns_an_attacker_or_dies),
    cmocka_unit_test (elephants_charge_or_outrange_a_flamethrower),
    cmocka_unit_test (an_attacker_suffers_the_worse_of_two_grounds),
    cmocka_unit_test (the_working_names_each_cause_of_disorder),
    cmocka_unit_test (elephants_and_levy_test_before_they_attack),
    cmocka_unit_test (a_general_or_an_engines_shot_gets_words),
    cmocka_unit_test (outcomes_sum_to_one_and_like_foot_are_even),
    cmocka_unit_test (rolled_duels_agree),
    cmocka_unit_test (rolled_volleys_agree),
  };

  return legio_test_run (tests);
}
