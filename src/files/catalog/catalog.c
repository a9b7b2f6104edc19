/* SPDX-License-Identifier: MIT */

#include "files/catalog/catalog.h"

#include "files/catalog/catalog-private.h"
#include "files/xml/rules-xml.h"

static const LegioRules *
resolve_rules (gpointer catalog, const char *id)
{
  return legio_catalog_resolve_rules (catalog, id);
}

static const LegioArmy *
resolve_army (gpointer catalog, const LegioRules *rules, const char *id)
{
  return legio_catalog_find_army (catalog, rules, id);
}

static gboolean
is_built_in (gpointer catalog, const LegioRules *rules)
{
  const LegioCatalogFile *file = legio_catalog_get_file (catalog, rules);

  return file != NULL && file->built_in;
}

static LegioCatalog *
new_empty (void)
{
  LegioCatalog *catalog = g_new0 (LegioCatalog, 1);

  catalog->carried = legio_sources_new ();
  catalog->resolver = (LegioResolver){ resolve_rules, resolve_army, is_built_in, catalog };
  catalog->kept_rules = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_rules_free);
  catalog->kept_lists = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  catalog->rules = g_hash_table_new (g_str_hash, g_str_equal);
  catalog->lists = g_hash_table_new (NULL, NULL);
  catalog->all_lists = g_hash_table_new (NULL, NULL);
  return catalog;
}

LegioCatalog *
legio_catalog_new (const char *folder)
{
  LegioCatalog *catalog = new_empty ();

  catalog->own = catalog;
  catalog->lock = g_new (GRecMutex, 1);
  g_rec_mutex_init (catalog->lock);
  legio_file_registry_init (&catalog->registry,
                            folder != NULL
                                ? g_strdup (folder)
                                : g_build_filename (g_get_user_data_dir (), "legio", NULL));
  catalog->carried_catalogs =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) legio_catalog_free);
  catalog->readers = g_hash_table_new (NULL, NULL);
  return catalog;
}

LegioCatalog *
legio_catalog_new_carried (LegioCatalog *own, const GPtrArray *sources, LegioCarriedUse use)
{
  LegioCatalog *catalog = new_empty ();

  catalog->own = own;
  catalog->lock = own->lock;
  catalog->use = use;
  legio_sources_merge (catalog->carried, sources);
  legio_file_registry_init_beside (&catalog->registry, &own->registry);
  return catalog;
}

void
legio_catalog_free (LegioCatalog *catalog)
{
  if (catalog == catalog->own)
    {
      g_hash_table_unref (catalog->carried_catalogs);
      g_hash_table_unref (catalog->readers);
      g_free (catalog->preferred);
      g_rec_mutex_clear (catalog->lock);
      g_free (catalog->lock);
    }
  g_clear_pointer (&catalog->matches, g_ptr_array_unref);
  g_hash_table_unref (catalog->all_lists);
  g_hash_table_unref (catalog->lists);
  g_hash_table_unref (catalog->rules);
  g_ptr_array_unref (catalog->kept_lists);
  g_ptr_array_unref (catalog->kept_rules);
  g_ptr_array_unref (catalog->carried);
  legio_file_registry_clear (&catalog->registry);
  g_free (catalog);
}

const char *
legio_catalog_get_folder (const LegioCatalog *catalog)
{
  return catalog->registry.folder;
}

const LegioResolver *
legio_catalog_get_resolver (LegioCatalog *catalog)
{
  return &catalog->resolver;
}

static gboolean
may_have_changed (gpointer id, gpointer rules, gpointer catalog)
{
  return !is_built_in (catalog, rules);
}

static void
forget_generation (gpointer key, gpointer data, gpointer unused)
{
  LegioCatalog *catalog = data;

  g_clear_pointer (&catalog->matches, g_ptr_array_unref);
  g_hash_table_foreach_remove (catalog->rules, may_have_changed, catalog);
  g_hash_table_remove_all (catalog->lists);
  g_hash_table_remove_all (catalog->all_lists);
  legio_file_registry_reset (&catalog->registry);
  catalog->has_own_rules = FALSE;
}

void
legio_catalog_reload (LegioCatalog *catalog)
{
  LOCK_UNTIL_RETURN (catalog);

  forget_generation (NULL, catalog->own, NULL);
  g_hash_table_foreach (catalog->own->carried_catalogs, forget_generation, NULL);
  catalog->own->generation++;
}

guint
legio_catalog_get_generation (const LegioCatalog *catalog)
{
  LOCK_UNTIL_RETURN (catalog);

  return catalog->own->generation;
}

