/* SPDX-License-Identifier: MIT */

#include "files/comparing/element-facts.h"

#include "core/base/text.h"
#include "core/rules/shorthand.h"
#include "files/editing/cells.h"
#include "files/editing/field.h"

#include <glib/gi18n.h>
#include <stdlib.h>

/* In characters. */
#define LONGEST_NAME 70

/* An element with more than this below it is too much for one line. */
#define MOST_DESCRIBED_CHILDREN 12

struct LegioWording {
  LegioDefinition *definition;
  GHashTable *candidates; /* by the kind of id and the parent of the element that mentions it */
};

LegioWording *
legio_wording_new (const LegioElement *root, LegioCatalog *catalog)
{
  LegioWording *wording = g_new (LegioWording, 1);

  wording->definition = legio_definition_new (root, catalog);
  wording->candidates =
      g_hash_table_new_full (g_str_hash, g_str_equal, g_free, (GDestroyNotify) g_ptr_array_unref);
  return wording;
}

void
legio_wording_free (LegioWording *wording)
{
  g_hash_table_unref (wording->candidates);
  legio_definition_free (wording->definition);
  g_free (wording);
}

static void
fact_free (gpointer data)
{
  LegioElementFact *fact = data;

  g_free (fact->key);
  g_free (fact->label);
  g_free (fact->value);
  g_free (fact->words);
  g_free (fact);
}

static int
compare_words (const void *a, const void *b)
{
  return strcmp (*(char *const *) a, *(char *const *) b);
}

static void
word_mentions (LegioWording *wording, const LegioElement *element, LegioElementFact *fact)
{
  g_auto (GStrv) ids = legio_xml_split_words (fact->value);
  g_autofree char *key = g_strdup_printf ("%d %p", fact->field->id_kind, (void *) element->parent);
  GString *words = g_string_new (NULL);

  if (!g_hash_table_contains (wording->candidates, key))
    g_hash_table_insert (
        wording->candidates, g_strdup (key),
        legio_definition_list_candidates (wording->definition, element, fact->field));
  for (char **id = ids; *id != NULL; id++)
    legio_text_add (
        words, ", ", "%s",
        legio_candidates_find_label (g_hash_table_lookup (wording->candidates, key), *id));
  fact->words = g_string_free (words, FALSE);

  /* The order of a condition's tags means nothing. */
  if (fact->field->id_kind == LEGIO_IDS_TAGS)
    qsort (ids, g_strv_length (ids), sizeof (char *), compare_words);
  g_free (fact->value);
  fact->value = g_strjoinv (" ", ids);
}

static void
word_choice (LegioElementFact *fact)
{
  const LegioAlternative *usual = fact->field->alternatives;
  const LegioAlternative *chosen = usual;

  while (*fact->value != '\0' && chosen->id != NULL && !g_str_equal (chosen->id, fact->value))
    chosen++;
  fact->words = g_strdup (chosen->id != NULL ? _ (chosen->label) : fact->value);
  if (chosen == usual && (fact->field->flags & LEGIO_REQUIRED) == 0)
    *fact->value = '\0';
}

static void
word_unit (LegioWording *wording, LegioElementFact *fact)
{
  g_autoptr (LegioUnit) unit =
      legio_shorthand_read (legio_definition_get_list_rules (wording->definition), fact->value);

  if (unit->known)
    {
      g_free (fact->value);
      fact->value = legio_shorthand_write (unit);
      fact->words = legio_unit_describe (unit);
    }
}

static void
word_count (LegioElementFact *fact)
{
  LegioPoints number;

  if (legio_points_parse (fact->value, &number))
    {
      g_free (fact->value);
      fact->value = g_strdup (legio_points_local (number));
    }
}

static void
word_value (LegioWording *wording, const LegioElement *element, LegioElementFact *fact)
{
  const LegioFieldType type = fact->field->type;

  if (type == LEGIO_FIELD_FLAG)
    fact->words = g_strdup (*fact->value != '\0' ? _ ("yes") : _ ("no"));
  else if (type == LEGIO_FIELD_CHOICE)
    word_choice (fact);
  else if (type == LEGIO_FIELD_COUNT)
    word_count (fact);
  else if (type == LEGIO_FIELD_UNIT && *fact->value != '\0')
    word_unit (wording, fact);
  else if (fact->field->id_kind != LEGIO_IDS_NONE && *fact->value != '\0')
    word_mentions (wording, element, fact);
  if (fact->words == NULL)
    fact->words = g_strdup (fact->value);
}

