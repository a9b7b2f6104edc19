/* SPDX-License-Identifier: MIT */

#include "app/battle/section-list.h"

#include "app/battle/rolling.h"
#include "app/widgets/text-row.h"
#include "core/battlefield/battle-words.h"

struct _LegioSectionList {
  LegioBattlePane parent_instance;

  GtkBox *rows;
};

G_DEFINE_FINAL_TYPE (LegioSectionList, legio_section_list, LEGIO_TYPE_BATTLE_PANE)
LEGIO_DEFINE_TEXT_ROW (LegioSectionRow, section_row_type, "battle/section-row.ui", FALSE)

static void
show_section (GtkWidget *row, const LegioBattle *battle, guint section)
{
  g_autofree char *heading = legio_section_describe (battle, section);
  g_autoptr (GString) pieces = g_string_new (NULL);

  LEGIO_FOREACH (const LegioPiece, piece, battle->pieces)
    if (piece->section == section)
      {
        g_autofree char *roll = legio_piece_describe_roll (piece);

        legio_text_add_line (pieces, "%s, %s · %s", piece->kind->name,
                             legio_cell_name (piece->cells[0]), roll);
      }
  g_object_set (row, "title", heading, "text", pieces->str, "target",
                g_variant_new_uint32 (section), NULL);
}

/* Rows are reused, so that a button keeps the focus when its section is rolled again. */
static void
show_sections (GtkBox *box, const LegioBattle *battle)
{
  GtkWidget *row = gtk_widget_get_first_child (GTK_WIDGET (box));

  for (guint i = 0; i < battle->n_sections; i++, row = gtk_widget_get_next_sibling (row))
    {
      if (row == NULL)
        {
          row = g_object_new (section_row_type (), NULL);
          gtk_box_append (box, row);
        }
      gtk_widget_set_visible (row, TRUE);
      show_section (row, battle, i);
    }
  for (; row != NULL; row = gtk_widget_get_next_sibling (row))
    gtk_widget_set_visible (row, FALSE);
}

static void
update (LegioBattlePane *pane, const LegioBattle *battle)
{
  gtk_widget_set_visible (GTK_WIDGET (pane), battle->type != legio_terrain_type_empty ());
  show_sections (LEGIO_SECTION_LIST (pane)->rows, battle);
}

static void
reroll (GtkWidget *self, const char *action, GVariant *section)
{
  legio_pane_reroll (self, g_variant_get_uint32 (section));
}

static void
legio_section_list_class_init (LegioSectionListClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_BATTLE_PANE_CLASS (klass)->update = update;
  gtk_widget_class_install_action (widget_class, "sections.reroll", "u", reroll);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("battle/section-list.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioSectionList, rows);
}

static void
legio_section_list_init (LegioSectionList *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
