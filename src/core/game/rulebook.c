/* SPDX-License-Identifier: MIT */

#include "core/game/rulebook.h"

#include "core/base/text.h"

#include <glib/gi18n.h>

static const LegioBinding *
game_binding (const LegioRules *rules, guint need)
{
  return &rules->bindings[LEGIO_PURPOSE_GAME][need];
}

static const LegioRules *
find_source (const LegioRules *rules, guint need)
{
  const LegioRules *source = rules;

  if (legio_game_needs[need].necessity == LEGIO_NEED_INHERITED)
    for (guint i = 0; source != NULL && i < LEGIO_MAX_BASES; i++, source = source->base)
      if (game_binding (source, need)->found)
        return source;
  return rules;
}

static void
gather_bindings (LegioRulebook *book, const LegioRules *rules)
{
  static const guint combat[LEGIO_GAME_N_BINDINGS] = {
    [LEGIO_GAME_MELEE] = LEGIO_COMBAT_MELEE,
    [LEGIO_GAME_SHOOTING] = LEGIO_COMBAT_SHOOTING,
    [LEGIO_GAME_MORALE] = LEGIO_COMBAT_MORALE,
    [LEGIO_GAME_DISORDER] = LEGIO_COMBAT_DISORDER,
    [LEGIO_GAME_TERRAIN_DISORDER] = LEGIO_COMBAT_TERRAIN_DISORDER,
    [LEGIO_GAME_ATTACK_TEST] = LEGIO_COMBAT_ATTACK_TEST,
    [LEGIO_GAME_DEFENSIVE_FIRE] = LEGIO_COMBAT_DEFENSIVE_FIRE,
    [LEGIO_GAME_VICTORY] = LEGIO_COMBAT_VICTORY,
    [LEGIO_GAME_DEVIATION] = LEGIO_COMBAT_DEVIATION,
    [LEGIO_GAME_MORALE_FAILURE] = LEGIO_COMBAT_MORALE_FAILURE,
  };

  book->rules = rules;
  for (guint i = 0; i < LEGIO_GAME_N_BINDINGS; i++)
    {
      book->sources[i] = i < LEGIO_GAME_N_NEEDS ? find_source (rules, i) : rules;
      if (i < LEGIO_GAME_N_NEEDS)
        book->bindings[i] = game_binding (book->sources[i], i);
      else if (i == LEGIO_GAME_MOVE)
        book->bindings[i] = &rules->bindings[LEGIO_PURPOSE_ARMY][LEGIO_TABLE_MOVE];
      else
        book->bindings[i] = &rules->bindings[LEGIO_PURPOSE_COMBAT][combat[i]];
    }
}

static gboolean
is_essential (const LegioBinding *binding, guint index)
{
  return binding->need->kind == LEGIO_NEED_SCALE || index == LEGIO_GAME_MOVE ||
         index == LEGIO_GAME_MELEE || index == LEGIO_GAME_MORALE ||
         (binding->need->kind == LEGIO_NEED_TABLE &&
          binding->need->necessity == LEGIO_NEED_INHERITED);
}

gboolean
legio_rules_have_game (const LegioRules *rules)
{
  return rules->bindings[LEGIO_PURPOSE_COMBAT][0].need == legio_percentile_needs;
}

gboolean
legio_rulebook_init (LegioRulebook *book, const LegioRules *rules, GError **error)
{
  if (!legio_rules_have_game (rules))
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                   rules->missing
                       ? _ ("Legio does not have the rule set “%s”, so it cannot play by it.")
                       : _ ("Legio cannot play “%s”. It plays Legio Quaternarius, and house rules "
                            "that are based on it."),
                   rules->name);
      return FALSE;
    }

  gather_bindings (book, rules);
  for (guint i = 0; i < LEGIO_GAME_N_BINDINGS; i++)
    if (!book->bindings[i]->found && is_essential (book->bindings[i], i))
      {
        g_autofree char *lack = legio_need_describe_lack (book->bindings[i]->need, rules->name);

        /* Translators: sentences on what a rule set lacks. */
        g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                     _ ("%s Give it one, or it cannot be played."), lack);
        return FALSE;
      }
  return TRUE;
}

