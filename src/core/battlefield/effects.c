/* SPDX-License-Identifier: MIT */

#include "core/battlefield/effects.h"

#include <glib/gi18n.h>

static LegioTags
situation_in (const LegioTerrainKind *kind, const LegioRules *rules)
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

  if (kind == NULL)
    return FALSE;

  state.situation = situation_in (kind, roster->rules);
  return kind->impassable ||
         legio_unit_state_read (&state, LEGIO_TABLE_MOVE).kind == LEGIO_VALUE_IMPASSABLE;
}

guint
legio_terrain_column (const LegioRules *rules, const LegioTerrainKind *kind,
                      const LegioTable *table)
{
  LegioTags tags = situation_in (kind, rules);

  LEGIO_FOREACH (const LegioCountsAs, rule, table->counts_as)
    if (!rule->on_foe && legio_tags_has (&tags, rule->tag) &&
        legio_condition_holds (&rule->when, &tags, NULL))
      {
        legio_tags_remove (&tags, rule->tag);
        legio_tags_add (&tags, rule->as);
      }

  for (guint i = 0; i < table->columns->len; i++)
    if (legio_condition_holds (&((const LegioClause *) table->columns->pdata[i])->when, &tags,
                               NULL))
      return i;
  return 0;
}

LegioValue
legio_terrain_value (const LegioTableRow *row, guint column)
{
  return g_array_index (row->cells, LegioValue, MIN (column, row->cells->len - 1));
}

/* Names that are gathered under one heading, each once, in the order that they came. */
typedef struct {
  char *heading;
  GPtrArray *names;
  guint weight;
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
      group->names = g_ptr_array_new_null_terminated (1, NULL, TRUE);
      g_ptr_array_add (groups, group);
    }
  if (!g_ptr_array_find_with_equal_func (group->names, name, g_str_equal, NULL))
    g_ptr_array_add (group->names, (gpointer) name);
  return group;
}

static char *
join_names (const GPtrArray *names)
{
  /* Translators: this goes between the names in a list. */
  return g_strjoinv (C_ ("list", ", "), (char **) names->pdata);
}

static void
gather_effects (GPtrArray *groups, const LegioTable *table, guint column)
{
  LEGIO_FOREACH (const LegioTableRow, row, table->rows)
    {
      const LegioValue value = legio_terrain_value (row, column);
      g_autofree char *amount = legio_value_describe (value);
      g_autofree char *heading = g_strdup_printf ("%s %s", table->name, amount);

      if (value.kind == LEGIO_VALUE_IMPASSABLE)
        gather (groups, _ ("Impassable"), row->label);
      else if (value.number != 0)
        gather (groups, heading, row->label);
    }
}

GStrv
legio_terrain_describe_effects (const LegioBattle *battle, const LegioTerrainKind *kind)
{
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (group_free);
  GStrv lines;

  LEGIO_FOREACH (const LegioTable, named, battle->terrain->effects)
    {
      const LegioTable *table = legio_rules_find_table (battle->rules, named->id);
      const guint column = table != NULL ? legio_terrain_column (battle->rules, kind, table) : 0;

      if (column > 0)
        gather_effects (groups, table, column);
    }

  lines = g_new0 (char *, groups->len + 1);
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
  gboolean its_own = FALSE;

  LEGIO_FOREACH (const LegioTerrainKind, kind, battle->terrain->kinds)
    {
      const guint before = cells;

      if (!legio_terrain_excludes (kind, roster, row))
        continue;
      for (int i = 0; i < legio_grid_count (&battle->grid); i++)
        cells += cell_kinds[i] == kind;
      if (cells > before)
        g_ptr_array_add (names, (gpointer) kind->name);
      its_own |= cells > before && !kind->impassable;
    }

  if (cells == 0)
    return;
  heading = join_names (names);
  /* Translators: those who are kept out only of ground that no troops can enter. */
  gather (groups, heading, its_own ? legio_row_title (row) : _ ("Even the nimblest troops"))
      ->weight = cells;
}

static int
compare_weights (gconstpointer a, gconstpointer b)
{
  return (int) (*(Group *const *) b)->weight - (int) (*(Group *const *) a)->weight;
}

GStrv
legio_battle_describe_hindrances (const LegioBattle *battle, LegioSide side)
{
  const LegioDeployment *deployment = &battle->deployments[side];
  g_autoptr (GPtrArray) groups = g_ptr_array_new_with_free_func (group_free);
  g_autofree const LegioTerrainKind **cell_kinds = legio_battle_cell_kinds (battle);
  GStrv lines;

  for (guint i = 0; i < deployment->counters->len; i++)
    gather_hindrance (groups, battle, cell_kinds, deployment->roster,
                      legio_deployment_counter (deployment, i)->row);
  g_ptr_array_sort (groups, compare_weights);

  lines = g_new0 (char *, groups->len + 1);
  for (guint i = 0; i < groups->len; i++)
    {
      const Group *group = groups->pdata[i];
      g_autofree char *names = join_names (group->names);

      /* Translators: a list of troops, a number of cells, and a list of kinds of terrain. */
      lines[i] = g_strdup_printf (ngettext ("%s cannot enter %u cell (%s).",
                                            "%s cannot enter %u cells (%s).", group->weight),
                                  names, group->weight, group->heading);
    }
  return lines;
}
