/* SPDX-License-Identifier: MIT */

/* Given the same dice, a real table has the events of the game on the screen, and the same score.
 */

#include "core/base/text.h"
#include "core/game/score.h"
#include "core/game/seeded-dice.h"
#include "core/tabletop/proposal.h"
#include "core/tabletop/score.h"
#include "tests/support/house-rules.h"
#include "tests/support/scenes.h"
#include "tests/support/tabletops.h"

typedef struct {
  const char *units; /* as a scene takes them */
  const char *ground;
  const char *attackers; /* NULL if the north shoots instead */
  const char *picks;
} Fight;

/* Those in melee carry no missiles, so that the engine rolls for nothing else. */
static const Fight fights[] = {
  { "S L9 E HI*PK,Sh; N M9 W HI*Pi,Sh", NULL, "S1", "S1 N1" },
  { "S L9 E EHC*LS,Sh; N M9 W EHC*LS,Sh", NULL, "S1", "S1 N1" },
  { "S L9 E El; N M9 W HC*LS,Sh", NULL, "S1", "S1 N1" },
  { "S L9 E LCh*Elite; N M9 W MI*SS,Sh", NULL, "S1", "S1 N1" },
  { "S L9 E MI*SS,Sh*Levy; N M9 W HCam*LS,Sh", NULL, "S1", "S1 N1" },
  { "S L9 E HC*LS,Sh; N M9 E HI*PK,Sh", NULL, "S1", "S1:rear N1" },
  { "S L9 E HI*LS,Sh; N M9 W LMI*SS,Sh", "hill M9", "S1", "S1 N1:hill" },
  { "S L9 E HI*SS,Sh; N M9 W LI*SS,Sh", "woods M9", "S1", "S1 N1:woods" },
  { "S L9 E MC*LS,Sh; N M9 W MI*2H,noSh", "works M9", "S1", "S1 N1:walls" },
  { "S L9 E HC*LS,Sh; N M9 W LHI*Flamethrower", NULL, "S1", "S1 N1" },
  { "S L9 E HI*2H,noSh; S N9 W MC*LS,Sh; N M9 W HI*PK,Sh", NULL, "S1 S2", "S1 S2:rear N1" },
  { "S L9 E HI*PK,Sh; S N9 W LI*SS,Sh; N M9 W HI*2H,noSh", NULL, "S1 S2", "S1 S2:rear N1" },
  { "S L9 E LI*SS,Sh; S N9 W HI*LS,Sh; N M9 W HI*2H,noSh*Elite", NULL, "S1 S2", "S1 S2:rear N1" },
  { "S N9 W MC*LS,Sh; S L9 E HI*2H,noSh; N M9 W HI*PK,Sh", NULL, "S1 S2", "S1:rear N1 S2" },
  { "S L9 E HI*SS,Sh; S N9 W HI*SS,Sh; N M9 W HI*SS,Sh", "hill L9 M9", "S1 S2",
    "S1:hill S2:rear N1:hill" },
  { "S L9 E HI*SS,Sh; S N9 W HI*SS,Sh; N M9 W HI*SS,Sh", "steep-hill L9; hill M9", "S1 S2",
    "S1:steep-hill S2:rear N1:hill" },
  { "S L9 E HI*SS,Sh; S L9 E General; N M9 W HI*PK,Sh", NULL, "S1", "S1:general N1" },
  { "S L9 E HI*LS,Sh; S C9 E MI*SS,Sh; N M9 W HI*SS,Sh; N D9 W MI*LS,Sh", NULL, "S1 S2",
    "S1 N1 S2 N2" },
  { "S L9 N MI*SS,Sh; N L6 S MI*B", NULL, NULL, "N1 S1" },
  { "S L12 N HC*LS,Sh; N L3 S MI*CXB*Elite", NULL, NULL, "N1:long-range S1" },
  { "S L9 S HI*LS,Sh; N L6 S LI*Sl; N K6 S MI*B", "woods L9", NULL, "N1:rear N2:rear S1:woods" },
};

