/* SPDX-License-Identifier: MIT */

#include "core/rules/rules.h"

#include "core/base/text.h"

#include <glib/gi18n.h>

static void
option_free (gpointer data)
{
  LegioOption *option = data;

  g_ptr_array_unref (option->only);
  g_ptr_array_unref (option->called);
  g_ptr_array_unref (option->amounts);
  g_free (option);
}

static void
group_free (gpointer data)
{
  LegioGroup *group = data;

  g_ptr_array_unref (group->options);
  g_ptr_array_unref (group->only);
  g_ptr_array_unref (group->required);
  g_ptr_array_unref (group->defaults);
  g_free (group);
}

static void
terrain_kind_free (gpointer data)
{
  LegioTerrainKind *kind = data;

  g_strfreev (kind->situations);
  g_ptr_array_unref (kind->anchors);
  g_free (kind);
}

static void
terrain_free (LegioTerrain *terrain)
{
  g_ptr_array_unref (terrain->kinds);
  g_ptr_array_unref (terrain->types);
  g_ptr_array_unref (terrain->effects);
  g_free (terrain);
}

static void
situation_free (gpointer data)
{
  LegioSituation *situation = data;

  g_ptr_array_unref (situation->classes);
  g_free (situation);
}

static void
scale_free (gpointer data)
{
  LegioScale *scale = data;

  g_array_unref (scale->rungs);
  g_free (scale);
}

LegioRules *
legio_rules_new (const char *id)
{
  LegioRules *rules = g_new0 (LegioRules, 1);

  rules->strings = g_string_chunk_new (4096);
  rules->tags = g_hash_table_new (g_str_hash, g_str_equal);
  rules->id = rules->name = legio_rules_keep (rules, id);
  rules->classes = g_ptr_array_new_with_free_func (g_free);
  rules->types = g_ptr_array_new_with_free_func (g_free);
  rules->groups = g_ptr_array_new_with_free_func (group_free);
  rules->options = g_ptr_array_new_with_free_func (option_free);
  rules->quotas = g_ptr_array_new_with_free_func (g_free);
  rules->tables = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_table_free);
  rules->dice.situations = g_ptr_array_new_with_free_func (situation_free);
  rules->topics = g_ptr_array_new_with_free_func (g_free);
  rules->dice.no_odds = g_ptr_array_new_with_free_func (g_free);
  rules->dice.scales = g_ptr_array_new_with_free_func (scale_free);
  rules->type_words = legio_vocabulary_new ();
  rules->option_words = legio_vocabulary_new ();
  return rules;
}

void
legio_rules_free (LegioRules *rules)
{
  g_clear_pointer (&rules->terrain, terrain_free);
  legio_vocabulary_free (rules->type_words);
  legio_vocabulary_free (rules->option_words);
  g_ptr_array_unref (rules->classes);
  g_ptr_array_unref (rules->types);
  g_ptr_array_unref (rules->groups);
  g_ptr_array_unref (rules->options);
  g_ptr_array_unref (rules->quotas);
  g_ptr_array_unref (rules->tables);
  g_ptr_array_unref (rules->dice.situations);
  g_ptr_array_unref (rules->topics);
  g_ptr_array_unref (rules->dice.no_odds);
  g_ptr_array_unref (rules->dice.scales);
  g_hash_table_unref (rules->tags);
  g_string_chunk_free (rules->strings);
  g_free (rules);
}

char *
legio_use_spell (LegioUse use, const char *id)
{
  static const char *const prefixes[LEGIO_N_USES] = { "", "primary:", "using:" };

  return g_strconcat (prefixes[use], id, NULL);
}

const LegioTable *
legio_rules_find_table (const LegioRules *rules, const char *id)
{
  LEGIO_FOREACH (const LegioTable, table, rules->tables)
    if (g_str_equal (table->id, id))
      return table;
  return NULL;
}

const LegioGroup *
legio_rules_find_group (const LegioRules *rules, const char *id)
{
  LEGIO_FOREACH (const LegioGroup, group, rules->groups)
    if (g_str_equal (group->id, id))
      return group;
  return NULL;
}

const LegioScale *
legio_rules_find_scale (const LegioRules *rules, const char *id)
{
  LEGIO_FOREACH (const LegioScale, scale, rules->dice.scales)
    if (g_str_equal (scale->id, id))
      return scale;
  return NULL;
}

