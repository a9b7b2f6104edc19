/* SPDX-License-Identifier: MIT */

/* Reading other programs' XML and HTML trees. Names are compared without their namespaces, of which
 * each format has several versions. All of these accept a NULL node. */

#pragma once

#include "files/xml/xml-parse.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed. */
#define LEGIO_FOREACH_NODE(node, parent, name)                                                     \
  for (const xmlNode *node = legio_node_child (parent, name); node != NULL;                        \
       node = legio_node_find (node->next, name))
/* NOLINTEND(bugprone-macro-parentheses) */

/* Whether it is an element with one of `names`, which are split by spaces. NULL stands for any. */
gboolean legio_node_is (const xmlNode *node, const char *names);

/* The first such element among the node and its later siblings, or among its children. */
const xmlNode *legio_node_find (const xmlNode *node, const char *names);
const xmlNode *legio_node_child (const xmlNode *parent, const char *names);

/* An attribute's value, which the node owns; NULL if it has none. */
const char *legio_node_get (const xmlNode *node, const char *attribute);
gboolean legio_node_has (const xmlNode *node, const char *attribute, const char *value);

/* An attribute that counts something: `fallback` if it is absent or no number. */
guint legio_node_get_number (const xmlNode *node, const char *attribute, guint fallback);

/* All the text within it. Never NULL. */
char *legio_node_text (const xmlNode *node);

/* Appends text with each run of white space as one space, and none at the start of `out`. */
void legio_append_collapsed (GString *out, const char *text);

/* Puts what follows `start` between the marks of struck-out text, unless it is blank. */
void legio_strike_out (GString *text, gsize start);
