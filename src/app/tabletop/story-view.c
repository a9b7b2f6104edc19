/* SPDX-License-Identifier: MIT */

#include "app/tabletop/story-view.h"

#include "app/base/item.h"
#include "app/tabletop/unit-view.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/wrap-box.h"
#include "core/base/text.h"
#include "core/game/story.h"
#include "core/tabletop/score.h"
#include "core/tabletop/words.h"

#include <glib/gi18n.h>

struct _LegioStoryView {
  LegioTabletopView parent_instance;

  GtkWidget *next_melee;
  GtkWidget *other_first;
  GtkLabel *other_first_label;
  LegioUnitView *unit;
  GtkScrolledWindow *scroller;
  GListStore *rulings;

  LegioTabletop *told; /* the game that `rulings` lists */
};

G_DEFINE_FINAL_TYPE (LegioStoryView, legio_story_view, LEGIO_TYPE_TABLETOP_VIEW)
LEGIO_DEFINE_TEXT_ROW (LegioStoryRow, story_row_type, "tabletop/story-row.ui", FALSE)

static void
set_up_row (LegioStoryView *self, GtkListItem *item)
{
  gtk_list_item_set_activatable (item, FALSE);
  gtk_list_item_set_child (item, g_object_new (story_row_type (), NULL));
}

static char *
join_lines (const GPtrArray *lines)
{
  GString *text = g_string_new (NULL);

  legio_phrases_add_lines (text, lines, G_MAXUINT);
  return g_string_free (text, FALSE);
}

static void
bind_row (LegioStoryView *self, GtkListItem *list_item)
{
  const LegioItem *item = gtk_list_item_get_item (list_item);
  const LegioRuling *ruling = item->data;
  g_autofree char *results = join_lines (ruling->results);
  g_autofree char *steps = join_lines (ruling->steps);

  g_object_set (gtk_list_item_get_child (list_item), "title", item->title, "text", results,
                "detail", steps, NULL);
}

static guint
count_shared (const LegioTabletop *a, const LegioTabletop *b)
{
  guint shared = 0;

  while (a != NULL && shared < MIN (a->rulings->len, b->rulings->len) &&
         a->rulings->pdata[shared] == b->rulings->pdata[shared])
    shared++;
  return shared;
}

/* It replaces only the rows of the rulings that the two games do not share. */
static void
tell (LegioStoryView *self, const LegioTabletop *tabletop)
{
  g_autoptr (LegioTabletop) before = g_steal_pointer (&self->told);
  g_autoptr (GPtrArray) items = g_ptr_array_new_with_free_func (g_object_unref);
  const guint shared = count_shared (before, tabletop);
  guint n_dropped = 0;

  for (guint i = shared; before != NULL && i < before->rulings->len; i++)
    n_dropped += ((const LegioRuling *) before->rulings->pdata[i])->results->len > 0;
  for (guint i = tabletop->rulings->len; i-- > shared;)
    {
      const LegioRuling *ruling = tabletop->rulings->pdata[i];

      if (ruling->results->len > 0)
        legio_items_add (items, ruling)->title =
            tabletop->muster->refereed
                ? legio_phase_describe (ruling->phase, ruling->turn,
                                        tabletop->muster->names[ruling->mover])
                : NULL;
    }
  self->told = legio_tabletop_ref (tabletop);
  g_list_store_splice (self->rulings, 0, n_dropped, items->pdata, items->len);
  if (items->len > 0)
    gtk_widget_activate_action (gtk_scrolled_window_get_child (self->scroller),
                                "list.scroll-to-item", "u", 0);
}

/* A body whose continuing melee is yet to be fought in this phase, or LEGIO_NO_BODY. */
static int
find_next_melee (const LegioLedger *ledger)
{
  for (int body = 0; body < ledger->n_bodies && ledger->phase == LEGIO_PHASE_MELEE; body++)
    if (legio_ledger_in_contact (ledger, body, LEGIO_NO_BODY) && !ledger->bodies[body].has_acted)
      return body;
  return LEGIO_NO_BODY;
}

static void
on_next_melee (LegioStoryView *self)
{
  LegioTabletopModel *model = legio_tabletop_view_get_model (self);
  const int body = find_next_melee (model->tabletop->ledger);

  if (body != LEGIO_NO_BODY && model->picks->len == 0)
    legio_tabletop_model_toggle (model, body);
}

static void
on_other_first (LegioStoryView *self)
{
  LegioTabletopModel *model = legio_tabletop_view_get_model (self);

  legio_tabletop_model_declare (model, LEGIO_DECLARE_FIRST, LEGIO_NO_BODY,
                                legio_side_other (model->tabletop->ledger->first));
}

static const char *
advise_on_pick (const LegioLedger *ledger, int body)
{
  if (ledger->bodies[body].hits + ledger->bodies[body].by_shots.hits == 0)
    return _ ("It is out of the game. If it is still on the table, give it back a hit.");
  if (legio_ledger_unit (ledger, body)->commander)
    return _ ("Now pick the unit that he joins.");
  if (ledger->bodies[body].tramples)
    return _ ("Now pick each friend that it falls back through.");
  if (ledger->phase == LEGIO_PHASE_SHOOT && legio_ledger_unit (ledger, body)->weapons->len > 0)
    return _ ("Now pick its target, and any others that shoot with it.");
  return _ ("Now pick the enemy that it attacks, and any others in the melee.");
}

