/* SPDX-License-Identifier: MIT */

#include "app/tabletop/tabletop-page.h"

#include "app/base/signals.h"
#include "app/tabletop/army-column.h"
#include "app/tabletop/fight-view.h"
#include "app/tabletop/folding-box.h"
#include "app/tabletop/game-corrections.h"
#include "app/tabletop/story-view.h"
#include "app/tabletop/unit-card.h"
#include "app/widgets/toast.h"
#include "core/tabletop/words.h"

#include <glib/gi18n.h>

struct _LegioTabletopPage {
  LegioPage parent_instance;

  GtkLabel *state;
  LegioGameCorrections *corrections;
  GtkWidget *end_phase;
  LegioFoldingBox *folds;
  LegioArmyColumn *south;
  LegioArmyColumn *north;
  GtkStack *panel;
  LegioStoryView *story;
  LegioFightView *fight;

  LegioTabletopModel *model;
};

G_DEFINE_FINAL_TYPE (LegioTabletopPage, legio_tabletop_page, LEGIO_TYPE_PAGE)

static void
on_end_phase (LegioTabletopPage *self)
{
  legio_tabletop_model_declare (self->model, LEGIO_DECLARE_END_PHASE, LEGIO_NO_BODY, 0);
}

static void
on_correcting (LegioTabletopPage *self)
{
  legio_tabletop_view_attach (self->corrections, self->model);
}

static void
on_refused (LegioTabletopPage *self, const char *reason)
{
  legio_toast (self, "%s", reason);
}

static gboolean
drop_picks (GtkWidget *widget, GVariant *arguments, gpointer data)
{
  legio_tabletop_model_clear (LEGIO_TABLETOP_PAGE (widget)->model);
  return TRUE;
}

/* Dice may be typed straight after a tick, where their spaces would press whatever was ticked. */
static gboolean
on_key (LegioTabletopPage *self, guint key, guint code, GdkModifierType modifiers)
{
  const gunichar letter = gdk_keyval_to_unicode (key);
  GtkWidget *focus = gtk_root_get_focus (gtk_widget_get_root (GTK_WIDGET (self)));

  if (self->model->fight == NULL || letter < '0' || letter > '9' || GTK_IS_EDITABLE (focus) ||
      (modifiers & (GDK_CONTROL_MASK | GDK_ALT_MASK)) != 0)
    return GDK_EVENT_PROPAGATE;

  legio_fight_view_type_digit (self->fight, (char) letter);
  return GDK_EVENT_STOP;
}

/* Dice can then be typed at once. A player who picks with the keyboard stays among the cards. */
static void
on_proposed (LegioTabletopPage *self)
{
  GtkRoot *root = gtk_widget_get_root (GTK_WIDGET (self));
  GtkWidget *focus = root != NULL ? gtk_root_get_focus (root) : NULL;
  const gboolean on_card = focus != NULL && gtk_widget_get_ancestor (focus, LEGIO_TYPE_UNIT_CARD);
  const gboolean in_fight =
      focus != NULL && gtk_widget_is_ancestor (focus, GTK_WIDGET (self->fight));
  const gboolean fights = self->model->fight != NULL;

  gtk_stack_set_visible_child (self->panel,
                               fights ? GTK_WIDGET (self->fight) : GTK_WIDGET (self->story));
  legio_folding_box_set_tall (self->folds, fights);
  if (fights && !on_card)
    legio_fight_view_focus_dice (self->fight);
  else if (!fights && in_fight)
    gtk_widget_grab_focus (GTK_WIDGET (self->story));
}

static void
update (LegioTabletopPage *self)
{
  const char *const endings[] = { [LEGIO_PHASE_SHOOT] = _ ("_End Shooting"),
                                  [LEGIO_PHASE_MOVE] = _ ("_End Moves"),
                                  [LEGIO_PHASE_MELEE] = _ ("_End Melees") };
  const LegioLedger *ledger = self->model->tabletop->ledger;
  g_autofree char *title = legio_ledger_describe_title (ledger);
  g_autofree char *state = legio_ledger_describe_state (ledger);

  legio_page_set_title (LEGIO_PAGE (self), title, _ ("At a Real Table"));
  gtk_label_set_label (self->state, state);
  gtk_button_set_label (GTK_BUTTON (self->end_phase), endings[ledger->phase]);
  gtk_widget_set_visible (self->end_phase,
                          ledger->muster->refereed && ledger->ending == LEGIO_ENDING_NONE);
}

