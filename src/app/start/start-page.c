/* SPDX-License-Identifier: MIT */

#include "app/start/start-page.h"

#include "app/documents/recent.h"
#include "app/start/army-card.h"
#include "app/start/rules-bar.h"
#include "app/widgets/pasted-text.h"
#include "app/widgets/widgets.h"
#include "app/window/application.h"
#include "app/window/window.h"

#include <glib/gi18n.h>

#define RECENT_LENGTH 6

struct _LegioStartPage {
  LegioPage parent_instance;

  GtkEditable *search;
  GtkWidget *recent_section;
  GtkFlowBox *recent;
  LegioRulesBar *rules;
  GtkFlowBox *armies;
  GtkWidget *no_match;
};

G_DEFINE_FINAL_TYPE (LegioStartPage, legio_start_page, LEGIO_TYPE_PAGE)

/* Each card is a button, with the words that find it. */
static void
add_card (GtkFlowBox *box, GtkWidget *card, char *keywords)
{
  gtk_flow_box_append (box, card);
  gtk_widget_set_focusable (gtk_widget_get_parent (card), FALSE);
  g_object_set_data_full (G_OBJECT (card), "keywords", keywords, g_free);
}

/* Returns the first card that is left. */
static GtkWidget *
filter_cards (GtkFlowBox *box, const char *search)
{
  GtkWidget *first = NULL;

  LEGIO_FOREACH_CHILD (slot, box)
    {
      GtkWidget *card = gtk_widget_get_first_child (slot);
      const gboolean matches =
          g_str_match_string (search, g_object_get_data (G_OBJECT (card), "keywords"), TRUE);

      gtk_widget_set_visible (slot, matches);
      if (matches && first == NULL)
        first = card;
    }
  return first;
}

static GtkWidget *
apply_search (LegioStartPage *self)
{
  GtkWidget *recent = filter_cards (self->recent, gtk_editable_get_text (self->search));
  GtkWidget *army = filter_cards (self->armies, gtk_editable_get_text (self->search));

  gtk_widget_set_visible (self->recent_section, recent != NULL);
  gtk_widget_set_visible (self->no_match, recent == NULL && army == NULL &&
                                              *gtk_editable_get_text (self->search) != '\0');
  return recent != NULL ? recent : army;
}

static void
on_search_edited (LegioStartPage *self)
{
  if (!legio_import_if_pasted (self->search))
    apply_search (self);
}

static void
on_search_activated (LegioStartPage *self)
{
  GtkWidget *first = apply_search (self);

  if (first != NULL && *gtk_editable_get_text (self->search) != '\0')
    gtk_widget_activate (first);
}

static void
add_recent (LegioStartPage *self, const char *name, const char *detail, const char *action,
            const char *target)
{
  GtkWidget *card = legio_build (LEGIO_UI ("start/recent-card.ui"));

  gtk_label_set_text (legio_find_part (card, "name"), name);
  gtk_label_set_text (legio_find_part (card, "detail"), detail);
  legio_widget_set_label (card, "%s, %s", name, detail);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (card), "s", target);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (card), action);
  add_card (self->recent, card, g_strdup (name));
}

static void
show_recent (LegioStartPage *self)
{
  g_autoptr (GPtrArray) pages = legio_list_open_pages ();
  g_autoptr (GPtrArray) files = legio_recent_list (RECENT_LENGTH);

  legio_container_clear (self->recent);
  LEGIO_FOREACH (LegioPage, page, pages)
    if (legio_page_is_modified (page))
      add_recent (self, legio_page_get_title (page), _ ("Unsaved draft"), "win.show-document",
                  legio_open_document_get_id (legio_page_get_open_document (page)));
  LEGIO_FOREACH (GtkRecentInfo, info, files)
    {
      g_autofree char *folder = legio_recent_describe_folder (info);

      add_recent (self, gtk_recent_info_get_display_name (info), folder, "win.open-uri",
                  gtk_recent_info_get_uri (info));
    }
}

static void
show_armies (LegioStartPage *self)
{
  const GPtrArray *lists = legio_catalog_get_lists (legio_app_catalog (), legio_app_rules ());
  g_autoptr (GPtrArray) armies = legio_lists_armies (lists);

  legio_container_clear (self->armies);
  LEGIO_FOREACH (const LegioArmy, army, armies)
    add_card (self->armies, legio_army_card_new (army), legio_army_card_keywords (army));
  legio_rules_bar_update (self->rules);
  apply_search (self);
}

/* Files and drafts come and go while another tab is shown. */
static void
on_map (LegioStartPage *self)
{
  show_recent (self);
  apply_search (self);
}

static void
legio_start_page_find (LegioPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (LEGIO_START_PAGE (page)->search));
}

static void
legio_start_page_class_init (LegioStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_PAGE_CLASS (klass)->find = legio_start_page_find;

  g_type_ensure (LEGIO_TYPE_RULES_BAR);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("start/start-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, search);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, recent_section);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, recent);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, rules);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, armies);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, no_match);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_search_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
}

static void
legio_start_page_init (LegioStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  legio_page_set_title (LEGIO_PAGE (self), _ ("Legio"), NULL);
  show_armies (self);
  legio_connect (legio_app_workspace (), "catalog-changed", show_armies, self);
}

LegioPage *
legio_start_page_new (LegioWorkspace *workspace)
{
  return g_object_new (LEGIO_TYPE_START_PAGE, "workspace", workspace, NULL);
}
