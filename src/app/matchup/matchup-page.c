/* SPDX-License-Identifier: MIT */

#include "app/matchup/matchup-page.h"

#include "app/base/job.h"
#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/documents/roster-picker.h"
#include "app/matchup/matchup-view.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/job-progress.h"
#include "app/widgets/toast.h"
#include "app/widgets/wrap-box.h"
#include "core/odds/odds-words.h"
#include "files/catalog/roster-rules.h"
#include "files/document/matchup-document.h"
#include "files/document/roster-document.h"

#include <glib/gi18n.h>

struct _LegioMatchupPage {
  LegioPage parent_instance;

  LegioRosterPicker *our_picker;
  LegioMatchupView *results;
  LegioJob *job;

  const LegioRules *rules;
  LegioRoster *rosters[LEGIO_N_ARMIES];
  LegioMatchupStance stance;
  LegioDocument *document; /* NULL while there is no match-up */
  GError *error;           /* why these armies have none, or NULL */
};

G_DEFINE_FINAL_TYPE (LegioMatchupPage, legio_matchup_page, LEGIO_TYPE_PAGE)

enum {
  PROP_STANCE = 1,
  PROP_RULES,
  PROP_OUR_ARMY,
  PROP_THEIR_ARMY,
  PROP_HAS_MATCHUP,
  PROP_UNFINISHED,
  PROP_STOPPED,
  PROP_STATUS,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
has_both_armies (LegioMatchupPage *self)
{
  return self->rosters[LEGIO_OURS] != NULL && self->rosters[LEGIO_THEIRS] != NULL;
}

static LegioCatalog *
get_catalog (LegioMatchupPage *self)
{
  return legio_workspace_get_catalog (legio_page_get_workspace (LEGIO_PAGE (self)));
}

/* Either or both may be NULL. */
static void
set_result (LegioMatchupPage *self, const LegioMatchup *matchup, const GError *error)
{
  g_autofree char *title =
      matchup != NULL ? legio_matchup_describe_title (matchup) : g_strdup (_ ("Match-up"));

  g_clear_error (&self->error);
  g_clear_pointer (&self->document, legio_document_free);
  if (error != NULL)
    self->error = g_error_copy (error);
  if (matchup != NULL)
    {
      self->document = legio_document_new_matchup (matchup, get_catalog (self));
      legio_matchup_view_show (self->results, matchup);
    }
  legio_page_set_title (LEGIO_PAGE (self), title, self->rules->name);
  legio_notify_all (self, properties, N_PROPS);
}

/* The last result stays until the job is slow, so that a quick one does not make the page flash. */
static void
on_job_changed (LegioMatchupPage *self)
{
  if (legio_job_is_slow (self->job))
    set_result (self, NULL, NULL);
  else
    legio_notify_all (self, properties, N_PROPS);
}

static gpointer
run_matchup (gpointer input, LegioProgress *progress, GError **error)
{
  const GPtrArray *rosters = input;

  return legio_matchup_new (rosters->pdata[LEGIO_OURS], rosters->pdata[LEGIO_THEIRS], progress,
                            error);
}

static void
work_out (LegioMatchupPage *self)
{
  static const LegioWork work = { run_matchup, (GDestroyNotify) g_ptr_array_unref,
                                  (GDestroyNotify) legio_matchup_unref };

  if (has_both_armies (self))
    {
      GPtrArray *rosters = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_roster_unref);
      g_autoptr (GPtrArray) warnings = legio_errors_new ();

      for (LegioMatchupArmy whose = 0; whose < LEGIO_N_ARMIES; whose++)
        g_ptr_array_add (rosters, legio_roster_ref (self->rosters[whose]));
      legio_rosters_join (rosters, get_catalog (self), warnings);
      LEGIO_FOREACH (const GError, warning, warnings)
        legio_toast (self, "%s", warning->message);
      legio_job_start (self->job, &work, rosters);
    }
  else
    legio_job_cancel (self->job);

  if (!has_both_armies (self) || self->document == NULL)
    set_result (self, NULL, NULL);
}

static void
set_roster (LegioMatchupPage *self, LegioMatchupArmy whose, const LegioRoster *roster)
{
  g_clear_pointer (&self->rosters[whose], legio_roster_unref);
  self->rosters[whose] = roster != NULL ? legio_roster_ref (roster) : NULL;
}

static void
on_picked (LegioMatchupPage *self, const LegioRoster *roster, LegioRosterPicker *picker)
{
  set_roster (self, picker == self->our_picker ? LEGIO_OURS : LEGIO_THEIRS, roster);
  /* A file may be for another rule set, whose armies are then the ones to offer. */
  if (roster != NULL)
    self->rules = roster->rules;
  work_out (self);
}

static void
on_swap (LegioMatchupPage *self)
{
  LegioRoster *ours = self->rosters[LEGIO_OURS];

  self->rosters[LEGIO_OURS] = self->rosters[LEGIO_THEIRS];
  self->rosters[LEGIO_THEIRS] = ours;
  work_out (self);
}

static void
on_catalog_changed (LegioMatchupPage *self)
{
  LegioCatalog *catalog = get_catalog (self);

  self->rules =
      legio_catalog_resolve_rules (legio_catalog_for_rules (catalog, self->rules), self->rules->id);
  for (LegioMatchupArmy whose = 0; whose < LEGIO_N_ARMIES; whose++)
    {
      g_autoptr (LegioRoster) before = self->rosters[whose];

      if (before != NULL)
        self->rosters[whose] = legio_roster_renew (before, catalog);
    }
  work_out (self);
}

