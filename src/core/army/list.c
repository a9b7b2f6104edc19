/* SPDX-License-Identifier: MIT */

#include "core/army/list.h"

#include "core/base/text.h"

#include <glib/gi18n.h>

#include <string.h>

static void
troop_free (gpointer data)
{
  LegioTroop *troop = data;

  g_clear_pointer (&troop->printed_unit, legio_unit_unref);
  legio_unit_unref (troop->unit);
  g_ptr_array_unref (troop->upgrades);
  g_clear_pointer (&troop->modifiers, g_ptr_array_unref);
  g_free (troop->special_rules);
  g_free (troop->id);
  g_free (troop->name);
  g_free (troop->other_name);
  g_free (troop);
}

static void
quota_free (gpointer data)
{
  LegioListQuota *quota = data;

  g_strfreev (quota->troops);
  g_strfreev (quota->of);
  g_free (quota->reason);
  g_free (quota);
}

static void
ally_free (gpointer data)
{
  LegioAlly *ally = data;

  g_free (ally->id);
  g_free (ally);
}

static void
army_free (gpointer data)
{
  LegioArmy *army = data;

  g_clear_pointer (&army->index, legio_troop_index_free);
  g_ptr_array_unref (army->troops);
  g_ptr_array_unref (army->quotas);
  g_ptr_array_unref (army->allies);
  g_hash_table_unref (army->introduced);
  g_free (army->id);
  g_free (army->name);
  g_free (army->other_name);
  g_free (army->notes);
  g_free (army);
}

static LegioArmy *
add_army (LegioList *list, const char *id, const char *name)
{
  LegioArmy *army = g_new0 (LegioArmy, 1);

  army->id = g_strdup (id);
  army->name = g_strdup (name);
  army->list = list;
  army->troops = g_ptr_array_new ();
  army->quotas = g_ptr_array_new ();
  army->allies = g_ptr_array_new ();
  army->introduced = g_hash_table_new (g_str_hash, g_str_equal);
  army->printed_units = army->printed_total = LEGIO_NOT_PRINTED;
  g_ptr_array_add (list->armies, army);
  return army;
}

LegioList *
legio_list_new (const LegioRules *rules, const char *id, const char *name)
{
  LegioList *list = g_new0 (LegioList, 1);

  list->rules = rules;
  list->open_lists = g_ptr_array_new ();
  list->armies = g_ptr_array_new_with_free_func (army_free);
  list->troops = g_ptr_array_new_with_free_func (troop_free);
  list->quotas = g_ptr_array_new_with_free_func (quota_free);
  list->allies = g_ptr_array_new_with_free_func (ally_free);
  list->special_rules = g_ptr_array_new_with_free_func (g_free);
  list->modifiers = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_modifier_free);
  list->strings = g_string_chunk_new (128);
  list->base = add_army (list, id, name);
  return list;
}

void
legio_list_free (LegioList *list)
{
  g_ptr_array_unref (list->open_lists);
  g_ptr_array_unref (list->armies);
  g_ptr_array_unref (list->troops);
  g_ptr_array_unref (list->quotas);
  g_ptr_array_unref (list->allies);
  g_ptr_array_unref (list->special_rules);
  g_ptr_array_unref (list->modifiers);
  g_string_chunk_free (list->strings);
  g_free (list->author);
  g_free (list->dates);
  g_free (list);
}

LegioArmy *
legio_list_add_variant (LegioList *list, const char *id, const char *name)
{
  g_autofree char *full_id = g_strconcat (list->base->id, "/", id, NULL);
  LegioArmy *variant = add_army (list, full_id, name);

  g_ptr_array_extend (variant->troops, list->base->troops, NULL, NULL);
  g_ptr_array_extend (variant->quotas, list->base->quotas, NULL, NULL);
  g_ptr_array_extend (variant->allies, list->base->allies, NULL, NULL);
  variant->closed = list->base->closed;
  variant->scales = list->base->scales;
  variant->has_upgrades = list->base->has_upgrades;
  return variant;
}

LegioTroop *
legio_list_add_troop (LegioList *list, LegioArmy *army, const char *id, const char *name,
                      LegioUnit *unit)
{
  const LegioTroop *replaced = legio_army_find_troop (army, id);
  LegioTroop *troop;
  guint place;

  if (replaced != NULL && replaced->army == army)
    {
      legio_unit_unref (unit);
      return NULL;
    }

  troop = g_new0 (LegioTroop, 1);
  troop->id = g_strdup (id);
  troop->name = g_strdup (name);
  troop->army = army;
  troop->unit = unit;
  troop->max = LEGIO_NO_MAX;
  troop->upgrades = g_ptr_array_new_with_free_func (g_free);
  troop->printed_cost = troop->printed_subtotal = LEGIO_NOT_PRINTED;
  g_ptr_array_add (list->troops, troop);
  g_hash_table_insert (army->introduced, troop->id, troop);

  if (replaced != NULL && g_ptr_array_find (army->troops, replaced, &place))
    army->troops->pdata[place] = troop;
  else
    g_ptr_array_add (army->troops, troop);
  return troop;
}

LegioUpgrade *
legio_army_add_upgrade (LegioArmy *army, LegioTroop *troop, const LegioOption *option)
{
  LegioUpgrade *upgrade;

  if (legio_troop_find_upgrade (troop, option) != NULL)
    return NULL;

  upgrade = g_new (LegioUpgrade, 1);
  *upgrade = (LegioUpgrade){ option, 0, LEGIO_NO_MAX };
  g_ptr_array_add (troop->upgrades, upgrade);
  army->has_upgrades = TRUE;
  return upgrade;
}

