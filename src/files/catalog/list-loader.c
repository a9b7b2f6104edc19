/* SPDX-License-Identifier: MIT */

#include "files/catalog/list-loader.h"

#include "core/base/text.h"
#include "files/io/resources.h"
#include "files/xml/list-xml.h"
#include "files/xml/translation.h"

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
  if (first->built_in != second->built_in)
    return first->built_in ? -1 : 1;
  if (first->built_in && first->number != second->number)
    return first->number < second->number ? -1 : 1;
  return g_utf8_collate (first->base->name, second->base->name);
}

void
legio_list_add_allies (LegioList *list, const GPtrArray *lists)
{
  g_ptr_array_set_size (list->open_lists, 0);
  LEGIO_FOREACH (LegioList, other, lists)
    if (other->open && other != list)
      g_ptr_array_add (list->open_lists, other);

  /* The list may be a file that is not among `lists`, and ally one of its variants with another. */
  LEGIO_FOREACH (LegioAlly, ally, list->allies)
    {
      ally->army = legio_lists_find_army (lists, ally->id);
      LEGIO_FOREACH (const LegioArmy, army, list->armies)
        if (g_str_equal (army->id, ally->id))
          ally->army = army;
    }
}

GPtrArray *
legio_lists_new (void)
{
  return g_ptr_array_new_with_free_func ((GDestroyNotify) legio_list_free);
}

static GPtrArray *
find_standard_files (const LegioRules *rules)
{
  GPtrArray *files = legio_catalog_files_new ();

  legio_catalog_files_add_standard_lists (files,
                                          rules->based_on != NULL ? rules->based_on : rules->id);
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

/* Notes the ids in the root element, so that other rule sets can skip the file unparsed. */
static LegioXmlReader *
open_list (LegioCatalogFile *file, GError **error)
{
  LegioXmlReader *reader = legio_catalog_file_open (file, error);

  if (file->rules_id == NULL)
    {
      file->rules_id = g_strdup (reader != NULL ? peek_rules (reader) : "");
      file->list_id = g_strdup (
          reader != NULL ? legio_xml_string (legio_xml_reader_root (reader), "id", "") : "");
    }
  return reader;
}

static void
add_list (LegioFileRegistry *registry, GPtrArray *lists, const LegioRules *rules,
          LegioCatalogFile *file)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioXmlReader) reader = open_list (file, &error);
  g_autoptr (LegioList) list = reader != NULL ? read_list (reader, file, rules, &error) : NULL;

  if (list != NULL && legio_lists_find_army (lists, list->base->id) != NULL)
    legio_set_taken_id_error (&error, file->path, list->base->id);
  else if (list != NULL)
    {
      legio_file_registry_add (registry, list, file);
      g_ptr_array_add (lists, g_steal_pointer (&list));
    }

  /* A list that house rules have broken is not itself at fault. The rules editor reports it. */
  if (g_strcmp0 (file->rules_id, rules->based_on) != 0)
    legio_file_registry_add_fault (registry, error);
}

static void
add_lists (LegioFileRegistry *registry, GPtrArray *lists, const LegioRules *rules,
           const GPtrArray *files)
{
  LEGIO_FOREACH (LegioCatalogFile, file, files)
    if (file->rules_id == NULL || g_str_equal (file->rules_id, rules->id) ||
        g_strcmp0 (file->rules_id, rules->based_on) == 0)
      add_list (registry, lists, rules, file);
}

/* The first list to be read keeps its id. */
static GPtrArray *
load_files (LegioFileRegistry *registry, const LegioRules *rules, const GPtrArray *own_files)
{
  g_autoptr (GPtrArray) standard_files = find_standard_files (rules);
  GPtrArray *lists = legio_lists_new ();

  add_lists (registry, lists, rules, registry->first_lists);
  add_lists (registry, lists, rules, standard_files);
  add_lists (registry, lists, rules, own_files);
  add_lists (registry, lists, rules, registry->last_lists);
  g_ptr_array_sort (lists, compare_lists);
  LEGIO_FOREACH (LegioList, list, lists)
    legio_list_add_allies (list, lists);

  return lists;
}

GPtrArray *
legio_lists_load (LegioFileRegistry *registry, const LegioRules *rules)
{
  return rules->missing
             ? legio_lists_new ()
             : load_files (registry, rules, legio_file_registry_get_own_lists (registry));
}

/* NULL if it is among `lists`. */
static char *
name_if_absent (LegioCatalogFile *file, const GPtrArray *lists)
{
  g_autoptr (LegioXmlReader) reader = open_list (file, NULL);
  g_autoptr (LegioTranslation) translation = NULL;
  xmlNode *root;

  if (reader == NULL || legio_lists_find_army (lists, file->list_id) != NULL)
    return NULL;

  root = legio_xml_reader_root (reader);
  translation = legio_translation_new (root);
  legio_translation_apply (translation, root);
  return g_strdup (legio_xml_string (root, "name", file->list_id));
}

