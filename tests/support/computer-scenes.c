/* SPDX-License-Identifier: MIT */

#include "tests/support/computer-scenes.h"

#include "core/game/seeded-dice.h"

void
legio_scene_rewind (LegioScene *scene)
{
  scene->position->turn = 0;
  scene->position->phase = LEGIO_PHASE_DEPLOY;
  scene->position->awaiting = LEGIO_AWAIT_DEPLOYMENT;
}

void
legio_scene_play_phase (LegioScene *scene, const LegioPlayer *player)
{
  gpointer memory = player->new_memory (scene->setup);
  LegioSeededDice dice = { 1 };
  const LegioDiceCup cup = legio_seeded_dice_cup (&dice);

  for (LegioOrder order = player->decide (memory, scene->position); order.kind != LEGIO_ORDER_END;
       order = player->decide (memory, scene->position))
    assert_true (legio_position_apply (scene->position, &order, &cup, scene->events, NULL));
  player->free_memory (memory);
}

static LegioEvent
play (LegioScene *scene, const LegioPlayer *north, guint last_turn, gboolean until_attack)
{
  const LegioPlayer *players[] = {
    [LEGIO_SIDE_SOUTH] = &legio_computer_player, [LEGIO_SIDE_NORTH] = north
  };
  gpointer memories[LEGIO_N_SIDES] = { NULL };
  LegioPosition *position = scene->position;
  LegioSeededDice dice = { 1 };
  const LegioDiceCup cup = legio_seeded_dice_cup (&dice);
  LegioEvent attack = { LEGIO_EVENT_DEPLOY };

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (players[side]->new_memory != NULL)
      memories[side] = players[side]->new_memory (scene->setup);

  while (position->turn <= last_turn && position->awaiting != LEGIO_AWAIT_NOTHING)
    {
      const LegioOrder order =
          players[position->asked]->decide (memories[position->asked], position);
      const guint known = scene->events->len;

      if (until_attack && order.kind == LEGIO_ORDER_END && attack.kind == LEGIO_EVENT_ATTACK)
        break;
      assert_true (legio_position_apply (position, &order, &cup, scene->events, NULL));
      for (guint i = known; i < scene->events->len && attack.kind != LEGIO_EVENT_ATTACK; i++)
        attack = g_array_index (scene->events, LegioEvent, i);
    }

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (memories[side] != NULL)
      players[side]->free_memory (memories[side]);
  return attack;
}

void
legio_scene_play_turns (LegioScene *scene, const LegioPlayer *north, guint last_turn)
{
  play (scene, north, last_turn, FALSE);
}

LegioEvent
legio_scene_play_until_attack (LegioScene *scene, guint last_turn)
{
  return play (scene, &legio_hold_player, last_turn, TRUE);
}

guint
legio_scene_count_events (const LegioScene *scene, LegioEventKind kind, int body)
{
  guint count = 0;

  for (guint i = 0; i < scene->events->len; i++)
    {
      const LegioEvent *event = &g_array_index (scene->events, LegioEvent, i);

      count += event->kind == kind && (body == LEGIO_NO_BODY || event->unit.body == body);
    }
  return count;
}

int
legio_scene_row_of (const LegioScene *scene, const char *body)
{
  return legio_grid_cell (&scene->setup->board.grid, legio_scene_unit (scene, body)->cell).row + 1;
}
