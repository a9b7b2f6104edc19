/* SPDX-License-Identifier: MIT */

#include "core/battlefield/typed-size.h"

#include <glib/gi18n.h>
#include <string.h>

#define MICRONS_PER_INCH 25400
#define MICRONS_PER_CENTIMETRE 10000

typedef struct {
  const char *words; /* each between spaces */
  LegioLengthUnit unit;
  gint64 microns;
} Measure;

static const Measure measures[] = {
  { " in ins inch inches zoll \" '' ″ ” “ ", LEGIO_INCHES, MICRONS_PER_INCH },
  { " ft foot feet fuss ' ′ ’ ", LEGIO_INCHES, (gint64) 12 * MICRONS_PER_INCH },
  { " cm centimetres centimeters zentimeter ", LEGIO_CENTIMETRES, MICRONS_PER_CENTIMETRE },
  { " mm millimetres millimeters millimeter ", LEGIO_CENTIMETRES, MICRONS_PER_CENTIMETRE / 10 },
  { " m metres meters meter ", LEGIO_CENTIMETRES, (gint64) 100 * MICRONS_PER_CENTIMETRE },
};

typedef struct {
  LegioPoints number;     /* 0 if none was given */
  const Measure *measure; /* NULL if none was given */
} Length;

static const Measure *
plain_measure (LegioLengthUnit unit)
{
  return &measures[unit == LEGIO_INCHES ? 0 : 2];
}

static gboolean
is_blank (const char *text)
{
  return text == NULL || text[strspn (text, " \t")] == '\0';
}

/* Lower case, with plain spaces, decimals for fractions, and an x for every way of saying "by". */
static char *
simplify (const char *text)
{
  static const char *const swaps[][2] = {
    { "×", "x" },      { "*", "x" },   { "by", "x" }, { "mal", "x" }, { "\u00a0", " " },
    { "\u202f", " " }, { "¼", ".25" }, { "½", ".5" }, { "¾", ".75" },
  };
  g_autofree char *valid = g_utf8_make_valid (text, -1);
  g_autofree char *folded = g_utf8_casefold (valid, -1);
  GString *simple = g_string_new (folded);

  for (guint i = 0; i < G_N_ELEMENTS (swaps); i++)
    g_string_replace (simple, swaps[i][0], swaps[i][1], 0);
  return g_string_free (simple, FALSE);
}

static gboolean
read_length (char *text, Length *length)
{
  const gsize digits = strspn (g_strstrip (text), "0123456789.,");
  g_autofree char *number = g_strndup (text, digits);
  const char *word = g_strchug (text + digits);
  g_autofree char *spaced = g_strconcat (" ", word, " ", NULL);

  for (guint i = 0; i < G_N_ELEMENTS (measures) && strchr (word, ' ') == NULL; i++)
    if (strstr (measures[i].words, spaced) != NULL)
      length->measure = &measures[i];
  return (*word == '\0' || length->measure != NULL) &&
         legio_points_parse (number, &length->number) && length->number > 0;
}

static gboolean
read_lengths (const char *text, Length *lengths, guint n_lengths)
{
  g_autofree char *simple = simplify (text);
  g_auto (GStrv) parts = g_strsplit (simple, "x", -1);
  gboolean sound = g_strv_length (parts) == n_lengths;

  for (guint i = 0; sound && i < n_lengths; i++)
    sound = read_length (parts[i], &lengths[i]);
  return sound;
}

static LegioPoints
convert (Length length, const Measure *fallback, LegioLengthUnit unit)
{
  const Measure *measure = length.measure != NULL ? length.measure : fallback;
  const gint64 microns = plain_measure (unit)->microns;

  return (length.number * measure->microns + microns / 2) / microns;
}

/* The rule set's cell, which in centimetres is rounded to a half that a tape can measure. */
static LegioPoints
usual_cell (const LegioTableSize *usual, LegioLengthUnit unit)
{
  const LegioPoints half = LEGIO_POINT / 2;
  const LegioPoints cell = convert ((Length){ usual->cell }, plain_measure (usual->unit), unit);

  return unit == usual->unit ? cell : MAX ((cell + half / 2) / half, 1) * half;
}

static LegioTableSize
complete (const Length sides[2], Length cell, const LegioTableSize *usual)
{
  const Measure *of_sides = sides[1].measure != NULL ? sides[1].measure : sides[0].measure;
  const Measure *telling = cell.measure != NULL ? cell.measure : of_sides;
  const LegioLengthUnit unit = telling != NULL ? telling->unit : LEGIO_INCHES;
  LegioTableSize size = { unit };

  if (of_sides == NULL)
    of_sides = plain_measure (sides[0].number > 0 ? unit : usual->unit);
  size.width = convert (sides[0].number > 0 ? sides[0] : (Length){ usual->width }, of_sides, unit);
  size.depth = convert (sides[1].number > 0 ? sides[1] : (Length){ usual->depth }, of_sides, unit);
  size.cell =
      cell.number > 0 ? convert (cell, plain_measure (unit), unit) : usual_cell (usual, unit);
  return size;
}

gboolean
legio_table_size_parse (const char *size_text, const char *cell_text, const LegioTerrain *terrain,
                        LegioTableSize *size, GError **error)
{
  const LegioTableSize usual = legio_table_size_usual (terrain, &terrain->grids[LEGIO_GRID_SQUARE]);
  Length sides[2] = { 0 };
  Length cell = { 0 };
  LegioTableSize read;

  if (!is_blank (size_text) && !read_lengths (size_text, sides, 2))
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                   _ ("A table’s size cannot be “%s”. Give its width and depth, such as 48x36 for "
                      "inches, 6x4ft or 120x90cm."),
                   size_text);
      return FALSE;
    }
  if (!is_blank (cell_text) && !read_lengths (cell_text, &cell, 1))
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                   _ ("A cell’s size cannot be “%s”. Give its width, such as 2in or 5cm."),
                   cell_text);
      return FALSE;
    }

  read = complete (sides, cell, &usual);
  if (read.cell == 0 || MAX (MAX (read.width, read.depth), read.cell) > LEGIO_MAX_LENGTH)
    {
      g_set_error (error, LEGIO_ERROR, LEGIO_ERROR_INVALID,
                   _ ("A length must be from %s to %s inches or centimetres."),
                   legio_points_local (1), legio_points_local (LEGIO_MAX_LENGTH));
      return FALSE;
    }
  *size = read;
  return TRUE;
}

char *
legio_table_size_write (const LegioTableSize *size)
{
  return g_strconcat (legio_points_plain (size->width), "x", legio_points_plain (size->depth),
                      legio_length_unit_ids[size->unit], NULL);
}

char *
legio_table_size_write_cell (const LegioTableSize *size)
{
  return g_strconcat (legio_points_plain (size->cell), legio_length_unit_ids[size->unit], NULL);
}
