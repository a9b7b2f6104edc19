/* SPDX-License-Identifier: MIT */

/* Operates the real window at random. A GTK warning is fatal here as in every test, and the
 * sanitizers' build adds leaks. Set LEGIO_SEED to try another run, LEGIO_ACTIONS to change its
 * length, and G_MESSAGES_DEBUG=Legio to follow it. */

#include "app/base/settings.h"
#include "app/battle/map-canvas.h"
#include "app/documents/output/print-preview.h"
#include "app/game/board/board-canvas.h"
#include "app/import/import-window.h"
#include "app/playtest/playtest-model.h"
#include "app/start/armies/armies-card.h"
#include "app/start/armies/army-file-row.h"
#include "app/tabletop/tabletop-page.h"
#include "tests/app/window/lockstep.h"
#include "tests/support/app/controls.h"
#include "tests/support/app/driver.h"
#include "tests/support/app/games.h"
#include "tests/support/armies.h"
#include "tests/support/club.h"

#define N_ACTIONS 5000
#define ACTIONS_A_VISIT 50
#define ACTIONS_A_FRAME 10
#define ACTIONS_A_DIALOG 25
#define N_ARMIES 6
#define MOST_OPPONENTS 2

static const char *const texts[] = {
  "",   "0",         "3", "-2",    "7,5",      "9999", "1e9",          " ",
  "HI", "2 LC*J,Sh", "×", "Elite", "<b>&amp;", "=1+1", "Ἑταῖροι שלום", "a_b %s",
};

static const char *const page_actions[] = {
  "win.undo",     "win.undo",       "win.redo",    "row.duplicate",
  "row.delete",   "row.move-up",    "row.more",    "row.move-down",
  "element.copy", "element.remove", "battle.roll", "battle.paint-zones",
};

/* Whether some page has had each of them. One that was renamed would be skipped in silence. */
static gboolean page_action_found[G_N_ELEMENTS (page_actions)];

#define PICK(random, array) ((array)[g_rand_int_range ((random), 0, G_N_ELEMENTS (array))])

/* A playtest plays at least one seed against every opponent, so the linker sends it through here.
 * NOLINTBEGIN(bugprone-reserved-identifier) */
__typeof__ (legio_playtest_model_start) __real_legio_playtest_model_start;
__typeof__ (legio_playtest_model_start) __wrap_legio_playtest_model_start;

void
__wrap_legio_playtest_model_start (LegioPlaytestModel *self, const LegioRoster *roster,
                                   const LegioRoster *rival, const GPtrArray *opponents,
                                   const char *caveat, LegioCatalog *catalog, GPtrArray *warnings)
{
  g_autoptr (GPtrArray) latest = g_ptr_array_new ();

  for (guint i = opponents->len - MIN (opponents->len, MOST_OPPONENTS); i < opponents->len; i++)
    g_ptr_array_add (latest, opponents->pdata[i]);
  __real_legio_playtest_model_start (self, roster, rival, latest, caveat, catalog, warnings);
}
/* NOLINTEND(bugprone-reserved-identifier) */

static guint
below (GRand *random, guint limit)
{
  return (guint) g_rand_int_range (random, 0, (int) limit);
}

static gboolean
is_in_view (GtkWidget *widget)
{
  GtkWidget *window = GTK_WIDGET (legio_drive_window ());
  graphene_rect_t bounds;

  return gtk_widget_compute_bounds (widget, window, &bounds) &&
         gtk_widget_contains (window, bounds.origin.x, bounds.origin.y) &&
         gtk_widget_contains (window, bounds.origin.x + bounds.size.width,
                              bounds.origin.y + bounds.size.height);
}

static void
use_menu (GRand *random, GtkMenuButton *button)
{
  const GPtrArray *lists = legio_catalog_get_lists (legio_drive_catalog (), legio_drive_rules ());
  g_autoptr (GPtrArray) armies = legio_lists_armies (lists);

  if (gtk_widget_activate_action (GTK_WIDGET (button), "picker.army", "s",
                                  ((LegioArmy *) armies->pdata[below (random, armies->len)])->id))
    return;

  /* A player can only open a menu that is on the screen. */
  legio_lockstep_advance ();
  if (gtk_widget_get_mapped (GTK_WIDGET (button)) && is_in_view (GTK_WIDGET (button)))
    gtk_menu_button_popup (button);
}

