/* SPDX-License-Identifier: MIT */

#include "tests/support/support.h"

#include "core/base/platform.h"
#include "core/rules/shorthand.h"
#include "files/xml/roster-xml.h"

#include <locale.h>

static int
enter_new_folder (void **state)
{
  legio_test_scratch_renew ();
  return 0;
}

int
legio_test_run_all (const struct CMUnitTest *tests, gsize n_tests)
{
  g_autofree struct CMUnitTest *prepared = g_new (struct CMUnitTest, n_tests);
  const char *names = g_getenv ("LEGIO_LEFT_OUT"); /* Set by tests/windows/run. */
  g_auto (GStrv) left_out = g_strsplit (names != NULL ? names : "", " ", -1);
  gsize n_prepared = 0;
  int failures;

  for (gsize i = 0; i < n_tests; i++)
    if (!g_strv_contains ((const char *const *) left_out, tests[i].name))
      prepared[n_prepared++] = tests[i];
  for (gsize i = 0; i < n_prepared; i++)
    if (prepared[i].setup_func == NULL)
      prepared[i].setup_func = enter_new_folder;

  legio_platform_init ();
  setlocale (LC_CTYPE, "C.UTF-8");
  g_log_set_always_fatal (G_LOG_LEVEL_CRITICAL | G_LOG_LEVEL_WARNING);
  legio_test_scratch_begin ();
  failures = _cmocka_run_group_tests ("legio", prepared, n_prepared, NULL, NULL);
  legio_test_scratch_end ();
  return failures != 0;
}

guint
legio_test_samples (guint quick, guint full)
{
  return g_getenv ("LEGIO_QUICK") != NULL ? quick : full;
}

guint
legio_test_step (guint long_step)
{
#ifdef __SANITIZE_ADDRESS__
  return long_step;
#else
  return legio_test_samples (long_step, 1);
#endif
}

LegioCatalog *
legio_test_catalog (void)
{
  static LegioCatalog *catalog;

  if (catalog == NULL)
    catalog = legio_catalog_new ("no-such-folder");
  return catalog;
}

const LegioRules *
legio_test_rules (void)
{
  return legio_catalog_resolve_rules (legio_test_catalog (), NULL);
}

const LegioArmy *
legio_test_army (const char *id)
{
  g_autoptr (GError) error = NULL;
  const LegioArmy *army = legio_catalog_require_army (legio_test_catalog (), id, &error);

  assert_no_error (error);
  return army;
}

LegioUnit *
legio_test_unit (const char *code)
{
  LegioUnit *unit = legio_shorthand_read (legio_test_rules (), code);

  if (unit->fault != NULL)
    fail_msg ("%s is refused: %s", code, unit->fault);
  return unit;
}

LegioRoster *
legio_test_roster (const char *army_id)
{
  return army_id != NULL ? legio_roster_new_from_army (legio_test_army (army_id))
                         : legio_roster_new (legio_test_rules ());
}

LegioRow *
legio_test_add (LegioRoster *roster, guint count, const char *code)
{
  g_autoptr (LegioUnit) unit = legio_shorthand_read (roster->rules, code);
  LegioRow *row = legio_roster_append (roster, unit);

  row->count = count;
  return row;
}

LegioRoster *
legio_test_small_roster (const char *rules, const char *first, const char *second)
{
  LegioRoster *roster =
      legio_roster_new (legio_catalog_resolve_rules (legio_test_catalog (), rules));

  assert_false (roster->rules->missing);
  legio_set_text (&legio_test_add (roster, 2, first)->name, "Guards");
  legio_test_add (roster, 1, second);
  return roster;
}

LegioRoster *
legio_test_roster_from_bytes (GBytes *bytes, LegioCatalog *catalog, GError **error)
{
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, "test.xml", error);

  return reader != NULL
             ? legio_roster_read_xml (reader, legio_catalog_get_resolver (catalog), error)
             : NULL;
}

LegioRoster *
legio_test_roster_from_text (const char *xml, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));

  return legio_test_roster_from_bytes (bytes, legio_test_catalog (), error);
}

char *
legio_test_roster_to_text (const LegioRoster *roster)
{
  g_autoptr (GBytes) bytes = legio_roster_to_xml (roster);

  return g_strndup (g_bytes_get_data (bytes, NULL), g_bytes_get_size (bytes));
}

void
legio_test_save_roster (const LegioRoster *roster, const char *path)
{
  g_autofree char *text = legio_test_roster_to_text (roster);

  legio_test_write (path, text);
}

char *
legio_test_read_table (const LegioRules *rules, const char *table, const char *code,
                       const char *situation, const char *foe)
{
  g_autoptr (LegioUnit) unit = legio_shorthand_read (rules, code);
  g_autoptr (LegioUnit) foe_unit = foe != NULL ? legio_shorthand_read (rules, foe) : NULL;
  g_auto (GStrv) tags = g_strsplit (situation != NULL ? situation : "", " ", -1);
  LegioSubject subject = { { unit }, { foe_unit } };
  LegioTag tag;

  assert_null (unit->fault);
  for (char **id = tags; *id != NULL; id++)
    {
      assert_true (legio_rules_find_tag (rules, *id, &tag));
      legio_tags_add (&subject.own.situation, tag);
    }
  return g_strdup (
      legio_test_value (legio_table_read (legio_rules_find_table (rules, table), &subject)));
}
