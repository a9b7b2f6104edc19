/* SPDX-License-Identifier: MIT */

#include "core/game/setup.h"

#include "core/battlefield/effects.h"
#include "core/game/figure-cache.h"
#include "core/game/reckoning.h"
#include "core/game/relevance.h"

#include <glib/gi18n.h>

LegioGameOptions
legio_game_options_for (const LegioRulebook *book)
{
  return (LegioGameOptions){ .turn_limit = legio_rulebook_threshold (book, LEGIO_GAME_NIGHTFALL),
                             .break_point =
                                 legio_rulebook_threshold (book, LEGIO_GAME_BREAK_POINT) };
}

LegioGameOptions
legio_game_options_for_battle (const LegioRulebook *book, const LegioBattle *battle)
{
  LegioGameOptions options = legio_game_options_for (book);

  if (battle->scenario.turn_limit > 0)
    options.turn_limit = battle->scenario.turn_limit;
  if (battle->scenario.break_point > 0)
    options.break_point = battle->scenario.break_point;
  return options;
}

static LegioSurface
read_surface (const LegioRulebook *book, const LegioTerrainKind *kind)
{
  const LegioTags tags =
      legio_terrain_situation (kind != NULL && !kind->unknown ? kind : NULL, book->rules);
  const gboolean hill = legio_binding_is_in (book->bindings[LEGIO_GAME_TAG_HILL], &tags);

  return (LegioSurface){
    .kind = kind,
    .situation = tags,
    .impassable = kind != NULL && kind->impassable,
    .road = legio_binding_is_in (book->bindings[LEGIO_GAME_TAG_ROAD], &tags),
    .blocks_sight = legio_binding_is_in (book->bindings[LEGIO_GAME_TAG_WOODS], &tags),
    .height = legio_binding_is_in (book->bindings[LEGIO_GAME_TAG_STEEP_HILL], &tags) ? 2 : hill,
  };
}

static gboolean
read_surfaces (LegioSetup *setup, GError **error)
{
  g_autofree const LegioTerrainKind **kinds = legio_battle_cell_kinds (setup->battle);

  setup->cell_surfaces = g_new (guint8, setup->board.n_cells);
  setup->surfaces[setup->n_surfaces++] = read_surface (&setup->book, NULL);
  for (int cell = 0; cell < setup->board.n_cells; cell++)
    {
      guint8 i = 0;

      while (i < setup->n_surfaces && setup->surfaces[i].kind != kinds[cell])
        i++;
      if (i == LEGIO_MAX_SURFACES)
        {
          g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
                       _ ("A game has at most %d kinds of terrain. Remove some."),
                       LEGIO_MAX_SURFACES - 1);
          return FALSE;
        }
      if (i == setup->n_surfaces)
        setup->surfaces[setup->n_surfaces++] = read_surface (&setup->book, kinds[cell]);
      setup->cell_surfaces[cell] = i;
    }
  return TRUE;
}

static gboolean
read_profile (const LegioRulebook *book, const LegioRoster *roster, LegioProfile *profile,
              GError **error)
{
  const LegioRow *row = profile->row;
  const LegioSubject subject = { .own = legio_roster_unit_state (roster, row) };

  profile->state = subject.own;
  profile->points = legio_roster_cost (roster, row).number;
  profile->commander = legio_rules_has_tag (book->rules, &row->unit->tags, LEGIO_TAG_COMMANDER);
  profile->disorders_enemies =
      legio_rulebook_read (book, LEGIO_GAME_DISORDER_RANGE, &subject, 0).number;
  profile->disorders_friends = legio_rulebook_read (book, LEGIO_GAME_DISORDER_RANGE, &subject,
                                                    (guint64) 1 << LEGIO_GAME_TAG_FRIENDLY)
                                   .number;
  if (profile->commander)
    return TRUE;

  legio_reckon_weapons (book, &profile->state, profile->weapons);
  if (!legio_strength_read (&profile->state, &profile->strength, error))
    return FALSE;
  if (profile->strength.hits == 0)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("The rules give “%s” no hits, so it cannot be played."), legio_row_title (row));
  return profile->strength.hits > 0;
}

