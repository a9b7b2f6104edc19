/* SPDX-License-Identifier: MIT */

#include "files/xml/tabletop-xml.h"

#include "core/base/text.h"
#include "files/xml/carried-xml.h"
#include "files/xml/roster-xml.h"

#include <glib/gi18n.h>

static gboolean
takes_side (LegioDeclarationKind kind)
{
  return kind == LEGIO_DECLARE_CONCESSION || kind == LEGIO_DECLARE_FIRST;
}

/* `attributes` has spaces between. */
static void
forbid (LegioXmlReader *reader, const xmlNode *node, LegioDeclarationKind kind,
        const char *attributes)
{
  g_auto (GStrv) names = legio_xml_split_words (attributes);

  for (char **name = names; *name != NULL; name++)
    if (legio_xml_string (node, *name, NULL) != NULL)
      legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                      _ ("An entry of the kind “%s” has no use for “%s”. Leave it out."),
                      legio_declaration_ids[kind], *name);
}

static LegioPoints
read_whole (LegioXmlReader *reader, const xmlNode *node, const char *attribute)
{
  const LegioPoints most = LEGIO_MAX_CHANGE * LEGIO_POINT;

  return legio_xml_points (reader, node, attribute, -most, most, 0) / LEGIO_POINT;
}

static LegioPoints
read_value (LegioXmlReader *reader, const xmlNode *node, const LegioDeclaration *declaration)
{
  const LegioDeclarationKind kind = declaration->kind;
  LegioPoints figure;

  if (!takes_side (kind) && !legio_declaration_get_figure (declaration, &figure))
    {
      forbid (reader, node, kind, "value");
      return 0;
    }

  legio_xml_required (reader, node, "value");
  if (takes_side (kind))
    return legio_xml_choice (reader, node, "value", legio_side_ids);
  if (kind >= LEGIO_DECLARE_SOUTH_LOSS)
    return legio_xml_points (reader, node, "value", 0, LEGIO_MAX_LIMIT, 0);
  return legio_xml_count (reader, node, "value", LEGIO_MAX_COUNT, 0);
}

static LegioTableTime
read_time (LegioXmlReader *reader, const xmlNode *node)
{
  const char *const phases[] = { legio_phase_id (LEGIO_PHASE_SHOOT),
                                 legio_phase_id (LEGIO_PHASE_MOVE),
                                 legio_phase_id (LEGIO_PHASE_MELEE), NULL };
  LegioTableTime time;

  legio_xml_required (reader, node, "turn");
  legio_xml_required (reader, node, "mover");
  legio_xml_required (reader, node, "phase");
  time.turn = legio_xml_count (reader, node, "turn", LEGIO_MAX_COUNT, 0);
  time.mover = legio_xml_choice (reader, node, "mover", legio_side_ids);
  time.phase = LEGIO_PHASE_SHOOT + legio_xml_choice (reader, node, "phase", phases);
  return time;
}

static int
read_body (LegioXmlReader *reader, const xmlNode *node, const char *name, const LegioMuster *muster)
{
  const int body = name != NULL ? legio_muster_parse_body (muster, name) : LEGIO_NO_BODY;

  if (name != NULL && body == LEGIO_NO_BODY)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("The armies have no unit “%s”. Name one such as S7 or N12b."), name);
  return body;
}

static const LegioClass *
find_situation (const LegioRules *rules, const char *id)
{
  LEGIO_FOREACH (const LegioSituation, situation, rules->dice.situations)
    LEGIO_FOREACH (const LegioClass, class, situation->classes)
      if (g_str_equal (class->id, id))
        return class;
  return NULL;
}

static void
read_choices (LegioXmlReader *reader, const xmlNode *node, const LegioMuster *muster,
              LegioParty *party)
{
  g_auto (GStrv) ids = legio_xml_split_words (legio_xml_string (node, "situation", ""));
  const char *weapon = legio_xml_string (node, "weapon", NULL);
  const GPtrArray *weapons = legio_muster_unit (muster, party->body)->weapons;

  for (char **id = ids; *id != NULL; id++)
    {
      const LegioClass *class = find_situation (muster->rules, *id);

      if (class != NULL)
        legio_tags_add (&party->situation, class->tag);
      else
        legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                        _ ("The rules have no situation “%s”. Leave it out."), *id);
    }

  for (guint i = 0; i < weapons->len && weapon != NULL; i++)
    if (weapons->pdata[i] != NULL && g_str_equal (((LegioOption *) weapons->pdata[i])->id, weapon))
      party->weapon = weapons->pdata[i];
  if (weapon != NULL && party->weapon == NULL)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("This unit has no weapon “%s” to shoot. Leave it out."), weapon);
}

