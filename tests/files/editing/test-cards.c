/* SPDX-License-Identifier: MIT */

/* Cards, special rules of troops, and the repair of files after a code has changed. */

#include "core/odds/lineup.h"
#include "core/rules/shorthand.h"
#include "files/editing/card-edits.h"
#include "files/editing/cells.h"
#include "files/editing/element-edits.h"
#include "files/editing/mentions.h"
#include "files/editing/new-definition.h"
#include "files/editing/renaming.h"
#include "files/editing/tryout.h"
#include "files/editing/warnings.h"
#include "tests/support/fights.h"
#include "tests/support/output.h"

static LegioElement *
house_rules (const char *base)
{
  return legio_house_rules_new (legio_test_rule_set (base), legio_test_catalog ());
}

static LegioDefinition *
build (const LegioElement *root)
{
  LegioDefinition *definition = legio_definition_new (root, legio_test_catalog ());

  if (definition->fault != NULL)
    fail_msg ("%s", definition->fault);
  return definition;
}

static LegioElement *
parse (const char *xml)
{
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, "", NULL);

  return legio_element_read_own (reader);
}

static GPtrArray *
list_subjects (const LegioElement *root)
{
  GPtrArray *elements = legio_element_flatten (root);

  for (guint i = elements->len; i-- > 0;)
    if (!legio_element_has_card (elements->pdata[i]))
      g_ptr_array_remove_index (elements, i);
  return elements;
}

static LegioElement *
find_subject (const LegioElement *root, const char *id)
{
  g_autoptr (GPtrArray) subjects = list_subjects (root);

  LEGIO_FOREACH (LegioElement, subject, subjects)
    if (g_str_equal (legio_element_get (subject, "id"), id))
      return subject;
  fail_msg ("Nothing has the code %s.", id);
  return NULL;
}

/* Every figure of the unit, alone and against the foe, and of the foe against it. */
static void
append_figures (GString *text, const LegioUnit *unit, const LegioUnit *foe)
{
  LEGIO_FOREACH (const LegioTable, table, unit->rules->tables)
    for (guint i = 0; i < MAX (table->columns->len, 1); i++)
      {
        const LegioClause *column = table->columns->len > 0 ? table->columns->pdata[i] : NULL;
        const LegioSubject subjects[] = { { { unit }, .column = column },
                                          { { unit }, { foe }, column },
                                          { { foe }, { unit } } };

        for (guint j = 0; j < G_N_ELEMENTS (subjects); j++)
          g_string_append_printf (text, " %s",
                                  legio_test_value (legio_table_read (table, &subjects[j])));
      }
}

static gboolean
has_subject (const LegioUnit *unit, const LegioElement *subject)
{
  gboolean has = g_str_equal (unit->type_id, legio_element_get (subject, "id"));

  for (guint i = 0; i < unit->n_choices; i++)
    has |= g_str_equal (unit->choices[i].id, legio_element_get (subject, "id"));
  return has;
}

/* Those of a sample of every other type and option, each against the one before it. */
static char *
describe_others (const LegioElement *root, const LegioElement *subject)
{
  g_autoptr (LegioDefinition) definition = build (root);
  g_autoptr (GPtrArray) subjects = list_subjects (root);
  g_autoptr (LegioUnit) foe = NULL;
  GString *text = g_string_new (NULL);

  LEGIO_FOREACH (const LegioElement, other, subjects)
    {
      g_autoptr (LegioUnit) unit = legio_tryout_make_unit (definition, other, NULL);

      if (has_subject (unit, subject))
        continue;
      g_string_append_printf (text, "\n%s", legio_element_get (other, "id"));
      append_figures (text, unit, foe != NULL ? foe : unit);
      g_clear_pointer (&foe, legio_unit_unref);
      foe = legio_unit_ref (unit);
    }
  return g_string_free (text, FALSE);
}

static char *
describe_bearer (const LegioElement *root, const LegioElement *subject)
{
  g_autoptr (LegioDefinition) definition = build (root);
  g_autoptr (LegioUnit) unit = legio_tryout_make_unit (definition, subject, NULL);
  g_autoptr (LegioUnit) foe = legio_tryout_make_enemy (definition, NULL);
  GString *text = g_string_new (NULL);

  assert_null (unit->fault);
  assert_true (has_subject (unit, subject));
  append_figures (text, unit, foe);
  return g_string_free (text, FALSE);
}

