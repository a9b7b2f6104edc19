/* SPDX-License-Identifier: MIT */

#include "files/battlescribe/data-writer.h"

#include "core/army/briefing.h"
#include "core/base/text.h"
#include "core/rules/unit-edit.h"
#include "files/battlescribe/common-xml.h"
#include "files/battlescribe/list-categories.h"
#include "files/battlescribe/option-writer.h"
#include "files/io/file-names.h"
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
  GPtrArray *warnings;
} Export;

/* Every kind of entry and link starts like this, up to the place for its profiles. */
static void
begin_entry (Export *export, const char *id, const char *scope, guint min, guint max)
{
  legio_xml_set_string (export->writer, "hidden", "false");
  legio_battlescribe_add_empty (export->writer, "modifiers modifierGroups");
  legio_xml_open (export->writer, "constraints");
  if (min > 0)
    legio_battlescribe_add_constraint (export->writer, export->rules, id, "min", scope, min);
  if (max != LEGIO_NO_MAX)
    legio_battlescribe_add_constraint (export->writer, export->rules, id, "max", scope, max);
  legio_xml_close (export->writer);
}

static void
add_category_link (Export *export, const char *parent_id, const LegioBattleScribeCategory *category,
                   const LegioQuota *quota, gboolean primary)
{
  const char *id = legio_battlescribe_id (export->rules, parent_id, category->id.text);

  legio_battlescribe_open (export->writer, "categoryLink", id, category->name);
  legio_xml_set_string (export->writer, "targetId", category->id.text);
  legio_xml_set_string (export->writer, "primary", primary ? "true" : "false");
  begin_entry (export, id, "parent", quota != NULL ? quota->min : 0,
               quota != NULL ? quota->max : LEGIO_NO_MAX);
  legio_battlescribe_add_empty (export->writer, "profiles rules infoGroups infoLinks");
  legio_xml_close (export->writer);
}

/* Links to the categories that hold `unit`. For NULL it is to all, with their quotas for one force:
 * BlueScribe counts a link's selections in no wider scope. `listed` has more, of LegioListCategory,
 * and may be NULL. */
static void
add_category_links (Export *export, const char *parent_id, const LegioUnit *unit,
                    const GPtrArray *listed)
{
  LegioXmlWriter *writer = export->writer;

  legio_xml_open (writer, "categoryLinks");
  for (guint i = 0; i < export->categories->len; i++)
    {
      const LegioBattleScribeCategory *category =
          &g_array_index (export->categories, LegioBattleScribeCategory, i);

      if (unit == NULL || legio_battlescribe_category_holds (category, unit))
        add_category_link (export, parent_id, category, unit == NULL ? category->quota : NULL,
                           unit != NULL && category->arm != NULL);
    }
  if (listed != NULL)
    LEGIO_FOREACH (const LegioListCategory, category, listed)
      add_category_link (export, parent_id,
                         &(LegioBattleScribeCategory){ category->id, category->name }, NULL, FALSE);
  legio_xml_close (writer);
}

/* What an entry's data cannot express, or NULL. */
static char *
describe_gaps (LegioValue cost, const LegioTypeOptions *options)
{
  const char *gaps[3] = { NULL };
  guint count = 0;

  if (cost.kind != LEGIO_VALUE_NUMBER)
    gaps[count++] = _ ("The rules give this unit no price, so it counts as 0 here.");
  else if (options != NULL && !options->exact_costs)
    gaps[count++] = _ ("This format cannot price every choice of this unit’s options, so the cost "
                       "shown may be wrong.");
  if (options != NULL && !options->exact_limits)
    gaps[count++] = _ ("This format allows some options together that the rules forbid this unit.");
  return count > 0 ? g_strjoinv (" ", (char **) gaps) : NULL;
}

/* A selection entry: an offer of a list, or a troop type with its options. */
typedef struct {
  const char *id;
  const char *name;
  LegioUnitState state;
  guint min;
  guint max;
  const GPtrArray *categories;     /* of LegioListCategory; NULL for a type */
  const LegioTypeOptions *options; /* NULL for an offer */
  const char *special_rules;       /* may be NULL */
} Entry;

