/* SPDX-License-Identifier: MIT */

#include "tests/support/scene-scripts.h"

#include "core/base/text.h"
#include "tests/support/output.h"

static const char *const verbs[LEGIO_N_ORDER_KINDS] = {
  [LEGIO_ORDER_END] = "end",           [LEGIO_ORDER_PLACE] = "place",
  [LEGIO_ORDER_GO_FIRST] = "first",    [LEGIO_ORDER_ATTACK] = "attack",
  [LEGIO_ORDER_OPEN] = "open",         [LEGIO_ORDER_CLOSE] = "close",
  [LEGIO_ORDER_EVADE] = "evade",       [LEGIO_ORDER_AIM] = "aim",
  [LEGIO_ORDER_WILL_EVADE] = "evades", [LEGIO_ORDER_WILL_JOIN] = "joins",
  [LEGIO_ORDER_ASK_ME] = "ask",        [LEGIO_ORDER_CONCEDE] = "concede",
};

static void
read_argument (const LegioScene *scene, LegioOrder *order, const char *word)
{
  if (order->kind == LEGIO_ORDER_PLACE || order->kind == LEGIO_ORDER_OPEN)
    order->cell = legio_scene_cell (scene, word);
  else if (order->kind != LEGIO_ORDER_AIM)
    order->yes = g_str_equal (word, "yes");
  else if (g_ascii_isupper (word[0]))
    order->target = legio_scene_body (scene, word);
  else
    order->aim = g_str_equal (word, "hold") ? LEGIO_AIM_HOLD_FIRE : LEGIO_AIM_LIKELIEST;
}

LegioOrder
legio_scene_order (const LegioScene *scene, const char *text)
{
  const gboolean has_body = g_ascii_isupper (text[0]);
  g_auto (GStrv) words = g_strsplit (text, " ", -1);
  LegioOrder order = { .cell = LEGIO_NO_CELL, .target = LEGIO_NO_BODY };

  while (order.kind < LEGIO_N_ORDER_KINDS && g_strcmp0 (verbs[order.kind], words[has_body]) != 0)
    order.kind++;
  if (order.kind == LEGIO_N_ORDER_KINDS)
    return legio_scene_move (scene, words[0], text + strlen (words[0]) + 1);

  if (has_body)
    order.body = legio_scene_body (scene, words[0]);
  if (words[has_body + 1] != NULL)
    read_argument (scene, &order, words[has_body + 1]);
  return order;
}

LegioBody *
legio_scene_unit (const LegioScene *scene, const char *name)
{
  return &scene->position->bodies[legio_scene_body (scene, name)];
}

void
legio_scene_skip_to (LegioScene *scene, LegioSide mover, LegioPhase phase)
{
  scene->position->mover = scene->position->asked = mover;
  scene->position->phase = phase;
  scene->position->awaiting = phase == LEGIO_PHASE_SHOOT ? LEGIO_AWAIT_TARGETS : LEGIO_AWAIT_MOVES;
}

#define name_of(setup, ref) legio_body_name ((setup), (ref).body, (ref).open)

static void
append_event (GString *text, const LegioSetup *setup, const LegioEvent *event)
{
  const LegioEventKind kind = event->kind;
  const gboolean placed =
      kind == LEGIO_EVENT_DEPLOY || kind == LEGIO_EVENT_OPEN || kind == LEGIO_EVENT_CLOSE;
  const char *side = event->side == LEGIO_SIDE_SOUTH ? "S" : "N";

  legio_text_add (text, "; ", "%s %s",
                  event->unit.body != LEGIO_NO_BODY ? name_of (setup, event->unit) : side,
                  legio_event_kind_id (kind));
  if (event->target.body != LEGIO_NO_BODY)
    g_string_append_printf (text, " %s", name_of (setup, event->target));
  if (placed || kind == LEGIO_EVENT_STEP || kind == LEGIO_EVENT_FALL_BACK)
    g_string_append_printf (text, " %s", legio_board_cell_name (&setup->board, event->to));
  if (placed || kind == LEGIO_EVENT_TURN)
    g_string_append_printf (text, " %s", legio_board_facing_name (&setup->board, event->facing));
  if (kind == LEGIO_EVENT_INITIATIVE)
    g_string_append_printf (text, " %d", event->roll);
  else if (event->roll > 0)
    g_string_append_printf (text, " %d (%d)", event->factor, event->roll);
  if (event->hits > 0)
    g_string_append_printf (text, " %d", event->hits);
}

