/* SPDX-License-Identifier: MIT */

#include "app/roster/palette.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/base/signals.h"
#include "app/roster/palette-row.h"
#include "app/roster/roster-edits.h"
#include "app/widgets/first-frame.h"
#include "app/widgets/pasted-text.h"
#include "core/rules/shorthand.h"
#include "core/rules/unit-edit.h"

#include <glib/gi18n.h>

struct _LegioPalette {
  LegioRosterPane parent_instance;

  GtkEditable *search;
  GtkWidget *view;
  GListStore *items; /* the typed unit if there is one, then the troops and types */
  GtkFilter *filter;
  GListModel *matches;
  GtkSliceListModel *built; /* at first, only the matches that a window of the usual size shows */
  LegioStanding *standing;
  char *required;

  /* What the items were made for. */
  const LegioRules *rules;
  const LegioArmy *army;
  GPtrArray *headings; /* of the allies' sections */

  /* The search, as a count and the words after it. */
  guint count;
  char *words;
  gboolean has_typed;
  gboolean has_armed; /* the types with each weapon are among the items */
  char *hint;         /* why nothing matches, or NULL */
};

G_DEFINE_FINAL_TYPE (LegioPalette, legio_palette, LEGIO_TYPE_ROSTER_PANE)

enum { PROP_HINT = 1, PROP_HAS_HINT, PROP_REQUIRED, PROP_HAS_REQUIRED, N_PROPS };

static GParamSpec *properties[N_PROPS];

/* A bare type, such as "LI", stands for its plainest unit. */
static LegioUnit *
read_typed (LegioPalette *self, const char *words)
{
  const LegioType *type = legio_vocabulary_find (self->rules->type_words, words);

  return type != NULL ? legio_unit_new_plain (self->rules, type)
                      : legio_shorthand_read (self->rules, words);
}

static gboolean
matches_search (gpointer item, gpointer self)
{
  return legio_palette_item_matches (item, LEGIO_PALETTE (self)->words);
}

/* The match that Enter adds. "light infantry bow" finds the light heavy infantry too, so one whose
 * whole name was typed comes before the first. */
static guint
find_default (LegioPalette *self)
{
  for (guint i = 0; *self->words != '\0' && i < g_list_model_get_n_items (self->matches); i++)
    {
      g_autoptr (LegioPaletteItem) item = g_list_model_get_item (self->matches, i);

      if (legio_palette_item_is_named (item, self->words))
        return i;
    }
  return 0;
}

static void
place_matches (LegioPalette *self, guint default_match)
{
  LegioPaletteItem *previous = NULL;

  for (guint i = 0; i < g_list_model_get_n_items (self->matches); i++)
    {
      g_autoptr (LegioPaletteItem) item = g_list_model_get_item (self->matches, i);

      legio_palette_item_set_place (item, previous, i == default_match && *self->words != '\0',
                                    self->count);
      previous = item; /* which `items` keeps alive */
    }
}

static void
add_armed (GPtrArray *items, LegioPaletteItem *plain)
{
  const LegioUnit *base = legio_palette_item_get_unit (plain);

  LEGIO_FOREACH (const LegioOption, option, base->rules->options)
    if (option->group->several)
      {
        g_autoptr (LegioUnit) unit =
            legio_unit_new (base->rules, base->type_id, &(LegioChoice){ option->id }, 1);

        if (unit->fault == NULL)
          g_ptr_array_add (items, legio_palette_item_new_armed (plain, unit));
      }
}

/* So that "slingers" finds something in an army that has none. It waits for the first search. */
static void
add_armed_types (LegioPalette *self)
{
  const guint n_items = g_list_model_get_n_items (G_LIST_MODEL (self->items));
  g_autoptr (GPtrArray) armed = g_ptr_array_new_with_free_func (g_object_unref);

  for (guint i = self->has_typed; i < n_items; i++)
    {
      g_autoptr (LegioPaletteItem) item = g_list_model_get_item (G_LIST_MODEL (self->items), i);

      if (legio_palette_item_get_troop (item) == NULL)
        add_armed (armed, item);
    }
  g_list_store_splice (self->items, n_items, 0, armed->pdata, armed->len);
  self->has_armed = TRUE;
}

/* Several plain words are no misspelt code, and the nearest code would be far-fetched. */
static const char *
explain_no_match (const char *words, const LegioUnit *as_code)
{
  return strchr (words, ' ') != NULL && strpbrk (words, "*,") == NULL
             ? _ ("No troops here go by those words. Try a troop type or a weapon.")
             : as_code->fault;
}

