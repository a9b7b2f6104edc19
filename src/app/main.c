/* SPDX-License-Identifier: MIT */

#include "app/window/application.h"
#include "core/base/language.h"
#include "core/base/platform.h"

int
main (int argc, char **argv)
{
  g_autoptr (LegioApplication) application = NULL;

  legio_platform_init ();
  legio_language_init ();
  application = legio_application_new ();
  return g_application_run (G_APPLICATION (application), argc, argv);
}
