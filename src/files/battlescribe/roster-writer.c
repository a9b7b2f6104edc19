/* SPDX-License-Identifier: MIT */

#include "files/battlescribe/roster-writer.h"

#include "core/army/briefing.h"
#include "core/rules/shorthand.h"
#include "files/battlescribe/common-xml.h"
#include "files/battlescribe/list-categories.h"
#include "files/battlescribe/type-options.h"
#include "files/io/zip.h"

#include <glib/gi18n.h>

#define MAX_SELECTIONS 2000

typedef struct {
  const LegioRoster *roster;
  const LegioArmy *army; /* that of its catalogue, or NULL */
  const char *id;
  GArray *categories;
  const LegioOffers *offers;
  const LegioListCategories *list_categories;
  guint selections;
  LegioXmlWriter *writer;
} Export;

static void
add_category (Export *export, const char *parent_id, const char *id, const char *name,
              gboolean primary)
{
  legio_battlescribe_open (export->writer, "category",
                           legio_battlescribe_id (export->roster->rules, parent_id, id), name);
  legio_xml_set_string (export->writer, "entryId", id);
  legio_xml_set_string (export->writer, "primary", primary ? "true" : "false");
  legio_battlescribe_add_empty (export->writer, "rules profiles");
  legio_xml_close (export->writer);
}

/* Those that hold `unit`, or all of them for NULL; then `listed`, of LegioListCategory, which may
 * be NULL. */
static void
add_categories (Export *export, const char *parent_id, const LegioUnit *unit,
                const GPtrArray *listed)
{
  legio_xml_open (export->writer, "categories");
  for (guint i = 0; i < export->categories->len; i++)
    {
      const LegioBattleScribeCategory *category =
          &g_array_index (export->categories, LegioBattleScribeCategory, i);

      if (unit == NULL || legio_battlescribe_category_holds (category, unit))
        add_category (export, parent_id, category->id.text, category->name,
                      unit != NULL && category->arm != NULL);
    }
  if (listed != NULL)
    LEGIO_FOREACH (const LegioListCategory, category, listed)
      add_category (export, parent_id, category->id.text, category->name, FALSE);
  legio_xml_close (export->writer);
}

/* Returns NULL for a row that matches no entry of the catalogue exactly. */
static const LegioOffer *
find_offer (const Export *export, const LegioRow *row, guint *index)
{
  const LegioTroop *troop = legio_roster_find_troop (export->roster, row);

  for (*index = 0; troop != NULL && *index < export->offers->offers->len; ++*index)
    {
      const LegioOffer *offer = export->offers->offers->pdata[*index];

      if (offer->troop == troop && g_strcmp0 (offer->row->ally, row->ally) == 0 &&
          legio_unit_equal (offer->row->unit, row->unit))
        return offer;
    }
  return NULL;
}

static char *
put_code_in_notes (const LegioRow *row)
{
  g_autofree char *code = legio_shorthand_write (row->unit);

  return g_strconcat (
      LEGIO_BATTLESCRIBE_CODE, code, row->ally != NULL ? "\n" LEGIO_BATTLESCRIBE_ALLY : "",
      row->ally != NULL ? row->ally : "", *row->notes != '\0' ? "\n" : "", row->notes, NULL);
}

/* Returns what the option costs. */
static LegioPoints
add_option (Export *export, const char *parent_id, const LegioUnit *unit, guint index)
{
  const LegioRules *rules = unit->rules;
  const LegioOption *option = unit->choices[index].option;
  const LegioPoints cost = legio_battlescribe_choice_cost (unit, index);
  LegioXmlWriter *writer = export->writer;

  legio_battlescribe_open (writer, "selection",
                           legio_battlescribe_id (rules, parent_id, "option", option->id),
                           legio_unit_option_name (unit, option));
  legio_xml_set_string (writer, "entryId",
                        legio_battlescribe_option_id (rules, unit->type, option));
  legio_xml_set_string (writer, "entryGroupId",
                        legio_battlescribe_group_id (rules, unit->type, option->group));
  legio_xml_set_count (writer, "number", MAX (unit->choices[index].amount, 1));
  legio_xml_set_string (writer, "type", "upgrade");
  legio_battlescribe_add_empty (writer, "rules profiles selections");
  legio_battlescribe_add_cost (writer, rules, "cost", cost);
  legio_battlescribe_add_empty (writer, "categories");
  legio_xml_close (writer);
  return cost;
}

static void
add_selection (Export *export, const LegioRow *row)
{
  guint index;
  const LegioOffer *offer = find_offer (export, row, &index);
  const LegioRules *rules = export->roster->rules;
  const LegioUnitState state = legio_roster_unit_state (export->roster, row);
  const char *name = offer != NULL ? offer->name : row->unit->type->name;
  g_autofree char *notes = offer != NULL ? g_strdup (row->notes) : put_code_in_notes (row);
  g_autofree char *special_rules = legio_row_describe_special_rules (export->roster, row);
  g_autofree char *key = g_strdup_printf ("selection %u", export->selections++);
  const char *id = legio_battlescribe_id (rules, export->id, key);
  LegioPoints cost = legio_roster_cost (export->roster, row).number;
  LegioXmlWriter *writer = export->writer;

  legio_battlescribe_open (writer, "selection", id, name);
  legio_xml_set_string (writer, "entryId",
                        offer != NULL ? offer->id.text
                                      : legio_battlescribe_type_id (rules, row->unit->type));
  if (offer == NULL || !g_str_equal (row->name, offer->troop->name))
    legio_xml_set_string (writer, "customName", row->name);
  legio_xml_set_count (writer, "number", 1);
  legio_xml_set_string (writer, "type", "unit");

  legio_xml_add_text (writer, "customNotes", notes);
  legio_battlescribe_add_unit_rules (writer, rules, id, special_rules, NULL);
  legio_battlescribe_add_profiles (writer, id, name, &state);

  /* The data may have no entries for an illegal unit's options, so that has only its code. */
  legio_xml_open (writer, "selections");
  for (guint i = 0; offer == NULL && row->unit->fault == NULL && i < row->unit->n_choices; i++)
    cost -= add_option (export, id, row->unit, i);
  legio_xml_close (writer);

  legio_battlescribe_add_cost (writer, rules, "cost", cost);
  add_categories (export, id, row->unit,
                  offer != NULL ? legio_list_categories_find (export->list_categories, index)
                                : NULL);
  legio_xml_close (writer);
}

