/* SPDX-License-Identifier: MIT */

/* The ids that code reads of a rule set: that a missing one is reported, and only then. */

#include "tests/support/house-rules.h"

#define QUATERNARIUS "legio-quaternarius"
#define HOUSE "--rules", LEGIO_TEST_HOUSE_FILE
#define LATER_ROUND "has no tag “later-round”. The odds leave out whatever changes after the first"

static const char *const built_in[] = { QUATERNARIUS, "simple-2d6", "wars-of-princes",
                                        "irregular-ancients", "throw-me-a-6" };

static char *
all_warnings (const LegioRules *rules)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();

  for (LegioPurpose purpose = 0; purpose < LEGIO_N_PURPOSES; purpose++)
    legio_rules_add_warnings (rules, purpose, warnings);
  return legio_errors_describe (warnings);
}

static void
built_in_rules_and_their_copies_give_no_warning (void **state)
{
  for (gsize i = 0; i < G_N_ELEMENTS (built_in); i++)
    {
      const LegioRules *copy = legio_test_house_rules (built_in[i], "</rules>", "</rules>");
      g_autofree char *of_copy = all_warnings (copy);
      g_autofree char *of_base = all_warnings (copy->base);

      assert_string_equal (of_copy, "");
      assert_string_equal (of_base, "");
    }
}

/* House rules with an id renamed wherever it is a whole word of an attribute that holds ids. */
static const LegioRules *
rename_id (const char *base, const char *id)
{
  g_autofree char *pattern =
      g_strdup_printf ("((?: id|all|any|none|tags?| as|per-table|compare|effects|kinds|anchors)="
                       "\"(?:[^\"]* )?)%s(?=[ \"])",
                       id);
  g_autoptr (GRegex) regex = g_regex_new (pattern, 0, 0, NULL);
  g_autofree char *relative = g_strdup_printf ("data/rules/%s.xml", base);
  g_autofree char *path = legio_test_source_path (relative);
  g_autofree char *text = legio_test_read (path);
  const char *body = strstr (text, "<tag ");
  g_autofree char *renamed = g_strdup (body);

  /* One pass replaces only the last mention in each attribute. */
  while (g_regex_match (regex, renamed, 0, NULL))
    {
      g_autofree char *before = renamed;

      renamed = g_regex_replace (regex, before, -1, 0, "\\1renamed", 0, NULL);
    }
  return legio_test_house_rules (base, body, renamed);
}

static void
every_renamed_need_is_reported (void **state)
{
  for (gsize i = 0; i < G_N_ELEMENTS (built_in); i++)
    for (guint n = 0; n < LEGIO_N_PURPOSES * LEGIO_MAX_NEEDS; n++)
      {
        const LegioRules *base = legio_catalog_resolve_rules (legio_test_catalog (), built_in[i]);
        const LegioBinding *binding = &base->bindings[n / LEGIO_MAX_NEEDS][n % LEGIO_MAX_NEEDS];
        g_autofree char *warnings = NULL;

        /* A rule set without prices does not open. */
        if (!binding->found || binding->need == &legio_army_needs[LEGIO_TABLE_COST] ||
            binding->need->necessity == LEGIO_NEED_INHERITED)
          continue;
        warnings = legio_rules_describe_warnings (rename_id (built_in[i], binding->need->id),
                                                  n / LEGIO_MAX_NEEDS);
        assert_contains (warnings, binding->need->id);
        assert_contains (warnings, binding->need->loss);
      }
}

static void
only_a_procedures_needs_are_missed_with_no_base (void **state)
{
  LegioRules without_base = *rename_id (QUATERNARIUS, "stands");
  g_autofree char *warnings = NULL;

  without_base.base = NULL;
  warnings = all_warnings (&without_base);
  assert_string_equal (warnings, "warning: “Legio Quaternarius” has no table “stands”. "
                                 "The odds treat every unit as one stand.");
}

static void
assert_warns (LegioTestRun *owned, const char *warning)
{
  g_autoptr (LegioTestRun) run = owned;

  assert_int_equal (run->status, 0);
  assert_lacks (run->out, "has no t");
  if (warning == NULL)
    assert_string_equal (run->err, "");
  else
    assert_contains (run->err, warning);
}

static void
commands_that_give_odds_say_that_later_round_is_lost (void **state)
{
  g_autofree char *sheet = NULL;

  rename_id (QUATERNARIUS, "later-round");
  assert_warns (legio_test_cli ("odds", HOUSE, "HI*PK,Sh", "HI*Pi,Sh", "--tsv"), LATER_ROUND);
  assert_warns (legio_test_cli ("matchup", HOUSE, "palmyra", "palmyra", "-o", "a.html"),
                LATER_ROUND);
  assert_warns (legio_test_cli ("cost", HOUSE, "HI*PK,Sh"), NULL);

  sheet = legio_test_read ("a.html");
  assert_contains (sheet, LATER_ROUND);
}

static void
other_commands_warn_for_their_own_purpose (void **state)
{
  rename_id (QUATERNARIUS, "figures");
  assert_warns (legio_test_cli ("cost", HOUSE, "HI*PK,Sh"), "no table “figures”");
  assert_warns (legio_test_cli ("new", HOUSE, "palmyra", "-o", "a.xml"), "no table “figures”");
  assert_warns (legio_test_cli ("show", HOUSE, "a.xml"), "no table “figures”");
  assert_warns (legio_test_cli ("odds", HOUSE, "HI*PK,Sh", "HI*Pi,Sh"), NULL);

  rename_id (QUATERNARIUS, "wing");
  assert_warns (legio_test_cli ("show", HOUSE, "a.xml"), NULL);
  assert_warns (legio_test_cli ("terrain", HOUSE, "--roster", "a.xml", "-o", "b.xml"),
                "no tag “wing”");
  assert_warns (legio_test_cli ("convert", HOUSE, "b.xml", "c.xml"), "no tag “wing”");
  assert_warns (legio_test_cli ("show", LEGIO_TEST_HOUSE_FILE), "no tag “wing”");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (built_in_rules_and_their_copies_give_no_warning),
    cmocka_unit_test (every_renamed_need_is_reported),
    cmocka_unit_test (only_a_procedures_needs_are_missed_with_no_base),
    cmocka_unit_test (commands_that_give_odds_say_that_later_round_is_lost),
    cmocka_unit_test (other_commands_warn_for_their_own_purpose),
  };

  return legio_test_run (tests);
}
