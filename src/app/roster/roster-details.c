/* SPDX-License-Identifier: MIT */

#include "app/roster/roster-details.h"

#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/widgets/setters.h"
#include "app/widgets/toast.h"
#include "core/army/briefing.h"
#include "core/base/text.h"
#include "files/catalog/roster-rules.h"
#include "files/document/roster-document.h"

#include <glib/gi18n.h>

/* More characters than the widest window shows. */
#define DIGEST_LENGTH 1000

struct _LegioRosterDetails {
  LegioRosterPane parent_instance;

  GtkMenuButton *button;
  GtkWidget *popover;
  GtkDropDown *rules;
  GtkDropDown *list;
  GtkTextBuffer *notes;
  char *digest; /* the start of the special rules and the list's notes, on one line */

  /* These are filled in only while the popover is shown. */
  GPtrArray *armies;    /* of LegioArmy: the items of `list` after "No List" */
  GPtrArray *rule_sets; /* of LegioRules: the items of `rules`, before any that is not installed */
  char *briefing;       /* as markup */

  /* What the drop-downs show. They are filled again when the roster differs, as after Undo. */
  const LegioRules *shown_rules;
  char *shown_list_id;
};

G_DEFINE_FINAL_TYPE (LegioRosterDetails, legio_roster_details, LEGIO_TYPE_ROSTER_PANE)

enum {
  PROP_ROSTER_NAME = 1,
  PROP_BRIEFING,
  PROP_HAS_BRIEFING,
  PROP_DIGEST,
  PROP_HAS_DIGEST,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static void
show_lists (LegioRosterDetails *self, const LegioRoster *roster)
{
  const gboolean missing = roster->army == NULL && roster->list_id != NULL;
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint index;

  legio_set_text (&self->shown_list_id, roster->list_id);
  g_clear_pointer (&self->armies, g_ptr_array_unref);
  self->armies = legio_lists_armies (legio_catalog_get_all_lists (
      legio_roster_model_get_catalog (legio_pane_model (self)), roster->rules));

  gtk_string_list_append (names, _ ("No List"));
  LEGIO_FOREACH (const LegioArmy, army, self->armies)
    gtk_string_list_take (names, legio_army_name_among (army, self->armies));
  if (missing)
    gtk_string_list_append (names, roster->list_id);

  gtk_drop_down_set_model (self->list, G_LIST_MODEL (names));
  if (g_ptr_array_find (self->armies, roster->army, &index))
    gtk_drop_down_set_selected (self->list, index + 1);
  else if (missing)
    gtk_drop_down_set_selected (self->list, self->armies->len + 1);
}

static void
show_rule_sets (LegioRosterDetails *self, const LegioRoster *roster)
{
  g_autoptr (GtkStringList) names = gtk_string_list_new (NULL);
  guint index;

  self->shown_rules = roster->rules;
  g_clear_pointer (&self->armies, g_ptr_array_unref);
  g_clear_pointer (&self->rule_sets, g_ptr_array_unref);
  self->rule_sets =
      legio_catalog_list_rules (legio_roster_model_get_catalog (legio_pane_model (self)));
  LEGIO_FOREACH (const LegioRules, rules, self->rule_sets)
    gtk_string_list_take (names, legio_rules_name_among (rules, self->rule_sets));
  if (!g_ptr_array_find (self->rule_sets, roster->rules, &index))
    {
      index = self->rule_sets->len;
      gtk_string_list_append (names, roster->rules->id);
    }

  gtk_drop_down_set_model (self->rules, G_LIST_MODEL (names));
  gtk_drop_down_set_selected (self->rules, index);
}

static char *
mark_up_briefing (const GPtrArray *sections)
{
  GString *markup = g_string_new (NULL);

  LEGIO_FOREACH (const LegioBriefingSection, section, sections)
    {
      g_autofree char *heading = g_markup_printf_escaped ("<b>%s</b>", section->heading);

      legio_text_add (markup, "\n\n", "%s", heading);
      LEGIO_FOREACH (const char, paragraph, section->paragraphs)
        {
          g_autofree char *text = g_markup_escape_text (paragraph, -1);

          g_string_append_printf (markup, section->kind == LEGIO_BRIEFING_NOTES ? "\n%s" : "\n• %s",
                                  text);
        }
    }
  return g_string_free (markup, FALSE);
}

static void
append_to_digest (GString *digest, const GPtrArray *sections, LegioBriefingKind kind)
{
  LEGIO_FOREACH (const LegioBriefingSection, section, sections)
    LEGIO_FOREACH (const char, paragraph, section->paragraphs)
      if (section->kind == kind && digest->len < DIGEST_LENGTH)
        {
          g_autofree char *start = legio_text_start (paragraph, DIGEST_LENGTH);
          g_autofree char *line = legio_text_clean (start, FALSE);

          legio_text_add (digest, " · ", "%s", line);
        }
}

static void
legio_roster_details_update (LegioRosterPane *pane)
{
  LegioRosterDetails *self = LEGIO_ROSTER_DETAILS (pane);
  const LegioRoster *roster = legio_pane_roster (self);
  g_autoptr (GPtrArray) sections = legio_roster_read_briefing (roster);
  GString *digest = g_string_new (NULL);

  append_to_digest (digest, sections, LEGIO_BRIEFING_SPECIAL_RULES);
  append_to_digest (digest, sections, LEGIO_BRIEFING_NOTES);
  g_free (self->digest);
  self->digest = g_string_free (digest, FALSE);

  if (gtk_widget_get_visible (self->popover))
    {
      if (roster->rules != self->shown_rules)
        show_rule_sets (self, roster);
      if (self->armies == NULL || g_strcmp0 (roster->list_id, self->shown_list_id) != 0)
        show_lists (self, roster);
      g_free (self->briefing);
      self->briefing = mark_up_briefing (sections);
      legio_text_buffer_sync (self->notes, roster->notes);
    }
  legio_notify_all (self, properties, N_PROPS);
}

/* The catalog may have changed since the popover was last shown. */
static void
on_show (LegioRosterDetails *self)
{
  self->shown_rules = NULL;
  legio_pane_update (self);
}

static void
on_digest_clicked (LegioRosterDetails *self)
{
  gtk_menu_button_popup (self->button);
}

static void
on_name_changed (LegioRosterDetails *self, GtkEditable *entry)
{
  LegioRoster *roster;

  if (legio_pane_is_updating (self))
    return;

  roster = legio_roster_model_begin (legio_pane_model (self));
  legio_set_text (&roster->name, gtk_editable_get_text (entry));
  legio_roster_model_commit (legio_pane_model (self), roster, "roster name");
}

static void
on_notes_changed (LegioRosterDetails *self)
{
  g_autofree char *notes = legio_text_buffer_dup_text (self->notes);
  LegioRoster *roster;

  if (legio_pane_is_updating (self))
    return;

  roster = legio_roster_model_begin (legio_pane_model (self));
  legio_set_text (&roster->notes, notes);
  legio_roster_model_commit (legio_pane_model (self), roster, "roster notes");
}

static void
on_list_chosen (LegioRosterDetails *self)
{
  const guint position = gtk_drop_down_get_selected (self->list);
  LegioRoster *roster;

  if (legio_pane_is_updating (self) || self->armies == NULL || position > self->armies->len)
    return;

  roster = legio_roster_model_begin (legio_pane_model (self));
  legio_roster_set_army (roster, position > 0 ? self->armies->pdata[position - 1] : NULL);
  legio_set_text (&self->shown_list_id, roster->list_id);
  legio_roster_model_commit (legio_pane_model (self), roster, NULL);
}

static char *
describe_size (const LegioRoster *roster)
{
  return legio_measure_describe (roster->rules->measure, legio_roster_points (roster));
}

static void
on_rules_chosen (LegioRosterDetails *self)
{
  const guint position = gtk_drop_down_get_selected (self->rules);
  g_autofree char *before = NULL;
  g_autofree char *after = NULL;
  LegioRoster *roster;

  if (legio_pane_is_updating (self) || self->rule_sets == NULL || position >= self->rule_sets->len)
    return;

  roster = legio_roster_copy_with_rules (legio_pane_roster (self), self->rule_sets->pdata[position],
                                         legio_roster_model_get_catalog (legio_pane_model (self)));
  before = describe_size (legio_pane_roster (self));
  after = describe_size (roster);
  /* The update that follows then offers the lists of the new rule set. */
  self->shown_rules = roster->rules;
  g_clear_pointer (&self->armies, g_ptr_array_unref);
  legio_roster_model_commit (legio_pane_model (self), roster, NULL);
  /* Translators: each %s is such as "275 points". */
  legio_toast_undo (self, _ ("It was %s, and is now %s"), before, after);
}

static void
legio_roster_details_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  LegioRosterDetails *self = LEGIO_ROSTER_DETAILS (object);

