/* SPDX-License-Identifier: MIT */

#include "core/tabletop/factors.h"

static gboolean
is_melee (const LegioClash *clash)
{
  return clash->declaration->kind == LEGIO_DECLARE_MELEE;
}

gboolean
legio_clash_shoots (const LegioClash *clash, const LegioParty *party)
{
  if (clash->declaration->kind == LEGIO_DECLARE_CATAPULT)
    return party == legio_declaration_party (clash->declaration, 0);
  return clash->declaration->kind == LEGIO_DECLARE_SHOT && party->target != LEGIO_NO_BODY;
}

guint
legio_clash_hits (const LegioClash *clash, const LegioParty *party)
{
  return legio_clash_shoots (clash, party) ? legio_ledger_hits_to_shoot (clash->ledger, party->body)
                                           : clash->ledger->bodies[party->body].hits;
}

/* Where either is on a hill the ground says who is uphill, whatever is ticked. */
static void
compare_heights (const LegioClash *clash, const LegioParty *party, const LegioParty *foe,
                 LegioUnitState *state)
{
  const LegioMuster *muster = clash->ledger->muster;
  const guint own = legio_party_height (party, muster);
  const guint other = legio_party_height (foe, muster);

  if (own + other > 0)
    legio_muster_set_tag (muster, LEGIO_GAME_TAG_UPHILL, own > other, &state->situation);
}

/* Its approach holds only for its own target, and two that are both uphill are level. */
static LegioUnitState
ticked_state (const LegioClash *clash, const LegioParty *one, const LegioParty *other)
{
  const LegioMuster *muster = clash->ledger->muster;
  LegioUnitState state = legio_muster_unit (muster, one->body)->state;

  legio_ledger_update_state (clash->ledger, one->body, legio_clash_hits (clash, one), &state);
  legio_muster_set_tag (muster, LEGIO_GAME_TAG_GENERAL, FALSE, &state.situation);
  legio_tags_merge (&state.situation, &one->situation);
  if (other == NULL || one->target != other->body)
    for (LegioGameNeed tag = LEGIO_GAME_TAG_LEFT_FLANK; tag <= LEGIO_GAME_TAG_REAR; tag++)
      legio_muster_set_tag (muster, tag, FALSE, &state.situation);

  LEGIO_FOREACH (const LegioSituation, situation, muster->rules->dice.situations)
    LEGIO_FOREACH (const LegioClass, class, situation->classes)
      if (situation->one_side && other != NULL && legio_tags_has (&other->situation, class->tag))
        legio_tags_remove (&state.situation, class->tag);
  if (other != NULL)
    compare_heights (clash, one, other, &state);
  return state;
}

static gboolean
strikes (const LegioClash *clash, const LegioParty *one, const LegioParty *other)
{
  switch (clash->declaration->kind)
    {
    case LEGIO_DECLARE_CATAPULT:
    case LEGIO_DECLARE_TRAMPLE:
      return one == legio_declaration_party (clash->declaration, 0) && one != other;
    default:
      return one->target == other->body;
    }
}

/* The only blow that is struck before a melee is the defender's shot. */
static LegioUnitState
state_towards (const LegioClash *clash, const LegioParty *party, const LegioParty *foe)
{
  const LegioDeclarationKind kind = clash->declaration->kind;
  LegioUnitState state = ticked_state (clash, party, foe);

  if (is_melee (clash) || kind == LEGIO_DECLARE_TRAMPLE ||
      (kind == LEGIO_DECLARE_ATTACK && party->attacking))
    legio_unit_state_add_tag (&state, LEGIO_COMBAT_IN_MELEE);
  else if (kind == LEGIO_DECLARE_ATTACK || strikes (clash, party, foe))
    legio_unit_state_add_tag (&state, LEGIO_COMBAT_FIRING);

  if (is_melee (clash) ? party->attacking
                       : kind == LEGIO_DECLARE_TRAMPLE && strikes (clash, party, foe))
    legio_unit_state_add_tag (&state, LEGIO_COMBAT_ATTACKING);
  if (is_melee (clash) && party->later_round)
    legio_unit_state_add_tag (&state, LEGIO_COMBAT_LATER_ROUND);
  return state;
}

