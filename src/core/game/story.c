/* SPDX-License-Identifier: MIT */

#include "core/game/story.h"

#include "core/base/text.h"
#include "core/game/score.h"

#include <glib/gi18n.h>

char *
legio_setup_describe_side (const LegioSetup *setup, LegioSide side)
{
  const LegioDeployment *deployments = setup->battle->deployments;

  return legio_roster_describe_as_side (deployments[side].roster, side,
                                        deployments[legio_side_other (side)].roster);
}

char *
legio_setup_describe_title (const LegioSetup *setup)
{
  return g_strdup_printf (_ ("%s against %s"),
                          legio_roster_title (setup->battle->deployments[LEGIO_SIDE_SOUTH].roster),
                          legio_roster_title (setup->battle->deployments[LEGIO_SIDE_NORTH].roster));
}

char *
legio_setup_describe_body (const LegioSetup *setup, LegioBodyRef body)
{
  return g_strdup_printf ("%s %s", legio_body_name (setup, body.body, body.open),
                          legio_row_title (setup->units[body.body / 2].profile->row));
}

char *
legio_phase_describe (LegioPhase phase, guint turn, const char *mover)
{
  if (phase == LEGIO_PHASE_DEPLOY)
    return g_strdup_printf (_ ("Deployment · %s"), mover);
  if (phase == LEGIO_PHASE_SHOOT)
    return g_strdup_printf (_ ("Turn %u · Shooting, before %s moves"), turn, mover);
  return g_strdup_printf (phase == LEGIO_PHASE_MOVE ? _ ("Turn %u · %s moves")
                                                    : _ ("Turn %u · Melee, after %s has moved"),
                          turn, mover);
}

char *
legio_setup_describe_time (const LegioSetup *setup, guint turn, LegioSide mover, LegioPhase phase)
{
  g_autofree char *side = legio_setup_describe_side (setup, mover);

  return legio_phase_describe (phase, turn, side);
}

char *
legio_ending_describe (LegioEnding ending, guint turn, const char *winner, const char *loser)
{
  if (winner == NULL)
    return g_strdup_printf (
        ending == LEGIO_ENDING_NIGHT
            ? _ ("A draw: night fell after turn %u, with neither side clearly ahead.")
            : _ ("A draw: both armies broke in turn %u."),
        turn);
  if (ending == LEGIO_ENDING_CONCESSION)
    return g_strdup_printf (_ ("%s wins: %s conceded."), winner, loser);
  if (ending == LEGIO_ENDING_BREAK)
    return g_strdup_printf (_ ("%s wins: %s broke in turn %u."), winner, loser, turn);
  return g_strdup_printf (
      _ ("%s wins: it had lost the smaller share when night fell after turn %u."), winner, turn);
}

static char *
describe_ending (const LegioPosition *position)
{
  g_autofree char *winner = legio_setup_describe_side (position->setup, position->winner);
  g_autofree char *loser =
      legio_setup_describe_side (position->setup, legio_side_other (position->winner));

  return legio_ending_describe (position->ending, position->turn, position->drawn ? NULL : winner,
                                loser);
}

char *
legio_position_describe_state (const LegioPosition *position)
{
  g_autofree char *side = legio_setup_describe_side (position->setup, position->asked);

  if (position->awaiting == LEGIO_AWAIT_NOTHING)
    return describe_ending (position);
  if (position->awaiting == LEGIO_AWAIT_DEPLOYMENT)
    return g_strdup_printf (_ ("%s is to deploy."), side);
  return g_strdup_printf (_ ("%s is to play, in turn %u."), side, position->turn);
}

char *
legio_position_describe_loss (const LegioPosition *position, LegioSide side)
{
  const LegioSetup *setup = position->setup;
  g_autofree char *name = legio_setup_describe_side (setup, side);
  g_autofree char *share = legio_measure_describe_share (
      setup->book.rules->measure, legio_position_loss (position, side), setup->points[side]);

  /* Translators: an army, such as "31 of 281 points", and a number of points. */
  return g_strdup_printf (_ ("%s has lost %s, and breaks at %s."), name, share,
                          legio_points_local (legio_setup_breaking_loss (setup, side)));
}

static gboolean
is_walking (const LegioEvent *event)
{
  return event->kind == LEGIO_EVENT_STEP || event->kind == LEGIO_EVENT_TURN ||
         event->kind == LEGIO_EVENT_FALL_BACK;
}

static gboolean
continues (const LegioEvent *last, const LegioEvent *next)
{
  if (last->unit.body != next->unit.body || last->phase != next->phase ||
      last->mover != next->mover)
    return FALSE;
  if (is_walking (last))
    return is_walking (next);
  if (last->kind == LEGIO_EVENT_SHOOT || last->kind == LEGIO_EVENT_STRIKE)
    return next->kind == last->kind && next->target.body == last->target.body &&
           next->factor == last->factor;
  return next->kind == last->kind && last->kind == LEGIO_EVENT_GENERAL;
}