static void
use_map (GRand *random, GtkWidget *map)
{
  static const char *const moves[] = { "Left",   "Right",      "Up",          "Down",  "space",
                                       "space",  "space",      "t",           "q",     "shift+e",
                                       "Delete", "Escape",     "1",           "2",     "3",
                                       "4",      "shift+Down", "shift+space", "ctrl+a" };

  gtk_widget_grab_focus (map);
  if (below (random, 4) == 0)
    assert_true (gtk_widget_activate_action (map, "map.add", "s",
                                             below (random, 2) == 0 ? "woods" : "road"));
  else
    for (guint i = 0; i < 4 && gtk_widget_has_focus (map); i++)
      legio_drive_key (PICK (random, moves));
}

static void
use_board (GRand *random, GtkWidget *board)
{
  static const char *const keys[] = { "n",      "n",  "t",    "Return", "Return",
                                      "ctrl+a", "Up", "Down", "Left",   "shift+Up",
                                      "e",      "o",  "plus" };

  gtk_widget_grab_focus (board);
  for (guint i = 0; i < 4; i++)
    legio_drive_key (PICK (random, keys));
}

static void
use (GRand *random, GtkWidget *control)
{
  if (GTK_IS_BUTTON (control))
    g_signal_emit_by_name (control, "clicked");
  else if (GTK_IS_SPIN_BUTTON (control))
    gtk_spin_button_set_value (GTK_SPIN_BUTTON (control), below (random, 300));
  else if (GTK_IS_EDITABLE (control))
    {
      gtk_widget_grab_focus (control);
      gtk_editable_set_text (GTK_EDITABLE (control), PICK (random, texts));
      if (GTK_IS_SEARCH_ENTRY (control))
        g_signal_emit_by_name (control, "activate");
    }
  else if (GTK_IS_TEXT_VIEW (control))
    gtk_text_buffer_set_text (gtk_text_view_get_buffer (GTK_TEXT_VIEW (control)),
                              PICK (random, texts), -1);
  else if (GTK_IS_DROP_DOWN (control))
    gtk_drop_down_set_selected (
        GTK_DROP_DOWN (control),
        below (
            random,
            MAX (g_list_model_get_n_items (gtk_drop_down_get_model (GTK_DROP_DOWN (control))), 1)));
  else if (GTK_IS_MENU_BUTTON (control))
    use_menu (random, GTK_MENU_BUTTON (control));
  else if (GTK_IS_SWITCH (control))
    gtk_switch_set_active (GTK_SWITCH (control), !gtk_switch_get_active (GTK_SWITCH (control)));
  else if (LEGIO_IS_MAP_CANVAS (control))
    use_map (random, control);
  else if (LEGIO_IS_BOARD_CANVAS (control))
    use_board (random, control);
  else
    gtk_widget_activate (control);
}

/* These would leave the page, or wait for a file to be chosen. */
static gboolean
is_fair_game (GtkWidget *control)
{
  const char *action = GTK_IS_ACTIONABLE (control)
                           ? gtk_actionable_get_action_name (GTK_ACTIONABLE (control))
                           : NULL;

  return gtk_widget_is_sensitive (control) &&
         (action == NULL || !g_str_has_prefix (action, "win."));
}

/* A question or a popover has the player's attention until it goes. */
static GtkWidget *
find_scene (void)
{
  GtkWidget *page = GTK_WIDGET (legio_window_get_page (legio_drive_window ()));
  GtkWidget *scene = legio_drive_look_type (NULL, ADW_TYPE_MESSAGE_DIALOG);

  if (scene == NULL)
    scene = legio_drive_look_type (page, GTK_TYPE_POPOVER);
  return scene != NULL ? scene : page;
}

static void
use_page_action (GtkWidget *page, guint index)
{
  page_action_found[index] |= gtk_widget_activate_action (page, page_actions[index], NULL);
}

