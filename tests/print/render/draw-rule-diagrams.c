/* SPDX-License-Identifier: MIT */

/* Draws the diagrams of docs/game-rules.md into the current folder. The game itself says what each
 * cell is, and who fights whom, so they cannot disagree with it. */

#include "core/game/aiming.h"
#include "core/game/engagement.h"
#include "print/render/map/counters.h"
#include "print/render/map/lettering.h"
#include "tests/support/scenes.h"

#include <math.h>

#define INK 0x3b3424
#define MAX_PANELS 6

/* Every panel is centred on this cell. */
#define MIDDLE "H9"

typedef struct {
  guint32 colour; /* 0 for plain ground */
  const char *label;
} Marking;

typedef struct {
  const char *caption;
  LegioGridShape shape;
  const char *units;
  void (*prepare) (LegioScene *scene); /* may be NULL */
} Panel;

typedef struct {
  const char *file;
  int pixels;                                          /* to a cell */
  int reach;                                           /* in cells from the middle */
  Marking (*mark) (const LegioScene *scene, int cell); /* may be NULL */
  Panel panels[MAX_PANELS];
} Diagram;

static Marking
mark_steps (const LegioScene *scene, int cell)
{
  const LegioBoard *board = &scene->setup->board;
  const LegioBody *body = &scene->position->bodies[0];
  const int direction = legio_board_direction (board, body->cell, cell);
  const LegioOrder step = { LEGIO_ORDER_MOVE, .facing = body->facing, .n_legs = 1,
                            .legs = { { (gint16) cell, body->facing } } };

  if (direction == LEGIO_NO_FACING)
    return (Marking){ 0 };
  if (legio_position_check (scene->position, &step) != LEGIO_ALLOWED)
    return (Marking){ 0, "turn first" };
  if (ABS (legio_board_points (board, body->facing, direction)) > 1)
    return (Marking){ 0xf0c9a8, "back" };
  return (Marking){ 0xa9d4f5, legio_board_is_diagonal (board, direction) ? "1½" : "1" };
}

static Marking
mark_approach (const LegioScene *scene, int cell)
{
  static const Marking markings[] = {
    [LEGIO_APPROACH_FRONT] = { 0xa9d4f5, "front" },
    [LEGIO_APPROACH_LEFT] = { 0xfbf0b8, "flank" },
    [LEGIO_APPROACH_RIGHT] = { 0xfbf0b8, "flank" },
    [LEGIO_APPROACH_REAR] = { 0xf0b8a0, "rear" },
  };
  const LegioBody *body = &scene->position->bodies[0];

  return markings[legio_board_approach (&scene->setup->board, body->cell, body->facing, cell)];
}

static Marking
mark_arc (const LegioScene *scene, int cell)
{
  return legio_body_check_aim (scene->position, 0, cell) == LEGIO_ALLOWED
             ? (Marking){ 0xf7c873, "•" }
             : (Marking){ 0 };
}

static void
open_order (LegioScene *scene)
{
  scene->position->bodies[0].open = TRUE;
  scene->position->bodies[0].hits /= 2;
}

static void
wound (LegioScene *scene)
{
  scene->position->bodies[0].hits = 3;
}

static void
attack_with_all (LegioScene *scene)
{
  LEGIO_FOREACH_BODY (body, scene->position, LEGIO_SIDE_SOUTH)
    legio_scene_play (scene, (LegioOrder){ LEGIO_ORDER_ATTACK, body }, "");
}

#define SQUARE LEGIO_GRID_SQUARE
#define HEX LEGIO_GRID_HEX
#define FAR_FOE "; N X1 W HI*LS,Sh"

/* clang-format off */
static const Diagram diagrams[] = {
  { "counters.png", 96, 0, NULL, {
    { "South", SQUARE, "S H9 N HI*PK,Sh" FAR_FOE },
    { "North", SQUARE, "S X1 N HI*PK,Sh; N H9 SE HC*J,B,Sh" },
    { "3 hits left", SQUARE, "S H9 N HI*PK,Sh" FAR_FOE, wound },
    { "Skirmishing", SQUARE, "S H9 N LI*Sl,Sh" FAR_FOE, open_order },
    { "Disordered", SQUARE, "S H9 N HC*LS,Sh; N H6 S El*J" },
    { "With a General", SQUARE, "S H9 N HI*Pi,Sh; S H9 N General" FAR_FOE } } },
  { "facing.png", 72, 1, mark_steps, {
    { "Facing north", SQUARE, "S H9 N HI*LS,Sh" FAR_FOE },
    { "Facing north-east", SQUARE, "S H9 NE HI*LS,Sh" FAR_FOE },
    { "On hexes", HEX, "S H9 NE HI*LS,Sh" FAR_FOE } } },
  { "flanks.png", 48, 2, mark_approach, {
    { "Facing north", SQUARE, "S H9 N HI*LS,Sh" FAR_FOE },
    { "Facing north-east", SQUARE, "S H9 NE HI*LS,Sh" FAR_FOE },
    { "On hexes", HEX, "S H9 NE HI*LS,Sh" FAR_FOE } } },
  { "arcs.png", 38, 2, mark_arc, {
    { "Foot", SQUARE, "S H9 N LI*B" FAR_FOE },
    { "Skirmishing foot", SQUARE, "S H9 N LI*B" FAR_FOE, open_order },
    { "Riders", SQUARE, "S H9 N LC*B" FAR_FOE },
    { "Chariots", SQUARE, "S H9 N LCh*B" FAR_FOE } } },
  { "melee.png", 110, 1, NULL, {
    { "Each arrow is one unit’s blows", SQUARE,
      "S H10 N HI*Pi,Sh; S G9 E HC*LS,Sh; N H9 S HI*LS,Sh; N I9 S MI*SS,Sh; N I8 S LI*J,Sh", attack_with_all } } },
};
/* clang-format on */

