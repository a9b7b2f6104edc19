/* SPDX-License-Identifier: MIT */

#include "core/tabletop/referee/referee.h"

#include "core/base/text.h"
#include "core/tabletop/words.h"

#include <glib/gi18n.h>

void
legio_referee_init (LegioReferee *referee, LegioLedger *ledger, LegioClash clash,
                    LegioRuling *ruling, const LegioDiceCup *cup)
{
  *referee = (LegioReferee){ ledger,
                             clash,
                             &ledger->muster->book,
                             ruling,
                             cup,
                             .tolls = g_new0 (LegioToll, ledger->n_bodies),
                             .blows = g_array_new (FALSE, FALSE, sizeof (LegioBlow)) };
}

void
legio_referee_clear (LegioReferee *referee)
{
  for (int body = 0; referee->tolls != NULL && body < referee->ledger->n_bodies; body++)
    g_free (referee->tolls[body].name);
  g_clear_pointer (&referee->tolls, g_free);
  g_clear_pointer (&referee->blows, g_array_unref);
  g_clear_error (&referee->error);
}

const char *
legio_referee_name (LegioReferee *referee, int body)
{
  if (referee->tolls[body].name == NULL)
    referee->tolls[body].name = legio_ledger_describe_body (referee->clash.ledger, body);
  return referee->tolls[body].name;
}

int
legio_referee_roll (LegioReferee *referee, int body, int sides, const char *format, ...)
{
  GByteArray *dice = referee->ruling->declaration->dice;
  g_autofree char *purpose = NULL;
  va_list arguments;

  if (referee->n_rolled == dice->len && referee->cup != NULL)
    g_byte_array_append (dice, &(guint8){ referee->cup->roll (referee->cup->data, sides) }, 1);
  if (referee->n_rolled < dice->len && dice->data[referee->n_rolled] <= sides)
    {
      g_array_append_vals (referee->ruling->uses, &(LegioDieUse){ format, body }, 1);
      return dice->data[referee->n_rolled++];
    }

  va_start (arguments, format);
  purpose = g_strdup_vprintf (format, arguments);
  va_end (arguments);
  if (referee->n_rolled < dice->len && referee->error == NULL)
    g_set_error (&referee->error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 /* Translators: a roll, and a sentence on what it is for. */
                 _ ("This roll cannot be %u. %s"), dice->data[referee->n_rolled], purpose);
  else if (referee->ruling->wanted == NULL)
    referee->ruling->wanted = g_steal_pointer (&purpose);
  return sides;
}

int
legio_referee_require (LegioReferee *referee, guint table, const LegioSubject *subject)
{
  static const guint needs[LEGIO_GAME_N_BINDINGS] = {
    [LEGIO_GAME_MELEE] = LEGIO_COMBAT_MELEE,
    [LEGIO_GAME_SHOOTING] = LEGIO_COMBAT_SHOOTING,
    [LEGIO_GAME_MORALE] = LEGIO_COMBAT_MORALE,
  };
  LegioValue value;

  if (!legio_subject_require (subject, needs[table], &value,
                              referee->error == NULL ? &referee->error : NULL))
    return 0;
  return legio_value_whole (value);
}

void
legio_referee_tell (LegioReferee *referee, const char *format, ...)
{
  va_list arguments;

  if (referee->ruling->wanted != NULL)
    return;
  va_start (arguments, format);
  g_ptr_array_add (referee->ruling->steps, g_strdup_vprintf (format, arguments));
  va_end (arguments);
}

LegioLogRow *
legio_referee_log (LegioReferee *referee, const char *event, int body)
{
  GArray *rows = referee->ruling->rows;
  const LegioLogRow row = { event,
                            { body, body != LEGIO_NO_BODY && referee->ledger->bodies[body].open },
                            referee->ledger->mover,
                            { LEGIO_NO_BODY },
                            -1,
                            -1,
                            -1 };

  g_array_append_val (rows, row);
  return &g_array_index (rows, LegioLogRow, rows->len - 1);
}

