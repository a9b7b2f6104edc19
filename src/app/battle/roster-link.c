/* SPDX-License-Identifier: MIT */

#include "app/battle/roster-link.h"

#include "app/battle/battle-pane.h"
#include "files/catalog/roster-rules.h"
#include "files/document/battle-armies.h"
#include "files/document/battle-document.h"
#include "files/document/roster-document.h"
#include "files/xml/roster-xml.h"

struct LegioRosterLink {
  LegioWorkspace *workspace;
  LegioOpenDocument *battle;
  LegioSide side;

  /* From a copy's XML to its tab's id, so that undoing a choice of army undoes its link too. */
  GHashTable *tabs;
};

LegioRosterLink *
legio_roster_link_new (LegioWorkspace *workspace, LegioOpenDocument *battle, LegioSide side)
{
  const LegioRosterLink link = {
    workspace,
    battle,
    side,
    g_hash_table_new_full (g_bytes_hash, g_bytes_equal, (GDestroyNotify) g_bytes_unref, g_free),
  };

  return g_memdup2 (&link, sizeof link);
}

void
legio_roster_link_free (LegioRosterLink *link)
{
  g_hash_table_unref (link->tabs);
  g_free (link);
}

static const LegioBattle *
battle_of (const LegioRosterLink *link)
{
  return legio_open_document_get_battle (link->battle);
}

static LegioCatalog *
catalog_of (const LegioRosterLink *link)
{
  return legio_open_document_get_current (link->battle)->catalog;
}

static const LegioRoster *
copy_of (const LegioRosterLink *link)
{
  return battle_of (link)->deployments[link->side].roster;
}

static const LegioRoster *
roster_of (LegioOpenDocument *tab)
{
  return legio_document_get_roster (legio_open_document_get_current (tab));
}

static void
note_tab (LegioRosterLink *link, const LegioRoster *copy, LegioOpenDocument *tab)
{
  g_hash_table_insert (link->tabs, legio_roster_to_xml (copy),
                       tab != NULL ? g_strdup (legio_open_document_get_id (tab)) : NULL);
}

void
legio_roster_link_set_tab (LegioRosterLink *link, LegioOpenDocument *tab)
{
  note_tab (link, copy_of (link), tab);
}

static LegioOpenDocument *
find_tab (const LegioRosterLink *link)
{
  g_autofree char *path = legio_battle_find_source (battle_of (link), link->side);
  g_autoptr (GBytes) xml = copy_of (link) != NULL ? legio_roster_to_xml (copy_of (link)) : NULL;
  const char *id = xml != NULL ? g_hash_table_lookup (link->tabs, xml) : NULL;

  LEGIO_FOREACH (LegioOpenDocument, tab, legio_workspace_get_open_documents (link->workspace))
    if (roster_of (tab) != NULL &&
        (g_strcmp0 (id, legio_open_document_get_id (tab)) == 0 ||
         (path != NULL && g_strcmp0 (path, legio_open_document_get_path (tab)) == 0)))
      return tab;
  return NULL;
}

/* Under the rules of the battle's copy. */
static LegioRoster *
read_tab (const LegioRosterLink *link, LegioOpenDocument *tab)
{
  if (roster_of (tab)->rules == copy_of (link)->rules)
    return legio_roster_ref (roster_of (tab));
  return legio_roster_copy_with_rules (roster_of (tab), copy_of (link)->rules, catalog_of (link));
}

void
legio_roster_link_follow_save (LegioRosterLink *link)
{
  LegioOpenDocument *tab = find_tab (link);
  const char *path = tab != NULL ? legio_open_document_get_path (tab) : NULL;
  g_autofree char *known = legio_battle_find_source (battle_of (link), link->side);
  g_autoptr (LegioBattle) linked = NULL;

  if (path == NULL || g_strcmp0 (path, known) == 0)
    return;
  linked = legio_battle_copy (battle_of (link));
  legio_battle_set_source (linked, link->side, path);
  legio_open_document_amend (link->battle, legio_document_new_battle (linked, catalog_of (link)));
}

gboolean
legio_roster_link_has_changed (LegioRosterLink *link)
{
  LegioOpenDocument *tab = find_tab (link);
  g_autoptr (LegioRoster) roster = tab != NULL ? read_tab (link, tab) : NULL;
  g_autoptr (GBytes) now = NULL;
  g_autoptr (GBytes) then = NULL;

  if (roster == NULL)
    return legio_battle_roster_has_changed (battle_of (link), link->side, catalog_of (link));

  now = legio_roster_to_xml (roster);
  then = legio_roster_to_xml (copy_of (link));
  return !g_bytes_equal (now, then);
}

LegioBattle *
legio_roster_link_take (LegioRosterLink *link, GError **error)
{
  LegioOpenDocument *tab = find_tab (link);
  g_autoptr (LegioRoster) roster = tab != NULL ? read_tab (link, tab) : NULL;

  if (roster == NULL)
    return legio_battle_update_roster (battle_of (link), link->side, catalog_of (link), error);

  note_tab (link, roster, tab);
  return legio_battle_deploy_from (battle_of (link), link->side, roster,
                                   legio_open_document_get_path (tab), error);
}
