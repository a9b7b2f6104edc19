/* SPDX-License-Identifier: MIT */

/* What only a real table has: the players' dice and words, and their corrections. The figures are
 * worked from the rules: pikes strike heavy foot with pila at 120, and those strike back at 60. */

#include "core/base/text.h"
#include "core/tabletop/cautions.h"
#include "core/tabletop/proposal.h"
#include "core/tabletop/score.h"
#include "core/tabletop/words.h"
#include "tests/support/tabletops.h"

static const LegioRuling *
last_ruling (const LegioTabletop *tabletop)
{
  return tabletop->rulings->pdata[tabletop->rulings->len - 1];
}

/* `results` has a bar between each two. */
static void
declare (LegioTabletop *tabletop, LegioDeclaration *declaration, const char *dice,
         const char *results)
{
  g_autoptr (GString) told = g_string_new (NULL);
  g_autoptr (GError) error = NULL;

  assert_true (legio_declaration_add_dice (declaration, dice, NULL));
  if (!legio_tabletop_declare (tabletop, declaration, &error))
    fail_msg ("%s", error->message);
  LEGIO_FOREACH (const char, result, last_ruling (tabletop)->results)
    legio_text_add (told, " | ", "%s", result);
  if (results != NULL)
    assert_string_equal (told->str, results);
  legio_declaration_free (declaration);
}

static void
fight (LegioTabletop *tabletop, LegioDeclarationKind kind, const char *picks, const char *dice,
       const char *results)
{
  declare (tabletop, legio_test_propose (tabletop, kind, picks), dice, results);
}

static void
say (LegioTabletop *tabletop, LegioDeclarationKind kind, const char *unit, LegioPoints value)
{
  const int body = unit != NULL ? legio_test_tabletop_body (tabletop, unit) : LEGIO_NO_BODY;

  declare (tabletop, legio_declaration_new (kind, body, value), "", NULL);
}

static void
set_time (LegioTabletop *tabletop, guint turn, LegioSide mover, LegioPhase phase)
{
  LegioDeclaration *correction = legio_declaration_new (LEGIO_DECLARE_TIME, LEGIO_NO_BODY, 0);

  correction->time = (LegioTableTime){ turn, mover, phase };
  declare (tabletop, correction, "", NULL);
}

static void
assert_status (const LegioTabletop *tabletop, const char *unit, const char *expected)
{
  g_autofree char *status =
      legio_ledger_describe_status (tabletop->ledger, legio_test_tabletop_body (tabletop, unit));

  assert_string_equal (status, expected);
}

static void
assert_state (const LegioTabletop *tabletop, const char *expected)
{
  g_autofree char *state = legio_ledger_describe_state (tabletop->ledger);

  assert_string_equal (state, expected);
}

static void
assert_wants (const LegioTabletop *tabletop, LegioDeclaration *declaration, const char *dice,
              const char *wanted)
{
  g_autoptr (LegioRuling) ruling = NULL;

  assert_true (legio_declaration_add_dice (declaration, dice, NULL));
  ruling = legio_tabletop_try (tabletop, declaration, NULL);
  g_assert_nonnull (ruling);
  assert_string_equal (ruling->wanted, wanted);
  assert_int_equal (ruling->results->len, 0);
}

static void
assert_refused (LegioTabletop *tabletop, LegioDeclaration *declaration, const char *dice,
                const char *part)
{
  const guint before = tabletop->rulings->len;
  g_autoptr (GError) error = NULL;

  assert_false (legio_declaration_add_dice (declaration, dice, &error) &&
                legio_tabletop_declare (tabletop, declaration, &error));
  g_assert_nonnull (error);
  assert_non_null (strstr (error->message, part));
  assert_int_equal (tabletop->rulings->len, before);
  legio_declaration_free (declaration);
}

