/* SPDX-License-Identifier: MIT */

#include "files/import/outline/title.h"

#include "files/import/outline/facts.h"
#include "files/import/pattern.h"

/* In tokens. */
#define LONGEST_TITLE 40

gboolean
legio_statement_may_be_title (const LegioStatement *statement)
{
  const char *text = statement->record->text;

  return legio_pattern_matches ("[\\pL\\pN]", text) &&
         !legio_pattern_matches ("^(?:from|to|cc|date|sent|subject|von|an|datum|betreff):|(?:wrote|"
                                 "schrieb.*):$|^sep=|^```",
                                 text);
}

char *
legio_statement_dup_title (const LegioStatement *statement)
{
  GString *title = g_string_new (statement->record->text);
  gsize kept = 0;

  legio_pattern_cut ("^#[0-9]* +", title, NULL, NULL);
  for (gsize i = 0; i < title->len; i++)
    if (title->str[i] != ' ' || title->str[i + 1] != ' ')
      title->str[kept++] = title->str[i];
  return g_string_free (g_string_truncate (title, kept), FALSE);
}

const LegioArmy *
legio_statement_find_army (const LegioStatement *statement, const LegioRules *rules,
                           LegioCatalog *catalog)
{
  const LegioTokenRange tokens = legio_tokens_range (statement->tokens);
  g_autofree char *title = legio_statement_dup_title (statement);
  const LegioArmy *found = legio_find_named_army (catalog, rules, title);
  LegioToken *first = tokens.first;

  for (LegioToken *token = first;
       token <= tokens.end && token - tokens.first < LONGEST_TITLE && found == NULL; token++)
    if (legio_token_ends_phrase (token) || token->kind == LEGIO_TOKEN_NUMBER ||
        legio_token_is (token, "·") || legio_token_is (token, "army") ||
        legio_token_is (token, "list"))
      {
        g_autofree char *phrase = legio_tokens_dup_text ((LegioTokenRange){ first, token });

        found = *phrase != '\0' ? legio_find_named_army (catalog, rules, phrase) : NULL;
        first = token + 1;
      }
  return found;
}

gboolean
legio_statement_find_limit (const LegioStatement *statement, LegioPoints points, LegioPoints *limit)
{
  g_autoptr (GString) text = g_string_new (statement->record->text);
  g_autofree char *share = NULL;
  g_autofree char *figure = NULL;
  LegioPoints found;
  const gboolean labelled =
      legio_pattern_cut ("\\blimit(?: of| =|:)? *" LEGIO_RE_FIGURE, text, &figure, NULL);

  if (!labelled &&
      !legio_pattern_cut (LEGIO_RE_FIGURE " (?:/|of|von) " LEGIO_RE_FIGURE "(?: *" LEGIO_RE_POINTS
                                          "| " LEGIO_RE_UNITS "| " LEGIO_RE_STRIPS "|$)",
                          text, &share, &figure) &&
      statement->kind == LEGIO_STATEMENT_TITLE)
    legio_pattern_cut (LEGIO_RE_FIGURE "[ -]*" LEGIO_RE_POINTS "\\b", text, &figure, NULL);
  /* A figure by itself may be simply what the army comes to. */
  if (figure == NULL || !legio_budget_parse (figure, &found) ||
      (!labelled && share == NULL && found == points))
    return FALSE;
  *limit = found;
  return TRUE;
}
