/* SPDX-License-Identifier: MIT */

/* The app, stopped at its first frame. */

#include "app/window/application.h"
#include "core/base/language.h"
#include "tests/benchmarks/first-frame.h"

int
main (int argc, char **argv)
{
  g_autoptr (LegioApplication) application = NULL;

  legio_language_init ();
  application = legio_application_new ();
  legio_bench_exit_after_first_frame (GTK_APPLICATION (application));
  return g_application_run (G_APPLICATION (application), argc, argv);
}