  switch (id)
    {
    case PROP_ROSTER_NAME:
      g_value_set_string (value, legio_pane_roster (self)->name);
      break;
    case PROP_BRIEFING:
      g_value_set_string (value, self->briefing != NULL ? self->briefing : "");
      break;
    case PROP_HAS_BRIEFING:
      g_value_set_boolean (value, self->briefing != NULL && *self->briefing != '\0');
      break;
    case PROP_DIGEST:
      g_value_set_string (value, self->digest != NULL ? self->digest : "");
      break;
    case PROP_HAS_DIGEST:
      g_value_set_boolean (value, self->digest != NULL && *self->digest != '\0');
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_roster_details_finalize (GObject *object)
{
  LegioRosterDetails *self = LEGIO_ROSTER_DETAILS (object);

  g_clear_pointer (&self->armies, g_ptr_array_unref);
  g_clear_pointer (&self->rule_sets, g_ptr_array_unref);
  g_free (self->briefing);
  g_free (self->digest);
  g_free (self->shown_list_id);
  G_OBJECT_CLASS (legio_roster_details_parent_class)->finalize (object);
}

static void
legio_roster_details_class_init (LegioRosterDetailsClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_roster_details_get_property;
  G_OBJECT_CLASS (klass)->finalize = legio_roster_details_finalize;
  LEGIO_ROSTER_PANE_CLASS (klass)->update = legio_roster_details_update;

  properties[PROP_ROSTER_NAME] = legio_derived_string ("roster-name");
  properties[PROP_BRIEFING] = legio_derived_string ("briefing");
  properties[PROP_HAS_BRIEFING] = legio_derived_boolean ("has-briefing");
  properties[PROP_DIGEST] = legio_derived_string ("digest");
  properties[PROP_HAS_DIGEST] = legio_derived_boolean ("has-digest");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("roster/roster-details.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioRosterDetails, popover);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterDetails, button);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterDetails, rules);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterDetails, list);
  gtk_widget_class_bind_template_child (widget_class, LegioRosterDetails, notes);
  gtk_widget_class_bind_template_callback (widget_class, on_show);
  gtk_widget_class_bind_template_callback (widget_class, on_digest_clicked);
  gtk_widget_class_bind_template_callback (widget_class, on_name_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_notes_changed);
  gtk_widget_class_bind_template_callback (widget_class, on_list_chosen);
  gtk_widget_class_bind_template_callback (widget_class, on_rules_chosen);
}

static void
legio_roster_details_init (LegioRosterDetails *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
