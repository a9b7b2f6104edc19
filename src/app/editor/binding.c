/* SPDX-License-Identifier: MIT */

#include "app/editor/binding.h"

#define BINDING_KEY "legio-binding"

static void
binding_free (gpointer data)
{
  LegioBinding *binding = data;

  g_object_unref (binding->model);
  g_free (binding->shown);
  g_free (binding);
}

LegioBinding *
legio_binding_of (gpointer widget)
{
  return g_object_get_data (widget, BINDING_KEY);
}

static void
update (GObject *widget)
{
  LegioBinding *binding = legio_binding_of (widget);
  const LegioElement *element = legio_editor_model_find (binding->model, binding->slot.key);

  if (element == NULL || binding->showing)
    return;
  binding->showing = TRUE;
  binding->show (binding, element);
  binding->showing = FALSE;
}

LegioBinding *
legio_bind (gpointer widget, LegioEditorModel *model, LegioSlot slot, LegioShowFunc show)
{
  LegioBinding *binding = g_new (LegioBinding, 1);

  *binding = (LegioBinding){ g_object_ref (model), slot, widget, .show = show };
  g_object_set_data_full (widget, BINDING_KEY, binding, binding_free);
  legio_editor_model_watch (model, widget, G_CALLBACK (update));
  return binding;
}

gboolean
legio_binding_differs (LegioBinding *binding, const char *state)
{
  if (g_strcmp0 (binding->shown, state) == 0)
    return FALSE;
  legio_set_text (&binding->shown, state);
  return TRUE;
}

void
legio_binding_refresh (LegioBinding *binding)
{
  g_clear_pointer (&binding->shown, g_free);
  update (binding->widget);
}

gboolean
legio_binding_may_edit (const LegioBinding *binding)
{
  return !binding->showing && gtk_widget_get_root (binding->widget) != NULL &&
         legio_editor_model_find (binding->model, binding->slot.key) != NULL;
}

const LegioDefinition *
legio_binding_get_definition (const LegioBinding *binding)
{
  return legio_editor_model_get_definition (binding->model);
}

void
legio_binding_on_focus (LegioBinding *binding, const char *signal,
                        void (*handler) (LegioBinding *binding))
{
  GtkEventController *focus = gtk_event_controller_focus_new ();

  legio_binding_connect (binding, focus, signal, handler);
  gtk_widget_add_controller (binding->widget, focus);
}
