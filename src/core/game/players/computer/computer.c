/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/computer.h"

#include "core/game/players/computer/deployment.h"
#include "core/game/players/computer/moves.h"
#include "core/game/players/computer/questions.h"
#include "core/game/players/computer/skirmishing.h"
#include "core/game/players/computer/targets.h"
#include "core/game/players/distance-field.h"

#include <glib/gi18n.h>

typedef struct {
  int body;
  int urgency;     /* the lowest goes first */
  gboolean waited; /* it has once let the others go first, to see who else attacks */
  gboolean moved;  /* only its standing orders are left to give */
} Task;

typedef struct {
  LegioOutlook *outlook;
  guint turn; /* this and the next two are those of the phase that is planned */
  LegioSide mover;
  LegioAwait awaiting;
  GArray *tasks; /* of Task: the bodies that are still to be given orders, the next one last */
} Memory;

gpointer
legio_computer_new_memory (const LegioSetup *setup, const LegioWeights *weights)
{
  Memory *memory = g_new0 (Memory, 1);

  memory->outlook = legio_outlook_new (setup, weights);
  memory->awaiting = LEGIO_AWAIT_NOTHING;
  memory->tasks = g_array_new (FALSE, FALSE, sizeof (Task));
  return memory;
}

static gpointer
new_steady (const LegioSetup *setup)
{
  return legio_computer_new_memory (setup, &legio_steady_weights);
}

static gpointer
new_cautious (const LegioSetup *setup)
{
  return legio_computer_new_memory (setup, &legio_cautious_weights);
}

static gpointer
new_bold (const LegioSetup *setup)
{
  return legio_computer_new_memory (setup, &legio_bold_weights);
}

static void
free_memory (gpointer data)
{
  Memory *memory = data;

  legio_outlook_free (memory->outlook);
  g_array_unref (memory->tasks);
  g_free (memory);
}

guint
legio_computer_count_effort (gconstpointer memory)
{
  return ((const Memory *) memory)->outlook->effort;
}

static int
compare_tasks (gconstpointer a, gconstpointer b)
{
  const Task *first = a;
  const Task *second = b;

  return first->urgency != second->urgency ? second->urgency - first->urgency
                                           : second->body - first->body;
}

/* The nearest to the enemy go first, and Generals last. */
static void
plan_phase (Memory *memory, const LegioPosition *position)
{
  memory->turn = position->turn;
  memory->mover = position->mover;
  memory->awaiting = position->awaiting;

  g_array_set_size (memory->tasks, 0);
  LEGIO_FOREACH_BODY (body, position, position->asked)
    {
      Task task = { body };

      if (legio_body_profile (position, body)->commander)
        task.urgency = LEGIO_NO_WAY;
      else if (position->awaiting == LEGIO_AWAIT_MOVES)
        legio_outlook_nearest_enemy (memory->outlook, position->bodies[body].cell, &task.urgency);
      g_array_append_val (memory->tasks, task);
    }
  g_array_sort (memory->tasks, compare_tasks);
}

/* Puts a task after all the rest but the Generals'. */
static void
postpone (Memory *memory, Task task)
{
  guint place = 0;

  while (place < memory->tasks->len &&
         g_array_index (memory->tasks, Task, place).urgency == LEGIO_NO_WAY)
    place++;
  task.waited = TRUE;
  g_array_insert_val (memory->tasks, place, task);
}

/* Returns whether it would be as well to ask again, once the others have moved. */
static gboolean
choose (LegioOutlook *outlook, const LegioPosition *position, int body, LegioDecision *decision)
{
  if (position->awaiting == LEGIO_AWAIT_MOVES)
    return legio_choose_move (outlook, position, body, decision);

  if (position->awaiting == LEGIO_AWAIT_DEPLOYMENT)
    legio_choose_place (outlook, position, body, decision);
  else if (position->awaiting == LEGIO_AWAIT_TARGETS)
    legio_choose_target (outlook, position, body, decision);
  else
    legio_choose_answer (outlook, position, body, decision);
  return FALSE;
}