static void
apply_search (LegioPalette *self)
{
  const char *words =
      legio_shorthand_take_count (gtk_editable_get_text (self->search), &self->count);
  g_autoptr (LegioUnit) unit = read_typed (self, words);
  g_autoptr (LegioPaletteItem) typed = NULL;
  guint default_match;
  gboolean found;

  if (unit->fault == NULL)
    typed = legio_palette_item_new_typed (legio_army_unit_state (self->army, unit));
  g_list_store_splice (self->items, 0, self->has_typed, (gpointer *) &typed, typed != NULL);
  self->has_typed = typed != NULL;

  if (*words != '\0' && !self->has_armed && (self->army == NULL || !self->army->closed))
    add_armed_types (self);
  if (!g_str_equal (words, self->words))
    {
      legio_set_text (&self->words, words);
      gtk_filter_changed (self->filter, GTK_FILTER_CHANGE_DIFFERENT);
    }
  default_match = find_default (self);
  place_matches (self, default_match);

  found = g_list_model_get_n_items (self->matches) > 0;
  if (found)
    gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", default_match);
  legio_set_text (&self->hint,
                  found || self->rules->missing ? NULL : explain_no_match (words, unit));
  legio_notify_all (self, properties, N_PROPS);
}

static void
add_to_roster (LegioPalette *self, LegioPaletteItem *item)
{
  if (!legio_edit_add (legio_pane_model (self), legio_palette_item_get_unit (item),
                       legio_palette_item_get_troop (item), legio_palette_item_get_ally (item),
                       self->count))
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
    apply_search (self);
}

static void
on_search_activated (LegioPalette *self)
{
  g_autoptr (LegioPaletteItem) item = g_list_model_get_item (self->matches, find_default (self));

  if (item == NULL || *gtk_editable_get_text (self->search) == '\0')
    return;
  add_to_roster (self, item);
  on_search_stopped (self);
}

/* Down moves the focus to the first match. */
static gboolean
on_search_key (LegioPalette *self, guint key)
{
  if (key != GDK_KEY_Down || g_list_model_get_n_items (self->matches) == 0)
    return GDK_EVENT_PROPAGATE;

  gtk_widget_activate_action (self->view, "list.scroll-to-item", "u", 0);
  return gtk_widget_grab_focus (gtk_widget_get_first_child (self->view));
}

static void
on_setup (LegioPalette *self, GtkListItem *item)
{
  GtkWidget *row = legio_palette_row_new (self->standing);

  g_object_bind_property (item, "item", row, "item", G_BINDING_DEFAULT);
  legio_connect (row, "activated", add_to_roster, self);
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, row);
}

/* Each troop is followed by its upgrades. `ally` is NULL unless `army` is an ally's. */
static void
add_troops (LegioPalette *self, GPtrArray *items, const char *section, const LegioArmy *army,
            const LegioAlly *ally)
{
  const LegioArmy *ruling = ally != NULL ? army : self->army;

  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    {
      g_ptr_array_add (items, legio_palette_item_new_troop (section,
                                                            legio_army_troop_state (ruling, troop),
                                                            troop, ally, NULL));
      LEGIO_FOREACH (const LegioUpgrade, upgrade, troop->upgrades)
        {
          g_autoptr (LegioUnit) unit = legio_troop_upgrade_unit (troop, upgrade);
          LegioUnitState state = legio_army_troop_state (ruling, troop);

          state.unit = unit;
          if (unit->fault == NULL && !legio_unit_equal (unit, troop->unit))
            g_ptr_array_add (items,
                             legio_palette_item_new_troop (section, state, troop, ally, upgrade));
        }
    }
}

static void
add_list (LegioPalette *self, GPtrArray *items)
{
  add_troops (self, items, self->army->name, self->army, NULL);
  LEGIO_FOREACH (const LegioList, open, self->army->list->open_lists)
    add_troops (self, items, open->base->name, open->base, NULL);
  LEGIO_FOREACH (const LegioAlly, ally, self->army->allies)
    if (ally->army != NULL)
      {
        char *heading = g_strdup_printf (_ ("Ally: %s"), ally->army->name);

        g_ptr_array_add (self->headings, heading);
        add_troops (self, items, heading, ally->army, ally);
      }
}

