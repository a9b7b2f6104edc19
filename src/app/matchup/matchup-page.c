/* SPDX-License-Identifier: MIT */

#include "app/matchup/matchup-page.h"

#include "app/documents/roster-picker.h"
#include "app/matchup/duel-view.h"
#include "app/matchup/heat-map.h"
#include "app/matchup/rolls-view.h"
#include "app/widgets/widgets.h"
#include "app/window/application.h"
#include "core/odds/odds-words.h"
#include "files/catalog/roster-rules.h"
#include "files/document/matchup-document.h"
#include "files/document/roster-document.h"

#include <glib/gi18n.h>

struct _LegioMatchupPage {
  LegioPage parent_instance;

  LegioRosterPicker *our_picker;
  LegioRosterPicker *their_picker;
  GtkToggleButton *defending;
  GtkToggleButton *shooting;
  AdwStatusPage *status;
  GtkWidget *results;
  GtkLabel *legend;
  GtkGrid *map;
  GtkLabel *unanswered;
  GtkBox *extremes;
  LegioRollsView *rolls;
  LegioDuelView *duel;

  const LegioRules *rules;
  LegioRoster *rosters[LEGIO_N_ARMIES];
  LegioDocument *document; /* NULL while there is no match-up */
  guint open[LEGIO_N_ARMIES];
};

G_DEFINE_FINAL_TYPE (LegioMatchupPage, legio_matchup_page, LEGIO_TYPE_PAGE)

static LegioStance
get_stance (LegioMatchupPage *self)
{
  if (gtk_toggle_button_get_active (self->shooting))
    return LEGIO_SHOOTING;
  return gtk_toggle_button_get_active (self->defending) ? LEGIO_DEFENDING : LEGIO_ATTACKING;
}

static void
show_duel (LegioMatchupPage *self)
{
  const LegioMatchup *matchup = self->document->data;
  const LegioLineupEntry *own =
      legio_lineup_kind (matchup->armies[LEGIO_OURS], self->open[LEGIO_OURS]);
  const LegioLineupEntry *foe =
      legio_lineup_kind (matchup->armies[LEGIO_THEIRS], self->open[LEGIO_THEIRS]);

  legio_heat_map_mark (self->map, self->open[LEGIO_OURS], self->open[LEGIO_THEIRS]);
  if (get_stance (self) == LEGIO_DEFENDING)
    legio_duel_view_show (self->duel, LEGIO_DUEL, foe, own, LEGIO_DEFENDER);
  else
    legio_duel_view_show (self->duel,
                          get_stance (self) == LEGIO_SHOOTING ? LEGIO_VOLLEY : LEGIO_DUEL, own, foe,
                          LEGIO_ATTACKER);
}

static void
open_duel (GtkWidget *page, const char *action, GVariant *pair)
{
  LegioMatchupPage *self = LEGIO_MATCHUP_PAGE (page);

  g_variant_get (pair, "(uu)", &self->open[LEGIO_OURS], &self->open[LEGIO_THEIRS]);
  show_duel (self);
}

static void
show_extremes (LegioMatchupPage *self, const LegioMatchup *matchup)
{
  const LegioLineup *army = matchup->armies[LEGIO_OURS];

  legio_box_resize (self->extremes, army->kinds->len, LEGIO_UI ("matchup/extremes.ui"));
  for (guint own = 0; own < army->kinds->len; own++)
    {
      GtkWidget *line = legio_nth_child (self->extremes, own);
      g_autofree char *text = legio_matchup_describe_extremes (matchup, get_stance (self), own);

      gtk_label_set_text (legio_find_part (line, "name"), legio_lineup_kind (army, own)->name);
      legio_label_show (legio_find_part (line, "text"), text);
      gtk_widget_set_visible (line, text != NULL);
    }
}

static void
show_results (LegioMatchupPage *self)
{
  const LegioStance stance = get_stance (self);
  g_autofree char *unanswered = NULL;
  g_autofree char *legend = NULL;
  const LegioMatchup *matchup;
  const char *ending;

  if (self->document == NULL)
    return;

  matchup = self->document->data;
  ending = stance != LEGIO_SHOOTING ? matchup->style->duel_legend : NULL;
  unanswered = legio_matchup_describe_unanswered (matchup);
  legend = g_strjoin (" ", legio_stance_explain (matchup, stance),
                      stance == LEGIO_SHOOTING
                          ? _ ("The darker the blue, the better for you.")
                          : _ ("Grey is about even, blue favours you, and orange the enemy."),
                      legio_odds_caveat (), ending != NULL ? _ (ending) : NULL, NULL);
  gtk_label_set_text (self->legend, legend);
  legio_label_show (self->unanswered, stance != LEGIO_SHOOTING ? unanswered : NULL);
  legio_heat_map_fill (self->map, matchup, stance);
  show_extremes (self, matchup);
  show_duel (self);
}

