/* SPDX-License-Identifier: MIT */

#include "app/roster/unit-editor.h"

#include "app/base/resources.h"
#include "app/documents/roster-picker.h"
#include "app/roster/roster-edits.h"
#include "app/widgets/toast.h"
#include "app/widgets/unit/stats-view.h"
#include "app/widgets/unit/unit-controls.h"
#include "app/widgets/unit/working-view.h"
#include "app/widgets/widgets.h"
#include "app/window/application.h"
#include "core/odds/odds-words.h"

#include <glib/gi18n.h>

struct _LegioUnitEditor {
  AdwBin parent_instance;

  GtkWidget *content;
  GtkEntry *name;
  GtkSpinButton *count;
  GtkToggleButton *locked;
  LegioUnitControls *controls;
  GtkLabel *fault;
  LegioWorkingView *working;
  LegioStatsView *stats;
  LegioRosterPicker *picker;
  GtkLabel *odds;
  GtkTextBuffer *notes;

  LegioRosterModel *model; /* the page's */
  LegioUnit *unit;         /* what the costly parts show, under `army` */
  const LegioArmy *army;
  LegioLineup *opponent; /* may be NULL */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LegioUnitEditor, legio_unit_editor, ADW_TYPE_BIN)

static void
show_odds (LegioUnitEditor *self)
{
  const LegioRules *rules = self->unit->rules;
  g_autofree char *average = NULL;
  g_autofree char *text = NULL;
  const LegioDiceStyle *style = legio_odds_style (rules);
  double chance;

  if (self->opponent != NULL && self->opponent->roster->rules != rules)
    g_clear_pointer (&self->opponent, legio_lineup_free);
  if (legio_unit_controls_show_odds (self->controls, self->opponent, &chance) &&
      self->opponent != NULL)
    {
      average =
          g_strdup_printf (_ ("In melee against %s, the unit holds the ground %d%% of the time on "
                              "average. Shooting is left out."),
                           legio_roster_title (self->opponent->roster), legio_percent (chance));
      text = g_strjoin (" ", average, legio_odds_caveat (), NULL);
    }
  legio_label_show (self->odds, text);
  gtk_widget_set_visible (GTK_WIDGET (self->picker), style != NULL && !style->factors_only);
  g_object_set (self->picker, "workspace", legio_app_workspace (), "rules", rules, "chosen",
                self->opponent != NULL ? legio_roster_title (self->opponent->roster) : NULL,
                "placeholder", _ ("Compare with an Opponent"), NULL);
}

static void
on_opponent_picked (LegioUnitEditor *self, const LegioRoster *roster)
{
  g_autoptr (GError) error = NULL;

  g_clear_pointer (&self->opponent, legio_lineup_free);
  self->opponent = roster != NULL ? legio_lineup_new (roster, &error) : NULL;
  if (error != NULL)
    legio_toast (self, "%s", error->message);
  show_odds (self);
}

static gboolean
is_plain_count (const LegioWorking *cost, const LegioRules *rules)
{
  guint figures = 0;

  for (guint i = 0; cost != NULL && i < cost->steps->len; i++)
    figures += g_array_index (cost->steps, LegioStep, i).amount.number != 0;
  return rules->measure != LEGIO_MEASURE_POINTS && figures == 1;
}

static void
show_unit (LegioUnitEditor *self, const LegioUnitState *state)
{
  const LegioUnit *unit = state->unit;
  g_autoptr (LegioWorking) cost = legio_unit_state_evaluate (state, LEGIO_TABLE_COST);

  gtk_entry_set_placeholder_text (self->name,
                                  unit->type != NULL ? unit->type->name : unit->type_id);
  legio_unit_controls_show (self->controls, state);
  legio_label_show (self->fault, !unit->rules->missing ? unit->fault : NULL);
  /* Where a unit counts as itself, or as its strips, a sum of one figure would say nothing. */
  legio_working_view_show (self->working, is_plain_count (cost, unit->rules) ? NULL : cost,
                           _ ("Cost of One Unit"));
  legio_stats_view_show (self->stats, state);
  show_odds (self);
}

