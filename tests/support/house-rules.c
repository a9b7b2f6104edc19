/* SPDX-License-Identifier: MIT */

#include "tests/support/house-rules.h"

const LegioRules *
legio_test_house_rules (const char *base, const char *from, const char *to)
{
  g_autofree char *relative = g_strdup_printf ("data/rules/%s.xml", base);
  g_autofree char *path = legio_test_source_path (relative);
  g_autofree char *original = legio_test_read (path);
  g_autofree char *old_id = g_strdup_printf ("id=\"%s\"", base);
  g_autofree char *new_id = g_strdup_printf ("id=\"%s\" based-on=\"%s\"", LEGIO_TEST_HOUSE, base);
  g_autoptr (GString) text = g_string_new (original);
  g_autoptr (GError) error = NULL;

  assert_int_equal (g_string_replace (text, old_id, new_id, 1), 1);
  assert_int_not_equal (g_string_replace (text, from, to, 0), 0);
  legio_test_write (LEGIO_TEST_HOUSE_FILE, text->str);
  legio_catalog_choose_rules (legio_test_catalog (), LEGIO_TEST_HOUSE_FILE, &error);
  assert_no_error (error);
  legio_catalog_prefer_rules (legio_test_catalog (), NULL);
  return legio_catalog_resolve_rules (legio_test_catalog (), LEGIO_TEST_HOUSE);
}
