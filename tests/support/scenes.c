/* SPDX-License-Identifier: MIT */

#include "tests/support/scenes.h"

#include "core/battlefield/deploy.h"

static int
parse_cell (const LegioBoard *board, const char *name)
{
  const int cell = legio_board_parse_cell (board, name);

  assert_int_not_equal (cell, LEGIO_NO_CELL);
  return cell;
}

static void
lay_ground (LegioBattle *battle, const LegioBoard *board, const char *ground)
{
  g_auto (GStrv) pieces = g_strsplit (ground != NULL ? ground : "", ";", -1);

  for (char **text = pieces; *text != NULL; text++)
    {
      g_auto (GStrv) words = g_strsplit (g_strstrip (*text), " ", -1);
      const LegioTerrainKind *kind = legio_terrain_require_kind (battle->terrain, words[0], NULL);
      LegioPiece *piece;

      assert_non_null (kind);
      piece = legio_battle_append_piece (battle, kind, 0, LEGIO_BY_HAND);
      for (char **name = words + 1; *name != NULL; name++)
        piece->cells[piece->n_cells++] = legio_grid_cell (&battle->grid, parse_cell (board, *name));
    }
}

/* `places` gets where each unit is to stand. Until then they are lined up from a corner,
 * since a battle gives each counter a cell to itself. */
static void
field_army (LegioBattle *battle, const LegioBoard *board, LegioSide side, char **units,
            GArray *places)
{
  g_autoptr (LegioRoster) roster = legio_roster_new (battle->rules);
  const guint first = places->len;

  for (char **text = units; *text != NULL; text++)
    {
      g_auto (GStrv) words = g_strsplit (g_strstrip (*text), " ", 4);
      const LegioLeg place = { (gint16) parse_cell (board, words[1]),
                               (gint16) legio_board_parse_facing (board, words[2]) };

      assert_int_not_equal (place.facing, LEGIO_NO_FACING);
      if ((words[0][0] == 'S') != (side == LEGIO_SIDE_SOUTH))
        continue;
      legio_test_add (roster, 1, words[3]);
      g_array_append_val (places, place);
    }

  assert_true (legio_battle_set_roster (battle, side, roster, NULL));
  for (guint i = first; i < places->len; i++)
    legio_deployment_counter (&battle->deployments[side], i - first)->cell = legio_grid_cell (
        &battle->grid,
        side == LEGIO_SIDE_NORTH ? (int) (i - first) : board->n_cells - 1 - (int) (i - first));
}

LegioScene *
legio_scene_new_with_options (const LegioRules *rules, LegioGridShape shape, const char *units,
                              const char *ground, const LegioGameOptions *options)
{
  const LegioRules *used = rules != NULL ? rules : legio_test_rules ();
  g_autoptr (LegioBattle) battle = legio_battle_new (used, used->terrain);
  g_autoptr (GArray) places = g_array_new (FALSE, FALSE, sizeof (LegioLeg));
  g_auto (GStrv) texts = g_strsplit (units, ";", -1);
  g_autoptr (GError) error = NULL;
  LegioScene *scene = g_new (LegioScene, 1);
  LegioBoard board;

  battle->grid = used->terrain->grids[shape];
  legio_board_init (&board, &battle->grid);
  lay_ground (battle, &board, ground);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    field_army (battle, &board, side, texts, places);
  legio_board_clear (&board);

  scene->setup = legio_setup_new (battle, options, &error);
  assert_no_error (error);
  scene->position = legio_position_new (scene->setup, &error);
  assert_no_error (error);
  scene->events = g_array_new (FALSE, FALSE, sizeof (LegioEvent));

  for (guint i = 0; i < places->len; i++)
    {
      legio_position_put (scene->position, 2 * (int) i, g_array_index (places, LegioLeg, i).cell);
      scene->position->bodies[2 * (gsize) i].facing = g_array_index (places, LegioLeg, i).facing;
    }
  scene->position->turn = 1;
  scene->position->phase = LEGIO_PHASE_MOVE;
  scene->position->awaiting = LEGIO_AWAIT_MOVES;
  return scene;
}

LegioScene *
legio_scene_new (const LegioRules *rules, LegioGridShape shape, const char *units,
                 const char *ground)
{
  return legio_scene_new_with_options (
      rules, shape, units, ground,
      &(LegioGameOptions){ .turn_limit = LEGIO_MAX_TURNS, .break_point = 100 });
}

void
legio_scene_free (LegioScene *scene)
{
  g_array_unref (scene->events);
  legio_position_free (scene->position);
  legio_setup_unref (scene->setup);
  g_free (scene);
}

int
legio_scene_body (const LegioScene *scene, const char *name)
{
  const int body = legio_body_parse (scene->setup, name);

  assert_int_not_equal (body, LEGIO_NO_BODY);
  return body;
}

int
legio_scene_cell (const LegioScene *scene, const char *name)
{
  return parse_cell (&scene->setup->board, name);
}

int
legio_scene_facing (const LegioScene *scene, const char *name)
{
  const int facing = legio_board_parse_facing (&scene->setup->board, name);

  assert_int_not_equal (facing, LEGIO_NO_FACING);
  return facing;
}

LegioOrder
legio_scene_move (const LegioScene *scene, const char *body, const char *path)
{
  g_auto (GStrv) words = g_strsplit (path, " ", -1);
  LegioOrder order = { LEGIO_ORDER_MOVE, legio_scene_body (scene, body) };

  order.facing = scene->position->bodies[order.body].facing;
  for (char **word = words; *word != NULL; word++)
    if (strpbrk (*word, "0123456789") != NULL)
      order.legs[order.n_legs++] =
          (LegioLeg){ (gint16) legio_scene_cell (scene, *word), (gint16) order.facing };
    else
      order.facing = legio_scene_facing (scene, *word);
  return order;
}

static int
roll_from_text (gpointer data, int sides)
{
  char **rest = data;
  const int roll = (int) g_ascii_strtoll (*rest, rest, 10);

  if (roll < 1 || roll > sides)
    fail_msg ("The order rolls a die of %d sides, and the test gives it %d.", sides, roll);
  return roll;
}

void
legio_scene_play (LegioScene *scene, LegioOrder order, const char *dice)
{
  g_autoptr (GError) error = NULL;

  g_array_set_size (scene->events, 0);
  legio_position_apply (scene->position, &order, &(LegioDiceCup){ roll_from_text, &dice },
                        scene->events, &error);
  assert_no_error (error);
  assert_string_equal (dice, "");
}
