/* SPDX-License-Identifier: MIT */

#include "app/matchup/heat-map.h"

#include "app/matchup/slanted-label.h"
#include "app/widgets/children.h"
#include "app/widgets/descriptions.h"
#include "app/widgets/icons.h"
#include "app/widgets/setters.h"
#include "app/widgets/text-row.h"
#include "core/odds/odds-words.h"

#include <glib/gi18n.h>

#define HEADING_ROWS 2

/* A column is at least this wide, with its spacing. */
#define COLUMN_WIDTH 32

LEGIO_DEFINE_TEXT_ROW (LegioHeatMapHeading, row_heading_type, "matchup/heat-map-heading.ui", TRUE)

/* One band of the colour scale: its lowest figure, and its style class. */
typedef struct {
  int from;
  const char *style_class;
} Band;

/* Some duels leave neither unit on the ground, so an even one is a little under 50. */
static const Band duel_bands[] = {
  { 85, "ours-3" },   { 70, "ours-2" },   { 55, "ours-1" },  { 40, "ours-0" },
  { 25, "theirs-1" }, { 10, "theirs-2" }, { 0, "theirs-3" },
};

static const Band volley_bands[] = {
  { 35, "ours-3" },
  { 20, "ours-2" },
  { 10, "ours-1" },
  { 0, "ours-0" },
};

/* Where there are factors alone, these go by the lead of ours over theirs. */
static const Band lead_bands[] = {
  { 4, "ours-3" },    { 2, "ours-2" },    { 1, "ours-1" },          { 0, "ours-0" },
  { -1, "theirs-1" }, { -3, "theirs-2" }, { G_MININT, "theirs-3" },
};

static const Band firing_bands[] = {
  { 4, "ours-3" },
  { 3, "ours-2" },
  { 2, "ours-1" },
  { G_MININT, "ours-0" },
};

static const char *
find_style_class (const LegioMatchup *matchup, LegioMatchupStance stance, double rating)
{
  const gboolean factors = matchup->style->factors_only;
  const int figure = factors ? (int) rating : legio_percent (rating);
  const Band *band = factors ? lead_bands : duel_bands;

  if (stance == LEGIO_SHOOTING)
    band = factors ? firing_bands : volley_bands;
  while (figure < band->from)
    band++;
  return band->style_class;
}

static GtkWidget *
make_cell (const LegioMatchup *matchup, LegioMatchupStance stance, guint ours, guint theirs)
{
  double rating;
  const gboolean has_odds = legio_matchup_rate (matchup, stance, ours, theirs, &rating);
  const char *heat = has_odds ? find_style_class (matchup, stance, rating) : "ours-0";
  g_autofree char *figure = legio_matchup_describe_cell (matchup, stance, ours, theirs);
  GtkWidget *cell = gtk_button_new_with_label (figure);
  /* Translators: two units' names, and a percentage or their factors. */
  g_autofree char *name = g_strdup_printf (
      _ ("%s against %s: %s"), legio_lineup_kind (matchup->armies[LEGIO_OURS], ours)->name,
      legio_lineup_kind (matchup->armies[LEGIO_THEIRS], theirs)->name, figure);

  gtk_widget_set_css_classes (cell, (const char *[]){ "heat", "numeric", heat, NULL });
  gtk_widget_set_hexpand (cell, TRUE);
  gtk_accessible_reset_relation (GTK_ACCESSIBLE (cell), GTK_ACCESSIBLE_RELATION_LABELLED_BY);
  legio_widget_explain (cell, name);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (cell), "(uu)", ours, theirs);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (cell), "matchup.open");
  return cell;
}

/* A name that the player typed may be too long for its heading. */
static void
explain_heading (GtkWidget *heading, const LegioLineupEntry *kind)
{
  g_autofree char *tooltip = g_strjoin ("\n", kind->name, kind->code, NULL);

  legio_widget_set_tooltip (heading, tooltip);
}

/* Returns its overhang. */
static int
add_column_heading (GtkGrid *grid, const LegioLineupEntry *kind, int column)
{
  GtkWidget *name = legio_slanted_label_new (kind->name);
  GtkWidget *icon = g_object_new (GTK_TYPE_IMAGE, "accessible-role",
                                  GTK_ACCESSIBLE_ROLE_PRESENTATION, "margin-bottom", 3, NULL);

  legio_image_set_arm (GTK_IMAGE (icon), kind->state.unit->arm);
  explain_heading (name, kind);
  explain_heading (icon, kind);
  gtk_grid_attach (grid, name, column, 0, 1, 1);
  gtk_grid_attach (grid, icon, column, 1, 1, 1);
  return legio_slanted_label_measure_overhang (LEGIO_SLANTED_LABEL (name));
}

static void
add_row_heading (GtkGrid *grid, const LegioLineupEntry *kind, int row)
{
  GtkWidget *heading = legio_text_row_new (row_heading_type (), kind->name, NULL);

  legio_image_set_arm (legio_text_row_get_icon (heading), kind->state.unit->arm);
  explain_heading (heading, kind);
  gtk_grid_attach (grid, heading, 0, row, 1, 1);
}

void
legio_heat_map_fill (GtkGrid *grid, const LegioMatchup *matchup, LegioMatchupStance stance)
{
  const LegioLineup *ours = matchup->armies[LEGIO_OURS];
  const LegioLineup *theirs = matchup->armies[LEGIO_THEIRS];
  int overhang = 0; /* of the headings so far, past the middle of the last column */

  legio_container_clear (grid);
  for (guint foe = 0; foe < theirs->kinds->len; foe++)
    {
      const int own = add_column_heading (grid, legio_lineup_kind (theirs, foe), (int) foe + 1);

      overhang = MAX (overhang - COLUMN_WIDTH, own);
    }
  gtk_widget_set_margin_end (GTK_WIDGET (grid), MAX (overhang - COLUMN_WIDTH / 2, 0));

  for (guint own = 0; own < ours->kinds->len; own++)
    {
      add_row_heading (grid, legio_lineup_kind (ours, own), (int) own + HEADING_ROWS);
      for (guint foe = 0; foe < theirs->kinds->len; foe++)
        gtk_grid_attach (grid, make_cell (matchup, stance, own, foe), (int) foe + 1,
                         (int) own + HEADING_ROWS, 1, 1);
    }
}

void
legio_heat_map_mark (GtkGrid *grid, guint ours, guint theirs)
{
  GtkWidget *open = gtk_grid_get_child_at (grid, (int) theirs + 1, (int) ours + HEADING_ROWS);

  LEGIO_FOREACH_CHILD (child, grid)
    legio_widget_set_class (child, "open", child == open);
}
