/* SPDX-License-Identifier: MIT */

#include "core/tabletop/proposal.h"

static int
pick_at (const GArray *picks, guint index)
{
  return g_array_index (picks, int, index);
}

gboolean
legio_picks_find (const GArray *picks, int body, guint *index)
{
  for (*index = 0; *index < picks->len; (*index)++)
    if (pick_at (picks, *index) == body)
      return TRUE;
  return FALSE;
}

static void
add_foes_from (const LegioLedger *ledger, GArray *picks, guint first)
{
  guint index;

  for (guint i = first; i < picks->len; i++)
    for (int foe = 0; foe < ledger->n_bodies; foe++)
      if (legio_ledger_in_contact (ledger, pick_at (picks, i), foe) &&
          !legio_picks_find (picks, foe, &index))
        g_array_append_val (picks, foe);
}

void
legio_picks_add_melee (const LegioLedger *ledger, GArray *picks, int body)
{
  g_array_append_val (picks, body);
  add_foes_from (ledger, picks, picks->len - 1);
}

void
legio_picks_complete_melees (const LegioLedger *ledger, GArray *picks)
{
  add_foes_from (ledger, picks, 0);
}

gboolean
legio_picks_allow (const LegioLedger *ledger, const GArray *picks, LegioDeclarationKind kind)
{
  gboolean has_enemy = FALSE;
  int first;

  if (picks->len == 0 || !ledger->muster->refereed)
    return FALSE;

  first = pick_at (picks, 0);
  for (guint i = 1; i < picks->len; i++)
    has_enemy |= legio_ledger_are_enemies (ledger, first, pick_at (picks, i));

  if (kind == LEGIO_DECLARE_CATAPULT)
    return legio_ledger_is_engine (ledger, first) && legio_ledger_hits_to_shoot (ledger, first) > 0;
  if (kind == LEGIO_DECLARE_TRAMPLE)
    return picks->len > 1 && !has_enemy && ledger->bodies[first].tramples;
  if (kind == LEGIO_DECLARE_SHOT)
    return has_enemy && legio_ledger_unit (ledger, first)->weapons->len > 0 &&
           !legio_ledger_is_engine (ledger, first);
  return has_enemy && kind == LEGIO_DECLARE_MELEE;
}

gboolean
legio_picks_suggest (const LegioLedger *ledger, const GArray *picks, LegioDeclarationKind *kind)
{
  static const LegioDeclarationKind order[] = { LEGIO_DECLARE_TRAMPLE, LEGIO_DECLARE_CATAPULT,
                                                LEGIO_DECLARE_SHOT, LEGIO_DECLARE_MELEE };

  for (guint i = 0; i < G_N_ELEMENTS (order); i++)
    {
      const gboolean shoots = order[i] == LEGIO_DECLARE_CATAPULT || order[i] == LEGIO_DECLARE_SHOT;

      *kind = order[i];
      if (legio_picks_allow (ledger, picks, *kind) &&
          (!shoots || (ledger->phase == LEGIO_PHASE_SHOOT &&
                       !legio_ledger_in_contact (ledger, pick_at (picks, 0), LEGIO_NO_BODY))))
        return TRUE;
    }
  return FALSE;
}

/* The first enemy that was picked after it, or else the last before it. */
static int
find_next_enemy (const LegioLedger *ledger, const GArray *picks, guint index)
{
  int enemy = LEGIO_NO_BODY;

  for (guint i = 0; i < picks->len; i++)
    if (legio_ledger_are_enemies (ledger, pick_at (picks, index), pick_at (picks, i)))
      {
        enemy = pick_at (picks, i);
        if (i > index)
          break;
      }
  return enemy;
}

static void
add_fighter (const LegioLedger *ledger, const GArray *picks, guint index, LegioParty *party)
{
  const LegioLedgerBody *body = &ledger->bodies[party->body];
  guint found;

  party->later_round = legio_ledger_in_contact (ledger, party->body, LEGIO_NO_BODY);
  if (party->later_round)
    {
      party->attacking = body->attacking;
      party->situation = body->situation;
      party->target = body->target;
      if (!legio_picks_find (picks, body->target, &found))
        legio_party_aim (party, ledger->muster, LEGIO_NO_BODY);
      return;
    }

  /* One that comes into a continuing melee attacks if it is its side's move. */
  party->attacking = legio_ledger_in_contact (ledger, pick_at (picks, 0), LEGIO_NO_BODY)
                         ? legio_ledger_unit (ledger, party->body)->side == ledger->mover
                         : !legio_ledger_are_enemies (ledger, pick_at (picks, 0), party->body);
  if (party->attacking)
    party->target = find_next_enemy (ledger, picks, index);
}

