/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/paper-option.h"
#include "cli/scenario-options.h"
#include "cli/table-options.h"
#include "core/battlefield/battle-words.h"
#include "core/battlefield/losses.h"
#include "core/battlefield/random-terrain.h"
#include "files/catalog/roster-rules.h"
#include "files/document/battle-armies.h"
#include "files/document/battle-document.h"
#include "files/document/scenarios.h"
#include "files/document/writing.h"

#include <errno.h>
#include <glib/gi18n.h>

#define MAX_COUNT 100000

static char *type_id;
static char *grid_id;
static char *seed_text;
static char *count_text;
static char **roster_paths;
static LegioTableOptions table;
static gboolean gridless;
static char *from_path;
static char *scenario_id;
static gboolean link_rosters;
static gboolean update_rosters;
static char *new_rules;
static LegioScenarioOptions scenario;
static char *paper;
static char *output;

/* clang-format off */
static const GOptionEntry options[] = {
  { "type", 0, 0, G_OPTION_ARG_STRING, &type_id,
    N_("open (the default), hills, desert, marsh, town, woods or empty"), N_("TYPE") },
  { "grid", 0, 0, G_OPTION_ARG_STRING, &grid_id,
    N_("The shape of the cells; squares by default"), "square|hex" },
  LEGIO_TABLE_OPTIONS (table),
  { "no-grid", 0, 0, G_OPTION_ARG_NONE, &gridless,
    N_("The table has no cells marked, so give distances as lengths"), NULL },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text,
    N_("The same seed always gives the same table"), N_("N") },
  { "count", 0, 0, G_OPTION_ARG_STRING, &count_text,
    N_("Write this many seeds in a row into the folder OUT"), N_("N") },
  { "roster", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &roster_paths,
    N_("An army to line up: first the south’s, then the north’s"), N_("FILE") },
  { "link-rosters", 0, 0, G_OPTION_ARG_NONE, &link_rosters,
    N_("Remember the rosters’ files, to tell when they change"), NULL },
  { "from", 0, 0, G_OPTION_ARG_FILENAME, &from_path,
    N_("Change this battle, and keep what was placed by hand"), N_("BATTLE") },
  { "scenario", 0, 0, G_OPTION_ARG_STRING, &scenario_id,
    N_("Start from one of Legio’s scenarios"), N_("ID") },
  { "update-rosters", 0, 0, G_OPTION_ARG_NONE, &update_rosters,
    N_("Take the battle’s rosters from their files again"), NULL },
  { "to-rules", 0, 0, G_OPTION_ARG_FILENAME, &new_rules,
    N_("Move the battle to this rule set"), N_("ID|FILE") },
  LEGIO_SCENARIO_OPTIONS (scenario),
  LEGIO_PAPER_OPTION (paper),
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output,
    N_("The battle or picture to write"), N_("OUT") },
  G_OPTION_ENTRY_NULL,
};
/* clang-format on */

typedef struct {
  const LegioRules *rules;
  const LegioTerrain *terrain;
  const LegioBattle *before; /* the one to change; NULL for a new one */
  const LegioTerrainType *type;
  LegioGridShape shape;
  LegioTableSize size;
  gboolean has_size;
  guint32 seed;
  guint count;
  GPtrArray *rosters;
  LegioWriteOptions writing;
} Request;

static gboolean
read_numbers (Request *request, GError **error)
{
  if ((seed_text != NULL && !legio_seed_parse (seed_text, &request->seed, error)) ||
      !legio_parse_count_option ("--count", count_text, MAX_COUNT, &request->count, error))
    return FALSE;
  if (request->count - 1 <= G_MAXUINT32 - request->seed)
    return TRUE;

  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("The seeds would run past %u. Start from a lower one."), G_MAXUINT32);
  return FALSE;
}

static gboolean
read_shape (Request *request, GError **error)
{
  if (grid_id == NULL)
    return TRUE;

  for (request->shape = 0; request->shape < LEGIO_N_GRID_SHAPES; request->shape++)
    if (g_ascii_strcasecmp (grid_id, legio_grid_shape_ids[request->shape]) == 0)
      return TRUE;
  g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
               _ ("--grid cannot be “%s”. Give square or hex."), grid_id);
  return FALSE;
}

