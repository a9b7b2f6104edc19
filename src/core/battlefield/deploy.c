/* SPDX-License-Identifier: MIT */

#include "core/battlefield/deploy.h"

#include "core/battlefield/counter-matching.h"
#include "core/battlefield/effects.h"
#include "core/battlefield/zones.h"

#include <glib/gi18n.h>

/* In choosing the nearest free cell, one rank away counts as this many files away. */
#define RANK_WEIGHT 3

enum { TAG_COMMANDER, TAG_SKIRMISHER, TAG_WING, TABLE_MOVE };

/* clang-format off */
const LegioNeed legio_deployment_needs[LEGIO_MAX_NEEDS] = {
  [TAG_COMMANDER] = { LEGIO_NEED_TAG, LEGIO_NEED_OPTIONAL, "commander",
    N_ ("Generals are not lined up behind the army.") },
  [TAG_SKIRMISHER] = { LEGIO_NEED_TAG, LEGIO_NEED_OPTIONAL, "skirmisher",
    N_ ("Skirmishers are not lined up in front of the army.") },
  [TAG_WING] = { LEGIO_NEED_TAG, LEGIO_NEED_OPTIONAL, "wing",
    N_ ("No unit is lined up on a wing.") },
  /* effects.c reads it, as LEGIO_TABLE_MOVE. */
  [TABLE_MOVE] = { LEGIO_NEED_TABLE, LEGIO_NEED_OPTIONAL, "move",
    N_ ("Units may be put on ground that they cannot enter.") },
};
/* clang-format on */

/* Where a kind of troops stands in the line of battle. A screen is skirmishers in front. */
typedef enum {
  POST_SCREEN,
  POST_CENTRE,
  POST_WING_SCREEN,
  POST_WING,
  POST_REAR,
  N_POSTS,
} Post;

/* One counter that is waiting for a cell. */
typedef struct {
  guint unit;
  LegioCell wanted;
  guint choices; /* how many cells it could take */
} Placement;

/* A cell of a zone in which no counter stands. */
typedef struct {
  LegioCell cell;
  guint ground; /* an index into the zone's `grounds` */
} Vacancy;

/* One side's deployment zone, and the rectangle around it. */
typedef struct {
  LegioSide side;
  const LegioDeployment *deployment;
  LegioCell corner; /* the north-west one */
  int files;
  int ranks;
  GArray *vacancies;  /* of Vacancy, from the front rank back */
  GPtrArray *grounds; /* of LegioTerrainKind: each that is under a vacancy, with NULL for open */
} Zone;

static gboolean
may_stand (const LegioBattle *battle, const LegioTerrainKind **cell_kinds, LegioSide side,
           guint unit, LegioCell cell, GError **error)
{
  const LegioDeployment *deployment = &battle->deployments[side];
  const LegioRow *row = legio_deployment_counter (deployment, unit)->row;
  const LegioTerrainKind *kind = cell_kinds[legio_grid_index (&battle->grid, cell)];
  LegioSide other_side;
  guint other;

  if (legio_terrain_excludes (kind, deployment->roster, row))
    /* Translators: a unit's name, a cell such as C4, and the terrain there. */
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("%s cannot enter %s (%s). Choose another cell."), legio_row_title (row),
                 legio_cell_name (cell), kind->name);
  else if (legio_battle_find_counter (battle, cell, &other_side, &other) &&
           (other_side != side || other != unit))
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("Another unit stands in %s. Choose another cell."), legio_cell_name (cell));
  else
    return TRUE;
  return FALSE;
}

gboolean
legio_battle_check_counter (const LegioBattle *battle, LegioSide side, guint unit, LegioCell cell,
                            GError **error)
{
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);

  return may_stand (battle, cell_kinds, side, unit, cell, error);
}

static gboolean
has_tag (const LegioUnit *unit, guint tag)
{
  return legio_binding_is_in (&unit->rules->bindings[LEGIO_PURPOSE_DEPLOYMENT][tag], &unit->tags);
}

static Post
post_of (const LegioDeployment *deployment, guint index)
{
  const LegioUnit *unit = legio_deployment_counter (deployment, index)->row->unit;

  if (has_tag (unit, TAG_COMMANDER))
    return POST_REAR;
  if (has_tag (unit, TAG_WING))
    return has_tag (unit, TAG_SKIRMISHER) ? POST_WING_SCREEN : POST_WING;
  return has_tag (unit, TAG_SKIRMISHER) ? POST_SCREEN : POST_CENTRE;
}

