/* SPDX-License-Identifier: MIT */

#include "files/editing/dice-forms.h"

#include "files/editing/table-forms.h"

/* clang-format off */

#define SCOPE_FIELDS \
  { "side", N_("For"), LEGIO_FIELD_CHOICE, \
    .alternatives = LEGIO_ALTERNATIVES ({ "either", N_("Either side") }, { "attacker", N_("The attacker") }, \
                                        { "defender", N_("The defender") }) }, \
  { "in", N_("In"), LEGIO_FIELD_CHOICE, \
    .alternatives = LEGIO_ALTERNATIVES ({ "either", N_("Duels and volleys") }, { "duel", N_("Duels") }, \
                                        { "volley", N_("Volleys") }) }, \
  LEGIO_CONDITION_FIELDS (LEGIO_VITAL)

static const LegioForm situation_form = {
  "situation", N_("Question"), N_("Add a Question"), "name",
  .fields = LEGIO_FIELDS (
    { "tags", N_("Situations"), LEGIO_FIELD_MENTIONS, LEGIO_REQUIRED | LEGIO_CONDITION | LEGIO_VITAL, LEGIO_IDS_SITUATIONS },
    { "name", N_("Name"), LEGIO_FIELD_TEXT, .hint = N_("Needed where there are several situations to choose from.") },
    { "otherwise", N_("Having none is called"), LEGIO_FIELD_TEXT },
    { "one-side", N_("Only one side at a time"), LEGIO_FIELD_FLAG },
    SCOPE_FIELDS),
};

static const LegioForm no_odds_form = {
  "no-odds", N_("Exception"), N_("Add an Exception"), "reason",
  .fields = LEGIO_FIELDS ({ "reason", N_("Reason"), LEGIO_FIELD_PARAGRAPH, LEGIO_REQUIRED }, SCOPE_FIELDS),
};

static const LegioForm rung_form = {
  "rung", N_("Step"), N_("Add a Step"), "from",
  .fields = LEGIO_FIELDS (
    { "from", N_("From"), LEGIO_FIELD_NUMBER, LEGIO_REQUIRED },
    { "value", N_("Value"), LEGIO_FIELD_COUNT, LEGIO_REQUIRED },
    { "label", N_("Name"), LEGIO_FIELD_TEXT, LEGIO_RARE },
    { "above", N_("Starts just above"), LEGIO_FIELD_FLAG, LEGIO_RARE },
    { "falls-back", N_("The loser falls back"), LEGIO_FIELD_FLAG, LEGIO_RARE }),
  .initial_values = "from=0 value=0",
};

static const LegioForm scale_form = {
  "scale", N_("Scale"), N_("Add a Scale"), "name",
  .fields = LEGIO_FIELDS (
    LEGIO_NAME_FIELD,
    LEGIO_ID_FIELD (N_("Id"), 0),
    { "note", N_("How to read it"), LEGIO_FIELD_PARAGRAPH },
    { "die", N_("Sides of its die"), LEGIO_FIELD_COUNT, LEGIO_RARE,
      .hint = N_("With a die and a condition, each unit that meets it rolls before a battle.") },
    LEGIO_CONDITION_FIELDS (LEGIO_RARE | LEGIO_VITAL)),
  .families = LEGIO_FAMILIES ({ &rung_form, N_("Steps"), .most = 20, .fewest = 1 }),
};

const LegioForm legio_dice_form = {
  "dice", N_("Dice"), N_("Add Dice"),
  .fields = LEGIO_FIELDS ({ "procedure", N_("Rolled as in"), LEGIO_FIELD_MENTION, LEGIO_REQUIRED, LEGIO_IDS_PROCEDURES }),
  .families = LEGIO_FAMILIES (
    { &scale_form, N_("Scales"), LEGIO_PLACEMENT_LIST },
    { &situation_form, N_("Questions for the player"), LEGIO_PLACEMENT_LIST },
    { &no_odds_form, N_("Units with no odds"), LEGIO_PLACEMENT_LIST }),
};

static const LegioForm grid_form = {
  "grid", N_("Grid"), NULL, "shape",
  .fields = LEGIO_FIELDS (
    { "shape", N_("Shape"), LEGIO_FIELD_CHOICE, LEGIO_REQUIRED,
      .alternatives = LEGIO_ALTERNATIVES ({ "square", N_("Squares") }, { "hex", N_("Hexes") }) },
    { "columns", N_("Columns"), LEGIO_FIELD_COUNT, LEGIO_REQUIRED },
    { "rows", N_("Rows"), LEGIO_FIELD_COUNT, LEGIO_REQUIRED }),
};

