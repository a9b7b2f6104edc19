/* SPDX-License-Identifier: MIT */

#include "files/editing/definition.h"

#include "files/editing/field.h"
#include "files/editing/prices.h"
#include "files/editing/starting.h"
#include "files/io/files.h"
#include "files/xml/list-xml.h"
#include "files/xml/rules-xml.h"

#include <glib/gi18n.h>

typedef gboolean (*LikenessFunc) (const LegioPart *part, const LegioPart *original);

static gboolean
is_same (const LegioPart *part, const LegioPart *original)
{
  return legio_part_equal (part, original, NULL);
}

static gboolean
has_same_name (const LegioPart *part, const LegioPart *original)
{
  const char *title = legio_part_form (part)->title;

  if (*legio_part_get (part, "id") != '\0')
    return g_str_equal (legio_part_get (part, "id"), legio_part_get (original, "id"));
  return title == NULL ||
         g_str_equal (legio_part_get (part, title), legio_part_get (original, title));
}

static gboolean
is_renamed (const LegioPart *part, const LegioPart *original)
{
  return legio_part_equal (part, original, legio_part_form (part)->title) ||
         legio_part_equal (part, original, "id");
}

static gboolean
has_same_condition (const LegioPart *part, const LegioPart *original)
{
  gboolean has_one = FALSE;

  LEGIO_FOREACH_FIELD (field, legio_part_form (part))
    if ((field->flags & LEGIO_CONDITION) != 0)
      {
        const char *tags = legio_part_get (part, field->attribute);

        if (!g_str_equal (tags, legio_part_get (original, field->attribute)))
          return FALSE;
        has_one = has_one || *tags != '\0';
      }
  return has_one && *legio_part_get (part, "id") == '\0';
}

/* A file keeps no keys, so parts are paired by likeness, the surest kind first. */
static void
pair_children (LegioSource *source, const LegioPart *owner, const LegioPart *original)
{
  static const LikenessFunc likenesses[] = { is_same, has_same_name, is_renamed,
                                             has_same_condition };
  g_autoptr (GPtrArray) unpaired = g_ptr_array_new ();

  g_ptr_array_extend (unpaired, original->children, NULL, NULL);
  for (guint pass = 0; pass < G_N_ELEMENTS (likenesses); pass++)
    LEGIO_FOREACH (LegioPart, part, owner->children)
      for (guint i = 0; i < unpaired->len && !g_hash_table_contains (source->originals, part); i++)
        {
          const LegioPart *other = unpaired->pdata[i];

          if (part->element == other->element && legio_part_form (part) != NULL &&
              likenesses[pass](part, other))
            g_hash_table_insert (source->originals, part, g_ptr_array_steal_index (unpaired, i));
        }
}

static void
index_parts (LegioSource *source)
{
  g_autoptr (GPtrArray) parts = legio_part_flatten (source->root);

  if (source->reference != NULL && legio_part_is (source->root, "rules"))
    g_hash_table_insert (source->originals, (gpointer) source->root, source->reference);

  LEGIO_FOREACH (LegioPart, part, parts)
    {
      const LegioPart *original = legio_source_find_original (source, part);

      g_hash_table_insert (source->parts, GUINT_TO_POINTER (part->key), part);
      if (original != NULL)
        pair_children (source, part, original);
    }
}

/* The readers know a fault by its line. The same text, read back as parts, says whose that is. */
static void
place_fault (LegioSource *source, LegioXmlReader *reader, const GError *error)
{
  const xmlNode *node = reader != NULL ? legio_xml_reader_root (reader) : NULL;
  g_autoptr (LegioPart) twin = node != NULL ? legio_part_read (reader, node) : NULL;
  g_autoptr (GPtrArray) twins = twin != NULL ? legio_part_flatten (twin) : g_ptr_array_new ();
  g_autoptr (GPtrArray) parts = legio_part_flatten (source->root);
  guint line;

  source->fault = g_strdup (legio_file_error_split (error, "", &line));
  source->faulty = source->root;
  for (guint i = 0; i < MIN (twins->len, parts->len); i++)
    if (((LegioPart *) twins->pdata[i])->line <= line)
      source->faulty = parts->pdata[i];
  while (legio_part_form (source->faulty) == NULL)
    source->faulty = source->faulty->parent;
}