gboolean
legio_rules_find_tag (const LegioRules *rules, const char *id, LegioTag *tag)
{
  gpointer number;

  if (!g_hash_table_lookup_extended (rules->tags, id, NULL, &number))
    return FALSE;
  *tag = GPOINTER_TO_UINT (number);
  return TRUE;
}

char *
legio_rules_name_among (const LegioRules *rules, const GPtrArray *all)
{
  const char *mark = NULL;

  LEGIO_FOREACH (const LegioRules, other, all)
    if (other != rules && g_str_equal (other->name, rules->name) && mark != rules->id)
      mark = rules->author != NULL && g_strcmp0 (rules->author, other->author) != 0 ? rules->author
                                                                                    : rules->id;
  return mark != NULL ? g_strdup_printf ("%s (%s)", rules->name, mark) : g_strdup (rules->name);
}

const LegioTable *
legio_rules_table (const LegioRules *rules, LegioArmyNeed table)
{
  return rules->bindings[LEGIO_PURPOSE_ARMY][table].table;
}

gboolean
legio_rules_has_tag (const LegioRules *rules, const LegioTags *tags, LegioArmyNeed tag)
{
  return legio_binding_is_in (&rules->bindings[LEGIO_PURPOSE_ARMY][tag], tags);
}

static LegioBinding
bind_need (const LegioRules *rules, const LegioNeed *need)
{
  LegioBinding binding = { need };

  if (need->kind == LEGIO_NEED_TABLE)
    binding.table = legio_rules_find_table (rules, need->id);
  else if (need->kind == LEGIO_NEED_SCALE)
    binding.scale = legio_rules_find_scale (rules, need->id);
  else
    binding.found = legio_rules_find_tag (rules, need->id, &binding.tag);
  binding.found |= binding.table != NULL || binding.scale != NULL;
  return binding;
}

void
legio_rules_bind (LegioRules *rules, LegioPurpose purpose, const LegioNeed needs[LEGIO_MAX_NEEDS])
{
  for (guint i = 0; i < LEGIO_MAX_NEEDS; i++)
    if (needs[i].id != NULL)
      {
        const LegioBinding binding = bind_need (rules, &needs[i]);

        rules->bindings[purpose][i] = binding;
        if (needs[i].necessity == LEGIO_NEED_INHERITED && binding.table != NULL)
          ((LegioTable *) binding.table)->game_only = TRUE;
        if (needs[i].necessity == LEGIO_NEED_INHERITED && binding.scale != NULL)
          ((LegioScale *) binding.scale)->game_only = TRUE;
      }
}

void
legio_rules_finish (LegioRules *rules)
{
  legio_rules_bind (rules, LEGIO_PURPOSE_ARMY, legio_army_needs);

  /* A table reads only earlier ones, whose inputs are known by then. */
  LEGIO_FOREACH (LegioTable, table, rules->tables)
    {
      table->is_hits = table == legio_rules_table (rules, LEGIO_TABLE_HITS);
      legio_table_find_inputs (table);
    }
}

static gboolean
deserves_warning (const LegioRules *rules, const LegioBinding *binding)
{
  return binding->need != NULL && !binding->found &&
         binding->need->necessity != LEGIO_NEED_INHERITED &&
         (binding->need->necessity == LEGIO_NEED_REQUIRED ||
          (rules->base != NULL && bind_need (rules->base, binding->need).found));
}

static gboolean
has_message (gconstpointer warning, gconstpointer message)
{
  return g_str_equal (((const GError *) warning)->message, message);
}

/* Takes `message`. */
static void
add_warning_once (GPtrArray *warnings, char *message)
{
  if (!g_ptr_array_find_with_equal_func (warnings, message, has_message, NULL))
    g_ptr_array_add (warnings, g_error_new_literal (LEGIO_ERROR, LEGIO_ERROR_WARNING, message));
  g_free (message);
}

void
legio_rules_add_warnings (const LegioRules *rules, LegioPurpose purpose, GPtrArray *warnings)
{
  for (guint i = 0; i < LEGIO_MAX_NEEDS; i++)
    if (deserves_warning (rules, &rules->bindings[purpose][i]))
      add_warning_once (warnings,
                        legio_need_describe_lack (rules->bindings[purpose][i].need, rules->name));

  LEGIO_FOREACH (const LegioQuota, quota, rules->quotas)
    if (purpose == LEGIO_PURPOSE_ARMY && quota->min > quota->max)
      add_warning_once (warnings,
                        /* Translators: a rule set, and one of its army checks. */
                        g_strdup_printf (_ ("No army can be legal under “%s”. The check “%s” asks "
                                            "for at least %u units, and at most %u."),
                                         rules->name, quota->reason, quota->min, quota->max));
}