static void
test_a_melee_is_walked_through (void **state)
{
  g_autoptr (LegioTabletop) tabletop = legio_test_tabletop (NULL, "HI*PK,Sh", "HI*Pi,Sh; General");
  LegioDeclaration *melee = legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S1 N1:general");

  assert_wants (
      tabletop, melee, "",
      "Roll for No. 1 Heavy Infantry of Red, stand 1, at No. 1 Heavy Infantry of Blue: 1 hit is "
      "certain, and 20 or less is another.");
  assert_wants (tabletop, melee, "21 00",
                "Roll for No. 1 Heavy Infantry of Blue, stand 1, at No. 1 Heavy Infantry of Red: "
                "it hits on 70 or less.");
  assert_wants (tabletop, melee, "71, 99", "Roll for No. 2 General: 96 or more kills him.");
  /* 240 to 140 is over 1.5, and under 1.8. */
  assert_wants (tabletop, melee, "95 96",
                "Roll the resolution: under 65 wins for Red, and over it for Blue.");
  declare (tabletop, melee, "15",
           "No. 1 Heavy Infantry of Red: holds the ground | No. 1 Heavy Infantry of Blue: 6 hits, "
           "1 stand "
           "lost, back 1 move, facing away | No. 2 General: killed");
  assert_state (tabletop, "Turn 1 · Melee, after Red has moved");
  assert_status (tabletop, "N1", "May not attack · Has fought · 1 stand lost");
}

static void
test_bad_dice_change_nothing (void **state)
{
  g_autoptr (LegioTabletop) tabletop = legio_test_tabletop (NULL, "MI*B; HI*SS,Sh", "HI*SS,Sh");
  static const char *const cases[][2] = { { "5 101", "“101” is not a roll" },
                                          { "5 -3", "“-3” is not a roll" },
                                          { "5.5", "“5.5” is not a roll" },
                                          { "99", "needs more dice" },
                                          { "99 99 99", "takes just 2" } };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    assert_refused (tabletop, legio_test_propose (tabletop, LEGIO_DECLARE_SHOT, "S1 N1"),
                    cases[i][0], cases[i][1]);
  assert_refused (tabletop, legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S2 N1"),
                  "99 99 99 99 3", "cannot be 3. The totals are equal");
  assert_refused (tabletop, legio_test_propose (tabletop, LEGIO_DECLARE_SHOT, "S2 N1"), "",
                  "nothing to shoot with");
}

/* Bows hit shieldless medium foot on 35, whose morale is 65. */
static void
test_shots_fall_together (void **state)
{
  g_autoptr (LegioTabletop) tabletop = legio_test_tabletop (NULL, "MI*B; LI*B; LI*B", "LI*B; MI*B");

  say (tabletop, LEGIO_DECLARE_HITS, "N1", 1);
  fight (tabletop, LEGIO_DECLARE_SHOT, "S1 N1", "1 99", "No. 1 Light Infantry: 1 hit, destroyed");
  fight (tabletop, LEGIO_DECLARE_SHOT, "N1 S1", "35 65",
         "No. 1 Medium Infantry: 1 hit, stands firm");

  fight (tabletop, LEGIO_DECLARE_SHOT, "S2 N2", "35 36 76",
         "No. 2 Medium Infantry: 2 hits, back 1 move, facing away");
  fight (tabletop, LEGIO_DECLARE_SHOT, "S3 N2", "35 36 96",
         "No. 2 Medium Infantry: 2 hits, 1 stand lost, back 1 move in all, facing away");

  say (tabletop, LEGIO_DECLARE_END_PHASE, NULL, 0);
  assert_refused (tabletop, legio_test_propose (tabletop, LEGIO_DECLARE_SHOT, "N1 S1"), "",
                  "is destroyed");
}

static void
test_a_catapult_hits_what_the_players_say (void **state)
{
  g_autoptr (LegioTabletop) tabletop =
      legio_test_tabletop (NULL, "ENG; MC*LS,Sh", "HI*SS,Sh; General");

  fight (tabletop, LEGIO_DECLARE_CATAPULT, "S1", "", "No. 1 Engine: hits nothing");
  fight (tabletop, LEGIO_DECLARE_CATAPULT, "S1 N1 S2 N2", "96 76 90",
         "No. 1 Heavy Infantry: 1 hit, stands firm | No. 2 Medium Cavalry: 1 hit, back 1 move | "
         "No. 2 General: "
         "killed");
}