/* A tag for the game's own tables is missed only where one of those is the rule set's own. */
static void
warn_of_tag (const LegioRulebook *book, guint tag, guint table, GPtrArray *warnings)
{
  const LegioRules *source = book->sources[table];
  g_autofree char *lack = NULL;

  if (game_binding (source, tag)->found)
    return;

  lack = legio_need_describe_lack (&legio_game_needs[tag], source->name);
  g_ptr_array_add (warnings, g_error_new_literal (LEGIO_ERROR, LEGIO_ERROR_WARNING, lack));
}

/* A table from another rule set knows units by the ids of their tags, which may be renamed. */
static void
warn_of_strange_tags (const LegioRulebook *book, guint need, GPtrArray *warnings)
{
  const LegioRules *source = book->sources[need];
  const LegioTable *table = book->bindings[need]->table;
  const LegioTags own = legio_rules_translate_tags (source, &table->inputs.own, book->rules);
  LegioTags known = legio_rules_translate_tags (book->rules, &own, source);
  LegioTag strange;

  legio_binding_add_to (game_binding (source, LEGIO_GAME_TAG_HEXES), &known);
  legio_binding_add_to (game_binding (source, LEGIO_GAME_TAG_FRIENDLY), &known);
  if (legio_tags_find_other (&table->inputs.own, &known, &strange))
    g_ptr_array_add (warnings,
                     g_error_new (LEGIO_ERROR, LEGIO_ERROR_WARNING,
                                  /* Translators: a table, and two rule sets. */
                                  _ ("The table “%s” of “%s” asks for a tag that “%s” does not "
                                     "have, so a game may pass over some units. Give your rules "
                                     "a table of their own."),
                                  table->name, source->name, book->rules->name));
}

/* The screen and a real table differ here, and saved games of both are replayed as they were. */
static void
warn_of_counted_hits (const LegioRulebook *book, GPtrArray *warnings)
{
  for (guint i = 0; i < LEGIO_GAME_N_BINDINGS; i++)
    if (book->bindings[i]->table != NULL && book->bindings[i]->table->inputs.hits_lost)
      {
        g_ptr_array_add (warnings,
                         g_error_new (LEGIO_ERROR, LEGIO_ERROR_WARNING,
                                      _ ("The table “%s” counts the hits that a unit has left. A "
                                         "stand in skirmish order counts those of both stands on "
                                         "the screen, but only its own at a real table."),
                                      book->bindings[i]->table->name));
        return;
      }
}

void
legio_rulebook_add_warnings (const LegioRulebook *book, GPtrArray *warnings)
{
  g_autoptr (GString) names = g_string_new (NULL);

  legio_rules_add_warnings (book->rules, LEGIO_PURPOSE_COMBAT, warnings);
  legio_rules_add_warnings (book->rules, LEGIO_PURPOSE_GAME, warnings);
  warn_of_tag (book, LEGIO_GAME_TAG_HEXES, LEGIO_GAME_TURNING, warnings);
  warn_of_tag (book, LEGIO_GAME_TAG_FRIENDLY, LEGIO_GAME_DISORDER_RANGE, warnings);
  warn_of_counted_hits (book, warnings);

  for (guint i = 0; i < LEGIO_GAME_N_NEEDS; i++)
    {
      const LegioBinding *binding = book->bindings[i];

      if (book->sources[i] == book->rules || binding->need->kind == LEGIO_NEED_TAG)
        continue;

      legio_text_add (names, "; ", "%s",
                      binding->table != NULL ? binding->table->name : binding->scale->name);
      if (binding->table != NULL)
        warn_of_strange_tags (book, i, warnings);
    }
  if (names->len > 0)
    g_ptr_array_add (warnings,
                     g_error_new (LEGIO_ERROR, LEGIO_ERROR_WARNING,
                                  /* Translators: two rule sets, and names of tables. */
                                  _ ("What “%s” lacks for a game comes from “%s”: %s."),
                                  book->rules->name, book->rules->base->name, names->str));
}

