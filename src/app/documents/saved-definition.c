/* SPDX-License-Identifier: MIT */

#include "app/documents/saved-definition.h"

#include "app/documents/file-reading.h"
#include "app/widgets/toast.h"
#include "files/document/definition-document.h"
#include "files/editing/definition.h"

#include <glib/gi18n.h>

/* A rule set or list that has just been saved. */
typedef struct {
  LegioWorkspace *workspace;
  LegioDocument *document;
  gboolean is_new;
} Saved;

/* What building it has shown. */
typedef struct {
  const Saved *saved;
  char *rules_id; /* NULL if it has a fault */
  gboolean is_list;
  gboolean lacks_rules; /* it only carries them */
} Built;

static void
saved_free (gpointer data)
{
  Saved *saved = data;

  legio_document_free (saved->document);
  g_object_unref (saved->workspace);
  g_free (saved);
}

static void
built_free (gpointer built)
{
  g_free (((Built *) built)->rules_id);
  g_free (built);
}

static gpointer
build (gpointer input, LegioProgress *progress, GError **error)
{
  const Saved *saved = input;
  LegioCatalog *catalog = saved->document->catalog;
  g_autoptr (LegioDefinition) definition =
      legio_definition_new (legio_document_get_definition (saved->document), catalog);
  Built built = { saved, .is_list = definition->list != NULL };

  if (definition->fault == NULL)
    {
      built.rules_id = g_strdup (definition->rules->id);
      built.lacks_rules =
          legio_catalog_resolve_rules (legio_catalog_get_own (catalog), built.rules_id)->missing;
    }
  return g_memdup2 (&built, sizeof built);
}

/* New house rules, or those of a new list, are what the player will want to use next. */
static void
on_built (GtkWidget *window, gpointer result, const GError *error)
{
  const Built *built = result;

  if (built->rules_id == NULL)
    legio_toast (window, _ ("Saved, but not in use until its fault is mended"));
  else if (built->lacks_rules)
    legio_toast (window, _ ("Saved, but not in use until you keep the rule set that it carries"));
  else if (built->saved->is_new)
    {
      legio_workspace_set_rules (built->saved->workspace, built->rules_id);
      legio_toast (window, built->is_list ? _ ("The list is now on the start page")
                                          : _ ("New rosters now use these rules"));
    }
}

/* The window owns the errand, since the save may be the one that closes the tab. */
void
legio_put_into_use (LegioPage *page, gboolean is_new)
{
  static const LegioErrandKind building = { { build, saved_free, built_free }, on_built };
  const Saved saved = { g_object_ref (legio_page_get_workspace (page)),
                        legio_document_copy (legio_page_get_document (page)), is_new };
  const gboolean is_large =
      legio_file_is_large (legio_open_document_get_path (legio_page_get_open_document (page)));

  legio_workspace_reload (saved.workspace);
  legio_errand_start (
      GTK_WIDGET (gtk_widget_get_root (GTK_WIDGET (page))),
      (LegioErrand){ &building, g_memdup2 (&saved, sizeof saved), saved.document->catalog,
                     g_strdup_printf (_ ("Checking “%s”"), legio_page_get_title (page)),
                     .is_quick = !is_large });
}
