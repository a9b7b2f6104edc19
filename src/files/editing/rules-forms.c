/* SPDX-License-Identifier: MIT */

#include "files/editing/dice-forms.h"
#include "files/editing/table-forms.h"

/* clang-format off */

#define REASON_FIELD { "reason", N_("Reason"), LEGIO_FIELD_TEXT, LEGIO_REQUIRED }
#define CODE_FIELD \
  { "id", N_("Code"), LEGIO_FIELD_ID, LEGIO_REQUIRED, .hint = N_("What stands for it in a unit’s shorthand.") }
#define CLASSES_FIELD { "tags", N_("Classes"), LEGIO_FIELD_MENTIONS, LEGIO_CONDITION, LEGIO_IDS_CLASSES }
#define COUNTS_AS_FIELD(names) \
  { "counts-as", N_("Plays as"), LEGIO_FIELD_MENTION, LEGIO_CONDITION, names, \
    .hint = N_("It takes that one’s numbers wherever it has none of its own.") }

static const LegioForm alias_form = {
  "alias", N_("Spelling"), N_("Add a Spelling"), LEGIO_TEXT,
  .fields = LEGIO_FIELDS ({ LEGIO_TEXT, N_("Spelling"), LEGIO_FIELD_TEXT, LEGIO_REQUIRED }),
};

static const LegioForm tag_form = {
  "tag", N_("Class"), N_("Add a Class"), "name", LEGIO_IDS_TAGS,
  LEGIO_FIELDS (
    LEGIO_NAME_FIELD,
    LEGIO_ID_FIELD (N_("Id"), 0),
    { "icon", N_("Arm of service"), LEGIO_FIELD_CHOICE,
      .alternatives = LEGIO_ALTERNATIVES (
        { "", N_("None") }, { "foot", N_("Foot") }, { "horse", N_("Horse") }, { "camel", N_("Camels") },
        { "chariot", N_("Chariots") }, { "elephant", N_("Elephants") }, { "engine", N_("Engines") },
        { "commander", N_("Command") }) },
    { "situation", N_("A situation in a fight"), LEGIO_FIELD_FLAG },
    { "short-name", N_("Name on cards"), LEGIO_FIELD_TEXT, LEGIO_RARE }),
};

static const LegioForm type_form = {
  "type", N_("Troop Type"), N_("Add a Troop Type"), "name", LEGIO_IDS_TAGS,
  LEGIO_FIELDS (
    LEGIO_NAME_FIELD,
    CODE_FIELD,
    { "price", N_("Base cost"), LEGIO_FIELD_PRICE, LEGIO_IN_GRID,
      .hint = N_("Its own row in the cost table. Other rows there may price it with certain weapons.") },
    COUNTS_AS_FIELD (LEGIO_IDS_TYPES),
    CLASSES_FIELD),
  LEGIO_FAMILIES (
    { &legio_special_rule_form, N_("Special rules") },
    { &alias_form, N_("Other spellings") }),
  .order = "alias special-rule",
};

static const LegioForm only_form = {
  "only", N_("Restriction"), N_("Add a Restriction"), "reason",
  .fields = LEGIO_FIELDS (REASON_FIELD, LEGIO_CONDITION_FIELDS (0)),
};

static const LegioForm required_form = {
  "required", N_("Requirement"), N_("Add a Requirement"), "reason",
  .fields = LEGIO_FIELDS (REASON_FIELD, LEGIO_CONDITION_FIELDS (LEGIO_VITAL)),
};

static const LegioForm default_form = {
  "default", N_("Default"), N_("Add a Default"), "option",
  .fields = LEGIO_FIELDS (
    { "option", N_("Option"), LEGIO_FIELD_MENTION, LEGIO_REQUIRED | LEGIO_CONDITION | LEGIO_VITAL, LEGIO_IDS_OPTIONS },
    LEGIO_CONDITION_FIELDS (LEGIO_VITAL)),
};

static const LegioForm called_form = {
  "called", N_("Other Name"), N_("Add Another Name"), "name",
  .fields = LEGIO_FIELDS (LEGIO_NAME_FIELD, LEGIO_CONDITION_FIELDS (LEGIO_VITAL)),
};

static const LegioForm amount_form = {
  "amount", N_("Amount"), N_("Add an Amount"),
  .fields = LEGIO_FIELDS (
    { "min", N_("At least"), LEGIO_FIELD_COUNT },
    { "max", N_("At most"), LEGIO_FIELD_COUNT },
    LEGIO_CONDITION_FIELDS (LEGIO_VITAL)),
};

