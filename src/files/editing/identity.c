/* SPDX-License-Identifier: MIT */

#include "files/editing/identity.h"

#define SUFFIX_DIGITS 8

/* GLib gives "Unknown" where the account has no real name. */
static const char *
find_author (void)
{
  const char *name = g_get_real_name ();

  return *name != '\0' && !g_str_equal (name, "Unknown") ? name : g_get_user_name ();
}

const char *
legio_element_get_id_suffix (const LegioElement *root)
{
  const char *suffix = strrchr (legio_element_get (root, "id"), '-');

  return suffix != NULL && strlen (suffix + 1) == SUFFIX_DIGITS &&
                 strspn (suffix + 1, "0123456789abcdef") == SUFFIX_DIGITS
             ? suffix
             : "";
}

void
legio_element_give_identity (LegioElement *root)
{
  const char *old_id = legio_element_get (root, "id");
  const gsize stem = strlen (old_id) - strlen (legio_element_get_id_suffix (root));
  g_autofree char *random = g_uuid_string_random ();
  g_autofree char *id = g_strdup_printf ("%.*s-%.*s", (int) stem, old_id, SUFFIX_DIGITS, random);
  g_autofree char *author = g_utf8_make_valid (find_author (), -1);

  legio_element_set (root, "id", id);
  legio_element_set (root, "author", author);
  legio_element_set (root, "version", "1");
}

static gboolean
read_version (const LegioElement *root, guint64 *version)
{
  return g_ascii_string_to_unsigned (legio_element_get (root, "version"), 10, 0, G_MAXINT, version,
                                     NULL);
}

gboolean
legio_element_raise_version (LegioElement *root, const LegioElement *saved)
{
  g_autoptr (LegioElement) before = legio_element_copy (saved);
  g_autofree char *next = NULL;
  guint64 version;
  guint64 saved_version;

  /* The format is set as a file is written. */
  legio_element_set (before, "format", legio_element_get (root, "format"));
  if (!read_version (root, &version) || !read_version (saved, &saved_version) ||
      version > saved_version || legio_element_equal (root, before, "version"))
    return FALSE;

  next = g_strdup_printf ("%u", (guint) saved_version + 1);
  legio_element_set (root, "version", next);
  return TRUE;
}
