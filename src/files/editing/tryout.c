/* SPDX-License-Identifier: MIT */

#include "files/editing/tryout.h"

#include "core/base/percent.h"
#include "core/odds/odds-words.h"
#include "core/odds/odds.h"
#include "core/rules/shorthand.h"
#include "core/rules/stats.h"
#include "core/rules/unit-edit.h"
#include "core/rules/working-text.h"
#include "files/editing/card.h"
#include "files/editing/element-words.h"

#include <glib/gi18n.h>

static void
add_part (GArray *parts, const GPtrArray *elements, const char *id, guint amount)
{
  LEGIO_FOREACH (const LegioElement, element, elements)
    if (g_str_equal (legio_element_get (element, "id"), id) && legio_element_has_card (element))
      g_array_append_vals (parts, &(LegioUnitPart){ element->key, amount }, 1);
}

GArray *
legio_unit_list_parts (const LegioDefinition *definition, const LegioUnit *unit)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (definition->root);
  GArray *parts = g_array_new (FALSE, FALSE, sizeof (LegioUnitPart));

  add_part (parts, elements, unit->type_id, 0);
  for (guint i = 0; i < unit->n_choices; i++)
    add_part (parts, elements, unit->choices[i].id, unit->choices[i].amount);
  return parts;
}

/* NULL if there are no parts, or they give no unit that may be fielded. */
static LegioUnit *
assemble (const LegioDefinition *definition, const GArray *parts)
{
  g_autoptr (GArray) choices = g_array_new (FALSE, FALSE, sizeof (LegioChoice));
  g_autoptr (LegioUnit) unit = NULL;
  const char *type = "";

  for (guint i = 0; parts != NULL && i < parts->len; i++)
    {
      const LegioUnitPart *part = &g_array_index (parts, LegioUnitPart, i);
      const LegioElement *element = legio_definition_find (definition, part->key);

      if (element != NULL && i == 0)
        type = legio_element_get (element, "id");
      else if (element != NULL)
        g_array_append_vals (
            choices, &(LegioChoice){ legio_element_get (element, "id"), .amount = part->amount },
            1);
    }
  unit = legio_unit_new (definition->rules, type, (LegioChoice *) choices->data, choices->len);
  return unit->fault == NULL ? g_steal_pointer (&unit) : NULL;
}

/* With that option alone if it can be, so that a weapon is the primary one. */
static LegioUnit *
make_bearer (const LegioRules *rules, const LegioType *type, const LegioOption *option)
{
  g_autoptr (LegioUnit) bare = legio_unit_new (rules, type->id, &(LegioChoice){ option->id }, 1);
  g_autoptr (LegioUnit) plain = legio_unit_new_plain (rules, type);

  return bare->fault == NULL ? g_steal_pointer (&bare) : legio_unit_with_option (plain, option, 0);
}

/* For an option that depends on another, as Levy does on the weapon. NULL if no pair will do. */
static LegioUnit *
find_pair (const LegioRules *rules, const LegioOption *option)
{
  LEGIO_FOREACH (const LegioType, type, rules->types)
    LEGIO_FOREACH (const LegioOption, other, rules->options)
      {
        const LegioChoice choices[] = { { option->id }, { other->id } };
        g_autoptr (LegioUnit) unit =
            legio_unit_new (rules, type->id, choices, G_N_ELEMENTS (choices));

        if (unit->fault == NULL)
          return g_steal_pointer (&unit);
      }
  return NULL;
}

/* Where no type may have the option, it is a unit whose fault says why. */
static LegioUnit *
find_bearer (const LegioRules *rules, const LegioOption *option)
{
  LegioUnit *pair;

  LEGIO_FOREACH (const LegioType, type, rules->types)
    {
      g_autoptr (LegioUnit) unit = make_bearer (rules, type, option);

      if (unit->fault == NULL && legio_unit_find_choice (unit, option) != NULL)
        return g_steal_pointer (&unit);
    }

  pair = find_pair (rules, option);
  if (pair != NULL)
    return pair;
  return legio_unit_new (rules,
                         rules->types->len > 0 ? ((LegioType *) rules->types->pdata[0])->id : "",
                         &(LegioChoice){ option->id }, 1);
}

LegioUnit *
legio_tryout_make_unit (const LegioDefinition *definition, const LegioElement *subject,
                        const GArray *parts)
{
  const LegioRules *rules = definition->rules;
  const char *id = legio_element_get (subject, "id");
  g_autoptr (LegioUnit) chosen = assemble (definition, parts);
  const LegioOption *option;

  if (legio_element_is (subject, "type"))
    return chosen != NULL && g_str_equal (chosen->type_id, id)
               ? g_steal_pointer (&chosen)
               : legio_unit_new_plain (rules, legio_vocabulary_find (rules->type_words, id));

  option = legio_vocabulary_find (rules->option_words, id);
  return chosen != NULL && legio_unit_find_choice (chosen, option) != NULL
             ? g_steal_pointer (&chosen)
             : find_bearer (rules, option);
}

