/* SPDX-License-Identifier: MIT */

/* Shorthand for connecting and declaring signals. */

#pragma once

#include <glib-object.h>

/* Calls `handler` with `self` first, as a template's signals do, until either is finalized. */
#define legio_connect(emitter, signal, handler, self)                                              \
  g_signal_connect_object ((emitter), (signal), G_CALLBACK (handler), (self), G_CONNECT_SWAPPED)

/* Declares a signal with no parameters. */
static inline guint
legio_signal_new (gpointer klass, const char *name)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 0);
}

/* The same with one parameter. */
static inline guint
legio_signal_new_with (gpointer klass, const char *name, GType parameter)
{
  return g_signal_new (name, G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                       G_TYPE_NONE, 1, parameter);
}
