/* SPDX-License-Identifier: MIT */

#include "app/playtest/playtest-page.h"

#include "app/base/properties.h"
#include "app/base/signals.h"
#include "app/documents/roster-picker.h"
#include "app/playtest/opponent-chooser.h"
#include "app/playtest/playtest-model.h"
#include "app/playtest/playtest-report.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/text-bin.h"
#include "app/widgets/text-row.h"
#include "app/widgets/toast.h"
#include "app/widgets/wrap-box.h"
#include "core/playtest/playtest-words.h"
#include "files/catalog/list-loader.h"
#include "files/catalog/roster-rules.h"
#include "files/document/game-document.h"
#include "files/document/playtest-document.h"
#include "files/document/roster-document.h"

#include <glib/gi18n.h>

struct _LegioPlaytestPage {
  LegioPage parent_instance;

  LegioPlaytestModel *model;
  LegioOpponentChooser *opponents;
  LegioPlaytestReport *report;

  LegioOpenDocument *open_roster;
  LegioRoster *latest;     /* the roster as it is now */
  LegioRoster *tested;     /* as it was when these battles began */
  LegioRoster *rival;      /* may be NULL */
  gboolean lists_changed;  /* since the opponents were listed */
  char *left_out;          /* a sentence on the standard lists that are not among them, or NULL */
  LegioDocument *document; /* NULL while there are no results */
  GPtrArray *ticked;       /* the chooser's list when these battles began */

  /* What a change of opponents has set aside, for Undo. Both are NULL if there is nothing. */
  LegioPlaytest *earlier;
  GPtrArray *earlier_ticked;
};

G_DEFINE_FINAL_TYPE (LegioPlaytestPage, legio_playtest_page, LEGIO_TYPE_PAGE)

enum {
  PROP_RULES = 1,
  PROP_RIVAL,
  PROP_HAS_RESULTS,
  PROP_STATUS,
  PROP_CHANGE,
  PROP_TROOPS_CHANGED,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];
static guint watched_signal;

static LegioCatalog *
get_catalog (LegioPlaytestPage *self)
{
  return legio_workspace_get_catalog (legio_page_get_workspace (LEGIO_PAGE (self)));
}

/* NULL until a battle has been played. */
static const LegioPlaytest *
get_results (LegioPlaytestPage *self)
{
  return self->document != NULL ? self->document->data : NULL;
}

static void
forget_earlier (LegioPlaytestPage *self)
{
  g_clear_pointer (&self->earlier, legio_playtest_unref);
  g_clear_pointer (&self->earlier_ticked, g_ptr_array_unref);
}

static void
offer_undo (LegioPlaytestPage *self)
{
  const guint count = legio_playtest_count_battles (self->earlier);

  legio_toast_undo (self,
                    ngettext ("Started again, without the %u battle played",
                              "Started again, without the %u battles played", count),
                    count);
}

static void
on_model_changed (LegioPlaytestPage *self)
{
  const LegioPlaytest *playtest = legio_playtest_model_get_playtest (self->model);
  g_autofree char *title = legio_playtest_describe_title (self->tested);
  const gboolean had_results = self->document != NULL;

  g_clear_pointer (&self->document, legio_document_free);
  if (playtest != NULL && playtest->n_seeds > 0)
    self->document = legio_document_new_playtest (playtest, get_catalog (self));

  /* This rebuilds the Export menu, which must hold still while the battles go on. */
  if (!had_results || self->document == NULL)
    {
      legio_page_set_title (LEGIO_PAGE (self), title, self->tested->rules->name);
      /* That also dismisses an Undo toast, so the offer waits until it is done for the last time.
       */
      if (self->earlier != NULL &&
          (self->document != NULL || !legio_playtest_model_is_running (self->model)))
        offer_undo (self);
    }
  legio_playtest_report_show (self->report, get_results (self),
                              legio_playtest_model_is_done (self->model));
  legio_notify_all (self, properties, N_PROPS);
}

