/* SPDX-License-Identifier: MIT */

#include "files/editing/element-edits.h"

#include "core/rules/shorthand.h"
#include "core/rules/unit-edit.h"
#include "files/editing/cells.h"
#include "files/editing/definition-xml.h"
#include "files/editing/field.h"
#include "files/editing/mentions.h"
#include "files/editing/prices.h"
#include "files/editing/restriction-elements.h"

#include <glib/gi18n.h>

gboolean
legio_element_can_add (const LegioElement *owner, const LegioFamily *family)
{
  return family->form->add != NULL &&
         (family->most == 0 ||
          legio_element_count_children (owner, family->form->element_name) < family->most);
}

gboolean
legio_element_can_remove (const LegioElement *element)
{
  const LegioFamily *family = legio_element_family (element);

  return family != NULL && family->form->add != NULL &&
         legio_element_count_children (element->parent, element->element_name) > family->fewest;
}

static gboolean
is_value_taken (const LegioElement *element, const char *attribute, const char *value)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (legio_element_root (element));

  LEGIO_FOREACH (const LegioElement, other, elements)
    if ((other->element_name == element->element_name || other->parent == NULL) &&
        g_str_equal (legio_element_get (other, attribute), value))
      return TRUE;
  return FALSE;
}

/* A name is also a spelling, which no two types or options may share. */
static char *
make_name (const LegioElement *element, const LegioField *field, const char *stem)
{
  char *name = g_strdup (stem);

  for (guint number = 2; is_value_taken (element, field->attribute, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %u", stem, number);
    }
  return name;
}

static char *
make_value (const LegioDefinition *definition, const LegioElement *element, const LegioField *field)
{
  g_autoptr (GPtrArray) candidates = legio_definition_list_candidates (definition, element, field);
  char *proposed = legio_restriction_propose_value (definition, element, field);

  if (proposed != NULL)
    return proposed;
  if (field->type == LEGIO_FIELD_ID)
    return legio_element_make_id (element, legio_element_title (element));
  if (field->type == LEGIO_FIELD_COUNT)
    return g_strdup ("1");
  if (field->type == LEGIO_FIELD_UNIT &&
      legio_definition_get_list_rules (definition)->types->len > 0)
    {
      const LegioRules *rules = legio_definition_get_list_rules (definition);
      g_autoptr (LegioUnit) unit = legio_unit_new_plain (rules, rules->types->pdata[0]);

      return legio_shorthand_write (unit);
    }
  if (candidates->len > 0)
    return g_strdup (((LegioCandidate *) candidates->pdata[0])->id);

  /* These two are shown apart from their parent, in a cost's working and among all the armies, so
   * they take its name. */
  if (legio_element_is (element, "variant") || legio_element_is (element->parent, "special-rule"))
    return make_name (element, field, legio_element_title (element->parent));
  return make_name (element, field, _ (legio_element_form (element)->name));
}

static void
fill_in (const LegioDefinition *definition, LegioElement *element, const LegioForm *form)
{
  g_auto (GStrv) assignments =
      legio_xml_split_words (form->initial_values != NULL ? form->initial_values : "");

  for (char **assignment = assignments; *assignment != NULL; assignment++)
    {
      g_auto (GStrv) pair = g_strsplit (*assignment, "=", 2);

      legio_element_set (element, pair[0], pair[1]);
    }

  LEGIO_FOREACH_FIELD (field, form)
    {
      g_autofree char *value = legio_field_get (element, field, 0);
      g_autofree char *made = NULL;

      if (field->type == LEGIO_FIELD_PRICE)
        made = g_strdup ("1");
      else if ((field->flags & LEGIO_REQUIRED) != 0 && *value == '\0')
        made = make_value (definition, element, field);
      if (made != NULL)
        legio_field_set (element, field, 0, made, NULL);
    }
}

/* The `from` of bands and steps must increase. */
static void
raise_above_previous (LegioElement *element)
{
  const LegioElement *below = legio_element_neighbour (element, -1);
  LegioPoints from;

  if (below != NULL && legio_points_parse (legio_element_get (below, "from"), &from))
    legio_element_set (element, "from", legio_points_plain (from + LEGIO_POINT));
}

/* Copies the default rule set's terrain tables, less its references to its own tags and tables. */
static LegioElement *
copy_terrain (const LegioDefinition *definition)
{
  g_autoptr (LegioElement) default_rules = legio_element_of_rules (
      legio_catalog_resolve_rules (definition->catalog, LEGIO_DEFAULT_RULES), definition->catalog);
  LegioElement *terrain = legio_element_duplicate (legio_element_child (default_rules, "terrain"));

  legio_element_set (terrain, "effects", "");
  LEGIO_FOREACH (LegioElement, kind, terrain->children)
    legio_element_set (kind, "tags", "");
  return terrain;
}

static gboolean
is_table_row (const LegioElement *element)
{
  return legio_element_is (element, "row") && legio_element_is (element->parent, "table");
}

LegioElement *
legio_element_insert_new (LegioElement *owner, const char *element_name)
{
  const LegioElement *first = legio_element_child (owner, element_name);
  LegioElement *element = legio_element_new (element_name);

  if (first != NULL && is_table_row (first))
    return legio_element_insert (owner, (int) legio_element_position (first), element);
  return legio_element_insert_in_order (owner, element);
}

LegioElement *
legio_element_add (const LegioDefinition *definition, LegioElement *owner,
                   const LegioFamily *family)
{
  const char *element_name = family->form->element_name;
  LegioElement *element;

  if (g_str_equal (element_name, "terrain"))
    return legio_element_insert_in_order (owner, copy_terrain (definition));
  if (g_str_equal (element_name, "column"))
    legio_cells_add_column (owner, legio_element_count_children (owner, element_name), G_MAXUINT);

  element = legio_element_insert_new (owner, element_name);
  fill_in (definition, element, family->form);
  raise_above_previous (element);
  if (g_str_equal (element_name, "option"))
    legio_option_add_price (element);
  LEGIO_FOREACH_FAMILY (needed, family->form)
    if (needed->fewest > 0)
      fill_in (
          definition,
          legio_element_insert_in_order (element, legio_element_new (needed->form->element_name)),
          needed->form);
  return element;
}

/* Gives a copy a name and an id of its own, and none of the spellings of the one copied. */
static void
make_distinct (LegioElement *copy)
{
  const LegioForm *form = legio_element_form (copy);
  const LegioField *title = form->title != NULL ? legio_form_find_field (form, form->title) : NULL;

  if (title != NULL && title->type == LEGIO_FIELD_TEXT)
    {
      g_autofree char *name = make_name (copy, title, legio_element_title (copy));

      legio_element_set (copy, title->attribute, name);
    }
  if (*legio_element_get (copy, "id") != '\0')
    {
      g_autofree char *id = legio_element_make_id (copy, legio_element_title (copy));

      legio_element_set (copy, "id", id);
    }

  for (guint i = copy->children->len; i-- > 0;)
    if (legio_element_is (copy->children->pdata[i], "alias") ||
        legio_element_is (copy->children->pdata[i], "called"))
      legio_element_remove (copy->children->pdata[i]);
}

/* A type does not get the tag of what its model plays as, the way that an option does, so that goes
 * among its classes. */
static void
inherit_model (LegioElement *element, const LegioElement *model)
{
  if (legio_element_is (element, "type") && *legio_element_get (model, "counts-as") != '\0' &&
      !legio_element_has_word (model, "counts-as", legio_element_get (element, "id")))
    legio_element_add_word (element, "tags", legio_element_get (model, "counts-as"));
}

/* Gives the copy of a type or option every figure of its model. */
static void
take_after (LegioElement *copy, const LegioElement *model)
{
  legio_element_set (copy, "counts-as", legio_element_get (model, "id"));
  legio_element_set (copy, "phrase", "");
  inherit_model (copy, model);
  if (legio_element_is (copy, "type"))
    legio_type_copy_prices (copy, model);
  else
    {
      legio_option_add_price (copy);
      legio_option_copy_amounts (copy, model);
    }
}

LegioElement *
legio_element_add_copy (LegioElement *element)
{
  const LegioForm *form = legio_element_form (element);
  LegioElement *copy;

  if (legio_element_is (element, "column"))
    legio_cells_add_column (element->parent, legio_element_rank (element) + 1,
                            legio_element_rank (element));
  copy = legio_element_insert (
      element->parent, (int) legio_element_position (element) + (is_table_row (element) ? 0 : 1),
      legio_element_duplicate (element));

  make_distinct (copy);
  raise_above_previous (copy);
  LEGIO_FOREACH (LegioElement, option, copy->children)
    if (legio_element_is (option, "option"))
      make_distinct (option);

  if (legio_form_find_field (form, "counts-as") != NULL)
    take_after (copy, element);
  return copy;
}

void
legio_element_delete (LegioElement *element)
{
  g_autoptr (GPtrArray) options = legio_element_children (element, "option");
  g_autoptr (GPtrArray) troops = legio_element_children (element, "troop");

  if (legio_element_is (element, "column"))
    legio_cells_remove_column (element->parent, legio_element_rank (element));
  LEGIO_FOREACH (const LegioElement, option, options)
    legio_element_remove_mentions (option);
  LEGIO_FOREACH (const LegioElement, troop, troops)
    legio_element_remove_mentions (troop);
  legio_element_remove_mentions (element);
  legio_element_remove (element);
}

LegioElement *
legio_element_neighbour (const LegioElement *element, int step)
{
  g_autoptr (GPtrArray) members =
      element->parent != NULL ? legio_element_children (element->parent, element->element_name)
                              : NULL;
  const guint rank = members != NULL ? legio_element_rank (element) + step : 0;

  return members != NULL && rank < members->len ? members->pdata[rank] : NULL;
}

void
legio_element_move (LegioElement *element, int step)
{
  LegioElement *other = legio_element_neighbour (element, step);
  const guint from = legio_element_position (element);
  const guint to = legio_element_position (other);

  if (legio_element_is (element, "column"))
    legio_cells_swap_columns (element->parent, legio_element_rank (element),
                              legio_element_rank (other));
  element->parent->children->pdata[from] = other;
  element->parent->children->pdata[to] = element;
}

static void
update_for_name (LegioElement *element, const char *old_name, gboolean renames)
{
  const char *name = legio_element_get (element, "name");
  g_autofree char *old_id = legio_element_make_id (element, old_name);
  g_autofree char *id = legio_element_make_id (element, name);

  if (legio_element_form (element)->declares == LEGIO_IDS_TAGS)
    legio_element_relabel_entries (element, old_name);
  if (renames && g_str_equal (legio_element_get (element, "id"), old_id))
    legio_element_change_id (element, id);
}

/* An element with no tags takes those of the one that it counts as. */
static void
update_for_counts_as (LegioElement *element)
{
  const LegioElement *model =
      legio_element_find_other_with_id (element, legio_element_get (element, "counts-as"));

  if (model != NULL && *legio_element_get (element, "tags") == '\0')
    legio_element_set (element, "tags", legio_element_get (model, "tags"));
  if (model != NULL)
    inherit_model (element, model);
  if (legio_element_is (element, "type"))
    legio_type_place_price (element);
}

gboolean
legio_element_edit (LegioElement *element, const LegioField *field, guint index, const char *typed,
                    gboolean renames, GError **error)
{
  g_autofree char *old = legio_field_get (element, field, index);

  if (!legio_field_set (element, field, index, typed, error))
    return FALSE;

  if (g_str_equal (field->attribute, "name"))
    update_for_name (element, old, renames);
  else if (g_str_equal (field->attribute, "counts-as"))
    update_for_counts_as (element);
  return TRUE;
}
