/* SPDX-License-Identifier: MIT */

#include "print/render/map/counters.h"

#include "core/base/text.h"
#include "core/game/engagement.h"
#include "print/render/map/emblems.h"
#include "print/render/map/lettering.h"

#include <math.h>

#define INK 0x2b2418
#define GOLD 0xf6c445
#define AMBER 0xff9d2e

/* A counter keeps within its cell at any angle, but for the tip of its front. */
#define HALF_WIDTH 0.4
#define SHOULDER 0.3
#define TIP 0.55
#define EDGE 0.03

/* A unit with more hits than this shows them as a fraction. */
#define MAX_HIT_BOXES 10

/* The most letters of a weapon's or a type's code. */
#define MAX_CODE 4

static const LegioVector origin = { 0, 0 };

/* One army is light on dark and the other dark on light, so that they differ without colour. */
typedef struct {
  guint32 body;
  guint32 face;
  guint32 edge;
  guint32 front;
} Livery;

static const Livery liveries[LEGIO_N_SIDES] = {
  [LEGIO_SIDE_SOUTH] = { LEGIO_SOUTH_COLOUR, 0xffffff, 0x0e2444, 0x9fd0ff },
  [LEGIO_SIDE_NORTH] = { 0xfffdf7, LEGIO_NORTH_COLOUR, 0x6e0f18, 0xb81d2a },
};

struct LegioCounterPainter {
  LegioSetup *setup;
  LegioLettering *lettering;
  GPtrArray *codes; /* by profile */
};

/* The first two of its weapons, or its type if it has none. */
static char *
make_code (const LegioUnit *unit)
{
  g_autoptr (GPtrArray) weapons = g_ptr_array_new_null_terminated (2, g_free, TRUE);

  for (guint i = 0; i < unit->n_choices && weapons->len < 2; i++)
    if (unit->choices[i].option->group->several)
      g_ptr_array_add (weapons, legio_text_start (unit->choices[i].id, MAX_CODE));
  if (weapons->len == 0)
    return legio_text_start (unit->type_id, MAX_CODE);
  return g_strjoinv (",", (char **) weapons->pdata);
}

LegioCounterPainter *
legio_counter_painter_new (const LegioSetup *setup)
{
  LegioCounterPainter *painter = g_new (LegioCounterPainter, 1);

  *painter = (LegioCounterPainter){ legio_setup_ref (setup), legio_lettering_new (),
                                    g_ptr_array_new_with_free_func (g_free) };
  for (guint i = 0; i < setup->n_profiles; i++)
    g_ptr_array_add (painter->codes, make_code (setup->profiles[i].state.unit));
  return painter;
}

void
legio_counter_painter_free (LegioCounterPainter *painter)
{
  g_ptr_array_unref (painter->codes);
  legio_lettering_free (painter->lettering);
  legio_setup_unref (painter->setup);
  g_free (painter);
}

LegioVector
legio_vector_of_board_cell (const LegioBoard *board, int cell)
{
  return legio_vector_of_cell (&board->grid, legio_grid_cell (&board->grid, cell));
}

double
legio_facing_angle (const LegioBoard *board, int facing)
{
  return 2 * G_PI * facing / board->n_facings;
}

static LegioCounterLook
read_look (const LegioEngagement *engagement, int body)
{
  const LegioPosition *position = engagement->position;
  const LegioBody *own = &position->bodies[body];
  LegioCounterLook look = {
    .body = body,
    .centre = legio_vector_of_board_cell (&position->setup->board, own->cell),
    .angle = legio_facing_angle (&position->setup->board, own->facing),
    .hits = own->hits,
    .open = own->open != 0,
  };

  if (legio_body_profile (position, body)->commander)
    look.attached = legio_position_body_at (position, own->cell) != LEGIO_NO_BODY;
  else
    {
      g_auto (LegioCauses) causes = { 0 };

      legio_engagement_find_causes (engagement, body, &causes);
      look.disorder = legio_causes_read (&causes);
    }
  return look;
}

LegioCounterLook
legio_counter_look (const LegioPosition *position, int body)
{
  g_autoptr (LegioEngagement) engagement = legio_engagement_new (position);

  return read_look (engagement, body);
}

/* Facing east. A formed unit is a block, and a stand in skirmish order is round. */
static void
trace_body (cairo_t *cr, gboolean open, double grow)
{
  const double half = HALF_WIDTH + grow;
  const double bevel = 0.11;

  cairo_move_to (cr, TIP + 1.3 * grow, 0);
  if (open)
    cairo_arc (cr, 0, 0, half, G_PI / 4, -G_PI / 4);
  else
    for (int sign = 1; sign >= -1; sign -= 2)
      {
        const LegioVector flank[] = { { SHOULDER + 0.6 * grow, half },
                                      { bevel - half, half },
                                      { -half, half - bevel } };

        for (int i = 0; i < 3; i++)
          cairo_line_to (cr, flank[1 + sign * (i - 1)].x, sign * flank[1 + sign * (i - 1)].y);
      }
  cairo_close_path (cr);
}

