/* SPDX-License-Identifier: MIT */

/* Each stated limit, from both sides, with 512 MiB of address space. How long they take is for
 * bench-limits.c. */

#include "files/document/loading.h"
#include "files/io/whole-file.h"
#include "files/io/zip.h"
#include "tests/support/big-files.h"
#include "tests/support/support.h"

static void
assert_accepted (LegioTestRun *taken)
{
  g_autoptr (LegioTestRun) run = taken;

  if (run->status != 0)
    fail_msg ("Refused: %.500s", run->err);
}

static void
assert_refused (LegioTestRun *taken, const char *limit)
{
  g_autoptr (LegioTestRun) run = taken;

  assert_contains (run->err, limit);
  assert_int_equal (run->status, 2);
}

static void
a_big_file_meets_its_limit (void **state)
{
  const LegioBigFile *file = *state;
  const guint most = legio_big_file_most (file);

  /* With no cap to come under, the whole of a large file would only take longer. */
  legio_big_file_write (file, LEGIO_TEST_CAN_CAP_MEMORY || most < 1000 ? most : most / 20);
  assert_accepted (legio_test_capped_cli ("show", file->name));

  legio_big_file_write (file, most + 1);
  assert_refused (legio_test_capped_cli ("convert", file->name, "out.html"), file->refusal);
}

static void
write_with_number (const char *path, const char *text, guint number)
{
  g_autoptr (GString) whole = g_string_new (text);
  g_autofree char *digits = g_strdup_printf ("%u", number);

  g_string_replace (whole, "{n}", digits, 0);
  legio_test_write (path, whole->str);
}

static void
assert_most (const char *path, const char *text, guint most, const char *out)
{
  g_autofree char *limit = g_strdup_printf (" %u", most);

  write_with_number (path, text, most);
  assert_accepted (legio_test_capped_cli ("convert", path, out));
  legio_test_remove (out);

  write_with_number (path, text, most + 1);
  assert_refused (legio_test_capped_cli ("convert", path, out), limit);
  assert_false (g_file_test (out, G_FILE_TEST_EXISTS));
}

#define SO_MANY "<roster format='1'><unit type='General' count='{n}'/></roster>"
#define GRID(size)                                                                                 \
  "<battle format='1' terrain='open' seed='1' grid='hex' " size ">"                                \
  "<section column='0' row='0' columns='4' rows='4'/></battle>"

static void
numbers_meet_their_limits (void **state)
{
  assert_most ("in.xml", SO_MANY, 9999, "out.xml");
  assert_most ("in.txt", "{n} HI*PK", 9999, "out.xml");
  assert_most ("in.csv", "Count,Code\n{n},HI*PK", 9999, "out.xml");
  assert_most ("in.xml", "<roster format='1' limit='{n}'/>", 100000, "out.xml");
  assert_most ("in.xml", GRID ("columns='{n}' rows='52'"), 52, "out.xml");
  assert_most ("in.xml", GRID ("columns='52' rows='{n}'"), 52, "out.xml");
}

static void
short_lines_take_no_memory_for_the_columns_that_they_lack (void **state)
{
  g_autoptr (GString) text = g_string_new ("Qty  Type");

  for (guint i = 0; i < 190; i++)
    g_string_append (text, "  id");
  for (guint i = 0; i < (LEGIO_TEST_CAN_CAP_MEMORY ? 70000 : 100); i++)
    g_string_append (text, "\n--  --");
  legio_test_write ("in.txt", g_string_append (text, "\n1  General\n")->str);
  assert_accepted (legio_test_capped_cli ("show", "in.txt"));
}

static void
units_that_go_singly_meet_their_limit (void **state)
{
  assert_most ("in.xml", SO_MANY, 2000, "out.pdf");
  assert_most ("in.xml", SO_MANY, 2000, "out.html");
  assert_most ("in.xml", SO_MANY, 2000, "out.rosz");
}

static void
a_text_too_long_to_print_is_cut_short (void **state)
{
  g_autoptr (GString) xml = g_string_new ("<roster format='1'><notes>");
  g_autoptr (LegioTestRun) run = NULL;

  while (xml->len < LEGIO_MAX_FILE_SIZE / 2)
    g_string_append (xml, "Ἑταῖροι ");
  legio_test_write ("in.xml", g_string_append (xml, "\nFinis</notes></roster>")->str);
  assert_accepted (legio_test_capped_cli ("convert", "in.xml", "out.pdf"));

  run = legio_test_program ("pdftotext", "out.pdf", "-");
  assert_contains (run->out, "…");
  assert_contains (run->out, "Finis");
}

/* Legio's own export, with spaces after it up to that size. */
static void
write_zip (gsize size)
{
  g_autofree char *roster = legio_test_read ("out.ros");
  g_autofree char *padded = g_strdup_printf ("%s%*s", roster, (int) (size - strlen (roster)), "");
  g_autoptr (GBytes) contents = g_bytes_new_static (padded, size);
  g_autoptr (GBytes) zip = legio_zip_pack ("army.ros", contents, NULL);

  assert_true (legio_file_write ("in.rosz", (LegioFileKind){ "roster", "rosz" }, zip, NULL, NULL));
}

