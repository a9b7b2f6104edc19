/* SPDX-License-Identifier: MIT */

#include "files/editing/field.h"

#include "core/base/text.h"
#include "core/rules/unit.h"
#include "files/editing/cells.h"
#include "files/editing/identity.h"
#include "files/editing/mentions.h"
#include "files/editing/prices.h"

#include <glib/gi18n.h>

/* A code must fit on a counter: "Falx", or "ScCh" for a Scythed Chariot. */
#define CODE_LENGTH 7
#define CODE_WORD_LENGTH 2

guint
legio_field_count (const LegioElement *element, const LegioField *field)
{
  if (field->type == LEGIO_FIELD_CELLS)
    return legio_cells_count (element);
  return (field->flags & LEGIO_BY_FACE) != 0 ? LEGIO_DIE_FACES : 1;
}

char *
legio_field_get (const LegioElement *element, const LegioField *field, guint index)
{
  const LegioElement *holder =
      field->child != NULL ? legio_element_child (element, field->child) : element;
  const char *value;
  LegioPoints number;

  if (field->type == LEGIO_FIELD_PRICE)
    holder = legio_element_find_price (element);
  if (holder == NULL)
    return g_strdup ("");
  if (field->type == LEGIO_FIELD_CELLS || field->type == LEGIO_FIELD_PRICE)
    return legio_cells_get (holder, index);
  if ((field->flags & LEGIO_BY_FACE) != 0)
    {
      g_auto (GStrv) words = legio_element_get_words (holder, field->attribute);

      return g_strdup (index < g_strv_length (words) ? words[index] : "");
    }

  value = legio_element_get (holder, field->attribute);
  if (field->type == LEGIO_FIELD_FLAG)
    return g_strdup (g_str_equal (value, "true") || g_str_equal (value, "1") ? "true" : "");
  if (field->type == LEGIO_FIELD_NUMBER && legio_points_parse (value, &number))
    return g_strdup (legio_points_local (number));
  return g_strdup (value);
}

G_GNUC_PRINTF (2, 3)
static char *
refuse (GError **error, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_propagate_error (error, g_error_new_valist (LEGIO_ERROR, LEGIO_ERROR_INVALID, format, args));
  va_end (args);
  return NULL;
}

static char *
parse_id (const LegioElement *element, const char *typed, GError **error)
{
  const LegioElement *other = legio_element_find_other_with_id (element, typed);

  if (!g_regex_match_simple ("^[\\p{L}\\p{N}][\\p{L}\\p{N}_-]*$", typed, 0, 0))
    return refuse (error, _ ("“%s” will not do. Use letters, digits and hyphens, with no spaces."),
                   typed);
  if (other != NULL)
    return refuse (error, _ ("“%s” already stands for “%s”. Choose something else."), typed,
                   legio_element_title (other));
  return g_strdup (typed);
}

/* Gives the value as a file has it. */
static char *
parse (const LegioElement *element, const LegioField *field, const char *typed, GError **error)
{
  LegioPoints number = 0;
  const gboolean is_number = legio_points_parse (typed, &number);

  if (*typed == '\0' && (field->flags & LEGIO_REQUIRED) != 0)
    return refuse (error, _ ("“%s” cannot be empty. Fill it in."), _ (field->label));
  if (*typed == '\0')
    return g_strdup ("");

  switch (field->type)
    {
    case LEGIO_FIELD_ID:
      return parse_id (element, typed, error);
    case LEGIO_FIELD_LETTER:
      if (g_utf8_strlen (typed, -1) != 1)
        return refuse (error, _ ("“%s” is too long. Type one character."), typed);
      return g_strdup (typed);
    case LEGIO_FIELD_NUMBER:
      if (!is_number)
        return refuse (error, _ ("“%s” is not a number. Type one with two decimals at most."),
                       typed);
      return g_strdup (legio_points_plain (number));
    case LEGIO_FIELD_COUNT:
      if (!is_number || number % LEGIO_POINT != 0 || number < 0 ||
          number > LEGIO_MAX_AMOUNT * LEGIO_POINT)
        return refuse (error, _ ("“%s” will not do. Type a whole number from 0 to %d."), typed,
                       LEGIO_MAX_AMOUNT);
      return g_strdup (legio_points_plain (number));
    default:
      return g_strdup (typed);
    }
}