/* Heavy foot check at 90, and a failure by 10 or less costs no figure. */
static void
test_engines_shoot_together (void **state)
{
  g_autoptr (LegioTabletop) tabletop =
      legio_test_tabletop (NULL, "ENG; ENG; ENG; General", "ENG; HI*SS,Sh");
  LegioDeclaration *join = legio_declaration_new (LEGIO_DECLARE_JOIN, LEGIO_NO_BODY, 0);

  legio_declaration_add (join, legio_test_tabletop_body (tabletop, "S4"),
                         legio_test_tabletop_body (tabletop, "S3"));
  declare (tabletop, join, "", "No. 4 General: joins No. 3 Engine");
  say (tabletop, LEGIO_DECLARE_HITS, "N1", 1);
  fight (tabletop, LEGIO_DECLARE_CATAPULT, "S1 N1", "", "No. 1 Engine of Blue: 1 hit, destroyed");
  fight (tabletop, LEGIO_DECLARE_CATAPULT, "N1 S1", "1", "No. 1 Engine of Red: 1 hit, stands firm");
  fight (tabletop, LEGIO_DECLARE_CATAPULT, "S2 N2", "92",
         "No. 2 Heavy Infantry: 1 hit, back 1 move");
  fight (tabletop, LEGIO_DECLARE_CATAPULT, "S3 N2 S4", "96 93",
         "No. 2 Heavy Infantry: 1 hit, back 1 move in all | No. 4 General: killed");
}

static void
test_a_stand_that_has_evaded_is_caught (void **state)
{
  g_autoptr (LegioTabletop) tabletop =
      legio_test_tabletop (NULL, "HC*LS,Sh; HC*LS,Sh", "LHI*Flamethrower; LI*J,Sh; HI*SS,Sh");
  g_autoptr (LegioDeclaration) second = NULL;

  say (tabletop, LEGIO_DECLARE_OPEN, "N2", 0);
  say (tabletop, LEGIO_DECLARE_EVADE, "N2b", 0);
  say (tabletop, LEGIO_DECLARE_EVADE, "N1", 0);
  second = legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S1 N1");
  assert_false (legio_clash_needs_attack (&(LegioClash){ tabletop->ledger, second }));
  fight (tabletop, LEGIO_DECLARE_MELEE, "S2 N2b", "",
         "No. 2 Heavy Cavalry: holds the ground | No. 2b Light Infantry: 2 hits, destroyed");
}

/* S1 has fought N1 in the rear, and been fought by N2. */
static LegioTabletop *
start_a_melee_of_three (void)
{
  LegioTabletop *tabletop =
      legio_test_tabletop (NULL, "HI*SS,Sh; HI*SS,Sh", "HI*SS,Sh; HI*SS,Sh; HI*SS,Sh");
  LegioLedger *ledger = tabletop->ledger;
  const int south = legio_test_tabletop_body (tabletop, "S1");
  const int north = legio_test_tabletop_body (tabletop, "N1");
  g_autoptr (LegioDeclaration) first =
      legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S1:rear N1");

  ledger->bodies[south].target = north;
  ledger->bodies[south].situation = legio_declaration_party (first, 0)->situation;
  legio_ledger_make_contact (ledger, south, north);
  legio_ledger_make_contact (ledger, south, legio_test_tabletop_body (tabletop, "N2"));
  return tabletop;
}

static void
test_a_rear_is_only_that_of_one_foe (void **state)
{
  g_autoptr (LegioTabletop) tabletop = start_a_melee_of_three ();
  g_autoptr (LegioDeclaration) same =
      legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S1 N1 N2");
  g_autoptr (LegioDeclaration) other = NULL;

  assert_int_equal (legio_party_approach (legio_declaration_party (same, 0), tabletop->muster), 2);
  say (tabletop, LEGIO_DECLARE_HITS, "N1", 0);
  other = legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S1 N2");
  assert_int_equal (legio_party_approach (legio_declaration_party (other, 0), tabletop->muster), 0);
}

static void
test_a_foe_that_is_left_out_is_missed (void **state)
{
  g_autoptr (LegioTabletop) tabletop = start_a_melee_of_three ();
  g_autoptr (LegioDeclaration) melee = legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S2 N2");
  g_autoptr (GPtrArray) cautions =
      legio_clash_list_cautions (&(LegioClash){ tabletop->ledger, melee });

  assert_int_equal (cautions->len, 1);
  assert_non_null (strstr (cautions->pdata[0], "a unit that is not picked"));
}

static void
test_horse_keep_out_of_woods (void **state)
{
  g_autoptr (LegioTabletop) tabletop = legio_test_tabletop (NULL, "HC*LS,Sh; LC*J,Sh", "MI*SS,Sh");
  g_autoptr (LegioDeclaration) melee =
      legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S1 S2 N1:woods");
  g_autoptr (GPtrArray) cautions =
      legio_clash_list_cautions (&(LegioClash){ tabletop->ledger, melee });

  assert_int_equal (cautions->len, 1);
  assert_string_equal (
      cautions->pdata[0],
      "No. 1 Heavy Cavalry cannot enter its enemy’s ground, so it may not attack.");
}

