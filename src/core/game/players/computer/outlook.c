/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/outlook.h"

#include "core/game/players/distance-field.h"
#include "core/game/score.h"

/* A lead of this many per cent is safe enough to wait for night on. */
#define SAFE_LEAD 15

/* In a game of fewer turns than this, impatience grows the faster. */
#define USUAL_TURNS 12

/* Armies should have met by this turn, and are fighting in earnest once they have lost this many
 * per cent between them. */
#define MEETING_TURN 2
#define IN_EARNEST 40

/* One serves all the troops that the ground slows alike. */
typedef struct {
  const LegioTraits *traits;
  gboolean fresh;
  int distances[];
} Field;

/* No difference between two cells' offsets is as great as this many for each cell. */
#define OFFSETS 4

/* Every offset is that from some cell to one at an end of the first two rows, or the reverse. */
static void
measure_board (LegioOutlook *outlook)
{
  const LegioBoard *board = outlook->board;
  const int columns = board->grid.columns;
  const int ends[] = { 0, columns - 1, columns, 2 * columns - 1 };
  const gsize middle = OFFSETS * (gsize) board->n_cells;

  outlook->offsets = g_new (int, board->n_cells + 4 * middle);
  outlook->lengths = outlook->offsets + board->n_cells + middle;
  outlook->bearings = outlook->lengths + 2 * middle;
  memset (outlook->bearings - middle, 0, 2 * middle * sizeof (int));
  for (int cell = 0; cell < board->n_cells; cell++)
    outlook->offsets[cell] = cell / columns * OFFSETS * columns + board->cells[cell].x;
  for (guint i = 0; i < G_N_ELEMENTS (ends) && ends[i] < board->n_cells; i++)
    for (int cell = 0; cell < board->n_cells; cell++)
      {
        const int offset = outlook->offsets[cell] - outlook->offsets[ends[i]];

        outlook->lengths[offset] = legio_board_distance (board, ends[i], cell);
        outlook->lengths[-offset] = outlook->lengths[offset];
      }
}

LegioOutlook *
legio_outlook_new (const LegioSetup *setup, const LegioWeights *weights)
{
  const LegioBoard *board = &setup->board;
  const int n_bodies = 2 * setup->first_units[LEGIO_N_SIDES];
  LegioOutlook *outlook = g_new0 (LegioOutlook, 1);

  *outlook = (LegioOutlook){
    weights,
    setup,
    board,
    legio_appraiser_new (setup, weights),
    .powers = g_new0 (LegioPowers, n_bodies),
    .enemies = g_new (const LegioPowers *, n_bodies),
    .support = g_new0 (int, board->n_cells),
    .turn = G_MAXUINT,
    .traits = g_new0 (LegioTraits, 2 * (gsize) setup->n_profiles),
    .handicaps = g_new0 (int, n_bodies),
    .fields = g_ptr_array_new_with_free_func (g_free),
    .perils = g_array_new (FALSE, FALSE, sizeof (LegioPeril)),
    .first_perils = g_new0 (int, board->n_cells),
    .fronts = g_new0 (guint8, board->n_cells),
  };
  for (int body = 0; body < n_bodies; body++)
    outlook->powers[body].cell = LEGIO_NO_CELL;
  measure_board (outlook);
  return outlook;
}

void
legio_outlook_free (LegioOutlook *outlook)
{
  legio_appraiser_free (outlook->appraiser);
  g_free (outlook->powers);
  g_free (outlook->enemies);
  g_free (outlook->support);
  g_free (outlook->traits);
  g_free (outlook->handicaps);
  g_ptr_array_unref (outlook->fields);
  g_array_unref (outlook->perils);
  g_free (outlook->first_perils);
  g_free (outlook->offsets);
  g_free (outlook->fronts);
  g_free (outlook);
}

/* All that a body's powers depend on, but for its cell. It is 0 off the table. */
static guint32
state_of (const LegioBody *body)
{
  if (body->cell == LEGIO_NO_CELL)
    return 0;
  return 1U << 16 | body->hits << 8 | body->facing << 3 | body->open << 2 | body->fell_back << 1 |
         (body->contacts != 0);
}

