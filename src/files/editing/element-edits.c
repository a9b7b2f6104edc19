/* SPDX-License-Identifier: MIT */

#include "files/editing/element-edits.h"

#include "core/rules/shorthand.h"
#include "core/rules/unit-edit.h"
#include "files/editing/cells.h"
#include "files/editing/field.h"
#include "files/editing/mentions.h"
#include "files/editing/prices.h"
#include "files/editing/starting.h"

#include <glib/gi18n.h>

static guint
count_family (const LegioPart *owner, const char *element)
{
  g_autoptr (GPtrArray) members = legio_part_children (owner, element);

  return members->len;
}

gboolean
legio_part_can_add (const LegioPart *owner, const LegioFamily *family)
{
  return family->form->add != NULL &&
         (family->most == 0 || count_family (owner, family->form->element) < family->most);
}

gboolean
legio_part_can_remove (const LegioPart *part)
{
  const LegioFamily *family = legio_part_family (part);

  return family != NULL && family->form->add != NULL &&
         count_family (part->parent, part->element) > family->fewest;
}

static gboolean
has_twin (const LegioPart *part, const char *attribute, const char *value)
{
  g_autoptr (GPtrArray) parts = legio_part_flatten (legio_part_root (part));

  LEGIO_FOREACH (const LegioPart, other, parts)
    if ((other->element == part->element || other->parent == NULL) &&
        g_str_equal (legio_part_get (other, attribute), value))
      return TRUE;
  return FALSE;
}

/* A name is also a spelling, which no two types or options may share. */
static char *
make_name (const LegioPart *part, const LegioField *field, const char *stem)
{
  char *name = g_strdup (stem);

  for (guint number = 2; has_twin (part, field->attribute, name); number++)
    {
      g_free (name);
      name = g_strdup_printf ("%s %u", stem, number);
    }
  return name;
}

static char *
make_value (const LegioSource *source, const LegioPart *part, const LegioField *field)
{
  g_autoptr (GPtrArray) names = legio_source_list_names (source, part, field);

  if (field->type == LEGIO_FIELD_ID)
    return legio_part_make_id (part, legio_part_title (part));
  if (field->type == LEGIO_FIELD_COUNT)
    return g_strdup ("1");
  if (field->type == LEGIO_FIELD_UNIT && legio_source_get_list_rules (source)->types->len > 0)
    {
      const LegioRules *rules = legio_source_get_list_rules (source);
      g_autoptr (LegioUnit) unit = legio_unit_new_plain (rules, rules->types->pdata[0]);

      return legio_shorthand_write (unit);
    }
  if (names->len > 0)
    return g_strdup (((LegioName *) names->pdata[0])->id);

  /* Both are seen far from what they belong to: in a cost's working, and among all the armies. */
  if (legio_part_is (part, "variant") || legio_part_is (part->parent, "special-rule"))
    return make_name (part, field, legio_part_title (part->parent));
  return make_name (part, field, _ (legio_part_form (part)->name));
}

static void
fill_in (const LegioSource *source, LegioPart *part, const LegioForm *form)
{
  g_auto (GStrv) seeds = legio_xml_split_words (form->seed != NULL ? form->seed : "");

  for (char **seed = seeds; *seed != NULL; seed++)
    {
      g_auto (GStrv) pair = g_strsplit (*seed, "=", 2);

      legio_part_set (part, pair[0], pair[1]);
    }

  LEGIO_FOREACH_FIELD (field, form)
    {
      g_autofree char *value = legio_field_get (part, field, 0);
      g_autofree char *made = NULL;

      if (field->type == LEGIO_FIELD_PRICE)
        made = g_strdup ("1");
      else if ((field->flags & LEGIO_REQUIRED) != 0 && *value == '\0')
        made = make_value (source, part, field);
      if (made != NULL)
        legio_field_set (part, field, 0, made, NULL);
    }
}

/* Bands and steps must rise. */
static void
start_above (LegioPart *part)
{
  const LegioPart *below = legio_part_neighbour (part, -1);
  LegioPoints from;

  if (below != NULL && legio_points_parse (legio_part_get (below, "from"), &from))
    legio_part_set (part, "from", legio_points_plain (from + LEGIO_POINT));
}

/* Those that a rule set borrows until it has its own, less what only their owner understands. */
static LegioPart *
copy_terrain (const LegioSource *source)
{
  g_autoptr (LegioPart) lender = legio_part_of_rules (
      legio_catalog_resolve_rules (source->catalog, LEGIO_DEFAULT_RULES), source->catalog);
  LegioPart *terrain = legio_part_duplicate (legio_part_child (lender, "terrain"));

  legio_part_set (terrain, "effects", "");
  LEGIO_FOREACH (LegioPart, kind, terrain->children)
    legio_part_set (kind, "tags", "");
  return terrain;
}

