/* SPDX-License-Identifier: MIT */

#include "core/army/restriction-text.h"

#include "core/base/percent.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>
#include <string.h>

static GPtrArray *
new_strings (void)
{
  return g_ptr_array_new_with_free_func (g_free);
}

static char *
describe_tags (const LegioRules *rules, const LegioTags *tags, gboolean alternatives)
{
  g_autoptr (GPtrArray) names = new_strings ();

  LEGIO_FOREACH (const LegioClass, class, rules->classes)
    {
      if (legio_tags_has (tags, class->tag))
        g_ptr_array_add (names, g_strdup (class->name));
      if (legio_tags_overlap (tags, &class->primary))
        /* Translators: a weapon that is the first of those that a unit has. */
        g_ptr_array_add (names, g_strdup_printf (_ ("%s (primary)"), class->name));
    }
  LEGIO_FOREACH (const LegioType, type, rules->types)
    if (legio_tags_has (tags, type->tag))
      g_ptr_array_add (names, g_strdup (type->name));
  LEGIO_FOREACH (const LegioGroup, group, rules->groups)
    if (legio_tags_has (tags, group->tag))
      g_ptr_array_add (names, g_strdup (group->name));
  LEGIO_FOREACH (const LegioOption, option, rules->options)
    {
      if (legio_tags_overlap (tags, &option->own[LEGIO_USE_ANY]))
        g_ptr_array_add (names, g_strdup (option->name));
      if (legio_tags_overlap (tags, &option->own[LEGIO_USE_PRIMARY]))
        g_ptr_array_add (names, g_strdup_printf (_ ("%s (primary)"), option->name));
    }
  return alternatives ? legio_text_join_or (names) : legio_text_join_and (names);
}

/* Such as "Foot, bow or sling, not Levy". It is empty where any unit passes. */
static char *
describe_test (const LegioRules *rules, const LegioTagTest *test)
{
  g_autoptr (GPtrArray) parts = new_strings ();
  g_autofree char *none = describe_tags (rules, &test->none, TRUE);

  if (!legio_tags_is_empty (&test->all))
    g_ptr_array_add (parts, describe_tags (rules, &test->all, FALSE));
  if (!legio_tags_is_empty (&test->any))
    g_ptr_array_add (parts, describe_tags (rules, &test->any, TRUE));
  if (*none != '\0')
    /* Translators: the kinds of troops that a quota leaves out. */
    g_ptr_array_add (parts, g_strdup_printf (_ ("other than %s"), none));
  return legio_text_join (parts, ", ");
}

/* A list's quota may name troops that only some of its variants have. */
static char *
describe_troops (const LegioArmy *army, GStrv ids)
{
  g_autoptr (GPtrArray) names = new_strings ();

  for (char **id = ids; *id != NULL; id++)
    if (legio_army_find_troop (army, *id) != NULL)
      g_ptr_array_add (names, g_strdup (legio_army_find_troop (army, *id)->name));

  for (char **id = ids; names->len == 0 && *id != NULL; id++)
    LEGIO_FOREACH (const LegioArmy, variant, army->list->armies)
      if (names->len == 0 && legio_army_find_troop (variant, *id) != NULL)
        g_ptr_array_add (names, g_strdup (legio_army_find_troop (variant, *id)->name));
  return legio_text_join_and (names);
}

static char *
describe_quota_subject (const LegioArmy *army, const LegioListQuota *quota)
{
  g_autofree char *test = describe_test (army->list->rules, &quota->when.unit);
  g_autofree char *troops = quota->troops != NULL ? describe_troops (army, quota->troops) : NULL;
  const LegioTagTest *tags = &quota->when.unit;

  if (troops != NULL)
    return *test != '\0' ? g_strdup_printf ("%s (%s)", troops, test) : g_steal_pointer (&troops);
  if (*test == '\0')
    return g_strdup (_ ("All troops"));
  if (legio_tags_is_empty (&tags->all) && legio_tags_is_empty (&tags->any))
    /* Translators: followed by "other than Foot", say. */
    return g_strdup_printf (_ ("Troops %s"), test);
  return legio_word_capitalize (test);
}

