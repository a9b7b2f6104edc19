/* SPDX-License-Identifier: MIT */

/* House rules change the game, and no figure that they may have stops one. */

#include "core/game/players/players.h"
#include "core/game/score.h"
#include "tests/support/house-rules.h"
#include "tests/support/output.h"
#include "tests/support/random-orders.h"
#include "tests/support/scene-scripts.h"

#define BASE "legio-quaternarius"
#define RELEASED "tests/release/1.0.0/house-rules/club-quaternarius.xml"

static const LegioRules *
adopt (const char *text, const char *id)
{
  g_autoptr (GError) error = NULL;

  legio_test_write (LEGIO_TEST_HOUSE_FILE, text);
  legio_catalog_choose_rules (legio_test_catalog (), LEGIO_TEST_HOUSE_FILE, &error);
  assert_no_error (error);
  legio_catalog_prefer_rules (legio_test_catalog (), NULL);
  return legio_catalog_resolve_rules (legio_test_catalog (), id);
}

/* The built-in rules, with `value` in every cell of each row of one table, or at the start of the
 * first rung of one scale. */
static const LegioRules *
change (const char *id, const char *value)
{
  g_autofree char *path = legio_test_source_path ("data/rules/" BASE ".xml");
  g_autofree char *text = legio_test_read (path);
  g_autofree char *pattern = g_strdup_printf ("(?s)<(table|scale) id=\"%s\".*?</\\1>", id);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  g_autofree char *cell = g_strconcat ("\\g<1>", value, NULL);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;

  assert_true (g_regex_match (regex, text, 0, &match));
  before = g_match_info_fetch (match, 0);
  after =
      legio_test_replace (before, "(<row [^>]*value=\"|<scale[^>]*>\\s*<rung from=\")[^\"]*", cell);
  return legio_test_house_rules (BASE, before, after);
}

static LegioScene *
scene_with (const char *id, const char *value, const char *units)
{
  return legio_scene_new_with_options (change (id, value), LEGIO_GRID_SQUARE, units, NULL, NULL);
}

static void
assert_then_allows (const char *id, const char *value, const char *units, const char *order)
{
  g_autoptr (LegioScene) changed = scene_with (id, value, units);
  g_autoptr (LegioScene) plain = legio_scene_on_squares (units, NULL);
  const LegioOrder parsed = legio_scene_order (plain, order);

  assert_int_not_equal (legio_position_check (plain->position, &parsed), LEGIO_ALLOWED);
  assert_allows (changed, order);
}

static void
the_tables_of_moving (void **state)
{
  static const char *const foot = "S H8 N HI*LS; N A1 S HI*LS";

  assert_then_allows ("move", "4", foot, "S1 H7 H6 H5 H4");
  assert_then_allows ("turning", "0", foot, "S1 S H9 H10 H11 N");
  assert_then_allows ("backward", "1", foot, "S1 H9 H10 H11");
  assert_then_allows ("may-attack", "1", "S H8 N ENG; N H7 S HI*LS", "S1 attack");
}

static void
assert_then_plays (const char *id, const char *value, const char *units, LegioPhase phase,
                   const char *events)
{
  g_autoptr (LegioScene) scene = scene_with (id, value, units);

  if (phase == LEGIO_PHASE_MELEE)
    assert_quiet (scene, "S1 attack");
  else
    legio_scene_skip_to (scene, LEGIO_SIDE_SOUTH, phase);
  assert_plays (scene, "end", events);
}

#define shooting(id, value, units, events)                                                         \
  assert_then_plays (id, value, units, LEGIO_PHASE_SHOOT, events)
#define SHELLED(code) "N H1 S ENG; S H8 N " code
#define HIT "N1 shoot S1 25 (1) 1; "

static void
the_tables_of_shooting_and_falling_back (void **state)
{
  shooting ("catapult", "40", SHELLED ("HI*LS"), "N1 shoot S1 40 (41)");
  shooting ("range", "6", SHELLED ("HI*LS"), "");
  shooting ("arc-left", "90", "N H8 S ENG; S K8 N HI*LS", "N1 shoot S1 25 (99)");
  shooting ("arc-right", "90", "N H8 S ENG; S E8 N HI*LS", "N1 shoot S1 25 (99)");
  shooting ("fall-back", "0.25", SHELLED ("HI*LS"), HIT "S1 morale 90 (91); S1 fall-back H9");
  shooting ("fall-back", "0", SHELLED ("HI*LS"), HIT "S1 morale 90 (91)");
  shooting ("failure-facing", "1", SHELLED ("HI*LS"),
            HIT "S1 morale 90 (91); S1 turn S; S1 fall-back H9; S1 fall-back H10");
  shooting ("general-risk", "50", SHELLED ("HI*LS; S H8 N General"),
            HIT "S2 general 50 (50); S2 destroyed; S1 morale 90 (1)");
  shooting ("trample", "0", SHELLED ("El; S H9 N HI*LS"),
            HIT "S1 morale 65 (66); S1 fall-back H9; S1 fall-back H10");
  shooting ("disorder-range", "8", SHELLED ("HC*LS; N P8 N El"), HIT "S1 morale 75 (1)");
}

