/* SPDX-License-Identifier: MIT */

#include "files/battlescribe/list-categories.h"

#include "core/army/restriction-text.h"
#include "files/battlescribe/common-xml.h"

#include <glib/gi18n.h>

struct LegioListCategories {
  const LegioRules *rules;
  GPtrArray *restrictions;
  GPtrArray *all;      /* of LegioListCategory */
  GPtrArray *by_offer; /* a GPtrArray of those for each offer */
};

static void
category_free (gpointer data)
{
  LegioListCategory *category = data;

  g_free (category->name);
  g_free (category);
}

gboolean
legio_offer_has_own_bounds (const LegioOffer *offer)
{
  return offer->ally == NULL && offer->troop->upgrades->len == 0;
}

static gboolean
needs_category (const LegioRestriction *restriction)
{
  return restriction->quota != NULL || restriction->ally != NULL ||
         (restriction->troop != NULL && restriction->troop->upgrades->len > 0);
}

/* What tells it from the army's other restrictions, and stays the same as the list grows. */
static char *
make_key (const LegioRestriction *restriction)
{
  guint place = 0;

  if (restriction->ally != NULL)
    return g_strconcat ("ally ", restriction->ally->id, NULL);
  if (restriction->troop != NULL)
    return g_strjoin (" ", "troop", restriction->troop->id,
                      restriction->upgrade != NULL ? restriction->upgrade->option->id : NULL, NULL);

  g_ptr_array_find (restriction->army->quotas, restriction->quota, &place);
  return g_strdup_printf ("%s %u", restriction->in_points ? "share" : "quota", place);
}

static void
add_category (LegioListCategories *categories, const LegioRestriction *restriction,
              gboolean is_basis)
{
  const GArray *rows = is_basis ? restriction->of_rows : restriction->rows;
  g_autofree char *key = make_key (restriction);
  g_autofree char *subject = legio_restriction_describe_subject (restriction);
  LegioListCategory *category = g_new0 (LegioListCategory, 1);

  legio_battlescribe_id_print (
      &category->id, categories->rules,
      (const char *[]){ is_basis ? "basis" : "restriction", restriction->army->id, key, NULL });
  /* Translators: a category of the troops that allow an army some others. */
  category->name =
      is_basis ? g_strdup_printf (_ ("Counts towards %s"), subject) : g_strdup (subject);
  category->restriction = restriction;
  category->is_basis = is_basis;
  g_ptr_array_add (categories->all, category);
  for (guint i = 0; i < rows->len; i++)
    g_ptr_array_add (categories->by_offer->pdata[g_array_index (rows, guint, i)], category);
}

LegioListCategories *
legio_list_categories_new (const LegioOffers *offers)
{
  LegioListCategories *categories = g_new (LegioListCategories, 1);

  categories->rules = offers->roster->rules;
  categories->restrictions = legio_roster_list_restrictions (offers->roster, offers->roster->limit);
  categories->all = g_ptr_array_new_with_free_func (category_free);
  categories->by_offer = g_ptr_array_new_with_free_func ((GDestroyNotify) g_ptr_array_unref);
  while (categories->by_offer->len < offers->offers->len)
    g_ptr_array_add (categories->by_offer, g_ptr_array_new ());

  LEGIO_FOREACH (const LegioRestriction, restriction, categories->restrictions)
    {
      if (restriction->per > 0)
        add_category (categories, restriction, TRUE);
      if (needs_category (restriction))
        add_category (categories, restriction, FALSE);
    }
  return categories;
}

void
legio_list_categories_free (LegioListCategories *categories)
{
  g_ptr_array_unref (categories->by_offer);
  g_ptr_array_unref (categories->all);
  g_ptr_array_unref (categories->restrictions);
  g_free (categories);
}

const GPtrArray *
legio_list_categories_find (const LegioListCategories *categories, guint index)
{
  return categories->by_offer->pdata[index];
}

static void
open_modifier (LegioXmlWriter *writer, const LegioListCategory *category, const char *type,
               const char *kind, guint value)
{
  legio_xml_open (writer, "modifier");
  legio_xml_set_string (writer, "type", type);
  legio_xml_set_string (
      writer, "field",
      legio_battlescribe_constraint_id (category->restriction->rules, category->id.text, kind));
  legio_xml_set_count (writer, "value", value);
}

/* The constraint starts at 0, and rises by `bound` for each whole `per` units of the basis. */
static void
add_ratio (LegioXmlWriter *writer, const LegioListCategory *category,
           const LegioListCategory *basis, const char *kind, gint64 bound)
{
  if (bound == 0 || bound == LEGIO_UNBOUNDED)
    return;

  open_modifier (writer, category, "increment", kind, (guint) bound);
  legio_xml_open (writer, "repeats");
  legio_xml_open (writer, "repeat");
  legio_battlescribe_set_query (writer, "roster", category->restriction->per);
  legio_xml_set_string (writer, "childId", basis->id.text);
  legio_xml_set_count (writer, "repeats", 1);
  legio_xml_set_string (writer, "roundUp", "false");
  legio_xml_close (writer);
  legio_xml_close (writer);
  legio_battlescribe_add_empty (writer, "conditions conditionGroups");
  legio_xml_close (writer);
}