/* `data` is the rest of the expected events. Past their last die it rolls as high as it can, so
 * that the comparison shows what happened. */
static int
roll_next (gpointer data, int sides)
{
  const char **rest = data;
  const char *bracket = strpbrk (*rest, "([");

  if (bracket == NULL)
    return sides;

  *rest = bracket + 1;
  return (int) MIN (g_ascii_strtoll (*rest, NULL, 10), sides);
}

static void
give (LegioPosition *position, LegioOrder order, const char *dice, GArray *events)
{
  g_autoptr (GError) error = NULL;

  g_array_set_size (events, 0);
  legio_position_apply (position, &order, &(LegioDiceCup){ roll_next, &dice }, events, &error);
  assert_no_error (error);
}

void
legio_scene_check_play (LegioScene *scene, const char *order, const char *events, const char *file,
                        int line)
{
  g_autofree char *expected =
      legio_test_replace (events, "\\[\\d+\\] ?|; (?=(\\[\\d+\\] ?)+$)", "");
  g_autoptr (GString) found = g_string_new (NULL);

  legio_scene_check_refusal (scene, order, LEGIO_ALLOWED, file, line);
  give (scene->position, legio_scene_order (scene, order), events, scene->events);
  for (guint i = 0; i < scene->events->len; i++)
    append_event (found, scene->setup, &g_array_index (scene->events, LegioEvent, i));
  _assert_string_equal (found->str, expected, file, line);
}

void
legio_scene_check_quiet (LegioScene *scene, const char *orders, const char *file, int line)
{
  g_auto (GStrv) texts = g_strsplit (orders, "; ", -1);

  for (char **text = texts; *text != NULL; text++)
    {
      legio_scene_check_refusal (scene, *text, LEGIO_ALLOWED, file, line);
      legio_scene_play (scene, legio_scene_order (scene, *text), "");
    }
}

static const char *
describe (LegioRefusal refusal)
{
  return refusal != LEGIO_ALLOWED ? legio_refusal_describe (refusal) : "Allowed.";
}

void
legio_scene_check_refusal (const LegioScene *scene, const char *order, LegioRefusal expected,
                           const char *file, int line)
{
  const LegioOrder parsed = legio_scene_order (scene, order);

  _assert_string_equal (describe (legio_position_check (scene->position, &parsed)),
                        describe (expected), file, line);
}

static const LegioEvent *
find_first_die (const GArray *events, LegioPhase phase, int body)
{
  for (guint i = 0; i < events->len; i++)
    {
      const LegioEvent *event = &g_array_index (events, LegioEvent, i);

      if (event->phase == phase && event->unit.body == body &&
          (event->kind == LEGIO_EVENT_SHOOT || event->kind == LEGIO_EVENT_STRIKE))
        return event;
    }
  return NULL;
}

void
legio_scene_check_factors (const LegioScene *scene, LegioPhase phase, const char *expected,
                           const char *file, int line)
{
  g_autoptr (LegioPosition) position = legio_position_copy (scene->position);
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (LegioEvent));
  g_autoptr (GString) found = g_string_new (NULL);
  LegioScene trial = { scene->setup, position, events };

  legio_scene_skip_to (&trial, position->mover,
                       phase == LEGIO_PHASE_SHOOT ? phase : LEGIO_PHASE_MOVE);
  give (position, (LegioOrder){ LEGIO_ORDER_END }, "", events);
  for (int body = 0; body < position->n_bodies; body++)
    {
      const LegioEvent *die = find_first_die (events, phase, body);

      if (die != NULL)
        legio_text_add (found, "; ", "%s %s %d", name_of (scene->setup, die->unit),
                        name_of (scene->setup, die->target), die->factor);
    }
  _assert_string_equal (found->str, expected, file, line);
}

void
legio_scene_check_body (const LegioScene *scene, const char *name, const char *expected,
                        const char *file, int line)
{
  const LegioBoard *board = &scene->setup->board;
  const LegioBody *body = legio_scene_unit (scene, name);
  g_autofree char *found =
      body->cell == LEGIO_NO_CELL
          ? g_strdup ("gone")
          : g_strdup_printf ("%s %s %d", legio_board_cell_name (board, body->cell),
                             legio_board_facing_name (board, body->facing), body->hits);

  _assert_string_equal (found, expected, file, line);
}
