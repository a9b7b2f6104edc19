/* SPDX-License-Identifier: MIT */

#include "files/catalog/catalog-private.h"

#include "files/io/whole-file.h"
#include "files/xml/rules-xml.h"

#include <glib/gi18n.h>

LegioCatalog *
legio_catalog_new (const char *folder)
{
  LegioCatalog *catalog = g_new0 (LegioCatalog, 1);

  catalog->folder =
      folder != NULL ? g_strdup (folder) : g_build_filename (g_get_user_data_dir (), "legio", NULL);
  catalog->kept_rules = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_rules_free);
  catalog->kept_lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  catalog->files =
      g_hash_table_new_full (NULL, NULL, NULL, (GDestroyNotify) legio_catalog_file_free);
  catalog->rules = g_hash_table_new (g_str_hash, g_str_equal);
  catalog->lists = g_hash_table_new (NULL, NULL);
  catalog->faults = legio_errors_new ();
  return catalog;
}

void
legio_catalog_free (LegioCatalog *catalog)
{
  g_ptr_array_unref (catalog->faults);
  g_hash_table_unref (catalog->lists);
  g_hash_table_unref (catalog->rules);
  g_hash_table_unref (catalog->files);
  g_ptr_array_unref (catalog->kept_lists);
  g_ptr_array_unref (catalog->kept_rules);
  g_free (catalog->preferred);
  g_free (catalog->folder);
  g_free (catalog);
}

static gboolean
may_have_changed (gpointer id, gpointer rules, gpointer catalog)
{
  const LegioCatalogFile *file = legio_catalog_get_file (catalog, rules);

  return file == NULL || !file->built_in;
}

void
legio_catalog_reload (LegioCatalog *catalog)
{
  g_hash_table_foreach_remove (catalog->rules, may_have_changed, catalog);
  g_hash_table_remove_all (catalog->lists);
  g_ptr_array_set_size (catalog->faults, 0);
  catalog->has_own_rules = FALSE;
  catalog->generation++;
}

guint
legio_catalog_get_generation (const LegioCatalog *catalog)
{
  return catalog->generation;
}

const GPtrArray *
legio_catalog_get_faults (const LegioCatalog *catalog)
{
  return catalog->faults;
}

const LegioCatalogFile *
legio_catalog_get_file (const LegioCatalog *catalog, gconstpointer rules_or_list)
{
  return g_hash_table_lookup (catalog->files, rules_or_list);
}

char *
legio_catalog_find_own_path (const LegioCatalog *catalog, const char *kind, const char *id)
{
  return legio_own_folder_find_path (catalog->folder, kind, id);
}

static gboolean
has_fault (const LegioCatalog *catalog, const char *path)
{
  LEGIO_FOREACH (const GError, fault, catalog->faults)
    if (g_strcmp0 (legio_error_get_file (fault), path) == 0)
      return TRUE;
  return FALSE;
}

/* A list is read once for each rule set that inherits it, but is reported once. */
void
legio_catalog_keep_fault (LegioCatalog *catalog, const GError *error)
{
  if (error != NULL && !has_fault (catalog, legio_error_get_file (error)))
    g_ptr_array_add (catalog->faults, g_error_copy (error));
}

void
legio_catalog_keep_file (LegioCatalog *catalog, gpointer rules_or_list,
                         const LegioCatalogFile *file)
{
  LegioCatalogFile *copy = legio_catalog_file_new (file->path, file->built_in);

  copy->bytes = g_bytes_ref (file->bytes);
  g_hash_table_insert (catalog->files, rules_or_list, copy);
}

void
legio_catalog_report_taken_id (GError **error, const char *path, const char *id)
{
  legio_set_file_error (error, LEGIO_ERROR_INVALID, path, 1,
                        _ ("The id “%s” is taken, so this file is not used. Give it another."), id);
}

static LegioRules *
read_rules (LegioCatalogFile *file, GError **error)
{
  g_autoptr (LegioXmlReader) reader = legio_catalog_file_open (file, error);

  return reader != NULL ? legio_rules_read_xml (reader, error) : NULL;
}

/* Takes `rules`, which may be NULL. So may `file`. */
static const LegioRules *
keep_rules (LegioCatalog *catalog, LegioRules *rules, const LegioCatalogFile *file)
{
  if (rules == NULL)
    return NULL;

  g_ptr_array_add (catalog->kept_rules, rules);
  g_hash_table_replace (catalog->rules, (gpointer) rules->id, rules);
  if (file != NULL)
    legio_catalog_keep_file (catalog, rules, file);
  return rules;
}

