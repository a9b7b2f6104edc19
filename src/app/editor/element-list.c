/* SPDX-License-Identifier: MIT */

#include "app/editor/element-list.h"

#include "app/base/resources.h"
#include "app/editor/card-row.h"
#include "app/editor/chapter-items.h"
#include "app/editor/element-row.h"
#include "app/editor/family-row.h"
#include "app/widgets/children.h"
#include "app/widgets/setters.h"

struct _LegioElementList {
  LegioEditorView parent_instance;

  GtkWidget *list;
  GtkSingleSelection *selection;
  GListStore *items;

  LegioChapter chapter;
  guint awaited;      /* the key of a figure that is to have the focus, or 0 */
  guint card_subject; /* 0 unless it shows a card */
  guint scroll_tick;
  gboolean is_laid_out; /* a frame has been drawn since the last update */
};

G_DEFINE_FINAL_TYPE (LegioElementList, legio_element_list, LEGIO_TYPE_EDITOR_VIEW)

static void
on_bind (LegioElementList *self, GtkListItem *list_item)
{
  const LegioChapterItem *item = gtk_list_item_get_item (list_item);
  const LegioElement *element =
      legio_editor_model_find (legio_editor_view_get_model (self), item->slot.key);
  GtkWidget *row = gtk_list_item_get_child (list_item);

  if (row == NULL || G_OBJECT_TYPE (row) != item->row_type)
    {
      row = g_object_new (item->row_type, NULL);
      gtk_list_item_set_child (list_item, row);
    }
  legio_editor_view_set_slot (row, legio_editor_view_get_model (self), item->slot);
  gtk_list_item_set_activatable (list_item, LEGIO_IS_ELEMENT_ROW (row) && element != NULL &&
                                                legio_element_has_card (element));
  gtk_list_item_set_selectable (list_item, LEGIO_IS_ELEMENT_ROW (row));
  if (gtk_widget_get_parent (row) != NULL)
    legio_widget_set_class (gtk_widget_get_parent (row), "family", LEGIO_IS_FAMILY_ROW (row));
}

static void
on_selected (LegioElementList *self)
{
  LegioEditorModel *model = legio_editor_view_get_model (self);
  const LegioChapterItem *item;

  if (!legio_editor_view_accepts_input (self))
    return;

  item = gtk_single_selection_get_selected_item (self->selection);
  if (item != NULL && item->row_type == LEGIO_TYPE_ELEMENT_ROW)
    legio_editor_model_select (model, legio_editor_model_find (model, item->slot.key));
}

/* A double click or Enter on a type or option. */
static void
on_activated (LegioElementList *self, guint position)
{
  g_autoptr (LegioChapterItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), position);

  gtk_widget_activate_action (GTK_WIDGET (self), "card.open", "u", item->slot.key);
}

static void
scroll_to_selected (LegioElementList *self)
{
  const guint position = gtk_single_selection_get_selected (self->selection);

  if (position != GTK_INVALID_LIST_POSITION)
    gtk_widget_activate_action (self->list, "list.scroll-to-item", "u", position);
}

/* An edit may move the row or shrink the view, so this waits until both are laid out. */
static gboolean
scroll_after_layout (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LegioElementList *self = LEGIO_ELEMENT_LIST (widget);

  if (!self->is_laid_out || gtk_widget_get_height (self->list) == 0)
    {
      self->is_laid_out = TRUE;
      return G_SOURCE_CONTINUE;
    }
  scroll_to_selected (self);
  self->scroll_tick = 0;
  return G_SOURCE_REMOVE;
}

/* NULL if the list view has not built it. */
static GtkWidget *
find_row (LegioElementList *self, guint key)
{
  LEGIO_FOREACH_CHILD (list_item, self->list)
    {
      GtkWidget *row = gtk_widget_get_first_child (list_item);

      if (LEGIO_IS_ELEMENT_ROW (row) && legio_editor_view_get_slot (row).key == key)
        return row;
    }
  return NULL;
}

static void
focus_selected (LegioElementList *self, guint key)
{
  if (find_row (self, key) == NULL)
    scroll_to_selected (self);
  if (find_row (self, key) != NULL)
    gtk_widget_grab_focus (find_row (self, key));
}

void
legio_element_list_focus_soon (LegioElementList *self, guint key)
{
  self->awaited = key;
}

