/* SPDX-License-Identifier: MIT */

/* A rule set or list as its author wrote it: a tree of parts, one for each XML element. The
 * editors work on this, and not on what is built from it, so that they can hold a faulty one and
 * lose nothing. An edit changes a copy of the whole tree; undo keeps the old one. */

#pragma once

#include "files/xml/xml-reader.h"

typedef struct LegioPart LegioPart;

struct LegioPart {
  guint key; /* stays the same through edits, and is higher in a part made later; never saved */
  const char *element;
  LegioPart *parent;
  GPtrArray *children; /* of LegioPart */
  guint line;          /* where its file had it, or 0 */

  /*< private >*/
  GArray *values;
};

/* Stands for an element's text where an attribute is asked for. */
#define LEGIO_TEXT "#text"

LegioPart *legio_part_new (const char *element);
void legio_part_free (LegioPart *part);

/* A copy has the same keys, and stands for the same parts. A duplicate's are new. */
LegioPart *legio_part_copy (const LegioPart *part);
LegioPart *legio_part_duplicate (const LegioPart *part);

LegioPart *legio_part_read (LegioXmlReader *reader, const xmlNode *node);
GBytes *legio_part_write (const LegioPart *root);

/* An attribute that is absent is empty, and the other way about. */
const char *legio_part_get (const LegioPart *part, const char *attribute);
void legio_part_set (LegioPart *part, const char *attribute, const char *value);

/* For an attribute that is words split by spaces. */
GStrv legio_part_get_words (const LegioPart *part, const char *attribute);
void legio_part_set_words (LegioPart *part, const char *attribute, GStrv words);

gboolean legio_part_is (const LegioPart *part, const char *element);

/* Whether they say the same, apart from the attribute `ignored`, which may be NULL. */
gboolean legio_part_equal (const LegioPart *a, const LegioPart *b, const char *ignored);

/* Takes `child`, and returns it. A `position` of -1 is the end. */
LegioPart *legio_part_insert (LegioPart *parent, int position, LegioPart *child);
void legio_part_remove (LegioPart *part);
guint legio_part_position (const LegioPart *part);

/* Its place among those of its parent's children that are the same element. */
guint legio_part_rank (const LegioPart *part);

/* Each gives NULL if there is none. */
LegioPart *legio_part_find (const LegioPart *root, guint key);
LegioPart *legio_part_child (const LegioPart *parent, const char *element);

LegioPart *legio_part_root (const LegioPart *part);

/* Both return LegioPart, borrowed. The second has the part and all below it, in reading order. */
GPtrArray *legio_part_children (const LegioPart *parent, const char *element);
GPtrArray *legio_part_flatten (const LegioPart *part);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioPart, legio_part_free)
