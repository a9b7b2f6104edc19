/* SPDX-License-Identifier: MIT */

/* Titles that tell tabs apart. Where pages have one title, each tab adds the first of these that is
 * its alone: its file's name, its folder, its subtitle, or a number. */

#pragma once

#include <adwaita.h>

/* From now on, keeps the title and tooltip of each tab, which must hold a LegioPage. */
void legio_tab_titles_keep (AdwTabView *tabs);
