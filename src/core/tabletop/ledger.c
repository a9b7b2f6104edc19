/* SPDX-License-Identifier: MIT */

#include "core/tabletop/ledger.h"

static gsize
size_for (const LegioMuster *muster)
{
  return sizeof (LegioLedger) + sizeof (LegioLedgerBody) * 2 * muster->n_units;
}

LegioLedger *
legio_ledger_new (const LegioMuster *muster, LegioSide first, LegioGameOptions options)
{
  LegioLedger *ledger = g_malloc0 (size_for (muster));

  ledger->muster = muster;
  ledger->options = options;
  ledger->turn = 1;
  ledger->first = ledger->mover = first;
  ledger->phase = LEGIO_PHASE_SHOOT;
  ledger->contacts = g_array_new (FALSE, FALSE, sizeof (LegioContact));
  ledger->n_bodies = 2 * muster->n_units;
  for (int body = 0; body < ledger->n_bodies; body++)
    ledger->bodies[body] = (LegioLedgerBody){
      .hits = body % 2 == 0 ? legio_muster_unit (muster, body)->strength.hits : 0,
      .with = LEGIO_NO_BODY,
      .target = LEGIO_NO_BODY,
    };
  return ledger;
}

LegioLedger *
legio_ledger_copy (const LegioLedger *ledger)
{
  LegioLedger *copy = g_memdup2 (ledger, size_for (ledger->muster));

  copy->contacts = g_array_copy (ledger->contacts);
  return copy;
}

void
legio_ledger_free (LegioLedger *ledger)
{
  g_array_unref (ledger->contacts);
  g_free (ledger);
}

LegioStrength
legio_ledger_strength (const LegioLedger *ledger, int body)
{
  const LegioStrength whole = legio_ledger_unit (ledger, body)->strength;

  if (!ledger->bodies[body].open)
    return whole;
  return (LegioStrength){ (whole.hits + whole.stands - 1) / whole.stands, 1 };
}

guint
legio_ledger_stands (const LegioLedger *ledger, int body, guint hits)
{
  const LegioStrength strength = legio_ledger_strength (ledger, body);

  return legio_stands_left (strength, strength.hits - MIN (hits, strength.hits));
}

void
legio_ledger_update_state (const LegioLedger *ledger, int body, guint hits, LegioUnitState *state)
{
  const LegioStrength whole = legio_ledger_unit (ledger, body)->strength;
  const LegioBinding *stand_lost = legio_combat_binding (state->unit, LEGIO_COMBAT_STAND_LOST);
  const int twin = legio_body_twin (body);
  const guint stands = legio_ledger_stands (ledger, body, hits) +
                       legio_ledger_stands (ledger, twin, ledger->bodies[twin].hits);

  state->hits_lost = whole.hits - MIN (hits, whole.hits);
  if (stand_lost->found)
    (stands < whole.stands ? legio_tags_add : legio_tags_remove) (&state->situation,
                                                                  stand_lost->tag);
  legio_muster_set_tag (ledger->muster, LEGIO_GAME_TAG_GENERAL,
                        legio_ledger_find_general (ledger, body) != LEGIO_NO_BODY,
                        &state->situation);
  if (ledger->bodies[body].open)
    legio_muster_set_tag (ledger->muster, LEGIO_GAME_TAG_SKIRMISHING, TRUE, &state->situation);
}

LegioUnitState
legio_ledger_state (const LegioLedger *ledger, int body)
{
  LegioUnitState state = legio_ledger_unit (ledger, body)->state;

  if (ledger->muster->refereed)
    legio_ledger_update_state (ledger, body, ledger->bodies[body].hits, &state);
  return state;
}

LegioValue
legio_ledger_read (const LegioLedger *ledger, int body, guint table)
{
  const LegioSubject subject = { .own = legio_ledger_state (ledger, body) };

  if (!ledger->muster->refereed)
    return (LegioValue){ LEGIO_VALUE_NONE };
  return legio_rulebook_read (&ledger->muster->book, table, &subject, 0);
}

gboolean
legio_ledger_is_engine (const LegioLedger *ledger, int body)
{
  return legio_ledger_read (ledger, body, LEGIO_GAME_CATAPULT).kind == LEGIO_VALUE_NUMBER;
}

guint
legio_ledger_hits_to_shoot (const LegioLedger *ledger, int body)
{
  const LegioLedgerBody *state = &ledger->bodies[body];
  const guint by_engines = legio_ledger_is_engine (ledger, body) ? state->by_engines.hits : 0;

  return MIN (state->hits + state->by_shots.hits + by_engines,
              legio_ledger_strength (ledger, body).hits);
}

gboolean
legio_ledger_can_open (const LegioLedger *ledger, int body)
{
  const LegioMusterUnit *unit = legio_ledger_unit (ledger, body);

  return !ledger->bodies[body].open && !unit->commander && unit->strength.stands <= 2 &&
         legio_ledger_read (ledger, body, LEGIO_GAME_OPENING).kind == LEGIO_VALUE_NUMBER;
}

gboolean
legio_ledger_is_barred (const LegioLedger *ledger, int body)
{
  const LegioLedgerBody *state = &ledger->bodies[body];

  return state->fell_back || state->recovering || state->failed_test;
}

int
legio_ledger_find_general (const LegioLedger *ledger, int body)
{
  for (int general = 0; general < ledger->n_bodies; general += 2)
    if (ledger->bodies[general].with == body && ledger->bodies[general].hits > 0)
      return general;
  return LEGIO_NO_BODY;
}

gboolean
legio_ledger_in_contact (const LegioLedger *ledger, int body, int foe)
{
  for (guint i = 0; i < ledger->contacts->len; i++)
    for (guint end = 0; end < 2; end++)
      {
        const int *bodies = g_array_index (ledger->contacts, LegioContact, i).bodies;

        if (bodies[end] == body && (foe == LEGIO_NO_BODY || bodies[1 - end] == foe))
          return TRUE;
      }
  return FALSE;
}

void
legio_ledger_make_contact (LegioLedger *ledger, int body, int foe)
{
  const LegioContact contact = { { body, foe } };

  if (!legio_ledger_in_contact (ledger, body, foe))
    g_array_append_val (ledger->contacts, contact);
}

void
legio_ledger_break_contacts (LegioLedger *ledger, int body)
{
  for (guint i = ledger->contacts->len; i-- > 0;)
    {
      const int *bodies = g_array_index (ledger->contacts, LegioContact, i).bodies;

      if (bodies[0] == body || bodies[1] == body)
        g_array_remove_index (ledger->contacts, i);
    }
}

void
legio_ledger_disengage (LegioLedger *ledger, int body)
{
  legio_ledger_break_contacts (ledger, body);
  for (int other = 0; other < ledger->n_bodies; other++)
    {
      LegioLedgerBody *state = &ledger->bodies[other];

      if (state->target != LEGIO_NO_BODY && !legio_ledger_in_contact (ledger, other, LEGIO_NO_BODY))
        {
          state->target = LEGIO_NO_BODY;
          state->attacking = FALSE;
          state->situation = (LegioTags){ 0 };
        }
    }
}

void
legio_ledger_set_hits (LegioLedger *ledger, int body, guint hits)
{
  ledger->bodies[body].hits = hits;
  if (hits > 0)
    return;

  legio_ledger_disengage (ledger, body);
  for (int general = 0; general < ledger->n_bodies; general += 2)
    if (ledger->bodies[general].with == body)
      ledger->bodies[general].with = LEGIO_NO_BODY;
}
