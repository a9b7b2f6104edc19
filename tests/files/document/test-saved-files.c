/* SPDX-License-Identifier: MIT */

/* What one release saved, every later one opens whole. So the files in saved/ are never edited: a
 * new version of a format gets a new file beside them. */

#include "core/army/check.h"
#include "core/game/game.h"
#include "core/game/score.h"
#include "core/rules/shorthand.h"
#include "core/tabletop/score.h"
#include "core/tabletop/tabletop.h"
#include "files/document/loading.h"
#include "files/document/writing.h"
#include "files/editing/element.h"
#include "tests/support/battles.h"
#include "tests/support/support.h"

static char *
saved_path (const char *name)
{
  g_autofree char *relative = g_build_filename ("tests/files/document/saved", name, NULL);

  return legio_test_source_path (relative);
}

static char *
read_saved (const char *name)
{
  g_autofree char *path = saved_path (name);

  return legio_test_read (path);
}

/* Opens it as the app does, and checks that it has no fault and that saving would lose nothing. */
static LegioDocument *
open_whole (const char *name, LegioCatalog *catalog)
{
  g_autofree char *path = saved_path (name);
  g_autofree char *saved = read_saved (name);
  g_autofree char *again = NULL;
  g_autoptr (GError) error = NULL;
  LegioDocument *document =
      legio_document_load (path, &(LegioReadOptions){ .catalog = catalog }, &error);

  assert_no_error (error);
  if (document->kind->check != NULL)
    document->kind->check (document, &error);
  assert_no_error (error);
  assert_true (legio_document_save_as_named (document, "again.xml", NULL, NULL, NULL));
  again = legio_test_read ("again.xml");
  assert_string_equal (again, saved);
  return document;
}

/* A catalog whose player has the file in that place. */
static LegioCatalog *
catalog_with (const char *name, const char *place)
{
  g_autofree char *saved = read_saved (name);

  legio_test_write (place, saved);
  return legio_catalog_new (".");
}

static void
assert_reads (const LegioRules *rules, const char *table, const char *code, const char *situation,
              const char *foe, const char *expected)
{
  g_autofree char *value = legio_test_read_table (rules, table, code, situation, foe);

  assert_string_equal (value, expected);
}

static void
assert_is_hannibal (const LegioRoster *roster)
{
  const LegioRow *numidians = legio_roster_row (roster, 0);

  assert_string_equal (roster->name, "Hannibal & Ἑταῖροι");
  assert_string_equal (roster->notes, "Hold the centre.\nTurn the flanks.");
  assert_string_equal (roster->list_id, "later-carthage");
  assert_points (roster->limit, "200");
  assert_points (roster->tolerance, "2.5");
  assert_int_equal (roster->rows->len, 3);
  assert_points (legio_roster_points (roster), "69");
  assert_true (numidians->locked);
  assert_string_equal (numidians->notes, "Lent by Syphax");
}

static void
a_roster_of_format_1 (void **state)
{
  g_autofree char *saved = read_saved ("roster-1.xml");
  g_autoptr (LegioRoster) roster = legio_test_roster_from_text (saved, NULL);
  g_autofree char *again = legio_test_roster_to_text (roster);

  assert_is_hannibal (roster);
  assert_string_equal (again, saved);
}

static void
a_battle_of_format_1 (void **state)
{
  g_autofree char *saved = read_saved ("battle-1.xml");
  g_autoptr (LegioBattle) battle = legio_test_battle_from_text (saved, NULL);
  g_autofree char *again = legio_test_battle_to_text (battle);

  assert_int_equal (battle->pieces->len, 15);
  assert_is_hannibal (battle->deployments[LEGIO_SIDE_SOUTH].roster);
  assert_string_equal (again, saved);
}

static void
a_roster_of_format_1_with_amounts (void **state)
{
  g_autoptr (LegioDocument) document = open_whole ("roster-1-amounts.xml", legio_test_catalog ());
  const LegioRoster *roster = legio_document_get_roster (document);
  const LegioRow *phalanx = legio_roster_row (roster, 0);
  g_autofree char *code = legio_shorthand_write (phalanx->unit);

  assert_string_equal (code, "Battle*strips=7,Reg,B*Pike*Slow,Attack");
  assert_string_equal (legio_roster_find_troop (roster, phalanx)->name, "Pikemen and Hoplites");
  assert_true (roster->limit == LEGIO_NO_LIMIT);
  assert_points (legio_roster_points (roster), "19"); /* 2 × 7 + 3 + 2 */
}