/* Takes `roster`. Both may be NULL. */
static void
replace_roster (LegioRoster **field, LegioRoster *roster)
{
  g_clear_pointer (field, legio_roster_unref);
  *field = roster;
}

static void
renew_opponents (LegioPlaytestPage *self)
{
  const LegioRules *rules = self->latest->rules;
  LegioCatalog *catalog = get_catalog (self);

  forget_earlier (self);
  legio_opponent_chooser_renew (self->opponents, rules, catalog);
  g_free (self->left_out);
  self->left_out = legio_lists_describe_left_out (
      rules, legio_catalog_get_lists (legio_catalog_for_rules (catalog, rules), rules));
}

/* With the rules and the opponents as they are now. `roster` is under those rules. */
static void
start_with (LegioPlaytestPage *self, const LegioRoster *roster)
{
  LegioCatalog *catalog = get_catalog (self);
  g_autoptr (GPtrArray) warnings = legio_errors_new ();

  if (self->tested == NULL || self->tested->rules != self->latest->rules || self->lists_changed)
    renew_opponents (self);
  self->lists_changed = FALSE;
  replace_roster (&self->tested, legio_roster_ref (roster));
  if (self->rival != NULL)
    replace_roster (&self->rival, legio_roster_renew (self->rival, get_catalog (self)));

  g_clear_pointer (&self->ticked, g_ptr_array_unref);
  self->ticked = legio_opponent_chooser_list (self->opponents);
  legio_playtest_model_start (self->model, self->tested, self->rival, self->ticked, self->left_out,
                              catalog, warnings);
  LEGIO_FOREACH (const GError, warning, warnings)
    legio_toast (self, "%s", warning->message);
}

static void
start (LegioPlaytestPage *self)
{
  forget_earlier (self);
  start_with (self, self->latest);
}

static gboolean
have_troops_changed (LegioPlaytestPage *self)
{
  return self->tested != NULL && !legio_rosters_field_the_same (self->tested, self->latest);
}

/* The few battles between one tick and the next do not replace what the first tick set aside. */
static void
set_results_aside (LegioPlaytestPage *self)
{
  const LegioPlaytest *results = get_results (self);

  if (results == NULL ||
      (self->earlier != NULL && legio_playtest_model_is_running (self->model) &&
       legio_playtest_count_battles (results) < legio_playtest_count_battles (self->earlier)))
    return;

  forget_earlier (self);
  self->earlier = legio_playtest_ref (results);
  self->earlier_ticked = g_ptr_array_ref (self->ticked);
}

static gboolean
legio_playtest_page_can_undo (LegioPage *page)
{
  return LEGIO_PLAYTEST_PAGE (page)->earlier != NULL;
}

static void
legio_playtest_page_undo (LegioPage *page)
{
  LegioPlaytestPage *self = LEGIO_PLAYTEST_PAGE (page);
  g_autoptr (LegioPlaytest) earlier = g_steal_pointer (&self->earlier);

  g_ptr_array_unref (self->ticked);
  self->ticked = g_steal_pointer (&self->earlier_ticked);
  legio_opponent_chooser_tick_only (self->opponents, self->ticked);
  g_clear_pointer (&self->document, legio_document_free);
  legio_playtest_model_restore (self->model, earlier);
}

/* An edit of the roster stays pending if it can, so that it can still be compared with before. */
static void
on_opponents_changed (LegioPlaytestPage *self)
{
  const gboolean same_rules = self->tested->rules == self->latest->rules && !self->lists_changed;

  set_results_aside (self);
  start_with (self, same_rules && have_troops_changed (self) ? self->tested : self->latest);
}

