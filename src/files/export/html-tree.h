/* SPDX-License-Identifier: MIT */

/* Builds a web page as a tree of libxml2's, so that a player's text can only ever be text. */

#pragma once

#include <glib.h>
#include <libxml/HTMLtree.h>

/* Any string but the element's and the attribute's name may be NULL. */
xmlNode *legio_html_add (xmlNode *parent, const char *element, const char *style_class,
                         const char *text);
void legio_html_set (xmlNode *node, const char *attribute, const char *value);
void legio_html_set_number (xmlNode *node, const char *attribute, gint64 number);

/* Adds text with its own writing direction, so that a Hebrew name cannot reorder the figures beside
 * it. Adds nothing if there is no text. */
void legio_html_add_text (xmlNode *parent, const char *element, const char *style_class,
                          const char *text);

xmlNode *legio_html_add_input (xmlNode *parent, const char *type);

/* Something that is closed until its name is tapped. Returns where its content goes. */
xmlNode *legio_html_add_fold (xmlNode *parent, const char *style_class, const char *name);
