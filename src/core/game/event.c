/* SPDX-License-Identifier: MIT */

#include "core/game/event.h"

const char *
legio_event_kind_id (LegioEventKind kind)
{
  static const char *const ids[LEGIO_N_EVENT_KINDS] = {
    [LEGIO_EVENT_DEPLOY] = "deploy",       [LEGIO_EVENT_INITIATIVE] = "initiative",
    [LEGIO_EVENT_STEP] = "step",           [LEGIO_EVENT_FALL_BACK] = "fall-back",
    [LEGIO_EVENT_TURN] = "turn",           [LEGIO_EVENT_OPEN] = "open",
    [LEGIO_EVENT_CLOSE] = "close",         [LEGIO_EVENT_ATTACK] = "attack",
    [LEGIO_EVENT_SHOOT] = "shoot",         [LEGIO_EVENT_STRIKE] = "strike",
    [LEGIO_EVENT_RESOLVE] = "resolve",     [LEGIO_EVENT_LOSS] = "loss",
    [LEGIO_EVENT_MORALE] = "morale",       [LEGIO_EVENT_ATTACK_TEST] = "attack-test",
    [LEGIO_EVENT_GENERAL] = "general",     [LEGIO_EVENT_SURRENDER] = "surrender",
    [LEGIO_EVENT_DESTROYED] = "destroyed",
  };

  return ids[kind];
}

const char *
legio_phase_id (LegioPhase phase)
{
  static const char *const ids[] = { "deploy", "shoot", "move", "melee" };

  return ids[phase];
}