static void
draw_cells (const LegioBrush *brush, LegioLettering *lettering, const Diagram *diagram,
            const LegioScene *scene)
{
  const LegioBoard *board = &scene->setup->board;
  const int middle = legio_scene_cell (scene, MIDDLE);

  for (int cell = 0; cell < board->n_cells; cell++)
    {
      const LegioCell at = legio_grid_cell (&board->grid, cell);
      const LegioCell centre = legio_grid_cell (&board->grid, middle);
      const LegioPoints distance =
          legio_board_is_hex (board)
              ? legio_board_distance (board, middle, cell)
              : LEGIO_POINT * MAX (ABS (at.column - centre.column), ABS (at.row - centre.row));
      Marking marking = { 0 };

      if (distance > diagram->reach * LEGIO_POINT)
        continue;
      if (diagram->mark != NULL && cell != middle)
        marking = diagram->mark (scene, cell);

      legio_brush_cell (brush, at);
      legio_brush_fill_and_edge (brush, marking.colour != 0 ? marking.colour : 0xe4ebc8, 0x9aa07e,
                                 0.018);
      legio_brush_colour (brush, INK, 1);
      if (marking.label != NULL)
        legio_lettering_draw (lettering, brush, legio_vector_of_cell (&board->grid, at), 0.28, 0.84,
                              marking.label);
    }
}

/* Each keeps to its right, or on a diagonal to its left, clear of the swords and of the others. */
static void
draw_blows (const LegioBrush *brush, const LegioPosition *position)
{
  g_autoptr (LegioEngagement) engagement = legio_engagement_new (position);

  for (int body = 0; body < position->n_bodies; body++)
    if (engagement->targets[body] != LEGIO_NO_BODY)
      {
        const LegioVector from = legio_counter_look (position, body).centre;
        const LegioVector to = legio_counter_look (position, engagement->targets[body]).centre;

        cairo_save (brush->cr);
        cairo_translate (brush->cr, (from.x + to.x) / 2, (from.y + to.y) / 2);
        cairo_rotate (brush->cr, atan2 (to.y - from.y, to.x - from.x));
        if (legio_vector_distance (from, to) > 1.1)
          cairo_scale (brush->cr, 1, -1);
        legio_brush_line (brush, (LegioVector){ -0.16, 0.23 }, 0.18, 0);
        cairo_rel_line_to (brush->cr, 0, -0.06);
        cairo_rel_line_to (brush->cr, 0.15, 0.09);
        cairo_rel_line_to (brush->cr, -0.15, 0.09);
        cairo_rel_line_to (brush->cr, 0, -0.06);
        cairo_rel_line_to (brush->cr, -0.18, 0);
        cairo_close_path (brush->cr);
        legio_brush_fill_and_edge (brush, 0xf6c445, INK, 0.014);
        cairo_restore (brush->cr);
      }
}

/* About the origin, in a square `size` across. */
static void
draw_panel (cairo_t *cr, const Diagram *diagram, const Panel *panel, double size)
{
  g_autoptr (LegioScene) scene = legio_scene_new (NULL, panel->shape, panel->units, NULL);
  g_autoptr (LegioCounterPainter) painter = legio_counter_painter_new (scene->setup);
  g_autoptr (LegioLettering) lettering = legio_lettering_new ();
  const LegioBrush brush = { cr, &scene->setup->board.grid };
  const LegioVector middle =
      legio_vector_of_board_cell (&scene->setup->board, legio_scene_cell (scene, MIDDLE));

  if (panel->prepare != NULL)
    panel->prepare (scene);

  legio_brush_colour (&brush, INK, 1);
  legio_lettering_draw (lettering, &brush, (LegioVector){ 0, size / 2 }, 15.0 / diagram->pixels,
                        size, panel->caption);

  cairo_save (cr);
  cairo_rectangle (cr, -size / 2, -size / 2, size, size);
  cairo_clip (cr);
  cairo_translate (cr, -middle.x, -middle.y);
  draw_cells (&brush, lettering, diagram, scene);
  legio_draw_position (painter, cr, scene->position, NULL);
  draw_blows (&brush, scene->position);
  cairo_restore (cr);
}

static gboolean
draw_diagram (const Diagram *diagram)
{
  const double size = 2 * diagram->reach + 1 + 36.0 / diagram->pixels;
  const int side = (int) (size * diagram->pixels);
  cairo_surface_t *surface;
  cairo_status_t status;
  cairo_t *cr;
  int n_panels = 0;

  while (n_panels < MAX_PANELS && diagram->panels[n_panels].caption != NULL)
    n_panels++;
  surface = cairo_image_surface_create (CAIRO_FORMAT_RGB24, n_panels * side, side + 18);
  cr = cairo_create (surface);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_paint (cr);
  cairo_scale (cr, diagram->pixels, diagram->pixels);
  cairo_translate (cr, size / 2, size / 2);
  for (int i = 0; i < n_panels; i++)
    {
      draw_panel (cr, diagram, &diagram->panels[i], size);
      cairo_translate (cr, size, 0);
    }

  status = cairo_surface_write_to_png (surface, diagram->file);
  if (status != CAIRO_STATUS_SUCCESS)
    g_printerr ("%s: %s\n", diagram->file, cairo_status_to_string (status));
  cairo_destroy (cr);
  cairo_surface_destroy (surface);
  return status == CAIRO_STATUS_SUCCESS;
}

int
main (void)
{
  for (guint i = 0; i < G_N_ELEMENTS (diagrams); i++)
    if (!draw_diagram (&diagrams[i]))
      return 1;
  return 0;
}
