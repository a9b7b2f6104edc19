/* SPDX-License-Identifier: MIT */

#include "files/battlescribe/data-writer.h"

#include "core/rules/unit-edit.h"
#include "files/battlescribe/common-xml.h"
#include "files/io/whole-file.h"
#include "files/xml/xml-parse.h"
#include "files/xml/xml-reader.h"

#include <errno.h>
#include <glib/gi18n.h>

typedef struct {
  const LegioRules *rules;
  const LegioArmy *army; /* that of the catalogue being written, or NULL */
  GArray *categories;
  guint system_revision;
  LegioXmlWriter *writer;
} Export;

static void
add_constraint (Export *export, const char *parent_id, const char *type, guint value)
{
  LegioXmlWriter *writer = export->writer;

  legio_battlescribe_open (writer, "constraint",
                           legio_battlescribe_id (export->rules, parent_id, type), NULL);
  legio_xml_set_string (writer, "type", type);
  legio_xml_set_string (writer, "field", "selections");
  legio_xml_set_string (writer, "scope", "roster");
  legio_xml_set_count (writer, "value", value);
  legio_xml_set_string (writer, "percentValue", "false");
  legio_xml_set_string (writer, "shared", "true");
  legio_xml_set_string (writer, "includeChildSelections", "true");
  legio_xml_set_string (writer, "includeChildForces", "true");
  legio_xml_close (writer);
}

/* Every kind of entry and link starts like this, up to the place for its profiles. */
static void
begin_entry (Export *export, const char *id, guint min, guint max)
{
  legio_xml_set_string (export->writer, "hidden", "false");
  legio_battlescribe_add_empty (export->writer, "modifiers modifierGroups");
  legio_xml_open (export->writer, "constraints");
  if (min > 0)
    add_constraint (export, id, "min", min);
  if (max != LEGIO_NO_MAX)
    add_constraint (export, id, "max", max);
  legio_xml_close (export->writer);
}

/* Links to the categories that hold `unit`. For NULL it is to all, with their quotas. */
static void
add_category_links (Export *export, const char *parent_id, const LegioUnit *unit)
{
  LegioXmlWriter *writer = export->writer;

  legio_xml_open (writer, "categoryLinks");
  for (guint i = 0; i < export->categories->len; i++)
    {
      const LegioBattleScribeCategory *category =
          &g_array_index (export->categories, LegioBattleScribeCategory, i);
      const LegioQuota *quota = unit == NULL ? category->quota : NULL;
      const char *id = legio_battlescribe_id (export->rules, parent_id, category->id.text);

      if (unit != NULL && !legio_battlescribe_category_holds (category, unit))
        continue;

      legio_battlescribe_open (writer, "categoryLink", id, category->name);
      legio_xml_set_string (writer, "targetId", category->id.text);
      legio_xml_set_string (writer, "primary",
                            unit != NULL && category->arm != NULL ? "true" : "false");
      begin_entry (export, id, quota != NULL ? quota->min : 0,
                   quota != NULL ? quota->max : LEGIO_NO_MAX);
      legio_battlescribe_add_empty (writer, "profiles rules infoGroups infoLinks");
      legio_xml_close (writer);
    }
  legio_xml_close (writer);
}

static void
add_selection_entry (Export *export, const char *id, const LegioTroop *troop)
{
  const LegioUnitState state = legio_army_unit_state (export->army, troop->unit);
  LegioXmlWriter *writer = export->writer;

  legio_battlescribe_open (writer, "selectionEntry", id, troop->name);
  legio_xml_set_string (writer, "type", "unit");
  legio_xml_set_string (writer, "collective", "false");
  legio_xml_set_string (writer, "import", "true");
  begin_entry (export, id, troop->min, troop->max);
  legio_battlescribe_add_profiles (writer, id, troop->name, &state);
  legio_battlescribe_add_empty (writer, "rules infoGroups infoLinks");
  add_category_links (export, id, troop->unit);
  legio_battlescribe_add_empty (writer, "selectionEntries selectionEntryGroups entryLinks");
  legio_battlescribe_add_cost (writer, export->rules, "cost",
                               legio_unit_state_cost (&state).number);
  legio_xml_close (writer);
}

static void
add_cost_types (Export *export)
{
  legio_xml_open (export->writer, "costTypes");
  legio_battlescribe_open (export->writer, "costType", legio_battlescribe_cost_id (export->rules),
                           legio_battlescribe_cost_name (export->rules));
  legio_xml_set_points (export->writer, "defaultCostLimit", export->rules->limit);
  legio_xml_set_string (export->writer, "hidden", "false");
  legio_xml_close (export->writer);
  legio_xml_close (export->writer);
}

static void
add_category_entries (Export *export)
{
  legio_xml_open (export->writer, "categoryEntries");
  for (guint i = 0; i < export->categories->len; i++)
    {
      const LegioBattleScribeCategory *category =
          &g_array_index (export->categories, LegioBattleScribeCategory, i);

      legio_battlescribe_open (export->writer, "categoryEntry", category->id.text, category->name);
      begin_entry (export, category->id.text, 0, LEGIO_NO_MAX);
      legio_battlescribe_add_empty (export->writer, "profiles rules infoGroups infoLinks");
      legio_xml_close (export->writer);
    }
  legio_xml_close (export->writer);
}

static void
add_force_entries (Export *export)
{
  const char *id = legio_battlescribe_force_id (export->rules);

  legio_xml_open (export->writer, "forceEntries");
  legio_battlescribe_open (export->writer, "forceEntry", id, legio_battlescribe_force_name ());
  begin_entry (export, id, 0, LEGIO_NO_MAX);
  legio_battlescribe_add_empty (export->writer, "profiles rules infoGroups infoLinks forceEntries");
  add_category_links (export, id, NULL);
  legio_xml_close (export->writer);
  legio_xml_close (export->writer);
}

