/* SPDX-License-Identifier: MIT */

#include "tests/fuzz/targets.h"

#include "core/rules/shorthand.h"
#include "files/backup/backup-zip.h"
#include "files/document/loading.h"
#include "files/io/encoding.h"
#include "files/io/whole-file.h"
#include "files/io/zip.h"
#include "files/xml/battle-xml.h"
#include "files/xml/list-xml.h"
#include "files/xml/rules-xml.h"
#include "tests/fuzz/use-carried.h"
#include "tests/fuzz/use-definition.h"
#include "tests/fuzz/use-game.h"
#include "tests/fuzz/use-roster.h"
#include "tests/fuzz/use-tabletop.h"
#include "tests/support/workbooks.h"

#define NAME "input"

/* A reader gives either a result or a message that the window can show. */
static gboolean
check_outcome (gconstpointer result, const GError *error)
{
  g_assert_true ((result == NULL) != (error == NULL));
  if (error != NULL)
    {
      g_assert_cmpstr (legio_error_get_file (error), ==, NAME);
      g_assert_true (g_utf8_validate (error->message, -1, NULL));
    }
  return result != NULL;
}

static gboolean
read_shorthand (GBytes *input, LegioCatalog *catalog)
{
  g_autofree char *text = legio_text_decode (input, NULL, NAME, NULL);
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (catalog);
  gboolean accepted = FALSE;
  guint count;

  if (text == NULL)
    return FALSE;

  LEGIO_FOREACH (const LegioRules, rules, all)
    {
      g_autoptr (LegioUnit) unit =
          legio_shorthand_read (rules, legio_shorthand_take_count (text, &count));

      legio_fuzz_use_unit (unit);
      accepted = accepted || unit->fault == NULL;
    }
  return accepted;
}

static gboolean
read_in_format (const char *extension, GBytes *input, LegioCatalog *catalog)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  const LegioReadOptions options = { .catalog = catalog, .warnings = warnings };
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioRoster) roster =
      legio_format_read (legio_format_find (extension), input, NAME, &options, &error);

  LEGIO_FOREACH (const GError, warning, warnings)
    g_assert_true (g_utf8_validate (warning->message, -1, NULL));
  if (roster != NULL)
    legio_fuzz_use_roster (roster, catalog, g_bytes_hash (input));
  return check_outcome (roster, error);
}

static gboolean
read_text (GBytes *input, LegioCatalog *catalog)
{
  return read_in_format ("txt", input, catalog);
}

static gboolean
read_csv (GBytes *input, LegioCatalog *catalog)
{
  return read_in_format ("csv", input, catalog);
}

static gboolean
read_html (GBytes *input, LegioCatalog *catalog)
{
  return read_in_format ("html", input, catalog);
}

/* Changed bytes would fail a zip's checksums, so these two take the XML of one sheet, and zip it.
 */
static gboolean
read_xlsx (GBytes *input, LegioCatalog *catalog)
{
  g_autofree char *sheet = g_strndup (g_bytes_get_data (input, NULL), g_bytes_get_size (input));
  g_autoptr (GBytes) zip = legio_test_xlsx_of_xml (sheet != NULL ? sheet : "");

  return read_in_format ("xlsx", zip, catalog);
}

static gboolean
read_ods (GBytes *input, LegioCatalog *catalog)
{
  g_autoptr (GBytes) zip = legio_zip_pack ("content.xml", input, NULL);

  return read_in_format ("ods", zip, catalog);
}

static gboolean
read_battlescribe (GBytes *input, LegioCatalog *catalog)
{
  return read_in_format ("ros", input, catalog);
}

static gboolean
read_roster (GBytes *input, LegioCatalog *catalog)
{
  return read_in_format ("xml", input, catalog);
}

static gboolean
read_battle (GBytes *input, LegioCatalog *catalog)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioBattle) battle =
      legio_battle_from_xml (input, NAME, legio_catalog_get_resolver (catalog), &error);

  if (battle != NULL)
    legio_fuzz_use_battle (battle, catalog, g_bytes_hash (input));
  return check_outcome (battle, error);
}