/* Under today's rules, which the open document has not got while its tab is hidden. */
static void
on_roster_changed (LegioPlaytestPage *self)
{
  const LegioDocument *current = legio_open_document_get_current (self->open_roster);
  g_autoptr (LegioDocument) renewed = legio_document_refresh (current);
  const LegioRoster *roster = legio_document_get_roster (renewed != NULL ? renewed : current);

  if (roster != NULL)
    replace_roster (&self->latest, legio_roster_ref (roster));
  legio_notify_all (self, properties, N_PROPS);
}

static void
on_catalog_changed (LegioPlaytestPage *self)
{
  self->lists_changed = TRUE;
  on_roster_changed (self);
}

static void
on_opponent_picked (LegioPlaytestPage *self, const LegioRoster *roster)
{
  g_autoptr (LegioRoster) renewed =
      roster != NULL ? legio_roster_renew (roster, get_catalog (self)) : NULL;

  if (renewed != NULL)
    legio_opponent_chooser_add (self->opponents, renewed);
}

static void
on_rival_picked (LegioPlaytestPage *self, const LegioRoster *roster)
{
  replace_roster (&self->rival, roster != NULL ? legio_roster_ref (roster) : NULL);
  start (self);
}

static void
compare_with_before (LegioPlaytestPage *self)
{
  const LegioRules *rules = self->latest->rules;
  g_autoptr (LegioRoster) before = legio_roster_copy_with_rules (
      self->tested, rules, legio_catalog_for_rules (get_catalog (self), rules));
  /* Translators: the name of a roster, for the version of it that was played before an edit. */
  g_autofree char *name = g_strdup_printf (_ ("%s, before"), legio_roster_title (before));

  legio_set_text (&before->name, name);
  on_rival_picked (self, before);
}

static void
on_recorded (LegioPlaytestPage *self, const LegioGame *game)
{
  g_autoptr (LegioOpenDocument) open_document = legio_open_document_new (legio_document_new_game (
      game, legio_catalog_for_rules (get_catalog (self), game->setup->battle->rules)));

  g_signal_emit (self, watched_signal, 0, open_document);
}

LegioPage *
legio_playtest_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_roster)
{
  LegioPlaytestPage *self = g_object_new (LEGIO_TYPE_PLAYTEST_PAGE, "workspace", workspace, NULL);

  self->open_roster = g_object_ref (open_roster);
  on_roster_changed (self);
  start (self);
  legio_connect (open_roster, "changed", on_roster_changed, self);
  legio_connect (workspace, "catalog-changed", on_catalog_changed, self);
  return LEGIO_PAGE (self);
}

static const LegioDocument *
legio_playtest_page_get_document (LegioPage *page)
{
  return LEGIO_PLAYTEST_PAGE (page)->document;
}

static const char *
describe_change (LegioPlaytestPage *self)
{
  if (have_troops_changed (self))
    return _ ("The roster has changed since this playtest began.");
  if (self->tested != NULL &&
      (self->tested->rules != self->latest->rules || self->tested->army != self->latest->army))
    return _ ("The rules or lists may have changed since this playtest began.");
  return "";
}

/* As markup: what the page says while it has no results. */
static char *
describe_status (LegioPlaytestPage *self)
{
  const LegioPlaytest *playtest = legio_playtest_model_get_playtest (self->model);
  const GError *error = legio_playtest_model_get_error (self->model);
  g_autofree char *text = NULL;

  if (playtest == NULL)
    return error != NULL ? legio_error_to_markup (error) : NULL;

  if (playtest->opponents->len > 0)
    text =
        g_strdup (legio_playtest_model_is_running (self->model) ? _ ("Playing the first battles…")
                                                                : _ ("The work was stopped."));
  else if (playtest->left_out->len > 0)
    text = legio_playtest_describe_warnings (playtest);
  else
    text = g_strdup (_ ("Choose at least one opponent above."));
  return g_markup_escape_text (text, -1);
}