LegioPage *
legio_tabletop_page_new (LegioWorkspace *workspace, LegioOpenDocument *open_document)
{
  LegioTabletopPage *self = g_object_new (LEGIO_TYPE_TABLETOP_PAGE, "workspace", workspace,
                                          "open-document", open_document, NULL);

  self->model = legio_tabletop_model_new (open_document);
  legio_army_column_show (self->south, self->model, LEGIO_SIDE_SOUTH);
  legio_army_column_show (self->north, self->model, LEGIO_SIDE_NORTH);
  legio_story_view_show (self->story, self->model);
  legio_fight_view_show (self->fight, self->model);
  legio_connect (self->model, "proposed", on_proposed, self);
  legio_connect (self->model, "refused", on_refused, self);
  legio_connect (self->model, "changed", update, self);
  update (self);
  return LEGIO_PAGE (self);
}

static gboolean
legio_tabletop_page_can_undo (LegioPage *page)
{
  LegioTabletopModel *model = LEGIO_TABLETOP_PAGE (page)->model;

  return model != NULL && legio_tabletop_model_can_undo (model);
}

static void
legio_tabletop_page_undo (LegioPage *page)
{
  legio_tabletop_model_undo (LEGIO_TABLETOP_PAGE (page)->model);
}

static void
legio_tabletop_page_dispose (GObject *object)
{
  LegioTabletopPage *self = LEGIO_TABLETOP_PAGE (object);

  if (self->model != NULL)
    g_signal_handlers_disconnect_by_data (self->model, self);
  g_clear_object (&self->model);
  G_OBJECT_CLASS (legio_tabletop_page_parent_class)->dispose (object);
}

static void
legio_tabletop_page_class_init (LegioTabletopPageClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->dispose = legio_tabletop_page_dispose;
  LEGIO_PAGE_CLASS (klass)->can_undo = legio_tabletop_page_can_undo;
  LEGIO_PAGE_CLASS (klass)->undo = legio_tabletop_page_undo;
  gtk_widget_class_add_binding (widget_class, GDK_KEY_Escape, 0, drop_picks, NULL);

  g_type_ensure (LEGIO_TYPE_ARMY_COLUMN);
  g_type_ensure (LEGIO_TYPE_FIGHT_VIEW);
  g_type_ensure (LEGIO_TYPE_FOLDING_BOX);
  g_type_ensure (LEGIO_TYPE_GAME_CORRECTIONS);
  g_type_ensure (LEGIO_TYPE_STORY_VIEW);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("tabletop/tabletop-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioTabletopPage, state);
  gtk_widget_class_bind_template_child (widget_class, LegioTabletopPage, corrections);
  gtk_widget_class_bind_template_child (widget_class, LegioTabletopPage, end_phase);
  gtk_widget_class_bind_template_child (widget_class, LegioTabletopPage, folds);
  gtk_widget_class_bind_template_child (widget_class, LegioTabletopPage, south);
  gtk_widget_class_bind_template_child (widget_class, LegioTabletopPage, north);
  gtk_widget_class_bind_template_child (widget_class, LegioTabletopPage, panel);
  gtk_widget_class_bind_template_child (widget_class, LegioTabletopPage, story);
  gtk_widget_class_bind_template_child (widget_class, LegioTabletopPage, fight);
  gtk_widget_class_bind_template_callback (widget_class, on_correcting);
  gtk_widget_class_bind_template_callback (widget_class, on_end_phase);
  gtk_widget_class_bind_template_callback (widget_class, on_key);
}

static void
legio_tabletop_page_init (LegioTabletopPage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
