/* SPDX-License-Identifier: MIT */

#include "app/battle/army-slot.h"

#include "app/base/properties.h"
#include "app/battle/battle-edits.h"
#include "app/battle/roster-link.h"
#include "app/documents/roster-picker.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/setters.h"
#include "app/widgets/toast.h"
#include "core/army/check.h"
#include "core/battlefield/battle-words.h"
#include "core/battlefield/deploy.h"
#include "core/battlefield/effects.h"
#include "files/catalog/roster-rules.h"
#include "files/document/battle-armies.h"
#include "files/document/battle-document.h"
#include "files/document/roster-document.h"

#include <glib/gi18n.h>

struct _LegioArmySlot {
  LegioBattlePane parent_instance;

  GtkLabel *heading;
  LegioRosterPicker *picker;
  GtkWidget *line_up;
  GtkLabel *size;
  GtkLabel *illegality;
  GtkLabel *strays;
  GtkLabel *hindrances;
  GtkLabel *notes;

  LegioSide side;
  LegioRosterLink *link;
  LegioBattle *shown;
  char *news;
};

G_DEFINE_FINAL_TYPE (LegioArmySlot, legio_army_slot, LEGIO_TYPE_BATTLE_PANE)

enum { PROP_SIDE = 1, PROP_NEWS, N_PROPS };

static GParamSpec *properties[N_PROPS];

static const LegioRoster *
roster_of (LegioArmySlot *self)
{
  return legio_battle_pane_get_battle (self)->deployments[self->side].roster;
}

static char *
describe_size (const LegioRoster *roster)
{
  const guint n_units = legio_roster_units (roster);
  GString *text = g_string_new (NULL);

  g_string_printf (text, ngettext ("%u unit", "%u units", n_units), n_units);
  if (!legio_roster_costs_are_counts (roster))
    {
      g_autofree char *cost =
          legio_measure_describe (roster->rules->measure, legio_roster_points (roster));

      legio_text_add (text, " · ", "%s", cost);
    }
  return g_string_free (text, FALSE);
}

/* NULL for a legal army. */
static char *
describe_illegality (const LegioRoster *roster, LegioCatalog *catalog)
{
  g_autoptr (LegioVerdict) verdict =
      roster != NULL ? legio_check (roster, legio_catalog_get_lists (catalog, roster->rules))
                     : NULL;

  if (verdict == NULL || verdict->legal)
    return NULL;
  return g_strdup_printf ("%s: %s", _ ("Illegal"),
                          ((LegioProblem *) verdict->problems->pdata[0])->message);
}

static void
show_notes (LegioArmySlot *self, const LegioBattle *battle)
{
  g_auto (GStrv) hindrances = legio_battle_describe_hindrances (battle, self->side);
  const LegioRoster *roster = battle->deployments[self->side].roster;
  g_autofree char *warnings =
      roster != NULL ? legio_rules_describe_warnings (roster->rules, LEGIO_PURPOSE_DEPLOYMENT)
                     : NULL;
  g_autofree char *hindered = g_strjoinv ("\n", hindrances);

  legio_label_show (self->hindrances, hindered);
  legio_label_show (self->notes, warnings != NULL ? g_strstrip (warnings) : NULL);
}

static void
read_news (LegioArmySlot *self)
{
  g_clear_pointer (&self->news, g_free);
  if (roster_of (self) != NULL && legio_roster_link_has_changed (self->link))
    self->news = g_strdup_printf (_ ("The roster “%s” has changed since the battle copied it."),
                                  legio_roster_title (roster_of (self)));
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_NEWS]);
}

void
legio_army_slot_check (LegioArmySlot *self)
{
  legio_roster_link_follow_save (self->link);
  read_news (self);
}

void
legio_army_slot_take_roster (LegioArmySlot *self)
{
  GError *error = NULL;

  legio_battle_commit_renewal (self, legio_roster_link_take (self->link, &error), &error);
  read_news (self);
}

void
legio_army_slot_start_with (LegioArmySlot *self, LegioOpenDocument *tab)
{
  const LegioRoster *roster = legio_document_get_roster (legio_open_document_get_current (tab));
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioBattle) battle =
      legio_battle_deploy_from (legio_battle_pane_get_battle (self), self->side, roster,
                                legio_open_document_get_path (tab), &error);

  if (battle == NULL)
    {
      legio_toast (self, "%s", error->message);
      return;
    }
  legio_open_document_amend (
      legio_battle_pane_get_open_document (self),
      legio_document_new_battle (battle, legio_battle_pane_get_catalog (self)));
  legio_roster_link_set_tab (self->link, tab);
}

static gboolean
has_counters_by_hand (const LegioDeployment *deployment)
{
  for (guint unit = 0; unit < deployment->counters->len; unit++)
    if (legio_deployment_counter (deployment, unit)->by_hand)
      return TRUE;
  return FALSE;
}

