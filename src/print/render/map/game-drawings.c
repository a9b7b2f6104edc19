/* SPDX-License-Identifier: MIT */

#include "print/render/map/game-drawings.h"

#include "print/render/map/counters.h"
#include "print/render/map/score-chart.h"
#include "print/render/map/tracks.h"

#include <glib/gi18n.h>

#define POINTS_PER_CELL 36.0
#define SAMPLE_SIZE 28.0

/* A counter with its point, in cells. */
#define COUNTER_SIZE 1.2

typedef struct {
  LegioSetup *setup;
  LegioPosition *position;
  GArray *events; /* may be NULL */
  int body;       /* for a counter by itself */
} Subject;

static Subject *
subject_new (const LegioPosition *position, const GArray *events)
{
  const Subject subject = { legio_setup_ref (position->setup), legio_position_copy (position),
                            events != NULL ? g_array_ref ((GArray *) events) : NULL };

  return g_memdup2 (&subject, sizeof subject);
}

static void
subject_free (gpointer data)
{
  Subject *subject = data;

  g_clear_pointer (&subject->events, g_array_unref);
  legio_position_free (subject->position);
  legio_setup_unref (subject->setup);
  g_free (subject);
}

static void
enter_table (cairo_t *cr, const LegioSetup *setup, double width)
{
  const double scale = width / (legio_map_extent (&setup->board.grid).x + 2 * LEGIO_MAP_BORDER);

  cairo_scale (cr, scale, scale);
  cairo_translate (cr, LEGIO_MAP_BORDER, LEGIO_MAP_BORDER);
}

static void
draw_terrain (gpointer cr, double width, double height, gpointer data)
{
  const Subject *subject = data;

  enter_table (cr, subject->setup, width);
  legio_map_draw_landscape (cr, subject->setup->battle);
}

static void
draw_armies (gpointer cr, double width, double height, gpointer data)
{
  const Subject *subject = data;
  g_autoptr (LegioCounterPainter) painter = legio_counter_painter_new (subject->setup);

  enter_table (cr, subject->setup, width);
  if (subject->events != NULL)
    legio_draw_tracks (cr, &subject->setup->board, subject->events);
  legio_draw_position (painter, cr, subject->position, NULL);
}

static LegioDrawing
make_armies (const LegioPosition *position, const GArray *events)
{
  const LegioVector extent = legio_map_extent (&position->setup->board.grid);

  return (LegioDrawing){
    (extent.x + 2 * LEGIO_MAP_BORDER) * POINTS_PER_CELL,
    (extent.y + 2 * LEGIO_MAP_BORDER) * POINTS_PER_CELL,
    _ ("A map of the table, with every unit where it stands."),
    draw_armies,
    subject_new (position, events),
    subject_free,
  };
}

static LegioDrawing
make_terrain (const LegioPosition *position)
{
  LegioDrawing terrain = make_armies (position, NULL);

  terrain.draw = draw_terrain;
  return terrain;
}

static void
draw_counter (gpointer cr, double width, double height, gpointer data)
{
  const Subject *subject = data;
  g_autoptr (LegioCounterPainter) painter = legio_counter_painter_new (subject->setup);
  const LegioCounterLook look = {
    .body = subject->body,
    .centre = { COUNTER_SIZE / 2, COUNTER_SIZE / 2 },
    .hits = legio_body_profile (subject->position, subject->body)->strength.hits,
  };

  cairo_scale (cr, width / COUNTER_SIZE, height / COUNTER_SIZE);
  legio_draw_counter (painter, cr, &look);
}

static LegioDrawing
make_counter (const LegioPosition *position, LegioSide side)
{
  Subject *subject = subject_new (position, NULL);

  subject->body = 2 * position->setup->first_units[side];
  while (legio_body_profile (position, subject->body)->commander)
    subject->body += 2;
  return (LegioDrawing){
    SAMPLE_SIZE,
    SAMPLE_SIZE,
    side == LEGIO_SIDE_SOUTH ? _ ("Dark blue counters") : _ ("White and red counters"),
    draw_counter,
    subject,
    subject_free,
  };
}

const LegioGameDrawings legio_game_drawings = { make_terrain, make_armies, make_counter,
                                                legio_score_chart_new };
