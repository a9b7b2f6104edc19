/* SPDX-License-Identifier: MIT */

#include "app/tabletop/party-view.h"

#include "app/tabletop/narrow-controls.h"
#include "app/widgets/children.h"
#include "app/widgets/setters.h"
#include "app/widgets/situation-control.h"
#include "app/widgets/unit/working-view.h"
#include "app/widgets/wrap-box.h"
#include "core/base/text.h"
#include "core/rules/shorthand.h"
#include "core/rules/working-text.h"
#include "core/tabletop/words.h"

#include <glib/gi18n.h>

struct _LegioPartyView {
  LegioTabletopView parent_instance;

  LegioWorkingView *factor;
  GtkLabel *no_factor;
  GtkDropDown *target;
  GtkDropDown *weapon;
  GtkWidget *situations;
  GtkWidget *evade;
  GtkWidget *caught;
  GtkWidget *leave;
  GtkCheckButton *attacking;
  GtkCheckButton *later;
  GtkWidget *factor_line;
  GtkSpinButton *factor_change;
  GtkSpinButton *morale_change;

  int body;
};

G_DEFINE_FINAL_TYPE (LegioPartyView, legio_party_view, LEGIO_TYPE_TABLETOP_VIEW)

#define SITUATION_KEY "legio-situation"
#define MAX_NAME 48 /* characters, since a drop-down's list is as wide as its text */

static LegioParty *
party_of (LegioPartyView *self, const LegioTabletopModel *model)
{
  return model != NULL && model->fight != NULL ? legio_declaration_find (model->fight, self->body)
                                               : NULL;
}

/* Of int: the bodies that it could fight, in the order in which they are offered. */
static GArray *
list_enemies (const LegioTabletopModel *model, int body)
{
  GArray *enemies = g_array_new (FALSE, FALSE, sizeof (int));

  LEGIO_FOREACH_PARTY (other, model->fight)
    if (legio_ledger_are_enemies (model->then, body, other->body))
      g_array_append_val (enemies, other->body);
  return enemies;
}

static void
on_changed (LegioPartyView *self)
{
  LegioTabletopModel *model = legio_tabletop_view_get_model (self);
  LegioParty *party = party_of (self, model);
  const guint weapon = gtk_drop_down_get_selected (self->weapon);
  const guint target = gtk_drop_down_get_selected (self->target);
  g_autoptr (GArray) enemies = NULL;
  const GPtrArray *weapons;

  if (party == NULL)
    return;

  enemies = list_enemies (model, self->body);
  weapons = legio_ledger_unit (model->then, self->body)->weapons;
  if (party->target != LEGIO_NO_BODY && target < enemies->len)
    {
      party->aimed |= party->target != g_array_index (enemies, int, target);
      legio_party_aim (party, model->then->muster, g_array_index (enemies, int, target));
    }
  party->weapon = weapon > 0 && weapon <= weapons->len ? weapons->pdata[weapon - 1] : NULL;
  party->attacking = gtk_check_button_get_active (self->attacking);
  party->later_round = gtk_check_button_get_active (self->later);
  party->factor_change = gtk_spin_button_get_value_as_int (self->factor_change);
  party->morale_change = gtk_spin_button_get_value_as_int (self->morale_change);
  legio_tabletop_model_review (model);
}

static void
on_ticked (LegioPartyView *self, GParamSpec *property, GObject *control)
{
  LegioTabletopModel *model = legio_tabletop_view_get_model (self);
  LegioParty *party = party_of (self, model);
  const LegioSituation *situation = g_object_get_data (control, SITUATION_KEY);
  LegioClash clash;

  if (party == NULL)
    return;

  clash = legio_tabletop_model_clash (model);
  legio_clash_tick (&clash, party, situation,
                    legio_situation_control_get (GTK_WIDGET (control), situation));
  legio_tabletop_model_review (model);
}

static void
declare (LegioPartyView *self, LegioDeclarationKind kind)
{
  LegioTabletopModel *model = legio_tabletop_view_get_model (self);

  if (model != NULL)
    legio_tabletop_model_declare (model, kind, self->body, 0);
}

static void
on_evade (LegioPartyView *self)
{
  declare (self, LEGIO_DECLARE_EVADE);
}