/* An attacker has another go if it fails its test or its target evades, and so has a body that has
 * changed its order. */
static void
follow_up (Memory *memory, const LegioPosition *position, Task task, const LegioDecision *decision)
{
  const LegioReason reason = decision->reason;

  if (reason == LEGIO_REASON_OPEN)
    g_array_append_vals (memory->tasks, &(Task){ legio_body_twin (task.body) }, 1);
  if (reason == LEGIO_REASON_CLOSE)
    task.body = MIN (task.body, legio_body_twin (task.body));

  task.moved = reason != LEGIO_REASON_OPEN && reason != LEGIO_REASON_CLOSE &&
               (reason < LEGIO_REASON_ATTACK || reason > LEGIO_REASON_CATCH);
  if (!task.moved || position->bodies[task.body].open)
    g_array_append_val (memory->tasks, task);
}

static gboolean
do_next_task (Memory *memory, const LegioPosition *position, LegioDecision *decision)
{
  const Task task = g_array_index (memory->tasks, Task, memory->tasks->len - 1);

  g_array_set_size (memory->tasks, memory->tasks->len - 1);
  if (!legio_position_has (position, task.body))
    return FALSE;

  if (task.moved)
    legio_choose_evading (memory->outlook, position, task.body, decision);
  else if (choose (memory->outlook, position, task.body, decision) && !task.waited)
    {
      postpone (memory, task);
      return FALSE;
    }
  else if (position->awaiting == LEGIO_AWAIT_MOVES)
    follow_up (memory, position, task, decision);
  return decision->acts;
}

static LegioOrder
decide (gpointer data, const LegioPosition *position)
{
  Memory *memory = data;
  LegioDecision decision;

  legio_outlook_update (memory->outlook, position);
  if (position->awaiting == LEGIO_AWAIT_FIRST || position->awaiting == LEGIO_AWAIT_EVASION)
    {
      choose (memory->outlook, position, LEGIO_NO_BODY, &decision);
      return decision.order;
    }

  if (memory->turn != position->turn || memory->mover != position->mover ||
      memory->awaiting != position->awaiting)
    plan_phase (memory, position);
  while (memory->tasks->len > 0)
    if (do_next_task (memory, position, &decision))
      return decision.order;

  memory->awaiting = LEGIO_AWAIT_NOTHING;
  return (LegioOrder){ LEGIO_ORDER_END };
}

LegioDecision
legio_computer_explain (const LegioPosition *position, int body)
{
  g_autoptr (LegioOutlook) outlook = legio_outlook_new (position->setup, &legio_steady_weights);
  LegioDecision decision = { 0 };

  outlook->explains = TRUE;
  legio_outlook_update (outlook, position);
  choose (outlook, position, body, &decision);
  return decision;
}

const LegioPlayer legio_computer_player = {
  .id = "computer",
  .name = N_ ("Computer"),
  .summary = N_ ("Keeps its line, picks its fights and looks for flanks"),
  .style = N_ ("Steady"),
  .new_memory = new_steady,
  .free_memory = free_memory,
  .decide = decide,
};

const LegioPlayer legio_cautious_player = {
  .id = "cautious",
  .name = N_ ("Cautious computer"),
  .summary = N_ ("Comes on slowly, and attacks only with the odds on its side"),
  .style = N_ ("Cautious"),
  .new_memory = new_cautious,
  .free_memory = free_memory,
  .decide = decide,
};

const LegioPlayer legio_bold_player = {
  .id = "bold",
  .name = N_ ("Bold computer"),
  .summary = N_ ("Comes on fast, and takes risks to get to grips"),
  .style = N_ ("Bold"),
  .new_memory = new_bold,
  .free_memory = free_memory,
  .decide = decide,
};
