/* SPDX-License-Identifier: MIT */

#include "files/battlescribe/roster-reader.h"

#include "core/rules/shorthand.h"
#include "core/rules/unit-edit.h"
#include "files/battlescribe/ids.h"
#include "files/import/import-result.h"
#include "files/io/zip.h"
#include "files/xml/xml-parse.h"
#include "files/xml/xml-reader.h"

#include <glib/gi18n.h>

typedef struct {
  const LegioRules *rules;
  GHashTable *armies; /* each by its id in BattleScribe */
  GHashTable *troops;
  GHashTable *types;
  LegioImportResult *result;
} Import;

/* One selection, as a row would have it. */
typedef struct {
  LegioUnit *unit;
  const char *name;
  const char *entry;
  char *notes;
} Selection;

static void
selection_clear (Selection *selection)
{
  g_clear_pointer (&selection->unit, legio_unit_unref);
  g_free (selection->notes);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Selection, selection_clear)

/* A wrapper may be missing, and is then as good as an empty one. */
static const xmlNode *
find_child (const xmlNode *node, const char *name)
{
  static const xmlNode empty = { .type = XML_ELEMENT_NODE };
  const xmlNode *child = legio_xml_find (node->children, name);

  return child != NULL ? child : &empty;
}

static char *
dup_content (const xmlNode *node)
{
  xmlChar *content = node->children != NULL ? xmlNodeGetContent (node) : NULL;
  char *copy = g_strdup (content != NULL ? (const char *) content : "");

  xmlFree (content);
  return copy;
}

/* An entry's own id comes after those of the links that led to it. */
static const char *
entry_id (const xmlNode *selection)
{
  const char *path = legio_xml_string (selection, "entryId", "");
  const char *last_link = g_strrstr (path, "::");

  return last_link != NULL ? last_link + strlen ("::") : path;
}

/* Takes the code off the head of a selection's notes. Returns NULL if there is none. */
static char *
take_code_from_notes (char *notes)
{
  const gsize length = strcspn (notes, "\n");
  const char *rest = notes + length + (notes[length] == '\n');
  char *code;

  if (!g_str_has_prefix (notes, LEGIO_BATTLESCRIBE_CODE))
    return NULL;

  code = g_strndup (notes + strlen (LEGIO_BATTLESCRIBE_CODE),
                    length - strlen (LEGIO_BATTLESCRIBE_CODE));
  memmove (notes, rest, strlen (rest) + 1);
  return code;
}

static char *
dup_code_from_profile (const xmlNode *selection, const LegioRules *rules)
{
  const char *code_id = legio_battlescribe_code_id (rules);

  LEGIO_XML_FOREACH (profile, find_child (selection, "profiles"), "profile")
    LEGIO_XML_FOREACH (field, find_child (profile, "characteristics"), "characteristic")
      if (g_str_equal (legio_xml_string (field, "typeId", ""), code_id))
        return dup_content (field);
  return NULL;
}

/* Leaves the unit NULL if nothing says what it is. */
static void
identify (Import *import, const xmlNode *node, Selection *selection)
{
  const LegioTroop *troop = g_hash_table_lookup (import->troops, entry_id (node));
  const LegioType *type = g_hash_table_lookup (import->types, entry_id (node));
  const char *custom_name = legio_xml_string (node, "customName", "");
  const LegioArmy *army = import->result->roster->army;
  g_autofree char *code = NULL;

  selection->notes = dup_content (find_child (node, "customNotes"));
  selection->name = *custom_name != '\0' || type != NULL
                        ? custom_name
                        : legio_xml_string (node, "name", troop != NULL ? troop->name : "");
  if (troop != NULL)
    {
      selection->unit = legio_unit_ref (troop->unit);
      if (army != NULL && legio_army_find_troop (army, troop->id) == troop)
        selection->entry = troop->id;
      return;
    }

  code = take_code_from_notes (selection->notes);
  if (code == NULL)
    code = dup_code_from_profile (node, import->rules);

  if (code != NULL)
    selection->unit = legio_shorthand_read (import->rules, code);
  else if (type != NULL)
    selection->unit = legio_unit_new_plain (import->rules, type);
}

/* BattleScribe has a selection for each unit where Legio has one row for them all. */
static void
add_units (LegioImportResult *result, const Selection *selection, guint count, guint line)
{
  const GPtrArray *rows = result->roster->rows;
  LegioRow *row = rows->len > 0 ? rows->pdata[rows->len - 1] : NULL;

  if (row != NULL && legio_unit_equal (row->unit, selection->unit) &&
      g_str_equal (row->name, selection->name) && g_str_equal (row->notes, selection->notes) &&
      g_strcmp0 (row->entry, selection->entry) == 0 && row->count + count <= LEGIO_MAX_COUNT)
    {
      row->count += count;
      return;
    }

  row = legio_import_result_add_row (result, selection->unit, line);
  if (row == NULL)
    return;
  row->count = count;
  legio_set_text (&row->name, selection->name);
  legio_set_text (&row->notes, selection->notes);
  legio_set_text (&row->entry, selection->entry);
}

