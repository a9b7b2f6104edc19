/* SPDX-License-Identifier: MIT */

/* The base class of the widgets that edit one value of a field, and its subclasses: one for each
 * type of field. Its `text` property is the value, and is notified only when that changes other
 * than by typing in this input, so that "7." is not put back to "7" as it is typed. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_INPUT (legio_input_get_type ())
G_DECLARE_DERIVABLE_TYPE (LegioInput, legio_input, LEGIO, INPUT, LegioEditorView)

struct _LegioInputClass {
  LegioEditorViewClass parent_class;
};

#define LEGIO_TYPE_CHOICE_INPUT (legio_choice_input_get_type ())
G_DECLARE_FINAL_TYPE (LegioChoiceInput, legio_choice_input, LEGIO, CHOICE_INPUT, LegioInput)

#define LEGIO_TYPE_ENTRY_INPUT (legio_entry_input_get_type ())
G_DECLARE_FINAL_TYPE (LegioEntryInput, legio_entry_input, LEGIO, ENTRY_INPUT, LegioInput)

#define LEGIO_TYPE_FLAG_INPUT (legio_flag_input_get_type ())
G_DECLARE_FINAL_TYPE (LegioFlagInput, legio_flag_input, LEGIO, FLAG_INPUT, LegioInput)

#define LEGIO_TYPE_NAMES_INPUT (legio_names_input_get_type ())
G_DECLARE_FINAL_TYPE (LegioNamesInput, legio_names_input, LEGIO, NAMES_INPUT, LegioInput)

#define LEGIO_TYPE_PARAGRAPH_INPUT (legio_paragraph_input_get_type ())
G_DECLARE_FINAL_TYPE (LegioParagraphInput, legio_paragraph_input, LEGIO, PARAGRAPH_INPUT,
                      LegioInput)

#define LEGIO_TYPE_UNIT_INPUT (legio_unit_input_get_type ())
G_DECLARE_FINAL_TYPE (LegioUnitInput, legio_unit_input, LEGIO, UNIT_INPUT, LegioInput)

/* An entry in an element's row, under a caption if its value belongs to another element. */
#define LEGIO_TYPE_FIGURE_INPUT (legio_figure_input_get_type ())
G_DECLARE_FINAL_TYPE (LegioFigureInput, legio_figure_input, LEGIO, FIGURE_INPUT, LegioInput)

/* Sets the name that a screen reader gives it. */
void legio_input_set_label (LegioInput *self, const char *label);

/* Sets its caption and that name, as a figure in the row of `row_element`. */
void legio_figure_input_describe (LegioFigureInput *self, const LegioElement *row_element);

/* The same, as a figure in the line of a card that is called `name`. */
void legio_figure_input_describe_on_card (LegioFigureInput *self, const char *name);

/* The rest is for subclasses. A template names its focusable widget "control". It may use the
 * callbacks `on_entry_changed`, for a GtkEditable, and `on_focus_left`. */
void legio_input_class_set_template (LegioInputClass *klass, const char *resource);
gpointer legio_input_get_control (gpointer input);
const char *legio_input_get_text (gpointer input);

/* Both edit the value, if the input accepts input. The second marks refused text as an error. */
void legio_input_set (gpointer input, const char *text);
void legio_input_type (gpointer input, const char *text);

/* Highlights the control if house rules changed the value, with the former one as its tooltip. */
void legio_input_mark_change (gpointer input, const LegioElement *element);
