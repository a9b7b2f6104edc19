/* SPDX-License-Identifier: MIT */

/* A chance as players read it. */

#pragma once

/* A whole percentage, which is 0 or 100 only for what is impossible or certain. */
int legio_percent (double chance);
