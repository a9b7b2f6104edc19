/* SPDX-License-Identifier: MIT */

#include "files/battlescribe/selection-reader.h"

#include "core/rules/shorthand.h"
#include "core/rules/unit-edit.h"
#include "files/battlescribe/offers.h"
#include "files/battlescribe/roster-nodes.h"
#include "files/import/extract/nodes.h"

#include <glib/gi18n.h>

struct LegioSelectionReader {
  const LegioRules *rules;
  LegioImportResult *result;
  GHashTable *troops; /* each by its id in BattleScribe */
  GHashTable *types;
  GHashTable *options;
  GHashTable *offers; /* those of the roster's own catalogue */
  LegioOffers *kept_offers;
  char *last_doubt; /* so that a run of like units gets one warning */
};

/* One unit's selection, as a row would have it. */
typedef struct {
  const xmlNode *node;
  guint count;
  LegioUnit *unit;
  const char *name;
  const char *entry;
  char *ally;
  GString *notes;
  char *doubt;      /* a warning about how the unit was rebuilt, or NULL */
  GArray *choices;  /* of LegioChoice, with the number of times selected as the amount */
  GPtrArray *inner; /* of xmlNode: the selections within it that are not its options */
} Selection;

static void
selection_clear (Selection *selection)
{
  g_clear_pointer (&selection->unit, legio_unit_unref);
  g_string_free (selection->notes, TRUE);
  g_free (selection->ally);
  g_free (selection->doubt);
  g_array_unref (selection->choices);
  g_ptr_array_unref (selection->inner);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC (Selection, selection_clear)

/* An entry's own id comes after those of the links that led to it. */
static gpointer
find_entry (GHashTable *entries, const xmlNode *node)
{
  const char *path = legio_xml_string (node, "entryId", "");
  const char *last_link = g_strrstr (path, "::");

  return g_hash_table_lookup (entries, last_link != NULL ? last_link + strlen ("::") : path);
}

static const char *
title_of (const xmlNode *node)
{
  const char *custom_name = legio_xml_string (node, "customName", "");

  return *custom_name != '\0' ? custom_name : legio_xml_string (node, "name", "");
}

static gboolean
read_number (LegioSelectionReader *reader, const xmlNode *node, guint *number)
{
  const char *text = legio_xml_string (node, "number", "1");
  LegioPoints points;

  if (!legio_points_parse (text, &points) || points < 0 || points % LEGIO_POINT != 0 ||
      points > LEGIO_MAX_COUNT * LEGIO_POINT)
    {
      legio_import_result_fail (
          reader->result, legio_xml_line (node),
          _ ("“%s” is not a number of units. Give a whole number from 0 to %d."), text,
          LEGIO_MAX_COUNT);
      return FALSE;
    }
  *number = points / LEGIO_POINT;
  return TRUE;
}

/* Some builders save an option that is selected three times as three selections. */
static void
add_choice (GArray *choices, const LegioOption *option, guint times)
{
  for (guint i = 0; i < choices->len; i++)
    if (g_array_index (choices, LegioChoice, i).option == option)
      {
        g_array_index (choices, LegioChoice, i).amount += times;
        return;
      }
  g_array_append_vals (choices, &(LegioChoice){ option->id, NULL, times, option }, 1);
}

/* NOLINTBEGIN(misc-no-recursion): the parser limits how deep XML is nested. */

/* Gathers the options under `parent`, at any depth. */
static void
read_options (LegioSelectionReader *reader, const xmlNode *parent, Selection *selection)
{
  LEGIO_XML_FOREACH (node, legio_battlescribe_child (parent, "selections"), "selection")
    {
      const LegioOption *option = find_entry (reader->options, node);
      guint times;

      if (option == NULL)
        {
          g_ptr_array_add (selection->inner, (gpointer) node);
          continue;
        }
      if (read_number (reader, node, &times) && times > 0)
        add_choice (selection->choices, option, times);
      legio_battlescribe_append_notes (selection->notes, node);
      read_options (reader, node, selection);
    }
}

/* NOLINTEND(misc-no-recursion) */

/* Whether the option is a number for the unit that has these choices. */
static gboolean
takes_amount (const LegioSelectionReader *reader, const LegioType *type, const GArray *choices,
              const LegioOption *option)
{
  g_autoptr (LegioUnit) unit =
      legio_unit_new (reader->rules, type->id, (LegioChoice *) choices->data, choices->len);

  return legio_unit_amounts (unit, option) != NULL;
}

/* The unit whose options are each selected `units` times over, or NULL if they do not divide so. */
static LegioUnit *
share_choices (const LegioSelectionReader *reader, const LegioType *type, const GArray *selected,
               guint units)
{
  g_autoptr (GArray) choices = g_array_copy ((GArray *) selected);

  for (guint i = 0; i < choices->len; i++)
    {
      LegioChoice *choice = &g_array_index (choices, LegioChoice, i);

      if (choice->amount % units != 0 ||
          (choice->option->amounts->len == 0 && choice->amount != units))
        return NULL;
      choice->amount /= units;
      if (choice->amount == 1 && !takes_amount (reader, type, selected, choice->option))
        choice->amount = 0;
    }
  return legio_unit_new (reader->rules, type->id, (LegioChoice *) choices->data, choices->len);
}

/* In a selection of several units, BattleScribe numbers an option for them all, and BlueScribe for
 * each. Returns NULL if the numbers fit neither. */
static LegioUnit *
unit_from_choices (const LegioSelectionReader *reader, const LegioType *type,
                   const Selection *selection)
{
  g_autoptr (LegioUnit) for_all =
      share_choices (reader, type, selection->choices, MAX (selection->count, 1));
  g_autoptr (LegioUnit) for_each = share_choices (reader, type, selection->choices, 1);

  if (for_all != NULL && (for_all->fault == NULL || for_each == NULL))
    return g_steal_pointer (&for_all);
  return g_steal_pointer (&for_each);
}

/* Takes the code off the head of the notes. It ends with the line, or at a space where the notes
 * were saved as an attribute, whose line ends XML reads as spaces. May be NULL. */
static LegioUnit *
take_unit_from_notes (const LegioRules *rules, GString *notes)
{
  static const char *const ends[] = { "\n", " \n" };

  for (guint i = 0; g_str_has_prefix (notes->str, LEGIO_BATTLESCRIBE_CODE); i++)
    {
      const char *start = notes->str + strlen (LEGIO_BATTLESCRIBE_CODE);
      const gsize length = strcspn (start, ends[i]);
      const char *rest = start + length + (start[length] != '\0');
      g_autofree char *code = g_strndup (start, length);
      g_autoptr (LegioUnit) unit = legio_shorthand_read (rules, code);

      if (unit->known || i + 1 == G_N_ELEMENTS (ends))
        {
          g_string_erase (notes, 0, rest - notes->str);
          return g_steal_pointer (&unit);
        }
    }
  return NULL;
}

/* Takes the ally's id off the head of the notes, where it follows the code. May be NULL. */
static char *
take_ally_from_notes (GString *notes)
{
  const char *start;
  gsize length;
  char *id;

  if (!g_str_has_prefix (notes->str, LEGIO_BATTLESCRIBE_ALLY))
    return NULL;

  start = notes->str + strlen (LEGIO_BATTLESCRIBE_ALLY);
  length = strcspn (start, " \n");
  id = length > 0 ? g_strndup (start, length) : NULL;
  if (id != NULL)
    g_string_erase (notes, 0, start + length + (start[length] != '\0') - notes->str);
  return id;
}

/* May be NULL. */
static LegioUnit *
unit_from_profile (const LegioRules *rules, const xmlNode *node)
{
  const char *code_id = legio_battlescribe_code_id (rules);

  LEGIO_XML_FOREACH (profile, legio_battlescribe_child (node, "profiles"), "profile")
    LEGIO_XML_FOREACH (field, legio_battlescribe_child (profile, "characteristics"),
                       "characteristic")
      if (g_str_equal (legio_xml_string (field, "typeId", ""), code_id))
        {
          g_autofree char *code = legio_node_text (field);

          return legio_shorthand_read (rules, code);
        }
  return NULL;
}

/* Sets the doubt if the file also describes the selection as `other`, which may be NULL. */
static void
compare_with (Selection *selection, const LegioUnit *other)
{
  g_autofree char *taken = NULL;
  g_autofree char *code = NULL;

  if (other == NULL || legio_unit_equal (selection->unit, other))
    return;

  taken = legio_shorthand_write (selection->unit);
  code = legio_shorthand_write (other);
  selection->doubt =
      g_strdup_printf (_ ("“%s” is read as %s, though the file also describes it as %s. Check it."),
                       title_of (selection->node), taken, code);
}

/* For a selection with no options: the code in its notes, or in its profile, or else the plainest
 * unit of its type. Each of the three may be NULL. */
static void
identify_by_code (const LegioSelectionReader *reader, Selection *selection, const LegioUnit *noted,
                  const LegioUnit *profiled, const LegioType *type)
{
  const LegioUnit *coded = noted != NULL ? noted : profiled;
  g_autoptr (LegioUnit) bare = NULL;
  g_autofree char *code = NULL;

  if (coded == NULL && type == NULL)
    return;

  selection->unit =
      coded != NULL ? legio_unit_ref (coded) : legio_unit_new_plain (reader->rules, type);
  bare = legio_unit_new (reader->rules, selection->unit->type_id, NULL, 0);
  if (legio_unit_equal (selection->unit, bare) ||
      (noted != NULL && profiled != NULL && legio_unit_equal (noted, profiled)) ||
      (noted == NULL && type == NULL))
    return;

  code = legio_shorthand_write (selection->unit);
  selection->doubt = g_strdup_printf (
      noted != NULL ? _ ("“%s” has no options selected, so it is read from its notes as %s.")
                    : _ ("“%s” has no options selected, so it is read as %s. Check it."),
      title_of (selection->node), code);
}

/* A troop from another catalogue is an ally's, if the roster's list has that ally. */
static void
trace_troop (Selection *selection, const LegioArmy *army, const LegioTroop *troop)
{
  if (legio_army_find_troop (army, troop->id) == troop)
    selection->entry = troop->id;
  LEGIO_FOREACH (const LegioAlly, ally, army->allies)
    if (selection->entry == NULL && ally->army != NULL &&
        legio_army_find_troop (ally->army, troop->id) == troop)
      {
        selection->entry = troop->id;
        selection->ally = g_strdup (ally->id);
      }
}

/* Fails, and leaves the unit NULL, if it cannot be rebuilt. */
static void
identify (LegioSelectionReader *reader, Selection *selection)
{
  const xmlNode *node = selection->node;
  const LegioOffer *offer = find_entry (reader->offers, node);
  const LegioTroop *troop = offer != NULL ? offer->troop : find_entry (reader->troops, node);
  const LegioType *type = find_entry (reader->types, node);
  const LegioArmy *army = reader->result->roster->army;
  g_autoptr (LegioUnit) profiled = unit_from_profile (reader->rules, node);
  g_autoptr (LegioUnit) noted =
      troop == NULL ? take_unit_from_notes (reader->rules, selection->notes) : NULL;

  selection->name = legio_xml_string (node, "customName", "");
  if (*selection->name == '\0' && type == NULL)
    selection->name = legio_xml_string (node, "name", troop != NULL ? troop->name : "");
  if (offer != NULL && troop != NULL && g_str_equal (selection->name, offer->name))
    selection->name = troop->name;
  if (noted != NULL && army != NULL && army->allies->len > 0)
    selection->ally = take_ally_from_notes (selection->notes);

  if (selection->choices->len > 0)
    {
      selection->unit = type != NULL ? unit_from_choices (reader, type, selection) : NULL;
      if (selection->unit != NULL)
        compare_with (selection, noted);
      else
        legio_import_result_fail (reader->result, legio_xml_line (node),
                                  _ ("The options of “%s” do not make one kind of unit. Make each "
                                     "kind from its troop type, as a selection of its own."),
                                  title_of (node));
    }
  else if (troop != NULL)
    {
      selection->unit = legio_unit_ref (offer != NULL ? offer->row->unit : troop->unit);
      compare_with (selection, profiled);
      if (offer != NULL && offer->ally != NULL)
        {
          selection->entry = troop->id;
          selection->ally = g_strdup (offer->ally->id);
        }
      else if (army != NULL)
        trace_troop (selection, army, troop);
    }
  else
    {
      identify_by_code (reader, selection, noted, profiled, type);
      if (selection->unit == NULL)
        legio_import_result_fail (reader->result, legio_xml_line (node),
                                  _ ("“%s” is in none of Legio’s lists. Add its list to Legio, or "
                                     "remove it from the roster."),
                                  legio_xml_string (node, "name", ""));
    }
}

/* BattleScribe has a selection for each unit where Legio has one row for them all. */
static void
add_units (LegioImportResult *result, const Selection *selection)
{
  const GPtrArray *rows = result->roster->rows;
  const guint line = legio_xml_line (selection->node);
  LegioRow *row = rows->len > 0 ? rows->pdata[rows->len - 1] : NULL;

  if (row != NULL && legio_unit_equal (row->unit, selection->unit) &&
      g_str_equal (row->name, selection->name) && g_str_equal (row->notes, selection->notes->str) &&
      g_strcmp0 (row->entry, selection->entry) == 0 &&
      g_strcmp0 (row->ally, selection->ally) == 0 &&
      row->count + selection->count <= LEGIO_MAX_COUNT)
    {
      row->count += selection->count;
      return;
    }

  row = legio_import_result_add_row (result, selection->unit, line);
  if (row == NULL)
    return;
  row->count = selection->count;
  legio_set_text (&row->name, selection->name);
  legio_set_text (&row->notes, selection->notes->str);
  legio_set_text (&row->entry, selection->entry);
  legio_set_text (&row->ally, selection->ally);
}

/* NOLINTBEGIN(misc-no-recursion): the parser limits how deep XML is nested. */

static void
read_selection (LegioSelectionReader *reader, const xmlNode *node)
{
  g_auto (Selection) selection = { .node = node,
                                   .notes = g_string_new (NULL),
                                   .choices = g_array_new (FALSE, FALSE, sizeof (LegioChoice)),
                                   .inner = g_ptr_array_new () };

  if (reader->result->stopped || !read_number (reader, node, &selection.count))
    return;
  if (g_str_equal (legio_xml_string (node, "type", ""), "upgrade") &&
      find_entry (reader->troops, node) == NULL && find_entry (reader->types, node) == NULL)
    {
      legio_import_result_fail (
          reader->result, legio_xml_line (node),
          _ ("“%s” is not an option of a unit in these rules. Remove it from the roster."),
          title_of (node));
      return;
    }

  legio_battlescribe_append_notes (selection.notes, node);
  read_options (reader, node, &selection);
  identify (reader, &selection);
  if (selection.doubt != NULL && g_strcmp0 (selection.doubt, reader->last_doubt) != 0)
    legio_import_result_warn (reader->result, legio_xml_line (node), "%s", selection.doubt);
  legio_set_text (&reader->last_doubt, selection.doubt);

  if (selection.unit != NULL && !selection.unit->known)
    legio_import_result_fail (reader->result, legio_xml_line (node), "%s", selection.unit->fault);
  else if (selection.unit != NULL)
    add_units (reader->result, &selection);

  LEGIO_FOREACH (const xmlNode, inner, selection.inner)
    read_selection (reader, inner);
}

/* NOLINTEND(misc-no-recursion) */

void
legio_selection_reader_read (LegioSelectionReader *reader, const xmlNode *force)
{
  LEGIO_XML_FOREACH (node, legio_battlescribe_child (force, "selections"), "selection")
    read_selection (reader, node);
}

LegioSelectionReader *
legio_selection_reader_new (LegioImportResult *result, const GPtrArray *lists)
{
  const LegioRules *rules = result->roster->rules;
  GHashTable *troops = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  LegioSelectionReader reader = { rules,
                                  result,
                                  troops,
                                  g_hash_table_new_similar (troops),
                                  g_hash_table_new_similar (troops),
                                  g_hash_table_new (g_str_hash, g_str_equal),
                                  legio_offers_new (rules, result->roster->army) };

  LEGIO_FOREACH (LegioOffer, offer, reader.kept_offers->offers)
    g_hash_table_insert (reader.offers, offer->id.text, offer);

  LEGIO_FOREACH (LegioType, type, rules->types)
    {
      g_hash_table_insert (reader.types, g_strdup (legio_battlescribe_type_id (rules, type)), type);
      LEGIO_FOREACH (LegioOption, option, rules->options)
        g_hash_table_insert (reader.options,
                             g_strdup (legio_battlescribe_option_id (rules, type, option)), option);
    }

  LEGIO_FOREACH (const LegioList, list, lists)
    LEGIO_FOREACH (const LegioArmy, army, list->armies)
      {
        g_autoptr (GPtrArray) listed = legio_army_list_troops (army);

        LEGIO_FOREACH (LegioTroop, troop, listed)
          g_hash_table_insert (troops, g_strdup (legio_battlescribe_troop_id (army, troop)), troop);
      }
  return g_memdup2 (&reader, sizeof reader);
}

void
legio_selection_reader_free (LegioSelectionReader *reader)
{
  g_hash_table_unref (reader->troops);
  g_hash_table_unref (reader->types);
  g_hash_table_unref (reader->options);
  g_hash_table_unref (reader->offers);
  legio_offers_free (reader->kept_offers);
  g_free (reader->last_doubt);
  g_free (reader);
}
