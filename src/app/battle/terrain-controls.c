/* SPDX-License-Identifier: MIT */

#include "app/battle/terrain-controls.h"

#include "app/battle/battle-edits.h"
#include "app/battle/rolling.h"
#include "app/widgets/setters.h"
#include "app/widgets/toast.h"
#include "core/battlefield/battle-words.h"
#include "core/battlefield/random-terrain.h"

#include <glib/gi18n.h>

struct _LegioTerrainControls {
  LegioBattlePane parent_instance;

  GtkDropDown *type;
  GtkStringList *type_names; /* the rule set's, the empty table, and the battle's if unknown */
  GtkDropDown *grid;
  GtkStringList *grid_names;
  GtkEditable *seed;

  const LegioTerrain *terrain; /* whose types are listed */
  gboolean seed_typed;         /* the player has changed `seed` since it last followed the battle */
};

G_DEFINE_FINAL_TYPE (LegioTerrainControls, legio_terrain_controls, LEGIO_TYPE_BATTLE_PANE)

static const LegioTerrainType *
type_at (const LegioBattle *battle, guint position)
{
  const GPtrArray *types = battle->terrain->types;

  if (position < types->len)
    return types->pdata[position];
  return position == types->len ? legio_terrain_type_empty () : battle->type;
}

/* House rules may change the types while the battle is open. */
static void
list_types (LegioTerrainControls *self, const LegioBattle *battle)
{
  const guint n_known = battle->terrain->types->len + 1;
  const guint kept = battle->terrain == self->terrain ? n_known : 0;
  const guint listed = g_list_model_get_n_items (G_LIST_MODEL (self->type_names));
  guint position = 0;

  gtk_string_list_splice (self->type_names, kept, listed - kept, NULL);
  for (guint i = kept; i < n_known; i++)
    gtk_string_list_append (self->type_names, type_at (battle, i)->name);
  if (battle->type->unknown)
    gtk_string_list_append (self->type_names, battle->type->name);
  self->terrain = battle->terrain;

  while (type_at (battle, position) != battle->type)
    position++;
  gtk_drop_down_set_selected (self->type, position);
}

static void
update (LegioBattlePane *pane, const LegioBattle *battle)
{
  LegioTerrainControls *self = LEGIO_TERRAIN_CONTROLS (pane);
  g_autofree char *seed = g_strdup_printf ("%u", battle->seed);
  const gboolean rolled = battle->matches_seed && battle->type != legio_terrain_type_empty ();

  list_types (self, battle);
  gtk_drop_down_set_selected (self->grid, battle->grid.shape);
  legio_editable_sync (self->seed, rolled ? seed : "");
  self->seed_typed = FALSE;
}

static void
roll_with_seed (LegioTerrainControls *self, guint32 seed)
{
  const LegioBattle *battle = legio_battle_pane_get_battle (self);
  const LegioTerrainType *type = type_at (battle, gtk_drop_down_get_selected (self->type));
  const LegioGridShape shape = gtk_drop_down_get_selected (self->grid);

  if (type == legio_terrain_type_empty () && type == battle->type && shape == battle->grid.shape)
    legio_toast (self, "%s", _ ("An empty table rolls nothing. Choose a type of terrain."));
  else
    legio_pane_roll_afresh (self, type, shape, seed);
}

static void
roll_typed_seed (LegioTerrainControls *self)
{
  GError *error = NULL;
  guint32 seed;

  if (legio_seed_parse (gtk_editable_get_text (self->seed), &seed, &error))
    roll_with_seed (self, seed);
  else
    legio_battle_commit (self, NULL, &error);
}

static void
on_seed_changed (LegioTerrainControls *self)
{
  self->seed_typed = *gtk_editable_get_text (self->seed) != '\0';
}

static void
on_choice_changed (LegioTerrainControls *self)
{
  if (legio_battle_pane_is_updating (self))
    return;

  if (self->seed_typed)
    roll_typed_seed (self);
  else
    roll_with_seed (self, legio_battle_pane_get_battle (self)->seed);
}

void
legio_terrain_controls_roll (LegioTerrainControls *self)
{
  if (self->seed_typed)
    roll_typed_seed (self);
  else
    roll_with_seed (self, legio_seed_pick ());
}

static void
legio_terrain_controls_class_init (LegioTerrainControlsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_BATTLE_PANE_CLASS (klass)->update = update;

  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("battle/terrain-controls.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioTerrainControls, type);
  gtk_widget_class_bind_template_child (widget_class, LegioTerrainControls, type_names);
  gtk_widget_class_bind_template_child (widget_class, LegioTerrainControls, grid);
  gtk_widget_class_bind_template_child (widget_class, LegioTerrainControls, grid_names);
  gtk_widget_class_bind_template_child (widget_class, LegioTerrainControls, seed);
  gtk_widget_class_bind_template_callback (widget_class, roll_typed_seed);
  gtk_widget_class_bind_template_callback (widget_class, on_seed_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_choice_changed);
}

static void
legio_terrain_controls_init (LegioTerrainControls *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  for (LegioGridShape shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
    gtk_string_list_append (self->grid_names, legio_grid_shape_name (shape));
}
