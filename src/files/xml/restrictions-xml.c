/* SPDX-License-Identifier: MIT */

#include "files/xml/restrictions-xml.h"

#include "core/army/roster.h"
#include "files/xml/table-xml.h"

#include <glib/gi18n.h>

#define MAX_QUOTAS 500
#define MAX_ALLIES 20
#define MAX_TROOPS_NAMED 100

void
legio_bounds_read_xml (LegioXmlReader *reader, const xmlNode *node, guint *min, guint *max)
{
  *min = legio_xml_count (reader, node, "min", LEGIO_MAX_COUNT, 0);
  *max = legio_xml_count (reader, node, "max", LEGIO_MAX_COUNT, LEGIO_NO_MAX);
  if (*min > *max)
    legio_xml_fail_crossed_bounds (reader, node);
}

static void
read_upgrade (LegioXmlReader *reader, const xmlNode *node, LegioArmy *army, LegioTroop *troop)
{
  const LegioVocabulary *words = army->list->rules->option_words;
  const char *word = legio_xml_required (reader, node, "option");
  const LegioOption *option = legio_vocabulary_find (words, word);
  const char *nearest = option == NULL ? legio_vocabulary_nearest (words, word) : NULL;
  LegioUpgrade *upgrade = option != NULL ? legio_army_add_upgrade (army, troop, option) : NULL;

  if (upgrade != NULL)
    legio_bounds_read_xml (reader, node, &upgrade->min, &upgrade->max);
  else if (option != NULL)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("These troops have the upgrade “%s” twice. Remove one."), option->name);
  else if (nearest != NULL)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("The rule set has no option “%s”. Did you mean “%s”?"), word, nearest);
  else
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("The rule set has no options, so troops cannot have upgrades."));
}

void
legio_upgrades_read_xml (LegioXmlReader *reader, const xmlNode *node, LegioArmy *army,
                         LegioTroop *troop)
{
  LEGIO_XML_FOREACH (child, node, "choice")
    if (!legio_xml_failed (reader))
      read_upgrade (reader, child, army, troop);
}

/* Returns NULL where the attribute names none. */
static GStrv
read_troop_ids (LegioXmlReader *reader, const xmlNode *node, const char *attribute)
{
  g_auto (GStrv) ids = legio_xml_split_words (legio_xml_string (node, attribute, ""));

  if (g_strv_length (ids) > MAX_TROOPS_NAMED)
    legio_xml_fail (reader, node, LEGIO_ERROR_TOO_LARGE,
                    _ ("A quota names at most %d troops. Use a condition instead."),
                    MAX_TROOPS_NAMED);
  return *ids != NULL ? g_steal_pointer (&ids) : NULL;
}

static LegioPoints
read_share (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
            LegioPoints fallback)
{
  return legio_xml_points (reader, node, attribute, 0, LEGIO_WHOLE_SHARE, fallback);
}

static void
read_ratio (LegioXmlReader *reader, const xmlNode *node, LegioListQuota *quota)
{
  const gboolean has_per = legio_xml_string (node, "per", NULL) != NULL;

  quota->of = read_troop_ids (reader, node, "of");
  if (has_per && quota->of == NULL)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("This quota is for every so many units, but does not say of which troops. "
                       "Name them."));
  else if (quota->of != NULL && quota->min == 0 && quota->max == LEGIO_NO_MAX)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("This quota is for every so many units, but has no least or most number of "
                       "units. Give it one."));
  else if (quota->of != NULL)
    quota->per = legio_xml_optional_ranged (reader, node, "per", 1, LEGIO_MAX_COUNT, 1);
}

