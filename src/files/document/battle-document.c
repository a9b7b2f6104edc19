/* SPDX-License-Identifier: MIT */

#include "files/document/battle-document.h"

#include "core/battlefield/battle-words.h"
#include "core/battlefield/mismatch.h"
#include "core/difference/effects.h"
#include "files/document/army-file.h"
#include "files/document/sharing.h"
#include "files/export/battle-text.h"
#include "files/xml/battle-xml.h"
#include "print/render/map/map.h"
#include "print/sheet/matchup-sheet.h"
#include "print/sheet/pack-sheet.h"
#include "print/sheet/roster-sheet.h"

#include <glib/gi18n.h>

LegioDocument *
legio_document_new_battle (const LegioBattle *battle, LegioCatalog *catalog)
{
  LegioCatalog *joint = legio_catalog_for_rules (catalog, battle->rules);
  g_autoptr (LegioDocument) document =
      legio_document_new (&legio_battle_kind, legio_battle_ref (battle), joint);
  LegioDocument *joined = NULL;
  gboolean mixed = FALSE;

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (battle->deployments[side].roster != NULL)
      {
        LegioCatalog *other =
            legio_catalog_for_rules (catalog, battle->deployments[side].roster->rules);

        mixed |= other != document->catalog;
        joint = legio_catalog_join (joint, other);
      }

  if (mixed)
    joined = legio_document_copy_into (document, joint);
  return joined != NULL ? joined : g_steal_pointer (&document);
}

static gpointer
read_xml (LegioXmlReader *reader, LegioCatalog *catalog, GError **error)
{
  return legio_battle_read_xml (reader, legio_catalog_get_resolver (catalog), error);
}

static GBytes *
write_carrying (const LegioDocument *document, const GPtrArray *carried)
{
  return legio_battle_to_xml_carrying (document->data, carried);
}

static void
add_dependencies (const LegioDocument *document, LegioDependencies *dependencies)
{
  legio_dependencies_add_battle (dependencies, document->data);
}

static void
add_army_effects (GPtrArray *effects, const LegioRoster *before, const LegioRoster *after,
                  const LegioProgress *progress)
{
  g_autoptr (GPtrArray) own = legio_roster_list_effects (before, after, progress);

  LEGIO_FOREACH (const LegioDifference, effect, own)
    {
      g_autofree char *what = g_strdup_printf ("%s, %s", legio_roster_title (before), effect->what);

      legio_differences_add (effects, effect->topic, what, effect->before, effect->after);
    }
}

static GPtrArray *
list_effects (const LegioDocument *before, const LegioDocument *after,
              const LegioProgress *progress)
{
  const LegioDeployment *first = ((const LegioBattle *) before->data)->deployments;
  const LegioDeployment *second = ((const LegioBattle *) after->data)->deployments;
  GPtrArray *effects = legio_differences_new ();

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (first[side].roster != NULL)
      add_army_effects (effects, first[side].roster, second[side].roster, progress);
  return effects;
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

/* NULL if the side has no army. */
static LegioSummary *
summarize (const LegioDocument *document, LegioSide side)
{
  const LegioRoster *roster = ((const LegioBattle *) document->data)->deployments[side].roster;

  return roster != NULL ? legio_summary_new (
                              roster, legio_catalog_get_lists (document->catalog, roster->rules))
                        : NULL;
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
make_sheet (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  const LegioBattle *battle = document->data;
  g_autoptr (LegioSheet) sheet = legio_battle_sheet_new (battle, &legio_map_drawings);

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      g_autoptr (LegioSummary) summary = summarize (document, side);

      if (summary != NULL && !legio_sheet_add_roster (sheet, summary, error))
        return NULL;
    }
  add_matchup (sheet, battle->deployments[LEGIO_SIDE_SOUTH].roster,
               battle->deployments[LEGIO_SIDE_NORTH].roster);
  return g_steal_pointer (&sheet);
}

static LegioSheet *
make_map (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  return legio_map_sheet_new (document->data, &legio_map_drawings);
}

/* `reader` is NULL for both sides. */
static LegioSheet *
make_pack_for (const LegioDocument *document, const LegioSide *reader,
               const LegioSheetOptions *options, GError **error)
{
  g_autoptr (LegioSummary) south = summarize (document, LEGIO_SIDE_SOUTH);
  g_autoptr (LegioSummary) north = summarize (document, LEGIO_SIDE_NORTH);

  return legio_pack_sheet_new (document->data, (const LegioSummary *[]){ south, north }, reader,
                               &legio_map_drawings, options, error);
}

static LegioSheet *
make_pack (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  return make_pack_for (document, NULL, options, error);
}

static LegioSheet *
make_own_pack (const LegioDocument *document, LegioSide side, const LegioSheetOptions *options,
               GError **error)
{
  const LegioBattle *battle = document->data;

  if (battle->deployments[side].roster != NULL || battle->scenario.private_briefings[side] != NULL)
    return make_pack_for (document, &side, options, error);

  g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                       _ ("That side has no army. Give it one, or print the whole pack."));
  return NULL;
}

static LegioSheet *
make_south_pack (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  return make_own_pack (document, LEGIO_SIDE_SOUTH, options, error);
}

static LegioSheet *
make_north_pack (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  return make_own_pack (document, LEGIO_SIDE_NORTH, options, error);
}

static LegioSheet *
make_labels (const LegioDocument *document, const LegioSheetOptions *options, GError **error)
{
  g_autoptr (LegioSummary) south = summarize (document, LEGIO_SIDE_SOUTH);
  g_autoptr (LegioSummary) north = summarize (document, LEGIO_SIDE_NORTH);

  return legio_pack_label_sheet_new (document->data, (const LegioSummary *[]){ south, north },
                                     options, error);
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

static void
describe (const LegioDocument *document, LegioArmyFile *file)
{
  const LegioBattle *battle = document->data;
  g_auto (GStrv) mismatches = legio_battle_describe_mismatches (battle);

  file->list_name = legio_battle_describe_title (battle);
  file->rules_id = g_strdup (battle->rules->id);
  file->rules_name = g_strdup (battle->rules->name);
  file->problem = g_strdup (mismatches[0]);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (battle->deployments[side].roster != NULL)
      legio_army_file_add_army (file, battle->deployments[side].roster, document->catalog);
}

static const LegioLayout layouts[] = {
  { "battle", N_ ("Battle Sheet"), make_sheet },
  { "map", N_ ("Map Only"), make_map, .picture = TRUE },
  { LEGIO_PACK_LAYOUT, N_ ("Pack"), make_pack, .has_labels = TRUE },
  { "pack-south", N_ ("Pack for the South"), make_south_pack, .has_labels = TRUE },
  { "pack-north", N_ ("Pack for the North"), make_north_pack, .has_labels = TRUE },
  { "labels", N_ ("Labels"), make_labels, .has_labels = TRUE },
};

const LegioDocumentKind legio_battle_kind = {
  .layouts = layouts,
  .n_layouts = G_N_ELEMENTS (layouts),
  .copy_data = (LegioCopyFunc) legio_battle_ref,
  .free_data = (GDestroyNotify) legio_battle_unref,
  .element_name = "battle",
  .read_xml = read_xml,
  .write_xml = legio_document_write_as_it_came,
  .write_text = write_text,
  .add_warnings = add_warnings,
  .describe = describe,
  .refresh = refresh,
  .add_dependencies = add_dependencies,
  .write_carrying = write_carrying,
  .list_effects = list_effects,
};
