/* SPDX-License-Identifier: MIT */

#include "files/export/sheet-html.h"

#include "files/export/html-army.h"
#include "files/export/html-blocks.h"
#include "files/io/resources.h"

#include <glib/gi18n.h>

static gboolean
is_army (const LegioSheet *sheet)
{
  return sheet->kind == LEGIO_SHEET_PAGES && sheet->cards->len > 0;
}

static guint
count_armies (const LegioSheet *sheet)
{
  guint count = is_army (sheet);

  LEGIO_FOREACH (const LegioSheet, part, sheet->parts)
    count += is_army (part);
  return count;
}

static void
add_cards (xmlNode *body, const LegioSheet *sheet)
{
  xmlNode *cards =
      legio_html_add (body, "div", sheet->kind == LEGIO_SHEET_CARDS ? "cards" : "labels", NULL);

  for (guint i = 0; i < sheet->cards->len; i++)
    {
      const LegioCard *card = &g_array_index (sheet->cards, LegioCard, i);
      g_autofree char *number = g_strdup_printf ("%u", card->boxes.first);
      xmlNode *node = legio_html_add (cards, "article", NULL, NULL);

      if (card->boxes.first != 0)
        legio_html_add (node, "b", "badge", number);
      legio_html_add_text (node, "h2", NULL, card->title);
      legio_html_add_text (node, "p", "note", card->detail);
      legio_html_add_text (node, "p", "stats", card->stats);
      if (card->body != NULL)
        {
          legio_html_add_blocks (node, card->body, 0, card->body->blocks->len);
          legio_html_add_boxes (node, &card->boxes, card->boxes.first);
        }
    }
}

static void
add_content (xmlNode *parent, const LegioSheet *sheet)
{
  if (is_army (sheet))
    {
      legio_html_add_army (parent, sheet);
      return;
    }
  legio_html_add_blocks (parent, sheet, 0, sheet->blocks->len);
  if (sheet->cards->len > 0)
    add_cards (parent, sheet);
}

/* The style sheet shows the side whose button is chosen, and neither before that. */
static void
add_side_buttons (xmlNode *parent, const LegioSheet *pack)
{
  guint n_sides = 0;

  legio_html_add (parent, "h2", NULL, _ ("Which side are you?"));
  LEGIO_FOREACH (const LegioSheet, part, pack->parts)
    if (is_army (part))
      {
        g_autofree char *id = g_strdup_printf ("side-%u", ++n_sides);
        xmlNode *button = legio_html_add_input (parent, "radio");
        xmlNode *label = legio_html_add (parent, "label", NULL, NULL);

        legio_html_set (button, "name", "side");
        legio_html_set (button, "id", id);
        legio_html_set (label, "for", id);
        legio_html_add (label, "bdi", NULL, part->name);
      }
}

static void
add_sides (xmlNode *body, const LegioSheet *pack)
{
  xmlNode *sides = legio_html_add (body, "div", "sides", NULL);
  const gboolean has_choice = count_armies (pack) > 1;
  guint n_sides = 0;

  if (has_choice)
    add_side_buttons (sides, pack);
  LEGIO_FOREACH (const LegioSheet, part, pack->parts)
    if (is_army (part))
      {
        g_autofree char *name = g_strdup_printf ("side side-%u", ++n_sides);
        xmlNode *side = legio_html_add (sides, "div", has_choice ? name : "only-side", NULL);

        add_content (side, part);
        legio_html_add_text (side, "footer", NULL, part->footer);
      }
}

/* What is folded away goes above the units, where it is found without a long scroll. */
static void
add_body (xmlNode *body, const LegioSheet *sheet)
{
  const gboolean is_pack = sheet->kind == LEGIO_SHEET_PACK;
  xmlNode *masthead;

  if (is_pack)
    {
      masthead = legio_html_add (body, "header", NULL, NULL);
      legio_html_add_text (legio_html_add (masthead, "div", NULL, NULL), "h1", NULL, sheet->title);
      legio_html_add (masthead, "div", "score", NULL);
      add_sides (body, sheet);
    }
  else
    add_content (body, sheet);

  masthead = xmlFirstElementChild (body);
  for (guint i = sheet->parts->len; i > 0; i--)
    {
      const LegioSheet *part = sheet->parts->pdata[i - 1];

      if (!is_army (part))
        add_content (xmlAddNextSibling (masthead, legio_html_add_fold (body, "fold", part->name)),
                     part);
    }
  if (!is_pack)
    legio_html_add_text (body, "footer", NULL, sheet->footer);
}

