/* SPDX-License-Identifier: MIT */

/* Hints: each is an order that the computer would give, with the reason that decided it. */

#include "core/game/players/computer/hint.h"
#include "core/game/seeded-dice.h"
#include "core/playtest/pairing.h"
#include "tests/support/computer-scenes.h"

static void
assert_hint (const LegioScene *scene, gboolean has_order, const char *start)
{
  g_autoptr (LegioHint) hint = legio_hint_new (scene->position, 0);
  g_autofree char *given = g_strndup (hint->sentence, strlen (start));

  assert_string_equal (given, start);
  assert_int_equal (hint->has_order, has_order);
}

static void
a_move_has_the_reason_that_decided_it (void **state)
{
  static const struct {
    const char *units;
    const char *ground;
    gboolean has_order;
    const char *start;
  } cases[] = {
    { "S L15 N HI*LS,Sh; N L2 S MI*SS,Sh", NULL, TRUE, "Advance, to close" },
    { "S L10 N HI*PK,Sh; N L7 S MI*SS,Sh", NULL, TRUE, "Attack N1" },
    { "S L10 N LI*B; N L5 S HC*LS,Sh", "woods N10", TRUE,
      "Move to where fewer enemies can reach it" },
    { "S L12 N LI*J; N L6 S HI*PK,Sh", NULL, TRUE, "Open into skirmish order, to shoot at N1" },
    { "S L15 N ENG; N L3 S MI*SS,Sh", NULL, FALSE, "Stay, to shoot at N1" },
    { "S L16 N General; S L10 N HI*LS,Sh; N L2 S MI*SS,Sh", NULL, TRUE, "Follow behind the line" },
  };

  for (guint i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioScene) scene = legio_scene_on_squares (cases[i].units, cases[i].ground);

      assert_hint (scene, cases[i].has_order, cases[i].start);
    }
}

static void
deployment_and_shooting_have_hints (void **state)
{
  g_autoptr (LegioScene) boxed =
      legio_scene_on_squares ("S L16 N HCh*B; N L2 S MI*SS,Sh", "woods K16 K15 L15 M15 M16");
  g_autoptr (LegioScene) archers =
      legio_scene_on_squares ("S L10 N MI*B; N K7 S SHC*LS; N N6 S MI*2H", NULL);

  legio_scene_rewind (boxed);
  assert_hint (boxed, TRUE, "Deploy it where the ground does not bar");
  legio_scene_skip_to (archers, LEGIO_SIDE_SOUTH, LEGIO_PHASE_SHOOT);
  assert_hint (archers, TRUE, "Shoot at N2");
}

/* The attacker spends 6 of its 8 to open and attack, and the stand evades only 2. */
static void
a_stand_that_would_be_caught_is_told_to_fight (void **state)
{
  g_autoptr (LegioScene) scene = legio_scene_on_squares ("S L10 N LI*J; N L5 S LC*J", NULL);

  assert_quiet (scene, "S1 open M10; ask yes; end; N1 open K5; N1a L6 L7 L8 L9");
  assert_int_equal (scene->position->awaiting, LEGIO_AWAIT_EVASION);
  assert_hint (scene, TRUE, "Stand and fight N1a");
}

static void
check_hint (const LegioPosition *position, int body, const LegioOrder *given)
{
  g_autoptr (LegioHint) hint = legio_hint_new (position, body);

  assert_true (g_str_has_suffix (hint->sentence, "."));
  assert_null (strstr (hint->sentence, "(null)"));
  if (hint->has_order)
    assert_int_equal (legio_position_check (position, &hint->order), LEGIO_ALLOWED);
  if (given != NULL)
    {
      assert_true (hint->has_order);
      assert_memory_equal (&hint->order, given, sizeof *given);
    }
}

/* Both sides ask to be asked, so that every kind of question comes up. */
static void
check_battle (const LegioSetup *setup, guint32 seed)
{
  g_autoptr (LegioPosition) position = legio_position_new (setup, NULL);
  LegioSeededDice dice = { seed };
  const LegioDiceCup cup = legio_seeded_dice_cup (&dice);
  gpointer memories[LEGIO_N_SIDES];

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      memories[side] = legio_computer_player.new_memory (setup);
      position->wants_asking[side] = TRUE;
    }
  while (position->awaiting != LEGIO_AWAIT_NOTHING)
    {
      const LegioOrder order = legio_computer_player.decide (memories[position->asked], position);

      if (order.kind == LEGIO_ORDER_END)
        LEGIO_FOREACH_BODY (body, position, position->asked)
          check_hint (position, body, NULL);
      else if (order.kind != LEGIO_ORDER_WILL_EVADE)
        check_hint (position, order.body, &order);
      assert_true (legio_position_apply (position, &order, &cup, NULL, NULL));
    }
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    legio_computer_player.free_memory (memories[side]);
}

static void
a_hint_is_the_computers_own_order (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-carthage");
  g_autoptr (LegioRoster) opponent = legio_test_roster ("palmyra");
  const LegioPairing pairing = { .roster = roster,
                                 .opponent = opponent,
                                 .terrain = roster->rules->terrain };

  for (guint32 seed = 0; seed < legio_test_samples (1, 4); seed++)
    {
      g_autoptr (LegioBattle) battle = legio_pairing_set_up (&pairing, seed, NULL);
      g_autoptr (LegioSetup) setup = legio_setup_new (battle, NULL, NULL);

      check_battle (setup, seed);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_move_has_the_reason_that_decided_it),
    cmocka_unit_test (deployment_and_shooting_have_hints),
    cmocka_unit_test (a_stand_that_would_be_caught_is_told_to_fight),
    cmocka_unit_test (a_hint_is_the_computers_own_order),
  };

  return legio_test_run (tests);
}
