/* SPDX-License-Identifier: MIT */

#include "files/document/game-document.h"

#include "core/game/story.h"
#include "files/document/army-file.h"
#include "files/document/sharing.h"
#include "files/xml/game-xml.h"
#include "print/render/map/game-drawings.h"

#include <glib/gi18n.h>

LegioDocument *
legio_document_new_game (const LegioGame *game, LegioCatalog *catalog)
{
  return legio_document_new (&legio_game_kind, legio_game_ref (game), catalog);
}

static gpointer
read_xml (LegioXmlReader *reader, LegioCatalog *catalog, GError **error)
{
  return legio_game_read_xml (reader, legio_catalog_get_resolver (catalog), error);
}

/* The player's own file may have private briefings, which a copy for a friend must not. */
static GBytes *
write_xml (const LegioDocument *document)
{
  g_autoptr (GPtrArray) carried = legio_document_list_kept (document);

  return legio_game_to_xml_carrying (document->data, carried);
}

static GBytes *
write_carrying (const LegioDocument *document, const GPtrArray *carried)
{
  return legio_game_to_shared_xml (document->data, carried);
}

static void
add_dependencies (const LegioDocument *document, LegioDependencies *dependencies)
{
  legio_dependencies_add_battle (dependencies, ((const LegioGame *) document->data)->setup->battle);
}

static char *
write_text (const LegioDocument *document)
{
  return legio_game_to_text (document->data);
}

static void
add_warnings (const LegioDocument *document, GPtrArray *warnings)
{
  legio_setup_add_warnings (((const LegioGame *) document->data)->setup, warnings);
}

static void
describe (const LegioDocument *document, LegioArmyFile *file)
{
  const LegioGame *game = document->data;
  const LegioBattle *battle = game->setup->battle;

  file->list_name = legio_position_describe_state (game->position);
  file->rules_id = g_strdup (battle->rules->id);
  file->rules_name = g_strdup (battle->rules->name);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    legio_army_file_add_army (file, battle->deployments[side].roster, document->catalog);
  legio_army_file_set_stage (file, game->position->turn,
                             game->position->awaiting == LEGIO_AWAIT_NOTHING);
}

static LegioSheet *
make_report (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  return legio_report_sheet_new (document->data, &legio_game_drawings);
}

static LegioSheet *
make_map (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  return legio_position_sheet_new (document->data, &legio_game_drawings);
}

static const LegioLayout layouts[] = {
  { "report", N_ ("Battle Report"), make_report },
  { "map", N_ ("Map Only"), make_map, .picture = TRUE },
};

const LegioDocumentKind legio_game_kind = {
  .layouts = layouts,
  .n_layouts = G_N_ELEMENTS (layouts),
  .copy_data = (LegioCopyFunc) legio_game_ref,
  .free_data = (GDestroyNotify) legio_game_unref,
  .element_name = "game",
  .read_xml = read_xml,
  .write_xml = write_xml,
  .write_text = write_text,
  .add_warnings = add_warnings,
  .describe = describe,
  .add_dependencies = add_dependencies,
  .write_carrying = write_carrying,
  .always_carries = TRUE,
  .uses_carried = TRUE,
};
