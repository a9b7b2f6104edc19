/* SPDX-License-Identifier: MIT */

#include "core/tabletop/refereeing.h"

#include "core/tabletop/phases.h"
#include "core/tabletop/referee/bookkeeping.h"
#include "core/tabletop/referee/checks.h"
#include "core/tabletop/referee/melee.h"
#include "core/tabletop/referee/shooting.h"

#include <glib/gi18n.h>

static gboolean
any_has_acted (const LegioLedger *ledger, const LegioDeclaration *declaration)
{
  LEGIO_FOREACH_PARTY (party, declaration)
    if (ledger->bodies[party->body].has_acted)
      return TRUE;
  return FALSE;
}

/* An attack goes in the half of the turn that its melee will. */
static gboolean
belongs_now (const LegioLedger *ledger, const LegioDeclaration *declaration)
{
  switch (declaration->kind)
    {
    case LEGIO_DECLARE_SHOT:
    case LEGIO_DECLARE_CATAPULT:
      return ledger->phase == LEGIO_PHASE_SHOOT;
    case LEGIO_DECLARE_ATTACK:
      return ledger->phase != LEGIO_PHASE_SHOOT && !any_has_acted (ledger, declaration);
    case LEGIO_DECLARE_EVADE:
    case LEGIO_DECLARE_LEAVE:
      return ledger->phase != LEGIO_PHASE_SHOOT;
    case LEGIO_DECLARE_MELEE:
      return ledger->phase == LEGIO_PHASE_MELEE && !any_has_acted (ledger, declaration);
    default:
      return TRUE;
    }
}

void
legio_ledger_advance_to (LegioLedger *ledger, const LegioDeclaration *declaration)
{
  while (ledger->muster->refereed && ledger->ending == LEGIO_ENDING_NONE &&
         !belongs_now (ledger, declaration))
    legio_ledger_end_phase (ledger);
}

/* The ticks say where the Generals are. One who is ticked elsewhere leaves his last unit. */
static void
place_generals (LegioLedger *ledger, const LegioDeclaration *declaration)
{
  const LegioBinding *tag = legio_muster_tag (ledger->muster, LEGIO_GAME_TAG_GENERAL);

  for (int general = 0; general < ledger->n_bodies && tag->found; general += 2)
    {
      const LegioParty *party = legio_declaration_find (declaration, ledger->bodies[general].with);

      if (party != NULL && !legio_binding_is_in (tag, &party->situation))
        ledger->bodies[general].with = LEGIO_NO_BODY;
    }

  LEGIO_FOREACH_PARTY (party, declaration)
    for (int general = 0; general < ledger->n_bodies; general += 2)
      if (legio_binding_is_in (tag, &party->situation) &&
          legio_ledger_unit (ledger, general)->commander && ledger->bodies[general].hits > 0 &&
          !legio_ledger_are_enemies (ledger, general, party->body) &&
          legio_ledger_find_general (ledger, party->body) == LEGIO_NO_BODY &&
          legio_declaration_find (declaration, ledger->bodies[general].with) == NULL)
        ledger->bodies[general].with = party->body;
}

static void
carry_out (LegioReferee *referee)
{
  static void (*const fights[]) (LegioReferee *) = {
    [LEGIO_DECLARE_SHOT] = legio_referee_shoot,
    [LEGIO_DECLARE_CATAPULT] = legio_referee_shoot_engine,
    [LEGIO_DECLARE_ATTACK] = legio_referee_attack,
    [LEGIO_DECLARE_MELEE] = legio_referee_fight,
    [LEGIO_DECLARE_TRAMPLE] = legio_referee_trample,
  };
  const LegioDeclaration *declaration = referee->clash.declaration;

  if (legio_declaration_is_fight (declaration))
    fights[declaration->kind](referee);
  else
    legio_referee_keep_books (referee);
}

static gboolean
check_dice_used (const LegioReferee *referee, GError **error)
{
  const guint given = referee->ruling->declaration->dice->len;

  if (referee->n_rolled >= given)
    return TRUE;

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               ngettext ("That is too many dice. With those rolls, this takes just %u.",
                         "That is too many dice. With those rolls, this takes just %u in all.",
                         referee->n_rolled),
               referee->n_rolled);
  return FALSE;
}

LegioRuling *
legio_ledger_rule (LegioLedger *ledger, const LegioDeclaration *declaration,
                   const LegioDiceCup *cup, GError **error)
{
  g_autoptr (LegioRuling) ruling = NULL;
  g_autoptr (LegioLedger) before = NULL;
  g_auto (LegioReferee) referee = { 0 };

  if (!legio_declaration_check_form (declaration, ledger, error))
    return NULL;

  legio_ledger_advance_to (ledger, declaration);
  if (legio_declaration_is_fight (declaration) && ledger->muster->refereed)
    place_generals (ledger, declaration);
  if (!legio_declaration_check (declaration, ledger, error))
    return NULL;

  ruling = g_atomic_rc_box_new (LegioRuling);
  *ruling = (LegioRuling){ legio_declaration_copy (declaration),
                           ledger->turn,
                           ledger->mover,
                           ledger->phase,
                           g_ptr_array_new_with_free_func (g_free),
                           g_ptr_array_new_with_free_func (g_free),
                           g_array_new (FALSE, FALSE, sizeof (LegioLogRow)),
                           g_array_new (FALSE, FALSE, sizeof (LegioDieUse)) };
  before = legio_ledger_copy (ledger);
  legio_referee_init (&referee, ledger, (LegioClash){ before, declaration }, ruling, cup);
  carry_out (&referee);
  if (declaration->kind == LEGIO_DECLARE_TIME || declaration->kind == LEGIO_DECLARE_FIRST)
    {
      ruling->turn = ledger->turn;
      ruling->mover = ledger->mover;
      ruling->phase = ledger->phase;
    }
  if (referee.error != NULL)
    {
      g_propagate_error (error, g_steal_pointer (&referee.error));
      return NULL;
    }
  if (ruling->wanted == NULL && legio_declaration_is_fight (declaration))
    legio_referee_sum_up (&referee);
  return check_dice_used (&referee, error) ? g_steal_pointer (&ruling) : NULL;
}
