/* SPDX-License-Identifier: MIT */

#include "app/window/share-actions.h"

#include "app/compare/compare-page.h"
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

static void
share_file (GSimpleAction *action, GVariant *uri, gpointer window)
{
  LegioCatalog *catalog = legio_workspace_get_catalog (legio_window_get_workspace (window));
  g_autoptr (GError) error = NULL;
  g_autofree char *path = g_filename_from_uri (g_variant_get_string (uri, NULL), NULL, &error);
  g_autoptr (LegioDocument) document =
      path != NULL ? legio_document_load (path, &(LegioReadOptions){ catalog }, &error) : NULL;
  g_autofree char *stem = document != NULL ? legio_army_path_dup_stem (path) : NULL;

  if (document != NULL)
    legio_share (window, document, stem);
  else
    legio_show_error (window, _ ("Could Not Share"), error);
}

static void
show_carried_effects (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  g_autoptr (LegioCarriedReport) report =
      legio_carried_report_new (legio_page_get_document (legio_window_get_page (window)));
  g_auto (GStrv) lines = legio_carried_report_describe_effects (report, G_MAXUINT);
  g_autofree char *text = g_strjoinv ("\n", lines);

  legio_present_over (window, legio_text_window_new (_ ("What’s Different"), text));
}

static LegioCompared *
compare_version (const LegioSource *source, LegioCatalog *catalog, LegioCarriedUse use)
{
  g_autofree char *label =
      g_strdup_printf (use == LEGIO_USE_OWN ? _ ("%s (yours)") : _ ("%s (carried)"), source->name);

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
          window,
          legio_compare_page_new (legio_window_get_workspace (window),
                                  legio_source_is_list (match->own) ? match->own->rules_id : id,
                                  FALSE, compare_version (match->own, catalog, LEGIO_USE_OWN),
                                  compare_version (match->carried, catalog, LEGIO_USE_CARRIED)));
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
