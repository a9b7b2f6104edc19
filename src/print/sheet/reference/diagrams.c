/* SPDX-License-Identifier: MIT */

#include "print/sheet/reference/diagrams.h"

#include "core/rules/samples.h"
#include "print/sheet/house-marks.h"
#include "print/sheet/reference/rosette.h"

#include <glib/gi18n.h>
#include <string.h>

/* Just under a column's width on the narrower paper, so that the words are never scaled down. */
#define WIDTH 252.0
#define LINE LEGIO_DIAGRAM_LEADING

#define FACING_SIZE 39.0
#define FACING_PITCH 60.0
#define KEY_SIZE 7.0

#define ARCS_ABREAST 6
#define ARC_PITCH (WIDTH / ARCS_ABREAST)
#define ARC_SIZE 31.0
#define ARC_HEIGHT (ARC_SIZE + LINE + 3)

static void
add_key (LegioDiagram *diagram, LegioSpot at, double grey, const char *name)
{
  const double half = KEY_SIZE / 2;
  const LegioSpot corners[] = { { at.x - half, at.y - half },
                                { at.x + half, at.y - half },
                                { at.x + half, at.y + half },
                                { at.x - half, at.y + half } };

  legio_diagram_add_shape (diagram, corners, G_N_ELEMENTS (corners), grey);
  legio_diagram_add_label (diagram, name, (LegioSpot){ at.x + 22, at.y }, FACING_PITCH);
}

void
legio_reference_add_facings (const LegioReference *reference)
{
  const char *const captions[] = { _ ("Squares"), _ ("On a diagonal"), _ ("Hexes") };
  const double key = reference->measured ? WIDTH / 2 + 10 : WIDTH - 50;
  LegioDiagram *diagram = legio_sheet_add_diagram (
      reference->sheet, WIDTH, FACING_SIZE + (reference->measured ? 1 : LINE + 2),
      _ ("A unit’s front is up to 45° to either side, or 60° on hexes. Its rear is the same behind "
         "it, but only one cell on hexes. The rest is flank."));
  LegioRosette rosette = { diagram, { key - 45, FACING_SIZE / 2 + 0.5 }, FACING_SIZE };

  if (reference->measured)
    legio_rosette_add_open_facing (&rosette);
  for (int i = 0; i < (int) G_N_ELEMENTS (captions) && !reference->measured; i++)
    {
      rosette.centre.x = (i + 0.6) * FACING_PITCH;
      legio_rosette_add_facing (&rosette, i < 2 ? LEGIO_GRID_SQUARE : LEGIO_GRID_HEX, i % 2);
      legio_diagram_add_label (diagram, captions[i],
                               (LegioSpot){ rosette.centre.x, FACING_SIZE + 2 + LINE / 2 },
                               FACING_PITCH);
    }
  add_key (diagram, (LegioSpot){ key, 8 }, LEGIO_GREY_NONE, C_ ("facing", "Front"));
  add_key (diagram, (LegioSpot){ key, 20 }, LEGIO_GREY_LIGHT, C_ ("facing", "Flank"));
  add_key (diagram, (LegioSpot){ key, 32 }, LEGIO_GREY_DARK, C_ ("facing", "Rear"));
}

/* In hundredths of a degree, by LegioGridShape. */
typedef struct {
  LegioPoints left[LEGIO_N_GRID_SHAPES];
  LegioPoints right[LEGIO_N_GRID_SHAPES];
} Arc;

/* One sample unit, in one order. */
typedef struct {
  const LegioType *type;
  const LegioClass *arm;
  gboolean skirmishing;
  gboolean as_formed; /* skirmish order makes no difference to it */
  gboolean changed;
  Arc arc;
} Shooter;

static gboolean
arcs_equal (const Arc *a, const Arc *b)
{
  return memcmp (a, b, sizeof *a) == 0;
}