/* An ally may have no units once another has any. */
static void
add_exclusion (LegioXmlWriter *writer, const LegioListCategory *category,
               const LegioListCategory *other)
{
  open_modifier (writer, category, "set", "max", 0);
  legio_battlescribe_add_empty (writer, "repeats");
  legio_xml_open (writer, "conditions");
  legio_battlescribe_add_condition (writer, "roster", other->id.text);
  legio_xml_close (writer);
  legio_battlescribe_add_empty (writer, "conditionGroups");
  legio_xml_close (writer);
}

static void
add_modifiers (LegioXmlWriter *writer, const LegioListCategories *categories,
               const LegioListCategory *category)
{
  const LegioRestriction *restriction = category->restriction;

  if (restriction->troop != NULL)
    return;

  LEGIO_FOREACH (const LegioListCategory, other, categories->all)
    if (other->is_basis && other->restriction == restriction)
      {
        add_ratio (writer, category, other, "min", restriction->min);
        add_ratio (writer, category, other, "max", restriction->max);
      }
    else if (other != category && restriction->ally != NULL && other->restriction->ally != NULL)
      add_exclusion (writer, category, other);
}

/* A share of the roster's cost limit, which the builder works out for any limit. */
static void
add_share (LegioXmlWriter *writer, const LegioListCategory *category, const char *kind,
           LegioPoints share)
{
  const LegioRules *rules = category->restriction->rules;
  g_autofree char *field = g_strconcat ("limit::", legio_battlescribe_cost_id (rules), NULL);

  legio_battlescribe_open (writer, "constraint",
                           legio_battlescribe_id (rules, category->id.text, kind, "share"), NULL);
  legio_xml_set_string (writer, "type", kind);
  legio_xml_set_string (writer, "field", field);
  legio_xml_set_string (writer, "scope", "roster");
  legio_xml_set_points (writer, "value", share);
  legio_xml_set_string (writer, "percentValue", "true");
  legio_xml_set_string (writer, "shared", "true");
  legio_xml_set_string (writer, "includeChildSelections", "true");
  legio_xml_set_string (writer, "includeChildForces", "true");
  legio_xml_close (writer);
}

static void
add_bound (LegioXmlWriter *writer, const LegioListCategory *category, const char *kind,
           gint64 units)
{
  legio_battlescribe_add_constraint (writer, category->restriction->rules, category->id.text, kind,
                                     "roster", category->restriction->per > 0 ? 0 : (guint) units);
}

static void
add_constraints (LegioXmlWriter *writer, const LegioListCategory *category)
{
  const LegioRestriction *restriction = category->restriction;
  const LegioListQuota *quota = restriction->quota;

  if (restriction->ally != NULL)
    {
      /* Only there for a second ally to set to 0. */
      add_bound (writer, category, "max", LEGIO_MAX_COUNT);
      if (restriction->max != LEGIO_UNBOUNDED)
        add_share (writer, category, "max", restriction->ally->max_share);
    }
  else if (restriction->in_points && quota != NULL)
    {
      if (quota->min_share > 0)
        add_share (writer, category, "min", quota->min_share);
      if (restriction->max != LEGIO_UNBOUNDED)
        add_share (writer, category, "max", quota->max_share);
    }
  else
    {
      if (restriction->min > 0)
        add_bound (writer, category, "min", restriction->min);
      if (restriction->max != LEGIO_UNBOUNDED)
        add_bound (writer, category, "max", restriction->max);
    }
}

void
legio_list_categories_write (const LegioListCategories *categories, LegioXmlWriter *writer)
{
  legio_xml_open (writer, "categoryEntries");
  LEGIO_FOREACH (const LegioListCategory, category, categories->all)
    {
      legio_battlescribe_open (writer, "categoryEntry", category->id.text, category->name);
      legio_xml_set_string (writer, "hidden", "false");
      legio_xml_open (writer, "modifiers");
      if (!category->is_basis)
        add_modifiers (writer, categories, category);
      legio_xml_close (writer);
      legio_battlescribe_add_empty (writer, "modifierGroups");
      legio_xml_open (writer, "constraints");
      if (!category->is_basis)
        add_constraints (writer, category);
      legio_xml_close (writer);
      legio_battlescribe_add_empty (writer, "profiles rules infoGroups infoLinks");
      legio_xml_close (writer);
    }
  legio_xml_close (writer);
}
