/* SPDX-License-Identifier: MIT */

#include "app/start/start-page.h"

#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/documents/recent.h"
#include "app/start/armies/armies-section.h"
#include "app/start/army-card.h"
#include "app/start/recent-card.h"
#include "app/start/rules-bar.h"
#include "app/widgets/actions.h"
#include "app/widgets/first-frame.h"
#include "app/widgets/pasted-text.h"
#include "app/widgets/wrap-box.h"
#include "files/catalog/armies-folder.h"
#include "files/document/scenarios.h"

#include <glib/gi18n.h>

#define RECENT_LENGTH 6
#define RECENT_SEARCHED 50

/* Army cards are built this many at a time, as the player scrolls: enough to fill a window. A
 * GtkGridView could not share its scrolled window with the sections above it. */
#define CARDS_PER_BATCH 16

#define CARD_KEY "legio-card"

struct _LegioStartPage {
  LegioPage parent_instance;

  GtkEditable *search;
  GtkMenuButton *scenarios;
  LegioArmiesSection *my_armies;
  GtkFlowBox *recent_cards;
  GtkFlowBox *army_cards;
  GtkAdjustment *scroll;

  /* Models of LegioItem. Each store is filtered by the search. */
  GListStore *recent;
  GListStore *armies;
  GtkFilter *filter;
  GListModel *matching_recent;
  GListModel *matching_armies;
  GtkSliceListModel *built_armies;

  guint batch_idle;
  gboolean lists_suggestions;
};

G_DEFINE_FINAL_TYPE (LegioStartPage, legio_start_page, LEGIO_TYPE_PAGE)

/* What a player might search for an army by: its names, its dates and its troops. */
static char *
list_keywords (const LegioArmy *army)
{
  GString *words = g_string_new (army->name);

  g_string_append_printf (words, " %s %s", army->list->base->name,
                          army->list->dates != NULL ? army->list->dates : "");
  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    g_string_append_printf (words, " %s", troop->name);
  return g_string_free (words, FALSE);
}

static gboolean
matches_search (gpointer object, gpointer search)
{
  const LegioItem *item = object;
  g_autofree char *keywords = NULL;

  if (*gtk_editable_get_text (search) == '\0')
    return TRUE;
  keywords = item->data != NULL ? list_keywords (item->data) : g_strdup (item->title);
  return g_str_match_string (gtk_editable_get_text (search), keywords, TRUE);
}

/* The card is a button, so the flow box's own child would be a needless stop for the Tab key. */
static GtkWidget *
create_card (const LegioItem *item)
{
  GtkWidget *card =
      item->data != NULL ? legio_army_card_new (item->data) : legio_recent_card_new (item);

  return g_object_new (GTK_TYPE_FLOW_BOX_CHILD, "child", card, "focusable", FALSE, NULL);
}

/* An item keeps its card, which a search would otherwise build again at every key. */
static GtkWidget *
dup_card (gpointer item, gpointer data)
{
  if (g_object_get_data (item, CARD_KEY) == NULL)
    g_object_set_data_full (item, CARD_KEY, g_object_ref_sink (create_card (item)), g_object_unref);
  return g_object_ref (g_object_get_data (item, CARD_KEY));
}

static void
build_next_batch (gpointer data)
{
  LegioStartPage *self = data;

  self->batch_idle = 0;
  gtk_slice_list_model_set_size (
      self->built_armies, gtk_slice_list_model_get_size (self->built_armies) + CARDS_PER_BATCH);
}

/* This may run during layout, when no widget may be added. */
static void
on_scrolled (LegioStartPage *self, GtkAdjustment *scroll)
{
  const double height = gtk_adjustment_get_page_size (scroll);
  const double below =
      gtk_adjustment_get_upper (scroll) - gtk_adjustment_get_value (scroll) - height;

  if (self->batch_idle == 0 && below < height &&
      gtk_slice_list_model_get_size (self->built_armies) <
          g_list_model_get_n_items (self->matching_armies))
    self->batch_idle = g_idle_add_once (build_next_batch, self);
}

