/* SPDX-License-Identifier: MIT */

#include "tests/fuzz/use-roster.h"

#include "core/army/check.h"
#include "core/army/fit/fit.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/random-terrain.h"
#include "core/rules/shorthand.h"
#include "core/rules/stats.h"
#include "files/document/battle-document.h"
#include "files/document/writing.h"
#include "files/xml/battle-xml.h"
#include "files/xml/roster-xml.h"

/* Work that grows with the units is left out above this, to keep the fuzzer quick. */
#define FEW_UNITS 60

/* Drawing takes a hundred times as long as reading, so only one choice in this many draws. */
#define DRAWING_ODDS 16

void
legio_fuzz_check_text (char *text)
{
  g_assert_true (g_utf8_validate (text, -1, NULL));
  g_free (text);
}

void
legio_fuzz_assert_same_bytes (GBytes *first, GBytes *second)
{
  g_autofree char *a = g_strndup (g_bytes_get_data (first, NULL), g_bytes_get_size (first));
  g_autofree char *b = g_strndup (g_bytes_get_data (second, NULL), g_bytes_get_size (second));

  g_assert_cmpstr (a, ==, b);
}

void
legio_fuzz_use_unit (const LegioUnit *unit)
{
  const LegioUnitState state = { unit };
  g_autoptr (GPtrArray) stats = legio_stats_read (&state);
  g_autoptr (LegioWorking) working = legio_unit_state_evaluate (&state, LEGIO_TABLE_COST);
  g_autofree char *code = legio_shorthand_write (unit);
  g_autoptr (LegioUnit) again = legio_shorthand_read (unit->rules, code);

  legio_fuzz_check_text (legio_stats_describe_line (stats));
  legio_fuzz_check_text (legio_unit_describe (unit));
  if (working != NULL)
    g_assert_cmpint (working->total.number, ==, legio_unit_state_cost (&state).number);
  if (unit->fault != NULL)
    g_assert_true (g_utf8_validate (unit->fault, -1, NULL));
  else if (!legio_unit_equal (unit, again))
    g_error ("%s reads back as another unit", code);
}

void
legio_fuzz_export (const LegioDocument *document, guint choice)
{
  static const char *const written[] = { "txt", "md", "bbcode", "csv", "html", "ros", "rosz" };
  const char *extension =
      choice % DRAWING_ODDS == 0 ? "pdf" : written[choice % G_N_ELEMENTS (written)];
  const LegioFormat *format = legio_format_find (extension);
  const char *fallback = document->kind->write_text != NULL ? "txt" : "html";
  const LegioWriteOptions options = {
    .layout = &document->kind->layouts[choice / DRAWING_ODDS % document->kind->n_layouts],
    .paper = legio_paper_default (),
  };
  g_autoptr (GError) error = NULL;
  g_autoptr (GPtrArray) files = legio_document_export (
      document, legio_format_can_write (format, document) ? format : legio_format_find (fallback),
      &options, &error);

  g_assert_true ((files == NULL) != (error == NULL));
}

static void
fit (const LegioRoster *roster)
{
  const LegioFitOptions options = { .limit = roster->rules->limit };
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioRoster) fitted = legio_roster_fit (roster, &options, &error);

  g_assert_true ((fitted == NULL) != (error == NULL));
  if (fitted != NULL)
    g_assert_cmpint (legio_roster_points (fitted), <=, options.limit);
}

void
legio_fuzz_check_roster (const LegioRoster *roster, guint choice)
{
  g_autoptr (LegioVerdict) verdict = legio_check (roster, NULL);

  g_assert_cmpint (verdict->points, ==, legio_roster_points (roster));
  LEGIO_FOREACH (const LegioProblem, problem, verdict->problems)
    g_assert_true (g_utf8_validate (problem->message, -1, NULL));
  if (choice % 3 == 0 && verdict->units <= FEW_UNITS)
    fit (roster);
}

/* Whatever it was read from, it must be saved so that it opens as the same army. */
static void
save_and_open (const LegioRoster *roster, LegioCatalog *catalog)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = legio_roster_to_xml (roster);
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (saved, "saved", &error);
  g_autoptr (LegioRoster) opened =
      reader != NULL ? legio_roster_read_xml (reader, legio_catalog_get_resolver (catalog), &error)
                     : NULL;
  g_autoptr (GBytes) again = NULL;

  g_assert_no_error (error);
  again = legio_roster_to_xml (opened);
  legio_fuzz_assert_same_bytes (saved, again);
  g_assert_cmpint (legio_roster_points (opened), ==, legio_roster_points (roster));
  g_assert_cmpuint (legio_roster_units (opened), ==, legio_roster_units (roster));
}

void
legio_fuzz_use_roster (const LegioRoster *roster, LegioCatalog *catalog, guint choice)
{
  g_autoptr (LegioDocument) document = legio_document_new_roster (roster, catalog);

  legio_fuzz_check_roster (roster, choice);
  save_and_open (roster, document->catalog);
  if (legio_roster_units (roster) <= FEW_UNITS)
    legio_fuzz_export (document, choice);
}

static void
change_battle (const LegioBattle *battle, guint choice)
{
  const LegioRoster *roster = battle->deployments[LEGIO_SIDE_SOUTH].roster;
  g_autoptr (LegioBattle) rerolled =
      battle->n_sections > 0 ? legio_battle_reroll (battle, choice % battle->n_sections, NULL)
                             : NULL;
  g_autoptr (LegioBattle) deployed = legio_battle_deploy (battle, LEGIO_SIDE_NORTH, roster, NULL);

  if (rerolled != NULL)
    g_assert_cmpuint (rerolled->n_sections, ==, battle->n_sections);
  if (deployed != NULL && roster != NULL)
    g_assert_cmpuint (deployed->deployments[LEGIO_SIDE_NORTH].counters->len, ==,
                      legio_roster_units (roster));
}

void
legio_fuzz_use_battle (const LegioBattle *battle, LegioCatalog *catalog, guint choice)
{
  g_autoptr (LegioDocument) document = legio_document_new_battle (battle, catalog);
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) saved = legio_battle_to_xml (battle);
  g_autoptr (LegioBattle) opened =
      legio_battle_from_xml (saved, "saved", legio_catalog_get_resolver (catalog), &error);
  g_autoptr (GBytes) again = NULL;

  g_assert_no_error (error);
  again = legio_battle_to_xml (opened);
  legio_fuzz_assert_same_bytes (saved, again);
  legio_fuzz_export (document, choice);
  if (choice % 3 == 0)
    change_battle (battle, choice / 3);
}
