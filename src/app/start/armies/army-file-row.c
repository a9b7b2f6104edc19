/* SPDX-License-Identifier: MIT */

#include "app/start/armies/army-file-row.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/icons.h"
#include "app/widgets/setters.h"
#include "core/base/text.h"
#include "files/document/battle-document.h"
#include "files/document/game-document.h"
#include "files/document/tabletop-document.h"
#include "files/io/file-names.h"

#include <glib/gi18n.h>

struct _LegioArmyFileRow {
  GtkBox parent_instance;

  GtkCheckButton *tick;
  GtkLabel *name;
  GtkLabel *detail;
  GtkLabel *size;
  GtkLabel *date;
  GtkImage *icon;
  GtkLabel *verdict;

  LegioArmyItem *item;
  GBinding *selected;
};

G_DEFINE_FINAL_TYPE (LegioArmyFileRow, legio_army_file_row, GTK_TYPE_BOX)

enum { PROP_ITEM = 1 };

static guint menu_wanted_signal;

LegioArmyItem *
legio_army_file_row_get_item (LegioArmyFileRow *self)
{
  return self->item;
}

static void
add_detail (GString *details, const char *text)
{
  if (text != NULL && *text != '\0')
    legio_text_add (details, " · ", "%s", text);
}

/* A battle and its games have one name. Most files are rosters, which go unsaid. */
static const char *
name_kind (const LegioArmyFile *file)
{
  if (file->kind == &legio_battle_kind)
    return _ ("Battle");
  return file->kind == &legio_game_kind || file->kind == &legio_tabletop_kind ? _ ("Game") : NULL;
}

/* The file is named only where that tells the player more than the name does. */
static char *
describe_details (const LegioArmyFile *file)
{
  g_autofree char *stem = legio_file_stem_from_title (file->name);
  g_autofree char *plain = g_strconcat (stem, legio_army_path_get_suffix (file->place), NULL);
  g_autoptr (GString) details = g_string_new (NULL);

  add_detail (details, name_kind (file));
  if (file->kind != &legio_battle_kind || !g_str_equal (file->list_name, file->name))
    add_detail (details, file->list_name);
  add_detail (details, file->rules_name);
  if (!g_str_equal (file->place, plain))
    add_detail (details, file->place);
  if (file->status >= LEGIO_ARMY_FILE_ILLEGAL && file->stage == NULL)
    add_detail (details, file->problem);
  return details->len > 0
             ? g_strdup (details->str)
             : legio_measure_describe (LEGIO_MEASURE_UNITS, file->n_units * LEGIO_POINT);
}

static char *
describe_date (gint64 modified)
{
  g_autoptr (GDateTime) time = g_date_time_new_from_unix_local (modified / G_USEC_PER_SEC);
  /* Translators: a date, as in "29 Dec 2026". See the manual of g_date_time_format(). */
  /* xgettext:no-c-format */
  const char *format = _ ("%-d %b %Y");

  return time != NULL && modified != 0 ? g_date_time_format (time, format) : g_strdup ("");
}

static void
show_file (LegioArmyFileRow *self, const LegioArmyFile *file)
{
  static const LegioSeverity severities[] = {
    [LEGIO_ARMY_FILE_LEGAL] = LEGIO_SEVERITY_FINE,
    [LEGIO_ARMY_FILE_ILLEGAL] = LEGIO_SEVERITY_ERROR,
    [LEGIO_ARMY_FILE_UNREADABLE] = LEGIO_SEVERITY_WARNING,
  };
  g_autofree char *details = describe_details (file);
  g_autofree char *date = describe_date (file->modified);
  g_autofree char *tooltip = g_strjoin ("\n", file->place, file->problem, NULL);

  gtk_label_set_text (self->name, file->name);
  gtk_label_set_text (self->detail, details);
  gtk_label_set_text (self->size, file->size);
  gtk_label_set_text (self->date, date);
  gtk_label_set_text (self->verdict, file->verdict);
  legio_image_set_severity (self->icon, severities[file->status]);
  if (file->status == LEGIO_ARMY_FILE_NO_ARMY || file->stage != NULL)
    gtk_image_clear (self->icon);
  /* A game's line says who won, or who is to play. */
  legio_widget_set_class (self->detail, "dim-label", file->stage == NULL);
  legio_widget_set_tooltip (self, tooltip);
  legio_widget_set_label (self->tick, _ ("Select “%s”"), file->name);
}

static void
ask_for_menu (LegioArmyFileRow *self)
{
  g_signal_emit (self, menu_wanted_signal, 0);
}

static void
release_item (LegioArmyFileRow *self)
{
  g_clear_pointer (&self->selected, g_binding_unbind);
  g_clear_object (&self->item);
}

static void
legio_army_file_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, LEGIO_ARMY_FILE_ROW (object)->item);
}

static void
legio_army_file_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LegioArmyFileRow *self = LEGIO_ARMY_FILE_ROW (object);

  release_item (self);
  self->item = g_value_dup_object (value);
  if (self->item == NULL)
    return;

  show_file (self, legio_army_item_get_file (self->item));
  self->selected = g_object_bind_property (self->item, "selected", self->tick, "active",
                                           G_BINDING_BIDIRECTIONAL | G_BINDING_SYNC_CREATE);
}

static void
legio_army_file_row_dispose (GObject *object)
{
  release_item (LEGIO_ARMY_FILE_ROW (object));
  G_OBJECT_CLASS (legio_army_file_row_parent_class)->dispose (object);
}

static void
legio_army_file_row_class_init (LegioArmyFileRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_army_file_row_get_property;
  G_OBJECT_CLASS (klass)->set_property = legio_army_file_row_set_property;
  G_OBJECT_CLASS (klass)->dispose = legio_army_file_row_dispose;

  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_ITEM,
      g_param_spec_object ("item", NULL, NULL, LEGIO_TYPE_ARMY_ITEM, LEGIO_READ_WRITE));
  menu_wanted_signal = legio_signal_new (klass, "menu-wanted");

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("start/armies/army-file-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioArmyFileRow, tick);
  gtk_widget_class_bind_template_child (widget_class, LegioArmyFileRow, name);
  gtk_widget_class_bind_template_child (widget_class, LegioArmyFileRow, detail);
  gtk_widget_class_bind_template_child (widget_class, LegioArmyFileRow, size);
  gtk_widget_class_bind_template_child (widget_class, LegioArmyFileRow, date);
  gtk_widget_class_bind_template_child (widget_class, LegioArmyFileRow, icon);
  gtk_widget_class_bind_template_child (widget_class, LegioArmyFileRow, verdict);
  gtk_widget_class_bind_template_callback (widget_class, ask_for_menu);
}

static void
legio_army_file_row_init (LegioArmyFileRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
