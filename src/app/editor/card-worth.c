/* SPDX-License-Identifier: MIT */

#include "app/editor/card-worth.h"

#include "app/base/resources.h"
#include "app/editor/card-worth-job.h"
#include "app/widgets/job-progress.h"
#include "app/widgets/setters.h"
#include "app/widgets/text-bin.h"
#include "core/game/rulebook.h"
#include "core/playtest/worth-words.h"
#include "core/rules/shorthand.h"
#include "files/editing/tryout.h"

#include <glib/gi18n.h>

/* A unit, and the rules that it borrows. */
typedef struct {
  LegioSnapshot *snapshot;
  LegioUnit *unit; /* NULL while the rules are faulty or unbuilt */
} Candidate;

struct _LegioCardWorth {
  GtkBox parent_instance;

  GtkLabel *verdict;
  GtkLabel *detail;
  GtkLabel *staleness;
  GtkWidget *start;
  LegioJob *job;

  Candidate shown;
  Candidate played;  /* what the job or its outcome is of */
  LegioWorth *worth; /* the outcome is this, or `failure`, or neither */
  char *failure;
  char *left_out;
};

G_DEFINE_FINAL_TYPE (LegioCardWorth, legio_card_worth, GTK_TYPE_BOX)

static void
clear_candidate (Candidate *candidate)
{
  g_clear_pointer (&candidate->unit, legio_unit_unref);
  g_clear_pointer (&candidate->snapshot, legio_snapshot_unref);
}

static void
forget_outcome (LegioCardWorth *self)
{
  g_clear_pointer (&self->worth, g_free);
  g_clear_pointer (&self->failure, g_free);
  g_clear_pointer (&self->left_out, g_free);
  clear_candidate (&self->played);
}

/* Why what was played says nothing of what is shown, or NULL. */
static char *
describe_staleness (LegioCardWorth *self)
{
  g_autofree char *shown = NULL;
  g_autofree char *played = NULL;

  if (self->played.unit == NULL)
    return NULL;
  if (!legio_element_equal (self->shown.snapshot->root, self->played.snapshot->root, NULL))
    return g_strdup (_ ("Out of date: the rules have changed since this test began."));

  shown = legio_unit_describe (self->shown.unit);
  played = legio_unit_describe (self->played.unit);
  /* Translators: %s is a unit, such as "Heavy Infantry, pike, shield". */
  return g_str_equal (shown, played)
             ? NULL
             : g_strdup_printf (_ ("This test is of another unit: %s."), played);
}

static void
show_worth (LegioCardWorth *self)
{
  g_autofree char *verdict = legio_worth_describe_verdict (self->worth);
  g_autofree char *range =
      legio_job_is_running (self->job)
          ? g_strdup (_ ("Now trying other prices, to find where it breaks even…"))
          : legio_worth_describe_break_even (self->worth);
  g_autofree char *caveat = legio_worth_describe_caveat (self->worth);
  g_autofree char *findings = g_strjoin (" ", range, caveat, NULL);
  g_autofree char *detail = g_strjoin (" ", findings, self->left_out, NULL);

  legio_label_show (self->verdict, verdict);
  legio_label_show (self->detail, detail);
}

static void
show_remark (LegioCardWorth *self, const char *remark)
{
  legio_label_show (self->verdict, NULL);
  legio_label_show (self->detail, remark);
}

static void
refresh (LegioCardWorth *self)
{
  const gboolean running = legio_job_is_running (self->job);
  g_autofree char *staleness = NULL;
  const char *refusal;

  if (self->shown.unit == NULL)
    return;

  refusal = legio_worth_find_refusal (self->shown.unit);
  staleness = describe_staleness (self);
  if (running && self->worth == NULL)
    show_remark (self, _ ("The computer is trying it in the standard armies…"));
  else if (refusal != NULL && !running)
    show_remark (self, refusal);
  else if (self->worth != NULL)
    show_worth (self);
  else if (self->failure != NULL && staleness == NULL)
    show_remark (self, self->failure);
  else
    show_remark (self, _ ("Is this unit worth its price? The computer can find out by playing."));

  legio_label_show (self->staleness,
                    running || (self->worth != NULL && refusal == NULL) ? staleness : NULL);
  legio_widget_set_class (self->verdict, "dim-label", staleness != NULL);
  legio_widget_set_class (self->detail, "dim-label", staleness != NULL || self->worth == NULL);
  gtk_widget_set_sensitive (self->start, refusal == NULL && (!running || staleness != NULL));
}

static void
on_start (LegioCardWorth *self)
{
  forget_outcome (self);
  self->played =
      (Candidate){ legio_snapshot_ref (self->shown.snapshot), legio_unit_ref (self->shown.unit) };
  legio_card_worth_job_start (self->job, self->played.snapshot, self->played.unit, NULL);
  refresh (self);
}

/* The verdict is a job of its own, so that it shows at once and outlasts Stop. */
static void
on_weighed (LegioCardWorth *self, const LegioCardWorthResult *result, const GError *error)
{
  const LegioWorth *worth = result != NULL ? &result->worth : NULL;
  const gboolean had_verdict = self->worth != NULL;

  g_free (self->worth);
  self->worth = g_memdup2 (worth, sizeof *worth);
  g_free (self->left_out);
  self->left_out = result != NULL ? g_strdup (result->left_out) : NULL;
  if (worth == NULL)
    self->failure = legio_error_describe (error);
  else if (!had_verdict)
    legio_card_worth_job_start (self->job, self->played.snapshot, self->played.unit, worth);
}

void
legio_card_worth_show (LegioCardWorth *self, LegioSnapshot *snapshot, const LegioElement *subject,
                       const GArray *parts)
{
  const LegioDefinition *definition = snapshot->definition;
  LegioRulebook book;

  clear_candidate (&self->shown);
  if (definition->rules != NULL && legio_rulebook_init (&book, definition->rules, NULL))
    self->shown = (Candidate){ legio_snapshot_ref (snapshot),
                               legio_tryout_make_unit (definition, subject, parts) };
  gtk_widget_set_visible (GTK_WIDGET (self), self->shown.unit != NULL);
  refresh (self);
}

void
legio_card_worth_clear (LegioCardWorth *self)
{
  clear_candidate (&self->shown);
  legio_job_cancel (self->job);
  forget_outcome (self);
}

static void
legio_card_worth_dispose (GObject *object)
{
  clear_candidate (&LEGIO_CARD_WORTH (object)->shown);
  forget_outcome (LEGIO_CARD_WORTH (object));
  G_OBJECT_CLASS (legio_card_worth_parent_class)->dispose (object);
}

static void
legio_card_worth_class_init (LegioCardWorthClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_card_worth_dispose;

  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);
  g_type_ensure (LEGIO_TYPE_TEXT_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/card-worth.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioCardWorth, verdict);
  gtk_widget_class_bind_template_child (widget_class, LegioCardWorth, detail);
  gtk_widget_class_bind_template_child (widget_class, LegioCardWorth, staleness);
  gtk_widget_class_bind_template_child (widget_class, LegioCardWorth, start);
  gtk_widget_class_bind_template_child (widget_class, LegioCardWorth, job);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
  gtk_widget_class_bind_template_callback (widget_class, on_weighed);
  gtk_widget_class_bind_template_callback (widget_class, refresh);
}

static void
legio_card_worth_init (LegioCardWorth *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