/* Indian horse are used to elephants, and not to camels. */
static void
test_elephants_do_not_cancel_camels (void **state)
{
  const LegioRules *rules = legio_test_rules ();
  g_autoptr (LegioRoster) india = legio_roster_new_from_army (
      legio_catalog_find_army (legio_test_catalog (), rules, "mauryan-india"));
  g_autoptr (LegioTabletop) beasts = legio_test_tabletop (NULL, "El; HCam*LS,Sh", "HI*SS,Sh");
  g_autoptr (LegioTabletop) tabletop =
      legio_tabletop_new (beasts->muster->rosters[LEGIO_SIDE_SOUTH], india, 1, NULL);
  g_autoptr (LegioDeclaration) melee =
      legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S1 S2 N8");
  g_autoptr (LegioWorking) disorder = legio_clash_explain_disorder (
      &(LegioClash){ tabletop->ledger, melee }, legio_declaration_party (melee, 2));

  assert_int_equal (disorder->total.number, LEGIO_POINT);
}

static void
test_a_corrected_time_keeps_the_books (void **state)
{
  g_autoptr (LegioTabletop) tabletop = legio_test_tabletop (NULL, "HI*SS,Sh; LI*J,Sh", "HI*SS,Sh");

  /* A move that is skipped is still sat out. */
  say (tabletop, LEGIO_DECLARE_BARRED, "S1", TRUE);
  set_time (tabletop, 1, LEGIO_SIDE_SOUTH, LEGIO_PHASE_MELEE);
  say (tabletop, LEGIO_DECLARE_END_PHASE, NULL, 0);
  assert_status (tabletop, "S1", "");

  /* A move that was the other side's is not. */
  say (tabletop, LEGIO_DECLARE_BARRED, "S1", TRUE);
  say (tabletop, LEGIO_DECLARE_BARRED, "N1", TRUE);
  say (tabletop, LEGIO_DECLARE_END_PHASE, NULL, 0);
  say (tabletop, LEGIO_DECLARE_FIRST, NULL, LEGIO_SIDE_NORTH);
  assert_state (tabletop, "Turn 1 · Red moves");
  set_time (tabletop, 2, LEGIO_SIDE_NORTH, LEGIO_PHASE_SHOOT);
  assert_status (tabletop, "S1", "");
  assert_status (tabletop, "N1", "May not attack");

  /* One evasion in each of two moves is safe. */
  say (tabletop, LEGIO_DECLARE_OPEN, "S2", 0);
  say (tabletop, LEGIO_DECLARE_EVADE, "S2b", 0);
  set_time (tabletop, 2, LEGIO_SIDE_SOUTH, LEGIO_PHASE_MOVE);
  say (tabletop, LEGIO_DECLARE_EVADE, "S2b", 0);
  assert_status (tabletop, "S2b", "May not attack · Skirmish order");
}

static void
test_a_concession_is_taken_back (void **state)
{
  g_autoptr (LegioTabletop) tabletop = legio_test_tabletop (NULL, "HI*SS,Sh", "HI*SS,Sh");

  say (tabletop, LEGIO_DECLARE_CONCESSION, NULL, LEGIO_SIDE_NORTH);
  assert_refused (tabletop, legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S1 N1"), "",
                  "take back the concession");
  say (tabletop, LEGIO_DECLARE_RESUME, NULL, 0);
  assert_state (tabletop, "Turn 1 · Shooting, before Red moves");
  assert_refused (tabletop, legio_declaration_new (LEGIO_DECLARE_RESUME, LEGIO_NO_BODY, 0), "",
                  "Neither side has conceded");
}

static void
test_elephants_test_and_trample (void **state)
{
  g_autoptr (LegioTabletop) tabletop = legio_test_tabletop (NULL, "El; MI*SS,Sh", "MI*B");
  LegioDeclaration *attack = legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S1 N1");

  assert_true (legio_clash_needs_attack (&(LegioClash){ tabletop->ledger, attack }));
  attack->kind = LEGIO_DECLARE_ATTACK;
  declare (tabletop, attack, "76", "No. 1 Elephants: will not attack");
  assert_status (tabletop, "S1", "May not attack");

  fight (tabletop, LEGIO_DECLARE_SHOT, "N1 S1", "20 21 66",
         "No. 1 Elephants: 1 hit, back 1 move, tramples any friends in its way");
  fight (tabletop, LEGIO_DECLARE_TRAMPLE, "S1 S2", "1 00 75 75",
         "No. 2 Medium Infantry: 2 hits, stands firm");
}

