/* SPDX-License-Identifier: MIT */

#include "tests/support/german.h"

#include "files/xml/translation.h"

/* Gives what a successful run printed. */
static char *
output_of (LegioTestRun *taken)
{
  g_autoptr (LegioTestRun) run = taken;

  assert_string_equal (run->err, "");
  assert_int_equal (run->status, 0);
  return g_steal_pointer (&run->out);
}

#define english(...) output_of (legio_test_cli (__VA_ARGS__))
#define german(...) output_of (legio_test_cli_in_german (__VA_ARGS__))

static void
people_read_german_and_decimal_commas (void **state)
{
  g_autofree char *lists = german ("lists");
  g_autofree char *cost = german ("cost", "MI*SS,Sh", "LCh*B*Elite");
  g_autofree char *made = german ("new", "palmyra", "-o", "a.xml");
  g_autofree char *shown = german ("show", "a.xml");
  g_autofree char *saved = legio_test_read ("a.xml");
  g_autoptr (LegioTestRun) refused = legio_test_cli_in_german ("cost", "LC*PK");
  g_autofree char *reason = g_strconcat (refused->out, refused->err, NULL);

  assert_contains (lists, "Spätes Karthago");
  assert_contains (lists, "300–200 v. Chr.");
  assert_contains (lists, "277,5 Punkte");
  assert_contains (cost, "7,5  Mittlere Infanterie, Kurzspeer");
  assert_contains (cost, "+2  Elite (Grundwert ab 10)");
  assert_contains (reason, "Nur schwere und mittlere Infanterie trägt Piken.");
  assert_contains (made, "276 von 275 Punkten");
  assert_contains (shown, "Kataphrakten");
  assert_contains (shown, "12,5");
  assert_contains (saved, "cost=\"12.5\"");
}

static void
the_reference_sheet_is_german (void **state)
{
  g_autofree char *page = NULL;

  g_free (german ("new", "mauryan-india", "-o", "a.xml"));
  g_free (german ("convert", "a.xml", "a.html", "--layout", "reference"));
  page = legio_test_read ("a.html");
  assert_contains (page, "lang=\"de\"");
  assert_contains (page, "Gegner hinter Mauern");
  assert_contains (page, "Ab 96 fällt er");
}

static void
assert_same_records (LegioTestRun *taken_english, LegioTestRun *taken_german)
{
  g_autoptr (LegioTestRun) in_english = taken_english;
  g_autoptr (LegioTestRun) in_german = taken_german;

  assert_true (strchr (in_english->out, '\n') != strrchr (in_english->out, '\n'));
  assert_string_equal (in_german->out, in_english->out);
  assert_int_equal (in_german->status, in_english->status);
}

#define assert_untranslated(...)                                                                   \
  assert_same_records (legio_test_cli (__VA_ARGS__, "--tsv"),                                      \
                       legio_test_cli_in_german (__VA_ARGS__, "--tsv"))

static void
records_are_never_translated (void **state)
{
  g_free (english ("new", "later-carthage", "-o", "a.xml"));
  legio_test_write ("b.txt", "Rules: wars-of-princes\nLimit: 12\n\n1 × General\n");

  assert_untranslated ("lists");
  assert_untranslated ("lists", "--rules", "simple-2d6");
  assert_untranslated ("audit");
  assert_untranslated ("cost", "MI*SS,Sh", "LC*PK", "HI*Lanzz", "Kavalleri");
  assert_untranslated ("check", "a.xml", "none.xml");
  assert_untranslated ("show", "a.xml");
  assert_untranslated ("fit", "a.xml", "--limit", "200", "-o", "b.xml");
  assert_untranslated ("odds", "HI*PK,Sh", "LC*J,Sh");
  assert_untranslated ("matchup", "palmyra", "successors/seleucid");
  assert_untranslated ("roll", "b.txt", "--seed", "1");
}

static void
codes_take_either_language (void **state)
{
  g_autofree char *records =
      german ("cost", "--tsv", "heavy cavalry,lance,shield", "Schwere Kavallerie, Lanze, Schild",
              "geschutz", "MI*Kurzspeer,shield*Aufgebot");
  g_autofree char *words = german ("cost", "Heavy Cavalry*Lanze,shield");
  g_autoptr (LegioTestRun) slip = legio_test_cli_in_german ("cost", "HI*Armbrst");
  g_autofree char *advice = g_strconcat (slip->out, slip->err, NULL);

  assert_contains (records, "shield\tHC*LS,Sh\t15\t");
  assert_contains (records, "Schild\tHC*LS,Sh\t15\t");
  assert_contains (records, "geschutz\tENG\t12.5\t");
  assert_contains (records, "\tMI*SS,Sh*Levy\t4\t");
  assert_contains (words, "Schwere Kavallerie, Lanze, Schild");
  assert_contains (advice, "Meinten Sie „Armbrust“?");
}

