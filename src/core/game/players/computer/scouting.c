/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/scouting.h"

#define USUAL_TRAILS 128

typedef enum { GRADE_GOOD, GRADE_ROUGH, GRADE_BACKWARD, N_GRADES } Grade;

struct LegioTrail {
  LegioStride stride;
  int previous;
  guint8 grade;
  guint8 facings; /* a bit for each that it can turn to at its end; none if another is cheaper */
};

/* The cheapest ways to a cell, of one grade. */
typedef struct {
  gint32 spent;
  guint32 facings; /* a bit for each with which one arrives; none if there is no way yet */
} Record;

typedef struct {
  LegioScouting *scouting;
  const LegioBoard *board;
  const guint8 *cell_surfaces;
  Record (*records)[N_GRADES]; /* by cell */
  guint32 rough;               /* the surfaces that are worse than the one that it starts on */
  int room;                    /* for trails */
} Search;

static inline gboolean
is_beaten (const Record *record, int spent, int facing)
{
  return record->facings != 0 && (record->spent < spent ||
                                  (record->spent == spent && (record->facings >> facing & 1) != 0));
}

static inline void
add_trail (Search *search, const LegioStride *stride, int previous, Grade grade)
{
  LegioScouting *scouting = search->scouting;
  Record *record = &search->records[stride->cell][grade];

  if (scouting->n_trails == search->room)
    {
      search->room *= 2;
      scouting->trails = g_renew (LegioTrail, scouting->trails, search->room);
    }
  scouting->trails[scouting->n_trails++] = (LegioTrail){ *stride, previous, grade };
  record->facings =
      (record->spent == stride->march.spent ? record->facings : 0) | 1U << stride->facing;
  record->spent = stride->march.spent;
}

/* The rules are asked last, since most steps lead where a way is as cheap already. */
static inline void
try_step (Search *search, const LegioTrail *from, int index, int facing, int direction, int spent,
          gboolean backward)
{
  const LegioGait *gait = &search->scouting->gait;
  const int cell = legio_board_neighbour (search->board, from->stride.cell, direction);
  LegioStride stride;
  Grade grade;

  if (spent > from->stride.allowance || cell == LEGIO_NO_CELL)
    return;

  grade = backward ? GRADE_BACKWARD
                   : MAX (from->grade, search->rough >> search->cell_surfaces[cell] & 1);
  if (is_beaten (&search->records[cell][grade], spent, facing) ||
      (grade == GRADE_ROUGH && is_beaten (search->records[cell], spent, facing)))
    return;

  stride = from->stride;
  if ((facing == stride.facing || legio_gait_turn (gait, &stride, facing) == LEGIO_ALLOWED) &&
      legio_gait_step (gait, &stride, direction) == LEGIO_ALLOWED)
    add_trail (search, &stride, index, grade);
}

/* A step may go a point to either side of ahead, so a turn stops a point short of its direction. */
static void
extend_forward (Search *search, const LegioTrail *from, int index)
{
  const LegioBoard *board = search->board;
  const int facing = from->stride.facing;
  int spent = from->stride.march.spent;

  try_step (search, from, index, facing, facing, spent + legio_board_step_length (board, facing),
            FALSE);
  for (int points = 1;
       points <= board->n_facings / 2 && spent + LEGIO_POINT <= from->stride.allowance; points++)
    {
      for (int sense = 1; sense >= -1; sense -= 2)
        {
          const int direction = legio_board_turn (board, facing, sense * points);

          try_step (search, from, index, legio_board_turn (board, direction, -sense), direction,
                    spent + legio_board_step_length (board, direction), FALSE);
        }
      spent += search->scouting->gait.turning;
    }
}

static void
extend_backward (Search *search, const LegioTrail *from, int index)
{
  const LegioBoard *board = search->board;

  for (int nth = 0; nth < 3; nth++)
    {
      const int direction =
          legio_board_fan (board, legio_board_opposite (board, from->stride.facing), nth);

      try_step (search, from, index, from->stride.facing, direction,
                from->stride.march.spent + legio_board_step_length (board, direction), TRUE);
    }
}

static gboolean
is_cheapest (const Search *search, const LegioTrail *trail)
{
  return search->records[trail->stride.cell][trail->grade].spent == trail->stride.march.spent;
}

static void
explore (Search *search)
{
  for (int index = 0; index < search->scouting->n_trails; index++)
    {
      const LegioTrail from = search->scouting->trails[index];

      if (from.stride.march.spent + LEGIO_POINT > from.stride.allowance ||
          from.stride.n_steps == LEGIO_MAX_LEGS || !is_cheapest (search, &from))
        continue;
      if (from.grade != GRADE_BACKWARD)
        extend_forward (search, &from, index);
      if (from.grade == GRADE_BACKWARD || index == 0)
        extend_backward (search, &from, index);
    }
}

static guint
find_last_facings (const Search *search, const LegioStride *stride)
{
  const int turning = search->scouting->gait.turning;
  const int n_facings = search->board->n_facings;
  const int left = stride->allowance - stride->march.spent;
  const int points = turning > 0 ? MAX (left, 0) / turning : n_facings;
  guint fan;

  if (2 * points + 1 >= n_facings)
    return (1U << n_facings) - 1;
  fan = ((2U << 2 * points) - 1) << legio_board_turn (search->board, stride->facing, -points);
  return (fan | fan >> n_facings) & ((1U << n_facings) - 1);
}

