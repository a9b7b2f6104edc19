/* SPDX-License-Identifier: MIT */

/* The window's actions for sharing:
 *
 *   share                  what the page shows, with the rules that it needs
 *   share-file             the same for the file with a URI
 *   show-carried-effects   what differs for the page's units, under the carried rules
 *   compare-carried        the two versions of a rule set or list; "(ss)" is its kind and its id
 */

#pragma once

#include "app/window/window.h"

void legio_share_actions_add (LegioWindow *window);
