/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference/topics.h"

#include "core/difference/house-changes.h"
#include "core/difference/published.h"
#include "print/sheet/house-marks.h"
#include "print/sheet/reference/rule-list.h"

#define HALF_PAGE_OF_LETTERS 3000

/* The MD5 sums of the retired paragraphs. */
static const char *const retired[] = {
  "8da6f054264cb214555b87d3ec6c0d6e",
  "7f206a560e3c1dcfbdff2d946edf7906",
  "487264ce8cbc6e794239a275f1ba117f",
  "92d777cfd45691ea6fb27da555effc51",
  "348538dfbc2bfc2eb8daa2bcb3006ecd",
  "ffe7a463dad5d3e258b7400a0fbc87e7",
  NULL,
};

gboolean
legio_topic_is_retired (const char *text)
{
  g_autofree char *sum = g_compute_checksum_for_string (G_CHECKSUM_MD5, text, -1);

  return g_strv_contains (retired, sum);
}

static gboolean
is_printed (const LegioTopic *topic)
{
  return topic->text != NULL && *topic->text != '\0' && !legio_topic_is_retired (topic->text);
}

/* One that has been renamed is known by its text. */
static const LegioTopic *
find_own (const LegioRules *rules, const LegioTopic *published)
{
  LEGIO_FOREACH (const LegioTopic, topic, rules->topics)
    if (g_strcmp0 (topic->name, published->name) == 0 ||
        g_strcmp0 (topic->text, published->text) == 0)
      return topic;
  return published;
}

static GPtrArray *
list_topics (const LegioRules *rules)
{
  const LegioRules *published = legio_rules_find_published (rules);
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);
  GPtrArray *topics = g_ptr_array_new ();

  for (guint i = 0; published != NULL && i < published->topics->len; i++)
    {
      const LegioTopic *topic = find_own (rules, published->topics->pdata[i]);

      if (g_hash_table_add (seen, (gpointer) topic) && is_printed (topic))
        g_ptr_array_add (topics, (gpointer) topic);
    }
  LEGIO_FOREACH (const LegioTopic, topic, rules->topics)
    if (!g_hash_table_contains (seen, topic) && is_printed (topic))
      g_ptr_array_add (topics, (gpointer) topic);
  return topics;
}

void
legio_sheet_add_topics (LegioSheet *sheet, const LegioRules *rules, gboolean headed)
{
  g_autoptr (GPtrArray) topics = list_topics (rules);

  LEGIO_FOREACH (const LegioTopic, topic, topics)
    {
      const char *name =
          legio_sheet_mark (sheet, topic->name, legio_house_changes_topic (rules, topic));

      if (headed)
        legio_sheet_add_text (sheet, LEGIO_BLOCK_HEADING, name);
      legio_sheet_add_text (sheet, LEGIO_BLOCK_PARAGRAPH,
                            headed ? topic->text
                                   : legio_sheet_printf (sheet, "%s: %s", name, topic->text));
    }
}

gboolean
legio_topics_are_long (const LegioRules *rules)
{
  g_autoptr (GPtrArray) topics = list_topics (rules);
  glong letters = 0;

  LEGIO_FOREACH (const LegioTopic, topic, topics)
    letters += g_utf8_strlen (topic->text, -1);
  return letters > HALF_PAGE_OF_LETTERS;
}

void
legio_sheet_add_topic_list (LegioSheet *sheet, const LegioRules *rules)
{
  g_autoptr (GPtrArray) topics = list_topics (rules);
  LegioSheetTable *out = legio_rule_list_start (sheet);

  LEGIO_FOREACH (const LegioTopic, topic, topics)
    {
      const char *name =
          legio_sheet_mark (sheet, topic->name, legio_house_changes_topic (rules, topic));

      legio_sheet_table_add_row (out);
      legio_sheet_table_add_cell (out, (LegioSheetCell){ name, .strong = TRUE });
      legio_sheet_table_add_text (out, topic->text);
    }
}
