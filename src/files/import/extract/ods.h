/* SPDX-License-Identifier: MIT */

/* Reads the sheets of an OpenDocument spreadsheet (.ods). */

#pragma once

#include "files/import/extract/package.h"

void legio_ods_read (LegioPackage *package);
