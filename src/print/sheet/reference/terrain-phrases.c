/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference/terrain-phrases.h"

#include "core/base/text.h"
#include "core/battlefield/effects.h"

#include <glib/gi18n.h>
#include <string.h>

static const LegioTerrain *
terrain_of (const LegioReference *ref)
{
  return ref->book.rules->terrain != NULL ? ref->book.rules->terrain
                                          : ref->published.rules->terrain;
}

/* `situation` is that of a unit which stands in the terrain. */
typedef gboolean (*KindTest) (const LegioTerrainKind *kind, const LegioTags *situation,
                              gconstpointer data);

static gboolean
is_impassable (const LegioTerrainKind *kind, const LegioTags *situation, gconstpointer data)
{
  return kind->impassable;
}

static gboolean
blocks_sight (const LegioTerrainKind *kind, const LegioTags *situation, gconstpointer binding)
{
  return legio_binding_is_in (binding, situation);
}

/* The kinds of terrain that pass the test, or NULL. */
static const char *
name_kinds (const LegioReference *ref, KindTest test, gconstpointer data)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new ();

  for (guint i = 0; terrain_of (ref) != NULL && i < terrain_of (ref)->kinds->len; i++)
    {
      const LegioTerrainKind *kind = terrain_of (ref)->kinds->pdata[i];
      const LegioTags situation = legio_terrain_situation (kind, ref->book.rules);

      if (test (kind, &situation, data))
        legio_names_add (names, kind->name);
    }
  return legio_names_join_all (ref->sheet, names);
}

/* "In marsh at Marsh" goes without saying. */
static gboolean
counts_as (const LegioTerrainKind *kind, const LegioTags *situation, gconstpointer data)
{
  const LegioClass *class = data;

  return legio_tags_has (situation, class->tag) && !g_str_equal (kind->id, class->id);
}

/* Such as "in cover at Woods and Oasis". */
static const char *
word_situation (LegioSheet *sheet, const LegioClass *situation, const char *kinds)
{
  g_autofree char *initial = legio_text_start (situation->name, 1);
  g_autofree char *lowered = g_utf8_strdown (initial, -1);

  /* Translators: a situation, and the kinds of terrain that give it. */
  return legio_sheet_printf (
      sheet, C_ ("terrain", "%s at %s"),
      legio_sheet_printf (sheet, "%s%s", lowered, situation->name + strlen (initial)), kinds);
}

const char *
legio_phrase_terrain (const LegioReference *ref)
{
  const char *impassable = name_kinds (ref, is_impassable, NULL);
  g_autoptr (GString) situations = g_string_new (NULL);
  g_autoptr (GString) text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioClass, situation, ref->book.rules->classes)
    {
      const char *kinds = name_kinds (ref, counts_as, situation);

      if (kinds != NULL)
        legio_text_add (situations, "; ", "%s", word_situation (ref->sheet, situation, kinds));
    }
  if (situations->len > 0)
    /* Translators: %s is a list such as "behind walls at Works; on a road at Bridge". */
    g_string_append_printf (
        text, "%s ", legio_sheet_printf (ref->sheet, _ ("Troops count as %s."), situations->str));
  if (impassable != NULL)
    /* Translators: %s is a list of kinds of terrain. */
    g_string_append_printf (text, _ ("Treat %s as impassable."), impassable);
  return text->len > 0 ? legio_sheet_keep (ref->sheet, g_strchomp (text->str)) : NULL;
}

const char *
legio_phrase_blocking_terrain (const LegioReference *ref)
{
  return name_kinds (ref, blocks_sight, ref->book.bindings[LEGIO_GAME_TAG_WOODS]);
}
