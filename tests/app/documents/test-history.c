/* SPDX-License-Identifier: MIT */

#include "app/documents/history.h"
#include "tests/support/random.h"
#include "tests/support/support.h"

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
    cmocka_unit_test (undoing_everything_restores_the_same_bytes),
    cmocka_unit_test (one_gesture_is_one_step),
  };

  return legio_test_run (tests);
}