static void
act (GRand *random)
{
  g_autoptr (GtkWidget) scene = g_object_ref (find_scene ());
  g_autoptr (GPtrArray) controls = legio_list_controls (scene);
  g_autoptr (GtkWidget) control = NULL;

  for (guint i = controls->len; i-- > 0;)
    if (!is_fair_game (controls->pdata[i]))
      g_ptr_array_remove_index (controls, i);

  g_debug ("Acting on %s, which has %u controls", G_OBJECT_TYPE_NAME (scene), controls->len);
  if (LEGIO_IS_PAGE (scene) && below (random, 6) == 0)
    use_page_action (scene, below (random, G_N_ELEMENTS (page_actions)));
  else if (controls->len > 0)
    use (random, control = g_object_ref (controls->pdata[below (random, controls->len)]));
  if (GTK_IS_POPOVER (scene) && gtk_widget_get_mapped (scene))
    gtk_popover_popdown (GTK_POPOVER (scene));

  /* Drawing after every action would take three times as long, but these two finish later. */
  if (GTK_IS_DROP_DOWN (control) || !LEGIO_IS_PAGE (scene))
    legio_drive_drain ();
}

static GBytes *
save_state (LegioPage *page)
{
  const LegioDocument *document = legio_page_get_document (page);

  return legio_page_get_open_document (page) != NULL ? document->kind->write_xml (document)
                                                     : g_bytes_new (NULL, 0);
}

static void
open_one_of_each (void)
{
  g_autoptr (LegioTestRun) battle = legio_test_cli ("terrain", "--seed", "7", "-o", "battle.xml");
  g_autofree char *saved = legio_test_source_path ("tests/files/document/saved/tabletop-2.xml");
  g_autofree char *table = legio_test_read (saved);
  g_autoptr (LegioRoster) few = legio_test_small_roster (LEGIO_DEFAULT_RULES, "LI*J", "MI*B");

  assert_int_equal (battle->status, 0);
  legio_workspace_set_rules (legio_drive_workspace (), "irregular-ancients");
  legio_drive_action ("win.new-roster", "heraclea-epirot");
  legio_workspace_set_rules (legio_drive_workspace (), LEGIO_DEFAULT_RULES);
  legio_drive_open ("battle.xml");
  legio_drive_open_standard_game (NULL);
  legio_test_write ("shared.xml", CLUB_SHARED);
  legio_drive_open ("shared.xml");
  legio_test_write ("table.xml", table);
  legio_drive_open ("table.xml");
  g_settings_set_uint (legio_settings (), "playtest-battles", 1);
  g_settings_set_uint (legio_settings (), "worth-battles", 1);
  legio_test_save_roster (few, "few.xml");
  legio_drive_open ("few.xml");
  legio_drive_action ("win.playtest", NULL);
  assert_shown ("All opponents");
  legio_drive_action ("win.new-tabletop", NULL);
  legio_drive_action ("win.shopping-list", NULL);
  legio_drive_action ("win.new-rules", NULL);
  legio_drive_action ("win.show-differences", NULL);
  legio_drive_action ("win.new-list", "successors");
  legio_drive_action ("win.new-roster", "later-carthage");
  legio_drive_action ("win.compare", NULL);
  legio_drive_action ("win.show-matchup", NULL);
}

static guint
get_setting (const char *variable, guint fallback)
{
  const char *text = g_getenv (variable);
  guint64 number = fallback;

  if (text != NULL && !g_ascii_string_to_unsigned (text, 10, 0, G_MAXUINT, &number, NULL))
    fail_msg ("%s must be a whole number, not \"%s\"", variable, text);
  return (guint) number;
}

/* The page that starts a game at a real table gives way to the game, which is visited instead. */
static void
follow_started_game (GPtrArray *pages, GPtrArray *firsts)
{
  g_autoptr (GPtrArray) open = legio_list_open_pages ();

  for (guint i = 0; i < pages->len; i++)
    if (!g_ptr_array_find (open, pages->pdata[i], NULL))
      {
        pages->pdata[i] = legio_window_get_page (legio_drive_window ());
        assert_true (LEGIO_IS_TABLETOP_PAGE (pages->pdata[i]));
        g_bytes_unref (firsts->pdata[i]);
        firsts->pdata[i] = save_state (pages->pdata[i]);
      }
}

