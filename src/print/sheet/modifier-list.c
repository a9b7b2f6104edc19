/* SPDX-License-Identifier: MIT */

#include "print/sheet/modifier-list.h"

#include "core/base/text.h"
#include "core/difference/house-changes.h"
#include "core/game/rulebook.h"
#include "core/odds/rolls.h"
#include "core/rules/working-text.h"
#include "print/sheet/distances.h"
#include "print/sheet/exemptions.h"
#include "print/sheet/factors.h"

#include <glib/gi18n.h>
#include <string.h>

/* A unit's stats have a column for such a situation, with its modifiers added in. */
static gboolean
has_column (const LegioTable *table, const LegioClass *situation)
{
  LEGIO_FOREACH (const LegioClause, column, table->columns)
    if (table->show != LEGIO_SHOW_NEVER && legio_tags_has (&column->when.unit.all, situation->tag))
      return TRUE;
  return FALSE;
}

static gboolean
depends_on_play (const LegioRules *rules, const LegioModifier *modifier)
{
  if ((modifier->per == LEGIO_PER_TABLE && !legio_modifier_counts_hits (modifier)) ||
      modifier->compare != NULL || legio_tag_test_is_set (&modifier->when.foe))
    return TRUE;

  LEGIO_FOREACH (const LegioClass, situation, rules->classes)
    if (situation->situation && !has_column (modifier->table, situation) &&
        (legio_tags_has (&modifier->when.unit.all, situation->tag) ||
         legio_tags_has (&modifier->when.unit.any, situation->tag)))
      return TRUE;
  return FALSE;
}

static gboolean
could_apply_to (const LegioUnit *unit, const LegioModifier *modifier)
{
  LegioCondition when = { modifier->when.unit };
  LegioTags tags = unit->tags;

  /* Any situation may arise in play, so treat each as both present and absent. */
  LEGIO_FOREACH (const LegioClass, class, unit->rules->classes)
    if (class->situation)
      {
        legio_tags_add (&tags, class->tag);
        legio_tags_remove (&when.unit.none, class->tag);
      }
  for (guint i = 0; unit->known && i < unit->n_choices; i++)
    legio_tags_merge (&tags, &unit->choices[i].option->using_tags);
  return legio_condition_holds (&when, &tags, NULL);
}

/* `army` is the one whose special rule it is, or NULL for the rule set's. */
static gboolean
could_apply (const LegioRoster *roster, const LegioArmy *army, const LegioModifier *modifier)
{
  LEGIO_FOREACH (const LegioRow, row, roster->rows)
    if (row->count > 0 && (army == NULL || legio_roster_find_row_army (roster, row) == army) &&
        could_apply_to (row->unit, modifier))
      return TRUE;
  return FALSE;
}

gboolean
legio_modifier_notes_are_changed (const LegioRules *rules, const LegioTable *table)
{
  LEGIO_FOREACH (const LegioCountsAs, rule, table->counts_as)
    if (legio_house_changes_counts_as (rules, table, rule))
      return TRUE;
  return legio_house_changes_other_counts_as (rules, table) ||
         legio_house_changes_rounding (rules, table) || legio_house_changes_min (rules, table) ||
         legio_house_changes_max (rules, table);
}

static gboolean
house_changes_table (const LegioRules *rules, const LegioTable *table)
{
  g_autofree char *removed = legio_house_describe_removed (rules, table);
  gboolean changed = *removed != '\0' || legio_modifier_notes_are_changed (rules, table);

  LEGIO_FOREACH (const LegioTableRow, row, table->rows)
    changed |= legio_table_row_is_changed (rules, table, row);
  LEGIO_FOREACH (const LegioModifier, modifier, table->modifiers)
    changed |= legio_house_changes_modifier (rules, modifier);
  return changed;
}

/* A published cause of disorder has its distances typed in its label, and they are kept in another
 * table. */
static gboolean
has_stale_distance (const LegioRules *rules, const LegioModifier *modifier)
{
  LegioRulebook book;

  return rules->base != NULL && strpbrk (modifier->label, "0123456789") != NULL &&
         legio_rulebook_init (&book, rules, NULL) &&
         modifier->table == book.bindings[LEGIO_GAME_DISORDER]->table &&
         book.sources[LEGIO_GAME_DISORDER_RANGE] == rules &&
         !legio_house_changes_modifier (rules, modifier) &&
         house_changes_table (rules, book.bindings[LEGIO_GAME_DISORDER_RANGE]->table);
}

