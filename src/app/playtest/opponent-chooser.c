/* SPDX-License-Identifier: MIT */

#include "app/playtest/opponent-chooser.h"

#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/widgets/children.h"
#include "app/widgets/descriptions.h"
#include "core/base/text.h"
#include "core/playtest/playtest-words.h"
#include "files/catalog/roster-rules.h"

#include <glib/gi18n.h>

#define LONGEST_LABEL 48

typedef struct {
  LegioRoster *roster;
  gboolean standard;
  GtkCheckButton *tick;
} Candidate;

struct _LegioOpponentChooser {
  AdwBin parent_instance;

  GtkMenuButton *button;
  GtkBox *ticks;

  GPtrArray *candidates;
  gboolean ticking; /* several at once, which is one change */
};

G_DEFINE_FINAL_TYPE (LegioOpponentChooser, legio_opponent_chooser, ADW_TYPE_BIN)

static guint changed_signal;

static void
candidate_free (gpointer data)
{
  Candidate *candidate = data;

  legio_roster_unref (candidate->roster);
  g_object_unref (candidate->tick);
  g_free (candidate);
}

GPtrArray *
legio_opponent_chooser_list (LegioOpponentChooser *self)
{
  GPtrArray *rosters = g_ptr_array_new ();

  LEGIO_FOREACH (const Candidate, candidate, self->candidates)
    if (gtk_check_button_get_active (candidate->tick))
      g_ptr_array_add (rosters, candidate->roster);
  return rosters;
}

static void
show_count (LegioOpponentChooser *self)
{
  g_autoptr (GPtrArray) chosen = legio_opponent_chooser_list (self);
  g_autofree char *label =
      g_strdup_printf (ngettext ("%u Opponent", "%u Opponents", chosen->len), chosen->len);

  gtk_menu_button_set_label (self->button, label);
  legio_widget_set_label (self->button, "%s", label);
}

static void
on_changed (LegioOpponentChooser *self)
{
  if (self->ticking)
    return;
  show_count (self);
  g_signal_emit (self, changed_signal, 0);
}

/* Takes `roster`. */
static void
add_candidate (LegioOpponentChooser *self, LegioRoster *roster, gboolean standard, gboolean ticked)
{
  g_autofree char *described = legio_roster_describe_with_size (roster);
  g_autofree char *title = legio_text_clean (described, FALSE);
  GtkWidget *label = g_object_new (GTK_TYPE_LABEL, "label", title, "xalign", 0.0, "ellipsize",
                                   PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", LONGEST_LABEL, NULL);
  const Candidate candidate = { roster, standard,
                                g_object_ref_sink (g_object_new (GTK_TYPE_CHECK_BUTTON, "child",
                                                                 label, "active", ticked, NULL)) };

  legio_widget_set_label (candidate.tick, "%s", title);
  legio_connect (candidate.tick, "toggled", on_changed, self);
  gtk_box_append (self->ticks, GTK_WIDGET (candidate.tick));
  g_ptr_array_add (self->candidates, g_memdup2 (&candidate, sizeof candidate));
}

static gboolean
was_unticked (const GPtrArray *candidates, const LegioArmy *army)
{
  LEGIO_FOREACH (const Candidate, candidate, candidates)
    if (candidate->standard && g_strcmp0 (candidate->roster->list_id, army->id) == 0)
      return !gtk_check_button_get_active (candidate->tick);
  return FALSE;
}

void
legio_opponent_chooser_renew (LegioOpponentChooser *self, const LegioRules *rules,
                              LegioCatalog *catalog)
{
  g_autoptr (GPtrArray) before = self->candidates;
  g_autoptr (GPtrArray) armies = legio_lists_armies (
      legio_catalog_get_lists (legio_catalog_for_rules (catalog, rules), rules));

  self->candidates = g_ptr_array_new_with_free_func (candidate_free);
  legio_container_clear (self->ticks);
  LEGIO_FOREACH (const LegioArmy, army, armies)
    if (army->list->standard)
      add_candidate (self, legio_roster_new_from_army (army), TRUE, !was_unticked (before, army));
  LEGIO_FOREACH (const Candidate, added, before)
    if (!added->standard)
      add_candidate (self, legio_roster_renew (added->roster, catalog), FALSE,
                     gtk_check_button_get_active (added->tick));
  show_count (self);
}

void
legio_opponent_chooser_add (LegioOpponentChooser *self, const LegioRoster *roster)
{
  LEGIO_FOREACH (const Candidate, candidate, self->candidates)
    if (candidate->roster->rules == roster->rules &&
        g_str_equal (candidate->roster->name, roster->name) &&
        legio_rosters_field_the_same (candidate->roster, roster))
      {
        gtk_check_button_set_active (candidate->tick, TRUE);
        return;
      }
  add_candidate (self, legio_roster_ref (roster), FALSE, TRUE);
  on_changed (self);
}

void
legio_opponent_chooser_tick_only (LegioOpponentChooser *self, GPtrArray *rosters)
{
  self->ticking = TRUE;
  LEGIO_FOREACH (const Candidate, candidate, self->candidates)
    gtk_check_button_set_active (candidate->tick,
                                 g_ptr_array_find (rosters, candidate->roster, NULL));
  self->ticking = FALSE;
  show_count (self);
}

static void
tick_every (LegioOpponentChooser *self, gboolean ticked)
{
  gboolean changed = FALSE;

  self->ticking = TRUE;
  LEGIO_FOREACH (const Candidate, candidate, self->candidates)
    {
      changed |= gtk_check_button_get_active (candidate->tick) != ticked;
      gtk_check_button_set_active (candidate->tick, ticked);
    }
  self->ticking = FALSE;
  if (changed)
    on_changed (self);
}

static void
tick_all (LegioOpponentChooser *self)
{
  tick_every (self, TRUE);
}

static void
tick_none (LegioOpponentChooser *self)
{
  tick_every (self, FALSE);
}

static void
legio_opponent_chooser_finalize (GObject *object)
{
  g_ptr_array_unref (LEGIO_OPPONENT_CHOOSER (object)->candidates);
  G_OBJECT_CLASS (legio_opponent_chooser_parent_class)->finalize (object);
}

static void
legio_opponent_chooser_class_init (LegioOpponentChooserClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_opponent_chooser_finalize;
  changed_signal = legio_signal_new (klass, "changed");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("playtest/opponent-chooser.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioOpponentChooser, button);
  gtk_widget_class_bind_template_child (widget_class, LegioOpponentChooser, ticks);
  gtk_widget_class_bind_template_callback (widget_class, tick_all);
  gtk_widget_class_bind_template_callback (widget_class, tick_none);
}

static void
legio_opponent_chooser_init (LegioOpponentChooser *self)
{
  self->candidates = g_ptr_array_new_with_free_func (candidate_free);
  gtk_widget_init_template (GTK_WIDGET (self));
}
