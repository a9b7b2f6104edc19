/* SPDX-License-Identifier: MIT */

/* The top of an open card: its subject's name, what can be made from it, and the try-out, which is
 * a sample unit's cost and its duel with an enemy. It gathers the card and the try-out in a job
 * after each edit, and is visible only while a card is open. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_CARD_HEAD (legio_card_head_get_type ())
G_DECLARE_FINAL_TYPE (LegioCardHead, legio_card_head, LEGIO, CARD_HEAD, LegioEditorView)
