/* SPDX-License-Identifier: MIT */

#include "core/game/relevance.h"

#include "core/game/stance-flags.h"

/* What the special rules of a game's troops add to any table, since one may modify the table itself
 * or another that it reads. */
typedef struct {
  LegioTableInputs inputs;
  gboolean compares; /* some modifier reads a table for the foe, and so more than its tags */
} Extras;

static void
add_modifiers (Extras *extras, const GPtrArray *modifiers)
{
  if (modifiers != NULL)
    LEGIO_FOREACH (const LegioModifier, modifier, modifiers)
      {
        legio_modifier_add_inputs (modifier, &extras->inputs);
        extras->compares |= modifier->compare != NULL;
      }
}

static Extras
find_extras (const LegioQueryDomain *domain)
{
  Extras extras = { 0 };

  for (guint i = 0; i < domain->n_troops; i++)
    {
      add_modifiers (&extras, domain->troops[i].modifiers);
      add_modifiers (&extras, domain->troops[i].troop_modifiers);
    }
  LEGIO_FOREACH (const LegioTable, table, domain->book->rules->tables)
    LEGIO_FOREACH (const LegioModifier, modifier, table->modifiers)
      extras.compares |= modifier->compare != NULL;
  return extras;
}

static LegioRelevantParts
find_parts (const LegioQueryDomain *domain, const LegioTags *tested)
{
  return (LegioRelevantParts){ legio_stance_flags_among (domain->book->rules, tested),
                               legio_tags_overlap (&domain->ground, tested) };
}

static void
group_foes (const LegioQueryDomain *domain, const LegioTags *tested, guint16 *foes)
{
  g_autofree LegioTags *seen = g_new (LegioTags, domain->n_troops);

  for (guint i = 0; i < domain->n_troops; i++)
    {
      seen[i] = domain->troops[i].situation;
      legio_tags_merge (&seen[i], &domain->troops[i].unit->tags);
      legio_tags_intersect (&seen[i], tested);
      for (foes[i] = 0; memcmp (&seen[foes[i]], &seen[i], sizeof *seen) != 0;)
        foes[i]++;
    }
}

static void
find_relevance (LegioRelevance *relevance, const LegioQueryDomain *domain, guint table,
                const Extras *extras)
{
  const LegioRulebook *book = domain->book;
  const gboolean inherited = book->sources[table] != book->rules;
  const gboolean reads_foe = inherited || extras->compares;
  LegioTableInputs inputs = book->bindings[table]->table->inputs;

  if (!inherited)
    {
      legio_tags_merge (&inputs.own, &extras->inputs.own);
      legio_tags_merge (&inputs.foe, &extras->inputs.foe);
      inputs.hits_lost |= extras->inputs.hits_lost;
    }
  if (reads_foe)
    legio_tags_merge (&inputs.own, &inputs.foe);
  if (inherited)
    inputs.own = legio_rules_translate_tags (book->sources[table], &inputs.own, book->rules);

  relevance->own = find_parts (domain, &inputs.own);
  relevance->own.hits_lost = inputs.hits_lost;
  relevance->own.disorder = TRUE;
  relevance->foe = reads_foe ? relevance->own : find_parts (domain, &inputs.foe);
  if (!reads_foe)
    group_foes (domain, &inputs.foe, relevance->foes);
}

LegioRelevance *
legio_relevances_new (const LegioQueryDomain *domain)
{
  LegioRelevance *relevances = g_new0 (LegioRelevance, LEGIO_GAME_N_BINDINGS);
  const Extras extras = find_extras (domain);

  for (guint table = 0; table < LEGIO_GAME_N_BINDINGS; table++)
    {
      relevances[table].foes = g_new (guint16, domain->n_troops);
      for (guint i = 0; i < domain->n_troops; i++)
        relevances[table].foes[i] = i;
      if (domain->book->bindings[table]->table != NULL)
        find_relevance (&relevances[table], domain, table, &extras);
    }
  return relevances;
}

void
legio_relevances_free (LegioRelevance *relevances)
{
  for (guint table = 0; table < LEGIO_GAME_N_BINDINGS; table++)
    g_free (relevances[table].foes);
  g_free (relevances);
}
