/* SPDX-License-Identifier: MIT */

#include "files/io/whole-file.h"
#include "tests/support/imports.h"
#include "tests/support/workbooks.h"

#define HEADINGS "<row><c t='s'><v>0</v></c><c t='s'><v>1</v></c><c t='s'><v>2</v></c></row>"
#define PHALANX "<c t='str'><v>Phalanx</v></c><c t='s'><v>3</v></c>"
#define GENERAL "<row><c><v>1</v></c><c/><c t='str'><v>General</v></c></row>"
#define ARMY(row) "<sheetData>" HEADINGS row GENERAL "</sheetData>"
#define ARMY_OF(count) ARMY ("<row><c><v>" #count "</v></c>" PHALANX "</row>")

#define TEXT(text) "<table:table-cell><text:p>" text "</text:p></table:table-cell>"
#define ROW(cells) "<table:table-row>" cells "</table:table-row>"
#define TABLE(rows) "<table:table table:name='Army'>" rows "</table:table>"

#define xlsx(...) legio_test_xlsx ((const char *[]){ __VA_ARGS__, NULL })
#define sheet(xml) xlsx ("name='Army'", xml)
#define literal(text) g_bytes_new_static (text, sizeof (text) - 1)

static void
assert_text (const char *name, GBytes *bytes, const char *expected)
{
  g_autofree char *text = legio_test_extract (name, bytes);

  assert_string_equal (text, expected);
}

static void
assert_outcome (const char *name, GBytes *bytes, const char *substring)
{
  g_autofree char *outcome = legio_test_import (name, bytes, NULL);

  assert_contains (outcome, substring);
}

static void
each_kind_of_xlsx_cell_is_what_it_shows (void **state)
{
  assert_text ("a.xlsx",
               sheet ("<sheetData><row r='2'><c r='C2' t='s'><v>1</v></c><c t='s'><v>3</v></c>"
                      "<c r='F2' t='inlineStr'><is><t>\"Old\"_x000D_\nGuard</t></is></c></row>"
                      "<row r='4'><c r='C4'><v>7.4999999</v></c><c t='b'><v>1</v></c>"
                      "<c t='e'><v>#REF!</v></c><c><f>1+1</f></c><c s='4'><v>1E2</v></c>"
                      "<c s='2'><v>46057</v></c><c s='3'><v>2</v></c></row></sheetData>"),
               "\nUnit\tHI*PK,Sh\t\t\"\"\"Old\"\" Guard\"\n\n"
               "7.5\tTRUE\t#REF!\t\t100\t2026-02-04\t~~2~~\n");
}

static void
each_kind_of_ods_cell_is_what_it_shows (void **state)
{
  assert_text (
      "a.ods",
      legio_test_ods (TABLE (
          "<table:table-row table:number-rows-repeated='2'><table:table-cell/>"
          "<table:table-cell office:value-type='float' office:value='7.4999999' "
          "table:number-columns-repeated='2'><text:p>7,5 €</text:p></table:table-cell>"
          "<table:table-cell table:number-columns-repeated='16000'/></table:table-row>"
          "<table:table-row-group>" ROW (
              "<table:table-cell/><table:table-cell><office:annotation><text:p>9 more</text:p>"
              "</office:annotation><text:p>Old<text:s/><text:span text:style-name='struck'>Elite"
              "</text:span></text:p><text:p>Guard</text:p></table:table-cell>"
              "<table:covered-table-cell><text:p>5</text:p></table:covered-table-cell>"
              "<table:table-cell office:value-type='boolean' office:boolean-value='false'/>"
              "<table:table-cell office:value-type='date' office:date-value='2026-02-04'>"
              "<text:p>2.4</text:p></table:table-cell>") "</table:table-row-group>"
                                                         "<table:table-row "
                                                         "table:number-rows-repeated='1048000'>"
                                                         "<table:table-cell "
                                                         "table:number-columns-repeated='16384'/></"
                                                         "table:table-row>")),
      "7.5\t7.5\n7.5\t7.5\nOld ~~Elite~~ Guard\t\tFALSE\t2026-02-04\n");
}

