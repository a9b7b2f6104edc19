/* SPDX-License-Identifier: MIT */

/* The mark in each exported PNG or SVG page: a checksum of its number and its contents. By it, a
 * later export tells a page of its own, unchanged, from any other file of that name. */

#pragma once

#include <glib.h>

/* For both, `number` counts from 1, and is 0 for the only page of an export. */
GBytes *legio_page_mark_add (GBytes *page, guint number);
gboolean legio_page_mark_matches (GBytes *file, guint number);
