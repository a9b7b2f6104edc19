/* SPDX-License-Identifier: MIT */

#include "files/editing/table-forms.h"

/* clang-format off */

#define NOTES_FIELD { LEGIO_TEXT, N_("Notes"), LEGIO_FIELD_PARAGRAPH, .child = "notes" }
#define PRINTED_FIELD(attribute, label, type) \
  { attribute, label, type, LEGIO_RARE, .child = "printed", .hint = N_("As published, for the audit to check.") }
#define PRINTED_TOTALS_FIELDS \
  PRINTED_FIELD ("units", N_("Printed units"), LEGIO_FIELD_NUMBER), \
  PRINTED_FIELD ("total", N_("Printed total"), LEGIO_FIELD_NUMBER)
#define CLOSED_LABEL N_("No other troops are allowed")
#define SCALES_LABEL N_("Numbers of units scale with the limit")
#define BOUNDS_FIELDS \
  { "min", N_("At least"), LEGIO_FIELD_COUNT, LEGIO_IN_GRID }, \
  { "max", N_("At most"), LEGIO_FIELD_COUNT, LEGIO_IN_GRID }
#define MAX_SHARE_FIELD { "max-share", N_("At most, in per cent of the limit"), LEGIO_FIELD_NUMBER }

static const LegioAlternative inherited_flag[] = {
  { "", N_("As in the list") }, { "true", N_("Yes") }, { "false", N_("No") }, { NULL },
};

static const LegioForm upgrade_form = {
  "choice", N_("Upgrade"), N_("Add an Upgrade"),
  .fields = LEGIO_FIELDS (
    { "option", N_("Option"), LEGIO_FIELD_MENTION, LEGIO_REQUIRED | LEGIO_CONDITION, LEGIO_IDS_OPTIONS,
      .hint = N_("Added to the unit, or swapped for another of its group.") },
    BOUNDS_FIELDS),
};

static const LegioForm quota_form = {
  "quota", N_("Quota"), N_("Add a Quota"), "reason",
  .fields = LEGIO_FIELDS (
    { "troops", N_("Troops counted"), LEGIO_FIELD_MENTIONS, LEGIO_VITAL, LEGIO_IDS_TROOPS,
      .hint = N_("With none chosen it counts any unit, allies too.") },
    { "all", N_("Unit has all of"), LEGIO_FIELD_MENTIONS, LEGIO_VITAL, LEGIO_IDS_TAGS },
    { "any", N_("Unit has any of"), LEGIO_FIELD_MENTIONS, LEGIO_VITAL, LEGIO_IDS_TAGS },
    { "none", N_("Unit has none of"), LEGIO_FIELD_MENTIONS, LEGIO_VITAL, LEGIO_IDS_TAGS },
    BOUNDS_FIELDS,
    { "of", N_("In proportion to"), LEGIO_FIELD_MENTIONS, LEGIO_VITAL, LEGIO_IDS_TROOPS,
      .hint = N_("The least and most are then for every so many units of these troops.") },
    { "per", N_("For every"), LEGIO_FIELD_COUNT },
    { "min-share", N_("At least, in per cent of the limit"), LEGIO_FIELD_NUMBER },
    MAX_SHARE_FIELD,
    { "reason", N_("Reason"), LEGIO_FIELD_TEXT, .hint = N_("Shown when an army breaks it, in place of a sentence made from its figures.") }),
};

static const LegioForm ally_form = {
  "ally", N_("Ally"), N_("Add an Ally"),
  .fields = LEGIO_FIELDS (
    { "list", N_("List"), LEGIO_FIELD_MENTION, LEGIO_REQUIRED, LEGIO_IDS_LISTS,
      .hint = N_("Its troops may be fielded, under its special rules but not its restrictions.") },
    MAX_SHARE_FIELD),
  .initial_values = "max-share=25",
};

static const LegioForm troop_form = {
  "troop", N_("Troops"), N_("Add Troops"), "name", LEGIO_IDS_TROOPS,
  .fields = LEGIO_FIELDS (
    LEGIO_NAME_FIELD,
    { "code", N_("Unit"), LEGIO_FIELD_UNIT, LEGIO_REQUIRED },
    { "count", N_("Units"), LEGIO_FIELD_COUNT, LEGIO_IN_GRID, .hint = N_("How many a new roster starts with.") },
    BOUNDS_FIELDS,
    { "id", N_("Id"), LEGIO_FIELD_ID, LEGIO_REQUIRED | LEGIO_RARE,
      .hint = N_("In a variant, troops replace those of the list that have the same id.") },
    PRINTED_FIELD ("code", N_("Printed code"), LEGIO_FIELD_TEXT),
    PRINTED_FIELD ("cost", N_("Printed cost"), LEGIO_FIELD_NUMBER),
    PRINTED_FIELD ("subtotal", N_("Printed subtotal"), LEGIO_FIELD_NUMBER)),
  .families = LEGIO_FAMILIES (
    { &upgrade_form, N_("Upgrades") },
    { &legio_special_rule_form, N_("Special rules") }),
  .order = "choice printed special-rule",
  .initial_values = "count=1",
};

static const LegioForm variant_form = {
  "variant", N_("Variant"), N_("Add a Variant"), "name",
  .fields = LEGIO_FIELDS (
    LEGIO_NAME_FIELD,
    LEGIO_ID_FIELD (N_("Id"), LEGIO_RARE),
    NOTES_FIELD,
    { "closed", CLOSED_LABEL, LEGIO_FIELD_CHOICE, LEGIO_RARE, .alternatives = inherited_flag },
    { "scales", SCALES_LABEL, LEGIO_FIELD_CHOICE, LEGIO_RARE, .alternatives = inherited_flag },
    PRINTED_TOTALS_FIELDS),
  .families = LEGIO_FAMILIES (
    { &troop_form, N_("Troops, beside the list’s own"), LEGIO_PLACEMENT_LIST },
    { &quota_form, N_("Quotas, beside the list’s own"), LEGIO_PLACEMENT_LIST },
    { &ally_form, N_("Allies, beside the list’s own"), LEGIO_PLACEMENT_LIST }),
  .order = "notes troop quota ally printed",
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
    { "closed", CLOSED_LABEL, LEGIO_FIELD_FLAG },
    { "scales", SCALES_LABEL, LEGIO_FIELD_FLAG },
    { "suggestion", N_("A model-written suggestion"), LEGIO_FIELD_FLAG, LEGIO_RARE },
    { "core", N_("No army without a variant"), LEGIO_FIELD_FLAG, LEGIO_RARE },
    { "open", N_("Every army may use these troops"), LEGIO_FIELD_FLAG, LEGIO_RARE },
    { "number", N_("Place in its publication"), LEGIO_FIELD_COUNT, LEGIO_RARE },
    PRINTED_TOTALS_FIELDS),
  .families = LEGIO_FAMILIES (
    { &troop_form, N_("Troops"), LEGIO_PLACEMENT_LIST },
    { &quota_form, N_("Quotas"), LEGIO_PLACEMENT_LIST },
    { &ally_form, N_("Allies"), LEGIO_PLACEMENT_LIST },
    { &legio_special_rule_form, N_("Special rules"), LEGIO_PLACEMENT_LIST },
    { &variant_form, N_("Variants"), LEGIO_PLACEMENT_PAGE_EACH }),
  .order = "notes troop quota ally printed special-rule variant",
};

/* clang-format on */
