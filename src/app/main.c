/* SPDX-License-Identifier: MIT */

#include "application.h"

#include <glib/gi18n.h>
#include <locale.h>

int
main (int argc, char **argv)
{
  g_autoptr (LegioApplication) application = NULL;

  setlocale (LC_ALL, "");
  bindtextdomain (GETTEXT_PACKAGE, LEGIO_LOCALEDIR);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);

  gtk_window_set_default_icon_name (LEGIO_APPLICATION_ID);
  application = legio_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
