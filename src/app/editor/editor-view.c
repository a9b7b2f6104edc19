/* SPDX-License-Identifier: MIT */

#include "app/editor/editor-view.h"

#include "app/base/properties.h"
#include "app/base/signals.h"

typedef struct {
  LegioEditorModel *model;
  LegioSlot slot;    /* a key of 0 stands for the selected element */
  gboolean updating; /* set while widgets are written to, so that their signals cause no edit */
} LegioEditorViewPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LegioEditorView, legio_editor_view, GTK_TYPE_BOX)

enum { PROP_MODEL = 1 };

static LegioEditorViewPrivate *
private_of (gpointer view)
{
  return legio_editor_view_get_instance_private (view);
}

static void
run_method (gpointer view, void (*method) (LegioEditorView *self, const LegioElement *element))
{
  LegioEditorViewPrivate *priv = private_of (view);
  const LegioElement *element = legio_editor_view_get_element (view);

  if (method == NULL || element == NULL || priv->updating)
    return;
  priv->updating = TRUE;
  method (view, element);
  priv->updating = FALSE;
}

void
legio_editor_view_update (gpointer view)
{
  run_method (view, LEGIO_EDITOR_VIEW_GET_CLASS (view)->update);
}

void
legio_editor_view_set_slot (gpointer view, LegioEditorModel *model, LegioSlot slot)
{
  LegioEditorViewPrivate *priv = private_of (view);

  if (priv->model == NULL)
    {
      priv->model = g_object_ref (model);
      legio_connect (model, "changed", legio_editor_view_update, view);
    }
  else if (legio_slot_equal (slot, priv->slot))
    return;

  priv->slot = slot;
  run_method (view, LEGIO_EDITOR_VIEW_GET_CLASS (view)->setup);
  legio_editor_view_update (view);
}

gpointer
legio_editor_view_new (GType type, LegioEditorModel *model, LegioSlot slot)
{
  gpointer view = g_object_new (type, NULL);

  legio_editor_view_set_slot (view, model, slot);
  return view;
}

LegioSlot
legio_editor_view_get_slot (gpointer view)
{
  return private_of (view)->slot;
}

LegioEditorModel *
legio_editor_view_get_model (gpointer view)
{
  return private_of (view)->model;
}

const LegioDefinition *
legio_editor_view_get_definition (gpointer view)
{
  return legio_editor_model_get_definition (private_of (view)->model);
}

const LegioElement *
legio_editor_view_get_element (gpointer view)
{
  const LegioEditorViewPrivate *priv = private_of (view);

  if (priv->model == NULL)
    return NULL;
  return priv->slot.key != 0 ? legio_editor_model_find (priv->model, priv->slot.key)
                             : legio_editor_model_get_selected (priv->model);
}

gboolean
legio_editor_view_accepts_input (gpointer view)
{
  return !private_of (view)->updating && gtk_widget_get_root (view) != NULL &&
         legio_editor_view_get_element (view) != NULL;
}

void
legio_editor_view_fill (gpointer view, GtkBox *box, GType type, const GArray *slots)
{
  GtkWidget *child = gtk_widget_get_first_child (GTK_WIDGET (box));

  for (guint i = 0; i < slots->len; i++)
    {
      if (child == NULL)
        {
          child = g_object_new (type, NULL);
          gtk_box_append (box, child);
        }
      legio_editor_view_set_slot (child, private_of (view)->model,
                                  g_array_index (slots, LegioSlot, i));
      child = gtk_widget_get_next_sibling (child);
    }
  while (child != NULL)
    {
      GtkWidget *surplus = child;

      child = gtk_widget_get_next_sibling (child);
      gtk_box_remove (box, surplus);
    }
}

static void
legio_editor_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, private_of (object)->model);
}

static void
legio_editor_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (g_value_get_object (value) != NULL)
    legio_editor_view_set_slot (object, g_value_get_object (value), (LegioSlot){ 0 });
}

static void
legio_editor_view_dispose (GObject *object)
{
  LegioEditorViewPrivate *priv = private_of (object);

  if (priv->model != NULL)
    g_signal_handlers_disconnect_by_data (priv->model, object);
  g_clear_object (&priv->model);
  G_OBJECT_CLASS (legio_editor_view_parent_class)->dispose (object);
}

static void
legio_editor_view_class_init (LegioEditorViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);

  object_class->get_property = legio_editor_view_get_property;
  object_class->set_property = legio_editor_view_set_property;
  object_class->dispose = legio_editor_view_dispose;
  g_object_class_install_property (
      object_class, PROP_MODEL,
      g_param_spec_object ("model", NULL, NULL, LEGIO_TYPE_EDITOR_MODEL, LEGIO_READ_WRITE));
}

static void
legio_editor_view_init (LegioEditorView *self)
{
}
