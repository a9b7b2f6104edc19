/* SPDX-License-Identifier: MIT */

/* What a player is told before an order must be what the umpire then does. */

#include "core/game/advice/advice-words.h"
#include "core/game/advice/timeline.h"
#include "core/game/players/players.h"
#include "core/odds/odds.h"
#include "tests/support/output.h"
#include "tests/support/random-orders.h"
#include "tests/support/scenes.h"

#include <math.h>

static int
roll_fifty (gpointer data, int sides)
{
  return MIN (50, sides);
}

static GArray *
apply (LegioPosition *position, LegioOrder order)
{
  GArray *events = g_array_new (FALSE, FALSE, sizeof (LegioEvent));

  assert_true (
      legio_position_apply (position, &order, &(LegioDiceCup){ roll_fifty }, events, NULL));
  return events;
}

static LegioScene *
scene_of (const char *units, const char *ground)
{
  return legio_scene_new (NULL, LEGIO_GRID_SQUARE, units, ground);
}

static LegioAttack
best_attack (const LegioScene *scene, const char *target)
{
  g_autoptr (LegioReach) reach = legio_reach_new (scene->position, legio_scene_body (scene, "S1"));
  g_autoptr (GArray) attacks = legio_reach_list_attacks (reach, TRUE);
  const LegioAttack *best = legio_attacks_find_best (attacks, legio_scene_body (scene, target));

  assert_non_null (best);
  return best != NULL ? *best : (LegioAttack){ 0 };
}

static LegioRefusal
why_no_attack (const LegioScene *scene)
{
  g_autoptr (LegioReach) reach = legio_reach_new (scene->position, legio_scene_body (scene, "S1"));

  return legio_reach_explain_no_attack (reach, legio_scene_body (scene, "N1"));
}

/* For the south's first `n_units`. */
static LegioManoeuvre *
plan (const LegioScene *scene, int n_units, const char *cell)
{
  g_autoptr (GArray) bodies = g_array_new (FALSE, FALSE, sizeof (int));

  for (int body = 0; body < 2 * n_units; body += 2)
    g_array_append_val (bodies, body);
  return legio_manoeuvre_new (
      scene->position, bodies,
      (LegioGoal){ LEGIO_NO_CELL, legio_scene_cell (scene, cell), LEGIO_NO_FACING, TRUE });
}

/* Carries the manoeuvre out. `cells` are those of the south's bodies, in order. */
static void
assert_ends_in (LegioScene *scene, const LegioManoeuvre *manoeuvre, const char *cells)
{
  g_autoptr (GString) found = g_string_new (NULL);

  for (guint i = 0; i < manoeuvre->moves->len; i++)
    legio_scene_play (scene, g_array_index (manoeuvre->moves, LegioMove, i).order, "");
  LEGIO_FOREACH_BODY (body, scene->position, LEGIO_SIDE_SOUTH)
    g_string_append_printf (
        found, "%s%s", found->len > 0 ? " " : "",
        legio_board_cell_name (&scene->setup->board, scene->position->bodies[body].cell));
  assert_string_equal (found->str, cells);
}

static void
a_frontal_attack_has_the_odds_of_the_match_up (void **state)
{
  g_autoptr (LegioScene) scene = scene_of ("S H10 N HI*PK,Sh; N H7 S MI*SS,Sh", NULL);
  const LegioFight fight =
      legio_fight_plain (&scene->setup->profiles[0].state, &scene->setup->profiles[1].state);
  const LegioAttack attack = best_attack (scene, "N1");
  LegioDuel duel;

  assert_true (legio_odds_duel (&fight, &duel, NULL));
  assert_int_equal (attack.approach, LEGIO_APPROACH_FRONT);
  assert_int_equal (attack.stride.cell, legio_scene_cell (scene, "H8"));
  assert_int_equal (attack.factors[LEGIO_ATTACKER] * LEGIO_POINT,
                    duel.first_factor[LEGIO_ATTACKER].number);
  assert_true (fabs (attack.holds[LEGIO_ATTACKER] - duel.holds[LEGIO_ATTACKER]) < 1e-9);
}

