/* SPDX-License-Identifier: MIT */

#include "print/sheet/report-sheet.h"

#include "core/base/percent.h"
#include "core/battlefield/battle-words.h"
#include "core/game/account.h"
#include "core/game/players/players.h"
#include "core/game/score.h"
#include "core/game/story.h"
#include "core/game/summary.h"
#include "print/sheet/roster-summary.h"

#include <glib/gi18n.h>

/* In points: two turns fit on a page, of A4 or Letter. */
#define MAP_HEIGHT 276.0

typedef struct {
  LegioSheet *sheet;
  const LegioGame *game;
  const LegioSetup *setup;
  const LegioGameDrawings *drawings;
  const GPtrArray *turns;
  const LegioAccount *accounts;
  const LegioDrawing *terrain;
  const char *names[LEGIO_N_SIDES];
} Report;

/* Frees `text`, which may hold a player's names, and keeps it on one line. */
static const char *
take_line (const Report *report, char *text)
{
  g_autofree char *taken = text;

  return legio_sheet_keep_line (report->sheet, taken);
}

static void
add_number (LegioSheetTable *out, LegioPoints number)
{
  legio_sheet_table_add_text (out, legio_points_local (number));
}

/* Rounded down to a tenth, so that an army that has not broken never shows its break point. */
static const char *
describe_share (const Report *report, const LegioPosition *position, LegioSide side)
{
  const LegioPoints tenths =
      1000 * legio_position_loss (position, side) / report->setup->points[side];

  return legio_sheet_keep (report->sheet,
                           LEGIO_PERCENT ("%s", legio_points_local (tenths * LEGIO_POINT / 10)));
}

static void
add_masthead (const Report *report)
{
  g_autofree char *table = legio_battle_describe_setup (report->setup->battle);
  g_autofree char *rules = legio_rules_describe (report->setup->book.rules);
  const LegioPosition *position = report->game->position;
  const char *state = take_line (report, legio_position_describe_state (position));

  legio_sheet_add_masthead (
      report->sheet, (LegioMasthead){
                         report->sheet->title,
                         legio_sheet_join (report->sheet, _ ("Battle Report"), table, rules),
                         legio_sheet_printf (
                             report->sheet, "%s : %s",
                             legio_points_local (legio_position_loss (position, LEGIO_SIDE_NORTH)),
                             legio_points_local (legio_position_loss (position, LEGIO_SIDE_SOUTH))),
                         _ ("points destroyed"),
                     });
  legio_sheet_add_text (
      report->sheet, LEGIO_BLOCK_ALERT,
      position->awaiting == LEGIO_AWAIT_NOTHING
          ? state
          : legio_sheet_printf (report->sheet, _ ("The game is not over. %s"), state));
}

static const char *
describe_seat (const Report *report, LegioSide side)
{
  const char *id = report->game->seating.players[side];
  const LegioPlayer *player = *id != '\0' ? legio_player_require (id, NULL) : NULL;
  const char *who = NULL;

  if (player != NULL)
    /* Translators: %s is how it plays, such as "Cautious". */
    who = legio_sheet_printf (report->sheet, _ ("played by the computer (%s)"),
                              _ (player->style != NULL ? player->style : player->name));
  else if (*id != '\0')
    who = legio_sheet_printf (report->sheet, _ ("played by the program “%s”"), id);
  return legio_sheet_join (report->sheet, legio_side_name (side), who);
}

static void
add_army (const Report *report, LegioSheetTable *out, LegioSide side)
{
  const LegioSetup *setup = report->setup;
  const LegioDrawing counter = report->drawings->counter (report->game->position, side);
  int gone = 0;

  for (int unit = setup->first_units[side]; unit < setup->first_units[side + 1]; unit++)
    gone += report->accounts[unit].fate != LEGIO_FATE_SURVIVED;

  legio_sheet_table_add_row (out);
  legio_sheet_table_add_cell (
      out, (LegioSheetCell){ .drawing = legio_sheet_keep_drawing (report->sheet, counter) });
  legio_sheet_table_add_cell (
      out, (LegioSheetCell){ report->names[side], describe_seat (report, side), .strong = TRUE });
  add_number (out, (setup->first_units[side + 1] - setup->first_units[side]) * LEGIO_POINT);
  add_number (out, gone * LEGIO_POINT);
  add_number (out, setup->points[side]);
  add_number (out, legio_position_loss (report->game->position, side));
  legio_sheet_table_add_text (out, describe_share (report, report->game->position, side));
  add_number (out, legio_setup_breaking_loss (setup, side));
}

