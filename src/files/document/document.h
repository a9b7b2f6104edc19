/* SPDX-License-Identifier: MIT */

/* Anything that can be printed and exported: a roster, a battle, a list. `legio-cli convert`
 * and the app's Print, Export and Copy know it only through its kind. */

#pragma once

#include "core/army/roster.h"
#include "files/catalog/catalog.h"
#include "files/xml/xml-reader.h"
#include "print/sheet/sheet.h"

typedef struct LegioDocument LegioDocument;

/* One way of putting it on paper. */
typedef struct {
  const char *id;   /* as --layout takes it */
  const char *name; /* marked with N_() */
  LegioSheet *(*make_sheet) (const LegioDocument *document, GError **error);
  gboolean picture; /* the usual one for PNG and SVG */
} LegioLayout;

typedef struct {
  const LegioLayout *layouts; /* the first is the usual one */
  guint n_layouts;
  GDestroyNotify free_data;

  /* The rest may be NULL. */
  const char *element_name; /* the root of its XML, which also names its files: "x.roster.xml" */
  gpointer (*read_xml) (LegioXmlReader *reader, LegioCatalog *catalog, GError **error);
  GBytes *(*write_xml) (const LegioDocument *document);
  char *(*write_text) (const LegioDocument *document);

  /* For content that may be read with a fault in it: fails with that fault. */
  gboolean (*check) (const LegioDocument *document, GError **error);

  /* For content that Legio keeps in the player's own folder: its path there. */
  char *(*find_own_path) (const LegioDocument *document);

  /* Its data under the rule sets and lists as they now are; NULL if it is best left alone. */
  gpointer (*refresh) (const LegioDocument *document);
} LegioDocumentKind;

struct LegioDocument {
  const LegioDocumentKind *kind;
  gpointer data;
  LegioCatalog *catalog; /* borrowed */
  guint generation;      /* the catalog's, when the content was made */
};

/* Takes `data`, which must not change afterwards. */
LegioDocument *legio_document_new (const LegioDocumentKind *kind, gpointer data,
                                   LegioCatalog *catalog);
void legio_document_free (LegioDocument *document);

/* The same content under the catalog as it now is; NULL if that has not changed. */
LegioDocument *legio_document_refresh (const LegioDocument *document);

/* A NULL id gives the usual layout. An error names the layouts that there are. */
const LegioLayout *legio_document_find_layout (const LegioDocument *document, const char *id,
                                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioDocument, legio_document_free)