static void
the_best_attack_goes_round_a_flank (void **state)
{
  g_autoptr (LegioScene) scene = scene_of ("S J10 N MC*SS,Sh; N H7 S HI*PK,Sh", NULL);

  assert_int_not_equal (best_attack (scene, "N1").approach, LEGIO_APPROACH_FRONT);
}

static void
a_stand_in_skirmish_order_evades_or_is_caught (void **state)
{
  g_autoptr (LegioScene) scene = scene_of ("S H10 N HI*PK,Sh; N H7 S LI*J", NULL);
  LegioBody *stand = &scene->position->bodies[legio_scene_body (scene, "N1")];

  stand->open = TRUE;
  assert_int_equal (best_attack (scene, "N1").response, LEGIO_RESPONSE_EVADES);
  stand->evaded = TRUE;
  assert_int_equal (best_attack (scene, "N1").response, LEGIO_RESPONSE_IS_DESTROYED);
}

static void
an_attack_that_cannot_be_made_says_why (void **state)
{
  g_autoptr (LegioScene) far = scene_of ("S H16 N HI*PK,Sh; N H2 S MI*SS", NULL);
  g_autoptr (LegioScene) woods = scene_of ("S H10 N MC*SS; N H7 S MI*SS", "woods H7");
  g_autoptr (LegioScene) shaken = scene_of ("S H10 N HI*PK,Sh; N H7 S MI*SS", NULL);

  shaken->position->bodies[0].recovering = TRUE;
  assert_int_equal (why_no_attack (far), LEGIO_REFUSED_TOO_FAR);
  assert_int_equal (why_no_attack (woods), LEGIO_REFUSED_ENEMY_GROUND);
  assert_int_equal (why_no_attack (shaken), LEGIO_REFUSED_RECOVERING);
}

/* Two stands with a factor of 20: 1 − 0.8². */
static void
a_shot_has_the_chance_of_one_hit_or_more (void **state)
{
  g_autoptr (LegioScene) scene = scene_of ("S H10 N LMI*J,Sh; N H7 S LMI*Pi,Sh", NULL);

  assert_true (
      fabs (legio_shot_chance (scene->position, 0, legio_scene_body (scene, "N1")) - 0.36) < 1e-9);
}

static void
a_line_of_two_ranks_moves_as_one_with_its_general (void **state)
{
  g_autoptr (LegioScene) scene =
      scene_of ("S H11 N MI*SS; S H10 N MI*SS; S I10 N MI*SS; S H10 N General; N A1 S MI*SS", NULL);
  g_autoptr (LegioManoeuvre) manoeuvre = plan (scene, 3, "I9");

  assert_int_equal (manoeuvre->n_short, 0);
  assert_ends_in (scene, manoeuvre, "H10 H9 I9 H9");
}

static void
a_unit_that_cannot_keep_its_place_goes_as_near_as_it_can (void **state)
{
  g_autoptr (LegioScene) scene =
      scene_of ("S H12 N MC*SS; S I12 N MC*SS; N A1 S MI*SS", "woods I9");
  g_autoptr (LegioManoeuvre) manoeuvre = plan (scene, 2, "H9");

  assert_int_equal (manoeuvre->n_short, 1);
  assert_ends_in (scene, manoeuvre, "H9 I10");
}

static void
one_unit_is_refused_with_the_reason (void **state)
{
  g_autoptr (LegioScene) scene = scene_of ("S H12 N MC*SS; N A1 S MI*SS", "woods H10");
  g_autoptr (LegioManoeuvre) into_woods = plan (scene, 1, "H10");
  g_autoptr (LegioManoeuvre) too_far = plan (scene, 1, "H1");
  g_autoptr (LegioManoeuvre) nowhere = plan (scene, 1, "H12");

  assert_int_equal (into_woods->refusal, LEGIO_REFUSED_IMPASSABLE);
  assert_int_equal (too_far->refusal, LEGIO_REFUSED_TOO_FAR);
  assert_int_equal (nowhere->refusal, LEGIO_REFUSED_NO_MOVE);
}