/* The ticks are stored under the page's id, so that a changed army starts with none. */
static void
add_script (xmlNode *body, const LegioSheet *sheet, const char *script)
{
  g_autoptr (GChecksum) id = g_checksum_new (G_CHECKSUM_SHA256);

  legio_html_identify_army (id, sheet);
  LEGIO_FOREACH (const LegioSheet, part, sheet->parts)
    if (is_army (part))
      legio_html_identify_army (id, part);
  legio_html_set (body, "data-id", g_checksum_get_string (id));
  legio_html_add (body, "script", NULL, script);
}

/* The browser will then fetch nothing, and run nothing but this script. */
static void
add_policy (xmlNode *head, GBytes *script)
{
  g_autoptr (GChecksum) checksum = g_checksum_new (G_CHECKSUM_SHA256);
  xmlNode *meta = legio_html_add (head, "meta", NULL, NULL);
  guint8 digest[32];
  gsize length = sizeof digest;
  g_autofree char *hash = NULL;
  g_autofree char *policy = NULL;

  g_checksum_update (checksum, g_bytes_get_data (script, NULL), (gssize) g_bytes_get_size (script));
  g_checksum_get_digest (checksum, digest, &length);
  hash = g_base64_encode (digest, length);
  policy = g_strdup_printf ("default-src 'none'; img-src data:; style-src 'unsafe-inline'; "
                            "script-src 'sha256-%s'; form-action 'none'",
                            hash);
  legio_html_set (meta, "http-equiv", "Content-Security-Policy");
  legio_html_set (meta, "content", policy);
}

static void
add_head (xmlNode *html, const LegioSheet *sheet, LegioPaper paper, GBytes *script)
{
  g_autoptr (GBytes) rules = legio_built_in_read (LEGIO_BUILT_IN "/sheet.css");
  g_autofree char *style = g_strdup_printf (
      "@page { size: %s; margin: 10mm; }\n:root { --base: %smm; }\n%s",
      paper == LEGIO_PAPER_LETTER ? "letter" : "A4",
      legio_points_plain (
          (LegioPoints) (legio_sheet_options_get_base (&sheet->options) * LEGIO_POINT)),
      (const char *) g_bytes_get_data (rules, NULL));
  xmlNode *head = legio_html_add (html, "head", NULL, NULL);
  xmlNode *viewport;

  legio_html_set (legio_html_add (head, "meta", NULL, NULL), "charset", "utf-8");
  add_policy (head, script);
  viewport = legio_html_add (head, "meta", NULL, NULL);
  legio_html_set (viewport, "name", "viewport");
  legio_html_set (viewport, "content", "width=device-width, initial-scale=1");
  legio_html_add (head, "title", NULL, sheet->title);
  legio_html_add (head, "style", NULL, style);
  legio_html_add_backdrop (head, sheet);
  LEGIO_FOREACH (const LegioSheet, part, sheet->parts)
    legio_html_add_backdrop (head, part);
}

GPtrArray *
legio_sheet_to_html (const LegioSheet *sheet, LegioPaper paper, LegioProgress *progress,
                     GError **error)
{
  g_autoptr (GPtrArray) files = g_ptr_array_new_with_free_func ((GDestroyNotify) g_bytes_unref);
  g_autoptr (GBytes) script = legio_built_in_read (LEGIO_BUILT_IN "/sheet.js");
  htmlDocPtr document = htmlNewDocNoDtD (NULL, NULL);
  xmlNode *html = xmlNewDocNode (document, NULL, BAD_CAST "html", NULL);
  xmlOutputBuffer *out = xmlAllocOutputBuffer (NULL);
  GError *failure = NULL;
  xmlNode *body;

  document->_private = &failure;
  xmlCreateIntSubset (document, BAD_CAST "html", NULL, NULL);
  xmlDocSetRootElement (document, html);
  /* Translators: the code of your language, such as "de". */
  legio_html_set (html, "lang", C_ ("language code", "en"));
  add_head (html, sheet, paper, script);

  body = legio_html_add (html, "body", NULL, NULL);
  add_body (body, sheet);
  if (count_armies (sheet) > 0)
    add_script (body, sheet, g_bytes_get_data (script, NULL));

  htmlDocContentDumpFormatOutput (out, document, NULL, 1);
  g_ptr_array_add (files,
                   g_bytes_new (xmlOutputBufferGetContent (out), xmlOutputBufferGetSize (out)));
  xmlOutputBufferClose (out);
  xmlFreeDoc (document);
  if (failure == NULL)
    return g_steal_pointer (&files);
  g_propagate_error (error, failure);
  return NULL;
}
