/* SPDX-License-Identifier: MIT */

#include "app/roster/roster-model.h"

#include "app/base/signals.h"
#include "app/roster/row-item.h"
#include "core/army/fit/collection.h"
#include "files/document/roster-document.h"

struct _LegioRosterModel {
  GObject parent_instance;

  LegioWorkspace *workspace;
  LegioOpenDocument *open_document;
  LegioRoster *roster;
  LegioVerdict *verdict;
  LegioRoster *collection;
  GListStore *items; /* owned by `selection` */
  GtkSingleSelection *selection;
};

G_DEFINE_FINAL_TYPE (LegioRosterModel, legio_roster_model, G_TYPE_OBJECT)

static guint changed_signal;

static void
emit_changed (LegioRosterModel *self)
{
  g_signal_emit (self, changed_signal, 0);
}

/* The one row of `after` that `before` lacks, or LEGIO_NO_ROW if there are more or none. */
static guint
find_edited_row (const GPtrArray *before, const GPtrArray *after)
{
  const guint shared = MIN (before->len, after->len);
  guint head = 0;
  guint tail = 0;

  while (head < shared && before->pdata[head] == after->pdata[head])
    head++;
  while (head + tail < shared &&
         before->pdata[before->len - tail - 1] == after->pdata[after->len - tail - 1])
    tail++;
  return head + tail + 1 == after->len ? head : LEGIO_NO_ROW;
}

/* The selection moves to the edited row, so that the player sees what an undo did. */
static guint
choose_selection (LegioRosterModel *self, const LegioRoster *after)
{
  const LegioRow *selected = legio_roster_model_get_row (self);
  guint index = find_edited_row (self->roster->rows, after->rows);

  if (index != LEGIO_NO_ROW ||
      (selected != NULL && legio_roster_find_key (after, selected->key, &index)))
    return index;
  return selected != NULL ? MIN (legio_roster_model_get_selected (self), after->rows->len - 1) : 0;
}

/* Updates the items that stay, then adds or removes items at the end. */
static void
update_items (LegioRosterModel *self)
{
  const guint length = self->roster->rows->len;
  const guint had = g_list_model_get_n_items (G_LIST_MODEL (self->items));
  const guint kept = MIN (had, length);
  const GPtrArray *problems = self->verdict->problems;
  g_autofree const LegioProblem **worst = g_new0 (const LegioProblem *, length);
  g_autoptr (GPtrArray) added = g_ptr_array_new_with_free_func (g_object_unref);

  LEGIO_FOREACH (const LegioProblem, problem, problems)
    if (problem->row < length && worst[problem->row] == NULL)
      worst[problem->row] = problem;

  for (guint i = 0; i < length; i++)
    {
      g_autoptr (LegioRowItem) item =
          i < kept ? g_list_model_get_item (G_LIST_MODEL (self->items), i) : legio_row_item_new (i);

      legio_row_item_update (item, self->roster, worst[i]);
      if (i >= kept)
        g_ptr_array_add (added, g_steal_pointer (&item));
    }
  if (had != length)
    g_list_store_splice (self->items, kept, had - kept, added->pdata, added->len);
}

static void
on_document_changed (LegioRosterModel *self)
{
  const LegioRoster *roster =
      legio_document_get_roster (legio_open_document_get_current (self->open_document));
  const guint selected = self->roster != NULL ? choose_selection (self, roster) : 0;
  LegioVerdict *old_verdict = self->verdict; /* the items borrow its problems */

  g_clear_pointer (&self->roster, legio_roster_unref);
  self->roster = legio_roster_ref (roster);
  self->verdict = legio_check (roster, legio_roster_model_get_lists (self));

  g_signal_handlers_block_by_func (self->selection, emit_changed, self);
  update_items (self);
  legio_roster_model_select (self, selected);
  g_signal_handlers_unblock_by_func (self->selection, emit_changed, self);
  g_clear_pointer (&old_verdict, legio_verdict_free);
  emit_changed (self);
}

/* Takes `roster`. */
static LegioDocument *
document_for (LegioRosterModel *self, LegioRoster *roster)
{
  g_autoptr (LegioRoster) taken = roster;

  return legio_document_new_roster (taken, legio_roster_model_get_catalog (self));
}