static const LegioForm option_form = {
  "option", N_("Option"), N_("Add an Option"), "name", LEGIO_IDS_TAGS,
  LEGIO_FIELDS (
    LEGIO_NAME_FIELD,
    CODE_FIELD,
    COUNTS_AS_FIELD (LEGIO_IDS_OPTIONS),
    CLASSES_FIELD,
    { "phrase", N_("In the audit’s sentences"), LEGIO_FIELD_TEXT, LEGIO_RARE },
    { "alone", N_("Goes with no other option"), LEGIO_FIELD_FLAG, LEGIO_RARE },
    { "quiet", N_("Unwritten where it is the default"), LEGIO_FIELD_FLAG, LEGIO_RARE }),
  LEGIO_FAMILIES (
    { &only_form, N_("Who may have it") },
    { &amount_form, N_("How many a unit may have") },
    { &called_form, N_("Names in certain hands") },
    { &alias_form, N_("Other spellings") }),
};

static const LegioForm group_form = {
  "group", N_("Group of Options"), N_("Add a Group of Options"), "name", LEGIO_IDS_TAGS,
  LEGIO_FIELDS (
    LEGIO_NAME_FIELD,
    LEGIO_ID_FIELD (N_("Id"), LEGIO_RARE),
    { "choose", N_("A unit has"), LEGIO_FIELD_CHOICE,
      .alternatives = LEGIO_ALTERNATIVES ({ "one", N_("One at most") }, { "several", N_("Several") }),
      .hint = N_("Of several, the one that comes first here is its primary one.") },
    { "separator", N_("In shorthand, after"), LEGIO_FIELD_CHOICE, LEGIO_RARE,
      .alternatives = LEGIO_ALTERNATIVES ({ ",", N_("A comma") }, { "*", N_("An asterisk") }) }),
  LEGIO_FAMILIES (
    { &option_form, N_("Options"), LEGIO_PLACEMENT_LIST },
    { &only_form, N_("Who may choose"), LEGIO_PLACEMENT_LIST },
    { &required_form, N_("Who must choose"), LEGIO_PLACEMENT_LIST },
    { &default_form, N_("Defaults: the first that fits"), LEGIO_PLACEMENT_LIST }),
};

static const LegioForm quota_form = {
  "quota", N_("Army Check"), N_("Add an Army Check"), "reason",
  .fields = LEGIO_FIELDS (
    REASON_FIELD,
    { "min", N_("At least"), LEGIO_FIELD_COUNT, LEGIO_IN_GRID },
    { "max", N_("At most"), LEGIO_FIELD_COUNT, LEGIO_IN_GRID },
    LEGIO_CONDITION_FIELDS (LEGIO_VITAL)),
};

static const LegioForm topic_form = {
  "topic", N_("Paragraph"), N_("Add a Paragraph"), "name",
  .fields = LEGIO_FIELDS (LEGIO_NAME_FIELD, { LEGIO_TEXT, N_("Text"), LEGIO_FIELD_PARAGRAPH }),
};

const LegioForm legio_rules_form = {
  "rules", N_("Rule Set"), NULL, "name",
  .fields = LEGIO_FIELDS (
    LEGIO_NAME_FIELD,
    { "id", N_("Id"), LEGIO_FIELD_ID, LEGIO_REQUIRED,
      .hint = N_("Rosters and lists know the rule set by this, so it stays once it is saved.") },
    LEGIO_IDENTITY_FIELDS,
    { "limit", N_("Default limit"), LEGIO_FIELD_NUMBER, LEGIO_REQUIRED },
    { "measure", N_("Counted in"), LEGIO_FIELD_CHOICE,
      .alternatives = LEGIO_ALTERNATIVES ({ "points", N_("Points") }, { "units", N_("Units") }, { "strips", N_("Strips") }) },
    { LEGIO_TEXT, N_("Notes"), LEGIO_FIELD_PARAGRAPH, .child = "notes" },
    { LEGIO_TEXT, N_("Credit"), LEGIO_FIELD_PARAGRAPH, .child = "credit" }),
  .families = LEGIO_FAMILIES (
    { &type_form, N_("Troop Types"), LEGIO_PLACEMENT_PAGE },
    { &tag_form, N_("Classes and Situations"), LEGIO_PLACEMENT_PAGE },
    { &legio_dice_form, NULL, LEGIO_PLACEMENT_PAGE_EACH, .most = 1 },
    { &legio_terrain_form, NULL, LEGIO_PLACEMENT_PAGE_EACH, .most = 1 },
    { &group_form, N_("Options"), LEGIO_PLACEMENT_PAGE_EACH },
    { &legio_table_form, N_("Tables"), LEGIO_PLACEMENT_PAGE_EACH },
    { &quota_form, N_("Army checks"), LEGIO_PLACEMENT_LIST },
    { &topic_form, N_("For the reference sheet"), LEGIO_PLACEMENT_LIST }),
  .order = "credit notes tag type group quota table topic dice terrain",
};

/* clang-format on */