static void
walking_up_to_an_enemy_attacks_it (void **state)
{
  g_autoptr (LegioScene) scene = scene_of ("S H10 N MI*SS; N H7 S MI*SS", NULL);
  g_autoptr (LegioManoeuvre) manoeuvre = plan (scene, 1, "H8");

  assert_int_equal (g_array_index (manoeuvre->moves, LegioMove, 0).target,
                    legio_scene_body (scene, "N1"));
}

/* Carries the manoeuvre out and ends the move. Returns how many blows were struck as foretold. */
static guint
check_blows (const LegioPosition *before, const LegioManoeuvre *manoeuvre,
             const LegioAttack *attack)
{
  g_autoptr (LegioPosition) position = legio_position_copy (before);
  g_autoptr (GArray) events = NULL;
  const int bodies[LEGIO_N_ROLES] = { attack->attacker, attack->target };
  guint n_blows = 0;

  for (guint i = 0; i < manoeuvre->moves->len; i++)
    g_array_unref (apply (position, g_array_index (manoeuvre->moves, LegioMove, i).order));
  events = apply (position, (LegioOrder){ LEGIO_ORDER_END });

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    for (guint i = 0; i < events->len; i++)
      {
        const LegioEvent *event = &g_array_index (events, LegioEvent, i);

        /* An earlier melee may take away a cause of disorder, which no advice can foretell. */
        if (event->kind == LEGIO_EVENT_DESTROYED)
          break;
        if (event->kind == LEGIO_EVENT_STRIKE && event->unit.body == bodies[role] &&
            event->target.body == bodies[legio_combat_role_other (role)] &&
            (role == LEGIO_ATTACKER || attack->struck == attack->attacker))
          {
            assert_int_equal (event->factor, attack->factors[role]);
            n_blows++;
            break;
          }
      }
  return n_blows;
}

static guint
check_attacks (const LegioPosition *position, int body, guint every)
{
  g_autoptr (LegioReach) reach = legio_reach_new (position, body);
  g_autoptr (GArray) attacks = legio_reach_list_attacks (reach, TRUE);
  g_autoptr (GArray) bodies = g_array_append_val (g_array_new (FALSE, FALSE, sizeof (int)), body);
  guint n_checked = 0;

  for (guint i = 0; i < attacks->len; i += every)
    {
      const LegioAttack *attack = &g_array_index (attacks, LegioAttack, i);
      g_autoptr (LegioManoeuvre) manoeuvre = legio_manoeuvre_new (
          position, bodies,
          (LegioGoal){ LEGIO_NO_CELL, attack->stride.cell, attack->stride.facing, TRUE });

      if (attack->response == LEGIO_RESPONSE_FIGHTS && attack->goes_in > 0.5)
        {
          assert_true (attack->has_odds);
          n_checked += check_blows (position, manoeuvre, attack);
        }
    }
  return n_checked;
}

static void
a_general_who_is_sent_to_the_target_counts_for_it (void **state)
{
  g_autoptr (LegioScene) scene =
      scene_of ("S H4 S MC*SS,Sh; N H7 S HI*LS,Sh; N H6 S General", NULL);

  assert_true (check_attacks (scene->position, 0, 1) >= 2);
}

/* The second takes the enemy in the flank, which disorders it against the first too. */
static void
a_line_is_told_the_factors_of_its_attacks_together (void **state)
{
  g_autoptr (LegioScene) scene =
      scene_of ("S H9 N HI*LS,Sh; S G8 E MC*SS,Sh; N H7 S HI*PK,Sh", NULL);
  g_autoptr (LegioManoeuvre) manoeuvre = plan (scene, 2, "G7");
  g_autoptr (GArray) attacks = legio_manoeuvre_list_attacks (scene->position, manoeuvre);
  guint n_blows = 0;

  assert_int_equal (attacks->len, 2);
  for (guint i = 0; i < attacks->len; i++)
    n_blows += check_blows (scene->position, manoeuvre, &g_array_index (attacks, LegioAttack, i));
  assert_int_equal (n_blows, 3);
}