static void
house_rules_of_format_1 (void **state)
{
  g_autoptr (LegioCatalog) catalog = catalog_with ("rules-1.xml", "rules/border-wars.xml");
  g_autoptr (LegioDocument) document = open_whole ("rules-1.xml", catalog);
  const LegioRules *rules = legio_catalog_resolve_rules (catalog, "border-wars");

  assert_string_equal (document->kind->element_name, "rules");
  assert_string_equal (rules->name, "Border Wars & Raids");
  assert_string_equal (rules->based_on, "throw-me-a-6");
  assert_points (rules->limit, "120.5");
  assert_int_equal (rules->quotas->len, 1);
  assert_int_equal (rules->topics->len, 1);
  assert_int_equal (rules->dice.situations->len, 2);
  assert_int_equal (legio_rules_find_scale (rules, "temper")->die, 6);
  assert_int_equal (rules->terrain->kinds->len, 5);
  assert_int_equal (rules->terrain->grids[LEGIO_GRID_HEX].rows, 14);

  assert_reads (rules, "cost", "Fyrd*Bow", NULL, NULL, "7.5");
  assert_reads (rules, "move", "Levy*Pike", NULL, NULL, "3");
  assert_reads (rules, "move", "Guard*Gar", "wet", NULL, "By boat");
  assert_reads (rules, "move", "Rider", "wet", NULL, "impassable");
  /* 3 for the spear, 2 ranks, 1 for better men and 2 against horse. */
  assert_reads (rules, "melee", "Guard*Pike", NULL, "Rider", "8");
  assert_reads (rules, "melee", "Guard*Pike,ranks=4", "rear", "Rider", "12");
}

static void
a_roster_of_format_1_under_house_rules (void **state)
{
  g_autoptr (LegioCatalog) catalog = catalog_with ("rules-1.xml", "rules/border-wars.xml");
  g_autoptr (LegioDocument) document = open_whole ("roster-1-house-rules.xml", catalog);
  const LegioRoster *roster = legio_document_get_roster (document);

  /* 8, 4.5 for three more ranks, 2 for two weapons, and 3 for a bow in the upper band. */
  assert_value (legio_roster_cost (roster, legio_roster_row (roster, 0)), "17.5");
  assert_points (legio_roster_points (roster), "88");
}

static void
a_list_of_format_1 (void **state)
{
  g_autoptr (LegioCatalog) catalog = catalog_with ("list-1.xml", "lists/pontus.xml");
  g_autoptr (LegioDocument) document = open_whole ("list-1.xml", catalog);
  const LegioArmy *late = legio_catalog_require_army (catalog, "pontus/late", NULL);
  const LegioList *list = late->list;
  const LegioTroop *phalanx = legio_army_find_troop (list->base, "phalanx");
  const LegioUnitState own = legio_army_unit_state (list->base, phalanx->unit);
  const LegioUnitState plain = legio_army_unit_state (NULL, phalanx->unit);
  g_autoptr (LegioRoster) roster = legio_roster_new_from_army (late);

  assert_string_equal (document->kind->element_name, "list");
  assert_string_equal (list->base->name, "Pontus & Πόντος");
  assert_string_equal (list->dates, "110–47 BC");
  assert_true (list->open && list->base->core);
  assert_int_equal (list->armies->len, 3);
  assert_int_equal (list->modifiers->len, 3);
  assert_int_equal (phalanx->min, 2);
  assert_int_equal (phalanx->max, 8);
  assert_points (phalanx->printed_subtotal, "60");
  assert_points (legio_unit_state_read (&own, LEGIO_TABLE_MORALE).number -
                     legio_unit_state_read (&plain, LEGIO_TABLE_MORALE).number,
                 "5");
  assert_string_equal (late->notes, "After Chaeronea.");
  assert_points (legio_roster_points (roster), "87"); /* 3 × 14 + 2 × 10 + 25 */
}

static void
a_list_of_format_1_under_house_rules (void **state)
{
  g_autofree char *saved = read_saved ("list-1-house-rules.xml");
  g_autoptr (LegioCatalog) catalog = catalog_with ("rules-1.xml", "rules/border-wars.xml");
  g_autoptr (LegioDocument) document = NULL;
  g_autoptr (LegioRoster) roster = NULL;

  legio_test_write ("lists/wardens.xml", saved);
  document = open_whole ("list-1-house-rules.xml", catalog);
  assert_string_equal (document->kind->element_name, "list");
  roster = legio_roster_new_from_army (legio_catalog_require_army (catalog, "wardens", NULL));
  assert_points (legio_roster_points (roster), "23"); /* 2 × (8 + 4.5 + 1 − 4 × 0.5) */
}