#define MISSES                                                                                     \
  "S1 strike N1 60 (99); S1 strike N1 60 (99); N1 strike S1 60 (99); N1 strike S1 60 (99); "

static void
the_scales_of_falling_back (void **state)
{
  static const char *const units = "S H8 N HI*LS; N H7 S HI*LS";
  g_autoptr (LegioScene) further =
      legio_scene_new (legio_test_house_rules (BASE, "<rung from=\"60\" value=\"2\"/>",
                                               "<rung from=\"40\" value=\"2\"/>"),
                       LEGIO_GRID_SQUARE, units, NULL);
  g_autoptr (LegioScene) panic = legio_scene_new (
      legio_test_house_rules (BASE, "failed\">\n      <rung from=\"1\" value=\"1\"/>",
                              "failed\"><rung from=\"1\" value=\"40\"/>"),
      LEGIO_GRID_SQUARE, SHELLED ("HI*LS"), NULL);

  assert_then_plays ("deviation-facing", "40", units, LEGIO_PHASE_MELEE,
                     MISSES "[1] S resolve 50 (10); N1 loss 3; N1 turn N; N1 fall-back H6; "
                            "N1 fall-back H5");
  assert_quiet (further, "S1 attack");
  legio_scene_play (further, legio_scene_order (further, "end"), "99 99 99 99 1 10");
  assert_stands (further, "N1", "H3 S 5");
  legio_scene_skip_to (panic, LEGIO_SIDE_SOUTH, LEGIO_PHASE_SHOOT);
  legio_scene_play (panic, legio_scene_order (panic, "end"), "1 91");
  assert_stands (panic, "S1", "H16 N 7");
}

static void
skirmish_order_and_winning (void **state)
{
  static const char *const units = "S H8 N LI*SS; N A1 S HI*LS";
  g_autoptr (LegioScene) dear = scene_with ("opening", "5", units);
  g_autoptr (LegioScene) many = legio_scene_new (
      legio_test_house_rules (BASE, "<row label=\"Other units\" none=\"commander\" value=\"2\"/>",
                              "<row label=\"LI\" all=\"LI\" value=\"4\"/><row label=\"Others\" "
                              "none=\"commander\" value=\"2\"/>"),
      LEGIO_GRID_SQUARE, units, NULL);
  g_autoptr (LegioScene) lost = scene_with ("points-lost", "0.25", units);
  g_autoptr (LegioScene) brittle = scene_with ("break-point", "30", units);
  g_autoptr (LegioScene) brief = scene_with ("nightfall", "1", units);
  g_autoptr (LegioScene) strict = scene_with ("night-margin", "51", units);

  assert_refuses (dear, "S1 open H9", TOO_FAR);
  assert_refuses (many, "S1 open H9", TOO_MANY_STANDS);
  legio_scene_unit (lost, "S1")->hits = 2;
  assert_points (legio_position_loss (lost->position, LEGIO_SIDE_SOUTH), "1");
  assert_points (legio_setup_breaking_loss (brittle->setup, LEGIO_SIDE_SOUTH), "1.2");
  assert_quiet (brief, "end; end");
  assert_int_equal (brief->position->ending, LEGIO_ENDING_NIGHT);
  legio_scene_unit (strict, "S1")->hits = 2;
  legio_position_end_at_night (strict->position);
  assert_true (strict->position->drawn);
}

/* 1 more morale for each hit that the unit has left, which opening does not change. */
static void
opening_loses_no_hits (void **state)
{
  const LegioRules *rules =
      legio_test_house_rules (BASE, "<modifier label=\"A stand lost\"",
                              "<modifier label=\"Numbers\" per-table=\"hits\" "
                              "value=\"1\"/><modifier label=\"A stand lost\"");
  g_autoptr (LegioScene) scene =
      legio_scene_new (rules, LEGIO_GRID_SQUARE, "S H8 N LI*SS; N A1 S HI*LS", NULL);

  assert_quiet (scene, "S1 open H9");
  assert_value (legio_body_read (scene->position, 0, LEGIO_GAME_MORALE), "69");
}

