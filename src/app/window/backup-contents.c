/* SPDX-License-Identifier: MIT */

#include "app/window/backup-contents.h"

#include "core/base/text.h"
#include "files/backup/outcome.h"
#include "files/catalog/collection-choice.h"
#include "files/document/army-file.h"

#include <glib/gi18n.h>

typedef enum {
  CONTENT_ROSTER,
  CONTENT_BATTLE,
  CONTENT_GAME,
  CONTENT_LIST,
  CONTENT_RULES,
  CONTENT_COLLECTION,
  CONTENT_OTHER,
  N_CONTENTS
} Content;

static gboolean
is_among_own (const char *path, const LegioCatalog *catalog, const char *name)
{
  g_autofree char *folder =
      g_build_filename (legio_catalog_get_folder (catalog), name, G_DIR_SEPARATOR_S, NULL);

  return g_str_has_prefix (path, folder);
}

/* By its place and name, since a backup does not open the files. */
static Content
classify (const char *path, const LegioCatalog *catalog, const char *collection)
{
  g_autofree char *suffix = g_ascii_strdown (legio_army_path_get_suffix (path), -1);

  if (g_strcmp0 (path, collection) == 0)
    return CONTENT_COLLECTION;
  if (is_among_own (path, catalog, "rules"))
    return CONTENT_RULES;
  if (is_among_own (path, catalog, "lists"))
    return CONTENT_LIST;
  if (g_str_equal (suffix, ".roster.xml"))
    return CONTENT_ROSTER;
  if (g_str_equal (suffix, ".battle.xml"))
    return CONTENT_BATTLE;
  if (g_str_equal (suffix, ".game.xml") || g_str_equal (suffix, ".tabletop.xml"))
    return CONTENT_GAME;
  return CONTENT_OTHER;
}

static char *
describe_count (Content content, guint n)
{
  switch (content)
    {
    case CONTENT_ROSTER:
      return g_strdup_printf (ngettext ("%u roster", "%u rosters", n), n);
    case CONTENT_BATTLE:
      return g_strdup_printf (ngettext ("%u battle", "%u battles", n), n);
    case CONTENT_GAME:
      return g_strdup_printf (ngettext ("%u game", "%u games", n), n);
    case CONTENT_LIST:
      return g_strdup_printf (ngettext ("%u army list", "%u army lists", n), n);
    case CONTENT_RULES:
      return g_strdup_printf (ngettext ("%u set of house rules", "%u sets of house rules", n), n);
    case CONTENT_COLLECTION:
      return g_strdup (_ ("your collection"));
    default:
      return g_strdup_printf (ngettext ("%u other file", "%u other files", n), n);
    }
}

char *
legio_backup_describe_contents (const GPtrArray *outcomes, const LegioCatalog *catalog)
{
  g_autofree char *collection = legio_collection_choice_get (NULL);
  g_autoptr (GPtrArray) parts = g_ptr_array_new_with_free_func (g_free);
  guint counts[N_CONTENTS] = { 0 };

  LEGIO_FOREACH (const LegioOutcome, outcome, outcomes)
    if (outcome->kind != LEGIO_OUTCOME_SKIPPED)
      counts[classify (outcome->file, catalog, collection)]++;
  for (Content content = 0; content < N_CONTENTS; content++)
    if (counts[content] > 0)
      g_ptr_array_add (parts, describe_count (content, counts[content]));
  return legio_text_join (parts, C_ ("list", ", "));
}