static void
build_rules (LegioSource *source, LegioXmlReader *reader, GError **error)
{
  const char *id = legio_part_get (source->root, "id");

  if (legio_rules_id_is_built_in (id))
    legio_set_file_error (error, LEGIO_ERROR_INVALID, "", 1,
                          _ ("The id “%s” is a built-in rule set’s. Give this one another."), id);
  else
    source->rules = source->own_rules = legio_rules_read_xml (reader, error);
}

static void
build_list (LegioSource *source, LegioXmlReader *reader, GError **error)
{
  const LegioRules *rules = legio_source_get_list_rules (source);
  const char *id = legio_part_get (source->root, "id");
  const LegioArmy *namesake = legio_catalog_find_army (source->catalog, rules, id);

  if (namesake != NULL && namesake->list->standard)
    legio_set_file_error (error, LEGIO_ERROR_INVALID, "", 1,
                          _ ("The id “%s” is a standard list’s. Give this one another."), id);
  else
    source->list = legio_list_read_xml (reader, rules, error);
  source->rules = source->list != NULL ? rules : NULL;
}

static void
build (LegioSource *source)
{
  g_autoptr (GBytes) bytes = legio_part_write (source->root);
  g_autoptr (GError) error = NULL;
  g_autoptr (LegioXmlReader) reader = legio_xml_reader_new (bytes, "", &error);

  if (reader != NULL && legio_part_is (source->root, "rules"))
    build_rules (source, reader, &error);
  else if (reader != NULL)
    build_list (source, reader, &error);
  if (error != NULL)
    place_fault (source, reader, error);
}

LegioSource *
legio_source_new (const LegioPart *root, LegioCatalog *catalog)
{
  LegioSource *source = g_new0 (LegioSource, 1);
  const char *based_on = legio_part_get (root, "based-on");

  source->catalog = catalog;
  source->root = root;
  source->parts = g_hash_table_new (NULL, NULL);
  source->originals = g_hash_table_new (NULL, NULL);
  if (legio_part_is (root, "list"))
    source->reference = legio_part_of_rules (legio_source_get_list_rules (source), catalog);
  else if (*based_on != '\0')
    source->reference =
        legio_part_of_rules (legio_catalog_resolve_rules (catalog, based_on), catalog);

  index_parts (source);
  build (source);
  return source;
}

void
legio_source_free (LegioSource *source)
{
  g_hash_table_unref (source->originals);
  g_hash_table_unref (source->parts);
  g_clear_pointer (&source->reference, legio_part_free);
  g_clear_pointer (&source->list, legio_list_free);
  g_clear_pointer (&source->own_rules, legio_rules_free);
  g_free (source->fault);
  g_free (source);
}

const LegioPart *
legio_source_find (const LegioSource *source, guint key)
{
  return g_hash_table_lookup (source->parts, GUINT_TO_POINTER (key));
}

const LegioRules *
legio_source_get_list_rules (const LegioSource *source)
{
  const char *id = legio_part_get (source->root, "rules");

  return legio_catalog_resolve_rules (source->catalog, *id != '\0' ? id : LEGIO_DEFAULT_RULES);
}

static GPtrArray *
list_catalog_names (LegioCatalog *catalog, LegioNames kind)
{
  g_autoptr (GPtrArray) all = legio_catalog_list_rules (catalog);
  GPtrArray *names = legio_names_new ();

  LEGIO_FOREACH (const LegioRules, rules, all)
    if (kind == LEGIO_NAMES_RULES)
      legio_names_add (names, rules->id, rules->name, "");
    else if (rules->dice.procedure != NULL && legio_rules_id_is_built_in (rules->id))
      legio_names_add (names, rules->dice.procedure, rules->name, "");
  return names;
}

