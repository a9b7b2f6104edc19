/* SPDX-License-Identifier: MIT */

/* What a tab holds: an editor for a document, or a view with nothing to save. This is all that the
 * window knows of it, so Save, Undo, Print and Export work alike on every kind.
 *
 * Properties: `workspace` and `open-document` (construct-only; a view has no open document);
 * `title` and `subtitle`, which a page sets or binds; `chapter`, the place in the manual that F1
 * shows, which its template sets; `busy`, which it sets while closing would cut short work that
 * must be seen through; and, read-only, `document`, `modified` and `tab-title`, which is
 * the title with a dot while it is modified. */

#pragma once

#include "app/documents/workspace.h"

#include <adwaita.h>

#define LEGIO_TYPE_PAGE (legio_page_get_type ())
G_DECLARE_DERIVABLE_TYPE (LegioPage, legio_page, LEGIO, PAGE, AdwBin)

struct _LegioPageClass {
  AdwBinClass parent_class;

  /* For a view that can be printed. The default is the open document's current value. */
  const LegioDocument *(*get_document) (LegioPage *self);

  /* In place of the open document's own. A view notifies `document` when `can_undo` changes. */
  gboolean (*can_undo) (LegioPage *self);
  void (*undo) (LegioPage *self);

  /* Moves the focus to the page's search. NULL if it has none. */
  void (*find) (LegioPage *self);
};

LegioWorkspace *legio_page_get_workspace (LegioPage *self);

/* Both return NULL if the page has none. */
LegioOpenDocument *legio_page_get_open_document (LegioPage *self);
const LegioDocument *legio_page_get_document (LegioPage *self);

/* `subtitle` may be NULL. Also notifies `document`, so a view calls it when that changes. */
void legio_page_set_title (LegioPage *self, const char *title, const char *subtitle);
const char *legio_page_get_title (LegioPage *self);
const char *legio_page_get_subtitle (LegioPage *self);

gboolean legio_page_is_modified (LegioPage *self);
gboolean legio_page_is_busy (LegioPage *self);

/* A name for a file of this page, made from its title. `suffix` is such as ".pdf". */
char *legio_page_suggest_name (LegioPage *self, const char *suffix);
