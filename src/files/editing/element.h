/* SPDX-License-Identifier: MIT */

/* A rule set or list as its author wrote it: a tree of elements, one for each XML element. The
 * editors work on this, and not on what is built from it, so that they can hold a faulty one and
 * lose nothing. An edit changes a copy of the whole tree; undo keeps the old one. */

#pragma once

#include "files/xml/xml-reader.h"

typedef struct LegioElement LegioElement;

struct LegioElement {
  guint key; /* stays the same through edits, and is higher in an element made later; never saved */
  const char *element_name;
  LegioElement *parent;
  GPtrArray *children; /* of LegioElement */
  guint line;          /* where its file had it, or 0 */

  /*< private >*/
  GArray *values;
};

/* Stands for an element's text where an attribute is asked for. */
#define LEGIO_TEXT "#text"

LegioElement *legio_element_new (const char *element_name);
void legio_element_free (LegioElement *element);

/* Both are deep. A copy keeps the keys, as the next state of the same elements; a duplicate gets
 * new ones. */
LegioElement *legio_element_copy (const LegioElement *element);
LegioElement *legio_element_duplicate (const LegioElement *element);

LegioElement *legio_element_read (LegioXmlReader *reader, const xmlNode *node);
GBytes *legio_element_write (const LegioElement *root);

/* `carried` is of LegioSource. */
GBytes *legio_element_write_carrying (const LegioElement *root, const GPtrArray *carried);

/* An absent attribute reads as "", and setting "" removes it. */
const char *legio_element_get (const LegioElement *element, const char *attribute);
void legio_element_set (LegioElement *element, const char *attribute, const char *value);

/* The names of those that are set, interned and in alphabetical order. */
GPtrArray *legio_element_list_attributes (const LegioElement *element);

/* For an attribute that is words split by spaces. */
GStrv legio_element_get_words (const LegioElement *element, const char *attribute);
void legio_element_set_words (LegioElement *element, const char *attribute, GStrv words);

/* Appends the word unless it is there. Returns whether it did. */
gboolean legio_element_add_word (LegioElement *element, const char *attribute, const char *word);
gboolean legio_element_has_word (const LegioElement *element, const char *attribute,
                                 const char *word);

gboolean legio_element_is (const LegioElement *element, const char *element_name);

/* Deep equality, apart from their own attribute `ignored`, which may be NULL. */
gboolean legio_element_equal (const LegioElement *a, const LegioElement *b, const char *ignored);

/* Takes `child`, and returns it. A `position` of -1 is the end. */
LegioElement *legio_element_insert (LegioElement *parent, int position, LegioElement *child);
void legio_element_remove (LegioElement *element);
guint legio_element_position (const LegioElement *element);

/* Its index among its siblings of the same element name. */
guint legio_element_rank (const LegioElement *element);

/* Each gives NULL if there is none. */
LegioElement *legio_element_find (const LegioElement *root, guint key);
LegioElement *legio_element_child (const LegioElement *parent, const char *element_name);

LegioElement *legio_element_root (const LegioElement *element);
guint legio_element_count_children (const LegioElement *parent, const char *element_name);

/* Both return LegioElement, borrowed. The second has the element and all below it, in reading
 * order. */
GPtrArray *legio_element_children (const LegioElement *parent, const char *element_name);
GPtrArray *legio_element_flatten (const LegioElement *element);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioElement, legio_element_free)