static void
add_field (GPtrArray *facts, LegioWording *wording, const LegioElement *element,
           const LegioField *field)
{
  const guint n_values = legio_field_count (element, field);

  for (guint i = 0; i < n_values; i++)
    {
      LegioElementFact *fact = g_new0 (LegioElementFact, 1);

      fact->field = field;
      fact->key = g_strdup_printf ("%s %s %u", field->child != NULL ? field->child : "",
                                   field->attribute, i);
      fact->label = n_values > 1 ? g_strdup_printf ("%s (%u)", _ (field->label), i + 1)
                                 : g_strdup (_ (field->label));
      fact->value = g_strstrip (legio_field_get (element, field, i));
      word_value (wording, element, fact);
      g_ptr_array_add (facts, fact);
    }
}

/* `child` is NULL for the element's own attribute. */
static gboolean
has_field (const LegioForm *form, const char *child, const char *attribute)
{
  if (form != NULL)
    LEGIO_FOREACH_FIELD (field, form)
      if (g_strcmp0 (field->child, child) == 0 &&
          (g_str_equal (field->attribute, attribute) ||
           (field->type == LEGIO_FIELD_CELLS && g_str_equal (attribute, "text"))))
        return TRUE;
  return FALSE;
}

/* `holder` is the element, or the child that has some of its fields. The `format` follows from the
 * rest of a file. */
static void
add_other_attributes (GPtrArray *facts, const LegioElement *element, const LegioElement *holder)
{
  g_autoptr (GPtrArray) attributes = legio_element_list_attributes (holder);
  const char *child = holder != element ? holder->element_name : NULL;

  LEGIO_FOREACH (const char, attribute, attributes)
    if (!has_field (legio_element_form (element), child, attribute) &&
        !g_str_equal (attribute, "format"))
      {
        const char *value = legio_element_get (holder, attribute);
        const char *label = g_str_equal (attribute, "based-on") ? _ ("Based on") : attribute;
        const LegioElementFact fact = {
          g_strjoin (" ", child != NULL ? child : "", attribute, NULL),
          g_strdup (g_str_equal (label, LEGIO_TEXT) ? _ ("Text") : label),
          g_strdup (value),
          g_strdup (value),
        };

        g_ptr_array_add (facts, g_memdup2 (&fact, sizeof fact));
      }
}

static gboolean
has_fields_in (const LegioForm *form, const char *child)
{
  if (form != NULL)
    LEGIO_FOREACH_FIELD (field, form)
      if (g_strcmp0 (field->child, child) == 0)
        return TRUE;
  return FALSE;
}

GPtrArray *
legio_wording_list_facts (LegioWording *wording, const LegioElement *element)
{
  const LegioForm *form = legio_element_form (element);
  GPtrArray *facts = g_ptr_array_new_with_free_func (fact_free);

  /* A type's price is a row of the cost table, and is compared there. */
  if (form != NULL)
    LEGIO_FOREACH_FIELD (field, form)
      if (field->type != LEGIO_FIELD_CELLS && field->type != LEGIO_FIELD_PRICE)
        add_field (facts, wording, element, field);

  add_other_attributes (facts, element, element);
  LEGIO_FOREACH (const LegioElement, child, element->children)
    if (has_fields_in (form, child->element_name))
      add_other_attributes (facts, element, child);
  return facts;
}

gboolean
legio_element_has_cells (const LegioElement *element)
{
  const LegioForm *form = legio_element_form (element);

  if (form != NULL)
    LEGIO_FOREACH_FIELD (field, form)
      if (field->type == LEGIO_FIELD_CELLS)
        return TRUE;
  return FALSE;
}

gboolean
legio_element_owns_children (const LegioElement *element, const char *element_name)
{
  return has_fields_in (legio_element_form (element), element_name) ||
         (legio_element_has_cells (element) && g_str_equal (element_name, "cell"));
}

char *
legio_row_element_describe_cells (const LegioElement *row)
{
  const guint n_cells = legio_cells_count (row);
  g_autofree char *first = legio_cells_get (row, 0);
  GString *all = g_string_new (first);
  gboolean alike = TRUE;

  for (guint i = 1; i < n_cells; i++)
    {
      g_autofree char *cell = legio_cells_get (row, i);

      alike = alike && g_str_equal (cell, first);
      g_string_append_printf (all, " %s", cell);
    }
  if (alike)
    g_string_assign (all, first);
  return g_string_free (all, FALSE);
}

