/* SPDX-License-Identifier: MIT */

/* Writing Legio's XML: UTF-8, indented, and the same bytes for the same content in every locale. */

#pragma once

#include "core/rules/points.h"

#include <libxml/tree.h>

typedef struct LegioXmlWriter LegioXmlWriter;

LegioXmlWriter *legio_xml_writer_new (void);

/* Closes what is still open, and frees the writer. */
GBytes *legio_xml_writer_finish (LegioXmlWriter *writer);

void legio_xml_open (LegioXmlWriter *writer, const char *element);
void legio_xml_close (LegioXmlWriter *writer);

/* Both write nothing for text that is NULL or empty. */
void legio_xml_set_string (LegioXmlWriter *writer, const char *attribute, const char *text);
void legio_xml_add_text (LegioXmlWriter *writer, const char *element, const char *text);

/* The text of the open element, after its attributes. */
void legio_xml_set_content (LegioXmlWriter *writer, const char *text);

/* A processing instruction in the open element, after its attributes. Nothing for NULL `data`,
 * which must not hold "?>". */
void legio_xml_add_instruction (LegioXmlWriter *writer, const char *target, const char *data);

void legio_xml_set_count (LegioXmlWriter *writer, const char *attribute, guint count);
void legio_xml_set_points (LegioXmlWriter *writer, const char *attribute, LegioPoints points);

/* Both write nothing for the default, which is false or 0. */
void legio_xml_set_flag (LegioXmlWriter *writer, const char *attribute, gboolean flag);
void legio_xml_set_nonzero (LegioXmlWriter *writer, const char *attribute, guint count);

/* Writes an element that was read, with all that is in it. */
void legio_xml_add_copy (LegioXmlWriter *writer, const xmlNode *node);
