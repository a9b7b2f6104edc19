/* SPDX-License-Identifier: MIT */

#include "core/army/briefing.h"

#include "core/army/restriction-text.h"

#include <glib/gi18n.h>
#include <string.h>

static void
section_free (gpointer data)
{
  LegioBriefingSection *section = data;

  g_free (section->heading);
  g_ptr_array_unref (section->paragraphs);
  g_free (section);
}

/* Takes the section's heading and paragraphs. */
static void
add_section (GPtrArray *sections, LegioBriefingSection section)
{
  LegioBriefingSection *kept = g_memdup2 (&section, sizeof section);

  if (section.paragraphs->len > 0)
    g_ptr_array_add (sections, kept);
  else
    section_free (kept);
}

/* Takes `heading`. */
static void
add_special_rules (GPtrArray *sections, const LegioArmy *army, char *heading)
{
  GPtrArray *rules = g_ptr_array_new_with_free_func (g_free);

  LEGIO_FOREACH (const char, rule, army->list->special_rules)
    g_ptr_array_add (rules, g_strdup (rule));
  add_section (sections,
               (LegioBriefingSection){ LEGIO_BRIEFING_SPECIAL_RULES, army, heading, rules });
}

/* Once for each type or troop that the roster fields. */
static void
add_troop_rules (GPtrArray *sections, const LegioRoster *roster)
{
  GPtrArray *rules = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    {
      const LegioTroop *troop = legio_roster_find_special_troop (roster, row);
      const LegioType *type = row->unit->type;

      if (row->count == 0 || type == NULL)
        continue;
      if (type->special_rules != NULL && g_hash_table_add (seen, (gpointer) type))
        g_ptr_array_add (rules, g_strdup_printf (_ ("%s: %s"), type->name, type->special_rules));
      if (troop != NULL && g_hash_table_add (seen, (gpointer) troop))
        g_ptr_array_add (rules, g_strdup_printf (_ ("%s: %s"), troop->name, troop->special_rules));
    }
  add_section (sections, (LegioBriefingSection){ LEGIO_BRIEFING_SPECIAL_RULES, NULL,
                                                 g_strdup (_ ("Special rules of troops")), rules });
}

static void
add_note (GPtrArray *notes, const char *note, const LegioRoster *roster)
{
  if (note != NULL && *note != '\0' && !g_str_equal (note, roster->notes))
    g_ptr_array_add (notes, g_strdup (note));
}

static void
add_notes (GPtrArray *sections, const LegioRoster *roster)
{
  const LegioArmy *army = roster->army;
  GPtrArray *notes = g_ptr_array_new_with_free_func (g_free);

  if (army != army->list->base)
    add_note (notes, army->list->base->notes, roster);
  add_note (notes, army->notes, roster);
  add_section (sections, (LegioBriefingSection){ LEGIO_BRIEFING_NOTES, army,
                                                 g_strdup (_ ("About the list")), notes });
}

GPtrArray *
legio_roster_read_briefing (const LegioRoster *roster)
{
  GPtrArray *sections = g_ptr_array_new_with_free_func (section_free);
  g_autoptr (GPtrArray) allies = legio_roster_list_allies (roster);

  if (roster->army == NULL)
    {
      add_troop_rules (sections, roster);
      return sections;
    }

  add_notes (sections, roster);
  add_special_rules (sections, roster->army,
                     g_strdup (allies->len > 0 ? _ ("Special rules, for the army’s own troops")
                                               : _ ("Special rules")));
  LEGIO_FOREACH (const LegioAlly, ally, allies)
    if (ally->army != NULL)
      add_special_rules (
          sections, ally->army,
          g_strdup_printf (_ ("Special rules, for the allies from %s"), ally->army->name));
  add_troop_rules (sections, roster);

  if (legio_army_is_restricted (roster->army) && roster->limit != LEGIO_NO_LIMIT)
    add_section (sections,
                 (LegioBriefingSection){
                     LEGIO_BRIEFING_RESTRICTIONS, roster->army, g_strdup (_ ("Restrictions")),
                     legio_army_describe_restrictions (roster->army, roster->limit) });
  return sections;
}

static gboolean
has_namesake (const LegioArmy *army, const LegioAlly *ally)
{
  LEGIO_FOREACH (const LegioAlly, other, army->allies)
    if (other != ally && legio_word_equal (legio_ally_title (ally), legio_ally_title (other)))
      return TRUE;
  return FALSE;
}

const char *
legio_roster_name_row_ally (const LegioRoster *roster, const LegioRow *row)
{
  const LegioAlly *ally = row->ally != NULL ? legio_army_find_ally (roster->army, row->ally) : NULL;

  if (ally == NULL || strpbrk (legio_ally_title (ally), "()") != NULL ||
      has_namesake (roster->army, ally))
    return row->ally;
  return legio_ally_title (ally);
}

char *
legio_roster_describe_row (const LegioRoster *roster, const LegioRow *row)
{
  if (row->ally == NULL)
    return g_strdup (legio_row_title (row));
  /* Translators: a row, and the army that it comes from. Legio reads back only English and German.
   */
  return g_strdup_printf (_ ("%s (ally: %s)"), legio_row_title (row),
                          legio_roster_name_row_ally (roster, row));
}

char *
legio_row_describe_special_rules (const LegioRoster *roster, const LegioRow *row)
{
  const LegioTroop *troop = legio_roster_find_special_troop (roster, row);
  const char *of_type = row->unit->type != NULL ? row->unit->type->special_rules : NULL;
  const char *of_troop = troop != NULL ? troop->special_rules : NULL;

  return of_type != NULL ? g_strjoin ("\n", of_type, of_troop, NULL)
                         : g_strdup (of_troop != NULL ? of_troop : "");
}