/* The model-written lists go last. Reading them would delay the first frame, so they follow it. */
static void
add_suggestions (LegioStartPage *self)
{
  LegioWorkspace *workspace = legio_page_get_workspace (LEGIO_PAGE (self));
  g_autoptr (GPtrArray) armies = legio_lists_armies (legio_catalog_get_all_lists (
      legio_workspace_get_catalog (workspace), legio_workspace_get_rules (workspace)));
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  self->lists_suggestions = TRUE;
  LEGIO_FOREACH (const LegioArmy, army, armies)
    if (army->list->built_in && army->list->suggestion)
      legio_items_add (items, army);
  g_list_store_splice (self->armies, g_list_model_get_n_items (G_LIST_MODEL (self->armies)), 0,
                       items->pdata, items->len);
  on_scrolled (self, self->scroll);
}

static void
ensure_suggestions (GtkWidget *page)
{
  if (!LEGIO_START_PAGE (page)->lists_suggestions)
    add_suggestions (LEGIO_START_PAGE (page));
}

static void
on_search_edited (LegioStartPage *self)
{
  if (legio_import_if_pasted (self->search))
    return;
  ensure_suggestions (GTK_WIDGET (self));
  gtk_slice_list_model_set_size (self->built_armies, CARDS_PER_BATCH);
  legio_armies_section_search (self->my_armies, gtk_editable_get_text (self->search));
  gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
  if (*gtk_editable_get_text (self->search) == '\0')
    on_scrolled (self, self->scroll);
}

static void
on_search_activated (LegioStartPage *self)
{
  GtkFlowBoxChild *first = gtk_flow_box_get_child_at_index (
      g_list_model_get_n_items (self->matching_recent) > 0 ? self->recent_cards : self->army_cards,
      0);

  if (*gtk_editable_get_text (self->search) != '\0' &&
      !legio_armies_section_open_first (self->my_armies) && first != NULL)
    gtk_widget_activate (gtk_flow_box_child_get_child (first));
}

static gboolean
is_nothing_found (LegioStartPage *self, const char *search, gboolean has_own, guint n_recent,
                  guint n_armies)
{
  return *search != '\0' && !has_own && n_recent == 0 && n_armies == 0;
}

/* Those in My Armies are shown there already. */
static void
add_recent_files (GPtrArray *items)
{
  g_autoptr (GPtrArray) files = legio_recent_list (RECENT_SEARCHED);
  g_autofree char *armies_path = legio_armies_folder_get ();
  g_autoptr (GFile) armies = g_file_new_for_path (armies_path);
  const guint most = items->len + RECENT_LENGTH;

  LEGIO_FOREACH (GtkRecentInfo, info, files)
    {
      g_autoptr (GFile) file = g_file_new_for_uri (gtk_recent_info_get_uri (info));
      g_autoptr (GFile) folder = g_file_get_parent (file);
      LegioItem *item;

      if (items->len == most || g_file_has_prefix (file, armies))
        continue;
      item = legio_items_add (items, NULL);
      item->title = g_strdup (gtk_recent_info_get_display_name (info));
      item->subtitle = legio_describe_folder (g_file_peek_path (folder));
      item->action_name = "win.open-uri";
      item->action_target = g_strdup (gtk_recent_info_get_uri (info));
    }
}

static void
list_recent (LegioStartPage *self)
{
  LegioWorkspace *workspace = legio_page_get_workspace (LEGIO_PAGE (self));
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  LEGIO_FOREACH (LegioOpenDocument, draft, legio_workspace_get_open_documents (workspace))
    if (legio_open_document_is_modified (draft))
      {
        LegioItem *item = legio_items_add (items, NULL);

        item->title = g_strdup (legio_open_document_get_title (draft));
        item->subtitle = g_strdup (_ ("Unsaved draft"));
        item->action_name = "win.show-document";
        item->action_target = g_strdup (legio_open_document_get_id (draft));
      }
  add_recent_files (items);
  legio_list_store_replace (self->recent, items);
}

/* Files and drafts change while another tab is shown. */
static void
on_map (LegioStartPage *self)
{
  list_recent (self);
  legio_armies_section_set_active (self->my_armies, TRUE);
}

static void
on_unmap (LegioStartPage *self)
{
  legio_armies_section_set_active (self->my_armies, FALSE);
}

/* An open tab may have been renamed, or have lost its file. */
static void
on_armies_edited (LegioStartPage *self)
{
  list_recent (self);
  g_object_notify (G_OBJECT (self), "document");
}

static gboolean
legio_start_page_can_undo (LegioPage *page)
{
  return legio_armies_section_can_undo (LEGIO_START_PAGE (page)->my_armies);
}

