/* SPDX-License-Identifier: MIT */

#include "cli/command.h"
#include "cli/output.h"
#include "core/battlefield/battle-words.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/random-terrain.h"
#include "files/catalog/roster-rules.h"
#include "files/document/battle-document.h"
#include "files/document/writing.h"

#include <errno.h>
#include <glib/gi18n.h>

#define MAX_COUNT 100000

static char *type_id;
static char *grid_id;
static char *seed_text;
static char *count_text;
static char **roster_paths;
static char *output;

/* clang-format off */
static const GOptionEntry options[] = {
  { "type", 0, 0, G_OPTION_ARG_STRING, &type_id,
    N_("open (the default), hills, desert, marsh, town or woods"), N_("TYPE") },
  { "grid", 0, 0, G_OPTION_ARG_STRING, &grid_id,
    N_("The shape of the cells; squares by default"), "square|hex" },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
    N_("The same seed always gives the same table"), N_("N") },
  { "count", 0, 0, G_OPTION_ARG_STRING, &count_text,
    N_("Write this many seeds in a row into the folder OUT"), N_("N") },
  { "roster", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &roster_paths,
    N_("An army to line up: first the south’s, then the north’s"), N_("FILE") },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_("The battle or picture to write"), N_("OUT") },
  G_OPTION_ENTRY_NULL,
};
/* clang-format on */

typedef struct {
  const LegioRules *rules;
  const LegioTerrain *terrain;
  const LegioTerrainType *type;
  LegioGridShape shape;
  guint32 seed;
  guint64 count;
  GPtrArray *rosters;
} Request;

static gboolean
read_numbers (Request *request, GError **error)
{
  if (seed_text != NULL && !legio_seed_parse (seed_text, &request->seed, error))
    return FALSE;

  if (count_text != NULL &&
      !g_ascii_string_to_unsigned (count_text, 10, 1, MAX_COUNT, &request->count, NULL))
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("--count cannot be “%s”. Give a whole number from 1 to %d."), count_text,
                 MAX_COUNT);
  else if (request->seed + request->count - 1 > G_MAXUINT32)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("The seeds would run past %u. Start from a lower one."), G_MAXUINT32);
  else
    return TRUE;
  return FALSE;
}

static gboolean
read_table (Request *request, LegioCatalog *catalog, GError **error)
{
  request->shape =
      grid_id != NULL && g_ascii_strcasecmp (grid_id, legio_grid_shape_ids[LEGIO_GRID_HEX]) == 0
          ? LEGIO_GRID_HEX
          : LEGIO_GRID_SQUARE;
  if (grid_id != NULL && g_ascii_strcasecmp (grid_id, legio_grid_shape_ids[request->shape]) != 0)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                   _ ("--grid cannot be “%s”. Give square or hex."), grid_id);
      return FALSE;
    }

  request->terrain = legio_catalog_require_terrain (catalog, request->rules, error);
  if (request->terrain != NULL)
    request->type = type_id != NULL ? legio_terrain_require_type (request->terrain, type_id, error)
                                    : request->terrain->types->pdata[0];
  return request->type != NULL;
}

static LegioBattle *
roll (const Request *request, guint32 seed, GError **error)
{
  LegioBattle *battle = legio_battle_roll (request->rules, request->terrain, request->type,
                                           request->shape, seed, error);

  for (guint side = 0; battle != NULL && side < request->rosters->len; side++)
    {
      g_autoptr (LegioBattle) before = battle;

      battle = legio_battle_deploy (before, side, request->rosters->pdata[side], error);
    }
  return battle;
}

static LegioExit
write_one (const LegioInvocation *invocation, const Request *request, guint32 seed,
           const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioBattle) battle = roll (request, seed, &error);
  g_autoptr (LegioDocument) document = NULL;
  g_autofree char *setup = NULL;

  if (battle == NULL)
    {
      legio_print_error_in (path, error);
      return LEGIO_EXIT_NO;
    }

  document = legio_document_new_battle (battle, invocation->catalog);
  document->kind->add_warnings (document, invocation->warnings);
  if (!legio_document_save_as_named (document, path, invocation->warnings, &error))
    return legio_fail (error);

  setup = legio_battle_describe_setup (battle);
  if (invocation->tsv)
    legio_print_record (path, battle->type->id, legio_grid_shape_ids[request->shape],
                        legio_count_field (seed), legio_count_field (battle->pieces->len));
  else
    legio_print_line ("%s: %s", path, setup);
  return LEGIO_EXIT_OK;
}

static LegioExit
write_many (const LegioInvocation *invocation, const Request *request)
{
  LegioExit status = LEGIO_EXIT_OK;

  if (g_mkdir_with_parents (output, 0777) != 0)
    return legio_fail_usage (_ ("The folder “%s” cannot be made: %s."), output, g_strerror (errno));

  for (guint32 i = 0; i < request->count && status != LEGIO_EXIT_TROUBLE; i++)
    {
      g_autofree char *name = g_strdup_printf ("%u.battle.xml", request->seed + i);
      g_autofree char *path = g_build_filename (output, name, NULL);
      const LegioExit written = write_one (invocation, request, request->seed + i, path);

      status = MAX (status, written);
    }
  return status;
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (GPtrArray) rosters =
      g_ptr_array_new_with_free_func ((GDestroyNotify) legio_roster_unref);
  g_autoptr (GError) error = NULL;
  Request request = { invocation->rules, .seed = legio_seed_pick (), .count = 1,
                      .rosters = rosters };

  if (output == NULL)
    return legio_fail_usage (_ ("Say where to write it, with -o FILE."));
  if (roster_paths != NULL && g_strv_length (roster_paths) > LEGIO_N_SIDES)
    return legio_fail_usage (_ ("A table has two sides. Give --roster at most twice."));

  for (char **path = roster_paths; path != NULL && *path != NULL; path++)
    {
      LegioRoster *roster = legio_invocation_load_roster (invocation, *path);

      if (roster == NULL)
        return LEGIO_EXIT_TROUBLE;
      g_ptr_array_add (rosters, roster);
    }
  legio_rosters_join (rosters, invocation->catalog, invocation->warnings);
  if (rosters->len > 0 && !((const LegioRoster *) rosters->pdata[0])->rules->missing)
    request.rules = ((const LegioRoster *) rosters->pdata[0])->rules;
  if (!read_numbers (&request, &error) || !read_table (&request, invocation->catalog, &error))
    return legio_fail_option (error);

  if (invocation->tsv)
    legio_print_record ("file", "terrain", "grid", "seed", "pieces");
  return count_text != NULL ? write_many (invocation, &request)
                            : write_one (invocation, &request, request.seed, output);
}

const LegioCommand legio_terrain_command = {
  .name = "terrain",
  .usage = N_ ("-o OUT"),
  .summary = N_ ("Roll a battlefield, and line up armies on it"),
  .details =
      N_ ("OUT’s extension chooses: .xml for a battle, .png or .svg for its map, and .pdf or\n"
          ".html for the battle sheet. The exit status is 1 if an army does not fit."),
  .options = options,
  .run = run,
};
