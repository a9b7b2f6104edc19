/* SPDX-License-Identifier: MIT */

/* Ties a widget to an element, or to one value in it, for as long as the widget lasts. */

#pragma once

#include "app/editor/editor-model.h"

#include <gtk/gtk.h>

/* The rules have a type of this name too. */
#define LegioBinding LegioFieldBinding

typedef struct LegioBinding LegioBinding;

/* `element` is the bound one as it now stands. It is not called once that has gone. */
typedef void (*LegioShowFunc) (LegioBinding *binding, const LegioElement *element);

struct LegioBinding {
  LegioEditorModel *model;
  LegioSlot slot;
  gpointer widget;
  gboolean showing; /* what the widget says now comes from the model, and is no edit */
  gboolean typing;  /* the other way about: the model is hearing what the widget says */

  /*< private >*/
  LegioShowFunc show;
  char *shown;
};

/* Calls `show` now, and after every change. */
LegioBinding *legio_bind (gpointer widget, LegioEditorModel *model, LegioSlot slot,
                          LegioShowFunc show);

/* NULL for a widget that has none. */
LegioBinding *legio_binding_of (gpointer widget);

/* Whether `state` differs from the last that was given, so that costly showing can be skipped. */
gboolean legio_binding_differs (LegioBinding *binding, const char *state);

/* Shows it again, whatever it showed before. */
void legio_binding_refresh (LegioBinding *binding);

/* Whether a signal of the widget is the player's doing, and there is still an element to edit. */
gboolean legio_binding_may_edit (const LegioBinding *binding);

const LegioDefinition *legio_binding_get_definition (const LegioBinding *binding);

/* For the signals "enter" and "leave" of the focus in the widget. */
void legio_binding_on_focus (LegioBinding *binding, const char *signal,
                             void (*handler) (LegioBinding *binding));

/* Calls `handler` with the binding first. The emitter is the widget or lies within it. */
#define legio_binding_connect(binding, emitter, signal, handler)                                   \
  g_signal_connect_swapped ((emitter), (signal), G_CALLBACK (handler), (binding))
