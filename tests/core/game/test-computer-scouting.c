/* SPDX-License-Identifier: MIT */

/* The computer player's quick search for moves, held to the rules' own. */

#include "core/game/players/computer/scouting.h"
#include "core/game/reach.h"
#include "tests/support/scene-scripts.h"

static void
assert_legal (const LegioScene *scene, const LegioScouting *scouting, LegioOrder order, int cell,
              int target)
{
  LegioStride end;
  int attacked;

  assert_int_equal (legio_position_check (scene->position, &order), LEGIO_ALLOWED);
  legio_gait_follow (&scouting->gait, &order, &end, &attacked);
  assert_int_equal (end.cell, cell);
  assert_int_equal (attacked, target);
}

/* Returns how many cells the rules let the body go to that the search missed. */
static int
check_body (const LegioScene *scene, LegioOutlook *outlook, int body)
{
  g_autoptr (LegioScouting) scouting = legio_scouting_new (outlook, scene->position, body);
  g_autoptr (LegioReach) reach = legio_reach_new (scene->position, body);
  int missed = 0;

  for (int i = 0; i < scouting->n_cells; i++)
    for (int facing = 0, cell = scouting->cells[i]; facing < LEGIO_MAX_FACINGS; facing++)
      if ((scouting->facings[cell] >> facing & 1) != 0)
        assert_legal (scene, scouting, legio_scouting_move (scouting, cell, facing), cell,
                      LEGIO_NO_BODY);
  for (guint i = 0; i < scouting->charges->len; i++)
    {
      const LegioCharge *charge = &g_array_index (scouting->charges, LegioCharge, i);

      assert_legal (scene, scouting, legio_scouting_attack (scouting, charge), charge->stride.cell,
                    charge->target);
    }

  for (int cell = 0; cell < scene->setup->board.n_cells; cell++)
    {
      const LegioRoute *route = legio_reach_find (reach, cell, LEGIO_NO_FACING);

      missed += route != NULL && route->refusal == LEGIO_ALLOWED &&
                route->target == LEGIO_NO_BODY && scouting->facings[cell] == 0;
    }
  return missed;
}

static int
check_scene (LegioGridShape shape, const char *units, const char *ground)
{
  g_autoptr (LegioScene) scene = legio_scene_new (NULL, shape, units, ground);
  g_autoptr (LegioOutlook) outlook = legio_outlook_new (scene->setup, &legio_steady_weights);
  int missed = 0;

  legio_outlook_update (outlook, scene->position);
  LEGIO_FOREACH_BODY (body, scene->position, LEGIO_SIDE_SOUTH)
    missed += check_body (scene, outlook, body);
  return missed;
}

static void
every_way_is_legal_among_troops_and_terrain (void **state)
{
  for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
    check_scene (shape,
                 "S K10 NE HI*PK,Sh; S L10 NW LC*J; S M11 E HCh; S N10 NE LI*J; S L12 NE General; "
                 "S O9 W El; N K8 SE MI*SS,Sh; N L7 SW HC*LS,Sh; N N9 SW LI*B",
                 "woods J9 J10 M8; lake M9 L11; hill K9 N8; road M12 M11 M10 N11 O11");
}

static void
it_misses_no_cell_in_the_open (void **state)
{
  for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
    assert_int_equal (
        check_scene (
            shape, "S C10 NE HI*PK,Sh; S L10 NW HC*LS,Sh; S U10 E General; N A1 SE MI*SS,Sh", NULL),
        0);
}

static void
its_table_of_distances_is_the_boards (void **state)
{
  for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
    {
      g_autoptr (LegioScene) scene =
          legio_scene_new (NULL, shape, "S C10 NE LI*J; N A1 SE LI*J", NULL);
      g_autoptr (LegioOutlook) outlook = legio_outlook_new (scene->setup, &legio_steady_weights);
      const LegioBoard *board = &scene->setup->board;

      for (int from = 0; from < board->n_cells; from++)
        for (int to = 0; to < board->n_cells; to++)
          {
            assert_int_equal (legio_outlook_distance (outlook, from, to),
                              legio_board_distance (board, from, to));
            assert_int_equal (legio_outlook_bearing (outlook, from, 1, to),
                              legio_board_bearing (board, from, 1, to));
          }
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_way_is_legal_among_troops_and_terrain),
    cmocka_unit_test (it_misses_no_cell_in_the_open),
    cmocka_unit_test (its_table_of_distances_is_the_boards),
  };

  return legio_test_run (tests);
}
