/* SPDX-License-Identifier: MIT */

/* One line of the impact bar, as an item of its list model.
 *
 * Its read-only properties are `text`, `detail`, `figures` and `css-classes`. A line with no
 * figures is a warning. */

#pragma once

#include <gio/gio.h>

#define LEGIO_TYPE_IMPACT_LINE (legio_impact_line_get_type ())
G_DECLARE_FINAL_TYPE (LegioImpactLine, legio_impact_line, LEGIO, IMPACT_LINE, GObject)

/* `detail` and `figures` may be NULL. */
LegioImpactLine *legio_impact_line_new (const char *text, const char *detail, const char *figures);

/* Makes `store` say what `lines` do. Its items are changed in place, so their rows are kept. */
void legio_impact_lines_copy (GListStore *store, const GPtrArray *lines);
