/* SPDX-License-Identifier: MIT */

#include "app/documents/keeping.h"

#include "app/base/resources.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/toast.h"

#include <glib/gi18n.h>

/* What the player is asked about, so that the answer applies to nothing else. */
typedef struct {
  LegioPage *page;
  GPtrArray *matches; /* of LegioMatch */
} Request;

/* A built-in rule set or list has no file of the player's, and cannot be replaced. */
static gboolean
replaces (const LegioMatch *match)
{
  return match->differs && match->own_path != NULL;
}

static void
keep (LegioPage *page, const GPtrArray *matches, gboolean may_replace)
{
  LegioWorkspace *workspace = legio_page_get_workspace (page);
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (GError) error = NULL;
  const char *name = NULL;
  guint n_kept = 0;

  LEGIO_FOREACH (const LegioMatch, match, matches)
    if (error == NULL && (match->own == NULL || (may_replace && replaces (match))) &&
        legio_catalog_keep (legio_workspace_get_catalog (workspace), match, warnings, &error) &&
        n_kept++ == 0)
      name = match->carried->name;
  legio_workspace_reload (workspace);

  if (error != NULL)
    legio_show_error (GTK_WIDGET (page), _ ("Could Not Keep Them All"), error);
  else if (n_kept == 1)
    legio_toast (page, _ ("“%s” is now among your own"), name);
  else if (n_kept > 1)
    legio_toast (page,
                 ngettext ("“%s” and %u more are now among your own",
                           "“%s” and %u more are now among your own", n_kept - 1),
                 name, n_kept - 1);
  legio_show_warnings (GTK_WIDGET (page), _ ("Saved"), warnings);
}

static void
on_response (Request *request, const char *response)
{
  if (!g_str_equal (response, "cancel"))
    keep (request->page, request->matches, g_str_equal (response, "replace"));
  g_ptr_array_unref (request->matches);
  g_object_unref (request->page);
  g_free (request);
}

static void
add_name (GString *names, const LegioSource *source)
{
  g_autofree char *version = legio_source_describe_version (source);

  g_string_append_printf (names, "\n%s", source->name);
  if (*version != '\0')
    g_string_append_printf (names, " (%s)", version);
}

void
legio_keep_carried (LegioPage *page)
{
  g_autoptr (GString) names = g_string_new (NULL);
  g_autoptr (GPtrArray) matches = NULL;
  gboolean has_fresh = FALSE;
  AdwMessageDialog *dialog;

  /* The player's files may have changed a moment ago. */
  legio_workspace_reload (legio_page_get_workspace (page));
  matches = legio_catalog_match_carried (legio_page_get_document (page)->catalog);
  LEGIO_FOREACH (const LegioMatch, match, matches)
    {
      if (match->own == NULL)
        has_fresh = TRUE;
      else if (replaces (match))
        add_name (names, match->own);
    }
  if (names->len == 0)
    {
      keep (page, matches, FALSE);
      return;
    }

  dialog =
      legio_ask (GTK_WIDGET (page), LEGIO_UI ("documents/keep-dialog.ui"),
                 /* Translators: %s is names, one to a line. */
                 _ ("All your armies would then use the carried version. This would be lost:\n%s"),
                 names->str);
  if (has_fresh)
    adw_message_dialog_add_response (dialog, "fresh", _ ("Keep Only What Is _New"));
  g_signal_connect_swapped (
      dialog, "response", G_CALLBACK (on_response),
      g_memdup2 (&(Request){ g_object_ref (page), g_steal_pointer (&matches) }, sizeof (Request)));
}
