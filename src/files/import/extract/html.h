/* SPDX-License-Identifier: MIT */

/* A saved web page as one extract. Nothing is fetched, and no script or style sheet is run. */

#pragma once

#include "files/import/extract/extract.h"

GPtrArray *legio_extract_html (GBytes *bytes, const char *name, const LegioReadOptions *options,
                               GError **error);
