/* SPDX-License-Identifier: MIT */

#include "files/io/encoding.h"
#include "tests/support/support.h"

static void
the_advice_for_utf16_names_an_encoding_that_works (void **state)
{
  static const char *const cases[][2] = {
    { "\xFF\xFEH\0I\0", "UTF-16" },
    { "\xFE\xFF\0H\0I", "UTF-16" },
    { "H\0I\0 \0", "UTF-16LE" },
    { "\0H\0I\0 ", "UTF-16BE" },
  };

  for (guint i = 0; i < 2 * G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (GBytes) bytes = g_bytes_new_static (cases[i / 2][0], 6);
      g_autofree char *advice = g_strdup_printf ("--encoding %s”", cases[i / 2][1]);
      g_autofree char *text = legio_text_decode (bytes, cases[i / 2][1], "a.txt", NULL);
      g_autoptr (GError) error = NULL;

      assert_null (legio_text_decode (bytes, i % 2 == 0 ? NULL : "windows-1252", "a.txt", &error));
      assert_error (error, LEGIO_ERROR_ENCODING, advice);
      assert_string_equal (g_strstrip (text), "HI");
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (the_advice_for_utf16_names_an_encoding_that_works),
  };

  return legio_test_run (tests);
}
