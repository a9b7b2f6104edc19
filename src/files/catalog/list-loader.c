/* SPDX-License-Identifier: MIT */

#include "files/catalog/list-loader.h"

#include "files/io/resources.h"
#include "files/xml/list-xml.h"

#include <glib/gi18n.h>

const LegioArmy *
legio_lists_find_army (const GPtrArray *lists, const char *id)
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

void
legio_list_add_allies (LegioList *list, const GPtrArray *lists)
{
  LEGIO_FOREACH (LegioList, other, lists)
    if (other->open && other != list)
      g_ptr_array_add (list->allies, other);
}

GPtrArray *
legio_lists_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) legio_list_free);
}

static GPtrArray *
find_list_files (const LegioFileRegistry *registry, const LegioRules *rules)
{
  GPtrArray *files = legio_catalog_files_new ();

  legio_catalog_files_add_standard_lists (files,
                                          rules->based_on != NULL ? rules->based_on : rules->id);
  legio_catalog_files_add_own (files, registry->folder, "list");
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
add_list (LegioFileRegistry *registry, GPtrArray *lists, const LegioRules *rules,
          LegioCatalogFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioXmlReader) reader = legio_catalog_file_open (file, &error);
  g_autoptr (LegioList) list = reader != NULL ? read_list (reader, file, rules, &error) : NULL;

  if (list != NULL && legio_lists_find_army (lists, list->base->id) != NULL)
    legio_set_taken_id_error (&error, file->path, list->base->id);
  else if (list != NULL)
    {
      legio_file_registry_add (registry, list, file);
      g_ptr_array_add (lists, g_steal_pointer (&list));
    }

  /* A list that house rules have broken is not itself at fault. The rules editor reports it. */
  if (reader == NULL || !is_inherited (reader, rules))
    legio_file_registry_add_fault (registry, error);
}

GPtrArray *
legio_lists_load (LegioFileRegistry *registry, const LegioRules *rules)
{
  g_autoptr (GPtrArray) files =
      rules->missing ? legio_catalog_files_new () : find_list_files (registry, rules);
  GPtrArray *lists = legio_lists_new ();

  LEGIO_FOREACH (LegioCatalogFile, file, files)
    add_list (registry, lists, rules, file);
  g_ptr_array_sort (lists, compare_lists);
  LEGIO_FOREACH (LegioList, list, lists)
    legio_list_add_allies (list, lists);

  return lists;
}

GPtrArray *
legio_lists_try (const LegioFileRegistry *registry, const LegioRules *rules, GPtrArray *refusals)
{
  g_autoptr (GPtrArray) files = find_list_files (registry, rules);
  GPtrArray *lists = legio_lists_new ();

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
