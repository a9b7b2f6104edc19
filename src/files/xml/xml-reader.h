/* SPDX-License-Identifier: MIT */

/* Reading Legio's XML safely. A reader remembers its first fault, and each getter gives a harmless
 * value after one, so that a format's code reads straight through and asks once at the end. */

#pragma once

#include "core/base/progress.h"
#include "core/rules/points.h"

#include <libxml/tree.h>

/* A file has the lowest `format` that can hold it, so that an older Legio opens all that it can.
 * The second added carried rules, authors and versions, and the restrictions of lists. */
#define LEGIO_XML_FORMAT 1
#define LEGIO_XML_FORMAT_2 2

typedef struct LegioXmlReader LegioXmlReader;

/* Parses with no DTD, entities or network. `name` is what messages call the file. */
LegioXmlReader *legio_xml_reader_new (GBytes *bytes, const char *name, GError **error);
LegioXmlReader *legio_xml_reader_new_cancellable (GBytes *bytes, const char *name,
                                                  const LegioProgress *progress, GError **error);

/* Reads a copy of one element as if it were a file. Messages give the outer file and its lines. */
LegioXmlReader *legio_xml_reader_new_within (const LegioXmlReader *outer, const xmlNode *node);
void legio_xml_reader_free (LegioXmlReader *reader);

/* Whether the root element is `kind`: "roster", "list" and so on. */
gboolean legio_xml_reader_holds (const LegioXmlReader *reader, const char *kind);

xmlNode *legio_xml_reader_root (const LegioXmlReader *reader);

/* Returns the root element, or fails if the file is of another kind or a newer format. */
xmlNode *legio_xml_reader_begin (LegioXmlReader *reader, const char *kind, GError **error);

/* Fails with the first fault so far. */
gboolean legio_xml_reader_check (const LegioXmlReader *reader, GError **error);

/* Fails with the first fault or, if there is none, validates the file against its schema, which
 * catches whatever the format's code did not read. So nothing in a file is silently dropped. */
gboolean legio_xml_reader_finish (LegioXmlReader *reader, GError **error);

gboolean legio_xml_failed (const LegioXmlReader *reader);
void legio_xml_fail (LegioXmlReader *reader, const xmlNode *node, LegioError code,
                     const char *format, ...) G_GNUC_PRINTF (4, 5);

/* Makes a fault of `error` at the node, unless it is NULL, and clears it. */
void legio_xml_take_error (LegioXmlReader *reader, const xmlNode *node, GError **error);

/* Faults that several formats share. */
void legio_xml_fail_repeated_id (LegioXmlReader *reader, const xmlNode *node, const char *id);
void legio_xml_fail_crossed_bounds (LegioXmlReader *reader, const xmlNode *node);

/* Walks the children of `parent` that are named `name`. */
/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed. */
#define LEGIO_XML_FOREACH(child, parent, name)                                                     \
  for (xmlNode *child = legio_xml_find ((parent)->children, (name)); child != NULL;                \
       child = legio_xml_find (child->next, (name)))
/* NOLINTEND(bugprone-macro-parentheses) */

/* The first element named `name` among `node` and its later siblings, or NULL. */
xmlNode *legio_xml_find (xmlNode *node, const char *name);
guint legio_xml_line (const xmlNode *node);
void legio_xml_remove_children (xmlNode *parent, const char *name);

/* The text of an element with none inside it; NULL for any other, or if the text is blank. */
char *legio_xml_dup_leaf_text (const xmlNode *node);

/* Splits a list at its spaces. */
GStrv legio_xml_split_words (const char *text);

/* Strings last as long as the reader. */
const char *legio_xml_string (const xmlNode *node, const char *attribute, const char *fallback);
const char *legio_xml_required (LegioXmlReader *reader, const xmlNode *node, const char *attribute);
const char *legio_xml_content (LegioXmlReader *reader, const xmlNode *node);

/* The content of the first child named `name`. */
const char *legio_xml_child_content (LegioXmlReader *reader, const xmlNode *node, const char *name,
                                     const char *fallback);

gboolean legio_xml_boolean (LegioXmlReader *reader, const xmlNode *node, const char *attribute);
guint legio_xml_count (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
                       guint max, guint fallback);
LegioPoints legio_xml_points (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
                              LegioPoints min, LegioPoints max, LegioPoints fallback);

/* A whole number that must be there. */
guint legio_xml_ranged (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
                        guint min, guint max);

/* The same, or `fallback` if it is absent. */
guint legio_xml_optional_ranged (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
                                 guint min, guint max, guint fallback);

/* The index of the attribute's value in `values`, which ends with NULL; 0 if it is absent. */
guint legio_xml_choice (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
                        const char *const *values);

/* Reads a figure that Legio works out again anyway, and removes it, so that the schema does not
 * judge it either. An invalid one gives `fallback`, not a fault. */
LegioPoints legio_xml_take_hint (xmlNode *node, const char *attribute, LegioPoints fallback);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioXmlReader, legio_xml_reader_free)
