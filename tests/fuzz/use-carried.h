/* SPDX-License-Identifier: MIT */

/* What the app does with a document whose file may carry rule sets and lists. */

#pragma once

#include "files/document/document.h"

void legio_fuzz_use_carried (const LegioDocument *document, guint choice);