/* The notes and the news are slow to find, and most edits change neither. */
static void
update (LegioBattlePane *pane, const LegioBattle *battle)
{
  LegioArmySlot *self = LEGIO_ARMY_SLOT (pane);
  const LegioDeployment *army = &battle->deployments[self->side];
  g_autoptr (LegioBattle) before = self->shown;
  const gboolean same_army = before != NULL &&
                             before->deployments[self->side].roster == army->roster &&
                             g_strcmp0 (before->deployments[self->side].source, army->source) == 0;
  g_autofree char *strays = legio_battle_describe_strays (battle, self->side);

  self->shown = legio_battle_ref (battle);
  if (self->link == NULL)
    self->link = legio_roster_link_new (legio_battle_pane_get_workspace (self),
                                        legio_battle_pane_get_open_document (self), self->side);

  legio_label_show (self->heading,
                    self->side == LEGIO_SIDE_NORTH ? _ ("North Army") : _ ("South Army"));
  g_object_set (self->picker, "rules", battle->rules, "chosen",
                army->roster != NULL ? legio_roster_title (army->roster) : NULL, NULL);
  gtk_widget_set_visible (self->line_up, has_counters_by_hand (army));
  legio_label_show (self->strays, strays);
  if (!same_army)
    {
      g_autofree char *size = army->roster != NULL ? describe_size (army->roster) : NULL;
      g_autofree char *illegality =
          describe_illegality (army->roster, legio_battle_pane_get_catalog (self));

      legio_label_show (self->size, size);
      legio_label_show (self->illegality, illegality);
      read_news (self);
    }
  if (!same_army || !legio_battle_same_landscape (before, battle) ||
      before->size.gridless != battle->size.gridless)
    show_notes (self, battle);
}

static void
on_picked (LegioArmySlot *self, const LegioRoster *roster)
{
  const LegioRosterOrigin origin = legio_roster_picker_get_origin (self->picker);
  g_autoptr (GPtrArray) warnings = legio_errors_new ();
  GError *error = NULL;
  LegioBattle *battle = legio_battle_deploy_from (legio_battle_pane_get_battle (self), self->side,
                                                  roster, origin.path, &error);

  if (!legio_battle_commit_renewal (self, battle, &error) || roster == NULL)
    return;

  legio_roster_link_set_tab (self->link, origin.tab);
  read_news (self);
  legio_roster_warn_of_versions (roster, roster_of (self), legio_battle_pane_get_catalog (self),
                                 warnings);
  legio_show_warnings (GTK_WIDGET (self), _ ("Another Version of the Rules"), warnings);
}

static void
on_line_up (LegioArmySlot *self)
{
  GError *error = NULL;

  legio_battle_commit (
      self, legio_battle_line_up_afresh (legio_battle_pane_get_battle (self), self->side, &error),
      &error);
}

static void
legio_army_slot_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_SIDE)
    g_value_set_uint (value, LEGIO_ARMY_SLOT (object)->side);
  else
    g_value_set_string (value, LEGIO_ARMY_SLOT (object)->news);
}

static void
legio_army_slot_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LEGIO_ARMY_SLOT (object)->side = g_value_get_uint (value);
}

static void
legio_army_slot_finalize (GObject *object)
{
  LegioArmySlot *self = LEGIO_ARMY_SLOT (object);

  g_clear_pointer (&self->link, legio_roster_link_free);
  g_clear_pointer (&self->shown, legio_battle_unref);
  g_free (self->news);
  G_OBJECT_CLASS (legio_army_slot_parent_class)->finalize (object);
}

static void
legio_army_slot_class_init (LegioArmySlotClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = legio_army_slot_get_property;
  object_class->set_property = legio_army_slot_set_property;
  object_class->finalize = legio_army_slot_finalize;
  LEGIO_BATTLE_PANE_CLASS (klass)->update = update;

  properties[PROP_SIDE] =
      g_param_spec_uint ("side", NULL, NULL, 0, LEGIO_N_SIDES - 1, 0, LEGIO_READ_WRITE);
  properties[PROP_NEWS] = legio_derived_string ("news");
  g_object_class_install_properties (object_class, N_PROPS, properties);

  g_type_ensure (LEGIO_TYPE_ROSTER_PICKER);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("battle/army-slot.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioArmySlot, heading);
  gtk_widget_class_bind_template_child (widget_class, LegioArmySlot, picker);
  gtk_widget_class_bind_template_child (widget_class, LegioArmySlot, line_up);
  gtk_widget_class_bind_template_child (widget_class, LegioArmySlot, size);
  gtk_widget_class_bind_template_child (widget_class, LegioArmySlot, illegality);
  gtk_widget_class_bind_template_child (widget_class, LegioArmySlot, strays);
  gtk_widget_class_bind_template_child (widget_class, LegioArmySlot, hindrances);
  gtk_widget_class_bind_template_child (widget_class, LegioArmySlot, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_picked);
  gtk_widget_class_bind_template_callback (widget_class, on_line_up);
}

static void
legio_army_slot_init (LegioArmySlot *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
