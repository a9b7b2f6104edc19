/* SPDX-License-Identifier: MIT */

#include "app/game/board/playback.h"

#include "app/game/board/badges.h"
#include "app/game/board/symbols.h"

#include <math.h>

/* In seconds. */
#define SLIDE_TIME 0.28
#define LONG_SLIDE_TIME 0.6
#define FLASH_TIME 1.0

/* More scenes than this at once are a jump, and are not shown. */
#define MAX_SCENES 12

/* First its blows flash, if it has any, and then all its moves slide at once. */
typedef struct {
  LegioSetup *setup;
  LegioPosition *from;
  LegioPosition *to;
  GArray *events;
  double flash_time;
  double slide_time;
} Scene;

struct LegioPlayback {
  GPtrArray *scenes;
  double elapsed; /* of the first */
};

static void
scene_free (gpointer data)
{
  Scene *scene = data;

  legio_position_free (scene->from);
  legio_position_free (scene->to);
  legio_setup_unref (scene->setup);
  g_array_unref (scene->events);
  g_free (scene);
}

LegioPlayback *
legio_playback_new (void)
{
  LegioPlayback *playback = g_new0 (LegioPlayback, 1);

  playback->scenes = g_ptr_array_new_with_free_func (scene_free);
  return playback;
}

void
legio_playback_free (LegioPlayback *playback)
{
  g_ptr_array_unref (playback->scenes);
  g_free (playback);
}

void
legio_playback_skip (LegioPlayback *playback)
{
  g_ptr_array_set_size (playback->scenes, 0);
  playback->elapsed = 0;
}

static gboolean
is_blow (const LegioEvent *event)
{
  return event->kind == LEGIO_EVENT_SHOOT || event->kind == LEGIO_EVENT_STRIKE;
}

static gboolean
has_blows (const GArray *events)
{
  for (guint i = 0; i < events->len; i++)
    if (is_blow (&g_array_index (events, LegioEvent, i)))
      return TRUE;
  return FALSE;
}

static gboolean
has_changes (const Scene *scene)
{
  for (int body = 0; body < scene->to->n_bodies; body++)
    if (scene->from->bodies[body].cell != scene->to->bodies[body].cell ||
        scene->from->bodies[body].facing != scene->to->bodies[body].facing)
      return TRUE;
  return FALSE;
}

/* Plays the plies from `first` to just before `end` in `position`, as one scene. */
static void
add_scene (LegioPlayback *playback, LegioPosition *position, const GPtrArray *plies, guint first,
           guint end)
{
  Scene *scene = g_new0 (Scene, 1);

  scene->setup = legio_setup_ref (position->setup);
  scene->from = legio_position_copy (position);
  scene->events = g_array_new (FALSE, FALSE, sizeof (LegioEvent));
  for (guint i = first; i < end; i++)
    {
      const LegioPly *ply = plies->pdata[i];

      legio_position_repeat (position, ply);
      g_array_append_vals (scene->events, ply->events->data, ply->events->len);
    }
  scene->to = legio_position_copy (position);
  scene->flash_time = has_blows (scene->events) ? FLASH_TIME : 0;

  /* The other side's whole move takes longer to follow than a move that one has just ordered. */
  if (has_changes (scene))
    scene->slide_time = position->asked != scene->from->asked ||
                                position->awaiting != scene->from->awaiting || end < plies->len
                            ? LONG_SLIDE_TIME
                            : SLIDE_TIME;
  if (scene->flash_time + scene->slide_time > 0)
    g_ptr_array_add (playback->scenes, scene);
  else
    scene_free (scene);
}

void
legio_playback_add (LegioPlayback *playback, const LegioGame *before, const LegioGame *after)
{
  g_autoptr (GPtrArray) plies = legio_game_list_plies (after);
  g_autoptr (LegioPosition) position = legio_position_copy (before->position);
  guint first = before->n_plies;

  for (guint i = first; i < plies->len && playback->scenes->len <= MAX_SCENES; i++)
    if (has_blows (((const LegioPly *) plies->pdata[i])->events))
      {
        add_scene (playback, position, plies, first, i);
        add_scene (playback, position, plies, i, i + 1);
        first = i + 1;
      }
  if (playback->scenes->len > MAX_SCENES)
    legio_playback_skip (playback);
  else
    add_scene (playback, position, plies, first, plies->len);
}

static double
length_of (const Scene *scene)
{
  return scene->flash_time + scene->slide_time;
}

void
legio_playback_advance (LegioPlayback *playback, double seconds)
{
  playback->elapsed += seconds;
  while (playback->scenes->len > 0 && playback->elapsed >= length_of (playback->scenes->pdata[0]))
    {
      playback->elapsed -= length_of (playback->scenes->pdata[0]);
      g_ptr_array_remove_index (playback->scenes, 0);
    }
  if (playback->scenes->len == 0)
    playback->elapsed = 0;
}

