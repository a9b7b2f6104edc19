/* SPDX-License-Identifier: MIT */

#include "history.h"
#include "shorthand.h"
#include "test-random.h"
#include "test-support.h"

static void
editing_a_duplicate_leaves_the_original_alone (void **state)
{
  g_autoptr (LegioRoster) roster = legio_test_roster ("later-carthage");
  g_autoptr (LegioUnit) elephants = legio_test_unit ("El");
  g_autofree char *code = NULL;
  LegioRow *copy;

  legio_roster_duplicate_row (roster, 0);
  copy = legio_roster_edit_row (roster, 1);
  copy->count = 9;
  legio_set_text (&copy->name, "Changed");
  legio_row_set_unit (copy, elephants);

  code = legio_shorthand_write (legio_roster_row (roster, 0)->unit);
  assert_string_equal (code, "HC*J,Sh");
  assert_string_equal (legio_roster_row (roster, 0)->name, "Liby-Phoenician Cavalry");
  assert_int_equal (legio_roster_row (roster, 0)->count, 2);
  assert_int_not_equal (legio_roster_row (roster, 0)->key, copy->key);
}

static void
a_new_roster_holds_nothing_of_the_last (void **state)
{
  g_autoptr (LegioRoster) last = legio_test_roster ("later-carthage");
  g_autoptr (LegioRoster) again = NULL;
  g_autoptr (LegioRoster) blank = NULL;

  legio_roster_edit_row (last, 0)->count = 50;
  legio_set_text (&last->notes, "Old notes");
  last->limit = LEGIO_POINT;
  again = legio_test_roster ("later-carthage");
  blank = legio_test_roster (NULL);

  assert_points (legio_roster_points (again), "281");
  assert_int_equal (blank->rows->len, 0);
  assert_null (blank->army);
  assert_string_equal (blank->notes, "");
  assert_points (blank->limit, "275");
}

static void
undoing_everything_restores_the_same_bytes (void **state)
{
  for (guint32 seed = 0; seed < 20; seed++)
    {
      g_autoptr (GRand) dice = g_rand_new_with_seed (seed);
      g_autoptr (LegioHistory) history =
          legio_history_new (legio_test_roster ("palmyra"), (GDestroyNotify) legio_roster_unref);
      g_autoptr (GPtrArray) states = g_ptr_array_new_with_free_func (g_free);

      for (int i = 0; i < 50; i++)
        {
          LegioRoster *edited = legio_roster_copy (legio_history_current (history));

          g_ptr_array_add (states, legio_test_roster_to_text (edited));
          legio_test_edit_at_random (edited, dice);
          legio_history_push (history, edited, NULL);
        }
      for (guint i = states->len; i-- > 0;)
        {
          g_autofree char *restored = NULL;

          assert_false (legio_history_is_saved (history));
          legio_history_undo (history);
          restored = legio_test_roster_to_text (legio_history_current (history));
          assert_string_equal (restored, states->pdata[i]);
        }
      assert_false (legio_history_can_undo (history));
      assert_true (legio_history_is_saved (history));
    }
}

static void
one_gesture_is_one_step (void **state)
{
  g_autoptr (LegioHistory) history = legio_history_new (g_strdup (""), g_free);

  legio_history_push (history, g_strdup ("H"), "name");
  legio_history_push (history, g_strdup ("Ha"), "name");
  legio_history_mark_saved (history);
  legio_history_push (history, g_strdup ("Han"), "name");

  legio_history_undo (history);
  assert_string_equal (legio_history_current (history), "Ha");
  assert_true (legio_history_is_saved (history));
  legio_history_undo (history);
  assert_string_equal (legio_history_current (history), "");

  legio_history_push (history, g_strdup ("X"), NULL);
  assert_false (legio_history_can_redo (history));
  assert_false (legio_history_is_saved (history));
}

int
main (void)
{
  const struct CMUnitTest tests[] = {
    cmocka_unit_test (editing_a_duplicate_leaves_the_original_alone),
    cmocka_unit_test (a_new_roster_holds_nothing_of_the_last),
    cmocka_unit_test (undoing_everything_restores_the_same_bytes),
    cmocka_unit_test (one_gesture_is_one_step),
  };

  return legio_test_run (tests);
}
