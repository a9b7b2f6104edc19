/* SPDX-License-Identifier: MIT */

/* Fit against the CBC solver, on seeded random lists with restrictions. Each term of a list is
 * written twice from the same dice: as XML for Legio, and as constraints for CBC. Costs are from
 * the rules' table. So CBC's model owes nothing to Legio's account of restrictions.
 *
 * LEGIO_SEED chooses other lists. */

#include "core/army/check.h"
#include "core/army/fit/fit.h"
#include "files/document/loading.h"
#include "tests/support/bench.h"

#include <math.h>

#define N_LISTS 100
#define MAX_ROWS 48
#define N_ALLIES 2
#define GENERAL_COST 25
#define USUAL_LIMIT 275

/* What a row is, if it is not one of the list's troops. */
enum { STRANGER = -1, FIRST_ALLY = -2 };

typedef struct {
  const char *type;
  const char *weapon; /* may be NULL */
  const char *arm;
  double cost;
  double elite_cost;
} Kind;

static const Kind kinds[] = {
  { "HI", "PK", "foot", 15, 17 },    { "HI", "LS", "foot", 14, 16 },
  { "HI", "SS", "foot", 13, 15 },    { "LHI", "J", "foot", 12, 14 },
  { "MI", "PK", "foot", 8.5, 9.5 },  { "MI", "LS", "foot", 8, 9 },
  { "MI", "B", "foot", 5, 6 },       { "LMI", "J", "foot", 7, 8 },
  { "LI", "J", "foot", 4, 5 },       { "LI", "B", "foot", 2.5, 3.5 },
  { "SHC", "LS", "horse", 21, 24 },  { "EHC", "LS", "horse", 18, 21 },
  { "HC", "J", "horse", 15, 17 },    { "MC", "J", "horse", 10, 12 },
  { "LC", "J", "horse", 9, 10 },     { "LC", "B", "horse", 7, 8 },
  { "LCh", "B", "chariot", 12, 14 }, { "ENG", NULL, "engine", 12.5, 14.5 },
};

/* No list has the stranger, and every ally has just the others. */
static const Kind stranger = { "LMI", "SS", "foot", 6.5 };
static const Kind allied[] = { { "MI", "SS", "foot", 7.5 }, { "HC", "LS", "horse", 15 } };

typedef struct {
  const Kind *kind;
  int troop;
  gboolean elite;
  guint count;
  gboolean locked;
} Row;

typedef struct {
  GRand *dice;
  guint limit;
  gboolean scales;
  guint n_troops;
  Row rows[MAX_ROWS];
  guint n_rows;
  double targets[MAX_ROWS];
  GString *list;
  GString *roster;
  GString *constraints;
  GString *integers;
} Problem;

static guint
roll (const Problem *problem, guint sides)
{
  return g_rand_int_range (problem->dice, 0, (int) sides);
}

static double
cost_of (const Row *row)
{
  return row->elite ? row->kind->elite_cost : row->kind->cost;
}

static void
append_troop (GString *xml, guint number, const Kind *kind)
{
  g_string_append_printf (xml, "<troop id='t%u' name='T%u' count='1' code='%s%s%s'", number, number,
                          kind->type, kind->weapon != NULL ? "*" : "",
                          kind->weapon != NULL ? kind->weapon : "");
}

/* Returns the row's bit in a set of rows. */
static guint64
add_row (Problem *problem, const Kind *kind, int troop, gboolean elite)
{
  const Row row = { kind, troop, elite, roll (problem, 5), roll (problem, 15) == 0 };

  g_string_append_printf (problem->roster, "<unit count='%u' type='%s' locked='%s'", row.count,
                          kind->type, row.locked ? "true" : "false");
  if (troop <= FIRST_ALLY)
    g_string_append_printf (problem->roster, " ally='ally%d'", FIRST_ALLY - troop);
  g_string_append (problem->roster, ">");
  if (kind->weapon != NULL)
    g_string_append_printf (problem->roster, "<option id='%s'/>", kind->weapon);
  g_string_append_printf (problem->roster, "%s</unit>\n", elite ? "<option id='Elite'/>" : "");

  problem->rows[problem->n_rows] = row;
  return (guint64) 1 << problem->n_rows++;
}

/* Writes the sum over some rows, and then the rest of the constraint. */
G_GNUC_PRINTF (4, 5)
static void
constrain (Problem *problem, guint64 rows, gboolean in_points, const char *format, ...)
{
  va_list args;

  g_string_append (problem->constraints, " 0 x0");
  for (guint i = 0; i < problem->n_rows; i++)
    if (rows >> i & 1)
      g_string_append_printf (problem->constraints, " + %g x%u",
                              in_points ? cost_of (&problem->rows[i]) : 1, i + 1);
  va_start (args, format);
  g_string_append_vprintf (problem->constraints, format, args);
  va_end (args);
  g_string_append_c (problem->constraints, '\n');
}

