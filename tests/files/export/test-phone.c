/* SPDX-License-Identifier: MIT */

/* Exported web pages, played from in a real browser that is as narrow as a phone. */

#include "core/battlefield/deploy.h"
#include "files/document/battle-document.h"
#include "tests/support/battles.h"
#include "tests/support/browser.h"
#include "tests/support/output.h"
#include "tests/support/support.h"

#define assert_answer(browser, expression, expected)                                               \
  assert_string_equal (legio_browser_ask (browser, expression), expected)

#define LOSSES "seen ('.tally output')[0].textContent"
#define BROKEN "seen ('.broken').length"
#define TICKS "all ('.stand input:checked').length"

#define HOSTILE                                                                                    \
  "</script><script>window.hacked=1</script><img src=x onerror='window.hacked=1'> \"q\" &amp; "    \
  "<!-- ]]> </style> "                                                                             \
  "\xE2\x80\xAE"                                                                                   \
  "מכבים\xE2\x80\xAC "                                                                        \
  "Wwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwwww"

/* By the rules: two units of spearmen, at 7.5 points with 8 hits on two stands, and a General at
 * 25. The army of 40 points breaks at half of them, and a lost stand counts half its unit. */
static LegioRoster *
small_army (void)
{
  LegioRoster *roster = legio_test_roster (NULL);

  legio_test_add (roster, 2, "MI*SS,Sh");
  legio_test_add (roster, 1, "General");
  assert_points (legio_roster_points (roster), "40");
  return roster;
}

static void
tap_boxes (LegioBrowser *browser, guint first, guint count)
{
  for (guint i = first; i < first + count; i++)
    legio_browser_tap (browser, ".stand input", i);
}

/* With everything unfolded, neither the page nor any table in it scrolls sideways. */
static void
assert_fits (LegioBrowser *browser)
{
  legio_browser_ask (browser, "all ('details').forEach ((fold) => fold.open = true)");
  assert_answer (browser, "document.documentElement.scrollWidth", G_STRINGIFY (LEGIO_PHONE_WIDTH));
  assert_answer (browser, "innerWidth", G_STRINGIFY (LEGIO_PHONE_WIDTH));
  assert_answer (browser,
                 "seen ('.scroll').filter ((e) => e.scrollWidth > e.clientWidth + 1)"
                 ".map ((e) => e.textContent.slice (0, 80))",
                 "");
  assert_answer (browser,
                 "seen ('.stand input, .lost, .open-order, .top, summary, button').filter ((e) =>"
                 "Math.min (e.offsetWidth, e.offsetHeight) < 44).map ((e) => e.outerHTML)",
                 "");
}

static void
check_the_score (LegioBrowser *browser)
{
  assert_answer (browser, "seen ('.units article').length", "3");
  assert_answer (browser, "seen ('.tally .note')[0].textContent", "Breaks at 20 of 40 points");
  tap_boxes (browser, 0, 3);
  assert_answer (browser, LOSSES, "0");
  tap_boxes (browser, 3, 1);
  assert_answer (browser, LOSSES, "3.75");
  tap_boxes (browser, 4, 4);
  assert_answer (browser, LOSSES, "7.5");
  assert_answer (browser, BROKEN, "0");

  /* Nothing is left but the General. */
  legio_browser_tap (browser, ".lost", 1);
  assert_answer (browser, LOSSES, "15");
  assert_answer (browser, BROKEN, "1");
  legio_browser_tap (browser, ".lost", 1);
  assert_answer (browser, BROKEN, "0");
  legio_browser_tap (browser, ".lost", 2);
  assert_answer (browser, LOSSES, "32.5");
  assert_answer (browser, BROKEN, "1");
}

static void
reset (LegioBrowser *browser)
{
  legio_browser_tap (browser, ".reset summary", 0);
  legio_browser_tap (browser, ".reset button", 0);
  assert_answer (browser, TICKS, "0");
}

static void
check_without_storage_or_scripts (LegioBrowser *browser)
{
  legio_browser_send (browser, "Page.addScriptToEvaluateOnNewDocument",
                      "{\"source\":\"Object.defineProperty (window, 'localStorage',"
                      "{ get () { throw new Error ('refused') } })\"}");
  legio_browser_open (browser, "b.html");
  assert_answer (browser, "seen ('.no-storage').length", "1");
  tap_boxes (browser, 0, 4);
  legio_browser_reload (browser);
  assert_answer (browser, LOSSES, "3.75");

  legio_browser_send (browser, "Emulation.setScriptExecutionDisabled", "{\"value\":true}");
  legio_browser_open (browser, "a.html");
  assert_answer (browser, "seen ('.no-script').length", "1");
  assert_answer (browser, "seen ('.tally output').length", "0");
  tap_boxes (browser, 0, 2);
  assert_answer (browser, TICKS, "2");
  reset (browser);
}

static void
a_roster_keeps_its_ticks_and_its_score (void **state)
{
  g_autoptr (LegioRoster) roster = small_army ();
  g_autoptr (LegioBrowser) browser = legio_browser_new ();

  legio_test_export_roster (roster, "a.html", NULL, LEGIO_PAPER_A4);
  legio_test_export_roster (roster, "b.html", NULL, LEGIO_PAPER_A4);
  legio_browser_open (browser, "a.html");
  assert_answer (browser, "seen ('.no-script, .no-storage').length", "0");
  check_the_score (browser);

  legio_browser_reload (browser);
  assert_answer (browser, LOSSES, "32.5");
  legio_browser_open (browser, "b.html");
  assert_answer (browser, TICKS, "0");
  legio_browser_open (browser, "a.html");
  assert_answer (browser, TICKS, "8");

  reset (browser);
  legio_browser_reload (browser);
  assert_answer (browser, LOSSES, "0");
  assert_fits (browser);
  assert_contains (legio_browser_ask (browser, "document.body.innerText"), "Reference");

  check_without_storage_or_scripts (browser);
  assert_string_equal (legio_browser_get_mishaps (browser), "");
}

