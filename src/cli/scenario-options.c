/* SPDX-License-Identifier: MIT */

#include "cli/scenario-options.h"

#include "cli/arguments.h"
#include "core/battlefield/cell-list.h"
#include "core/battlefield/drawing.h"

/* One --erase or --draw. */
typedef struct {
  gboolean erases;
  char *text;
} Stroke;

/* Of Stroke. An option's callback has nowhere else to put them. */
static GArray *strokes;

gboolean
legio_scenario_options_add_stroke (const char *option, const char *text, gpointer unused,
                                   GError **error)
{
  const Stroke stroke = { g_str_equal (option, "--erase"), g_strdup (text) };

  if (strokes == NULL)
    strokes = g_array_new (FALSE, FALSE, sizeof (Stroke));
  g_array_append_val (strokes, stroke);
  return TRUE;
}

/* By its id, or by the name that the sheets print. */
static const LegioTerrainKind *
find_kind (const LegioTerrain *terrain, const char *word, GError **error)
{
  const LegioTerrainKind *by_id = legio_terrain_require_kind (terrain, word, NULL);
  g_autofree char *folded = g_utf8_casefold (word, -1);

  LEGIO_FOREACH (const LegioTerrainKind, kind, terrain->kinds)
    {
      g_autofree char *name = g_utf8_casefold (kind->name, -1);

      if (by_id == NULL && g_str_equal (name, folded))
        return kind;
    }
  return legio_terrain_require_kind (terrain, word, error);
}

static LegioBattle *
erase (const LegioBattle *battle, const char *text, GError **error)
{
  g_autoptr (GArray) cells = legio_cells_parse (text, &battle->grid, error);

  return cells != NULL ? legio_battle_erase (battle, cells, error) : NULL;
}

static LegioBattle *
draw (const LegioBattle *battle, const char *text, GError **error)
{
  g_auto (GStrv) parts = g_strsplit (text, "=", 2);
  g_autoptr (GArray) cells = NULL;
  const LegioTerrainKind *kind;

  if (g_strv_length (parts) != 2)
    {
      g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                           _ ("Give a kind of piece and its cells, such as woods=C4:E5."));
      return NULL;
    }

  kind = find_kind (battle->terrain, g_strstrip (parts[0]), error);
  if (kind == NULL)
    return NULL;

  /* A road runs from one corner to the other, and does not fill the rectangle. */
  if (legio_terrain_kind_is_path (kind))
    g_strdelimit (parts[1], ":", ',');
  cells = legio_cells_parse (parts[1], &battle->grid, error);
  return cells != NULL ? legio_battle_draw (battle, kind, cells, error) : NULL;
}

/* Replaces the battle with its edited copy, or with NULL. */
static gboolean
apply_strokes (LegioBattle **battle, GError **error)
{
  for (guint i = 0; *battle != NULL && strokes != NULL && i < strokes->len; i++)
    {
      const Stroke *stroke = &g_array_index (strokes, Stroke, i);
      g_autoptr (LegioBattle) before = *battle;

      *battle = (stroke->erases ? erase : draw) (before, stroke->text, error);
      if (*battle == NULL)
        g_prefix_error (error, "%s %s: ", stroke->erases ? "--erase" : "--draw", stroke->text);
    }
  return *battle != NULL;
}

/* An empty option gives the usual rows again. */
static GArray *
read_zone (const char *text, const LegioBattle *battle, LegioSide side, GError **error)
{
  if (text == NULL)
    return g_array_copy (battle->scenario.zones[side]);
  return *text != '\0' ? legio_cells_parse (text, &battle->grid, error) : legio_cells_new ();
}

static LegioBattle *
set_zones (const LegioScenarioOptions *typed, const LegioBattle *battle, GError **error)
{
  g_autoptr (GArray) south = NULL;
  g_autoptr (GArray) north = NULL;

  if (typed->zones[LEGIO_SIDE_SOUTH] == NULL && typed->zones[LEGIO_SIDE_NORTH] == NULL)
    return legio_battle_ref (battle);

  south = read_zone (typed->zones[LEGIO_SIDE_SOUTH], battle, LEGIO_SIDE_SOUTH, error);
  if (south != NULL)
    north = read_zone (typed->zones[LEGIO_SIDE_NORTH], battle, LEGIO_SIDE_NORTH, error);
  return north != NULL ? legio_battle_set_zones (battle, south, north, error) : NULL;
}

LegioBattle *
legio_scenario_options_apply (const LegioScenarioOptions *typed, const LegioBattle *battle,
                              GError **error)
{
  g_autoptr (LegioBattle) edited = legio_battle_copy (battle);
  LegioScenario *scenario = &edited->scenario;

  for (LegioScenarioText which = 0; which < LEGIO_N_SCENARIO_TEXTS; which++)
    if (typed->texts[which] != NULL &&
        !legio_scenario_put_text (scenario, which, typed->texts[which], error))
      return NULL;

  if (!legio_parse_count_option ("--turns", typed->turns, LEGIO_MAX_TURNS, &scenario->turn_limit,
                                 error) ||
      !legio_parse_percent_option ("--break-point", typed->break_point, &scenario->break_point,
                                   error) ||
      !apply_strokes (&edited, error))
    return NULL;
  return set_zones (typed, edited, error);
}
