/* SPDX-License-Identifier: MIT */

#include "core/rules/shorthand.h"
#include "files/import/text-import.h"
#include "tests/support/support.h"

#include <string.h>

/* More than any list here has doubts. */
#define MAX_CLICKS 5

typedef struct {
  char *name;
  char *text;
  char *expected;
  gboolean is_table;
} Case;

static void
case_free (gpointer data)
{
  Case *one = data;

  g_free (one->name);
  g_free (one->text);
  g_free (one->expected);
  g_free (one);
}

static GPtrArray *
read_cases (void)
{
  g_autofree char *path = legio_test_source_path ("tests/files/import/typed-lists.txt");
  g_autofree char *all = legio_test_read (path);
  g_auto (GStrv) blocks = g_strsplit (all, "\n=== ", -1);
  GPtrArray *cases = g_ptr_array_new_with_free_func (case_free);

  for (char **block = blocks + 1; *block != NULL; block++)
    {
      const char *text = strchr (*block, '\n') + 1;
      const char *expected = g_strrstr (text, "==> ");
      Case *one = g_new0 (Case, 1);

      one->name = g_strndup (*block, text - 1 - *block);
      one->text = g_strndup (text, expected - text);
      one->expected = g_strstrip (g_strdup (expected + strlen ("==> ")));
      one->is_table = g_str_has_suffix (one->name, ".csv");
      g_ptr_array_add (cases, one);
    }
  assert_true (cases->len > 0);
  return cases;
}

static const LegioRemark *
first_fault (const LegioImportResult *result)
{
  LEGIO_FOREACH (const LegioRemark, remark, result->remarks)
    if (remark->fault)
      return remark;
  return NULL;
}

static char *
describe (const LegioImportResult *result)
{
  const LegioRemark *fault = first_fault (result);
  GString *text = g_string_new (NULL);

  if (fault != NULL)
    g_string_printf (text, "doubt %u", fault->line);
  else
    LEGIO_FOREACH (const LegioRow, row, result->roster->rows)
      {
        g_autofree char *code = legio_shorthand_write (row->unit);

        g_string_append_printf (text, "%s%u %s", text->len > 0 ? "; " : "", row->count, code);
      }
  return g_string_free (text, FALSE);
}

static void
each_list_is_read_or_asked_about (void **state)
{
  g_autoptr (GPtrArray) cases = read_cases ();
  guint wrong = 0;

  LEGIO_FOREACH (const Case, one, cases)
    {
      g_autoptr (LegioImportResult) result =
          legio_import_text (one->text, one->is_table, legio_test_catalog (), NULL);
      g_autofree char *found = describe (result);

      if (g_str_equal (found, one->expected))
        continue;
      print_message ("# %s\n#   expected %s\n#   found    %s\n", one->name, one->expected, found);
      wrong++;
    }
  assert_int_equal (wrong, 0);
}

/* Takes that fix, and the first fix for any that are left. */
static void
assert_fix_settles (const Case *one, const LegioTextFix *fix)
{
  g_autofree char *text = legio_text_fix_apply (fix, one->text);

  for (guint clicks = 1;; clicks++)
    {
      g_autoptr (LegioImportResult) result =
          legio_import_text (text, one->is_table, legio_test_catalog (), NULL);
      const LegioRemark *fault = first_fault (result);
      g_autofree char *before = text;

      text = NULL;
      if (fault == NULL || g_str_has_prefix (fault->message, "There are no units"))
        return;
      if (fault->fixes->len == 0 || clicks == MAX_CLICKS)
        fail_msg ("%s: after “%s”, line %u: %s", one->name, fix->label, fault->line,
                  fault->message);
      text = legio_text_fix_apply (fault->fixes->pdata[0], before);
    }
}

static void
every_doubt_has_fixes_that_settle_it (void **state)
{
  g_autoptr (GPtrArray) cases = read_cases ();
  guint doubts = 0;

  LEGIO_FOREACH (const Case, one, cases)
    {
      g_autoptr (LegioImportResult) result =
          legio_import_text (one->text, one->is_table, legio_test_catalog (), NULL);
      const LegioRemark *fault = first_fault (result);

      if (fault == NULL)
        continue;
      doubts++;
      assert_true (fault->fixes->len > 0);
      LEGIO_FOREACH (const LegioTextFix, fix, fault->fixes)
        assert_fix_settles (one, fix);
    }
  assert_true (doubts > 0);
}

