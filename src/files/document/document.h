/* SPDX-License-Identifier: MIT */

/* Anything that can be printed and exported: a roster, a battle, a list. `legio-cli convert`
 * and the app's Print, Export and Copy know it only through its kind. */

#pragma once

#include "core/army/roster.h"
#include "files/catalog/catalog.h"
#include "files/xml/xml-reader.h"
#include "print/sheet/sheet.h"

typedef struct LegioContent LegioContent;

/* One way of putting it on paper. */
typedef struct {
  const char *id;   /* as --layout takes it */
  const char *name; /* marked with N_() */
  LegioSheet *(*make_sheet) (const LegioContent *content, GError **error);
  gboolean picture; /* the usual one for PNG and SVG */
} LegioLayout;

typedef struct {
  const LegioLayout *layouts; /* the first is the usual one */
  guint n_layouts;
  GDestroyNotify free_data;

  /* The rest may be NULL. */
  const char *element; /* the root of its XML, which also names its files: "x.roster.xml" */
  gpointer (*read_xml) (LegioXmlReader *reader, LegioCatalog *catalog, GError **error);
  GBytes *(*write_xml) (const LegioContent *content);
  char *(*write_text) (const LegioContent *content);

  /* For content that may be read with a fault in it: fails with that fault. */
  gboolean (*check) (const LegioContent *content, GError **error);

  /* For content that Legio keeps in the player's own folder: its path there. */
  char *(*find_home) (const LegioContent *content);

  /* Its data under the rule sets and lists as they now are; NULL if it is best left alone. */
  gpointer (*renew) (const LegioContent *content);
} LegioContentKind;

struct LegioContent {
  const LegioContentKind *kind;
  gpointer data;
  LegioCatalog *catalog; /* borrowed */
  guint edition;         /* the catalog's, when the content was made */
};

/* Takes `data`, which must not change afterwards. */
LegioContent *legio_content_new (const LegioContentKind *kind, gpointer data,
                                 LegioCatalog *catalog);
void legio_content_free (LegioContent *content);

/* The same content under the catalog as it now is; NULL if that has not changed. */
LegioContent *legio_content_renew (const LegioContent *content);

/* A NULL id gives the usual layout. An error names the layouts that there are. */
const LegioLayout *legio_content_find_layout (const LegioContent *content, const char *id,
                                              GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioContent, legio_content_free)
