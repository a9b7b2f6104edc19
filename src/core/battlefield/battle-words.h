/* SPDX-License-Identifier: MIT */

/* Descriptions of a battle and its terrain, for the window, the sheets and the command line. */

#pragma once

#include "core/battlefield/battle.h"

/* The scenario's title. Without one, such as "Rome against Carthage", or "Battlefield: Woods"
 * until there are two armies. */
char *legio_battle_describe_title (const LegioBattle *battle);

/* "Seed 42" while that seed gives this table, and otherwise why it does not. */
char *legio_battle_describe_origin (const LegioBattle *battle);

/* A sentence on how far the offset rows of hexes reach past the table, or NULL if they do not. */
char *legio_grid_describe_overhang (const LegioGrid *grid, const LegioTableSize *size);

/* A sentence on the side's counters that are outside its zone, or NULL. The usual rows are only a
 * convenience, so only a zone that was painted is held to. */
char *legio_battle_describe_strays (const LegioBattle *battle, LegioSide side);

/* A sentence for each zone, the turn limit and the break point, where the scenario sets them. */
GStrv legio_battle_describe_terms (const LegioBattle *battle);

/* Such as "Woods · Squares · Seed 42", with the table if it is not the rule set's. */
char *legio_battle_describe_setup (const LegioBattle *battle);

const char *legio_grid_shape_name (LegioGridShape shape);
const char *legio_side_name (LegioSide side);

/* Such as "North-west: rolled 7 for 4 pieces". */
char *legio_section_describe (const LegioBattle *battle, guint section);

/* The die that chose it, or that the player placed it. */
char *legio_piece_describe_roll (const LegioPiece *piece);

/* Every cell, in order. */
char *legio_piece_describe_cells (const LegioPiece *piece);

/* How far the table's width and depth reach, in the grid's units. The rule set's grid is stretched
 * over its table, and on any other the cells have their stated size. */
LegioFixedVector legio_battle_measured_extent (const LegioBattle *battle);

/* For a table with no grid, in the table's unit, east and south of its north-west corner: an area's
 * middle, or points along a path. Empty if the table's size is not known. */
char *legio_piece_describe_position (const LegioBattle *battle, const LegioPiece *piece);

/* A first line that names the cell and what is in it, and then a line for each of its effects. */
char *legio_battle_describe_cell (const LegioBattle *battle, LegioCell cell);

/* Of LegioTerrainKind: those on the table, in the rule set's order. */
GPtrArray *legio_battle_list_kinds (const LegioBattle *battle);

/* Names the rule set that the terrain tables come from. NULL if they are the battle's own, or
 * if its own is missing, which mismatch.h reports. */
char *legio_battle_describe_borrowing (const LegioBattle *battle);