static LegioPowers
read_powers (LegioOutlook *outlook, const LegioPosition *position, int body)
{
  const LegioSetup *setup = position->setup;
  const LegioBody *state = &position->bodies[body];
  const LegioProfile *profile = legio_body_profile (position, body);
  LegioTraits *traits = &outlook->traits[2 * (profile - setup->profiles) + state->open];
  LegioPowers powers = { traits, body, state->cell, state->facing, .state = state_of (state) };

  if (state->cell == LEGIO_NO_CELL)
    return powers;

  if (!traits->known)
    legio_traits_read (traits, setup, profile - setup->profiles, state->open != 0);
  powers.worth = legio_appraise_body (outlook->appraiser, position, body);
  if (profile->commander)
    return powers;

  powers.kind = legio_body_kind (position, body);
  powers.points = (int) (powers.worth * (double) setup->points[profile->side] / 100);
  if (traits->may_attack && !state->fell_back)
    powers.charge = traits->allowances[setup->cell_surfaces[state->cell]] + (int) LEGIO_POINT;
  if (state->contacts == 0)
    powers.range = traits->range;
  powers.offset = outlook->offsets[state->cell];
  powers.radius = MAX (powers.charge + (int) LEGIO_POINT / 2, powers.range);
  return powers;
}

static void
spread_support (LegioOutlook *outlook, int centre, int points)
{
  const LegioGrid *grid = &outlook->board->grid;
  const int radius = LEGIO_SUPPORT / LEGIO_POINT;
  const int row = centre / grid->columns;
  const int column = centre % grid->columns;

  for (int y = MAX (row - radius, 0); y <= MIN (row + radius, grid->rows - 1) && points != 0; y++)
    for (int x = MAX (column - radius, 0); x <= MIN (column + radius, grid->columns - 1); x++)
      if (legio_outlook_distance (outlook, centre, y * grid->columns + x) <= LEGIO_SUPPORT)
        outlook->support[y * grid->columns + x] += points;
}

/* An enemy with half as many points around it as the best-supported has is part of the main body.
 */
static void
find_strays (LegioOutlook *outlook)
{
  g_autofree double *masses = g_new0 (double, outlook->n_enemies + 1);
  double greatest = 1;

  for (int i = 0; i < outlook->n_enemies; i++)
    {
      const int *lengths = outlook->lengths - outlook->enemies[i]->offset;

      for (int j = 0; j < outlook->n_enemies; j++)
        masses[i] +=
            lengths[outlook->enemies[j]->offset] <= LEGIO_SUPPORT ? outlook->enemies[j]->points : 0;
      greatest = MAX (greatest, masses[i]);
    }
  for (int i = 0; i < outlook->n_enemies; i++)
    outlook->handicaps[outlook->enemies[i]->body] =
        (int) LEGIO_POINT *
        (int) (outlook->weights->distraction * MAX (1 - 2 * masses[i] / greatest, 0));
}

static void
note_enemies (LegioOutlook *outlook, const LegioPosition *position, gboolean moved)
{
  outlook->n_enemies = 0;
  LEGIO_FOREACH_BODY (enemy, position, legio_side_other (position->asked))
    if (!legio_body_profile (position, enemy)->commander)
      outlook->enemies[outlook->n_enemies++] = &outlook->powers[enemy];

  memset (outlook->fronts, 0, outlook->board->n_cells);
  for (int i = 0; i < outlook->n_enemies; i++)
    for (int direction = 0; direction < outlook->board->n_facings; direction++)
      {
        const int cell =
            legio_board_neighbour (outlook->board, outlook->enemies[i]->cell, direction);

        if (cell != LEGIO_NO_CELL)
          outlook->fronts[cell] |= 1U << legio_board_opposite (outlook->board, direction);
      }

  g_array_set_size (outlook->perils, 1);
  memset (outlook->first_perils, 0, sizeof (int) * outlook->board->n_cells);
  if (!moved)
    return;

  if (position->phase != LEGIO_PHASE_DEPLOY)
    find_strays (outlook);
  LEGIO_FOREACH (Field, field, outlook->fields)
    field->fresh = FALSE;
}

static double
percentage_lost (const LegioPosition *position, LegioSide side)
{
  return 100.0 * (double) legio_position_loss (position, side) /
         (double) position->setup->points[side];
}

static double
find_advance (const LegioWeights *weights, const LegioPosition *position)
{
  const double ours = percentage_lost (position, position->asked);
  const double theirs = percentage_lost (position, legio_side_other (position->asked));
  const double lateness = (double) position->turn * USUAL_TURNS /
                          MIN (position->setup->options.turn_limit, USUAL_TURNS);
  const double stalemate =
      MAX (lateness - MEETING_TURN, 0) * MAX (1 - (ours + theirs) / IN_EARNEST, 0);

  if (theirs - ours >= SAFE_LEAD)
    return weights->advance;
  return weights->advance + weights->impatience * lateness + weights->boredom * stalemate +
         weights->desperation * MAX (ours - theirs, 0);
}