static void
add_unit (LegioSetup *setup, const LegioProfile *profile, guint number)
{
  const int index = setup->first_units[profile->side] + (int) number - 1;

  setup->units[index] = (LegioGameUnit){ profile, number };
  setup->points[profile->side] += profile->points;
  if (profile->commander)
    g_array_append_val (setup->commanders, index);
  else if (profile->disorders_enemies > 0 || profile->disorders_friends > 0)
    g_array_append_val (setup->disorderers, index);
}

static gboolean
read_army (LegioSetup *setup, LegioSide side, GError **error)
{
  const LegioDeployment *deployment = &setup->battle->deployments[side];
  LegioProfile *profile = NULL;

  for (guint i = 0; i < deployment->counters->len; i++)
    {
      const LegioRow *row = legio_deployment_counter (deployment, i)->row;

      if (profile == NULL || profile->row != row)
        {
          profile = &setup->profiles[setup->n_profiles++];
          *profile = (LegioProfile){ .side = side, .row = row, .weapons = g_ptr_array_new () };
          if (!read_profile (&setup->book, deployment->roster, profile, error))
            return FALSE;
        }
      add_unit (setup, profile, i + 1);
    }
  return TRUE;
}

static gboolean
count_units (LegioSetup *setup, GError **error)
{
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      const LegioDeployment *deployment = &setup->battle->deployments[side];

      if (deployment->roster == NULL)
        g_set_error_literal (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                             _ ("A game needs two armies. Put one on each side of the battle."));
      else if (deployment->roster->rules != setup->battle->rules)
        g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                     _ ("“%s” is under other rules than the battle. Both must use “%s”."),
                     legio_roster_title (deployment->roster), setup->battle->rules->name);
      else if (legio_roster_check_playable (deployment->roster, error))
        {
          setup->first_units[side + 1] = setup->first_units[side] + (int) deployment->counters->len;
          continue;
        }
      return FALSE;
    }
  return TRUE;
}

static LegioRelevance *
find_relevances (const LegioSetup *setup)
{
  g_autofree LegioUnitState *troops = g_new (LegioUnitState, setup->n_profiles);
  LegioQueryDomain domain = { &setup->book, troops, setup->n_profiles };

  for (guint i = 0; i < setup->n_profiles; i++)
    troops[i] = setup->profiles[i].state;
  for (guint i = 0; i < setup->n_surfaces; i++)
    legio_tags_merge (&domain.ground, &setup->surfaces[i].situation);
  return legio_relevances_new (&domain);
}

LegioSetup *
legio_setup_new (const LegioBattle *battle, const LegioGameOptions *options, GError **error)
{
  g_autoptr (LegioSetup) setup = g_atomic_rc_box_new0 (LegioSetup);

  setup->battle = legio_battle_ref (battle);
  setup->cache = legio_figure_cache_new ();
  setup->commanders = g_array_new (FALSE, FALSE, sizeof (int));
  setup->disorderers = g_array_new (FALSE, FALSE, sizeof (int));
  legio_board_init (&setup->board, &battle->grid);
  if (!legio_rulebook_init (&setup->book, battle->rules, error) || !count_units (setup, error))
    return NULL;

  setup->options =
      options != NULL ? *options : legio_game_options_for_battle (&setup->book, battle);
  setup->units = g_new (LegioGameUnit, setup->first_units[LEGIO_N_SIDES]);
  setup->profiles = g_new (LegioProfile, setup->first_units[LEGIO_N_SIDES]);
  if (!legio_ending_check (setup->options.turn_limit, setup->options.break_point, error) ||
      !read_surfaces (setup, error) || !read_army (setup, LEGIO_SIDE_SOUTH, error) ||
      !read_army (setup, LEGIO_SIDE_NORTH, error))
    return NULL;

  setup->relevances = find_relevances (setup);
  setup->gaits = g_new0 (gpointer, (gsize) setup->n_profiles * LEGIO_GAITS_TO_A_PROFILE);
  return g_steal_pointer (&setup);
}