/* After a save the file has the current costs, so no row is reported as having changed its cost. */
static void
on_document_saved (LegioRosterModel *self)
{
  LegioRoster *roster = legio_roster_model_begin (self);

  legio_roster_forget_saved_costs (roster);
  legio_open_document_amend (self->open_document, document_for (self, roster));
}

LegioRosterModel *
legio_roster_model_new (LegioWorkspace *workspace, LegioOpenDocument *open_document)
{
  LegioRosterModel *self = g_object_new (LEGIO_TYPE_ROSTER_MODEL, NULL);

  self->workspace = g_object_ref (workspace);
  self->open_document = g_object_ref (open_document);
  legio_connect (open_document, "changed", on_document_changed, self);
  legio_connect (open_document, "saved", on_document_saved, self);
  on_document_changed (self);
  return self;
}

LegioWorkspace *
legio_roster_model_get_workspace (LegioRosterModel *self)
{
  return self->workspace;
}

LegioCatalog *
legio_roster_model_get_catalog (LegioRosterModel *self)
{
  return legio_open_document_get_current (self->open_document)->catalog;
}

const GPtrArray *
legio_roster_model_get_lists (LegioRosterModel *self)
{
  return legio_catalog_get_lists (legio_roster_model_get_catalog (self), self->roster->rules);
}

const LegioRoster *
legio_roster_model_get_roster (LegioRosterModel *self)
{
  return self->roster;
}

const LegioVerdict *
legio_roster_model_get_verdict (LegioRosterModel *self)
{
  return self->verdict;
}

LegioOpenDocument *
legio_roster_model_get_open_document (LegioRosterModel *self)
{
  return self->open_document;
}

const LegioRoster *
legio_roster_model_get_collection (LegioRosterModel *self)
{
  return self->collection != NULL && legio_collection_serves (self->collection, self->roster, NULL)
             ? self->collection
             : NULL;
}

void
legio_roster_model_set_collection (LegioRosterModel *self, const LegioRoster *collection)
{
  LegioRoster *before = self->collection;

  if (collection == before)
    return;
  self->collection = collection != NULL ? legio_roster_ref (collection) : NULL;
  emit_changed (self);
  g_clear_pointer (&before, legio_roster_unref);
}

GtkSingleSelection *
legio_roster_model_get_selection (LegioRosterModel *self)
{
  return self->selection;
}

guint
legio_roster_model_get_selected (LegioRosterModel *self)
{
  const guint index = gtk_single_selection_get_selected (self->selection);

  return index < self->roster->rows->len ? index : LEGIO_NO_ROW;
}

const LegioRow *
legio_roster_model_get_row (LegioRosterModel *self)
{
  const guint index = legio_roster_model_get_selected (self);

  return index != LEGIO_NO_ROW ? legio_roster_row (self->roster, index) : NULL;
}

void
legio_roster_model_select (LegioRosterModel *self, guint index)
{
  if (index < self->roster->rows->len)
    gtk_single_selection_set_selected (self->selection, index);
}

LegioRoster *
legio_roster_model_begin (LegioRosterModel *self)
{
  return legio_roster_copy (self->roster);
}

void
legio_roster_model_commit (LegioRosterModel *self, LegioRoster *roster, const char *gesture)
{
  legio_open_document_edit (self->open_document, document_for (self, roster), gesture);
}

static void
legio_roster_model_finalize (GObject *object)
{
  LegioRosterModel *self = LEGIO_ROSTER_MODEL (object);

  g_object_unref (self->selection);
  legio_verdict_free (self->verdict);
  legio_roster_unref (self->roster);
  g_clear_pointer (&self->collection, legio_roster_unref);
  g_object_unref (self->open_document);
  g_object_unref (self->workspace);
  G_OBJECT_CLASS (legio_roster_model_parent_class)->finalize (object);
}

static void
legio_roster_model_class_init (LegioRosterModelClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_roster_model_finalize;
  changed_signal = legio_signal_new (klass, "changed");
}

static void
legio_roster_model_init (LegioRosterModel *self)
{
  self->items = g_list_store_new (LEGIO_TYPE_ROW_ITEM);
  self->selection = gtk_single_selection_new (G_LIST_MODEL (self->items));
  legio_connect (self->selection, "notify::selected", emit_changed, self);
}
