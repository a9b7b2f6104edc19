/* SPDX-License-Identifier: MIT */

#include "files/editing/table-forms.h"

/* clang-format off */

#define LABEL_FIELD { "label", N_("Name"), LEGIO_FIELD_TEXT, LEGIO_REQUIRED }

static const LegioForm column_form = {
  "column", N_("Column"), N_("Add a Column"), "label",
  .fields = LEGIO_FIELDS (LABEL_FIELD, LEGIO_CONDITION_FIELDS (0)),
};

static const LegioForm row_form = {
  "row", N_("Row"), N_("Add a Row"), "label",
  .fields = LEGIO_FIELDS (
    LABEL_FIELD,
    { "value", N_("Value"), LEGIO_FIELD_CELLS, LEGIO_IN_GRID,
      .hint = N_("A number or words. × is impassable, ? is not in the source, and – is nothing.") },
    LEGIO_CONDITION_FIELDS (LEGIO_VITAL)),
  .initial_values = "value=0",
};

static const LegioForm counts_as_form = {
  "counts-as", N_("Stand-in"), N_("Add a Stand-in"), "label",
  .fields = LEGIO_FIELDS (
    { "label", N_("Explanation"), LEGIO_FIELD_TEXT },
    { "side", N_("On"), LEGIO_FIELD_CHOICE,
      .alternatives = LEGIO_ALTERNATIVES ({ "unit", N_("The unit") }, { "foe", N_("The foe") }) },
    { "tag", N_("This"), LEGIO_FIELD_MENTION, LEGIO_REQUIRED | LEGIO_VITAL, LEGIO_IDS_TAGS },
    { "as", N_("Counts as"), LEGIO_FIELD_MENTION, LEGIO_REQUIRED | LEGIO_VITAL, LEGIO_IDS_TAGS },
    LEGIO_CONDITION_FIELDS (LEGIO_VITAL)),
};

static const LegioForm band_form = {
  "band", N_("Band"), N_("Add a Band"), "from",
  .fields = LEGIO_FIELDS (
    { "from", N_("From"), LEGIO_FIELD_NUMBER, LEGIO_REQUIRED },
    { "value", N_("Adds"), LEGIO_FIELD_NUMBER, LEGIO_REQUIRED | LEGIO_IN_GRID }),
  .initial_values = "from=10 value=1",
};

static const LegioFamily modifier_families[] = { { &band_form, N_("Bands") }, { NULL } };

static const LegioField modifier_fields[] = {
  { "table", N_("Table"), LEGIO_FIELD_MENTION, LEGIO_REQUIRED | LEGIO_VITAL, LEGIO_IDS_TABLES },
  LABEL_FIELD,
  { "value", N_("Adds"), LEGIO_FIELD_NUMBER, LEGIO_IN_GRID,
    .hint = N_("What it adds below its first band. A negative number takes away.") },
  LEGIO_CONDITION_FIELDS (LEGIO_VITAL),
  { "bands-read", N_("Bands read"), LEGIO_FIELD_CHOICE,
    .alternatives = LEGIO_ALTERNATIVES ({ "base", N_("The base value") }, { "total", N_("The running total") }) },
  { "effect", N_("Effect"), LEGIO_FIELD_CHOICE, LEGIO_RARE,
    .alternatives = LEGIO_ALTERNATIVES ({ "add", N_("Adds") }, { "halve", N_("Halves") }, { "remark", N_("Only remarks") }) },
  { "per-tag", N_("For each option that is"), LEGIO_FIELD_MENTION, LEGIO_RARE | LEGIO_VITAL, LEGIO_IDS_TAGS },
  { "per-table", N_("Times the table"), LEGIO_FIELD_MENTION, LEGIO_RARE | LEGIO_VITAL, LEGIO_IDS_TABLES },
  { "per-amount", N_("Times the amount of"), LEGIO_FIELD_MENTION, LEGIO_RARE | LEGIO_VITAL, LEGIO_IDS_OPTIONS },
  { "free", N_("Not counting the first"), LEGIO_FIELD_COUNT, LEGIO_RARE },
  { "compare", N_("Only by comparing"), LEGIO_FIELD_MENTION, LEGIO_RARE | LEGIO_VITAL, LEGIO_IDS_TABLES },
  { "is", N_("Where the unit’s is"), LEGIO_FIELD_CHOICE, LEGIO_RARE,
    .alternatives = LEGIO_ALTERNATIVES ({ "greater", N_("Greater") }, { "equal", N_("Equal") }, { "less", N_("Less") }) },
  { "quiet", N_("Left off printouts"), LEGIO_FIELD_FLAG, LEGIO_RARE },
  { NULL },
};

