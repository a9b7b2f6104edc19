/* SPDX-License-Identifier: MIT */

#include "print/render/typesetter.h"

#include <math.h>
#include <string.h>

#define SERIF "P052, Palatino, serif"
#define SANS "Cantarell, sans-serif"

/* Widths, in Pango's units, that ask for something other than wrapping. */
#define UNWRAPPED (-1)
#define WORD_A_LINE 0

/* In bytes. Pango needs a hundred times a text's size in memory, and the square of a paragraph's in
 * time to wrap it narrowly. */
#define LONGEST_TEXT 500000
#define LONGEST_PARAGRAPH 20000

/* Half the height of a capital, as a share of the size. Lines are centred on their capitals. */
#define HALF_CAPITAL 0.34

typedef struct {
  const char *family;
  PangoWeight weight;
  double size;
  double leading;
  double ink;
} Face;

/* Nothing is set under 7 points. */
static const Face faces[LEGIO_N_STYLES] = {
  [LEGIO_STYLE_TITLE] = { SERIF, PANGO_WEIGHT_BOLD, 23, 27, LEGIO_INK },
  [LEGIO_STYLE_LONG_TITLE] = { SERIF, PANGO_WEIGHT_BOLD, 15, 18, LEGIO_INK },
  [LEGIO_STYLE_SUBTITLE] = { SANS, PANGO_WEIGHT_NORMAL, 9, 12, LEGIO_INK_QUIET },
  [LEGIO_STYLE_HEADING] = { SERIF, PANGO_WEIGHT_BOLD, 11.5, 14, LEGIO_INK },
  [LEGIO_STYLE_LARGE] = { SANS, PANGO_WEIGHT_NORMAL, 9, 11, LEGIO_INK },
  [LEGIO_STYLE_LARGE_STRONG] = { SANS, PANGO_WEIGHT_BOLD, 9, 11, LEGIO_INK },
  [LEGIO_STYLE_BODY] = { SANS, PANGO_WEIGHT_NORMAL, 7.75, 9.5, LEGIO_INK },
  [LEGIO_STYLE_BODY_STRONG] = { SANS, PANGO_WEIGHT_BOLD, 7.75, 9.5, LEGIO_INK },
  [LEGIO_STYLE_DENSE] = { SANS, PANGO_WEIGHT_NORMAL, 7, 8.5, LEGIO_INK },
  [LEGIO_STYLE_SMALL] = { SANS, PANGO_WEIGHT_NORMAL, 7, 8.5, LEGIO_INK_QUIET },
  [LEGIO_STYLE_SMALL_STRONG] = { SANS, PANGO_WEIGHT_BOLD, 7, 8.5, LEGIO_INK },
};

typedef struct {
  const char *text;
  LegioStyle style;
  int width;
  guint max_lines; /* 0 for any number */
} Request;

typedef struct {
  Request request; /* its text belongs to the layout */
  LegioText text;
} CacheEntry;

struct LegioTypesetter {
  PangoContext *context;
  PangoAttrList *attributes;
  PangoFontDescription *fonts[LEGIO_N_STYLES];
  GHashTable *cache; /* a set of CacheEntry, found by Request */
};

static guint
request_hash (gconstpointer data)
{
  const Request *request = data;

  return (g_str_hash (request->text) * 31 + request->style) * 31 + request->width;
}

static gboolean
request_equal (gconstpointer first, gconstpointer second)
{
  const Request *a = first;
  const Request *b = second;

  return a->style == b->style && a->width == b->width && a->max_lines == b->max_lines &&
         g_str_equal (a->text, b->text);
}

static void
cache_entry_free (gpointer data)
{
  CacheEntry *entry = data;

  g_object_unref (entry->text.layout);
  g_free (entry);
}

PangoContext *
legio_unhinted_context_new (void)
{
  PangoContext *context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
  cairo_font_options_t *options = cairo_font_options_create ();

  cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
  cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
  cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
  pango_cairo_context_set_font_options (context, options);
  cairo_font_options_destroy (options);
  return context;
}

LegioTypesetter *
legio_typesetter_new (void)
{
  LegioTypesetter *setter = g_new (LegioTypesetter, 1);

  /* With no hinting and no rounding, lines break alike on the screen and on paper. */
  setter->context = legio_unhinted_context_new ();
  pango_cairo_context_set_resolution (setter->context, 72);
  pango_context_set_round_glyph_positions (setter->context, FALSE);
  setter->cache = g_hash_table_new_full (request_hash, request_equal, cache_entry_free, NULL);

  /* Tabular digits line up. Ligatures and added hyphens would spoil a search of the PDF. */
  setter->attributes = pango_attr_list_new ();
  pango_attr_list_insert (setter->attributes, pango_attr_font_features_new ("tnum, liga 0"));
  pango_attr_list_insert (setter->attributes, pango_attr_insert_hyphens_new (FALSE));

  for (guint i = 0; i < LEGIO_N_STYLES; i++)
    {
      setter->fonts[i] = pango_font_description_new ();
      pango_font_description_set_family_static (setter->fonts[i], faces[i].family);
      pango_font_description_set_weight (setter->fonts[i], faces[i].weight);
      pango_font_description_set_size (setter->fonts[i], pango_units_from_double (faces[i].size));
    }
  return setter;
}