static void
add_charges (LegioScouting *scouting, int index, guint facings)
{
  const LegioStride *end = &scouting->trails[index].stride;
  const LegioBoard *board = &scouting->gait.position->setup->board;

  for (int nth = 0; nth < board->n_facings; nth++)
    {
      const int facing = legio_board_fan (board, end->facing, nth);
      LegioCharge charge = { *end, .trail = index };

      if ((facings >> facing & 1) != 0 &&
          legio_gait_turn (&scouting->gait, &charge.stride, facing) == LEGIO_ALLOWED &&
          legio_gait_check_stop (&scouting->gait, &charge.stride, &charge.target) ==
              LEGIO_ALLOWED &&
          charge.target != LEGIO_NO_BODY)
        g_array_append_val (scouting->charges, charge);
    }
}

/* A General may stop with a unit, whichever way he faces, but not with another General. */
static void
list_stops (Search *search, const LegioOutlook *outlook)
{
  LegioScouting *scouting = search->scouting;
  const LegioGait *gait = &scouting->gait;
  const gboolean commander = legio_body_profile (gait->position, gait->body)->commander;

  scouting->facings[scouting->trails->stride.cell] = 1U << scouting->trails->stride.facing;
  for (int i = 0; i < scouting->n_trails; i++)
    {
      LegioTrail *trail = &scouting->trails[i];
      const int cell = trail->stride.cell;
      const int unit = legio_position_body_at (gait->position, cell);
      const int rival =
          commander ? legio_position_general_at (gait->position, cell, gait->side) : unit;
      guint attacks;

      if ((rival != LEGIO_NO_BODY && rival != gait->body) || !is_cheapest (search, trail))
        continue;

      trail->facings = find_last_facings (search, &trail->stride);
      attacks = commander && unit != LEGIO_NO_BODY ? 0 : trail->facings & outlook->fronts[cell];
      if (attacks != 0)
        add_charges (scouting, i, attacks);
      if (scouting->facings[cell] == 0 && trail->facings != attacks)
        scouting->cells[scouting->n_cells++] = (gint16) cell;
      scouting->facings[cell] |= trail->facings & ~attacks;
    }
}

static guint32
find_rough (const LegioGait *gait, const LegioTraits *traits)
{
  const LegioSetup *setup = gait->position->setup;
  const guint here = setup->cell_surfaces[gait->position->bodies[gait->body].cell];
  guint32 rough = 0;

  for (guint i = 0; i < setup->n_surfaces; i++)
    if (gait->allowances[i] < gait->allowances[here] || traits->degrees[i] > traits->degrees[here])
      rough |= 1U << i;
  return rough;
}

LegioScouting *
legio_scouting_new (LegioOutlook *outlook, const LegioPosition *position, int body)
{
  const int n_cells = outlook->board->n_cells;
  LegioScouting *scouting = g_new0 (LegioScouting, 1);
  g_autofree gpointer records = g_malloc0_n (n_cells, sizeof (Record[N_GRADES]));
  Search search = { scouting, outlook->board, position->setup->cell_surfaces, records,
                    .room = USUAL_TRAILS };
  LegioStride start;

  legio_gait_init (&scouting->gait, position, body);
  scouting->facings = g_new0 (guint8, n_cells);
  scouting->cells = g_new (gint16, n_cells);
  scouting->charges = g_array_new (FALSE, FALSE, sizeof (LegioCharge));
  scouting->trails = g_new (LegioTrail, USUAL_TRAILS);

  start = legio_gait_start (&scouting->gait);
  search.rough = find_rough (&scouting->gait, outlook->powers[body].traits);
  add_trail (&search, &start, 0, GRADE_GOOD);
  explore (&search);
  list_stops (&search, outlook);
  outlook->effort += scouting->n_trails;
  return scouting;
}

void
legio_scouting_free (LegioScouting *scouting)
{
  g_free (scouting->facings);
  g_free (scouting->cells);
  g_free (scouting->trails);
  g_array_unref (scouting->charges);
  g_free (scouting);
}

static LegioOrder
follow (const LegioScouting *scouting, int index, int facing)
{
  const LegioStride *end = &scouting->trails[index].stride;
  LegioOrder order = { index == 0 && facing == end->facing ? LEGIO_ORDER_ATTACK : LEGIO_ORDER_MOVE,
                       scouting->gait.body, .facing = facing, .n_legs = end->n_steps };

  for (; index > 0; index = scouting->trails[index].previous)
    {
      const LegioStride *stride = &scouting->trails[index].stride;

      order.legs[stride->n_steps - 1] = (LegioLeg){ stride->cell, stride->facing };
    }
  return order;
}

LegioOrder
legio_scouting_move (const LegioScouting *scouting, int cell, int facing)
{
  const LegioTrail *trails = scouting->trails;
  int best = -1;

  for (int i = 0; i < scouting->n_trails; i++)
    if (trails[i].stride.cell == cell && (trails[i].facings >> facing & 1) != 0 &&
        (best < 0 || trails[i].grade < trails[best].grade))
      best = i;
  return follow (scouting, best, facing);
}

LegioOrder
legio_scouting_attack (const LegioScouting *scouting, const LegioCharge *charge)
{
  return follow (scouting, charge->trail, charge->stride.facing);
}

int
legio_scouting_nearest_facing (const LegioScouting *scouting, int cell)
{
  const LegioPosition *position = scouting->gait.position;
  const int present = position->bodies[scouting->gait.body].facing;
  int nth = 0;

  while ((scouting->facings[cell] >> legio_board_fan (&position->setup->board, present, nth) & 1) ==
         0)
    nth++;
  return legio_board_fan (&position->setup->board, present, nth);
}