static void
read_party (LegioXmlReader *reader, const xmlNode *node, const LegioMuster *muster,
            LegioDeclaration *declaration)
{
  const int body = read_body (reader, node, legio_xml_required (reader, node, "id"), muster);
  const int target = read_body (reader, node, legio_xml_string (node, "target", NULL), muster);
  const LegioDeclarationKind kind = declaration->kind;
  LegioParty *party;

  if (kind != LEGIO_DECLARE_SHOT)
    forbid (reader, node, kind, "weapon");
  if (kind != LEGIO_DECLARE_ATTACK && kind != LEGIO_DECLARE_MELEE)
    forbid (reader, node, kind, "attacks later");
  if (!legio_declaration_is_fight (declaration))
    forbid (reader, node, kind, "situation factor-change morale-change");
  if (!legio_declaration_is_fight (declaration) && kind != LEGIO_DECLARE_JOIN)
    forbid (reader, node, kind, "target");
  if (legio_xml_failed (reader))
    return;

  party = legio_declaration_add (declaration, body, target);
  party->attacking = legio_xml_boolean (reader, node, "attacks");
  party->later_round = legio_xml_boolean (reader, node, "later");
  party->factor_change = (int) read_whole (reader, node, "factor-change");
  party->morale_change = (int) read_whole (reader, node, "morale-change");
  read_choices (reader, node, muster, party);
}

static void
read_entry (LegioXmlReader *reader, const xmlNode *node, LegioTabletop *tabletop)
{
  g_autoptr (LegioDeclaration) declaration = NULL;
  GError *error = NULL;
  LegioDeclarationKind kind;

  legio_xml_required (reader, node, "kind");
  kind = legio_xml_choice (reader, node, "kind", legio_declaration_ids);
  declaration = legio_declaration_new (kind, LEGIO_NO_BODY, 0);
  declaration->value = read_value (reader, node, declaration);
  if (kind == LEGIO_DECLARE_TIME)
    declaration->time = read_time (reader, node);
  else
    forbid (reader, node, kind, "turn mover phase");
  LEGIO_XML_FOREACH (child, node, "unit")
    read_party (reader, child, tabletop->muster, declaration);
  if (!legio_xml_failed (reader) &&
      legio_declaration_add_dice (declaration, legio_xml_string (node, "dice", ""), &error))
    legio_tabletop_declare (tabletop, declaration, &error);
  legio_xml_take_error (reader, node, &error);
}

static LegioRoster *
read_roster (LegioXmlReader *reader, xmlNode *node, const LegioResolver *resolver, GError **error)
{
  g_autoptr (LegioXmlReader) inner = legio_xml_reader_new_for_part (reader, node, error);

  return inner != NULL ? legio_roster_read_xml (inner, resolver, error) : NULL;
}

static LegioTabletop *
read_start (LegioXmlReader *reader, const xmlNode *root, const LegioResolver *resolver,
            GError **error)
{
  xmlNode *first = legio_xml_find (root->children, "roster");
  xmlNode *second = first != NULL ? legio_xml_find (first->next, "roster") : NULL;
  const guint32 seed = legio_xml_ranged (reader, root, "seed", 0, G_MAXUINT32);
  g_autoptr (LegioRoster) south = NULL;
  g_autoptr (LegioRoster) north = NULL;
  LegioTabletop *tabletop;
  GError *fault = NULL;

  if (second == NULL)
    legio_xml_fail (reader, root, LEGIO_ERROR_INVALID,
                    _ ("A game at a real table holds two of <roster>, and this one does not."));
  south = read_roster (reader, first, resolver, error);
  north = south != NULL ? read_roster (reader, second, resolver, error) : NULL;
  if (north == NULL)
    return NULL;

  tabletop = legio_tabletop_new (south, north, seed, &fault);
  legio_xml_take_error (reader, root, &fault);
  legio_xml_reader_check (reader, error);
  return tabletop;
}