/* What follows the selection entries in both kinds of file. */
static void
add_rules_and_shared (Export *export, const char *id)
{
  legio_battlescribe_add_empty (export->writer, "entryLinks");
  legio_battlescribe_add_special_rules (export->writer, id, export->army);
  legio_battlescribe_add_empty (export->writer,
                                "infoLinks sharedSelectionEntries sharedSelectionEntryGroups "
                                "sharedRules sharedProfiles sharedInfoGroups");
}

static GBytes *
write_system (Export *export, guint revision)
{
  const LegioRules *rules = export->rules;
  const char *id = legio_battlescribe_system_id (rules);
  LegioXmlWriter *writer = export->writer =
      legio_battlescribe_begin ("gameSystem", id, rules->name);

  export->system_revision = revision;
  legio_xml_set_count (writer, "revision", revision);
  legio_xml_add_text (writer, "readme", rules->credit);
  legio_battlescribe_add_empty (writer, "publications");
  add_cost_types (export);
  legio_battlescribe_add_profile_types (writer, rules);
  add_category_entries (export);
  add_force_entries (export);

  legio_xml_open (writer, "selectionEntries");
  LEGIO_FOREACH (const LegioType, type, rules->types)
    {
      g_autoptr (LegioUnit) unit = legio_unit_new_plain (rules, type);
      const LegioTroop generic = { .name = (char *) type->name, .unit = unit, .max = LEGIO_NO_MAX };

      add_selection_entry (export, legio_battlescribe_type_id (rules, type), &generic);
    }
  legio_xml_close (writer);

  add_rules_and_shared (export, id);
  return legio_xml_writer_finish (writer);
}

static GBytes *
write_catalogue (Export *export, guint revision)
{
  const LegioArmy *army = export->army;
  g_autoptr (GPtrArray) troops = army != NULL ? legio_army_list_troops (army) : NULL;
  const char *id = legio_battlescribe_catalogue_id (export->rules, army);
  LegioXmlWriter *writer = export->writer =
      legio_battlescribe_begin ("catalogue", id, legio_battlescribe_catalogue_name (army));

  legio_xml_set_count (writer, "revision", revision);
  legio_xml_set_string (writer, "library", "false");
  legio_xml_set_string (writer, "gameSystemId", legio_battlescribe_system_id (export->rules));
  legio_xml_set_count (writer, "gameSystemRevision", export->system_revision);
  legio_xml_add_text (writer, "readme", army != NULL ? army->notes : NULL);
  legio_battlescribe_add_empty (writer,
                                "publications costTypes profileTypes categoryEntries forceEntries");

  legio_xml_open (writer, "selectionEntries");
  if (troops != NULL)
    LEGIO_FOREACH (const LegioTroop, troop, troops)
      add_selection_entry (export, legio_battlescribe_troop_id (army, troop), troop);
  legio_xml_close (writer);

  add_rules_and_shared (export, id);
  legio_battlescribe_add_empty (writer, "catalogueLinks");
  return legio_xml_writer_finish (writer);
}

/* Returns 0 for a file that has none. */
static guint
read_revision (GBytes *bytes, const char *path)
{
  xmlDoc *document = legio_xml_parse (bytes, path, NULL);
  guint64 revision = 0;

  if (document != NULL)
    g_ascii_string_to_unsigned (legio_xml_string (xmlDocGetRootElement (document), "revision", ""),
                                10, 0, G_MAXINT, &revision, NULL);
  xmlFreeDoc (document);
  return revision;
}

/* Writes the file with a higher revision if its data has changed, since army builders detect new
 * data only by that. */
static gboolean
update_file (Export *export, GBytes *(*write) (Export *export, guint revision), const char *path,
             GError **error)
{
  g_autoptr (GBytes) old = legio_file_read (path, NULL);
  const guint old_revision = old != NULL ? read_revision (old, path) : 0;
  g_autoptr (GBytes) unrevised = old != NULL ? write (export, old_revision) : NULL;
  g_autoptr (GBytes) revised = NULL;

  if (old != NULL && g_bytes_equal (old, unrevised))
    return TRUE;

  revised = write (export, MAX (old_revision + 1, legio_battlescribe_first_revision ()));
  return legio_file_write (path, revised, error);
}

static const char *
add_path (GPtrArray *paths, const char *folder, const char *id, const char *suffix)
{
  g_autofree char *name = g_strdelimit (g_strconcat (id, suffix, NULL), "/", '.');

  g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  return paths->pdata[paths->len - 1];
}

GPtrArray *
legio_battlescribe_export_data (const LegioRules *rules, const GPtrArray *lists, const char *folder,
                                GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) categories = legio_battlescribe_categories_new (rules);
  Export export = { .rules = rules, .categories = categories };

  if (g_mkdir_with_parents (folder, 0777) != 0)
    {
      legio_set_file_error (error, LEGIO_ERROR_IO, folder, 0,
                            _ ("The folder cannot be made: %s. Choose another."),
                            g_strerror (errno));
      return NULL;
    }

  if (!update_file (&export, write_system, add_path (paths, folder, rules->id, ".gst"), error) ||
      !update_file (&export, write_catalogue, add_path (paths, folder, rules->id, ".any.cat"),
                    error))
    return NULL;

  LEGIO_FOREACH (const LegioList, list, lists)
    LEGIO_FOREACH (const LegioArmy, army, list->armies)
      {
        export.army = army;
        if (!army->core && !update_file (&export, write_catalogue,
                                         add_path (paths, folder, army->id, ".cat"), error))
          return NULL;
      }
  return g_steal_pointer (&paths);
}
