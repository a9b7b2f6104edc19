/* SPDX-License-Identifier: MIT */

#include "core/battlefield/path-mending.h"

#include "core/battlefield/anchors.h"
#include "core/battlefield/path-flaws.h"
#include "core/battlefield/path-laying.h"

/* The first tries lay the one path again. Later ones also take up those that it leaves loose, and
 * the last ones those that it joins. */
#define TRIES_ALONE 3
#define TRIES_WITH_LOOSE 8
#define TRIES_PER_PATH 60

/* A table that needs more than this is too crowded to mend. */
#define TRIES_PER_SECTION 30

typedef struct {
  LegioBattle *battle;
  GRand *rand;
  gboolean *movable;
  LegioFlaws *flaws;
  guint tries_left;
} Mending;

static guint
count_flaws (const LegioFlaws *flaws, guint n_pieces)
{
  guint count = 0;

  for (guint i = 0; i < n_pieces; i++)
    for (guint rest = flaws[i]; rest != 0; rest >>= 1)
      count += rest & 1;
  return count;
}

static gboolean
ends_at (const LegioBattle *battle, const LegioPiece *path, const LegioPiece *other)
{
  return legio_battle_find_anchor (battle, path, 0).piece == other ||
         legio_battle_find_anchor (battle, path, 1).piece == other;
}

static void
take_up_joined (const Mending *mending, LegioBattle *trial, guint index)
{
  const LegioBattle *battle = mending->battle;
  const LegioPiece *path = battle->pieces->pdata[index];

  for (guint i = 0; i < battle->pieces->len; i++)
    if (mending->movable[i] && (ends_at (battle, battle->pieces->pdata[i], path) ||
                                ends_at (battle, path, battle->pieces->pdata[i])))
      ((LegioPiece *) trial->pieces->pdata[i])->n_cells = 0;
}

/* Only those that have come loose in this try. */
static void
take_up_loose (const Mending *mending, LegioBattle *trial)
{
  for (guint i = 0; i < trial->pieces->len; i++)
    if (mending->movable[i] && !(mending->flaws[i] & LEGIO_FLAW_STUB) &&
        legio_battle_count_anchors (trial, trial->pieces->pdata[i]) < 2)
      ((LegioPiece *) trial->pieces->pdata[i])->n_cells = 0;
}

static gboolean
lay_taken_up (const Mending *mending, LegioBattle *trial)
{
  const guint n_pieces = trial->pieces->len;
  const guint first = g_rand_int_range (mending->rand, 0, (int) n_pieces);

  for (guint i = 0; i < n_pieces; i++)
    {
      LegioPiece *path = trial->pieces->pdata[(first + i) % n_pieces];

      /* Each path may name a successor, which carries on from it. */
      while (path != NULL && path->n_cells == 0)
        if (!legio_path_lay_soundly (trial, path, mending->rand, &path))
          return FALSE;
    }
  return TRUE;
}

/* Whether the trial has fewer flaws, and no path has gained a loose end. */
static gboolean
is_better (const Mending *mending, const LegioBattle *trial, const LegioFlaws *flaws)
{
  for (guint i = 0; i < trial->pieces->len; i++)
    if ((flaws[i] & LEGIO_FLAW_STUB) &&
        legio_battle_count_anchors (trial, trial->pieces->pdata[i]) <
            legio_battle_count_anchors (mending->battle, mending->battle->pieces->pdata[i]))
      return FALSE;
  return count_flaws (flaws, trial->pieces->len) < count_flaws (mending->flaws, trial->pieces->len);
}

static void
try_again (Mending *mending, guint index, guint tries)
{
  const guint n_pieces = mending->battle->pieces->len;
  g_autoptr (LegioBattle) trial = legio_battle_copy (mending->battle);
  g_autofree LegioFlaws *flaws = NULL;

  ((LegioPiece *) trial->pieces->pdata[index])->n_cells = 0;
  if (tries >= TRIES_WITH_LOOSE)
    take_up_joined (mending, trial, index);
  if (!lay_taken_up (mending, trial))
    return;
  if (tries >= TRIES_ALONE)
    take_up_loose (mending, trial);
  if (!lay_taken_up (mending, trial))
    return;

  flaws = legio_battle_find_flaws (trial);
  if (!is_better (mending, trial, flaws))
    return;

  for (guint i = 0; i < n_pieces; i++)
    {
      *(LegioPiece *) mending->battle->pieces->pdata[i] = *(LegioPiece *) trial->pieces->pdata[i];
      mending->flaws[i] = flaws[i];
    }
}

/* Gives each flawed path its next try, so that mends which move least come first. Returns whether
 * there was any. */
static gboolean
mend_each (Mending *mending, guint tries)
{
  gboolean any = FALSE;

  for (guint i = 0; i < mending->battle->pieces->len && mending->tries_left > 0; i++)
    if (mending->movable[i] && mending->flaws[i] != 0)
      {
        try_again (mending, i, tries);
        mending->tries_left--;
        any = TRUE;
      }
  return any;
}

void
legio_battle_mend_paths (LegioBattle *battle, const LegioBattle *before)
{
  const guint32 seeds[] = { battle->seed, battle->pieces->len };
  g_autoptr (GRand) rand = g_rand_new_with_seed_array (seeds, G_N_ELEMENTS (seeds));
  g_autofree gboolean *movable = g_new (gboolean, battle->pieces->len);
  g_autofree LegioFlaws *flaws = legio_battle_find_flaws (battle);
  Mending mending = { battle, rand, movable, flaws, TRIES_PER_SECTION * battle->n_sections };
  guint tries = 0;

  for (guint i = 0; i < battle->pieces->len; i++)
    {
      const LegioPiece *piece = battle->pieces->pdata[i];

      movable[i] = legio_terrain_kind_is_path (piece->kind) && piece->roll != LEGIO_BY_HAND &&
                   !legio_piece_equal (piece, before->pieces->pdata[i]);
    }
  while (tries < TRIES_PER_PATH && mend_each (&mending, tries))
    tries++;
}
