/* SPDX-License-Identifier: MIT */

#include "app/tabletop/tabletop-model.h"

#include "app/base/signals.h"
#include "files/document/tabletop-document.h"

G_DEFINE_FINAL_TYPE (LegioTabletopModel, legio_tabletop_model, G_TYPE_OBJECT)

static guint changed_signal;
static guint proposed_signal;
static guint refused_signal;

static LegioDeclaration *
dup_next_step (LegioTabletopModel *self)
{
  LegioDeclaration *step = legio_declaration_copy (self->fight);

  if (self->must_attack)
    step->kind = LEGIO_DECLARE_ATTACK;
  return step;
}

static gboolean
try_fight (LegioTabletopModel *self)
{
  const LegioClash clash = legio_tabletop_model_clash (self);
  g_autoptr (LegioDeclaration) step = NULL;

  g_clear_pointer (&self->so_far, legio_ruling_unref);
  g_clear_error (&self->refusal);
  if (self->fight == NULL)
    return TRUE;

  self->must_attack = legio_clash_needs_attack (&clash);
  step = dup_next_step (self);
  self->so_far = legio_tabletop_try (self->tabletop, step, &self->refusal);
  return self->so_far != NULL;
}

/* Tries the fight with as many of its dice as are still for what they were rolled for. One that is
 * refused whatever its dice keeps them all, for when it is put right. */
static void
try_changed_fight (LegioTabletopModel *self)
{
  g_autoptr (LegioRuling) before = self->so_far != NULL ? g_steal_pointer (&self->so_far)
                                                        : g_steal_pointer (&self->last_allowed);
  GByteArray *dice = self->fight != NULL ? self->fight->dice : NULL;
  const guint n_typed = dice != NULL ? dice->len : 0;
  g_autofree guint8 *typed = n_typed > 0 ? g_memdup2 (dice->data, n_typed) : NULL;

  g_clear_pointer (&self->last_allowed, legio_ruling_unref);
  for (try_fight (self); n_typed > 0 && dice->len > 0; try_fight (self))
    {
      if (before != NULL && self->so_far != NULL &&
          legio_ruling_count_like_dice (before, self->so_far) == dice->len)
        break;
      g_byte_array_set_size (dice, dice->len - 1);
    }
  if (n_typed > 0 && self->so_far == NULL)
    {
      g_byte_array_append (dice, typed, n_typed);
      self->last_allowed = g_steal_pointer (&before);
    }
  self->n_dropped = n_typed > 0 ? n_typed - dice->len : 0;
}

void
legio_tabletop_model_review (LegioTabletopModel *self)
{
  try_changed_fight (self);
  g_signal_emit (self, changed_signal, 0);
}

/* It keeps the kind of the last fight, if the picks allow it, and with `keep` its choices too. Who
 * attacks depends on the phase, which depends on the fight, so that is proposed twice. */
static void
propose (LegioTabletopModel *self, gboolean keep)
{
  const LegioLedger *ledger = self->tabletop->ledger;
  g_autoptr (LegioDeclaration) earlier = g_steal_pointer (&self->fight);
  LegioDeclarationKind kind = earlier != NULL ? earlier->kind : LEGIO_DECLARE_MELEE;
  const gboolean was_melee =
      earlier != NULL && kind == LEGIO_DECLARE_MELEE && earlier->parties->len > 0;

  self->n_brought = 0;
  g_clear_pointer (&self->then, legio_ledger_free);
  if ((earlier != NULL && legio_picks_allow (ledger, self->picks, kind)) ||
      legio_picks_suggest (ledger, self->picks, &kind))
    {
      g_autoptr (LegioDeclaration) rough = NULL;

      if (kind == LEGIO_DECLARE_MELEE && !was_melee)
        legio_picks_complete_melees (ledger, self->picks);
      rough = legio_picks_propose (ledger, self->picks, kind, NULL);
      self->then = legio_ledger_copy (ledger);
      legio_ledger_advance_to (self->then, rough);
      self->fight = legio_picks_propose (self->then, self->picks, kind, keep ? earlier : NULL);
      if (keep && earlier != NULL)
        g_byte_array_append (self->fight->dice, earlier->dice->data, earlier->dice->len);
    }
  try_changed_fight (self);
  g_signal_emit (self, proposed_signal, 0);
  g_signal_emit (self, changed_signal, 0);
}

static void
drop_unlisted_picks (LegioTabletopModel *self)
{
  for (guint i = self->picks->len; i-- > 0;)
    if (!legio_ledger_lists (self->tabletop->ledger, g_array_index (self->picks, int, i)))
      g_array_remove_index (self->picks, i);
}

static void
follow_document (LegioTabletopModel *self)
{
  const LegioTabletop *current = legio_open_document_get_current (self->open_document)->data;
  g_autoptr (LegioTabletop) before G_GNUC_UNUSED = NULL;

  if (current == self->tabletop)
    return;

  before = self->tabletop;
  self->tabletop = legio_tabletop_ref (current);
  self->attacked = FALSE;
  g_array_set_size (self->picks, 0);
  propose (self, FALSE);
}

