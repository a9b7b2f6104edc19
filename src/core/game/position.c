/* SPDX-License-Identifier: MIT */

#include "core/game/position.h"

#include "core/battlefield/deploy.h"

#include <glib/gi18n.h>

static gsize
size_for (const LegioSetup *setup)
{
  return sizeof (LegioPosition) + sizeof (LegioBody) * 2 * setup->first_units[LEGIO_N_SIDES] +
         sizeof (gint16) * setup->board.n_cells;
}

static gint16 *
occupants_of (LegioPosition *position)
{
  return (gint16 *) &position->bodies[position->n_bodies];
}

static gboolean
deploy_unit (LegioPosition *position, int body, GError **error)
{
  const LegioSetup *setup = position->setup;
  const LegioGameUnit *unit = &setup->units[body / 2];
  const LegioSide side = unit->profile->side;
  const LegioCell place =
      legio_deployment_counter (&setup->battle->deployments[side], unit->number - 1)->cell;
  const int cell = legio_grid_index (&setup->board.grid, place);

  if (!legio_grid_contains (&setup->board.grid, place))
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                   _ ("%s is not on the table. Give it a cell in the battle."),
                   legio_row_title (unit->profile->row));
      return FALSE;
    }

  /* The battle's own check is slower, and is asked only for its words. */
  if (legio_position_body_at (position, cell) == LEGIO_NO_BODY)
    legio_position_put (position, body, cell);
  if ((!legio_position_has (position, body) || legio_setup_surface_at (setup, cell)->impassable ||
       legio_body_read (position, body, LEGIO_GAME_MOVE).kind == LEGIO_VALUE_IMPASSABLE) &&
      !legio_battle_check_counter (setup->battle, side, unit->number - 1, place, error))
    return FALSE;

  position->bodies[body].facing =
      legio_battle_counter_facing (setup->battle, side, unit->number - 1);
  return TRUE;
}

LegioPosition *
legio_position_new (const LegioSetup *setup, GError **error)
{
  g_autoptr (LegioPosition) position = g_malloc0 (size_for (setup));

  position->setup = setup;
  position->n_bodies = 2 * setup->first_units[LEGIO_N_SIDES];
  position->attacker = position->evader = LEGIO_NO_BODY;
  for (int cell = 0; cell < setup->board.n_cells; cell++)
    occupants_of (position)[cell] = LEGIO_NO_BODY;
  for (int i = 0; i < position->n_bodies; i++)
    {
      LegioBody *body = &position->bodies[i];

      body->cell = LEGIO_NO_CELL;
      body->attacked = LEGIO_NO_FACING;
      body->hits = i % 2 == 0 ? legio_body_profile (position, i)->strength.hits : 0;
      body->standing = (LegioStandingOrders){ LEGIO_AIM_NEAREST, TRUE, TRUE, LEGIO_NO_BODY };
    }

  for (int body = 0; body < position->n_bodies; body += 2)
    if (!deploy_unit (position, body, error))
      return NULL;
  return g_steal_pointer (&position);
}

LegioPosition *
legio_position_copy (const LegioPosition *position)
{
  return g_memdup2 (position, size_for (position->setup));
}

void
legio_position_free (LegioPosition *position)
{
  g_free (position);
}

static gboolean
bodies_equal (const LegioBody *a, const LegioBody *b)
{
  return a->cell == b->cell && a->facing == b->facing && a->hits == b->hits &&
         a->contacts == b->contacts && a->attacked == b->attacked && a->open == b->open &&
         a->attacking == b->attacking && a->fell_back == b->fell_back &&
         a->recovering == b->recovering && a->left_melee == b->left_melee &&
         a->passed_test == b->passed_test && a->failed_test == b->failed_test &&
         a->evaded == b->evaded && a->halted == b->halted && a->march.spent == b->march.spent &&
         a->march.crossed == b->march.crossed && a->march.backward == b->march.backward &&
         a->standing.aim == b->standing.aim && a->standing.evades == b->standing.evades &&
         a->standing.joins == b->standing.joins && a->standing.target == b->standing.target;
}

gboolean
legio_position_equal (const LegioPosition *a, const LegioPosition *b)
{
  /* The fields between these two are all ints, with no padding. */
  gboolean equal = memcmp (&a->turn, &b->turn,
                           offsetof (LegioPosition, bodies) - offsetof (LegioPosition, turn)) == 0;

  for (int body = 0; equal && body < a->n_bodies; body++)
    equal = bodies_equal (&a->bodies[body], &b->bodies[body]);
  return equal;
}

int
legio_position_general_at (const LegioPosition *position, int cell, LegioSide side)
{
  const GArray *commanders = position->setup->commanders;

  for (guint i = 0; i < commanders->len; i++)
    {
      const int body = 2 * g_array_index (commanders, int, i);

      if (position->bodies[body].cell == cell && legio_body_side (position, body) == side)
        return body;
    }
  return LEGIO_NO_BODY;
}