static void
return_to_page (GRand *random)
{
  while (!LEGIO_IS_PAGE (find_scene ()))
    act (random);
}

/* A short run makes shorter visits, so that it still reaches every page. */
static void
visit_in_turn (GRand *random, GPtrArray *pages, GPtrArray *firsts, guint n_actions)
{
  const guint actions_a_visit = CLAMP (n_actions / pages->len, 1, ACTIONS_A_VISIT);

  for (guint i = 0; i < n_actions; i++)
    {
      if (i % actions_a_visit == 0)
        {
          return_to_page (random);
          legio_present_page (pages->pdata[i / actions_a_visit % pages->len]);
        }
      if (i % actions_a_visit % ACTIONS_A_FRAME == 0)
        legio_lockstep_advance ();
      act (random);
      follow_started_game (pages, firsts);
    }
  return_to_page (random);

  for (gsize i = 0; i < G_N_ELEMENTS (page_actions) && n_actions >= N_ACTIONS; i++)
    if (!page_action_found[i])
      fail_msg ("No page has the action %s.", page_actions[i]);
}

static void
random_use_breaks_nothing_and_can_all_be_undone (void **state)
{
  const guint n_actions = get_setting ("LEGIO_ACTIONS", N_ACTIONS);
  g_autoptr (GRand) random = g_rand_new_with_seed (get_setting ("LEGIO_SEED", 275));
  g_autoptr (GPtrArray) firsts = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GPtrArray) pages = NULL;
  guint n_edited = 0;

  open_one_of_each ();
  pages = legio_list_open_pages ();
  LEGIO_FOREACH (LegioPage, page, pages)
    g_ptr_array_add (firsts, save_state (page));

  legio_drive_finish_jobs ();
  legio_lockstep_begin ();
  visit_in_turn (random, pages, firsts, n_actions);
  legio_lockstep_end ();

  for (guint i = 0; i < pages->len; i++)
    {
      LegioOpenDocument *open_document = legio_page_get_open_document (pages->pdata[i]);
      g_autoptr (GBytes) last = NULL;

      /* Only a run of full length is sure to edit every document. */
      if (open_document != NULL && legio_open_document_can_undo (open_document))
        n_edited++;
      else
        assert_true (open_document == NULL || n_actions < N_ACTIONS);
      while (open_document != NULL && legio_open_document_can_undo (open_document))
        legio_open_document_undo (open_document);
      last = save_state (pages->pdata[i]);
      assert_true (g_bytes_equal (last, firsts->pdata[i]));
    }
  assert_true (n_edited > 0);
}

static void
rename_army (GRand *random, GtkWidget *card)
{
  AdwMessageDialog *dialog;

  assert_true (gtk_widget_activate_action (card, "armies.rename", NULL));
  legio_drive_settle ();
  dialog = legio_drive_look_type (NULL, ADW_TYPE_MESSAGE_DIALOG);
  if (dialog == NULL)
    return;

  gtk_editable_set_text (legio_drive_find_type (dialog, GTK_TYPE_ENTRY), PICK (random, texts));
  adw_message_dialog_response (
      dialog, adw_message_dialog_get_response_enabled (dialog, "accept") ? "accept" : "cancel");
  gtk_window_destroy (GTK_WINDOW (dialog));
}

static void
tick_army (GRand *random, GtkWidget *card)
{
  g_autoptr (GPtrArray) controls = legio_list_controls (card);
  GtkWidget *control = controls->len > 0 ? controls->pdata[below (random, controls->len)] : NULL;

  if (GTK_IS_CHECK_BUTTON (control))
    gtk_check_button_set_active (GTK_CHECK_BUTTON (control),
                                 !gtk_check_button_get_active (GTK_CHECK_BUTTON (control)));
}

