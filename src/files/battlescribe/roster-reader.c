/* SPDX-License-Identifier: MIT */

#include "files/battlescribe/roster-reader.h"

#include "files/battlescribe/ids.h"
#include "files/battlescribe/roster-nodes.h"
#include "files/battlescribe/selection-reader.h"
#include "files/io/zip.h"
#include "files/xml/xml-parse.h"
#include "files/xml/xml-reader.h"

#include <glib/gi18n.h>

typedef struct {
  const LegioRules *rules;
  GHashTable *armies; /* each by its id in BattleScribe */
  LegioSelectionReader *selections;
  LegioImportResult *result;
} Import;

/* The first force gives the roster its list. */
static void
read_list (Import *import, const xmlNode *root)
{
  const xmlNode *force =
      legio_xml_find (legio_battlescribe_child (root, "forces")->children, "force");
  const char *id = force != NULL ? legio_xml_string (force, "catalogueId", NULL) : NULL;
  LegioRoster *roster = import->result->roster;
  gpointer army = NULL;

  if (id != NULL && !g_hash_table_lookup_extended (import->armies, id, NULL, &army))
    legio_import_result_warn (
        import->result, legio_xml_line (force),
        _ ("Legio does not have the list “%s”, so its special rules do not apply."),
        legio_xml_string (force, "catalogueName", id));
  roster->army = army;
  roster->list_id = army != NULL ? g_strdup (roster->army->id) : NULL;
}

static void
read_budget (LegioImportResult *result, const xmlNode *node, const char *text, LegioPoints *budget)
{
  LegioPoints points;

  if (!legio_points_parse (text, &points) || points > LEGIO_MAX_LIMIT)
    legio_import_result_refuse_budget (result, legio_xml_line (node), text, *budget);
  else if (points >= 0) /* BattleScribe writes −1 where the player set none. */
    *budget = points;
}

static void
read_limits (LegioImportResult *result, const xmlNode *root)
{
  LegioRoster *roster = result->roster;

  LEGIO_XML_FOREACH (limit, legio_battlescribe_child (root, "costLimits"), "costLimit")
    read_budget (result, limit, legio_xml_string (limit, "value", ""), &roster->limit);

  LEGIO_XML_FOREACH (tag, legio_battlescribe_child (root, "tags"), "tag")
    {
      const char *id = legio_xml_string (tag, "id", "");
      const char *name = legio_xml_string (tag, "name", "");

      if (g_str_equal (id, legio_battlescribe_collection_id (roster->rules)))
        roster->limit = LEGIO_NO_LIMIT;
      else if (g_str_equal (id, legio_battlescribe_tolerance_id (roster->rules)) &&
               g_str_has_prefix (name, LEGIO_BATTLESCRIBE_TOLERANCE))
        read_budget (result, tag, name + strlen (LEGIO_BATTLESCRIBE_TOLERANCE), &roster->tolerance);
    }
}

static void
index_armies (Import *import, const GPtrArray *lists)
{
  const LegioRules *rules = import->rules;
  const LegioArmy *no_army = NULL;

  g_hash_table_insert (import->armies, g_strdup (legio_battlescribe_catalogue_id (rules, no_army)),
                       NULL);
  LEGIO_FOREACH (const LegioList, list, lists)
    LEGIO_FOREACH (LegioArmy, army, list->armies)
      g_hash_table_insert (import->armies, g_strdup (legio_battlescribe_catalogue_id (rules, army)),
                           army);
}

/* NOLINTBEGIN(misc-no-recursion): the parser limits how deep XML is nested. */

/* Reads the forces in the roster or in another force. Their notes join the roster's. */
static void
read_forces (Import *import, const xmlNode *parent, GString *notes)
{
  legio_battlescribe_append_notes (notes, parent);
  legio_selection_reader_read (import->selections, parent);
  LEGIO_XML_FOREACH (force, legio_battlescribe_child (parent, "forces"), "force")
    read_forces (import, force, notes);
}

/* The sum of the costs of every selection at or below `node`. */
static gboolean
sum_selections (const xmlNode *node, const LegioRules *rules, LegioPoints *sum)
{
  LegioPoints cost;
  gboolean found = xmlStrEqual (node->name, BAD_CAST "selection") &&
                   legio_battlescribe_read_cost (node, rules, &cost);

  *sum += found ? cost : 0;
  for (const xmlNode *child = node->children; child != NULL; child = child->next)
    if (child->type == XML_ELEMENT_NODE)
      found |= sum_selections (child, rules, sum);
  return found;
}

