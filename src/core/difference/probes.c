/* SPDX-License-Identifier: MIT */

#include "core/difference/probes.h"

#include "core/base/text.h"
#include "core/rules/samples.h"
#include "core/rules/shorthand.h"
#include "core/rules/unit-edit.h"

#include <glib/gi18n.h>
#include <string.h>

/* The situations that meet a condition, in one version's tags. */
typedef struct {
  LegioTags own;
  LegioTags foe;
} Setting;

static LegioTags
situations_among (const LegioRules *rules, const LegioTags *tags)
{
  LegioTags situations = { 0 };

  LEGIO_FOREACH (const LegioClass, class, rules->classes)
    if (class->situation && legio_tags_has (tags, class->tag))
      legio_tags_add (&situations, class->tag);
  return situations;
}

static void
add_setting (GArray *settings, const Setting *setting)
{
  for (guint i = 0; i < settings->len; i++)
    if (memcmp (&g_array_index (settings, Setting, i), setting, sizeof (Setting)) == 0)
      return;
  g_array_append_vals (settings, setting, 1);
}

/* The situations that the condition requires: alone, and with each other one that it tests, or that
 * is among `more`. */
static void
add_settings (GArray *settings, const LegioRules *rules, const LegioCondition *when,
              const LegioTableInputs *more)
{
  const Setting required = { situations_among (rules, &when->unit.all),
                             situations_among (rules, &when->foe.all) };
  Setting tested = { more->own, more->foe };

  legio_tags_merge (&tested.own, &when->unit.any);
  legio_tags_merge (&tested.own, &when->unit.none);
  legio_tags_merge (&tested.foe, &when->foe.any);
  legio_tags_merge (&tested.foe, &when->foe.none);

  add_setting (settings, &required);
  LEGIO_FOREACH (const LegioClass, class, rules->classes)
    if (class->situation)
      {
        Setting for_unit = required;
        Setting for_foe = required;

        if (legio_tags_has (&tested.own, class->tag))
          legio_tags_add (&for_unit.own, class->tag);
        if (legio_tags_has (&tested.foe, class->tag))
          legio_tags_add (&for_foe.foe, class->tag);
        add_setting (settings, &for_unit);
        add_setting (settings, &for_foe);
      }
}

static void
add_modifier_settings (GArray *settings, const LegioProbed *probed, const GPtrArray *modifiers)
{
  LEGIO_FOREACH (const LegioModifier, modifier, modifiers)
    if (modifier->table == probed->table)
      {
        LegioTableInputs inputs = { 0 };

        legio_modifier_add_inputs (modifier, &inputs);
        add_settings (settings, probed->rules, &modifier->when, &inputs);
      }
}

static void
situation_free (gpointer data)
{
  LegioProbeSituation *situation = data;

  g_free (situation->label);
  g_free (situation);
}

/* Gives each version the situation with the class's id, if it has one. */
static void
add_class (LegioTags tags[LEGIO_N_VERSIONS], const LegioProbed *tables, const LegioClass *class)
{
  LegioTag tag;

  LEGIO_FOREACH_VERSION (version)
    if (legio_rules_find_tag (tables[version].rules, class->id, &tag))
      legio_tags_add (&tags[version], tag);
}

/* `setting` is in the tags of `rules`. */
static void
add_situation (GPtrArray *situations, const LegioProbed *tables, const LegioRules *rules,
               const Setting *setting)
{
  g_autoptr (GString) label = g_string_new (NULL);
  LegioProbeSituation situation = { 0 };

  LEGIO_FOREACH (const LegioClass, class, rules->classes)
    {
      if (legio_tags_has (&setting->own, class->tag))
        {
          add_class (situation.own, tables, class);
          legio_text_add (label, ", ", "%s", class->name);
        }
      if (legio_tags_has (&setting->foe, class->tag))
        {
          add_class (situation.foe, tables, class);
          legio_text_add (label, ", ", _ ("Foe: %s"), class->name);
        }
    }

  LEGIO_FOREACH (const LegioProbeSituation, known, situations)
    if (memcmp (known, &situation, offsetof (LegioProbeSituation, label)) == 0)
      return;
  situation.label = g_strdup (label->str);
  g_ptr_array_add (situations, g_memdup2 (&situation, sizeof situation));
}

/* A modifier counts only once a row and a column give a base, so each of the settings for those is
 * tried with each of the settings for the modifiers. */