/* Faces that a faulty file leaves out get the same value. */
static void
set_face (LegioElement *element, const LegioField *field, guint index, const char *value)
{
  g_auto (GStrv) words = legio_element_get_words (element, field->attribute);
  const char *faces[LEGIO_DIE_FACES + 1] = { NULL };

  for (guint i = 0; i < LEGIO_DIE_FACES; i++)
    faces[i] = i != index && i < g_strv_length (words) ? words[i] : value;
  legio_element_set_words (element, field->attribute, (GStrv) faces);
}

static void
set_in_child (LegioElement *element, const LegioField *field, const char *value)
{
  g_autoptr (LegioElement) empty = legio_element_new (field->child);
  LegioElement *child = legio_element_child (element, field->child);

  if (child == NULL)
    child = legio_element_insert_in_order (element, legio_element_new (field->child));
  legio_element_set (child, field->attribute, value);
  if (legio_element_equal (child, empty, NULL))
    legio_element_remove (child);
}

gboolean
legio_field_set (LegioElement *element, const LegioField *field, guint index, const char *typed,
                 GError **error)
{
  g_autofree char *bare = g_strstrip (g_strdup (typed));
  g_autofree char *value = NULL;

  if (field->type == LEGIO_FIELD_CELLS)
    return legio_cells_set (element, index, bare, error);
  if (field->type == LEGIO_FIELD_PRICE)
    return legio_type_set_price (element, bare, error);

  value = parse (element, field, bare, error);
  if (value == NULL)
    return FALSE;

  if (field->type == LEGIO_FIELD_ID)
    legio_element_change_id (element, value);
  else if ((field->flags & LEGIO_BY_FACE) != 0)
    set_face (element, field, index, value);
  else if (field->child != NULL)
    set_in_child (element, field, value);
  else
    legio_element_set (element, field->attribute, value);
  return TRUE;
}

char *
legio_element_make_id (const LegioElement *element, const char *name)
{
  const gboolean is_code =
      legio_element_is (element, "type") || legio_element_is (element, "option");
  g_autofree char *lower = g_utf8_strdown (name, -1);
  g_autoptr (GRegex) apostrophes = g_regex_new ("['’]", 0, 0, NULL);
  g_autofree char *plain = g_regex_replace_literal (apostrophes, lower, -1, 0, "", 0, NULL);
  g_auto (GStrv) words = g_regex_split_simple ("[^\\p{L}\\p{N}]+", plain, 0, 0);
  g_autoptr (GString) stem = g_string_new (NULL);
  char *id;

  for (char **word = words; *word != NULL; word++)
    {
      const guint most = g_strv_length (words) > 1 ? CODE_WORD_LENGTH : CODE_LENGTH;
      g_autofree char *start = legio_text_start (*word, most);
      g_autofree char *capital = legio_word_capitalize (start);

      if (!is_code && stem->len > 0 && **word != '\0')
        g_string_append_c (stem, '-');
      g_string_append (stem, is_code ? capital : *word);
    }

  if (stem->len == 0)
    g_string_append (stem, element->element_name);
  if (legio_element_is (element, "rules") || legio_element_is (element, "list"))
    g_string_append (stem, legio_element_get_id_suffix (element));

  id = g_strdup (stem->str);
  for (guint number = 2; legio_element_find_other_with_id (element, id) != NULL; number++)
    {
      g_free (id);
      id = g_strdup_printf ("%s%u", stem->str, number);
    }
  return id;
}
