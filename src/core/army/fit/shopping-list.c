/* SPDX-License-Identifier: MIT */

#include "core/army/fit/shopping-list.h"

#include <glib/gi18n.h>

/* The scope names no more rosters than this. */
#define MAX_TITLES 12

LegioShoppingList *
legio_shopping_list_new (const LegioRoster *collection)
{
  LegioShoppingList *list = g_atomic_rc_box_new0 (LegioShoppingList);

  list->collection = collection != NULL ? legio_roster_ref (collection) : NULL;
  list->rosters = g_ptr_array_new_with_free_func ((GDestroyNotify) legio_roster_unref);
  list->omissions = legio_errors_new ();
  list->shortfall = legio_shortfall_new_empty ();
  return list;
}

LegioShoppingList *
legio_shopping_list_ref (const LegioShoppingList *list)
{
  return g_atomic_rc_box_acquire ((LegioShoppingList *) list);
}

static void
clear (gpointer data)
{
  LegioShoppingList *list = data;

  g_clear_pointer (&list->collection, legio_roster_unref);
  g_ptr_array_unref (list->rosters);
  g_ptr_array_unref (list->omissions);
  legio_shortfall_free (list->shortfall);
}

void
legio_shopping_list_unref (LegioShoppingList *list)
{
  g_atomic_rc_box_release_full (list, clear);
}

void
legio_shopping_list_add (LegioShoppingList *list, const LegioRoster *roster, const char *file)
{
  const LegioRoster *first = list->rosters->len > 0 ? list->rosters->pdata[0] : roster;
  g_autoptr (LegioRoster) collection = list->collection != NULL
                                           ? legio_roster_ref (list->collection)
                                           : legio_roster_new (first->rules);
  g_autoptr (GError) error = NULL;

  if (!legio_collection_serves (collection, roster, &error))
    {
      g_ptr_array_add (
          list->omissions,
          legio_file_error_new (LEGIO_ERROR_INVALID, file, 0,
                                list->collection != NULL
                                    ? error->message
                                    : _ ("It is for another rule set than the first roster.")));
      return;
    }
  g_ptr_array_add (list->rosters, legio_roster_ref (roster));
  legio_shortfall_cover (list->shortfall, collection, roster);
}

char *
legio_shopping_list_describe_title (const LegioShoppingList *list)
{
  const guint count = list->rosters->len;

  if (count == 1)
    /* Translators: %s is the name of a roster. */
    return g_strdup_printf (_ ("Shopping List: %s"), legio_roster_title (list->rosters->pdata[0]));
  return g_strdup_printf (ngettext ("Shopping List: %u Roster", "Shopping List: %u Rosters", count),
                          count);
}

char *
legio_shopping_list_describe_scope (const LegioShoppingList *list)
{
  g_autoptr (GString) titles = g_string_new (NULL);
  GString *scope = g_string_new (NULL);

  for (guint i = 0; i < list->rosters->len && i <= MAX_TITLES; i++)
    g_string_append_printf (titles, "%s%s", i > 0 ? "; " : "",
                            i < MAX_TITLES ? legio_roster_title (list->rosters->pdata[i]) : "…");
  if (list->rosters->len > 1)
    /* Translators: %s is the names of several rosters. */
    g_string_printf (scope, _ ("Enough to field any one of these at a time: %s."), titles->str);

  if (list->collection != NULL)
    legio_text_add (scope, " ", _ ("The figures in “%s” are counted as owned."),
                    legio_roster_title (list->collection));
  else
    legio_text_add (scope, " ", "%s",
                    _ ("You have no collection yet, so nothing is counted as owned."));
  return g_string_free (scope, FALSE);
}

char *
legio_shopping_list_describe_omissions (const LegioShoppingList *list)
{
  GString *lines = g_string_new (NULL);

  LEGIO_FOREACH (const GError, omission, list->omissions)
    {
      g_autofree char *name = g_filename_display_basename (
          legio_error_get_file (omission) != NULL ? legio_error_get_file (omission) : "");

      /* Translators: a file's name, and a sentence on why. */
      legio_text_add_line (lines, _ ("“%s” is left out. %s"), name, omission->message);
    }
  return g_string_free (lines, FALSE);
}

char *
legio_shopping_list_summarize (const LegioShoppingList *list)
{
  if (list->rosters->len == 0)
    return g_strdup (_ ("No roster to shop for"));
  return legio_shortfall_summarize_with_bases (list->shortfall);
}
