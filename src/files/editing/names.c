/* SPDX-License-Identifier: MIT */

#include "files/editing/names.h"

#include "core/base/words.h"

#include <glib/gi18n.h>

static void
name_free (gpointer data)
{
  LegioName *name = data;

  g_free (name->id);
  g_free (name->label);
  g_free (name->heading);
  g_free (name);
}

GPtrArray *
legio_names_new (void)
{
  return g_ptr_array_new_with_free_func (name_free);
}

void
legio_names_add (GPtrArray *names, const char *id, const char *label, const char *heading)
{
  const LegioName name = { g_strdup (id), legio_word_capitalize (label), g_strdup (heading) };

  g_ptr_array_add (names, g_memdup2 (&name, sizeof name));
}

static void
add_element (GPtrArray *names, const LegioElement *element, const char *heading)
{
  legio_names_add (names, legio_element_get (element, "id"), legio_element_title (element),
                   heading);
}

/* `parent` may be NULL. */
static void
add_children (GPtrArray *names, const LegioElement *parent, const char *element_name,
              const char *heading)
{
  if (parent != NULL)
    LEGIO_FOREACH (const LegioElement, child, parent->children)
      if (legio_element_is (child, element_name))
        add_element (names, child, heading);
}

static gboolean
is_situation (const LegioElement *class)
{
  return g_strv_contains ((const char *[]){ "true", "1", NULL },
                          legio_element_get (class, "situation"));
}

static void
add_classes (GPtrArray *names, const LegioElement *rules, gboolean situations)
{
  LEGIO_FOREACH (const LegioElement, child, rules->children)
    if (legio_element_is (child, "tag") && is_situation (child) == situations)
      add_element (names, child, situations ? _ ("Situations") : _ ("Classes"));
}

static void
add_options (GPtrArray *names, const LegioElement *rules)
{
  LEGIO_FOREACH (const LegioElement, child, rules->children)
    if (legio_element_is (child, "group"))
      add_children (names, child, "option", legio_element_title (child));
}

/* What a unit may have first or be using: the options of a ranked group, and their classes. */
static GPtrArray *
list_ranked (const LegioElement *rules)
{
  g_autoptr (GPtrArray) classes = legio_names_new ();
  g_autoptr (GHashTable) seen = g_hash_table_new_full (g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr (GPtrArray) elements = legio_element_flatten (rules);
  GPtrArray *ranked = legio_names_new ();

  add_classes (classes, rules, FALSE);
  LEGIO_FOREACH (const LegioElement, element, elements)
    if (legio_element_is (element, "option") && legio_element_form (element) != NULL &&
        g_str_equal (legio_element_get (element->parent, "choose"), "several"))
      {
        g_auto (GStrv) ids = legio_element_get_words (element, "tags");

        add_element (ranked, element, "");
        for (char **id = ids; *id != NULL; id++)
          if (g_hash_table_add (seen, g_strdup (*id)))
            legio_names_add (ranked, *id, legio_names_find_label (classes, *id), "");
      }
  return ranked;
}

static void
add_derived (GPtrArray *names, const LegioElement *rules, gboolean primary)
{
  g_autoptr (GPtrArray) ranked = list_ranked (rules);

  LEGIO_FOREACH (const LegioName, name, ranked)
    {
      g_autofree char *id = g_strconcat (primary ? "primary:" : "using:", name->id, NULL);
      g_autofree char *label =
          g_strdup_printf (primary ? _ ("%s (primary)") : _ ("%s (in use)"), name->label);

      legio_names_add (names, id, label, primary ? _ ("Primary Weapon") : _ ("Weapon in Use"));
    }
}

GPtrArray *
legio_names_list (const LegioElement *rules, const LegioElement *element, LegioNames kind)
{
  const gboolean tags = kind == LEGIO_NAMES_TAGS;
  GPtrArray *names = legio_names_new ();

  if (tags || kind == LEGIO_NAMES_TYPES)
    add_children (names, rules, "type", _ ("Troop Types"));
  if (tags || kind == LEGIO_NAMES_CLASSES)
    add_classes (names, rules, FALSE);
  if (kind == LEGIO_NAMES_OPTIONS && legio_element_is (element->parent, "group"))
    add_children (names, element->parent, "option", "");
  else if (tags || kind == LEGIO_NAMES_OPTIONS)
    add_options (names, rules);
  if (tags || kind == LEGIO_NAMES_GROUPS)
    add_children (names, rules, "group", _ ("Any Option of a Group"));
  if (tags)
    {
      add_derived (names, rules, TRUE);
      add_derived (names, rules, FALSE);
    }
  if (tags || kind == LEGIO_NAMES_SITUATIONS)
    add_classes (names, rules, TRUE);
  if (kind == LEGIO_NAMES_TABLES)
    add_children (names, rules, "table", "");
  if (kind == LEGIO_NAMES_TERRAIN)
    add_children (names, legio_element_child (rules, "terrain"), "kind", "");
  return names;
}

const char *
legio_names_find_label (const GPtrArray *names, const char *id)
{
  LEGIO_FOREACH (const LegioName, name, names)
    if (g_str_equal (name->id, id))
      return name->label;
  return id;
}
