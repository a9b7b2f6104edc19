/* SPDX-License-Identifier: MIT */

/* The forms for a table and what is in it, and for a special rule, which has modifiers too. */

#pragma once

#include "files/editing/form.h"

#include <glib/gi18n.h>

/* clang-format off */
#define LEGIO_CONDITION_FIELDS(flags) \
  LEGIO_TEST_FIELD ("all", N_("Unit has all of"), flags), \
  LEGIO_TEST_FIELD ("any", N_("Unit has any of"), flags), \
  LEGIO_TEST_FIELD ("none", N_("Unit has none of"), flags), \
  LEGIO_TEST_FIELD ("foe-all", N_("Foe has all of"), LEGIO_RARE | (flags)), \
  LEGIO_TEST_FIELD ("foe-any", N_("Foe has any of"), LEGIO_RARE | (flags)), \
  LEGIO_TEST_FIELD ("foe-none", N_("Foe has none of"), LEGIO_RARE | (flags))

#define LEGIO_ID_FIELD(label, flags) { "id", label, LEGIO_FIELD_ID, LEGIO_REQUIRED | (flags) }
#define LEGIO_IDENTITY_FIELDS \
  { "author", N_("Author"), LEGIO_FIELD_TEXT, .hint = N_("Friends see this when you share it.") }, \
  { "version", N_("Version"), LEGIO_FIELD_TEXT, .hint = N_("A whole number goes up by itself each time you save a change.") }
#define LEGIO_NAME_FIELD { "name", N_("Name"), LEGIO_FIELD_TEXT, LEGIO_REQUIRED }
/* clang-format on */

extern const LegioForm legio_table_form;

/* Of a list, a troop or a troop type. */
extern const LegioForm legio_special_rule_form;
