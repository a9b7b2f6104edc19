/* SPDX-License-Identifier: MIT */

#include "app/playtest/playtest-report.h"

#include "app/base/job.h"
#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/playtest/battle-list.h"
#include "app/playtest/plain-results.h"
#include "app/playtest/result-view.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/text-row.h"
#include "core/playtest/playtest-words.h"

#include <glib/gi18n.h>

/* The views are the breakdowns, and then this. */
#define VIEW_BATTLES LEGIO_N_BREAKDOWNS

struct _LegioPlaytestReport {
  GtkBox parent_instance;

  LegioResultView *results;
  LegioBattleList *battles;
  LegioJob *recording;

  LegioPlaytest *playtest; /* may be NULL */
  gboolean done;
  guint view;
};

G_DEFINE_FINAL_TYPE (LegioPlaytestReport, legio_playtest_report, GTK_TYPE_BOX)

enum { PROP_VIEW = 1, PROP_SHOWS_BATTLES, PROP_VERDICT, PROP_SCOPE, PROP_WARNINGS, N_PROPS };

static GParamSpec *properties[N_PROPS];
static guint recorded_signal;

static void
show_view (LegioPlaytestReport *self)
{
  if (self->playtest != NULL && self->view != VIEW_BATTLES)
    {
      g_autoptr (LegioResultTable) table =
          legio_plain_results_tabulate (self->playtest, self->view);

      legio_result_view_show (self->results, table);
    }
  legio_battle_list_show (self->battles, self->playtest);
  legio_notify_all (self, properties, N_PROPS);
}

void
legio_playtest_report_show (LegioPlaytestReport *self, const LegioPlaytest *playtest, gboolean done)
{
  g_clear_pointer (&self->playtest, legio_playtest_unref);
  self->playtest = playtest != NULL ? legio_playtest_ref (playtest) : NULL;
  self->done = done;
  show_view (self);
}

typedef struct {
  LegioPlaytest *playtest;
  guint index;
} Watch;

static void
watch_free (gpointer watch)
{
  legio_playtest_unref (((Watch *) watch)->playtest);
  g_free (watch);
}

static gpointer
record (gpointer input, LegioProgress *progress, GError **error)
{
  const Watch *watch = input;

  return legio_playtest_record (watch->playtest, watch->index, progress, error);
}

static void
on_recorded (LegioPlaytestReport *self, const LegioGame *game, const GError *error)
{
  if (game != NULL)
    g_signal_emit (self, recorded_signal, 0, game);
  else
    legio_show_error (GTK_WIDGET (self), _ ("This Battle Cannot Be Played"), error);
}

static void
watch_battle (GtkWidget *report, const char *action, GVariant *index)
{
  static const LegioWork work = { record, watch_free, (GDestroyNotify) legio_game_unref };
  LegioPlaytestReport *self = LEGIO_PLAYTEST_REPORT (report);
  Watch watch = { .index = g_variant_get_uint32 (index) };

  if (self->playtest == NULL || watch.index >= legio_playtest_count_battles (self->playtest))
    return;
  watch.playtest = legio_playtest_ref (self->playtest);
  legio_job_start (self->recording, &work, g_memdup2 (&watch, sizeof watch));
}

static void
legio_playtest_report_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioPlaytestReport *self = LEGIO_PLAYTEST_REPORT (object);

  if (id == PROP_VIEW)
    g_value_set_uint (value, self->view);
  else if (id == PROP_SHOWS_BATTLES)
    g_value_set_boolean (value, self->view == VIEW_BATTLES);
  else if (self->playtest == NULL)
    g_value_set_static_string (value, "");
  else if (id == PROP_VERDICT)
    g_value_take_string (value, legio_plain_results_describe_verdict (self->playtest, self->done));
  else if (id == PROP_SCOPE)
    g_value_take_string (value, legio_plain_results_describe_scope (self->playtest));
  else
    g_value_take_string (value, legio_playtest_describe_warnings (self->playtest));
}

static void
legio_playtest_report_set_property (GObject *object, guint id, const GValue *value,
                                    GParamSpec *pspec)
{
  LEGIO_PLAYTEST_REPORT (object)->view = g_value_get_uint (value);
  show_view (LEGIO_PLAYTEST_REPORT (object));
}

static void
legio_playtest_report_finalize (GObject *object)
{
  g_clear_pointer (&LEGIO_PLAYTEST_REPORT (object)->playtest, legio_playtest_unref);
  G_OBJECT_CLASS (legio_playtest_report_parent_class)->finalize (object);
}

static void
legio_playtest_report_class_init (LegioPlaytestReportClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = legio_playtest_report_get_property;
  object_class->set_property = legio_playtest_report_set_property;
  object_class->finalize = legio_playtest_report_finalize;

  properties[PROP_VIEW] =
      g_param_spec_uint ("view", NULL, NULL, 0, VIEW_BATTLES, 0, LEGIO_READ_WRITE);
  properties[PROP_SHOWS_BATTLES] = legio_derived_boolean ("shows-battles");
  properties[PROP_VERDICT] = legio_derived_string ("verdict");
  properties[PROP_SCOPE] = legio_derived_string ("scope");
  properties[PROP_WARNINGS] = legio_derived_string ("warnings");
  g_object_class_install_properties (object_class, N_PROPS, properties);

  recorded_signal = legio_signal_new_with (klass, "recorded", G_TYPE_POINTER);
  gtk_widget_class_install_property_action (widget_class, "playtest.view", "view");
  gtk_widget_class_install_action (widget_class, "playtest.watch", "u", watch_battle);

  g_type_ensure (LEGIO_TYPE_BATTLE_LIST);
  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_RESULT_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("playtest/playtest-report.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioPlaytestReport, results);
  gtk_widget_class_bind_template_child (widget_class, LegioPlaytestReport, battles);
  gtk_widget_class_bind_template_child (widget_class, LegioPlaytestReport, recording);
  gtk_widget_class_bind_template_callback (widget_class, on_recorded);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
}

static void
legio_playtest_report_init (LegioPlaytestReport *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
