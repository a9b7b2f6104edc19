/* SPDX-License-Identifier: MIT */

#include "app/game/prompts.h"

#include "core/game/advice/advice-words.h"
#include "core/game/advice/timeline.h"
#include "core/game/aiming.h"

#include <glib/gi18n.h>

static char *
describe_question (const LegioPosition *position, const char *side)
{
  g_autofree char *attacker = NULL;
  g_autofree char *evader = NULL;

  switch (position->awaiting)
    {
    case LEGIO_AWAIT_DEPLOYMENT:
      return g_strdup (_ ("Arrange your army in the tinted area. Click a unit and then a cell, or "
                          "drag it on to another to swap them."));
    case LEGIO_AWAIT_FIRST:
      return g_strdup_printf (_ ("%s rolled %d against %d, and so chooses who moves first."), side,
                              position->initiative[position->asked],
                              position->initiative[legio_side_other (position->asked)]);
    case LEGIO_AWAIT_TARGETS:
      return g_strdup (_ ("These shots are proposed, each with its chance of a hit. To change one, "
                          "click the unit and then another target."));
    case LEGIO_AWAIT_EVASION:
      attacker = legio_body_describe_name (position, position->attacker);
      evader = legio_body_describe_name (position, position->evader);
      return g_strdup_printf (_ ("%s is attacked by %s. Does it evade?"), evader, attacker);
    case LEGIO_AWAIT_JOINERS:
      return g_strdup (_ ("The marked units can join a melee to their front. Click one to keep it "
                          "out, or to send it in again."));
    default:
      return g_strdup (_ ("Click a unit, and then a cell or an enemy. Drag or scroll to face. Drag "
                          "a box round a line to move it as one."));
    }
}

char *
legio_prompt_describe_task (const LegioSelection *selection)
{
  const LegioPosition *position = legio_game_model_get_game (selection->model)->position;
  g_autofree char *side = legio_setup_describe_side (position->setup, position->asked);

  /* The result is not given away. */
  if (legio_game_model_is_replaying (selection->model))
    return g_strdup (_ ("Watch the game, or step through it a phase at a time. Point at a unit for "
                        "its figures."));

  switch (legio_game_model_get_cue (selection->model))
    {
    case LEGIO_CUE_HERE:
      return describe_question (position, side);
    case LEGIO_CUE_TO_SEND:
      return g_strdup_printf (_ ("Your part is done. Send the file to the player of %s."), side);
    case LEGIO_CUE_ARRIVED:
      return g_strdup_printf (_ ("%s is to play. If that is not you, send the file on."), side);
    default:
      return legio_position_describe_state (position);
    }
}

char *
legio_prompt_describe_news (const LegioSelection *selection)
{
  return legio_game_model_get_cue (selection->model) == LEGIO_CUE_OVER
             ? legio_game_summarize_last_stretch (selection->game)
             : legio_game_describe_news (selection->game);
}

char *
legio_prompt_describe_place (const LegioSelection *selection)
{
  const LegioPosition *position = selection->game->position;
  const LegioTerrainKind *kind;
  GString *text;

  if (selection->cell == LEGIO_NO_CELL)
    return g_strdup ("");

  text = g_string_new (legio_board_cell_name (&position->setup->board, selection->cell));
  kind = legio_setup_surface_at (position->setup, selection->cell)->kind;
  if (kind != NULL)
    g_string_append_printf (text, " · %s", kind->name);
  else if (selection->pointed == LEGIO_NO_BODY)
    g_string_append_printf (text, " · %s", _ ("Open ground"));
  if (selection->pointed != LEGIO_NO_BODY)
    {
      const int unit = legio_position_body_at (position, selection->cell);
      g_autofree char *name =
          legio_body_describe_name (position, unit != LEGIO_NO_BODY ? unit : selection->pointed);

      g_string_append_printf (text, " · %s", name);
    }
  return g_string_free (text, FALSE);
}

