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
find_extras (const LegioCast *cast)
{
  Extras extras = { 0 };

  for (guint i = 0; i < cast->n_troops; i++)
    {
      add_modifiers (&extras, cast->troops[i].modifiers);
      add_modifiers (&extras, cast->troops[i].troop_modifiers);
    }
  LEGIO_FOREACH (const LegioTable, table, cast->book->rules->tables)
    LEGIO_FOREACH (const LegioModifier, modifier, table->modifiers)
      extras.compares |= modifier->compare != NULL;
  return extras;
}

static LegioRelevantParts
find_parts (const LegioCast *cast, const LegioTags *tested)
{
  return (LegioRelevantParts){ legio_stance_flags_among (cast->book->rules, tested),
                               legio_tags_overlap (&cast->ground, tested) };
}

static void
group_foes (const LegioCast *cast, const LegioTags *tested, guint16 *foes)
{
  g_autofree LegioTags *seen = g_new (LegioTags, cast->n_troops);

  for (guint i = 0; i < cast->n_troops; i++)
    {
      seen[i] = cast->troops[i].situation;
      legio_tags_merge (&seen[i], &cast->troops[i].unit->tags);
      legio_tags_intersect (&seen[i], tested);
      for (foes[i] = 0; memcmp (&seen[foes[i]], &seen[i], sizeof *seen) != 0;)
        foes[i]++;
    }
}

static void
find_relevance (LegioRelevance *relevance, const LegioCast *cast, guint table, const Extras *extras)
{
  const LegioRulebook *book = cast->book;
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

  relevance->own = find_parts (cast, &inputs.own);
  relevance->own.hits_lost = inputs.hits_lost;
  relevance->own.disorder = TRUE;
  relevance->foe = reads_foe ? relevance->own : find_parts (cast, &inputs.foe);
  if (!reads_foe)
    group_foes (cast, &inputs.foe, relevance->foes);
}

LegioRelevance *
legio_relevances_new (const LegioCast *cast)
{
  LegioRelevance *relevances = g_new0 (LegioRelevance, LEGIO_GAME_N_BINDINGS);
  const Extras extras = find_extras (cast);

  for (guint table = 0; table < LEGIO_GAME_N_BINDINGS; table++)
    {
      relevances[table].foes = g_new (guint16, cast->n_troops);
      for (guint i = 0; i < cast->n_troops; i++)
        relevances[table].foes[i] = i;
      if (cast->book->bindings[table]->table != NULL)
        find_relevance (&relevances[table], cast, table, &extras);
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