static void
house_rules_of_format_2 (void **state)
{
  g_autoptr (LegioCatalog) catalog = catalog_with ("rules-2.xml", "rules/marches.xml");
  g_autoptr (LegioDocument) document = open_whole ("rules-2.xml", catalog);
  const LegioRules *rules = legio_catalog_resolve_rules (catalog, "marches-5e1f0a7c");

  assert_string_equal (rules->author, "The Tuesday Club");
  assert_string_equal (legio_element_get (document->data, "version"), "3");
  assert_reads (rules, "cost", "Rider,Veteran", NULL, NULL, "9.5");
  assert_reads (rules, "melee", "Rider", NULL, "Levy", "3");
}

/* It needs a chain of three rule sets, its own list, an ally's and an open one. */
static void
assert_is_night_ride (const LegioRoster *roster)
{
  g_autoptr (LegioVerdict) verdict = legio_check (roster, NULL);

  assert_string_equal (roster->rules->base->base->name, "Outpost");
  assert_string_equal (roster->army->name, "Reivers");
  assert_int_equal (verdict->problems->len, 0);
  /* 20 + 2 × 4 + (4 + 2), then 2 × (7.5 − 1) for the allies, and 7.5 + 2. */
  assert_points (verdict->points, "56.5");
}

static void
a_roster_of_format_2_that_carries_its_rules (void **state)
{
  g_autoptr (LegioDocument) document = open_whole ("roster-2-carried.xml", legio_test_catalog ());

  assert_is_night_ride (legio_document_get_roster (document));
}

static void
a_battle_of_format_2_that_carries_its_rules (void **state)
{
  g_autoptr (LegioDocument) document = open_whole ("battle-2-carried.xml", legio_test_catalog ());
  const LegioBattle *battle = document->data;

  assert_string_equal (battle->rules->name, "Marches & Fords");
  assert_int_equal (battle->deployments[LEGIO_SIDE_SOUTH].counters->len, 7);
  assert_is_night_ride (battle->deployments[LEGIO_SIDE_SOUTH].roster);
}

static void
a_battle_of_format_2_with_a_table_and_a_scenario (void **state)
{
  g_autoptr (LegioDocument) document = open_whole ("battle-2-scenario.xml", legio_test_catalog ());
  const LegioBattle *battle = document->data;
  const LegioDeployment *south = &battle->deployments[LEGIO_SIDE_SOUTH];

  assert_true (legio_table_size_equal (
      &battle->size, &(LegioTableSize){ LEGIO_CENTIMETRES, 12000, 9000, 750, TRUE }));
  assert_string_equal (battle->scenario.title, "Ford & Ferry");
  assert_string_equal (battle->scenario.briefing, "Cross by noon.\nOr <never>.");
  assert_string_equal (battle->scenario.private_briefings[LEGIO_SIDE_NORTH], "Hold the wood.");
  assert_int_equal (battle->scenario.zones[LEGIO_SIDE_SOUTH]->len, 12 * 3 + 1);
  assert_int_equal (battle->scenario.turn_limit, 9);
  assert_int_equal (battle->scenario.break_point, 40);
  assert_true (legio_battle_piece_at (battle, (LegioCell){ 1, 1 })->drawn);
  assert_string_equal (south->source, "0123456789abcdef0123456789abcdef");
  assert_true (legio_deployment_counter (south, 0)->by_hand);
  assert_int_equal (legio_battle_counter_facing (battle, LEGIO_SIDE_SOUTH, 0), 7); /* NE */
  assert_is_hannibal (south->roster);
}

static void
a_list_of_format_2_that_carries_its_rules (void **state)
{
  g_autoptr (LegioCatalog) catalog = legio_catalog_new (".");
  g_autoptr (LegioDocument) document = open_whole ("list-2-carried.xml", catalog);
  const LegioArmy *army = legio_catalog_require_army (catalog, "again.xml", NULL);
  g_autoptr (LegioRoster) roster = legio_roster_new_from_army (army);

  assert_string_equal (legio_element_get (document->data, "version"), "2");
  assert_string_equal (((const LegioAlly *) army->list->allies->pdata[0])->army->name, "Hillmen");
  assert_points (legio_roster_points (roster), "32"); /* 20 + 3 × 4 */
}

