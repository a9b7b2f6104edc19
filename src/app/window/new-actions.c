/* SPDX-License-Identifier: MIT */

#include "app/window/new-actions.h"

#include "app/audit/audit-page.h"
#include "app/base/settings.h"
#include "app/base/signals.h"
#include "app/battle/battle-page.h"
#include "app/battle/rolling.h"
#include "app/game/game-page.h"
#include "app/game/new-game-window.h"
#include "app/matchup/matchup-page.h"
#include "app/playtest/playtest-page.h"
#include "app/shopping/shopping-page.h"
#include "app/tabletop/tabletop-start.h"
#include "app/widgets/dialogs.h"
#include "app/window/editors.h"
#include "app/window/open-actions.h"
#include "core/game/rulebook.h"
#include "files/document/battle-document.h"
#include "files/document/definition-document.h"
#include "files/document/game-document.h"
#include "files/document/roster-document.h"
#include "files/document/scenarios.h"
#include "files/editing/new-definition.h"

#include <glib/gi18n.h>

static LegioCatalog *
catalog_of (LegioWindow *window)
{
  return legio_workspace_get_catalog (legio_window_get_workspace (window));
}

static const LegioRules *
rules_of (LegioWindow *window)
{
  return legio_workspace_get_rules (legio_window_get_workspace (window));
}

/* NULL unless it is a roster's page. */
static const LegioRoster *
roster_of (LegioPage *page)
{
  const LegioDocument *document = legio_page_get_document (page);

  return document != NULL ? legio_document_get_roster (document) : NULL;
}

/* Takes `document`. */
static void
add_document (gpointer window, LegioDocument *document)
{
  g_autoptr (LegioOpenDocument) open_document = legio_open_document_new (document);

  legio_window_add_document (window, open_document);
}

static void
new_tab (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_window_add_start_page (window);
}

static void
show_start_page (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_window_show_start_page (window);
}

/* The parameter is an army's id, or empty for a blank roster. */
static void
new_roster (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const LegioArmy *army = legio_catalog_find_army (catalog_of (window), rules_of (window),
                                                   g_variant_get_string (parameter, NULL));
  g_autoptr (LegioRoster) roster =
      army != NULL ? legio_roster_new_from_army (army) : legio_roster_new (rules_of (window));

  add_document (window, legio_document_new_roster (roster, catalog_of (window)));
}

static void
add_definition (LegioWindow *window, LegioElement *root)
{
  add_document (window, legio_document_new_definition (root, catalog_of (window)));
}

static void
new_rules (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  add_definition (window, legio_house_rules_new (rules_of (window), catalog_of (window)));
}

/* Built-in rules are never changed, so for them this starts a copy. */
static void
edit_rules (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const LegioCatalogFile *catalog_file =
      legio_catalog_get_file (catalog_of (window), rules_of (window));
  g_autoptr (GFile) file = g_file_new_for_path (catalog_file->path);

  if (catalog_file->built_in)
    new_rules (action, parameter, window);
  else
    legio_open_file (window, file);
}

/* The parameter is the id of a list to copy, or empty for none. */
static void
new_list (GSimpleAction *action, GVariant *id, gpointer window)
{
  const LegioArmy *army = legio_catalog_find_army (catalog_of (window), rules_of (window),
                                                   g_variant_get_string (id, NULL));

  add_definition (window, army != NULL
                              ? legio_own_list_new_from_list (army->list, catalog_of (window))
                              : legio_own_list_new (rules_of (window), catalog_of (window)));
}

static void
new_list_from_roster (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioPage *page = legio_window_get_page (window);
  LegioCatalog *catalog = legio_page_get_document (page)->catalog;

  add_document (window, legio_document_new_definition (
                            legio_own_list_new_from_roster (roster_of (page), catalog), catalog));
}

static void
show_audit (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_window_add_page (window, legio_audit_page_new (legio_window_get_workspace (window)));
}

/* The army's tab may have closed while a large table was rolled. */
static void
add_battle (gpointer window, LegioDocument *document, const char *army_id)
{
  LegioOpenDocument *army =
      army_id != NULL ? legio_workspace_find_id (legio_window_get_workspace (window), army_id)
                      : NULL;

  add_document (window, document);
  if (army != NULL)
    legio_battle_page_start_with (LEGIO_BATTLE_PAGE (legio_window_get_page (window)), army);
}

