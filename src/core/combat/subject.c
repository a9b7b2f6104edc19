/* SPDX-License-Identifier: MIT */

#include "core/combat/subject.h"

#include <glib/gi18n.h>

static gboolean
check_value (const LegioSubject *subject, guint need, LegioValue value, GError **error)
{
  const LegioBinding *binding = legio_combat_binding (subject->own.unit, need);
  const char *table = binding->found ? binding->table->name : binding->need->id;
  const char *own = subject->own.unit->type->name;

  if (value.kind == LEGIO_VALUE_NUMBER || value.kind == LEGIO_VALUE_TOO_LARGE)
    return legio_binding_check_figure (binding, value, own, error);

  if (subject->foe.unit == NULL)
    /* Translators: a table of the rules, and a type of troops. */
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("The table “%s” has no figure for %s, so there are no odds."), table, own);
  else if (value.kind == LEGIO_VALUE_UNKNOWN)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_NO_FIGHT,
                 /* Translators: a table of the rules, and two types of troops. */
                 _ ("“%s” for %s against %s is not in the source, so there are no odds."), table,
                 own, subject->foe.unit->type->name);
  else
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 /* Translators: a table of the rules, and two types of troops. */
                 _ ("The table “%s” has no figure for %s against %s, so there are no odds."), table,
                 own, subject->foe.unit->type->name);
  return FALSE;
}

gboolean
legio_subject_require (const LegioSubject *subject, guint need, LegioValue *value, GError **error)
{
  *value = legio_subject_read (subject, need);
  return check_value (subject, need, *value, error);
}

gboolean
legio_subject_read_whole (const LegioSubject *subject, guint need, int *number, GError **error)
{
  const LegioValue value = legio_subject_read (subject, need);

  *number = legio_value_whole (value);
  return value.kind == LEGIO_VALUE_NONE || check_value (subject, need, value, error);
}

gboolean
legio_unit_state_count (const LegioUnitState *state, guint need, guint *count, GError **error)
{
  int number;
  const gboolean playable =
      legio_subject_read_whole (&(LegioSubject){ .own = *state }, need, &number, error);

  *count = playable ? number : 0;
  return playable;
}