static void
describe_row (GString *text, LegioLogRow row)
{
  g_string_append_printf (text, "%s %d %d: %d %d %d\n", row.event,
                          row.unit.body != LEGIO_NO_BODY ? row.unit.body : -1 - (int) row.side,
                          row.target.body, row.roll > 0 ? row.factor : 0, MAX (row.roll, 0),
                          MAX (row.hits, 0));
}

typedef struct {
  LegioSeededDice seeded;
  GByteArray *rolled;
  LegioScene *scene;
  GString *screen;
  LegioTabletop *tabletop;
  GString *table;
} Twins;

static int
roll (gpointer data, int sides)
{
  Twins *twins = data;
  const LegioDiceCup cup = legio_seeded_dice_cup (&twins->seeded);
  const guint8 die = cup.roll (cup.data, sides);

  g_byte_array_append (twins->rolled, &die, 1);
  return die;
}

static void
play_on_screen (Twins *twins, LegioOrder order)
{
  g_autoptr (GArray) events = g_array_new (FALSE, FALSE, sizeof (LegioEvent));

  assert_true (legio_position_apply (twins->scene->position, &order, &(LegioDiceCup){ roll, twins },
                                     events, NULL));
  for (guint i = 0; i < events->len; i++)
    {
      const LegioEvent *event = &g_array_index (events, LegioEvent, i);

      if (event->kind >= LEGIO_EVENT_SHOOT)
        describe_row (twins->screen,
                      (LegioLogRow){ legio_event_kind_id (event->kind), event->unit, event->side,
                                     event->target, event->factor, event->roll, event->hits });
    }
}

/* It must take just the dice that the engine has rolled since the last time. */
static void
play_at_table (Twins *twins, LegioDeclaration *declaration)
{
  g_autoptr (GError) error = NULL;
  const GPtrArray *rulings = twins->tabletop->rulings;
  const LegioRuling *ruling;

  g_byte_array_append (declaration->dice, twins->rolled->data, twins->rolled->len);
  g_byte_array_set_size (twins->rolled, 0);
  if (!legio_tabletop_declare (twins->tabletop, declaration, &error))
    fail_msg ("%s\n%s", error->message, twins->screen->str);

  ruling = rulings->pdata[rulings->len - 1];
  for (guint i = 0; i < ruling->rows->len; i++)
    if (!g_str_equal (g_array_index (ruling->rows, LegioLogRow, i).event, "fall-back"))
      describe_row (twins->table, g_array_index (ruling->rows, LegioLogRow, i));
  g_byte_array_set_size (declaration->dice, 0);
}

/* Returns NULL if no melee goes on. */
static LegioDeclaration *
propose_next_round (const LegioLedger *ledger)
{
  g_autoptr (GArray) picks = g_array_new (FALSE, FALSE, sizeof (int));
  guint index;

  for (int body = 0; body < ledger->n_bodies; body++)
    if (legio_ledger_in_contact (ledger, body, LEGIO_NO_BODY) &&
        !legio_picks_find (picks, body, &index))
      legio_picks_add_melee (ledger, picks, body);
  return picks->len > 0 ? legio_picks_propose (ledger, picks, LEGIO_DECLARE_MELEE, NULL) : NULL;
}

static void
fight_to_the_end (Twins *twins, const Fight *fight)
{
  g_auto (GStrv) attackers = g_strsplit (fight->attackers, " ", -1);
  const LegioPosition *position = twins->scene->position;
  LegioDeclaration *round = legio_test_propose (twins->tabletop, LEGIO_DECLARE_MELEE, fight->picks);

  for (char **name = attackers; *name != NULL; name++)
    play_on_screen (
        twins, (LegioOrder){ LEGIO_ORDER_ATTACK, .body = legio_scene_body (twins->scene, *name) });
  assert_int_equal (legio_clash_needs_attack (&(LegioClash){ twins->tabletop->ledger, round }),
                    twins->rolled->len > 0);
  if (twins->rolled->len > 0)
    {
      round->kind = LEGIO_DECLARE_ATTACK;
      play_at_table (twins, round);
      round->kind = LEGIO_DECLARE_MELEE;
    }
  if (!position->bodies[0].attacking)
    g_clear_pointer (&round, legio_declaration_free);

  while (round != NULL && position->awaiting == LEGIO_AWAIT_MOVES)
    {
      play_on_screen (twins, (LegioOrder){ LEGIO_ORDER_END });
      play_at_table (twins, round);
      legio_declaration_free (round);
      round = propose_next_round (twins->tabletop->ledger);
    }
  g_clear_pointer (&round, legio_declaration_free);
}

