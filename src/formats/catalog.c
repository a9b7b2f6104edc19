/* SPDX-License-Identifier: MIT */

#include "catalog.h"

#include "files.h"
#include "legio-data.h"
#include "list-xml.h"
#include "rules-xml.h"

#include <glib/gi18n.h>

#define RESOURCES "/org/legio/Legio"

struct LegioCatalog {
  char *folder;
  char *chosen;           /* the id of the rule set for files that name none */
  GHashTable *rules;      /* by id */
  GHashTable *lists;      /* a GPtrArray of LegioList for each LegioRules */
  GPtrArray *loose_lists; /* read from files outside the player's folder */
  GPtrArray *faults;
  gboolean has_own_rules;
};

LegioCatalog *
legio_catalog_new (const char *folder)
{
  LegioCatalog *catalog = g_new0 (LegioCatalog, 1);

  /* Naming the resource is what makes the linker keep it. */
  legio_data_get_resource ();

  catalog->folder =
      folder != NULL ? g_strdup (folder) : g_build_filename (g_get_user_data_dir (), "legio", NULL);
  catalog->chosen = g_strdup (LEGIO_DEFAULT_RULES);
  catalog->rules =
      g_hash_table_new_full (g_str_hash, g_str_equal, NULL, (GDestroyNotify) legio_rules_free);
  catalog->lists = g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) g_ptr_array_unref);
  catalog->loose_lists = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_list_free);
  catalog->faults = g_ptr_array_new_with_free_func ((GDestroyNotify) g_error_free);
  return catalog;
}

void
legio_catalog_free (LegioCatalog *catalog)
{
  g_ptr_array_unref (catalog->faults);
  g_ptr_array_unref (catalog->loose_lists);
  g_hash_table_unref (catalog->lists);
  g_hash_table_unref (catalog->rules);
  g_free (catalog->chosen);
  g_free (catalog->folder);
  g_free (catalog);
}

const GPtrArray *
legio_catalog_get_faults (const LegioCatalog *catalog)
{
  return catalog->faults;
}

static void
keep_fault (LegioCatalog *catalog, GError **error)
{
  if (*error != NULL)
    g_ptr_array_add (catalog->faults, g_steal_pointer (error));
}

static LegioXmlReader *
open_file (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = legio_file_read (path, error);

  return bytes != NULL ? legio_xml_reader_new (bytes, path, error) : NULL;
}

/* Returns NULL, with no error, if nothing is compiled in at that path. */
static LegioXmlReader *
open_resource (const char *path, GError **error)
{
  g_autoptr (GBytes) bytes = g_resources_lookup_data (path, 0, NULL);

  return bytes != NULL ? legio_xml_reader_new (bytes, path, error) : NULL;
}

static int
compare_paths (gconstpointer a, gconstpointer b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static GPtrArray *
find_own_files (const LegioCatalog *catalog, const char *kind)
{
  g_autofree char *folder = g_build_filename (catalog->folder, kind, NULL);
  g_autoptr (GDir) dir = g_dir_open (folder, 0, NULL);
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    if (*name != '.' && g_str_has_suffix (name, ".xml"))
      g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  g_ptr_array_sort (paths, compare_paths);
  return paths;
}

static void
report_taken_id (GError **error, const char *path, const char *id)
{
  legio_set_file_error (error, LEGIO_ERROR_INVALID, path, 1,
                        _ ("The id “%s” is taken, so this file is not used. Give it another."), id);
}

static LegioRules *
read_rules_file (const char *path, GError **error)
{
  g_autoptr (LegioXmlReader) reader = open_file (path, error);

  return reader != NULL ? legio_rules_read_xml (reader, error) : NULL;
}

static const LegioRules *
keep_rules (LegioCatalog *catalog, LegioRules *rules)
{
  g_hash_table_replace (catalog->rules, (gpointer) rules->id, rules);
  return rules;
}

static const LegioRules *
find_loaded_or_built_in (LegioCatalog *catalog, const char *id)
{
  const LegioRules *loaded = g_hash_table_lookup (catalog->rules, id);
  g_autofree char *path = NULL;
  g_autoptr (LegioXmlReader) reader = NULL;
  GError *error = NULL;
  LegioRules *rules;

  if (loaded != NULL)
    return loaded;

  path = g_strdup_printf (RESOURCES "/rules/%s.xml", id);
  reader = open_resource (path, &error);
  rules = reader != NULL ? legio_rules_read_xml (reader, &error) : NULL;
  keep_fault (catalog, &error);
  return rules != NULL ? keep_rules (catalog, rules) : NULL;
}

static void
load_own_rules (LegioCatalog *catalog)
{
  g_autoptr (GPtrArray) paths = find_own_files (catalog, "rules");

  catalog->has_own_rules = TRUE;
  LEGIO_FOREACH (const char, path, paths)
    {
      GError *error = NULL;
      g_autoptr (LegioRules) rules = read_rules_file (path, &error);

      if (rules != NULL && find_loaded_or_built_in (catalog, rules->id) != NULL)
        report_taken_id (&error, path, rules->id);
      else if (rules != NULL)
        keep_rules (catalog, g_steal_pointer (&rules));
      keep_fault (catalog, &error);
    }
}

static const LegioRules *
find_rules (LegioCatalog *catalog, const char *id)
{
  if (find_loaded_or_built_in (catalog, id) == NULL && !catalog->has_own_rules)
    load_own_rules (catalog);
  return g_hash_table_lookup (catalog->rules, id);
}

const LegioRules *
legio_catalog_resolve_rules (LegioCatalog *catalog, const char *id)
{
  const char *wanted = id != NULL && *id != '\0' ? id : catalog->chosen;
  const LegioRules *rules = find_rules (catalog, wanted);
  LegioRules *stand_in;

  if (rules != NULL)
    return rules;

  stand_in = legio_rules_new (wanted);
  stand_in->missing = TRUE;
  return keep_rules (catalog, stand_in);
}

GPtrArray *
legio_catalog_list_rules (LegioCatalog *catalog)
{
  g_auto (GStrv) names = g_resources_enumerate_children (RESOURCES "/rules", 0, NULL);
  GPtrArray *all = g_ptr_array_new ();
  g_autoptr (GList) ids = NULL;

  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *id = g_strndup (*name, strcspn (*name, "."));

      find_loaded_or_built_in (catalog, id);
    }
  if (!catalog->has_own_rules)
    load_own_rules (catalog);

  ids = g_list_sort (g_hash_table_get_keys (catalog->rules), (GCompareFunc) strcmp);
  for (const GList *id = ids; id != NULL; id = id->next)
    {
      LegioRules *rules = g_hash_table_lookup (catalog->rules, id->data);

      if (!rules->missing)
        g_ptr_array_insert (all, g_str_equal (rules->id, catalog->chosen) ? 0 : -1, rules);
    }
  return all;
}

