/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"
#include "cli/output.h"
#include "core/game/story.h"
#include "files/document/game-document.h"
#include "files/document/tabletop-document.h"

#include <glib/gi18n.h>

enum {
  FROM = 1 << 0,
  TO = 1 << 1,
  FACING = 1 << 2,
  TARGET = 1 << 3,
  FACTOR = 1 << 4,
  ROLL = 1 << 5,
  HITS = 1 << 6
};

/* The columns that each event fills. */
static const guint filled[LEGIO_N_EVENT_KINDS] = {
  [LEGIO_EVENT_DEPLOY] = TO | FACING,
  [LEGIO_EVENT_INITIATIVE] = ROLL,
  [LEGIO_EVENT_STEP] = FROM | TO | FACING,
  [LEGIO_EVENT_FALL_BACK] = FROM | TO | FACING,
  [LEGIO_EVENT_TURN] = FACING,
  [LEGIO_EVENT_OPEN] = TO | FACING,
  [LEGIO_EVENT_CLOSE] = TO | FACING,
  [LEGIO_EVENT_ATTACK] = TARGET,
  [LEGIO_EVENT_SHOOT] = TARGET | FACTOR | ROLL | HITS,
  [LEGIO_EVENT_STRIKE] = TARGET | FACTOR | ROLL | HITS,
  [LEGIO_EVENT_RESOLVE] = FACTOR | ROLL,
  [LEGIO_EVENT_LOSS] = HITS,
  [LEGIO_EVENT_MORALE] = FACTOR | ROLL,
  [LEGIO_EVENT_ATTACK_TEST] = FACTOR | ROLL,
  [LEGIO_EVENT_GENERAL] = FACTOR | ROLL,
};

static void
print_event (const LegioSetup *setup, const LegioEvent *event)
{
  const LegioBoard *board = &setup->board;
  const char *side = event->side == LEGIO_SIDE_SOUTH ? "S" : "N";
  const guint has = filled[event->kind];

  legio_print_record (
      legio_count_field (event->turn), legio_side_ids[event->mover], legio_phase_id (event->phase),
      event->unit.body != LEGIO_NO_BODY
          ? legio_body_name (setup, event->unit.body, event->unit.open)
          : side,
      legio_event_kind_id (event->kind),
      has & FROM ? legio_board_cell_name (board, event->from) : NULL,
      has & TO ? legio_board_cell_name (board, event->to) : NULL,
      has & FACING ? legio_board_facing_name (board, event->facing) : NULL,
      has & TARGET ? legio_body_name (setup, event->target.body, event->target.open) : NULL,
      has & FACTOR ? legio_count_field (event->factor) : NULL,
      has & ROLL ? legio_count_field (event->roll) : NULL,
      has & HITS ? legio_count_field (event->hits) : NULL);
}

static void
print_headings (void)
{
  legio_print_record ("turn", "mover", "phase", "unit", "event", "from", "to", "facing", "target",
                      "factor", "roll", "hits");
}

static void
print_records (const LegioGame *game)
{
  g_autoptr (GPtrArray) plies = legio_game_list_plies (game);

  print_headings ();
  LEGIO_FOREACH (const LegioPly, ply, plies)
    for (guint i = 0; i < ply->events->len; i++)
      print_event (game->setup, &g_array_index (ply->events, LegioEvent, i));
}

static char *
name_body (const LegioMuster *muster, LegioBodyRef body)
{
  return body.body != LEGIO_NO_BODY ? legio_muster_name_body (muster, body.body, body.open) : NULL;
}

/* A real table has no cells or facings. */
static void
print_table_records (const LegioTabletop *tabletop)
{
  print_headings ();
  LEGIO_FOREACH (const LegioRuling, ruling, tabletop->rulings)
    for (guint i = 0; i < ruling->rows->len; i++)
      {
        const LegioLogRow *row = &g_array_index (ruling->rows, LegioLogRow, i);
        const char *side = row->side == LEGIO_SIDE_SOUTH ? "S" : "N";
        g_autofree char *unit = name_body (tabletop->muster, row->unit);
        g_autofree char *target = name_body (tabletop->muster, row->target);
        LegioPoints figure = MAX (row->factor, 0) * LEGIO_POINT;
        const gboolean has_figure =
            row->roll >= 0 ||
            (row->hits < 0 && legio_declaration_get_figure (ruling->declaration, &figure));

        legio_print_record (legio_count_field (ruling->turn), legio_side_ids[ruling->mover],
                            legio_phase_id (ruling->phase), unit != NULL ? unit : side, row->event,
                            NULL, NULL, NULL, target,
                            has_figure ? legio_points_plain (figure) : NULL,
                            row->roll >= 0 ? legio_count_field (row->roll) : NULL,
                            row->hits >= 0 ? legio_count_field (row->hits) : NULL);
      }
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (LegioDocument) document =
      legio_invocation_load_document (invocation, invocation->arguments[0], NULL, NULL);
  g_autofree char *story = NULL;

  if (document == NULL)
    return LEGIO_EXIT_TROUBLE;
  if (document->kind != &legio_game_kind && document->kind != &legio_tabletop_kind)
    return legio_fail_usage (_ ("%s is not a game. Make one from a battle, with “play”."),
                             invocation->arguments[0]);

  if (invocation->tsv && document->kind == &legio_game_kind)
    print_records (document->data);
  else if (invocation->tsv)
    print_table_records (document->data);
  else
    {
      story = document->kind->write_text (document);
      legio_print_paragraph ("", g_strchomp (story));
    }
  return LEGIO_EXIT_OK;
}

const LegioCommand legio_log_command = {
  .name = "log",
  .usage = N_ ("GAME"),
  .summary = N_ ("Tell all that happened in a game, with every die"),
  .min_arguments = 1,
  .max_arguments = 1,
  .run = run,
};
