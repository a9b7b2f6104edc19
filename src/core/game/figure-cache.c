/* SPDX-License-Identifier: MIT */

#include "core/game/figure-cache.h"

#include <stdatomic.h>

#define SLOT_BITS 12

/* 2⁶⁴ divided by the golden ratio, for Fibonacci hashing. */
#define HASH_MULTIPLIER G_GUINT64_CONSTANT (0x9E3779B97F4A7C15)

/* A sequence lock: `version` is odd while the slot is written, so a reader that sees the same even
 * one before and after has read a whole entry. It fills one line of the processor's cache. */
typedef struct {
  _Alignas(64) _Atomic guint32 version;
  _Atomic guint32 kind;
  _Atomic guint32 notation;
  _Atomic LegioPoints number;
  const char *_Atomic text;
  _Atomic guint64 words[LEGIO_FIGURE_KEY_WORDS];
} Slot;

struct LegioFigureCache {
  Slot slots[1 << SLOT_BITS];
  GMutex writing;
};

#define READ(field) atomic_load_explicit (&(field), memory_order_relaxed)
#define WRITE(field, value) atomic_store_explicit (&(field), (value), memory_order_relaxed)

LegioFigureCache *
legio_figure_cache_new (void)
{
  LegioFigureCache *cache = g_aligned_alloc0 (1, sizeof *cache, G_ALIGNOF (LegioFigureCache));

  g_mutex_init (&cache->writing);
  return cache;
}

void
legio_figure_cache_free (LegioFigureCache *cache)
{
  g_mutex_clear (&cache->writing);
  g_aligned_free (cache);
}

static Slot *
find_slot (LegioFigureCache *cache, const LegioFigureKey *key)
{
  guint64 hash = 0;

  for (guint i = 0; i < LEGIO_FIGURE_KEY_WORDS; i++)
    hash = (hash ^ hash >> 32 ^ key->words[i]) * HASH_MULTIPLIER;
  return &cache->slots[hash >> (64 - SLOT_BITS)];
}

gboolean
legio_figure_cache_find (LegioFigureCache *cache, const LegioFigureKey *key, LegioValue *value)
{
  Slot *slot = find_slot (cache, key);
  const guint32 version = atomic_load_explicit (&slot->version, memory_order_acquire);
  guint64 difference = version % 2;

  for (guint i = 0; i < LEGIO_FIGURE_KEY_WORDS; i++)
    difference |= READ (slot->words[i]) ^ key->words[i];
  *value = (LegioValue){ READ (slot->kind), READ (slot->number), READ (slot->text),
                         READ (slot->notation) };
  atomic_thread_fence (memory_order_acquire);
  return difference == 0 && READ (slot->version) == version;
}

void
legio_figure_cache_keep (LegioFigureCache *cache, const LegioFigureKey *key, LegioValue value)
{
  Slot *slot = find_slot (cache, key);
  guint32 version;

  g_mutex_lock (&cache->writing);
  version = READ (slot->version);
  WRITE (slot->version, version + 1);
  atomic_thread_fence (memory_order_release);
  for (guint i = 0; i < LEGIO_FIGURE_KEY_WORDS; i++)
    WRITE (slot->words[i], key->words[i]);
  WRITE (slot->kind, value.kind);
  WRITE (slot->notation, value.notation);
  WRITE (slot->number, value.number);
  WRITE (slot->text, value.text);
  atomic_store_explicit (&slot->version, version + 2, memory_order_release);
  g_mutex_unlock (&cache->writing);
}
