/* SPDX-License-Identifier: MIT */

/* The editors' description of the rule set and list schemas. A form describes one kind of element:
 * its fields, which are attributes, and its families, which are the kinds of child that it may
 * have. Every label is marked with N_(). */

#pragma once

#include "files/editing/element.h"

typedef enum {
  LEGIO_FIELD_TEXT,
  LEGIO_FIELD_PARAGRAPH,
  LEGIO_FIELD_LETTER,
  LEGIO_FIELD_ID,
  LEGIO_FIELD_NUMBER,
  LEGIO_FIELD_COUNT,
  LEGIO_FIELD_FLAG,
  LEGIO_FIELD_CHOICE,   /* one of `alternatives` */
  LEGIO_FIELD_MENTION,  /* the id of something of `id_kind` */
  LEGIO_FIELD_MENTIONS, /* any number of those */
  LEGIO_FIELD_UNIT,     /* in shorthand */
  LEGIO_FIELD_CELLS,    /* a row's, one for each column of its table */
  LEGIO_FIELD_PRICE,    /* a type's, which is kept in a row of the cost table */
} LegioFieldType;

/* The kinds of id that an element declares or a field mentions. Those before LEGIO_IDS_TABLES are
 * all tags. */
typedef enum {
  LEGIO_IDS_NONE,
  LEGIO_IDS_TAGS,
  LEGIO_IDS_CLASSES,
  LEGIO_IDS_SITUATIONS,
  LEGIO_IDS_TYPES,
  LEGIO_IDS_GROUPS,
  LEGIO_IDS_OPTIONS,
  LEGIO_IDS_TABLES,
  LEGIO_IDS_TERRAIN,
  LEGIO_IDS_TROOPS,
  LEGIO_IDS_LISTS,
  LEGIO_IDS_RULES,
  LEGIO_IDS_PROCEDURES,
} LegioIdKind;

typedef enum {
  LEGIO_REQUIRED = 1 << 0,
  LEGIO_RARE = 1 << 1,      /* hidden until it is set or asked for */
  LEGIO_IN_GRID = 1 << 2,   /* also edited in the element's row */
  LEGIO_CONDITION = 1 << 3, /* also shown there, as chips */
  LEGIO_VITAL = 1 << 4,     /* the element is deleted along with what this mentions */
  LEGIO_BY_FACE = 1 << 5,   /* it has a word for each face of the die */
} LegioFieldFlags;

typedef struct {
  const char *id;
  const char *label;
} LegioAlternative;

typedef struct {
  const char *attribute;
  const char *label;
  LegioFieldType type;
  LegioFieldFlags flags;
  LegioIdKind id_kind;
  const LegioAlternative *alternatives; /* the first is the default; ends with a NULL id */
  const char *child;                    /* the element that has the attribute, if not the element */
  const char *hint;
} LegioField;

typedef struct LegioForm LegioForm;

/* Where the editor shows the elements of a family. */
typedef enum {
  LEGIO_PLACEMENT_FORM,      /* within their parent's form */
  LEGIO_PLACEMENT_LIST,      /* in rows on their parent's page */
  LEGIO_PLACEMENT_PAGE,      /* in rows on a page of their own */
  LEGIO_PLACEMENT_PAGE_EACH, /* each with a page */
} LegioPlacement;

typedef struct {
  const LegioForm *form;
  const char *heading; /* may be NULL where there is one at most */
  LegioPlacement placement;
  guint fewest;
  guint most; /* 0 for any number */
} LegioFamily;

struct LegioForm {
  const char *element_name;
  const char *name;
  const char *add;             /* the label for adding one; NULL if none can be added or removed */
  const char *title;           /* the attribute that names it; may be NULL */
  LegioIdKind declares;        /* the kind of its own id */
  const LegioField *fields;    /* ends with a NULL label */
  const LegioFamily *families; /* ends with a NULL form; may be NULL */
  const char *order;           /* of its children, if the schema fixes one */
  const char *initial_values;  /* of a new one, as in "value=1 from=10" */
};

/* clang-format off */
#define LEGIO_FIELDS(...) (const LegioField[]){ __VA_ARGS__, { NULL } }
#define LEGIO_FAMILIES(...) (const LegioFamily[]){ __VA_ARGS__, { NULL } }
#define LEGIO_ALTERNATIVES(...) (const LegioAlternative[]){ __VA_ARGS__, { NULL } }

#define LEGIO_TEST_FIELD(attribute, label, flags) \
  { attribute, label, LEGIO_FIELD_MENTIONS, LEGIO_CONDITION | (flags), LEGIO_IDS_TAGS }
/* clang-format on */

/* NOLINTBEGIN(bugprone-macro-parentheses): a declared name cannot be bracketed. */
#define LEGIO_FOREACH_FIELD(field, form)                                                           \
  for (const LegioField *field = (form)->fields; field->label != NULL; field++)
#define LEGIO_FOREACH_FAMILY(family, owner)                                                        \
  for (const LegioFamily *family = (owner)->families; family != NULL && family->form != NULL;      \
       family++)
/* NOLINTEND(bugprone-macro-parentheses) */

extern const LegioForm legio_rules_form;
extern const LegioForm legio_list_form;

/* Each returns NULL for an element with no form: a field's `child`, or one not in the schema. */
const LegioForm *legio_element_form (const LegioElement *element);
const LegioFamily *legio_element_family (const LegioElement *element);
const LegioFamily *legio_form_find_family (const LegioForm *form, const char *element_name);

const LegioField *legio_form_find_field (const LegioForm *form, const char *attribute);

/* The element itself, or the one in whose form it is edited. */
const LegioElement *legio_element_find_form_owner (const LegioElement *element);

/* Its name or label, or else the name of its form. */
const char *legio_element_title (const LegioElement *element);

/* The element in the tree `root` that has the place of `former` in its own tree, which is another
 * reading of the same file. Where there is none, it is that of its nearest ancestor. */
const LegioElement *legio_element_find_counterpart (const LegioElement *root,
                                                    const LegioElement *former);

/* Inserts the child after the last of its kind, or else where the schema's order puts it. */
LegioElement *legio_element_insert_in_order (LegioElement *parent, LegioElement *child);