/* Every cell of the card's rows becomes `figure`. With `modifiers`, they all add that too. */
static void
fill_card (LegioElement *root, const LegioElement *subject, const char *figure, gboolean modifiers)
{
  g_autoptr (LegioDefinition) definition = build (root);
  g_autoptr (LegioFigureCard) card = legio_figure_card_new (definition, subject, NULL);

  for (guint i = 0; i < card->lines->len; i++)
    {
      LegioElement *entry =
          legio_element_find (root, g_array_index (card->lines, LegioCardLine, i).key);

      if (legio_element_is (entry, "row"))
        {
          legio_figure_card_make_own (card, entry);
          for (guint cell = 0; cell < legio_cells_count (entry); cell++)
            assert_true (legio_cells_set (entry, cell, figure, NULL));
        }
      else if (modifiers && legio_element_is (entry, "modifier"))
        {
          legio_figure_card_make_own (card, entry);
          legio_element_set (entry, "value", figure);
        }
    }
}

static LegioElement *
assert_copy_is_alike (LegioElement *root, LegioElement *model)
{
  g_autofree char *expected = describe_bearer (root, model);
  LegioElement *copy = legio_element_add_copy (model);
  g_autofree char *got = describe_bearer (root, copy);

  assert_string_equal (got, expected);
  return copy;
}

static void
assert_changes_alone (LegioElement *root, const LegioElement *subject, const char *figure)
{
  g_autofree char *before = describe_others (root, subject);
  g_autofree char *after = NULL;

  fill_card (root, subject, figure, TRUE);
  after = describe_others (root, subject);
  assert_string_equal (after, before);
}

static void
in_every_rule_set_a_copy_is_alike_and_a_card_changes_its_subject_alone (void **state)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (legio_test_catalog ());
  const guint stride = legio_test_samples (13, 1);

  assert_int_equal (all->len, 5);
  LEGIO_FOREACH (const LegioRules, rules, all)
    for (guint i = 1; i <= rules->types->len + rules->options->len; i += stride)
      {
        g_autoptr (LegioElement) root = house_rules (rules->id);
        g_autoptr (GPtrArray) subjects = list_subjects (root);
        LegioElement *model = subjects->pdata[i % subjects->len];
        LegioElement *copy = assert_copy_is_alike (root, model);

        /* A plain unit takes the weapon that leaves its price as it is, so these match no price. */
        assert_changes_alone (root, model, "31");
        assert_changes_alone (root, copy, "37");
        assert_changes_alone (root, assert_copy_is_alike (root, copy), "41");
      }
}

static void
assert_reads (const LegioElement *root, const char *table, const char *code, const char *expected)
{
  g_autoptr (LegioDefinition) definition = build (root);
  g_autofree char *got = legio_test_read_table (definition->rules, table, code, NULL, NULL);

  assert_string_equal (got, expected);
}

static void
a_card_reaches_every_table_and_spares_those_that_play_as_it (void **state)
{
  g_autoptr (LegioElement) root = house_rules (LEGIO_DEFAULT_RULES);

  fill_card (root, find_subject (root, "HC"), "2", FALSE);
  assert_reads (root, "cost", "HC*LS,Sh", "2");
  assert_reads (root, "hits", "HC*LS,Sh", "2");
  assert_reads (root, "range", "HC*B", "2");
  /* 2, and 5 for Elite, less 10 for each of its 2 + 2 degrees of disorder. */
  assert_reads (root, "morale", "HC*LS,Sh*Elite", "-33");
  assert_reads (root, "cost", "HCam*LS,Sh", "16");
  assert_reads (root, "morale", "HCam*LS,Sh", "85");
  assert_reads (root, "morale", "EHC*LS,Sh", "85");

  fill_card (root, find_subject (root, "B"), "9", FALSE);
  assert_reads (root, "range", "LI*B", "9");
  assert_reads (root, "cost", "LI*B,noSh", "9");
  assert_reads (root, "cost", "LI*Sl,Sh", "2.5");
  assert_reads (root, "cost", "LI*J,B,Sh", "5");
  assert_reads (root, "hits", "LI*B", "4");
}