static Arc
read_arc (const LegioRulebook *book, const LegioUnit *unit, gboolean skirmishing)
{
  LegioSubject subject = { { unit } };
  Arc arc;

  if (skirmishing)
    legio_binding_add_to (&unit->rules->bindings[LEGIO_PURPOSE_GAME][LEGIO_GAME_TAG_SKIRMISHING],
                          &subject.own.situation);
  for (guint shape = 0; shape < LEGIO_N_GRID_SHAPES; shape++)
    {
      const guint64 extra = (guint64) (shape == LEGIO_GRID_HEX) << LEGIO_GAME_TAG_HEXES;

      arc.left[shape] = legio_rulebook_read (book, LEGIO_GAME_ARC_LEFT, &subject, extra).number;
      arc.right[shape] = legio_rulebook_read (book, LEGIO_GAME_ARC_RIGHT, &subject, extra).number;
    }
  return arc;
}

static void
add_shooter (GPtrArray *shooters, const LegioReference *reference, const LegioUnit *unit,
             gboolean skirmishing)
{
  const Arc formed = read_arc (&reference->book, unit, FALSE);
  Shooter shooter = { unit->type, unit->arm, skirmishing,
                      .arc = read_arc (&reference->book, unit, skirmishing) };
  LegioRulebook published = reference->published;
  Arc former;

  /* With this as its rule set, the book translates the unit's tags for its tables. */
  published.rules = unit->rules;
  former = read_arc (&published, unit, skirmishing);
  shooter.changed = !arcs_equal (&shooter.arc, &former);
  shooter.as_formed = skirmishing && arcs_equal (&shooter.arc, &formed);
  g_ptr_array_add (shooters, g_memdup2 (&shooter, sizeof shooter));
}

static GPtrArray *
list_shooters (const LegioReference *reference)
{
  static const guint tables[] = { LEGIO_GAME_MOVE, LEGIO_GAME_ARC_LEFT, LEGIO_GAME_ARC_RIGHT };
  const LegioRulebook *book = &reference->book;
  GPtrArray *shooters = g_ptr_array_new_with_free_func (g_free);

  for (gsize i = 0; i < G_N_ELEMENTS (tables); i++)
    {
      gboolean complete = TRUE;
      g_autoptr (GPtrArray) units =
          book->sources[tables[i]] == book->rules
              ? legio_table_sample_units (book->rules, book->bindings[tables[i]]->table, &complete)
              : g_ptr_array_new ();

      LEGIO_FOREACH (const LegioUnit, unit, units)
        if (!legio_rules_has_tag (book->rules, &unit->tags, LEGIO_TAG_COMMANDER))
          {
            add_shooter (shooters, reference, unit, FALSE);
            if (legio_rulebook_read (book, LEGIO_GAME_OPENING, &(LegioSubject){ { unit } }, 0)
                    .kind == LEGIO_VALUE_NUMBER)
              add_shooter (shooters, reference, unit, TRUE);
          }
    }
  return shooters;
}

static gboolean
shoot_alike (const Shooter *a, const Shooter *b)
{
  return a->skirmishing == b->skirmishing && arcs_equal (&a->arc, &b->arc);
}

/* By its arm, if all of that arm shoot alike. */
static const char *
name_shooter (const GPtrArray *shooters, const Shooter *shooter)
{
  LEGIO_FOREACH (const Shooter, other, shooters)
    if (other->arm == shooter->arm && other->skirmishing == shooter->skirmishing &&
        !shoot_alike (other, shooter))
      return shooter->type->id;
  return shooter->arm != NULL ? shooter->arm->name : shooter->type->id;
}

/* One picture's worth of shooters. */
typedef struct {
  const Shooter *first;
  GPtrArray *names;
  gboolean changed;
} Kind;

static void
kind_free (gpointer data)
{
  g_ptr_array_unref (((Kind *) data)->names);
  g_free (data);
}

static GPtrArray *
list_kinds (const GPtrArray *shooters)
{
  GPtrArray *kinds = g_ptr_array_new_with_free_func (kind_free);

  LEGIO_FOREACH (const Shooter, shooter, shooters)
    {
      Kind *kind = NULL;

      if (shooter->as_formed)
        continue;
      LEGIO_FOREACH (Kind, other, kinds)
        if (shoot_alike (other->first, shooter))
          kind = other;
      if (kind == NULL)
        {
          kind = g_memdup2 (&(Kind){ shooter, g_ptr_array_new () }, sizeof *kind);
          g_ptr_array_add (kinds, kind);
        }
      legio_names_add (kind->names, name_shooter (shooters, shooter));
      kind->changed |= shooter->changed;
    }
  return kinds;
}