const char *
legio_modifier_label (LegioSheet *sheet, const LegioRules *rules, const LegioModifier *modifier,
                      guint band)
{
  const LegioStep step = { LEGIO_STEP_MODIFIER, .modifier = modifier, .band = band,
                           .times = LEGIO_POINT };
  g_autofree char *label = legio_step_describe (&step);
  const char *measured = legio_sheet_measure_words (sheet, rules, label);

  if (has_stale_distance (rules, modifier))
    return legio_sheet_mark (
        sheet,
        /* Translators: %s is a rule such as "Elephants within 2 of a flamethrower". */
        legio_sheet_printf (sheet, _ ("%s (as published; the reference has your distances)"),
                            measured),
        TRUE);
  return legio_sheet_mark (sheet, legio_sheet_add_exemptions (sheet, rules, modifier, measured),
                           legio_house_changes_modifier (rules, modifier));
}

const char *
legio_modifier_figure (LegioSheet *sheet, const LegioRules *rules, const LegioModifier *modifier,
                       guint band)
{
  const LegioPoints amount =
      band > 0 ? g_array_index (modifier->bands, LegioBand, band - 1).amount : modifier->amount;

  return legio_sheet_mark (
      sheet,
      modifier->effect == LEGIO_EFFECT_HALVE
          ? "½"
          : legio_sheet_describe_amount (sheet, rules, modifier->table, amount),
      legio_house_changes_band (rules, modifier, band));
}

/* A banded modifier has a line for each band. `whose` may be NULL. */
static void
add_lines (LegioSheetTable *out, const LegioRules *rules, const LegioModifier *modifier,
           const char *whose)
{
  for (guint band = 0; band <= modifier->bands->len; band++)
    {
      legio_sheet_table_add_row (out);
      legio_sheet_table_add_cell (
          out, (LegioSheetCell){ legio_modifier_label (out->sheet, rules, modifier, band), whose });
      legio_sheet_table_add_cell (
          out, (LegioSheetCell){ legio_modifier_figure (out->sheet, rules, modifier, band),
                                 .strong = TRUE });
    }
}

static const char *
describe_bound (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table,
                LegioPoints bound)
{
  return legio_sheet_describe_value (sheet, rules, table, (LegioValue){ LEGIO_VALUE_NUMBER, bound },
                                     FALSE);
}

static const char *
describe_rounding (LegioRounding rounding)
{
  if (rounding == LEGIO_ROUND_NEVER)
    return _ ("Not rounded");
  return rounding == LEGIO_ROUND_UP ? _ ("Rounded up") : _ ("Rounded down");
}

const char *
legio_modifier_notes (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table)
{
  g_autoptr (GString) notes = g_string_new (NULL);

  LEGIO_FOREACH (const LegioCountsAs, rule, table->counts_as)
    if (rule->label != NULL)
      legio_text_add (notes, " ", "%s",
                      legio_sheet_mark (sheet, rule->label,
                                        legio_house_changes_counts_as (rules, table, rule)));
  if (legio_house_changes_other_counts_as (rules, table))
    legio_text_add (
        notes, " ", "%s.",
        legio_sheet_mark (sheet, _ ("The house rules change what counts as what in this table"),
                          TRUE));
  if (legio_house_changes_rounding (rules, table))
    legio_text_add (notes, " ", "%s.",
                    legio_sheet_mark (sheet, describe_rounding (table->rounding), TRUE));
  if (table->min > 0)
    legio_text_add (notes, " ", _ ("Never under %s."),
                    legio_sheet_mark (sheet, describe_bound (sheet, rules, table, table->min),
                                      legio_house_changes_min (rules, table)));
  if (table->max < LEGIO_POINTS_MAX)
    legio_text_add (notes, " ", _ ("Never over %s."),
                    legio_sheet_mark (sheet, describe_bound (sheet, rules, table, table->max),
                                      legio_house_changes_max (rules, table)));
  return legio_sheet_keep (sheet, notes->str);
}

