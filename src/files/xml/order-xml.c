/* SPDX-License-Identifier: MIT */

#include "files/xml/order-xml.h"

#include "core/base/text.h"

#include <glib/gi18n.h>

static const char *const element_names[LEGIO_N_ORDER_KINDS] = {
  [LEGIO_ORDER_END] = "end",
  [LEGIO_ORDER_PLACE] = "place",
  [LEGIO_ORDER_GO_FIRST] = "go-first",
  [LEGIO_ORDER_MOVE] = "move",
  [LEGIO_ORDER_ATTACK] = "attack",
  [LEGIO_ORDER_OPEN] = "open",
  [LEGIO_ORDER_CLOSE] = "close",
  [LEGIO_ORDER_EVADE] = "evade",
  [LEGIO_ORDER_AIM] = "aim",
  [LEGIO_ORDER_WILL_EVADE] = "will-evade",
  [LEGIO_ORDER_WILL_JOIN] = "will-join",
  [LEGIO_ORDER_ASK_ME] = "ask-me",
  [LEGIO_ORDER_CONCEDE] = "concede",
};

static const char *const aim_ids[] = { "nearest", "likeliest", "hold-fire", NULL };

static gboolean
has_answer (LegioOrderKind kind)
{
  return kind == LEGIO_ORDER_GO_FIRST || kind == LEGIO_ORDER_EVADE ||
         kind == LEGIO_ORDER_WILL_EVADE || kind == LEGIO_ORDER_WILL_JOIN ||
         kind == LEGIO_ORDER_ASK_ME;
}

/* LEGIO_NO_BODY for a NULL name. */
static int
read_body (LegioXmlReader *reader, const xmlNode *node, const LegioSetup *setup, const char *name)
{
  g_auto (GStrv) words = name != NULL ? legio_xml_split_words (name) : NULL;
  const int body = words != NULL && g_strv_length (words) == 1 ? legio_body_parse (setup, words[0])
                                                               : LEGIO_NO_BODY;

  if (name != NULL && body == LEGIO_NO_BODY)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("The game has no unit “%s”. Name one as S7, N12 or S3b."), name);
  return body;
}

static int
read_cell (LegioXmlReader *reader, const xmlNode *node, const LegioBoard *board, const char *name)
{
  g_autofree char *bare = name != NULL ? g_strstrip (g_strdup (name)) : NULL;
  const int cell = bare != NULL ? legio_board_parse_cell (board, bare) : LEGIO_NO_CELL;

  if (name != NULL && cell == LEGIO_NO_CELL)
    legio_xml_fail (reader, node, LEGIO_ERROR_INVALID,
                    _ ("The table has no cell “%s”. Name one as the map does, such as H12."), name);
  return cell;
}

/* Cells to step to and facings to turn to, in order: "H12 NE I11". */
static void
read_path (LegioXmlReader *reader, const xmlNode *node, const LegioPosition *position,
           LegioOrder *order)
{
  const LegioBoard *board = &position->setup->board;
  g_auto (GStrv) words = legio_xml_split_words (legio_xml_required (reader, node, "path"));

  order->facing = order->body != LEGIO_NO_BODY ? position->bodies[order->body].facing : 0;
  for (char **word = words; *word != NULL && !legio_xml_failed (reader); word++)
    {
      const int facing = legio_board_parse_facing (board, *word);

      if (facing != LEGIO_NO_FACING)
        order->facing = facing;
      else if (strpbrk (*word, "0123456789") == NULL)
        legio_xml_fail (
            reader, node, LEGIO_ERROR_INVALID,
            _ ("“%s” is not a facing on this table. Name one by the compass, such as NE."), *word);
      else if (order->n_legs == LEGIO_MAX_LEGS)
        legio_xml_fail (reader, node, LEGIO_ERROR_TOO_LARGE, _ ("One order has at most %d steps."),
                        LEGIO_MAX_LEGS);
      else
        order->legs[order->n_legs++] =
            (LegioLeg){ (gint16) read_cell (reader, node, board, *word), (gint16) order->facing };
    }
}