static void
add_special_rule (LegioElement *owner, const char *table, const char *value)
{
  g_autofree char *xml =
      g_strdup_printf ("<special-rule><text>Never yields.</text><modifier table='%s' "
                       "label='Stubborn' value='%s'/></special-rule>",
                       table, value);

  legio_element_insert (owner, -1, parse (xml));
}

static void
a_types_special_rule_is_its_own_and_needs_the_second_format (void **state)
{
  g_autoptr (LegioElement) root = house_rules (LEGIO_DEFAULT_RULES);
  g_autoptr (GBytes) bytes = NULL;

  add_special_rule (find_subject (root, "HC"), "morale", "10");
  legio_element_change_id (legio_element_add_copy (find_subject (root, "HC")), "Twin");
  assert_reads (root, "morale", "Twin*LS,Sh", "95");
  assert_reads (root, "morale", "HC*LS,Sh", "95");
  assert_reads (root, "morale", "HCam*LS,Sh", "85");
  bytes = legio_element_write_own (root);
  assert_non_null (g_strstr_len (g_bytes_get_data (bytes, NULL), 200, "format=\"2\""));
}

static LegioElement *
two_like_troops (void)
{
  return parse ("<list format='2' id='thebes' name='Thebes' rules='legio-quaternarius'>"
                "<troop id='a' name='Hoplites' count='1' code='HI*LS,Sh'/>"
                "<troop id='b' name='Sacred Band' count='1' code='HI*LS,Sh'/></list>");
}

static void
a_troops_special_rule_is_printed_and_counts_in_the_odds (void **state)
{
  g_autoptr (LegioElement) root = two_like_troops ();
  g_autoptr (LegioDefinition) definition = NULL;
  g_autoptr (LegioRoster) roster = NULL;
  g_autoptr (LegioLineup) lineup = NULL;
  g_auto (GStrv) pages = NULL;
  LegioFight fight;
  LegioDuel duel;

  add_special_rule (root->children->pdata[1], "melee", "20");
  definition = build (root);
  roster = legio_roster_new_from_army (definition->list->base);
  lineup = legio_lineup_new (roster, NULL);
  assert_int_equal (lineup->kinds->len, 2);

  /* Long spears have 60 against heavy infantry. */
  fight = legio_fight_plain (&legio_lineup_kind (lineup, 1)->state,
                             &legio_lineup_kind (lineup, 0)->state);
  assert_true (legio_odds_duel (&fight, &duel, NULL));
  assert_value (duel.first_factor[LEGIO_ATTACKER], "80");
  assert_value (duel.first_factor[LEGIO_DEFENDER], "60");

  legio_test_export_roster (roster, "thebes.pdf", NULL, LEGIO_PAPER_A4);
  pages = legio_test_pdf_pages ("thebes.pdf");
  assert_contains (pages[0], "Sacred Band: Never yields.");
}

static void
a_list_is_warned_of_its_own_modifiers (void **state)
{
  g_autoptr (LegioElement) root = two_like_troops ();
  g_autoptr (LegioDefinition) definition = NULL;
  g_autoptr (GPtrArray) warnings = NULL;

  add_special_rule (root->children->pdata[1], "hits", "0.5");
  add_special_rule (root, "cost", "-100");
  definition = build (root);
  warnings = legio_definition_list_warnings (definition, NULL);
  assert_int_equal (warnings->len, 2);
  assert_contains (((LegioElementWarning *) warnings->pdata[0])->text, "8.5");
  assert_contains (((LegioElementWarning *) warnings->pdata[1])->text, "86");
}

/* An `expected` of NULL is for no change. */
static void
assert_repairs (const GPtrArray *renamings, const char *xml, const char *expected)
{
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));
  g_autoptr (GError) error = NULL;
  g_autoptr (GBytes) repaired = legio_renamings_apply (renamings, "club", bytes, "a.xml", &error);
  g_autofree char *text =
      repaired != NULL ? g_strndup (g_bytes_get_data (repaired, NULL), g_bytes_get_size (repaired))
                       : NULL;

  assert_no_error (error);
  if (expected == NULL)
    assert_null (text);
  else
    assert_contains (text != NULL ? text : "", expected);
}