static void
a_zip_meets_the_limit_unpacked (void **state)
{
  write_with_number ("in.xml", SO_MANY, 2000);
  assert_accepted (legio_test_capped_cli ("convert", "in.xml", "out.ros"));

  write_zip (LEGIO_MAX_FILE_SIZE);
  assert_accepted (legio_test_capped_cli ("show", "in.rosz"));
  write_zip (LEGIO_MAX_FILE_SIZE + 1);
  assert_refused (legio_test_capped_cli ("show", "in.rosz"), "limit of 16 MiB");
}

/* The editors open elements that they do not know, so only a list or a rule set can go this deep.
 */
static void
write_nest (guint depth)
{
  g_autoptr (GString) text = g_string_new (NULL);

  for (guint i = 0; i < depth; i++)
    g_string_append (g_string_prepend (text, "<list format='1'>"), "</list>");
  legio_test_write ("in.xml", text->str);
}

static void
nested_elements_meet_their_limit (void **state)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioDocument) document = NULL;

  write_nest (100);
  document = legio_document_load ("in.xml", &(LegioReadOptions){ legio_test_catalog () }, &error);
  assert_no_error (error);
  assert_string_equal (document->kind->element_name, "list");
  write_nest (101);
  assert_refused (legio_test_capped_cli ("show", "in.xml"), "limit of 100 deep");
}

/* So many units a side, in rows along their edges of the largest table. */
static void
write_armies (guint n_units)
{
  g_autoptr (GString) xml = g_string_new (
      "<battle format='1' terrain='open' seed='1' grid='square' columns='52' rows='52'>"
      "<section column='0' row='0' columns='52' rows='52'/>");

  for (guint side = 0; side < 2; side++)
    {
      g_string_append_printf (xml,
                              "<army edge='%s'><roster format='1'><unit type='HI' count='%u'>"
                              "<option id='LS'/></unit></roster>",
                              side == 0 ? "south" : "north", n_units);
      for (guint i = 0; i < n_units; i++)
        g_string_append_printf (xml, "<counter unit='%u' column='%u' row='%u'/>", i + 1, i % 52,
                                side == 0 ? 51 - i / 52 : i / 52);
      g_string_append (xml, "</army>");
    }
  legio_test_write ("in.xml", g_string_append (xml, "</battle>")->str);
}

/* A game of those armies, in which the south changes its mind so many times. */
static void
write_orders (const char *game, guint n_orders)
{
  g_autoptr (GString) xml = g_string_new_len (game, strstr (game, "<orders>") - game);

  g_string_append (xml, "<orders>");
  for (guint i = 0; i < n_orders; i++)
    g_string_append (xml, "<will-join unit='S250' yes='false'/>\n");
  legio_test_write ("long.xml", g_string_append (xml, strstr (game, "</orders>"))->str);
}

static void
a_game_meets_its_limits (void **state)
{
  g_autofree char *game = NULL;

  write_armies (251);
  assert_refused (legio_test_capped_cli ("play", "in.xml", "-o", "game.xml"), "at most 250 units");
  write_armies (250);
  assert_accepted (legio_test_capped_cli ("play", "in.xml", "--seed", "1", "--turns", "200",
                                          "--break-point", "100", "-o", "game.xml"));
  assert_accepted (legio_test_capped_cli ("log", "game.xml"));

  game = legio_test_read ("game.xml");
  write_orders (game, 50000);
  assert_accepted (legio_test_capped_cli ("convert", "long.xml", "out.xml"));
  write_orders (game, 50001);
  assert_refused (legio_test_capped_cli ("log", "long.xml"), "at most 50000 orders");
}

int
main (void)
{
  const struct CMUnitTest others[] = {
    cmocka_unit_test (numbers_meet_their_limits),
    cmocka_unit_test (short_lines_take_no_memory_for_the_columns_that_they_lack),
    cmocka_unit_test (units_that_go_singly_meet_their_limit),
    cmocka_unit_test (a_text_too_long_to_print_is_cut_short),
    cmocka_unit_test (a_zip_meets_the_limit_unpacked),
    cmocka_unit_test (nested_elements_meet_their_limit),
    cmocka_unit_test (a_game_meets_its_limits),
  };
  g_autoptr (GArray) tests = g_array_new (FALSE, FALSE, sizeof (struct CMUnitTest));

  for (const LegioBigFile *file = legio_big_files; file->name != NULL; file++)
    {
      const struct CMUnitTest test = { file->name, a_big_file_meets_its_limit,
                                       .initial_state = (gpointer) file };

      g_array_append_val (tests, test);
    }
  g_array_append_vals (tests, others, G_N_ELEMENTS (others));
  return legio_test_run_all ((struct CMUnitTest *) tests->data, tests->len);
}