static LegioDocument *
wrap (LegioTabletopModel *self, const LegioTabletop *tabletop)
{
  return legio_document_new_tabletop (
      tabletop, legio_open_document_get_current (self->open_document)->catalog);
}

/* Takes `tabletop`. */
static void
commit (LegioTabletopModel *self, LegioTabletop *tabletop)
{
  g_autoptr (LegioTabletop) before G_GNUC_UNUSED = self->tabletop;

  self->tabletop = tabletop;
  drop_unlisted_picks (self);
  propose (self, TRUE);
  legio_open_document_edit (self->open_document, wrap (self, tabletop), NULL);
  legio_open_document_flush_draft (self->open_document);
}

LegioTabletopModel *
legio_tabletop_model_new (LegioOpenDocument *open_document)
{
  LegioTabletopModel *self = g_object_new (LEGIO_TYPE_TABLETOP_MODEL, NULL);

  self->open_document = g_object_ref (open_document);
  legio_connect (open_document, "changed", follow_document, self);
  follow_document (self);
  return self;
}

void
legio_tabletop_model_declare_all (LegioTabletopModel *self, const GPtrArray *declarations)
{
  g_autoptr (LegioTabletop) next = legio_tabletop_copy (self->tabletop);
  g_autoptr (GError) error = NULL;

  LEGIO_FOREACH (const LegioDeclaration, declaration, declarations)
    {
      if (!legio_tabletop_declare (next, declaration, &error))
        {
          g_signal_emit (self, refused_signal, 0, error->message);
          return;
        }
      if (declaration->kind != LEGIO_DECLARE_HITS && declaration->kind != LEGIO_DECLARE_BARRED)
        g_array_set_size (self->picks, 0);
    }
  self->attacked = FALSE;
  if (declarations->len > 0)
    commit (self, g_steal_pointer (&next));
}

static void
declare_one (LegioTabletopModel *self, LegioDeclaration *declaration)
{
  g_autoptr (GPtrArray) one = g_ptr_array_new ();

  g_ptr_array_add (one, declaration);
  legio_tabletop_model_declare_all (self, one);
}

void
legio_tabletop_model_declare (LegioTabletopModel *self, LegioDeclarationKind kind, int body,
                              LegioPoints value)
{
  g_autoptr (LegioDeclaration) declaration = legio_declaration_new (kind, body, value);

  declare_one (self, declaration);
}

static gboolean
join (LegioTabletopModel *self, int escort)
{
  const LegioLedger *ledger = self->tabletop->ledger;
  const int general = self->picks->len == 1 ? g_array_index (self->picks, int, 0) : LEGIO_NO_BODY;
  g_autoptr (LegioDeclaration) declaration = NULL;

  if (general == LEGIO_NO_BODY || general == escort ||
      !legio_ledger_unit (ledger, general)->commander ||
      legio_ledger_are_enemies (ledger, general, escort))
    return FALSE;

  declaration = legio_declaration_new (LEGIO_DECLARE_JOIN, LEGIO_NO_BODY, 0);
  legio_declaration_add (declaration, general, escort);
  declare_one (self, declaration);
  return TRUE;
}

void
legio_tabletop_model_toggle (LegioTabletopModel *self, int body)
{
  const LegioLedger *ledger = self->tabletop->ledger;
  const guint before = self->picks->len;
  guint index;

  self->attacked = FALSE;
  if (legio_picks_find (self->picks, body, &index))
    {
      if (index + self->n_brought < before)
        g_array_remove_index (self->picks, index);
    }
  else if (!ledger->muster->refereed)
    g_array_append_val (g_array_set_size (self->picks, 0), body);
  else if (join (self, body))
    return;
  else if (self->picks->len == 0 || ledger->phase != LEGIO_PHASE_SHOOT ||
           (self->fight != NULL && self->fight->kind == LEGIO_DECLARE_MELEE))
    legio_picks_add_melee (ledger, self->picks, body);
  else
    g_array_append_val (self->picks, body);
  propose (self, TRUE);
  self->n_brought = self->picks->len > before ? self->picks->len - before - 1 : 0;
}

void
legio_tabletop_model_clear (LegioTabletopModel *self)
{
  self->attacked = FALSE;
  g_array_set_size (self->picks, 0);
  propose (self, FALSE);
}

void
legio_tabletop_model_swap (LegioTabletopModel *self)
{
  g_autoptr (GArray) before = g_array_copy (self->picks);
  guint n_moved = 0;

  for (guint i = 1; i < before->len; i++)
    if (legio_ledger_are_enemies (self->tabletop->ledger, g_array_index (before, int, 0),
                                  g_array_index (before, int, i)))
      {
        g_array_remove_index (self->picks, i);
        g_array_insert_val (self->picks, n_moved++, g_array_index (before, int, i));
      }
  propose (self, FALSE);
}

