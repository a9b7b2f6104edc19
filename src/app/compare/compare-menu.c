/* SPDX-License-Identifier: MIT */

#include "app/compare/compare-menu.h"

#include "app/compare/compared.h"
#include "app/widgets/actions.h"
#include "files/document/definition-document.h"
#include "files/document/roster-document.h"

#include <glib/gi18n.h>

static void
append_pick (GMenu *menu, const char *label, LegioVersion version, LegioComparedKind kind,
             const char *id)
{
  legio_menu_append_value (menu, label, "compare.pick",
                           g_variant_new (LEGIO_PICK_TYPE, version, kind, id));
}

static void
append_open (GMenu *menu, LegioWorkspace *workspace, LegioVersion version, gboolean of_rosters)
{
  g_autoptr (GMenu) section = g_menu_new ();

  LEGIO_FOREACH (LegioOpenDocument, open_document, legio_workspace_get_open_documents (workspace))
    {
      const LegioDocument *document = legio_open_document_get_current (open_document);
      g_autofree char *label = legio_compared_label_open (open_document, workspace);

      if (of_rosters ? legio_document_get_roster (document) != NULL
                     : legio_document_get_definition (document) != NULL)
        append_pick (section, label, version, LEGIO_COMPARED_OPEN,
                     legio_open_document_get_id (open_document));
    }
  legio_menu_add_section (menu, of_rosters ? _ ("Open Rosters") : _ ("Being Edited"), section);
}

static void
append_rule_sets (GMenu *menu, LegioCatalog *catalog, LegioVersion version)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (catalog);
  g_autoptr (GMenu) section = g_menu_new ();

  LEGIO_FOREACH (const LegioRules, rules, all)
    append_pick (section, rules->name, version, LEGIO_COMPARED_RULES, rules->id);
  g_menu_append_section (menu, _ ("Rule Sets"), G_MENU_MODEL (section));
}

static void
append_lists (GMenu *menu, const GPtrArray *lists, LegioVersion version, gboolean of_rosters)
{
  g_autoptr (GMenu) submenu = g_menu_new ();

  LEGIO_FOREACH (const LegioList, list, lists)
    LEGIO_FOREACH (const LegioArmy, army, list->armies)
      if (!of_rosters || !army->core)
        {
          g_autofree char *name = legio_army_describe (army);

          append_pick (submenu, name, version,
                       of_rosters ? LEGIO_COMPARED_ARMY : LEGIO_COMPARED_LIST, army->id);
        }
  legio_menu_add_submenu (menu, of_rosters ? _ ("An _Army from a List") : _ ("A _List"), submenu);
}

GMenuModel *
legio_compare_menu_new (LegioWorkspace *workspace, const LegioRules *rules, LegioVersion version,
                        gboolean of_rosters)
{
  LegioCatalog *catalog = legio_workspace_get_catalog (workspace);
  g_autoptr (GMenuItem) file = g_menu_item_new (_ ("From a _File…"), NULL);
  g_autoptr (GMenu) others = g_menu_new ();
  GMenu *menu = g_menu_new ();

  append_open (menu, workspace, version, of_rosters);
  if (!of_rosters)
    append_rule_sets (menu, catalog, version);

  append_lists (others, legio_catalog_get_lists (catalog, rules), version, of_rosters);
  g_menu_item_set_action_and_target (file, "compare.pick-file", "u", version);
  g_menu_append_item (others, file);
  g_menu_append_section (menu, NULL, G_MENU_MODEL (others));
  return G_MENU_MODEL (menu);
}