static void
add_armies (const Report *report)
{
  const char *const headings[] = { _ ("Units"),       _ ("Units lost"), _ ("Points"),
                                   _ ("Points lost"), _ ("Share lost"), _ ("Breaks at") };
  LegioSheetTable *out = legio_sheet_add_table (report->sheet, NULL, NULL);

  legio_sheet_table_add_column (out, LEGIO_COLUMN_WORD, NULL);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, _ ("Army"));
  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    legio_sheet_table_add_column (out, LEGIO_COLUMN_AMOUNT, headings[i]);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    add_army (report, out, side);
}

/* An army may break short of its break point, which the figures alone would not explain. */
static void
add_early_break (const Report *report, LegioSide side)
{
  const LegioPosition *position = report->game->position;

  if (position->ending == LEGIO_ENDING_BREAK &&
      legio_position_find_nearest (position, 0, side) == LEGIO_NO_BODY)
    legio_sheet_add_text (report->sheet, LEGIO_BLOCK_PARAGRAPH,
                          legio_sheet_printf (report->sheet,
                                              _ ("%s has no unit left that can fight."),
                                              report->names[side]));
}

static gboolean
counters_are_as_before (const LegioPosition *before, const LegioPosition *after)
{
  for (int i = 0; i < before->n_bodies; i++)
    {
      const LegioBody *a = &before->bodies[i];
      const LegioBody *b = &after->bodies[i];

      if (a->cell != b->cell || a->facing != b->facing || a->hits != b->hits ||
          a->open != b->open || a->contacts != b->contacts)
        return FALSE;
    }
  return TRUE;
}

static const LegioTurn *
turn_at (const Report *report, guint number)
{
  return report->turns->pdata[number];
}

static gboolean
is_quiet (const Report *report, guint number)
{
  return number > 0 && number < report->turns->len && turn_at (report, number)->ended &&
         counters_are_as_before (turn_at (report, number - 1)->position,
                                 turn_at (report, number)->position);
}

static const char *
describe_score (const Report *report, const LegioPosition *position)
{
  /* Translators: for each army, its name, its points lost, and those as a percentage. */
  return legio_sheet_printf (report->sheet, _ ("Points lost so far: %s %s (%s), %s %s (%s)."),
                             report->names[LEGIO_SIDE_SOUTH],
                             legio_points_local (legio_position_loss (position, LEGIO_SIDE_SOUTH)),
                             describe_share (report, position, LEGIO_SIDE_SOUTH),
                             report->names[LEGIO_SIDE_NORTH],
                             legio_points_local (legio_position_loss (position, LEGIO_SIDE_NORTH)),
                             describe_share (report, position, LEGIO_SIDE_NORTH));
}

static const char *
name_turn (const Report *report, const LegioTurn *turn)
{
  if (turn->number == 0)
    return turn->ended ? _ ("Deployment") : _ ("Deployment, so far");
  return legio_sheet_printf (report->sheet, turn->ended ? _ ("Turn %u") : _ ("Turn %u, so far"),
                             turn->number);
}

static void
add_map (const Report *report, const LegioTurn *turn, const char *name)
{
  LegioDrawing map = report->drawings->armies (turn->position, turn->events);

  map.width *= MAP_HEIGHT / map.height;
  map.height = MAP_HEIGHT;
  map.backdrop = report->terrain;
  map.description = legio_sheet_printf (report->sheet, _ ("Map: %s"), name);
  legio_sheet_add_drawing (report->sheet, map);
}

static void
add_turn (const Report *report, const LegioTurn *turn)
{
  const char *name = name_turn (report, turn);

  legio_sheet_add_text (report->sheet, LEGIO_BLOCK_HEADING, name);
  add_map (report, turn, name);
  if (turn->events->len > 0)
    legio_sheet_add_text (report->sheet, LEGIO_BLOCK_CAPTION,
                          take_line (report, legio_events_summarize (report->setup, turn->events)));
  legio_sheet_add_text (
      report->sheet, LEGIO_BLOCK_NOTE,
      turn->number > 0
          ? describe_score (report, turn->position)
          : _ ("A counter points the way that it faces, and shows its number, arm, weapons and "
               "hits left. A round one is in skirmish order. A star is a General, a triangle gives "
               "degrees of disorder, and swords mark a melee. On the later maps, a line is a move, "
               "a dotted line is falling back, and a cross is where a unit was lost."));
}

