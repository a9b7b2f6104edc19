/* SPDX-License-Identifier: MIT */

#include "app/roster/unit-editor.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/documents/roster-picker.h"
#include "app/roster/roster-edits.h"
#include "app/widgets/setters.h"
#include "app/widgets/text-row.h"
#include "app/widgets/toast.h"
#include "app/widgets/unit/stats-view.h"
#include "app/widgets/unit/unit-controls.h"
#include "app/widgets/unit/working-view.h"
#include "core/army/briefing.h"
#include "core/base/error.h"
#include "core/base/percent.h"
#include "core/odds/odds-words.h"
#include "files/catalog/roster-rules.h"

#include <glib/gi18n.h>

struct _LegioUnitEditor {
  LegioRosterPane parent_instance;

  GtkWidget *content;
  LegioUnitControls *controls;
  LegioWorkingView *working;
  LegioStatsView *stats;
  GtkTextBuffer *notes;

  /* What the controls, working and stats were last built for, since that is slow. */
  LegioUnit *unit;
  const LegioArmy *army;
  const LegioTroop *special_troop;

  LegioLineup *opponent; /* may be NULL */
  char *odds;            /* a sentence on the odds against it, or NULL */
};

G_DEFINE_FINAL_TYPE (LegioUnitEditor, legio_unit_editor, LEGIO_TYPE_ROSTER_PANE)

enum {
  PROP_UNIT_NAME = 1,
  PROP_TYPE_NAME,
  PROP_COUNT,
  PROP_LOCKED,
  PROP_FAULT,
  PROP_HAS_FAULT,
  PROP_SPECIAL_RULES,
  PROP_ODDS,
  PROP_HAS_ODDS,
  PROP_WORKSPACE,
  PROP_RULES,
  PROP_OPPONENT,
  PROP_CAN_COMPARE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static gboolean
can_compare (const LegioRules *rules)
{
  const LegioDiceStyle *style = legio_odds_style (rules);

  return style != NULL && !style->factors_only;
}

/* Puts a copy of `roster`, which may be NULL, under the rules of the page's own. */
static void
set_opponent (LegioUnitEditor *self, const LegioRoster *roster, GPtrArray *warnings)
{
  const LegioRoster *own = legio_pane_roster (self);
  LegioCatalog *catalog = legio_roster_model_get_catalog (legio_pane_model (self));
  g_autoptr (LegioRoster) copy = NULL;
  LegioLineup *lineup = NULL;
  GError *error = NULL;

  if (roster != NULL && !g_str_equal (roster->rules->id, own->rules->id))
    error = g_error_new (LEGIO_ERROR, LEGIO_ERROR_INVALID,
                         _ ("“%s” is for %s, but “%s” is for %s. A match-up needs one rule set."),
                         legio_roster_title (own), own->rules->name, legio_roster_title (roster),
                         roster->rules->name);
  else if (roster != NULL)
    {
      copy = legio_roster_copy_with_rules (roster, own->rules, catalog);
      legio_roster_warn_of_versions (roster, copy, catalog, warnings);
      lineup = legio_lineup_new (copy, &error);
    }
  if (error != NULL)
    g_ptr_array_add (warnings, error);

  g_clear_pointer (&self->opponent, legio_lineup_free);
  self->opponent = lineup;
}

static void
show_odds (LegioUnitEditor *self)
{
  g_autoptr (GPtrArray) unshown = legio_errors_new ();
  g_autofree char *average = NULL;
  g_autoptr (GError) error = NULL;
  double chance;

  g_clear_pointer (&self->odds, g_free);
  if (self->opponent != NULL && self->opponent->roster->rules != self->unit->rules)
    set_opponent (self, self->opponent->roster, unshown);
  if (legio_unit_controls_show_odds (self->controls, self->opponent, &chance, &error) &&
      self->opponent != NULL)
    {
      g_autofree char *warnings =
          legio_rules_describe_warnings (self->unit->rules, LEGIO_PURPOSE_COMBAT);

      average =
          g_strdup_printf (_ ("In melee against %s, the unit holds the ground %s of the time on "
                              "average. Shooting is left out."),
                           legio_roster_title (self->opponent->roster), LEGIO_CHANCE (chance));
      self->odds = g_strchomp (g_strjoin (" ", average, legio_odds_caveat (), warnings, NULL));
    }
  else if (error != NULL && self->opponent != NULL)
    /* Translators: an army, and a sentence on the cause. */
    self->odds = g_strdup_printf (_ ("The average against %s could not be worked out. %s"),
                                  legio_roster_title (self->opponent->roster), error->message);
}

static void
on_opponent_picked (LegioUnitEditor *self, const LegioRoster *roster)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();