static void
test_skirmish_order (void **state)
{
  g_autoptr (LegioTabletop) tabletop = legio_test_tabletop (NULL, "HI*SS,Sh", "LI*J,Sh; HI*SS,Sh");
  const LegioPoints points = tabletop->muster->units[1].points;
  g_autoptr (LegioDeclaration) melee = NULL;
  g_autoptr (GPtrArray) cautions = NULL;

  say (tabletop, LEGIO_DECLARE_HITS, "N1", 3);
  say (tabletop, LEGIO_DECLARE_OPEN, "N1", 0);
  assert_int_equal (tabletop->ledger->bodies[2].hits, 2);
  assert_int_equal (tabletop->ledger->bodies[3].hits, 1);

  melee = legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S1 N1b");
  cautions = legio_clash_list_cautions (&(LegioClash){ tabletop->ledger, melee });
  assert_string_equal (cautions->pdata[0],
                       "No. 1b Light Infantry is in skirmish order, and must evade formed troops.");

  say (tabletop, LEGIO_DECLARE_EVADE, "N1b", 0);
  assert_status (tabletop, "N1b", "May not attack · Skirmish order");
  say (tabletop, LEGIO_DECLARE_EVADE, "N1b", 0);
  assert_status (tabletop, "N1b", "Destroyed");
  assert_int_equal (legio_ledger_loss (tabletop->ledger, LEGIO_SIDE_NORTH), points / 2);
  say (tabletop, LEGIO_DECLARE_CLOSE, "N1a", 0);
  assert_status (tabletop, "N1", "1 stand lost");
}

static void
test_a_bar_lasts_through_the_next_move (void **state)
{
  g_autoptr (LegioTabletop) tabletop = legio_test_tabletop (NULL, "HI*SS,Sh", "HI*SS,Sh");

  say (tabletop, LEGIO_DECLARE_BARRED, "N1", TRUE);
  for (guint phase = 0; phase < 6; phase++)
    {
      assert_status (tabletop, "N1", "May not attack");
      say (tabletop, LEGIO_DECLARE_END_PHASE, NULL, 0);
    }
  assert_status (tabletop, "N1", "");
  assert_state (tabletop, "Turn 2 · Shooting, before Red moves");
}

static void
test_endings_follow_corrections (void **state)
{
  g_autoptr (LegioTabletop) tabletop =
      legio_test_tabletop (NULL, "HI*SS,Sh; HI*SS,Sh", "HI*SS,Sh; HI*SS,Sh");

  say (tabletop, LEGIO_DECLARE_BREAK_POINT, NULL, 50);
  say (tabletop, LEGIO_DECLARE_HITS, "N1", 0);
  assert_state (tabletop, "Turn 1 · Shooting, before Red moves");
  say (tabletop, LEGIO_DECLARE_END_PHASE, NULL, 0);
  assert_state (tabletop, "Red wins: Blue broke in turn 1.");
  assert_refused (tabletop, legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S1 N2"), "",
                  "The game ends before this");

  say (tabletop, LEGIO_DECLARE_HITS, "N1", 4);
  set_time (tabletop, 12, LEGIO_SIDE_SOUTH, LEGIO_PHASE_SHOOT);
  for (guint phase = 0; phase < 6; phase++)
    say (tabletop, LEGIO_DECLARE_END_PHASE, NULL, 0);
  assert_state (tabletop, "Red wins: it had lost the smaller share when night fell after turn 12.");
  say (tabletop, LEGIO_DECLARE_NORTH_LOSS, NULL, 0);
  assert_state (tabletop, "A draw: night fell after turn 12, with neither side clearly ahead.");
  say (tabletop, LEGIO_DECLARE_TURN_LIMIT, NULL, 13);
  assert_state (tabletop, "Turn 12 · Melee, after Blue has moved");
}

static void
test_beasts_disorder_once (void **state)
{
  g_autoptr (LegioTabletop) tabletop = legio_test_tabletop (NULL, "El; HI*SS,Sh", "HC*LS,Sh");
  g_autoptr (LegioDeclaration) melee =
      legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S1 S2:rear N1:near-beasts");
  g_autoptr (LegioWorking) disorder = legio_clash_explain_disorder (
      &(LegioClash){ tabletop->ledger, melee }, legio_declaration_party (melee, 2));

  assert_int_equal (disorder->total.number, 3 * LEGIO_POINT);
}

