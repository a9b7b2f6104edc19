/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/computer.h"

#include "core/game/players/computer/deployment.h"
#include "core/game/players/computer/moves.h"
#include "core/game/players/computer/questions.h"
#include "core/game/players/computer/targets.h"
#include "core/game/players/distance-field.h"

#include <glib/gi18n.h>

typedef struct {
  int body;
  int urgency;     /* the lowest goes first */
  gboolean waited; /* it has once let the others go first, to see who else attacks */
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
  if (position->awaiting != LEGIO_AWAIT_TARGETS)
    legio_outlook_update (memory->outlook, position);

  g_array_set_size (memory->tasks, 0);
  LEGIO_FOREACH_BODY (body, position, position->asked)
    {
      Task task = { body };

      if (position->awaiting == LEGIO_AWAIT_MOVES)
        task.urgency =
            legio_body_profile (position, body)->commander
                ? LEGIO_NO_WAY
                : legio_position_distance_to_enemy (position, position->bodies[body].cell);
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

static gboolean
is_attack (const LegioDecision *decision)
{
  return decision->acts && decision->reason >= LEGIO_REASON_ATTACK &&
         decision->reason <= LEGIO_REASON_CATCH;
}

static gboolean
do_next_task (Memory *memory, const LegioPosition *position, LegioDecision *decision)
{
  const Task task = g_array_index (memory->tasks, Task, memory->tasks->len - 1);

  g_array_set_size (memory->tasks, memory->tasks->len - 1);
  if (!legio_position_has (position, task.body))
    return FALSE;
  if (choose (memory->outlook, position, task.body, decision) && !task.waited)
    {
      postpone (memory, task);
      return FALSE;
    }

  /* It has another go if it fails its test, or if its target evades. */
  if (is_attack (decision))
    g_array_append_val (memory->tasks, task);
  return decision->acts;
}

static LegioOrder
decide (gpointer data, const LegioPosition *position)
{
  Memory *memory = data;
  LegioDecision decision;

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
  LegioOutlook *outlook = legio_outlook_new (position->setup, &legio_steady_weights);
  LegioDecision decision = { 0 };

  legio_outlook_update (outlook, position);
  choose (outlook, position, body, &decision);
  legio_outlook_free (outlook);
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
