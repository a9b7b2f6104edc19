/* SPDX-License-Identifier: MIT */

/* Takes the machine's speed out of a test. In lockstep the clock stands still and jobs wait, so
 * timers, frames and results arrive between the same two actions in every run. */

#pragma once

void legio_lockstep_begin (void);

/* Lets a quarter of a second pass, runs the waiting jobs, and draws the window. */
void legio_lockstep_advance (void);

void legio_lockstep_end (void);