LegioPage *
legio_matchup_page_new (LegioWorkspace *workspace, const LegioRules *rules, const LegioRoster *ours,
                        const LegioRoster *theirs)
{
  LegioMatchupPage *self = g_object_new (LEGIO_TYPE_MATCHUP_PAGE, "workspace", workspace, NULL);

  self->rules = rules;
  set_roster (self, LEGIO_OURS, ours);
  set_roster (self, LEGIO_THEIRS, theirs);
  work_out (self);
  legio_connect (workspace, "catalog-changed", on_catalog_changed, self);
  return LEGIO_PAGE (self);
}

static const LegioDocument *
legio_matchup_page_get_document (LegioPage *page)
{
  return LEGIO_MATCHUP_PAGE (page)->document;
}

/* Whether the job is running or was stopped. */
static gboolean
is_unfinished (LegioMatchupPage *self)
{
  return has_both_armies (self) && self->document == NULL && self->error == NULL;
}

static gboolean
is_stopped (LegioMatchupPage *self)
{
  return is_unfinished (self) && !legio_job_is_running (self->job);
}

/* As markup: what the page says while it has no match-up. */
static char *
describe_status (LegioMatchupPage *self)
{
  if (self->error != NULL)
    return legio_error_to_markup (self->error);
  if (!has_both_armies (self))
    return g_markup_escape_text (
        _ ("Choose two armies above, to see how each unit fares against each."), -1);
  return g_markup_escape_text (
      is_stopped (self) ? _ ("The work was stopped.") : _ ("Working out the odds…"), -1);
}

static void
legio_matchup_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioMatchupPage *self = LEGIO_MATCHUP_PAGE (object);
  const LegioRoster *roster = self->rosters[id == PROP_OUR_ARMY ? LEGIO_OURS : LEGIO_THEIRS];

  switch (id)
    {
    case PROP_STANCE:
      g_value_set_uint (value, self->stance);
      break;
    case PROP_RULES:
      g_value_set_pointer (value, (gpointer) self->rules);
      break;
    case PROP_OUR_ARMY:
    case PROP_THEIR_ARMY:
      g_value_set_string (value, roster != NULL ? legio_roster_title (roster) : NULL);
      break;
    case PROP_HAS_MATCHUP:
      g_value_set_boolean (value, self->document != NULL);
      break;
    case PROP_UNFINISHED:
      g_value_set_boolean (value, is_unfinished (self));
      break;
    case PROP_STOPPED:
      g_value_set_boolean (value, is_stopped (self));
      break;
    case PROP_STATUS:
      g_value_take_string (value, describe_status (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_matchup_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LEGIO_MATCHUP_PAGE (object)->stance = g_value_get_uint (value);
}

static void
legio_matchup_page_dispose (GObject *object)
{
  LegioMatchupPage *self = LEGIO_MATCHUP_PAGE (object);

  g_clear_pointer (&self->document, legio_document_free);
  g_clear_error (&self->error);
  for (LegioMatchupArmy whose = 0; whose < LEGIO_N_ARMIES; whose++)
    set_roster (self, whose, NULL);
  G_OBJECT_CLASS (legio_matchup_page_parent_class)->dispose (object);
}

static void
legio_matchup_page_class_init (LegioMatchupPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = legio_matchup_page_get_property;
  object_class->set_property = legio_matchup_page_set_property;
  object_class->dispose = legio_matchup_page_dispose;
  LEGIO_PAGE_CLASS (klass)->get_document = legio_matchup_page_get_document;

  properties[PROP_STANCE] =
      g_param_spec_uint ("stance", NULL, NULL, 0, LEGIO_N_STANCES - 1, 0, LEGIO_READ_WRITE);
  properties[PROP_RULES] = g_param_spec_pointer ("rules", NULL, NULL, LEGIO_READ_ONLY);
  properties[PROP_OUR_ARMY] = legio_derived_string ("our-army");
  properties[PROP_THEIR_ARMY] = legio_derived_string ("their-army");
  properties[PROP_HAS_MATCHUP] = legio_derived_boolean ("has-matchup");
  properties[PROP_UNFINISHED] = legio_derived_boolean ("unfinished");
  properties[PROP_STOPPED] = legio_derived_boolean ("stopped");
  properties[PROP_STATUS] = legio_derived_string ("status");
  g_object_class_install_properties (object_class, N_PROPS, properties);
  gtk_widget_class_install_property_action (widget_class, "matchup.stance", "stance");

  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);
  g_type_ensure (LEGIO_TYPE_MATCHUP_VIEW);
  g_type_ensure (LEGIO_TYPE_ROSTER_PICKER);
  g_type_ensure (LEGIO_TYPE_WRAP_BOX);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("matchup/matchup-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, our_picker);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, results);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, job);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_swap);
  gtk_widget_class_bind_template_callback (widget_class, on_job_changed);
  gtk_widget_class_bind_template_callback (widget_class, set_result);
  gtk_widget_class_bind_template_callback (widget_class, work_out);
}

static void
legio_matchup_page_init (LegioMatchupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
