/* SPDX-License-Identifier: MIT */

/* What the app's objects share in declaring and notifying their properties. */

#pragma once

#include <glib-object.h>

#define LEGIO_READ_ONLY (G_PARAM_READABLE | G_PARAM_STATIC_STRINGS)
#define LEGIO_WRITE_ONLY (G_PARAM_WRITABLE | G_PARAM_STATIC_STRINGS)
#define LEGIO_READ_WRITE (G_PARAM_READWRITE | G_PARAM_STATIC_STRINGS)
#define LEGIO_CONSTRUCT_ONLY (LEGIO_READ_WRITE | G_PARAM_CONSTRUCT_ONLY)

/* For an object whose properties are all derived from one value, when that value changes.
 * `properties` is as g_object_class_install_properties() takes it, with nothing at index 0. */
static inline void
legio_notify_all (gpointer object, GParamSpec *const *properties, guint n_properties)
{
  for (guint i = 1; i < n_properties; i++)
    g_object_notify_by_pspec (object, properties[i]);
}

/* Read-only properties that are computed in get_property. */
#define legio_derived_string(name) g_param_spec_string ((name), NULL, NULL, NULL, LEGIO_READ_ONLY)
#define legio_derived_boolean(name)                                                                \
  g_param_spec_boolean ((name), NULL, NULL, FALSE, LEGIO_READ_ONLY)