/* Ids have no dots, so a name with one can only be meant for a file. */
static gboolean
names_file (const char *name)
{
  return strchr (name, '.') != NULL || g_file_test (name, G_FILE_TEST_IS_REGULAR);
}

gboolean
legio_catalog_choose_rules (LegioCatalog *catalog, const char *id_or_path, GError **error)
{
  const LegioRules *rules = find_rules (catalog, id_or_path);

  if (rules == NULL && names_file (id_or_path))
    {
      LegioRules *read = read_rules_file (id_or_path, error);

      if (read == NULL)
        return FALSE;
      rules = keep_rules (catalog, read);
    }

  if (rules == NULL)
    {
      legio_set_file_error (
          error, LEGIO_ERROR_NOT_FOUND, id_or_path, 0,
          _ ("There is no such rule set. Give the id of one, such as “%s”, or a file."),
          LEGIO_DEFAULT_RULES);
      return FALSE;
    }

  g_free (catalog->chosen);
  catalog->chosen = g_strdup (rules->id);
  return TRUE;
}

static const LegioArmy *
find_army_in (const GPtrArray *lists, const char *id)
{
  LEGIO_FOREACH (const LegioList, list, lists)
    LEGIO_FOREACH (const LegioArmy, army, list->armies)
      if (g_str_equal (army->id, id))
        return army;
  return NULL;
}

static void
add_list (LegioCatalog *catalog, GPtrArray *lists, const LegioRules *rules, const char *path,
          gboolean standard)
{
  GError *error = NULL;
  g_autoptr (LegioXmlReader) reader =
      standard ? open_resource (path, &error) : open_file (path, &error);
  const char *written_for = reader != NULL ? legio_list_peek_rules (reader) : NULL;
  g_autoptr (LegioList) list = NULL;

  if (reader != NULL && (written_for == NULL || g_str_equal (written_for, rules->id) ||
                         g_strcmp0 (written_for, rules->based_on) == 0))
    list = legio_list_read_xml (reader, rules, &error);

  if (list != NULL && find_army_in (lists, list->base->id) != NULL)
    report_taken_id (&error, path, list->base->id);
  else if (list != NULL)
    {
      list->standard = standard;
      g_ptr_array_add (lists, g_steal_pointer (&list));
    }
  keep_fault (catalog, &error);
}

static int
compare_lists (gconstpointer a, gconstpointer b)
{
  const LegioList *first = *(LegioList *const *) a;
  const LegioList *second = *(LegioList *const *) b;

  if (first->standard != second->standard)
    return first->standard ? -1 : 1;
  if (first->standard && first->number != second->number)
    return first->number < second->number ? -1 : 1;
  return g_utf8_collate (first->base->name, second->base->name);
}