static char *
join_warnings (const LegioScene *scene)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  GString *text = g_string_new (NULL);

  legio_setup_add_warnings (scene->setup, warnings);
  LEGIO_FOREACH (const GError, warning, warnings)
    g_string_append_printf (text, "%s\n", warning->message);
  return g_string_free (text, FALSE);
}

static char *
read_released (void)
{
  g_autofree char *path = legio_test_source_path (RELEASED);

  return legio_test_read (path);
}

/* The club's HI move 4, have a morale of 85, and strike HI with long spears on 70. */
static void
house_rules_of_the_first_release_play_with_their_own_figures (void **state)
{
  g_autofree char *text = read_released ();
  const LegioRules *rules = adopt (text, "club-quaternarius");
  g_autoptr (LegioScene) scene =
      legio_scene_new (rules, LEGIO_GRID_HEX, "S C8 E HI*LS; N H8 W HI*LS; N C2 SE ENG", NULL);
  g_autofree char *warnings = join_warnings (scene);
  g_autoptr (LegioWorking) catapult = NULL;

  assert_contains (warnings, "comes from “Legio Quaternarius”: Cost of turning;");
  assert_lacks (warnings, "does not have");
  legio_scene_skip_to (scene, LEGIO_SIDE_SOUTH, LEGIO_PHASE_SHOOT);
  assert_plays (scene, "end", "N2 shoot S1 25 (1) 1; S1 morale 85 (1)");
  catapult =
      legio_query_explain (scene->setup, &g_array_index (scene->events, LegioEvent, 0).query);
  assert_value (catapult->total, "25");

  assert_refuses (scene, "S1 D8 E8 F8 G8 NE", TOO_FAR);
  assert_refuses (scene, "S1 D8 E8 F8 NW", TOO_FAR);
  assert_quiet (scene, "S1 D8 E8 F8 G8");
  assert_strikes (scene, "S1 N1 70; N1 S1 70");
}

static void
a_borrowed_table_that_needs_a_renamed_tag_is_named (void **state)
{
  g_autofree char *text = read_released ();
  g_autofree char *renamed = legio_test_replace (text, "(?<=[\" ])skirmisher(?=[\" ])", "psiloi");
  g_autoptr (LegioScene) scene = legio_scene_new (
      adopt (renamed, "club-quaternarius"), LEGIO_GRID_SQUARE, "S H8 N LI*SS; N A1 S HI*LS", NULL);
  g_autofree char *warnings = join_warnings (scene);

  assert_contains (warnings, "“Cost of skirmish order”");
}

static LegioGame *
start (const LegioRules *rules, guint32 seed, const LegioSeating *seating, GError **error)
{
  g_autoptr (LegioBattle) battle = legio_test_small_battle (rules, seed);

  return legio_game_new (battle, &(LegioGameOptions){ FALSE, 6, 50 }, seating, seed, error);
}

static void
play_out (const LegioRules *rules, guint32 seed)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (LegioGame) game = start (rules, seed, &(LegioSeating){ { "", "rush" } }, &error);

  assert_no_error (error);
  while (game->position->awaiting != LEGIO_AWAIT_NOTHING)
    {
      g_autoptr (LegioGame) before = game;

      if (before->position->asked == LEGIO_SIDE_NORTH)
        game = legio_game_play_programs (before, NULL, &error);
      else
        {
          const LegioOrder order = legio_test_random_order (before->position, dice);

          game = legio_game_play (before, &order, &error);
        }
      assert_no_error (error);
    }
}

static void
games_end_under_any_figures (void **state)
{
  static const char *const changes[][2] = {
    { "move", "0" },        { "move", "999000" },
    { "move", "0.5" },      { "turning", "0" },
    { "turning", "100" },   { "backward", "0" },
    { "opening", "0" },     { "stands", "1" },
    { "hits", "40" },       { "fall-back", "100" },
    { "melee", "900" },     { "morale", "-50" },
    { "range", "1000000" }, { "range", "0" },
    { "shooting", "900" },  { "disorder-range", "1000000" },
  };

  for (guint i = 0; i < legio_test_samples (2, G_N_ELEMENTS (changes)); i++)
    for (guint32 seed = 0; seed < 2; seed++)
      play_out (change (changes[i][0], changes[i][1]), 2 * i + seed);
}