/* A modifier in a special rule, which also names its table. */
static const LegioForm special_modifier_form = {
  "modifier", N_("Adjustment"), N_("Add an Adjustment"), "label",
  .fields = modifier_fields, .families = modifier_families, .initial_values = "value=0",
};

static const LegioForm modifier_form = {
  "modifier", N_("Adjustment"), N_("Add an Adjustment"), "label",
  .fields = &modifier_fields[1], .families = modifier_families, .initial_values = "value=0",
};

const LegioForm legio_special_rule_form = {
  "special-rule", N_("Special Rule"), N_("Add a Special Rule"), LEGIO_TEXT,
  .fields = LEGIO_FIELDS ({ LEGIO_TEXT, N_("In words"), LEGIO_FIELD_PARAGRAPH, LEGIO_REQUIRED, .child = "text" }),
  .families = LEGIO_FAMILIES ({ &special_modifier_form, N_("What it changes") }),
  .order = "text modifier",
};

const LegioForm legio_table_form = {
  "table", N_("Table"), N_("Add a Table"), "name", LEGIO_IDS_TABLES,
  LEGIO_FIELDS (
    LEGIO_NAME_FIELD,
    LEGIO_ID_FIELD (N_("Id"), 0),
    { "note", N_("How to read it"), LEGIO_FIELD_PARAGRAPH },
    { "show", N_("Shown"), LEGIO_FIELD_CHOICE,
      .alternatives = LEGIO_ALTERNATIVES ({ "never", N_("Never") }, { "line", N_("On the stat line") },
                                          { "detail", N_("In the details") }) },
    { "min", N_("At least"), LEGIO_FIELD_NUMBER },
    { "max", N_("At most"), LEGIO_FIELD_NUMBER },
    { "write", N_("Written"), LEGIO_FIELD_CHOICE, LEGIO_RARE,
      .alternatives = LEGIO_ALTERNATIVES ({ "plain", N_("As a number") }, { "signed", N_("With its sign") },
                                          { "die", N_("As a die") }) },
    { "round", N_("Rounded"), LEGIO_FIELD_CHOICE, LEGIO_RARE,
      .alternatives = LEGIO_ALTERNATIVES ({ "never", N_("Never") }, { "up", N_("Up") }, { "down", N_("Down") }) },
    { "each", N_("Read for each of"), LEGIO_FIELD_MENTION, LEGIO_RARE, LEGIO_IDS_GROUPS },
    { "keep", N_("Keeping"), LEGIO_FIELD_CHOICE, LEGIO_RARE,
      .alternatives = LEGIO_ALTERNATIVES ({ "best", N_("The best") }, { "each", N_("Every one") }) }),
  LEGIO_FAMILIES (
    { &row_form, N_("Rows: the first that fits gives the base"), LEGIO_PLACEMENT_LIST },
    { &modifier_form, N_("Adjustments, in order"), LEGIO_PLACEMENT_LIST },
    { &column_form, N_("Columns"), LEGIO_PLACEMENT_LIST },
    { &counts_as_form, N_("Stand-ins"), LEGIO_PLACEMENT_LIST }),
  .order = "counts-as column row modifier",
  .initial_values = "show=line",
};

/* clang-format on */
