/* SPDX-License-Identifier: MIT */

#include "app/editor/location.h"

#include "files/editing/card.h"
#include "files/editing/element-edits.h"

LegioChapter
legio_element_chapter (const LegioElement *element)
{
  const LegioElement *form_owner = legio_element_find_form_owner (element);
  const LegioFamily *family = legio_element_family (form_owner);

  if (family == NULL || family->placement == LEGIO_PLACEMENT_PAGE_EACH)
    return (LegioChapter){ form_owner->key };
  return (LegioChapter){ form_owner->parent->key,
                         family->placement == LEGIO_PLACEMENT_PAGE ? family : NULL };
}

gboolean
legio_chapter_lists (LegioChapter chapter, const LegioFamily *family)
{
  return chapter.family != NULL ? family == chapter.family
                                : family->placement == LEGIO_PLACEMENT_LIST;
}

gboolean
legio_chapter_equal (LegioChapter a, LegioChapter b)
{
  return a.owner == b.owner && a.family == b.family;
}

void
legio_location_select (LegioLocation *location, const LegioElement *element)
{
  const LegioElement *form_owner = legio_element_find_form_owner (element);

  location->chapter = legio_element_chapter (element);
  location->selected = form_owner->key;
  location->shows_card &= legio_element_has_card (form_owner);
}

void
legio_location_open (LegioLocation *location, const LegioDefinition *definition,
                     LegioChapter chapter)
{
  const LegioElement *owner = legio_definition_find (definition, chapter.owner);
  const LegioElement *first = NULL;

  if (owner == NULL)
    chapter = (LegioChapter){ definition->root->key };
  else if (chapter.family != NULL)
    first = legio_element_child (owner, chapter.family->form->element_name);

  *location = (LegioLocation){ chapter, first != NULL ? first->key : chapter.owner };
}

/* The element that has just been added or changed, or NULL if that includes the selected one. */
static const LegioElement *
find_edited (const LegioElement *root, const LegioDefinition *before, guint selected)
{
  g_autoptr (GPtrArray) elements = legio_element_flatten (root);
  const LegioElement *edited = NULL;

  LEGIO_FOREACH (const LegioElement, element, elements)
    {
      const LegioElement *former = legio_definition_find (before, element->key);

      if (element->parent == NULL ||
          (former != NULL && legio_element_equal (element, former, NULL)))
        continue;
      if (element->key == selected)
        return NULL;
      if (edited == NULL ||
          (element->parent == edited && legio_definition_find (before, edited->key) != NULL))
        edited = element;
    }
  return edited;
}

/* A file that is read again has new keys, so the selected element is found by its ids and names. */
static void
follow_reload (LegioLocation *location, const LegioDefinition *before, const LegioDefinition *after)
{
  const LegioElement *selected = legio_definition_find (before, location->selected);
  const LegioElement *found =
      legio_element_find_counterpart (after->root, selected != NULL ? selected : before->root);

  if (found->parent == NULL && location->chapter.family != NULL)
    legio_location_open (location, after, (LegioChapter){ found->key, location->chapter.family });
  else
    legio_location_select (location, found);
}

void
legio_location_follow (LegioLocation *location, const LegioDefinition *before,
                       const LegioDefinition *after, gboolean seeks_change)
{
  const LegioElement *edited = NULL;

  if (before->root->key != after->root->key)
    follow_reload (location, before, after);
  else if (legio_definition_find (after, location->selected) == NULL)
    legio_location_open (location, after, location->chapter);
  else if (seeks_change && !location->shows_card)
    edited = find_edited (after->root, before, location->selected);

  if (edited != NULL)
    legio_location_select (location, edited);
}