static gboolean
read_size (Request *request, GError **error)
{
  const LegioTableSize *before =
      request->before != NULL && request->before->has_own_size ? &request->before->size : NULL;

  request->has_size = legio_table_options_are_given (&table) || gridless || before != NULL;
  if (!request->has_size)
    return TRUE;
  if (!legio_table_options_read (&table, request->terrain, before, &request->size, error))
    return FALSE;

  request->size.gridless = gridless || (before != NULL && before->gridless);
  return legio_table_size_find_grid (&request->size, request->terrain, request->shape,
                                     &(LegioGrid){ 0 }, error);
}

static gboolean
read_table (Request *request, LegioCatalog *catalog, GError **error)
{
  if (!read_shape (request, error))
    return FALSE;

  if (request->before == NULL)
    request->terrain = legio_catalog_require_terrain (catalog, request->rules, error);
  if (request->terrain == NULL)
    return FALSE;

  if (type_id != NULL)
    request->type = legio_terrain_require_type (request->terrain, type_id, error);
  else if (request->before == NULL)
    request->type = request->terrain->types->pdata[0];
  return request->type != NULL && read_size (request, error);
}

/* Takes an edit's result in place of the battle, and warns of what that has lost. */
static gboolean
replace (LegioBattle **battle, LegioBattle *edited, const LegioInvocation *invocation)
{
  g_autoptr (LegioBattle) before = *battle;
  g_auto (GStrv) losses = edited != NULL ? legio_battle_describe_losses (before, edited) : NULL;

  for (char **line = losses; line != NULL && *line != NULL; line++)
    g_ptr_array_add (invocation->warnings,
                     g_error_new_literal (LEGIO_ERROR, LEGIO_ERROR_WARNING, *line));
  *battle = edited;
  return edited != NULL;
}

static LegioBattle *
lay_table (const LegioInvocation *invocation, const Request *request, guint32 seed, GError **error)
{
  const LegioTableRoll roll = { request->type, request->shape, seed,
                                request->has_size ? &request->size : NULL };
  LegioBattle *battle;

  if (request->before == NULL)
    return legio_battle_roll_table (request->rules, request->terrain, &roll, error);

  battle = legio_battle_ref (request->before);
  if (type_id != NULL || grid_id != NULL || seed_text != NULL || count_text != NULL)
    replace (&battle, legio_battle_roll_again (battle, &roll, error), invocation);
  else if (legio_table_options_are_given (&table) || gridless)
    replace (&battle, legio_battle_set_size (battle, roll.size, error), invocation);
  return battle;
}

static LegioBattle *
deploy (const LegioInvocation *invocation, const Request *request, const LegioBattle *table_only,
        GError **error)
{
  LegioBattle *battle = legio_battle_ref (table_only);

  for (LegioSide side = 0; battle != NULL && side < LEGIO_N_SIDES; side++)
    if (side < request->rosters->len)
      replace (&battle,
               legio_battle_deploy_from (battle, side, request->rosters->pdata[side],
                                         link_rosters ? roster_paths[side] : NULL, error),
               invocation);
    else if (update_rosters && battle->deployments[side].source != NULL)
      replace (&battle, legio_battle_update_roster (battle, side, invocation->catalog, error),
               invocation);
  return battle;
}

static void
warn_of_failed_links (const Request *request, const LegioBattle *battle, GPtrArray *warnings)
{
  for (LegioSide side = 0; link_rosters && side < request->rosters->len; side++)
    if (battle->deployments[side].source == NULL)
      g_ptr_array_add (warnings, g_error_new (LEGIO_ERROR, LEGIO_ERROR_WARNING,
                                              _ ("“%s” is not linked, because Legio cannot write "
                                                 "to its configuration folder."),
                                              roster_paths[side]));
}

static void
report (const LegioInvocation *invocation, const LegioBattle *battle, const char *path)
{
  g_autofree char *setup = legio_battle_describe_setup (battle);

  if (invocation->tsv)
    legio_print_record (path, battle->type->id, legio_grid_shape_ids[battle->grid.shape],
                        legio_count_field (battle->seed), legio_count_field (battle->pieces->len));
  else
    legio_print_line ("%s: %s", path, setup);
}

static LegioExit
write_one (const LegioInvocation *invocation, const Request *request, guint32 seed,
           const char *path)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioBattle) laid = lay_table (invocation, request, seed, &error);
  g_autoptr (LegioBattle) drawn =
      laid != NULL ? legio_scenario_options_apply (&scenario, laid, &error) : NULL;
  g_autoptr (LegioBattle) battle =
      drawn != NULL ? deploy (invocation, request, drawn, &error) : NULL;
  g_autoptr (LegioDocument) document = NULL;

  if (laid != NULL && drawn == NULL && error->code != LEGIO_ERROR_TOO_LARGE)
    return legio_fail_option (error);
  if (battle == NULL)
    {
      legio_print_error_in (path, error);
      return LEGIO_EXIT_NO;
    }

  warn_of_failed_links (request, battle, invocation->warnings);
  document = legio_document_new_battle (battle, invocation->catalog);
  document->kind->add_warnings (document, invocation->warnings);
  if (!legio_document_save_as_named (document, path, &request->writing, invocation->warnings,
                                     &error))
    return legio_fail (error);

  report (invocation, battle, path);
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

