/* SPDX-License-Identifier: MIT */

#include "print/sheet/scoring.h"

#include "core/game/reckoning.h"
#include "core/tabletop/score.h"
#include "print/sheet/card-sheets.h"

#include <glib/gi18n.h>

#define ROOM_TO_WRITE "________________________________________"

/* The army's loss with one unit in this state. The rest of the
 * army must be unharmed, and all of it is left so. */
static LegioPoints
reckon_loss (LegioLedger *ledger, int body, guint hits_left, gboolean open)
{
  const LegioLedgerBody unharmed = ledger->bodies[body];
  LegioPoints loss;

  ledger->bodies[body].hits = hits_left;
  ledger->bodies[body].open = open;
  loss = legio_ledger_loss (ledger, LEGIO_SIDE_SOUTH);
  ledger->bodies[body] = unharmed;
  return loss;
}

static LegioCardLosses
reckon_losses (LegioLedger *ledger, int body, guint n_boxes)
{
  const LegioMusterUnit *unit = legio_ledger_unit (ledger, body);
  const guint hits = unit->strength.hits;
  LegioCardLosses losses = {
    .by_hits = g_array_new (FALSE, FALSE, sizeof (LegioPoints)),
    .gone = reckon_loss (ledger, body, 0, FALSE),
    .can_open =
        unit->strength.stands == 2 && n_boxes == hits && legio_ledger_can_open (ledger, body),
    .outlasts = hits > n_boxes,
    .commander = unit->commander,
  };

  for (guint ticked = 0; ticked <= n_boxes; ticked++)
    {
      const LegioPoints loss = reckon_loss (ledger, body, hits - MIN (ticked, hits), FALSE);

      g_array_append_val (losses.by_hits, loss);
    }
  if (losses.can_open)
    losses.stand = reckon_loss (ledger, body, (hits + 1) / 2, TRUE);
  return losses;
}

static LegioScoring
read_scoring (LegioSheet *sheet, const LegioMuster *muster)
{
  guint break_point = sheet->options.break_point;
  const LegioMeasure measure = muster->rules->measure;
  LegioScoring scoring = { TRUE, .points = muster->points[LEGIO_SIDE_SOUTH],
                           .needs_troops = muster->refereed };
  g_autofree char *share = NULL;

  if (break_point == 0 && muster->refereed)
    break_point = CLAMP (legio_game_options_for (&muster->book).break_point, 1, 100);
  if (break_point == 0)
    {
      share = legio_measure_describe (measure, scoring.points);
      /* Translators: beside an army's losses, as in "of 20 units". */
      scoring.text = legio_sheet_printf (sheet, C_ ("losses", "of %s"), share);
      return scoring;
    }

  scoring.breaking_loss = legio_reckon_breaking_loss (scoring.points, break_point);
  share = legio_measure_describe_share (measure, scoring.breaking_loss, scoring.points);
  /* Translators: beside an army's losses, as in "Breaks at 140 of 280 points". */
  scoring.text = legio_sheet_printf (sheet, _ ("Breaks at %s"), share);
  return scoring;
}

void
legio_sheet_add_scoring (LegioSheet *sheet, const LegioSummary *summary)
{
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioMuster) muster = legio_muster_new (summary->roster, summary->roster, &error);
  g_autoptr (LegioLedger) ledger = NULL;

  legio_sheet_add_units (sheet, summary, FALSE);
  if (muster == NULL)
    {
      sheet->scoring.text = legio_sheet_printf (sheet, _ ("No score is kept. %s"), error->message);
      return;
    }

  sheet->scoring = read_scoring (sheet, muster);
  ledger = legio_ledger_new (muster, LEGIO_SIDE_SOUTH, (LegioGameOptions){ 0 });
  for (guint i = 0; i < sheet->cards->len; i++)
    {
      LegioCard *card = &g_array_index (sheet->cards, LegioCard, i);

      card->losses = reckon_losses (ledger, 2 * (int) i, card->boxes.hits);
    }
}

void
legio_sheet_add_breaking_line (LegioSheet *sheet, const LegioSummary *summary)
{
  g_autoptr (LegioMuster) muster = legio_muster_new (summary->roster, summary->roster, NULL);
  const LegioScoring scoring = muster != NULL ? read_scoring (sheet, muster) : (LegioScoring){ 0 };

  if (scoring.breaking_loss > 0)
    legio_sheet_add_text (
        sheet, LEGIO_BLOCK_PARAGRAPH,
        legio_sheet_join (sheet, scoring.text,
                          legio_sheet_printf (sheet, _ ("%s: %s"), _ ("Losses"), ROOM_TO_WRITE)));
}