static gboolean
read_game (GBytes *input, LegioCatalog *catalog)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioGame) game = legio_fuzz_read_game (input, NAME, catalog, &error);

  if (game != NULL)
    legio_fuzz_use_game (game, catalog, g_bytes_hash (input));
  return check_outcome (game, error);
}

static gboolean
read_tabletop (GBytes *input, LegioCatalog *catalog)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioTabletop) tabletop = legio_fuzz_read_tabletop (input, NAME, catalog, &error);

  if (tabletop != NULL)
    legio_fuzz_use_tabletop (tabletop, catalog, g_bytes_hash (input));
  return check_outcome (tabletop, error);
}

static gboolean
read_list (GBytes *input, LegioCatalog *catalog)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (input, NAME, &error);
  g_autoptr (LegioList) list = NULL;

  if (reader != NULL)
    list = legio_list_read_xml (
        reader, legio_catalog_resolve_rules (catalog, legio_list_peek_rules (reader)), &error);
  if (list != NULL)
    legio_fuzz_use_list (list, g_bytes_hash (input));
  legio_fuzz_open_in_editor (input, "list", catalog);
  return check_outcome (list, error);
}

static gboolean
read_rules (GBytes *input, LegioCatalog *catalog)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (input, NAME, &error);
  g_autoptr (LegioRules) rules = reader != NULL ? legio_rules_read_xml (reader, &error) : NULL;

  if (rules != NULL)
    legio_fuzz_use_rules (rules, g_bytes_hash (input));
  legio_fuzz_open_in_editor (input, "rules", catalog);
  return check_outcome (rules, error);
}

/* A catalog keeps all that was ever carried, so each input has its own. */
static gboolean
read_carried (GBytes *input, LegioCatalog *unused)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("no-such-folder");
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioDocument) document = NULL;
  const guint choice = g_bytes_hash (input);

  legio_catalog_set_use (catalog,
                         choice % 2 == 0 ? LEGIO_CARRIED_USE_OWN : LEGIO_CARRIED_USE_CARRIED);
  document = legio_document_read_xml (input, NAME, &(LegioReadOptions){ catalog }, &error);
  if (document != NULL)
    legio_fuzz_use_carried (document, choice / 2);
  return check_outcome (document, error);
}

/* No path may lead out of its folder, and what is accepted must survive being zipped again. */
static gboolean
read_backup (GBytes *input, LegioCatalog *catalog)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioBackup) backup = legio_backup_from_zip (input, NAME, NULL, &error);
  g_autoptr (GBytes) zip = backup != NULL ? legio_backup_to_zip (backup, NAME, NULL, NULL) : NULL;
  g_autoptr (LegioBackup) again =
      zip != NULL ? legio_backup_from_zip (zip, NAME, NULL, NULL) : NULL;

  if (backup != NULL && again != NULL)
    g_assert_cmpuint (again->size, ==, backup->size);
  for (guint i = 0; backup != NULL && i < backup->files->len; i++)
    {
      const LegioBackupFile *file = backup->files->pdata[i];
      g_autofree char *plain = g_strconcat ("/legio/", file->path, NULL);
      g_autofree char *resolved = g_canonicalize_filename (file->path, "/legio");

      g_assert_cmpstr (resolved, ==, plain);
      g_assert_true (g_utf8_validate (file->path, -1, NULL));
    }
  return check_outcome (backup, error);
}

const LegioFuzzTarget legio_fuzz_targets[] = {
  { "shorthand", read_shorthand },
  { "text", read_text },
  { "csv", read_csv },
  { "html", read_html },
  { "xlsx", read_xlsx, .is_xml = TRUE },
  { "ods", read_ods, .is_xml = TRUE },
  { "battlescribe", read_battlescribe, .is_xml = TRUE },
  { "roster", read_roster, .is_xml = TRUE },
  { "battle", read_battle, .is_xml = TRUE },
  { "game", read_game, .is_xml = TRUE },
  { "tabletop", read_tabletop, .is_xml = TRUE },
  { "list", read_list, .is_xml = TRUE },
  { "rules", read_rules, .is_xml = TRUE },
  { "carried", read_carried, .is_xml = TRUE },
  { "backup", read_backup },
  { NULL },
};