static void
new_codes_reach_only_what_names_them (void **state)
{
  g_autoptr (LegioElement) root = house_rules (LEGIO_DEFAULT_RULES);
  g_autoptr (LegioElement) renamed = legio_element_copy (root);
  LegioElement *heavy = find_subject (renamed, "HI");
  g_autoptr (LegioDefinition) before = build (root);
  g_autoptr (LegioDefinition) after = NULL;
  g_autoptr (GPtrArray) renamings = NULL;

  legio_element_set (find_subject (renamed, "MI"), "id", "HI");
  legio_element_set (heavy, "id", "MI");
  legio_element_set (find_subject (renamed, "B"), "id", "Arc");
  after = legio_definition_new_unbuilt (renamed, legio_test_catalog ());
  renamings = legio_definition_list_renamings (before, after);

  assert_repairs (
      renamings,
      "<list rules='club'><!-- HI --><troop name='HI' code='hi * B, Sh'/>"
      "<troop code='MI*CXB,long b'/><modifier all='primary:B LHI' foe-any='MI'/></list>",
      "<!-- HI --><troop name=\"HI\" code=\"MI * Arc, Sh\"/><troop code=\"HI*CXB,long b\"/>"
      "<modifier all=\"primary:Arc LHI\" foe-any=\"HI\"/>");
  assert_repairs (renamings,
                  "<battle rules='club'><army><roster><unit type='HI'><option id='B'/></unit>"
                  "</roster></army></battle>",
                  "<unit type=\"MI\"><option id=\"Arc\"/>");
  assert_repairs (renamings, "<roster rules='other'><unit type='HI'/></roster>", NULL);
  assert_repairs (renamings, "<roster rules='club'><unit type='LHI' name='B'/></roster>", NULL);
}

static void
inherited_lists_go_on_reading_an_old_code (void **state)
{
  g_autoptr (LegioElement) root = house_rules (LEGIO_DEFAULT_RULES);
  LegioElement *own_type = legio_element_add_copy (find_subject (root, "HC"));
  g_autoptr (LegioElement) renamed = legio_element_copy (root);
  g_autoptr (LegioDefinition) before = build (root);
  g_autoptr (LegioDefinition) after = NULL;
  g_autoptr (LegioUnit) unknown = NULL;
  g_autoptr (GPtrArray) renamings = NULL;
  g_autoptr (GPtrArray) inherited = NULL;
  g_autoptr (GPtrArray) kept = g_ptr_array_new_with_free_func (g_free);

  legio_element_change_id (find_subject (renamed, "HI"), "Hvy");
  legio_element_change_id (find_subject (renamed, "PK"), "Long");
  legio_element_change_id (legio_element_find (renamed, own_type->key), "Knight");
  after = build (renamed);
  unknown = legio_shorthand_read (after->rules, "HI*PK,Sh");
  assert_false (unknown->known);

  renamings = legio_definition_list_renamings (before, after);
  inherited = legio_renamings_list_inherited (renamings, legio_test_rules ());
  legio_renamings_keep_spellings (inherited, after->rules, renamed, kept);
  assert_int_equal (renamings->len, 3);
  assert_int_equal (kept->len, 2);
  /* 14, and 1 for the pike. */
  assert_reads (renamed, "cost", "HI*PK,Sh", "15");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (in_every_rule_set_a_copy_is_alike_and_a_card_changes_its_subject_alone),
    cmocka_unit_test (a_card_reaches_every_table_and_spares_those_that_play_as_it),
    cmocka_unit_test (a_types_special_rule_is_its_own_and_needs_the_second_format),
    cmocka_unit_test (a_troops_special_rule_is_printed_and_counts_in_the_odds),
    cmocka_unit_test (a_list_is_warned_of_its_own_modifiers),
    cmocka_unit_test (new_codes_reach_only_what_names_them),
    cmocka_unit_test (inherited_lists_go_on_reading_an_old_code),
  };

  return legio_test_run (tests);
}
