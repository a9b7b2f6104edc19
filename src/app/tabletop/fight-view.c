/* SPDX-License-Identifier: MIT */

#include "app/tabletop/fight-view.h"

#include "app/base/signals.h"
#include "app/tabletop/party-view.h"
#include "app/widgets/children.h"
#include "app/widgets/setters.h"
#include "core/base/text.h"
#include "core/game/story.h"
#include "core/tabletop/cautions.h"
#include "core/tabletop/words.h"

#include <glib/gi18n.h>

struct _LegioFightView {
  LegioTabletopView parent_instance;

  GtkWidget *kinds;
  GtkToggleButton *shot;
  GtkToggleButton *melee;
  GtkWidget *swap;
  GtkLabel *cautions;
  GtkGrid *parties;
  GtkLabel *steps;
  GtkLabel *fault;
  GtkLabel *prompt;
  GtkEntry *dice;
  GtkWidget *back;
  GtkWidget *roll;
};

G_DEFINE_FINAL_TYPE (LegioFightView, legio_fight_view, LEGIO_TYPE_TABLETOP_VIEW)

#define STEPS_SHOWN 2

static LegioDeclarationKind
shooting_kind (const LegioTabletopModel *model)
{
  return legio_picks_allow (model->tabletop->ledger, model->picks, LEGIO_DECLARE_CATAPULT)
             ? LEGIO_DECLARE_CATAPULT
             : LEGIO_DECLARE_SHOT;
}

static void
on_kind (LegioFightView *self, GtkToggleButton *button)
{
  LegioTabletopModel *model = legio_tabletop_view_get_model (self);

  if (model != NULL && gtk_toggle_button_get_active (button))
    legio_tabletop_model_set_kind (model, button == self->melee ? LEGIO_DECLARE_MELEE
                                                                : shooting_kind (model));
}

static void
on_swap (LegioFightView *self)
{
  legio_tabletop_model_swap (legio_tabletop_view_get_model (self));
}

static void
on_clear (LegioFightView *self)
{
  legio_tabletop_model_clear (legio_tabletop_view_get_model (self));
}

static void
on_back (LegioFightView *self)
{
  legio_tabletop_model_take_die_back (legio_tabletop_view_get_model (self));
}

/* Returns whether the fight still waits for dice, with nothing wrong. */
static gboolean
on_typed (LegioFightView *self)
{
  LegioTabletopModel *model = legio_tabletop_view_get_model (self);
  g_autofree char *typed = g_strdup (gtk_editable_get_text (GTK_EDITABLE (self->dice)));
  g_autoptr (LegioTabletop) before = legio_tabletop_ref (model->tabletop);
  g_autoptr (GError) error = NULL;

  if (model->fight == NULL)
    return FALSE;
  if (!legio_tabletop_model_add_dice (model, typed, &error))
    {
      legio_label_show (self->fault, error->message);
      gtk_widget_grab_focus (GTK_WIDGET (self->dice));
      gtk_editable_select_region (GTK_EDITABLE (self->dice), 0, -1);
      return FALSE;
    }
  gtk_editable_set_text (GTK_EDITABLE (self->dice), "");
  return model->tabletop == before;
}

static void
on_roll (LegioFightView *self)
{
  if (on_typed (self))
    legio_tabletop_model_roll (legio_tabletop_view_get_model (self));
}

static char *
describe_preface (const LegioTabletopModel *model)
{
  const GPtrArray *rulings = model->tabletop->rulings;
  const LegioLedger *now = model->tabletop->ledger;
  const LegioRuling *then = model->so_far;
  GString *text = g_string_new (NULL);

  if (model->attacked)
    {
      const LegioRuling *attack = rulings->pdata[rulings->len - 1];

      legio_phrases_add_lines (text, attack->steps, G_MAXUINT);
      legio_phrases_add_lines (text, attack->results, G_MAXUINT);
    }
  if (then != NULL && (then->phase != now->phase || then->mover != now->mover))
    {
      g_autofree char *time =
          legio_phase_describe (then->phase, then->turn, now->muster->names[then->mover]);

      /* Translators: a turn and a phase. */
      legio_text_add (text, "\n", _ ("This takes the game on to: %s"), time);
    }
  if (model->fight->kind == LEGIO_DECLARE_CATAPULT)
    {
      const int engine = legio_declaration_party (model->fight, 0)->body;

      legio_text_add (text, "\n", "%s",
                      _ ("Shoot the catapult, and pick each unit that it hit, friend or foe, and "
                         "any General near the shot."));
      legio_text_add (text, " ",
                      _ ("With no toy catapult, roll for it: Legio’s stand-in hits on %d or less."),
                      legio_value_whole (legio_ledger_read (now, engine, LEGIO_GAME_CATAPULT)));
    }
  return g_string_free (text, FALSE);
}

static const char *
name_kind (LegioDeclarationKind kind)
{
  if (kind == LEGIO_DECLARE_TRAMPLE)
    return _ ("Trampling");
  return kind == LEGIO_DECLARE_MELEE ? _ ("Melee") : _ ("Shot");
}

static const char *
describe_button (const LegioTabletopModel *model)
{
  if (model->so_far != NULL && model->so_far->wanted == NULL)
    return model->fight->parties->len == 1 ? _ ("_Record a Miss") : _ ("_Record");
  if (model->fight->dice->len > 0)
    return _ ("_Roll the Rest");
  return model->must_attack ? _ ("_Roll to Attack") : _ ("_Roll");
}