/* Writes attributes for the list's open element. */
static void
bound_units (Problem *problem, guint64 rows, guint min, guint max)
{
  const double scale = problem->scales ? problem->limit : USUAL_LIMIT;

  g_string_append_printf (problem->list, " min='%u' max='%u'", min, max);
  constrain (problem, rows, FALSE, " >= %g", floor (min * scale / USUAL_LIMIT));
  constrain (problem, rows, FALSE, " <= %g", ceil (max * scale / USUAL_LIMIT));
}

static void
bound_share (Problem *problem, guint64 rows, guint min, guint max)
{
  if (min > 0)
    g_string_append_printf (problem->list, " min-share='%u'", min);
  g_string_append_printf (problem->list, " max-share='%u'", max);
  constrain (problem, rows, TRUE, " >= %g", min * problem->limit / 100.0);
  constrain (problem, rows, TRUE, " <= %g", max * problem->limit / 100.0);
}

static void
add_troop (Problem *problem, const Kind *kind)
{
  const int troop = (int) problem->n_troops++;
  const guint64 plain = add_row (problem, kind, troop, FALSE);
  const guint64 elite = roll (problem, 4) == 0 ? add_row (problem, kind, troop, TRUE) : 0;

  append_troop (problem->list, troop, kind);
  if (roll (problem, 4) == 0)
    bound_units (problem, plain | elite, roll (problem, 2), 2 + roll (problem, 6));
  g_string_append (problem->list, ">");
  if (elite != 0)
    {
      g_string_append (problem->list, "<choice option='Elite'");
      bound_units (problem, elite, 0, 1 + roll (problem, 3));
      g_string_append (problem->list, "/>");
    }
  g_string_append (problem->list, "</troop>\n");
}

/* Names a few troops in an attribute, and returns their rows. */
static guint64
choose_troops (Problem *problem, const char *attribute, guint most)
{
  const guint first = roll (problem, problem->n_troops);
  guint64 rows = 0;

  g_string_append_printf (problem->list, " %s='", attribute);
  for (guint troop = 0; troop < problem->n_troops; troop++)
    if (troop == first || roll (problem, problem->n_troops) + 1 < most)
      {
        g_string_append_printf (problem->list, "%st%u", rows != 0 ? " " : "", troop);
        for (guint i = 0; i < problem->n_rows; i++)
          rows |= (guint64) (problem->rows[i].troop == (int) troop) << i;
      }
  g_string_append (problem->list, "'");
  return rows;
}

static guint64
choose_arm (Problem *problem)
{
  const char *arm = roll (problem, 2) == 0 ? "foot" : "horse";
  guint64 rows = 0;

  g_string_append_printf (problem->list, " any='%s'", arm);
  for (guint i = 0; i < problem->n_rows; i++)
    rows |= (guint64) g_str_equal (problem->rows[i].kind->arm, arm) << i;
  return rows;
}

/* The whole number k is how many times `per` goes into the other troops. */
static void
add_ratio (Problem *problem, guint number)
{
  const guint64 rows = choose_troops (problem, "troops", 2);
  const guint64 others = choose_troops (problem, "of", 3);
  const guint per = 2 + roll (problem, 3);
  const guint min = roll (problem, 5) == 0;
  const guint max = 1 + roll (problem, 3);

  g_string_append_printf (problem->list, " min='%u' max='%u' per='%u'", min, max, per);
  g_string_append_printf (problem->integers, " k%u\n", number);
  constrain (problem, others, FALSE, " - %u k%u >= 0", per, number);
  constrain (problem, others, FALSE, " - %u k%u <= %u", per, number, per - 1);
  constrain (problem, rows, FALSE, " - %u k%u >= 0", min, number);
  constrain (problem, rows, FALSE, " - %u k%u <= 0", max, number);
}

static void
add_quota (Problem *problem, guint number)
{
  const guint kind = roll (problem, 5);
  const guint min = roll (problem, 2) * roll (problem, 6);
  const guint spread = roll (problem, 8);

  g_string_append (problem->list, "<quota");
  if (kind == 0)
    add_ratio (problem, number);
  else if (kind <= 2)
    bound_units (problem, choose_troops (problem, "troops", 4), min, min + 2 + spread);
  else
    bound_share (problem, kind == 3 ? choose_arm (problem) : choose_troops (problem, "troops", 4),
                 5 * min, 5 * (min + 3 + spread));
  g_string_append (problem->list, "/>\n");
}

