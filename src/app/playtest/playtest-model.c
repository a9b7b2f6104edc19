/* SPDX-License-Identifier: MIT */

#include "app/playtest/playtest-model.h"

#include "app/base/job.h"
#include "app/base/own-table.h"
#include "app/base/properties.h"
#include "app/base/settings.h"
#include "app/base/signals.h"
#include "core/game/players/players.h"
#include "core/playtest/series.h"
#include "files/catalog/playtest-start.h"

/* In one job: a fraction of a second's work. */
#define BATTLES_A_CORE 16

struct _LegioPlaytestModel {
  GObject parent_instance;

  LegioJob *job;
  LegioPlaytest *playtest;
  GError *error;
  guint n_seeds; /* that it is playing up to */
};

G_DEFINE_FINAL_TYPE (LegioPlaytestModel, legio_playtest_model, G_TYPE_OBJECT)

enum { PROP_RUNNING = 1, PROP_PAUSED, PROP_FRACTION, N_PROPS };

static GParamSpec *properties[N_PROPS];
static guint changed_signal;

typedef struct {
  LegioPlaytest *playtest;
  guint n_seeds;
} Input;

static void
input_free (gpointer input)
{
  legio_playtest_unref (((Input *) input)->playtest);
  g_free (input);
}

static gpointer
play_some (gpointer data, LegioProgress *progress, GError **error)
{
  const Input *input = data;
  const guint n_cores = g_get_num_processors ();

  return legio_playtest_play_on (input->playtest, input->n_seeds, BATTLES_A_CORE * n_cores, n_cores,
                                 progress, error);
}

static void
announce (LegioPlaytestModel *self)
{
  legio_notify_all (self, properties, N_PROPS);
  g_signal_emit (self, changed_signal, 0);
}

static void
play_on (LegioPlaytestModel *self)
{
  static const LegioWork work = { play_some, input_free, (GDestroyNotify) legio_playtest_unref };

  if (self->playtest != NULL && !legio_playtest_is_done (self->playtest, self->n_seeds))
    {
      const Input input = { legio_playtest_ref (self->playtest), self->n_seeds };

      legio_job_start (self->job, &work, g_memdup2 (&input, sizeof input));
    }
  else
    legio_job_cancel (self->job);
  announce (self);
}

static void
on_finished (LegioPlaytestModel *self, const LegioPlaytest *playtest)
{
  legio_playtest_unref (self->playtest);
  self->playtest = legio_playtest_ref (playtest);
  play_on (self);
}

static guint
round_up (guint number, guint step)
{
  return (number + step - 1) / step * step;
}

/* The opponents share the battles, in whole rotations of the terrain where there are enough. */
static guint
count_usual_seeds (const LegioPlaytest *playtest)
{
  const guint n_battles = g_settings_get_uint (legio_settings (), "playtest-battles");
  const guint rotation = legio_pairing_count_rotation (playtest->terrain);
  const guint share = MAX (n_battles / MAX (playtest->opponents->len, 1), 1);

  return share < rotation ? share : round_up (share, rotation);
}

void
legio_playtest_model_start (LegioPlaytestModel *self, const LegioRoster *roster,
                            const LegioRoster *rival, const GPtrArray *opponents,
                            const char *caveat, LegioCatalog *catalog, GPtrArray *warnings)
{
  const LegioPlaytestPlan plan = { .rosters = { roster, rival },
                                   .opponents = opponents,
                                   .player = legio_players[0],
                                   .opponent_player = legio_players[0],
                                   .first_seed = LEGIO_USUAL_SEED,
                                   .keeps_accounts = TRUE,
                                   .keeps_outcomes = TRUE,
                                   .caveat = caveat };
  LegioPlaytest *playtest;

  g_clear_error (&self->error);
  playtest = legio_playtest_start (&plan, catalog, warnings, &self->error);
  g_clear_pointer (&self->playtest, legio_playtest_unref);
  self->playtest = playtest;
  if (playtest != NULL)
    {
      /* The size depends on the terrain. Nothing shares the playtest yet, so it may be set. */
      legio_own_table_get (playtest->terrain, &playtest->size);
      self->n_seeds = count_usual_seeds (playtest);
    }
  play_on (self);
}

void
legio_playtest_model_stop (LegioPlaytestModel *self)
{
  legio_job_cancel (self->job);
  announce (self);
}

void
legio_playtest_model_restore (LegioPlaytestModel *self, const LegioPlaytest *playtest)
{
  g_clear_pointer (&self->playtest, legio_playtest_unref);
  g_clear_error (&self->error);
  self->playtest = legio_playtest_ref (playtest);
  self->n_seeds =
      MIN (round_up (playtest->n_seeds, count_usual_seeds (playtest)), LEGIO_MAX_BATTLES);
  legio_playtest_model_stop (self);
}

static gboolean
is_paused (LegioPlaytestModel *self)
{
  return self->playtest != NULL && !legio_job_is_running (self->job) &&
         !legio_playtest_is_done (self->playtest, LEGIO_MAX_BATTLES);
}

void
legio_playtest_model_play_more (LegioPlaytestModel *self)
{
  if (!is_paused (self))
    return;
  if (legio_playtest_model_is_done (self))
    self->n_seeds = MIN (self->n_seeds + count_usual_seeds (self->playtest), LEGIO_MAX_BATTLES);
  play_on (self);
}

const LegioPlaytest *
legio_playtest_model_get_playtest (LegioPlaytestModel *self)
{
  return self->playtest;
}

const GError *
legio_playtest_model_get_error (LegioPlaytestModel *self)
{
  return self->error;
}

gboolean
legio_playtest_model_is_running (LegioPlaytestModel *self)
{
  return legio_job_is_running (self->job);
}

gboolean
legio_playtest_model_is_done (LegioPlaytestModel *self)
{
  return self->playtest != NULL && legio_playtest_is_done (self->playtest, self->n_seeds);
}

static void
legio_playtest_model_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioPlaytestModel *self = LEGIO_PLAYTEST_MODEL (object);

  if (id == PROP_RUNNING)
    g_value_set_boolean (value, legio_job_is_running (self->job));
  else if (id == PROP_PAUSED)
    g_value_set_boolean (value, is_paused (self));
  else
    g_value_set_double (
        value, self->playtest != NULL ? (double) self->playtest->n_seeds / self->n_seeds : 0);
}

static void
legio_playtest_model_finalize (GObject *object)
{
  LegioPlaytestModel *self = LEGIO_PLAYTEST_MODEL (object);

  g_object_unref (self->job);
  g_clear_pointer (&self->playtest, legio_playtest_unref);
  g_clear_error (&self->error);
  G_OBJECT_CLASS (legio_playtest_model_parent_class)->finalize (object);
}

static void
legio_playtest_model_class_init (LegioPlaytestModelClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = legio_playtest_model_get_property;
  object_class->finalize = legio_playtest_model_finalize;

  properties[PROP_RUNNING] = legio_derived_boolean ("running");
  properties[PROP_PAUSED] = legio_derived_boolean ("paused");
  properties[PROP_FRACTION] =
      g_param_spec_double ("fraction", NULL, NULL, 0, 1, 0, LEGIO_READ_ONLY);
  g_object_class_install_properties (object_class, N_PROPS, properties);
  changed_signal = legio_signal_new (klass, "changed");
}

static void
legio_playtest_model_init (LegioPlaytestModel *self)
{
  self->job = g_object_new (LEGIO_TYPE_JOB, NULL);
  legio_connect (self->job, "finished", on_finished, self);
}