/* Turns that change no counter share a heading, and have no map. Returns the last of them. */
static guint
add_quiet_turns (const Report *report, guint first)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (LegioEvent));
  g_autofree char *story = NULL;
  guint last = first;

  for (guint i = first; is_quiet (report, i); last = i++)
    g_array_append_vals (events, turn_at (report, i)->events->data,
                         turn_at (report, i)->events->len);

  story = legio_events_summarize (report->setup, events);
  legio_sheet_add_text (
      report->sheet, LEGIO_BLOCK_HEADING,
      first == last ? name_turn (report, turn_at (report, first))
                    : legio_sheet_printf (report->sheet, _ ("Turns %u to %u"), first, last));
  legio_sheet_add_text (
      report->sheet, LEGIO_BLOCK_PARAGRAPH,
      take_line (report, g_strdup_printf (_ ("%s The map and the score are as before."), story)));
  return last;
}

static void
add_turns (const Report *report)
{
  for (guint i = 0; i < report->turns->len; i++)
    if (is_quiet (report, i))
      i = add_quiet_turns (report, i);
    else
      add_turn (report, turn_at (report, i));
}

static void
add_figures (LegioSheetTable *out, const LegioAccount *account)
{
  add_number (out, account->hits_given * LEGIO_POINT);
  add_number (out, account->hits_taken * LEGIO_POINT);
  add_number (out, account->points_destroyed);
  add_number (out, account->points_lost);
}

static void
add_accounts (const Report *report, LegioSide side)
{
  const char *const headings[] = { _ ("Cost"), _ ("Hits given"), _ ("Hits taken"),
                                   _ ("Points destroyed"), _ ("Points lost") };
  const LegioSetup *setup = report->setup;
  LegioSheetTable *out = legio_sheet_add_table (report->sheet, report->names[side], NULL);
  LegioAccount total = { 0 };

  legio_sheet_table_add_column (out, LEGIO_COLUMN_WORD, NULL);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, _ ("Unit"));
  legio_sheet_table_add_column (out, LEGIO_COLUMN_WORD, _ ("Fate"));
  for (guint i = 0; i < G_N_ELEMENTS (headings); i++)
    legio_sheet_table_add_column (out, LEGIO_COLUMN_AMOUNT, headings[i]);

  for (int unit = setup->first_units[side]; unit < setup->first_units[side + 1]; unit++)
    {
      const LegioAccount *account = &report->accounts[unit];
      const LegioProfile *profile = setup->units[unit].profile;

      legio_sheet_table_add_row (out);
      legio_sheet_table_add_cell (
          out, (LegioSheetCell){ legio_body_name (setup, 2 * unit, FALSE), .strong = TRUE });
      legio_sheet_table_add_text (
          out, legio_sheet_keep_line (report->sheet, legio_row_title (profile->row)));
      legio_sheet_table_add_text (out,
                                  take_line (report, legio_account_describe_fate (account, setup)));
      add_number (out, profile->points);
      add_figures (out, account);
      total.hits_given += account->hits_given;
      total.hits_taken += account->hits_taken;
      total.points_destroyed += account->points_destroyed;
      total.points_lost += account->points_lost;
    }

  legio_sheet_table_add_row (out)->total = TRUE;
  legio_sheet_table_add_text (out, NULL);
  legio_sheet_table_add_text (out, _ ("Total"));
  legio_sheet_table_add_text (out, NULL);
  add_number (out, setup->points[side]);
  add_figures (out, &total);
}

/* Names the unit that destroyed the most, if one did. */
static void
add_best_unit (const Report *report, LegioSide side)
{
  const LegioSetup *setup = report->setup;
  const LegioAccount *best = &report->accounts[setup->first_units[side]];
  g_autofree char *name = NULL;
  g_autofree char *points = NULL;
  gboolean alone = TRUE;

  for (int unit = best->unit + 1; unit < setup->first_units[side + 1]; unit++)
    if (report->accounts[unit].points_destroyed >= best->points_destroyed)
      {
        alone = report->accounts[unit].points_destroyed > best->points_destroyed;
        best = &report->accounts[unit];
      }
  if (!alone || best->points_destroyed == 0)
    return;

  name = legio_setup_describe_body (setup, (LegioBodyRef){ 2 * best->unit });
  points = legio_measure_describe (setup->book.rules->measure, best->points_destroyed);
  legio_sheet_add_text (
      report->sheet, LEGIO_BLOCK_PARAGRAPH,
      take_line (report, g_strdup_printf (_ ("%s did most for %s, and destroyed %s."), name,
                                          report->names[side], points)));
}

