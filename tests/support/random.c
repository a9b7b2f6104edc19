/* SPDX-License-Identifier: MIT */

#include "tests/support/random.h"

#include "core/rules/unit-edit.h"

static guint
below (GRand *dice, guint limit)
{
  return g_rand_int_range (dice, 0, (gint32) limit);
}

gpointer
legio_test_pick (const GPtrArray *array, GRand *dice)
{
  return array->pdata[below (dice, array->len)];
}

LegioUnit *
legio_test_random_unit (const LegioRules *rules, GRand *dice)
{
  LegioUnit *unit = legio_unit_new_plain (rules, legio_test_pick (rules->types, dice));

  for (guint tries = below (dice, 10); tries > 0; tries--)
    {
      const LegioOption *option = legio_test_pick (rules->options, dice);
      g_autoptr (LegioUnit) changed = legio_unit_find_choice (unit, option) != NULL
                                          ? legio_unit_without_option (unit, option)
                                          : legio_unit_with_option (unit, option, 0);

      if (changed->fault == NULL)
        {
          legio_unit_unref (unit);
          unit = g_steal_pointer (&changed);
        }
    }
  return unit;
}

static const char *
random_text (GRand *dice)
{
  static const char *const texts[] = {
    "", "Guards", "A/B: 50% & <C>?", "Ἑταῖροι Åland", " two\n\tlines ", "\"=1+1\" ]]> &amp;",
  };

  return texts[below (dice, G_N_ELEMENTS (texts))];
}

void
legio_test_edit_at_random (LegioRoster *roster, GRand *dice)
{
  g_autoptr (LegioUnit) unit = legio_test_random_unit (roster->rules, dice);
  const guint length = roster->rows->len;
  const guint index = below (dice, MAX (length, 1));

  switch (length > 0 ? below (dice, 10) : 0)
    {
    case 0:
      legio_roster_append (roster, unit)->locked = g_rand_boolean (dice);
      break;
    case 1:
      legio_roster_remove_row (roster, index);
      break;
    case 2:
      legio_roster_duplicate_row (roster, index);
      break;
    case 3:
      legio_roster_move_row (roster, index, below (dice, length));
      break;
    case 4:
      legio_roster_edit_row (roster, index)->count = below (dice, 9);
      break;
    case 5:
      legio_row_set_unit (legio_roster_edit_row (roster, index), unit);
      break;
    case 6:
      legio_set_text (&legio_roster_edit_row (roster, index)->name, random_text (dice));
      break;
    case 7:
      legio_set_text (&legio_roster_edit_row (roster, index)->notes, random_text (dice));
      break;
    case 8:
      legio_set_text (g_rand_boolean (dice) ? &roster->name : &roster->notes, random_text (dice));
      break;
    default:
      roster->limit = g_rand_boolean (dice) ? LEGIO_NO_LIMIT : below (dice, 1000) * LEGIO_POINT / 2;
      roster->tolerance = below (dice, 3) * LEGIO_POINT;
    }
}
