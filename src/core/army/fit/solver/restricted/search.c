/* SPDX-License-Identifier: MIT */

#include "core/army/fit/solver/restricted/search.h"

#include "core/army/fit/solver/restricted/multipliers.h"
#include "core/army/fit/solver/restricted/relaxation.h"

/* Looking a node up takes about as long as this many steps of the other loops. */
#define STEPS_PER_LOOKUP 40

/* What the allocator and the hash table add to a node. */
#define NODE_OVERHEAD 48

/* A state, and what is known of the best way to complete it. That depends on neither the total nor
 * the multipliers, so a node serves every pass. */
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
  GPtrArray *tests;          /* of LegioRelaxation, without the penalty */
  LegioRelaxation *estimate; /* with it */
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

static gboolean
probe_passes_tests (const Search *search)
{
  const Node *probe = search->probe;

  search->solver->n_steps += search->tests->len + probe->n_leeways;
  LEGIO_FOREACH (const LegioRelaxation, test, search->tests)
    if (legio_relaxation_bound (test, probe->level, probe->amount, probe->leeways) > 0)
      return FALSE;
  return TRUE;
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
      !probe_passes_tests (search))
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

/* Solves the node, or else raises its bound over the budget. */
static void
expand (Search *search, Node *node, LegioPenalty budget)
{
  const LegioLevel *level;
  LegioPenalty least = LEGIO_UNREACHABLE;
  LegioPenalty credit;
  gint64 most;
  gint64 likeliest;

  if (node->solved || node->penalty > budget)
    return;

  level = search->levels->levels->pdata[node->level];
  credit = legio_relaxation_credit (search->estimate, node->leeways);
  most =
      level->group->cost > 0 ? MIN (level->most, node->amount / level->group->cost) : level->most;
  likeliest = level->least;
  for (guint n = level->least; n <= most; n++)
    {
      const LegioPenalty estimate = estimate_quickly (search, node, credit, n);

      likeliest = estimate < least ? n : likeliest;
      least = MIN (least, estimate);
    }
  search->solver->n_steps += 2 * (most + 1);

  /* Outwards from the likeliest, since an early answer lowers the budget for the rest. */
  least = LEGIO_UNREACHABLE;
  for (gint64 up = likeliest, down = likeliest - 1; up <= most || down >= level->least;)
    {
      const gboolean rises =
          up <= most && (down < level->least || up - likeliest < likeliest - down);
      const guint n = rises ? up++ : down--;
      LegioPenalty penalty = estimate_quickly (search, node, credit, n);

      if (penalty <= budget && legio_solver_is_stopped (search->solver))
        return;
      if (penalty <= budget)
        penalty = try_units (search, node, n, budget);
      least = MIN (least, penalty);
      budget = MIN (budget, least);
    }
  node->penalty = least;
}

/* NOLINTEND(misc-no-recursion) */

/* Returns the solved first node, or NULL if no answer spends `total`. */
static const Node *
try_total (Search *search, gint64 total)
{
  LegioSolver *solver = search->solver;
  g_autofree LegioPenalty *multipliers = NULL;
  LegioPenalty margin = solver->denominator / 4;
  Node *root;

  search->probe->level = 0;
  search->probe->amount = total;
  for (guint i = 0; i < search->probe->n_leeways; i++)
    search->probe->leeways[i] =
        ((LegioInequality *) search->levels->inequalities->pdata[i])->leeway;
  if (!probe_passes_tests (search))
    return NULL;

  multipliers = legio_multipliers_for_penalty (solver, search->levels->all, total);
  legio_relaxation_fill (search->estimate, search->levels, multipliers, TRUE);
  if (legio_solver_is_stopped (solver))
    return NULL;

  root = find_or_add_node (search, estimate_probe (search));
  for (; !root->solved && root->penalty != LEGIO_UNREACHABLE; margin *= 2)
    {
      expand (search, root, MIN (root->penalty + margin, LEGIO_UNREACHABLE / 2));
      if (legio_solver_is_stopped (solver))
        return NULL;
    }
  return root->solved ? root : NULL;
}

static void
add_test (Search *search, const LegioPenalty *multipliers)
{
  LegioRelaxation *test = legio_relaxation_new (search->levels, search->solver->capacity);

  if (test == NULL)
    return;
  legio_relaxation_fill (test, search->levels, multipliers, FALSE);
  g_ptr_array_add (search->tests, test);
}

/* One for each inequality, and one for the sum of those that keep the total down. With none of
 * either, one says just which amounts can be spent. */
static void
add_tests (Search *search)
{
  const guint n_inequalities = search->levels->inequalities->len;
  g_autofree LegioPenalty *summed =
      legio_multipliers_for_total (search->solver, search->levels->all);
  g_autofree LegioPenalty *single = g_new0 (LegioPenalty, n_inequalities + 1);

  if (summed != NULL && n_inequalities > 1)
    add_test (search, summed);
  for (guint i = 0; i < MAX (n_inequalities, 1); i++)
    {
      single[i] = 1;
      add_test (search, single);
      single[i] = 0;
    }
}

gboolean
legio_search_restricted (LegioSolver *solver, const GPtrArray *bounds, guint *counts)
{
  g_autoptr (LegioLevels) levels = legio_levels_new (solver, bounds);
  g_autoptr (GPtrArray) tests =
      g_ptr_array_new_with_free_func ((GDestroyNotify) legio_relaxation_free);
  g_autoptr (GHashTable) nodes = g_hash_table_new_full (node_hash, node_equal, g_free, NULL);
  g_autoptr (LegioRelaxation) estimate =
      levels != NULL ? legio_relaxation_new (levels, solver->capacity) : NULL;
  g_autofree Node *probe = NULL;
  Search search = { solver, levels, tests, estimate, nodes };
  const Node *best = NULL;

  if (estimate == NULL)
    return FALSE;

  search.node_size = sizeof (Node) + levels->inequalities->len * sizeof (LegioLeeway);
  search.probe = probe = g_malloc0 (search.node_size);
  probe->n_leeways = levels->inequalities->len;
  add_tests (&search);

  for (gint64 total = solver->capacity;
       total >= 0 && best == NULL && !legio_solver_is_stopped (solver); total--)
    best = try_total (&search, total);

  for (const Node *node = best; node != NULL && node->next != NULL; node = node->next)
    legio_cost_group_add_counts (((LegioLevel *) levels->levels->pdata[node->level])->group,
                                 node->n_units, counts);
  return best != NULL;
}
