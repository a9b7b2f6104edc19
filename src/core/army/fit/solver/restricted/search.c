/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/restricted/search.h"

#include "core/army/fit/solver/restricted/feasibility.h"
#include "core/army/fit/solver/restricted/multipliers.h"
#include "core/army/fit/solver/restricted/relaxation.h"

/* Looking a node up takes about as long as this many steps of the other loops. */
#define STEPS_PER_LOOKUP 40

/* What the allocator and the hash table add to a node. */
#define NODE_OVERHEAD 48

/* A state, and what is known of the best way to complete it, which serves every pass. */
typedef struct Node Node;

struct Node {
  LegioPenalty penalty; /* still to come: exact if it is solved, and else a lower bound */
  gboolean solved;
  guint n_units;    /* the best at its level, if it is solved */
  const Node *next; /* what they lead to; NULL after the last level */

  guint level;
  guint n_leeways;
  gint64 amount; /* still to be spent */
  LegioLeeway leeways[];
};

typedef struct {
  LegioSolver *solver;
  const LegioLevels *levels;
  const LegioFeasibility *feasibility;
  LegioRelaxation *estimate;
  GHashTable *nodes;
  gsize node_size;
  Node *probe; /* the state that is being looked up */
} Search;

static guint
node_hash (gconstpointer data)
{
  const guint64 golden_ratio = G_GUINT64_CONSTANT (0x9e3779b97f4a7c15);
  const Node *node = data;
  guint64 hash = ((guint64) node->amount << 16 | node->level) * golden_ratio;

  for (guint i = 0; i < node->n_leeways; i++)
    hash = (hash + (guint64) node->leeways[i].slack + ((guint64) node->leeways[i].residue << 20)) *
           golden_ratio;
  return (guint) (hash >> 32);
}

static gboolean
node_equal (gconstpointer a, gconstpointer b)
{
  const Node *first = a;
  const Node *second = b;

  return first->level == second->level && first->amount == second->amount &&
         memcmp (first->leeways, second->leeways, first->n_leeways * sizeof (LegioLeeway)) == 0;
}

static LegioPenalty
estimate_probe (const Search *search)
{
  const Node *probe = search->probe;

  return legio_relaxation_bound (search->estimate, probe->level, probe->amount, probe->leeways);
}

static Node *
find_or_add_node (Search *search, LegioPenalty estimate)
{
  Node *node = g_hash_table_lookup (search->nodes, search->probe);

  search->solver->n_steps += STEPS_PER_LOOKUP;
  if (node == NULL)
    {
      node = g_memdup2 (search->probe, search->node_size);
      node->penalty = estimate;
      node->solved = node->level == search->levels->levels->len;
      g_hash_table_add (search->nodes, node);
      legio_solver_reserve (search->solver, search->node_size + NODE_OVERHEAD);
      legio_solver_report_progress (search->solver);
    }
  else if (!node->solved)
    node->penalty = MAX (node->penalty, estimate);
  return node;
}

/* Whether `n_units` and then `next` leave earlier items alone than the node's best so far. */
static gboolean
wins_tie (const Search *search, const Node *node, guint n_units, const Node *next)
{
  LegioTieBreak tie = { G_MAXUINT, FALSE };
  const Node challenger = { .n_units = n_units, .next = next };

  for (const Node *a = &challenger, *b = node; a != b && a->next != NULL; a = a->next, b = b->next)
    {
      const LegioLevel *level = search->levels->levels->pdata[b->level];

      search->solver->n_steps += 1 + ABS ((gint64) a->n_units - b->n_units);
      legio_cost_group_break_tie (level->group, a->n_units, b->n_units, &tie);
    }
  return tie.first_keeps_it;
}

/* A bound on the node's penalty with `n_units`, for the price of one look-up. */
static LegioPenalty
estimate_quickly (const Search *search, const Node *node, LegioPenalty credit, guint n_units)
{
  const LegioLevel *level = search->levels->levels->pdata[node->level];
  const gint64 amount = node->amount - n_units * level->group->cost;
  const LegioPenalty rest = legio_relaxation_least (search->estimate, node->level + 1, amount);

  if (rest == LEGIO_UNREACHABLE)
    return rest;
  return level->penalties[n_units] + search->estimate->prices[node->level] * n_units + rest -
         credit;
}

/* NOLINTBEGIN(misc-no-recursion): it goes one call deeper for each level, and those are limited. */

static void expand (Search *search, Node *node, LegioPenalty budget);

/* Returns the node's penalty with `n_units`, or else a bound on it that is over the budget. Makes
 * them the node's best if they are. */