/* The unit as another rule set's table sees it: just its tags, by their ids. */
static LegioUnitState
translate (const LegioUnitState *state, const LegioRules *to, LegioUnit *stand_in)
{
  const LegioUnit *unit = state->unit;

  if (unit == NULL)
    return *state;

  *stand_in = (LegioUnit){ .rules = to,
                           .known = TRUE,
                           .tags = legio_rules_translate_tags (unit->rules, &unit->tags, to) };
  return (LegioUnitState){ stand_in, NULL,
                           legio_rules_translate_tags (unit->rules, &state->situation, to),
                           state->hits_lost };
}

static LegioSubject
subject_for (const LegioRulebook *book, guint table, const LegioSubject *subject, guint64 extra,
             LegioUnit stand_ins[2])
{
  const LegioRules *source = book->sources[table];
  LegioSubject asked = *subject;

  if (source != book->rules)
    asked = (LegioSubject){ translate (&subject->own, source, &stand_ins[0]),
                            translate (&subject->foe, source, &stand_ins[1]) };

  for (guint tag = LEGIO_GAME_TAG_HEXES; extra >> tag != 0; tag++)
    if ((extra >> tag & 1) != 0)
      legio_binding_add_to (game_binding (source, tag), &asked.own.situation);
  return asked;
}

LegioValue
legio_rulebook_read (const LegioRulebook *book, guint table, const LegioSubject *subject,
                     guint64 extra)
{
  LegioUnit stand_ins[2];
  const LegioSubject asked = subject_for (book, table, subject, extra, stand_ins);

  return legio_table_read (book->bindings[table]->table, &asked);
}

LegioWorking *
legio_rulebook_evaluate (const LegioRulebook *book, guint table, const LegioSubject *subject,
                         guint64 extra)
{
  LegioUnit stand_ins[2];
  const LegioSubject asked = subject_for (book, table, subject, extra, stand_ins);

  return legio_table_evaluate (book->bindings[table]->table, &asked);
}

int
legio_rulebook_threshold (const LegioRulebook *book, guint scale)
{
  const GArray *rungs = legio_rulebook_scale (book, scale)->rungs;

  for (guint i = 0; i < rungs->len; i++)
    {
      const LegioRung *rung = &g_array_index (rungs, LegioRung, i);

      if (rung->value != 0)
        return (int) ((rung->from + LEGIO_POINT - (rung->above ? 0 : 1)) / LEGIO_POINT);
    }
  return G_MAXINT;
}

static guint
look_up (const LegioRulebook *book, guint scale, int number, guint below_the_first)
{
  const LegioRung *rung = legio_scale_find_rung (legio_rulebook_scale (book, scale), number);

  return rung != NULL ? rung->value : below_the_first;
}

LegioFallBack
legio_rulebook_beaten_by (const LegioRulebook *book, int deviation)
{
  return (LegioFallBack){ look_up (book, LEGIO_GAME_DEVIATION_MOVES, deviation, 1),
                          look_up (book, LEGIO_GAME_DEVIATION_FACING, deviation, 0) != 0 };
}

LegioFallBack
legio_rulebook_failed_by (const LegioRulebook *book, int margin)
{
  return (LegioFallBack){ look_up (book, LEGIO_GAME_FAILURE_MOVES, margin, 1),
                          look_up (book, LEGIO_GAME_FAILURE_FACING, margin, 0) != 0 };
}

guint
legio_rulebook_figures_lost (const LegioRulebook *book, int margin)
{
  const LegioScale *failure = legio_rulebook_scale (book, LEGIO_GAME_MORALE_FAILURE);

  return legio_check_morale (failure, 0, margin).figures;
}

int
legio_rulebook_killing_roll (const LegioRulebook *book)
{
  const int least = legio_rulebook_threshold (book, LEGIO_GAME_GENERAL_RISK);

  return MIN (least, LEGIO_PERCENTILE_DIE + 1);
}
