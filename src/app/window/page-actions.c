/* SPDX-License-Identifier: MIT */

#include "app/window/page-actions.h"

#include "app/base/settings.h"
#include "app/documents/output/exporting.h"
#include "app/documents/output/print-preview.h"
#include "app/documents/saving.h"
#include "app/widgets/dialogs.h"
#include "app/window/text-window.h"
#include "files/document/battle-document.h"
#include "files/document/writing.h"

static LegioOpenDocument *
current_open_document (LegioWindow *window)
{
  return legio_page_get_open_document (legio_window_get_page (window));
}

static void
save (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_save (legio_window_get_page (window), NULL);
}

static void
save_as (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_save_as (legio_window_get_page (window), NULL);
}

static void
save_to_armies (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_save_to_armies (legio_window_get_page (window));
}

static void
print (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_print_preview_present (legio_window_get_page (window));
}

/* NULL unless the page is a battle's. */
static const LegioLayout *
find_pack (LegioPage *page)
{
  const LegioDocument *document = legio_page_get_document (page);

  return document != NULL ? legio_document_find_layout (document, LEGIO_PACK_LAYOUT, NULL) : NULL;
}

static void
print_pack (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioPage *page = legio_window_get_page (window);

  legio_print_preview_present_layout (page, find_pack (page));
}

static void
export_file (GSimpleAction *action, GVariant *extension, gpointer window)
{
  legio_export (window, legio_window_get_page (window),
                legio_format_find (g_variant_get_string (extension, NULL)),
                (LegioWriteOptions){ .paper = legio_settings_get_paper (),
                                     .sheet = legio_settings_get_sheet_options () });
}

static void
copy (GSimpleAction *action, GVariant *extension, gpointer window)
{
  const LegioFormat *format = legio_format_find (g_variant_get_string (extension, NULL));

  if (legio_format_can_write (format, legio_page_get_document (legio_window_get_page (window))))
    legio_copy (legio_window_get_page (window), format);
}

static void
show_text (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioPage *page = legio_window_get_page (window);
  const LegioDocument *document = legio_page_get_document (page);
  g_autofree char *text = document->kind->write_text (document);

  legio_present_over (window, legio_text_window_new (legio_page_get_title (page), text));
}

static void
close_tab (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_window_close_page (window);
}

static void
undo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioPage *page = legio_window_get_page (window);

  if (LEGIO_PAGE_GET_CLASS (page)->undo != NULL)
    LEGIO_PAGE_GET_CLASS (page)->undo (page);
  else
    legio_open_document_undo (current_open_document (window));
}

static void
redo (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  legio_open_document_redo (current_open_document (window));
}

static void
find (GSimpleAction *action, GVariant *parameter, gpointer window)
{
  LegioPage *page = legio_window_get_page (window);

  LEGIO_PAGE_GET_CLASS (page)->find (page);
}

static gboolean
has_open_document (LegioPage *page)
{
  return legio_page_get_open_document (page) != NULL;
}

static gboolean
has_document (LegioPage *page)
{
  return legio_page_get_document (page) != NULL;
}

static gboolean
has_pack (LegioPage *page)
{
  return find_pack (page) != NULL;
}

/* Rule sets and lists have a fixed place. */
static gboolean
can_save_as (LegioPage *page)
{
  return has_open_document (page) && legio_page_get_document (page)->kind->find_own_path == NULL;
}

static gboolean
can_undo (LegioPage *page)
{
  if (LEGIO_PAGE_GET_CLASS (page)->can_undo != NULL)
    return LEGIO_PAGE_GET_CLASS (page)->can_undo (page);
  return has_open_document (page) &&
         legio_open_document_can_undo (legio_page_get_open_document (page));
}

static gboolean
can_redo (LegioPage *page)
{
  return has_open_document (page) &&
         legio_open_document_can_redo (legio_page_get_open_document (page));
}

static gboolean
can_find (LegioPage *page)
{
  return LEGIO_PAGE_GET_CLASS (page)->find != NULL;
}

/* clang-format off */
static const struct {
  GActionEntry entry;
  LegioPageTest is_enabled; /* NULL for always */
} actions[] = {
  { { "save", save }, has_open_document },
  { { "save-as", save_as }, can_save_as },
  { { "save-to-armies", save_to_armies }, can_save_as },
  { { "print", print }, has_document },
  { { "print-pack", print_pack }, has_pack },
  { { "export", export_file, "s" }, has_document },
  { { "copy", copy, "s" }, has_document },
  { { "show-text", show_text }, has_document },
  { { "undo", undo }, can_undo },
  { { "redo", redo }, can_redo },
  { { "find", find }, can_find },
  { { "close-tab", close_tab }, NULL },
};
/* clang-format on */

void
legio_page_actions_add (LegioWindow *window)
{
  for (guint i = 0; i < G_N_ELEMENTS (actions); i++)
    {
      g_action_map_add_action_entries (G_ACTION_MAP (window), &actions[i].entry, 1, window);
      if (actions[i].is_enabled != NULL)
        legio_window_enable_action_when (window, actions[i].entry.name, actions[i].is_enabled);
    }
}