void
legio_outlook_update (LegioOutlook *outlook, const LegioPosition *position)
{
  gboolean enemy_changed = outlook->turn != position->turn;
  gboolean enemy_moved = enemy_changed;
  gboolean hit = enemy_changed;

  for (int body = 0; body < position->n_bodies; body++)
    {
      LegioPowers *powers = &outlook->powers[body];
      const LegioBody *now = &position->bodies[body];
      const gboolean ours = legio_body_side (position, body) == position->asked;
      const gboolean same_hits = powers->state >> 8 == state_of (now) >> 8;

      if (powers->cell == now->cell && powers->state == state_of (now))
        continue;

      enemy_changed |= !ours;
      enemy_moved |= !ours && (powers->cell != now->cell || !same_hits);
      hit |= !same_hits;
      if (ours)
        spread_support (outlook, powers->cell, -powers->points);
      *powers = read_powers (outlook, position, body);
      if (ours)
        spread_support (outlook, powers->cell, powers->points);
    }

  if (enemy_changed)
    note_enemies (outlook, position, enemy_moved);
  if (hit)
    outlook->advance = find_advance (outlook->weights, position);
  outlook->turn = position->turn;
}

const LegioPowers *
legio_outlook_nearest_enemy (const LegioOutlook *outlook, int cell, int *distance)
{
  const LegioPowers *nearest = NULL;

  *distance = 0;
  for (int i = 0; i < outlook->n_enemies; i++)
    {
      const int away = legio_outlook_distance (outlook, cell, outlook->enemies[i]->cell);

      if (nearest == NULL || away < *distance)
        {
          nearest = outlook->enemies[i];
          *distance = away;
        }
    }
  return nearest;
}

static Field *
find_field (LegioOutlook *outlook, const LegioTraits *traits)
{
  Field *new_field;

  LEGIO_FOREACH (Field, field, outlook->fields)
    if (memcmp (field->traits->slowness, traits->slowness, sizeof traits->slowness) == 0)
      return field;

  new_field = g_malloc0 (sizeof (Field) + sizeof (int) * outlook->board->n_cells);
  new_field->traits = traits;
  g_ptr_array_add (outlook->fields, new_field);
  return new_field;
}

const int *
legio_outlook_distances (LegioOutlook *outlook, const LegioGait *gait)
{
  const LegioTraits *traits = outlook->powers[gait->body].traits;
  Field *field = find_field (outlook, traits);

  if (!field->fresh)
    {
      LegioGait usual = *gait;

      usual.impassable = traits->impassable;
      legio_distance_field_aim (&usual, traits->slowness, outlook->handicaps, field->distances);
    }
  field->fresh = TRUE;
  return field->distances;
}

/* It takes no account of what is in the way. An enemy that must turn to shoot misses a phase. */
static inline LegioPeril
find_peril (LegioOutlook *outlook, const LegioPowers *enemy, int cell, int distance)
{
  const LegioBoard *board = outlook->board;
  const int bearing = legio_outlook_bearing (outlook, enemy->cell, enemy->facing, cell);
  LegioPeril peril = { (gint16) enemy->body, 0, 2 * distance > enemy->range, -1 };

  if (distance <= enemy->range)
    peril.shoots = 1 + legio_traits_cover (enemy->traits, bearing);
  if (enemy->charge > 0 && distance <= enemy->charge + LEGIO_POINT / 2 &&
      legio_traits_can_enter (enemy->traits, outlook->setup, cell))
    {
      const int points = ABS (bearing) * board->n_facings / (360 * LEGIO_DEGREE);

      /* It attacks from a diagonal's length away, if it faces along one. */
      peril.spare = enemy->charge - distance - points * enemy->traits->turning;
      if (board->cells[cell].x != board->cells[enemy->cell].x &&
          board->cells[cell].y != board->cells[enemy->cell].y)
        peril.spare += legio_board_step_length (board, enemy->facing) - (int) LEGIO_POINT;
    }
  return peril;
}

static void
list_perils (LegioOutlook *outlook, int cell)
{
  const guint first = outlook->perils->len;
  const int *lengths = outlook->lengths - outlook->offsets[cell];
  LegioPeril *perils;
  guint n = 0;

  g_array_set_size (outlook->perils, first + outlook->n_enemies + 1);
  perils = &g_array_index (outlook->perils, LegioPeril, first);
  for (int i = 0; i < outlook->n_enemies; i++)
    {
      const LegioPowers *enemy = outlook->enemies[i];
      const int distance = lengths[enemy->offset];

      if (distance > enemy->radius)
        continue;
      perils[n] = find_peril (outlook, enemy, cell, distance);
      n += perils[n].shoots > 0 || perils[n].spare >= 0;
    }
  perils[n].enemy = LEGIO_NO_BODY;
  g_array_set_size (outlook->perils, first + n + 1);
  outlook->first_perils[cell] = (int) first;
}

const LegioPeril *
legio_outlook_perils (LegioOutlook *outlook, int cell)
{
  if (outlook->first_perils[cell] == 0)
    list_perils (outlook, cell);
  return &g_array_index (outlook->perils, LegioPeril, outlook->first_perils[cell]);
}