static void
a_count_that_is_no_number_is_a_fault_on_its_row (void **state)
{
  assert_outcome ("a.xlsx", sheet (ARMY_OF (4)), "4 HI*PK,Sh; 1 General");
  assert_outcome ("a.xlsx", sheet (ARMY ("<row><c s='1'><v>4</v></c>" PHALANX "</row>")),
                  "a.xlsx:2: ");
  assert_outcome ("a.xlsx", sheet (ARMY ("<row><c t='e'><v>#N/A</v></c>" PHALANX "</row>")),
                  "a.xlsx:2: ");
  assert_outcome (
      "a.xlsx",
      sheet ("<sheetData>" GENERAL "<row><c s='2'><v>46057</v></c>" PHALANX "</row></sheetData>"),
      "a.xlsx:2: ");
  assert_outcome (
      "a.xlsx",
      sheet ("<sheetData>" GENERAL "<row><c t='e'><v>#REF!</v></c>" PHALANX "</row></sheetData>"),
      "a.xlsx:2: ");
  assert_outcome ("a.xlsx", sheet (ARMY ("<row><c><f>2*2</f></c>" PHALANX "</row>")), "cell A2");
}

static void
a_merged_cell_holds_for_each_unit_but_is_not_counted_twice (void **state)
{
  g_autofree char *rows =
      legio_test_xlsx_rows ("2\tLeft\tLI*B\n3\tRight\tunseen\n4\tGuard\tHI\tpike\n\t\t\tshield");
  g_autofree char *xml =
      g_strconcat (rows,
                   "<mergeCells><mergeCell ref='C1:C2'/><mergeCell ref='A3:A4'/>"
                   "<mergeCell ref='B3:B4'/><mergeCell ref='C3:C4'/></mergeCells>",
                   NULL);

  assert_text ("a.xlsx", sheet (xml),
               "2\tLeft\tLI*B\n3\tRight\tLI*B\n4\tGuard\tHI\tpike\n\t\t\tshield\n");
}

static void
what_is_hidden_is_never_passed_over (void **state)
{
  assert_outcome ("a.xlsx", sheet (ARMY ("<row hidden='1'><c><v>4</v></c>" PHALANX "</row>")),
                  "a.xlsx:2: This unit is hidden");
  assert_outcome (
      "a.ods",
      legio_test_ods (TABLE (ROW (TEXT ("1 General")) "<table:table-row "
                                                      "table:visibility='filter'>" TEXT (
                                                          "2 LI*B") "</table:table-row>")),
      "a.ods:2: This unit is hidden");
  assert_outcome ("a.xlsx", sheet ("<cols><col min='2' max='2' hidden='1'/></cols>" ARMY_OF (4)),
                  "Column B is hidden");
  assert_outcome ("a.xlsx",
                  xlsx ("name='Old' state='hidden'", ARMY_OF (2), "name='New'", ARMY_OF (4)),
                  "4 HI*PK,Sh; 1 General\na.xlsx: warning: Only the sheet “New” is read, and not "
                  "“Old” (hidden).");
  assert_outcome (
      "a.ods",
      legio_test_ods (TABLE ("") "<table:table table:name='Old' table:style-name='hidden'>" ROW (
          TEXT ("2 LI*B")) "</table:table>"),
      "These sheets hold units: “Old” (hidden).");
}