static void
paint_body (const LegioBrush *brush, const Livery *livery, const LegioCounterLook *look)
{
  const LegioVector shoulder =
      look->open ? (LegioVector){ HALF_WIDTH * G_SQRT2 / 2, HALF_WIDTH * G_SQRT2 / 2 }
                 : (LegioVector){ SHOULDER, HALF_WIDTH };
  cairo_t *cr = brush->cr;

  cairo_save (cr);
  cairo_rotate (cr, look->angle);
  if (look->open)
    {
      cairo_set_dash (cr, (const double[]){ 0.1, 0.075 }, 2, 0);
      trace_body (cr, TRUE, EDGE);
      legio_brush_stroke (brush, livery->edge, 1, 2.2 * EDGE);
    }
  else
    {
      trace_body (cr, FALSE, EDGE);
      legio_brush_fill (brush, livery->edge, 1);
    }
  trace_body (cr, look->open, 0);
  legio_brush_fill (brush, livery->body, 1);

  cairo_move_to (cr, shoulder.x, -shoulder.y);
  cairo_line_to (cr, TIP, 0);
  cairo_line_to (cr, shoulder.x, shoulder.y);
  cairo_line_to (cr, shoulder.x - 0.04, shoulder.y);
  cairo_line_to (cr, HALF_WIDTH - 0.02, 0);
  cairo_line_to (cr, shoulder.x - 0.04, -shoulder.y);
  legio_brush_fill (brush, livery->front, 1);
  cairo_restore (cr);
}

/* A tall box for each hit left and a low one for each lost, with a gap between the stands. */
static void
paint_hits (LegioCounterPainter *painter, const LegioBrush *brush, const LegioProfile *profile,
            const LegioCounterLook *look)
{
  const guint stands = look->open ? 1 : profile->strength.stands;
  const guint hits = MAX (look->hits, profile->strength.hits * stands / profile->strength.stands);
  const double gap = 0.03;
  const double pitch = MIN (0.12, (0.52 - gap * (stands - 1)) / hits);
  const double left = -(pitch * (hits - 0.25) + gap * (stands - 1)) / 2;

  if (hits > MAX_HIT_BOXES)
    {
      g_autofree char *fraction = g_strdup_printf ("%u/%u", look->hits, hits);

      legio_lettering_draw (painter->lettering, brush, (LegioVector){ 0, 0.26 }, 0.19, 0.5,
                            fraction);
      return;
    }

  for (guint i = 0; i < hits; i++)
    {
      const guint stand = i * stands / hits;

      cairo_rectangle (brush->cr, left + pitch * i + gap * stand, 0.31, 0.75 * pitch,
                       i < look->hits ? -0.115 : -0.022);
    }
  cairo_fill (brush->cr);
}

static void
paint_badge (const LegioBrush *brush, LegioVector centre, double radius, guint32 fill, guint32 rim,
             double rim_width)
{
  legio_brush_circle (brush, centre, radius);
  legio_brush_fill (brush, rim, 1);
  legio_brush_circle (brush, centre, radius - rim_width);
  legio_brush_fill (brush, fill, 1);
}

/* A warning triangle, with the degrees in it. */
static void
paint_disorder (LegioCounterPainter *painter, const LegioBrush *brush, LegioPoints disorder)
{
  legio_brush_line (brush, (LegioVector){ 0.36, -0.52 }, 0.19, 0.34);
  cairo_rel_line_to (brush->cr, -0.38, 0);
  cairo_close_path (brush->cr);
  legio_brush_fill_and_edge (brush, AMBER, INK, 0.025);
  legio_lettering_draw (painter->lettering, brush, (LegioVector){ 0.36, -0.295 }, 0.23, 0.24,
                        legio_points_local (disorder));
}

static void
paint_unit (LegioCounterPainter *painter, const LegioBrush *brush, const LegioProfile *profile,
            const LegioCounterLook *look)
{
  const Livery *livery = &liveries[profile->side];

  paint_body (brush, livery, look);
  legio_brush_colour (brush, livery->face, 1);

  /* Without the side's letter. */
  legio_lettering_draw (painter->lettering, brush, (LegioVector){ 0, -0.225 }, 0.32, 0.52,
                        legio_body_name (painter->setup, look->body, look->open) + 1);
  legio_paint_emblem (brush, profile->state.unit->arm, (LegioVector){ -0.2, 0.04 }, 0.27);
  legio_lettering_draw (painter->lettering, brush, (LegioVector){ 0.155, 0.04 }, 0.25, 0.39,
                        painter->codes->pdata[profile - painter->setup->profiles]);
  paint_hits (painter, brush, profile, look);
  if (look->disorder > 0)
    paint_disorder (painter, brush, look->disorder);
}

