/* SPDX-License-Identifier: MIT */

/* Holds the app's jobs back, so that a test can look at the window while one is under way, however
 * quick the machine is. */

#pragma once

/* A job counts until its result has arrived, even if it was stopped. */
int legio_jobs_count_unfinished (void);

/* Jobs that start from now on wait. */
void legio_jobs_hold (void);

/* Does the work of those that are waiting, in this thread. Their results arrive in the main loop.
 */
void legio_jobs_run_held (void);

/* The same, and later jobs run as usual. */
void legio_jobs_release (void);