void
legio_sheet_add_modifier_notes (LegioSheet *sheet, const LegioRules *rules, const LegioTable *table)
{
  const char *notes = legio_modifier_notes (sheet, rules, table);

  if (*notes != '\0')
    legio_sheet_add_text (sheet, LEGIO_BLOCK_NOTE, notes);
}

gboolean
legio_modifier_is_printed (const LegioModifier *modifier)
{
  return modifier->effect != LEGIO_EFFECT_REMARK && !modifier->quiet;
}

static LegioSheetTable *
start_list (LegioSheet *sheet, const char *title)
{
  LegioSheetTable *out = legio_sheet_add_table (sheet, title, NULL);

  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, NULL);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_AMOUNT, NULL);
  return out;
}

/* One table's modifiers, on their way to the sheet. */
typedef struct {
  LegioSheet *sheet;
  const char *title;
  const LegioTable *table;
  const LegioRules *rules;
  const LegioRoster *roster; /* may be NULL */
  gboolean has_allies;
  LegioSheetTable *out; /* NULL until there is a line */
} Listing;

/* Lists those of an army's special rules, or the table's own for NULL. */
static void
list_modifiers (Listing *listing, const LegioArmy *army)
{
  const LegioRoster *roster = listing->roster;
  const char *whose = army != NULL && listing->has_allies
                          ? legio_sheet_printf (listing->sheet, _ ("%s only"), army->name)
                          : NULL;

  LEGIO_FOREACH (const LegioModifier, modifier,
                 army != NULL ? army->list->modifiers : listing->table->modifiers)
    {
      if (modifier->table != listing->table || !legio_modifier_is_printed (modifier) ||
          (roster != NULL &&
           !(depends_on_play (listing->rules, modifier) && could_apply (roster, army, modifier))))
        continue;

      if (listing->out == NULL)
        listing->out = start_list (listing->sheet, listing->title);
      add_lines (listing->out, listing->rules, modifier, whose);
    }
}

static void
list_troop_modifiers (Listing *listing)
{
  g_autoptr (GHashTable) seen = g_hash_table_new (NULL, NULL);

  LEGIO_FOREACH (const LegioRow, row, listing->roster->rows)
    {
      const LegioTroop *troop = legio_roster_find_special_troop (listing->roster, row);

      if (troop == NULL || row->count == 0 || !g_hash_table_add (seen, (gpointer) troop))
        continue;
      LEGIO_FOREACH (const LegioModifier, modifier, troop->modifiers)
        if (modifier->table == listing->table && legio_modifier_is_printed (modifier) &&
            depends_on_play (listing->rules, modifier))
          {
            if (listing->out == NULL)
              listing->out = start_list (listing->sheet, listing->title);
            add_lines (listing->out, listing->rules, modifier,
                       legio_sheet_printf (listing->sheet, _ ("%s only"), troop->name));
          }
    }
}

void
legio_sheet_add_modifiers (LegioSheet *sheet, const char *title, const LegioRules *rules,
                           const LegioTable *table, const LegioRoster *roster)
{
  g_autoptr (GPtrArray) allies =
      roster != NULL ? legio_roster_list_allies (roster) : g_ptr_array_new ();
  Listing listing = { sheet, title, table, rules, roster, allies->len > 0 };

  list_modifiers (&listing, NULL);
  if (roster != NULL && roster->army != NULL)
    list_modifiers (&listing, roster->army);
  LEGIO_FOREACH (const LegioAlly, ally, allies)
    if (ally->army != NULL)
      list_modifiers (&listing, ally->army);
  if (roster != NULL)
    list_troop_modifiers (&listing);
  if (listing.out != NULL)
    legio_sheet_add_modifier_notes (sheet, rules, table);
}

static gboolean
names_the_unit (const LegioUnit *unit, const LegioModifier *modifier)
{
  LegioTags named = modifier->when.unit.all;

  legio_tags_merge (&named, &modifier->when.unit.any);
  return legio_condition_holds (&(LegioCondition){ .unit.any = named }, &unit->tags, NULL) &&
         !legio_tags_is_empty (&named);
}

