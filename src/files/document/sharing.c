/* SPDX-License-Identifier: MIT */

#include "files/document/sharing.h"

#include "files/io/whole-file.h"
#include "files/xml/carried-xml.h"

#include <glib/gi18n.h>

static LegioDependencies *
find_dependencies (const LegioDocument *document)
{
  LegioDependencies *dependencies = legio_dependencies_new (document->catalog);

  if (document->kind->add_dependencies != NULL)
    document->kind->add_dependencies (document, dependencies);
  return dependencies;
}

GPtrArray *
legio_document_list_shared (const LegioDocument *document)
{
  g_autoptr (LegioDependencies) dependencies = find_dependencies (document);

  return legio_dependencies_list_sources (
      dependencies, document->kind->always_carries ? LEGIO_CARRY_ALL : LEGIO_CARRY_OWN);
}

/* A roster that has moved to other rules has no more use for those that it came with. */
static gboolean
depends_on_any (const LegioDocument *document, const GPtrArray *sources)
{
  g_autoptr (LegioDependencies) dependencies = find_dependencies (document);
  g_autoptr (GPtrArray) all = legio_dependencies_list_sources (dependencies, LEGIO_CARRY_ALL);

  LEGIO_FOREACH (const LegioSource, source, sources)
    if (legio_sources_find (all, source) != NULL)
      return TRUE;
  /* A carried list that the player's rules cannot read is missing, but is still wanted. */
  return dependencies->missing_lists->len > 0;
}

GPtrArray *
legio_document_list_kept (const LegioDocument *document)
{
  const GPtrArray *came_with = legio_catalog_get_carried (document->catalog);
  GPtrArray *carried = legio_sources_new ();

  if (came_with->len > 0 || document->kind->always_carries)
    {
      g_autoptr (GPtrArray) needed = legio_document_list_shared (document);

      if (depends_on_any (document, came_with))
        legio_sources_merge (carried, came_with);
      legio_sources_merge (carried, needed);
    }
  return carried;
}

GBytes *
legio_document_write_as_it_came (const LegioDocument *document)
{
  g_autoptr (GPtrArray) carried = legio_document_list_kept (document);

  return document->kind->write_carrying (document, carried);
}

static void
warn_of_missing (GPtrArray *warnings, const char *id)
{
  g_ptr_array_add (
      warnings,
      g_error_new (LEGIO_ERROR, LEGIO_ERROR_WARNING,
                   _ ("This also names “%s”, which Legio does not have, so it is not carried."),
                   id));
}

/* The document's own rule set comes first, and nothing can be priced without it. */
static gboolean
check_dependencies (const LegioDocument *document, GPtrArray *warnings, GError **error)
{
  g_autoptr (LegioDependencies) dependencies = find_dependencies (document);

  LEGIO_FOREACH (const LegioRules, rules, dependencies->rules)
    if (rules->missing && rules == dependencies->rules->pdata[0])
      {
        g_set_error (
            error, LEGIO_ERROR, LEGIO_ERROR_NOT_FOUND,
            rules->faulty
                ? _ ("The rule set “%s” has a fault. The start page offers to mend it.")
                : _ ("Legio does not have the rule set “%s”, so it cannot be carried. Ask for its "
                     "file, or choose another rule set."),
            rules->id);
        return FALSE;
      }
    else if (rules->missing)
      warn_of_missing (warnings, rules->id);

  LEGIO_FOREACH (const char, id, dependencies->missing_lists)
    warn_of_missing (warnings, id);
  return TRUE;
}

/* Files that are each within Legio's limits may together be past them. */
static gboolean
check_limits (GBytes *bytes, GError **error)
{
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, "", error);
  g_autoptr (GPtrArray) carried = NULL;

  if (reader == NULL || !legio_xml_reader_carries (reader))
    return reader != NULL;
  carried = legio_carried_read_xml (reader, error);
  return carried != NULL;
}

/* A rule set is whole in its own file, and has no place for the one that it is based on. */
static GBytes *
share_alone (const LegioDocument *document, const GPtrArray *left_out, GPtrArray *warnings)
{
  LEGIO_FOREACH (const LegioSource, source, left_out)
    g_ptr_array_add (warnings,
                     g_error_new (LEGIO_ERROR, LEGIO_ERROR_WARNING,
                                  _ ("This is based on “%s”, and a rule set cannot carry another. "
                                     "Share that too."),
                                  source->name));
  return document->kind->write_xml (document);
}

GBytes *
legio_document_share (const LegioDocument *document, GPtrArray *warnings, GError **error)
{
  g_autoptr (GPtrArray) carried = legio_document_list_shared (document);
  g_autoptr (GBytes) bytes = NULL;

  if (document->kind->check != NULL && !document->kind->check (document, error))
    return NULL;
  if (document->kind->write_carrying == NULL)
    return share_alone (document, carried, warnings);
  if (!check_dependencies (document, warnings, error))
    return NULL;

  bytes = document->kind->write_carrying (document, carried);
  return check_limits (bytes, error) ? g_steal_pointer (&bytes) : NULL;
}

gboolean
legio_document_share_to (const LegioDocument *document, const char *path, GPtrArray *warnings,
                         GError **error)
{
  g_autoptr (GError) failure = NULL;
  g_autoptr (GBytes) bytes = legio_document_share (document, warnings, &failure);

  if (failure == NULL)
    return legio_file_write (path, legio_file_kind (document->kind, "xml"), bytes, warnings, error);

  legio_set_file_error (error, failure->code, path, 0, _ ("Nothing was written. %s"),
                        failure->message);
  return FALSE;
}