static char *
join_rolls (const LegioEvent *events, guint n_events)
{
  GString *rolls = g_string_new (NULL);

  for (guint i = 0; i < n_events; i++)
    legio_text_add (rolls, C_ ("list", ", "), "%d", events[i].roll);
  return g_string_free (rolls, FALSE);
}

/* Translators: in these sentences a unit is named as "S7 Hastati", a cell as "H12" and a facing as
 * "NE". */
static char *
tell_walk (const LegioBoard *board, const char *unit, const LegioEvent *events, guint n_events)
{
  const LegioEvent *last = &events[n_events - 1];
  const char *facing = legio_board_facing_name (board, last->facing);
  gboolean stepped = FALSE;

  for (guint i = 0; i < n_events; i++)
    stepped |= events[i].kind != LEGIO_EVENT_TURN;
  if (!stepped)
    return g_strdup_printf (_ ("%s turns to face %s."), unit, facing);
  return g_strdup_printf (last->kind == LEGIO_EVENT_FALL_BACK
                              ? _ ("%s falls back from %s to %s, facing %s.")
                              : _ ("%s moves from %s to %s, facing %s."),
                          unit, legio_board_cell_name (board, events->from),
                          legio_board_cell_name (board, last->to), facing);
}

static char *
tell_dice (const LegioSetup *setup, const char *unit, const LegioEvent *events, guint n_events)
{
  g_autofree char *target = legio_setup_describe_body (setup, events->target);
  g_autofree char *rolls = join_rolls (events, n_events);
  g_autofree char *result = NULL;
  const char *format = events->kind == LEGIO_EVENT_SHOOT
                           ? _ ("%s shoots at %s with factor %d, and rolls %s: %s.")
                           : _ ("%s strikes %s with factor %d, and rolls %s: %s.");
  int hits = 0;

  for (guint i = 0; i < n_events; i++)
    hits += events[i].hits;
  result = hits > 0 ? g_strdup_printf (ngettext ("%d hit", "%d hits", hits), hits)
                    : g_strdup (_ ("no hits"));
  if (events->query.table == LEGIO_GAME_CATAPULT)
    format =
        _ ("%s shoots at %s with %d, Legio’s stand-in for the toy catapult, and rolls %s: %s.");
  return g_strdup_printf (format, unit, target, events->factor, rolls, result);
}

static char *
tell_resolution (const LegioSetup *setup, const LegioEvent *event)
{
  const LegioSide lower = legio_side_other (event->side);
  g_autofree char *higher = legio_setup_describe_side (setup, event->side);
  g_autofree char *loser =
      legio_setup_describe_side (setup, event->roll > event->factor ? event->side : lower);
  g_autofree char *result =
      event->roll == event->factor
          ? g_strdup (_ ("neither side wins"))
          : g_strdup_printf (_ ("%s loses by %d"), loser, ABS (event->roll - event->factor));

  /* Translators: an army, the two sides' totals, a score, a roll, and who loses. */
  return g_strdup_printf (
      _ ("%s totals %s against %s, for a victory score of %d. The roll is %d: %s."), higher,
      legio_points_local (event->totals[event->side] * LEGIO_POINT),
      legio_points_local (event->totals[lower] * LEGIO_POINT), event->factor, event->roll, result);
}

static char *
tell_check (const char *unit, const LegioEvent *events, guint n_events)
{
  g_autofree char *rolls = join_rolls (events, n_events);
  const int margin = events->roll - events->factor;

  if (events->kind == LEGIO_EVENT_GENERAL)
    return g_strdup_printf (events[n_events - 1].roll >= events->factor
                                ? _ ("%s is at risk on %d or more, and rolls %s: he is hit.")
                                : _ ("%s is at risk on %d or more, and rolls %s: he is unhurt."),
                            unit, events->factor, rolls);
  if (events->kind == LEGIO_EVENT_ATTACK_TEST)
    return g_strdup_printf (
        margin > 0 ? _ ("%s tests its morale of %d to attack, and rolls %s: it refuses.")
                   : _ ("%s tests its morale of %d to attack, and rolls %s: it goes in."),
        unit, events->factor, rolls);
  if (margin > 0)
    return g_strdup_printf (_ ("%s checks its morale of %d, and rolls %s: it fails by %d."), unit,
                            events->factor, rolls, margin);
  return g_strdup_printf (_ ("%s checks its morale of %d, and rolls %s: it holds."), unit,
                          events->factor, rolls);
}

