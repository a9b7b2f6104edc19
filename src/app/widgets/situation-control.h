/* SPDX-License-Identifier: MIT */

/* The control for one of a rule set's situations: a tick, or a choice among several. */

#pragma once

#include "core/rules/rules.h"

#include <gtk/gtk.h>

/* `on_chosen` is connected to a `notify` signal of the control, as by legio_connect(). */
GtkWidget *legio_situation_control_new (const LegioSituation *situation, GCallback on_chosen,
                                        gpointer owner);

/* The class that is chosen, or NULL for none. The second shows whichever is among `tags`. */
const LegioClass *legio_situation_control_get (GtkWidget *control, const LegioSituation *situation);
void legio_situation_control_set (GtkWidget *control, const LegioSituation *situation,
                                  const LegioTags *tags);
