/* SPDX-License-Identifier: MIT */

/* Saving a page's document, with the questions that must come first. */

#pragma once

#include "app/documents/page.h"

/* Called once. `proceed` is FALSE if the save failed or the player cancelled. */
typedef void (*LegioSaveDoneFunc) (LegioPage *page, gboolean proceed);

/* `done` may be NULL. A save that fails tells the player why. */
void legio_save (LegioPage *page, LegioSaveDoneFunc done);
void legio_save_as (LegioPage *page, LegioSaveDoneFunc done);

/* As a first save does, even for a file that is somewhere else, such as a friend's. */
void legio_save_to_armies (LegioPage *page);

/* Asks whether to save or discard a modified page. `proceed` is TRUE after either. */
void legio_ask_before_closing (LegioPage *page, LegioSaveDoneFunc done);