/* Every unit but engines and flamethrowers has that many stands, of one hit each. */
static const LegioRules *
with_stands (const char *number)
{
  g_autofree char *row = g_strdup_printf ("\\g<1>%s", number);
  g_autofree char *text = NULL;
  g_autofree char *changed = NULL;

  change ("hits", number);
  text = legio_test_read (LEGIO_TEST_HOUSE_FILE);
  changed = legio_test_replace (text, "(?s)(<table id=\"stands\".*?\"commander\" value=\")2", row);
  return adopt (changed, LEGIO_TEST_HOUSE);
}

static void
each_of_any_number_of_stands_rolls (void **state)
{
  g_autoptr (LegioScene) scene =
      legio_scene_new (with_stands ("3"), LEGIO_GRID_SQUARE, "S H8 N MI*B; N H5 S HI*LS", NULL);

  legio_scene_skip_to (scene, LEGIO_SIDE_SOUTH, LEGIO_PHASE_SHOOT);
  assert_plays (scene, "end",
                "S1 shoot N1 20 (1) 1; S1 shoot N1 20 (99); S1 shoot N1 20 (99); N1 morale 85 (1)");
  play_out (with_stands ("40"), 0);
}

static void
assert_unplayable (const LegioRules *rules, const char *reason)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioGame) game = start (rules, 0, NULL, &error);

  assert_null (game);
  assert_error (error, LEGIO_ERROR_INVALID, reason);
}

static void
what_cannot_be_played_is_refused_at_the_start (void **state)
{
  assert_unplayable (change ("hits", "0"), "must be at least 1");
  assert_unplayable (change ("turning", "-1"), "Cost of turning");
  assert_unplayable (change ("morale", "unknown"), "“Morale” has no figure");
  assert_unplayable (change ("may-attack", "1"), "“Melee” has no figure");
}

static gboolean
warns_of_retreat (const char *share, int rows)
{
  g_autoptr (LegioScene) scene = scene_with ("fall-back", share, "S H8 N HI*LS; N A1 S HI*LS");
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  LegioSetup resized = *scene->setup;

  resized.board.grid.rows = rows;
  legio_setup_add_warnings (&resized, warnings);
  if (warnings->len > 0)
    assert_contains (((GError *) warnings->pdata[0])->message, "more than 52 cells");
  return warnings->len > 0;
}

/* Heavy infantry move 3, and the worst result is two moves back. */
static void
a_retreat_past_the_limit_is_warned_of (void **state)
{
  assert_false (warns_of_retreat ("0.5", 72));
  assert_false (warns_of_retreat ("8.6", 72));
  assert_true (warns_of_retreat ("9", 54));
  assert_false (warns_of_retreat ("9", 53));
  assert_false (warns_of_retreat ("17.3", 16));
  assert_true (warns_of_retreat ("17.5", 16));
}

static void
counting_the_hits_left_is_warned_of (void **state)
{
  const LegioRules *rules = legio_test_house_rules (
      BASE, "<counts-as tag=\"using:J\"",
      "<modifier label='Ranks' value='1' per-table='hits'/><counts-as tag=\"using:J\"");
  g_autoptr (LegioScene) scene =
      legio_scene_new (rules, LEGIO_GRID_SQUARE, "S H8 N LI*B; N A1 S HI*LS", NULL);
  g_autofree char *warnings = join_warnings (scene);

  assert_contains (warnings, "“Shooting” counts the hits that a unit has left");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_tables_of_moving),
    cmocka_unit_test (the_tables_of_shooting_and_falling_back),
    cmocka_unit_test (the_scales_of_falling_back),
    cmocka_unit_test (skirmish_order_and_winning),
    cmocka_unit_test (opening_loses_no_hits),
    cmocka_unit_test (house_rules_of_the_first_release_play_with_their_own_figures),
    cmocka_unit_test (a_borrowed_table_that_needs_a_renamed_tag_is_named),
    cmocka_unit_test (games_end_under_any_figures),
    cmocka_unit_test (each_of_any_number_of_stands_rolls),
    cmocka_unit_test (what_cannot_be_played_is_refused_at_the_start),
    cmocka_unit_test (a_retreat_past_the_limit_is_warned_of),
    cmocka_unit_test (counting_the_hits_left_is_warned_of),
  };

  return legio_test_run (tests);
}