/* Elephants have a morale of 65, and 10 more as they charge. */
static void
the_chance_on_the_map_counts_the_test_before_an_attack (void **state)
{
  g_autoptr (LegioScene) scene = scene_of ("S H10 N EL; N H7 S LI*J", NULL);
  LegioBody *stand = &scene->position->bodies[legio_scene_body (scene, "N1")];
  g_autofree char *chance = NULL;
  LegioAttack attack;

  stand->open = stand->evaded = TRUE;
  attack = best_attack (scene, "N1");
  chance = legio_attack_describe_briefly (&attack);
  assert_string_equal (chance, "75%");
}

static void
a_flamethrower_shoots_only_at_the_first_to_reach_it (void **state)
{
  g_autoptr (LegioScene) scene =
      scene_of ("S H9 N HI*LS,Sh; S F7 E HI*LS,Sh; N H7 S LHI*Flamethrower", NULL);
  g_autoptr (LegioManoeuvre) manoeuvre = plan (scene, 1, "H8");
  g_autoptr (GArray) first = legio_manoeuvre_list_attacks (scene->position, manoeuvre);
  g_autoptr (GArray) second = NULL;

  assert_int_equal (g_array_index (first, LegioAttack, 0).response, LEGIO_RESPONSE_SHOOTS);
  assert_true (legio_attack_chance (&g_array_index (first, LegioAttack, 0)) < 1);

  scene->position->bodies[legio_scene_body (scene, "N1")].standing.evades = FALSE;
  legio_scene_play (scene, legio_scene_move (scene, "S2", "G7"), "");
  second = legio_manoeuvre_list_attacks (scene->position, manoeuvre);
  assert_int_equal (g_array_index (second, LegioAttack, 0).response, LEGIO_RESPONSE_CANNOT_FIGHT);
  assert_true (legio_attack_chance (&g_array_index (second, LegioAttack, 0)) == 1);
}

static void
an_enemy_that_has_been_driven_back_has_all_its_next_move (void **state)
{
  g_autoptr (LegioScene) scene = scene_of ("S H10 N HI*LS,Sh; N H7 S LI*J", NULL);
  g_autofree char *figures = NULL;

  scene->position->bodies[legio_scene_body (scene, "N1")].halted = TRUE;
  figures = legio_body_describe_figures (scene->position, legio_scene_body (scene, "N1"));
  assert_contains (figures, "Move: 4 of 4 left");
}

/* Nobody hits, and the totals are equal, so 50 is a draw. The south then fails its morale by 25. */
static void
a_drawn_melee_and_its_losses_are_explained (void **state)
{
  g_autoptr (LegioScene) scene = scene_of ("S H9 N MI*LS,Sh; N H8 S MI*LS,Sh", NULL);
  g_autoptr (GString) text = g_string_new (NULL);
  g_autoptr (GPtrArray) lines = NULL;

  legio_scene_play (scene, (LegioOrder){ LEGIO_ORDER_ATTACK, 0 }, "");
  legio_scene_play (scene, (LegioOrder){ LEGIO_ORDER_END }, "100 100 100 100 1 50 100 1");
  lines = legio_story_tell (scene->setup, scene->events);
  LEGIO_FOREACH (const LegioStoryLine, line, lines)
    {
      g_autofree char *working = legio_story_line_explain (scene->setup, line);

      g_string_append_printf (text, "%s %s ", line->text, working != NULL ? working : "");
    }
  assert_contains (text->str, "a coin chose the higher.\nRolled 50: both sides take 1 hit.");
  assert_contains (text->str, "N1 Medium Infantry takes 1 hit for that.");
  assert_contains (text->str, "S1 Medium Infantry takes 1 hit for failing its morale check.");
}

static LegioGame *
play_rush (guint32 seed)
{
  g_autoptr (LegioBattle) battle = legio_test_random_battle (legio_test_rules (), seed);
  g_autoptr (LegioGame) start =
      legio_game_new (battle, NULL, &(LegioSeating){ { "rush", "rush" } }, seed, NULL);

  return legio_game_play_programs (start, NULL, NULL);
}

