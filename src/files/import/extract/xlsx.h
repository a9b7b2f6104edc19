/* SPDX-License-Identifier: MIT */

/* Reads the sheets of an Office Open XML workbook (.xlsx). */

#pragma once

#include "files/import/extract/package.h"

void legio_xlsx_read (LegioPackage *package);