static void
on_caught (LegioPartyView *self)
{
  declare (self, LEGIO_DECLARE_SURRENDER);
}

static void
on_leave (LegioPartyView *self)
{
  declare (self, LEGIO_DECLARE_LEAVE);
}

/* Whom it rolls against, or NULL if it does not roll. */
static const LegioParty *
find_foe (const LegioDeclaration *fight, const LegioParty *party)
{
  if (fight->kind == LEGIO_DECLARE_TRAMPLE && party == legio_declaration_party (fight, 0))
    return legio_declaration_party (fight, 1);
  return legio_declaration_find (fight, party->target);
}

/* The players' own change is one more step of the working. */
static void
add_change (LegioWorking *working, LegioPoints change)
{
  static GArray no_bands;
  static LegioModifier by_hand = { .bands = &no_bands };
  const LegioStep step = { LEGIO_STEP_MODIFIER,
                           { .kind = LEGIO_VALUE_NUMBER, .number = change },
                           .modifier = &by_hand,
                           .times = LEGIO_POINT };

  if (working->total.kind != LEGIO_VALUE_NUMBER || change == 0)
    return;

  by_hand.label = _ ("Changed by hand");
  g_array_append_val (working->steps, step);
  working->total.number += change;
}

static void
show_factor (LegioPartyView *self, const LegioClash *clash, const LegioParty *party,
             const LegioParty *foe)
{
  g_autoptr (LegioWorking) working = NULL;
  g_autofree char *sentence = NULL;

  if (foe != NULL)
    {
      const LegioSubject subject = legio_clash_subject (clash, party, foe);

      working = legio_table_evaluate (
          clash->ledger->muster->book.bindings[legio_clash_table (clash)]->table, &subject);
    }
  /* In place of a number it has a sentence, which is too wide for a working. */
  if (working != NULL && working->total.kind != LEGIO_VALUE_NUMBER)
    {
      g_autofree char *reason = legio_value_describe (working->total);

      sentence = g_strdup_printf (_ ("%s: %s"), _ ("To hit"), reason);
      g_clear_pointer (&working, legio_working_free);
    }
  legio_label_show (self->no_factor, sentence);
  if (working != NULL)
    add_change (working, MAX (party->factor_change * LEGIO_POINT, -working->total.number));
  legio_working_view_show (self->factor, working, _ ("To hit"));
  gtk_widget_set_visible (self->factor_line, foe != NULL);
}

/* One that is yet to shoot at its attacker shows the factor for that. */
static void
show_next_factor (LegioPartyView *self, const LegioClash *clash, const LegioParty *party)
{
  LegioDeclaration attack = *clash->declaration;

  attack.kind = LEGIO_DECLARE_ATTACK;
  LEGIO_FOREACH_PARTY (foe, clash->declaration)
    if (foe->target == party->body && legio_clash_draws_fire (clash, foe))
      {
        show_factor (self, &(LegioClash){ clash->ledger, &attack }, party, foe);
        return;
      }
  show_factor (self, clash, party, find_foe (clash->declaration, party));
}

/* Such as "Morale 75 (Elite: +5; No shield: −5)". */
static void
add_working (GString *lines, const LegioTable *table, const LegioWorking *working)
{
  g_autoptr (GString) steps = g_string_new (NULL);
  g_autofree char *total = legio_value_describe (working->total);

  for (guint i = 1; i < working->steps->len; i++)
    {
      const LegioStep *step = &g_array_index (working->steps, LegioStep, i);
      g_autofree char *purpose = legio_step_describe (step);
      g_autofree char *amount = legio_step_describe_amount (step);

      legio_text_add (steps, "; ", "%s: %s", purpose, amount);
    }
  legio_text_add (lines, "\n", "%s %s", table->name, total);
  if (steps->len > 0)
    g_string_append_printf (lines, " (%s)", steps->str);
}