static void
test_figures_are_changed_by_hand (void **state)
{
  g_autoptr (LegioTabletop) tabletop = legio_test_tabletop (NULL, "MI*B", "HI*SS,Sh");
  LegioDeclaration *shot = legio_test_propose (tabletop, LEGIO_DECLARE_SHOT, "S1 N1");

  legio_declaration_party (shot, 0)->factor_change = 30;
  legio_declaration_party (shot, 1)->morale_change = -40;
  declare (tabletop, shot, "50 51 51", "No. 1 Heavy Infantry: 1 hit, back 1 move");
}

static void
test_the_same_dice_come_after_an_undo (void **state)
{
  g_autoptr (LegioTabletop) tabletop = legio_test_tabletop (NULL, "HI*PK,Sh", "HI*Pi,Sh");
  g_autoptr (LegioTabletop) again = legio_tabletop_copy (tabletop);
  g_autoptr (LegioDeclaration) melee = legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S1 N1");

  assert_true (legio_tabletop_roll (tabletop, melee, NULL));
  assert_int_equal (again->ledger->bodies[2].hits, 8);
  assert_true (legio_tabletop_roll (again, melee, NULL));
  assert_true (tabletop->n_dice >= 5);
  assert_int_equal (again->n_dice, tabletop->n_dice);
  assert_memory_equal (last_ruling (again)->declaration->dice->data,
                       last_ruling (tabletop)->declaration->dice->data, tabletop->n_dice);
}

static void
keep_hits_and_score (const LegioRules *rules)
{
  g_autoptr (LegioRoster) roster = legio_roster_new (rules);
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioTabletop) tabletop = NULL;

  LEGIO_FOREACH (const LegioType, type, rules->types)
    {
      g_autoptr (LegioUnit) unit = legio_unit_new (rules, type->id, NULL, 0);

      legio_roster_append (roster, unit);
    }
  tabletop = legio_tabletop_new (roster, roster, 1, &error);
  assert_no_error (error);
  say (tabletop, LEGIO_DECLARE_HITS, "N1", 0);
  assert_int_equal (legio_ledger_loss (tabletop->ledger, LEGIO_SIDE_NORTH),
                    tabletop->muster->units[0].points);
  assert_refused (tabletop, legio_test_propose (tabletop, LEGIO_DECLARE_MELEE, "S1 N2"), "",
                  "keeps hits and score only");
}

static void
test_other_rule_sets_keep_hits_and_score (void **state)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (legio_test_catalog ());
  guint n_others = 0;

  LEGIO_FOREACH (const LegioRules, rules, all)
    if (rules != legio_test_rules ())
      {
        n_others++;
        keep_hits_and_score (rules);
      }
  assert_int_equal (n_others, 4);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_a_melee_is_walked_through),
    cmocka_unit_test (test_bad_dice_change_nothing),
    cmocka_unit_test (test_shots_fall_together),
    cmocka_unit_test (test_a_catapult_hits_what_the_players_say),
    cmocka_unit_test (test_engines_shoot_together),
    cmocka_unit_test (test_a_stand_that_has_evaded_is_caught),
    cmocka_unit_test (test_a_rear_is_only_that_of_one_foe),
    cmocka_unit_test (test_a_foe_that_is_left_out_is_missed),
    cmocka_unit_test (test_horse_keep_out_of_woods),
    cmocka_unit_test (test_elephants_do_not_cancel_camels),
    cmocka_unit_test (test_a_corrected_time_keeps_the_books),
    cmocka_unit_test (test_a_concession_is_taken_back),
    cmocka_unit_test (test_elephants_test_and_trample),
    cmocka_unit_test (test_skirmish_order),
    cmocka_unit_test (test_a_bar_lasts_through_the_next_move),
    cmocka_unit_test (test_endings_follow_corrections),
    cmocka_unit_test (test_beasts_disorder_once),
    cmocka_unit_test (test_figures_are_changed_by_hand),
    cmocka_unit_test (test_the_same_dice_come_after_an_undo),
    cmocka_unit_test (test_other_rule_sets_keep_hits_and_score),
  };

  return legio_test_run (tests);
}