void
legio_typesetter_free (LegioTypesetter *setter)
{
  g_hash_table_unref (setter->cache);
  for (guint i = 0; i < LEGIO_N_STYLES; i++)
    pango_font_description_free (setter->fonts[i]);
  pango_attr_list_unref (setter->attributes);
  g_object_unref (setter->context);
  g_free (setter);
}

static PangoLayout *
create_layout (const LegioTypesetter *setter, const Request *request)
{
  PangoLayout *layout = pango_layout_new (setter->context);

  pango_layout_set_font_description (layout, setter->fonts[request->style]);
  pango_layout_set_attributes (layout, setter->attributes);
  pango_layout_set_text (layout, request->text, -1);
  pango_layout_set_width (layout, request->width);
  pango_layout_set_wrap (layout,
                         request->width == WORD_A_LINE ? PANGO_WRAP_WORD : PANGO_WRAP_WORD_CHAR);
  if (request->max_lines > 0)
    {
      pango_layout_set_height (layout, -(int) request->max_lines);
      pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
    }
  return layout;
}

static LegioText
measure (PangoLayout *layout, const Face *face)
{
  LegioText text = { layout, .leading = face->leading, .ink = face->ink,
                     .baseline = face->leading / 2 + face->size * HALF_CAPITAL };

  if (*pango_layout_get_text (layout) == '\0')
    return text;

  for (GSList *line = pango_layout_get_lines_readonly (layout); line != NULL; line = line->next)
    {
      PangoRectangle extents;

      pango_layout_line_get_extents (line->data, NULL, &extents);
      text.width = MAX (text.width, pango_units_to_double (extents.width));
      text.height += face->leading;
    }
  return text;
}

/* Puts an ellipsis for what is past either limit. NULL for a text that can be past neither. */
static char *
shorten (const char *text)
{
  GString *kept;

  if (strnlen (text, LONGEST_PARAGRAPH + 1) <= LONGEST_PARAGRAPH)
    return NULL;

  for (kept = g_string_new (NULL); *text != '\0' && kept->len < LONGEST_TEXT;)
    {
      const gsize length = strcspn (text, "\n");
      const char *end = length > LONGEST_PARAGRAPH ? g_utf8_prev_char (text + LONGEST_PARAGRAPH + 1)
                                                   : text + length;

      g_string_append_len (kept, text, end - text);
      text += length;
      if (end < text)
        g_string_append (kept, "…");
      if (*text == '\n')
        g_string_append_c (kept, *text++);
    }
  return g_string_free (g_string_append (kept, *text != '\0' ? "…" : ""), FALSE);
}

static const LegioText *
look_up (LegioTypesetter *setter, Request request)
{
  g_autofree char *shortened = shorten (request.text);
  CacheEntry *entry;

  if (shortened != NULL)
    request.text = shortened;
  entry = g_hash_table_lookup (setter->cache, &request);
  if (entry == NULL)
    {
      entry = g_new (CacheEntry, 1);
      entry->text = measure (create_layout (setter, &request), &faces[request.style]);
      entry->request = request;
      entry->request.text = pango_layout_get_text (entry->text.layout);
      g_hash_table_add (setter->cache, entry);
    }
  return &entry->text;
}

const LegioText *
legio_text_shape (LegioTypesetter *setter, LegioStyle style, const char *text)
{
  return look_up (setter, (Request){ text != NULL ? text : "", style, UNWRAPPED });
}

const LegioText *
legio_text_ellipsize (LegioTypesetter *setter, LegioStyle style, const char *text, double width,
                      guint max_lines)
{
  const LegioText *whole = legio_text_shape (setter, style, text);
  const int units = MAX (1, pango_units_from_double (width));

  if (pango_units_from_double (whole->width) <= units)
    return whole;
  return look_up (setter, (Request){ text, style, units, max_lines });
}

const LegioText *
legio_text_wrap (LegioTypesetter *setter, LegioStyle style, const char *text, double width)
{
  return legio_text_ellipsize (setter, style, text, width, 0);
}

double
legio_text_least_width (LegioTypesetter *setter, LegioStyle style, const char *text)
{
  if (text == NULL || strpbrk (text, " /-") == NULL)
    return legio_text_shape (setter, style, text)->width;
  return look_up (setter, (Request){ text, style, WORD_A_LINE })->width;
}
