/* SPDX-License-Identifier: MIT */

#include "core/tabletop/cautions.h"

#include "core/tabletop/words.h"

#include <glib/gi18n.h>

/* Whether it could enter the ground that is ticked for `place`. */
static gboolean
can_enter (const LegioClash *clash, const LegioParty *party, const LegioParty *place)
{
  LegioSubject subject = { .own = legio_ledger_state (clash->ledger, party->body) };

  legio_tags_merge (&subject.own.situation, &place->situation);
  return legio_rulebook_read (&clash->ledger->muster->book, LEGIO_GAME_MOVE, &subject, 0).kind ==
         LEGIO_VALUE_NUMBER;
}

static gboolean
lacks_a_foe (const LegioClash *clash, const LegioParty *party)
{
  for (int foe = 0; foe < clash->ledger->n_bodies; foe++)
    if (legio_ledger_in_contact (clash->ledger, party->body, foe) &&
        legio_declaration_find (clash->declaration, foe) == NULL)
      return TRUE;
  return FALSE;
}

/* These return NULL, or a format that takes the party's name. */

static const char *
caution_shooter (const LegioClash *clash, const LegioParty *party)
{
  const LegioLedger *ledger = clash->ledger;

  if (legio_ledger_in_contact (ledger, party->body, LEGIO_NO_BODY))
    return _ ("%s is in a melee, so it neither shoots nor is shot at.");
  if (legio_clash_shoots (clash, party) && ledger->bodies[party->body].has_acted)
    return _ ("%s has shot already in this phase.");
  return NULL;
}

static const char *
caution_fighter (const LegioClash *clash, const LegioParty *party)
{
  const LegioLedger *ledger = clash->ledger;
  const LegioParty *attacker = legio_declaration_find_attacker (clash->declaration, party->body);
  const gboolean charges = legio_party_charges (party);

  if (charges && legio_ledger_is_barred (ledger, party->body))
    return ledger->bodies[party->body].failed_test
               ? _ ("%s has failed its test, and may not attack in this move.")
               : _ ("%s has fallen back or left a melee, and may not attack in this move.");
  if (charges && legio_ledger_read (ledger, party->body, LEGIO_GAME_MAY_ATTACK).number <= 0)
    return _ ("%s may never attack.");
  if (!can_enter (clash, party, party))
    return _ ("%s cannot enter the ground that is chosen for it.");
  if (charges &&
      !can_enter (clash, party, legio_declaration_find (clash->declaration, party->target)))
    return _ ("%s cannot enter its enemy’s ground, so it may not attack.");
  if (charges && legio_ledger_unit (ledger, party->body)->side != ledger->mover)
    return _ ("%s attacks, but it is the other side’s move.");
  if (attacker != NULL && ledger->bodies[party->body].evaded)
    return _ ("%s has evaded already in this phase, so it is destroyed.");
  if (attacker != NULL && ledger->bodies[party->body].open && !ledger->bodies[attacker->body].open)
    return _ ("%s is in skirmish order, and must evade formed troops.");
  if (lacks_a_foe (clash, party))
    return _ ("%s is in a melee with a unit that is not picked, and this would part them.");
  return NULL;
}

GPtrArray *
legio_clash_list_cautions (const LegioClash *clash)
{
  const LegioDeclarationKind kind = clash->declaration->kind;
  GPtrArray *cautions = g_ptr_array_new_null_terminated (0, g_free, TRUE);

  LEGIO_FOREACH_PARTY (party, clash->declaration)
    {
      g_autofree char *name = legio_ledger_describe_body (clash->ledger, party->body);
      const char *caution = NULL;

      if (kind == LEGIO_DECLARE_SHOT || kind == LEGIO_DECLARE_CATAPULT)
        caution = caution_shooter (clash, party);
      else if (kind != LEGIO_DECLARE_TRAMPLE)
        caution = caution_fighter (clash, party);
      if (caution != NULL)
        g_ptr_array_add (cautions, g_strdup_printf (caution, name));
    }
  return cautions;
}