static void
a_list_of_format_2_with_restrictions (void **state)
{
  g_autoptr (LegioCatalog) catalog = catalog_with ("list-2.xml", "lists/pontus.xml");
  g_autoptr (LegioDocument) document = open_whole ("list-2.xml", catalog);
  const LegioArmy *late = legio_catalog_require_army (catalog, "pontus/late", NULL);
  const LegioArmy *base = late->list->base;
  const LegioUpgrade *elite = legio_army_find_troop (base, "phalanx")->upgrades->pdata[0];
  const LegioListQuota *horse = base->quotas->pdata[1];
  const LegioListQuota *scythes = base->quotas->pdata[2];

  assert_string_equal (document->kind->element_name, "list");
  assert_true (base->closed && !base->scales && !late->closed && late->scales);
  assert_string_equal (elite->option->id, "Elite");
  assert_int_equal (elite->max, 1);
  assert_points (horse->min_share, "10");
  assert_points (horse->max_share, "40");
  assert_int_equal (scythes->per, 4);
  assert_string_equal (scythes->of[0], "phalanx");
  assert_int_equal (late->quotas->len, 4);
  assert_points (legio_army_find_ally (late, "later-carthage")->max_share, "25");
  assert_string_equal (legio_ally_title (late->allies->pdata[1]), "Mauryan India");
}

static void
a_roster_of_format_2_with_an_ally (void **state)
{
  g_autoptr (LegioCatalog) catalog = catalog_with ("list-2.xml", "lists/pontus.xml");
  g_autoptr (LegioDocument) document = open_whole ("roster-2.xml", catalog);
  /* A friend who lacks the list loses nothing either. */
  g_autoptr (LegioDocument) listless = open_whole ("roster-2.xml", legio_test_catalog ());
  const LegioRoster *roster = legio_document_get_roster (document);
  g_autoptr (LegioVerdict) verdict = legio_check (roster, NULL);

  assert_string_equal (legio_roster_row (roster, 4)->ally, "later-carthage");
  assert_null (legio_document_get_roster (listless)->army);
  assert_points (verdict->points, "122"); /* 25 + 3 × 15 + 17 + 15 + 2 × 10 */
  assert_int_equal (verdict->problems->len, 0);
}

/* Every die of the record must be rolled again, in its place, for it to open at all. The figures
 * are those of the release that played it. */
static void
assert_south_broke_north (const char *name, guint turn, const char *south, const char *north,
                          const char *survivors)
{
  g_autoptr (LegioDocument) document = open_whole (name, legio_test_catalog ());
  const LegioPosition *position = ((const LegioGame *) document->data)->position;
  const LegioBoard *board = &position->setup->board;
  g_autoptr (GString) found = g_string_new (NULL);

  assert_int_equal (position->ending, LEGIO_ENDING_BREAK);
  assert_true (!position->drawn && position->winner == LEGIO_SIDE_SOUTH);
  assert_int_equal (position->turn, turn);
  assert_points (legio_position_loss (position, LEGIO_SIDE_SOUTH), south);
  assert_points (legio_position_loss (position, LEGIO_SIDE_NORTH), north);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    LEGIO_FOREACH_BODY (i, position, side)
      {
        const LegioBody *body = &position->bodies[i];

        g_string_append_printf (found, "%s %s %s %d; ",
                                legio_body_name (position->setup, i, body->open),
                                legio_board_cell_name (board, body->cell),
                                legio_board_facing_name (board, body->facing), body->hits);
      }
  assert_string_equal (found->str, survivors);
}

static void
finished_games_of_format_2 (void **state)
{
  assert_south_broke_north ("game-2-squares.xml", 9, "64.5", "71",
                            "S1 L10 N 4; S2 J13 N 2; S6 L14 W 1; S10 N5 NW 0; S11 J12 NW 0; N2 N6 "
                            "N 3; N4b O8 NW 1; N5 P9 SW 1; N10 N11 SE 0; N11 H13 SE 0; ");
  assert_south_broke_north (
      "game-2-hexes.xml", 11, "34.5", "107",
      "S1 J8 E 6; S2 K10 NW 8; S6 L7 NE 4; S8 L9 NE 2; S10 K10 NW 0; S11 J9 NW 0; N10 O10 E 0; ");
}

