/* SPDX-License-Identifier: MIT */

/* One army's audit as a table: printed beside computed, with each difference marked and explained.
 */

#pragma once

#include "core/army/audit.h"

#include <gtk/gtk.h>

/* `findings` is of LegioFinding, and is the army's audit. */
void legio_audit_table_fill (GtkGrid *grid, const LegioArmy *army, const GPtrArray *findings);
