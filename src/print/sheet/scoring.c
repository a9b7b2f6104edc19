/* SPDX-License-Identifier: MIT */

#include "print/sheet/scoring.h"

#include "core/game/reckoning.h"
#include "core/tabletop/progress.h"
#include "print/sheet/card-sheets.h"

#include <glib/gi18n.h>

/* The rest of the ledger's army must be unharmed, and is left so. */
static GArray *
reckon_losses (LegioLedger *ledger, int body, guint n_boxes)
{
  const guint hits = ledger->bodies[body].hits;
  GArray *losses = g_array_new (FALSE, FALSE, sizeof (LegioPoints));

  for (guint ticked = 0; ticked <= n_boxes + 1; ticked++)
    {
      LegioPoints loss;

      ledger->bodies[body].hits = ticked > n_boxes ? 0 : hits - MIN (ticked, hits);
      loss = legio_ledger_loss (ledger, LEGIO_SIDE_SOUTH);
      g_array_append_val (losses, loss);
    }
  ledger->bodies[body].hits = hits;
  return losses;
}

static LegioScoring
read_scoring (LegioSheet *sheet, const LegioMuster *muster, guint break_point)
{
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
legio_sheet_add_scoring (LegioSheet *sheet, const LegioSummary *summary, guint break_point)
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

  sheet->scoring = read_scoring (sheet, muster, break_point);
  ledger = legio_ledger_new (muster, LEGIO_SIDE_SOUTH, (LegioGameOptions){ 0 });
  for (guint i = 0; i < sheet->cards->len; i++)
    {
      LegioCard *card = &g_array_index (sheet->cards, LegioCard, i);

      card->losses = reckon_losses (ledger, 2 * (int) i, card->boxes.hits);
      card->commander = muster->units[i].commander;
    }
}
