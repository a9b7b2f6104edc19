/* SPDX-License-Identifier: MIT */

#include "app/editor/chapter-row.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/widgets/descriptions.h"

#include <glib/gi18n.h>

struct _LegioChapterRow {
  LegioEditorView parent_instance;
};

G_DEFINE_FINAL_TYPE (LegioChapterRow, legio_chapter_row, LEGIO_TYPE_EDITOR_VIEW)

enum { PROP_TITLE = 1, PROP_CHANGED, PROP_FAULTY, N_PROPS };

static GParamSpec *properties[N_PROPS];

LegioChapter
legio_chapter_row_get_chapter (LegioChapterRow *self)
{
  const LegioSlot slot = legio_editor_view_get_slot (self);

  return (LegioChapter){ slot.key, slot.family };
}

static const char *
get_title (const LegioElement *owner, LegioChapter chapter)
{
  if (chapter.family != NULL)
    return _ (chapter.family->heading);
  return owner->parent == NULL && legio_element_is (owner, "rules") ? _ ("Overview")
                                                                    : legio_element_title (owner);
}

static gboolean
has_changes (const LegioDefinition *definition, const LegioElement *owner, LegioChapter chapter)
{
  gboolean changed = chapter.family == NULL && legio_definition_is_changed (definition, owner);

  LEGIO_FOREACH_FAMILY (family, legio_element_form (owner))
    if (!changed && legio_chapter_lists (chapter, family))
      {
        g_autoptr (GPtrArray) members = legio_element_children (owner, family->form->element_name);

        changed = legio_definition_has_removed (definition, owner, family->form->element_name);
        LEGIO_FOREACH (const LegioElement, member, members)
          changed = changed || legio_definition_is_changed (definition, member);
      }
  return changed;
}

static void
legio_chapter_row_update (LegioEditorView *view, const LegioElement *owner)
{
  legio_notify_all (view, properties, N_PROPS);
  legio_widget_set_label (
      gtk_widget_get_parent (GTK_WIDGET (view)), "%s",
      get_title (owner, legio_chapter_row_get_chapter (LEGIO_CHAPTER_ROW (view))));
}

static void
legio_chapter_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const LegioChapter chapter = legio_chapter_row_get_chapter (LEGIO_CHAPTER_ROW (object));
  const LegioElement *owner = legio_editor_view_get_element (object);
  const LegioDefinition *definition;

  if (owner == NULL)
    return;

  definition = legio_editor_view_get_definition (object);
  switch (id)
    {
    case PROP_TITLE:
      g_value_set_string (value, get_title (owner, chapter));
      break;
    case PROP_CHANGED:
      g_value_set_boolean (value, has_changes (definition, owner, chapter));
      break;
    case PROP_FAULTY:
      g_value_set_boolean (
          value, definition->faulty != NULL &&
                     legio_chapter_equal (chapter, legio_element_chapter (definition->faulty)));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_chapter_row_class_init (LegioChapterRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_chapter_row_get_property;
  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_chapter_row_update;

  properties[PROP_TITLE] = legio_derived_string ("title");
  properties[PROP_CHANGED] = legio_derived_boolean ("changed");
  properties[PROP_FAULTY] = legio_derived_boolean ("faulty");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/chapter-row.ui"));
}

static void
legio_chapter_row_init (LegioChapterRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