char *
legio_catalog_stamp_own_files (const LegioCatalog *catalog)
{
  GString *stamp = g_string_new (NULL);

  legio_own_folder_append_stamp (stamp, catalog->registry.folder, "rules");
  legio_own_folder_append_stamp (stamp, catalog->registry.folder, "list");
  return g_string_free (stamp, FALSE);
}

GPtrArray *
legio_catalog_list_watched_paths (const LegioCatalog *catalog)
{
  GPtrArray *paths = g_ptr_array_new_with_free_func (g_free);

  legio_own_folder_add_watched (paths, catalog->registry.folder, "rules");
  legio_own_folder_add_watched (paths, catalog->registry.folder, "list");
  return paths;
}

GPtrArray *
legio_catalog_list_faults (const LegioCatalog *catalog)
{
  LOCK_UNTIL_RETURN (catalog);
  GPtrArray *faults = legio_errors_new ();

  LEGIO_FOREACH (const GError, fault, catalog->own->registry.faults)
    g_ptr_array_add (faults, g_error_copy (fault));
  return faults;
}

const LegioCatalogFile *
legio_catalog_get_file (const LegioCatalog *catalog, gconstpointer rules_or_list)
{
  LOCK_UNTIL_RETURN (catalog);

  return g_hash_table_lookup (catalog->registry.files, rules_or_list);
}

char *
legio_catalog_find_own_path (const LegioCatalog *catalog, const char *kind, const char *id)
{
  return legio_own_folder_find_path (catalog->registry.folder, kind, id);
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
  g_hash_table_insert (catalog->own->readers, rules, catalog);
  g_hash_table_replace (catalog->rules, (gpointer) rules->id, rules);
  if (file != NULL)
    legio_file_registry_add (&catalog->registry, rules, file);
  return rules;
}

static const LegioRules *
find_loaded_or_built_in (LegioCatalog *catalog, const char *id)
{
  const LegioRules *rules = g_hash_table_lookup (catalog->rules, id);

  if (rules == NULL && legio_rules_id_is_built_in (id))
    {
      g_autofree char *path = legio_built_in_rules_path (id);
      g_autoptr (LegioCatalogFile) file = legio_catalog_file_new (path, TRUE);
      g_autoptr (GError) error = NULL;

      rules = keep_rules (catalog, read_rules (file, &error), file);
      legio_file_registry_add_fault (&catalog->registry, error);
    }
  return rules;
}

gboolean
legio_catalog_is_own_file (const LegioCatalog *catalog, const char *kind, const char *path)
{
  return legio_own_folder_holds (catalog->registry.folder, kind, path);
}

void
legio_catalog_record_own_files (const LegioCatalog *catalog)
{
  g_autoptr (GPtrArray) files = legio_catalog_files_new ();

  legio_catalog_files_add_own (files, catalog->registry.folder, "rules");
  legio_catalog_files_add_own (files, catalog->registry.folder, "list");
}

static void
load_own_rules (LegioCatalog *catalog)
{
  g_autoptr (GPtrArray) files = legio_catalog_files_new ();
  const guint first = catalog->kept_rules->len;

  if (!catalog->has_own_rules)
    legio_catalog_files_add_own (files, catalog->registry.folder, "rules");
  catalog->has_own_rules = TRUE;

  LEGIO_FOREACH (LegioCatalogFile, file, files)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LegioRules) rules = read_rules (file, &error);

      if (rules != NULL && find_loaded_or_built_in (catalog, rules->id) != NULL)
        legio_set_taken_id_error (&error, file->path, rules->id);
      else
        keep_rules (catalog, g_steal_pointer (&rules), file);
      legio_file_registry_add_fault (&catalog->registry, error);
    }

  /* Only now, since one of these may be based on another. */
  for (guint i = first; i < catalog->kept_rules->len; i++)
    {
      LegioRules *rules = catalog->kept_rules->pdata[i];

      if (rules->based_on != NULL)
        rules->base = find_loaded_or_built_in (catalog, rules->based_on);
    }
}

void
legio_catalog_load_own_rules (LegioCatalog *catalog)
{
  LOCK_UNTIL_RETURN (catalog);

  load_own_rules (catalog->own);
}

/* Reads the rule set into a carried catalog, and then each that it is based on. */
static void
load_chain (LegioCatalog *catalog, const char *id)
{
  LegioRules *heir = NULL;

  while (id != NULL)
    {
      const gboolean is_new = !g_hash_table_contains (catalog->rules, id);
      const LegioCatalogFile *file = is_new ? legio_catalog_choose_rules_file (catalog, id) : NULL;
      LegioRules *rules = file != NULL ? read_rules ((LegioCatalogFile *) file, NULL) : NULL;

      keep_rules (catalog, rules, file);
      if (heir != NULL)
        heir->base = g_hash_table_lookup (catalog->rules, id);
      heir = rules;
      id = rules != NULL ? rules->based_on : NULL;
    }
}