static void
add_losses (LegioReferee *referee, int body, GString *result)
{
  const LegioLedger *ledger = referee->ledger;
  const guint before = referee->clash.ledger->bodies[body].hits;
  const guint after = ledger->bodies[body].hits;
  const guint stands =
      legio_ledger_stands (ledger, body, before) - legio_ledger_stands (ledger, body, after);
  const char *comma = C_ ("list", ", ");

  if (before > after)
    legio_text_add (result, comma, ngettext ("%u hit", "%u hits", before - after), before - after);
  if (after == 0 && before > 0)
    legio_text_add (result, comma, "%s", _ ("destroyed"));
  else if (stands > 0)
    legio_text_add (result, comma, ngettext ("%u stand lost", "%u stands lost", stands), stands);
}

static void
add_movement (LegioReferee *referee, int body, GString *result)
{
  const LegioToll *toll = &referee->tolls[body];
  const LegioLedgerBody *state = &referee->ledger->bodies[body];
  const guint moves = toll->fall_back.moves;
  const char *comma = C_ ("list", ", ");

  if (toll->falls_back)
    legio_text_add (result, comma,
                    toll->further ? ngettext ("back %u move in all", "back %u moves in all", moves)
                                  : ngettext ("back %u move", "back %u moves", moves),
                    moves);
  if (toll->falls_back && toll->fall_back.facing_away)
    legio_text_add (result, comma, "%s", _ ("facing away"));
  if (toll->falls_back && state->tramples)
    legio_text_add (result, comma, "%s", _ ("tramples any friends in its way"));
  if (toll->falls_back)
    return;

  if (referee->clash.declaration->kind == LEGIO_DECLARE_ATTACK &&
      legio_declaration_find (referee->clash.declaration, body)->attacking)
    legio_text_add (result, comma, "%s",
                    state->failed_test ? _ ("will not attack") : _ ("attacks"));
  else if (referee->clash.declaration->kind == LEGIO_DECLARE_MELEE)
    legio_text_add (result, comma, "%s",
                    legio_ledger_in_contact (referee->ledger, body, LEGIO_NO_BODY)
                        ? _ ("fights on")
                        : _ ("holds the ground"));
  else if (result->len > 0)
    legio_text_add (result, comma, "%s", _ ("stands firm"));
}

/* Those that only shoot, or wait for an attack, have no result unless they suffer. */
static gboolean
is_at_risk (const LegioDeclaration *declaration, const LegioParty *party)
{
  if (declaration->kind == LEGIO_DECLARE_SHOT)
    return party->target == LEGIO_NO_BODY;
  return declaration->kind != LEGIO_DECLARE_ATTACK &&
         party != legio_declaration_party (declaration, 0);
}

static void
add_result (LegioReferee *referee, int body, const char *result)
{
  g_ptr_array_add (referee->ruling->results,
                   /* Translators: a unit, and what happens to it. */
                   g_strdup_printf (_ ("%s: %s"), legio_referee_name (referee, body), result));
}

void
legio_referee_sum_up (LegioReferee *referee)
{
  const LegioLedger *ledger = referee->ledger;

  LEGIO_FOREACH_PARTY (party, referee->clash.declaration)
    {
      g_autoptr (GString) result = g_string_new (NULL);

      if (!legio_ledger_unit (ledger, party->body)->commander)
        add_losses (referee, party->body, result);
      if (ledger->bodies[party->body].hits == 0 && result->len == 0)
        continue;
      if (ledger->bodies[party->body].hits > 0)
        add_movement (referee, party->body, result);
      if (result->len > 0 || is_at_risk (referee->clash.declaration, party))
        add_result (referee, party->body, result->len > 0 ? result->str : _ ("unharmed"));
    }

  for (int body = 0; body < ledger->n_bodies; body += 2)
    if (legio_ledger_unit (ledger, body)->commander && ledger->bodies[body].hits == 0 &&
        referee->clash.ledger->bodies[body].hits > 0)
      add_result (referee, body, _ ("killed"));
  if (referee->ruling->results->len == 0)
    add_result (referee, legio_declaration_party (referee->clash.declaration, 0)->body,
                _ ("hits nothing"));
}