LegioTabletop *
legio_tabletop_read_xml (LegioXmlReader *reader, const LegioResolver *resolver, GError **error)
{
  const xmlNode *root = legio_xml_reader_begin (reader, "tabletop", error);
  g_autoptr (LegioTabletop) tabletop =
      root != NULL ? read_start (reader, root, resolver, error) : NULL;

  if (tabletop == NULL)
    return NULL;

  LEGIO_XML_FOREACH (node, root, "entry")
    if (!legio_xml_failed (reader))
      read_entry (reader, node, tabletop);
  return legio_xml_reader_finish (reader, error) ? g_steal_pointer (&tabletop) : NULL;
}

static void
write_body (LegioXmlWriter *writer, const char *attribute, const LegioMuster *muster, int body)
{
  g_autofree char *name =
      body != LEGIO_NO_BODY ? legio_muster_name_body (muster, body, FALSE) : NULL;

  legio_xml_set_string (writer, attribute, name);
}

static void
write_party (LegioXmlWriter *writer, const LegioMuster *muster, const LegioParty *party)
{
  g_autoptr (GString) ids = g_string_new (NULL);

  LEGIO_FOREACH (const LegioSituation, situation, muster->rules->dice.situations)
    LEGIO_FOREACH (const LegioClass, class, situation->classes)
      if (legio_tags_has (&party->situation, class->tag))
        legio_text_add (ids, " ", "%s", class->id);

  legio_xml_open (writer, "unit");
  write_body (writer, "id", muster, party->body);
  write_body (writer, "target", muster, party->target);
  legio_xml_set_flag (writer, "attacks", party->attacking);
  legio_xml_set_flag (writer, "later", party->later_round);
  legio_xml_set_string (writer, "situation", ids->str);
  legio_xml_set_string (writer, "weapon", party->weapon != NULL ? party->weapon->id : NULL);
  if (party->factor_change != 0)
    legio_xml_set_points (writer, "factor-change", party->factor_change * LEGIO_POINT);
  if (party->morale_change != 0)
    legio_xml_set_points (writer, "morale-change", party->morale_change * LEGIO_POINT);
  legio_xml_close (writer);
}

static void
write_entry (LegioXmlWriter *writer, const LegioMuster *muster, const LegioDeclaration *declaration)
{
  const LegioDeclarationKind kind = declaration->kind;
  g_autoptr (GString) dice = g_string_new (NULL);
  LegioPoints figure;

  legio_xml_open (writer, "entry");
  legio_xml_set_string (writer, "kind", legio_declaration_ids[kind]);
  if (takes_side (kind))
    legio_xml_set_string (writer, "value", legio_side_ids[declaration->value]);
  else if (legio_declaration_get_figure (declaration, &figure))
    legio_xml_set_points (writer, "value", figure);
  else if (kind == LEGIO_DECLARE_TIME)
    {
      legio_xml_set_count (writer, "turn", declaration->time.turn);
      legio_xml_set_string (writer, "mover", legio_side_ids[declaration->time.mover]);
      legio_xml_set_string (writer, "phase", legio_phase_id (declaration->time.phase));
    }

  for (guint i = 0; i < declaration->dice->len; i++)
    legio_text_add (dice, " ", "%u", declaration->dice->data[i]);
  legio_xml_set_string (writer, "dice", dice->str);
  LEGIO_FOREACH_PARTY (party, declaration)
    write_party (writer, muster, party);
  legio_xml_close (writer);
}

GBytes *
legio_tabletop_to_xml_carrying (const LegioTabletop *tabletop, const GPtrArray *carried)
{
  LegioXmlWriter *writer = legio_xml_writer_new ();

  legio_xml_open (writer, "tabletop");
  legio_xml_set_count (writer, "format", LEGIO_XML_FORMAT_2);
  legio_xml_set_count (writer, "seed", tabletop->seed);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    legio_roster_write_element (writer, tabletop->muster->rosters[side]);
  LEGIO_FOREACH (const LegioRuling, ruling, tabletop->rulings)
    write_entry (writer, tabletop->muster, ruling->declaration);
  legio_carried_write_xml (writer, carried);
  return legio_xml_writer_finish (writer);
}