/* Each ally's switch is 1 if the army has any of its units. */
static void
add_allies (Problem *problem)
{
  for (guint ally = 0; ally < N_ALLIES; ally++)
    if (roll (problem, 3) == 0)
      {
        guint64 rows = 0;

        for (gsize i = 0; i < G_N_ELEMENTS (allied); i++)
          rows |= add_row (problem, &allied[i], FIRST_ALLY - (int) ally, FALSE);
        g_string_append_printf (problem->list, "<ally list='ally%u'", ally);
        bound_share (problem, rows, 0, 10 + roll (problem, 25));
        g_string_append (problem->list, "/>\n");
        constrain (problem, rows, FALSE, " - 200 a%u <= 0", ally);
      }
  constrain (problem, 0, FALSE, " + a0 + a1 <= 1");
  g_string_append (problem->integers, " a0\n a1\n");
}

static void
find_targets (Problem *problem)
{
  double room = problem->limit - GENERAL_COST;
  double present = 0;

  for (guint i = 0; i < problem->n_rows; i++)
    if (problem->rows[i].locked)
      room -= problem->rows[i].count * cost_of (&problem->rows[i]);
    else
      present += problem->rows[i].count * cost_of (&problem->rows[i]);

  for (guint i = 0; i < problem->n_rows; i++)
    {
      const Row *row = &problem->rows[i];

      problem->targets[i] = row->count * (row->locked || present == 0 ? 1 : room / present);
      g_string_append_printf (problem->integers, " x%u\n", i + 1);
      if (row->locked)
        constrain (problem, (guint64) 1 << i, FALSE, " = %u", row->count);
    }
}

static void
roll_problem (Problem *problem)
{
  static const guint limits[] = { 150, 200, 275, 275, 275, 300, 400, 550 };
  const gboolean closed = roll (problem, 2) != 0;

  problem->limit = limits[roll (problem, G_N_ELEMENTS (limits))];
  problem->scales = roll (problem, 2) != 0;
  g_string_printf (problem->list, "<list format='2' id='own' name='Own' closed='%s' scales='%s'>\n",
                   closed ? "true" : "false", problem->scales ? "true" : "false");
  g_string_printf (problem->roster, "<roster format='2' list='own'>\n");
  g_string_append (problem->list, "<troop id='general' name='General' code='General'/>\n");

  for (gsize i = 0; i < G_N_ELEMENTS (kinds); i++)
    if (i == 0 || roll (problem, 3) > 0)
      add_troop (problem, &kinds[i]);
  if (roll (problem, 4) == 0)
    constrain (problem, add_row (problem, &stranger, STRANGER, FALSE), FALSE,
               closed ? " <= 0" : " >= 0");
  add_allies (problem);
  for (guint n = 2 + roll (problem, 6); n > 0; n--)
    add_quota (problem, n);

  find_targets (problem);
  constrain (problem, G_MAXUINT64, TRUE, " <= %u", problem->limit - GENERAL_COST);
  legio_test_write ("own/lists/own.xml", g_string_append (problem->list, "</list>\n")->str);
  legio_test_write ("roster.xml",
                    g_string_append (problem->roster, "<unit type='General'/></roster>\n")->str);
}

/* Adds CBC's time to `ms`, less that of starting and reading the model. Returns NAN if it has no
 * answer. */
static double
run_cbc (const Problem *problem, const char *objective, double *ms)
{
  g_autofree char *model =
      g_strdup_printf ("Minimize\n%s\nSubject To\n%sGeneral\n%sEnd\n", objective,
                       problem->constraints->str, problem->integers->str);
  g_autoptr (LegioTestRun) idle = NULL;
  g_autoptr (LegioTestRun) run = NULL;
  gint64 start;
  gint64 between;

  legio_test_write ("model.lp", model);
  start = g_get_monotonic_time ();
  idle = legio_test_program ("cbc", "model.lp", "quit");
  between = g_get_monotonic_time ();
  run = legio_test_program ("cbc", "model.lp", "solve");
  *ms += (double) (g_get_monotonic_time () - between - (between - start)) / 1000;

  assert_int_equal (idle->status, 0);
  if (strstr (run->out, "Optimal solution found") != NULL)
    return g_ascii_strtod (strstr (run->out, "Objective value:") + strlen ("Objective value:"),
                           NULL);
  assert_contains (run->out, "infeasible");
  return NAN;
}

typedef struct {
  double total; /* NAN if there is no answer */
  double distance;
} Optimum;