/* A quota that only one type can meet goes by that type's name. */
static char *
describe_rules_subject (const LegioRules *rules, const LegioQuota *quota)
{
  g_autofree char *test = describe_test (rules, &quota->when.unit);
  const LegioType *only = NULL;
  guint n_types = 0;

  LEGIO_FOREACH (const LegioType, type, rules->types)
    if (legio_condition_holds (&quota->when, &type->tags, NULL) && n_types++ == 0)
      only = type;
  if (n_types == 1 && only != NULL)
    return g_strdup (only->name);
  return *test != '\0' ? legio_word_capitalize (test) : g_strdup (_ ("All troops"));
}

char *
legio_restriction_describe_subject (const LegioRestriction *restriction)
{
  const LegioTroop *troop = restriction->troop;

  switch (restriction->kind)
    {
    case LEGIO_RESTRICTION_RULES:
      return describe_rules_subject (restriction->rules, restriction->rules_quota);
    case LEGIO_RESTRICTION_TROOP:
      return g_strdup (troop->name);
    case LEGIO_RESTRICTION_UPGRADE:
      return g_strdup_printf ("%s (%s)", troop->name,
                              legio_unit_option_name (troop->unit, restriction->upgrade->option));
    case LEGIO_RESTRICTION_QUOTA:
      return describe_quota_subject (restriction->army, restriction->quota);
    case LEGIO_RESTRICTION_ALLY:
      return g_strdup_printf (_ ("Allies from %s"), legio_ally_title (restriction->ally));
    case LEGIO_RESTRICTION_BARRED:
    default:
      return g_strdup (_ ("Troops that the list lacks"));
    }
}

/* Units are counted in hundredths too, so that one function prints both kinds of amount. */
static LegioPoints
as_points (const LegioRestriction *restriction, gint64 amount)
{
  return restriction->in_points || amount == LEGIO_UNBOUNDED ? amount : amount * LEGIO_POINT;
}

static char *
describe_amount (const LegioRestriction *restriction, LegioPoints amount)
{
  return legio_measure_describe (
      restriction->in_points ? restriction->rules->measure : LEGIO_MEASURE_UNITS, amount);
}

/* The figure that ends a range, and so carries its unit. */
static LegioPoints
last_figure (LegioPoints min, LegioPoints max)
{
  return max != LEGIO_UNBOUNDED ? max : min;
}

/* `last` is last_figure() in words. */
static char *
describe_range (LegioPoints min, LegioPoints max, const char *last)
{
  if (max == LEGIO_UNBOUNDED)
    return g_strdup_printf (_ ("at least %s"), last);
  if (min == max)
    return g_strdup (last);
  if (min == 0)
    return g_strdup_printf (_ ("at most %s"), last);
  return g_strdup_printf ("%s–%s", legio_points_local (min), last);
}

static char *
describe_shares (const LegioRestriction *restriction)
{
  const LegioListQuota *quota = restriction->quota;
  const LegioPoints min = quota != NULL ? quota->min_share : 0;
  const LegioPoints stated = quota != NULL ? quota->max_share : restriction->ally->max_share;
  const LegioPoints max = stated != LEGIO_NO_MAX_SHARE ? stated : LEGIO_UNBOUNDED;
  const char *percent = LEGIO_PERCENT ("%s", legio_points_local (last_figure (min, max)));
  g_autofree char *shares = describe_range (min, max, percent);
  g_autofree char *points =
      describe_amount (restriction, last_figure (restriction->min, restriction->max));

  if (min > 0 && max != LEGIO_UNBOUNDED && min != max)
    return g_strdup_printf ("%s (%s–%s)", shares, legio_points_local (restriction->min), points);
  return g_strdup_printf ("%s (%s)", shares, points);
}