static void
a_players_own_words_stay (void **state)
{
  g_autofree char *roster = NULL;
  g_autofree char *list = NULL;

  legio_test_write ("a.xml", "<roster format='1' name='Later Carthage' rules='legio-quaternarius'>"
                             "<unit count='1' name='Cataphracts' type='General'/></roster>");
  legio_test_write ("list.xml",
                    "<list format='1' id='mine' name='Later Carthage'>"
                    "<troop id='a' name='Cataphracts' count='1' code='General'/></list>");
  roster = german ("show", "a.xml");
  list = german ("show", "list.xml");

  assert_contains (roster, "Later Carthage");
  assert_contains (roster, "Cataphracts");
  assert_contains (list, "Later Carthage");
  assert_contains (list, "Cataphracts");
}

static void
house_rules_are_german_where_unchanged (void **state)
{
  g_autofree char *cost = NULL;

  /* Both new texts are built in, but elsewhere. */
  legio_test_write_house_rules ("club.xml",
                                (const char *[]){ "label=\"Extra weapon\"", "label=\"Foe uphill\"",
                                                  "name=\"bow\"", "name=\"longbow\"", NULL });
  cost = german ("cost", "--rules", "club.xml", "HI*LS,B,Sh");
  assert_contains (cost, "Schwere Infanterie, Langspeer, longbow, Schild");
  assert_contains (cost, "Foe uphill");
}

static void
a_translation_yields_to_a_players_spelling (void **state)
{
  g_autofree char *records = NULL;

  legio_test_write_house_rules (
      "club.xml", (const char *[]){ "<alias>Crossbows</alias>", "<alias>Bogen</alias>",
                                    "name=\"Light Infantry\"", "name=\"Geschütz\"", NULL });
  records = german ("cost", "--tsv", "--rules", "club.xml", "Geschütz*Bogen", "Engine");
  assert_contains (records, "\tLI*CXB\t");
  assert_contains (records, "\tENG\t");
  g_free (german ("cost", "--rules", "club.xml", "Geschütz*Bogen"));
}

static char *
list_ids (const char *path)
{
  g_autofree char *text = legio_test_read (path);
  g_autoptr (GRegex) regex = g_regex_new ("(?: id|Id)=\"[^\"]*\"", 0, 0, NULL);
  g_autoptr (GMatchInfo) match = NULL;
  GString *ids = g_string_new (NULL);

  for (g_regex_match (regex, text, 0, &match); g_match_info_matches (match);
       g_match_info_next (match, NULL))
    {
      g_autofree char *id = g_match_info_fetch (match, 0);

      g_string_append (ids, id);
    }
  assert_true (ids->len > 0);
  return g_string_free (ids, FALSE);
}

static void
battlescribe_ids_are_the_same (void **state)
{
  g_autofree char *folder = NULL;
  g_auto (GStrv) names = NULL;

  g_free (english ("new", "mauryan-india", "-o", "a.xml"));
  g_free (english ("battlescribe", "-o", "en"));
  g_free (german ("battlescribe", "-o", "de"));
  g_free (english ("convert", "a.xml", "en/a.ros"));
  g_free (german ("convert", "a.xml", "de/a.ros"));

  folder = legio_test_list_folder ("en");
  names = g_strsplit (folder, " ", -1);
  for (char **name = names; *name != NULL; name++)
    {
      g_autofree char *english_path = g_build_filename ("en", *name, NULL);
      g_autofree char *german_path = g_build_filename ("de", *name, NULL);
      g_autofree char *english_ids = list_ids (english_path);
      g_autofree char *german_ids = list_ids (german_path);

      assert_string_equal (german_ids, english_ids);
    }
}

/* Making one reads the built-in rules a second time. */
static void
english_needs_no_translation (void **state)
{
  const LegioCatalogFile *file =
      legio_catalog_get_file (legio_test_catalog (), legio_test_rules ());
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (file->bytes, "", NULL);

  assert_null (legio_translation_new_for_rules (legio_xml_reader_root (reader)));
  assert_null (legio_translation_new (legio_xml_reader_root (reader)));
}

static void
a_percentage_has_a_space_that_does_not_break (void **state)
{
  g_autofree char *odds = german ("odds", "--rules", "simple-2d6", "Inf*Spear", "Inf*Spear");

  /* 10 of the 36 rolls come to 9 or more. */
  assert_contains (odds, "27,8\u00a0%");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (people_read_german_and_decimal_commas),
    cmocka_unit_test (a_percentage_has_a_space_that_does_not_break),
    cmocka_unit_test (the_reference_sheet_is_german),
    cmocka_unit_test (records_are_never_translated),
    cmocka_unit_test (codes_take_either_language),
    cmocka_unit_test (a_players_own_words_stay),
    cmocka_unit_test (house_rules_are_german_where_unchanged),
    cmocka_unit_test (a_translation_yields_to_a_players_spelling),
    cmocka_unit_test (battlescribe_ids_are_the_same),
    cmocka_unit_test (english_needs_no_translation),
  };

  return legio_test_run (tests);
}
