/* SPDX-License-Identifier: MIT */

#include "core/tabletop/referee/checks.h"

#include "core/tabletop/factors.h"
#include "core/tabletop/words.h"

#include <glib/gi18n.h>

static gboolean
refuse (GError **error, const char *message)
{
  g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, message);
  return FALSE;
}

static gboolean
check_value (const LegioDeclaration *declaration, const LegioLedger *ledger, GError **error)
{
  const LegioDeclarationKind kind = declaration->kind;
  const LegioPoints value =
      kind == LEGIO_DECLARE_TIME ? declaration->time.turn : declaration->value;
  LegioPoints least = 0;
  LegioPoints most = 1;

  if (kind == LEGIO_DECLARE_HITS)
    most = legio_ledger_strength (ledger, legio_declaration_party (declaration, 0)->body).hits;
  else if (kind == LEGIO_DECLARE_SOUTH_LOSS || kind == LEGIO_DECLARE_NORTH_LOSS)
    most = ledger->muster->points[kind - LEGIO_DECLARE_SOUTH_LOSS];
  else if (kind == LEGIO_DECLARE_TIME || kind >= LEGIO_DECLARE_TURN_LIMIT)
    {
      least = 1;
      most = kind == LEGIO_DECLARE_BREAK_POINT ? 100 : LEGIO_MAX_TURNS;
    }
  if (value >= least && value <= most)
    return TRUE;

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, _ ("That figure must be from %s to %s."),
               legio_points_local (least * LEGIO_POINT),
               legio_points_local (kind < LEGIO_DECLARE_SOUTH_LOSS ? most * LEGIO_POINT : most));
  return FALSE;
}

gboolean
legio_declaration_check_form (const LegioDeclaration *declaration, const LegioLedger *ledger,
                              GError **error)
{
  const LegioDeclarationKind kind = declaration->kind;
  const guint n_parties = declaration->parties->len;

  if (!ledger->muster->refereed && kind != LEGIO_DECLARE_HITS && kind < LEGIO_DECLARE_SOUTH_LOSS)
    {
      g_autofree char *state = legio_ledger_describe_state (ledger);

      return refuse (error, state);
    }
  if (legio_declaration_is_fight (declaration) ? n_parties < 1U + (kind != LEGIO_DECLARE_CATAPULT)
                                               : n_parties != (kind < LEGIO_DECLARE_END_PHASE))
    return refuse (error, _ ("This has too many units, or too few."));

  LEGIO_FOREACH_PARTY (party, declaration)
    if (legio_declaration_find (declaration, party->body) != party ||
        !legio_ledger_lists (ledger, party->body))
      return refuse (error, _ ("This names a unit twice, or a stand of a unit that is formed."));
  return check_value (declaration, ledger, error);
}

/* These return NULL, or a format that takes the party's name. */

static const char *
object_to_target (const LegioClash *clash, const LegioParty *party)
{
  const LegioDeclarationKind kind = clash->declaration->kind;
  const gboolean takes_target = kind != LEGIO_DECLARE_CATAPULT && kind != LEGIO_DECLARE_TRAMPLE;

  if (party->target == LEGIO_NO_BODY)
    return kind == LEGIO_DECLARE_MELEE ? _ ("%s has no enemy to fight. Pick one.") : NULL;
  if (!takes_target || legio_declaration_find (clash->declaration, party->target) == NULL ||
      !legio_ledger_are_enemies (clash->ledger, party->body, party->target))
    return _ ("The target of %s is not among its enemies here.");
  if (kind == LEGIO_DECLARE_SHOT &&
      (legio_ledger_unit (clash->ledger, party->body)->weapons->len == 0 ||
       legio_ledger_is_engine (clash->ledger, party->body)))
    return legio_ledger_is_engine (clash->ledger, party->body)
               ? _ ("%s is an engine, and shoots by itself. Pick it first.")
               : _ ("%s has nothing to shoot with.");
  return NULL;
}

