/* SPDX-License-Identifier: MIT */

#include "core/base/error.h"
#include "tests/support/support.h"

static void
a_copy_keeps_the_file_line_and_cause_apart (void **state)
{
  GError *original = NULL;
  g_autoptr (GError) error = NULL;

  legio_set_file_error (&original, LEGIO_ERROR_INVALID, "a:1: b.xml", 7, "%d is too many.", 12);
  error = g_error_copy (original);
  g_error_free (original);

  assert_string_equal (legio_error_get_file (error), "a:1: b.xml");
  assert_int_equal (legio_error_get_line (error), 7);
  assert_string_equal (error->message, "12 is too many.");
}

static void
a_description_has_what_the_error_has (void **state)
{
  g_autoptr (GPtrArray) errors = legio_errors_new ();
  g_autofree char *text = NULL;

  g_ptr_array_add (errors, legio_file_error_new (LEGIO_ERROR_INVALID, "a.xml", 3, "One."));
  g_ptr_array_add (errors, legio_file_error_new (LEGIO_ERROR_IO, "\xff.xml", 0, "Two."));
  g_ptr_array_add (errors, legio_file_error_new (LEGIO_ERROR_WARNING, "a.txt", 4, "Three."));
  g_ptr_array_add (errors, g_error_new_literal (LEGIO_ERROR, LEGIO_ERROR_INVALID, "Four."));
  g_ptr_array_add (errors, g_error_new_literal (G_FILE_ERROR, LEGIO_ERROR_WARNING, "Five."));
  text = legio_errors_describe (errors);

  assert_string_equal (text, "a.xml:3: One.\n"
                             "\uFFFD.xml: Two.\n"
                             "a.txt:4: warning: Three.\n"
                             "Four.\n"
                             "Five.");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_copy_keeps_the_file_line_and_cause_apart),
    cmocka_unit_test (a_description_has_what_the_error_has),
  };

  return legio_test_run (tests);
}