void
legio_sheet_add_own_modifiers (LegioSheet *sheet, const LegioUnitState *state)
{
  const LegioUnit *unit = state->unit;
  LegioSheetTable *out = NULL;

  LEGIO_FOREACH (const LegioTable, table, unit->rules->tables)
    LEGIO_FOREACH (const LegioModifier, modifier, table->modifiers)
      if (legio_modifier_is_printed (modifier) && depends_on_play (unit->rules, modifier) &&
          names_the_unit (unit, modifier) && could_apply_to (unit, modifier))
        {
          if (out == NULL)
            out = start_list (sheet, NULL);
          add_lines (out, unit->rules, modifier, NULL);
        }
}

/* Such as "1–3, Cautious". */
static void
add_die_scale (LegioSheet *sheet, const LegioRules *rules, const LegioScale *scale)
{
  /* Translators: a table that is read with one die, as in "Quality (D6)". */
  const char *title = legio_sheet_printf (sheet, _ ("%s (D%u)"), scale->name, scale->die);
  LegioSheetTable *out = legio_sheet_add_table (sheet, title, scale->note);

  legio_sheet_table_add_column (out, LEGIO_COLUMN_WORD, NULL);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, NULL);
  for (guint i = 0; i < scale->rungs->len; i++)
    {
      guint first;
      const guint faces =
          legio_scale_count_faces (scale, &g_array_index (scale->rungs, LegioRung, i), &first);

      if (faces == 0)
        continue;
      legio_sheet_table_add_row (out);
      legio_sheet_table_add_cell (
          out, (LegioSheetCell){ legio_sheet_numbers (sheet, first, faces), .strong = TRUE });
      legio_sheet_table_add_text (
          out, legio_sheet_mark (sheet,
                                 legio_sheet_take (sheet, legio_scale_describe_face (scale, first)),
                                 legio_house_changes_rung (rules, scale, i)));
    }
}

/* A scale of bare numbers runs on as one line. */
static void
add_open_scale (LegioSheet *sheet, const LegioRules *rules, const LegioScale *scale)
{
  LegioSheetTable *out = legio_sheet_add_table (sheet, scale->name, scale->note);
  g_autoptr (GString) numbers = g_string_new (NULL);

  legio_sheet_table_add_column (out, LEGIO_COLUMN_WORD, NULL);
  legio_sheet_table_add_column (out, LEGIO_COLUMN_TEXT, NULL);
  for (guint i = 0; i < scale->rungs->len; i++)
    {
      const LegioRung *rung = &g_array_index (scale->rungs, LegioRung, i);
      const char *from = legio_sheet_printf (sheet, "%s%s", rung->above ? ">" : "≥",
                                             legio_points_local (rung->from));
      const gboolean changed = legio_house_changes_rung (rules, scale, i);

      if (rung->label == NULL)
        {
          legio_text_add (
              numbers, " · ", "%s:\u00a0%s", from,
              legio_sheet_mark (sheet, legio_sheet_printf (sheet, "%u", rung->value), changed));
          continue;
        }
      legio_sheet_table_add_row (out);
      legio_sheet_table_add_cell (out, (LegioSheetCell){ from, .strong = TRUE });
      legio_sheet_table_add_text (out, legio_sheet_mark (sheet, rung->label, changed));
    }
  if (numbers->len > 0)
    {
      legio_sheet_table_add_row (out);
      legio_sheet_table_add_cell (out, (LegioSheetCell){ numbers->str, .to_end = TRUE });
    }
}

void
legio_sheet_add_scale (LegioSheet *sheet, const LegioRules *rules, const LegioScale *scale)
{
  if (scale->die == 0)
    add_open_scale (sheet, rules, scale);
  else
    add_die_scale (sheet, rules, scale);
}

void
legio_sheet_add_scales (LegioSheet *sheet, const LegioRules *rules, const LegioRoster *roster)
{
  LEGIO_FOREACH (const LegioScale, scale, rules->dice.scales)
    if (!scale->game_only &&
        (scale->die == 0 || roster == NULL || !legio_tag_test_is_set (&scale->when.unit) ||
         legio_roster_rolls (roster, scale)))
      legio_sheet_add_scale (sheet, rules, scale);
}
