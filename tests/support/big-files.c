/* SPDX-License-Identifier: MIT */

#include "tests/support/big-files.h"

#include "files/io/whole-file.h"
#include "tests/support/asserts.h"

#include <stdio.h>

#define FOUR_TIMES(text) text text text text
#define SIX_TIMES(text) text text text text text text

#define ROSTER "<roster format='1'>"
#define LIST "<list format='1' id='big' name='Big'>"
#define TROOP "<troop id='t{n}' name='Troop {n}' code='HI*PK' count='1'/>\n"
#define ONE_TROOP "<troop id='t' name='Troop' code='HI*PK' count='1'/>"
#define OPTION "<option group='weapon' id='PK' amount='0'/>"
#define PROSE "Hold the centre, and turn the flanks once the elephants have gone in."

/* Two elements and one tag, then two more elements. */
#define RULES                                                                                      \
  "<rules format='1' id='big' name='Big' limit='1' based-on='legio-quaternarius'>"                 \
  "<type id='A' name='A'/>"
#define COST "<table id='cost' name='Cost'><row label='All' value='1'/>"

#define BATTLE                                                                                     \
  "<battle format='1' terrain='open' seed='1' grid='square' columns='52' rows='52'>"               \
  "<section column='0' row='0' columns='52' rows='52'>"
#define CELL "<cell column='{column}' row='{row}'/>"

#define TOO_LARGE "limit of 16 MiB"
#define TOO_MANY_ROWS "at most 10000 rows"
#define TOO_MANY_LINES "at most 200000 lines"
#define TOO_MANY_RULES "limit of 10000 elements"

/* clang-format off */
const LegioBigFile legio_big_files[] = {
  { "roster-rows.xml", ROSTER, "<unit type='HI' name='{n}'><option id='PK'/></unit>\n", "</roster>",
    10000, TOO_MANY_ROWS },
  { "roster-long-ids.xml", ROSTER, "<unit type='" SIX_TIMES (FOUR_TIMES (PROSE)) "'/>\n",
    "</roster>", 10000, TOO_MANY_ROWS },
  { "roster-elements.xml", ROSTER "<unit type='HI'>", "<option id='o{n}'/>", "</unit></roster>",
    249998, "limit of 250000 elements" },
  { "roster-attributes.xml", ROSTER,
    "<unit type='HI' name='{n}' count='1'>" SIX_TIMES (FOUR_TIMES (OPTION)) "</unit>\n",
    "</roster>", 9999, "limit of 750000 attributes" },
  { "roster-namespaces.xml", "<roster format='1'", " xmlns:n{n}='urn:n'", "/>",
    99, "limit of 100 attributes" },
  { "roster-notes.xml", ROSTER "<notes>", PROSE "\n", "</notes></roster>", 0, TOO_LARGE },
  { "roster-comments.xml", ROSTER "<notes>", "<!----><?a?><![CDATA[a]]> ", "</notes></roster>",
    0, TOO_LARGE },
  { "roster-accents.xml", ROSTER "<unit type='a", "\u0301\u0316", "'/></roster>", 0, TOO_LARGE },

  { "battle-pieces.xml", BATTLE, "<piece kind='woods'>" CELL "</piece>\n", "</section></battle>",
    500, "at most 500 pieces" },
  { "battle-cells.xml", BATTLE "<piece kind='woods'>", CELL, "</piece></section></battle>",
    52, "at most 52 cells" },

  { "list-troops.xml", LIST, TROOP, "</list>", 10000, "at most 10000 troops" },
  { "list-variants.xml", LIST ONE_TROOP, "<variant id='v{n}' name='V'>" TROOP "</variant>",
    "</list>", 100, "at most 100 variants" },
  { "list-modifiers.xml", LIST ONE_TROOP "<special-rule><text>Many</text>",
    "<modifier table='cost' label='{n}' value='1'/>\n", "</special-rule></list>",
    24996, "limit of 25000 elements" },

  { "carried-lists.xml", "<roster format='2'><carried>", "<list format='1' id='l{n}' name='L'/>\n",
    "</carried></roster>", 500, "at most 500 rule sets and lists" },

  { "rules-tags.xml", RULES, "<type id='t{n}' name='Type {n}'/>\n", COST "</table></rules>",
    511, "at most 512 tags" },
  { "rules-depth.xml", RULES COST "</table><table id='t000000' name='T'/>",
    "<table id='t{n}' name='T'><modifier label='M' value='1' per-table='t{m}'/></table>",
    "</rules>", 3, "at most 3 deep" },
  { "rules-tables.xml", RULES COST "</table>", "<table id='t{n}' name='T'/>\n", "</rules>",
    199, "at most 200 tables" },
  { "rules-rows.xml", RULES COST, "<row label='{n}' value='1'/>\n", "</table></rules>",
    9996, TOO_MANY_RULES },
  { "rules-modifiers.xml", RULES COST, "<modifier label='{n}' value='1'/>\n", "</table></rules>",
    9996, TOO_MANY_RULES },
  { "rules-topics.xml", RULES COST "</table>", "<topic name='{n}'>" PROSE "</topic>\n", "</rules>",
    9996, TOO_MANY_RULES },

  { "text-rows.txt", "", "1 Foot {n} HI*PK\n", "", 10000, TOO_MANY_ROWS },
  { "text-notes.txt", "1 HI*PK\n", "> " PROSE "\n", "", 199999, TOO_MANY_LINES },
  { "text-line.txt", "1 HI*PK\n", PROSE, "", 0, TOO_LARGE },
  { "text-spaces.txt", "Title", " ", "ends\n1 HI*PK", 0, TOO_LARGE },
  { "table-rows.csv", "Count,Name,Code\n", "1,Foot {n},HI*PK\n", "", 10000, TOO_MANY_ROWS },
  { "table-columns.csv", "Count,Code\n1,HI*PK", ",-", "", 198, "at most 200 columns" },
  { "table-padding.csv", "Count,Code\n1,HI*PK", ",", "", 0, TOO_LARGE },
  { NULL },
};
/* clang-format on */

static void
fill_in (GString *fragment, const char *mark, guint number, int digits)
{
  g_autofree char *text = g_strdup_printf ("%0*u", digits, number);

  g_string_replace (fragment, mark, text, 0);
}

/* Every fragment of a file has the same length. */
static GString *
make_fragment (const LegioBigFile *file, guint index)
{
  GString *fragment = g_string_new (file->fragment);

  fill_in (fragment, "{n}", index + 1, 6);
  fill_in (fragment, "{m}", index, 6);
  fill_in (fragment, "{column}", index % 52, 2);
  fill_in (fragment, "{row}", index / 52 % 52, 2);
  return fragment;
}

guint
legio_big_file_room (const LegioBigFile *file)
{
  g_autoptr (GString) fragment = make_fragment (file, 0);

  return (LEGIO_MAX_FILE_SIZE - strlen (file->head) - strlen (file->tail)) / fragment->len;
}

guint
legio_big_file_most (const LegioBigFile *file)
{
  return file->most > 0 ? file->most : legio_big_file_room (file);
}

void
legio_big_file_write (const LegioBigFile *file, guint n_fragments)
{
  const gboolean varies = strchr (file->fragment, '{') != NULL;
  FILE *stream = fopen (file->name, "w");

  assert_non_null (stream);
  fputs (file->head, stream);
  for (guint i = 0; i < n_fragments; i++)
    {
      g_autoptr (GString) fragment = varies ? make_fragment (file, i) : NULL;

      fputs (varies ? fragment->str : file->fragment, stream);
    }
  fputs (file->tail, stream);
  assert_int_equal (fclose (stream), 0);
}
