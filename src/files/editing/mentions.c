/* SPDX-License-Identifier: MIT */

#include "files/editing/mentions.h"

static LegioNames
declared_by (const LegioPart *part)
{
  const LegioForm *form = legio_part_form (part);

  return form != NULL ? form->declares : LEGIO_NAMES_NOTHING;
}

const LegioPart *
legio_part_find_rival (const LegioPart *part, const char *id)
{
  g_autoptr (GPtrArray) parts = legio_part_flatten (legio_part_root (part));
  const LegioNames kind = declared_by (part);

  LEGIO_FOREACH (const LegioPart, other, parts)
    if (other != part && g_str_equal (legio_part_get (other, "id"), id) &&
        (kind != LEGIO_NAMES_NOTHING
             ? declared_by (other) == kind
             : other->parent == part->parent && other->element == part->element))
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

static gboolean
mentions (const LegioPart *user, const LegioField *field, const LegioPart *part)
{
  const gboolean is_tag = field->names != LEGIO_NAMES_NOTHING && field->names < LEGIO_NAMES_TABLES;
  g_auto (GStrv) words = NULL;

  if (field->names == LEGIO_NAMES_NOTHING ||
      (is_tag ? LEGIO_NAMES_TAGS : field->names) != declared_by (part))
    return FALSE;

  words = legio_part_get_words (user, field->attribute);
  for (char **word = words; *word != NULL; word++)
    if (g_str_equal (named_id (*word), legio_part_get (part, "id")))
      return TRUE;
  return FALSE;
}

GPtrArray *
legio_part_list_mentions (const LegioPart *part)
{
  g_autoptr (GPtrArray) parts = legio_part_flatten (legio_part_root (part));
  GPtrArray *users = g_ptr_array_new ();

  LEGIO_FOREACH (LegioPart, user, parts)
    {
      const LegioForm *form = legio_part_form (user);
      gboolean found = FALSE;

      if (form != NULL)
        LEGIO_FOREACH_FIELD (field, form)
          found = found || mentions (user, field, part);
      if (found)
        g_ptr_array_add (users, user);
    }
  return users;
}

/* An empty `new_id` drops the mention. */
static void
replace_mention (LegioPart *user, const LegioField *field, const char *id, const char *new_id)
{
  g_auto (GStrv) words = legio_part_get_words (user, field->attribute);

  for (char **word = words; *word != NULL; word++)
    if (g_str_equal (named_id (*word), id))
      {
        g_autofree char *old = *word;
        const int prefix = *new_id != '\0' ? (int) (named_id (old) - old) : 0;

        *word = g_strdup_printf ("%.*s%s", prefix, old, new_id);
      }
  legio_part_set_words (user, field->attribute, words);
}

/* While two parts share an id, its mentions stay with the other. */
static GPtrArray *
list_own_mentions (const LegioPart *part)
{
  return legio_part_find_rival (part, legio_part_get (part, "id")) == NULL
             ? legio_part_list_mentions (part)
             : g_ptr_array_new ();
}

void
legio_part_change_id (LegioPart *part, const char *id)
{
  g_autoptr (GPtrArray) users = list_own_mentions (part);

  LEGIO_FOREACH (LegioPart, user, users)
    LEGIO_FOREACH_FIELD (field, legio_part_form (user))
      if (mentions (user, field, part))
        replace_mention (user, field, legio_part_get (part, "id"), id);
  legio_part_set (part, "id", id);
}

/* Returns whether `user` still means anything. */
static gboolean
forget_in_field (LegioPart *user, const LegioField *field, const char *id)
{
  g_auto (GStrv) words = legio_part_get_words (user, field->attribute);
  const gboolean is_last = g_strv_length (words) == 1;
  const gboolean needed =
      g_str_has_suffix (field->attribute, "all") || (field->flags & LEGIO_BY_FACE) != 0 ||
      (is_last &&
       (g_str_has_suffix (field->attribute, "any") || (field->flags & LEGIO_REQUIRED) != 0 ||
        (field->type == LEGIO_FIELD_NAME && (field->flags & LEGIO_VITAL) != 0)));

  if (!needed)
    replace_mention (user, field, id, "");
  return !needed || (field->flags & LEGIO_VITAL) == 0;
}

void
legio_part_forget (const LegioPart *part)
{
  g_autoptr (GPtrArray) users = list_own_mentions (part);

  /* From the end, so that no part goes before one within it. */
  for (guint i = users->len; i-- > 0;)
    {
      LegioPart *user = users->pdata[i];
      gboolean meaningful = TRUE;

      LEGIO_FOREACH_FIELD (field, legio_part_form (user))
        if (mentions (user, field, part))
          meaningful &= forget_in_field (user, field, legio_part_get (part, "id"));
      if (!meaningful && user != part)
        legio_part_remove (user);
    }
}

/* The original's words keep their order, and any that the player has added follow them. */
static void
merge_mention (LegioPart *user, const LegioPart *original, const LegioField *field, const char *id)
{
  g_auto (GStrv) now = legio_part_get_words (user, field->attribute);
  g_auto (GStrv) then = legio_part_get_words (original, field->attribute);
  g_autoptr (GPtrArray) words = g_ptr_array_new_null_terminated (1, NULL, TRUE);

  for (char **word = then; *word != NULL; word++)
    if (g_str_equal (named_id (*word), id) || g_strv_contains ((const char **) now, *word))
      g_ptr_array_add (words, *word);
  for (char **word = now; *word != NULL; word++)
    if (!g_strv_contains ((const char **) then, *word))
      g_ptr_array_add (words, *word);
  legio_part_set_words (user, field->attribute, (GStrv) words->pdata);
}

void
legio_part_mention_again (LegioPart *user, const LegioPart *original, const LegioPart *part)
{
  LEGIO_FOREACH_FIELD (field, legio_part_form (user))
    if (mentions (original, field, part) &&
        (field->type == LEGIO_FIELD_NAMES || *legio_part_get (user, field->attribute) == '\0'))
      merge_mention (user, original, field, legio_part_get (part, "id"));
}