/* Its morale is that against the first that would hit it. */
static char *
describe_disorder_and_morale (const LegioClash *clash, const LegioParty *party)
{
  const LegioRulebook *book = &clash->ledger->muster->book;
  g_autoptr (LegioWorking) disorder = legio_clash_explain_disorder (clash, party);
  g_autoptr (LegioWorking) morale = legio_clash_explain_morale (clash, party);
  GString *lines = g_string_new (NULL);

  if (disorder != NULL && disorder->total.number != 0)
    add_working (lines, book->bindings[LEGIO_GAME_DISORDER]->table, disorder);
  if (morale != NULL)
    {
      add_change (morale, party->morale_change * LEGIO_POINT);
      add_working (lines, book->bindings[LEGIO_GAME_MORALE]->table, morale);
    }
  return g_string_free (lines, FALSE);
}

static void
update_controls (LegioPartyView *self, const LegioTabletopModel *model, const LegioParty *party)
{
  const LegioClash clash = legio_tabletop_model_clash (model);
  const gboolean melee = model->fight->kind == LEGIO_DECLARE_MELEE;
  const gboolean evades = melee && legio_clash_may_evade (&clash, party);
  g_autoptr (GArray) enemies = list_enemies (model, self->body);
  guint index;

  LEGIO_FOREACH_CHILD (control, self->situations)
    {
      const LegioSituation *situation = g_object_get_data (G_OBJECT (control), SITUATION_KEY);

      gtk_widget_set_visible (control, legio_clash_offers (&clash, party, situation));
      legio_situation_control_set (control, situation, &party->situation);
    }
  if (legio_picks_find (enemies, party->target, &index))
    gtk_drop_down_set_selected (self->target, index);
  if (party->weapon != NULL &&
      g_ptr_array_find (legio_ledger_unit (model->then, self->body)->weapons, party->weapon,
                        &index))
    gtk_drop_down_set_selected (self->weapon, index + 1);

  g_object_set (self->attacking, "active", party->attacking, "visible", melee, NULL);
  g_object_set (self->later, "active", party->later_round, "visible", melee, NULL);
  gtk_spin_button_set_value (self->factor_change, party->factor_change);
  gtk_spin_button_set_value (self->morale_change, party->morale_change);
  gtk_widget_set_visible (self->evade, evades);
  gtk_widget_set_visible (self->caught, evades && model->then->bodies[self->body].open);
  gtk_widget_set_visible (
      self->leave, model->tabletop->ledger->phase == LEGIO_PHASE_MOVE &&
                       legio_ledger_unit (model->then, self->body)->side == model->then->mover &&
                       legio_ledger_in_contact (model->then, self->body, LEGIO_NO_BODY));
}

static const char *
describe_role (const LegioDeclaration *fight, const LegioParty *party)
{
  const gboolean leads = party == legio_declaration_party (fight, 0);

  switch (fight->kind)
    {
    case LEGIO_DECLARE_SHOT:
      return party->target != LEGIO_NO_BODY ? _ ("Shoots") : _ ("Is shot at");
    case LEGIO_DECLARE_CATAPULT:
      return leads ? _ ("Shoots") : _ ("Is hit");
    case LEGIO_DECLARE_TRAMPLE:
      return leads ? _ ("Tramples") : _ ("Is trampled");
    default:
      if (party->later_round)
        return _ ("Fights on");
      return party->attacking ? _ ("Attacks") : _ ("Defends");
    }
}

static void
update (LegioTabletopView *view, LegioTabletopModel *model)
{
  LegioPartyView *self = LEGIO_PARTY_VIEW (view);
  const LegioParty *party = party_of (self, model);
  const LegioClash clash = legio_tabletop_model_clash (model);
  g_autofree char *name = NULL;
  g_autofree char *equipment = NULL;
  g_autofree char *role = NULL;
  g_autofree char *morale = NULL;
  g_autofree char *stands = NULL;
  guint n_stands;

  if (party == NULL)
    return;

  name = legio_ledger_describe_body (model->then, self->body);
  equipment = legio_unit_describe (legio_ledger_unit (model->then, self->body)->row->unit);
  n_stands = legio_ledger_stands (model->then, self->body, legio_clash_hits (&clash, party));
  stands = g_strdup_printf (ngettext ("%u stand", "%u stands", n_stands), n_stands);
  role = g_strjoin (" · ", describe_role (model->fight, party), stands, equipment, NULL);
  morale = describe_disorder_and_morale (&clash, party);
  g_object_set (self, "title", name, "text", role, "detail", morale, NULL);
  show_next_factor (self, &clash, party);
  update_controls (self, model, party);
}

