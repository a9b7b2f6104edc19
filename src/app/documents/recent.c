/* SPDX-License-Identifier: MIT */

#include "app/documents/recent.h"

#include "app/base/resources.h"
#include "app/widgets/actions.h"
#include "core/base/arrays.h"
#include "core/base/platform.h"

#include <glib/gi18n.h>

#define MENU_LENGTH 10

void
legio_recent_add (const char *path)
{
  g_autofree char *uri = g_filename_to_uri (path, NULL, NULL);
  const GtkRecentData data = {
    .mime_type = (char *) "application/xml",
    .app_name = (char *) LEGIO_APPLICATION_ID,
    .app_exec = (char *) "legio %u",
  };

  gtk_recent_manager_add_full (gtk_recent_manager_get_default (), uri, &data);
}

static int
compare_latest_first (gconstpointer a, gconstpointer b)
{
  return g_date_time_compare (gtk_recent_info_get_modified ((GtkRecentInfo *) b),
                              gtk_recent_info_get_modified ((GtkRecentInfo *) a));
}

GPtrArray *
legio_recent_list (guint max)
{
  GPtrArray *recent = g_ptr_array_new_with_free_func ((GDestroyNotify) gtk_recent_info_unref);
  g_autolist (GtkRecentInfo) items = g_list_sort (
      gtk_recent_manager_get_items (gtk_recent_manager_get_default ()), compare_latest_first);

  for (GList *link = items; link != NULL && recent->len < max; link = link->next)
    if (gtk_recent_info_has_application (link->data, LEGIO_APPLICATION_ID) &&
        gtk_recent_info_exists (link->data))
      g_ptr_array_add (recent, gtk_recent_info_ref (link->data));
  return recent;
}

void
legio_recent_fill_menu (GMenu *menu)
{
  g_autoptr (GPtrArray) recent = legio_recent_list (MENU_LENGTH);

  g_menu_remove_all (menu);
  LEGIO_FOREACH (GtkRecentInfo, info, recent)
    legio_menu_append (menu, gtk_recent_info_get_display_name (info), "win.open-uri",
                       gtk_recent_info_get_uri (info));
  if (recent->len == 0)
    g_menu_append (menu, _ ("No Recent Files"), "win.none");
}

char *
legio_describe_folder (const char *folder)
{
  g_autoptr (GFile) file = g_file_new_for_path (folder);
  g_autoptr (GFile) home = g_file_new_for_path (g_get_home_dir ());
  g_autofree char *relative = g_file_get_relative_path (home, file);
  g_autofree char *path = NULL;

  if (legio_platform.home_sign == NULL || (relative == NULL && !g_file_equal (home, file)))
    return g_filename_display_name (folder);
  path = g_build_filename (legio_platform.home_sign, relative, NULL);
  return g_filename_display_name (path);
}