/* Its title, or else the first thing that it mentions. May be NULL. */
static const LegioElementFact *
find_title (const LegioElement *element, const GPtrArray *facts)
{
  const LegioForm *form = legio_element_form (element);
  const LegioElementFact *mention = NULL;

  LEGIO_FOREACH (const LegioElementFact, fact, facts)
    if (form != NULL && fact->field != NULL && *fact->value != '\0')
      {
        if (g_strcmp0 (fact->field->attribute, form->title) == 0)
          return fact;
        if (mention == NULL && fact->field->id_kind != LEGIO_IDS_NONE &&
            fact->field->id_kind < LEGIO_IDS_RULES && form->add != NULL && form->families == NULL)
          mention = fact;
      }
  return mention;
}

char *
legio_wording_name_element (LegioWording *wording, const LegioElement *element)
{
  const LegioFamily *family = legio_element_family (element);
  g_autoptr (GPtrArray) facts = legio_wording_list_facts (wording, element);
  const LegioElementFact *title = find_title (element, facts);
  g_autofree char *name = NULL;

  if (family == NULL)
    return g_strdup (element->element_name);
  if (title == NULL)
    return g_strdup (_ (family->form->name));

  name = legio_text_start (title->words, LONGEST_NAME);
  /* Translators: a part of a rule set or list, and its name, as in: Row “Elephants”. */
  return g_strdup_printf (_ ("%s “%s%s”"), _ (family->form->name), name,
                          strlen (name) < strlen (title->words) ? "…" : "");
}

/* A column's figures are kept in the rows. */
static void
append_column_cells (GString *text, const LegioElement *column)
{
  g_autoptr (GPtrArray) rows = legio_element_children (column->parent, "row");
  const guint index = legio_element_rank (column);

  LEGIO_FOREACH (const LegioElement, row, rows)
    {
      g_autofree char *cell = legio_cells_get (row, index);

      legio_text_add (text, " · ", "%s: %s", legio_element_title (row), cell);
    }
}

/* Leaves out the title, unless that is too long for its name. */
static void
append_facts (GString *text, LegioWording *wording, const LegioElement *element)
{
  g_autoptr (GPtrArray) facts = legio_wording_list_facts (wording, element);
  const LegioElementFact *title = find_title (element, facts);

  if (legio_element_has_cells (element))
    {
      g_autofree char *cells = legio_row_element_describe_cells (element);

      legio_text_add (text, " · ", "%s", cells);
    }
  LEGIO_FOREACH (const LegioElementFact, fact, facts)
    if (*fact->value != '\0' &&
        (fact != title || g_utf8_strlen (fact->words, -1) > LONGEST_NAME ||
         g_strcmp0 (fact->field->attribute, legio_element_form (element)->title) != 0))
      legio_text_add (text, " · ", "%s: %s", fact->label, fact->words);
  if (legio_element_is (element, "column"))
    append_column_cells (text, element);
}

char *
legio_wording_describe_element (LegioWording *wording, const LegioElement *element)
{
  g_autoptr (GPtrArray) below = legio_element_flatten (element);
  GString *text = g_string_new (NULL);

  append_facts (text, wording, element);
  g_ptr_array_remove_index (below, 0);
  for (guint i = below->len; i-- > 0;)
    if (legio_element_owns_children (((LegioElement *) below->pdata[i])->parent,
                                     ((LegioElement *) below->pdata[i])->element_name))
      g_ptr_array_remove_index (below, i);

  if (below->len > MOST_DESCRIBED_CHILDREN)
    legio_text_add (text, " · ", ngettext ("%u part", "%u parts", below->len), below->len);
  else
    LEGIO_FOREACH (const LegioElement, child, below)
      {
        g_autofree char *name = legio_wording_name_element (wording, child);
        g_autoptr (GString) facts = g_string_new (NULL);

        append_facts (facts, wording, child);
        if (facts->len > 0)
          legio_text_add (text, " · ", "%s [%s]", name, facts->str);
        else
          legio_text_add (text, " · ", "%s", name);
      }

  if (text->len == 0)
    g_string_append (text, legio_element_form (element) != NULL ? legio_element_title (element)
                                                                : element->element_name);
  return g_string_free (text, FALSE);
}