double
legio_playback_get_time_left (const LegioPlayback *playback)
{
  double left = -playback->elapsed;

  LEGIO_FOREACH (const Scene, scene, playback->scenes)
    left += length_of (scene);
  return left;
}

static LegioVector
locate (const Scene *scene, int cell)
{
  return legio_vector_of_board_cell (&scene->setup->board, cell);
}

/* The hits that a body takes in the scene. */
static int
count_hits (const Scene *scene, int body)
{
  const int left = legio_position_has (scene->to, body) ? scene->to->bodies[body].hits : 0;

  return scene->from->bodies[body].hits - left;
}

static void
draw_flashes (const Scene *scene, cairo_t *cr, double share)
{
  const LegioBrush brush = { cr, &scene->setup->board.grid };
  const double glow = fabs (sin (share * 2 * G_PI));

  for (guint i = 0; i < scene->events->len; i++)
    {
      const LegioEvent *event = &g_array_index (scene->events, LegioEvent, i);

      if (event->kind == LEGIO_EVENT_SHOOT && legio_position_has (scene->from, event->unit.body))
        legio_paint_arrow (&brush, locate (scene, scene->from->bodies[event->unit.body].cell),
                           locate (scene, event->to), LEGIO_COLOUR_SHOT, MIN (share * 5, 0.9));
    }

  for (int body = 0; body < scene->from->n_bodies; body++)
    if (legio_position_has (scene->from, body) && count_hits (scene, body) > 0)
      {
        const LegioVector at = locate (scene, scene->from->bodies[body].cell);

        legio_brush_circle (&brush, at, 0.55);
        legio_brush_fill (&brush, 0xff7800, 0.7 * glow);
        legio_paint_badge (&brush, (LegioVector){ at.x, at.y - 0.3 - 0.3 * share },
                           LEGIO_COLOUR_ATTACK,
                           legio_points_signed (-count_hits (scene, body) * LEGIO_POINT));
      }
}

/* The point that far along the cells that the body steps through. */
static LegioVector
follow_way (const Scene *scene, int body, double share)
{
  g_autoptr (GArray) way = g_array_new (FALSE, FALSE, sizeof (int));
  const int start = scene->from->bodies[body].cell;
  const int end = scene->to->bodies[body].cell;
  double along;
  guint leg;

  g_array_append_val (way, start);
  for (guint i = 0; i < scene->events->len; i++)
    {
      const LegioEvent *event = &g_array_index (scene->events, LegioEvent, i);

      if (event->unit.body == body && event->to != end &&
          (event->kind == LEGIO_EVENT_STEP || event->kind == LEGIO_EVENT_FALL_BACK))
        g_array_append_val (way, event->to);
    }
  g_array_append_val (way, end);

  along = share * (way->len - 1);
  leg = MIN ((guint) along, way->len - 2);
  return legio_vector_towards (locate (scene, g_array_index (way, int, leg)),
                               locate (scene, g_array_index (way, int, leg + 1)), along - leg);
}

/* One that leaves the table shrinks away. */
static void
draw_sliding (const Scene *scene, LegioCounterPainter *painter, cairo_t *cr, int body, double share)
{
  const gboolean was = legio_position_has (scene->from, body);
  const gboolean stays = legio_position_has (scene->to, body);
  LegioCounterLook look = legio_counter_look (stays ? scene->to : scene->from, body);
  const double size = MAX (stays ? 1 : 1 - share, 0.01);

  if (was && stays)
    {
      const double before =
          legio_facing_angle (&scene->setup->board, scene->from->bodies[body].facing);

      look.centre = follow_way (scene, body, share);
      look.angle = before + share * remainder (look.angle - before, 2 * G_PI);
    }
  cairo_save (cr);
  cairo_translate (cr, look.centre.x * (1 - size), look.centre.y * (1 - size));
  cairo_scale (cr, size, size);
  legio_draw_counter (painter, cr, &look);
  cairo_restore (cr);
}

void
legio_playback_draw (const LegioPlayback *playback, LegioCounterPainter *painter, cairo_t *cr)
{
  const Scene *scene = playback->scenes->pdata[0];
  double share;

  if (playback->elapsed < scene->flash_time)
    {
      legio_draw_position (painter, cr, scene->from, NULL);
      draw_flashes (scene, cr, playback->elapsed / scene->flash_time);
      return;
    }

  /* Eased at both ends. Generals come last, since they are drawn on their units. */
  share = (1 - cos (G_PI * (playback->elapsed - scene->flash_time) / scene->slide_time)) / 2;
  for (int generals = FALSE; generals <= TRUE; generals++)
    for (int body = 0; body < scene->to->n_bodies; body++)
      if (!legio_body_profile (scene->to, body)->commander == !generals &&
          (legio_position_has (scene->from, body) || legio_position_has (scene->to, body)))
        draw_sliding (scene, painter, cr, body, share);
}
