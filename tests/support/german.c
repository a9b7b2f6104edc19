/* SPDX-License-Identifier: MIT */

#include "tests/support/german.h"

#include <libintl.h>
#include <locale.h>

void
legio_test_speak_german (void)
{
  g_setenv ("LANGUAGE", "de", TRUE);
  g_setenv ("LOCPATH", LEGIO_TEST_LOCALES, TRUE);
  if (setlocale (LC_ALL, "de_DE.UTF-8") == NULL)
    g_error ("The German locale was not built. Install glibc's locale sources.");
  g_unsetenv ("LOCPATH");

  bindtextdomain (GETTEXT_PACKAGE, LEGIO_TEST_LOCALES "/../../po");
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

void
legio_test_write_house_rules (const char *path, const char *const *changes)
{
  g_autofree char *source = legio_test_source_path ("data/rules/legio-quaternarius.xml");
  g_autofree char *built_in = legio_test_read (source);
  g_autoptr (GString) text = g_string_new (built_in);

  g_string_replace (text, "id=\"legio-quaternarius\" name=\"Legio Quaternarius\"",
                    "id=\"club\" name=\"Club\" based-on=\"legio-quaternarius\"", 1);
  for (const char *const *change = changes; *change != NULL; change += 2)
    assert_int_equal (g_string_replace (text, change[0], change[1], 1), 1);
  legio_test_write (path, text->str);
}