static void
focus_awaited (LegioElementList *self)
{
  LEGIO_FOREACH_CHILD (list_item, self->list)
    {
      GtkWidget *row = gtk_widget_get_first_child (list_item);

      if (self->awaited != 0 && LEGIO_IS_CARD_ROW (row) &&
          legio_card_row_focus_figure (LEGIO_CARD_ROW (row), self->awaited))
        self->awaited = 0;
    }
}

static void
legio_element_list_update (LegioEditorView *view, const LegioElement *selected)
{
  LegioElementList *self = LEGIO_ELEMENT_LIST (view);
  LegioEditorModel *model = legio_editor_view_get_model (self);
  const LegioChapter chapter = legio_editor_model_get_chapter (model);
  const guint card_subject = legio_editor_model_shows_card (model) ? selected->key : 0;
  const gboolean had_focus = gtk_widget_get_focus_child (GTK_WIDGET (self)) != NULL;
  gboolean rows_changed;

  /* Emptied first, so that another chapter or card starts at its top. */
  if (!legio_chapter_equal (chapter, self->chapter) || card_subject != self->card_subject)
    g_list_store_remove_all (self->items);
  self->chapter = chapter;
  self->card_subject = card_subject;
  if (card_subject != 0)
    {
      legio_chapter_items_show_card (self->items, legio_editor_view_get_definition (self),
                                     legio_editor_model_get_card (model));
      focus_awaited (self);
      return;
    }

  rows_changed =
      legio_chapter_items_update (self->items, legio_editor_view_get_definition (self), chapter);
  gtk_single_selection_set_selected (self->selection,
                                     legio_chapter_items_find (self->items, selected->key));
  if (rows_changed && had_focus)
    focus_selected (self, selected->key);

  self->is_laid_out = FALSE;
  if (self->scroll_tick == 0)
    self->scroll_tick =
        gtk_widget_add_tick_callback (GTK_WIDGET (self), scroll_after_layout, NULL, NULL);
}

/* A list view scrolls only to a row, but a wide table's inputs may be out of view sideways. */
static void
scroll_sideways_to_focus (LegioElementList *self)
{
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (self->list));
  GtkAdjustment *scroll = gtk_scrollable_get_hadjustment (GTK_SCROLLABLE (self->list));
  graphene_rect_t bounds;

  if (focus != NULL && gtk_widget_compute_bounds (focus, self->list, &bounds))
    {
      const double left = gtk_adjustment_get_value (scroll) + bounds.origin.x;

      gtk_adjustment_clamp_page (scroll, left, left + bounds.size.width);
    }
}

/* GTK 4.8's list view moves the focus only from row to row, so the row gets the first chance. */
static gboolean
legio_element_list_focus (GtkWidget *widget, GtkDirectionType direction)
{
  LegioElementList *self = LEGIO_ELEMENT_LIST (widget);
  GtkWidget *list_item = gtk_widget_get_focus_child (self->list);
  GtkWidget *row = list_item != NULL ? gtk_widget_get_focus_child (list_item) : NULL;

  if (row == NULL || !gtk_widget_child_focus (row, direction))
    {
      if (!GTK_WIDGET_CLASS (legio_element_list_parent_class)->focus (widget, direction))
        return FALSE;

      /* Backwards, it enters the row above at its last input. */
      list_item = gtk_widget_get_focus_child (self->list);
      row = row != NULL && list_item != NULL ? gtk_widget_get_focus_child (list_item) : NULL;
      if (direction == GTK_DIR_TAB_BACKWARD && row != NULL && gtk_widget_is_focus (row))
        while (gtk_widget_child_focus (row, GTK_DIR_TAB_FORWARD))
          continue;
    }
  scroll_sideways_to_focus (self);
  return TRUE;
}

static void
legio_element_list_class_init (LegioElementListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->focus = legio_element_list_focus;
  LEGIO_EDITOR_VIEW_CLASS (klass)->update = legio_element_list_update;

  g_type_ensure (LEGIO_TYPE_CHAPTER_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/element-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioElementList, list);
  gtk_widget_class_bind_template_child (widget_class, LegioElementList, selection);
  gtk_widget_class_bind_template_child (widget_class, LegioElementList, items);
  gtk_widget_class_bind_template_callback (widget_class, on_bind);
  gtk_widget_class_bind_template_callback (widget_class, on_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_selected);
}

static void
legio_element_list_init (LegioElementList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