void
legio_tabletop_model_set_kind (LegioTabletopModel *self, LegioDeclarationKind kind)
{
  g_clear_pointer (&self->fight, legio_declaration_free);
  self->fight = legio_declaration_new (kind, LEGIO_NO_BODY, 0);
  propose (self, FALSE);
}

/* After the tests and defensive fire, the melee is of those who still come on. */
static void
keep_attackers (LegioTabletopModel *self, const LegioLedger *after)
{
  for (guint i = self->picks->len; i-- > 0;)
    {
      const int body = g_array_index (self->picks, int, i);
      const LegioLedgerBody *now = &after->bodies[body];

      if (now->hits == 0 || now->failed_test > self->then->bodies[body].failed_test ||
          now->fell_back > self->then->bodies[body].fell_back)
        g_array_remove_index (self->picks, i);
    }
}

void
legio_tabletop_model_roll (LegioTabletopModel *self)
{
  g_autoptr (LegioTabletop) next = NULL;
  g_autoptr (LegioDeclaration) step = NULL;
  g_autoptr (GError) error = NULL;

  if (self->fight == NULL)
    return;

  next = legio_tabletop_copy (self->tabletop);
  step = dup_next_step (self);
  if (!legio_tabletop_roll (next, step, &error))
    {
      g_signal_emit (self, refused_signal, 0, error->message);
      return;
    }

  g_byte_array_set_size (self->fight->dice, 0);
  if (self->must_attack)
    keep_attackers (self, next->ledger);
  self->attacked =
      self->must_attack && legio_picks_allow (next->ledger, self->picks, LEGIO_DECLARE_MELEE);
  if (!self->attacked)
    g_array_set_size (self->picks, 0);
  commit (self, g_steal_pointer (&next));
}

gboolean
legio_tabletop_model_add_dice (LegioTabletopModel *self, const char *text, GError **error)
{
  guint before;

  g_return_val_if_fail (self->fight != NULL, FALSE);
  before = self->fight->dice->len;
  if (!legio_declaration_add_dice (self->fight, text, error))
    return FALSE;

  if (!try_fight (self))
    {
      g_propagate_error (error, g_steal_pointer (&self->refusal));
      g_byte_array_set_size (self->fight->dice, before);
      try_fight (self);
      return FALSE;
    }

  self->n_dropped = 0;
  if (self->so_far->wanted == NULL)
    legio_tabletop_model_roll (self);
  else
    g_signal_emit (self, changed_signal, 0);
  return TRUE;
}

void
legio_tabletop_model_take_die_back (LegioTabletopModel *self)
{
  if (self->fight != NULL && self->fight->dice->len > 0)
    g_byte_array_set_size (self->fight->dice, self->fight->dice->len - 1);
  legio_tabletop_model_review (self);
}

/* The turn limit and break point that a scenario's game begins with are no step. */
gboolean
legio_tabletop_model_can_undo (LegioTabletopModel *self)
{
  const LegioTabletop *tabletop = legio_open_document_get_current (self->open_document)->data;

  LEGIO_FOREACH (const LegioRuling, ruling, tabletop->rulings)
    if (ruling->declaration->kind != LEGIO_DECLARE_TURN_LIMIT &&
        ruling->declaration->kind != LEGIO_DECLARE_BREAK_POINT)
      return TRUE;
  return legio_open_document_can_undo (self->open_document);
}

void
legio_tabletop_model_undo (LegioTabletopModel *self)
{
  if (legio_open_document_can_undo (self->open_document))
    legio_open_document_undo (self->open_document);
  else if (legio_tabletop_model_can_undo (self))
    {
      g_autoptr (LegioTabletop) earlier =
          legio_tabletop_rewind (self->tabletop, self->tabletop->rulings->len - 1);

      legio_open_document_undo_to (self->open_document, wrap (self, earlier));
    }
}

static void
legio_tabletop_model_finalize (GObject *object)
{
  LegioTabletopModel *self = LEGIO_TABLETOP_MODEL (object);

  g_clear_pointer (&self->fight, legio_declaration_free);
  g_clear_pointer (&self->then, legio_ledger_free);
  g_clear_pointer (&self->so_far, legio_ruling_unref);
  g_clear_pointer (&self->last_allowed, legio_ruling_unref);
  g_clear_error (&self->refusal);
  g_array_unref (self->picks);
  legio_tabletop_unref (self->tabletop);
  g_object_unref (self->open_document);
  G_OBJECT_CLASS (legio_tabletop_model_parent_class)->finalize (object);
}

static void
legio_tabletop_model_class_init (LegioTabletopModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_tabletop_model_finalize;
  changed_signal = legio_signal_new (klass, "changed");
  proposed_signal = legio_signal_new (klass, "proposed");
  refused_signal = g_signal_new ("refused", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, G_TYPE_STRING);
}

static void
legio_tabletop_model_init (LegioTabletopModel *self)
{
  self->picks = g_array_new (FALSE, FALSE, sizeof (int));
}
