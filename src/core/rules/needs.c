/* SPDX-License-Identifier: MIT */

#include "core/rules/needs.h"

#include <glib/gi18n.h>

/* clang-format off */
const LegioNeed legio_army_needs[LEGIO_MAX_NEEDS] = {
  [LEGIO_TAG_TRAINING] = { LEGIO_NEED_TAG, LEGIO_NEED_OPTIONAL, "training",
    N_ ("Figures in a collection serve only for units of their own grade.") },
  [LEGIO_TAG_UNLISTED] = { LEGIO_NEED_TAG, LEGIO_NEED_OPTIONAL, "unlisted",
    N_ ("A unit belongs to its list only if all its options are the list’s.") },
  [LEGIO_TAG_COMMANDER] = { LEGIO_NEED_TAG, LEGIO_NEED_OPTIONAL, "commander",
    N_ ("Checking and fitting treat generals as ordinary troops.") },
  [LEGIO_TABLE_COST] = { LEGIO_NEED_TABLE, LEGIO_NEED_REQUIRED, "cost",
    N_ ("No unit has a price."), &(const LegioPlayable){ FALSE, 0, LEGIO_POINTS_MAX } },
  [LEGIO_TABLE_HITS] = { LEGIO_NEED_TABLE, LEGIO_NEED_OPTIONAL, "hits",
    N_ ("Units have no hit boxes, and records give no hits."), LEGIO_WHOLE_FROM (1) },
  [LEGIO_TABLE_STANDS] = { LEGIO_NEED_TABLE, LEGIO_NEED_OPTIONAL, "stands",
    N_ ("Hit boxes are not grouped by stand."), LEGIO_WHOLE_FROM (1) },
  [LEGIO_TABLE_BASES] = { LEGIO_NEED_TABLE, LEGIO_NEED_OPTIONAL, "bases",
    N_ ("The roster sheet does not count the bases to pack."), LEGIO_WHOLE_FROM (0) },
  [LEGIO_TABLE_FIGURES] = { LEGIO_NEED_TABLE, LEGIO_NEED_OPTIONAL, "figures",
    N_ ("The figures to pack or to buy are not counted."), LEGIO_WHOLE_FROM (0) },
  [LEGIO_TABLE_MOVE] = { LEGIO_NEED_TABLE, LEGIO_NEED_OPTIONAL, "move",
    N_ ("Records give no move.") },
  [LEGIO_TABLE_MORALE] = { LEGIO_NEED_TABLE, LEGIO_NEED_OPTIONAL, "morale",
    N_ ("Records give no morale.") },
};
/* clang-format on */

gboolean
legio_binding_check_figure (const LegioBinding *binding, LegioValue value, const char *troops,
                            GError **error)
{
  const LegioPlayable *playable = value.kind == LEGIO_VALUE_NUMBER ? binding->need->playable : NULL;
  const char *figure = legio_points_local (value.number);

  if (value.kind == LEGIO_VALUE_TOO_LARGE)
    /* Translators: in this and the next three, a table of the rules and a type of troops. */
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
                 _ ("“%s” for %s passes ±%s, which is the most that Legio can work out."),
                 binding->table->name, troops, legio_points_local (LEGIO_POINTS_MAX));
  else if (playable != NULL && value.number > playable->most)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
                 _ ("“%s” for %s is %s, but the odds take at most %s."), binding->table->name,
                 troops, figure, legio_points_local (playable->most));
  else if (playable != NULL && value.number < playable->least)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("“%s” for %s is %s, but must be at least %s."), binding->table->name, troops,
                 figure, legio_points_local (playable->least));
  else if (playable != NULL && playable->whole && value.number % LEGIO_POINT != 0)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("“%s” for %s is %s, but must be a whole number. Change it, or have the table "
                    "rounded."),
                 binding->table->name, troops, figure);
  else
    return TRUE;
  return FALSE;
}

char *
legio_need_describe_lack (const LegioNeed *need, const char *rules_name)
{
  /* Translators: a rule set, an id, and a sentence on what is lost. */
  if (need->kind == LEGIO_NEED_TABLE)
    return g_strdup_printf (_ ("“%s” has no table “%s”. %s"), rules_name, need->id, _ (need->loss));
  if (need->kind == LEGIO_NEED_SCALE)
    return g_strdup_printf (_ ("“%s” has no scale “%s”. %s"), rules_name, need->id, _ (need->loss));
  return g_strdup_printf (_ ("“%s” has no tag “%s”. %s"), rules_name, need->id, _ (need->loss));
}
