/* SPDX-License-Identifier: MIT */

/* The record of a game: what is saved opens as the same game, and nothing else opens. */

#include "files/document/game-document.h"
#include "files/document/loading.h"
#include "files/document/sharing.h"
#include "tests/support/output.h"
#include "tests/support/random-orders.h"
#include "tests/support/support.h"

static char *
save (const LegioGame *game)
{
  g_autoptr (LegioDocument) document = legio_document_new_game (game, legio_test_catalog ());

  legio_test_export (document, "a.game.xml", NULL, 0);
  return legio_test_read ("a.game.xml");
}

static LegioGame *
open_game (const char *xml, GError **error)
{
  g_autoptr (GBytes) bytes = g_bytes_new (xml, strlen (xml));
  g_autoptr (LegioDocument) document = legio_document_read_xml (
      bytes, "test.xml", &(LegioReadOptions){ legio_test_catalog () }, error);

  return document != NULL ? legio_game_ref (document->data) : NULL;
}

static LegioGame *
start (guint32 seed)
{
  g_autoptr (LegioBattle) battle = legio_test_small_battle (legio_test_rules (), seed);

  return legio_game_new (battle, &(LegioGameOptions){ seed % 2 == 1, 9, 80 },
                         &(LegioSeating){ .by_post = TRUE }, seed, NULL);
}

/* Takes ownership of the game. */
static LegioGame *
give (LegioGame *taken, LegioOrder order)
{
  g_autoptr (LegioGame) game = taken;
  g_autoptr (GError) error = NULL;
  LegioGame *next = legio_game_play (game, &order, &error);

  assert_no_error (error);
  return next;
}

static void
assert_opens_the_same (const LegioGame *game)
{
  g_autofree char *schema = legio_test_source_path ("data/schemas/game.xsd");
  g_autofree char *saved = save (game);
  g_autoptr (LegioTestRun) valid =
      legio_test_program ("xmllint", "--noout", "--schema", schema, "a.game.xml");
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioGame) opened = open_game (saved, &error);
  g_autofree char *again = NULL;

  assert_no_error (error);
  assert_string_equal (valid->err, "a.game.xml validates\n");
  assert_true (legio_position_equal (opened->position, game->position));
  assert_int_equal (opened->n_dice, game->n_dice);
  assert_true (opened->seating.by_post);
  again = save (opened);
  assert_string_equal (again, saved);
}

/* Random orders seldom place a unit, and never concede. */
static LegioOrder
choose (const LegioGame *game, GRand *dice)
{
  LegioOrder order = { LEGIO_ORDER_CONCEDE };

  if (game->position->turn < 9 || game->seed % 3 != 0)
    do
      order = legio_test_random_order (game->position, dice);
    while (game->n_plies == 0 && order.kind != LEGIO_ORDER_PLACE);
  return order;
}

static void
every_kind_of_order_is_saved (void **state)
{
  const guint n_games = legio_test_samples (1, 40);
  guint seen[LEGIO_N_ORDER_KINDS] = { 0 };

  for (guint32 seed = 0; seed < n_games; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autoptr (LegioGame) game = start (seed);

      while (game->position->awaiting != LEGIO_AWAIT_NOTHING)
        {
          const LegioOrder order = choose (game, dice);

          seen[order.kind]++;
          game = give (game, order);
        }
      assert_opens_the_same (game);
    }
  for (guint kind = 0; kind < LEGIO_N_ORDER_KINDS && n_games > 1; kind++)
    if (seen[kind] == 0)
      fail_msg ("No game had an order of kind %u.", kind);
}

static void
a_reopened_game_rolls_on_as_it_would_have (void **state)
{
  g_autoptr (LegioGame) game = give (start (1), (LegioOrder){ LEGIO_ORDER_END });
  g_autofree char *saved = save (game);
  g_autoptr (LegioGame) opened = give (open_game (saved, NULL), (LegioOrder){ LEGIO_ORDER_END });

  game = give (game, (LegioOrder){ LEGIO_ORDER_END });
  assert_true (game->n_dice >= 2);
  assert_true (legio_position_equal (opened->position, game->position));
}

