/* SPDX-License-Identifier: MIT */

#include "core/difference/unit-figures.h"

#include "core/difference/probes.h"
#include "core/difference/published.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

/* One of the roster's units, under each version. */
typedef struct {
  const char *title;
  LegioUnitState states[LEGIO_N_VERSIONS];
} Troops;

/* The comparison of one table. */
typedef struct {
  GPtrArray *differences;
  LegioProbed tables[LEGIO_N_VERSIONS];
  const LegioTable *named; /* the later version, if there is one */
  GPtrArray *situations;
  GPtrArray *foes;
  GHashTable *causes; /* of the differences that have been given for the present troops */
  const LegioProgress *progress;
} Comparison;

/* One reading of that table. */
typedef struct {
  const Troops *troops;
  const LegioOption *options[LEGIO_N_VERSIONS];
  const LegioProbeSituation *situation;
  const LegioProbeFoe *foe;
} Case;

static LegioSubject
subject_of (const Case *tried, LegioVersion version)
{
  LegioSubject subject = { tried->troops->states[version], .option = tried->options[version] };

  subject.own.situation = tried->situation->own[version];
  subject.foe.unit = tried->foe->units[version];
  subject.foe.situation = tried->situation->foe[version];
  return subject;
}

static gboolean
has_like_step (const LegioWorking *working, const LegioStep *step)
{
  for (guint i = 0; working != NULL && i < working->steps->len; i++)
    {
      const LegioStep *other = &g_array_index (working->steps, LegioStep, i);

      if (other->kind == step->kind && legio_value_equal (other->amount, step->amount) &&
          (step->modifier == NULL || g_str_equal (other->modifier->label, step->modifier->label)))
        return TRUE;
    }
  return FALSE;
}

/* Notes the cause of each step that `other` lacks: a cell, or a modifier. Returns whether any is
 * new. Rounding and bounds follow from the other steps, so they count only for the first case. */
static gboolean
note_causes (GHashTable *causes, const LegioWorking *working, const LegioWorking *other)
{
  gboolean is_new = FALSE;

  for (guint i = 0; working != NULL && i < working->steps->len; i++)
    {
      const LegioStep *step = &g_array_index (working->steps, LegioStep, i);

      if (has_like_step (other, step))
        continue;
      if (step->modifier != NULL)
        is_new |= g_hash_table_add (causes, g_strdup (step->modifier->label));
      else if (step->kind == LEGIO_STEP_BASE)
        is_new |= g_hash_table_add (
            causes, g_strjoin ("\n", step->row->label,
                               step->column != NULL ? step->column->text : "", NULL));
    }
  return is_new;
}

static gboolean
is_news (Comparison *comparison, const Case *tried)
{
  const LegioSubject subjects[] = { subject_of (tried, LEGIO_BEFORE),
                                    subject_of (tried, LEGIO_AFTER) };
  g_autoptr (LegioWorking) before =
      legio_table_evaluate (comparison->tables[LEGIO_BEFORE].table, &subjects[LEGIO_BEFORE]);
  g_autoptr (LegioWorking) after =
      legio_table_evaluate (comparison->tables[LEGIO_AFTER].table, &subjects[LEGIO_AFTER]);
  gboolean is_new = g_hash_table_add (comparison->causes, g_strdup (""));

  is_new |= note_causes (comparison->causes, before, after);
  is_new |= note_causes (comparison->causes, after, before);
  return is_new;
}

static char *
describe_case (const Comparison *comparison, const Case *tried)
{
  const LegioOption *option = tried->options[LEGIO_AFTER];
  g_autoptr (GString) figure = g_string_new (comparison->named->name);
  GString *what = g_string_new (NULL);

  if (option != NULL)
    g_string_append_printf (
        figure, " (%s)", legio_unit_option_name (tried->troops->states[LEGIO_AFTER].unit, option));

  g_string_printf (what, "%s, ", tried->troops->title);
  if (tried->foe->label != NULL)
    /* Translators: a table, such as Melee, and the enemy's troops. */
    g_string_append_printf (what, _ ("%s against %s"), figure->str, tried->foe->label);
  else
    g_string_append (what, figure->str);
  if (*tried->situation->label != '\0')
    g_string_append_printf (what, " (%s)", tried->situation->label);
  return g_string_free (what, FALSE);
}

static void
report (Comparison *comparison, const Case *tried, LegioValue before, LegioValue after)
{
  g_autofree char *old_text = legio_value_describe (before);
  g_autofree char *new_text = legio_value_describe (after);
  g_autofree char *what = NULL;

  if (!is_news (comparison, tried))
    return;

  what = describe_case (comparison, tried);
  legio_differences_add (comparison->differences, comparison->named->name, what, old_text,
                         new_text);
}

/* House rules that lack one of the game's tables inherit it. */
static LegioValue
read_version (const Comparison *comparison, LegioVersion version, const LegioSubject *subject)
{
  const LegioProbed *probed = &comparison->tables[version];

  if (probed->table == NULL && comparison->named->game_only &&
      legio_rules_find_published (probed->rules) != NULL)
    return legio_table_read_published (comparison->named, subject);
  return legio_table_read (probed->table, subject);
}