static void
offer_choices (LegioPartyView *self, const LegioTabletopModel *model, const LegioParty *party)
{
  GtkStringList *targets = GTK_STRING_LIST (gtk_drop_down_get_model (self->target));
  GtkStringList *names = GTK_STRING_LIST (gtk_drop_down_get_model (self->weapon));
  const GPtrArray *weapons = legio_ledger_unit (model->then, self->body)->weapons;
  const gboolean has_target = party->target != LEGIO_NO_BODY;
  g_autoptr (GArray) enemies = list_enemies (model, self->body);

  for (guint i = 0; i < enemies->len; i++)
    {
      const int enemy = g_array_index (enemies, int, i);
      g_autofree char *number = legio_ledger_describe_number (model->then, enemy);
      g_autofree char *name = legio_text_start (
          legio_row_title (legio_ledger_unit (model->then, enemy)->row), MAX_NAME);

      /* Translators: the number and name of the unit that another fights or shoots at. */
      gtk_string_list_take (targets, g_strdup_printf (_ ("Against No. %s %s"), number, name));
    }
  gtk_string_list_append (names, _ ("Its best weapon"));
  LEGIO_FOREACH (const LegioOption, weapon, weapons)
    gtk_string_list_append (names, weapon->name);
  gtk_widget_set_visible (GTK_WIDGET (self->target), has_target && enemies->len > 1);
  gtk_widget_set_visible (GTK_WIDGET (self->weapon), has_target && weapons->len > 1 &&
                                                         model->fight->kind == LEGIO_DECLARE_SHOT);
}

GtkWidget *
legio_party_view_new (LegioTabletopModel *model, const LegioParty *party)
{
  LegioPartyView *self = g_object_new (LEGIO_TYPE_PARTY_VIEW, NULL);

  self->body = party->body;
  offer_choices (self, model, party);
  LEGIO_FOREACH (LegioSituation, situation, model->then->muster->rules->dice.situations)
    {
      GtkWidget *control = legio_situation_control_new (situation, G_CALLBACK (on_ticked), self);

      g_object_set_data (G_OBJECT (control), SITUATION_KEY, situation);
      legio_control_make_narrow (control);
      gtk_box_append (GTK_BOX (self->situations), control);
    }
  legio_tabletop_view_attach (self, model);
  return GTK_WIDGET (self);
}

static void
legio_party_view_class_init (LegioPartyViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_TABLETOP_VIEW_CLASS (klass)->update = update;

  g_type_ensure (LEGIO_TYPE_WORKING_VIEW);
  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("tabletop/party-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioPartyView, factor);
  gtk_widget_class_bind_template_child (widget_class, LegioPartyView, no_factor);
  gtk_widget_class_bind_template_child (widget_class, LegioPartyView, target);
  gtk_widget_class_bind_template_child (widget_class, LegioPartyView, weapon);
  gtk_widget_class_bind_template_child (widget_class, LegioPartyView, situations);
  gtk_widget_class_bind_template_child (widget_class, LegioPartyView, evade);
  gtk_widget_class_bind_template_child (widget_class, LegioPartyView, caught);
  gtk_widget_class_bind_template_child (widget_class, LegioPartyView, leave);
  gtk_widget_class_bind_template_child (widget_class, LegioPartyView, attacking);
  gtk_widget_class_bind_template_child (widget_class, LegioPartyView, later);
  gtk_widget_class_bind_template_child (widget_class, LegioPartyView, factor_line);
  gtk_widget_class_bind_template_child (widget_class, LegioPartyView, factor_change);
  gtk_widget_class_bind_template_child (widget_class, LegioPartyView, morale_change);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
  gtk_widget_class_bind_template_callback (widget_class, on_caught);
  gtk_widget_class_bind_template_callback (widget_class, on_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_evade);
  gtk_widget_class_bind_template_callback (widget_class, on_leave);
}

static void
legio_party_view_init (LegioPartyView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
  legio_control_make_narrow (GTK_WIDGET (self->target));
  legio_control_make_narrow (GTK_WIDGET (self->weapon));
  legio_control_make_narrow (GTK_WIDGET (self->later));
}
