/* SPDX-License-Identifier: MIT */

#include "app/roster/roster-details.h"

#include "app/widgets/toast.h"
#include "app/widgets/widgets.h"
#include "app/window/application.h"
#include "files/catalog/roster-rules.h"
#include "files/document/roster-document.h"

#include <glib/gi18n.h>

struct _LegioRosterDetails {
  GtkBox parent_instance;

  GtkEntry *name;
  GtkWidget *popover;
  GtkDropDown *rules;
  GtkDropDown *list;
  GtkLabel *special_rules;
  GtkTextBuffer *notes;

  LegioRosterModel *model; /* the page's */
  GPtrArray *armies;       /* of LegioArmy: what the drop-down offers after its first item */
  GPtrArray *rule_sets;    /* of LegioRules: likewise, before any that is missing */
  gboolean updating;
};

G_DEFINE_FINAL_TYPE (LegioRosterDetails, legio_roster_details, GTK_TYPE_BOX)

static void
show_lists (LegioRosterDetails *self, const LegioRoster *roster)
{
  const gboolean missing = roster->army == NULL && roster->list_id != NULL;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint index;

  g_clear_pointer (&self->armies, g_ptr_array_unref);
  self->armies = legio_lists_armies (legio_catalog_get_lists (legio_app_catalog (), roster->rules));

  gtk_string_list_append (names, _ ("No List"));
  LEGIO_FOREACH (const LegioArmy, army, self->armies)
    gtk_string_list_append (names, army->name);
  if (missing)
    gtk_string_list_append (names, roster->list_id);

  gtk_drop_down_set_model (self->list, G_LIST_MODEL (names));
  if (g_ptr_array_find (self->armies, roster->army, &index))
    gtk_drop_down_set_selected (self->list, index + 1);
  else if (missing)
    gtk_drop_down_set_selected (self->list, self->armies->len + 1);
}

static void
show_rule_sets (LegioRosterDetails *self, const LegioRoster *roster)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint index;

  g_clear_pointer (&self->rule_sets, g_ptr_array_unref);
  self->rule_sets = legio_catalog_list_rules (legio_app_catalog ());
  LEGIO_FOREACH (const LegioRules, rules, self->rule_sets)
    gtk_string_list_append (names, rules->name);
  if (!g_ptr_array_find (self->rule_sets, roster->rules, &index))
    {
      index = self->rule_sets->len;
      gtk_string_list_append (names, roster->rules->id);
    }

  gtk_drop_down_set_model (self->rules, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->rules, index);
}

static void
update (LegioRosterDetails *self)
{
  const LegioRoster *roster = legio_roster_model_get_roster (self->model);

  self->updating = TRUE;
  legio_editable_sync (self->name, roster->name);
  if (gtk_widget_get_visible (self->popover))
    {
      g_autofree char *rules =
          roster->army != NULL ? legio_list_describe_special_rules (roster->army->list) : NULL;

      legio_label_show (self->special_rules, rules);
      legio_text_buffer_sync (self->notes, roster->notes);
    }
  self->updating = FALSE;
}

static void
on_show (LegioRosterDetails *self)
{
  self->updating = TRUE;
  show_rule_sets (self, legio_roster_model_get_roster (self->model));
  show_lists (self, legio_roster_model_get_roster (self->model));
  update (self);
}

static void
on_name_changed (LegioRosterDetails *self)
{
  LegioRoster *roster;

  if (self->updating)
    return;

  roster = legio_roster_model_begin (self->model);
  legio_set_text (&roster->name, gtk_editable_get_text (GTK_EDITABLE (self->name)));
  legio_roster_model_commit (self->model, roster, "roster name");
}

static void
on_notes_changed (LegioRosterDetails *self)
{
  g_autofree char *notes = legio_text_buffer_dup_text (self->notes);
  LegioRoster *roster;

  if (self->updating)
    return;

  roster = legio_roster_model_begin (self->model);
  legio_set_text (&roster->notes, notes);
  legio_roster_model_commit (self->model, roster, "roster notes");
}

static void
on_list_chosen (LegioRosterDetails *self)
{
  const guint position = gtk_drop_down_get_selected (self->list);
  LegioRoster *roster;

  if (self->updating || self->armies == NULL || position > self->armies->len)
    return;

  roster = legio_roster_model_begin (self->model);
  legio_roster_set_army (roster, position > 0 ? self->armies->pdata[position - 1] : NULL);
  legio_roster_model_commit (self->model, roster, NULL);
}

static char *
describe_size (const LegioRoster *roster)
{
  return legio_measure_describe (roster->rules->measure, legio_roster_points (roster));
}

static void
on_rules_chosen (LegioRosterDetails *self)
{
  const guint position = gtk_drop_down_get_selected (self->rules);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  LegioRoster *roster;

  if (self->updating || self->rule_sets == NULL || position >= self->rule_sets->len)
    return;

  roster = legio_roster_copy_with_rules (legio_roster_model_get_roster (self->model),
                                         self->rule_sets->pdata[position], legio_app_catalog ());
  before = describe_size (legio_roster_model_get_roster (self->model));
  after = describe_size (roster);
  legio_roster_model_commit (self->model, roster, NULL);
  /* Translators: each %s is such as "275 points". */
  legio_toast_undo (self, _ ("It was %s, and is now %s"), before, after);

  self->updating = TRUE;
  show_lists (self, roster);
  self->updating = FALSE;
}

void
legio_roster_details_set_model (LegioRosterDetails *self, LegioRosterModel *model)
{
  self->model = model;
  legio_roster_model_watch (model, self, G_CALLBACK (update));
}

static void
legio_roster_details_dispose (GObject *object)
{
  g_clear_pointer (&LEGIO_ROSTER_DETAILS (object)->armies, g_ptr_array_unref);
  g_clear_pointer (&LEGIO_ROSTER_DETAILS (object)->rule_sets, g_ptr_array_unref);
  G_OBJECT_CLASS (legio_roster_details_parent_class)->dispose (object);
}

static void
legio_roster_details_class_init (LegioRosterDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_roster_details_dispose;

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/roster-details.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRosterDetails, name);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterDetails, popover);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterDetails, rules);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterDetails, list);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterDetails, special_rules);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterDetails, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_list_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_rules_chosen);
}

static void
legio_roster_details_init (LegioRosterDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