/* Files count from the army's own left, and ranks from its front. */
static LegioCell
cell_in_line (const Zone *zone, int file, int rank)
{
  const int back = MIN (rank, zone->ranks - 1);

  if (zone->side == LEGIO_SIDE_NORTH)
    return (LegioCell){ zone->corner.column + zone->files - 1 - file,
                        zone->corner.row + zone->ranks - 1 - back };
  return (LegioCell){ zone->corner.column + file, zone->corner.row + back };
}

/* The place of the `nth` of a post's units, on ground with nothing in the way. What does not fit
 * in a line forms another behind it. */
static LegioCell
place_in_line (const Zone *zone, Post post, int nth, const int counts[N_POSTS])
{
  static const int first_ranks[N_POSTS] = { [POST_CENTRE] = 1, [POST_WING] = 1, [POST_REAR] = 2 };
  const int columns = zone->files;
  const int horse = MAX (counts[POST_WING], counts[POST_WING_SCREEN]);
  const int widest = MAX (columns - horse - horse % 2, MAX (columns / 2, 1));
  const int foot = MIN (MAX (counts[POST_CENTRE], counts[POST_SCREEN]), widest);
  const int left = (columns - foot) / 2;
  const int wing = MAX (left, 1);
  const int gap = left > (horse + 1) / 2;

  if (post == POST_WING || post == POST_WING_SCREEN)
    {
      const int on_left = (counts[post] + 1) / 2;
      const int out = nth < on_left ? on_left - 1 - nth : nth - on_left;
      const int file = nth < on_left ? left - gap - 1 - out % wing : left + foot + gap + out % wing;

      return cell_in_line (zone, file, first_ranks[post] + out / wing);
    }

  return cell_in_line (
      zone, (columns - MIN (counts[post] - nth / widest * widest, widest)) / 2 + nth % widest,
      first_ranks[post] + nth / widest);
}

/* By cell: whether a counter of either side stands there. */
static guint8 *
map_counters (const LegioBattle *battle)
{
  guint8 *taken = g_new0 (guint8, legio_grid_count (&battle->grid));

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    for (guint i = 0; i < battle->deployments[side].counters->len; i++)
      {
        const LegioCell cell = legio_deployment_counter (&battle->deployments[side], i)->cell;

        if (legio_grid_contains (&battle->grid, cell))
          taken[legio_grid_index (&battle->grid, cell)] = TRUE;
      }
  return taken;
}

/* Finds the index of the best vacancy that is open to the unit, and counts them all. */
static guint
find_vacancy (const Zone *zone, const Placement *placement, guint *best)
{
  const LegioRow *row = legio_deployment_counter (zone->deployment, placement->unit)->row;
  g_autofree gboolean *excluded = g_new (gboolean, zone->grounds->len);
  int least = G_MAXINT;
  guint choices = 0;

  for (guint i = 0; i < zone->grounds->len; i++)
    excluded[i] = legio_terrain_excludes (zone->grounds->pdata[i], zone->deployment->roster, row);

  for (guint i = 0; i < zone->vacancies->len; i++)
    {
      const Vacancy *vacancy = &g_array_index (zone->vacancies, Vacancy, i);
      const int distance = ABS (vacancy->cell.column - placement->wanted.column) +
                           RANK_WEIGHT * ABS (vacancy->cell.row - placement->wanted.row);

      if (excluded[vacancy->ground])
        continue;
      choices++;
      if (distance < least)
        {
          least = distance;
          *best = i;
        }
    }
  return choices;
}

static int
compare_choices (gconstpointer a, gconstpointer b)
{
  return (int) ((const Placement *) a)->choices - (int) ((const Placement *) b)->choices;
}

/* Returns Placement, with the units that have least choice first, so that no other takes their
 * room. */
