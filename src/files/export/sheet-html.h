/* SPDX-License-Identifier: MIT */

/* A sheet as one self-contained web page, whose hit boxes can be ticked on a phone. */

#pragma once

#include "core/base/progress.h"
#include "print/render/paper.h"
#include "print/sheet/sheet.h"

/* Returns one GBytes. */
GPtrArray *legio_sheet_to_html (const LegioSheet *sheet, LegioPaper paper, LegioProgress *progress,
                                GError **error);
