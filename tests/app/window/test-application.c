/* SPDX-License-Identifier: MIT */

#include "tests/support/app/driver.h"

static void
the_help_windows_open (void **state)
{
  legio_drive_action ("win.show-help-overlay", NULL);
  assert_shown ("Close the tab");
  legio_drive_action ("app.about", NULL);
  assert_shown ("The Legio developers");
}

static void
the_menus_open (void **state)
{
  legio_drive_key ("F10");
  assert_shown ("About Legio");
  legio_drive_key ("Escape");
  assert_not_shown ("About Legio");
  gtk_menu_button_popup (GTK_MENU_BUTTON (
      gtk_widget_get_next_sibling (legio_drive_find_type (NULL, ADW_TYPE_SPLIT_BUTTON))));
  assert_shown ("House Rules");
}

static void
assert_foot_colour (AdwColorScheme scheme, const char *expected)
{
  g_autoptr (GtkWidget) label = g_object_ref_sink (gtk_label_new (NULL));
  g_autofree char *actual = NULL;
  GdkRGBA colour;

  adw_style_manager_set_color_scheme (adw_style_manager_get_default (), scheme);
  gtk_widget_add_css_class (label, "arm-foot");
  gtk_style_context_get_color (gtk_widget_get_style_context (label), &colour);
  actual = gdk_rgba_to_string (&colour);
  assert_string_equal (actual, expected);
}

static void
the_arms_are_lighter_in_the_dark (void **state)
{
  assert_foot_colour (ADW_COLOR_SCHEME_FORCE_DARK, "rgb(240,121,111)");
  assert_foot_colour (ADW_COLOR_SCHEME_DEFAULT, "rgb(196,69,60)");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_help_windows_open),
    cmocka_unit_test (the_menus_open),
    cmocka_unit_test (the_arms_are_lighter_in_the_dark),
  };

  return legio_test_app_run (tests);
}
