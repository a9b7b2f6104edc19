/* SPDX-License-Identifier: MIT */

#include "core/tabletop/tabletop.h"

#include "core/game/seeded-dice.h"
#include "core/game/story.h"
#include "core/tabletop/words.h"

#include <glib/gi18n.h>

/* Takes `muster`. */
static LegioTabletop *
begin (LegioMuster *muster, guint32 seed)
{
  LegioGameOptions options = { .turn_limit = LEGIO_MAX_TURNS, .break_point = 100 };
  LegioTabletop *tabletop;

  if (muster->refereed)
    options = legio_game_options_for (&muster->book);
  /* Where a scale has no such rung, night never falls, or an army fights to the last. */
  options.turn_limit = CLAMP (options.turn_limit, 1, LEGIO_MAX_TURNS);
  options.break_point = CLAMP (options.break_point, 1, 100);

  tabletop = g_atomic_rc_box_new (LegioTabletop);
  *tabletop =
      (LegioTabletop){ muster, seed, legio_ledger_new (muster, LEGIO_SIDE_SOUTH, options),
                       g_ptr_array_new_with_free_func ((GDestroyNotify) legio_ruling_unref) };
  return tabletop;
}

LegioTabletop *
legio_tabletop_new (const LegioRoster *south, const LegioRoster *north, guint32 seed,
                    GError **error)
{
  LegioMuster *muster = legio_muster_new (south, north, error);

  return muster != NULL ? begin (muster, seed) : NULL;
}

LegioTabletop *
legio_tabletop_copy (const LegioTabletop *tabletop)
{
  LegioTabletop *copy = g_atomic_rc_box_new (LegioTabletop);

  *copy = (LegioTabletop){ legio_muster_ref (tabletop->muster), tabletop->seed,
                           legio_ledger_copy (tabletop->ledger),
                           g_ptr_array_new_with_free_func ((GDestroyNotify) legio_ruling_unref),
                           tabletop->n_dice };
  LEGIO_FOREACH (const LegioRuling, ruling, tabletop->rulings)
    g_ptr_array_add (copy->rulings, legio_ruling_ref (ruling));
  return copy;
}

LegioTabletop *
legio_tabletop_ref (const LegioTabletop *tabletop)
{
  return g_atomic_rc_box_acquire ((LegioTabletop *) tabletop);
}

static void
tabletop_clear (gpointer data)
{
  LegioTabletop *tabletop = data;

  g_ptr_array_unref (tabletop->rulings);
  legio_ledger_free (tabletop->ledger);
  legio_muster_unref (tabletop->muster);
}

void
legio_tabletop_unref (LegioTabletop *tabletop)
{
  g_atomic_rc_box_release_full (tabletop, tabletop_clear);
}

LegioRuling *
legio_tabletop_try (const LegioTabletop *tabletop, const LegioDeclaration *declaration,
                    GError **error)
{
  g_autoptr (LegioLedger) ledger = legio_ledger_copy (tabletop->ledger);

  return legio_ledger_rule (ledger, declaration, NULL, error);
}

static gboolean
declare (LegioTabletop *tabletop, const LegioDeclaration *declaration, const LegioDiceCup *cup,
         GError **error)
{
  g_autoptr (LegioLedger) ledger = legio_ledger_copy (tabletop->ledger);
  g_autoptr (LegioRuling) ruling = legio_ledger_rule (ledger, declaration, cup, error);

  if (ruling == NULL)
    return FALSE;

  if (ruling->wanted != NULL)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 /* Translators: a sentence on what the next die is for. */
                 _ ("This needs more dice. %s"), ruling->wanted);
  else if (tabletop->rulings->len == LEGIO_MAX_DECLARATIONS)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
                 _ ("A game at a real table has at most %d entries."), LEGIO_MAX_DECLARATIONS);
  else
    {
      legio_ledger_free (tabletop->ledger);
      tabletop->ledger = g_steal_pointer (&ledger);
      tabletop->n_dice += ruling->declaration->dice->len;
      g_ptr_array_add (tabletop->rulings, g_steal_pointer (&ruling));
      return TRUE;
    }
  return FALSE;
}

gboolean
legio_tabletop_declare (LegioTabletop *tabletop, const LegioDeclaration *declaration,
                        GError **error)
{
  return declare (tabletop, declaration, NULL, error);
}

gboolean
legio_tabletop_roll (LegioTabletop *tabletop, const LegioDeclaration *declaration, GError **error)
{
  LegioSeededDice dice = { tabletop->seed, tabletop->n_dice + declaration->dice->len };
  const LegioDiceCup cup = legio_seeded_dice_cup (&dice);

  return declare (tabletop, declaration, &cup, error);
}

LegioTabletop *
legio_tabletop_rewind (const LegioTabletop *tabletop, guint n_rulings)
{
  LegioTabletop *earlier = begin (legio_muster_ref (tabletop->muster), tabletop->seed);

  for (guint i = 0; i < n_rulings; i++)
    {
      const LegioRuling *ruling = tabletop->rulings->pdata[i];

      legio_tabletop_declare (earlier, ruling->declaration, NULL);
    }
  return earlier;
}

char *
legio_tabletop_describe_heading (const LegioTabletop *tabletop, guint nth)
{
  const LegioRuling *ruling = tabletop->rulings->pdata[nth];

  if (ruling->results->len == 0 || !tabletop->muster->refereed)
    return NULL;

  while (nth-- > 0)
    {
      const LegioRuling *last = tabletop->rulings->pdata[nth];

      if (last->turn != ruling->turn || last->mover != ruling->mover ||
          last->phase != ruling->phase)
        break;
      if (last->results->len > 0)
        return NULL;
    }
  return legio_phase_describe (ruling->phase, ruling->turn, tabletop->muster->names[ruling->mover]);
}

char *
legio_tabletop_to_text (const LegioTabletop *tabletop)
{
  g_autofree char *title = legio_ledger_describe_title (tabletop->ledger);
  g_autofree char *state = legio_ledger_describe_state (tabletop->ledger);
  GString *text = g_string_new (g_strdelimit (title, "\n\r\t", ' '));

  g_string_append_c (text, '\n');
  for (guint i = 0; i < tabletop->rulings->len; i++)
    {
      const LegioRuling *ruling = tabletop->rulings->pdata[i];
      g_autofree char *heading = legio_tabletop_describe_heading (tabletop, i);

      if (heading != NULL)
        g_string_append_printf (text, "\n%s\n", heading);
      LEGIO_FOREACH (const char, step, ruling->steps)
        g_string_append_printf (text, "    %s\n", step);
      LEGIO_FOREACH (const char, result, ruling->results)
        g_string_append_printf (text, "  %s\n", result);
    }

  g_string_append_printf (text, "\n%s\n", state);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      g_autofree char *loss = legio_ledger_describe_loss (tabletop->ledger, side);

      g_string_append_printf (text, "%s\n", loss);
    }
  return g_string_free (text, FALSE);
}
