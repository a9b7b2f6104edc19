/* SPDX-License-Identifier: MIT */

#include "roster-content.h"

#include "roster-text.h"
#include "roster-xml.h"

#include <glib/gi18n.h>

LegioContent *
legio_content_new_roster (const LegioRoster *roster, LegioCatalog *catalog)
{
  return legio_content_new (&legio_roster_kind, legio_roster_ref (roster), catalog);
}

const LegioRoster *
legio_content_get_roster (const LegioContent *content)
{
  return content->kind == &legio_roster_kind ? content->data : NULL;
}

LegioSummary *
legio_content_summarize (const LegioContent *content)
{
  const LegioRoster *roster = legio_content_get_roster (content);

  return legio_summary_new (roster, legio_catalog_get_lists (content->catalog, roster->rules));
}

static GBytes *
write_xml (const LegioContent *content)
{
  return legio_roster_to_xml (content->data);
}

static char *
write_text (const LegioContent *content)
{
  g_autoptr (LegioSummary) summary = legio_content_summarize (content);

  return legio_summary_to_text (summary, LEGIO_MARKUP_PLAIN);
}

const LegioContentKind legio_roster_kind = {
  .free_data = (GDestroyNotify) legio_roster_unref,
  .element = "roster",
  .write_xml = write_xml,
  .write_text = write_text,
};