/* A roster that is being shown gives its rules, and is the south unless it is empty or a collection
 * of figures. */
static void
new_battle (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioPage *page = legio_window_get_page (window);
  const LegioRoster *roster = roster_of (page);
  const LegioRules *rules = roster != NULL ? roster->rules : rules_of (window);
  const char *army_id =
      roster != NULL && roster->limit != LEGIO_NO_LIMIT && legio_roster_units (roster) > 0
          ? legio_open_document_get_id (legio_page_get_open_document (page))
          : NULL;

  legio_roll_new_battle (window, legio_catalog_for_rules (catalog_of (window), rules), rules,
                         army_id, add_battle);
}

static void
new_scenario (GSimpleAction *action, GVariant *id, gpointer window)
{
  g_autoptr (GError) error = NULL;
  LegioDocument *document =
      legio_scenario_open (g_variant_get_string (id, NULL), catalog_of (window), &error);

  if (document != NULL)
    add_document (window, document);
  else
    legio_show_error (window, _ ("Could Not Open the Scenario"), error);
}

/* The game takes the place of the page that its armies were chosen on. */
static void
on_tabletop_started (LegioPage *start, LegioOpenDocument *open_document)
{
  LegioWindow *window = LEGIO_WINDOW (gtk_widget_get_root (GTK_WIDGET (start)));

  legio_window_replace_page (window, start,
                             legio_editor_new (legio_window_get_workspace (window), open_document));
}

/* It starts with the roster being shown, or the armies of the battle. */
static void
new_tabletop (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioPage *shown = legio_window_get_page (window);
  const LegioDocument *document = legio_page_get_document (shown);
  const LegioBattle *battle =
      document != NULL && document->kind == &legio_battle_kind ? document->data : NULL;
  LegioPage *start = legio_tabletop_start_new (
      legio_window_get_workspace (window),
      battle != NULL ? battle->deployments[LEGIO_SIDE_SOUTH].roster : roster_of (shown),
      battle != NULL ? battle->deployments[LEGIO_SIDE_NORTH].roster : NULL);

  if (battle != NULL)
    legio_tabletop_start_set_ending (LEGIO_TABLETOP_START (start), battle->scenario.turn_limit,
                                     battle->scenario.break_point);
  g_signal_connect (start, "started", G_CALLBACK (on_tabletop_started), NULL);
  legio_window_add_page (window, start);
}

/* Of the battle being shown. */
static void
new_game (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioPage *page = legio_window_get_page (window);
  g_autoptr (GError) error = NULL;
  GtkWindow *dialog;

  if (!legio_battle_page_require_armies (LEGIO_BATTLE_PAGE (page)))
    return;

  dialog = legio_new_game_window_new (legio_page_get_document (page), &error);
  if (dialog == NULL)
    {
      legio_show_error (window, _ ("This Battle Cannot Be Played"), error);
      return;
    }
  legio_connect (dialog, "started", legio_window_add_document, window);
  legio_present_over (window, dialog);
}

/* The game being shown, from its start and with new dice. */
static void
play_again (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const LegioDocument *document = legio_page_get_document (legio_window_get_page (window));
  const LegioGame *played = document->data;
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioGame) game =
      legio_game_begin (played->setup->battle, &played->setup->options, &played->seating, &error);

  if (game != NULL)
    add_document (window, legio_document_new_game (game, document->catalog));
  else
    legio_show_error (window, _ ("This Battle Cannot Be Played"), error);
}

/* The roster being shown, if it is one, is the player's own army. */
static void
show_matchup (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  const LegioRoster *ours = roster_of (legio_window_get_page (window));

  legio_window_add_page (
      window, legio_matchup_page_new (legio_window_get_workspace (window),
                                      ours != NULL ? ours->rules : rules_of (window), ours, NULL));
}

static void
on_battle_watched (LegioPage *playtest, LegioOpenDocument *game)
{
  GtkRoot *window = gtk_widget_get_root (GTK_WIDGET (playtest));
  LegioPage *page;

  if (window == NULL)
    return;

  legio_window_add_document (LEGIO_WINDOW (window), game);
  page = legio_window_get_page (LEGIO_WINDOW (window));
  legio_game_model_replay (legio_game_page_get_selection (LEGIO_GAME_PAGE (page))->model, 0);
}