char *
legio_restriction_describe_bounds (const LegioRestriction *restriction)
{
  const LegioPoints min = as_points (restriction, restriction->min);
  const LegioPoints max = as_points (restriction, restriction->max);
  g_autofree char *last = describe_amount (restriction, last_figure (min, max));
  g_autofree char *range = describe_range (min, max, last);
  g_autofree char *others = NULL;

  if (min == 0 && max == LEGIO_UNBOUNDED)
    return g_strdup (_ ("any number"));
  if (restriction->in_points)
    return describe_shares (restriction);
  if (restriction->per == 0)
    return g_steal_pointer (&range);

  others = describe_troops (restriction->army, restriction->quota->of);
  /* Translators: as in "at most 1 unit for every 4 of Phalanx". */
  return g_strdup_printf (_ ("%s for every %u of %s"), range, restriction->per, others);
}

char *
legio_restriction_describe_progress (const LegioRestriction *restriction)
{
  const LegioPoints amount = as_points (restriction, restriction->amount);
  const LegioPoints min = as_points (restriction, legio_restriction_least (restriction));
  const LegioPoints max = as_points (restriction, legio_restriction_most (restriction));
  g_autofree char *last = restriction->in_points
                              ? describe_amount (restriction, last_figure (min, max))
                              : g_strdup (legio_points_local (last_figure (min, max)));
  g_autofree char *range = NULL;

  if (min == 0 && max == LEGIO_UNBOUNDED)
    return describe_amount (restriction, amount);

  range = min == 0 && max > 0 ? g_strdup_printf ("0–%s", last) : describe_range (min, max, last);
  /* Translators: how many an army has, and how many it should have, as in "2 of 4–10". */
  return g_strdup_printf (C_ ("quota", "%s of %s"), legio_points_local (amount), range);
}

/* The list's own words as a sentence, or NULL if it gives none. */
static char *
dup_reason (const LegioRestriction *restriction)
{
  const char *reason = restriction->quota != NULL ? restriction->quota->reason : NULL;
  gunichar last;

  if (reason == NULL)
    return NULL;

  last = g_utf8_get_char (g_utf8_prev_char (reason + strlen (reason)));
  return g_strconcat (reason, g_unichar_isalnum (last) || last == '%' ? "." : "", NULL);
}

static char *
describe_plain_breach (const LegioRestriction *restriction, const char *subject)
{
  const guint count = (guint) restriction->amount;

  if (restriction->amount < restriction->min)
    return g_strdup_printf (_ ("%s: the list asks for at least %u, and the army has %u."), subject,
                            (guint) restriction->min, count);
  return g_strdup_printf (_ ("%s: the list allows at most %u, and the army has %u."), subject,
                          (guint) restriction->max, count);
}

static char *
describe_figures (const LegioRestriction *restriction)
{
  g_autofree char *subject = legio_restriction_describe_subject (restriction);
  g_autofree char *bounds = legio_restriction_describe_bounds (restriction);
  g_autofree char *amount =
      describe_amount (restriction, as_points (restriction, restriction->amount));
  const gboolean is_short = restriction->amount < legio_restriction_least (restriction);

  if (restriction->in_points)
    return g_strdup_printf (is_short ? _ ("%s: the list asks for %s, and the army has %s.")
                                     : _ ("%s: the list allows %s, and the army has %s."),
                            subject, bounds, amount);
  if (restriction->per == 0)
    return describe_plain_breach (restriction, subject);
  return g_strdup_printf (
      is_short ? _ ("%s: the list asks for %s, which comes to %u, and the army has %u.")
               : _ ("%s: the list allows %s, which comes to %u, and the army has %u."),
      subject, bounds,
      (guint) (is_short ? legio_restriction_least (restriction)
                        : legio_restriction_most (restriction)),
      (guint) restriction->amount);
}