/* Nothing here leaves the start page, whose history goes with it. */
static void
act_on_armies (GRand *random, GtkWidget *card, GtkEditable *search)
{
  static const char *const actions[] = { "armies.duplicate", "armies.trash", "armies.select-none",
                                         "win.undo", "win.undo" };
  static const char *const orders[] = { "name", "list", "points", "date" };
  static const char *const searches[] = { "", "", "", "army", "2", "×" };
  const guint choice = below (random, 10);

  if (choice == 0)
    g_settings_set_string (legio_settings (), "armies-order", PICK (random, orders));
  else if (choice == 1)
    gtk_editable_set_text (search, PICK (random, searches));
  else if (choice == 2)
    rename_army (random, card);
  else if (choice < 6)
    assert_true (gtk_widget_activate_action (card, PICK (random, actions), NULL));
  else
    tick_army (random, card);

  /* Otherwise the next action might pick a row whose file has gone. */
  legio_drive_finish_jobs ();
}

static char *
read_armies (void)
{
  g_autofree char *names = legio_test_list_folder ("armies");
  GString *all = g_string_new (names);

  for (guint i = 1; i <= N_ARMIES; i++)
    {
      g_autofree char *path = g_strdup_printf ("armies/Army %u.roster.xml", i);
      g_autofree char *text = NULL;

      if (g_file_get_contents (path, &text, NULL, NULL))
        g_string_append (all, text);
    }
  return g_string_free (all, FALSE);
}

static gboolean
is_undone_to (LegioArmiesCard *card, const char *first)
{
  g_autofree char *now = read_armies ();

  if (!legio_armies_card_can_undo (card))
    return g_str_equal (now, first);
  legio_armies_card_undo (card);
  return FALSE;
}

static void
random_use_of_my_armies_can_all_be_undone (void **state)
{
  const guint n_actions = get_setting ("LEGIO_ACTIONS", N_ACTIONS) / 10;
  g_autoptr (GRand) random = g_rand_new_with_seed (get_setting ("LEGIO_SEED", 275));
  g_autofree char *first = NULL;
  LegioArmiesCard *card;
  GtkEditable *search;

  legio_test_armies_fill ("armies", N_ARMIES);
  first = read_armies ();
  assert_contains (first, "<roster");
  legio_drive_restart ();
  legio_drive_find_type (NULL, LEGIO_TYPE_ARMY_FILE_ROW);
  card = legio_drive_find_type (NULL, LEGIO_TYPE_ARMIES_CARD);
  search = legio_drive_find_type (NULL, GTK_TYPE_SEARCH_ENTRY);

  for (guint i = 0; i < n_actions; i++)
    act_on_armies (random, GTK_WIDGET (card), search);
  legio_drive_await (is_undone_to (card, first));
}

/* The buttons of its header bar would close it. */
static void
use_dialog (GRand *random, GType type)
{
  GtkWindow *dialog = legio_drive_find_type (NULL, type);

  for (guint i = ACTIONS_A_DIALOG; i > 0; i--)
    {
      g_autoptr (GPtrArray) controls = NULL;
      g_autoptr (GtkWidget) control = NULL;

      legio_drive_finish_jobs ();
      controls = legio_list_controls (dialog);
      control = g_object_ref (controls->pdata[below (random, controls->len)]);
      if (is_fair_game (control) && gtk_widget_get_ancestor (control, ADW_TYPE_HEADER_BAR) == NULL)
        use (random, control);
    }
  assert_true (gtk_widget_get_mapped (GTK_WIDGET (dialog)));
  gtk_window_destroy (dialog);
}

static void
random_use_of_the_preview_and_an_import_changes_no_roster (void **state)
{
  g_autoptr (GRand) random = g_rand_new_with_seed (get_setting ("LEGIO_SEED", 275));

  legio_drive_action ("win.new-roster", "palmyra");
  legio_drive_action ("win.print", NULL);
  use_dialog (random, LEGIO_TYPE_PRINT_PREVIEW);
  legio_drive_action ("win.import-text", "3 Peltasts LMI*Javlin,Sh\n2-3 HI*PK\n1 nonsense\n");
  use_dialog (random, LEGIO_TYPE_IMPORT_WINDOW);
  assert_string_equal (legio_open_document_get_title (legio_drive_open_document ()), "Palmyra");
  assert_false (legio_open_document_can_undo (legio_drive_open_document ()));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (random_use_breaks_nothing_and_can_all_be_undone),
    cmocka_unit_test (random_use_of_my_armies_can_all_be_undone),
    cmocka_unit_test (random_use_of_the_preview_and_an_import_changes_no_roster),
  };

  return legio_test_app_run (tests);
}