  set_opponent (self, roster, warnings);
  LEGIO_FOREACH (const GError, warning, warnings)
    legio_toast (self, "%s", warning->message);
  show_odds (self);
  legio_pane_update (self);
}

static gboolean
is_plain_count (const LegioWorking *cost, const LegioRules *rules)
{
  guint terms = 0;

  for (guint i = 0; cost != NULL && i < cost->steps->len; i++)
    terms += g_array_index (cost->steps, LegioStep, i).amount.number != 0;
  return rules->measure != LEGIO_MEASURE_POINTS && terms == 1;
}

static void
show_unit (LegioUnitEditor *self, const LegioUnitState *state)
{
  const LegioUnit *unit = state->unit;
  g_autoptr (LegioWorking) cost = legio_unit_state_evaluate (state, LEGIO_TABLE_COST);

  legio_unit_controls_show (self->controls, state);
  /* Where a unit counts as itself, or as its strips, the working has one term and is hidden. */
  legio_working_view_show (self->working, is_plain_count (cost, unit->rules) ? NULL : cost,
                           _ ("Cost of One Unit"));
  legio_stats_view_show (self->stats, state);
  show_odds (self);
}

static void
legio_unit_editor_update (LegioRosterPane *pane)
{
  LegioUnitEditor *self = LEGIO_UNIT_EDITOR (pane);
  const LegioRoster *roster = legio_pane_roster (self);
  const LegioRow *row = legio_roster_model_get_row (legio_pane_model (self));

  gtk_widget_set_visible (self->content, row != NULL);
  if (row == NULL)
    return;

  if (row->unit != self->unit || legio_roster_find_row_army (roster, row) != self->army ||
      legio_roster_find_special_troop (roster, row) != self->special_troop)
    {
      const LegioUnitState state = legio_roster_unit_state (roster, row);

      g_clear_pointer (&self->unit, legio_unit_unref);
      self->unit = legio_unit_ref (row->unit);
      self->army = legio_roster_find_row_army (roster, row);
      self->special_troop = legio_roster_find_special_troop (roster, row);
      show_unit (self, &state);
    }
  legio_notify_all (self, properties, N_PROPS);
  /* Not bound, since setting a buffer's text moves its cursor even if the text is the same. */
  legio_text_buffer_sync (self->notes, row->notes);
}

/* Returns NULL where a signal is not the player's doing. */
static LegioRow *
begin_edit (LegioUnitEditor *self, LegioRoster **roster)
{
  if (legio_pane_is_updating (self) || legio_roster_model_get_row (legio_pane_model (self)) == NULL)
    return NULL;

  *roster = legio_roster_model_begin (legio_pane_model (self));
  return legio_roster_edit_row (*roster, legio_roster_model_get_selected (legio_pane_model (self)));
}

/* Keystrokes in one field of one row are undone together. */
static void
commit_typing (LegioUnitEditor *self, LegioRoster *roster, const LegioRow *row, const char *field)
{
  g_autofree char *gesture = g_strdup_printf ("%s %u", field, row->key);

  legio_roster_model_commit (legio_pane_model (self), roster, gesture);
}

