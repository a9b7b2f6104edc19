/* SPDX-License-Identifier: MIT */

#include "core/combat/subject.h"

#include <glib/gi18n.h>

guint
legio_unit_state_count (const LegioUnitState *state, guint need)
{
  const int count = legio_value_whole (legio_subject_read (&(LegioSubject){ .own = *state }, need));

  return MAX (0, count);
}

gboolean
legio_subject_require (const LegioSubject *subject, guint need, LegioValue *value, GError **error)
{
  const LegioBinding *binding = legio_combat_binding (subject->own.unit, need);
  const char *format;

  *value = legio_table_read (binding->table, subject);
  if (value->kind == LEGIO_VALUE_NUMBER)
    return TRUE;

  if (value->kind == LEGIO_VALUE_UNKNOWN)
    /* Translators: a table of the rules, and two types of troops. */
    format = _ ("“%s” for %s against %s is not in the source, so there are no odds.");
  else
    /* Translators: a table of the rules, and two types of troops. */
    format = _ ("The table “%s” has no figure for %s against %s, so there are no odds.");
  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, format,
               binding->found ? binding->table->name : binding->need->id,
               subject->own.unit->type->name, subject->foe.unit->type->name);
  return FALSE;
}