static GArray *
list_placements (const Zone *zone, const LegioGrid *grid)
{
  GArray *placements = g_array_new (FALSE, FALSE, sizeof (Placement));
  int counts[N_POSTS] = { 0 };
  int placed[N_POSTS] = { 0 };

  for (guint i = 0; i < zone->deployment->counters->len; i++)
    counts[post_of (zone->deployment, i)]++;

  for (guint i = 0; i < zone->deployment->counters->len; i++)
    {
      const Post post = post_of (zone->deployment, i);
      Placement placement = { i, place_in_line (zone, post, placed[post]++, counts) };

      if (legio_grid_contains (grid, legio_deployment_counter (zone->deployment, i)->cell))
        continue;
      placement.choices = find_vacancy (zone, &placement, &(guint){ 0 });
      g_array_append_val (placements, placement);
    }
  g_array_sort (placements, compare_choices);
  return placements;
}

static gboolean
fail_for_room (const LegioRoster *roster, guint room, GError **error)
{
  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
               ngettext ("“%s” has %u unit, but its edge of the table has room for only %u. Use a "
                         "smaller roster, or other terrain.",
                         "“%s” has %u units, but its edge of the table has room for only %u. Use a "
                         "smaller roster, or other terrain.",
                         legio_roster_units (roster)),
               legio_roster_title (roster), legio_roster_units (roster), room);
  return FALSE;
}

static gboolean
fail_for_zone (const LegioRoster *roster, guint room, GError **error)
{
  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
               ngettext ("“%s” has %u unit, but its deployment zone has room for only %u. Use a "
                         "smaller roster, or a larger zone.",
                         "“%s” has %u units, but its deployment zone has room for only %u. Use a "
                         "smaller roster, or a larger zone.",
                         legio_roster_units (roster)),
               legio_roster_title (roster), legio_roster_units (roster), room);
  return FALSE;
}

static void
add_vacancies (Zone *zone, const LegioBattle *battle)
{
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);
  g_autofree guint8 *taken = map_counters (battle);

  for (int rank = 0; rank < zone->ranks; rank++)
    for (int file = 0; file < zone->files; file++)
      {
        Vacancy vacancy = { cell_in_line (zone, file, rank) };
        const int index = legio_grid_index (&battle->grid, vacancy.cell);

        if (taken[index] || !legio_battle_zone_contains (battle, zone->side, vacancy.cell))
          continue;
        if (!g_ptr_array_find (zone->grounds, cell_kinds[index], &vacancy.ground))
          {
            vacancy.ground = zone->grounds->len;
            g_ptr_array_add (zone->grounds, (gpointer) cell_kinds[index]);
          }
        g_array_append_val (zone->vacancies, vacancy);
      }
}

static void
zone_clear (Zone *zone)
{
  g_array_unref (zone->vacancies);
  g_ptr_array_unref (zone->grounds);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Zone, zone_clear)

static Zone
find_zone (const LegioBattle *battle, LegioSide side)
{
  g_autoptr (GArray) cells = legio_battle_list_zone (battle, side);
  LegioCell least = { battle->grid.columns, battle->grid.rows };
  LegioCell most = { 0 };
  Zone zone = { side, &battle->deployments[side],
                .vacancies = g_array_new (FALSE, FALSE, sizeof (Vacancy)),
                .grounds = g_ptr_array_new () };

  for (guint i = 0; i < cells->len; i++)
    {
      const LegioCell cell = g_array_index (cells, LegioCell, i);

      least = (LegioCell){ MIN (least.column, cell.column), MIN (least.row, cell.row) };
      most = (LegioCell){ MAX (most.column, cell.column), MAX (most.row, cell.row) };
    }
  zone.corner = least;
  zone.files = most.column - least.column + 1;
  zone.ranks = most.row - least.row + 1;
  add_vacancies (&zone, battle);
  return zone;
}

gboolean
legio_battle_line_up (LegioBattle *battle, LegioSide side, GError **error)
{
  g_auto (Zone) zone = find_zone (battle, side);
  g_autoptr (GArray) placements = list_placements (&zone, &battle->grid);
  guint room = zone.deployment->counters->len;

  for (guint i = 0; i < placements->len; i++)
    {
      const Placement *placement = &g_array_index (placements, Placement, i);
      guint best = 0;

      if (find_vacancy (&zone, placement, &best) == 0)
        {
          room--;
          continue;
        }
      legio_deployment_counter (zone.deployment, placement->unit)->cell =
          g_array_index (zone.vacancies, Vacancy, best).cell;
      g_array_remove_index (zone.vacancies, best);
    }
  if (room == zone.deployment->counters->len)
    return TRUE;
  return battle->has_own_size || battle->scenario.zones[side]->len > 0
             ? fail_for_zone (zone.deployment->roster, room, error)
             : fail_for_room (zone.deployment->roster, room, error);
}

