/* SPDX-License-Identifier: MIT */

/* A direct-mapped cache of the evaluator's results, since a game asks the same few questions many
 * times over. One lock guards it. */

#pragma once

#include "core/rules/table.h"

/* Everything that a result depends on, packed by the caller. It is never all zeros. */
typedef struct {
  guint64 words[4];
} LegioFigureKey;

typedef struct LegioFigureCache LegioFigureCache;

LegioFigureCache *legio_figure_cache_new (void);
void legio_figure_cache_free (LegioFigureCache *cache);

gboolean legio_figure_cache_find (LegioFigureCache *cache, const LegioFigureKey *key,
                                  LegioValue *value);
void legio_figure_cache_keep (LegioFigureCache *cache, const LegioFigureKey *key, LegioValue value);