/* It is disordered only by the ground of the one that it attacks, and is in a later round only with
 * one that it has fought. */
static LegioUnitState
state_for_disorder (const LegioClash *clash, const LegioParty *one, const LegioParty *other)
{
  LegioParty narrowed = *one;

  if (!is_melee (clash))
    return state_towards (clash, one, other);

  narrowed.attacking = one->attacking && one->target == other->body;
  narrowed.later_round = one->later_round && other->later_round &&
                         (legio_ledger_in_contact (clash->ledger, one->body, other->body) ||
                          !legio_ledger_in_contact (clash->ledger, one->body, LEGIO_NO_BODY));
  return state_towards (clash, &narrowed, other);
}

static gboolean
are_opponents (const LegioClash *clash, const LegioParty *a, const LegioParty *b)
{
  return strikes (clash, a, b) || strikes (clash, b, a);
}

static gboolean
disorders_from_afar (const LegioClash *clash, const LegioParty *party)
{
  return legio_ledger_read (clash->ledger, party->body, LEGIO_GAME_DISORDER_RANGE).number > 0;
}

/* A situation that only some troops can be in stands for a foe that the table is not shown, such as
 * other elephants nearby. Where it is shown one, the table says whether both count. */
static void
forget_unseen_foes (const LegioClash *clash, LegioUnitState *state)
{
  LEGIO_FOREACH (const LegioSituation, situation, clash->ledger->muster->rules->dice.situations)
    LEGIO_FOREACH (const LegioClass, class, situation->classes)
      if (legio_tag_test_is_set (&situation->scope.when.unit) &&
          situation->scope.contests[LEGIO_DUEL] && situation->scope.contests[LEGIO_VOLLEY])
        legio_tags_remove (&state->situation, class->tag);
}

/* A special rule takes back the degree that one foe gives, as for horses that are used to
 * elephants. Such a foe is no cause, or the rule would take back the camels' degree too. */
static gboolean
is_shrugged_off (const LegioClash *clash, const LegioSubject *alone, const LegioSubject *facing)
{
  const LegioRulebook *book = &clash->ledger->muster->book;

  return (alone->own.modifiers != NULL || alone->own.troop_modifiers != NULL) &&
         legio_rulebook_read (book, LEGIO_GAME_DISORDER, facing, 0).number ==
             legio_rulebook_read (book, LEGIO_GAME_DISORDER, alone, 0).number;
}

LegioWorking *
legio_clash_explain_disorder (const LegioClash *clash, const LegioParty *party)
{
  g_autoptr (GArray) subjects = g_array_new (FALSE, FALSE, sizeof (LegioSubject));
  const LegioSubject alone = { .own = ticked_state (clash, party, NULL) };
  gboolean faces_one = FALSE;

  g_array_append_val (subjects, alone);
  LEGIO_FOREACH_PARTY (foe, clash->declaration)
    faces_one |= are_opponents (clash, party, foe) && disorders_from_afar (clash, foe);

  LEGIO_FOREACH_PARTY (foe, clash->declaration)
    if (are_opponents (clash, party, foe))
      {
        LegioSubject subject = { state_for_disorder (clash, party, foe),
                                 state_for_disorder (clash, foe, party) };

        if (is_shrugged_off (clash, &alone, &subject))
          continue;
        if (faces_one && !disorders_from_afar (clash, foe))
          forget_unseen_foes (clash, &subject.own);
        g_array_append_val (subjects, subject);
      }
  return legio_table_evaluate_among (
      clash->ledger->muster->book.bindings[LEGIO_GAME_DISORDER]->table,
      (const LegioSubject *) subjects->data, subjects->len);
}