static void
add_selection_entry (Export *export, const Entry *entry)
{
  const char *id = entry->id;
  const LegioTypeOptions *options = entry->options;
  const LegioValue cost = legio_unit_state_cost (&entry->state);
  g_autofree char *gaps = describe_gaps (cost, options);
  LegioXmlWriter *writer = export->writer;

  legio_battlescribe_open (writer, "selectionEntry", id, entry->name);
  legio_xml_set_string (writer, "type", "unit");
  legio_xml_set_string (writer, "collective", "false");
  legio_xml_set_string (writer, "import", "true");
  begin_entry (export, id, "roster", entry->min, entry->max);
  legio_battlescribe_add_profiles (writer, id, entry->name, &entry->state);
  legio_battlescribe_add_unit_rules (writer, export->rules, id, entry->special_rules, gaps);
  legio_battlescribe_add_empty (writer, "infoGroups infoLinks");
  add_category_links (export, id, entry->state.unit, entry->categories);
  legio_battlescribe_add_empty (writer, "selectionEntries");
  if (options != NULL)
    legio_battlescribe_add_option_groups (writer, options, entry->state.unit);
  else
    legio_battlescribe_add_empty (writer, "selectionEntryGroups");
  legio_battlescribe_add_empty (writer, "entryLinks");
  legio_battlescribe_add_cost (writer, export->rules, "cost",
                               options != NULL ? options->cost : cost.number);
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
      const LegioQuota *quota = category->quota;

      legio_battlescribe_open (export->writer, "categoryEntry", category->id.text, category->name);
      begin_entry (export, category->id.text, "roster", quota != NULL ? quota->min : 0,
                   quota != NULL ? quota->max : LEGIO_NO_MAX);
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
  begin_entry (export, id, "roster", 0, LEGIO_NO_MAX);
  legio_battlescribe_add_empty (export->writer, "profiles rules infoGroups infoLinks forceEntries");
  add_category_links (export, id, NULL, NULL);
  legio_xml_close (export->writer);
  legio_xml_close (export->writer);
}

/* What follows the selection entries in both kinds of file. */
static void
add_rules_and_shared (Export *export, const char *id, const char *caveat)
{
  legio_battlescribe_add_empty (export->writer, "entryLinks");
  legio_battlescribe_add_rules (export->writer, export->rules, id, export->army, caveat);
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
      g_autoptr (LegioTypeOptions) options = legio_type_options_new (rules, type);

      add_selection_entry (export, &(Entry){ legio_battlescribe_type_id (rules, type),
                                             type->name,
                                             { unit },
                                             .max = LEGIO_NO_MAX,
                                             .options = options,
                                             .special_rules = type->special_rules });
    }
  legio_xml_close (writer);

  add_rules_and_shared (
      export, id,
      _ ("A troop type’s profile is that of its plainest unit, and does not follow the options "
         "that you select. A group left empty has the rules’ default."));
  return legio_xml_writer_finish (writer);
}

/* Whether one of them modifies the cost table, or a table that it may read. */
static gboolean
modify_costs (const GPtrArray *modifiers, const LegioRules *rules)
{
  const LegioTable *cost = legio_rules_table (rules, LEGIO_TABLE_COST);

  LEGIO_FOREACH (const LegioModifier, modifier, modifiers)
    if (cost != NULL && (modifier->table == cost || modifier->table->depth < cost->depth))
      return TRUE;
  return FALSE;
}

static gboolean
changes_costs (const LegioArmy *army)
{
  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    if (troop->modifiers != NULL && modify_costs (troop->modifiers, army->list->rules))
      return TRUE;
  return modify_costs (army->list->modifiers, army->list->rules);
}

/* What a catalogue's data cannot express, or NULL. */
static char *
describe_list_gaps (const LegioArmy *army, const LegioOffers *offers)
{
  g_autoptr (GPtrArray) gaps = g_ptr_array_new ();

  if (army == NULL)
    return NULL;

  if (changes_costs (army))
    g_ptr_array_add (gaps, _ ("This list’s special rules can change costs. Its own troops are "
                              "priced with them, but a unit made from a troop type is not."));
  if (army->closed)
    g_ptr_array_add (gaps, _ ("This list allows no other troops, but this format still offers "
                              "every troop type."));
  if (army->quotas->len > 0)
    g_ptr_array_add (gaps, _ ("Its quotas here do not count a unit made from a troop type."));
  if (army->scales)
    g_ptr_array_add (gaps, _ ("Its numbers of units scale with the limit, but here they stay those "
                              "for the usual one."));
  if (!offers->complete)
    g_ptr_array_add (gaps, _ ("Some combinations of its upgrades have no entry."));
  LEGIO_FOREACH (const LegioAlly, ally, army->allies)
    if (ally->army == NULL)
      {
        g_ptr_array_add (gaps, _ ("Legio does not have the list of one of its allies, so those "
                                  "troops have no entries."));
        break;
      }
  return gaps->len > 0 ? legio_text_join (gaps, " ") : NULL;
}