void
legio_battle_lift_counters (LegioBattle *battle, LegioSide side, gboolean by_hand_too)
{
  for (guint unit = 0; unit < battle->deployments[side].counters->len; unit++)
    {
      LegioCounter *counter = legio_deployment_counter (&battle->deployments[side], unit);

      if (by_hand_too || !counter->by_hand)
        *counter = (LegioCounter){ counter->row, { -1, -1 } };
    }
}

gboolean
legio_battle_set_roster (LegioBattle *battle, LegioSide side, const LegioRoster *roster,
                         GError **error)
{
  LegioDeployment *deployment = &battle->deployments[side];

  g_array_set_size (deployment->counters, 0);
  g_clear_pointer (&deployment->roster, legio_roster_unref);
  g_clear_pointer (&deployment->source, g_free);
  if (roster == NULL)
    return TRUE;
  if (legio_roster_units (roster) > (guint) legio_grid_count (&battle->grid))
    return fail_for_room (
        roster, legio_battle_count_deployment_rows (battle) * battle->grid.columns, error);

  deployment->roster = legio_roster_ref (roster);
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    for (guint i = 0; i < row->count; i++)
      g_array_append_vals (deployment->counters, &(LegioCounter){ row, { -1, -1 } }, 1);
  return TRUE;
}

LegioBattle *
legio_battle_deploy (const LegioBattle *battle, LegioSide side, const LegioRoster *roster,
                     GError **error)
{
  g_autoptr (LegioBattle) edited = legio_battle_copy (battle);

  if (!legio_battle_set_roster (edited, side, roster, error))
    return NULL;

  legio_battle_keep_counters (edited, battle, side);
  return legio_battle_line_up (edited, side, error) ? g_steal_pointer (&edited) : NULL;
}

LegioBattle *
legio_battle_line_up_afresh (const LegioBattle *battle, LegioSide side, GError **error)
{
  g_autoptr (LegioBattle) edited = legio_battle_copy (battle);

  legio_battle_lift_counters (edited, side, TRUE);
  return legio_battle_line_up (edited, side, error) ? g_steal_pointer (&edited) : NULL;
}

void
legio_battle_infer_by_hand (LegioBattle *battle)
{
  g_autoptr (LegioBattle) lined_up = legio_battle_copy (battle);

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    legio_battle_lift_counters (lined_up, side, TRUE);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      legio_battle_line_up (lined_up, side, NULL);
      for (guint unit = 0; unit < battle->deployments[side].counters->len; unit++)
        {
          LegioCounter *counter = legio_deployment_counter (&battle->deployments[side], unit);

          counter->by_hand |= !legio_cell_equal (
              counter->cell, legio_deployment_counter (&lined_up->deployments[side], unit)->cell);
        }
    }
}

static gboolean
relocate_counter (LegioBattle *battle, const LegioTerrainKind **cell_kinds, LegioSide side,
                  guint unit, GError **error)
{
  LegioCounter *counter = legio_deployment_counter (&battle->deployments[side], unit);
  g_autoptr (GArray) cells = NULL;

  if (may_stand (battle, cell_kinds, side, unit, counter->cell, NULL))
    return TRUE;

  cells = legio_grid_cells_around (&battle->grid, counter->cell);
  for (guint i = 0; i < cells->len; i++)
    if (may_stand (battle, cell_kinds, side, unit, g_array_index (cells, LegioCell, i), NULL))
      {
        counter->cell = g_array_index (cells, LegioCell, i);
        return TRUE;
      }

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("That would leave %s nowhere to stand. Remove some terrain first."),
               legio_row_title (counter->row));
  return FALSE;
}

gboolean
legio_battle_relocate_counters (LegioBattle *battle, const LegioBattle *before, GError **error)
{
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);
  g_autofree const LegioTerrainKind **old_kinds = legio_battle_cell_kinds (before);

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    for (guint unit = 0; unit < battle->deployments[side].counters->len; unit++)
      {
        const int index = legio_grid_index (
            &battle->grid, legio_deployment_counter (&battle->deployments[side], unit)->cell);

        if (cell_kinds[index] != old_kinds[index] &&
            !relocate_counter (battle, cell_kinds, side, unit, error))
          return FALSE;
      }
  return TRUE;
}
