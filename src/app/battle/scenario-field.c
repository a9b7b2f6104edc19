/* SPDX-License-Identifier: MIT */

#include "app/battle/scenario-field.h"

#include "app/base/properties.h"
#include "app/battle/battle-edits.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/setters.h"
#include "core/battlefield/scenario.h"

#include <glib/gi18n.h>

struct _LegioScenarioField {
  LegioBattlePane parent_instance;

  GtkEditable *line; /* for the title */
  GtkWidget *frame;  /* for the others */
  GtkTextView *view;
  GtkTextBuffer *buffer;
  GtkLabel *fault;

  LegioScenarioText which;
  char *kept; /* the battle's text. What is typed may have more spaces, or be too long. */
};

G_DEFINE_FINAL_TYPE (LegioScenarioField, legio_scenario_field, LEGIO_TYPE_BATTLE_PANE)

enum { PROP_WHICH = 1 };

static const char *const names[LEGIO_N_SCENARIO_TEXTS] = {
  [LEGIO_SCENARIO_TITLE] = N_ ("Title of the battle"),
  [LEGIO_SCENARIO_CREDIT] = N_ ("Whose scenario it is"),
  [LEGIO_SCENARIO_BRIEFING] = N_ ("Briefing for both sides"),
  [LEGIO_SCENARIO_SOUTH_BRIEFING] = N_ ("Briefing for the south only"),
  [LEGIO_SCENARIO_NORTH_BRIEFING] = N_ ("Briefing for the north only"),
};

static void
update (LegioBattlePane *pane, const LegioBattle *battle)
{
  LegioScenarioField *self = LEGIO_SCENARIO_FIELD (pane);
  const char *text = legio_battle_get_text (battle, self->which);

  if (g_strcmp0 (text, self->kept) == 0)
    return;

  legio_set_text (&self->kept, text);
  legio_label_show (self->fault, NULL);
  if (self->which == LEGIO_SCENARIO_TITLE)
    legio_editable_sync (self->line, text != NULL ? text : "");
  else
    legio_text_buffer_sync (self->buffer, text != NULL ? text : "");
}

static void
on_typed (LegioScenarioField *self)
{
  g_autoptr (LegioBattle) edited = NULL;
  g_autoptr (GError) error = NULL;
  g_autofree char *typed = NULL;

  if (legio_battle_pane_is_updating (self))
    return;

  typed = self->which == LEGIO_SCENARIO_TITLE ? g_strdup (gtk_editable_get_text (self->line))
                                              : legio_text_buffer_dup_text (self->buffer);
  edited = legio_battle_set_text (legio_battle_pane_get_battle (self), self->which, typed, &error);
  legio_label_show (self->fault, error != NULL ? error->message : NULL);
  if (edited == NULL || g_strcmp0 (legio_battle_get_text (edited, self->which), self->kept) == 0)
    return;

  legio_set_text (&self->kept, legio_battle_get_text (edited, self->which));
  legio_battle_commit_gesture (self, g_steal_pointer (&edited), names[self->which], &error);
}

static void
legio_scenario_field_set_property (GObject *object, guint id, const GValue *value,
                                   GParamSpec *pspec)
{
  LegioScenarioField *self = LEGIO_SCENARIO_FIELD (object);

  self->which = g_value_get_uint (value);
  gtk_widget_set_visible (GTK_WIDGET (self->line), self->which == LEGIO_SCENARIO_TITLE);
  gtk_widget_set_visible (self->frame, self->which != LEGIO_SCENARIO_TITLE);
  legio_widget_set_label (self->line, "%s", _ (names[self->which]));
  legio_widget_set_label (self->view, "%s", _ (names[self->which]));
}

static void
legio_scenario_field_finalize (GObject *object)
{
  g_free (LEGIO_SCENARIO_FIELD (object)->kept);
  G_OBJECT_CLASS (legio_scenario_field_parent_class)->finalize (object);
}

static void
legio_scenario_field_class_init (LegioScenarioFieldClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->set_property = legio_scenario_field_set_property;
  object_class->finalize = legio_scenario_field_finalize;
  LEGIO_BATTLE_PANE_CLASS (klass)->update = update;
  g_object_class_install_property (object_class, PROP_WHICH,
                                   g_param_spec_uint ("which", NULL, NULL, 0,
                                                      LEGIO_N_SCENARIO_TEXTS - 1, 0,
                                                      G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS));

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("battle/scenario-field.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioScenarioField, line);
  gtk_widget_class_bind_template_child (widget_class, LegioScenarioField, frame);
  gtk_widget_class_bind_template_child (widget_class, LegioScenarioField, view);
  gtk_widget_class_bind_template_child (widget_class, LegioScenarioField, buffer);
  gtk_widget_class_bind_template_child (widget_class, LegioScenarioField, fault);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
legio_scenario_field_init (LegioScenarioField *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
