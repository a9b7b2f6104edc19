/* SPDX-License-Identifier: MIT */

/* Random rosters, typed in mixed styles and saved in each format, must never be misread. Each list
 * has a seed of its own, and a failure prints it with the text. */

#include "files/document/formats.h"
#include "tests/support/imports.h"
#include "tests/support/output.h"
#include "tests/support/typing.h"
#include "tests/support/workbooks.h"

#include <string.h>

#define one_of(...) legio_test_one_of (dice, __VA_ARGS__)

/* Makes each replacement in turn: a regular expression and then its text, up to a NULL. */
static GBytes *
rewrite_all (const char *text, const char *const *changes)
{
  char *result = g_strdup (text);

  for (; *changes != NULL; changes += 2)
    {
      g_autofree char *before = result;

      result = legio_test_replace (before, changes[0], changes[1]);
    }
  return g_bytes_new_take (result, strlen (result));
}

#define rewrite(text, ...) rewrite_all (text, (const char *[]){ __VA_ARGS__, NULL })

static GBytes *
save_workbook (const char *extension, const char *text)
{
  g_autofree char *xlsx_rows = legio_test_xlsx_rows (text);
  g_autofree char *ods_rows = legio_test_ods_rows (text);
  g_autofree char *table = g_strconcat ("<table:table>", ods_rows, "</table:table>", NULL);

  return g_str_equal (extension, "ods")
             ? legio_test_ods (table)
             : legio_test_xlsx ((const char *[]){ "name='Army'", xlsx_rows, NULL });
}

static GBytes *
save_lines (const char *extension, const char *text)
{
  if (g_str_equal (extension, "txt"))
    return g_bytes_new (text, strlen (text));
  if (g_str_equal (extension, "md"))
    return rewrite (text, "\\w+\\*[\\w,*]*\\w", "`\\0`", "(?m)^Total.*", "**\\0**");
  if (g_str_equal (extension, "bbcode"))
    return rewrite (text, "\\w+\\*[\\w,*]*\\w", "[b]\\0[/b]", "(?s).+", "[quote]\n\\0[/quote]\n");
  if (g_str_equal (extension, "html"))
    return rewrite (text, "&", "&amp;", ">", "&gt;", "(?m)^    (?:- )?(.*)\n", "<ul><li>\\1</ul>",
                    "\n", "<br>", "(?s).+", "<ul><li>\\0</ul>");
  return save_workbook (extension, text);
}

/* Pads every cell to the width of the widest, as in a table typed with spaces. */
static GBytes *
align (const char *text)
{
  GString *out = g_string_new (NULL);
  guint width = 0;
  guint widest = 0;

  for (guint pass = 0; pass < 2; pass++)
    for (const char *next = text; *next != '\0'; next = g_utf8_next_char (next))
      {
        if (pass == 1 && *next == '\t')
          g_string_append_printf (out, "%*s", (int) (widest + 2 - width), "");
        else if (pass == 1)
          g_string_append_unichar (out, g_utf8_get_char (next));
        width = *next == '\t' || *next == '\n' ? 0 : width + 1;
        widest = MAX (widest, width);
      }
  return g_string_free_to_bytes (out);
}

static GBytes *
save_table (const char *extension, const char *text, GRand *dice)
{
  if (g_str_equal (extension, "txt"))
    return g_rand_boolean (dice) ? align (text) : g_bytes_new (text, strlen (text));
  if (g_str_equal (extension, "csv"))
    return g_rand_boolean (dice)
               ? rewrite (text, "[^\t\n]*,[^\t\n]*", "\"\\0\"", "\t", ",")
               : rewrite (text, "(\\d)\\.(\\d)", "\\1,\\2", "\t", ";", "\n", "\r\n");
  if (g_str_equal (extension, "md"))
    return rewrite (text, "(?m)^.*\t.*", "| \\0 |", "\\A[^|]*.*\n", "\\0|---|---|---|\n", "\t",
                    " | ");
  if (g_str_equal (extension, "html"))
    return rewrite (text, "&", "&amp;", "(?m)^.+", "<tr><td>\\0</td></tr>", "\t", "</td><td>",
                    "(?s).+", "<table>\\0</table>");
  return save_workbook (extension, text);
}