static void
read_quota (LegioXmlReader *reader, const xmlNode *node, LegioList *list, LegioArmy *army)
{
  LegioListQuota *quota = legio_list_add_quota (list, army);
  g_autofree char *reason = g_strstrip (g_strdup (legio_xml_string (node, "reason", "")));

  quota->when = legio_condition_read_xml (reader, node, list->rules);
  quota->troops = read_troop_ids (reader, node, "troops");
  quota->reason = *reason != '\0' ? g_steal_pointer (&reason) : NULL;
  quota->min_share = read_share (reader, node, "min-share", 0);
  quota->max_share = read_share (reader, node, "max-share", LEGIO_NO_MAX_SHARE);
  legio_bounds_read_xml (reader, node, &quota->min, &quota->max);
  read_ratio (reader, node, quota);

  if (quota->max_share != LEGIO_NO_MAX_SHARE && quota->min_share > quota->max_share)
    legio_xml_fail_crossed_bounds (reader, node);
  if (list->quotas->len > MAX_QUOTAS)
    legio_xml_fail (reader, node, LEGIO_ERROR_TOO_LARGE,
                    _ ("A list holds at most %d quotas. Split it into smaller ones."), MAX_QUOTAS);
}

static void
read_ally (LegioXmlReader *reader, const xmlNode *node, LegioList *list, LegioArmy *army)
{
  g_autofree char *id = g_strstrip (g_strdup (legio_xml_required (reader, node, "list")));
  LegioAlly *ally = legio_list_add_ally (list, army, id);

  if (*id == '\0')
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID, _ ("This ally names no list. Choose one."));
  else if (ally == NULL)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("The ally “%s” is named twice. Remove one."), id);
  else
    ally->max_share = read_share (reader, node, "max-share", LEGIO_NO_MAX_SHARE);

  if (army->allies->len > MAX_ALLIES)
    legio_xml_fail (reader, node, LEGIO_ERROR_TOO_LARGE,
                    _ ("An army may choose among at most %d allies. Remove some."), MAX_ALLIES);
}

static void
read_flag (LegioXmlReader *reader, const xmlNode *node, const char *attribute, gboolean *flag)
{
  if (legio_xml_string (node, attribute, NULL) != NULL)
    *flag = legio_xml_boolean (reader, node, attribute);
}

void
legio_restrictions_read_xml (LegioXmlReader *reader, const xmlNode *node, LegioList *list,
                             LegioArmy *army)
{
  read_flag (reader, node, "closed", &army->closed);
  read_flag (reader, node, "scales", &army->scales);
  LEGIO_XML_FOREACH (child, node, "quota")
    if (!legio_xml_failed (reader))
      read_quota (reader, child, list, army);
  LEGIO_XML_FOREACH (child, node, "ally")
    if (!legio_xml_failed (reader))
      read_ally (reader, child, list, army);
}

static gboolean
may_name_troop (const LegioArmy *army, const char *id)
{
  LEGIO_FOREACH (const LegioArmy, other, army->list->armies)
    if ((other == army || army == army->list->base) && legio_army_find_troop (other, id) != NULL)
      return TRUE;
  return FALSE;
}

static void
refuse_troop_id (LegioXmlReader *reader, const xmlNode *node, const LegioArmy *army, const char *id)
{
  g_autoptr (LegioVocabulary) ids = legio_vocabulary_new ();

  LEGIO_FOREACH (const LegioTroop, troop, army->troops)
    legio_vocabulary_add (ids, troop->id, troop);

  if (legio_vocabulary_nearest (ids, id) != NULL)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("No troops here have the id “%s”. Did you mean “%s”?"), id,
                    legio_vocabulary_nearest (ids, id));
  else
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("No troops here have the id “%s”. Add them first."), id);
}

static void
check_troop_ids (LegioXmlReader *reader, const xmlNode *node, const char *attribute,
                 const LegioArmy *army)
{
  g_auto (GStrv) ids = legio_xml_split_words (legio_xml_string (node, attribute, ""));

  for (char **id = ids; *id != NULL && !legio_xml_failed (reader); id++)
    if (!may_name_troop (army, *id))
      refuse_troop_id (reader, node, army, *id);
}

void
legio_restrictions_check_xml (LegioXmlReader *reader, const xmlNode *node, const LegioArmy *army)
{
  LEGIO_XML_FOREACH (child, node, "quota")
    {
      check_troop_ids (reader, child, "troops", army);
      check_troop_ids (reader, child, "of", army);
    }
}