/* House rules may have no lead that wins at night. */
static const char *
describe_ending (const Report *report)
{
  const LegioGameOptions *options = &report->setup->options;
  const int margin = legio_rulebook_threshold (&report->setup->book, LEGIO_GAME_NIGHT_MARGIN);
  const char *share = LEGIO_PERCENT ("%u", options->break_point);
  LegioSheet *sheet = report->sheet;

  if (margin == G_MAXINT)
    return legio_sheet_printf (
        sheet, "%s %s",
        legio_sheet_printf (sheet, _ ("An army breaks when it has lost %s of its points."), share),
        legio_sheet_printf (sheet, _ ("After turn %s it is a draw."),
                            legio_sheet_printf (sheet, "%u", options->turn_limit)));
  return legio_sheet_printf (
      sheet,
      _ ("An army breaks when it has lost %s of its points. Night falls after turn %u, and a side "
         "then wins if its share lost is smaller by %d in 100 or more."),
      share, options->turn_limit, margin);
}

static void
add_terms (const Report *report)
{
  const LegioGameOptions *options = &report->setup->options;
  const LegioRules *rules = report->setup->book.rules;
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  LegioSheet *sheet = report->sheet;
  const char *credited = NULL;

  legio_sheet_add_text (
      sheet, LEGIO_BLOCK_NOTE,
      legio_sheet_printf (sheet, "%s %s %s", describe_ending (report),
                          options->dice_each_turn
                              ? _ ("The choice of going first is rolled for in every turn.")
                              : _ ("The choice of going first is rolled for once."),
                          _ ("The author’s engines shoot with a toy catapult. Their chance to hit "
                             "here is Legio’s stand-in, and the ways to win are Legio’s too.")));

  legio_setup_add_warnings (report->setup, warnings);
  LEGIO_FOREACH (const GError, warning, warnings)
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE, warning->message);

  for (; rules != NULL; rules = rules->base)
    if (rules->credit != NULL && g_strcmp0 (rules->credit, credited) != 0)
      {
        credited = rules->credit;
        legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE, credited);
      }
}

static LegioSheet *
start_sheet (const LegioGame *game, LegioSheetKind kind)
{
  g_autofree char *title = legio_setup_describe_title (game->setup);

  return legio_sheet_new (kind, title);
}

LegioSheet *
legio_report_sheet_new (const LegioGame *game, const LegioGameDrawings *drawings)
{
  g_autoptr (GPtrArray) turns = legio_game_list_turns (game);
  g_autoptr (GArray) accounts = legio_game_list_accounts (game);
  LegioSheet *sheet = start_sheet (game, LEGIO_SHEET_PAGES);
  Report report = { sheet, game, game->setup, drawings, turns, (LegioAccount *) accounts->data };

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    report.names[side] = take_line (&report, legio_setup_describe_side (game->setup, side));

  report.terrain = legio_sheet_keep_drawing (sheet, drawings->terrain (game->position));

  add_masthead (&report);
  add_armies (&report);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    add_early_break (&report, side);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    add_best_unit (&report, side);
  if (turns->len > 1)
    {
      legio_sheet_add_text (sheet, LEGIO_BLOCK_HEADING, _ ("Share of points lost, by turn"));
      legio_sheet_add_drawing (sheet, drawings->chart (turns));
    }
  add_terms (&report);
  add_turns (&report);

  legio_sheet_add_masthead (
      sheet, (LegioMasthead){ _ ("Each unit’s account"),
                              _ ("A unit’s points are shared among the enemies that cost it its "
                                 "hits. Hits past its last do not count.") });
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    add_accounts (&report, side);
  return sheet;
}

LegioSheet *
legio_position_sheet_new (const LegioGame *game, const LegioGameDrawings *drawings)
{
  LegioSheet *sheet = start_sheet (game, LEGIO_SHEET_DRAWING);
  LegioDrawing map = drawings->armies (game->position, NULL);

  map.backdrop = legio_sheet_keep_drawing (sheet, drawings->terrain (game->position));
  legio_sheet_add_drawing (sheet, map);
  return sheet;
}