static void
legio_start_page_undo (LegioPage *page)
{
  legio_armies_section_undo (LEGIO_START_PAGE (page)->my_armies);
}

static void
list_armies (LegioStartPage *self, LegioWorkspace *workspace)
{
  g_autoptr (GPtrArray) armies = legio_lists_armies (legio_catalog_get_lists (
      legio_workspace_get_catalog (workspace), legio_workspace_get_rules (workspace)));
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  LEGIO_FOREACH (const LegioArmy, army, armies)
    legio_items_add (items, army);
  legio_list_store_replace (self->armies, items);
  if (self->lists_suggestions)
    add_suggestions (self);
}

/* The scenarios are read only as their menu opens. */
static void
create_scenario_menu (GtkMenuButton *button, gpointer page)
{
  g_autoptr (GPtrArray) entries =
      legio_scenarios_list (legio_workspace_get_catalog (legio_page_get_workspace (page)));
  g_autoptr (GMenu) menu = g_menu_new ();
  g_autoptr (GMenu) ours = g_menu_new ();

  LEGIO_FOREACH (const LegioScenarioEntry, entry, entries)
    legio_menu_append (ours, entry->title, "win.new-scenario", entry->id);
  g_menu_append_section (menu, _ ("Written for Legio by a Language Model"), G_MENU_MODEL (ours));
  gtk_menu_button_set_menu_model (button, G_MENU_MODEL (menu));
}

static void
legio_start_page_find (LegioPage *page)
{
  gtk_widget_grab_focus (GTK_WIDGET (LEGIO_START_PAGE (page)->search));
}

static void
legio_start_page_constructed (GObject *object)
{
  LegioWorkspace *workspace = legio_page_get_workspace (LEGIO_PAGE (object));

  G_OBJECT_CLASS (legio_start_page_parent_class)->constructed (object);

  legio_connect (workspace, "catalog-changed", list_armies, object);
  list_armies (LEGIO_START_PAGE (object), workspace);
  legio_after_next_frame (object, ensure_suggestions);
}

static void
legio_start_page_dispose (GObject *object)
{
  g_clear_handle_id (&LEGIO_START_PAGE (object)->batch_idle, g_source_remove);
  G_OBJECT_CLASS (legio_start_page_parent_class)->dispose (object);
}

static void
legio_start_page_class_init (LegioStartPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->constructed = legio_start_page_constructed;
  G_OBJECT_CLASS (klass)->dispose = legio_start_page_dispose;
  LEGIO_PAGE_CLASS (klass)->find = legio_start_page_find;
  LEGIO_PAGE_CLASS (klass)->can_undo = legio_start_page_can_undo;
  LEGIO_PAGE_CLASS (klass)->undo = legio_start_page_undo;

  g_type_ensure (LEGIO_TYPE_ARMIES_SECTION);
  g_type_ensure (LEGIO_TYPE_ITEM);
  g_type_ensure (LEGIO_TYPE_RULES_BAR);
  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("start/start-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, search);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, scenarios);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, my_armies);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, recent_cards);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, army_cards);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, scroll);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, recent);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, armies);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, filter);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, matching_recent);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, matching_armies);
  gtk_widget_class_bind_template_child (widget_class, LegioStartPage, built_armies);
  gtk_widget_class_bind_template_callback (widget_class, is_nothing_found);
  gtk_widget_class_bind_template_callback (widget_class, on_armies_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_map);
  gtk_widget_class_bind_template_callback (widget_class, on_unmap);
  gtk_widget_class_bind_template_callback (widget_class, on_scrolled);
  gtk_widget_class_bind_template_callback (widget_class, on_search_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
}

static void
legio_start_page_init (LegioStartPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_menu_button_set_create_popup_func (self->scenarios, create_scenario_menu, self, NULL);
  gtk_custom_filter_set_filter_func (GTK_CUSTOM_FILTER (self->filter), matches_search, self->search,
                                     NULL);
  gtk_slice_list_model_set_size (self->built_armies, CARDS_PER_BATCH);
  gtk_flow_box_bind_model (self->recent_cards, self->matching_recent, dup_card, NULL, NULL);
  gtk_flow_box_bind_model (self->army_cards, G_LIST_MODEL (self->built_armies), dup_card, NULL,
                           NULL);
}

LegioPage *
legio_start_page_new (LegioWorkspace *workspace)
{
  return g_object_new (LEGIO_TYPE_START_PAGE, "workspace", workspace, NULL);
}
