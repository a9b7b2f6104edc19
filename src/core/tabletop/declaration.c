/* SPDX-License-Identifier: MIT */

#include "core/tabletop/declaration.h"

#include <glib/gi18n.h>

const char *const legio_declaration_ids[] = {
  [LEGIO_DECLARE_SHOT] = "shot",
  [LEGIO_DECLARE_CATAPULT] = "catapult",
  [LEGIO_DECLARE_ATTACK] = "attack",
  [LEGIO_DECLARE_MELEE] = "melee",
  [LEGIO_DECLARE_TRAMPLE] = "trample",
  [LEGIO_DECLARE_OPEN] = "open",
  [LEGIO_DECLARE_CLOSE] = "close",
  [LEGIO_DECLARE_EVADE] = "evade",
  [LEGIO_DECLARE_LEAVE] = "leave",
  [LEGIO_DECLARE_SURRENDER] = "surrender",
  [LEGIO_DECLARE_JOIN] = "join",
  [LEGIO_DECLARE_HITS] = "set-hits",
  [LEGIO_DECLARE_BARRED] = "set-barred",
  [LEGIO_DECLARE_END_PHASE] = "end-phase",
  [LEGIO_DECLARE_RESUME] = "resume",
  [LEGIO_DECLARE_TIME] = "set-time",
  [LEGIO_DECLARE_CONCESSION] = "concede",
  [LEGIO_DECLARE_FIRST] = "set-first",
  [LEGIO_DECLARE_TURN_LIMIT] = "set-turn-limit",
  [LEGIO_DECLARE_BREAK_POINT] = "set-break-point",
  [LEGIO_DECLARE_SOUTH_LOSS] = "set-south-loss",
  [LEGIO_DECLARE_NORTH_LOSS] = "set-north-loss",
  NULL,
};

static gboolean
is_ticked (const LegioParty *party, const LegioMuster *muster, LegioGameNeed tag)
{
  return legio_binding_is_in (legio_muster_tag (muster, tag), &party->situation);
}

int
legio_party_approach (const LegioParty *party, const LegioMuster *muster)
{
  for (LegioGameNeed tag = LEGIO_GAME_TAG_LEFT_FLANK; tag <= LEGIO_GAME_TAG_REAR; tag++)
    if (is_ticked (party, muster, tag))
      return tag == LEGIO_GAME_TAG_REAR ? 2 : 1;
  return 0;
}

guint
legio_party_height (const LegioParty *party, const LegioMuster *muster)
{
  return is_ticked (party, muster, LEGIO_GAME_TAG_STEEP_HILL)
             ? 2
             : is_ticked (party, muster, LEGIO_GAME_TAG_HILL);
}

void
legio_party_aim (LegioParty *party, const LegioMuster *muster, int target)
{
  for (LegioGameNeed tag = LEGIO_GAME_TAG_LEFT_FLANK; tag <= LEGIO_GAME_TAG_REAR; tag++)
    if (party->target != target)
      legio_muster_set_tag (muster, tag, FALSE, &party->situation);
  party->target = target;
}

LegioDeclaration *
legio_declaration_new (LegioDeclarationKind kind, int body, LegioPoints value)
{
  LegioDeclaration *declaration = g_new (LegioDeclaration, 1);

  *declaration = (LegioDeclaration){ kind, g_array_new (FALSE, FALSE, sizeof (LegioParty)), value,
                                     g_byte_array_new () };
  if (body != LEGIO_NO_BODY)
    legio_declaration_add (declaration, body, LEGIO_NO_BODY);
  return declaration;
}

LegioDeclaration *
legio_declaration_copy (const LegioDeclaration *declaration)
{
  LegioDeclaration *copy =
      legio_declaration_new (declaration->kind, LEGIO_NO_BODY, declaration->value);

  g_array_append_vals (copy->parties, declaration->parties->data, declaration->parties->len);
  g_byte_array_append (copy->dice, declaration->dice->data, declaration->dice->len);
  copy->time = declaration->time;
  return copy;
}

void
legio_declaration_free (LegioDeclaration *declaration)
{
  g_array_unref (declaration->parties);
  g_byte_array_unref (declaration->dice);
  g_free (declaration);
}

LegioParty *
legio_declaration_add (LegioDeclaration *declaration, int body, int target)
{
  const LegioParty party = { body, target };

  g_array_append_val (declaration->parties, party);
  return legio_declaration_party (declaration, declaration->parties->len - 1);
}

LegioParty *
legio_declaration_find (const LegioDeclaration *declaration, int body)
{
  LEGIO_FOREACH_PARTY (party, declaration)
    if (party->body == body)
      return party;
  return NULL;
}

LegioParty *
legio_declaration_find_attacker (const LegioDeclaration *declaration, int body)
{
  LEGIO_FOREACH_PARTY (party, declaration)
    if (party->target == body && legio_party_charges (party))
      return party;
  return NULL;
}

gboolean
legio_declaration_get_figure (const LegioDeclaration *declaration, LegioPoints *figure)
{
  const LegioDeclarationKind kind = declaration->kind;

  *figure = declaration->value * (kind >= LEGIO_DECLARE_SOUTH_LOSS ? 1 : LEGIO_POINT);
  return kind == LEGIO_DECLARE_HITS || kind == LEGIO_DECLARE_BARRED ||
         kind >= LEGIO_DECLARE_TURN_LIMIT;
}

gboolean
legio_declaration_add_dice (LegioDeclaration *declaration, const char *text, GError **error)
{
  g_autofree char *plain = g_utf8_normalize (text, -1, G_NORMALIZE_NFKC);
  g_auto (GStrv) words = g_strsplit_set (plain != NULL ? plain : "?", " \t\r\n,;+/", -1);
  const guint before = declaration->dice->len;

  for (char **word = words; *word != NULL; word++)
    {
      guint64 number = 0;
      guint8 roll;

      if (**word == '\0')
        continue;
      if (!g_ascii_string_to_unsigned (*word, 10, 0, LEGIO_PERCENTILE_DIE, &number, NULL))
        {
          g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                       _ ("“%s” is not a roll. Give each from 01 to 99, or 00 for 100, with "
                          "spaces between."),
                       *word);
          g_byte_array_set_size (declaration->dice, before);
          return FALSE;
        }
      roll = number > 0 ? number : LEGIO_PERCENTILE_DIE;
      g_byte_array_append (declaration->dice, &roll, 1);
    }
  return TRUE;
}