LegioPart *
legio_part_add (const LegioSource *source, LegioPart *owner, const LegioFamily *family)
{
  const char *element = family->form->element;
  LegioPart *part;

  if (g_str_equal (element, "terrain"))
    return legio_part_place (owner, copy_terrain (source));
  if (g_str_equal (element, "column"))
    legio_cells_add_column (owner, count_family (owner, element), G_MAXUINT);

  part = legio_part_place (owner, legio_part_new (element));
  fill_in (source, part, family->form);
  start_above (part);
  if (g_str_equal (element, "option"))
    legio_option_add_price (part);
  LEGIO_FOREACH_FAMILY (needed, family->form)
    if (needed->fewest > 0)
      fill_in (source, legio_part_place (part, legio_part_new (needed->form->element)),
               needed->form);
  return part;
}

/* Gives a copy a name and an id of its own, and none of the spellings of the one copied. */
static void
set_apart (LegioPart *copy)
{
  const LegioForm *form = legio_part_form (copy);
  const LegioField *title = form->title != NULL ? legio_form_find_field (form, form->title) : NULL;

  if (title != NULL && title->type == LEGIO_FIELD_TEXT)
    {
      g_autofree char *name = make_name (copy, title, legio_part_title (copy));

      legio_part_set (copy, title->attribute, name);
    }
  if (*legio_part_get (copy, "id") != '\0')
    {
      g_autofree char *id = legio_part_make_id (copy, legio_part_title (copy));

      legio_part_set (copy, "id", id);
    }

  for (guint i = copy->children->len; i-- > 0;)
    if (legio_part_is (copy->children->pdata[i], "alias") ||
        legio_part_is (copy->children->pdata[i], "called"))
      legio_part_remove (copy->children->pdata[i]);
}

LegioPart *
legio_part_add_copy (LegioPart *part)
{
  const LegioForm *form = legio_part_form (part);
  LegioPart *copy;

  if (legio_part_is (part, "column"))
    legio_cells_add_column (part->parent, legio_part_rank (part) + 1, legio_part_rank (part));
  copy = legio_part_insert (part->parent, (int) legio_part_position (part) + 1,
                            legio_part_duplicate (part));

  set_apart (copy);
  start_above (copy);
  LEGIO_FOREACH (LegioPart, option, copy->children)
    if (legio_part_is (option, "option"))
      set_apart (option);

  if (legio_form_find_field (form, "counts-as") != NULL &&
      *legio_part_get (part, "counts-as") == '\0')
    legio_part_set (copy, "counts-as", legio_part_get (part, "id"));
  if (legio_part_is (copy, "type"))
    legio_type_copy_prices (copy, part);
  if (legio_part_is (copy, "option"))
    legio_option_add_price (copy);
  return copy;
}

void
legio_part_delete (LegioPart *part)
{
  g_autoptr (GPtrArray) options = legio_part_children (part, "option");

  if (legio_part_is (part, "column"))
    legio_cells_remove_column (part->parent, legio_part_rank (part));
  LEGIO_FOREACH (const LegioPart, option, options)
    legio_part_forget (option);
  legio_part_forget (part);
  legio_part_remove (part);
}

LegioPart *
legio_part_neighbour (const LegioPart *part, int step)
{
  g_autoptr (GPtrArray) members =
      part->parent != NULL ? legio_part_children (part->parent, part->element) : NULL;
  const guint rank = members != NULL ? legio_part_rank (part) + step : 0;

  return members != NULL && rank < members->len ? members->pdata[rank] : NULL;
}

void
legio_part_move (LegioPart *part, int step)
{
  LegioPart *other = legio_part_neighbour (part, step);
  const guint from = legio_part_position (part);
  const guint to = legio_part_position (other);

  if (legio_part_is (part, "column"))
    legio_cells_swap_columns (part->parent, legio_part_rank (part), legio_part_rank (other));
  part->parent->children->pdata[from] = other;
  part->parent->children->pdata[to] = part;
}

static void
follow_name (LegioPart *part, const char *old_name, gboolean renames)
{
  const char *name = legio_part_get (part, "name");
  g_autofree char *old_id = legio_part_make_id (part, old_name);
  g_autofree char *id = legio_part_make_id (part, name);

  if (legio_part_form (part)->declares == LEGIO_NAMES_TAGS)
    legio_part_relabel_prices (part, old_name);
  if (renames && g_str_equal (legio_part_get (part, "id"), old_id))
    legio_part_change_id (part, id);
}

/* What plays as a chariot is most likely one. */
static void
follow_model (LegioPart *part)
{
  const LegioPart *model = legio_part_find_rival (part, legio_part_get (part, "counts-as"));

  if (model != NULL && *legio_part_get (part, "tags") == '\0')
    legio_part_set (part, "tags", legio_part_get (model, "tags"));
  if (legio_part_is (part, "type"))
    legio_type_place_price (part);
}

gboolean
legio_part_edit (LegioPart *part, const LegioField *field, guint index, const char *typed,
                 gboolean renames, GError **error)
{
  g_autofree char *old = legio_field_get (part, field, index);

  if (!legio_field_set (part, field, index, typed, error))
    return FALSE;

  if (g_str_equal (field->attribute, "name"))
    follow_name (part, old, renames);
  else if (g_str_equal (field->attribute, "counts-as"))
    follow_model (part);
  return TRUE;
}