static void
a_fix_gives_what_its_label_says (void **state)
{
  static const char *const cases[][3] = {
    { "2-4 HI*PK, 1 General", "3 × Heavy Infantry, pike, shield", "3 HI*PK,Sh; 1 General" },
    { "Hoplites HI*LS 56", "4 × Heavy Infantry, long spear, shield", "4 HI*LS,Sh" },
    { "2 Bow Cavalry HC*LS", "2 × Heavy Cavalry, lance, shield", "2 HC*LS,Sh" },
    { "2 Bow Cavalry HC*LS", "2 × Heavy Cavalry, lance, bow, shield", "2 HC*LS,B,Sh" },
    { "48 figures HI*LS", "6 × Heavy Infantry, long spear, shield", "6 HI*LS,Sh" },
    { "3 LMI*Javlin,Sh", "Read “Javlin” as “javelin”", "3 LMI*J,Sh" },
    { "Qty,Name,Code\n,Foot,\"HI*LS,Sh\"\n1,,El", "1 × Heavy Infantry, long spear, shield",
      "1 HI*LS,Sh; 1 El" },
    { "1 El\nTotal: 16\n2 LI*B", "Keep It as a Note", "1 El" },
    { "1 El\nTotal: 16\n2 LI*B", "Count It", "1 El; 2 LI*B" },
    { "2 HI*PK (E) - Eastern Guard", "Read “E” as “Elite”", "2 HI*PK,Sh*Elite" },
    { "A\n1 El\nGeneral\n\nB\n2 LI*B\nGeneral", "Keep the First Army", "1 El; 1 General" },
    { "A\n1 El\nGeneral\n\nB\n2 LI*B\nGeneral", "Keep the Second Army", "2 LI*B; 1 General" },
    { "Army,Qty,Code\nA,1,El\nB,2,LI*B\nB,1,General", "Leave “A” Out", "2 LI*B; 1 General" },
    { "Army,Qty,Code\nA,1,El\nB,2,LI*B\nB,1,General", "Leave “B” Out", "1 El" },
    { "1 El\n2 El*J or 4 LC*B", "Leave It Out", "1 El" },
  };

  for (gsize i = 0; i < G_N_ELEMENTS (cases); i++)
    {
      g_autoptr (LegioImportResult) doubtful =
          legio_import_text (cases[i][0], FALSE, legio_test_catalog (), NULL);
      g_autoptr (LegioImportResult) settled = NULL;
      g_autofree char *text = NULL;
      g_autofree char *found = NULL;

      assert_int_equal (doubtful->n_faults, 1);
      LEGIO_FOREACH (const LegioTextFix, fix, first_fault (doubtful)->fixes)
        if (g_str_equal (fix->label, cases[i][1]))
          text = legio_text_fix_apply (fix, cases[i][0]);
      if (text == NULL)
        fail_msg ("“%s” has no fix “%s”", cases[i][0], cases[i][1]);
      settled = legio_import_text (text, FALSE, legio_test_catalog (), NULL);
      found = describe (settled);
      assert_string_equal (found, cases[i][2]);
    }
}

static void
each_word_says_how_it_was_taken (void **state)
{
  static const struct {
    LegioWordUse use;
    const char *text;
  } expected[] = {
    { LEGIO_WORD_USE_ROW_NUMBER, "1" },
    { LEGIO_WORD_USE_COUNT, "2 x" },
    { LEGIO_WORD_USE_OPTION, "Elite" },
    { LEGIO_WORD_USE_NAME, "Old Guard" },
    { LEGIO_WORD_USE_TYPE, "HI" },
    { LEGIO_WORD_USE_OPTION, "PK Sh" },
    { LEGIO_WORD_USE_IGNORED, "32 figures" },
    { LEGIO_WORD_USE_COST, "34 pts" },
    { LEGIO_WORD_USE_NOTE, "still unpainted" },
  };
  g_autoptr (LegioImportResult) result =
      legio_import_text ("1. 2x Elite Old Guard HI*PK,Sh (32 figures) 34 pts - still unpainted",
                         FALSE, legio_test_catalog (), NULL);

  assert_int_equal (result->words->len, G_N_ELEMENTS (expected));
  for (guint i = 0; i < result->words->len; i++)
    {
      const LegioTakenWords *words = &g_array_index (result->words, LegioTakenWords, i);

      assert_string_equal (words->text->str, expected[i].text);
      assert_int_equal (words->use, expected[i].use);
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (each_list_is_read_or_asked_about),
    cmocka_unit_test (every_doubt_has_fixes_that_settle_it),
    cmocka_unit_test (a_fix_gives_what_its_label_says),
    cmocka_unit_test (each_word_says_how_it_was_taken),
  };

  return legio_test_run (tests);
}