static void
update_dice (LegioFightView *self, const LegioTabletopModel *model)
{
  const char *wanted = model->so_far != NULL ? model->so_far->wanted : NULL;
  g_autoptr (GString) steps = g_string_new (NULL);
  g_autofree char *dropped = NULL;

  if (model->so_far != NULL)
    legio_phrases_add_lines (steps, model->so_far->steps, STEPS_SHOWN);
  legio_label_show (self->steps, steps->str);
  if (model->n_dropped > 0)
    dropped = g_strdup_printf (
        ngettext ("That changes what is rolled for, so your last die is taken back.",
                  "That changes what is rolled for, so your last %u dice are taken back.",
                  model->n_dropped),
        model->n_dropped);
  legio_label_show (self->fault, model->refusal != NULL ? model->refusal->message : dropped);
  legio_label_show (self->prompt, wanted);
  gtk_button_set_label (GTK_BUTTON (self->roll), describe_button (model));
  gtk_widget_set_sensitive (self->roll, model->refusal == NULL);
  gtk_widget_set_sensitive (self->back, model->fight->dice->len > 0);
}

static void
update (LegioTabletopView *view, LegioTabletopModel *model)
{
  LegioFightView *self = LEGIO_FIGHT_VIEW (view);
  const LegioLedger *ledger = model->tabletop->ledger;
  const LegioClash clash = legio_tabletop_model_clash (model);
  g_autoptr (GString) words = g_string_new (NULL);
  g_autoptr (GPtrArray) cautions = NULL;
  g_autofree char *preface = NULL;
  gboolean melee;
  gboolean either;

  if (model->fight == NULL)
    return;

  melee = model->fight->kind == LEGIO_DECLARE_MELEE;
  cautions = legio_clash_list_cautions (&clash);
  legio_phrases_add_lines (words, cautions, G_MAXUINT);
  legio_label_show (self->cautions, words->str);
  preface = describe_preface (model);
  either = legio_picks_allow (ledger, model->picks, shooting_kind (model)) &&
           legio_picks_allow (ledger, model->picks, LEGIO_DECLARE_MELEE);
  g_object_set (self, "title", either ? "" : name_kind (model->fight->kind), "text", preface, NULL);

  gtk_toggle_button_set_active (melee ? self->melee : self->shot, TRUE);
  gtk_widget_set_visible (self->kinds, either);
  gtk_widget_set_visible (self->swap, (melee || model->fight->kind == LEGIO_DECLARE_SHOT) &&
                                          !legio_declaration_party (model->fight, 0)->later_round);
  update_dice (self, model);
}

/* Each side's units are on the side of their cards, unless all are of one side. */
static void
list_parties (LegioFightView *self, LegioTabletopModel *model)
{
  int rows[LEGIO_N_SIDES] = { 0 };

  legio_container_clear (self->parties);
  gtk_editable_set_text (GTK_EDITABLE (self->dice), "");
  if (model->fight == NULL)
    return;

  LEGIO_FOREACH_PARTY (party, model->fight)
    {
      const LegioSide side = model->fight->kind == LEGIO_DECLARE_TRAMPLE
                                 ? party != legio_declaration_party (model->fight, 0)
                                 : legio_ledger_unit (model->then, party->body)->side;

      gtk_grid_attach (self->parties, legio_party_view_new (model, party), side, rows[side]++, 1,
                       1);
    }
}

void
legio_fight_view_show (LegioFightView *self, LegioTabletopModel *model)
{
  legio_connect (model, "proposed", list_parties, self);
  legio_tabletop_view_attach (self, model);
}

void
legio_fight_view_focus_dice (LegioFightView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self->dice));
}

void
legio_fight_view_type_digit (LegioFightView *self, char digit)
{
  int end = gtk_entry_get_text_length (self->dice);

  gtk_entry_grab_focus_without_selecting (self->dice);
  gtk_editable_insert_text (GTK_EDITABLE (self->dice), (const char[]){ digit, 0 }, -1, &end);
  gtk_editable_set_position (GTK_EDITABLE (self->dice), end);
}

static void
legio_fight_view_class_init (LegioFightViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_TABLETOP_VIEW_CLASS (klass)->update = update;

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("tabletop/fight-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioFightView, kinds);
  gtk_widget_class_bind_template_child (widget_class, LegioFightView, shot);
  gtk_widget_class_bind_template_child (widget_class, LegioFightView, melee);
  gtk_widget_class_bind_template_child (widget_class, LegioFightView, swap);
  gtk_widget_class_bind_template_child (widget_class, LegioFightView, cautions);
  gtk_widget_class_bind_template_child (widget_class, LegioFightView, parties);
  gtk_widget_class_bind_template_child (widget_class, LegioFightView, steps);
  gtk_widget_class_bind_template_child (widget_class, LegioFightView, fault);
  gtk_widget_class_bind_template_child (widget_class, LegioFightView, prompt);
  gtk_widget_class_bind_template_child (widget_class, LegioFightView, dice);
  gtk_widget_class_bind_template_child (widget_class, LegioFightView, back);
  gtk_widget_class_bind_template_child (widget_class, LegioFightView, roll);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
  gtk_widget_class_bind_template_callback (widget_class, on_back);
  gtk_widget_class_bind_template_callback (widget_class, on_clear);
  gtk_widget_class_bind_template_callback (widget_class, on_kind);
  gtk_widget_class_bind_template_callback (widget_class, on_roll);
  gtk_widget_class_bind_template_callback (widget_class, on_swap);
  gtk_widget_class_bind_template_callback (widget_class, on_typed);
}

static void
legio_fight_view_init (LegioFightView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
