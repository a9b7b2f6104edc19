/* SPDX-License-Identifier: MIT */

/* A source is a rule set or a list as XML, apart from any file: what one file carries for another.
 * It never changes, and its references are atomic. */

#pragma once

#include "files/xml/xml-reader.h"

typedef struct {
  const char *kind; /* its root element: "rules" or "list" */
  char *id;
  char *name;
  char *author;     /* may be empty */
  char *version;    /* may be empty */
  char *rules_id;   /* the rule set that a list is for; NULL for a rule set */
  GStrv allies;     /* the ids of the armies that a list names as allies */
  GBytes *bytes;    /* as a file of its own, which carries nothing */
  xmlDoc *document; /* the same, parsed */

  /*< private >*/
  char *checksum;
} LegioSource;

/* `node` is a <rules> or a <list>, which need not be valid. */
LegioSource *legio_source_new (const xmlNode *node);

/* The same, for the root of a file. Returns NULL if the file is not XML. */
LegioSource *legio_source_read (GBytes *bytes);

LegioSource *legio_source_ref (const LegioSource *source);
void legio_source_unref (LegioSource *source);

gboolean legio_source_is_list (const LegioSource *source);

/* Whether they say the same, whatever their layout, comments and order of attributes. */
gboolean legio_source_equal (const LegioSource *a, const LegioSource *b);

/* Such as "the rule set “Our Club’s Rules”". */
char *legio_source_describe (const LegioSource *source);

/* Such as "version 2, by Ann". Empty if it states neither. */
char *legio_source_describe_version (const LegioSource *source);

/* An empty array that owns its LegioSources. */
GPtrArray *legio_sources_new (void);

/* The one with the kind and id of `namesake`, or NULL. */
const LegioSource *legio_sources_find (const GPtrArray *sources, const LegioSource *namesake);

/* Adds to `sources` each of `others` that has no namesake in it. */
void legio_sources_merge (GPtrArray *sources, const GPtrArray *others);

/* Text that is the same for two arrays only if their sources are equal. */
char *legio_sources_checksum (const GPtrArray *sources);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioSource, legio_source_unref)
