/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"
#include "cli/output.h"
#include "core/battlefield/random-terrain.h"
#include "core/game/players/players.h"
#include "core/game/score.h"
#include "core/game/story.h"
#include "files/document/battle-armies.h"
#include "files/document/battle-document.h"
#include "files/document/game-document.h"
#include "files/document/writing.h"

#include <glib/gi18n.h>

static char *player_ids[LEGIO_N_SIDES];
static char *seed_text;
static char *turns_text;
static char *break_text;
static gboolean dice_each_turn;
static char *output;

static const GOptionEntry options[] = {
  { "south", 0, 0, G_OPTION_ARG_STRING, &player_ids[LEGIO_SIDE_SOUTH],
    N_ ("Who plays the south: computer (the default), cautious, bold, rush or hold"),
    N_ ("PLAYER") },
  { "north", 0, 0, G_OPTION_ARG_STRING, &player_ids[LEGIO_SIDE_NORTH], N_ ("Who plays the north"),
    N_ ("PLAYER") },
  { "seed", 0, 0, G_OPTION_ARG_STRING, &seed_text, N_ ("The same seed always gives the same game"),
    N_ ("N") },
  { "turns", 0, 0, G_OPTION_ARG_STRING, &turns_text, N_ ("Night falls after this turn"), N_ ("N") },
  { "break-point", 0, 0, G_OPTION_ARG_STRING, &break_text,
    N_ ("An army breaks when it has lost this percentage of its points"), N_ ("N") },
  { "dice-each-turn", 0, 0, G_OPTION_ARG_NONE, &dice_each_turn,
    N_ ("Roll for the choice of going first in every turn"), NULL },
  { "output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_ ("Where to write the game"), N_ ("GAME") },
  G_OPTION_ENTRY_NULL,
};

static gboolean
read_seating (LegioSeating *seating, GError **error)
{
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      const LegioPlayer *player = legio_player_require (player_ids[side], error);

      if (player == NULL)
        return FALSE;
      g_strlcpy (seating->players[side], player->id, sizeof seating->players[side]);
    }
  return TRUE;
}

static LegioGame *
play (const LegioBattle *battle, LegioGameOptions chosen, const LegioSeating *seating, guint32 seed,
      GError **error)
{
  g_autoptr (LegioGame) start = NULL;
  LegioRulebook book;

  if (!legio_rulebook_init (&book, battle->rules, error))
    return NULL;

  if (chosen.turn_limit == 0)
    chosen.turn_limit = legio_game_options_for_battle (&book, battle).turn_limit;
  if (chosen.break_point == 0)
    chosen.break_point = legio_game_options_for_battle (&book, battle).break_point;
  start = legio_game_new (battle, &chosen, seating, seed, error);
  return start != NULL ? legio_game_play_programs (start, NULL, error) : NULL;
}

static void
report (const LegioInvocation *invocation, const LegioGame *game)
{
  const LegioPosition *position = game->position;
  g_autofree char *state = legio_position_describe_state (position);

  if (invocation->tsv)
    {
      legio_print_record ("file", "winner", "turns", "south_lost", "north_lost", "seed");
      legio_print_record (output, position->drawn ? "draw" : legio_side_ids[position->winner],
                          legio_count_field (position->turn),
                          legio_points_plain (legio_position_loss (position, LEGIO_SIDE_SOUTH)),
                          legio_points_plain (legio_position_loss (position, LEGIO_SIDE_NORTH)),
                          legio_count_field (game->seed));
      return;
    }

  /* Translators: a file's name, and the number that the dice started from. */
  legio_print_line (_ ("%s · Seed %u"), output, game->seed);
  legio_print_line ("  %s", state);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      g_autofree char *loss = legio_position_describe_loss (position, side);

      legio_print_line ("  %s", loss);
    }
}

static LegioExit
run (const LegioInvocation *invocation)
{
  LegioGameOptions chosen = { dice_each_turn };
  LegioSeating seating = { 0 };
  guint32 seed = legio_seed_pick ();
  g_autoptr (LegioDocument) battle = NULL;
  g_autoptr (LegioDocument) record = NULL;
  g_autoptr (LegioGame) game = NULL;
  g_autoptr (GError) error = NULL;

  if (output == NULL)
    return legio_fail_usage (_ ("Say where to write it, with -o FILE."));
  if (!read_seating (&seating, &error) ||
      (seed_text != NULL && !legio_seed_parse (seed_text, &seed, &error)) ||
      !legio_parse_count_option ("--turns", turns_text, LEGIO_MAX_TURNS, &chosen.turn_limit,
                                 &error) ||
      !legio_parse_percent_option ("--break-point", break_text, &chosen.break_point, &error))
    return legio_fail_option (error);

  battle = legio_invocation_load_document (invocation, invocation->arguments[0], NULL, NULL);
  if (battle == NULL)
    return LEGIO_EXIT_TROUBLE;
  if (battle->kind != &legio_battle_kind)
    return legio_fail_usage (
        _ ("%s is not a battle. Make one with “terrain --roster A --roster B”."),
        invocation->arguments[0]);

  legio_battle_warn_of_changed_rosters (battle->data, battle->catalog, invocation->warnings);
  game = play (battle->data, chosen, &seating, seed, &error);
  if (game == NULL)
    {
      legio_print_error_in (invocation->arguments[0], error);
      return LEGIO_EXIT_TROUBLE;
    }

  record = legio_document_new_game (game, battle->catalog);
  record->kind->add_warnings (record, invocation->warnings);
  if (!legio_document_save_as_named (record, output, NULL, invocation->warnings, &error))
    return legio_fail (error);
  report (invocation, game);
  return LEGIO_EXIT_OK;
}

const LegioCommand legio_play_command = {
  .name = "play",
  .usage = N_ ("BATTLE -o GAME"),
  .summary = N_ ("Play a battle to its end, and record the game"),
  .details = N_ ("The player rush sends every unit at the nearest enemy, and hold never moves."),
  .min_arguments = 1,
  .max_arguments = 1,
  .options = options,
  .run = run,
};
