/* SPDX-License-Identifier: MIT */

#include "core/army/troop-index.h"

struct LegioTroopIndex {
  GHashTable *by_unit;   /* a LegioTroop for each Key */
  GHashTable *by_name;   /* a GPtrArray of LegioTroop for each folded name */
  GPtrArray *upgradable; /* of LegioTroop: those of `by_unit` that have upgrades */
};

typedef struct {
  const LegioUnit *unit;
  const char *name; /* NULL for the first troop with that unit */
} Key;

/* Units that match have the same hash, so it skips the options that lists do not state. */
static guint
key_hash (gconstpointer data)
{
  const Key *key = data;
  const LegioUnit *unit = key->unit;
  guint hash = g_str_hash (unit->type_id) ^ (key->name != NULL ? g_str_hash (key->name) : 0);

  for (guint i = 0; i < unit->n_choices; i++)
    if (!unit->known ||
        !legio_rules_has_tag (unit->rules, &unit->choices[i].option->tags, LEGIO_TAG_UNLISTED))
      hash = hash * 31 + g_str_hash (unit->choices[i].id) + unit->choices[i].amount;
  return hash;
}

static gboolean
key_equal (gconstpointer a, gconstpointer b)
{
  const Key *first = a;
  const Key *second = b;

  return g_strcmp0 (first->name, second->name) == 0 &&
         legio_unit_matches (first->unit, second->unit);
}

static void
add_by_unit (LegioTroopIndex *index, LegioTroop *troop)
{
  const Key nameless = { troop->unit };
  const Key named = { troop->unit, troop->name };

  if (troop->upgrades->len > 0)
    g_ptr_array_add (index->upgradable, troop);
  if (!g_hash_table_contains (index->by_unit, &nameless))
    g_hash_table_insert (index->by_unit, g_memdup2 (&nameless, sizeof (Key)), troop);
  g_hash_table_insert (index->by_unit, g_memdup2 (&named, sizeof (Key)), troop);
  if (troop->other_name != NULL)
    g_hash_table_insert (index->by_unit,
                         g_memdup2 (&(Key){ troop->unit, troop->other_name }, sizeof (Key)), troop);
}

static void
add_by_name (LegioTroopIndex *index, LegioTroop *troop, const char *spelling)
{
  g_autofree char *name = legio_word_fold (spelling);

  if (!g_hash_table_contains (index->by_name, name))
    g_hash_table_insert (index->by_name, g_strdup (name), g_ptr_array_new ());
  g_ptr_array_add (g_hash_table_lookup (index->by_name, name), troop);
}

LegioTroopIndex *
legio_troop_index_new (const GPtrArray *by_unit, const GPtrArray *by_name)
{
  LegioTroopIndex *index = g_new (LegioTroopIndex, 1);

  index->by_unit = g_hash_table_new_full (key_hash, key_equal, g_free, NULL);
  index->by_name =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  index->upgradable = g_ptr_array_new ();
  LEGIO_FOREACH (LegioTroop, troop, by_unit)
    add_by_unit (index, troop);
  LEGIO_FOREACH (LegioTroop, troop, by_name)
    add_by_name (index, troop, troop->name);
  LEGIO_FOREACH (LegioTroop, troop, by_name)
    if (troop->other_name != NULL)
      add_by_name (index, troop, troop->other_name);
  return index;
}

void
legio_troop_index_free (LegioTroopIndex *index)
{
  g_hash_table_unref (index->by_unit);
  g_hash_table_unref (index->by_name);
  g_ptr_array_unref (index->upgradable);
  g_free (index);
}

static gboolean
is_called (const LegioTroop *troop, const char *name)
{
  return name != NULL &&
         (g_str_equal (troop->name, name) || g_strcmp0 (troop->other_name, name) == 0);
}

const LegioTroop *
legio_troop_index_find_unit (const LegioTroopIndex *index, const LegioUnit *unit, const char *name)
{
  const LegioTroop *named = g_hash_table_lookup (index->by_unit, &(Key){ unit, name });
  const LegioTroop *first = g_hash_table_lookup (index->by_unit, &(Key){ unit });

  if (named != NULL && name != NULL)
    return named;

  LEGIO_FOREACH (const LegioTroop, troop, index->upgradable)
    if (troop->unit->type == unit->type && (first == NULL || is_called (troop, name)) &&
        legio_troop_allows_unit (troop, unit))
      first = troop;
  return first;
}

const LegioTroop *
legio_troop_index_find_name (const LegioTroopIndex *index, const char *name, const LegioUnit *unit)
{
  g_autofree char *folded = legio_word_fold (name);
  const GPtrArray *troops = g_hash_table_lookup (index->by_name, folded);

  if (troops != NULL)
    LEGIO_FOREACH (const LegioTroop, troop, troops)
      if (unit == NULL || legio_troop_allows_unit (troop, unit))
        return troop;
  return NULL;
}
