/* SPDX-License-Identifier: MIT */

/* Saving a page's document, with the questions that must come first. */

#pragma once

#include "app/documents/page.h"

/* Called once, when the work is safe or the player has thought better of it. */
typedef void (*LegioSettledFunc) (LegioPage *page, gboolean settled);

/* `done` may be NULL. A save that fails tells the player why. */
void legio_save (LegioPage *page, LegioSettledFunc done);
void legio_save_as (LegioPage *page, LegioSettledFunc done);

/* Asks whether to save or discard a modified page. Either answer settles it. */
void legio_ask_before_closing (LegioPage *page, LegioSettledFunc done);
