/* SPDX-License-Identifier: MIT */

#include "app/widgets/manual-window.h"
#include "tests/support/app/driver.h"

static void
f1_opens_the_chapter_of_the_page (void **state)
{
  GtkWidget *manual;
  GtkPicture *picture;

  legio_drive_action ("win.new-battle", NULL);
  legio_drive_key ("F1");
  manual = legio_drive_find_type (NULL, LEGIO_TYPE_MANUAL_WINDOW);
  legio_drive_find (legio_drive_find_type (manual, ADW_TYPE_WINDOW_TITLE), "Battles");
  picture = legio_drive_find_type (manual, GTK_TYPE_PICTURE);
  assert_non_null (gtk_picture_get_paintable (picture));
  legio_drive_await (gtk_widget_get_height (GTK_WIDGET (picture)) > 200);

  legio_drive_action ("win.show-matchup", NULL);
  legio_drive_action ("win.help", NULL);
  legio_drive_find (legio_drive_find_type (manual, ADW_TYPE_WINDOW_TITLE), "Odds");
}

static void
the_chapters_are_grouped_as_in_the_readme (void **state)
{
  GtkListBox *contents;
  GtkWidget *heading;

  legio_manual_show ("game-rules.md");
  contents = legio_drive_find_type (legio_drive_find_type (NULL, LEGIO_TYPE_MANUAL_WINDOW),
                                    GTK_TYPE_LIST_BOX);
  heading = gtk_list_box_row_get_header (gtk_list_box_get_selected_row (contents));
  assert_string_equal (gtk_label_get_text (GTK_LABEL (heading)), "The rules and methods");
  legio_manual_show ("rulings.md");
  assert_null (gtk_list_box_row_get_header (gtk_list_box_get_selected_row (contents)));
}

/* Adds the first group of each match in the files under `path`. */
static void
/* NOLINTNEXTLINE(misc-no-recursion): only as deep as the folders. */
collect (const char *path, const GRegex *regex, GHashTable *places)
{
  g_autoptr (GDir) dir = g_dir_open (path, 0, NULL);
  g_autofree char *text = dir == NULL ? legio_test_read (path) : NULL;
  g_autoptr (GMatchInfo) match = NULL;
  const char *name;

  while (dir != NULL && (name = g_dir_read_name (dir)) != NULL)
    {
      g_autofree char *child = g_build_filename (path, name, NULL);

      if (!g_str_equal (name, "pictures"))
        collect (child, regex, places);
    }
  if (text == NULL)
    return;

  if (strstr (text, "parent=\"LegioPage\"") != NULL && strstr (text, "name=\"chapter\"") == NULL)
    fail_msg ("%s names no chapter.", path);
  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    g_hash_table_add (places, g_match_info_fetch (match, 1));
}

static void
assert_places_exist (const char *folder, const char *pattern)
{
  g_autofree char *path = legio_test_source_path (folder);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autoptr (GHashTable) places = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autofree gpointer *all = NULL;

  collect (path, regex, places);
  all = g_hash_table_get_keys_as_array (places, NULL);
  assert_non_null (all[0]);
  for (gpointer *place = all; *place != NULL; place++)
    if (!legio_manual_show (*place))
      fail_msg ("The manual has no “%s”, which is named in %s.", (char *) *place, folder);
}

static void
every_place_that_is_named_exists (void **state)
{
  assert_false (legio_manual_show ("no-such-chapter.md"));
  assert_false (legio_manual_show ("odds.md#no-such-heading"));
  assert_places_exist ("ui", "name=\"chapter\">([^<]*)<");
  assert_places_exist ("src/app", "\"([\\w-]+\\.md(#[^\"]*)?)\"");
  assert_places_exist ("docs", "\\]\\(([\\w-]+\\.md(#[^)]*)?)\\)");
}

/* GTK warns of markup that it cannot parse, and a warning fails the test. */
static void
every_page_of_docs_is_a_chapter (void **state)
{
  g_autofree char *docs = legio_test_source_path ("docs");
  g_autofree char *listing = legio_test_list_folder (docs);
  g_auto (GStrv) names = g_strsplit (listing, " ", -1);

  for (char **name = names; *name != NULL; name++)
    assert_int_equal (legio_manual_show (*name), g_str_has_suffix (*name, ".md"));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (f1_opens_the_chapter_of_the_page),
    cmocka_unit_test (the_chapters_are_grouped_as_in_the_readme),
    cmocka_unit_test (every_place_that_is_named_exists),
    cmocka_unit_test (every_page_of_docs_is_a_chapter),
  };

  return legio_test_app_run (tests);
}
