/* SPDX-License-Identifier: MIT */

#include "app/editor/element-row.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/editor/figures.h"
#include "app/editor/inputs/input.h"
#include "app/widgets/children.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/icons.h"
#include "app/widgets/setters.h"
#include "app/widgets/text-row.h"
#include "app/widgets/wrap-box.h"
#include "files/editing/element-words.h"

#include <glib/gi18n.h>

struct _LegioElementRow {
  LegioEditorView parent_instance;

  GtkImage *icon;
  GtkLabel *title;
  LegioWrapBox *chips;
  GtkBox *figures;
  GtkActionable *open_card;

  LegioUnit *unit;  /* that of a troop or a type, during an update only */
  char *conditions; /* the texts of the chips, which are rebuilt only when this changes */
};

G_DEFINE_FINAL_TYPE (LegioElementRow, legio_element_row, LEGIO_TYPE_EDITOR_VIEW)

enum { PROP_TITLE = 1, PROP_DETAIL, PROP_FAULT, PROP_WARNING, PROP_MARK, N_PROPS };

static GParamSpec *properties[N_PROPS];

static void
update_chips (LegioElementRow *self, const LegioElement *element)
{
  g_autoptr (GPtrArray) texts =
      legio_element_describe_conditions (legio_editor_view_get_definition (self), element);
  g_autofree char *conditions = g_strjoinv ("\n", (char **) texts->pdata);

  if (g_strcmp0 (conditions, self->conditions) == 0)
    return;

  legio_set_text (&self->conditions, conditions);
  legio_container_clear (self->chips);
  gtk_widget_set_visible (GTK_WIDGET (self->chips), texts->len > 0);
  LEGIO_FOREACH (const char, text, texts)
    {
      GtkWidget *chip =
          g_object_new (GTK_TYPE_LABEL, "label", text, "ellipsize", PANGO_ELLIPSIZE_END, "wrap",
                        TRUE, "wrap-mode", PANGO_WRAP_WORD_CHAR, "lines", 4, "xalign", 0.0, NULL);

      gtk_widget_add_css_class (chip, "condition");
      legio_widget_set_tooltip (chip, text);
      legio_wrap_box_append (self->chips, chip);
    }
}

static void
update_card_button (LegioElementRow *self, const LegioElement *element)
{
  gtk_widget_set_visible (GTK_WIDGET (self->open_card), legio_element_has_card (element));
  gtk_actionable_set_action_target (self->open_card, "u", element->key);
  legio_widget_set_label (self->open_card, _ ("Card of %s"), legio_element_title (element));
}

static void
legio_element_row_update (LegioEditorView *view, const LegioElement *element)
{
  LegioElementRow *self = LEGIO_ELEMENT_ROW (view);
  const LegioFamily *family = legio_element_family (element);
  g_autoptr (GArray) figures = legio_element_list_figures (element);

  self->unit = legio_element_make_unit (legio_editor_view_get_definition (self), element);
  legio_notify_all (self, properties, N_PROPS);
  gtk_widget_set_visible (GTK_WIDGET (self->icon), self->unit != NULL);
  if (self->unit != NULL)
    legio_image_set_arm (self->icon, self->unit->arm);
  g_clear_pointer (&self->unit, legio_unit_unref);

  legio_widget_set_label (self, "%s", gtk_label_get_label (self->title));
  legio_widget_set_class (self->title, "title-3",
                          family == NULL || family->placement == LEGIO_PLACEMENT_PAGE_EACH);
  update_chips (self, element);
  update_card_button (self, element);
  legio_editor_view_fill (self, self->figures, LEGIO_TYPE_FIGURE_INPUT, figures);
  LEGIO_FOREACH_CHILD (figure, self->figures)
    legio_figure_input_describe (LEGIO_FIGURE_INPUT (figure), element);
}

