/* SPDX-License-Identifier: MIT */

#include "app/editor/card-head.h"

#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/editor/card-job.h"
#include "app/editor/card-worth.h"
#include "app/editor/inputs/input.h"
#include "app/editor/like-menu.h"
#include "app/widgets/children.h"
#include "app/widgets/job-progress.h"
#include "app/widgets/setters.h"
#include "app/widgets/text-bin.h"
#include "app/widgets/unit/unit-controls.h"

#include <glib/gi18n.h>

struct _LegioCardHead {
  LegioEditorView parent_instance;

  GtkBox *name;
  GtkMenuButton *add_option;
  GtkWidget *tryout;
  GtkLabel *unit_name;
  GtkLabel *enemy_name;
  GtkLabel *cost;
  GtkLabel *working;
  GtkLabel *stats;
  GtkLabel *duel;
  GtkLabel *notice;
  LegioCardWorth *worth;
  GtkPopover *unit_menu;
  GtkScrolledWindow *unit_picker;
  GtkScrolledWindow *enemy_picker;
  LegioJob *job;

  guint subject; /* the key of the open card's, or 0 */
  GArray *unit;  /* of LegioUnitPart: what the player chose, or NULL */
  GArray *enemy;
  LegioSnapshot *picking; /* owns the rules of the unit that is being chosen */
};

G_DEFINE_FINAL_TYPE (LegioCardHead, legio_card_head, LEGIO_TYPE_EDITOR_VIEW)

/* Figures that are out of date are hidden, and `reason` says why. It is NULL while they are not. */
static void
show_notice (LegioCardHead *self, const char *reason)
{
  legio_label_show (self->notice, reason);
  gtk_widget_set_visible (self->tryout, reason == NULL);
}

static void
on_gathered (LegioCardHead *self, const LegioCardResult *gathered)
{
  const LegioTryoutReport *report = gathered->tryout;

  gtk_label_set_label (self->unit_name, report->unit);
  gtk_label_set_label (self->enemy_name, report->enemy);
  gtk_label_set_label (self->cost, report->cost);
  legio_label_show (self->working, report->working);
  legio_label_show (self->stats, report->stats);
  gtk_label_set_label (self->duel, report->duel);
  show_notice (self, NULL);
  legio_editor_model_set_card (legio_editor_view_get_model (self), gathered->card);
}

/* Only the figures go, since the player may be choosing in one of the menus beside them. */
static void
on_slow (LegioCardHead *self)
{
  if (!legio_job_is_slow (self->job))
    return;

  gtk_label_set_label (self->cost, "");
  legio_label_show (self->working, NULL);
  legio_label_show (self->stats, NULL);
  gtk_label_set_label (self->duel, _ ("The cost and the duel have not been worked out yet."));
}

static void
gather (LegioCardHead *self)
{
  LegioEditorModel *model = legio_editor_view_get_model (self);
  g_autoptr (LegioSnapshot) snapshot = legio_editor_model_ref_snapshot (model);

  legio_job_cancel (self->job);
  if (!legio_editor_model_shows_card (model))
    return;

  legio_card_worth_show (self->worth, snapshot, legio_editor_model_get_selected (model),
                         self->unit);
  if (snapshot->definition->rules != NULL)
    legio_card_job_start (self->job, snapshot, legio_editor_model_get_selected (model), self->unit,
                          self->enemy);
  else if (snapshot->definition->is_built)
    show_notice (self, _ ("There is no cost or duel until the fault is mended."));
  else
    show_notice (self, _ ("The cost and the duel have not been worked out yet."));
}

static void
show_name (LegioCardHead *self, const LegioElement *subject)
{
  const LegioField *field = legio_form_find_field (legio_element_form (subject), "name");
  LegioInput *input =
      legio_editor_view_new (LEGIO_TYPE_ENTRY_INPUT, legio_editor_view_get_model (self),
                             (LegioSlot){ subject->key, field });

  legio_input_set_label (input, _ (field->label));
  gtk_box_append (self->name, GTK_WIDGET (input));
}

static void
legio_card_head_update (LegioEditorView *view, const LegioElement *selected)
{
  LegioCardHead *self = LEGIO_CARD_HEAD (view);
  const gboolean is_open = legio_editor_model_shows_card (legio_editor_view_get_model (self));
  const guint subject = is_open ? selected->key : 0;

  gtk_widget_set_visible (GTK_WIDGET (self), is_open);
  if (subject == self->subject)
    return;

  self->subject = subject;
  g_clear_pointer (&self->unit, g_array_unref);
  legio_card_worth_clear (self->worth);
  legio_container_clear (self->name);
  gtk_widget_set_visible (GTK_WIDGET (self->add_option), legio_element_is (selected, "type"));
  if (is_open)
    show_name (self, selected);
  gather (self);
}

