/* SPDX-License-Identifier: MIT */

#include "app/roster/palette.h"

#include "app/base/resources.h"
#include "app/roster/palette-row.h"
#include "app/roster/roster-edits.h"
#include "app/widgets/pasted-text.h"
#include "app/widgets/section-heading.h"
#include "app/widgets/widgets.h"
#include "app/window/window.h"
#include "core/rules/shorthand.h"
#include "core/rules/unit-edit.h"

#include <glib/gi18n.h>

struct _LegioPalette {
  GtkBox parent_instance;

  GtkEditable *search;
  GtkLabel *hint;
  GtkListBox *list;
  LegioPaletteRow *typed; /* the unit that the search spells out, if it does */

  LegioRosterModel *model; /* the page's */
  const LegioRules *rules; /* what the rows were made for, with `army` */
  const LegioArmy *army;
  guint count; /* as typed before the rest of the search */
};

G_DEFINE_FINAL_TYPE (LegioPalette, legio_palette, GTK_TYPE_BOX)

static LegioPaletteRow *
row_at (LegioPalette *self, int index)
{
  return (LegioPaletteRow *) gtk_list_box_get_row_at_index (self->list, index);
}

static LegioPaletteRow *
first_match (LegioPalette *self)
{
  LegioPaletteRow *row;

  for (int i = 0; (row = row_at (self, i)) != NULL; i++)
    if (gtk_widget_get_visible (GTK_WIDGET (row)))
      break;
  return row;
}

/* A bare type, such as "LI", stands for its plainest unit. */
static LegioUnit *
read_typed (LegioPalette *self, const char *words)
{
  const LegioType *type = legio_vocabulary_find (self->rules->type_words, words);

  return type != NULL ? legio_unit_new_plain (self->rules, type)
                      : legio_shorthand_read (self->rules, words);
}

static void
on_search_changed (LegioPalette *self)
{
  const char *words =
      legio_shorthand_take_count (gtk_editable_get_text (self->search), &self->count);
  g_autoptr (LegioUnit) unit = read_typed (self, words);
  LegioPaletteRow *row;

  gtk_widget_set_visible (GTK_WIDGET (self->typed), unit->fault == NULL);
  if (unit->fault == NULL)
    legio_palette_row_show_typed (self->typed, legio_army_unit_state (self->army, unit),
                                  self->count);

  for (int i = 1; (row = row_at (self, i)) != NULL; i++)
    gtk_widget_set_visible (GTK_WIDGET (row), legio_palette_row_matches (row, words));

  /* The row that Enter would add stands out. */
  LEGIO_FOREACH_CHILD (child, self->list)
    legio_widget_set_class (child, "first-match",
                            *words != '\0' && child == (GtkWidget *) first_match (self));
  legio_label_show (self->hint,
                    first_match (self) == NULL && !self->rules->missing ? unit->fault : NULL);
}

static void
on_row_activated (LegioPalette *self, LegioPaletteRow *row)
{
  if (!legio_edit_add (self->model, legio_palette_row_get_unit (row),
                       legio_palette_row_get_troop (row), self->count))
    legio_edit_explain_no_room (GTK_WIDGET (self));
}

static void
on_search_stopped (LegioPalette *self)
{
  gtk_editable_set_text (self->search, "");
}

static void
on_search_edited (LegioPalette *self)
{
  if (!legio_import_if_pasted (self->search))
    on_search_changed (self);
}

static void
on_search_activated (LegioPalette *self)
{
  LegioPaletteRow *row = first_match (self);

  if (row == NULL || *gtk_editable_get_text (self->search) == '\0')
    return;
  on_row_activated (self, row);
  on_search_stopped (self);
}

static gboolean
on_search_key (LegioPalette *self, guint key)
{
  return key == GDK_KEY_Down && first_match (self) != NULL &&
         gtk_widget_grab_focus (GTK_WIDGET (first_match (self)));
}

static void
update_header (GtkListBoxRow *row, GtkListBoxRow *before, gpointer data)
{
  const char *section = legio_palette_row_get_section (LEGIO_PALETTE_ROW (row));
  GtkWidget *header = NULL;

  if (section != NULL &&
      (before == NULL || section != legio_palette_row_get_section (LEGIO_PALETTE_ROW (before))))
    header = legio_section_heading_new (section);
  gtk_list_box_row_set_header (row, header);
}

static void
add_troops (LegioPalette *self, const LegioArmy *army)
{
  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    gtk_list_box_append (
        self->list,
        legio_palette_row_new (army->name, legio_army_unit_state (self->army, troop->unit), troop));
}

static void
update (LegioPalette *self)
{
  const LegioRoster *roster = legio_roster_model_get_roster (self->model);

  if (roster->rules == self->rules && roster->army == self->army)
    return;

  self->rules = roster->rules;
  self->army = roster->army;
  while (row_at (self, 1) != NULL)
    gtk_list_box_remove (self->list, GTK_WIDGET (row_at (self, 1)));

  if (self->army != NULL)
    {
      add_troops (self, self->army);
      LEGIO_FOREACH (const LegioList, ally, self->army->list->allies)
        add_troops (self, ally->base);
    }
  LEGIO_FOREACH (const LegioType, type, self->rules->types)
    {
      g_autoptr (LegioUnit) unit = legio_unit_new_plain (self->rules, type);

      gtk_list_box_append (self->list,
                           legio_palette_row_new (_ ("All Troop Types"),
                                                  legio_army_unit_state (self->army, unit), NULL));
    }
  on_search_changed (self);
}

void
legio_palette_set_model (LegioPalette *self, LegioRosterModel *model)
{
  self->model = model;
  legio_roster_model_watch (model, self, G_CALLBACK (update));
}

void
legio_palette_focus_search (LegioPalette *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
legio_palette_class_init (LegioPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  g_type_ensure (LEGIO_TYPE_PALETTE_ROW);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/palette.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioPalette, search);
  gtk_widget_class_bind_template_child (widget_class, LegioPalette, hint);
  gtk_widget_class_bind_template_child (widget_class, LegioPalette, list);
  gtk_widget_class_bind_template_child (widget_class, LegioPalette, typed);
  gtk_widget_class_bind_template_callback (widget_class, on_search_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_search_key);
  gtk_widget_class_bind_template_callback (widget_class, on_row_activated);
}

static void
legio_palette_init (LegioPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  gtk_list_box_set_header_func (self->list, update_header, NULL, NULL);
}
