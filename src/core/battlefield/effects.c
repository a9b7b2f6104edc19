/* SPDX-License-Identifier: MIT */

#include "core/battlefield/effects.h"

#include "core/base/percent.h"
#include "core/rules/samples.h"

#include <glib/gi18n.h>

LegioTags
legio_terrain_situation (const LegioTerrainKind *kind, const LegioRules *rules)
{
  LegioTags tags = { 0 };
  LegioTag tag;

  if (kind != NULL && kind->rules == rules)
    return kind->situation;

  for (guint i = 0; kind != NULL && kind->situations[i] != NULL; i++)
    if (legio_rules_find_tag (rules, kind->situations[i], &tag))
      legio_tags_add (&tags, tag);
  return tags;
}

gboolean
legio_terrain_excludes (const LegioTerrainKind *kind, const LegioRoster *roster,
                        const LegioRow *row)
{
  LegioUnitState state = legio_roster_unit_state (roster, row);

  if (kind == NULL || kind->unknown)
    return FALSE;

  state.situation = legio_terrain_situation (kind, roster->rules);
  return kind->impassable ||
         legio_unit_state_read (&state, LEGIO_TABLE_MOVE).kind == LEGIO_VALUE_IMPASSABLE;
}

/* Names that are gathered under one heading, each once, in the order that they came. */
typedef struct {
  char *heading;
  GPtrArray *names;
  LegioPoints amount; /* of its effect, where that is what it lists */
  guint cells;        /* that its troops cannot enter, where that is what it lists */
} Group;

static void
group_free (gpointer data)
{
  Group *group = data;

  g_free (group->heading);
  g_ptr_array_unref (group->names);
  g_free (group);
}

static Group *
gather (GPtrArray *groups, const char *heading, const char *name)
{
  Group *group = NULL;

  LEGIO_FOREACH (Group, other, groups)
    if (g_str_equal (other->heading, heading))
      group = other;

  if (group == NULL)
    {
      group = g_new0 (Group, 1);
      group->heading = g_strdup (heading);
      group->names = g_ptr_array_new_null_terminated (1, g_free, TRUE);
      g_ptr_array_add (groups, group);
    }
  if (!g_ptr_array_find_with_equal_func (group->names, name, g_str_equal, NULL))
    g_ptr_array_add (group->names, g_strdup (name));
  return group;
}

static char *
join_names (const GPtrArray *names)
{
  /* Translators: this goes between the names in a list. */
  return g_strjoinv (C_ ("list", ", "), (char **) names->pdata);
}

/* One sample unit's result in a table, on the terrain. */
typedef struct {
  LegioWorking *working;
  const LegioStep *base;
  gboolean affected; /* it reads another column there than in the open, or gets another total */
} Result;

static void
result_free (gpointer data)
{
  legio_working_free (((Result *) data)->working);
  g_free (data);
}

G_DEFINE_AUTOPTR_CLEANUP_FUNC (Result, result_free)

/* `state` is the unit on the terrain. Returns NULL if the table has nothing for it. */
static Result *
result_new (const LegioTable *table, LegioUnitState state)
{
  g_autoptr (LegioWorking) open = legio_table_evaluate (
      table,
      &(LegioSubject){ { state.unit, state.modifiers, .troop_modifiers = state.troop_modifiers } });
  Result result = { legio_table_evaluate (table, &(LegioSubject){ state }) };
  LegioValue total;

  if (result.working == NULL)
    return NULL;

  total = result.working->total;
  result.base = &g_array_index (result.working->steps, LegioStep, 0);
  result.affected = total.kind != LEGIO_VALUE_UNKNOWN &&
                    (open == NULL || !legio_value_equal (total, open->total) ||
                     ((total.number != 0 || total.kind == LEGIO_VALUE_IMPASSABLE) &&
                      result.base->column != g_array_index (open->steps, LegioStep, 0).column));
  return g_memdup2 (&result, sizeof result);
}

static gboolean
has_modifier (const Result *result, const LegioModifier *modifier)
{
  for (guint i = 0; i < result->working->steps->len; i++)
    if (g_array_index (result->working->steps, LegioStep, i).modifier == modifier)
      return TRUE;
  return FALSE;
}

