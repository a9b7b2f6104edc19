/* SPDX-License-Identifier: MIT */

/* The dialog that asks for the name of one of My Armies, and says which file that will be. */

#pragma once

#include <gtk/gtk.h>

typedef enum {
  LEGIO_NAME_CANCELLED,
  LEGIO_NAME_ACCEPTED,
  LEGIO_NAME_OTHER,
} LegioNameAnswer;

/* The texts are marked with N_(). */
typedef struct {
  const char *heading;
  const char *accept_label;
  const char *other_label; /* of a third button; may be NULL */

  /* The free path that a name leads to. */
  char *(*find_path) (const char *name, gpointer data);

  /* Called once. `name` has one line, and is empty only if it was not accepted. */
  void (*answered) (GtkWidget *widget, LegioNameAnswer answer, const char *name, gpointer data);
} LegioNameQuestion;

/* `question` is static, and `name` is what the entry starts with. */
void legio_ask_name (GtkWidget *widget, const LegioNameQuestion *question, const char *name,
                     gpointer data);