static void
a_replay_stops_between_the_attacks_and_their_melees (void **state)
{
  g_autoptr (LegioGame) game = play_rush (1);
  g_autoptr (GArray) stops = legio_game_list_stops (game);
  guint n_charges = 0;

  assert_int_equal (g_array_index (stops, guint, stops->len - 1), game->n_plies);
  for (guint i = 1; i < stops->len; i++)
    {
      g_autoptr (LegioGame) earlier = legio_game_rewind (game, g_array_index (stops, guint, i));
      g_autofree char *summary = legio_game_summarize_last_stretch (earlier);

      assert_int_equal (legio_games_count_shared (game, earlier), earlier->n_plies);
      assert_string_not_equal (summary, "Nothing happens.");
      if (strstr (summary, "attacks") != NULL)
        {
          assert_null (strstr (summary, "melee"));
          n_charges++;
        }
    }
  assert_true (n_charges > 0);
}

static void
a_sides_own_moves_are_no_news_to_it (void **state)
{
  g_autoptr (LegioGame) game = play_rush (1);
  g_autoptr (GPtrArray) plies = legio_game_list_plies (game);
  guint n_told = 0;

  for (guint i = 0; i < plies->len; i += 5)
    if (((const LegioPly *) plies->pdata[i])->order.kind == LEGIO_ORDER_MOVE)
      {
        g_autoptr (LegioGame) before = legio_game_rewind (game, i);
        g_autoptr (LegioGame) after = legio_game_rewind (game, i + 1);
        g_autofree char *old_news = legio_game_describe_news (before);
        g_autofree char *news = legio_game_describe_news (after);

        assert_int_equal (g_strcmp0 (old_news, news), 0);
        n_told += news != NULL;
      }
  assert_true (n_told > 0);
}

static void
the_factors_shown_are_those_then_rolled (void **state)
{
  guint n_checked = 0;

  for (guint32 seed = 1; seed <= legio_test_samples (1, 12); seed++)
    {
      g_autoptr (LegioGame) game = play_rush (seed);
      g_autoptr (GPtrArray) plies = legio_game_list_plies (game);
      g_autoptr (LegioPosition) position = legio_position_new (game->setup, NULL);

      for (guint i = 0; i < plies->len; i++)
        {
          const LegioPly *ply = plies->pdata[i];

          if (ply->order.kind == LEGIO_ORDER_MOVE && i % 4 == 0)
            n_checked += check_attacks (position, ply->order.body, 3);
          legio_position_repeat (position, ply);
        }
    }
  assert_true (n_checked > 10);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_frontal_attack_has_the_odds_of_the_match_up),
    cmocka_unit_test (the_best_attack_goes_round_a_flank),
    cmocka_unit_test (a_stand_in_skirmish_order_evades_or_is_caught),
    cmocka_unit_test (an_attack_that_cannot_be_made_says_why),
    cmocka_unit_test (a_shot_has_the_chance_of_one_hit_or_more),
    cmocka_unit_test (a_line_of_two_ranks_moves_as_one_with_its_general),
    cmocka_unit_test (a_unit_that_cannot_keep_its_place_goes_as_near_as_it_can),
    cmocka_unit_test (one_unit_is_refused_with_the_reason),
    cmocka_unit_test (walking_up_to_an_enemy_attacks_it),
    cmocka_unit_test (a_general_who_is_sent_to_the_target_counts_for_it),
    cmocka_unit_test (a_line_is_told_the_factors_of_its_attacks_together),
    cmocka_unit_test (the_chance_on_the_map_counts_the_test_before_an_attack),
    cmocka_unit_test (a_flamethrower_shoots_only_at_the_first_to_reach_it),
    cmocka_unit_test (an_enemy_that_has_been_driven_back_has_all_its_next_move),
    cmocka_unit_test (a_drawn_melee_and_its_losses_are_explained),
    cmocka_unit_test (a_replay_stops_between_the_attacks_and_their_melees),
    cmocka_unit_test (a_sides_own_moves_are_no_news_to_it),
    cmocka_unit_test (the_factors_shown_are_those_then_rolled),
  };

  return legio_test_run (tests);
}
