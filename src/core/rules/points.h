/* SPDX-License-Identifier: MIT */

/* Exact numbers. Costs, factors and distances are all counted in hundredths, so that half points
 * add up without rounding and 275 is never 274.99999. */

#pragma once

#include "core/base/arrays.h"
#include "core/base/error.h"

typedef gint64 LegioPoints;

#define LEGIO_POINT ((LegioPoints) 100)

/* No single figure is larger, which keeps the sum over the largest roster inside 64 bits. */
#define LEGIO_POINTS_MAX (1000000 * LEGIO_POINT)

typedef enum {
  LEGIO_NUMBER_PLAIN,  /* "7.5" in every locale, for files */
  LEGIO_NUMBER_LOCAL,  /* "7.5" or "7,5", for people */
  LEGIO_NUMBER_SIGNED, /* "+0.5" or "−1", for people */
} LegioNumberStyle;

#define LEGIO_NUMBER_SIZE 32

/* Takes a point or a comma before at most two decimals, so "1,000" is refused and not misread. */
gboolean legio_points_parse (const char *text, LegioPoints *points);

const char *legio_points_print (char buffer[LEGIO_NUMBER_SIZE], LegioPoints points,
                                LegioNumberStyle style);

/* Each gives a string that lasts to the end of the enclosing block. */
#define LEGIO_NUMBER(points, style)                                                                \
  legio_points_print ((char[LEGIO_NUMBER_SIZE]){ 0 }, (points), (style))
#define legio_points_plain(points) LEGIO_NUMBER (points, LEGIO_NUMBER_PLAIN)
#define legio_points_local(points) LEGIO_NUMBER (points, LEGIO_NUMBER_LOCAL)
#define legio_points_signed(points) LEGIO_NUMBER (points, LEGIO_NUMBER_SIGNED)

/* The number by which ngettext() should choose a plural: a fraction is never singular. */
gulong legio_points_plural (LegioPoints points);

/* What a rule set counts its costs and limits in. */
typedef enum {
  LEGIO_MEASURE_POINTS,
  LEGIO_MEASURE_UNITS,
  LEGIO_MEASURE_STRIPS,
} LegioMeasure;

/* Such as "7.5 points" or "1 strip". */
char *legio_measure_describe (LegioMeasure measure, LegioPoints amount);

/* As a heading: "Points", "Units" or "Strips". */
const char *legio_measure_name (LegioMeasure measure);

/* Such as "281 of 275 points". */
char *legio_measure_describe_share (LegioMeasure measure, LegioPoints amount, LegioPoints limit);