static const char *
word_angles (LegioSheet *sheet, const Kind *kind, LegioGridShape shape)
{
  const Arc *arc = &kind->first->arc;

  return legio_sheet_mark (sheet,
                           legio_sheet_printf (sheet, "%s°/%s°",
                                               legio_points_local (arc->left[shape]),
                                               legio_points_local (arc->right[shape])),
                           kind->changed);
}

static guint
count_shapes (const LegioReference *reference)
{
  return reference->measured ? 1 : LEGIO_N_GRID_SHAPES;
}

static void
draw_kind (const LegioReference *reference, LegioDiagram *diagram, const Kind *kind, double x)
{
  const Arc *arc = &kind->first->arc;
  double y = 0.5;

  for (LegioGridShape shape = 0; shape < count_shapes (reference); shape++)
    {
      const LegioRosette rosette = { diagram, { x, y + ARC_SIZE / 2 }, ARC_SIZE };

      if (reference->measured)
        legio_rosette_add_open_arc (&rosette, arc->left[shape], arc->right[shape]);
      else
        legio_rosette_add_arc (&rosette, shape, arc->left[shape], arc->right[shape]);
      legio_diagram_add_label (diagram, word_angles (reference->sheet, kind, shape),
                               (LegioSpot){ x, y + ARC_SIZE + 1 + LINE / 2 }, WIDTH);
      y += ARC_HEIGHT;
    }
  for (guint i = 0; i < kind->names->len; i++)
    {
      const char *name =
          legio_sheet_printf (reference->sheet, "%s%s", (char *) kind->names->pdata[i],
                              i + 1 < kind->names->len ? "," : "");

      legio_diagram_add_label (diagram, name, (LegioSpot){ x, y + 2 }, WIDTH);
      y += LINE;
    }
  if (kind->first->skirmishing)
    /* Translators: under a picture, for troops in skirmish order. About ten letters fit. */
    legio_diagram_add_label (diagram, _ ("in skirmish"), (LegioSpot){ x, y + 2 }, WIDTH);
}

static void
add_arc_row (const LegioReference *reference, const Kind *const *kinds, guint n_kinds)
{
  g_autoptr (GString) description = g_string_new (_ ("Arcs of fire, to the left and the right."));
  LegioSheet *sheet = reference->sheet;
  LegioDiagram *diagram;
  guint lines = 0;

  for (guint i = 0; i < n_kinds; i++)
    {
      lines = MAX (lines, kinds[i]->names->len + kinds[i]->first->skirmishing);
      g_string_append_printf (description, " %s%s%s: %s", legio_names_join (sheet, kinds[i]->names),
                              kinds[i]->first->skirmishing ? " " : "",
                              kinds[i]->first->skirmishing ? _ ("in skirmish") : "",
                              word_angles (sheet, kinds[i], LEGIO_GRID_SQUARE));
      if (!reference->measured)
        g_string_append_printf (description, " (%s: %s)", _ ("Hexes"),
                                word_angles (sheet, kinds[i], LEGIO_GRID_HEX));
      g_string_append_c (description, '.');
    }
  diagram = legio_sheet_add_diagram (
      sheet, WIDTH, count_shapes (reference) * ARC_HEIGHT + lines * LINE, description->str);
  for (guint i = 0; i < n_kinds; i++)
    draw_kind (reference, diagram, kinds[i], (i + 0.5) * ARC_PITCH);
}

void
legio_reference_add_arcs (const LegioReference *reference)
{
  g_autoptr (GPtrArray) shooters = list_shooters (reference);
  g_autoptr (GPtrArray) kinds = list_kinds (shooters);

  for (guint i = 0; i < kinds->len; i += ARCS_ABREAST)
    add_arc_row (reference, (const Kind *const *) kinds->pdata + i,
                 MIN (ARCS_ABREAST, kinds->len - i));
}
