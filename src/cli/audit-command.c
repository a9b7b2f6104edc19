/* SPDX-License-Identifier: MIT */

#include "cli/arguments.h"
#include "cli/output.h"
#include "core/army/audit.h"

#include <glib/gi18n.h>

static void
print_record (const LegioFinding *finding)
{
  legio_print_record (finding->army->id, finding->troop != NULL ? finding->troop->name : NULL,
                      legio_finding_kind_id (finding->kind), legio_points_plain (finding->printed),
                      legio_value_field (finding->expected), finding->cause);
}

static void
print_in_words (const LegioFinding *finding, const LegioFinding *before)
{
  g_autofree char *description = legio_finding_describe (finding);

  if (before == NULL || before->army != finding->army)
    legio_print_line ("%s (%s)", finding->army->name, finding->army->id);
  legio_print_line ("  %s", description);
  if (finding->cause != NULL)
    legio_print_line (_ ("    Likely cause: %s"), finding->cause);
}

/* Reports codes that the rules refuse. They are not findings, but give exit status 1 too. */
static LegioExit
check_codes (const LegioArmy *audited)
{
  LegioExit status = LEGIO_EXIT_OK;

  LEGIO_FOREACH (const LegioArmy, army, audited->list->armies)
    LEGIO_FOREACH (const LegioTroop, troop, army->troops)
      if (troop->unit->fault != NULL &&
          (audited == audited->list->base ? troop->army == army : army == audited))
        {
          legio_print_message ("%s: %s: %s", army->id, troop->name, troop->unit->fault);
          status = LEGIO_EXIT_NO;
        }
  return status;
}

static gboolean
has_printed_figures (const LegioList *list)
{
  LEGIO_FOREACH (const LegioArmy, army, list->armies)
    {
      if (army->printed_units != LEGIO_NOT_PRINTED || army->printed_total != LEGIO_NOT_PRINTED)
        return TRUE;
      LEGIO_FOREACH (const LegioTroop, troop, army->troops)
        if (troop->printed_cost != LEGIO_NOT_PRINTED ||
            troop->printed_subtotal != LEGIO_NOT_PRINTED)
          return TRUE;
    }
  return FALSE;
}

static void
print_summary (const GPtrArray *armies, guint n_findings)
{
  guint n_compared = 0;

  LEGIO_FOREACH (const LegioArmy, army, armies)
    if (has_printed_figures (army->list))
      n_compared++;
    else
      legio_print_line (_ ("“%s” has no printed figures to compare."), army->name);

  if (n_findings > 0)
    legio_print_line (ngettext ("%u finding.", "%u findings.", n_findings), n_findings);
  else if (n_compared > 0)
    legio_print_line ("%s", _ ("Every printed figure agrees with the rules."));
}

static LegioExit
run (const LegioInvocation *invocation)
{
  g_autoptr (GPtrArray) armies = g_ptr_array_new ();
  LegioExit status = LEGIO_EXIT_OK;
  guint n_findings = 0;

  for (guint i = 0; i < invocation->n_arguments; i++)
    {
      g_autoptr (GError) error = NULL;
      const LegioArmy *army =
          legio_invocation_require_army (invocation, invocation->arguments[i], &error);

      if (army != NULL)
        g_ptr_array_add (armies, (gpointer) army);
      else
        status = legio_fail (error);
    }
  if (invocation->n_arguments == 0)
    LEGIO_FOREACH (const LegioList, list,
                   legio_catalog_get_lists (invocation->catalog, invocation->rules))
      if (list->standard)
        g_ptr_array_add (armies, list->base);

  if (invocation->tsv)
    legio_print_record ("list", "row", "kind", "printed", "expected", "cause");

  LEGIO_FOREACH (const LegioArmy, army, armies)
    {
      g_autoptr (GPtrArray) findings =
          army == army->list->base ? legio_audit_list (army->list) : legio_audit_army (army);
      const LegioExit codes = check_codes (army);

      legio_rules_add_warnings (army->list->rules, LEGIO_PURPOSE_ARMY, invocation->warnings);

      for (guint i = 0; i < findings->len; i++)
        if (invocation->tsv)
          print_record (findings->pdata[i]);
        else
          print_in_words (findings->pdata[i], i > 0 ? findings->pdata[i - 1] : NULL);
      n_findings += findings->len;
      status = MAX (status, codes);
    }

  if (!invocation->tsv)
    print_summary (armies, n_findings);
  return MAX (status, n_findings > 0 ? LEGIO_EXIT_NO : LEGIO_EXIT_OK);
}

const LegioCommand legio_audit_command = {
  .name = "audit",
  .usage = N_ ("[LIST|FILE…]"),
  .summary = N_ ("Compare a list’s printed figures with the rules"),
  .details =
      N_ ("With no argument, audits all the standard lists. The exit status is 1 if any printed\n"
          "figure differs from what it should be."),
  .max_arguments = G_MAXUINT,
  .run = run,
};