static void
match (LegioMatchupPage *self)
{
  g_autoptr (LegioMatchup) matchup = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *title = NULL;
  g_autofree char *message = NULL;

  if (self->rosters[LEGIO_OURS] != NULL && self->rosters[LEGIO_THEIRS] != NULL)
    matchup =
        legio_matchup_new (self->rosters[LEGIO_OURS], self->rosters[LEGIO_THEIRS], NULL, &error);
  g_clear_pointer (&self->document, legio_document_free);
  self->document =
      matchup != NULL ? legio_document_new_matchup (matchup, legio_app_catalog ()) : NULL;
  self->open[LEGIO_OURS] = self->open[LEGIO_THEIRS] = 0;

  title = matchup != NULL ? legio_matchup_describe_title (matchup) : g_strdup (_ ("Match-up"));
  message = g_markup_escape_text (
      error != NULL ? error->message
                    : _ ("Choose two armies above, to see how each unit fares against each."),
      -1);
  adw_status_page_set_description (self->status, message);
  gtk_widget_set_visible (self->results, matchup != NULL);
  g_object_set (
      self->our_picker, "workspace", legio_app_workspace (), "rules", self->rules, "chosen",
      self->rosters[LEGIO_OURS] != NULL ? legio_roster_title (self->rosters[LEGIO_OURS]) : NULL,
      "placeholder", _ ("Your Army"), NULL);
  g_object_set (
      self->their_picker, "workspace", legio_app_workspace (), "rules", self->rules, "chosen",
      self->rosters[LEGIO_THEIRS] != NULL ? legio_roster_title (self->rosters[LEGIO_THEIRS]) : NULL,
      "placeholder", _ ("The Enemy"), NULL);
  legio_rolls_view_show (self->rolls, matchup);
  legio_page_set_title (LEGIO_PAGE (self), title, self->rules->name);
  show_results (self);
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
  match (self);
}

static void
on_swap (LegioMatchupPage *self)
{
  LegioRoster *ours = self->rosters[LEGIO_OURS];

  self->rosters[LEGIO_OURS] = self->rosters[LEGIO_THEIRS];
  self->rosters[LEGIO_THEIRS] = ours;
  match (self);
}

static void
on_catalog_changed (LegioMatchupPage *self)
{
  LegioCatalog *catalog = legio_app_catalog ();

  self->rules = legio_catalog_resolve_rules (catalog, self->rules->id);
  for (LegioMatchupArmy whose = 0; whose < LEGIO_N_ARMIES; whose++)
    {
      g_autoptr (LegioRoster) before = self->rosters[whose];

      if (before != NULL)
        self->rosters[whose] = legio_roster_copy_with_rules (
            before, legio_catalog_resolve_rules (catalog, before->rules->id), catalog);
    }
  match (self);
}

LegioPage *
legio_matchup_page_new (LegioWorkspace *workspace, const LegioRules *rules, const LegioRoster *ours,
                        const LegioRoster *theirs)
{
  LegioMatchupPage *self = g_object_new (LEGIO_TYPE_MATCHUP_PAGE, "workspace", workspace, NULL);

  self->rules = rules;
  set_roster (self, LEGIO_OURS, ours);
  set_roster (self, LEGIO_THEIRS, theirs);
  match (self);
  legio_connect (legio_app_workspace (), "catalog-changed", on_catalog_changed, self);
  return LEGIO_PAGE (self);
}

static const LegioDocument *
legio_matchup_page_get_document (LegioPage *page)
{
  return LEGIO_MATCHUP_PAGE (page)->document;
}

static void
legio_matchup_page_dispose (GObject *object)
{
  LegioMatchupPage *self = LEGIO_MATCHUP_PAGE (object);

  g_clear_pointer (&self->document, legio_document_free);
  for (LegioMatchupArmy whose = 0; whose < LEGIO_N_ARMIES; whose++)
    set_roster (self, whose, NULL);
  G_OBJECT_CLASS (legio_matchup_page_parent_class)->dispose (object);
}

static void
legio_matchup_page_class_init (LegioMatchupPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_matchup_page_dispose;
  LEGIO_PAGE_CLASS (klass)->get_document = legio_matchup_page_get_document;
  gtk_widget_class_install_action (widget_class, "matchup.open", "(uu)", open_duel);

  g_type_ensure (LEGIO_TYPE_DUEL_VIEW);
  g_type_ensure (LEGIO_TYPE_ROLLS_VIEW);
  g_type_ensure (LEGIO_TYPE_ROSTER_PICKER);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("matchup/matchup-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, our_picker);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, their_picker);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, defending);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, shooting);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, status);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, results);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, legend);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, map);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, unanswered);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, extremes);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, rolls);
  gtk_widget_class_bind_template_child (widget_class, LegioMatchupPage, duel);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_swap);
  gtk_widget_class_bind_template_callback (widget_class, show_results);
}

static void
legio_matchup_page_init (LegioMatchupPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