LegioSetup *
legio_setup_ref (const LegioSetup *setup)
{
  return g_atomic_rc_box_acquire ((LegioSetup *) setup);
}

static void
setup_clear (gpointer data)
{
  LegioSetup *setup = data;

  for (guint i = 0; i < setup->n_profiles; i++)
    g_ptr_array_unref (setup->profiles[i].weapons);
  for (guint i = 0; setup->gaits != NULL && i < setup->n_profiles * LEGIO_GAITS_TO_A_PROFILE; i++)
    g_free (setup->gaits[i]);
  g_free (setup->gaits);
  g_clear_pointer (&setup->relevances, legio_relevances_free);
  g_free (setup->profiles);
  g_free (setup->units);
  g_free (setup->cell_surfaces);
  g_array_unref (setup->commanders);
  g_array_unref (setup->disorderers);
  legio_figure_cache_free (setup->cache);
  legio_board_clear (&setup->board);
  legio_battle_unref (setup->battle);
}

void
legio_setup_unref (LegioSetup *setup)
{
  g_atomic_rc_box_release_full (setup, setup_clear);
}

/* The most moves that any result sends a unit back. */
static guint
count_most_moves_back (const LegioRulebook *book)
{
  const LegioScale *scales[] = { legio_rulebook_scale (book, LEGIO_GAME_DEVIATION_MOVES),
                                 legio_rulebook_scale (book, LEGIO_GAME_FAILURE_MOVES) };
  guint most = 1;

  for (guint i = 0; i < G_N_ELEMENTS (scales); i++)
    for (guint rung = 0; scales[i] != NULL && rung < scales[i]->rungs->len; rung++)
      most = MAX (most, g_array_index (scales[i]->rungs, LegioRung, rung).value);
  return most;
}

/* On a shallower table the edge stops a fall back first, and only an evasion meets the limit. */
static void
warn_of_long_retreats (const LegioSetup *setup, GPtrArray *warnings)
{
  const LegioRulebook *book = &setup->book;
  const gint64 moves =
      setup->board.grid.rows - 1 > LEGIO_MAX_RETREAT ? count_most_moves_back (book) : 1;
  int longest = 0;

  for (guint i = 0; i < setup->n_profiles; i++)
    {
      const LegioSubject subject = { .own = setup->profiles[i].state };
      const int cells =
          legio_reckon_cells (legio_rulebook_read (book, LEGIO_GAME_MOVE, &subject, 0).number,
                              legio_rulebook_read (book, LEGIO_GAME_FALL_BACK, &subject, 0).number);

      longest = MAX (longest, cells);
    }
  if (moves * longest > LEGIO_MAX_RETREAT)
    g_ptr_array_add (warnings,
                     g_error_new (LEGIO_ERROR, LEGIO_ERROR_WARNING,
                                  _ ("These rules can send a unit back more than %d cells. In this "
                                     "game it stops there, and one that would evade further "
                                     "cannot evade."),
                                  LEGIO_MAX_RETREAT));
}

void
legio_setup_add_warnings (const LegioSetup *setup, GPtrArray *warnings)
{
  legio_rulebook_add_warnings (&setup->book, warnings);
  warn_of_long_retreats (setup, warnings);
  for (guint i = LEGIO_OPEN_GROUND + 1; i < setup->n_surfaces; i++)
    if (setup->surfaces[i].kind->unknown)
      g_ptr_array_add (
          warnings, g_error_new (LEGIO_ERROR, LEGIO_ERROR_WARNING,
                                 _ ("The rules have no terrain “%s”, so it plays as open ground."),
                                 setup->surfaces[i].kind->id));
}
