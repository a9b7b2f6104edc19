/* SPDX-License-Identifier: MIT */

/* The functions of catalog.h that find the catalog for what a file carries, and compare that with
 * what the player has. */

#include "files/catalog/catalog-private.h"
#include "files/catalog/catalog.h"
#include "files/io/whole-file.h"
#include "files/xml/carried-xml.h"

#include <glib/gstdio.h>

LegioCarriedUse
legio_catalog_get_use (const LegioCatalog *catalog)
{
  return catalog->use;
}

void
legio_catalog_set_use (LegioCatalog *own, LegioCarriedUse use)
{
  own->use = use;
}

const GPtrArray *
legio_catalog_get_carried (const LegioCatalog *catalog)
{
  return catalog->carried;
}

LegioCatalog *
legio_catalog_get_own (LegioCatalog *catalog)
{
  return catalog->own;
}

LegioCatalog *
legio_catalog_for_rules (LegioCatalog *catalog, const LegioRules *rules)
{
  LOCK_UNTIL_RETURN (catalog);
  LegioCatalog *reader = g_hash_table_lookup (catalog->own->readers, rules);

  return reader != NULL ? reader : catalog;
}

static char *
make_key (const GPtrArray *sources, LegioCarriedUse use)
{
  g_autofree char *checksum = legio_sources_checksum (sources);

  return g_strdup_printf ("%d %s", use, checksum);
}

/* Files that carry the same share a catalog, so that opening many reads their rules once. */
static LegioCatalog *
find_or_make (LegioCatalog *own, const GPtrArray *sources, LegioCarriedUse use)
{
  LOCK_UNTIL_RETURN (own);
  g_autofree char *key = make_key (sources, use);
  LegioCatalog *catalog = sources->len > 0 ? g_hash_table_lookup (own->carried_catalogs, key) : own;

  if (catalog == NULL)
    {
      catalog = legio_catalog_new_carried (own, sources, use);
      g_hash_table_insert (own->carried_catalogs, g_steal_pointer (&key), catalog);
    }
  return catalog;
}

LegioCatalog *
legio_catalog_for_use (LegioCatalog *catalog, LegioCarriedUse use)
{
  return catalog->use == use ? catalog : find_or_make (catalog->own, catalog->carried, use);
}

LegioCatalog *
legio_catalog_join (LegioCatalog *catalog, LegioCatalog *other)
{
  g_autoptr (GPtrArray) sources = legio_sources_new ();

  if (other == catalog || other == other->own)
    return catalog;
  if (catalog == catalog->own)
    return other;

  legio_sources_merge (sources, catalog->carried);
  legio_sources_merge (sources, other->carried);
  return find_or_make (catalog->own, sources, catalog->use);
}

/* The trial has a catalog of its own, so that a faulty file leaves nothing behind. */
static gboolean
check_sources (const LegioCatalog *own, LegioXmlReader *reader, const GPtrArray *sources,
               GError **error)
{
  g_autoptr (LegioCatalog) apart = legio_catalog_new (own->registry.folder);

  return legio_carried_check_xml (
      reader, &find_or_make (apart, sources, LEGIO_CARRIED_USE_CARRIED)->resolver, error);
}

static gboolean
is_known (const LegioCatalog *own, const GPtrArray *sources, LegioCarriedUse use)
{
  g_autofree char *key = make_key (sources, use);
  LOCK_UNTIL_RETURN (own);

  return g_hash_table_contains (own->carried_catalogs, key);
}

LegioCatalog *
legio_catalog_open_carried (LegioCatalog *catalog, LegioXmlReader *reader, LegioCarriedUse use,
                            GError **error)
{
  g_autoptr (GPtrArray) sources = NULL;

  if (!legio_xml_reader_carries (reader))
    return catalog->own;

  sources = legio_carried_read_xml (reader, error);
  if (sources == NULL || (!is_known (catalog->own, sources, use) &&
                          !check_sources (catalog->own, reader, sources, error)))
    return NULL;

  legio_xml_remove_children (legio_xml_reader_root (reader), "carried");
  return find_or_make (catalog->own, sources, use);
}

static void
match_free (gpointer data)
{
  LegioMatch *match = data;

  g_clear_pointer (&match->own, legio_source_unref);
  legio_catalog_file_free (match->file);
  g_free (match->own_path);
  g_free (match);
}

/* Those that can be parsed, whatever other faults they have. `paths` gains the path of each. */
static GPtrArray *
read_own_sources (const LegioCatalog *own, GHashTable *paths)
{
  g_autoptr (GPtrArray) files = legio_catalog_files_new ();
  GPtrArray *sources = legio_sources_new ();

  legio_catalog_files_add_own (files, own->registry.folder, "rules");
  legio_catalog_files_add_own (files, own->registry.folder, "list");
  LEGIO_FOREACH (const LegioCatalogFile, file, files)
    {
      g_autoptr (GBytes) bytes = legio_file_read_found (file->path, NULL);
      LegioSource *source = bytes != NULL ? legio_source_read (bytes) : NULL;

      if (source == NULL)
        continue;
      g_ptr_array_add (sources, source);
      g_hash_table_insert (paths, source, g_strdup (file->path));
    }
  return sources;
}

