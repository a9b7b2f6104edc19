/* SPDX-License-Identifier: MIT */

#include "app/window/tab-titles.h"

#include "app/base/signals.h"
#include "app/documents/page.h"

typedef enum { BY_FILE, BY_FOLDER, BY_SUBTITLE, N_DISTINCTIONS } Distinction;

/* A page's data that rises with each tab, so that moving one does not change its number. */
#define SERIAL "legio-tab-serial"

static guint
serial_of (LegioPage *page)
{
  return GPOINTER_TO_UINT (g_object_get_data (G_OBJECT (page), SERIAL));
}

static LegioPage *
page_at (AdwTabView *tabs, int position)
{
  return LEGIO_PAGE (adw_tab_page_get_child (adw_tab_view_get_nth_page (tabs, position)));
}

static const char *
path_of (LegioPage *page)
{
  LegioOpenDocument *open_document = legio_page_get_open_document (page);

  return open_document != NULL ? legio_open_document_get_path (open_document) : NULL;
}

/* NULL if the page has nothing of the kind. */
static char *
describe_by (LegioPage *page, Distinction distinction)
{
  const char *path = path_of (page);
  g_autofree char *folder = path != NULL ? g_path_get_dirname (path) : NULL;

  if (distinction == BY_SUBTITLE)
    return *legio_page_get_subtitle (page) != '\0' ? g_strdup (legio_page_get_subtitle (page))
                                                   : NULL;
  return path != NULL ? g_filename_display_basename (distinction == BY_FILE ? path : folder) : NULL;
}

/* `namesakes` are the other pages with its title. */
static char *
distinguish (LegioPage *page, const GPtrArray *namesakes)
{
  guint number = 1;

  for (Distinction distinction = 0; distinction < N_DISTINCTIONS; distinction++)
    {
      g_autofree char *own = describe_by (page, distinction);
      gboolean unique = own != NULL;

      LEGIO_FOREACH (LegioPage, other, namesakes)
        {
          g_autofree char *theirs = describe_by (other, distinction);

          unique = unique && g_strcmp0 (own, theirs) != 0;
        }
      if (unique)
        return g_steal_pointer (&own);
    }

  LEGIO_FOREACH (LegioPage, other, namesakes)
    number += serial_of (other) < serial_of (page);
  return g_strdup_printf ("%u", number);
}

static void
update_tab (AdwTabView *tabs, int position)
{
  LegioPage *page = page_at (tabs, position);
  g_autoptr (GPtrArray) namesakes = g_ptr_array_new ();
  g_autoptr (GString) title = g_string_new (NULL);
  g_autofree char *plain = NULL;
  g_autofree char *place = path_of (page) != NULL ? g_filename_display_name (path_of (page))
                                                  : g_strdup (legio_page_get_subtitle (page));
  g_autofree char *tooltip = NULL;

  for (int i = 0; i < adw_tab_view_get_n_pages (tabs); i++)
    if (i != position &&
        g_str_equal (legio_page_get_title (page_at (tabs, i)), legio_page_get_title (page)))
      g_ptr_array_add (namesakes, page_at (tabs, i));

  g_object_get (page, "tab-title", &plain, NULL);
  g_string_append (title, plain);
  if (namesakes->len > 0)
    {
      g_autofree char *distinction = distinguish (page, namesakes);

      g_string_append_printf (title, " (%s)", distinction);
    }
  tooltip = g_markup_printf_escaped ("%s\n%s", title->str, place);
  adw_tab_page_set_title (adw_tab_view_get_nth_page (tabs, position), title->str);
  adw_tab_page_set_tooltip (adw_tab_view_get_nth_page (tabs, position), g_strchomp (tooltip));
}

static void
update (AdwTabView *tabs)
{
  for (int i = 0; i < adw_tab_view_get_n_pages (tabs); i++)
    update_tab (tabs, i);
}

static void
on_attached (AdwTabView *tabs, AdwTabPage *tab)
{
  static guint serial;
  LegioPage *page = LEGIO_PAGE (adw_tab_page_get_child (tab));

  g_object_set_data (G_OBJECT (page), SERIAL, GUINT_TO_POINTER (++serial));
  legio_connect (page, "notify::tab-title", update, tabs);
  legio_connect (page, "notify::subtitle", update, tabs);
  if (legio_page_get_open_document (page) != NULL)
    legio_connect (legio_page_get_open_document (page), "notify::path", update, tabs);
  update (tabs);
}

static void
on_detached (AdwTabView *tabs, AdwTabPage *tab)
{
  LegioPage *page = LEGIO_PAGE (adw_tab_page_get_child (tab));

  g_signal_handlers_disconnect_by_func (page, update, tabs);
  if (legio_page_get_open_document (page) != NULL)
    g_signal_handlers_disconnect_by_func (legio_page_get_open_document (page), update, tabs);
  update (tabs);
}

void
legio_tab_titles_keep (AdwTabView *tabs)
{
  g_signal_connect (tabs, "page-attached", G_CALLBACK (on_attached), NULL);
  g_signal_connect (tabs, "page-detached", G_CALLBACK (on_detached), NULL);
}
