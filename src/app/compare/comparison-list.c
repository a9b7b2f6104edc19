/* SPDX-License-Identifier: MIT */

#include "app/compare/comparison-list.h"

#include "app/base/item.h"
#include "app/compare/pair-row.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/section-heading.h"
#include "app/widgets/text-row.h"

#include <glib/gi18n.h>

struct _LegioComparisonList {
  AdwBin parent_instance;

  /* Of LegioItem. One with no data is a heading. One with a title stands for a LegioDifference, and
   * any other for a LegioRowPair. */
  GListStore *items;

  LegioComparison *comparison;
};

G_DEFINE_FINAL_TYPE (LegioComparisonList, legio_comparison_list, ADW_TYPE_BIN)
LEGIO_DEFINE_TEXT_ROW (LegioDifferenceRow, difference_row_type, "compare/difference-row.ui", FALSE)

static void
add_heading (GPtrArray *items, const char *heading)
{
  legio_items_add (items, NULL)->title = g_strdup (heading);
}

static void
add_differences (GPtrArray *items, const GPtrArray *differences, gboolean with_topics)
{
  const char *topic = "";

  LEGIO_FOREACH (const LegioDifference, difference, differences)
    {
      g_autofree char *prefix = g_strconcat (difference->topic, LEGIO_PLACE_SEPARATOR, NULL);

      if (with_topics && !g_str_equal (difference->topic, topic))
        add_heading (items, difference->topic);
      topic = difference->topic;
      legio_items_add (items, difference)->title = g_strdup (
          difference->what + (g_str_has_prefix (difference->what, prefix) ? strlen (prefix) : 0));
    }
}

static void
add_rosters (GPtrArray *items, const LegioRosterComparison *rosters)
{
  LEGIO_FOREACH (const LegioRowPair, pair, rosters->pairs)
    legio_items_add (items, pair);
  if (rosters->details->len > 0)
    add_heading (items, _ ("Other differences"));
  add_differences (items, rosters->details, FALSE);
}

void
legio_comparison_list_show (LegioComparisonList *self, const LegioComparison *comparison)
{
  /* The rows refer to it until they are replaced. */
  G_GNUC_UNUSED g_autoptr (LegioComparison) former = self->comparison;
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);

  self->comparison = comparison != NULL ? legio_comparison_ref (comparison) : NULL;
  if (comparison != NULL && comparison->rosters != NULL)
    add_rosters (items, comparison->rosters);
  else if (comparison != NULL)
    add_differences (items, comparison->differences, TRUE);
  legio_list_store_replace (self->items, items);
}

static GtkWidget *
create_difference_row (const char *title, const LegioDifference *difference)
{
  const gboolean added = *difference->before == '\0';
  const gboolean removed = *difference->after == '\0';

  return g_object_new (difference_row_type (), "title", title, "text",
                       added ? _ ("(not there)") : difference->before, "detail",
                       removed ? _ ("(removed)") : difference->after, "css-classes",
                       (const char *[]){ "difference",
                                         added     ? "added"
                                         : removed ? "removed"
                                                   : "changed",
                                         NULL },
                       NULL);
}

static void
bind_row (LegioComparisonList *self, GtkListItem *list_item)
{
  const LegioItem *item = gtk_list_item_get_item (list_item);
  g_autofree char *spoken = NULL;
  GtkWidget *row;

  if (item->data == NULL)
    {
      row = legio_section_heading_new (item->title);
      spoken = g_strdup (item->title);
    }
  else if (item->title != NULL)
    {
      row = create_difference_row (item->title, item->data);
      spoken = legio_difference_describe (item->data);
    }
  else
    {
      row = legio_pair_row_new (item->data, self->comparison->rosters);
      spoken = legio_pair_row_describe (item->data);
    }

  gtk_list_item_set_activatable (list_item, FALSE);
  gtk_list_item_set_child (list_item, row);
  /* The list view's own widget around the row is what takes the focus. */
  legio_widget_set_label (gtk_widget_get_parent (row), "%s", spoken);
}

static void
legio_comparison_list_finalize (GObject *object)
{
  g_clear_pointer (&LEGIO_COMPARISON_LIST (object)->comparison, legio_comparison_unref);
  G_OBJECT_CLASS (legio_comparison_list_parent_class)->finalize (object);
}

static void
legio_comparison_list_class_init (LegioComparisonListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_comparison_list_finalize;

  g_type_ensure (LEGIO_TYPE_ITEM);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("compare/comparison-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioComparisonList, items);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
}

static void
legio_comparison_list_init (LegioComparisonList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
