/* SPDX-License-Identifier: MIT */

#include "app/editor/like-menu.h"

#include "app/widgets/actions.h"
#include "core/rules/unit-edit.h"
#include "files/editing/card.h"
#include "files/editing/element-words.h"

#include <glib/gi18n.h>

static void
append_like (GMenu *menu, const LegioElement *original, const char *action)
{
  g_autofree char *name = legio_word_capitalize (legio_element_title (original));
  /* Translators: a new troop type or weapon starts with the figures of this one. */
  g_autofree char *label = g_strdup_printf (_ ("Like %s"), name);

  legio_menu_append_value (menu, label, action, g_variant_new_uint32 (original->key));
}

GMenuModel *
legio_like_menu_new (const LegioElement *owner, const LegioFamily *family)
{
  g_autoptr (GPtrArray) originals = legio_element_children (owner, family->form->element_name);
  g_autoptr (GMenu) blank = NULL;
  GMenu *menu;

  if (originals->len == 0 || !legio_element_has_card (originals->pdata[0]))
    return NULL;

  menu = g_menu_new ();
  blank = g_menu_new ();
  LEGIO_FOREACH (const LegioElement, original, originals)
    append_like (menu, original, "card.add-like");
  legio_menu_append_value (blank, _ ("From Nothing"), "element.add",
                           g_variant_new ("(us)", owner->key, family->form->element_name));
  g_menu_append_section (menu, NULL, G_MENU_MODEL (blank));
  return G_MENU_MODEL (menu);
}

static gboolean
may_have (const LegioUnit *unit, const LegioElement *element)
{
  const LegioOption *option =
      legio_vocabulary_find (unit->rules->option_words, legio_element_get (element, "id"));
  g_autofree char *refusal = legio_unit_explain_refusal (unit, option);

  return refusal == NULL;
}

GMenuModel *
legio_like_menu_new_for_type (const LegioDefinition *definition, const LegioElement *type)
{
  g_autoptr (LegioUnit) unit = legio_element_make_unit (definition, type);
  g_autoptr (GPtrArray) groups = legio_element_children (definition->root, "group");
  GMenu *menu = g_menu_new ();

  LEGIO_FOREACH (const LegioElement, group, groups)
    {
      g_autoptr (GMenu) section = g_menu_new ();

      LEGIO_FOREACH (const LegioElement, option, group->children)
        if (unit != NULL && legio_element_is (option, "option") && may_have (unit, option))
          append_like (section, option, "card.add-own-option");
      if (g_menu_model_get_n_items (G_MENU_MODEL (section)) > 0)
        g_menu_append_section (menu, legio_element_title (group), G_MENU_MODEL (section));
    }
  if (g_menu_model_get_n_items (G_MENU_MODEL (menu)) == 0)
    g_menu_append (menu, _ ("It Can Have None"), "win.none");
  return G_MENU_MODEL (menu);
}
