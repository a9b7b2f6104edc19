/* SPDX-License-Identifier: MIT */

/* Finds where a text gives a fact twice, though a roster holds one. */

#pragma once

#include "files/import/outline/outline.h"

/* Fails at each fact that a later one contradicts, and warns of any after the total. */
void legio_outline_review_facts (LegioOutline *outline);