/* It fights one that fights it, or else joins in against the last enemy picked before it. */
static int
choose_foe (const LegioLedger *ledger, const LegioDeclaration *declaration, const LegioParty *party)
{
  int nearest = LEGIO_NO_BODY;

  LEGIO_FOREACH_PARTY (foe, declaration)
    if (foe->target == party->body || legio_ledger_in_contact (ledger, party->body, foe->body))
      return foe->body;
  LEGIO_FOREACH_PARTY (foe, declaration)
    if (legio_ledger_are_enemies (ledger, party->body, foe->body) &&
        (foe < party || nearest == LEGIO_NO_BODY))
      nearest = foe->body;
  return nearest;
}

/* The lower is fought sooner. Of two to its front, only the players know which is straight ahead.
 */
static int
rank_foe (const LegioLedger *ledger, const LegioParty *foe)
{
  const int approach = legio_party_approach (foe, ledger->muster);

  return approach > 0 ? approach * ledger->n_bodies + foe->body : 0;
}

/* A defender fights the foe to its front, or else on a flank, unless the players chose another. */
static void
turn_defenders (const LegioLedger *ledger, const LegioDeclaration *declaration)
{
  if (declaration->kind != LEGIO_DECLARE_MELEE)
    return;

  LEGIO_FOREACH_PARTY (party, declaration)
    LEGIO_FOREACH_PARTY (foe, declaration)
      {
        const LegioParty *fought = legio_declaration_find (declaration, party->target);

        if (!party->aimed && !party->attacking && foe->target == party->body && fought != NULL &&
            fought->target == party->body && rank_foe (ledger, foe) < rank_foe (ledger, fought))
          legio_party_aim (party, ledger->muster, foe->body);
      }
}

static void
keep_choices (const LegioLedger *ledger, const LegioDeclaration *earlier,
              LegioDeclaration *declaration)
{
  LEGIO_FOREACH_PARTY (party, declaration)
    {
      const LegioParty *before = legio_declaration_find (earlier, party->body);
      const int target = party->target;

      if (before == NULL)
        continue;

      *party = *before;
      if (!party->aimed || legio_declaration_find (declaration, party->target) == NULL)
        legio_party_aim (party, ledger->muster, target);
    }
}

LegioDeclaration *
legio_picks_propose (const LegioLedger *ledger, const GArray *picks, LegioDeclarationKind kind,
                     const LegioDeclaration *earlier)
{
  LegioDeclaration *declaration = legio_declaration_new (kind, LEGIO_NO_BODY, 0);

  for (guint i = 0; i < picks->len; i++)
    {
      LegioParty *party = legio_declaration_add (declaration, pick_at (picks, i), LEGIO_NO_BODY);

      if (kind == LEGIO_DECLARE_MELEE)
        add_fighter (ledger, picks, i, party);
      else if (kind == LEGIO_DECLARE_SHOT &&
               !legio_ledger_are_enemies (ledger, pick_at (picks, 0), party->body))
        party->target = find_next_enemy (ledger, picks, i);
      legio_muster_set_tag (ledger->muster, LEGIO_GAME_TAG_GENERAL,
                            legio_ledger_find_general (ledger, party->body) != LEGIO_NO_BODY,
                            &party->situation);
    }

  LEGIO_FOREACH_PARTY (party, declaration)
    if (kind == LEGIO_DECLARE_MELEE && party->target == LEGIO_NO_BODY)
      party->target = choose_foe (ledger, declaration, party);
  if (earlier != NULL && earlier->kind == kind)
    keep_choices (ledger, earlier, declaration);
  turn_defenders (ledger, declaration);
  return declaration;
}

gboolean
legio_clash_needs_attack (const LegioClash *clash)
{
  LegioSubject subject;

  LEGIO_FOREACH_PARTY (party, clash->declaration)
    if (clash->declaration->kind == LEGIO_DECLARE_MELEE &&
        (legio_clash_find_attack_test (clash, party, &subject) ||
         (legio_clash_draws_fire (clash, party) &&
          !clash->ledger->bodies[party->body].failed_test)))
      return TRUE;
  return FALSE;
}

static gboolean
has_tag (const LegioClash *clash, const LegioSituation *situation, LegioGameNeed tag)
{
  const LegioBinding *binding = legio_muster_tag (clash->ledger->muster, tag);

  LEGIO_FOREACH (const LegioClass, class, situation->classes)
    if (binding->found && class->tag == binding->tag)
      return TRUE;
  return FALSE;
}

static guint
count_generals (const LegioLedger *ledger, int friend)
{
  guint count = 0;

  for (int body = 0; body < ledger->n_bodies; body += 2)
    count += legio_ledger_unit (ledger, body)->commander && ledger->bodies[body].hits > 0 &&
             !legio_ledger_are_enemies (ledger, body, friend);
  return count;
}