GPtrArray *
legio_source_list_names (const LegioSource *source, const LegioPart *part, const LegioField *field)
{
  const LegioPart *rules = legio_part_is (source->root, "rules") ? source->root : source->reference;
  GPtrArray *names;

  if (field->names >= LEGIO_NAMES_RULES)
    return list_catalog_names (source->catalog, field->names);
  if (field->names != LEGIO_NAMES_NOTHING && rules != NULL)
    return legio_names_list (rules, part, field->names);

  names = legio_names_new ();
  for (const LegioAlternative *one = field->alternatives; one != NULL && one->id != NULL; one++)
    legio_names_add (names, one->id, _ (one->label), "");
  return names;
}

const LegioPart *
legio_source_find_original (const LegioSource *source, const LegioPart *part)
{
  return g_hash_table_lookup (source->originals, part);
}

/* A rule set's own name and id are what make it house rules, and no change to the rules. */
static gboolean
is_compared (const LegioPart *part, const LegioField *field)
{
  return part->parent != NULL || field->type == LEGIO_FIELD_NUMBER ||
         field->type == LEGIO_FIELD_CHOICE;
}

static const LegioPart *
find_column (const LegioPart *table, guint index)
{
  g_autoptr (GPtrArray) columns = legio_part_children (table, "column");

  return index < columns->len ? columns->pdata[index] : NULL;
}

/* A cell is compared with the one in the same column, wherever that has been moved. */
static gboolean
find_former_index (const LegioSource *source, const LegioPart *row, guint *index)
{
  const LegioPart *column = find_column (row->parent, *index);
  const LegioPart *original = column != NULL ? legio_source_find_original (source, column) : NULL;
  g_autoptr (GPtrArray) columns =
      original != NULL ? legio_part_children (original->parent, "column") : NULL;

  return column == NULL || (columns != NULL && g_ptr_array_find (columns, original, index));
}

char *
legio_source_get_former (const LegioSource *source, const LegioPart *part, const LegioField *field,
                         guint index)
{
  const LegioPart *original = legio_source_find_original (source, part);
  g_autofree char *value = legio_field_get (part, field, index);
  g_autofree char *former = NULL;

  if (original == NULL || !is_compared (part, field) ||
      (field->type == LEGIO_FIELD_CELLS && !find_former_index (source, part, &index)))
    return NULL;

  former = legio_field_get (original, field, index);
  return g_str_equal (value, former) ? NULL : g_steal_pointer (&former);
}

static gboolean
is_same_or_absent (const LegioPart *part, const LegioPart *original)
{
  return part != NULL && original != NULL ? is_same (part, original) : part == original;
}

gboolean
legio_source_is_changed (const LegioSource *source, const LegioPart *part)
{
  const LegioPart *original = legio_source_find_original (source, part);

  if (original == NULL)
    return g_hash_table_size (source->originals) > 0;
  if (part->parent != NULL && !legio_part_equal (part, original, NULL))
    return TRUE;
  if (legio_part_is (part, "option"))
    return !is_same_or_absent (legio_part_find_price (part), legio_part_find_price (original));

  LEGIO_FOREACH_FIELD (field, legio_part_form (part))
    if (part->parent == NULL || field->type == LEGIO_FIELD_PRICE)
      {
        g_autofree char *former = legio_source_get_former (source, part, field, 0);

        if (former != NULL)
          return TRUE;
      }
  return FALSE;
}

GPtrArray *
legio_source_list_removed (const LegioSource *source, const LegioPart *owner, const char *element)
{
  const LegioPart *original = legio_source_find_original (source, owner);
  GPtrArray *removed =
      original != NULL ? legio_part_children (original, element) : g_ptr_array_new ();

  LEGIO_FOREACH (const LegioPart, part, owner->children)
    g_ptr_array_remove (removed, (gpointer) legio_source_find_original (source, part));
  return removed;
}
