/* SPDX-License-Identifier: MIT */

/* A document is an immutable value that can be saved, printed or exported: a roster, battle, game,
 * list or rule set, or a report such as a match-up. Generic code, such as `legio-cli convert` and
 * the app's Print, reaches its data only through the functions of its LegioDocumentKind. */

#pragma once

#include "core/army/roster.h"
#include "core/base/progress.h"
#include "files/catalog/dependencies.h"
#include "files/io/inputs.h"
#include "files/xml/xml-reader.h"
#include "print/sheet/sheet.h"

typedef struct LegioDocument LegioDocument;
typedef struct LegioArmyFile LegioArmyFile;
typedef gpointer (*LegioCopyFunc) (gconstpointer data);

/* One of the sheets that a kind of document can be printed as. */
typedef struct {
  const char *id;   /* as --layout takes it */
  const char *name; /* marked with N_() */
  LegioSheet *(*make_sheet) (const LegioDocument *document, const LegioSheetOptions *options,
                             GError **error);
  gboolean picture;    /* the usual one for PNG and SVG */
  gboolean has_labels; /* so it goes by the width of a base */
  gboolean takes_cell; /* it has distances, and no table of its own to measure them by */
} LegioLayout;

typedef struct {
  const LegioLayout *layouts; /* the first is the usual one */
  guint n_layouts;
  LegioCopyFunc copy_data;
  GDestroyNotify free_data;

  /* The rest may be NULL. */
  const char *element_name; /* the root of its XML, which also names its files: "x.roster.xml" */
  gpointer (*read_xml) (LegioXmlReader *reader, LegioCatalog *catalog, GError **error);
  GBytes *(*write_xml) (const LegioDocument *document);
  char *(*write_text) (const LegioDocument *document);

  /* For a kind that can be opened with a fault in it: fails with that fault. */
  gboolean (*check) (const LegioDocument *document, GError **error);

  /* Calls legio_rules_add_warnings() for each purpose that it uses its rule set for. */
  void (*add_warnings) (const LegioDocument *document, GPtrArray *warnings);

  /* For a kind that is kept in the player's own folder: its path there. */
  char *(*find_own_path) (const LegioDocument *document);

  /* For a kind that is kept in My Armies: fills in what that shows of it (see army-file.h). */
  void (*describe) (const LegioDocument *document, LegioArmyFile *file);

  /* For a kind whose root element has a `name`: a copy of its data with another. */
  gpointer (*copy_with_name) (const LegioDocument *document, const char *name);

  /* A copy of its data under the catalog's current rule sets and lists; NULL to keep the old. */
  gpointer (*refresh) (const LegioDocument *document);

  /* For a kind that can carry rule sets and lists (see sharing.h). `carried` is of LegioSource.
   * `list_effects` is given one document under two versions of them, and returns LegioDifference.
   */
  void (*add_dependencies) (const LegioDocument *document, LegioDependencies *dependencies);
  GBytes *(*write_carrying) (const LegioDocument *document, const GPtrArray *carried);
  GPtrArray *(*list_effects) (const LegioDocument *before, const LegioDocument *after,
                              const LegioProgress *progress);

  gboolean always_carries; /* every save carries all that it depends on, built in or not */
  gboolean uses_carried;   /* what it carries counts, whatever the player has */
} LegioDocumentKind;

struct LegioDocument {
  const LegioDocumentKind *kind;
  gpointer data;
  LegioCatalog *catalog; /* borrowed; a carried one, if its file carried anything */
  guint generation;      /* the catalog's, when the document was made */
};

/* Takes `data`, which must not change afterwards. */
LegioDocument *legio_document_new (const LegioDocumentKind *kind, gpointer data,
                                   LegioCatalog *catalog);
LegioDocument *legio_document_copy (const LegioDocument *document);
void legio_document_free (LegioDocument *document);

/* The document rebuilt after a reload of the catalog; NULL if it needs no rebuilding, or allows
 * none. */
LegioDocument *legio_document_refresh (const LegioDocument *document);

/* The document rebuilt under the rule sets and lists of another catalog; NULL if it cannot be. */
LegioDocument *legio_document_copy_into (const LegioDocument *document, LegioCatalog *catalog);

/* The kind of a file that holds such a document, in the format with that extension. */
LegioFileKind legio_file_kind (const LegioDocumentKind *kind, const char *extension);

/* A NULL id gives the usual layout. An error names the layouts that there are. */
const LegioLayout *legio_document_find_layout (const LegioDocument *document, const char *id,
                                               GError **error);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioDocument, legio_document_free)
