/* SPDX-License-Identifier: MIT */

/* The input for a unit's code: the same controls as on the roster page. */

#include "app/base/resources.h"
#include "app/editor/inputs/input.h"
#include "app/widgets/unit/unit-controls.h"
#include "core/rules/shorthand.h"
#include "files/editing/element-words.h"

struct _LegioUnitInput {
  LegioInput parent_instance;
};

G_DEFINE_FINAL_TYPE (LegioUnitInput, legio_unit_input, LEGIO_TYPE_INPUT)

static void
on_unit_changed (LegioUnitInput *self, LegioUnitControls *controls)
{
  g_autofree char *code = legio_shorthand_write (legio_unit_controls_get_unit (controls));

  legio_input_set (self, code);
}

static void
legio_unit_input_update (LegioEditorView *view, const LegioElement *element)
{
  const LegioDefinition *definition = legio_editor_view_get_definition (view);
  g_autoptr (LegioUnit) unit = NULL;
  LegioUnitState state;

  LEGIO_EDITOR_VIEW_CLASS (legio_unit_input_parent_class)->update (view, element);
  unit = legio_shorthand_read (legio_definition_get_list_rules (definition),
                               legio_input_get_text (view));
  state = legio_element_unit_state (definition, element, unit);
  legio_unit_controls_show (legio_input_get_control (view), &state);
}

static void
legio_unit_input_class_init (LegioUnitInputClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_unit_input_update;
  g_type_ensure (LEGIO_TYPE_UNIT_CONTROLS);
  legio_input_class_set_template (LEGIO_INPUT_CLASS (klass),
                                  LEGIO_UI ("editor/inputs/unit-input.ui"));
  gtk_widget_class_bind_template_callback (widget_class, on_unit_changed);
}

static void
legio_unit_input_init (LegioUnitInput *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