LegioUnit *
legio_tryout_make_enemy (const LegioDefinition *definition, const GArray *parts)
{
  LegioUnit *enemy = assemble (definition, parts);

  if (enemy != NULL)
    return enemy;

  LEGIO_FOREACH (const LegioType, type, definition->rules->types)
    {
      g_clear_pointer (&enemy, legio_unit_unref);
      enemy = legio_unit_new_plain (definition->rules, type);
      if (legio_odds_check_unit (enemy, LEGIO_DUEL, LEGIO_DEFENDER, NULL))
        break;
    }
  return enemy != NULL ? enemy : legio_unit_new (definition->rules, "", NULL, 0);
}

/* `role` is that of the card's unit. */
static char *
describe_duel (const LegioFight *fight, LegioCombatRole role)
{
  const LegioCombatRole other = legio_combat_role_other (role);
  g_autoptr (GError) error = NULL;
  g_autofree char *own = NULL;
  g_autofree char *theirs = NULL;
  LegioDuel duel;

  if (!legio_odds_duel (fight, &duel, &error))
    return g_strdup (error->message);

  own = legio_value_describe (duel.first_factor[role]);
  theirs = legio_value_describe (duel.first_factor[other]);
  if (duel.style->factors_only)
    return g_strdup_printf (_ ("factor %s against %s"), own, theirs);
  return g_strdup_printf (_ ("wins %s, loses %s (factor %s against %s)"),
                          LEGIO_CHANCE (duel.holds[role]), LEGIO_CHANCE (duel.holds[other]), own,
                          theirs);
}

/* NULL for a unit that does not shoot. */
static char *
describe_volley (const LegioFight *fight)
{
  g_autoptr (GError) error = NULL;
  g_autofree char *factor = NULL;
  LegioVolley volley;

  if (!legio_odds_volley (fight, &volley, &error))
    return legio_odds_error_is_failure (error) ? g_strdup (error->message) : NULL;

  factor = legio_value_describe (volley.factor);
  if (volley.style->factors_only)
    return g_strdup_printf (_ ("factor %s"), factor);
  return g_strdup_printf (_ ("hits %s (factor %s)"), LEGIO_CHANCE (1 - volley.hits[0]), factor);
}

static char *
describe_fights (const LegioUnitState *own, const LegioUnitState *enemy)
{
  const LegioFight attack = legio_fight_plain (own, enemy);
  const LegioFight defence = legio_fight_plain (enemy, own);
  g_autofree char *attacking = describe_duel (&attack, LEGIO_ATTACKER);
  g_autofree char *attacked = describe_duel (&defence, LEGIO_DEFENDER);
  g_autofree char *shooting = describe_volley (&attack);
  GString *text = g_string_new (NULL);

  g_string_append_printf (text, _ ("Attacking: %s\nAttacked: %s"), attacking, attacked);
  if (shooting != NULL)
    g_string_append_printf (g_string_append_c (text, '\n'), _ ("Shooting: %s"), shooting);
  return g_string_free (text, FALSE);
}

LegioTryoutReport *
legio_tryout_report_new (const LegioUnit *unit, const LegioUnit *enemy)
{
  const LegioUnitState state = { unit };
  g_autoptr (LegioWorking) cost = legio_unit_state_evaluate (&state, LEGIO_TABLE_COST);
  g_autoptr (GPtrArray) stats = legio_stats_read (&state);
  g_autoptr (GError) error = NULL;
  LegioTryoutReport *report = g_new0 (LegioTryoutReport, 1);

  report->unit = legio_unit_describe (unit);
  report->enemy = legio_unit_describe (enemy);
  report->cost = legio_unit_state_describe_cost (&state);
  report->working = unit->fault == NULL && cost != NULL ? legio_working_describe (cost, ", ")
                                                        : g_strdup (unit->fault);
  report->stats = legio_stats_describe_line (stats);
  report->duel = legio_odds_check_rules (unit->rules, &error)
                     ? describe_fights (&state, &(LegioUnitState){ enemy })
                     : g_strdup (error->message);
  return report;
}

void
legio_tryout_report_free (LegioTryoutReport *report)
{
  g_free (report->unit);
  g_free (report->enemy);
  g_free (report->cost);
  g_free (report->working);
  g_free (report->stats);
  g_free (report->duel);
  g_free (report);
}
