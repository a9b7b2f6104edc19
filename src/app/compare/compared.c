/* SPDX-License-Identifier: MIT */

#include "app/compare/compared.h"

#include "core/base/text.h"
#include "files/document/army-file.h"
#include "files/document/comparable.h"
#include "files/document/loading.h"
#include "files/document/roster-document.h"

#include <glib/gi18n.h>

LegioOpenDocument *
legio_compared_find_open (const LegioCompared *compared, LegioWorkspace *workspace)
{
  return compared->kind == LEGIO_COMPARED_OPEN ? legio_workspace_find_id (workspace, compared->id)
                                               : NULL;
}

static gboolean
shares_title (LegioOpenDocument *open_document, LegioWorkspace *workspace)
{
  LEGIO_FOREACH (LegioOpenDocument, other, legio_workspace_get_open_documents (workspace))
    if (other != open_document && g_strcmp0 (legio_open_document_get_title (other),
                                             legio_open_document_get_title (open_document)) == 0)
      return TRUE;
  return FALSE;
}

char *
legio_compared_label_open (LegioOpenDocument *open_document, LegioWorkspace *workspace)
{
  const char *title = legio_open_document_get_title (open_document);
  const char *path = legio_open_document_get_path (open_document);
  g_autofree char *name = path != NULL && shares_title (open_document, workspace)
                              ? g_filename_display_basename (path)
                              : g_strdup (title);

  if (legio_open_document_is_modified (open_document))
    return g_strdup_printf (_ ("%s (unsaved)"), name);
  return g_steal_pointer (&name);
}

/* Takes `document`, which may be NULL. */
static gboolean
keep (LegioCompared *compared, LegioDocument *document, const char *label)
{
  if (document == NULL)
    return FALSE;

  g_clear_pointer (&compared->document, legio_document_free);
  g_free (compared->label);
  compared->document = document;
  compared->label = legio_text_clean (label, FALSE);
  return TRUE;
}

static gboolean
refresh_open (LegioCompared *compared, LegioWorkspace *workspace)
{
  LegioOpenDocument *open_document = legio_compared_find_open (compared, workspace);
  g_autofree char *label = NULL;

  if (open_document == NULL)
    return FALSE;

  label = legio_compared_label_open (open_document, workspace);
  return keep (compared, legio_document_copy (legio_open_document_get_current (open_document)),
               label);
}

static gboolean
refresh_army (LegioCompared *compared, LegioCatalog *catalog)
{
  const LegioArmy *army = legio_catalog_find_army (
      catalog, legio_catalog_resolve_rules (catalog, compared->rules_id), compared->id);
  g_autoptr (LegioRoster) roster = NULL;

  if (army == NULL)
    return FALSE;
  if (compared->kind == LEGIO_COMPARED_LIST)
    return keep (compared, legio_comparable_of_army (army, catalog), army->name);

  roster = legio_roster_new_from_army (army);
  return keep (compared, legio_document_new_roster (roster, catalog), army->name);
}

/* A file goes by its name, since two versions of one army often have the same title. */
static gboolean
refresh_file (LegioCompared *compared)
{
  g_autofree char *path = g_filename_from_uri (compared->id, NULL, NULL);
  g_autofree char *stem = path != NULL ? legio_army_path_dup_stem (path) : NULL;

  if (stem != NULL && compared->label == NULL)
    compared->label = g_filename_display_name (stem);
  return path != NULL;
}

gboolean
legio_compared_refresh (LegioCompared *compared, LegioWorkspace *workspace)
{
  LegioCatalog *catalog = legio_workspace_get_catalog (workspace);
  const LegioRules *rules;

  switch (compared->kind)
    {
    case LEGIO_COMPARED_OPEN:
      return refresh_open (compared, workspace);
    case LEGIO_COMPARED_RULES:
      rules = legio_catalog_resolve_rules (catalog, compared->id);
      return keep (compared, legio_comparable_of_rules (rules, catalog), rules->name);
    case LEGIO_COMPARED_FILE:
      return refresh_file (compared);
    case LEGIO_COMPARED_CARRIED:
      return TRUE;
    default:
      return refresh_army (compared, catalog);
    }
}

LegioCompared *
legio_compared_new (LegioWorkspace *workspace, LegioComparedKind kind, const char *id,
                    const char *rules_id)
{
  g_autoptr (LegioCompared) compared = g_new (LegioCompared, 1);

  *compared = (LegioCompared){ kind, g_strdup (id), g_strdup (rules_id) };
  return legio_compared_refresh (compared, workspace) ? g_steal_pointer (&compared) : NULL;
}

LegioCompared *
legio_compared_new_for_rules (LegioWorkspace *workspace, const LegioRules *rules)
{
  LegioCatalog *catalog = legio_workspace_get_catalog (workspace);
  g_autoptr (LegioCompared) carried = NULL;

  if (legio_catalog_for_rules (catalog, rules) == catalog)
    return legio_compared_new (workspace, LEGIO_COMPARED_RULES, rules->id, NULL);

  carried = g_new0 (LegioCompared, 1);
  carried->kind = LEGIO_COMPARED_CARRIED;
  return keep (carried, legio_comparable_of_rules (rules, catalog), rules->name)
             ? g_steal_pointer (&carried)
             : NULL;
}

LegioCompared *
legio_compared_new_for_source (const LegioSource *source, LegioCatalog *catalog, const char *label)
{
  g_autoptr (LegioDocument) read =
      legio_document_read_xml (source->bytes, "", &(LegioReadOptions){ catalog }, NULL);
  g_autoptr (LegioCompared) compared = g_new0 (LegioCompared, 1);

  compared->kind = LEGIO_COMPARED_CARRIED;
  return read != NULL && keep (compared, legio_document_copy_into (read, catalog), label)
             ? g_steal_pointer (&compared)
             : NULL;
}

LegioCompared *
legio_compared_copy (const LegioCompared *compared)
{
  LegioCompared *copy = g_new (LegioCompared, 1);

  *copy = (LegioCompared){
    compared->kind,
    g_strdup (compared->id),
    g_strdup (compared->rules_id),
    g_strdup (compared->label),
    compared->document != NULL ? legio_document_copy (compared->document) : NULL,
  };
  return copy;
}

void
legio_compared_free (LegioCompared *compared)
{
  g_clear_pointer (&compared->document, legio_document_free);
  g_free (compared->id);
  g_free (compared->rules_id);
  g_free (compared->label);
  g_free (compared);
}
