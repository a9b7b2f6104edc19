/* SPDX-License-Identifier: MIT */

/* The base class of the editor's widgets. A view shows one slot of a LegioEditorModel, and is
 * updated after every change of the model for as long as the slot's element exists.
 *
 * A view that is given only its `model` property follows the selected element. */

#pragma once

#include "app/editor/editor-model.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_EDITOR_VIEW (legio_editor_view_get_type ())
G_DECLARE_DERIVABLE_TYPE (LegioEditorView, legio_editor_view, LEGIO, EDITOR_VIEW, GtkBox)

struct _LegioEditorViewClass {
  GtkBoxClass parent_class;

  /* Called when the view is given a slot, before the first update. May be NULL. */
  void (*setup) (LegioEditorView *self, const LegioElement *element);

  /* Called then, and after every change of the model. May be NULL. */
  void (*update) (LegioEditorView *self, const LegioElement *element);
};

/* `type` is a subclass. */
gpointer legio_editor_view_new (GType type, LegioEditorModel *model, LegioSlot slot);

/* Here and below, `view` is a LegioEditorView. This does nothing if it already shows that slot. */
void legio_editor_view_set_slot (gpointer view, LegioEditorModel *model, LegioSlot slot);
void legio_editor_view_update (gpointer view);

LegioSlot legio_editor_view_get_slot (gpointer view);
LegioEditorModel *legio_editor_view_get_model (gpointer view);
const LegioDefinition *legio_editor_view_get_definition (gpointer view);

/* NULL before the view has a model, and after its element is removed. */
const LegioElement *legio_editor_view_get_element (gpointer view);

/* Whether a signal from one of its widgets is the player's input. It is not during an update, nor
 * after the view has left its window or its element is removed. */
gboolean legio_editor_view_accepts_input (gpointer view);

/* Makes `box` hold one view of `type` for each LegioSlot in `slots`, reusing those that it has. */
void legio_editor_view_fill (gpointer view, GtkBox *box, GType type, const GArray *slots);