static const LegioForm kind_form = {
  "kind", N_("Terrain Piece"), N_("Add a Terrain Piece"), "name", LEGIO_IDS_TERRAIN,
  LEGIO_FIELDS (
    LEGIO_NAME_FIELD,
    LEGIO_ID_FIELD (N_("Id"), LEGIO_RARE),
    { "symbol", N_("Letter on a text map"), LEGIO_FIELD_LETTER, LEGIO_REQUIRED },
    { "look", N_("Drawn as"), LEGIO_FIELD_CHOICE, LEGIO_REQUIRED,
      .alternatives = LEGIO_ALTERNATIVES (
        { "trees", N_("Trees") }, { "palms", N_("Palms") }, { "reeds", N_("Reeds") }, { "slope", N_("A slope") },
        { "crag", N_("A crag") }, { "dunes", N_("Dunes") }, { "water", N_("Water") }, { "roofs", N_("Roofs") },
        { "rampart", N_("A rampart") }, { "stream", N_("A stream") }, { "road", N_("A road") },
        { "bridge", N_("A bridge") }) },
    { "cells", N_("Cells"), LEGIO_FIELD_COUNT, LEGIO_IN_GRID },
    { "tags", N_("A unit here is"), LEGIO_FIELD_MENTIONS, LEGIO_CONDITION, LEGIO_IDS_SITUATIONS },
    { "impassable", N_("Impassable"), LEGIO_FIELD_FLAG },
    { "note", N_("How it plays"), LEGIO_FIELD_PARAGRAPH },
    { "min", N_("Shortest path"), LEGIO_FIELD_COUNT, LEGIO_RARE },
    { "max", N_("Longest path"), LEGIO_FIELD_COUNT, LEGIO_RARE },
    { "in-section", N_("Cells in its own section"), LEGIO_FIELD_COUNT, LEGIO_RARE },
    { "anchors", N_("A path may end at"), LEGIO_FIELD_MENTIONS, LEGIO_RARE, LEGIO_IDS_TERRAIN }),
  .initial_values = "symbol=? look=trees cells=2",
};

static const LegioForm country_form = {
  "country", N_("Terrain Type"), N_("Add a Terrain Type"), "name",
  .fields = LEGIO_FIELDS (
    LEGIO_NAME_FIELD,
    LEGIO_ID_FIELD (N_("Id"), LEGIO_RARE),
    { "ground", N_("Ground"), LEGIO_FIELD_CHOICE,
      .alternatives = LEGIO_ALTERNATIVES (
        { "meadow", N_("Meadow") }, { "heath", N_("Heath") }, { "dust", N_("Dust") }, { "fen", N_("Fen") },
        { "fields", N_("Fields") }, { "glade", N_("Glade") }) },
    { "kinds", N_("Piece for each roll"), LEGIO_FIELD_MENTION, LEGIO_REQUIRED | LEGIO_BY_FACE, LEGIO_IDS_TERRAIN },
    { "pieces", N_("Number of pieces for each roll"), LEGIO_FIELD_COUNT, LEGIO_REQUIRED | LEGIO_BY_FACE | LEGIO_IN_GRID }),
};

const LegioForm legio_terrain_form = {
  "terrain", N_("Terrain"), N_("Add Terrain"),
  .fields = LEGIO_FIELDS (
    { "width", N_("Table width, in inches"), LEGIO_FIELD_COUNT, LEGIO_REQUIRED },
    { "depth", N_("Table depth, in inches"), LEGIO_FIELD_COUNT, LEGIO_REQUIRED },
    { "deployment", N_("Rows to deploy in"), LEGIO_FIELD_COUNT, LEGIO_REQUIRED },
    { "effects", N_("Tables that give its effects"), LEGIO_FIELD_MENTIONS, 0, LEGIO_IDS_TABLES }),
  .families = LEGIO_FAMILIES (
    { &country_form, N_("Terrain types, and their pieces for each roll"), LEGIO_PLACEMENT_LIST, .fewest = 1 },
    { &kind_form, N_("Pieces"), LEGIO_PLACEMENT_LIST, .fewest = 1 },
    { &grid_form, N_("Grids") }),
  .order = "grid kind country",
};

/* clang-format on */