static LegioOrder
read_order (LegioXmlReader *reader, const xmlNode *node, const LegioPosition *position)
{
  const LegioSetup *setup = position->setup;
  LegioOrder order = { 0 };

  while (order.kind < LEGIO_N_ORDER_KINDS && !g_str_equal (element_names[order.kind], node->name))
    order.kind++;
  if (order.kind == LEGIO_N_ORDER_KINDS)
    {
      legio_xml_fail (reader, node, LEGIO_ERROR_INVALID, _ ("<%s> is not an order."),
                      (const char *) node->name);
      return order;
    }

  if (legio_order_has_body (order.kind))
    order.body = read_body (reader, node, setup, legio_xml_required (reader, node, "unit"));
  else
    {
      legio_xml_required (reader, node, "side");
      if (legio_xml_choice (reader, node, "side", legio_side_ids) != position->asked &&
          position->awaiting != LEGIO_AWAIT_NOTHING)
        legio_xml_fail (reader, node, LEGIO_ERROR_INVALID, "%s",
                        legio_refusal_describe (LEGIO_REFUSED_NOT_YOURS));
    }
  if (has_answer (order.kind))
    legio_xml_required (reader, node, "yes");
  if (order.kind == LEGIO_ORDER_MOVE)
    read_path (reader, node, position, &order);

  order.yes = legio_xml_boolean (reader, node, "yes");
  order.cell = read_cell (reader, node, &setup->board, legio_xml_string (node, "cell", NULL));
  order.target = read_body (reader, node, setup, legio_xml_string (node, "target", NULL));
  order.aim = legio_xml_choice (reader, node, "otherwise", aim_ids);
  return order;
}

static GByteArray *
read_dice (LegioXmlReader *reader, const xmlNode *node)
{
  g_auto (GStrv) words = legio_xml_split_words (legio_xml_string (node, "dice", ""));
  GByteArray *dice = g_byte_array_new ();
  guint64 roll;

  for (char **word = words; *word != NULL && !legio_xml_failed (reader); word++)
    if (g_ascii_string_to_unsigned (*word, 10, 1, LEGIO_PERCENTILE_DIE, &roll, NULL))
      g_byte_array_append (dice, &(guint8){ roll }, 1);
    else
      legio_xml_fail (reader, node, LEGIO_ERROR_INVALID, _ ("“%s” is not a roll from 1 to 100."),
                      *word);
  return dice;
}

LegioGame *
legio_order_read_xml (LegioXmlReader *reader, const xmlNode *node, const LegioGame *game)
{
  const LegioOrder order = read_order (reader, node, game->position);
  g_autoptr (GByteArray) dice = read_dice (reader, node);
  g_autoptr (GError) error = NULL;
  LegioGame *next = legio_xml_failed (reader)
                        ? NULL
                        : legio_game_replay (game, &order, dice->data, dice->len, &error);

  if (error != NULL)
    legio_xml_fail (reader, node, error->code, _ ("Order %u cannot be played. %s"),
                    game->n_plies + 1, error->message);
  return next;
}

static void
write_path (LegioXmlWriter *writer, const LegioPosition *before, const LegioOrder *order)
{
  const LegioBoard *board = &before->setup->board;
  g_autoptr (GString) path = g_string_new (NULL);
  int facing = before->bodies[order->body].facing;

  for (guint i = 0; i < order->n_legs; i++)
    {
      if (order->legs[i].facing != facing)
        legio_text_add (path, " ", "%s", legio_board_facing_name (board, order->legs[i].facing));
      facing = order->legs[i].facing;
      legio_text_add (path, " ", "%s", legio_board_cell_name (board, order->legs[i].cell));
    }
  if (order->facing != facing)
    legio_text_add (path, " ", "%s", legio_board_facing_name (board, order->facing));
  legio_xml_set_string (writer, "path", path->str);
}

static void
set_body (LegioXmlWriter *writer, const char *attribute, const LegioPosition *before, int body)
{
  if (body != LEGIO_NO_BODY)
    legio_xml_set_string (writer, attribute,
                          legio_body_name (before->setup, body, before->bodies[body].open));
}

void
legio_order_write_xml (LegioXmlWriter *writer, const LegioPosition *before, const LegioPly *ply)
{
  const LegioOrder *order = &ply->order;
  g_autoptr (GString) dice = g_string_new (NULL);

  legio_xml_open (writer, element_names[order->kind]);
  if (legio_order_has_body (order->kind))
    set_body (writer, "unit", before, order->body);
  else
    legio_xml_set_string (writer, "side", legio_side_ids[ply->side]);

  if (has_answer (order->kind))
    legio_xml_set_string (writer, "yes", order->yes ? "true" : "false");
  if ((order->kind == LEGIO_ORDER_PLACE || order->kind == LEGIO_ORDER_OPEN) &&
      order->cell != LEGIO_NO_CELL)
    legio_xml_set_string (writer, "cell",
                          legio_board_cell_name (&before->setup->board, order->cell));
  if (order->kind == LEGIO_ORDER_MOVE)
    write_path (writer, before, order);
  if (order->kind == LEGIO_ORDER_AIM)
    {
      set_body (writer, "target", before, order->target);
      legio_xml_set_string (writer, "otherwise", aim_ids[order->aim]);
    }

  for (guint i = 0; i < ply->dice->len; i++)
    legio_text_add (dice, " ", "%u", ply->dice->data[i]);
  legio_xml_set_string (writer, "dice", dice->str);
  legio_xml_close (writer);
}