static void
on_name_changed (LegioUnitEditor *self, GtkEditable *entry)
{
  LegioRoster *roster;
  LegioRow *row = begin_edit (self, &roster);

  if (row == NULL)
    return;
  legio_set_text (&row->name, gtk_editable_get_text (entry));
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

/* Commits on each keystroke, since by the time that the field loses the focus another row may be
 * selected. */
static void
on_count_changed (LegioUnitEditor *self, GtkEditable *spin)
{
  const LegioRow *row =
      legio_pane_is_updating (self) ? NULL : legio_roster_model_get_row (legio_pane_model (self));
  g_autofree char *gesture = NULL;
  guint64 count;

  if (row == NULL || !g_ascii_string_to_unsigned (gtk_editable_get_text (spin), 10, 0,
                                                  LEGIO_MAX_COUNT, &count, NULL))
    return;

  gesture = g_strdup_printf ("count %u", row->key);
  legio_edit_set_count (legio_pane_model (self),
                        legio_roster_model_get_selected (legio_pane_model (self)), count, gesture);
}

static void
on_lock_toggled (LegioUnitEditor *self, GtkToggleButton *button)
{
  LegioRoster *roster;
  LegioRow *row = begin_edit (self, &roster);

  if (row == NULL)
    return;
  row->locked = gtk_toggle_button_get_active (button);
  legio_roster_model_commit (legio_pane_model (self), roster, NULL);
}

static void
on_unit_changed (LegioUnitEditor *self)
{
  LegioRoster *roster;
  LegioRow *row = begin_edit (self, &roster);

  if (row == NULL)
    return;
  legio_row_set_unit (row, legio_unit_controls_get_unit (self->controls));
  legio_roster_model_commit (legio_pane_model (self), roster, NULL);
}

static void
legio_unit_editor_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioUnitEditor *self = LEGIO_UNIT_EDITOR (object);
  const LegioRow *row = legio_roster_model_get_row (legio_pane_model (self));
  const LegioRules *rules = legio_pane_roster (self)->rules;

  if (row == NULL)
    return;

  switch (id)
    {
    case PROP_UNIT_NAME:
      g_value_set_string (value, row->name);
      break;
    case PROP_TYPE_NAME:
      g_value_set_string (value,
                          row->unit->type != NULL ? row->unit->type->name : row->unit->type_id);
      break;
    case PROP_COUNT:
      g_value_set_uint (value, row->count);
      break;
    case PROP_LOCKED:
      g_value_set_boolean (value, row->locked);
      break;
    case PROP_FAULT:
      g_value_set_string (value, row->unit->fault != NULL ? row->unit->fault : "");
      break;
    case PROP_HAS_FAULT:
      g_value_set_boolean (value, row->unit->fault != NULL && !rules->missing);
      break;
    case PROP_SPECIAL_RULES:
      g_value_take_string (value, legio_row_describe_special_rules (legio_pane_roster (self), row));
      break;
    case PROP_ODDS:
      g_value_set_string (value, self->odds != NULL ? self->odds : "");
      break;
    case PROP_HAS_ODDS:
      g_value_set_boolean (value, self->odds != NULL);
      break;
    case PROP_WORKSPACE:
      g_value_set_object (value, legio_roster_model_get_workspace (legio_pane_model (self)));
      break;
    case PROP_RULES:
      g_value_set_pointer (value, (gpointer) rules);
      break;
    case PROP_OPPONENT:
      g_value_set_string (
          value, self->opponent != NULL ? legio_roster_title (self->opponent->roster) : NULL);
      break;
    case PROP_CAN_COMPARE:
      g_value_set_boolean (value, can_compare (rules));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_unit_editor_finalize (GObject *object)
{
  LegioUnitEditor *self = LEGIO_UNIT_EDITOR (object);

  g_clear_pointer (&self->unit, legio_unit_unref);
  g_clear_pointer (&self->opponent, legio_lineup_free);
  g_free (self->odds);
  G_OBJECT_CLASS (legio_unit_editor_parent_class)->finalize (object);
}

static void
legio_unit_editor_class_init (LegioUnitEditorClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_unit_editor_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_unit_editor_finalize;
  LEGIO_ROSTER_PANE_CLASS (klass)->update = legio_unit_editor_update;

  properties[PROP_UNIT_NAME] = legio_derived_string ("unit-name");
  properties[PROP_TYPE_NAME] = legio_derived_string ("type-name");
  properties[PROP_COUNT] =
      g_param_spec_uint ("count", NULL, NULL, 0, G_MAXUINT, 0, LEGIO_READ_ONLY);
  properties[PROP_LOCKED] = legio_derived_boolean ("locked");
  properties[PROP_FAULT] = legio_derived_string ("fault");
  properties[PROP_HAS_FAULT] = legio_derived_boolean ("has-fault");
  properties[PROP_SPECIAL_RULES] = legio_derived_string ("special-rules");
  properties[PROP_ODDS] = legio_derived_string ("odds");
  properties[PROP_HAS_ODDS] = legio_derived_boolean ("has-odds");
  properties[PROP_WORKSPACE] =
      g_param_spec_object ("workspace", NULL, NULL, LEGIO_TYPE_WORKSPACE, LEGIO_READ_ONLY);
  properties[PROP_RULES] = g_param_spec_pointer ("rules", NULL, NULL, LEGIO_READ_ONLY);
  properties[PROP_OPPONENT] = legio_derived_string ("opponent");
  properties[PROP_CAN_COMPARE] = legio_derived_boolean ("can-compare");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (LEGIO_TYPE_ROSTER_PICKER);
  g_type_ensure (LEGIO_TYPE_STATS_VIEW);
  g_type_ensure (LEGIO_TYPE_UNIT_CONTROLS);
  g_type_ensure (LEGIO_TYPE_WORKING_VIEW);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/unit-editor.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, content);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, controls);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, working);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, stats);
  gtk_widget_class_bind_template_child (widget_class, LegioUnitEditor, notes);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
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
