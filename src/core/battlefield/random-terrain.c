/* SPDX-License-Identifier: MIT */

#include "core/battlefield/random-terrain.h"

#include "core/battlefield/anchors.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/keeping.h"
#include "core/battlefield/mismatch.h"
#include "core/battlefield/path-laying.h"
#include "core/battlefield/path-mending.h"
#include "core/battlefield/roll-digest.h"
#include "core/battlefield/sections.h"

#include <glib/gi18n.h>

#define MAX_PICKED_SEED 999999
#define TRIES_PER_AREA 1000
#define TRIES_PER_TABLE 10

static guint
throw_die (GRand *rand)
{
  return g_rand_int_range (rand, 1, LEGIO_DIE_FACES + 1);
}

static void
throw_dice (LegioBattle *battle, guint section, GRand *rand)
{
  guint count;

  if (battle->type == legio_terrain_type_empty ())
    return;

  battle->sections[section].roll = throw_die (rand);
  count = legio_section_share (battle, section,
                               battle->type->counts[battle->sections[section].roll - 1], rand);
  for (guint i = 0; i < count; i++)
    {
      const guint roll = throw_die (rand);

      legio_battle_append_piece (battle, battle->type->kinds[roll - 1], section, roll);
    }
}

/* Grows the piece from a random cell of its section. Fails if it grows out of that. */
static gboolean
grow_area (const LegioBattle *battle, LegioPiece *piece, GRand *rand)
{
  const LegioSection *section = &battle->sections[piece->section];

  piece->n_cells = 1;
  piece->cells[0].column = section->corner.column + g_rand_int_range (rand, 0, section->columns);
  piece->cells[0].row = section->corner.row + g_rand_int_range (rand, 0, section->rows);

  while (piece->n_cells < piece->kind->cells)
    {
      const LegioCell from = piece->cells[g_rand_int_range (rand, 0, (int) piece->n_cells)];
      const int direction = g_rand_int_range (rand, 0, legio_grid_n_directions (&battle->grid));
      const LegioCell next = legio_grid_neighbour (&battle->grid, from, direction);

      if (!legio_section_contains (section, next))
        return FALSE;
      if (!legio_piece_covers (piece, next))
        piece->cells[piece->n_cells++] = next;
    }
  return TRUE;
}

static gboolean
place_area (const LegioBattle *battle, LegioPiece *piece, GRand *rand)
{
  for (int i = 0; i < TRIES_PER_AREA; i++)
    if (grow_area (battle, piece, rand) && legio_battle_has_room (battle, piece, NULL) &&
        !legio_piece_displaces_placed (piece, battle))
      return TRUE;
  return FALSE;
}

/* A path starts at the table's edge or at another piece, and far inland there may be neither. It
 * then goes to the nearest section where it can start, so that the table has all that was rolled.
 */
static gboolean
place_path (LegioBattle *battle, LegioPiece *piece, GRand *rand, LegioPiece **successor)
{
  g_autoptr (GArray) nearest = NULL;

  if (legio_path_lay (battle, piece, NULL, rand, successor))
    return TRUE;
  if (battle->n_sections <= LEGIO_N_QUARTERS)
    return FALSE;

  nearest = legio_battle_list_sections_around (battle, piece->section);
  for (guint i = 1; i < nearest->len; i++)
    {
      piece->section = g_array_index (nearest, guint, i);
      if (legio_path_lay (battle, piece, NULL, rand, successor))
        return TRUE;
    }
  return FALSE;
}

/* Lays the path, and then each successor that continues it. */
static gboolean
place_chain (LegioBattle *battle, LegioPiece *piece, GRand *rand)
{
  while (piece != NULL)
    if (!place_path (battle, piece, rand, &piece))
      return FALSE;
  return TRUE;
}

/* Places areas, then the streams between them, and then the roads that cross those. */
static gboolean
place_unplaced (LegioBattle *battle, GRand *rand)
{
  const guint n_pieces = battle->pieces->len;
  const guint first = g_rand_int_range (rand, 0, LEGIO_MAX_PIECES);

  for (guint order = 0; order < LEGIO_N_TERRAIN_ORDERS; order++)
    for (guint i = 0; i < n_pieces; i++)
      {
        LegioPiece *piece = battle->pieces->pdata[(first + i) % n_pieces];

        if (piece->kind->order != order || piece->n_cells > 0)
          continue;
        if (legio_terrain_kind_is_path (piece->kind) ? !place_chain (battle, piece, rand)
                                                     : !place_area (battle, piece, rand))
          return FALSE;
      }
  return TRUE;
}

static int
count_anchors (const LegioBattle *battle, const LegioPiece *piece)
{
  if (!legio_terrain_kind_is_path (piece->kind) || piece->roll == LEGIO_BY_HAND)
    return 0;
  return legio_battle_count_anchors (battle, piece);
}

/* Extends a path that has fewer anchors than `wanted`. Returns FALSE, with its cells removed, if it
 * must be laid again. */
