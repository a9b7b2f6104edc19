/* SPDX-License-Identifier: MIT */

#include "core/game/players/computer/skirmishing.h"

#include "core/game/play.h"

/* It opens if this many times more of the enemy suit open order than do not, and closes if it is as
 * much the other way. */
#define CLEAR_CASE 2

/* The enemies that are a move or so away, by their points. */
typedef struct {
  double harried; /* those that it had better shoot than fight, and can while it keeps away */
  double others;
  int harry; /* the nearest of each */
  int other;
} Company;

static gboolean
can_harry (LegioOutlook *outlook, const LegioPowers *own, const LegioPowers *enemy)
{
  return enemy->traits->allowances[LEGIO_OPEN_GROUND] <
             own->traits->allowances[LEGIO_OPEN_GROUND] &&
         enemy->charge - own->traits->evasion < own->traits->range &&
         legio_appraise_attack (outlook->appraiser, legio_kind_at_full_strength (own->kind),
                                enemy->kind)[0] < 0;
}

static Company
look_around (LegioOutlook *outlook, const LegioPosition *position, const LegioPowers *own)
{
  Company company = { .harry = LEGIO_NO_BODY, .other = LEGIO_NO_BODY };
  int least[2] = { G_MAXINT, G_MAXINT };

  for (int i = 0; i < outlook->n_enemies; i++)
    {
      const LegioPowers *enemy = outlook->enemies[i];
      const int distance = legio_outlook_distance (outlook, own->cell, enemy->cell);
      gboolean harried;

      if (distance > enemy->charge + own->traits->allowances[LEGIO_OPEN_GROUND] ||
          position->bodies[enemy->body].contacts != 0)
        continue;

      harried = can_harry (outlook, own, enemy);
      *(harried ? &company.harried : &company.others) += enemy->points;
      if (distance < least[harried])
        {
          least[harried] = distance;
          *(harried ? &company.harry : &company.other) = enemy->body;
        }
    }
  company.harried *= outlook->weights->skirmishing;
  return company;
}

/* The second stand goes abreast if it can, and otherwise behind rather than ahead. */
static gboolean
find_opening (const LegioPosition *position, int body, LegioOrder *order)
{
  static const int choices[] = { 2, -2, 3, -3, 1, -1 };
  const LegioBoard *board = &position->setup->board;
  const LegioBody *unit = &position->bodies[body];

  *order = (LegioOrder){ LEGIO_ORDER_OPEN, body, LEGIO_NO_CELL };
  for (guint i = 0;
       i < G_N_ELEMENTS (choices) && legio_position_check (position, order) != LEGIO_ALLOWED; i++)
    order->cell = legio_board_neighbour (board, unit->cell,
                                         legio_board_turn (board, unit->facing, choices[i]));
  return legio_position_check (position, order) == LEGIO_ALLOWED;
}

gboolean
legio_choose_order (LegioOutlook *outlook, const LegioPosition *position, int body,
                    LegioDecision *decision)
{
  const LegioPowers *own = &outlook->powers[body];
  const gboolean open = position->bodies[body].open != 0;
  LegioOrder order = { LEGIO_ORDER_CLOSE, body, LEGIO_NO_CELL };
  Company company;

  if (!own->traits->may_open || own->range == 0 || position->bodies[body].march.spent > 0)
    return FALSE;

  company = look_around (outlook, position, own);
  if (!open && company.harried > CLEAR_CASE * company.others &&
      find_opening (position, body, &order))
    legio_decision_act (decision, LEGIO_REASON_OPEN, company.harry, order);
  else if (open && company.others > CLEAR_CASE * company.harried &&
           legio_position_check (position, &order) == LEGIO_ALLOWED)
    legio_decision_act (decision, LEGIO_REASON_CLOSE, company.other, order);
  else
    return FALSE;
  return TRUE;
}

gboolean
legio_should_evade (LegioOutlook *outlook, const LegioPosition *position, int body, int attacker,
                    int spare)
{
  const LegioPowers *own = &outlook->powers[body];

  if (!position->bodies[body].open)
    return TRUE; /* A formed body may choose only if it cannot fight at all. */
  return spare < own->traits->evasion &&
         legio_appraise_attack (outlook->appraiser, outlook->powers[attacker].kind, own->kind)[0] >
             0;
}

void
legio_choose_evading (LegioOutlook *outlook, const LegioPosition *position, int body,
                      LegioDecision *decision)
{
  LegioPeril worst = { LEGIO_NO_BODY, .spare = -1 };
  gboolean evades;

  for (const LegioPeril *peril = legio_outlook_perils (outlook, position->bodies[body].cell);
       peril->enemy != LEGIO_NO_BODY; peril++)
    if (position->bodies[peril->enemy].open && peril->spare > worst.spare)
      worst = *peril;

  legio_decision_stay (decision, LEGIO_REASON_NO_BETTER, LEGIO_NO_BODY);
  if (worst.enemy == LEGIO_NO_BODY)
    return;

  evades = legio_should_evade (outlook, position, body, worst.enemy, worst.spare);
  if (evades != position->bodies[body].standing.evades)
    legio_decision_act (decision, evades ? LEGIO_REASON_EVADE : LEGIO_REASON_STAND, worst.enemy,
                        (LegioOrder){ LEGIO_ORDER_WILL_EVADE, body, .yes = evades });
}
