/* SPDX-License-Identifier: MIT */

/* The catalog's lists, which are read once for each rule set that may use them. */

#include "files/catalog/catalog-private.h"

#include "files/io/whole-file.h"
#include "files/xml/list-xml.h"

#include <glib/gi18n.h>

static const LegioArmy *
find_army_in (const GPtrArray *lists, const char *id)
{
  LEGIO_FOREACH (const LegioList, list, lists)
    LEGIO_FOREACH (const LegioArmy, army, list->armies)
      if (g_str_equal (army->id, id))
        return army;
  return NULL;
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
new_lists (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) legio_list_free);
}

static GPtrArray *
find_list_files (const LegioCatalog *catalog, const LegioRules *rules)
{
  GPtrArray *files = legio_catalog_files_new ();

  legio_catalog_files_add_standard_lists (files,
                                          rules->based_on != NULL ? rules->based_on : rules->id);
  legio_catalog_files_add_own (files, catalog->folder, "list");
  return files;
}

static const char *
peek_rules (LegioXmlReader *reader)
{
  const char *id = legio_list_peek_rules (reader);

  return id != NULL ? id : LEGIO_DEFAULT_RULES;
}

static gboolean
is_inherited (LegioXmlReader *reader, const LegioRules *rules)
{
  return g_strcmp0 (peek_rules (reader), rules->based_on) == 0;
}

/* Gives NULL, with no error, for a list of another rule set. */
static LegioList *
read_list (LegioXmlReader *reader, const LegioCatalogFile *file, const LegioRules *rules,
           GError **error)
{
  if (!g_str_equal (peek_rules (reader), rules->id) && !is_inherited (reader, rules))
    return NULL;
  return file->built_in ? legio_standard_list_read_xml (reader, rules, error)
                        : legio_list_read_xml (reader, rules, error);
}

static void
add_list (LegioCatalog *catalog, GPtrArray *lists, const LegioRules *rules, LegioCatalogFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioXmlReader) reader = legio_catalog_file_open (file, &error);
  g_autoptr (LegioList) list = reader != NULL ? read_list (reader, file, rules, &error) : NULL;

  if (list != NULL && find_army_in (lists, list->base->id) != NULL)
    legio_catalog_report_taken_id (&error, file->path, list->base->id);
  else if (list != NULL)
    {
      legio_catalog_keep_file (catalog, list, file);
      g_ptr_array_add (lists, g_steal_pointer (&list));
    }

  /* A list that house rules have broken is not at fault. Their editor tells of it. */
  if (reader == NULL || !is_inherited (reader, rules))
    legio_catalog_keep_fault (catalog, error);
}

static GPtrArray *
load_lists (LegioCatalog *catalog, const LegioRules *rules)
{
  g_autoptr (GPtrArray) files =
      rules->missing ? legio_catalog_files_new () : find_list_files (catalog, rules);
  GPtrArray *lists = new_lists ();

  LEGIO_FOREACH (LegioCatalogFile, file, files)
    add_list (catalog, lists, rules, file);
  g_ptr_array_sort (lists, compare_lists);
  LEGIO_FOREACH (LegioList, list, lists)
    add_allies (list, lists);

  g_ptr_array_add (catalog->kept_lists, lists);
  return lists;
}

static const GPtrArray *
find_or_load_lists (LegioCatalog *catalog, const LegioRules *rules)
{
  if (!g_hash_table_contains (catalog->lists, rules))
    g_hash_table_insert (catalog->lists, (gpointer) rules, load_lists (catalog, rules));
  return g_hash_table_lookup (catalog->lists, rules);
}

const GPtrArray *
legio_catalog_get_lists (LegioCatalog *catalog, const LegioRules *rules)
{
  const gboolean is_new = !g_hash_table_contains (catalog->lists, rules);
  const GPtrArray *lists = find_or_load_lists (catalog, rules);
  const GPtrArray *inherited;

  if (!is_new || rules->based_on == NULL)
    return lists;

  inherited = find_or_load_lists (catalog, legio_catalog_resolve_rules (catalog, rules->based_on));
  LEGIO_FOREACH (const LegioList, list, lists)
    LEGIO_FOREACH (LegioArmy, army, list->armies)
      army->without_house_rules = find_army_in (inherited, army->id);
  return lists;
}

GPtrArray *
legio_catalog_try_lists (const LegioCatalog *catalog, const LegioRules *rules, GPtrArray *refusals)
{
  g_autoptr (GPtrArray) files = find_list_files (catalog, rules);
  GPtrArray *lists = new_lists ();

  LEGIO_FOREACH (LegioCatalogFile, file, files)
    {
      g_autoptr (GError) error = NULL;
      g_autoptr (LegioXmlReader) reader = legio_catalog_file_open (file, NULL);
      LegioList *list = reader != NULL ? read_list (reader, file, rules, &error) : NULL;

      if (list != NULL)
        g_ptr_array_add (lists, list);
      else if (error != NULL)
        g_ptr_array_add (
            refusals,
            g_strdup_printf (
                _ ("The list “%s” cannot be read under these rules. Look at its special rules. %s"),
                legio_xml_string (legio_xml_reader_root (reader), "name", file->path),
                error->message));
    }
  g_ptr_array_sort (lists, compare_lists);
  return lists;
}

const LegioArmy *
legio_catalog_find_army (LegioCatalog *catalog, const LegioRules *rules, const char *id)
{
  return find_army_in (legio_catalog_get_lists (catalog, rules), id);
}

const LegioList *
legio_catalog_read_external_list (LegioCatalog *catalog, const char *path, GError **error)
{
  g_autoptr (LegioCatalogFile) file = legio_catalog_file_new (path, FALSE);
  g_autoptr (LegioXmlReader) reader = legio_catalog_file_open (file, error);
  const LegioRules *chosen = legio_catalog_resolve_rules (catalog, NULL);
  const LegioRules *rules;
  GPtrArray *alone;
  LegioList *list;

  if (reader == NULL)
    return NULL;

  rules = legio_catalog_resolve_rules (catalog, legio_list_peek_rules (reader));
  if (g_strcmp0 (chosen->based_on, rules->id) == 0)
    rules = chosen;
  list = legio_list_read_xml (reader, rules, error);
  if (list == NULL)
    return NULL;

  add_allies (list, legio_catalog_get_lists (catalog, rules));
  legio_catalog_keep_file (catalog, list, file);
  alone = new_lists ();
  g_ptr_array_add (alone, list);
  g_ptr_array_add (catalog->kept_lists, alone);
  return list;
}