static char *
describe_manoeuvre (const LegioSelection *selection)
{
  const LegioPosition *position = selection->game->position;
  g_autofree char *title = NULL;
  g_autofree char *outcome = NULL;

  if (selection->attack == NULL)
    return legio_manoeuvre_describe (position, selection->manoeuvre);

  title = legio_attack_describe_title (position, selection->attack);
  outcome = legio_attack_describe_outcome (position, selection->attack);
  return g_strdup_printf ("%s. %s %s", title, outcome,
                          selection->manoeuvre->n_stray_generals > 0
                              ? _ ("The General cannot follow, and stays behind.")
                              : "");
}

static char *
describe_order (const LegioPosition *position, const LegioOrder *order)
{
  g_autofree char *chance = NULL;

  if (order->kind == LEGIO_ORDER_OPEN)
    return g_strdup (_ ("Put the second stand here."));
  if (order->kind == LEGIO_ORDER_WILL_JOIN)
    return g_strdup (order->yes ? _ ("It stays out of the melee. Click to send it in.")
                                : _ ("It joins the melee. Click to keep it out."));

  chance = legio_shot_describe_chance (position, order->body, order->target);
  if (order->target == legio_body_choose_target (position, order->body))
    return g_strdup_printf (_ ("The chance of a hit or more is %s."), chance);
  return g_strdup_printf (_ ("Shoot at this unit instead. The chance of a hit is %s."), chance);
}

static char *
describe_choice (const LegioSelection *selection)
{
  const LegioPosition *position = selection->game->position;
  const int body = legio_selection_get_body (selection);

  if (body == LEGIO_NO_BODY || position->bodies[body].cell != selection->cell)
    return legio_body_describe_figures (position, selection->pointed);
  if (selection->pointed != body && legio_body_profile (position, selection->pointed)->commander)
    return g_strdup (_ ("Click again to choose the General who is with it."));
  if (selection->attacks != NULL)
    return g_strdup (_ ("Click where it goes. To turn it on the spot, drag or scroll here."));
  return legio_body_describe_figures (position, body);
}

/* An empty cell, while a shooter is chosen. */
static char *
describe_ground (const LegioSelection *selection)
{
  const int body = legio_selection_get_body (selection);
  LegioRefusal refusal;

  if (selection->corner != LEGIO_NO_CELL)
    return g_strdup_printf (
        ngettext ("%u unit is chosen.", "%u units are chosen.", selection->bodies->len),
        selection->bodies->len);
  if (body == LEGIO_NO_BODY || selection->cell == LEGIO_NO_CELL ||
      !legio_selection_awaits (selection, LEGIO_AWAIT_TARGETS))
    return NULL;

  refusal = legio_body_check_aim (selection->game->position, body, selection->cell);
  switch (refusal)
    {
    case LEGIO_ALLOWED:
      return g_strdup (_ ("It could shoot at an enemy here."));
    case LEGIO_REFUSED_OUT_OF_RANGE:
      return g_strdup (_ ("This is out of its range."));
    case LEGIO_REFUSED_OUT_OF_ARC:
      return g_strdup (_ ("This is outside its arc of fire."));
    default:
      return g_strdup (legio_refusal_describe (refusal));
    }
}

char *
legio_prompt_describe_intent (const LegioSelection *selection)
{
  if (selection->hint != NULL)
    return g_strdup (selection->hint->sentence);

  switch (selection->intent)
    {
    case LEGIO_INTENT_REFUSED:
      return g_strdup (legio_refusal_describe (selection->refusal));
    case LEGIO_INTENT_CHOOSE:
      return describe_choice (selection);
    case LEGIO_INTENT_MANOEUVRE:
      return describe_manoeuvre (selection);
    case LEGIO_INTENT_ORDER:
      return describe_order (selection->game->position, &selection->order);
    default:
      return selection->opening ? g_strdup (_ ("Click a cell next to it for the second stand."))
                                : describe_ground (selection);
    }
}

gboolean
legio_prompt_is_refusal (const LegioSelection *selection)
{
  return selection->intent == LEGIO_INTENT_REFUSED ||
         (selection->intent == LEGIO_INTENT_MANOEUVRE &&
          selection->manoeuvre->refusal != LEGIO_ALLOWED);
}