static const char *
object_to_fighter (const LegioClash *clash, const LegioParty *party)
{
  const LegioLedger *ledger = clash->ledger;
  const LegioDeclarationKind kind = clash->declaration->kind;
  const gboolean leads = party == legio_declaration_party (clash->declaration, 0);

  if (legio_clash_hits (clash, party) == 0)
    return _ ("%s is destroyed. If it is still on the table, clear one of its boxes.");
  if (legio_ledger_unit (ledger, party->body)->commander && kind != LEGIO_DECLARE_CATAPULT)
    return _ ("%s neither fights nor is shot at. Pick the unit that he is with.");
  if (kind == LEGIO_DECLARE_CATAPULT && leads && !legio_ledger_is_engine (ledger, party->body))
    return _ ("%s is not an engine.");
  if (legio_binding_is_in (legio_muster_tag (ledger->muster, LEGIO_GAME_TAG_GENERAL),
                           &party->situation) &&
      legio_ledger_find_general (ledger, party->body) == LEGIO_NO_BODY)
    return _ ("The army has no General left to be with %s.");
  return object_to_target (clash, party);
}

static const char *
object_to_unit (const LegioClash *clash, const LegioParty *party)
{
  const LegioLedger *ledger = clash->ledger;
  const LegioDeclarationKind kind = clash->declaration->kind;
  const int target = party->target;

  if (kind == LEGIO_DECLARE_HITS)
    return NULL;
  if (ledger->bodies[party->body].hits == 0)
    return _ ("%s is destroyed. If it is still on the table, clear one of its boxes.");
  if (kind == LEGIO_DECLARE_OPEN && !legio_ledger_can_open (ledger, party->body))
    return _ ("%s cannot open into skirmish order.");
  if (kind == LEGIO_DECLARE_CLOSE && !ledger->bodies[party->body].open)
    return _ ("%s is formed already.");
  if (kind == LEGIO_DECLARE_JOIN &&
      (!legio_ledger_unit (ledger, party->body)->commander ||
       (target != LEGIO_NO_BODY &&
        (legio_ledger_are_enemies (ledger, party->body, target) ||
         ledger->bodies[target].hits == 0 || legio_ledger_unit (ledger, target)->commander))))
    return _ ("%s cannot join that unit. A General joins a living unit of his own army.");
  return NULL;
}

static gboolean
check_ending (const LegioDeclaration *declaration, const LegioLedger *ledger, GError **error)
{
  const gboolean conceded = ledger->ending == LEGIO_ENDING_CONCESSION;
  g_autofree char *state = NULL;

  if (declaration->kind == LEGIO_DECLARE_RESUME)
    return conceded || refuse (error, _ ("Neither side has conceded."));
  if (ledger->ending == LEGIO_ENDING_NONE ||
      !(legio_declaration_is_fight (declaration) || declaration->kind == LEGIO_DECLARE_END_PHASE ||
        declaration->kind == LEGIO_DECLARE_CONCESSION))
    return TRUE;

  state = legio_ledger_describe_state (ledger);
  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               conceded
                   /* Translators: a sentence on who won. */
                   ? _ ("The game ends before this. %s To play on, take back the concession.")
                   /* Translators: a sentence on who won. */
                   : _ ("The game ends before this. %s To play on, change when an army breaks or "
                        "night falls."),
               state);
  return FALSE;
}

gboolean
legio_declaration_check (const LegioDeclaration *declaration, const LegioLedger *ledger,
                         GError **error)
{
  const LegioClash clash = { ledger, declaration };
  const gboolean fight = legio_declaration_is_fight (declaration);

  if (!check_ending (declaration, ledger, error))
    return FALSE;

  LEGIO_FOREACH_PARTY (party, declaration)
    {
      const char *objection = (fight ? object_to_fighter : object_to_unit) (&clash, party);

      if (objection != NULL)
        {
          g_autofree char *name = legio_ledger_describe_body (ledger, party->body);

          g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, objection, name);
          return FALSE;
        }
    }
  return TRUE;
}
