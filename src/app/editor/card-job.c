/* SPDX-License-Identifier: MIT */

#include "app/editor/card-job.h"

typedef struct {
  LegioSnapshot *snapshot;
  const LegioElement *subject;
  LegioUnit *unit;
  LegioUnit *enemy;
} Input;

static gpointer
gather (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;
  LegioCardResult *gathered = g_new (LegioCardResult, 1);

  gathered->card = legio_figure_card_new (input->snapshot->definition, input->subject, progress);
  gathered->tryout = legio_tryout_report_new (input->unit, input->enemy);
  return gathered;
}

static void
free_input (gpointer data)
{
  Input *input = data;

  legio_unit_unref (input->unit);
  legio_unit_unref (input->enemy);
  legio_snapshot_unref (input->snapshot);
  g_free (input);
}

static void
free_gathered (gpointer data)
{
  LegioCardResult *gathered = data;

  legio_figure_card_unref (gathered->card);
  legio_tryout_report_free (gathered->tryout);
  g_free (gathered);
}

void
legio_card_job_start (LegioJob *job, LegioSnapshot *snapshot, const LegioElement *subject,
                      const GArray *unit, const GArray *enemy)
{
  static const LegioWork work = { gather, free_input, free_gathered };
  const Input input = { legio_snapshot_ref (snapshot), subject,
                        legio_tryout_make_unit (snapshot->definition, subject, unit),
                        legio_tryout_make_enemy (snapshot->definition, enemy) };

  legio_job_start (job, &work, g_memdup2 (&input, sizeof input));
}