/* NOLINTEND(misc-no-recursion) */

/* Warns if the file's total, or else the sum of its costs, is not what Legio works out. */
static void
compare_points (Import *import, const xmlNode *root)
{
  const LegioPoints points = legio_roster_points (import->result->roster);
  LegioPoints stated = points;
  LegioPoints sum = 0;

  legio_battlescribe_read_cost (root, import->rules, &stated);
  if (stated == points && sum_selections (root, import->rules, &sum))
    stated = sum;
  if (stated != points && import->result->n_faults == 0)
    legio_import_result_warn (
        import->result, legio_xml_line (root),
        _ ("The file’s costs come to %s, but Legio prices these units at %s. Check their options."),
        legio_points_local (stated), legio_points_local (points));
}

static LegioImportResult *
read_roster (const xmlNode *root, const LegioRules *rules, const GPtrArray *lists)
{
  g_autoptr (GHashTable) armies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  LegioRoster *roster = legio_roster_new (rules);
  LegioImportResult *result = legio_import_result_new (roster);
  g_autoptr (LegioSelectionReader) selections = NULL;
  g_autoptr (GString) notes = g_string_new (NULL);
  Import import = { rules, armies, NULL, result };
  const char *name = legio_xml_string (root, "name", "");

  if (!g_str_equal (name, legio_roster_title (roster)))
    legio_set_text (&roster->name, name);
  index_armies (&import, lists);
  read_list (&import, root);
  selections = legio_selection_reader_new (result, lists);
  import.selections = selections;
  read_limits (result, root);
  read_forces (&import, root, notes);
  legio_set_text (&roster->notes, notes->str);
  compare_points (&import, root);
  return result;
}

static gboolean
is_battlescribe (const xmlNode *root)
{
  return legio_xml_string (root, "gameSystemId", NULL) != NULL ||
         (root->ns != NULL &&
          g_str_has_prefix ((const char *) root->ns->href, LEGIO_BATTLESCRIBE_NAMESPACE));
}

static LegioImportResult *
read_root (const xmlNode *root, const char *name, LegioCatalog *catalog, GError **error)
{
  const char *system_id = legio_xml_string (root, "gameSystemId", "");
  g_autoptr (GPtrArray) known = legio_catalog_list_rules (catalog);

  if (!xmlStrEqual (root->name, BAD_CAST "roster"))
    {
      legio_set_file_error (
          error, LEGIO_ERROR_INVALID, name, legio_xml_line (root), "%s",
          _ ("This is a BattleScribe data file, and not a roster. Choose a .ros or .rosz file."));
      return NULL;
    }

  LEGIO_FOREACH (const LegioRules, rules, known)
    if (g_str_equal (system_id, legio_battlescribe_system_id (rules)))
      return read_roster (root, rules, legio_catalog_get_all_lists (catalog, rules));

  legio_set_file_error (error, LEGIO_ERROR_NOT_FOUND, name, legio_xml_line (root),
                        _ ("This roster is for another game, “%s”. Legio reads only rosters made "
                           "from the BattleScribe data that it exports."),
                        legio_xml_string (root, "gameSystemName", system_id));
  return NULL;
}

LegioRoster *
legio_roster_from_battlescribe (GBytes *bytes, const char *name, const LegioReadOptions *options,
                                GError **error)
{
  g_autoptr (GBytes) xml =
      legio_zip_recognize (bytes) ? legio_zip_unpack (bytes, name, error) : g_bytes_ref (bytes);
  g_autoptr (xmlDoc) document =
      xml != NULL ? legio_xml_parse (xml, name, options->progress, error) : NULL;
  g_autoptr (LegioImportResult) result = NULL;

  if (document == NULL)
    return NULL;
  if (is_battlescribe (xmlDocGetRootElement (document)))
    result = read_root (xmlDocGetRootElement (document), name, options->catalog, error);
  else
    legio_set_file_error (error, LEGIO_ERROR_INVALID, name, 1,
                          _ ("This is not a BattleScribe roster. Choose another file."));
  return result != NULL ? legio_import_result_finish (result, name, options->warnings, error)
                        : NULL;
}
