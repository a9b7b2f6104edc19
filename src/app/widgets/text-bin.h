/* SPDX-License-Identifier: MIT */

/* A bin for a child of a horizontal box that has wrapping labels in it, at any depth.
 *
 * Such a box asks each child for its width at the box's height, which GTK finds by a binary search
 * that lays out every label many times. This bin reports its child's width regardless of height.
 * The labels still wrap to the width that they get.
 *
 * Any `valign` or `halign` belongs on the bin: GTK makes the same search to align the child. */

#pragma once

#include <adwaita.h>

#define LEGIO_TYPE_TEXT_BIN (legio_text_bin_get_type ())
G_DECLARE_FINAL_TYPE (LegioTextBin, legio_text_bin, LEGIO, TEXT_BIN, AdwBin)
