/* SPDX-License-Identifier: MIT */

/* What a player is told before an order, and of the working behind a result. */

#pragma once

#include "core/game/advice/attacks.h"
#include "core/game/advice/manoeuvre.h"
#include "core/game/story.h"

/* Such as "S7a Velites", for a body as it now is. */
char *legio_body_describe_name (const LegioPosition *position, int body);

/* Such as "Move 4.5 of 6 · Morale 90 · Range 8". */
char *legio_body_describe_figures (const LegioPosition *position, int body);

/* A line for each thing that holds it back or helps it. Empty if there is none. */
char *legio_body_describe_condition (const LegioPosition *position, int body);

/* With its working, or NULL if it is in good order. */
char *legio_body_explain_disorder (const LegioPosition *position, int body);

/* Such as "78%" or "evades": short enough for the map. */
char *legio_attack_describe_briefly (const LegioAttack *attack);

/* Such as "Attack N12 Hastati in the flank", and then what comes of it. */
char *legio_attack_describe_title (const LegioPosition *position, const LegioAttack *attack);
char *legio_attack_describe_outcome (const LegioPosition *position, const LegioAttack *attack);

/* The steps to each side's factor, and what the chance takes for granted. May be empty. */
char *legio_attack_describe_working (const LegioPosition *position, const LegioAttack *attack);

/* Such as "35%": the chance of a hit or more. */
char *legio_shot_describe_chance (const LegioPosition *position, int shooter, int target);
char *legio_shot_describe_working (const LegioPosition *position, int shooter, int target);

/* Where it goes and what is left of its move, or why it is refused. */
char *legio_manoeuvre_describe (const LegioPosition *position, const LegioManoeuvre *manoeuvre);

/* The steps to a line's factor, and how its dice were read. NULL for a line without dice. */
char *legio_story_line_explain (const LegioSetup *setup, const LegioStoryLine *line);