static void
read_selection (Import *import, const xmlNode *node)
{
  const char *name = legio_xml_string (node, "name", "");
  const char *number = legio_xml_string (node, "number", "1");
  const guint line = legio_xml_line (node);
  g_auto (Selection) selection = { 0 };
  LegioPoints count;

  identify (import, node, &selection);
  if (selection.unit == NULL)
    legio_import_result_fail (
        import->result, line,
        _ ("“%s” is in none of Legio’s lists. Add its list to Legio, or remove it "
           "from the roster."),
        name);
  else if (!selection.unit->known)
    legio_import_result_fail (import->result, line, "%s", selection.unit->fault);
  else if (!legio_points_parse (number, &count) || count < 0 || count % LEGIO_POINT != 0 ||
           count > LEGIO_MAX_COUNT * LEGIO_POINT)
    legio_import_result_fail (
        import->result, line,
        _ ("“%s” is not a number of units. Give a whole number from 0 to %d."), number,
        LEGIO_MAX_COUNT);
  else
    add_units (import->result, &selection, count / LEGIO_POINT, line);
}

/* Walks forces within forces, and selections within selections, in the file's order. */
static const xmlNode *
next_element (const xmlNode *node, const xmlNode *top)
{
  const xmlNode *next = xmlFirstElementChild ((xmlNode *) node);

  for (; next == NULL && node != top; node = node->parent)
    next = xmlNextElementSibling ((xmlNode *) node);
  return next;
}

/* The first force gives the roster its list. */
static void
read_list (Import *import, const xmlNode *root)
{
  const xmlNode *force = legio_xml_find (find_child (root, "forces")->children, "force");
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

  LEGIO_XML_FOREACH (limit, find_child (root, "costLimits"), "costLimit")
    read_budget (result, limit, legio_xml_string (limit, "value", ""), &roster->limit);

  LEGIO_XML_FOREACH (tag, find_child (root, "tags"), "tag")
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
index_entries (Import *import, const GPtrArray *lists)
{
  const LegioRules *rules = import->rules;
  const LegioArmy *no_army = NULL;

  g_hash_table_insert (import->armies, g_strdup (legio_battlescribe_catalogue_id (rules, no_army)),
                       NULL);
  LEGIO_FOREACH (LegioType, type, rules->types)
    g_hash_table_insert (import->types, g_strdup (legio_battlescribe_type_id (rules, type)), type);

  LEGIO_FOREACH (const LegioList, list, lists)
    LEGIO_FOREACH (LegioArmy, army, list->armies)
      {
        g_autoptr (GPtrArray) troops = legio_army_list_troops (army);

        g_hash_table_insert (import->armies,
                             g_strdup (legio_battlescribe_catalogue_id (rules, army)), army);
        LEGIO_FOREACH (LegioTroop, troop, troops)
          g_hash_table_insert (import->troops, g_strdup (legio_battlescribe_troop_id (army, troop)),
                               troop);
      }
}

static LegioImportResult *
read_roster (const xmlNode *root, const LegioRules *rules, const GPtrArray *lists)
{
  g_autoptr (GHashTable) armies = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GHashTable) troops = g_hash_table_new_similar (armies);
  g_autoptr (GHashTable) types = g_hash_table_new_similar (armies);
  g_autofree char *notes = dup_content (find_child (root, "customNotes"));
  LegioRoster *roster = legio_roster_new (rules);
  Import import = { rules, armies, troops, types, legio_import_result_new (roster) };
  const char *name = legio_xml_string (root, "name", "");

  if (!g_str_equal (name, legio_roster_title (roster)))
    legio_set_text (&roster->name, name);
  legio_set_text (&roster->notes, notes);
  index_entries (&import, lists);
  read_list (&import, root);
  read_limits (import.result, root);

  for (const xmlNode *node = root; node != NULL && !import.result->stopped;
       node = next_element (node, root))
    if (xmlStrEqual (node->name, BAD_CAST "selection"))
      read_selection (&import, node);
  return import.result;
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
      return read_roster (root, rules, legio_catalog_get_lists (catalog, rules));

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
  xmlDoc *document = xml != NULL ? legio_xml_parse (xml, name, error) : NULL;
  g_autoptr (LegioImportResult) result = NULL;

  if (document == NULL)
    return NULL;
  if (is_battlescribe (xmlDocGetRootElement (document)))
    result = read_root (xmlDocGetRootElement (document), name, options->catalog, error);
  else
    legio_set_file_error (error, LEGIO_ERROR_INVALID, name, 1,
                          _ ("This is not a BattleScribe roster. Choose another file."));
  xmlFreeDoc (document);
  return result != NULL ? legio_import_result_finish (result, name, options->warnings, error)
                        : NULL;
}
