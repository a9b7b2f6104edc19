/* SPDX-License-Identifier: MIT */

#include "files/editing/mentions.h"

static LegioIdKind
declared_by (const LegioElement *element)
{
  const LegioForm *form = legio_element_form (element);

  return form != NULL ? form->declares : LEGIO_IDS_NONE;
}

const LegioElement *
legio_element_find_other_with_id (const LegioElement *element, const char *id)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (legio_element_root (element));
  const LegioIdKind kind = declared_by (element);

  LEGIO_FOREACH (const LegioElement, other, elements)
    if (other != element && g_str_equal (legio_element_get (other, "id"), id) &&
        (kind != LEGIO_IDS_NONE && kind != LEGIO_IDS_TROOPS
             ? declared_by (other) == kind
             : other->parent == element->parent && other->element_name == element->element_name))
      return other;
  return NULL;
}

/* The "B" of "B", "primary:B" or "using:B". */
static char *
named_id (char *word)
{
  char *colon = strchr (word, ':');

  return colon != NULL ? colon + 1 : word;
}

/* The first troop with that id in a list or variant, other than `except`. */
static const LegioElement *
find_troop (const LegioElement *army, const char *id, const LegioElement *except)
{
  LEGIO_FOREACH (const LegioElement, child, army->children)
    if (child != except && legio_element_is (child, "troop") &&
        g_str_equal (legio_element_get (child, "id"), id))
      return child;
  return NULL;
}

/* Whether a quota that names the troop's id means this troop above all. Variants may use an id
 * again, and the mention then stays with the list's troop, or with the other variant's. */
static gboolean
means_troop (const LegioElement *quota, const LegioElement *troop)
{
  const LegioElement *list = legio_element_root (troop);
  const char *id = legio_element_get (troop, "id");

  if (troop->parent == list)
    return quota->parent == list || find_troop (quota->parent, id, NULL) == NULL;
  if (quota->parent != list)
    return quota->parent == troop->parent && find_troop (list, id, NULL) == NULL;

  LEGIO_FOREACH (const LegioElement, variant, list->children)
    if (find_troop (variant, id, troop) != NULL)
      return FALSE;
  return find_troop (list, id, NULL) == NULL;
}

static gboolean
mentions (const LegioElement *user, const LegioField *field, const LegioElement *element)
{
  const gboolean is_tag = field->id_kind != LEGIO_IDS_NONE && field->id_kind < LEGIO_IDS_TABLES;
  g_auto (GStrv) words = NULL;

  if (field->id_kind == LEGIO_IDS_NONE ||
      (is_tag ? LEGIO_IDS_TAGS : field->id_kind) != declared_by (element))
    return FALSE;
  if (field->id_kind == LEGIO_IDS_TROOPS && !means_troop (user, element))
    return FALSE;

  words = legio_element_get_words (user, field->attribute);
  for (char **word = words; *word != NULL; word++)
    if (g_str_equal (named_id (*word), legio_element_get (element, "id")))
      return TRUE;
  return FALSE;
}

GPtrArray *
legio_element_list_mentions (const LegioElement *element)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (legio_element_root (element));
  GPtrArray *users = g_ptr_array_new ();

  LEGIO_FOREACH (LegioElement, user, elements)
    {
      const LegioForm *form = legio_element_form (user);
      gboolean found = FALSE;

      if (form != NULL)
        LEGIO_FOREACH_FIELD (field, form)
          found = found || mentions (user, field, element);
      if (found)
        g_ptr_array_add (users, user);
    }
  return users;
}

/* An empty `new_id` drops the mention. */
static void
replace_mention (LegioElement *user, const LegioField *field, const char *id, const char *new_id)
{
  g_auto (GStrv) words = legio_element_get_words (user, field->attribute);

  for (char **word = words; *word != NULL; word++)
    if (g_str_equal (named_id (*word), id))
      {
        g_autofree char *old = *word;
        const int prefix = *new_id != '\0' ? (int) (named_id (old) - old) : 0;

        *word = g_strdup_printf ("%.*s%s", prefix, old, new_id);
      }
  legio_element_set_words (user, field->attribute, words);
}

/* While two elements share an id, its mentions stay with the other. */
static GPtrArray *
list_own_mentions (const LegioElement *element)
{
  return legio_element_find_other_with_id (element, legio_element_get (element, "id")) == NULL
             ? legio_element_list_mentions (element)
             : g_ptr_array_new ();
}

void
legio_element_change_id (LegioElement *element, const char *id)
{
  g_autoptr (GPtrArray) users = list_own_mentions (element);

  LEGIO_FOREACH (LegioElement, user, users)
    LEGIO_FOREACH_FIELD (field, legio_element_form (user))
      if (mentions (user, field, element))
        replace_mention (user, field, legio_element_get (element, "id"), id);
  legio_element_set (element, "id", id);
}

/* Returns FALSE if `user` should be removed as well. */
static gboolean
remove_mention (LegioElement *user, const LegioField *field, const char *id)
{
  g_auto (GStrv) words = legio_element_get_words (user, field->attribute);
  const gboolean is_last = g_strv_length (words) == 1;
  const gboolean needed =
      g_str_has_suffix (field->attribute, "all") || (field->flags & LEGIO_BY_FACE) != 0 ||
      (is_last && (g_str_has_suffix (field->attribute, "any") ||
                   (field->flags & LEGIO_REQUIRED) != 0 || field->id_kind == LEGIO_IDS_TROOPS ||
                   (field->type == LEGIO_FIELD_MENTION && (field->flags & LEGIO_VITAL) != 0)));

  if (!needed)
    replace_mention (user, field, id, "");
  return !needed || (field->flags & LEGIO_VITAL) == 0;
}

void
legio_element_remove_mentions (const LegioElement *element)
{
  g_autoptr (GPtrArray) users = list_own_mentions (element);

  /* In reverse order, so that children are removed before their parents. */
  for (guint i = users->len; i-- > 0;)
    {
      LegioElement *user = users->pdata[i];
      gboolean meaningful = TRUE;

      LEGIO_FOREACH_FIELD (field, legio_element_form (user))
        if (mentions (user, field, element))
          meaningful &= remove_mention (user, field, legio_element_get (element, "id"));
      if (!meaningful && user != element)
        legio_element_remove (user);
    }
}

/* The original's words keep their order, and any that the player has added follow them. */
static void
merge_mention (LegioElement *user, const LegioElement *original, const LegioField *field,
               const char *id)
{
  g_auto (GStrv) now = legio_element_get_words (user, field->attribute);
  g_auto (GStrv) then = legio_element_get_words (original, field->attribute);
  g_autoptr (GPtrArray) words = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (char **word = then; *word != NULL; word++)
    if (g_str_equal (named_id (*word), id) || g_strv_contains ((const char **) now, *word))
      g_ptr_array_add (words, *word);
  for (char **word = now; *word != NULL; word++)
    if (!g_strv_contains ((const char **) then, *word))
      g_ptr_array_add (words, *word);
  legio_element_set_words (user, field->attribute, (GStrv) words->pdata);
}

void
legio_element_restore_mentions (LegioElement *user, const LegioElement *original,
                                const LegioElement *element)
{
  LEGIO_FOREACH_FIELD (field, legio_element_form (user))
    if (mentions (original, field, element) &&
        (field->type == LEGIO_FIELD_MENTIONS ||
         *legio_element_get (user, field->attribute) == '\0'))
      merge_mention (user, original, field, legio_element_get (element, "id"));
}