static void
add_allies (LegioList *list, const GPtrArray *lists)
{
  LEGIO_FOREACH (LegioList, other, lists)
    if (other->open && other != list)
      g_ptr_array_add (list->allies, other);
}

static GPtrArray *
load_lists (LegioCatalog *catalog, const LegioRules *rules)
{
  GPtrArray *lists = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_list_free);
  g_autofree char *folder = g_strdup_printf (RESOURCES "/lists/%s/",
                                             rules->based_on != NULL ? rules->based_on : rules->id);
  g_auto (GStrv) names = g_resources_enumerate_children (folder, 0, NULL);
  g_autoptr (GPtrArray) own_paths = find_own_files (catalog, "lists");

  for (char **name = names; name != NULL && *name != NULL; name++)
    {
      g_autofree char *path = g_strconcat (folder, *name, NULL);

      add_list (catalog, lists, rules, path, TRUE);
    }
  LEGIO_FOREACH (const char, path, own_paths)
    add_list (catalog, lists, rules, path, FALSE);

  g_ptr_array_sort (lists, compare_lists);
  LEGIO_FOREACH (LegioList, list, lists)
    add_allies (list, lists);
  return lists;
}

const GPtrArray *
legio_catalog_get_lists (LegioCatalog *catalog, const LegioRules *rules)
{
  if (!g_hash_table_contains (catalog->lists, rules))
    g_hash_table_insert (catalog->lists, (gpointer) rules,
                         rules->missing ? g_ptr_array_new () : load_lists (catalog, rules));
  return g_hash_table_lookup (catalog->lists, rules);
}

const LegioArmy *
legio_catalog_find_army (LegioCatalog *catalog, const LegioRules *rules, const char *id)
{
  return find_army_in (legio_catalog_get_lists (catalog, rules), id);
}

static const LegioList *
read_loose_list (LegioCatalog *catalog, const char *path, GError **error)
{
  g_autoptr (LegioXmlReader) reader = open_file (path, error);
  const LegioRules *chosen = legio_catalog_resolve_rules (catalog, NULL);
  const LegioRules *rules;
  LegioList *list;

  if (reader == NULL)
    return NULL;

  rules = legio_catalog_resolve_rules (catalog, legio_list_peek_rules (reader));
  if (g_strcmp0 (chosen->based_on, rules->id) == 0)
    rules = chosen;
  if (rules->missing)
    {
      legio_set_file_error (error, LEGIO_ERROR_NOT_FOUND, path, 1,
                            _ ("This list is for the rule set “%s”, which Legio does not have. Ask "
                               "for its file from whoever wrote the list."),
                            rules->id);
      return NULL;
    }

  list = legio_list_read_xml (reader, rules, error);
  if (list == NULL)
    return NULL;
  add_allies (list, legio_catalog_get_lists (catalog, rules));
  g_ptr_array_add (catalog->loose_lists, list);
  return list;
}

/* Takes "FILE" or "FILE/variant". */
static const LegioArmy *
require_loose_army (LegioCatalog *catalog, const char *name, GError **error)
{
  g_autofree char *parent = g_path_get_dirname (name);
  g_autofree char *variant = g_path_get_basename (name);
  const gboolean names_variant = g_file_test (parent, G_FILE_TEST_IS_REGULAR);
  const LegioList *list = read_loose_list (catalog, names_variant ? parent : name, error);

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
  g_autoptr (LegioWords) ids = legio_words_new ();
  g_autoptr (LegioWords) names = legio_words_new ();
  const LegioArmy *found;

  LEGIO_FOREACH (const LegioList, list, lists)
    LEGIO_FOREACH (const LegioArmy, army, list->armies)
      {
        legio_words_add (ids, army->id, army);
        legio_words_add (names, army->name, army);
      }

  found = legio_words_find (ids, name);
  if (found == NULL)
    found = legio_words_find (names, name);

  if (found == NULL && lists->len > 0)
    legio_set_file_error (error, LEGIO_ERROR_NOT_FOUND, name, 0,
                          _ ("There is no such list. Did you mean “%s”?"),
                          legio_words_nearest (ids, name));
  else if (found == NULL)
    legio_set_file_error (error, LEGIO_ERROR_NOT_FOUND, name, 0,
                          _ ("This rule set has no lists. Give a list’s file."));
  return found;
}

const LegioArmy *
legio_catalog_require_army (LegioCatalog *catalog, const char *id_or_path, GError **error)
{
  const GPtrArray *lists =
      legio_catalog_get_lists (catalog, legio_catalog_resolve_rules (catalog, NULL));
  const LegioArmy *found = find_army_in (lists, id_or_path);

  if (found != NULL)
    return found;
  if (names_file (id_or_path))
    return require_loose_army (catalog, id_or_path, error);
  return require_known_army (lists, id_or_path, error);
}
