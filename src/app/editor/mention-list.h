/* SPDX-License-Identifier: MIT */

/* "Where it counts": a link to each element that names the selected one. */

#pragma once

#include "app/editor/editor-view.h"

#define LEGIO_TYPE_MENTION_LIST (legio_mention_list_get_type ())
G_DECLARE_FINAL_TYPE (LegioMentionList, legio_mention_list, LEGIO, MENTION_LIST, LegioEditorView)