static void
shoot_once (Twins *twins, const Fight *fight)
{
  g_autoptr (LegioDeclaration) shot =
      legio_test_propose (twins->tabletop, LEGIO_DECLARE_SHOT, fight->picks);

  play_on_screen (twins, (LegioOrder){ LEGIO_ORDER_END });
  play_on_screen (twins, (LegioOrder){ LEGIO_ORDER_END });
  play_at_table (twins, shot);
}

static LegioTabletop *
muster_scene (const LegioRules *rules, const char *units)
{
  g_auto (GStrv) each = g_strsplit (units, ";", -1);
  g_autoptr (GString) south = g_string_new (NULL);
  g_autoptr (GString) north = g_string_new (NULL);

  for (char **unit = each; *unit != NULL; unit++)
    legio_text_add (*g_strstrip (*unit) == 'S' ? south : north, ";", "%s", strrchr (*unit, ' '));
  return legio_test_tabletop (rules, south->str, north->str);
}

static void
compare (const LegioRules *rules, const Fight *fight, guint32 seed)
{
  g_autoptr (LegioScene) scene =
      legio_scene_new (rules, LEGIO_GRID_SQUARE, fight->units, fight->ground);
  g_autoptr (LegioTabletop) tabletop = muster_scene (rules, fight->units);
  g_autoptr (GByteArray) rolled = g_byte_array_new ();
  g_autoptr (GString) screen = g_string_new (NULL);
  g_autoptr (GString) table = g_string_new (NULL);
  Twins twins = { { seed }, rolled, scene, screen, tabletop, table };

  for (int body = 0; body < scene->position->n_bodies; body++)
    scene->position->bodies[body].standing.evades = FALSE;
  (fight->attackers != NULL ? fight_to_the_end : shoot_once) (&twins, fight);

  assert_true (screen->len > 0);
  assert_string_equal (table->str, screen->str);
  for (int body = 0; body < scene->position->n_bodies; body++)
    {
      /* Only at a table has a General a box to tick. */
      assert_int_equal (tabletop->ledger->bodies[body].hits,
                        legio_ledger_unit (tabletop->ledger, body)->commander
                            ? (guint) legio_position_has (scene->position, body)
                            : scene->position->bodies[body].hits);
      assert_int_equal (legio_ledger_in_contact (tabletop->ledger, body, LEGIO_NO_BODY),
                        scene->position->bodies[body].contacts != 0);
    }
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    assert_int_equal (legio_ledger_loss (tabletop->ledger, side),
                      legio_position_loss (scene->position, side));
}

static void
compare_all (const LegioRules *rules)
{
  for (guint i = 0; i < G_N_ELEMENTS (fights); i++)
    for (guint seed = 0; seed < legio_test_samples (6, 200); seed++)
      compare (rules, &fights[i], 1000 * i + seed);
}

static void
test_published_rules (void **state)
{
  compare_all (NULL);
}

static void
test_house_rules_for_disorder (void **state)
{
  compare_all (legio_test_house_rules ("legio-quaternarius", "per-table=\"disorder\" value=\"-10\"",
                                       "per-table=\"disorder\" value=\"-3\""));
}

static void
test_house_rules_for_the_resolution (void **state)
{
  compare_all (legio_test_house_rules ("legio-quaternarius", "<rung from=\"15\" value=\"2\"",
                                       "<rung from=\"5\" value=\"4\" falls-back=\"true\""));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (test_published_rules),
    cmocka_unit_test (test_house_rules_for_disorder),
    cmocka_unit_test (test_house_rules_for_the_resolution),
  };

  return legio_test_run (tests);
}