LegioListQuota *
legio_list_add_quota (LegioList *list, LegioArmy *army)
{
  LegioListQuota *quota = g_new0 (LegioListQuota, 1);

  quota->max = LEGIO_NO_MAX;
  quota->max_share = LEGIO_NO_MAX_SHARE;
  g_ptr_array_add (list->quotas, quota);
  g_ptr_array_add (army->quotas, quota);
  return quota;
}

LegioAlly *
legio_list_add_ally (LegioList *list, LegioArmy *army, const char *id)
{
  const LegioAlly *replaced = legio_army_find_ally (army, id);
  LegioAlly *ally;

  if (replaced != NULL && (army == list->base || replaced != legio_army_find_ally (list->base, id)))
    return NULL;

  ally = g_new (LegioAlly, 1);
  *ally = (LegioAlly){ g_strdup (id), NULL, LEGIO_NO_MAX_SHARE };
  g_ptr_array_add (list->allies, ally);
  g_ptr_array_remove (army->allies, (gpointer) replaced);
  g_ptr_array_add (army->allies, ally);
  return ally;
}

const LegioAlly *
legio_army_find_ally (const LegioArmy *army, const char *id)
{
  if (army != NULL)
    LEGIO_FOREACH (const LegioAlly, ally, army->allies)
      if (g_strcmp0 (ally->id, id) == 0)
        return ally;
  return NULL;
}

const char *
legio_ally_title (const LegioAlly *ally)
{
  return ally->army != NULL ? ally->army->name : ally->id;
}

char *
legio_army_describe (const LegioArmy *army)
{
  if (!army->list->suggestion)
    return g_strdup (army->name);
  /* Translators: %s names an army list that a language model wrote. */
  return g_strdup_printf (_ ("%s, a model-written suggestion"), army->name);
}

gboolean
legio_army_is_restricted (const LegioArmy *army)
{
  return army->closed || army->scales || army->has_upgrades || army->quotas->len > 0 ||
         army->allies->len > 0;
}

const char *
legio_army_variant_id (const LegioArmy *army)
{
  return army != army->list->base ? army->id + strlen (army->list->base->id) + 1 : NULL;
}

const LegioTroop *
legio_army_find_troop (const LegioArmy *army, const char *id)
{
  const LegioTroop *own = g_hash_table_lookup (army->introduced, id);

  return own != NULL ? own : g_hash_table_lookup (army->list->base->introduced, id);
}

GPtrArray *
legio_army_list_troops (const LegioArmy *army)
{
  GPtrArray *troops = g_ptr_array_copy (army->troops, NULL, NULL);
  g_autoptr (GHashTable) seen = g_hash_table_new (g_str_hash, g_str_equal);

  LEGIO_FOREACH (const LegioList, open, army->list->open_lists)
    LEGIO_FOREACH (LegioTroop, troop, open->base->troops)
      if (legio_army_find_troop (army, troop->id) == NULL && g_hash_table_add (seen, troop->id))
        g_ptr_array_add (troops, troop);
  return troops;
}

static const LegioTroopIndex *
get_index (const LegioArmy *army)
{
  LegioTroopIndex **index = &((LegioArmy *) army)->index;

  if (g_once_init_enter (index))
    {
      g_autoptr (GPtrArray) with_open = legio_army_list_troops (army);

      g_once_init_leave (index, legio_troop_index_new (army->troops, with_open));
    }
  return *index;
}

const LegioTroop *
legio_army_match_unit (const LegioArmy *army, const LegioUnit *unit, const char *name)
{
  return legio_troop_index_find_unit (get_index (army), unit, name);
}

const LegioTroop *
legio_army_match_name (const LegioArmy *army, const char *name, const LegioUnit *unit)
{
  return legio_troop_index_find_name (get_index (army), name, unit);
}

LegioUnitState
legio_army_troop_state (const LegioArmy *army, const LegioTroop *troop)
{
  return (LegioUnitState){ troop->unit, army != NULL ? army->list->modifiers : NULL,
                           .troop_modifiers = troop->modifiers };
}

LegioUnitState
legio_army_unit_state (const LegioArmy *army, const LegioUnit *unit)
{
  const LegioTroop *troop = army != NULL && unit != NULL && army->list->has_troop_rules
                                ? legio_army_match_unit (army, unit, NULL)
                                : NULL;

  return (LegioUnitState){ unit, army != NULL ? army->list->modifiers : NULL,
                           .troop_modifiers = troop != NULL ? troop->modifiers : NULL };
}

GPtrArray *
legio_lists_armies (const GPtrArray *lists)
{
  GPtrArray *armies = g_ptr_array_new ();

  LEGIO_FOREACH (const LegioList, list, lists)
    LEGIO_FOREACH (LegioArmy, army, list->armies)
      if (!army->core)
        g_ptr_array_add (armies, army);
  return armies;
}

char *
legio_army_name_among (const LegioArmy *army, const GPtrArray *all)
{
  LEGIO_FOREACH (const LegioArmy, other, all)
    if (army->list->author != NULL && other != army && g_str_equal (other->name, army->name))
      return g_strdup_printf ("%s (%s)", army->name, army->list->author);
  return legio_army_describe (army);
}

char *
legio_list_describe_special_rules (const LegioList *list)
{
  return legio_text_join (list->special_rules, "\n");
}
