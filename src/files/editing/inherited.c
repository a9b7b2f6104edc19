/* SPDX-License-Identifier: MIT */

#include "files/editing/inherited.h"

#include "core/difference/published.h"
#include "files/editing/definition-xml.h"
#include "files/editing/form.h"
#include "print/sheet/reference/topics.h"

static gboolean
is_published_topic (const LegioElement *element, const LegioRules *base)
{
  const LegioRules *published = legio_rules_find_published (base);

  LEGIO_FOREACH (const LegioTopic, topic, (published != NULL ? published : base)->topics)
    if (g_str_equal (topic->name, legio_element_get (element, "name")))
      return TRUE;
  return FALSE;
}

gboolean
legio_element_is_retired (const LegioElement *element)
{
  return legio_element_is (element, "topic") &&
         legio_topic_is_retired (legio_element_get (element, LEGIO_TEXT));
}

gboolean
legio_element_is_inherited (const LegioElement *element, const LegioRules *base)
{
  static const char *const element_names[] = {
    [LEGIO_NEED_TABLE] = "table", [LEGIO_NEED_TAG] = "tag", [LEGIO_NEED_SCALE] = "scale"
  };

  if (legio_element_is (element, "topic"))
    return is_published_topic (element, base);

  for (LegioPurpose purpose = 0; purpose < LEGIO_N_PURPOSES; purpose++)
    for (guint i = 0; i < LEGIO_MAX_NEEDS; i++)
      {
        const LegioNeed *need = base->bindings[purpose][i].need;

        if (need != NULL && need->necessity == LEGIO_NEED_INHERITED &&
            legio_element_is (element, element_names[need->kind]) &&
            g_str_equal (legio_element_get (element, "id"), need->id))
          return TRUE;
      }
  return FALSE;
}

static gboolean
agree_in (const LegioElement *a, const LegioElement *b, const char *attribute)
{
  return g_str_equal (legio_element_get (a, attribute), legio_element_get (b, attribute));
}

/* A paragraph has no id, and one that has been renamed is known by its text. */
static LegioElement *
find_namesake (const LegioElement *parent, const LegioElement *element)
{
  LEGIO_FOREACH (LegioElement, child, parent->children)
    if (child->element_name == element->element_name &&
        (legio_element_is (child, "topic")
             ? agree_in (child, element, "name") || agree_in (child, element, LEGIO_TEXT)
             : agree_in (child, element, "id")))
      return child;
  return NULL;
}

void
legio_element_inherit_children (LegioElement *parent, const LegioElement *base_parent,
                                const LegioRules *base)
{
  const LegioElement *previous = NULL;

  LEGIO_FOREACH (const LegioElement, child, base_parent->children)
    {
      const LegioElement *own = find_namesake (parent, child);

      if (own == NULL && legio_element_is_inherited (child, base))
        own = legio_element_insert (
            parent, previous != NULL ? (int) legio_element_position (previous) + 1 : 0,
            legio_element_duplicate (child));
      if (own != NULL)
        previous = own;
    }
}

LegioElement *
legio_element_copy_with_inherited (const LegioElement *root, LegioCatalog *catalog)
{
  const char *id = legio_element_get (root, "based-on");
  const LegioRules *base = *id != '\0' ? legio_catalog_resolve_rules (catalog, id) : NULL;
  g_autoptr (LegioElement) base_root = base != NULL ? legio_element_of_rules (base, catalog) : NULL;
  LegioElement *copy = legio_element_copy (root);
  LegioElement *dice = legio_element_child (copy, "dice");

  for (guint i = copy->children->len; i-- > 0;)
    if (legio_element_is_retired (copy->children->pdata[i]))
      legio_element_remove (copy->children->pdata[i]);
  if (base_root != NULL)
    legio_element_inherit_children (copy, base_root, base);
  if (base_root != NULL && dice != NULL && legio_element_child (base_root, "dice") != NULL)
    legio_element_inherit_children (dice, legio_element_child (base_root, "dice"), base);
  return copy;
}
