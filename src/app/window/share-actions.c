/* SPDX-License-Identifier: MIT */

#include "app/window/share-actions.h"

#include "app/compare/compare-page.h"
#include "app/documents/file-reading.h"
#include "app/documents/share-dialog.h"
#include "app/widgets/dialogs.h"
#include "app/window/text-window.h"
#include "files/document/army-file.h"
#include "files/document/carried-report.h"
#include "files/document/loading.h"

#include <glib/gi18n.h>

static void
share (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioPage *page = legio_window_get_page (window);
  g_autofree char *stem = legio_page_suggest_name (page, "");

  legio_share (window, legio_page_get_document (page), stem);
}

typedef struct {
  const char *path;
  LegioDocument *document;
} Loaded;

static void
loaded_free (gpointer loaded)
{
  legio_document_free (((Loaded *) loaded)->document);
  g_free (loaded);
}

static gpointer
load (gpointer input, LegioProgress *progress, GError **error)
{
  const LegioFileRequest *request = input;
  const LegioReadOptions options = { request->catalog, .progress = progress };
  const Loaded loaded = { request->path, legio_document_load (request->path, &options, error) };

  return loaded.document != NULL ? g_memdup2 (&loaded, sizeof loaded) : NULL;
}

static void
share_loaded (GtkWidget *window, gpointer result, const GError *error)
{
  const Loaded *loaded = result;
  g_autofree char *stem = loaded != NULL ? legio_army_path_dup_stem (loaded->path) : NULL;

  if (loaded != NULL)
    legio_share (window, loaded->document, stem);
  else
    legio_show_error (window, _ ("Could Not Share"), error);
}

static void
share_file (GSimpleAction *action, GVariant *uri, gpointer window)
{
  static const LegioErrandKind loading = {
    { load, legio_file_request_free, loaded_free },
    share_loaded,
    .replaces = TRUE,
  };
  g_autoptr (GFile) file = g_file_new_for_uri (g_variant_get_string (uri, NULL));
  g_autofree char *path = legio_require_path (window, file);

  if (path != NULL)
    legio_file_errand_start (window, &loading, path,
                             legio_workspace_get_catalog (legio_window_get_workspace (window)));
}

static gpointer
describe_effects (gpointer document, LegioProgress *progress, GError **error)
{
  g_autoptr (LegioCarriedReport) report = legio_carried_report_new (document, progress);
  g_auto (GStrv) lines = legio_carried_report_describe_effects (report, G_MAXUINT);

  return g_strjoinv ("\n", lines);
}

static void
show_effects (GtkWidget *page, gpointer text, const GError *error)
{
  legio_present_over (page, legio_text_window_new (_ ("What’s Different"), text));
}

static void
show_carried_effects (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  static const LegioErrandKind describing = {
    { describe_effects, (GDestroyNotify) legio_document_free, g_free },
    show_effects,
    .replaces = TRUE,
  };
  LegioPage *page = legio_window_get_page (window);
  LegioDocument *document = legio_document_copy (legio_page_get_document (page));

  legio_errand_start (GTK_WIDGET (page), (LegioErrand){ &describing, document, document->catalog,
                                                        g_strdup (_ ("Comparing…")) });
}

static LegioCompared *
compare_version (const LegioSource *source, LegioCatalog *catalog, LegioCarriedUse use)
{
  g_autofree char *label = g_strdup_printf (
      use == LEGIO_CARRIED_USE_OWN ? _ ("%s (yours)") : _ ("%s (carried)"), source->name);

  return legio_compared_new_for_source (source, legio_catalog_for_use (catalog, use), label);
}

static void
compare_carried (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioCatalog *catalog = legio_page_get_document (legio_window_get_page (window))->catalog;
  g_autoptr (GPtrArray) matches = legio_catalog_match_carried (catalog);
  const char *kind;
  const char *id;

  g_variant_get (parameter, "(&s&s)", &kind, &id);
  LEGIO_FOREACH (const LegioMatch, match, matches)
    if (match->differs && g_str_equal (match->carried->kind, kind) &&
        g_str_equal (match->carried->id, id))
      legio_window_add_page (
          window, legio_compare_page_new (
                      legio_window_get_workspace (window),
                      legio_source_is_list (match->own) ? match->own->rules_id : id, FALSE,
                      compare_version (match->own, catalog, LEGIO_CARRIED_USE_OWN),
                      compare_version (match->carried, catalog, LEGIO_CARRIED_USE_CARRIED)));
}

static gboolean
can_share (LegioPage *page)
{
  return legio_page_get_open_document (page) != NULL;
}

static const GActionEntry actions[] = {
  { "share", share },
  { "share-file", share_file, "s" },
  { "show-carried-effects", show_carried_effects },
  { "compare-carried", compare_carried, "(ss)" },
};

void
legio_share_actions_add (LegioWindow *window)
{
  g_action_map_add_action_entries (G_ACTION_MAP (window), actions, G_N_ELEMENTS (actions), window);
  legio_window_enable_action_when (window, "share", can_share);
  legio_window_enable_action_when (window, "show-carried-effects", can_share);
  legio_window_enable_action_when (window, "compare-carried", can_share);
}
