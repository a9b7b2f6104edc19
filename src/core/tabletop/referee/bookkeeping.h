/* SPDX-License-Identifier: MIT */

/* The declarations that roll no dice: changes of order, corrections and the passing of time. */

#pragma once

#include "core/tabletop/referee/referee.h"

void legio_referee_keep_books (LegioReferee *referee);
