/* SPDX-License-Identifier: MIT */

/* The bar under a window's tabs, which does the slow work that has no place of its own to show
 * progress: reading a file, or making text to copy. Each such errand waits for those asked for
 * before it, and then runs as a job, while the bar shows what it is, its progress and Stop. */

#pragma once

#include "app/base/job.h"
#include "files/catalog/catalog.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_WORK_BAR (legio_work_bar_get_type ())
G_DECLARE_FINAL_TYPE (LegioWorkBar, legio_work_bar, LEGIO, WORK_BAR, GtkBox)

typedef struct {
  /* It is run again if the catalog was reloaded meanwhile, so it must leave its input as it is. */
  LegioWork work;

  /* `result` and `error` are borrowed, and one of them is NULL. */
  void (*finished) (GtkWidget *owner, gpointer result, const GError *error);
  void (*stopped) (GtkWidget *owner); /* by the player; may be NULL */
  gboolean replaces;                  /* any earlier errand of this kind for the same owner */
} LegioErrandKind;

typedef struct {
  const LegioErrandKind *kind;
  gpointer input;
  LegioCatalog *catalog;
  char *message;     /* such as "Opening “a.xml”" */
  gboolean is_quick; /* so it is done at once in this thread, unless it must wait its turn */
} LegioErrand;

/* Takes the input and the message. The errand goes to the bar of the window that holds `owner`, and
 * is dropped if `owner` is destroyed. With no such bar it is done at once. */
void legio_errand_start (GtkWidget *owner, LegioErrand errand);

gboolean legio_work_bar_is_busy (LegioWorkBar *self);

/* Unlike the Stop button, also drops the errands that are waiting. */
void legio_work_bar_stop_all (LegioWorkBar *self);