/* Of the roster being shown. */
static void
show_playtest (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioPage *page =
      legio_playtest_page_new (legio_window_get_workspace (window),
                               legio_page_get_open_document (legio_window_get_page (window)));

  g_signal_connect (page, "watched", G_CALLBACK (on_battle_watched), NULL);
  legio_window_add_page (window, page);
}

static void
show_collection (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autofree char *path = legio_settings_dup_collection ();
  g_autoptr (LegioRoster) roster = NULL;

  if (path != NULL && g_file_test (path, G_FILE_TEST_EXISTS))
    {
      g_autoptr (GFile) file = g_file_new_for_path (path);

      legio_open_file (window, file);
      return;
    }
  roster = legio_roster_new (rules_of (window));
  roster->limit = LEGIO_NO_LIMIT;
  legio_set_text (&roster->name, _ ("My Collection"));
  add_document (window, legio_document_new_roster (roster, catalog_of (window)));
}

/* For the roster being shown, if it is one. */
static void
show_shopping_list (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioPage *page = legio_window_get_page (window);
  const gboolean is_army = roster_of (page) != NULL && roster_of (page)->limit != LEGIO_NO_LIMIT;

  legio_window_add_page (
      window, legio_shopping_page_new (legio_window_get_workspace (window),
                                       is_army ? legio_page_get_open_document (page) : NULL, NULL));
}

/* The parameter has the URI of each roster's file. */
static void
show_shopping_list_for (GSimpleAction *action, GVariant *uris, gpointer window)
{
  g_autofree const char **given = g_variant_get_strv (uris, NULL);
  g_autoptr (GPtrArray) paths = g_ptr_array_new_null_terminated (1, g_free, TRUE);

  for (const char **uri = given; *uri != NULL; uri++)
    {
      g_autoptr (GFile) file = g_file_new_for_commandline_arg (*uri);
      char *path = legio_require_path (window, file);

      if (path != NULL)
        g_ptr_array_add (paths, path);
    }
  legio_window_add_page (window, legio_shopping_page_new (legio_window_get_workspace (window), NULL,
                                                          (const char **) paths->pdata));
}

/* clang-format off */
static const GActionEntry actions[] = {
  { "new-tab", new_tab },
  { "start-page", show_start_page },
  { "new-roster", new_roster, "s" },
  { "new-battle", new_battle },
  { "new-scenario", new_scenario, "s" },
  { "new-tabletop", new_tabletop },
  { "new-game", new_game },
  { "play-again", play_again },
  { "new-rules", new_rules },
  { "edit-rules", edit_rules },
  { "new-list", new_list, "s" },
  { "new-list-from-roster", new_list_from_roster },
  { "show-audit", show_audit },
  { "show-matchup", show_matchup },
  { "playtest", show_playtest },
  { "show-collection", show_collection },
  { "shopping-list", show_shopping_list },
  { "shopping-list-for", show_shopping_list_for, "as" },
};
/* clang-format on */

static gboolean
shows_roster (LegioPage *page)
{
  return roster_of (page) != NULL;
}

/* And not a collection of figures, or an army under rules that have no game. */
static gboolean
shows_playable_army (LegioPage *page)
{
  LegioRulebook book;

  return shows_roster (page) && roster_of (page)->limit != LEGIO_NO_LIMIT &&
         legio_rulebook_init (&book, roster_of (page)->rules, NULL);
}

static gboolean
shows_playable_battle (LegioPage *page)
{
  const LegioDocument *document =
      LEGIO_IS_BATTLE_PAGE (page) ? legio_page_get_document (page) : NULL;
  const LegioBattle *battle = document != NULL ? document->data : NULL;
  LegioRulebook book;

  return battle != NULL && legio_rulebook_init (&book, battle->rules, NULL);
}

static gboolean
shows_game (LegioPage *page)
{
  return LEGIO_IS_GAME_PAGE (page);
}

void
legio_new_actions_add (LegioWindow *window)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  legio_window_enable_action_when (window, "new-game", shows_playable_battle);
  legio_window_enable_action_when (window, "play-again", shows_game);
  legio_window_enable_action_when (window, "new-list-from-roster", shows_roster);
  legio_window_enable_action_when (window, "playtest", shows_playable_army);
}