static char *
tell (const LegioSetup *setup, const LegioEvent *events, guint n_events)
{
  g_autofree char *unit = events->unit.body != LEGIO_NO_BODY
                              ? legio_setup_describe_body (setup, events->unit)
                              : legio_setup_describe_side (setup, events->side);
  g_autofree char *target = NULL;

  switch (events->kind)
    {
    case LEGIO_EVENT_DEPLOY:
      return g_strdup_printf (_ ("%s deploys in %s."), unit,
                              legio_board_cell_name (&setup->board, events->to));
    case LEGIO_EVENT_INITIATIVE:
      return g_strdup_printf (events->side == events->mover ? _ ("%s rolls %d, and moves first.")
                                                            : _ ("%s rolls %d, and moves second."),
                              unit, events->roll);
    case LEGIO_EVENT_OPEN:
      return g_strdup_printf (_ ("%s takes skirmish order in %s."), unit,
                              legio_board_cell_name (&setup->board, events->to));
    case LEGIO_EVENT_CLOSE:
      return g_strdup_printf (_ ("%s forms up in %s."), unit,
                              legio_board_cell_name (&setup->board, events->to));
    case LEGIO_EVENT_ATTACK:
      target = legio_setup_describe_body (setup, events->target);
      return g_strdup_printf (_ ("%s attacks %s."), unit, target);
    case LEGIO_EVENT_SHOOT:
    case LEGIO_EVENT_STRIKE:
      return tell_dice (setup, unit, events, n_events);
    case LEGIO_EVENT_RESOLVE:
      return tell_resolution (setup, events);
    case LEGIO_EVENT_MORALE:
    case LEGIO_EVENT_ATTACK_TEST:
    case LEGIO_EVENT_GENERAL:
      return tell_check (unit, events, n_events);
    case LEGIO_EVENT_SURRENDER:
      return g_strdup_printf (_ ("%s must fall back, is surrounded, and surrenders."), unit);
    case LEGIO_EVENT_DESTROYED:
      return g_strdup_printf (setup->units[events->unit.body / 2].profile->commander
                                  ? _ ("%s is killed.")
                                  : _ ("%s is destroyed."),
                              unit);
    default:
      return tell_walk (&setup->board, unit, events, n_events);
    }
}

/* A resolution's losses follow it at once. Any other is for a failed check, some lines before. */
static char *
tell_loss (const LegioSetup *setup, const LegioEvent *loss, const LegioEvent *first)
{
  g_autofree char *unit = legio_setup_describe_body (setup, loss->unit);
  const LegioEvent *cause = loss;

  while (cause > first && cause->kind == LEGIO_EVENT_LOSS)
    cause--;
  return g_strdup_printf (
      cause->kind == LEGIO_EVENT_RESOLVE
          ? ngettext ("%s takes %d hit for that.", "%s takes %d hits for that.", loss->hits)
          : ngettext ("%s takes %d hit for failing its morale check.",
                      "%s takes %d hits for failing its morale check.", loss->hits),
      unit, loss->hits);
}

static void
line_free (gpointer data)
{
  g_free (((LegioStoryLine *) data)->text);
  g_free (data);
}

GPtrArray *
legio_story_tell (const LegioSetup *setup, const GArray *events)
{
  GPtrArray *lines = g_ptr_array_new_with_free_func (line_free);

  for (guint first = 0; first < events->len;)
    {
      LegioStoryLine line = { NULL, &g_array_index (events, LegioEvent, first), 1 };

      while (first + line.n_events < events->len &&
             continues (&line.events[line.n_events - 1], &line.events[line.n_events]))
        line.n_events++;
      line.text = line.events->kind == LEGIO_EVENT_LOSS
                      ? tell_loss (setup, line.events, (const LegioEvent *) events->data)
                      : tell (setup, line.events, line.n_events);
      g_ptr_array_add (lines, g_memdup2 (&line, sizeof line));
      first += line.n_events;
    }
  return lines;
}

/* A player's names stay on their line. */
static void
append_line (GString *text, const char *indent, char *line)
{
  g_string_append_printf (text, "%s%s\n", indent, g_strdelimit (line, "\r\n", ' '));
}

static void
append_story (GString *text, const LegioGame *game)
{
  g_autoptr (GPtrArray) plies = legio_game_list_plies (game);
  const LegioEvent *last = NULL;

  LEGIO_FOREACH (const LegioPly, ply, plies)
    {
      g_autoptr (GPtrArray) lines = legio_story_tell (game->setup, ply->events);

      LEGIO_FOREACH (const LegioStoryLine, line, lines)
        {
          const LegioEvent *event = line->events;

          if (last == NULL || event->turn != last->turn || event->mover != last->mover ||
              event->phase != last->phase)
            {
              g_autofree char *time =
                  legio_setup_describe_time (game->setup, event->turn, event->mover, event->phase);

              append_line (text, "\n", time);
            }
          append_line (text, "  ", line->text);
          last = event;
        }
    }
}

char *
legio_game_to_text (const LegioGame *game)
{
  g_autofree char *title = legio_setup_describe_title (game->setup);
  g_autofree char *state = legio_position_describe_state (game->position);
  GString *text = g_string_new (NULL);

  append_line (text, "", title);
  append_story (text, game);
  append_line (text, "\n", state);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      g_autofree char *loss = legio_position_describe_loss (game->position, side);

      append_line (text, "", loss);
    }
  return g_string_free (text, FALSE);
}
