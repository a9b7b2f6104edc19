/* SPDX-License-Identifier: MIT */

#include "app/tabletop/tabletop-start.h"

#include "app/base/resources.h"
#include "app/documents/roster-picker.h"
#include "app/widgets/setters.h"
#include "core/base/text.h"
#include "core/battlefield/random-terrain.h"
#include "core/tabletop/words.h"
#include "files/catalog/roster-rules.h"
#include "files/document/tabletop-document.h"

struct _LegioTabletopStart {
  LegioPage parent_instance;

  LegioRosterPicker *south;
  LegioRosterPicker *north;
  GtkLabel *note;
  GtkWidget *start;

  LegioRoster *rosters[LEGIO_N_SIDES]; /* either may be NULL */
  guint turn_limit;                    /* 0 for the rule set's */
  guint break_point;
};

G_DEFINE_FINAL_TYPE (LegioTabletopStart, legio_tabletop_start, LEGIO_TYPE_PAGE)

static guint started_signal;

static LegioCatalog *
catalog_of (LegioTabletopStart *self)
{
  return legio_workspace_get_catalog (legio_page_get_workspace (LEGIO_PAGE (self)));
}

static void
declare_term (LegioTabletop *tabletop, LegioDeclarationKind kind, guint figure, GPtrArray *warnings)
{
  g_autoptr (LegioDeclaration) term = legio_declaration_new (kind, LEGIO_NO_BODY, figure);
  GError *error = NULL;

  if (figure > 0 && !legio_tabletop_declare (tabletop, term, &error))
    g_ptr_array_add (warnings, error);
}

/* Returns NULL, with no error, until both are chosen. */
static LegioTabletop *
make_tabletop (LegioTabletopStart *self, GPtrArray *warnings, GError **error)
{
  g_autoptr (GPtrArray) rosters =
      g_ptr_array_new_with_free_func ((GDestroyNotify) legio_roster_unref);
  LegioTabletop *tabletop;

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    if (self->rosters[side] != NULL)
      g_ptr_array_add (rosters, legio_roster_renew (self->rosters[side], catalog_of (self)));
  if (rosters->len < LEGIO_N_SIDES)
    return NULL;

  legio_rosters_join (rosters, catalog_of (self), warnings);
  tabletop = legio_tabletop_new (rosters->pdata[LEGIO_SIDE_SOUTH], rosters->pdata[LEGIO_SIDE_NORTH],
                                 legio_seed_pick (), error);
  if (tabletop != NULL)
    {
      declare_term (tabletop, LEGIO_DECLARE_TURN_LIMIT, self->turn_limit, warnings);
      declare_term (tabletop, LEGIO_DECLARE_BREAK_POINT, self->break_point, warnings);
    }
  return tabletop;
}

static void
update (LegioTabletopStart *self)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (GString) note = g_string_new (NULL);
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioTabletop) tabletop = make_tabletop (self, warnings, &error);
  g_autofree char *state = tabletop != NULL && !tabletop->muster->refereed
                               ? legio_ledger_describe_state (tabletop->ledger)
                               : NULL;

  g_string_assign (note, error != NULL ? error->message : "");
  if (state != NULL)
    legio_text_add (note, " ", "%s", state);
  LEGIO_FOREACH (const GError, warning, warnings)
    legio_text_add (note, " ", "%s", warning->message);
  legio_label_show (self->note, note->str);
  legio_widget_set_class (self->note, "error", error != NULL);
  gtk_widget_set_sensitive (self->start, tabletop != NULL);
}

static void
offer_rosters_of (LegioTabletopStart *self, const LegioRules *rules)
{
  g_object_set (self->south, "rules", rules, NULL);
  g_object_set (self->north, "rules", rules, NULL);
}

/* A file may be for another rule set, whose armies are then the ones to offer. */
static void
on_picked (LegioTabletopStart *self, const LegioRoster *roster, LegioRosterPicker *picker)
{
  LegioRoster **slot = &self->rosters[picker == self->south ? LEGIO_SIDE_SOUTH : LEGIO_SIDE_NORTH];

  g_clear_pointer (slot, legio_roster_unref);
  *slot = roster != NULL ? legio_roster_ref (roster) : NULL;
  g_object_set (picker, "chosen", roster != NULL ? legio_roster_title (roster) : NULL, NULL);
  if (roster != NULL)
    offer_rosters_of (self, roster->rules);
  update (self);
}

static void
on_start (LegioTabletopStart *self)
{
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  g_autoptr (LegioTabletop) tabletop = make_tabletop (self, warnings, NULL);
  g_autoptr (LegioOpenDocument) open_document = NULL;

  update (self);
  if (tabletop == NULL)
    return;

  open_document =
      legio_open_document_new (legio_document_new_tabletop (tabletop, catalog_of (self)));
  g_signal_emit (self, started_signal, 0, open_document);
}

LegioPage *
legio_tabletop_start_new (LegioWorkspace *workspace, const LegioRoster *south,
                          const LegioRoster *north)
{
  LegioTabletopStart *self = g_object_new (LEGIO_TYPE_TABLETOP_START, "workspace", workspace, NULL);

  offer_rosters_of (self, legio_workspace_get_rules (workspace));
  on_picked (self, south, self->south);
  on_picked (self, north, self->north);
  return LEGIO_PAGE (self);
}

void
legio_tabletop_start_set_ending (LegioTabletopStart *self, guint turn_limit, guint break_point)
{
  self->turn_limit = turn_limit;
  self->break_point = break_point;
  update (self);
}

static void
legio_tabletop_start_finalize (GObject *object)
{
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    g_clear_pointer (&LEGIO_TABLETOP_START (object)->rosters[side], legio_roster_unref);
  G_OBJECT_CLASS (legio_tabletop_start_parent_class)->finalize (object);
}

static void
legio_tabletop_start_class_init (LegioTabletopStartClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_tabletop_start_finalize;
  started_signal = g_signal_new ("started", G_TYPE_FROM_CLASS (klass), G_SIGNAL_RUN_LAST, 0, NULL,
                                 NULL, NULL, G_TYPE_NONE, 1, LEGIO_TYPE_OPEN_DOCUMENT);

  g_type_ensure (LEGIO_TYPE_ROSTER_PICKER);
  gtk_widget_class_set_template_from_resource (widget_class,
                                               LEGIO_UI ("tabletop/tabletop-start.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioTabletopStart, south);
  gtk_widget_class_bind_template_child (widget_class, LegioTabletopStart, north);
  gtk_widget_class_bind_template_child (widget_class, LegioTabletopStart, note);
  gtk_widget_class_bind_template_child (widget_class, LegioTabletopStart, start);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_start);
}

static void
legio_tabletop_start_init (LegioTabletopStart *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
