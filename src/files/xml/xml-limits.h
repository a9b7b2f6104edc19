/* SPDX-License-Identifier: MIT */

/* How much XML a file may hold. Its size alone is no bound: a file of tiny elements or attributes
 * would take forty times that in memory. */

#pragma once

#include "core/base/arrays.h"
#include "core/base/error.h"

/* To be asked before parsing, because libxml2 compares each of an element's attributes with every
 * other before it tells of any. `name` is what messages call the file. */
gboolean legio_xml_check_attributes (GBytes *bytes, const char *name, GError **error);

/* To be asked at each element. `root` is the name of the file's first. */
gboolean legio_xml_check_element (const char *root, guint number, guint depth, const char *name,
                                  guint line, GError **error);
