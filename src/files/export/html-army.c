/* SPDX-License-Identifier: MIT */

#include "files/export/html-army.h"

#include "core/base/text.h"
#include "files/export/html-blocks.h"

#include <glib/gi18n.h>

/* In a larger army, only the first of a run of like units has their factors. */
#define MOST_FULL_CARDS 100

static xmlNode *
add_hidden (xmlNode *parent, const char *element, const char *style_class, const char *text)
{
  xmlNode *node = legio_html_add (parent, element, style_class, text);

  legio_html_set (node, "hidden", "");
  return node;
}

static void
add_score (xmlNode *form, const LegioScoring *scoring)
{
  xmlNode *bar = legio_html_add (form, "div", "tally", NULL);
  xmlNode *running = add_hidden (bar, "p", "running", NULL);
  xmlNode *progress;
  xmlNode *top;

  legio_html_set_number (bar, "data-breaks-at", scoring->breaking_loss);
  legio_html_set (bar, "data-needs-troops", scoring->needs_troops ? "" : NULL);
  legio_html_set (bar, "data-half", legio_points_local (LEGIO_POINT / 2));
  legio_html_set (running, "role", "status");
  legio_html_add (running, "span", NULL, _ ("Losses"));
  legio_html_add (running, "output", NULL, "0");
  add_hidden (running, "strong", "broken", C_ ("army", "Broken"));
  legio_html_add (bar, "p", "note", scoring->text);
  top = legio_html_add (bar, "a", "top", "↑");
  legio_html_set (top, "href", "#top");
  legio_html_set (top, "aria-label", _ ("To the top, for the reference"));

  progress = add_hidden (bar, "progress", NULL, NULL);
  legio_html_set (progress, "aria-label", _ ("Losses"));
  legio_html_set_number (progress, "max",
                         scoring->breaking_loss > 0 ? scoring->breaking_loss : scoring->points);
}

static void
set_losses (xmlNode *card, const LegioCardLosses *losses)
{
  g_autoptr (GString) by_hits = g_string_new (NULL);

  for (guint i = 0; losses->by_hits != NULL && i < losses->by_hits->len; i++)
    legio_text_add (by_hits, " ", "%" G_GINT64_FORMAT,
                    g_array_index (losses->by_hits, LegioPoints, i));
  legio_html_set (card, "data-by-hits", by_hits->str);
  legio_html_set_number (card, "data-gone", losses->gone);
  if (losses->can_open)
    legio_html_set_number (card, "data-stand", losses->stand);
  legio_html_set (card, "data-outlasts", losses->outlasts ? "" : NULL);
  legio_html_set (card, "data-commander", losses->commander ? "" : NULL);
}

/* Two stands with two hits each have lost no stand, as a formed unit with four has. */
static void
add_open_order_box (xmlNode *card)
{
  xmlNode *label = legio_html_add (card, "label", "open-order", NULL);

  legio_html_add_input (label, "checkbox");
  legio_html_add (label, "span", NULL, _ ("Skirmish order"));
}

/* A unit may surrender or be caught with hits left, and a General has no boxes. */
static void
add_lost_box (xmlNode *parent, guint number)
{
  g_autofree char *name = g_strdup_printf (_ ("Unit %u is lost"), number);
  xmlNode *label = legio_html_add (parent, "label", "lost", NULL);

  legio_html_set (legio_html_add_input (label, "checkbox"), "aria-label", name);
  legio_html_add (label, "span", NULL, C_ ("unit", "Lost"));
}

/* A line breaks between two stats, and not within one. */
static void
add_stats (xmlNode *card, const char *line)
{
  g_auto (GStrv) stats = g_strsplit (line != NULL ? line : "", " · ", 0);
  xmlNode *node = legio_html_add (card, "p", "stats", NULL);

  for (char **stat = stats; *stat != NULL; stat++)
    legio_html_add_text (node, "span", NULL, *stat);
}

static void
add_card (xmlNode *parent, const LegioCard *card, gboolean with_body)
{
  g_autofree char *number = g_strdup_printf ("%u", card->boxes.first);
  xmlNode *node = legio_html_add (parent, "article", NULL, NULL);
  xmlNode *head = legio_html_add (node, "div", "head", NULL);
  xmlNode *names;

  set_losses (node, &card->losses);
  legio_html_add (head, "b", "badge", number);
  names = legio_html_add (head, "div", NULL, NULL);
  legio_html_add_text (names, "h3", NULL, card->title);
  if (g_strcmp0 (card->title, card->detail) != 0)
    legio_html_add_text (names, "p", "note", card->detail);
  add_lost_box (head, card->boxes.first);

  add_stats (node, card->stats);
  if (card->boxes.hits > 0)
    legio_html_add_boxes (node, &card->boxes, card->boxes.first);
  if (card->losses.can_open)
    add_open_order_box (node);
  if (with_body && card->body->blocks->len > 0)
    legio_html_add_blocks (legio_html_add_fold (node, NULL, _ ("Details")), card->body, 0,
                           card->body->blocks->len);
}

static void
add_form (xmlNode *parent, const LegioSheet *sheet)
{
  const LegioCard *cards = (const LegioCard *) sheet->cards->data;
  xmlNode *form = legio_html_add (parent, "form", "army", NULL);
  xmlNode *units;

  if (sheet->scoring.kept)
    add_score (form, &sheet->scoring);
  else
    legio_html_add_text (form, "p", "alert", sheet->scoring.text);
  legio_html_add (form, "p", "note no-script",
                  _ ("This viewer runs no scripts, so it keeps neither the score nor your ticks. "
                     "Open the file in a web browser."));
  add_hidden (form, "p", "note no-storage",
              _ ("This browser will not store your ticks, so they go when the page is closed."));

  units = legio_html_add (form, "div", "units", NULL);
  for (guint i = 0; i < sheet->cards->len; i++)
    add_card (units, &cards[i], i < MOST_FULL_CARDS || cards[i].body != cards[i - 1].body);

  /* It takes two taps, since it cannot be undone. */
  legio_html_set (legio_html_add (legio_html_add_fold (form, "fold reset", C_ ("ticks", "Reset")),
                                  "button", NULL, _ ("Clear every tick")),
                  "type", "reset");
}

void
legio_html_add_army (xmlNode *parent, const LegioSheet *sheet)
{
  const LegioBlock *const *blocks = (const LegioBlock *const *) sheet->blocks->pdata;
  guint first_table = 0;

  while (first_table < sheet->blocks->len && blocks[first_table]->kind != LEGIO_BLOCK_TABLE)
    first_table++;

  legio_html_add_blocks (parent, sheet, 0, first_table);
  add_form (parent, sheet);
  legio_html_add_blocks (parent, sheet, first_table, sheet->blocks->len);
}

void
legio_html_identify_army (GChecksum *checksum, const LegioSheet *sheet)
{
  g_checksum_update (checksum, (const guchar *) sheet->title, -1);
  for (guint i = 0; i < sheet->cards->len; i++)
    {
      const LegioCard *card = &g_array_index (sheet->cards, LegioCard, i);
      g_autofree char *line =
          g_strdup_printf ("\n%s\t%s\t%u", card->title, card->detail, card->boxes.hits);

      g_checksum_update (checksum, (const guchar *) line, -1);
    }
}