static void
update (LegioUnitEditor *self)
{
  const LegioRoster *roster = legio_roster_model_get_roster (self->model);
  const LegioRow *row = legio_roster_model_get_row (self->model);

  gtk_widget_set_visible (self->content, row != NULL);
  if (row == NULL)
    return;

  self->updating = TRUE;
  legio_editable_sync (self->name, row->name);
  gtk_spin_button_set_value (self->count, row->count);
  gtk_toggle_button_set_active (self->locked, row->locked);
  legio_text_buffer_sync (self->notes, row->notes);
  self->updating = FALSE;

  if (row->unit != self->unit || roster->army != self->army)
    {
      const LegioUnitState state = legio_roster_unit_state (roster, row);

      g_clear_pointer (&self->unit, legio_unit_unref);
      self->unit = legio_unit_ref (row->unit);
      self->army = roster->army;
      show_unit (self, &state);
    }
}

/* Returns NULL where a signal is not the player's doing. */
static LegioRow *
begin_edit (LegioUnitEditor *self, LegioRoster **roster)
{
  if (self->updating || legio_roster_model_get_row (self->model) == NULL)
    return NULL;

  *roster = legio_roster_model_begin (self->model);
  return legio_roster_edit_row (*roster, legio_roster_model_get_selected (self->model));
}

/* Keystrokes in one field of one row are undone together. */
static void
commit_typing (LegioUnitEditor *self, LegioRoster *roster, const LegioRow *row, const char *field)
{
  g_autofree char *gesture = g_strdup_printf ("%s %u", field, row->key);

  legio_roster_model_commit (self->model, roster, gesture);
}

static void
on_name_changed (LegioUnitEditor *self)
{
  LegioRoster *roster;
  LegioRow *row = begin_edit (self, &roster);

  if (row == NULL)
    return;
  legio_set_text (&row->name, gtk_editable_get_text (GTK_EDITABLE (self->name)));
  commit_typing (self, roster, row, "name");
}

static void
on_notes_changed (LegioUnitEditor *self)
{
  g_autofree char *notes = legio_text_buffer_dup_text (self->notes);
  LegioRoster *roster;
  LegioRow *row = begin_edit (self, &roster);

  if (row == NULL)
    return;
  legio_set_text (&row->notes, notes);
  commit_typing (self, roster, row, "notes");
}

/* As it is typed: by the time that the field loses the focus, another row may be selected. */
static void
on_count_changed (LegioUnitEditor *self)
{
  const LegioRow *row = legio_roster_model_get_row (self->model);
  g_autofree char *gesture = NULL;
  guint64 count;

  if (self->updating || row == NULL ||
      !g_ascii_string_to_unsigned (gtk_editable_get_text (GTK_EDITABLE (self->count)), 10, 0,
                                   LEGIO_MAX_COUNT, &count, NULL))
    return;

  gesture = g_strdup_printf ("count %u", row->key);
  legio_edit_set_count (self->model, legio_roster_model_get_selected (self->model), count, gesture);
}

static void
on_lock_toggled (LegioUnitEditor *self)
{
  LegioRoster *roster;
  LegioRow *row = begin_edit (self, &roster);

  if (row == NULL)
    return;
  row->locked = gtk_toggle_button_get_active (self->locked);
  legio_roster_model_commit (self->model, roster, NULL);
}

static void
on_unit_changed (LegioUnitEditor *self)
{
  LegioRoster *roster;
  LegioRow *row = begin_edit (self, &roster);

  if (row == NULL)
    return;
  legio_row_set_unit (row, legio_unit_controls_get_unit (self->controls));
  legio_roster_model_commit (self->model, roster, NULL);
}

void
legio_unit_editor_set_model (LegioUnitEditor *self, LegioRosterModel *model)
{
  self->model = model;
  legio_roster_model_watch (model, self, G_CALLBACK (update));
}

static void
legio_unit_editor_dispose (GObject *object)
{
  LegioUnitEditor *self = LEGIO_UNIT_EDITOR (object);

  self->updating = TRUE;
  g_clear_pointer (&self->unit, legio_unit_unref);
  g_clear_pointer (&self->opponent, legio_lineup_free);
  G_OBJECT_CLASS (legio_unit_editor_parent_class)->dispose (object);
}

static void
legio_unit_editor_class_init (LegioUnitEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_unit_editor_dispose;

  g_type_ensure (LEGIO_TYPE_ROSTER_PICKER);
  g_type_ensure (LEGIO_TYPE_STATS_VIEW);
  g_type_ensure (LEGIO_TYPE_UNIT_CONTROLS);
  g_type_ensure (LEGIO_TYPE_WORKING_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/unit-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, content);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, name);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, count);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, locked);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, controls);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, fault);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, working);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, stats);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, picker);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, odds);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_count_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_lock_toggled);
  gtk_widget_class_bind_template_callback (widget_class, on_unit_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_opponent_picked);
}

static void
legio_unit_editor_init (LegioUnitEditor *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
