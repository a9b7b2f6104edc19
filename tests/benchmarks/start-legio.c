/* SPDX-License-Identifier: MIT */

/* The app, stopped at its first frame. */

#include "application.h"
#include "first-frame.h"
#include "language.h"

int
main (int argc, char **argv)
{
  g_autoptr (LegioApplication) application = NULL;

  legio_language_init ();
  application = legio_application_new ();
  legio_bench_exit_after_first_frame (GTK_APPLICATION (application));
  return g_application_run (G_APPLICATION (application), argc, argv);
}