/* The total first, and then the squares at that total, each given as all of its chords. */
static Optimum
solve_by_cbc (Problem *problem, double *ms)
{
  g_autoptr (GString) spending = g_string_new (NULL);
  g_autoptr (GString) squares = g_string_new (NULL);
  Optimum optimum = { 0 };

  for (guint i = 0; i < problem->n_rows; i++)
    {
      g_string_append_printf (spending, " - %g x%u", cost_of (&problem->rows[i]), i + 1);
      g_string_append_printf (squares, " + d%u", i);
    }
  optimum.total = -run_cbc (problem, spending->str, ms);
  if (isnan (optimum.total))
    return optimum;

  constrain (problem, G_MAXUINT64, TRUE, " = %g", optimum.total);
  for (guint i = 0; i < problem->n_rows; i++)
    for (guint k = 0; k <= optimum.total / cost_of (&problem->rows[i]); k++)
      {
        const double target = problem->targets[i];

        g_string_append_printf (problem->constraints, " d%u %+.9f x%u >= %.9f\n", i,
                                2 * target - 2 * k - 1, i + 1, target * target - k * (k + 1.0));
      }
  optimum.distance = run_cbc (problem, squares->str, ms);
  return optimum;
}

static Optimum
solve_by_fit (const Problem *problem, double *ms)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("own");
  g_autoptr (LegioRoster) roster =
      legio_roster_load ("roster.xml", &(LegioReadOptions){ catalog }, NULL);
  g_autoptr (GError) error = NULL;
  const gint64 start = g_get_monotonic_time ();
  g_autoptr (LegioRoster) fitted =
      legio_roster_fit (roster, &(LegioFitOptions){ problem->limit * LEGIO_POINT }, &error);
  g_autoptr (LegioVerdict) verdict = NULL;
  Optimum optimum = { 0 };

  *ms += (double) (g_get_monotonic_time () - start) / 1000;
  assert_non_null (roster->army);
  if (fitted == NULL)
    {
      assert_true (g_error_matches (error, LEGIO_FIT_ERROR, LEGIO_FIT_ERROR_NO_ANSWER));
      return (Optimum){ NAN };
    }

  verdict = legio_check (fitted, NULL);
  assert_true (verdict->legal);
  for (guint i = 0; i < problem->n_rows; i++)
    {
      optimum.total += legio_roster_row (fitted, i)->count * cost_of (&problem->rows[i]);
      optimum.distance += pow (legio_roster_row (fitted, i)->count - problem->targets[i], 2);
    }
  return optimum;
}

static void
write_allies (void)
{
  for (guint ally = 0; ally < N_ALLIES; ally++)
    {
      g_autofree char *path = g_strdup_printf ("own/lists/ally%u.xml", ally);
      g_autoptr (GString) xml = g_string_new (NULL);

      g_string_printf (xml, "<list format='1' id='ally%u' name='Ally'>", ally);
      for (guint i = 0; i < G_N_ELEMENTS (allied); i++)
        {
          append_troop (xml, i, &allied[i]);
          g_string_append (xml, " max='1'/>");
        }
      legio_test_write (path, g_string_append (xml, "</list>")->str);
    }
}

int
main (void)
{
  const char *seed = g_getenv ("LEGIO_SEED");
  g_autoptr (GRand) dice = g_rand_new_with_seed (seed != NULL ? strtoul (seed, NULL, 10) : 13);
  double ours = 0;
  double theirs = 0;
  guint n_agreed = 0;
  guint n_impossible = 0;

  legio_test_scratch_begin ();
  write_allies ();
  for (guint i = 0; i < N_LISTS; i++)
    {
      g_autoptr (GString) list = g_string_new (NULL);
      g_autoptr (GString) roster = g_string_new (NULL);
      g_autoptr (GString) constraints = g_string_new (NULL);
      g_autoptr (GString) integers = g_string_new (NULL);
      Problem problem = { dice, .list = list, roster, constraints, integers };
      Optimum fit;
      Optimum cbc;

      roll_problem (&problem);
      fit = solve_by_fit (&problem, &ours);
      cbc = solve_by_cbc (&problem, &theirs);
      n_impossible += isnan (cbc.total) != 0;
      if (isnan (cbc.total)
              ? isnan (fit.total)
              : fabs (fit.total - cbc.total) + fabs (fit.distance - cbc.distance) < 1e-3)
        n_agreed++;
      else
        g_print ("List %u: Fit has %g at a distance of %g, and CBC %g at %g.\n%s%s", i, fit.total,
                 fit.distance, cbc.total, cbc.distance, list->str, roster->str);
    }
  legio_test_scratch_end ();

  g_print ("Fit and CBC agree on %u of %u lists. CBC finds no army for %u.\n", n_agreed, N_LISTS,
           n_impossible);
  return !legio_bench_report ("Fitting random lists with restrictions", ours, "CBC", theirs, "ms",
                              0.1) ||
         n_agreed < N_LISTS;
}
