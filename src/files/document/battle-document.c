/* SPDX-License-Identifier: MIT */

#include "files/document/battle-document.h"

#include "core/battlefield/mismatch.h"
#include "files/export/battle-text.h"
#include "files/xml/battle-xml.h"
#include "print/render/map/map.h"
#include "print/sheet/matchup-sheet.h"
#include "print/sheet/roster-sheet.h"

#include <glib/gi18n.h>

LegioDocument *
legio_document_new_battle (const LegioBattle *battle, LegioCatalog *catalog)
{
  return legio_document_new (&legio_battle_kind, legio_battle_ref (battle), catalog);
}

static gpointer
read_xml (LegioXmlReader *reader, LegioCatalog *catalog, GError **error)
{
  return legio_battle_read_xml (reader, legio_catalog_get_resolver (catalog), error);
}

static GBytes *
write_xml (const LegioDocument *document)
{
  return legio_battle_to_xml (document->data);
}

static gpointer
refresh (const LegioDocument *document)
{
  g_autoptr (GBytes) bytes = legio_battle_to_xml (document->data);

  return legio_battle_from_xml (bytes, "", legio_catalog_get_resolver (document->catalog), NULL);
}

static char *
write_text (const LegioDocument *document)
{
  return legio_battle_to_text (document->data);
}

static gboolean
add_roster (LegioSheet *sheet, const LegioRoster *roster, LegioCatalog *catalog, GError **error)
{
  g_autoptr (LegioSummary) summary =
      legio_summary_new (roster, legio_catalog_get_lists (catalog, roster->rules));

  return legio_sheet_add_roster (sheet, summary, error);
}

/* If the armies have no odds, the sheet says why in place of their match-up. */
static void
add_matchup (LegioSheet *sheet, const LegioRoster *south, const LegioRoster *north)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioMatchup) matchup =
      south != NULL && north != NULL ? legio_matchup_new (south, north, NULL, &error) : NULL;

  if (matchup != NULL)
    legio_sheet_add_matchup (sheet, matchup);
  else if (error != NULL)
    legio_sheet_add_text (
        sheet, LEGIO_BLOCK_NOTE,
        legio_sheet_printf (sheet, _ ("The match-up is left out. %s"), error->message));
}

static LegioSheet *
make_sheet (const LegioDocument *document, GError **error)
{
  const LegioBattle *battle = document->data;
  g_autoptr (LegioSheet) sheet = legio_battle_sheet_new (battle, &legio_map_drawings);

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (battle->deployments[side].roster != NULL &&
        !add_roster (sheet, battle->deployments[side].roster, document->catalog, error))
      return NULL;
  add_matchup (sheet, battle->deployments[LEGIO_SIDE_SOUTH].roster,
               battle->deployments[LEGIO_SIDE_NORTH].roster);
  return g_steal_pointer (&sheet);
}

static LegioSheet *
make_map (const LegioDocument *document, GError **error)
{
  return legio_map_sheet_new (document->data, &legio_map_drawings);
}

static void
add_warnings (const LegioDocument *document, GPtrArray *warnings)
{
  const LegioBattle *battle = document->data;
  const LegioRoster *south = battle->deployments[LEGIO_SIDE_SOUTH].roster;
  const LegioRoster *north = battle->deployments[LEGIO_SIDE_NORTH].roster;
  g_auto (GStrv) mismatches = legio_battle_describe_mismatches (battle);

  for (char **line = mismatches; *line != NULL; line++)
    g_ptr_array_add (warnings, g_error_new_literal (LEGIO_ERROR, LEGIO_ERROR_WARNING, *line));
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      const LegioRoster *roster = battle->deployments[side].roster;

      if (roster == NULL)
        continue;
      legio_rules_add_warnings (roster->rules, LEGIO_PURPOSE_ARMY, warnings);
      legio_rules_add_warnings (roster->rules, LEGIO_PURPOSE_DEPLOYMENT, warnings);
    }
  /* The sheet of two armies ends with their match-up. */
  if (south != NULL && north != NULL)
    legio_rules_add_warnings (south->rules, LEGIO_PURPOSE_COMBAT, warnings);
}

static const LegioLayout layouts[] = {
  { "battle", N_ ("Battle Sheet"), make_sheet },
  { "map", N_ ("Map Only"), make_map, .picture = TRUE },
};

const LegioDocumentKind legio_battle_kind = {
  .layouts = layouts,
  .n_layouts = G_N_ELEMENTS (layouts),
  .copy_data = (LegioCopyFunc) legio_battle_ref,
  .free_data = (GDestroyNotify) legio_battle_unref,
  .element_name = "battle",
  .read_xml = read_xml,
  .write_xml = write_xml,
  .write_text = write_text,
  .add_warnings = add_warnings,
  .refresh = refresh,
};