char *
legio_rules_describe_warnings (const LegioRules *rules, LegioPurpose purpose)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  GString *text = g_string_new (NULL);

  legio_rules_add_warnings (rules, purpose, warnings);
  LEGIO_FOREACH (const GError, warning, warnings)
    legio_text_add_line (text, "%s", warning->message);
  return g_string_free (text, FALSE);
}

LegioTags
legio_rules_translate_tags (const LegioRules *from, const LegioTags *tags, const LegioRules *to)
{
  LegioTags translated = { 0 };
  GHashTableIter iter;
  gpointer id;
  gpointer number;
  LegioTag tag;

  g_hash_table_iter_init (&iter, from->tags);
  while (g_hash_table_iter_next (&iter, &id, &number))
    if (legio_tags_has (tags, GPOINTER_TO_UINT (number)) && legio_rules_find_tag (to, id, &tag))
      legio_tags_add (&translated, tag);
  return translated;
}

const LegioClass *
legio_rules_find_arm (const LegioRules *rules, const LegioTags *tags)
{
  LEGIO_FOREACH (const LegioClass, class, rules->classes)
    if (class->icon != NULL && legio_tags_has (tags, class->tag))
      return class;
  return NULL;
}

gboolean
legio_rules_require_tag (const LegioRules *rules, const char *id, LegioTag *tag, GError **error)
{
  g_autoptr (LegioVocabulary) known = NULL;
  g_autoptr (GList) ids = NULL;

  if (legio_rules_find_tag (rules, id, tag))
    return TRUE;

  known = legio_vocabulary_new ();
  ids = g_list_sort (g_hash_table_get_keys (rules->tags), (GCompareFunc) g_strcmp0);
  for (const GList *link = ids; link != NULL; link = link->next)
    legio_vocabulary_add (known, link->data, rules);

  if (ids == NULL)
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID, _ ("The rule set has no tag “%s”."), id);
  else
    g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                 _ ("The rule set has no tag “%s”. Did you mean “%s”?"), id,
                 legio_vocabulary_nearest (known, id));
  return FALSE;
}

const char *
legio_rules_keep (LegioRules *rules, const char *text)
{
  return text != NULL ? g_string_chunk_insert (rules->strings, text) : NULL;
}

gboolean
legio_rules_add_tag (LegioRules *rules, const char *id, LegioTag *tag, GError **error)
{
  if (g_hash_table_contains (rules->tags, id))
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                   _ ("The id “%s” is used twice. Give one of them another."), id);
      return FALSE;
    }
  if (g_hash_table_size (rules->tags) == LEGIO_MAX_TAGS)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
                   _ ("A rule set holds at most %d tags. Remove some types or options."),
                   LEGIO_MAX_TAGS);
      return FALSE;
    }

  *tag = g_hash_table_size (rules->tags);
  g_hash_table_insert (rules->tags, (gpointer) legio_rules_keep (rules, id),
                       GUINT_TO_POINTER (*tag));
  return TRUE;
}

LegioGroup *
legio_rules_add_group (LegioRules *rules)
{
  LegioGroup *group = g_new0 (LegioGroup, 1);

  group->options = g_ptr_array_new ();
  group->only = g_ptr_array_new_with_free_func (g_free);
  group->required = g_ptr_array_new_with_free_func (g_free);
  group->defaults = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (rules->groups, group);
  return group;
}

LegioOption *
legio_rules_add_option (LegioRules *rules, LegioGroup *group)
{
  LegioOption *option = g_new0 (LegioOption, 1);

  option->group = group;
  option->rank = rules->options->len;
  option->only = g_ptr_array_new_with_free_func (g_free);
  option->called = g_ptr_array_new_with_free_func (g_free);
  option->amounts = g_ptr_array_new_with_free_func (g_free);
  g_ptr_array_add (rules->options, option);
  g_ptr_array_add (group->options, option);
  return option;
}

LegioTerrain *
legio_rules_add_terrain (LegioRules *rules)
{
  LegioTerrain *terrain = g_new0 (LegioTerrain, 1);

  terrain->rules = rules;
  terrain->kinds = g_ptr_array_new_with_free_func (terrain_kind_free);
  terrain->types = g_ptr_array_new_with_free_func (g_free);
  terrain->effects = g_ptr_array_new ();
  rules->terrain = terrain;
  return terrain;
}
