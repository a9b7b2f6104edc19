/* SPDX-License-Identifier: MIT */

#include "files/editing/table-forms.h"

/* clang-format off */

#define NOTES_FIELD { LEGIO_TEXT, N_("Notes"), LEGIO_FIELD_PARAGRAPH, .child = "notes" }
#define PRINTED_FIELD(attribute, label, type) \
  { attribute, label, type, LEGIO_RARE, .child = "printed", .hint = N_("As published, for the audit to check.") }
#define PRINTED_TOTALS_FIELDS \
  PRINTED_FIELD ("units", N_("Printed units"), LEGIO_FIELD_NUMBER), \
  PRINTED_FIELD ("total", N_("Printed total"), LEGIO_FIELD_NUMBER)

static const LegioForm troop_form = {
  "troop", N_("Troops"), N_("Add Troops"), "name",
  .fields = LEGIO_FIELDS (
    LEGIO_NAME_FIELD,
    { "code", N_("Unit"), LEGIO_FIELD_UNIT, LEGIO_REQUIRED },
    { "count", N_("Units"), LEGIO_FIELD_COUNT, LEGIO_IN_GRID, .hint = N_("How many a new roster starts with.") },
    { "min", N_("At least"), LEGIO_FIELD_COUNT, LEGIO_IN_GRID },
    { "max", N_("At most"), LEGIO_FIELD_COUNT, LEGIO_IN_GRID },
    { "id", N_("Id"), LEGIO_FIELD_ID, LEGIO_REQUIRED | LEGIO_RARE,
      .hint = N_("In a variant, troops replace those of the list that have the same id.") },
    PRINTED_FIELD ("code", N_("Printed code"), LEGIO_FIELD_TEXT),
    PRINTED_FIELD ("cost", N_("Printed cost"), LEGIO_FIELD_NUMBER),
    PRINTED_FIELD ("subtotal", N_("Printed subtotal"), LEGIO_FIELD_NUMBER)),
  .initial_values = "count=1",
};

static const LegioForm special_rule_form = {
  "special-rule", N_("Special Rule"), N_("Add a Special Rule"), LEGIO_TEXT,
  .fields = LEGIO_FIELDS ({ LEGIO_TEXT, N_("In words"), LEGIO_FIELD_PARAGRAPH, LEGIO_REQUIRED, .child = "text" }),
  .families = LEGIO_FAMILIES ({ &legio_list_modifier_form, N_("What it changes") }),
  .order = "text modifier",
};

static const LegioForm variant_form = {
  "variant", N_("Variant"), N_("Add a Variant"), "name",
  .fields = LEGIO_FIELDS (LEGIO_NAME_FIELD, LEGIO_ID_FIELD (N_("Id"), LEGIO_RARE), NOTES_FIELD, PRINTED_TOTALS_FIELDS),
  .families = LEGIO_FAMILIES ({ &troop_form, N_("Troops, beside the list’s own"), LEGIO_PLACEMENT_LIST }),
  .order = "notes troop printed",
};

const LegioForm legio_list_form = {
  "list", N_("List"), NULL, "name",
  .fields = LEGIO_FIELDS (
    LEGIO_NAME_FIELD,
    { "id", N_("Id"), LEGIO_FIELD_ID, LEGIO_REQUIRED,
      .hint = N_("Rosters know the list by this, so it stays once it is saved.") },
    LEGIO_IDENTITY_FIELDS,
    { "dates", N_("Dates"), LEGIO_FIELD_TEXT },
    { "rules", N_("Rule set"), LEGIO_FIELD_MENTION, LEGIO_REQUIRED, LEGIO_IDS_RULES },
    NOTES_FIELD,
    { "core", N_("No army without a variant"), LEGIO_FIELD_FLAG, LEGIO_RARE },
    { "open", N_("Every army may use these troops"), LEGIO_FIELD_FLAG, LEGIO_RARE },
    { "number", N_("Place in its publication"), LEGIO_FIELD_COUNT, LEGIO_RARE },
    PRINTED_TOTALS_FIELDS),
  .families = LEGIO_FAMILIES (
    { &troop_form, N_("Troops"), LEGIO_PLACEMENT_LIST },
    { &special_rule_form, N_("Special rules"), LEGIO_PLACEMENT_LIST },
    { &variant_form, N_("Variants"), LEGIO_PLACEMENT_PAGE_EACH }),
  .order = "notes troop printed special-rule variant",
};

/* clang-format on */
