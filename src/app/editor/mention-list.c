/* SPDX-License-Identifier: MIT */

#include "app/editor/mention-list.h"

#include "app/base/resources.h"
#include "app/widgets/descriptions.h"
#include "files/editing/mentions.h"

/* This many links are built at first, and as many again on request. */
#define LINKS_AT_ONCE 100

G_DECLARE_FINAL_TYPE (LegioMention, legio_mention, LEGIO, MENTION, LegioEditorView)

struct _LegioMention {
  LegioEditorView parent_instance;

  GtkActionable *link;
  GtkLabel *label;
};

struct _LegioMentionList {
  LegioEditorView parent_instance;

  GtkBox *links;
  GtkWidget *more;

  guint key;
  guint max_links;
};

G_DEFINE_FINAL_TYPE (LegioMention, legio_mention, LEGIO_TYPE_EDITOR_VIEW)
G_DEFINE_FINAL_TYPE (LegioMentionList, legio_mention_list, LEGIO_TYPE_EDITOR_VIEW)

static void
legio_mention_update (LegioEditorView *view, const LegioElement *element)
{
  LegioMention *self = LEGIO_MENTION (view);
  g_autofree char *path = element->parent->parent != NULL
                              ? g_strjoin (" · ", legio_element_title (element->parent),
                                           legio_element_title (element), NULL)
                              : g_strdup (legio_element_title (element));
  g_autofree char *label = legio_word_capitalize (path);

  gtk_label_set_label (self->label, label);
  legio_widget_set_label (self->link, "%s", label);
  gtk_actionable_set_action_target (self->link, "u", element->key);
}

static void
legio_mention_class_init (LegioMentionClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_mention_update;
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/mention.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioMention, link);
  gtk_widget_class_bind_template_child (widget_class, LegioMention, label);
}

static void
legio_mention_init (LegioMention *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}

static void
legio_mention_list_update (LegioEditorView *view, const LegioElement *element)
{
  LegioMentionList *self = LEGIO_MENTION_LIST (view);
  g_autoptr (GPtrArray) users = legio_element_list_mentions (element);
  g_autoptr (GArray) slots = g_array_new (FALSE, FALSE, sizeof (LegioSlot));

  if (element->key != self->key)
    self->max_links = LINKS_AT_ONCE;
  self->key = element->key;

  LEGIO_FOREACH (const LegioElement, user, users)
    if (slots->len < self->max_links)
      g_array_append_vals (slots, &(LegioSlot){ user->key }, 1);
  legio_editor_view_fill (view, self->links, legio_mention_get_type (), slots);
  gtk_widget_set_visible (GTK_WIDGET (view), users->len > 0);
  gtk_widget_set_visible (self->more, users->len > slots->len);
}

static void
show_more (LegioMentionList *self)
{
  self->max_links += LINKS_AT_ONCE;
  legio_editor_view_update (self);
}

static void
legio_mention_list_class_init (LegioMentionListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_mention_list_update;
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/mention-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioMentionList, links);
  gtk_widget_class_bind_template_child (widget_class, LegioMentionList, more);
  gtk_widget_class_bind_template_callback (widget_class, show_more);
}

static void
legio_mention_list_init (LegioMentionList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
