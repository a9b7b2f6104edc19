/* SPDX-License-Identifier: MIT */

#include "files/xml/game-xml.h"

#include "files/xml/battle-xml.h"
#include "files/xml/carried-xml.h"
#include "files/xml/order-xml.h"

#include <glib/gi18n.h>

static const char *const initiative_ids[] = { "once", "each-turn", NULL };

static LegioBattle *
read_battle (LegioXmlReader *reader, const xmlNode *root, const LegioResolver *resolver,
             GError **error)
{
  xmlNode *node = legio_xml_find (root->children, "battle");
  g_autoptr (LegioXmlReader) inner = NULL;

  if (node == NULL)
    legio_xml_fail (reader, root, LEGIO_ERROR_INVALID,
                    _ ("A game holds its <battle>, and this one has none."));
  inner = legio_xml_reader_new_for_part (reader, node, error);
  return inner != NULL ? legio_battle_read_xml (inner, resolver, error) : NULL;
}

static LegioGame *
read_start (LegioXmlReader *reader, const xmlNode *root, const LegioBattle *battle)
{
  LegioGameOptions options = { legio_xml_choice (reader, root, "initiative", initiative_ids) != 0 };
  LegioSeating seating = { .by_post = legio_xml_boolean (reader, root, "by-post") };
  const guint32 seed = legio_xml_ranged (reader, root, "seed", 0, G_MAXUINT32);
  GError *error = NULL;
  LegioGame *game;

  options.turn_limit = legio_xml_ranged (reader, root, "turn-limit", 1, LEGIO_MAX_TURNS);
  options.break_point = legio_xml_ranged (reader, root, "break-point", 1, 100);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      const char *id = legio_xml_string (root, legio_side_ids[side], "");

      if (g_strlcpy (seating.players[side], id, sizeof seating.players[side]) >=
          sizeof seating.players[side])
        legio_xml_fail (reader, root, LEGIO_ERROR_INVALID,
                        _ ("“%s” is too long to be the name of a player."), id);
    }

  game =
      legio_xml_failed (reader) ? NULL : legio_game_new (battle, &options, &seating, seed, &error);
  legio_xml_take_error (reader, root, &error);
  return game;
}

LegioGame *
legio_game_read_xml (LegioXmlReader *reader, const LegioResolver *resolver, GError **error)
{
  const xmlNode *root = legio_xml_reader_begin (reader, "game", error);
  g_autoptr (LegioBattle) battle =
      root != NULL ? read_battle (reader, root, resolver, error) : NULL;
  g_autoptr (LegioGame) game = NULL;

  if (battle == NULL)
    return NULL;

  game = read_start (reader, root, battle);
  LEGIO_XML_FOREACH (orders, root, "orders")
    for (xmlNode *node = xmlFirstElementChild (orders); node != NULL && game != NULL;
         node = xmlNextElementSibling (node))
      {
        g_autoptr (LegioGame) before = game;

        game = legio_order_read_xml (reader, node, before);
      }
  return legio_xml_reader_finish (reader, error) ? g_steal_pointer (&game) : NULL;
}

/* An order names its unit and its turns as they were before it, so this plays the game again. */
static void
write_orders (LegioXmlWriter *writer, const LegioGame *game)
{
  g_autoptr (GPtrArray) plies = legio_game_list_plies (game);
  g_autoptr (LegioPosition) position = legio_position_new (game->setup, NULL);

  legio_xml_open (writer, "orders");
  LEGIO_FOREACH (const LegioPly, ply, plies)
    {
      legio_order_write_xml (writer, position, ply);
      legio_position_repeat (position, ply);
    }
  legio_xml_close (writer);
}

/* It has no links to the player's files, and only the private briefings of the people who sit at
 * this machine. A file that leaves it, as every one does by post, has neither. */
static LegioBattle *
copy_battle_for_file (const LegioGame *game, gboolean is_shared)
{
  LegioBattle *copy = legio_battle_copy (game->setup->battle);

  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    {
      g_clear_pointer (&copy->deployments[side].source, g_free);
      if (is_shared || game->seating.by_post || *game->seating.players[side] != '\0')
        g_clear_pointer (&copy->scenario.private_briefings[side], g_free);
    }
  return copy;
}

static GBytes *
write_game (const LegioGame *game, const GPtrArray *carried, gboolean is_shared)
{
  const LegioGameOptions *options = &game->setup->options;
  g_autoptr (LegioBattle) battle = copy_battle_for_file (game, is_shared);
  LegioXmlWriter *writer = legio_xml_writer_new ();

  legio_xml_open (writer, "game");
  legio_xml_set_count (writer, "format", LEGIO_XML_FORMAT_2);
  legio_xml_set_count (writer, "seed", game->seed);
  legio_xml_set_string (writer, "initiative", initiative_ids[options->dice_each_turn != FALSE]);
  legio_xml_set_count (writer, "turn-limit", options->turn_limit);
  legio_xml_set_count (writer, "break-point", options->break_point);
  for (LegioSide side = 0; side < LEGIO_N_SIDES; side++)
    legio_xml_set_string (writer, legio_side_ids[side], game->seating.players[side]);
  legio_xml_set_flag (writer, "by-post", game->seating.by_post);

  legio_battle_write_element (writer, battle, NULL);
  write_orders (writer, game);
  legio_carried_write_xml (writer, carried);
  return legio_xml_writer_finish (writer);
}

GBytes *
legio_game_to_xml_carrying (const LegioGame *game, const GPtrArray *carried)
{
  return write_game (game, carried, FALSE);
}

GBytes *
legio_game_to_shared_xml (const LegioGame *game, const GPtrArray *carried)
{
  return write_game (game, carried, TRUE);
}