static void
give_disorder (const LegioClash *clash, LegioValue degrees, LegioUnitState *state)
{
  if (degrees.kind != LEGIO_VALUE_NUMBER)
    return;
  state->given_table = clash->ledger->muster->book.bindings[LEGIO_GAME_DISORDER]->table;
  state->given_result = degrees.number;
}

static LegioUnitState
disordered_state (const LegioClash *clash, const LegioParty *one, const LegioParty *other)
{
  LegioUnitState state = state_towards (clash, one, other);
  g_autoptr (LegioWorking) disorder = legio_clash_explain_disorder (clash, one);

  if (disorder != NULL)
    give_disorder (clash, disorder->total, &state);
  return state;
}

LegioSubject
legio_clash_subject (const LegioClash *clash, const LegioParty *party, const LegioParty *foe)
{
  return (LegioSubject){ disordered_state (clash, party, foe), disordered_state (clash, foe, party),
                         .option = is_melee (clash) ? NULL : party->weapon };
}

guint
legio_clash_table (const LegioClash *clash)
{
  return is_melee (clash) || clash->declaration->kind == LEGIO_DECLARE_TRAMPLE
             ? LEGIO_GAME_MELEE
             : LEGIO_GAME_SHOOTING;
}

LegioWorking *
legio_clash_explain_morale (const LegioClash *clash, const LegioParty *party)
{
  LEGIO_FOREACH_PARTY (foe, clash->declaration)
    if (is_melee (clash) ? are_opponents (clash, party, foe) : strikes (clash, foe, party))
      {
        const LegioSubject subject = legio_clash_subject (clash, party, foe);

        return legio_table_evaluate (clash->ledger->muster->book.bindings[LEGIO_GAME_MORALE]->table,
                                     &subject);
      }
  return NULL;
}

/* The party as it charges its target. */
static LegioSubject
charge (const LegioClash *clash, const LegioParty *party)
{
  const LegioParty *foe = legio_declaration_find (clash->declaration, party->target);
  LegioSubject subject = { ticked_state (clash, party, foe), ticked_state (clash, foe, party) };

  legio_unit_state_add_tag (&subject.own, LEGIO_COMBAT_ATTACKING);
  legio_unit_state_add_tag (&subject.own, LEGIO_COMBAT_IN_MELEE);
  legio_unit_state_add_tag (&subject.foe, LEGIO_COMBAT_IN_MELEE);
  return subject;
}

gboolean
legio_clash_find_attack_test (const LegioClash *clash, const LegioParty *party,
                              LegioSubject *subject)
{
  const LegioRulebook *book = &clash->ledger->muster->book;
  const LegioLedgerBody *body = &clash->ledger->bodies[party->body];
  const LegioSubject at_rest = { .own = ticked_state (clash, party, NULL) };

  if (!legio_party_charges (party) || body->passed_test || body->failed_test)
    return FALSE;

  *subject = charge (clash, party);
  if (legio_rulebook_read (book, LEGIO_GAME_ATTACK_TEST, subject, 0).number <= 0)
    return FALSE;

  give_disorder (clash, legio_rulebook_read (book, LEGIO_GAME_DISORDER, &at_rest, 0),
                 &subject->own);
  return TRUE;
}

LegioValue
legio_clash_defensive_fire (const LegioClash *clash, const LegioParty *party)
{
  const LegioSubject attack = charge (clash, party);

  return legio_rulebook_read (&clash->ledger->muster->book, LEGIO_GAME_DEFENSIVE_FIRE,
                              &(LegioSubject){ attack.foe, attack.own }, 0);
}

gboolean
legio_clash_draws_fire (const LegioClash *clash, const LegioParty *party)
{
  return legio_party_charges (party) && !clash->ledger->bodies[party->target].reached &&
         !clash->ledger->bodies[party->target].evaded &&
         legio_clash_defensive_fire (clash, party).number > 0;
}