static void
export_hostile_pack (const char *path)
{
  g_autoptr (LegioBattle) battle = legio_test_battle_of_two_armies (LEGIO_GRID_SQUARE, 5);
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autoptr (LegioBattle) hostile = NULL;
  g_autoptr (LegioDocument) document = NULL;

  legio_set_text (&roster->name, HOSTILE);
  legio_set_text (&legio_test_add (roster, 4, "MI*SS,Sh")->name, HOSTILE);
  hostile = legio_battle_deploy (battle, LEGIO_SIDE_SOUTH, roster, NULL);
  legio_set_text (&hostile->scenario.title, HOSTILE);
  legio_set_text (&hostile->scenario.briefing, HOSTILE);
  legio_set_text (&hostile->scenario.private_briefings[LEGIO_SIDE_SOUTH], "Ambush " HOSTILE);
  legio_set_text (&hostile->scenario.private_briefings[LEGIO_SIDE_NORTH], "Feigned flight");
  hostile->scenario.break_point = 25;
  document = legio_document_new_battle (hostile, legio_test_catalog ());
  legio_test_export (document, path, "pack", LEGIO_PAPER_A4);
}

static void
a_pack_shows_one_side_and_its_text_stays_text (void **state)
{
  g_autoptr (LegioBrowser) browser = legio_browser_new ();

  export_hostile_pack ("pack.html");
  legio_browser_open (browser, "pack.html");
  assert_answer (browser, "seen ('article, .private').length", "0");

  legio_browser_tap (browser, ".sides > label", 0);
  assert_answer (browser, "seen ('.private p').length", "0");
  legio_browser_tap (browser, ".private summary", 0);
  assert_answer (browser, "seen ('.private p').map ((e) => e.textContent)", "Ambush " HOSTILE);
  assert_answer (browser, "seen ('article h3')[0].textContent", HOSTILE);

  /* A quarter of 30 points is one whole unit. */
  legio_browser_tap (browser, ".lost", 0);
  legio_browser_reload (browser);
  assert_answer (browser, LOSSES, "7.5");
  assert_answer (browser, BROKEN, "1");
  assert_fits (browser);
  assert_lacks (legio_browser_ask (browser, "document.body.innerText"), "Feigned");

  legio_browser_tap (browser, ".sides > label", 1);
  assert_answer (browser, "seen ('.private p').length", "0");
  assert_answer (browser, "seen ('article').length", "29");
  assert_answer (browser, LOSSES, "0");
  assert_fits (browser);

  assert_answer (browser, "all ('img').filter ((e) => e.naturalWidth == 0).length", "0");
  assert_answer (browser, "[window.hacked, all ('script').length]", ",1");
  assert_string_equal (legio_browser_get_mishaps (browser), "");
}

static void
other_rules_count_whole_units (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_small_roster ("simple-2d6", "Inf*Heavy,Pike", "El");
  g_autoptr (LegioBrowser) browser = legio_browser_new ();

  legio_test_export_roster (roster, "a.html", NULL, LEGIO_PAPER_A4);
  legio_browser_open (browser, "a.html");
  tap_boxes (browser, 0, 1);
  assert_answer (browser, LOSSES, "0");
  tap_boxes (browser, 1, 1);
  assert_answer (browser, LOSSES, "1");
  assert_answer (browser, "seen ('.tally .note')[0].textContent", "of 3 units");
  assert_fits (browser);
}

/* By the rules, light archers cost 2.5 points, and have 4 hits on two stands. In skirmish order
 * each stand suffers alone. */
static void
skirmishers_lose_a_stand_only_with_all_its_hits (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster (NULL);
  g_autoptr (LegioBrowser) browser = legio_browser_new ();

  legio_test_add (roster, 1, "LI*B");
  legio_test_add (roster, 1, "MI*SS,Sh");
  assert_points (legio_roster_points (roster), "10");
  legio_test_export_roster (roster, "a.html", NULL, LEGIO_PAPER_A4);
  legio_browser_open (browser, "a.html");
  assert_answer (browser, "seen ('.open-order').length", "1");
  assert_answer (browser, "seen ('.stand')[0].children.length", "2");

  tap_boxes (browser, 1, 1);
  assert_answer (browser, TICKS, "2");
  assert_answer (browser, LOSSES, "1.25");

  legio_browser_tap (browser, ".open-order", 0);
  tap_boxes (browser, 1, 2);
  assert_answer (browser, TICKS, "2");
  assert_answer (browser, LOSSES, "0");
  tap_boxes (browser, 3, 1);
  legio_browser_reload (browser);
  assert_answer (browser, LOSSES, "1.25");
  tap_boxes (browser, 1, 1);
  assert_answer (browser, LOSSES, "2.5");

  legio_browser_tap (browser, ".open-order", 0);
  tap_boxes (browser, 1, 1);
  assert_answer (browser, TICKS, "1");
  assert_fits (browser);
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (a_roster_keeps_its_ticks_and_its_score),
    cmocka_unit_test (a_pack_shows_one_side_and_its_text_stays_text),
    cmocka_unit_test (other_rules_count_whole_units),
    cmocka_unit_test (skirmishers_lose_a_stand_only_with_all_its_hits),
  };

  return legio_test_run (tests);
}
