/* SPDX-License-Identifier: MIT */

#include "app/window/compare-actions.h"

#include "app/compare/compare-page.h"
#include "files/document/definition-document.h"
#include "files/document/roster-document.h"

/* NULL unless the page being shown edits something. */
static const LegioDocument *
get_edited (LegioWindow *window)
{
  LegioOpenDocument *open_document = legio_page_get_open_document (legio_window_get_page (window));

  return open_document != NULL ? legio_open_document_get_current (open_document) : NULL;
}

static const LegioRoster *
get_edited_roster (LegioWindow *window)
{
  return get_edited (window) != NULL ? legio_document_get_roster (get_edited (window)) : NULL;
}

static LegioCompared *
compare_edited (LegioWindow *window)
{
  LegioOpenDocument *open_document = legio_page_get_open_document (legio_window_get_page (window));

  return legio_compared_new (legio_window_get_workspace (window), LEGIO_COMPARED_OPEN,
                             legio_open_document_get_id (open_document), NULL);
}

static const LegioRules *
get_rules_in_use (LegioWindow *window)
{
  const LegioRoster *roster = get_edited_roster (window);

  return roster != NULL ? roster->rules
                        : legio_workspace_get_rules (legio_window_get_workspace (window));
}

static void
compare (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_window_add_page (
      window, legio_compare_page_new (
                  legio_window_get_workspace (window), get_rules_in_use (window)->id, TRUE,
                  get_edited_roster (window) != NULL ? compare_edited (window) : NULL, NULL));
}

static void
compare_files (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioWorkspace *workspace = legio_window_get_workspace (window);
  const char *before;
  const char *after;

  g_variant_get (parameter, "(&s&s)", &before, &after);
  legio_window_add_page (
      window,
      legio_compare_page_new (workspace, get_rules_in_use (window)->id, TRUE,
                              legio_compared_new (workspace, LEGIO_COMPARED_FILE, before, NULL),
                              legio_compared_new (workspace, LEGIO_COMPARED_FILE, after, NULL)));
}

/* House rules go against their base. Anything else goes against itself as it was last saved. */
static LegioPage *
compare_definition (LegioWindow *window, const LegioElement *root)
{
  LegioWorkspace *workspace = legio_window_get_workspace (window);
  const gboolean is_list = legio_element_is (root, "list");
  const char *base = legio_element_get (root, "based-on");
  const char *id = *base != '\0' ? base : legio_element_get (root, "id");
  const char *rules_id = is_list ? legio_element_get (root, "rules") : id;

  return legio_compare_page_new (
      workspace, rules_id, FALSE,
      legio_compared_new (workspace, is_list ? LEGIO_COMPARED_LIST : LEGIO_COMPARED_RULES, id,
                          rules_id),
      compare_edited (window));
}

/* The rules in use if they are house rules, or else the first that are based on them; or NULL. */
static const LegioRules *
find_house_rules (const LegioRules *in_use, LegioCatalog *catalog)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (catalog);

  if (in_use->based_on != NULL)
    return in_use;
  LEGIO_FOREACH (const LegioRules, rules, all)
    if (g_strcmp0 (rules->based_on, in_use->id) == 0)
      return rules;
  return NULL;
}

static LegioPage *
compare_house_rules (LegioWindow *window)
{
  LegioWorkspace *workspace = legio_window_get_workspace (window);
  const LegioRules *in_use = get_rules_in_use (window);
  const LegioRules *house = find_house_rules (in_use, legio_workspace_get_catalog (workspace));

  return legio_compare_page_new (
      workspace, in_use->id, FALSE,
      legio_compared_new (workspace, LEGIO_COMPARED_RULES,
                          house != NULL ? house->based_on : in_use->id, NULL),
      house != NULL ? legio_compared_new_for_rules (workspace, house) : NULL);
}

static void
show_differences (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const LegioDocument *edited = get_edited (window);
  const LegioElement *root = edited != NULL ? legio_document_get_definition (edited) : NULL;

  legio_window_add_page (window, root != NULL ? compare_definition (window, root)
                                              : compare_house_rules (window));
}

void
legio_compare_actions_add (LegioWindow *window)
{
  static const GActionEntry actions[] = {
    { "compare", compare },
    { "compare-files", compare_files, "(ss)" },
    { "show-differences", show_differences },
  };

  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
}