static void
add_force (Export *export)
{
  g_autofree char *catalogue = legio_battlescribe_catalogue_name (export->army);
  const LegioRules *rules = export->roster->rules;
  const char *id = legio_battlescribe_id (rules, export->id, "force");
  LegioXmlWriter *writer = export->writer;

  legio_battlescribe_open (writer, "force", id, legio_battlescribe_force_name ());
  legio_xml_set_string (writer, "entryId", legio_battlescribe_force_id (rules));
  legio_xml_set_string (writer, "catalogueId",
                        legio_battlescribe_catalogue_id (rules, export->army));
  legio_xml_set_count (writer, "catalogueRevision", legio_battlescribe_first_revision ());
  legio_xml_set_string (writer, "catalogueName", catalogue);
  legio_battlescribe_add_rules (writer, rules, id, export->army, NULL);
  legio_battlescribe_add_empty (writer, "profiles");

  legio_xml_open (writer, "selections");
  LEGIO_FOREACH (const LegioRow, row, export->roster->rows)
    for (guint i = 0; i < row->count; i++)
      add_selection (export, row);
  legio_xml_close (writer);

  legio_battlescribe_add_empty (writer, "publications");
  add_categories (export, id, NULL, NULL);
  legio_battlescribe_add_empty (writer, "forces");
  legio_xml_close (writer);
}

static void
add_tags (LegioXmlWriter *writer, const LegioRoster *roster)
{
  legio_xml_open (writer, "tags");
  if (roster->limit == LEGIO_NO_LIMIT)
    {
      legio_battlescribe_open (writer, "tag", legio_battlescribe_collection_id (roster->rules),
                               "Collection");
      legio_xml_close (writer);
    }
  if (roster->tolerance > 0)
    {
      g_autofree char *name =
          g_strconcat (LEGIO_BATTLESCRIBE_TOLERANCE, legio_points_plain (roster->tolerance), NULL);

      legio_battlescribe_open (writer, "tag", legio_battlescribe_tolerance_id (roster->rules),
                               name);
      legio_xml_close (writer);
    }
  legio_xml_close (writer);
}

static gboolean
check_roster (const LegioRoster *roster, GError **error)
{
  if (roster->rules->missing)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_NOT_FOUND,
                   _ ("A BattleScribe roster needs its rule set, and Legio does not have “%s”. Add "
                      "it first."),
                   roster->rules->id);
      return FALSE;
    }
  if (legio_roster_units (roster) > MAX_SELECTIONS)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_TOO_LARGE,
                   _ ("BattleScribe lists each unit singly, and Legio’s limit for that is %d "
                      "units. Split the roster."),
                   MAX_SELECTIONS);
      return FALSE;
    }

  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    if (row->count > 0 && !row->unit->known)
      {
        /* Translators: the name of a row, and then a sentence on what is wrong with it. */
        g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                     _ ("BattleScribe has no entry for “%s”. %s"), legio_row_title (row),
                     row->unit->fault);
        return FALSE;
      }
  return TRUE;
}

GBytes *
legio_roster_to_ros (const LegioRoster *roster, GError **error)
{
  const LegioRules *rules = roster->rules;
  g_autoptr (GArray) categories = legio_battlescribe_categories_new (rules);
  const LegioArmy *army = roster->army != NULL && !roster->army->core ? roster->army : NULL;
  g_autoptr (LegioOffers) offers = legio_offers_new (rules, army);
  g_autoptr (LegioListCategories) list_categories = legio_list_categories_new (offers);
  Export export = {
    .roster = roster,
    .army = army,
    .offers = offers,
    .list_categories = list_categories,
    .id = legio_battlescribe_id (rules, "roster", roster->name),
    .categories = categories,
  };

  if (!check_roster (roster, error))
    return NULL;

  export.writer = legio_battlescribe_begin ("roster", export.id, legio_roster_title (roster));
  legio_xml_set_string (export.writer, "gameSystemId", legio_battlescribe_system_id (rules));
  legio_xml_set_string (export.writer, "gameSystemName", rules->name);
  legio_xml_set_count (export.writer, "gameSystemRevision", legio_battlescribe_first_revision ());

  legio_battlescribe_add_cost (export.writer, rules, "cost", legio_roster_points (roster));
  if (roster->limit == LEGIO_NO_LIMIT)
    legio_battlescribe_add_empty (export.writer, "costLimits");
  else
    legio_battlescribe_add_cost (export.writer, rules, "costLimit", roster->limit);

  legio_xml_open (export.writer, "forces");
  add_force (&export);
  legio_xml_close (export.writer);
  legio_xml_add_text (export.writer, "customNotes", roster->notes);
  add_tags (export.writer, roster);
  return legio_xml_writer_finish (export.writer);
}

GBytes *
legio_roster_to_rosz (const LegioRoster *roster, GError **error)
{
  g_autoptr (GBytes) xml = legio_roster_to_ros (roster, error);

  return xml != NULL ? legio_zip_pack ("roster.ros", xml, error) : NULL;
}