/* Whether a unit of the same row gets another total, without the modifier. */
static gboolean
splits_row (const GPtrArray *results, const Result *result, const LegioModifier *modifier)
{
  LEGIO_FOREACH (const Result, other, results)
    if (other->base->row == result->base->row && other->base->column == result->base->column &&
        !has_modifier (other, modifier) &&
        !legio_value_equal (other->working->total, result->working->total))
      return TRUE;
  return FALSE;
}

/* The row's label, and after it the modifiers that set this unit apart from others of the row. */
static char *
name_troops (const GPtrArray *results, const Result *result)
{
  g_autoptr (GPtrArray) labels = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *joined = NULL;

  for (guint i = 0; i < result->working->steps->len; i++)
    {
      const LegioModifier *modifier = g_array_index (result->working->steps, LegioStep, i).modifier;

      if (modifier != NULL && modifier->effect != LEGIO_EFFECT_REMARK &&
          splits_row (results, result, modifier))
        g_ptr_array_add (labels, (gpointer) modifier->label);
    }
  if (labels->len == 0)
    return g_strdup (result->base->row->label);

  joined = join_names (labels);
  return g_strdup_printf ("%s (%s)", result->base->row->label, joined);
}

/* `size` is NULL unless the table's figures are to be measured. */
static void
gather_effect (GPtrArray *groups, const LegioTable *table, const LegioTableSize *size,
               const Result *result, const char *troops)
{
  const LegioValue total = result->working->total;
  g_autofree char *amount = size != NULL && total.kind == LEGIO_VALUE_NUMBER
                                ? legio_table_size_describe_distance (size, total.number)
                                : legio_value_describe (total);
  g_autofree char *heading = g_strdup_printf ("%s %s", table->name, amount);

  gather (groups, total.kind == LEGIO_VALUE_IMPASSABLE ? _ ("Impassable") : heading, troops)
      ->amount = total.kind == LEGIO_VALUE_NUMBER ? total.number : LEGIO_POINTS_MAX;
}

static void
gather_effects (GPtrArray *groups, const LegioRules *rules, const LegioTable *table,
                const LegioTableSize *size, const LegioTerrainKind *kind, gboolean *complete)
{
  const LegioTags situation = legio_terrain_situation (kind, rules);
  g_autoptr (GPtrArray) samples = legio_table_sample_units (rules, table, complete);
  g_autoptr (GPtrArray) results = g_ptr_array_new_with_free_func (result_free);

  LEGIO_FOREACH (const LegioUnit, unit, samples)
    {
      Result *result = result_new (table, (LegioUnitState){ unit, NULL, situation });

      if (result != NULL)
        g_ptr_array_add (results, result);
    }

  /* The rows give only the order and the labels. */
  LEGIO_FOREACH (const LegioTableRow, row, table->rows)
    LEGIO_FOREACH (const Result, result, results)
      if (result->affected && result->base->row == row)
        {
          g_autofree char *troops = name_troops (results, result);

          gather_effect (groups, table, size, result, troops);
        }
}

/* The deployed troops for which special rules change what the terrain gives. */
static void
gather_exceptions (GPtrArray *groups, const LegioDeployment *deployment, const LegioTable *table,
                   const LegioTableSize *size, const LegioTerrainKind *kind)
{
  for (guint i = 0; i < deployment->counters->len; i++)
    {
      const LegioRow *row = legio_deployment_counter (deployment, i)->row;
      const LegioArmy *army = legio_roster_find_row_army (deployment->roster, row);
      LegioUnitState state = legio_roster_unit_state (deployment->roster, row);
      g_autoptr (Result) special = NULL;
      g_autoptr (Result) usual = NULL;
      g_autofree char *troops = NULL;

      if (army == NULL || (army->list->modifiers->len == 0 && state.troop_modifiers == NULL))
        continue;

      state.situation = legio_terrain_situation (kind, deployment->roster->rules);
      special = result_new (table, state);
      usual = result_new (table, (LegioUnitState){ state.unit, NULL, state.situation });
      if (special == NULL || usual == NULL || !(special->affected || usual->affected) ||
          legio_value_equal (special->working->total, usual->working->total))
        continue;

      /* Translators: a unit, and the army list that it is from. */
      troops = g_strdup_printf (_ ("%s (special rule of %s)"), legio_row_title (row), army->name);
      gather_effect (groups, table, size, special, troops);
    }
}