int
legio_position_find_nearest (const LegioPosition *position, int cell, LegioSide side)
{
  int nearest = LEGIO_NO_BODY;
  int least = G_MAXINT;

  LEGIO_FOREACH_BODY (body, position, side)
    {
      const int distance =
          legio_board_distance (&position->setup->board, cell, position->bodies[body].cell);

      if (distance < least && !legio_body_profile (position, body)->commander)
        {
          least = distance;
          nearest = body;
        }
    }
  return nearest;
}

static guint
stands_with (const LegioPosition *position, int body, guint hits)
{
  const LegioStrength strength = legio_body_profile (position, body)->strength;

  if (hits == 0 || position->bodies[body].open)
    return MIN (hits, 1);
  return legio_stands_left (strength, strength.hits - hits);
}

guint
legio_body_stands (const LegioPosition *position, int body)
{
  return stands_with (position, body, position->bodies[body].hits);
}

LegioStance
legio_body_stance_with_hits (const LegioPosition *position, int body, guint hits)
{
  const LegioSetup *setup = position->setup;
  const LegioProfile *profile = legio_body_profile (position, body);
  const int cell = position->bodies[body].cell;
  const int twin = legio_body_twin (body);
  const guint stands = stands_with (position, body, hits) + legio_body_stands (position, twin);
  LegioStance stance = { .profile = profile - setup->profiles,
                         .surface =
                             cell != LEGIO_NO_CELL ? setup->cell_surfaces[cell] : LEGIO_OPEN_GROUND,
                         .hits_lost = profile->strength.hits - hits - position->bodies[twin].hits,
                         .disorder = LEGIO_DISORDER_UNREAD };

  if (stands < profile->strength.stands)
    stance.flags |= LEGIO_STANCE_STAND_LOST;
  if (position->bodies[body].open)
    stance.flags |= LEGIO_STANCE_SKIRMISHING;
  if (!profile->commander && cell != LEGIO_NO_CELL &&
      legio_position_general_at (position, cell, profile->side) != LEGIO_NO_BODY)
    stance.flags |= LEGIO_STANCE_GENERAL;
  return stance;
}

LegioStance
legio_body_stance (const LegioPosition *position, int body)
{
  return legio_body_stance_with_hits (position, body, position->bodies[body].hits);
}

LegioValue
legio_body_read (const LegioPosition *position, int body, guint table)
{
  return legio_stance_read (position->setup, table, legio_body_stance (position, body));
}

const char *
legio_body_print (char buffer[LEGIO_BODY_NAME_SIZE], const LegioSetup *setup, int body,
                  gboolean open)
{
  const LegioGameUnit *unit = &setup->units[body / 2];
  const char *stand = open ? "a" : "";

  g_snprintf (buffer, LEGIO_BODY_NAME_SIZE, "%c%u%s",
              unit->profile->side == LEGIO_SIDE_SOUTH ? 'S' : 'N', unit->number,
              body % 2 == 1 ? "b" : stand);
  return buffer;
}

int
legio_body_parse (const LegioSetup *setup, const char *name)
{
  const LegioSide side = g_ascii_toupper (name[0]) == 'S' ? LEGIO_SIDE_SOUTH : LEGIO_SIDE_NORTH;
  const guint64 number = name[0] != '\0' ? g_ascii_strtoull (name + 1, NULL, 10) : 0;
  int body;

  if (number < 1 || number > (guint64) (setup->first_units[side + 1] - setup->first_units[side]))
    return LEGIO_NO_BODY;

  body = 2 * (setup->first_units[side] + (int) number - 1);
  if (g_ascii_strcasecmp (name, legio_body_name (setup, body, FALSE)) == 0 ||
      g_ascii_strcasecmp (name, legio_body_name (setup, body, TRUE)) == 0)
    return body;
  return g_ascii_strcasecmp (name, legio_body_name (setup, body + 1, TRUE)) == 0 ? body + 1
                                                                                 : LEGIO_NO_BODY;
}

void
legio_position_put (LegioPosition *position, int body, int cell)
{
  const int from = position->bodies[body].cell;

  position->bodies[body].cell = (gint16) cell;
  if (legio_body_profile (position, body)->commander)
    return;

  if (legio_position_body_at (position, from) == body)
    occupants_of (position)[from] = LEGIO_NO_BODY;
  if (cell != LEGIO_NO_CELL)
    occupants_of (position)[cell] = (gint16) body;
}

void
legio_position_disengage (LegioPosition *position, int body)
{
  const LegioBoard *board = &position->setup->board;
  LegioBody *leaver = &position->bodies[body];

  if (legio_body_profile (position, body)->commander)
    return;

  for (int direction = 0; direction < board->n_facings; direction++)
    {
      const int enemy = legio_body_enemy_towards (position, body, direction);
      const int back = legio_board_opposite (board, direction);
      LegioBody *foe;

      if (enemy == LEGIO_NO_BODY)
        continue;

      foe = &position->bodies[enemy];
      foe->contacts &= ~(1U << back);
      if (foe->attacked == back)
        {
          foe->attacked = LEGIO_NO_FACING;
          foe->halted = FALSE;
        }
      foe->attacking &= foe->contacts != 0 || foe->attacked != LEGIO_NO_FACING;
    }
  leaver->contacts = 0;
  leaver->attacked = LEGIO_NO_FACING;
  leaver->attacking = FALSE;
}