/* The last of the orders, which are one to a line, is refused. */
static void
assert_refused (const char *orders, const char *reason)
{
  g_autoptr (LegioGame) game = start (0);
  g_autofree char *saved = save (game);
  g_autofree char *element = g_strconcat ("<orders>", orders, "\n<nonsense/></orders>", NULL);
  g_autofree char *xml = legio_test_replace (saved, "<orders/>", element);
  g_autofree char *head = g_strndup (xml, strstr (xml, "<nonsense") - xml);
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioGame) opened = open_game (xml, &error);

  assert_null (opened);
  assert_error (error, LEGIO_ERROR_INVALID, reason);
  assert_int_equal (legio_error_get_line (error), legio_test_count (head, "\n"));
}

#define DEPLOYED "<end side='south'/>\n<end side='north' dice='9 7'/>\n"

static void
a_file_is_refused_at_its_first_illegal_order (void **state)
{
  assert_refused ("<end side='north'/>", "the other side’s turn");
  assert_refused ("<end side='south'/>\n<place unit='N1' cell='H9'/>",
                  "Order 2 cannot be played. N1 ");
  assert_refused (DEPLOYED "<move unit='S1' path='E'/>", "at this point in the turn");
  assert_refused ("<concede side='south'/>\n<end side='south'/>", "The game is over");
  assert_refused ("<place unit='S12' cell='A16'/>", "no unit “S12”");
  assert_refused ("<place unit='S1b' cell='A16'/>", "not on the table");
  assert_refused ("<place unit='S1' cell='A17'/>", "no cell “A17”");
  assert_refused ("<move unit='S1' path='up'/>", "not a facing");
  assert_refused ("<charge unit='S1'/>", "charge");
}

static void
an_order_has_just_the_dice_that_it_rolls (void **state)
{
  assert_refused ("<end side='south' dice='1'/>", "fewer dice");
  assert_refused ("<end side='south'/>\n<end side='north' dice='9'/>", "more dice");
  assert_refused ("<end side='south'/>\n<end side='north' dice='4 4'/>", "more dice");
  assert_refused ("<end side='south'/>\n<end side='north' dice='11 7'/>", "a die of 10 sides");
  assert_refused ("<end side='south'/>\n<end side='north' dice='0 7'/>", "not a roll");
}

static void
private_briefings_are_saved_but_never_shared (void **state)
{
  g_autoptr (LegioBattle) battle = legio_test_small_battle (legio_test_rules (), 1);
  g_autoptr (LegioGame) game = NULL;
  g_autoptr (LegioGame) opened = NULL;
  g_autoptr (LegioDocument) document = NULL;
  g_autofree char *saved = NULL;
  g_autofree char *shared = NULL;

  battle->scenario.briefing = g_strdup ("At dawn");
  battle->scenario.private_briefings[LEGIO_SIDE_SOUTH] = g_strdup ("Secret ford");
  battle->scenario.private_briefings[LEGIO_SIDE_NORTH] = g_strdup ("Secret wood");
  game = legio_game_new (battle, NULL, NULL, 1, NULL);
  saved = save (game);
  opened = open_game (saved, NULL);
  assert_string_equal (opened->setup->battle->scenario.private_briefings[LEGIO_SIDE_NORTH],
                       "Secret wood");

  document = legio_document_new_game (opened, legio_test_catalog ());
  assert_true (legio_document_share_to (document, "shared.game.xml", NULL, NULL));
  shared = legio_test_read ("shared.game.xml");
  assert_contains (shared, "At dawn");
  assert_lacks (shared, "Secret");
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (every_kind_of_order_is_saved),
    cmocka_unit_test (a_reopened_game_rolls_on_as_it_would_have),
    cmocka_unit_test (a_file_is_refused_at_its_first_illegal_order),
    cmocka_unit_test (an_order_has_just_the_dice_that_it_rolls),
    cmocka_unit_test (private_briefings_are_saved_but_never_shared),
  };

  return legio_test_run (tests);
}
