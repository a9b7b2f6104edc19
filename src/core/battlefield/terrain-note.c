/* SPDX-License-Identifier: MIT */

#include "core/battlefield/terrain-note.h"

#include "core/battlefield/effects.h"
#include "core/rules/samples.h"

#include <string.h>

/* The rule set that the note was written for: the earliest that has it word for word. */
static const LegioRules *
find_origin (const LegioTerrainKind *kind)
{
  const LegioRules *origin = kind->rules;
  const LegioRules *base = origin->base;

  for (guint depth = 0; base != NULL && depth < LEGIO_MAX_BASES; depth++, base = base->base)
    for (guint i = 0; base->terrain != NULL && i < base->terrain->kinds->len; i++)
      if (g_strcmp0 (((LegioTerrainKind *) base->terrain->kinds->pdata[i])->note, kind->note) == 0)
        origin = base;
  return origin;
}

/* What the terrain adds to each arm's move in the open, as a set of keys such as "chariot 200". */
static GHashTable *
list_gains (const LegioTerrainKind *kind, const LegioRules *rules)
{
  const LegioTable *move = legio_rules_table (rules, LEGIO_TABLE_MOVE);
  const LegioTags situation = legio_terrain_situation (kind, rules);
  GHashTable *gains = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  gboolean complete = TRUE;
  g_autoptr (GPtrArray) units =
      move != NULL ? legio_table_sample_units (rules, move, &complete) : g_ptr_array_new ();

  LEGIO_FOREACH (const LegioUnit, unit, units)
    {
      const LegioPoints gain =
          legio_table_read (move, &(LegioSubject){ { unit, NULL, situation } }).number -
          legio_table_read (move, &(LegioSubject){ { unit } }).number;

      g_hash_table_add (gains,
                        g_strdup_printf ("%s %" G_GINT64_FORMAT,
                                         unit->arm != NULL ? unit->arm->id : "", (gint64) gain));
    }
  return gains;
}

static gboolean
figures_hold (const LegioTerrainKind *kind, const LegioRules *origin, const LegioRules *rules)
{
  g_autoptr (GHashTable) written = list_gains (kind, origin);
  g_autoptr (GHashTable) actual = list_gains (kind, rules);
  g_autofree gpointer *keys = g_hash_table_get_keys_as_array (actual, NULL);

  for (gpointer *key = keys; *key != NULL; key++)
    if (!g_hash_table_contains (written, *key))
      return FALSE;
  return TRUE;
}

const char *
legio_terrain_note (const LegioTerrainKind *kind, const LegioRules *rules)
{
  const LegioRules *origin;

  if (kind == NULL || kind->note == NULL)
    return NULL;
  if (kind->impassable || kind->unknown)
    return kind->note;
  if (kind->rules != rules && g_strcmp0 (rules->based_on, kind->rules->id) != 0)
    return NULL;
  if (strpbrk (kind->note, "0123456789") == NULL)
    return kind->note;

  origin = find_origin (kind);
  return origin == rules || figures_hold (kind, origin, rules) ? kind->note : NULL;
}