char *
legio_lists_describe_left_out (const LegioRules *rules, const GPtrArray *lists)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GPtrArray) files = NULL;
  g_autofree char *joined = NULL;

  if (rules->based_on == NULL || rules->missing)
    return NULL;

  files = find_standard_files (rules);
  LEGIO_FOREACH (LegioCatalogFile, file, files)
    {
      char *name = name_if_absent (file, lists);

      if (name != NULL)
        g_ptr_array_add (names, name);
    }
  if (names->len == 0)
    return NULL;

  joined = legio_text_join (names, C_ ("list", ", "));
  return g_strdup_printf (
      ngettext ("A standard list cannot be read under these rules, and is left out: %s.",
                "Some standard lists cannot be read under these rules, and are left out: %s.",
                names->len),
      joined);
}

static GPtrArray *
find_suggestions (const LegioRules *rules)
{
  GPtrArray *files = legio_catalog_files_new ();

  if (!rules->missing)
    legio_catalog_files_add_suggestions (files,
                                         rules->based_on != NULL ? rules->based_on : rules->id);
  return files;
}

/* A suggestion's file is named for its id. */
static char *
dup_suggestion_id (const LegioCatalogFile *file)
{
  char *id = g_path_get_basename (file->path);

  id[strcspn (id, ".")] = '\0';
  return id;
}

gboolean
legio_lists_suggest (const LegioRules *rules, const char *id)
{
  g_autoptr (GPtrArray) files = find_suggestions (rules);

  LEGIO_FOREACH (const LegioCatalogFile, file, files)
    {
      g_autofree char *suggested = dup_suggestion_id (file);

      if (g_str_equal (suggested, id))
        return TRUE;
    }
  return FALSE;
}

GPtrArray *
legio_lists_load_suggestions (LegioFileRegistry *registry, const LegioRules *rules,
                              const GPtrArray *others, GPtrArray *all)
{
  g_autoptr (GPtrArray) files = find_suggestions (rules);
  GPtrArray *suggestions = legio_lists_new ();

  LEGIO_FOREACH (LegioCatalogFile, file, files)
    {
      g_autofree char *id = dup_suggestion_id (file);

      if (legio_lists_find_army (others, id) == NULL)
        add_list (registry, suggestions, rules, file);
    }

  g_ptr_array_extend (all, (GPtrArray *) others, NULL, NULL);
  g_ptr_array_extend (all, suggestions, NULL, NULL);
  g_ptr_array_sort (all, compare_lists);
  LEGIO_FOREACH (LegioList, list, suggestions)
    legio_list_add_allies (list, all);
  return suggestions;
}

static void
read_ids (LegioFileRegistry *registry, LegioCatalogFile *file)
{
  g_autoptr (GError) error = NULL;

  if (file->rules_id == NULL)
    {
      g_autoptr (LegioXmlReader) reader = open_list (file, &error);

      if (reader == NULL)
        legio_file_registry_add_fault (registry, error);
    }
}

/* An inherited list with the id of one of the others is read too, since the first keeps the id. */
GPtrArray *
legio_lists_load_uninherited (LegioFileRegistry *registry, const LegioRules *rules)
{
  const GPtrArray *files = legio_file_registry_get_own_lists (registry);
  g_autoptr (GHashTable) ids = g_hash_table_new (g_str_hash, g_str_equal);
  g_autoptr (GPtrArray) wanted = g_ptr_array_new ();

  LEGIO_FOREACH (LegioCatalogFile, file, files)
    {
      read_ids (registry, file);
      if (g_str_equal (file->rules_id, rules->id) ||
          (g_strcmp0 (file->rules_id, rules->based_on) == 0 &&
           legio_file_registry_has_fault (registry, file->path)))
        g_hash_table_add (ids, file->list_id);
    }
  LEGIO_FOREACH (LegioCatalogFile, file, files)
    if (g_hash_table_contains (ids, file->list_id))
      g_ptr_array_add (wanted, file);
  return wanted->len > 0 ? load_files (registry, rules, wanted) : legio_lists_new ();
}

/* Reads the player's folder afresh, since it may run in another thread. */
GPtrArray *
legio_lists_try (const LegioFileRegistry *registry, const LegioRules *rules, GPtrArray *refusals)
{
  g_autoptr (GPtrArray) files = find_standard_files (rules);
  GPtrArray *lists = legio_lists_new ();

  legio_catalog_files_add_own (files, registry->folder, "list");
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
