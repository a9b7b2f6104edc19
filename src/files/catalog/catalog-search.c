/* SPDX-License-Identifier: MIT */

/* The functions of catalog.h that look up what a player has typed: an id, a name or a path. */

#include "files/catalog/catalog.h"

#include "core/base/text.h"

#include <glib/gi18n.h>

/* Ids have no dots, so a name with one can only be meant for a file. */
static gboolean
names_file (const char *name)
{
  return strchr (name, '.') != NULL || g_file_test (name, G_FILE_TEST_IS_REGULAR);
}

static void
refuse_rules (LegioCatalog *catalog, const char *name, GError **error)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (catalog);
  g_autoptr (GString) ids = g_string_new (NULL);

  LEGIO_FOREACH (const LegioRules, rules, all)
    legio_text_add (ids, ", ", "%s", rules->id);
  legio_set_file_error (error, LEGIO_ERROR_NOT_FOUND, name, 0,
                        _ ("There is no such rule set. Give a file, or one of: %s."), ids->str);
}

gboolean
legio_catalog_choose_rules (LegioCatalog *catalog, const char *id_or_path, GError **error)
{
  const LegioRules *rules = legio_catalog_resolve_rules (catalog, id_or_path);

  if (rules->missing && !names_file (id_or_path))
    {
      refuse_rules (catalog, id_or_path, error);
      return FALSE;
    }
  if (rules->missing)
    rules = legio_catalog_read_external_rules (catalog, id_or_path, error);
  if (rules != NULL)
    legio_catalog_prefer_rules (catalog, rules->id);
  return rules != NULL;
}

/* Takes "FILE" or "FILE/variant". */
static const LegioArmy *
require_external_army (LegioCatalog *catalog, const char *name, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (name);
  g_autofree char *variant = g_path_get_basename (name);
  const gboolean names_variant = g_file_test (parent, G_FILE_TEST_IS_REGULAR);
  const LegioList *list =
      legio_catalog_read_external_list (catalog, names_variant ? parent : name, error);

  if (list == NULL || !names_variant)
    return list != NULL ? list->base : NULL;

  LEGIO_FOREACH (const LegioArmy, army, list->armies)
    if (army != list->base && g_str_equal (legio_army_variant_id (army), variant))
      return army;
  legio_set_file_error (error, LEGIO_ERROR_NOT_FOUND, parent, 0,
                        _ ("The list has no variant “%s”. Give the id of one that it has."),
                        variant);
  return NULL;
}

/* Gives the army that has the name or the id in any spelling, or else suggests the nearest id. */
static const LegioArmy *
require_known_army (const GPtrArray *lists, const char *name, GError **error)
{
  g_autoptr (LegioVocabulary) ids = legio_vocabulary_new ();
  g_autoptr (LegioVocabulary) names = legio_vocabulary_new ();
  const LegioArmy *found;

  LEGIO_FOREACH (const LegioList, list, lists)
    LEGIO_FOREACH (const LegioArmy, army, list->armies)
      {
        legio_vocabulary_add (ids, army->id, army);
        legio_vocabulary_add (names, army->name, army);
        if (army->other_name != NULL)
          legio_vocabulary_add (names, army->other_name, army);
      }

  found = legio_vocabulary_find (ids, name);
  if (found == NULL)
    found = legio_vocabulary_find (names, name);

  if (found == NULL && lists->len > 0)
    legio_set_file_error (error, LEGIO_ERROR_NOT_FOUND, name, 0,
                          _ ("There is no such list. Did you mean “%s”?"),
                          legio_vocabulary_nearest (ids, name));
  else if (found == NULL)
    legio_set_file_error (error, LEGIO_ERROR_NOT_FOUND, name, 0,
                          _ ("This rule set has no lists. Give a list’s file."));
  return found;
}

/* Whether house rules add a list with that army, which may be its base or one of its variants. */
static gboolean
adds_list_of (LegioCatalog *catalog, const LegioRules *rules, const char *id)
{
  g_autoptr (GPtrArray) armies = legio_catalog_list_own_armies (catalog, rules);

  LEGIO_FOREACH (const LegioArmy, army, armies)
    if (g_str_equal (army->id, id) || g_str_equal (army->list->base->id, id))
      return TRUE;
  return FALSE;
}

/* An inherited army is found under the rule set that it was written for. */
static const LegioArmy *
find_under_any_rules (LegioCatalog *catalog, const char *id)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (catalog);

  LEGIO_FOREACH (const LegioRules, rules, all)
    if ((rules->based_on == NULL || adds_list_of (catalog, rules, id)) &&
        legio_catalog_find_army (catalog, rules, id) != NULL)
      return legio_catalog_find_army (catalog, rules, id);
  return NULL;
}

const LegioArmy *
legio_catalog_require_army (LegioCatalog *catalog, const char *id_or_path, GError **error)
{
  const LegioRules *chosen = legio_catalog_resolve_rules (catalog, NULL);
  const LegioArmy *found = legio_catalog_find_army (catalog, chosen, id_or_path);

  if (found == NULL && names_file (id_or_path))
    return require_external_army (catalog, id_or_path, error);
  if (found == NULL && !legio_catalog_has_preference (catalog))
    found = find_under_any_rules (catalog, id_or_path);
  if (found == NULL)
    found = require_known_army (legio_catalog_get_all_lists (catalog, chosen), id_or_path, error);
  return found;
}
