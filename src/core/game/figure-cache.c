/* SPDX-License-Identifier: MIT */

#include "core/game/figure-cache.h"

#define SLOT_BITS 12

/* 2⁶⁴ divided by the golden ratio, for Fibonacci hashing. */
#define HASH_MULTIPLIER G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)

typedef struct {
  LegioFigureKey key;
  LegioValue value;
} Slot;

struct LegioFigureCache {
  GMutex lock;
  Slot slots[1 << SLOT_BITS];
};

LegioFigureCache *
legio_figure_cache_new (void)
{
  LegioFigureCache *cache = g_new0 (LegioFigureCache, 1);

  g_mutex_init (&cache->lock);
  return cache;
}

void
legio_figure_cache_free (LegioFigureCache *cache)
{
  g_mutex_clear (&cache->lock);
  g_free (cache);
}

static Slot *
find_slot (LegioFigureCache *cache, const LegioFigureKey *key)
{
  guint64 hash = 0;

  for (guint i = 0; i < G_N_ELEMENTS (key->words); i++)
    hash = (hash ^ hash >> 32 ^ key->words[i]) * HASH_MULTIPLIER;
  return &cache->slots[hash >> (64 - SLOT_BITS)];
}

gboolean
legio_figure_cache_find (LegioFigureCache *cache, const LegioFigureKey *key, LegioValue *value)
{
  const Slot *slot = find_slot (cache, key);
  gboolean found;

  g_mutex_lock (&cache->lock);
  found = memcmp (&slot->key, key, sizeof *key) == 0;
  *value = slot->value;
  g_mutex_unlock (&cache->lock);
  return found;
}

void
legio_figure_cache_keep (LegioFigureCache *cache, const LegioFigureKey *key, LegioValue value)
{
  g_mutex_lock (&cache->lock);
  *find_slot (cache, key) = (Slot){ *key, value };
  g_mutex_unlock (&cache->lock);
}
