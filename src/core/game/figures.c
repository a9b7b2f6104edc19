/* SPDX-License-Identifier: MIT */

#include "core/game/figures.h"

#include "core/game/figure-cache.h"
#include "core/game/relevance.h"

#include <glib/gi18n.h>

LegioUnitState
legio_stance_expand (const LegioSetup *setup, LegioStance stance)
{
  const LegioRulebook *book = &setup->book;
  const LegioSurface *surface = &setup->surfaces[stance.surface];
  LegioUnitState state = setup->profiles[stance.profile].state;

  legio_tags_merge (&state.situation, &surface->situation);
  state.hits_lost = stance.hits_lost;
  legio_stance_flags_add_tags (stance.flags, book->rules, &state.situation);
  if ((stance.flags & LEGIO_STANCE_OFF_ROAD) != 0 && surface->road)
    legio_tags_remove (&state.situation, book->bindings[LEGIO_GAME_TAG_ROAD]->tag);
  if (legio_board_is_hex (&setup->board))
    legio_binding_add_to (&book->rules->bindings[LEGIO_PURPOSE_GAME][LEGIO_GAME_TAG_HEXES],
                          &state.situation);

  if (stance.disorder != LEGIO_DISORDER_UNREAD)
    {
      state.given_table = book->bindings[LEGIO_GAME_DISORDER]->table;
      state.given_result = stance.disorder;
    }
  return state;
}

static LegioSubject
expand_query (const LegioSetup *setup, const LegioQuery *query)
{
  LegioSubject subject = { .own = legio_stance_expand (setup, query->own),
                           .option = query->weapon };

  if (query->has_foe)
    subject.foe = legio_stance_expand (setup, query->foe);
  return subject;
}

static inline guint64
pack (const LegioStance *stance, guint profile, const LegioRelevantParts *parts)
{
  return (guint64) profile << 48 | (guint64) (parts->surface ? stance->surface : 0) << 32 |
         (guint64) (stance->flags & parts->flags) << 16 |
         (parts->hits_lost ? stance->hits_lost : 0);
}

static inline LegioFigureKey
key_of (const LegioSetup *setup, const LegioQuery *query)
{
  const LegioRelevance *relevance = &setup->relevances[query->table];
  const guint64 weapon = query->weapon != NULL ? query->weapon->rank + 1 : 0;

  return (LegioFigureKey){ {
      pack (&query->own, query->own.profile, &relevance->own),
      query->has_foe ? pack (&query->foe, relevance->foes[query->foe.profile], &relevance->foe) : 0,
      (guint64) (guint32) query->own.disorder << 32 |
          (relevance->foe.disorder ? (guint32) query->foe.disorder : 0),
      weapon << 32 | (guint64) query->has_foe << 16 | (query->table + 1),
  } };
}

static guint64
grid_tags (const LegioSetup *setup)
{
  return (guint64) legio_board_is_hex (&setup->board) << LEGIO_GAME_TAG_HEXES;
}

LegioValue
legio_query_read (const LegioSetup *setup, const LegioQuery *query)
{
  const LegioFigureKey key = key_of (setup, query);
  LegioValue value;

  if (!legio_figure_cache_find (setup->cache, &key, &value))
    {
      const LegioSubject subject = expand_query (setup, query);

      value = legio_rulebook_read (&setup->book, query->table, &subject, grid_tags (setup));
      legio_figure_cache_keep (setup->cache, &key, value);
    }
  return value;
}

LegioSubject *
legio_queries_expand (const LegioSetup *setup, const LegioQuery *queries, guint n_queries)
{
  LegioSubject *subjects = g_new (LegioSubject, n_queries);

  for (guint i = 0; i < n_queries; i++)
    subjects[i] = expand_query (setup, &queries[i]);
  return subjects;
}

/* A key has room for the first query and one more, which is nearly always all. Its top bit keeps it
 * apart from those of single queries. */
LegioValue
legio_queries_read_among (const LegioSetup *setup, const LegioQuery *queries, guint n_queries)
{
  const LegioQuery *last = &queries[n_queries - 1];
  const gboolean fits = n_queries <= 2;
  LegioFigureKey key = key_of (setup, last);
  LegioValue value;

  key.words[2] = key_of (setup, queries).words[0];
  key.words[3] |= (guint64) 1 << 63;
  if (!fits || !legio_figure_cache_find (setup->cache, &key, &value))
    {
      g_autofree LegioSubject *subjects = legio_queries_expand (setup, queries, n_queries);

      value =
          legio_table_read_among (setup->book.bindings[last->table]->table, subjects, n_queries);
      if (fits)
        legio_figure_cache_keep (setup->cache, &key, value);
    }
  return value;
}

LegioValue
legio_stance_read (const LegioSetup *setup, guint table, LegioStance stance)
{
  return legio_query_read (setup, &(LegioQuery){ table, stance });
}

gboolean
legio_query_require (const LegioSetup *setup, const LegioQuery *query, LegioPoints *number,
                     GError **error)
{
  const LegioBinding *binding = setup->book.bindings[query->table];
  const LegioValue value = legio_query_read (setup, query);
  const char *own = setup->profiles[query->own.profile].state.unit->type->name;
  const char *table = binding->found ? binding->table->name : binding->need->id;

  *number = value.number;
  if (value.kind == LEGIO_VALUE_NUMBER || value.kind == LEGIO_VALUE_TOO_LARGE)
    return legio_binding_check_figure (binding, value, own, error);

  if (query->has_foe)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 /* Translators: a table of the rules, and two types of troops. */
                 _ ("The table “%s” has no figure for %s against %s. A game needs one."), table,
                 own, setup->profiles[query->foe.profile].state.unit->type->name);
  else
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 /* Translators: a table of the rules, and a type of troops. */
                 _ ("The table “%s” has no figure for %s. A game needs one."), table, own);
  return FALSE;
}

LegioWorking *
legio_query_explain (const LegioSetup *setup, const LegioQuery *query)
{
  const LegioSubject subject = expand_query (setup, query);

  return legio_rulebook_evaluate (&setup->book, query->table, &subject, grid_tags (setup));
}