static void
several_sheets_of_units_are_a_doubt_that_a_flag_settles (void **state)
{
  g_autofree char *notes = legio_test_xlsx_rows ("To paint\t12\nDice\t6");
  g_autoptr (GBytes) bytes =
      xlsx ("name='Notes'", notes, "name='Small'", ARMY_OF (2), "name='Large'", ARMY_OF (6));
  g_autoptr (LegioTestRun) doubted = NULL;
  g_autoptr (LegioTestRun) unknown = NULL;
  g_autoptr (LegioTestRun) settled = NULL;
  g_autofree char *text = NULL;

  assert_true (g_file_set_contents ("a.xlsx", g_bytes_get_data (bytes, NULL),
                                    (gssize) g_bytes_get_size (bytes), NULL));
  doubted = legio_test_cli ("convert", "a.xlsx", "a.txt");
  assert_int_equal (doubted->status, 2);
  assert_contains (doubted->err, "hold units: “Small”, “Large”.");
  unknown = legio_test_cli ("convert", "a.xlsx", "a.txt", "--sheet", "Huge");
  assert_contains (unknown->err, "no sheet “Huge”");
  settled = legio_test_cli ("convert", "a.xlsx", "a.txt", "--sheet", "Large");
  assert_int_equal (settled->status, 0);
  text = legio_test_read ("a.txt");
  assert_contains (text, "6 × Phalanx");
}

static void
each_limit_is_named (void **state)
{
  g_autofree char *spaces = g_strnfill (LEGIO_MAX_FILE_SIZE / 2 + 1, ' ');
  g_autoptr (GString) sheets = g_string_new (NULL);

  assert_outcome ("a.xlsx", xlsx ("name='A'", spaces, "name='B'", spaces), "16 MiB");
  assert_outcome ("a.xlsx", sheet ("<sheetData><row><c r='XFD1'><v>1</v></c></row></sheetData>"),
                  "200 columns");
  assert_outcome ("a.xlsx", sheet ("<sheetData><row r='200001'><c><v>1</v></c></row></sheetData>"),
                  "200000 rows");
  assert_outcome (
      "a.ods",
      legio_test_ods (TABLE ("<table:table-row table:number-rows-repeated='9999'>"
                             "<table:table-cell table:number-columns-repeated='199'/>" TEXT (
                                 "x") "</table:table-row>")),
      "1000000 cells");
  for (guint i = 0; i < 101; i++)
    g_string_append (sheets, TABLE (""));
  assert_outcome ("a.ods", legio_test_ods (sheets->str), "100 sheets");
}

static void
a_file_that_cannot_be_read_says_why (void **state)
{
  assert_outcome ("a.xls", literal ("\xD0\xCF\x11\xE0"), "a .xls spreadsheet");
  assert_outcome ("a.numbers", literal ("PK"), "a .numbers spreadsheet");
  assert_outcome ("a.docx", literal ("PK"), "a .docx document");
  assert_outcome ("a.xlsx", literal ("\xD0\xCF\x11\xE0"), "old .xls format");
  assert_outcome ("a.xlsx",
                  literal ("\xD0\xCF\x11\xE0"
                           "E\0n\0c\0r\0y\0p\0t\0e\0d\0P\0"),
                  "has a password");
  assert_outcome (
      "a.ods",
      legio_test_zip ((const char *[]){ "META-INF/manifest.xml", "<m:encryption-data/>", NULL }),
      "has a password");
  assert_outcome ("a.xlsx", literal (""), "not a workbook");
  assert_outcome ("a.xlsx", sheet ("<sheetData>"), "damaged");
  assert_outcome ("a.xlsx", sheet (ARMY ("<row><c t='s'><v>99</v></c></row>")), "damaged");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (each_kind_of_xlsx_cell_is_what_it_shows),
    cmocka_unit_test (each_kind_of_ods_cell_is_what_it_shows),
    cmocka_unit_test (a_count_that_is_no_number_is_a_fault_on_its_row),
    cmocka_unit_test (a_merged_cell_holds_for_each_unit_but_is_not_counted_twice),
    cmocka_unit_test (what_is_hidden_is_never_passed_over),
    cmocka_unit_test (several_sheets_of_units_are_a_doubt_that_a_flag_settles),
    cmocka_unit_test (each_limit_is_named),
    cmocka_unit_test (a_file_that_cannot_be_read_says_why),
  };

  return legio_test_run (tests);
}