static LegioPenalty
try_units (Search *search, Node *node, guint n_units, LegioPenalty budget)
{
  const LegioLevel *level = search->levels->levels->pdata[node->level];
  const LegioPenalty own = level->penalties[n_units];
  LegioPenalty estimate;
  Node *next;

  search->probe->level = node->level + 1;
  search->probe->amount = node->amount - n_units * level->group->cost;
  if (!legio_levels_advance (search->levels, level, n_units, node->leeways,
                             search->probe->leeways) ||
      legio_feasibility_rules_out (search->feasibility, search->probe->level, search->probe->amount,
                                   search->probe->leeways))
    return LEGIO_UNREACHABLE;

  estimate = estimate_probe (search);
  if (own + estimate > budget)
    return own + estimate;

  next = find_or_add_node (search, estimate);
  expand (search, next, budget - own);
  if (next->penalty == LEGIO_UNREACHABLE)
    return LEGIO_UNREACHABLE;

  if (next->solved && own + next->penalty <= budget &&
      (!node->solved || own + next->penalty < budget || wins_tie (search, node, n_units, next)))
    {
      node->solved = TRUE;
      node->n_units = n_units;
      node->next = next;
    }
  return own + next->penalty;
}

static guint
find_likeliest (const Search *search, const Node *node, LegioPenalty credit)
{
  const LegioLevel *level = search->levels->levels->pdata[node->level];
  const LegioSpiral range = legio_level_spiral (level, node->amount, 0);
  LegioPenalty least = LEGIO_UNREACHABLE;
  guint likeliest = 0;

  for (guint n_units = range.least; n_units <= range.most; n_units++)
    {
      const LegioPenalty estimate = estimate_quickly (search, node, credit, n_units);

      likeliest = estimate < least ? n_units : likeliest;
      least = MIN (least, estimate);
    }
  search->solver->n_steps += 3 * (range.most + 1);
  return likeliest;
}

/* Solves the node, or else raises its bound over the budget. */
static void
expand (Search *search, Node *node, LegioPenalty budget)
{
  LegioPenalty least = LEGIO_UNREACHABLE;
  LegioPenalty credit;
  LegioSpiral spiral;
  guint n_units;

  if (node->solved || node->penalty > budget)
    return;

  /* An early answer lowers the budget for the rest. */
  credit = legio_relaxation_credit (search->estimate, node->leeways);
  spiral = legio_level_spiral (search->levels->levels->pdata[node->level], node->amount,
                               find_likeliest (search, node, credit));
  while (legio_spiral_next (&spiral, &n_units))
    {
      LegioPenalty penalty = estimate_quickly (search, node, credit, n_units);

      if (penalty <= budget && legio_solver_is_stopped (search->solver))
        return;
      if (penalty <= budget)
        penalty = try_units (search, node, n_units, budget);
      least = MIN (least, penalty);
      budget = MIN (budget, least);
    }
  node->penalty = least;
}

/* NOLINTEND(misc-no-recursion) */

/* Some answer must spend `total`. Returns NULL only if the solver has stopped. */
static const Node *
solve_first_node (Search *search, gint64 total)
{
  LegioSolver *solver = search->solver;
  g_autofree LegioPenalty *multipliers =
      legio_multipliers_for_penalty (solver, search->levels->all, total);
  Node *first;

  legio_relaxation_fill (search->estimate, search->levels, multipliers, TRUE);
  if (legio_solver_is_stopped (solver))
    return NULL;

  search->probe->amount = total;
  legio_levels_start (search->levels, search->probe->leeways);
  first = find_or_add_node (search, estimate_probe (search));
  for (LegioPenalty margin = solver->denominator / 4;
       !first->solved && !legio_solver_is_stopped (solver); margin *= 2)
    expand (search, first, first->penalty + margin);
  return legio_solver_is_stopped (solver) ? NULL : first;
}

static gboolean
find_best (const LegioLevels *levels, const LegioFeasibility *feasibility, gint64 total,
           guint *counts)
{
  const gsize node_size = sizeof (Node) + levels->inequalities->len * sizeof (LegioLeeway);
  g_autoptr (GHashTable) nodes = g_hash_table_new_full (node_hash, node_equal, g_free, NULL);
  g_autoptr (LegioRelaxation) estimate = legio_relaxation_new (levels, total);
  g_autofree Node *probe = g_malloc0 (node_size);
  Search search = { levels->solver, levels, feasibility, estimate, nodes, node_size, probe };
  const Node *first;

  probe->n_leeways = levels->inequalities->len;
  first = estimate != NULL ? solve_first_node (&search, total) : NULL;
  for (const Node *node = first; node != NULL && node->next != NULL; node = node->next)
    legio_cost_group_add_counts (((LegioLevel *) levels->levels->pdata[node->level])->group,
                                 node->n_units, counts);
  return first != NULL;
}

gboolean
legio_search_restricted (LegioSolver *solver, const GPtrArray *bounds, guint *counts)
{
  g_autoptr (LegioLevels) levels = legio_levels_new (solver, bounds);
  g_autoptr (LegioFeasibility) feasibility = levels != NULL ? legio_feasibility_new (levels) : NULL;
  gint64 total;

  return feasibility != NULL && legio_feasibility_find_highest_total (feasibility, &total) &&
         find_best (levels, feasibility, total, counts);
}