static int
compare_amounts (gconstpointer a, gconstpointer b, gpointer unused)
{
  const LegioPoints first = (*(Group *const *) a)->amount;
  const LegioPoints second = (*(Group *const *) b)->amount;

  return (first > second) - (first < second);
}

GStrv
legio_terrain_describe_effects (const LegioBattle *battle, const LegioTerrainKind *kind,
                                const LegioTableSize *for_moves)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (group_free);
  gboolean complete = TRUE;
  GStrv lines;

  LEGIO_FOREACH (const LegioTable, named, battle->terrain->effects)
    {
      const LegioTable *table = legio_rules_find_table (battle->rules, named->id);
      const LegioTableSize *size =
          table == legio_rules_table (battle->rules, LEGIO_TABLE_MOVE) ? for_moves : NULL;
      const guint first = groups->len;

      if (table == NULL || kind == NULL || kind->unknown)
        continue;
      gather_effects (groups, battle->rules, table, size, kind, &complete);
      for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
        gather_exceptions (groups, &battle->deployments[side], table, size, kind);
      if (groups->len > first)
        g_qsort_with_data (groups->pdata + first, (int) (groups->len - first), sizeof (gpointer),
                           compare_amounts, NULL);
    }

  lines = g_new0 (char *, groups->len + 2);
  if (!complete)
    lines[groups->len] = g_strdup (_ ("Troops with many options may differ. See their rosters."));
  for (guint i = 0; i < groups->len; i++)
    {
      const Group *group = groups->pdata[i];
      g_autofree char *names = join_names (group->names);

      /* Translators: an effect of terrain, then the troops that it falls on. */
      lines[i] = g_strdup_printf (C_ ("effect", "%s: %s"), group->heading, names);
    }
  return lines;
}

static void
gather_hindrance (GPtrArray *groups, const LegioBattle *battle, const LegioTerrainKind **cell_kinds,
                  const LegioRoster *roster, const LegioRow *row)
{
  g_autoptr (GPtrArray) names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
  g_autofree char *heading = NULL;
  guint cells = 0;
  gboolean only_some = FALSE;

  LEGIO_FOREACH (const LegioTerrainKind, kind, battle->terrain->kinds)
    {
      const guint before = cells;

      if (!legio_terrain_excludes (kind, roster, row))
        continue;
      for (int i = 0; i < legio_grid_count (&battle->grid); i++)
        cells += cell_kinds[i] == kind;
      if (cells > before)
        g_ptr_array_add (names, (gpointer) kind->name);
      only_some |= cells > before && !kind->impassable;
    }

  if (cells == 0)
    return;
  heading = join_names (names);
  /* Translators: those who are kept out only of ground that no troops can enter. */
  gather (groups, heading, only_some ? legio_row_title (row) : _ ("Even the nimblest troops"))
      ->cells = cells;
}

static int
compare_cells (gconstpointer a, gconstpointer b)
{
  return (int) (*(Group *const *) b)->cells - (int) (*(Group *const *) a)->cells;
}

GStrv
legio_battle_describe_hindrances (const LegioBattle *battle, LegioSide side)
{
  const LegioDeployment *deployment = &battle->deployments[side];
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (group_free);
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);
  const guint n_cells = (guint) legio_grid_count (&battle->grid);
  GStrv lines;

  for (guint i = 0; i < deployment->counters->len; i++)
    gather_hindrance (groups, battle, cell_kinds, deployment->roster,
                      legio_deployment_counter (deployment, i)->row);
  g_ptr_array_sort (groups, compare_cells);

  lines = g_new0 (char *, groups->len + 1);
  for (guint i = 0; i < groups->len; i++)
    {
      const Group *group = groups->pdata[i];
      g_autofree char *names = join_names (group->names);

      if (battle->size.gridless)
        /* Translators: a list of troops, a percentage, and a list of kinds of terrain. */
        lines[i] = g_strdup_printf (
            _ ("%s cannot enter about %s of the table (%s)."), names,
            LEGIO_PERCENT ("%u", MAX ((100 * group->cells + n_cells / 2) / n_cells, 1)),
            group->heading);
      else
        /* Translators: a list of troops, a number of cells, and a list of kinds of terrain. */
        lines[i] = g_strdup_printf (ngettext ("%s cannot enter %u cell (%s).",
                                              "%s cannot enter %u cells (%s).", group->cells),
                                    names, group->cells, group->heading);
    }
  return lines;
}