/* The file that the player's catalog uses for the id of `source`, or NULL. */
static const LegioCatalogFile *
find_file_in_use (LegioCatalog *own, const LegioSource *source)
{
  const LegioArmy *army;

  if (!legio_source_is_list (source))
    return legio_catalog_get_file (own, legio_catalog_resolve_rules (own, source->id));

  army = legio_catalog_find_army (own, legio_catalog_resolve_rules (own, source->rules_id),
                                  source->id);
  return army != NULL ? legio_catalog_get_file (own, army->list) : NULL;
}

static void
set_own (LegioMatch *match, LegioSource *own, const char *path)
{
  match->own = own;
  match->own_path = g_strdup (path);
  match->differs = own != NULL && !legio_source_equal (own, match->carried);
}

/* The id of the rule set that this one is based on, or "". */
static const char *
find_base_id (const LegioCatalog *catalog, const char *rules_id)
{
  const LegioRules *rules = legio_catalog_resolve_rules (catalog->own, rules_id);

  LEGIO_FOREACH (const LegioSource, source, catalog->carried)
    if (rules->missing && !legio_source_is_list (source) && g_str_equal (source->id, rules_id))
      return legio_xml_string (xmlDocGetRootElement (source->document), "based-on", "");
  return rules->based_on != NULL ? rules->based_on : "";
}

/* Two lists may share an id, unless some rule set has them both. */
static gboolean
claim_one_id (const LegioCatalog *catalog, const LegioSource *a, const LegioSource *b)
{
  if (a->kind != b->kind || !g_str_equal (a->id, b->id))
    return FALSE;
  return !legio_source_is_list (a) || g_str_equal (a->rules_id, b->rules_id) ||
         g_str_equal (find_base_id (catalog, a->rules_id), b->rules_id) ||
         g_str_equal (find_base_id (catalog, b->rules_id), a->rules_id);
}

/* A file of the player's holds its id even while it is faulty, or is for a missing rule set. */
static void
find_own_versions (const LegioCatalog *catalog)
{
  LegioCatalog *own = catalog->own;
  g_autoptr (GHashTable) paths = g_hash_table_new_full (NULL, NULL, NULL, g_free);
  g_autoptr (GPtrArray) sources = NULL;

  LEGIO_FOREACH (LegioMatch, match, catalog->matches)
    {
      const LegioCatalogFile *file = find_file_in_use (own, match->carried);

      if (file != NULL)
        {
          set_own (match, legio_source_read (file->bytes), file->built_in ? NULL : file->path);
          continue;
        }
      if (sources == NULL)
        sources = read_own_sources (own, paths);
      LEGIO_FOREACH (const LegioSource, unused, sources)
        if (match->own == NULL && claim_one_id (catalog, unused, match->carried))
          set_own (match, legio_source_ref (unused), g_hash_table_lookup (paths, unused));
    }
}

/* Where the two are the same, the player's is read: it may be a standard list, and translated. */
static gboolean
comes_first (const LegioCatalog *catalog, const LegioMatch *match)
{
  return catalog->use == LEGIO_CARRIED_USE_CARRIED && (match->own == NULL || match->differs);
}

GPtrArray *
legio_catalog_match_carried (LegioCatalog *catalog)
{
  LOCK_UNTIL_RETURN (catalog);

  if (catalog->matches != NULL)
    return g_ptr_array_ref (catalog->matches);

  catalog->matches = g_ptr_array_new_with_free_func (match_free);
  LEGIO_FOREACH (const LegioSource, source, catalog->carried)
    {
      const LegioMatch match = { source, .file = legio_catalog_file_new_carried (source->bytes) };

      g_ptr_array_add (catalog->matches, g_memdup2 (&match, sizeof match));
    }
  find_own_versions (catalog);

  LEGIO_FOREACH (const LegioMatch, match, catalog->matches)
    if (legio_source_is_list (match->carried))
      g_ptr_array_add (comes_first (catalog, match) ? catalog->registry.first_lists
                                                    : catalog->registry.last_lists,
                       legio_catalog_file_new_carried (match->carried->bytes));
  return g_ptr_array_ref (catalog->matches);
}

const LegioCatalogFile *
legio_catalog_choose_rules_file (LegioCatalog *catalog, const char *id)
{
  g_autoptr (GPtrArray) matches = legio_catalog_match_carried (catalog);
  const LegioCatalogFile *own =
      legio_catalog_get_file (catalog, legio_catalog_resolve_rules (catalog->own, id));

  LEGIO_FOREACH (const LegioMatch, match, matches)
    if (!legio_source_is_list (match->carried) && g_str_equal (match->carried->id, id) &&
        (own == NULL || comes_first (catalog, match)))
      return match->file;
  return own;
}

gboolean
legio_catalog_keep (LegioCatalog *catalog, const LegioMatch *match, GPtrArray *warnings,
                    GError **error)
{
  const LegioSource *source = match->carried;
  g_autofree char *path =
      match->own_path != NULL
          ? g_strdup (match->own_path)
          : legio_own_folder_make_path (catalog->registry.folder, source->kind, source->id);
  g_autofree char *folder = g_path_get_dirname (path);

  /* If this fails then so does the write, which says why. */
  g_mkdir_with_parents (folder, 0700);
  return legio_file_write (path, (LegioFileKind){ source->kind, "xml" }, source->bytes, warnings,
                           error);
}
