/* SPDX-License-Identifier: MIT */

/* Where the player is in an editor, and how that follows a change of the definition. Every edit
 * replaces the whole tree of elements, so they are named by key. */

#pragma once

#include "files/editing/definition.h"

/* An entry of the editor's side bar: an element with its families, or one family of the root. */
typedef struct {
  guint owner;
  const LegioFamily *family; /* may be NULL */
} LegioChapter;

/* The chapter in which the element is listed. */
LegioChapter legio_element_chapter (const LegioElement *element);

/* Whether the chapter lists this family of its owner. */
gboolean legio_chapter_lists (LegioChapter chapter, const LegioFamily *family);
gboolean legio_chapter_equal (LegioChapter a, LegioChapter b);

typedef struct {
  LegioChapter chapter;
  guint selected;      /* the element whose form is shown */
  gboolean shows_card; /* of that element, in place of the chapter's rows */
} LegioLocation;

/* Also opens the element's chapter. A card stays open if the element has one. */
void legio_location_select (LegioLocation *location, const LegioElement *element);

/* Selects the chapter's first element. If its owner is gone, the root's chapter opens. */
void legio_location_open (LegioLocation *location, const LegioDefinition *definition,
                          LegioChapter chapter);

/* Makes a location in `before` one in `after`. With `seeks_change`, as for undo and redo, it
 * selects what has changed, unless a card is open. */
void legio_location_follow (LegioLocation *location, const LegioDefinition *before,
                            const LegioDefinition *after, gboolean seeks_change);