/* Legio's own output is one more style. */
static GBytes *
save (const LegioRoster *roster, gboolean ambiguous, const char **extension, GRand *dice)
{
  const gboolean as_table = !ambiguous && roster->army == NULL && legio_test_one_in (dice, 3);
  g_autofree char *text = as_table ? legio_test_type_table (roster, dice)
                                   : legio_test_type_lines (roster, ambiguous, dice);

  if (!ambiguous && legio_test_one_in (dice, 19))
    {
      g_autoptr (LegioDocument) document =
          legio_document_new_roster (roster, legio_test_catalog ());

      *extension = one_of ("txt", "md", "bbcode", "csv");
      return legio_format_write (legio_format_find (*extension), document, NULL);
    }
  *extension = as_table
                   ? one_of ("txt", "csv", "csv", "md", "html", "xlsx", "ods")
                   : one_of ("txt", "txt", "txt", "txt", "md", "bbcode", "html", "xlsx", "ods");
  return as_table ? save_table (*extension, text, dice) : save_lines (*extension, text);
}

typedef enum { READ, REFUSED, MISREAD, N_OUTCOMES } Outcome;

/* The right reading of a list with a planted ambiguity is a fault on that line. */
static Outcome
judge (const LegioImportResult *result, const char *text, const char *wanted, const char *got)
{
  const char *planted = strstr (text, LEGIO_TEST_AMBIGUOUS_NAME);
  guint line = 1;

  if (planted == NULL)
    return result->n_faults > 0 ? REFUSED : g_str_equal (wanted, got) ? READ : MISREAD;

  for (const char *next = text; next < planted; next++)
    line += *next == '\n';
  LEGIO_FOREACH (const LegioRemark, remark, result->remarks)
    if (remark->fault && remark->line == line)
      return READ;
  return MISREAD;
}

static Outcome
try_list (const LegioRules *rules, gboolean ambiguous, guint32 seed)
{
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
  g_autoptr (LegioRoster) roster =
      legio_test_random_roster (rules, !ambiguous && legio_test_one_in (dice, 10), dice);
  const char *extension;
  g_autoptr (GBytes) bytes = save (roster, ambiguous, &extension, dice);
  g_autoptr (GPtrArray) extracts = legio_format_find (extension)->extract (
      bytes, "list", &(LegioReadOptions){ legio_test_catalog () }, NULL);
  const LegioExtract *extract = extracts->pdata[0];
  g_autoptr (LegioImportResult) result =
      legio_extract_import (extract, legio_test_catalog (), NULL);
  g_autofree char *wanted = legio_test_spell_rows (roster);
  g_autofree char *got = legio_test_spell_rows (result->roster);
  const Outcome outcome = judge (result, extract->text, wanted, got);

  assert_int_equal (strstr (extract->text, LEGIO_TEST_AMBIGUOUS_NAME) != NULL, ambiguous);
  if (outcome != READ)
    g_printerr ("\n%s: seed %u, %s, .%s\n%swanted: %s\n   got: %s\n",
                outcome == MISREAD ? "MISREAD" : "Refused", seed, rules->id, extension,
                extract->text, wanted, got);
  LEGIO_FOREACH (const LegioRemark, remark, result->remarks)
    if (outcome != READ && remark->fault)
      g_printerr ("line %u: %s\n", remark->line, remark->message);
  return outcome;
}

static void
try_lists (const char *rules_id, gboolean ambiguous)
{
  const LegioRules *rules = legio_catalog_resolve_rules (legio_test_catalog (), rules_id);
  const guint n_lists = legio_test_samples (150, 1500) / (ambiguous ? 3 : 1);
  guint outcomes[N_OUTCOMES] = { 0 };

  for (guint32 seed = 1; seed <= n_lists; seed++)
    outcomes[try_list (rules, ambiguous, seed)]++;
  g_printerr ("%s: %u read, %u refused, %u misread\n", rules_id, outcomes[READ], outcomes[REFUSED],
              outcomes[MISREAD]);
  assert_int_equal (outcomes[MISREAD], 0);
  assert_in_range (outcomes[REFUSED], 0, n_lists / 10);
}

static void
no_list_is_misread_and_nine_in_ten_are_read (void **state)
{
  try_lists ("legio-quaternarius", FALSE);
}

static void
the_same_holds_for_another_rule_set (void **state)
{
  try_lists ("simple-2d6", FALSE);
}

static void
each_ambiguity_is_a_fault_on_its_line (void **state)
{
  try_lists ("legio-quaternarius", TRUE);
}

static void
each_ambiguity_is_a_fault_in_another_rule_set (void **state)
{
  try_lists ("simple-2d6", TRUE);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (no_list_is_misread_and_nine_in_ten_are_read),
    cmocka_unit_test (the_same_holds_for_another_rule_set),
    cmocka_unit_test (each_ambiguity_is_a_fault_on_its_line),
    cmocka_unit_test (each_ambiguity_is_a_fault_in_another_rule_set),
  };

  return legio_test_run (tests);
}
