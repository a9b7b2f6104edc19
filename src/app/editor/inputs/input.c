/* SPDX-License-Identifier: MIT */

#include "app/editor/inputs/input.h"

#include "app/base/properties.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/setters.h"
#include "app/widgets/toast.h"
#include "files/editing/card-edits.h"
#include "files/editing/field.h"

#include <glib/gi18n.h>

typedef struct {
  GtkWidget *control;

  char *text;      /* NULL makes the next update notify it */
  gboolean typing; /* set while typed text is written to the model, so that it is not echoed back */
} LegioInputPrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LegioInput, legio_input, LEGIO_TYPE_EDITOR_VIEW)

enum { PROP_TEXT = 1, N_PROPS };

static GParamSpec *properties[N_PROPS];

static LegioInputPrivate *
private_of (gpointer input)
{
  return legio_input_get_instance_private (input);
}

gpointer
legio_input_get_control (gpointer input)
{
  return private_of (input)->control;
}

const char *
legio_input_get_text (gpointer input)
{
  return private_of (input)->text != NULL ? private_of (input)->text : "";
}

void
legio_input_set_label (LegioInput *self, const char *label)
{
  legio_widget_set_label (private_of (self)->control, "%s", label);
}

void
legio_input_set (gpointer input, const char *text)
{
  if (legio_editor_view_accepts_input (input))
    legio_editor_model_set (legio_editor_view_get_model (input), legio_editor_view_get_slot (input),
                            text);
}

void
legio_input_type (gpointer input, const char *text)
{
  LegioInputPrivate *priv = private_of (input);
  gboolean accepted;

  if (!legio_editor_view_accepts_input (input))
    return;

  /* The edit may remove the input from its form. */
  g_object_ref (input);
  priv->typing = TRUE;
  accepted = legio_editor_model_type (legio_editor_view_get_model (input),
                                      legio_editor_view_get_slot (input), text);
  priv->typing = FALSE;
  legio_widget_set_class (priv->control, "error", !accepted);
  g_object_unref (input);
}

/* A figure that a card has made its own is compared with the one that other troops have kept. */
static char *
find_former (gpointer input, const LegioElement *element)
{
  LegioEditorModel *model = legio_editor_view_get_model (input);
  const LegioDefinition *definition = legio_editor_view_get_definition (input);
  const LegioFigureCard *card = legio_editor_model_get_card (model);
  const LegioSlot slot = legio_editor_view_get_slot (input);
  const LegioElement *shared = NULL;
  g_autofree char *theirs = NULL;

  if (card != NULL && legio_figure_card_find_line (card, element) != NULL &&
      legio_definition_find_original (definition, element) == NULL)
    shared = legio_figure_card_find_shared (legio_editor_model_get_selected (model), element);
  if (shared == NULL)
    return legio_definition_get_former (definition, element, slot.field, slot.index);

  theirs = legio_field_get (shared, slot.field, slot.index);
  return g_str_equal (theirs, legio_input_get_text (input)) ? NULL : g_steal_pointer (&theirs);
}

void
legio_input_mark_change (gpointer input, const LegioElement *element)
{
  g_autofree char *former = find_former (input, element);
  g_autofree char *tooltip =
      former != NULL && *former != '\0' ? g_strdup_printf (_ ("Was %s"), former) : NULL;

  legio_widget_set_class (private_of (input)->control, "changed", former != NULL);
  legio_widget_set_tooltip (private_of (input)->control, tooltip);
}

static void
on_entry_changed (LegioInput *self, GtkEditable *entry)
{
  g_autofree char *text = g_strdup (gtk_editable_get_text (entry));

  legio_input_type (self, text);
}

/* Refused text is replaced by the value, and the reason moves to a toast. */
static void
on_focus_left (LegioInput *self)
{
  LegioInputPrivate *priv = private_of (self);
  g_autofree char *refusal = NULL;

  if (!legio_editor_view_accepts_input (self) || !gtk_widget_has_css_class (priv->control, "error"))
    return;

  g_clear_pointer (&priv->text, g_free);
  legio_editor_view_update (self);
  refusal = legio_editor_model_take_refusal (legio_editor_view_get_model (self));
  if (refusal != NULL && gtk_widget_get_mapped (GTK_WIDGET (gtk_widget_get_root (priv->control))))
    legio_toast (self, "%s", refusal);
}

static void
legio_input_setup (LegioEditorView *view, const LegioElement *element)
{
  g_clear_pointer (&private_of (view)->text, g_free);
}

static void
legio_input_update (LegioEditorView *view, const LegioElement *element)
{
  LegioInputPrivate *priv = private_of (view);
  const LegioSlot slot = legio_editor_view_get_slot (view);
  g_autofree char *text = legio_field_get (element, slot.field, slot.index);

  if (g_strcmp0 (text, priv->text) == 0)
    return;

  legio_set_text (&priv->text, text);
  if (!priv->typing)
    {
      gtk_widget_remove_css_class (priv->control, "error");
      g_object_notify_by_pspec (G_OBJECT (view), properties[PROP_TEXT]);
    }
}

static gboolean
legio_input_grab_focus (GtkWidget *widget)
{
  return gtk_widget_grab_focus (private_of (widget)->control);
}

static void
legio_input_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_string (value, legio_input_get_text (object));
}

static void
legio_input_finalize (GObject *object)
{
  g_free (private_of (object)->text);
  G_OBJECT_CLASS (legio_input_parent_class)->finalize (object);
}

void
legio_input_class_set_template (LegioInputClass *klass, const char *resource)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  gtk_widget_class_set_template_from_resource (widget_class, resource);
  gtk_widget_class_bind_template_child_private (widget_class, LegioInput, control);
  gtk_widget_class_bind_template_callback (widget_class, on_entry_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_left);
}

static void
legio_input_class_init (LegioInputClass *klass)
{
  G_OBJECT_CLASS (klass)->get_property = legio_input_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_input_finalize;
  GTK_WIDGET_CLASS (klass)->grab_focus = legio_input_grab_focus;
  LEGIO_EDITOR_VIEW_CLASS (klass)->setup = legio_input_setup;
  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_input_update;

  properties[PROP_TEXT] = g_param_spec_string ("text", NULL, NULL, "", LEGIO_READ_ONLY);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
legio_input_init (LegioInput *self)
{
}