const LegioRules *
legio_catalog_resolve_rules (LegioCatalog *catalog, const char *id)
{
  LOCK_UNTIL_RETURN (catalog);
  const LegioCatalog *own = catalog->own;
  const char *fallback = own->preferred != NULL ? own->preferred : LEGIO_DEFAULT_RULES;
  const char *wanted = id != NULL && *id != '\0' ? id : fallback;
  g_autofree char *own_path = NULL;
  LegioRules *placeholder;

  if (catalog != own)
    load_chain (catalog, wanted);
  else if (find_loaded_or_built_in (catalog, wanted) == NULL)
    load_own_rules (catalog);
  if (g_hash_table_contains (catalog->rules, wanted))
    return g_hash_table_lookup (catalog->rules, wanted);

  placeholder = legio_rules_new (wanted);
  own_path = legio_catalog_find_own_path (catalog, "rules", wanted);
  placeholder->missing = TRUE;
  placeholder->faulty = legio_file_registry_has_fault (&own->registry, own_path);
  return keep_rules (catalog, placeholder, NULL);
}

const LegioRules *
legio_catalog_find_base (LegioCatalog *catalog, const LegioRules *rules)
{
  if (rules->based_on == NULL)
    return NULL;
  return legio_catalog_resolve_rules (legio_catalog_for_rules (catalog, rules), rules->based_on);
}

void
legio_catalog_prefer_rules (LegioCatalog *catalog, const char *id)
{
  LOCK_UNTIL_RETURN (catalog);

  g_free (catalog->own->preferred);
  catalog->own->preferred = g_strdup (id);
}

gboolean
legio_catalog_has_preference (const LegioCatalog *catalog)
{
  LOCK_UNTIL_RETURN (catalog);

  return catalog->own->preferred != NULL;
}

const LegioRules *
legio_catalog_read_external_rules (LegioCatalog *catalog, const char *path, GError **error)
{
  LOCK_UNTIL_RETURN (catalog);
  g_autoptr (LegioCatalogFile) file = legio_catalog_file_new (path, FALSE);
  LegioRules *rules = read_rules (file, error);

  if (rules != NULL)
    rules->base = legio_catalog_find_base (catalog, rules);
  return keep_rules (catalog, rules, file);
}

/* The default comes first, and house rules last. */
static int
rank_rules (const LegioRules *rules)
{
  return g_str_equal (rules->id, LEGIO_DEFAULT_RULES) ? 0 : 1 + (rules->based_on != NULL);
}

static int
compare_rules (gconstpointer a, gconstpointer b)
{
  const LegioRules *first = *(LegioRules *const *) a;
  const LegioRules *second = *(LegioRules *const *) b;
  const int order = rank_rules (first) - rank_rules (second);

  return order != 0 ? order : g_utf8_collate (first->name, second->name);
}

static void
load_all_rules (LegioCatalog *catalog)
{
  g_auto (GStrv) built_in = legio_built_in_rules_list_ids ();
  LegioCatalog *own = catalog->own;

  for (char **id = built_in; *id != NULL; id++)
    find_loaded_or_built_in (own, *id);
  load_own_rules (own);

  for (guint i = 0; catalog != own && i < own->kept_rules->len; i++)
    load_chain (catalog, ((const LegioRules *) own->kept_rules->pdata[i])->id);
  LEGIO_FOREACH (const LegioSource, source, catalog->carried)
    if (!legio_source_is_list (source))
      load_chain (catalog, source->id);
}

GPtrArray *
legio_catalog_list_rules (LegioCatalog *catalog)
{
  LOCK_UNTIL_RETURN (catalog);
  GPtrArray *all = g_ptr_array_new ();

  load_all_rules (catalog);
  LEGIO_FOREACH (LegioRules, rules, catalog->kept_rules)
    if (!rules->missing && g_hash_table_lookup (catalog->rules, rules->id) == rules)
      g_ptr_array_add (all, rules);
  g_ptr_array_sort (all, compare_rules);
  return all;
}

const LegioTerrain *
legio_catalog_require_terrain (LegioCatalog *catalog, const LegioRules *rules, GError **error)
{
  return legio_resolver_require_terrain (&legio_catalog_for_rules (catalog, rules)->resolver, rules,
                                         error);
}