static const LegioRules *
find_loaded_or_built_in (LegioCatalog *catalog, const char *id)
{
  const LegioRules *rules = g_hash_table_lookup (catalog->rules, id);
  g_autoptr (LegioCatalogFile) file =
      rules == NULL ? legio_catalog_file_for_built_in_rules (id) : NULL;
  g_autoptr (GError) error = NULL;

  if (file != NULL)
    rules = keep_rules (catalog, read_rules (file, &error), file);
  legio_catalog_keep_fault (catalog, error);
  return rules;
}

gboolean
legio_catalog_is_own_file (const LegioCatalog *catalog, const char *kind, const char *path)
{
  return legio_own_folder_holds (catalog->folder, kind, path);
}

void
legio_catalog_load_own_rules (LegioCatalog *catalog)
{
  g_autoptr (GPtrArray) files = legio_catalog_files_new ();
  const guint first = catalog->kept_rules->len;

  if (!catalog->has_own_rules)
    legio_catalog_files_add_own (files, catalog->folder, "rules");
  catalog->has_own_rules = TRUE;

  LEGIO_FOREACH (LegioCatalogFile, file, files)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LegioRules) rules = read_rules (file, &error);

      if (rules != NULL && find_loaded_or_built_in (catalog, rules->id) != NULL)
        legio_catalog_report_taken_id (&error, file->path, rules->id);
      else
        keep_rules (catalog, g_steal_pointer (&rules), file);
      legio_catalog_keep_fault (catalog, error);
    }

  /* Only now, since one of these may be based on another. */
  for (guint i = first; i < catalog->kept_rules->len; i++)
    {
      LegioRules *rules = catalog->kept_rules->pdata[i];

      if (rules->based_on != NULL)
        rules->base = find_loaded_or_built_in (catalog, rules->based_on);
    }
}

const LegioRules *
legio_catalog_resolve_rules (LegioCatalog *catalog, const char *id)
{
  const char *fallback = catalog->preferred != NULL ? catalog->preferred : LEGIO_DEFAULT_RULES;
  const char *wanted = id != NULL && *id != '\0' ? id : fallback;
  g_autofree char *own_path = NULL;
  LegioRules *placeholder;

  if (find_loaded_or_built_in (catalog, wanted) == NULL)
    legio_catalog_load_own_rules (catalog);
  if (g_hash_table_contains (catalog->rules, wanted))
    return g_hash_table_lookup (catalog->rules, wanted);

  placeholder = legio_rules_new (wanted);
  own_path = legio_catalog_find_own_path (catalog, "rules", wanted);
  placeholder->missing = TRUE;
  placeholder->faulty = has_fault (catalog, own_path);
  return keep_rules (catalog, placeholder, NULL);
}

const LegioRules *
legio_catalog_find_base (LegioCatalog *catalog, const LegioRules *rules)
{
  return rules->based_on != NULL ? legio_catalog_resolve_rules (catalog, rules->based_on) : NULL;
}

void
legio_catalog_prefer_rules (LegioCatalog *catalog, const char *id)
{
  g_free (catalog->preferred);
  catalog->preferred = g_strdup (id);
}

gboolean
legio_catalog_has_preference (const LegioCatalog *catalog)
{
  return catalog->preferred != NULL;
}

const LegioRules *
legio_catalog_read_external_rules (LegioCatalog *catalog, const char *path, GError **error)
{
  g_autoptr (LegioCatalogFile) file = legio_catalog_file_new (path, FALSE);
  LegioRules *rules = read_rules (file, error);

  if (rules != NULL)
    rules->base = legio_catalog_find_base (catalog, rules);
  return keep_rules (catalog, rules, file);
}

static int
compare_rules (gconstpointer a, gconstpointer b)
{
  const LegioRules *first = *(LegioRules *const *) a;
  const LegioRules *second = *(LegioRules *const *) b;
  const int order =
      g_str_equal (second->id, LEGIO_DEFAULT_RULES) - g_str_equal (first->id, LEGIO_DEFAULT_RULES);

  if (order != 0 || (first->based_on == NULL) == (second->based_on == NULL))
    return order != 0 ? order : g_utf8_collate (first->name, second->name);
  return first->based_on == NULL ? -1 : 1;
}

GPtrArray *
legio_catalog_list_rules (LegioCatalog *catalog)
{
  g_auto (GStrv) built_in = legio_built_in_rules_list_ids ();
  GPtrArray *all = g_ptr_array_new ();

  for (char **id = built_in; *id != NULL; id++)
    find_loaded_or_built_in (catalog, *id);
  legio_catalog_load_own_rules (catalog);

  LEGIO_FOREACH (LegioRules, rules, catalog->kept_rules)
    if (!rules->missing && g_hash_table_lookup (catalog->rules, rules->id) == rules)
      g_ptr_array_add (all, rules);
  g_ptr_array_sort (all, compare_rules);
  return all;
}