static void
try_cases (Comparison *comparison, Case tried)
{
  g_hash_table_remove_all (comparison->causes);
  LEGIO_FOREACH (const LegioProbeSituation, situation, comparison->situations)
    LEGIO_FOREACH (const LegioProbeFoe, foe, comparison->foes)
      {
        LegioValue values[LEGIO_N_VERSIONS];

        tried.situation = situation;
        tried.foe = foe;
        LEGIO_FOREACH_VERSION (version)
          {
            const LegioSubject subject = subject_of (&tried, version);

            values[version] = read_version (comparison, version, &subject);
          }
        if (!legio_value_equal (values[LEGIO_BEFORE], values[LEGIO_AFTER]))
          report (comparison, &tried, values[LEGIO_BEFORE], values[LEGIO_AFTER]);
      }
}

static void
compare_troops (Comparison *comparison, const Troops *troops)
{
  const LegioUnit *before = troops->states[LEGIO_BEFORE].unit;
  const LegioUnit *after = troops->states[LEGIO_AFTER].unit;
  const LegioTable *table = comparison->named;
  gboolean by_option = FALSE;

  for (guint i = 0; table->keep_each && i < after->n_choices; i++)
    for (guint j = 0; j < before->n_choices; j++)
      if (after->choices[i].option->group == table->each &&
          g_str_equal (after->choices[i].id, before->choices[j].id))
        {
          try_cases (comparison,
                     (Case){ troops, { before->choices[j].option, after->choices[i].option } });
          by_option = TRUE;
        }

  if (!by_option)
    try_cases (comparison, (Case){ troops });
}

static void
compare_table (Comparison comparison, const GArray *troops, const LegioTable *table)
{
  g_autoptr (GHashTable) causes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) situations = NULL;
  g_autoptr (GPtrArray) foes = NULL;
  gboolean complete = TRUE;

  LEGIO_FOREACH_VERSION (version)
    comparison.tables[version].table =
        legio_rules_find_table (comparison.tables[version].rules, table->id);
  comparison.named = table;
  comparison.causes = causes;
  situations = legio_probe_list_situations (comparison.tables);
  foes = legio_probe_list_foes (comparison.tables, &complete);
  comparison.situations = situations;
  comparison.foes = foes;

  for (guint i = 0; i < troops->len && !legio_progress_is_cancelled (comparison.progress); i++)
    compare_troops (&comparison, &g_array_index (troops, Troops, i));
  if (!complete)
    legio_differences_add (comparison.differences, table->name, table->name,
                           _ ("too many kinds of foe to compare them all"), "?");
}

/* Rows with the same key have the same figures in each version. */
static char *
make_key (const Troops *troops)
{
  g_autofree char *code = legio_shorthand_write (troops->states[LEGIO_AFTER].unit);
  GString *key = g_string_new (code);

  LEGIO_FOREACH_VERSION (version)
    g_string_append_printf (key, " %p %p", (gconstpointer) troops->states[version].modifiers,
                            (gconstpointer) troops->states[version].troop_modifiers);
  return g_string_free (key, FALSE);
}

/* Of Troops: each unit that both versions know, once however many rows have it. */
static GArray *
list_troops (const LegioRoster *const *rosters)
{
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GArray *all = g_array_new (FALSE, FALSE, sizeof (Troops));

  for (guint i = 0; i < rosters[LEGIO_AFTER]->rows->len; i++)
    {
      const LegioRow *row = legio_roster_row (rosters[LEGIO_AFTER], i);
      Troops troops = { legio_row_title (row) };

      LEGIO_FOREACH_VERSION (version)
        troops.states[version] =
            legio_roster_unit_state (rosters[version], legio_roster_row (rosters[version], i));

      if (troops.states[LEGIO_BEFORE].unit->known && troops.states[LEGIO_AFTER].unit->known &&
          g_hash_table_add (seen, make_key (&troops)))
        g_array_append_val (all, troops);
    }
  return all;
}

static void
add_modifiers_once (GPtrArray *all, GHashTable *seen, const GPtrArray *modifiers)
{
  if (modifiers != NULL && g_hash_table_add (seen, (gpointer) modifiers))
    g_ptr_array_extend (all, (GPtrArray *) modifiers, NULL, NULL);
}

/* Of LegioModifier, borrowed: all that special rules give any of the troops. */
static GPtrArray *
list_modifiers (const GArray *troops, LegioVersion version)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *all = g_ptr_array_new ();

  for (guint i = 0; i < troops->len; i++)
    {
      const LegioUnitState *state = &g_array_index (troops, Troops, i).states[version];

      add_modifiers_once (all, seen, state->modifiers);
      add_modifiers_once (all, seen, state->troop_modifiers);
    }
  return all;
}

void
legio_differences_add_unit_figures (GPtrArray *differences,
                                    const LegioRoster *const rosters[LEGIO_N_VERSIONS],
                                    const LegioProgress *progress)
{
  const LegioRules *before = rosters[LEGIO_BEFORE]->rules;
  const LegioRules *after = rosters[LEGIO_AFTER]->rules;
  g_autoptr (GArray) troops = list_troops (rosters);
  g_autoptr (GPtrArray) old_modifiers = list_modifiers (troops, LEGIO_BEFORE);
  g_autoptr (GPtrArray) new_modifiers = list_modifiers (troops, LEGIO_AFTER);
  const Comparison comparison = { differences,
                                  { { before, NULL, old_modifiers },
                                    { after, NULL, new_modifiers } },
                                  .progress = progress };

  LEGIO_FOREACH (const LegioTable, table, after->tables)
    compare_table (comparison, troops, table);
  LEGIO_FOREACH (const LegioTable, table, before->tables)
    if (legio_rules_find_table (after, table->id) == NULL)
      compare_table (comparison, troops, table);
}