/* In a melee a defender has an approach too, unless it only faces its own attacker. */
static gboolean
plays_role (const LegioClash *clash, const LegioParty *party, LegioCombatRole role)
{
  const LegioParty *foe = legio_declaration_find (clash->declaration, party->target);
  const gboolean leads = party == legio_declaration_party (clash->declaration, 0);

  switch (clash->declaration->kind)
    {
    case LEGIO_DECLARE_SHOT:
      return (foe != NULL) == (role == LEGIO_ATTACKER);
    case LEGIO_DECLARE_CATAPULT:
    case LEGIO_DECLARE_TRAMPLE:
      return !leads && role == LEGIO_DEFENDER;
    default:
      if (role == LEGIO_DEFENDER)
        return !party->attacking;
      return party->attacking || foe == NULL || foe->target != party->body || !foe->attacking;
    }
}

/* Whether it is on a hill, or every other party that could be its foe is. */
static gboolean
ground_settles_height (const LegioClash *clash, const LegioParty *party)
{
  const LegioMuster *muster = clash->ledger->muster;

  LEGIO_FOREACH_PARTY (foe, clash->declaration)
    if (foe != party &&
        legio_party_height (party, muster) + legio_party_height (foe, muster) == 0 &&
        (clash->declaration->kind != LEGIO_DECLARE_MELEE ||
         legio_ledger_are_enemies (clash->ledger, party->body, foe->body)))
      return FALSE;
  return TRUE;
}

gboolean
legio_clash_offers (const LegioClash *clash, const LegioParty *party,
                    const LegioSituation *situation)
{
  const LegioLedger *ledger = clash->ledger;
  const LegioDeclarationKind kind = clash->declaration->kind;
  const LegioContest contest =
      kind == LEGIO_DECLARE_SHOT || kind == LEGIO_DECLARE_CATAPULT ? LEGIO_VOLLEY : LEGIO_DUEL;
  gboolean applies = FALSE;

  LEGIO_FOREACH (const LegioClass, class, situation->classes)
    if (legio_tags_has (&party->situation, class->tag))
      return TRUE;
  if (legio_ledger_unit (ledger, party->body)->commander ||
      (has_tag (clash, situation, LEGIO_GAME_TAG_UPHILL) && ground_settles_height (clash, party)) ||
      (has_tag (clash, situation, LEGIO_GAME_TAG_SKIRMISHING) &&
       ledger->bodies[party->body].open) ||
      (has_tag (clash, situation, LEGIO_GAME_TAG_GENERAL) &&
       count_generals (ledger, party->body) == 0))
    return FALSE;

  for (LegioCombatRole role = 0; role < LEGIO_N_ROLES; role++)
    applies |=
        plays_role (clash, party, role) && legio_scope_covers (&situation->scope, contest, role);
  LEGIO_FOREACH_PARTY (foe, clash->declaration)
    if (applies && foe != party &&
        legio_condition_holds (&situation->scope.when,
                               &legio_ledger_unit (ledger, party->body)->state.unit->tags,
                               &legio_ledger_unit (ledger, foe->body)->state.unit->tags))
      return TRUE;
  return FALSE;
}

void
legio_clash_tick (const LegioClash *clash, LegioParty *party, const LegioSituation *situation,
                  const LegioClass *class)
{
  const LegioLedger *ledger = clash->ledger;
  const gboolean only_general = has_tag (clash, situation, LEGIO_GAME_TAG_GENERAL) &&
                                count_generals (ledger, party->body) < 2;

  LEGIO_FOREACH (const LegioClass, other, situation->classes)
    legio_tags_remove (&party->situation, other->tag);
  LEGIO_FOREACH_PARTY (other, clash->declaration)
    if (class != NULL && (legio_ledger_are_enemies (ledger, party->body, other->body)
                              ? situation->one_side && clash->declaration->parties->len == 2
                              : only_general))
      legio_tags_remove (&other->situation, class->tag);
  if (class != NULL)
    legio_tags_add (&party->situation, class->tag);
  LEGIO_FOREACH_PARTY (other, clash->declaration)
    if (ground_settles_height (clash, other))
      legio_muster_set_tag (ledger->muster, LEGIO_GAME_TAG_UPHILL, FALSE, &other->situation);
  turn_defenders (ledger, clash->declaration);
}

gboolean
legio_clash_may_evade (const LegioClash *clash, const LegioParty *party)
{
  const LegioParty *attacker = legio_declaration_find_attacker (clash->declaration, party->body);

  return attacker != NULL && !legio_clash_needs_attack (clash) &&
         !clash->ledger->bodies[party->body].evaded &&
         (clash->ledger->bodies[party->body].open ||
          legio_clash_defensive_fire (clash, attacker).kind == LEGIO_VALUE_NUMBER);
}
