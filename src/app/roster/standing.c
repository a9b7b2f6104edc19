/* SPDX-License-Identifier: MIT */

#include "app/roster/standing.h"

#include "app/base/signals.h"
#include "core/army/restriction-text.h"

#include <glib/gi18n.h>

/* So that a list with many restrictions leaves room for its troops. */
#define MAX_REQUIRED_LINES 4
#define MAX_BRIEF_LINES 2

struct _LegioStanding {
  GObject parent_instance;

  LegioRoster *roster;
  /* Empty if only the rule set has any, since the verdict tells of those. */
  GPtrArray *restrictions;
};

G_DEFINE_FINAL_TYPE (LegioStanding, legio_standing, G_TYPE_OBJECT)

static guint changed_signal;

void
legio_standing_set_roster (LegioStanding *self, const LegioRoster *roster)
{
  const gboolean was_empty = self->restrictions->len == 0;

  if (roster == self->roster)
    return;

  g_clear_pointer (&self->roster, legio_roster_unref);
  g_ptr_array_unref (self->restrictions);
  self->roster = legio_roster_ref (roster);
  self->restrictions = legio_roster_list_restrictions (roster, roster->limit);
  if (self->restrictions->len == roster->rules->quotas->len)
    g_ptr_array_set_size (self->restrictions, 0);
  if (!was_empty || self->restrictions->len > 0)
    g_signal_emit (self, changed_signal, 0);
}

static gboolean
is_short (const LegioRestriction *restriction)
{
  return !legio_restriction_is_met (restriction) &&
         restriction->amount < legio_restriction_least (restriction);
}

char *
legio_standing_describe_required (LegioStanding *self)
{
  GString *text = g_string_new (NULL);
  guint count = 0;

  LEGIO_FOREACH (const LegioRestriction, restriction, self->restrictions)
    if (is_short (restriction) && count++ < MAX_REQUIRED_LINES)
      {
        g_autofree char *line = legio_restriction_describe_shortfall (restriction);

        legio_text_add_line (text, "%s", line);
      }
  if (count > MAX_REQUIRED_LINES)
    legio_text_add_line (text,
                         ngettext ("and %u other requirement", "and %u other requirements",
                                   count - MAX_REQUIRED_LINES),
                         count - MAX_REQUIRED_LINES);
  return g_string_free (text, FALSE);
}

char *
legio_standing_describe_ally (LegioStanding *self, const LegioAlly *ally)
{
  g_autoptr (GPtrArray) fielded = legio_roster_list_allies (self->roster);

  if (fielded->len > 0 && fielded->pdata[0] != ally)
    return g_strdup (_ ("An army has at most one ally."));

  LEGIO_FOREACH (const LegioRestriction, restriction, self->restrictions)
    if (restriction->ally == ally && restriction->max != LEGIO_UNBOUNDED)
      return legio_restriction_describe_progress (restriction);
  return g_strdup ("");
}

/* Whether it counts units of other troops as well as the row's. */
static gboolean
is_shared (const LegioRestriction *restriction)
{
  const LegioListQuota *quota = restriction->quota;

  return quota != NULL && !restriction->in_points &&
         (quota->troops == NULL || g_strv_length (quota->troops) > 1);
}

static void
append_brief (GString *text, const LegioRestriction *restriction)
{
  g_autofree char *progress = legio_restriction_describe_progress (restriction);
  /* Translators: as in "6 of 4–10 in all", for a quota that counts several kinds of troops. */
  g_autofree char *shared = g_strdup_printf (_ ("%s in all"), progress);

  legio_text_add_line (text, "%s", is_shared (restriction) ? shared : progress);
  if (restriction->per > 0)
    {
      g_string_append (text, " · ");
      /* Translators: so many units for every so many others, as in "1 per 4". */
      g_string_append_printf (
          text, _ ("%u per %u"),
          (guint) (restriction->max != LEGIO_UNBOUNDED ? restriction->max : restriction->min),
          restriction->per);
    }
}

static void
append_full (GString *text, const LegioRestriction *restriction)
{
  g_autofree char *subject = legio_restriction_describe_subject (restriction);
  g_autofree char *progress = legio_restriction_describe_progress (restriction);
  g_autofree char *bounds = legio_restriction_describe_bounds (restriction);

  legio_text_add_line (text, _ ("%s: %s"), subject, progress);
  if (restriction->per > 0)
    g_string_append_printf (text, " (%s)", bounds);
}

static int
compare_urgency (gconstpointer a, gconstpointer b)
{
  return legio_restriction_is_met (*(LegioRestriction *const *) a) -
         legio_restriction_is_met (*(LegioRestriction *const *) b);
}

/* An upgrade is listed under its troop, which shows the rest. An ally's share is in its heading. */
static gboolean
is_brief (LegioStanding *self, const LegioRestriction *restriction, const LegioRow *row,
          const LegioUpgrade *upgrade)
{
  const LegioTroop *troop = legio_roster_find_troop (self->roster, row);
  LegioRow plain = *row;

  if (upgrade == NULL || troop == NULL)
    return restriction->ally == NULL;

  plain.unit = troop->unit;
  return !legio_restriction_counts_row (restriction, self->roster, &plain);
}

LegioRowStanding
legio_standing_read_row (LegioStanding *self, const LegioRow *row, const LegioUpgrade *upgrade)
{
  g_autoptr (GPtrArray) shown = g_ptr_array_new ();
  GString *unmet = g_string_new (NULL);
  GString *met = g_string_new (NULL);
  GString *full = g_string_new (NULL);
  const LegioTroop *troop =
      self->restrictions->len > 0 ? legio_roster_find_troop (self->roster, row) : NULL;
  LegioRowStanding standing = { NULL };

  LEGIO_FOREACH (LegioRestriction, restriction, self->restrictions)
    if (restriction->kind != LEGIO_RESTRICTION_BARRED &&
        (restriction->troop == NULL || restriction->troop == troop) &&
        legio_restriction_counts_row (restriction, self->roster, row))
      {
        append_full (full, restriction);
        /* A bare type is not what the list asks for, so it has only the tooltip. */
        if (row->entry != NULL && is_brief (self, restriction, row, upgrade))
          g_ptr_array_add (shown, restriction);
      }

  g_ptr_array_sort (shown, compare_urgency);
  for (guint i = 0; i < MIN (shown->len, MAX_BRIEF_LINES); i++)
    {
      const LegioRestriction *restriction = shown->pdata[i];

      append_brief (legio_restriction_is_met (restriction) ? met : unmet, restriction);
      standing.is_over |= restriction->amount > legio_restriction_most (restriction);
    }
  standing.unmet = g_string_free (unmet, FALSE);
  standing.met = g_string_free (met, FALSE);
  standing.full = g_string_free (full, FALSE);
  return standing;
}

void
legio_row_standing_clear (LegioRowStanding *standing)
{
  g_free (standing->unmet);
  g_free (standing->met);
  g_free (standing->full);
}

static void
legio_standing_finalize (GObject *object)
{
  LegioStanding *self = LEGIO_STANDING (object);

  g_ptr_array_unref (self->restrictions);
  g_clear_pointer (&self->roster, legio_roster_unref);
  G_OBJECT_CLASS (legio_standing_parent_class)->finalize (object);
}

static void
legio_standing_class_init (LegioStandingClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_standing_finalize;
  changed_signal = legio_signal_new (klass, "changed");
}

static void
legio_standing_init (LegioStanding *self)
{
  self->restrictions = g_ptr_array_new ();
}