static void
a_game_at_a_real_table_of_format_2 (void **state)
{
  static const struct {
    const char *unit;
    guint hits;
  } left[] = { { "S6", 0 }, { "S9", 4 }, { "S11", 6 }, { "S12", 7 }, { "N1", 3 },  { "N2", 7 },
               { "N3", 7 }, { "N5", 0 }, { "N7", 0 },  { "S10", 3 }, { "S14", 7 }, { "N11", 4 } };
  g_autoptr (LegioCatalog) catalog = legio_catalog_new ("no-such-folder");
  g_autoptr (LegioDocument) document = open_whole ("tabletop-2.xml", catalog);
  const LegioLedger *ledger = ((const LegioTabletop *) document->data)->ledger;
  g_autofree char *path = saved_path ("tabletop-2.xml");
  g_autoptr (LegioTestRun) log = legio_test_cli ("log", path, "--tsv");
  g_autofree char *frozen_path = saved_path ("tabletop-2.tsv");
  g_autofree char *frozen = legio_test_read (frozen_path);

  for (guint i = 0; i < G_N_ELEMENTS (left); i++)
    assert_int_equal (ledger->bodies[legio_muster_parse_body (ledger->muster, left[i].unit)].hits,
                      left[i].hits);
  assert_int_equal (ledger->turn, 4);
  assert_int_equal (legio_ledger_loss (ledger, LEGIO_SIDE_NORTH), 3050 + 1400);
  assert_non_null (strstr (log->out, "1\tsouth\tshoot\tS4\tshoot\t\t\t\tN3\t20\t12\t1\n"));

  /* The file has every kind of entry and no outcomes, so only its log shows a changed ruling. */
  assert_string_equal (log->out, frozen);
}

static void
entries_at_a_real_table_are_read_strictly (void **state)
{
  static const char *const slips[][3] = {
    { "\"shot\"", "\"shot\" value=\"1\"", "no use for “value”" },
    { "\"end-phase\"", "\"end-phase\" turn=\"2\"", "no use for “turn”" },
    { "id=\"S4\"", "id=\"S4\" later=\"true\"", "no use for “later”" },
    { "id=\"N5\"", "id=\"N5\" target=\"S1\"", "no use for “target”" },
    { " mover=\"south\"", "", "mover" },
    { "id=\"S4\"", "id=\"s04A\"", "s04A" },
    { "12 77 95", "12;77;95", "12;77;95" },
  };
  g_autofree char *path = saved_path ("tabletop-2.xml");
  g_autofree char *whole = legio_test_read (path);

  for (guint i = 0; i < G_N_ELEMENTS (slips); i++)
    {
      g_autoptr (GString) text = g_string_new (whole);
      g_autoptr (LegioTestRun) log = NULL;

      assert_int_equal (g_string_replace (text, slips[i][0], slips[i][1], 1), 1);
      legio_test_write ("slip.xml", text->str);
      log = legio_test_cli ("log", "slip.xml");
      assert_int_equal (log->status, 2);
      assert_non_null (strstr (log->err, slips[i][2]));
    }
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_roster_of_format_1),
    cmocka_unit_test (a_battle_of_format_1),
    cmocka_unit_test (a_roster_of_format_1_with_amounts),
    cmocka_unit_test (house_rules_of_format_1),
    cmocka_unit_test (a_roster_of_format_1_under_house_rules),
    cmocka_unit_test (a_list_of_format_1),
    cmocka_unit_test (a_list_of_format_1_under_house_rules),
    cmocka_unit_test (house_rules_of_format_2),
    cmocka_unit_test (a_roster_of_format_2_that_carries_its_rules),
    cmocka_unit_test (a_battle_of_format_2_that_carries_its_rules),
    cmocka_unit_test (a_battle_of_format_2_with_a_table_and_a_scenario),
    cmocka_unit_test (a_list_of_format_2_that_carries_its_rules),
    cmocka_unit_test (a_list_of_format_2_with_restrictions),
    cmocka_unit_test (a_roster_of_format_2_with_an_ally),
    cmocka_unit_test (a_game_at_a_real_table_of_format_2),
    cmocka_unit_test (entries_at_a_real_table_are_read_strictly),
    cmocka_unit_test (finished_games_of_format_2),
  };

  return legio_test_run (tests);
}