static void
add_offers (Export *export, const LegioOffers *offers, const LegioListCategories *categories)
{
  legio_xml_open (export->writer, "selectionEntries");
  for (guint i = 0; i < offers->offers->len; i++)
    {
      const LegioOffer *offer = offers->offers->pdata[i];
      const gboolean bounded = legio_offer_has_own_bounds (offer);
      g_autofree char *special_rules =
          legio_row_describe_special_rules (offers->roster, offer->row);

      add_selection_entry (export, &(Entry){ offer->id.text, offer->name,
                                             legio_roster_unit_state (offers->roster, offer->row),
                                             bounded ? offer->troop->min : 0,
                                             bounded ? offer->troop->max : LEGIO_NO_MAX,
                                             legio_list_categories_find (categories, i),
                                             .special_rules = special_rules });
    }
  legio_xml_close (export->writer);
}

static GBytes *
write_catalogue (Export *export, guint revision)
{
  const LegioArmy *army = export->army;
  g_autoptr (LegioOffers) offers = legio_offers_new (export->rules, army);
  g_autoptr (LegioListCategories) categories = legio_list_categories_new (offers);
  g_autofree char *gaps = describe_list_gaps (army, offers);
  const char *id = legio_battlescribe_catalogue_id (export->rules, army);
  g_autofree char *name = legio_battlescribe_catalogue_name (army);
  LegioXmlWriter *writer = export->writer = legio_battlescribe_begin ("catalogue", id, name);

  legio_xml_set_count (writer, "revision", revision);
  legio_xml_set_string (writer, "library", "false");
  legio_xml_set_string (writer, "gameSystemId", legio_battlescribe_system_id (export->rules));
  legio_xml_set_count (writer, "gameSystemRevision", export->system_revision);
  legio_xml_add_text (writer, "readme", army != NULL ? army->notes : NULL);
  legio_battlescribe_add_empty (writer, "publications costTypes profileTypes");
  legio_list_categories_write (categories, writer);
  legio_battlescribe_add_empty (writer, "forceEntries");
  add_offers (export, offers, categories);
  add_rules_and_shared (export, id, gaps);
  legio_battlescribe_add_empty (writer, "catalogueLinks");
  return legio_xml_writer_finish (writer);
}

/* Returns 0 for a file that has none. */
static guint
read_revision (GBytes *bytes, const char *path)
{
  g_autoptr (xmlDoc) document = legio_xml_parse (bytes, path, NULL, NULL);
  guint64 revision = 0;

  if (document != NULL)
    g_ascii_string_to_unsigned (legio_xml_string (xmlDocGetRootElement (document), "revision", ""),
                                10, 0, G_MAXINT, &revision, NULL);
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
  return legio_file_write (path, (LegioFileKind){ "battlescribe", "xml" }, revised,
                           export->warnings, error);
}

static const char *
add_path (GPtrArray *paths, const char *folder, const char *id, const char *suffix)
{
  g_autofree char *wanted = g_strdelimit (g_strconcat (id, suffix, NULL), "/", '.');
  g_autofree char *name = legio_file_name_for_system (wanted);

  g_ptr_array_add (paths, g_build_filename (folder, name, NULL));
  return paths->pdata[paths->len - 1];
}

GPtrArray *
legio_battlescribe_export_data (const LegioRules *rules, const GPtrArray *lists, const char *folder,
                                GPtrArray *warnings, GError **error)
{
  g_autoptr (GPtrArray) paths = g_ptr_array_new_with_free_func (g_free);
  g_autoptr (GArray) categories = legio_battlescribe_categories_new (rules);
  Export export = { .rules = rules, .categories = categories, .warnings = warnings };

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