static void
legio_card_head_setup (LegioEditorView *view, const LegioElement *selected)
{
  legio_connect (legio_editor_view_get_model (view), "rebuilt", gather, view);
}

static void
on_unit_chosen (LegioCardHead *self, LegioUnitControls *controls)
{
  GArray **parts = gtk_widget_is_ancestor (GTK_WIDGET (controls), GTK_WIDGET (self->unit_menu))
                       ? &self->unit
                       : &self->enemy;

  g_clear_pointer (parts, g_array_unref);
  *parts =
      legio_unit_list_parts (self->picking->definition, legio_unit_controls_get_unit (controls));
  gather (self);
}

/* The controls borrow a rule set, which each edit replaces, so they are made afresh each time. */
static void
on_picker_shown (LegioCardHead *self, GtkPopover *menu)
{
  const gboolean is_own = menu == self->unit_menu;
  g_autoptr (LegioUnit) unit = NULL;
  GtkWidget *controls;

  gtk_scrolled_window_set_child (self->unit_picker, NULL);
  gtk_scrolled_window_set_child (self->enemy_picker, NULL);
  g_clear_pointer (&self->picking, legio_snapshot_unref);
  self->picking = legio_editor_model_ref_snapshot (legio_editor_view_get_model (self));
  if (self->picking->definition->rules == NULL || self->subject == 0)
    return;

  unit = is_own ? legio_tryout_make_unit (self->picking->definition,
                                          legio_editor_view_get_element (self), self->unit)
                : legio_tryout_make_enemy (self->picking->definition, self->enemy);
  controls = g_object_new (LEGIO_TYPE_UNIT_CONTROLS, NULL);
  legio_unit_controls_show (LEGIO_UNIT_CONTROLS (controls), &(LegioUnitState){ unit });
  legio_connect (controls, "changed", on_unit_chosen, self);
  gtk_scrolled_window_set_child (is_own ? self->unit_picker : self->enemy_picker, controls);
}

static void
create_option_menu (GtkMenuButton *button, gpointer self)
{
  g_autoptr (GMenuModel) menu = legio_like_menu_new_for_type (
      legio_editor_view_get_definition (self), legio_editor_view_get_element (self));

  gtk_menu_button_set_menu_model (button, menu);
}

static gboolean
legio_card_head_grab_focus (GtkWidget *widget)
{
  GtkWidget *input = gtk_widget_get_first_child (GTK_WIDGET (LEGIO_CARD_HEAD (widget)->name));

  return input != NULL && gtk_widget_grab_focus (input);
}

static void
legio_card_head_finalize (GObject *object)
{
  LegioCardHead *self = LEGIO_CARD_HEAD (object);

  g_clear_pointer (&self->unit, g_array_unref);
  g_clear_pointer (&self->enemy, g_array_unref);
  g_clear_pointer (&self->picking, legio_snapshot_unref);
  G_OBJECT_CLASS (legio_card_head_parent_class)->finalize (object);
}

static void
legio_card_head_class_init (LegioCardHeadClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_card_head_finalize;
  widget_class->grab_focus = legio_card_head_grab_focus;
  LEGIO_EDITOR_VIEW_CLASS (klass)->setup = legio_card_head_setup;
  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_card_head_update;

  g_type_ensure (LEGIO_TYPE_CARD_WORTH);
  g_type_ensure (LEGIO_TYPE_JOB);
  g_type_ensure (LEGIO_TYPE_JOB_PROGRESS);
  g_type_ensure (LEGIO_TYPE_TEXT_BIN);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/card-head.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, name);
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, add_option);
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, tryout);
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, unit_name);
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, enemy_name);
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, cost);
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, working);
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, stats);
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, duel);
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, notice);
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, worth);
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, unit_menu);
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, unit_picker);
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, enemy_picker);
  gtk_widget_class_bind_template_child (widget_class, LegioCardHead, job);
  gtk_widget_class_bind_template_callback (widget_class, on_gathered);
  gtk_widget_class_bind_template_callback (widget_class, on_slow);
  gtk_widget_class_bind_template_callback (widget_class, on_picker_shown);
}

static void
legio_card_head_init (LegioCardHead *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->add_option, create_option_menu, self, NULL);
}
