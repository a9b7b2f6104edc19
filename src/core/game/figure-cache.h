/* SPDX-License-Identifier: MIT */

/* A direct-mapped cache of the evaluator's results, since a game asks the same few questions many
 * times over. Any thread may use it, and finding takes no lock. */

#pragma once

#include "core/rules/table.h"

#define LEGIO_FIGURE_KEY_WORDS 4

/* Everything that a result depends on, packed by the caller. It is never all zeros. */
typedef struct {
  guint64 words[LEGIO_FIGURE_KEY_WORDS];
} LegioFigureKey;

typedef struct LegioFigureCache LegioFigureCache;

LegioFigureCache *legio_figure_cache_new (void);
void legio_figure_cache_free (LegioFigureCache *cache);

gboolean legio_figure_cache_find (LegioFigureCache *cache, const LegioFigureKey *key,
                                  LegioValue *value);
void legio_figure_cache_keep (LegioFigureCache *cache, const LegioFigureKey *key, LegioValue value);