static const char *
get_fault (LegioElementRow *self, const LegioElement *element)
{
  const char *fault = legio_editor_model_get_fault (legio_editor_view_get_model (self), element);

  return fault == NULL && self->unit != NULL && legio_element_is (element, "troop")
             ? self->unit->fault
             : fault;
}

static const char *
get_mark (const LegioDefinition *definition, const LegioElement *element)
{
  if (!legio_definition_is_changed (definition, element))
    return NULL;
  return legio_definition_find_original (definition, element) != NULL ? _ ("Changed") : _ ("New");
}

/* A restriction with no reason has nothing to go by but what it says. */
static gboolean
goes_by_description (const LegioElement *element)
{
  return legio_element_is_restriction (element) && *legio_element_get (element, "reason") == '\0';
}

static char *
describe (LegioElementRow *self, const LegioElement *element)
{
  return legio_element_describe (legio_editor_view_get_definition (self), element, self->unit);
}

static char *
make_title (LegioElementRow *self, const LegioElement *element)
{
  g_autofree char *description = goes_by_description (element) ? describe (self, element) : NULL;

  return legio_word_capitalize (
      description != NULL && *description != '\0' ? description : legio_element_title (element));
}

static void
legio_element_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioElementRow *self = LEGIO_ELEMENT_ROW (object);
  const LegioElement *element = legio_editor_view_get_element (self);

  if (element == NULL)
    return;

  switch (id)
    {
    case PROP_TITLE:
      g_value_take_string (value, make_title (self, element));
      break;
    case PROP_DETAIL:
      g_value_take_string (value, goes_by_description (element) ? NULL : describe (self, element));
      break;
    case PROP_FAULT:
      g_value_set_string (value, get_fault (self, element));
      break;
    case PROP_WARNING:
      g_value_set_string (
          value, legio_editor_model_get_warning (legio_editor_view_get_model (self), element));
      break;
    case PROP_MARK:
      g_value_set_string (value, get_mark (legio_editor_view_get_definition (self), element));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }

  /* A label is laid out again each time that it is given NULL. */
  if (g_value_get_string (value) == NULL)
    g_value_set_static_string (value, "");
}

static void
on_focus_entered (LegioElementRow *self)
{
  if (legio_editor_view_accepts_input (self))
    gtk_widget_activate_action (GTK_WIDGET (self), "listitem.select", "(bb)", FALSE, FALSE);
}

static void
legio_element_row_finalize (GObject *object)
{
  g_free (LEGIO_ELEMENT_ROW (object)->conditions);
  G_OBJECT_CLASS (legio_element_row_parent_class)->finalize (object);
}

static void
legio_element_row_class_init (LegioElementRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);
  const GtkWidgetClass *base_class = g_type_class_peek (GTK_TYPE_WIDGET);

  G_OBJECT_CLASS (klass)->get_property = legio_element_row_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_element_row_finalize;
  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_element_row_update;

  /* Unlike other boxes, it takes the focus itself before its inputs do. */
  widget_class->focus = base_class->focus;
  widget_class->grab_focus = base_class->grab_focus;

  properties[PROP_TITLE] = legio_derived_string ("title");
  properties[PROP_DETAIL] = legio_derived_string ("detail");
  properties[PROP_FAULT] = legio_derived_string ("fault");
  properties[PROP_WARNING] = legio_derived_string ("warning");
  properties[PROP_MARK] = legio_derived_string ("mark");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/element-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioElementRow, icon);
  gtk_widget_class_bind_template_child (widget_class, LegioElementRow, title);
  gtk_widget_class_bind_template_child (widget_class, LegioElementRow, chips);
  gtk_widget_class_bind_template_child (widget_class, LegioElementRow, figures);
  gtk_widget_class_bind_template_child (widget_class, LegioElementRow, open_card);
  gtk_widget_class_bind_template_callback (widget_class, on_focus_entered);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
}

static void
legio_element_row_init (LegioElementRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