static void
add_situations (GPtrArray *situations, const LegioProbed *tables, const LegioProbed *probed)
{
  g_autoptr (GArray) bases = g_array_new (FALSE, TRUE, sizeof (Setting));
  g_autoptr (GArray) changes = g_array_new (FALSE, TRUE, sizeof (Setting));
  const LegioTableInputs nothing = { 0 };

  g_array_set_size (bases, 1);
  g_array_set_size (changes, 1);
  LEGIO_FOREACH (const LegioClause, column, probed->table->columns)
    add_settings (bases, probed->rules, &column->when, &nothing);
  LEGIO_FOREACH (const LegioTableRow, row, probed->table->rows)
    add_settings (bases, probed->rules, &row->when, &nothing);
  LEGIO_FOREACH (const LegioCountsAs, rule, probed->table->counts_as)
    {
      LegioTableInputs replaced = { 0 };

      legio_tags_add (rule->on_foe ? &replaced.foe : &replaced.own, rule->tag);
      add_settings (bases, probed->rules, &rule->when, &replaced);
    }
  add_modifier_settings (changes, probed, probed->table->modifiers);
  add_modifier_settings (changes, probed, probed->modifiers);

  for (guint i = 0; i < bases->len; i++)
    for (guint j = 0; j < changes->len; j++)
      {
        Setting both = g_array_index (bases, Setting, i);

        legio_tags_merge (&both.own, &g_array_index (changes, Setting, j).own);
        legio_tags_merge (&both.foe, &g_array_index (changes, Setting, j).foe);
        add_situation (situations, tables, probed->rules, &both);
      }
}

static guint
count_tags (const LegioProbeSituation *situation)
{
  guint count = 0;

  for (LegioTag tag = 0; tag < LEGIO_MAX_TAGS; tag++)
    LEGIO_FOREACH_VERSION (version)
      count += legio_tags_has (&situation->own[version], tag) +
               legio_tags_has (&situation->foe[version], tag);
  return count;
}

static int
compare_simplicity (gconstpointer a, gconstpointer b)
{
  return (int) count_tags (*(LegioProbeSituation *const *) a) -
         (int) count_tags (*(LegioProbeSituation *const *) b);
}

GPtrArray *
legio_probe_list_situations (const LegioProbed tables[LEGIO_N_VERSIONS])
{
  GPtrArray *situations = g_ptr_array_new_with_free_func (situation_free);

  LEGIO_FOREACH_VERSION (version)
    if (tables[version].table != NULL)
      add_situations (situations, tables, &tables[version]);
  g_ptr_array_sort (situations, compare_simplicity);
  return situations;
}

static void
foe_free (gpointer data)
{
  LegioProbeFoe *foe = data;

  LEGIO_FOREACH_VERSION (version)
    g_clear_pointer (&foe->units[version], legio_unit_unref);
  g_free (foe->label);
  g_free (foe);
}

/* A foe that only one version knows has nothing to be compared with. */
static void
add_foe (GPtrArray *foes, const LegioProbed *tables, const LegioUnit *sample, const char *code)
{
  g_autoptr (LegioUnit) plain = legio_unit_new_plain (sample->rules, sample->type);
  LegioProbeFoe *foe = g_new (LegioProbeFoe, 1);

  LEGIO_FOREACH_VERSION (version)
    foe->units[version] = legio_shorthand_read (tables[version].rules, code);
  foe->label = legio_unit_equal (sample, plain) ? g_strdup (sample->type->name)
                                                : legio_unit_describe (sample);
  if (foe->units[LEGIO_BEFORE]->known && foe->units[LEGIO_AFTER]->known)
    g_ptr_array_add (foes, foe);
  else
    foe_free (foe);
}

GPtrArray *
legio_probe_list_foes (const LegioProbed tables[LEGIO_N_VERSIONS], gboolean *complete)
{
  g_autoptr (GHashTable) codes = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  GPtrArray *foes = g_ptr_array_new_with_free_func (foe_free);

  g_ptr_array_add (foes, g_new0 (LegioProbeFoe, 1));
  LEGIO_FOREACH_VERSION (version)
    {
      const LegioProbed *probed = &tables[version];
      LegioTableInputs inputs = { 0 };
      g_autoptr (GPtrArray) samples = NULL;

      if (probed->table != NULL)
        inputs = probed->table->inputs;
      LEGIO_FOREACH (const LegioModifier, modifier, probed->modifiers)
        if (modifier->table == probed->table)
          legio_modifier_add_inputs (modifier, &inputs);
      if (legio_tags_is_empty (&inputs.foe))
        continue;

      samples = legio_table_sample_units (probed->rules, &(LegioTable){ .inputs.own = inputs.foe },
                                          complete);
      LEGIO_FOREACH (const LegioUnit, sample, samples)
        {
          g_autofree char *code = legio_shorthand_write (sample);

          if (g_hash_table_add (codes, g_strdup (code)))
            add_foe (foes, tables, sample, code);
        }
    }
  return foes;
}