static gboolean
repair_path (LegioBattle *battle, LegioPiece *piece, int wanted, GRand *rand)
{
  /* Extending leaves the new end last, so the first end goes last. */
  for (int end = 1; end >= 0 && count_anchors (battle, piece) < wanted; end--)
    if (!legio_battle_find_anchor (battle, piece, end).found)
      legio_path_extend (battle, piece, end, rand);

  if (wanted > 0 && count_anchors (battle, piece) == 0)
    piece->n_cells = 0;
  return piece->n_cells > 0;
}

/* `anchors` has how many each of the first pieces had before the roll; the rest are new. */
static gboolean
place_all (LegioBattle *battle, const GArray *anchors, GRand *rand)
{
  for (int round = 0; round < TRIES_PER_TABLE && place_unplaced (battle, rand); round++)
    {
      gboolean all_placed = TRUE;

      for (guint i = 0; i < battle->pieces->len; i++)
        {
          LegioPiece *piece = battle->pieces->pdata[i];

          if (legio_terrain_kind_is_path (piece->kind) &&
              !repair_path (battle, piece, i < anchors->len ? g_array_index (anchors, int, i) : 2,
                            rand))
            all_placed = FALSE;
        }
      if (all_placed)
        return TRUE;
    }
  return FALSE;
}

static int
compare_sections (gconstpointer a, gconstpointer b)
{
  return (int) (*(LegioPiece *const *) a)->section - (int) (*(LegioPiece *const *) b)->section;
}

static LegioBattle *
place_rolled (const LegioBattle *rolled, const GArray *anchors, GRand *rand, GError **error)
{
  for (int i = 0; i < TRIES_PER_TABLE && rolled->pieces->len <= LEGIO_MAX_PIECES; i++)
    {
      g_autoptr (LegioBattle) battle = legio_battle_copy (rolled);

      if (!place_all (battle, anchors, rand))
        continue;
      legio_battle_mend_paths (battle, rolled);
      /* A path may have changed its section, and a file lists the pieces by theirs. */
      if (battle->n_sections > LEGIO_N_QUARTERS)
        g_ptr_array_sort (battle->pieces, compare_sections);
      return legio_battle_relocate_counters (battle, rolled, error) ? g_steal_pointer (&battle)
                                                                    : NULL;
    }

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("The table has no room for all the terrain that was rolled. Roll again, or use "
                  "fewer or smaller pieces."));
  return NULL;
}

/* The table before any die is thrown. */
static LegioBattle *
lay_table (const LegioRules *rules, const LegioTerrain *terrain, const LegioTableRoll *roll,
           GError **error)
{
  LegioGrid grid = terrain->grids[roll->shape];
  LegioBattle *battle;

  if (roll->size != NULL &&
      !legio_table_size_find_grid (roll->size, terrain, roll->shape, &grid, error))
    return NULL;

  battle = legio_battle_new (rules, terrain);
  battle->type = roll->type;
  battle->seed = roll->seed;
  battle->grid = grid;
  legio_battle_assign_size (battle, roll->size);
  legio_battle_divide (battle);
  return battle;
}

/* A copy with every section's pieces, which have no cells yet. */
static LegioBattle *
throw_all_dice (const LegioBattle *table, GRand *rand)
{
  LegioBattle *thrown = legio_battle_copy (table);

  thrown->matches_seed = table->pieces->len == 0;
  for (guint i = 0; i < table->n_sections; i++)
    throw_dice (thrown, i, rand);
  return thrown;
}

/* Rolls every section, around any pieces that the table has already. */
static LegioBattle *
roll_sections (const LegioBattle *table, GError **error)
{
  g_autoptr (GArray) anchors = g_array_new (FALSE, TRUE, sizeof (int));
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (&table->seed, 1);
  g_autoptr (LegioBattle) thrown = throw_all_dice (table, rand);

  g_array_set_size (anchors, table->pieces->len);
  return place_rolled (thrown, anchors, rand, error);
}

LegioBattle *
legio_battle_roll_table (const LegioRules *rules, const LegioTerrain *terrain,
                         const LegioTableRoll *roll, GError **error)
{
  g_autoptr (LegioBattle) table = lay_table (rules, terrain, roll, error);

  return table != NULL ? roll_sections (table, error) : NULL;
}

static gboolean
has_area_that_displaces (const LegioBattle *rolled, const LegioBattle *manned)
{
  LEGIO_FOREACH (const LegioPiece, piece, rolled->pieces)
    if (piece->roll != LEGIO_BY_HAND && !legio_terrain_kind_is_path (piece->kind) &&
        legio_piece_displaces_placed (piece, manned))
      return TRUE;
  return FALSE;
}

/* Gives the seed's own table, unless an area of that would displace a counter that was placed by
 * hand. Then it rolls with the armies there, which areas avoid. */
