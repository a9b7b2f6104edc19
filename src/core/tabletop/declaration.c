/* SPDX-License-Identifier: MIT */

#include "core/tabletop/declaration.h"

#include <glib/gi18n.h>

const char *const legio_declaration_ids[] = {
  [LEGIO_DECLARE_SHOT] = "shot",
  [LEGIO_DECLARE_CATAPULT] = "engine-shot",
  [LEGIO_DECLARE_ATTACK] = "attack",
  [LEGIO_DECLARE_MELEE] = "fight",
  [LEGIO_DECLARE_TRAMPLE] = "stampede",
  [LEGIO_DECLARE_OPEN] = "open",
  [LEGIO_DECLARE_CLOSE] = "close",
  [LEGIO_DECLARE_EVADE] = "evade",
  [LEGIO_DECLARE_LEAVE] = "leave",
  [LEGIO_DECLARE_SURRENDER] = "surrender",
  [LEGIO_DECLARE_JOIN] = "join",
  [LEGIO_DECLARE_HITS] = "set-hits",
  [LEGIO_DECLARE_BARRED] = "set-barred",
  [LEGIO_DECLARE_END_PHASE] = "end-phase",
  [LEGIO_DECLARE_CONCESSION] = "concede",
  [LEGIO_DECLARE_FIRST] = "set-first",
  [LEGIO_DECLARE_MOVER] = "set-mover",
  [LEGIO_DECLARE_PHASE] = "set-phase",
  [LEGIO_DECLARE_TURN] = "set-turn",
  [LEGIO_DECLARE_TURN_LIMIT] = "set-turn-limit",
  [LEGIO_DECLARE_BREAK_POINT] = "set-break-point",
  [LEGIO_DECLARE_SOUTH_LOSS] = "set-south-loss",
  [LEGIO_DECLARE_NORTH_LOSS] = "set-north-loss",
  NULL,
};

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
