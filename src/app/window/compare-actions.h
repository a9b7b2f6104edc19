/* SPDX-License-Identifier: MIT */

/* The window's actions that compare things:
 *
 *   compare            the roster being shown, if any, with one that the player chooses
 *   compare-files      two files of any one kind; the parameter is "(ss)", their URIs
 *   show-differences   the rule set or list being edited, or else house rules, with their base */

#pragma once

#include "app/window/window.h"

void legio_compare_actions_add (LegioWindow *window);