char *
legio_restriction_describe_breach (const LegioRestriction *restriction)
{
  g_autofree char *reason = dup_reason (restriction);
  g_autofree char *progress = NULL;

  if (restriction->kind == LEGIO_RESTRICTION_RULES)
    /* Translators: follows a rule such as "An army has exactly one General." */
    return g_strdup_printf (_ ("%s This one has %u."), restriction->rules_quota->reason,
                            (guint) restriction->amount);
  if (reason == NULL)
    return describe_figures (restriction);

  progress = legio_restriction_describe_progress (restriction);
  /* Translators: a list's reason for a quota, and then such as "2 of 4–10". */
  return g_strdup_printf (_ ("%s The army has %s."), reason, progress);
}

char *
legio_restriction_describe_shortfall (const LegioRestriction *restriction)
{
  const LegioPoints missing =
      as_points (restriction, legio_restriction_least (restriction) - restriction->amount);
  g_autofree char *subject = legio_restriction_describe_subject (restriction);
  g_autofree char *amount = restriction->in_points ? describe_amount (restriction, missing)
                                                   : g_strdup (legio_points_local (missing));

  /* Translators: what an army still needs, as in "Phalanx: 2 more" or "Horse: 12 points more". */
  return g_strdup_printf (_ ("%s: %s more"), subject, amount);
}

char *
legio_restriction_describe (const LegioRestriction *restriction)
{
  g_autofree char *subject = legio_restriction_describe_subject (restriction);
  g_autofree char *bounds = legio_restriction_describe_bounds (restriction);
  g_autofree char *reason = dup_reason (restriction);

  return g_strdup_printf ("%s: %s.%s%s", subject, bounds, reason != NULL ? " " : "",
                          reason != NULL ? reason : "");
}

/* An upgrade with no bounds restricts nothing, but a reader must know of it. */
static void
add_free_upgrades (GPtrArray *sentences, const LegioArmy *army)
{
  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    LEGIO_FOREACH (const LegioUpgrade, upgrade, troop->upgrades)
      if (upgrade->min == 0 && upgrade->max == LEGIO_NO_MAX)
        g_ptr_array_add (sentences,
                         legio_restriction_describe (&(LegioRestriction){
                             LEGIO_RESTRICTION_UPGRADE, army->list->rules, army, .troop = troop,
                             .upgrade = upgrade, .max = LEGIO_UNBOUNDED }));
}

GPtrArray *
legio_army_describe_restrictions (const LegioArmy *army, LegioPoints limit)
{
  const LegioRules *rules = army->list->rules;
  g_autoptr (LegioRoster) empty = legio_roster_new (rules);
  g_autoptr (GPtrArray) restrictions = NULL;
  g_autofree char *usual = legio_measure_describe (rules->measure, limit);
  GPtrArray *sentences = new_strings ();

  legio_roster_set_army (empty, army);
  restrictions = legio_roster_list_restrictions (empty, limit);
  LEGIO_FOREACH (const LegioRestriction, restriction, restrictions)
    if (restriction->kind == LEGIO_RESTRICTION_TROOP ||
        restriction->kind == LEGIO_RESTRICTION_UPGRADE)
      g_ptr_array_add (sentences, legio_restriction_describe (restriction));
  add_free_upgrades (sentences, army);
  LEGIO_FOREACH (const LegioRestriction, restriction, restrictions)
    if (restriction->kind == LEGIO_RESTRICTION_QUOTA || restriction->kind == LEGIO_RESTRICTION_ALLY)
      g_ptr_array_add (sentences, legio_restriction_describe (restriction));

  if (army->allies->len > 1)
    g_ptr_array_add (sentences, g_strdup (_ ("An army has at most one ally.")));
  if (army->closed)
    g_ptr_array_add (sentences, g_strdup (_ ("No other troops may be fielded.")));
  if (army->scales && limit != LEGIO_NO_LIMIT)
    g_ptr_array_add (
        sentences,
        g_strdup_printf (_ ("The numbers of units are for %s, and scale with the limit."), usual));
  return sentences;
}