static void
fill (LegioPalette *self)
{
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  const char *section = self->army != NULL && self->army->closed ? _ ("Types (the List Is Closed)")
                                                                 : _ ("All Troop Types");

  /* The old items borrow the headings. */
  g_list_store_remove_all (self->items);
  g_ptr_array_set_size (self->headings, 0);
  if (self->army != NULL)
    add_list (self, items);
  LEGIO_FOREACH (const LegioType, type, self->rules->types)
    {
      g_autoptr (LegioUnit) unit = legio_unit_new_plain (self->rules, type);

      g_ptr_array_add (items,
                       legio_palette_item_new (section, legio_army_unit_state (self->army, unit)));
    }
  g_list_store_splice (self->items, 0, 0, items->pdata, items->len);
  self->has_typed = self->has_armed = FALSE;
  apply_search (self);
}

static void
legio_palette_update (LegioRosterPane *pane)
{
  LegioPalette *self = LEGIO_PALETTE (pane);
  const LegioRoster *roster = legio_pane_roster (self);

  legio_standing_set_roster (self->standing, roster);
  g_free (self->required);
  self->required = legio_standing_describe_required (self->standing);
  legio_notify_all (self, properties, N_PROPS);
  if (roster->rules == self->rules && roster->army == self->army)
    return;

  self->rules = roster->rules;
  self->army = roster->army;
  fill (self);
}

void
legio_palette_focus_search (LegioPalette *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->search));
}

static void
legio_palette_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioPalette *self = LEGIO_PALETTE (object);

  switch (id)
    {
    case PROP_HINT:
      g_value_set_string (value, self->hint != NULL ? self->hint : "");
      break;
    case PROP_HAS_HINT:
      g_value_set_boolean (value, self->hint != NULL);
      break;
    case PROP_REQUIRED:
      g_value_set_string (value, self->required != NULL ? self->required : "");
      break;
    case PROP_HAS_REQUIRED:
      g_value_set_boolean (value, self->required != NULL && *self->required != '\0');
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_palette_finalize (GObject *object)
{
  LegioPalette *self = LEGIO_PALETTE (object);

  g_free (self->words);
  g_free (self->hint);
  g_free (self->required);
  g_ptr_array_unref (self->headings);
  G_OBJECT_CLASS (legio_palette_parent_class)->finalize (object);
}

static void
legio_palette_class_init (LegioPaletteClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_palette_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_palette_finalize;
  LEGIO_ROSTER_PANE_CLASS (klass)->update = legio_palette_update;

  properties[PROP_HINT] = legio_derived_string ("hint");
  properties[PROP_HAS_HINT] = legio_derived_boolean ("has-hint");
  properties[PROP_REQUIRED] = legio_derived_string ("required");
  properties[PROP_HAS_REQUIRED] = legio_derived_boolean ("has-required");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (G_TYPE_LIST_STORE);
  g_type_ensure (LEGIO_TYPE_PALETTE_ITEM);
  g_type_ensure (LEGIO_TYPE_STANDING);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/palette.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioPalette, search);
  gtk_widget_class_bind_template_child (widget_class, LegioPalette, view);
  gtk_widget_class_bind_template_child (widget_class, LegioPalette, items);
  gtk_widget_class_bind_template_child (widget_class, LegioPalette, filter);
  gtk_widget_class_bind_template_child (widget_class, LegioPalette, matches);
  gtk_widget_class_bind_template_child (widget_class, LegioPalette, built);
  gtk_widget_class_bind_template_child (widget_class, LegioPalette, standing);
  gtk_widget_class_bind_template_callback (widget_class, on_search_edited);
  gtk_widget_class_bind_template_callback (widget_class, on_search_activated);
  gtk_widget_class_bind_template_callback (widget_class, on_search_stopped);
  gtk_widget_class_bind_template_callback (widget_class, on_search_key);
  gtk_widget_class_bind_template_callback (widget_class, on_setup);
}

static void
build_all_rows (GtkWidget *palette)
{
  gtk_slice_list_model_set_size (LEGIO_PALETTE (palette)->built, G_MAXINT);
}

static void
legio_palette_init (LegioPalette *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  self->words = g_strdup ("");
  self->headings = g_ptr_array_new_with_free_func (g_free);
  gtk_custom_filter_set_filter_func (GTK_CUSTOM_FILTER (self->filter), matches_search, self, NULL);
  legio_after_next_frame (self, build_all_rows);
}
