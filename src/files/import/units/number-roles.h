/* SPDX-License-Identifier: MIT */

/* What a number that no keyword explains may be, from where it stands in its entry. */

#pragma once

#include "files/import/units/phrase.h"

void legio_phrase_allow_number_roles (const LegioPhrase *phrase, const LegioEntry *entry);