static gboolean
has_just_stampeded (const LegioTabletop *tabletop)
{
  const GPtrArray *rulings = tabletop->rulings;
  const LegioRuling *last = rulings->len > 0 ? rulings->pdata[rulings->len - 1] : NULL;

  if (last != NULL)
    LEGIO_FOREACH_PARTY (party, last->declaration)
      if (tabletop->ledger->bodies[party->body].tramples &&
          tabletop->ledger->bodies[party->body].hits > 0)
        return TRUE;
  return FALSE;
}

static const char *
advise (const LegioTabletopModel *model)
{
  const LegioLedger *ledger = model->tabletop->ledger;

  if (!ledger->muster->refereed)
    return _ ("Play by the rule book, and tick a box for each hit. A unit counts as lost when all "
              "its boxes are ticked.");
  if (ledger->ending != LEGIO_ENDING_NONE)
    return _ ("The game is over. Print gives its account.");
  if (model->picks->len > 0)
    return advise_on_pick (ledger, g_array_index (model->picks, int, 0));
  if (has_just_stampeded (model->tabletop))
    return _ ("If friends are in its way, pick the unit that tramples, and then each of them.");
  if (legio_ledger_is_broken (ledger, LEGIO_SIDE_SOUTH) ||
      legio_ledger_is_broken (ledger, LEGIO_SIDE_NORTH))
    return _ ("An army has broken. Finish this phase, and the game ends with it.");
  if (ledger->phase == LEGIO_PHASE_SHOOT)
    return _ ("Both sides shoot, engines first. Pick a unit, and then its target.");
  if (ledger->phase == LEGIO_PHASE_MOVE)
    return _ ("Move the figures. For an attack, pick the attacker, and then its enemy.");
  return find_next_melee (ledger) != LEGIO_NO_BODY
             ? _ ("A melee goes on from the last round. For a new one, pick the attacker, and "
                  "then its enemy.")
             : _ ("For each melee, pick the attacker, and then its enemy.");
}

/* What house rules lack is told until the game is under way. */
static char *
describe_warnings (const LegioTabletop *tabletop)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  GString *text = g_string_new (NULL);

  if (tabletop->muster->refereed && tabletop->rulings->len == 0)
    legio_rulebook_add_warnings (&tabletop->muster->book, warnings);
  LEGIO_FOREACH (const GError, warning, warnings)
    legio_text_add (text, " ", "%s", warning->message);
  return g_string_free (text, FALSE);
}

static void
update (LegioTabletopView *view, LegioTabletopModel *model)
{
  LegioStoryView *self = LEGIO_STORY_VIEW (view);
  const LegioLedger *ledger = model->tabletop->ledger;
  const gboolean idle =
      ledger->muster->refereed && ledger->ending == LEGIO_ENDING_NONE && model->picks->len == 0;
  g_autofree char *warnings = describe_warnings (model->tabletop);
  g_autofree char *other = g_strdup_printf (
      _ ("Let %s Move First"), ledger->muster->names[legio_side_other (ledger->first)]);

  g_object_set (self, "text", advise (model), "detail", warnings, NULL);
  gtk_label_set_label (self->other_first_label, other);
  legio_widget_set_label (self->other_first, "%s", other);
  gtk_widget_set_visible (self->other_first, idle && ledger->phase == LEGIO_PHASE_SHOOT &&
                                                 ledger->mover == ledger->first);
  gtk_widget_set_visible (self->next_melee, idle && find_next_melee (ledger) != LEGIO_NO_BODY);
  if (self->told != model->tabletop)
    tell (self, model->tabletop);
}

void
legio_story_view_show (LegioStoryView *self, LegioTabletopModel *model)
{
  legio_tabletop_view_attach (self->unit, model);
  legio_tabletop_view_attach (self, model);
}

static void
legio_story_view_finalize (GObject *object)
{
  g_clear_pointer (&LEGIO_STORY_VIEW (object)->told, legio_tabletop_unref);
  G_OBJECT_CLASS (legio_story_view_parent_class)->finalize (object);
}

static void
legio_story_view_class_init (LegioStoryViewClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  LEGIO_TABLETOP_VIEW_CLASS (klass)->update = update;
  G_OBJECT_CLASS (klass)->finalize = legio_story_view_finalize;

  g_type_ensure (LEGIO_TYPE_ITEM);
  g_type_ensure (LEGIO_TYPE_UNIT_VIEW);
  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("tabletop/story-view.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioStoryView, next_melee);
  gtk_widget_class_bind_template_child (widget_class, LegioStoryView, other_first);
  gtk_widget_class_bind_template_child (widget_class, LegioStoryView, other_first_label);
  gtk_widget_class_bind_template_child (widget_class, LegioStoryView, unit);
  gtk_widget_class_bind_template_child (widget_class, LegioStoryView, scroller);
  gtk_widget_class_bind_template_child (widget_class, LegioStoryView, rulings);
  gtk_widget_class_bind_template_callback (widget_class, bind_row);
  gtk_widget_class_bind_template_callback (widget_class, legio_has_text);
  gtk_widget_class_bind_template_callback (widget_class, on_next_melee);
  gtk_widget_class_bind_template_callback (widget_class, on_other_first);
  gtk_widget_class_bind_template_callback (widget_class, set_up_row);
}

static void
legio_story_view_init (LegioStoryView *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
