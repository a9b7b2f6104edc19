/* SPDX-License-Identifier: MIT */

/* Limits on the number of elements and attributes in a file, and on their depth. A limit on size is
 * not enough: a file of tiny elements takes forty times its size in memory. */

#pragma once

#include "core/base/error.h"

/* Call this before parsing, because libxml2 takes time quadratic in an element's attributes before
 * any callback sees them. `name` is what errors call the file. */
gboolean legio_xml_check_attributes (GBytes *bytes, const char *name, GError **error);

/* Call this for each element of a web page as it is parsed. */
gboolean legio_xml_check_element (guint number, guint depth, const char *name, guint line,
                                  GError **error);

/* The elements of a file, or of one rule set or list that it carries. */
typedef struct {
  guint count;
  guint most;
} LegioXmlCount;

/* Starts as zeros. */
typedef struct {
  guint total;
  guint depth; /* the parser lowers it at the end of each element */
  gboolean in_carried;
  LegioXmlCount own;
  LegioXmlCount carried;
} LegioXmlTally;

/* The same for XML, where a file may carry others. What it carries has the limit that it would have
 * alone, and counts only towards the limit of every file. */
gboolean legio_xml_tally_element (LegioXmlTally *tally, const char *element, const char *name,
                                  guint line, GError **error);
