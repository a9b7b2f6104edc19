/* SPDX-License-Identifier: MIT */

#include "files/editing/card-edits.h"

#include "files/editing/element-edits.h"
#include "files/editing/prices.h"

#include <glib/gi18n.h>

/* One line of a card, in the tree that is being edited. */
typedef struct {
  const LegioFigureCard *card;
  const LegioCardLine *line;
  const LegioElement *root;
  const char *all; /* the attributes that test the subject's side */
  const char *none;
} Place;

static Place
find_place (const LegioFigureCard *card, const LegioCardLine *line, const LegioElement *element)
{
  return (Place){ card, line, legio_element_root (element), line->as_foe ? "foe-all" : "all",
                  line->as_foe ? "foe-none" : "none" };
}

/* Returns whether the condition lacked that test for the type or option with that key. */
static gboolean
add_test (const Place *place, LegioElement *entry, const char *attribute, guint key)
{
  const LegioElement *tested = legio_element_find (place->root, key);
  g_autofree char *word =
      tested != NULL ? legio_use_spell (place->line->use, legio_element_get (tested, "id")) : NULL;

  return word != NULL && legio_element_add_word (entry, attribute, word);
}

static guint
heir_at (const Place *place, guint index)
{
  return g_array_index (place->card->heirs, guint, index);
}

/* Returns whether that changed the entry. */
static gboolean
narrow (const Place *place, LegioElement *entry)
{
  gboolean changed = add_test (place, entry, place->all, place->card->subject);

  for (guint i = 0; i < place->card->heirs->len; i++)
    changed |= add_test (place, entry, place->none, heir_at (place, i));
  return changed;
}

static LegioElement *
insert_copy_after (const LegioElement *entry, const LegioElement *shared)
{
  return legio_element_insert (entry->parent, (int) legio_element_position (entry) + 1,
                               legio_element_duplicate (shared));
}

/* Every modifier that fits applies, so the copies must exclude the subject and one another. */
static void
share_modifier (const Place *place, const LegioElement *entry, const LegioElement *shared)
{
  for (guint i = 0; place->line->reaches_heirs && i < place->card->heirs->len; i++)
    {
      LegioElement *copy = insert_copy_after (entry, shared);

      add_test (place, copy, place->all, heir_at (place, i));
      for (guint earlier = 0; earlier < i; earlier++)
        add_test (place, copy, place->none, heir_at (place, earlier));
    }
  if (place->line->reaches_others)
    add_test (place, insert_copy_after (entry, shared), place->none, place->card->subject);
}

static gboolean
is_only_row (const Place *place, const LegioElement *row)
{
  LEGIO_FOREACH (const LegioElement, other, row->parent->children)
    if (other != row && legio_element_is (other, "row") &&
        legio_figure_card_find_line (place->card, other) != NULL)
      return FALSE;
  return legio_element_is (row, "row");
}

/* A working shows the label, so it says whose figure this is. */
static void
relabel (const Place *place, LegioElement *entry, const LegioElement *subject)
{
  const char *name = legio_element_get (subject, "name");
  const char *label = legio_element_get (entry, "label");
  g_autofree char *longer = g_strconcat (name, ", ", label, NULL);

  if (legio_label_skip_name (label, name) == NULL)
    legio_element_set (entry, "label", is_only_row (place, entry) ? name : longer);
}

void
legio_figure_card_make_own (const LegioFigureCard *card, LegioElement *element)
{
  const LegioCardLine *line = legio_figure_card_find_line (card, element);
  LegioElement *entry = legio_element_is (element, "band") ? element->parent : element;
  g_autoptr (LegioElement) shared = NULL;
  Place place;

  if (line == NULL || !(line->reaches_others || line->reaches_heirs))
    return;

  place = find_place (card, line, entry);
  shared = legio_element_duplicate (entry);
  if (!narrow (&place, entry))
    return;

  relabel (&place, entry, legio_element_find (place.root, card->subject));
  if (legio_element_is (entry, "row"))
    insert_copy_after (entry, shared);
  else
    share_modifier (&place, entry, shared);
}

const LegioElement *
legio_figure_card_find_shared (const LegioElement *subject, const LegioElement *entry)
{
  const char *label = legio_element_get (entry, "label");
  const char *rest = legio_label_skip_name (label, legio_element_get (subject, "name"));
  const LegioElement *next = rest != NULL ? legio_element_neighbour (entry, 1) : NULL;
  g_auto (GStrv) own = legio_element_get_words (entry, "all");
  g_auto (GStrv) theirs = NULL;

  if (next == NULL ||
      !g_str_equal (legio_element_get (entry, "any"), legio_element_get (next, "any")))
    return NULL;
  if (!legio_element_is (entry, "row"))
    return g_str_has_suffix (label, legio_element_get (next, "label")) ? next : NULL;

  theirs = legio_element_get_words (next, "all");
  for (char **word = theirs; *word != NULL; word++)
    if (!g_strv_contains ((const char **) own, *word))
      return NULL;
  return next;
}

LegioElement *
legio_figure_card_add_figure (const LegioFigureCard *card, LegioElement *table,
                              LegioAddition addition)
{
  const gboolean as_foe = addition == LEGIO_ADDITION_FOE_MODIFIER;
  const LegioCardLine line = { .use = as_foe ? LEGIO_USE_ANY
                                             : legio_figure_card_find_line (card, table)->use,
                               .as_foe = as_foe };
  const Place place = find_place (card, &line, table);
  const char *name = legio_element_get (legio_element_find (place.root, card->subject), "name");
  /* Translators: names a modifier for those who fight these troops, or this weapon. */
  g_autofree char *against = g_strdup_printf (_ ("Against %s"), name);
  LegioElement *entry =
      legio_element_insert_new (table, addition == LEGIO_ADDITION_ROW ? "row" : "modifier");

  legio_element_set (entry, "label", as_foe ? against : name);
  narrow (&place, entry);
  legio_element_set (entry, "value", "0");
  return entry;
}

LegioElement *
legio_type_add_own_option (const LegioElement *type, LegioElement *model, gboolean by_default)
{
  const char *type_id = legio_element_get (type, "id");
  LegioElement *option = legio_element_add_copy (model);
  LegioElement *only = legio_element_insert (option, 0, legio_element_new ("only"));
  /* Translators: why others may not have a weapon. %s is a troop type. */
  g_autofree char *reason =
      g_strdup_printf (_ ("This is only for %s."), legio_element_title (type));

  legio_element_set (only, "all", type_id);
  legio_element_set (only, "reason", reason);
  if (by_default)
    {
      LegioElement *fallback =
          legio_element_insert (model->parent, 0, legio_element_new ("default"));

      legio_element_set (fallback, "option", legio_element_get (option, "id"));
      legio_element_set (fallback, "all", type_id);
    }
  return option;
}

char *
legio_figure_card_describe_entry (const LegioElement *subject, const LegioElement *entry)
{
  const char *label = legio_element_title (entry);
  const char *rest = legio_label_skip_name (label, legio_element_get (subject, "name"));

  return legio_word_capitalize (rest != NULL && g_str_has_prefix (rest, ", ") ? rest + 2 : label);
}