static void
paint_star (const LegioBrush *brush, LegioVector centre, double radius)
{
  for (int i = 0; i < 10; i++)
    {
      const double reach = i % 2 == 0 ? radius : 0.42 * radius;

      cairo_line_to (brush->cr, centre.x + reach * sin (i * G_PI / 5),
                     centre.y - reach * cos (i * G_PI / 5));
    }
  cairo_fill (brush->cr);
}

/* A five-pointed star in a gold ring: at a corner of his unit, or with his number if alone. */
static void
paint_general (LegioCounterPainter *painter, const LegioBrush *brush, const LegioProfile *profile,
               const LegioCounterLook *look)
{
  const Livery *livery = &liveries[profile->side];
  const LegioVector centre = look->attached ? (LegioVector){ -0.37, -0.27 } : origin;
  const double radius = look->attached ? 0.19 : 0.41;

  paint_badge (brush, centre, radius, GOLD, livery->edge, 0.02);
  legio_brush_circle (brush, centre, 0.8 * radius - 0.015);
  legio_brush_fill (brush, livery->body, 1);
  legio_brush_colour (brush, livery->face, 1);
  paint_star (brush, look->attached ? centre : (LegioVector){ 0, 0.145 }, 0.135);
  if (!look->attached)
    legio_lettering_draw (painter->lettering, brush, (LegioVector){ 0, -0.135 }, 0.29, 0.38,
                          legio_body_name (painter->setup, look->body, FALSE) + 1);
}

static LegioBrush
begin_at (const LegioCounterPainter *painter, cairo_t *cr, LegioVector centre)
{
  cairo_save (cr);
  cairo_new_path (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_set_line_cap (cr, CAIRO_LINE_CAP_BUTT);
  cairo_set_line_join (cr, CAIRO_LINE_JOIN_ROUND);
  return (LegioBrush){ cr, &painter->setup->board.grid };
}

void
legio_draw_counter (LegioCounterPainter *painter, cairo_t *cr, const LegioCounterLook *look)
{
  const LegioProfile *profile = painter->setup->units[look->body / 2].profile;
  const LegioBrush brush = begin_at (painter, cr, look->centre);

  (profile->commander ? paint_general : paint_unit) (painter, &brush, profile, look);
  cairo_restore (cr);
}

static void
draw_swords (const LegioCounterPainter *painter, cairo_t *cr, LegioVector centre)
{
  const LegioBrush brush = begin_at (painter, cr, centre);

  cairo_scale (cr, 0.85, 0.85);
  paint_badge (&brush, origin, 0.17, INK, 0xffffff, 0.02);
  for (int sign = -1; sign <= 1; sign += 2)
    {
      legio_brush_line (&brush, (LegioVector){ sign * -0.085, 0.085 }, sign * 0.175, -0.175);
      legio_brush_line (&brush, (LegioVector){ sign * -0.085, 0.015 }, sign * 0.07, 0.07);
    }
  legio_brush_stroke (&brush, 0xffffff, 1, 0.028);
  cairo_restore (cr);
}

static gboolean
is_shown (const LegioPosition *position, const gboolean *hidden, int body)
{
  return legio_position_has (position, body) && (hidden == NULL || !hidden[body]);
}

static void
draw_melees (const LegioCounterPainter *painter, cairo_t *cr, const LegioEngagement *engagement,
             const gboolean *hidden)
{
  const LegioPosition *position = engagement->position;
  const LegioBoard *board = &position->setup->board;

  LEGIO_FOREACH_BODY (body, position, LEGIO_SIDE_SOUTH)
    for (int direction = 0; direction < board->n_facings; direction++)
      {
        const int foe = legio_body_enemy_towards (position, body, direction);

        if (is_shown (position, hidden, body) && is_shown (position, hidden, foe) &&
            (engagement->targets[body] == foe || engagement->targets[foe] == body ||
             (position->bodies[body].contacts >> direction & 1) != 0))
          draw_swords (painter, cr,
                       legio_vector_towards (
                           legio_vector_of_board_cell (board, position->bodies[body].cell),
                           legio_vector_of_board_cell (board, position->bodies[foe].cell), 0.5));
      }
}

void
legio_draw_position (LegioCounterPainter *painter, cairo_t *cr, const LegioPosition *position,
                     const gboolean *hidden)
{
  g_autoptr (LegioEngagement) engagement = legio_engagement_new (position);

  /* Generals come second, since they lie on top. */
  for (int generals = FALSE; generals <= TRUE; generals++)
    for (int body = 0; body < position->n_bodies; body++)
      if (is_shown (position, hidden, body) &&
          legio_body_profile (position, body)->commander == generals)
        {
          const LegioCounterLook look = read_look (engagement, body);

          legio_draw_counter (painter, cr, &look);
        }
  draw_melees (painter, cr, engagement, hidden);
}