static void
legio_playtest_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioPlaytestPage *self = LEGIO_PLAYTEST_PAGE (object);

  switch (id)
    {
    case PROP_RULES:
      g_value_set_pointer (value, self->latest != NULL ? (gpointer) self->latest->rules : NULL);
      break;
    case PROP_RIVAL:
      g_value_set_string (value, self->rival != NULL ? legio_roster_title (self->rival) : NULL);
      break;
    case PROP_HAS_RESULTS:
      g_value_set_boolean (value, self->document != NULL);
      break;
    case PROP_STATUS:
      g_value_take_string (value, self->tested != NULL ? describe_status (self) : NULL);
      break;
    case PROP_CHANGE:
      g_value_set_string (value, describe_change (self));
      break;
    case PROP_TROOPS_CHANGED:
      g_value_set_boolean (value, self->document != NULL && have_troops_changed (self));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_playtest_page_finalize (GObject *object)
{
  LegioPlaytestPage *self = LEGIO_PLAYTEST_PAGE (object);

  g_clear_pointer (&self->document, legio_document_free);
  g_clear_pointer (&self->latest, legio_roster_unref);
  g_clear_pointer (&self->tested, legio_roster_unref);
  g_clear_pointer (&self->rival, legio_roster_unref);
  g_clear_pointer (&self->ticked, g_ptr_array_unref);
  forget_earlier (self);
  g_clear_object (&self->open_roster);
  g_clear_pointer (&self->left_out, g_free);
  G_OBJECT_CLASS (legio_playtest_page_parent_class)->finalize (object);
}

static void
install_properties (GObjectClass *object_class)
{
  properties[PROP_RULES] = g_param_spec_pointer ("rules", NULL, NULL, LEGIO_READ_ONLY);
  properties[PROP_RIVAL] = legio_derived_string ("rival");
  properties[PROP_HAS_RESULTS] = legio_derived_boolean ("has-results");
  properties[PROP_STATUS] = legio_derived_string ("status");
  properties[PROP_CHANGE] = legio_derived_string ("change");
  properties[PROP_TROOPS_CHANGED] = legio_derived_boolean ("troops-changed");
  g_object_class_install_properties (object_class, N_PROPS, properties);
}

static void
legio_playtest_page_class_init (LegioPlaytestPageClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = legio_playtest_page_get_property;
  object_class->finalize = legio_playtest_page_finalize;
  LEGIO_PAGE_CLASS (klass)->get_document = legio_playtest_page_get_document;
  LEGIO_PAGE_CLASS (klass)->can_undo = legio_playtest_page_can_undo;
  LEGIO_PAGE_CLASS (klass)->undo = legio_playtest_page_undo;

  install_properties (object_class);
  watched_signal = g_signal_new ("watched", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, LEGIO_TYPE_OPEN_DOCUMENT);

  g_type_ensure (LEGIO_TYPE_OPPONENT_CHOOSER);
  g_type_ensure (LEGIO_TYPE_PLAYTEST_MODEL);
  g_type_ensure (LEGIO_TYPE_PLAYTEST_REPORT);
  g_type_ensure (LEGIO_TYPE_ROSTER_PICKER);
  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  g_type_ensure (LEGIO_TYPE_TEXT_BIN);

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("playtest/playtest-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioPlaytestPage, model);
  gtk_widget_class_bind_template_child (widget_class, LegioPlaytestPage, opponents);
  gtk_widget_class_bind_template_child (widget_class, LegioPlaytestPage, report);
  gtk_widget_class_bind_template_callback (widget_class, start);
  gtk_widget_class_bind_template_callback (widget_class, on_opponents_changed);
  gtk_widget_class_bind_template_callback (widget_class, compare_with_before);
  gtk_widget_class_bind_template_callback (widget_class, on_model_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_opponent_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_rival_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_recorded);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
  gtk_widget_class_bind_template_callback (widget_class, legio_playtest_model_stop);
  gtk_widget_class_bind_template_callback (widget_class, legio_playtest_model_play_more);
}

static void
legio_playtest_page_init (LegioPlaytestPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
