/* SPDX-License-Identifier: MIT */

/* The input for a flag: a switch. */

#include "app/base/resources.h"
#include "app/editor/inputs/input.h"

struct _LegioFlagInput {
  LegioInput parent_instance;
};

G_DEFINE_FINAL_TYPE (LegioFlagInput, legio_flag_input, LEGIO_TYPE_INPUT)

static gboolean
is_set (LegioFlagInput *self, const char *text)
{
  return *text != '\0';
}

static void
on_switched (LegioFlagInput *self)
{
  legio_input_set (self, gtk_switch_get_active (legio_input_get_control (self)) ? "true" : "");
}

static void
legio_flag_input_class_init (LegioFlagInputClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  legio_input_class_set_template (LEGIO_INPUT_CLASS (klass),
                                  LEGIO_UI ("editor/inputs/flag-input.ui"));
  gtk_widget_class_bind_template_callback (widget_class, is_set);
  gtk_widget_class_bind_template_callback (widget_class, on_switched);
}

static void
legio_flag_input_init (LegioFlagInput *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