static LegioBattle *
roll_around_armies (const LegioBattle *table, const LegioBattle *before, GError **error)
{
  g_autoptr (LegioBattle) manned = legio_battle_copy (table);
  LegioBattle *rolled =
      legio_battle_keep_armies (manned, before, error) ? roll_sections (table, error) : NULL;

  if (rolled == NULL || !has_area_that_displaces (rolled, manned))
    return rolled;

  legio_battle_unref (rolled);
  rolled = roll_sections (manned, error);
  if (rolled != NULL)
    rolled->matches_seed = FALSE;
  return rolled;
}

LegioBattle *
legio_battle_roll_again (const LegioBattle *battle, const LegioTableRoll *roll, GError **error)
{
  g_autoptr (LegioBattle) table = NULL;
  g_autoptr (LegioBattle) rolled = NULL;

  if (legio_battle_require_dice (battle, roll->type, error))
    table = lay_table (battle->rules, battle->terrain, roll, error);
  if (table == NULL)
    return NULL;

  legio_battle_keep_pieces (table, battle);
  rolled = roll_around_armies (table, battle, error);
  if (rolled == NULL || !legio_battle_keep_armies (rolled, battle, error))
    return NULL;
  return g_steal_pointer (&rolled);
}

static const LegioTableSize *
own_size (const LegioBattle *battle)
{
  return battle->has_own_size ? &battle->size : NULL;
}

LegioBattle *
legio_battle_roll_afresh (const LegioBattle *battle, const LegioTerrainType *type,
                          LegioGridShape shape, guint32 seed, GError **error)
{
  return legio_battle_roll_again (battle, &(LegioTableRoll){ type, shape, seed, own_size (battle) },
                                  error);
}

LegioBattle *
legio_battle_set_size (const LegioBattle *battle, const LegioTableSize *size, GError **error)
{
  const LegioTableRoll roll = { battle->type, battle->grid.shape, battle->seed, size };
  LegioGrid grid = battle->terrain->grids[roll.shape];
  LegioBattle *edited;

  if (size != NULL && !legio_table_size_find_grid (size, battle->terrain, roll.shape, &grid, error))
    return NULL;
  if (grid.columns != battle->grid.columns || grid.rows != battle->grid.rows)
    return legio_battle_roll_again (battle, &roll, error);

  edited = legio_battle_copy (battle);
  legio_battle_assign_size (edited, size);
  return edited;
}

LegioBattle *
legio_battle_reroll (const LegioBattle *battle, guint section, GError **error)
{
  const guint32 seeds[] = { battle->seed, section, battle->sections[section].rerolls + 1 };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
  g_autoptr (GArray) anchors = g_array_new (FALSE, FALSE, sizeof (int));
  g_autoptr (LegioBattle) rolled = legio_battle_copy (battle);

  if (!legio_battle_require_dice (battle, battle->type, error))
    return NULL;
  if (battle->type == legio_terrain_type_empty ())
    {
      g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                           _ ("An empty table has no dice to roll. Choose another terrain type."));
      return NULL;
    }

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    {
      const int count = count_anchors (battle, piece);

      if (piece->section == section && piece->roll != LEGIO_BY_HAND)
        g_ptr_array_remove_index (rolled->pieces, anchors->len);
      else
        g_array_append_val (anchors, count);
    }

  rolled->matches_seed = FALSE;
  rolled->sections[section].rerolls++;
  throw_dice (rolled, section, rand);
  return place_rolled (rolled, anchors, rand, error);
}

static gboolean
rolls_the_same (const LegioBattle *battle)
{
  const LegioTableRoll roll = { battle->type, battle->grid.shape, battle->seed, own_size (battle) };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (&battle->seed, 1);
  g_autoptr (LegioBattle) table = lay_table (battle->rules, battle->terrain, &roll, NULL);
  g_autoptr (LegioBattle) thrown = table != NULL ? throw_all_dice (table, rand) : NULL;
  g_autoptr (LegioBattle) rolled = NULL;

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    if (piece->drawn)
      return FALSE;

  if (thrown != NULL && thrown->pieces->len == battle->pieces->len &&
      legio_battle_is_quick_to_roll (thrown))
    rolled = roll_sections (table, NULL);
  return rolled != NULL && legio_battle_same_landscape (rolled, battle);
}

void
legio_battle_check_seed (LegioBattle *battle, const char *digest)
{
  g_autofree char *now = legio_battle_digest_roll (battle);

  battle->matches_seed = legio_battle_require_dice (battle, battle->type, NULL) &&
                         (now != NULL ? g_strcmp0 (now, digest) == 0 : rolls_the_same (battle));
}

guint32
legio_seed_pick (void)
{
  return g_random_int_range (1, MAX_PICKED_SEED + 1);
}

gboolean
legio_seed_parse (const char *text, guint32 *seed, GError **error)
{
  g_autofree char *digits = g_strstrip (g_strdup (text));
  guint64 number;

  if (g_ascii_string_to_unsigned (digits, 10, 0, G_MAXUINT32, &number, NULL))
    {
      *seed = number;
      return TRUE;
    }

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("The seed cannot be “%s”. Give a whole number from 0 to %u."), text, G_MAXUINT32);
  return FALSE;
}