/* The battle of --from or --scenario, under the rules of --to-rules. It prints any error. */
static LegioBattle *
load_battle (const LegioInvocation *invocation)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioDocument) document =
      from_path != NULL ? legio_invocation_load_document (invocation, from_path, NULL, NULL)
                        : legio_scenario_open (scenario_id, invocation->catalog, &error);
  LegioBattle *moved = NULL;
  LegioBattle *battle;

  if (error != NULL)
    legio_fail_option (error);
  if (document == NULL)
    return NULL;
  if (document->kind != &legio_battle_kind)
    {
      legio_fail_usage (_ ("%s is not a battle. Make one with “terrain --roster A --roster B”."),
                        from_path);
      return NULL;
    }

  battle = legio_battle_ref (document->data);
  if (new_rules == NULL)
    return battle;

  /* Only now, so that the battle was read under the rules that it had. */
  if (legio_catalog_choose_rules (invocation->catalog, new_rules, &error))
    moved =
        legio_battle_move_to_rules (battle, legio_catalog_resolve_rules (invocation->catalog, NULL),
                                    invocation->catalog, &error);
  if (!replace (&battle, moved, invocation))
    legio_fail_option (error);
  return battle;
}

static LegioExit
check_usage (void)
{
  if (output == NULL)
    return legio_fail_usage (_ ("Say where to write it, with -o FILE."));
  if (roster_paths != NULL && g_strv_length (roster_paths) > LEGIO_N_SIDES)
    return legio_fail_usage (_ ("A table has two sides. Give --roster at most twice."));
  if (link_rosters && roster_paths == NULL)
    return legio_fail_usage (_ ("Say which rosters to link, with --roster FILE."));
  if (from_path != NULL && scenario_id != NULL)
    return legio_fail_usage (_ ("Give --from or --scenario, but not both."));
  if (from_path == NULL && scenario_id == NULL && (update_rosters || new_rules != NULL))
    return legio_fail_usage (_ ("Say which battle to change, with --from FILE."));
  return LEGIO_EXIT_OK;
}

static gboolean
load_rosters (const LegioInvocation *invocation, Request *request)
{
  GPtrArray *rosters = request->rosters;

  for (char **path = roster_paths; path != NULL && *path != NULL; path++)
    {
      LegioRoster *roster = legio_invocation_load_roster (invocation, *path);

      if (roster == NULL)
        return FALSE;
      g_ptr_array_add (rosters, roster);
    }
  legio_rosters_join (rosters, invocation->catalog, invocation->warnings);
  if (rosters->len > 0 && !((const LegioRoster *) rosters->pdata[0])->rules->missing)
    request->rules = ((const LegioRoster *) rosters->pdata[0])->rules;
  return TRUE;
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (GPtrArray) rosters =
      g_ptr_array_new_with_free_func ((GDestroyNotify) legio_roster_unref);
  g_autoptr (LegioBattle) before = NULL;
  g_autoptr (GError) error = NULL;
  Request request = { invocation->rules, .seed = legio_seed_pick (), .count = 1,
                      .rosters = rosters };

  if (check_usage () != LEGIO_EXIT_OK)
    return LEGIO_EXIT_TROUBLE;
  if (from_path != NULL || scenario_id != NULL)
    {
      before = load_battle (invocation);
      if (before == NULL)
        return LEGIO_EXIT_TROUBLE;
      request =
          (Request){ before->rules,      before->terrain,      before,     before->type,
                     before->grid.shape, .seed = before->seed, .count = 1, .rosters = rosters };
    }
  if (update_rosters && before != NULL && before->deployments[LEGIO_SIDE_SOUTH].source == NULL &&
      before->deployments[LEGIO_SIDE_NORTH].source == NULL)
    return legio_fail_usage (
        _ ("The battle does not know its rosters’ files. Give --roster and --link-rosters."));

  if (legio_paper_option_read (paper, &request.writing) != LEGIO_EXIT_OK ||
      !load_rosters (invocation, &request))
    return LEGIO_EXIT_TROUBLE;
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
