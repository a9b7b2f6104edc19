/* SPDX-License-Identifier: MIT */

#include "app/import/reading-row.h"

#include "app/base/item.h"
#include "app/base/properties.h"
#include "app/base/resources.h"
#include "app/import/line-reading.h"
#include "app/widgets/children.h"
#include "app/widgets/icons.h"
#include "app/widgets/setters.h"
#include "app/widgets/wrap-box.h"
#include "core/rules/shorthand.h"

#include <glib/gi18n.h>

#define WIDEST_WORDS 28 /* in characters */
#define LONGEST_LABEL 600
#define CAPTION_ALPHA (G_MAXUINT16 * 3 / 4)

struct _LegioReadingRow {
  GtkBox parent_instance;

  GtkImage *arm;
  GtkImage *severity;
  LegioWrapBox *words;
  LegioWrapBox *fixes;

  const LegioLineReading *reading; /* NULL while the list has no item for this row */
};

G_DEFINE_FINAL_TYPE (LegioReadingRow, legio_reading_row, GTK_TYPE_BOX)

enum {
  PROP_HAS_ROW = 1,
  PROP_TITLE,
  PROP_DESCRIPTION,
  PROP_PRICE,
  PROP_PRICE_EACH,
  PROP_HAS_REMARK,
  PROP_MESSAGE,
  PROP_ITEM, /* the only one that is not derived */
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static const struct {
  const char *caption;
  const char *style_class;
} uses[] = {
  [LEGIO_WORD_USE_NONE] = { NC_ ("word taken as", "ignored"), "aside" },
  [LEGIO_WORD_USE_COUNT] = { NC_ ("word taken as", "count"), "count" },
  [LEGIO_WORD_USE_NAME] = { NC_ ("word taken as", "name"), "name" },
  [LEGIO_WORD_USE_TYPE] = { NC_ ("word taken as", "type"), "type" },
  [LEGIO_WORD_USE_TROOP] = { NC_ ("word taken as", "troop"), "troop" },
  [LEGIO_WORD_USE_OPTION] = { NC_ ("word taken as", "option"), "option" },
  [LEGIO_WORD_USE_COST] = { NC_ ("word taken as", "cost"), "cost" },
  [LEGIO_WORD_USE_ROW_NUMBER] = { NC_ ("word taken as", "row number"), "aside" },
  [LEGIO_WORD_USE_NOTE] = { NC_ ("word taken as", "note"), "aside" },
  [LEGIO_WORD_USE_IGNORED] = { NC_ ("word taken as", "ignored"), "aside" },
  [LEGIO_WORD_USE_IN_DOUBT] = { NC_ ("word taken as", "in doubt"), "in-doubt" },
};

/* A label lays out all of its text, even what it has no room for. A message's cause is at its end.
 */
static char *
shorten (const char *text)
{
  const glong length = g_utf8_strlen (text, -1);
  g_autofree char *start = NULL;

  if (length <= LONGEST_LABEL)
    return g_strdup (text);
  start = g_utf8_substring (text, 0, LONGEST_LABEL / 2);
  return g_strconcat (start, "…",
                      g_utf8_offset_to_pointer (text + strlen (text), -LONGEST_LABEL / 2), NULL);
}

/* One label, with the caption on its second line, so that a screen reader says both together. */
static GtkWidget *
make_word (const LegioTakenWords *words)
{
  g_autofree char *text = shorten (words->text->str);
  g_autofree char *markup =
      g_markup_printf_escaped ("%s\n<span size='x-small' alpha='%d'>%s</span>", text, CAPTION_ALPHA,
                               g_dpgettext2 (NULL, "word taken as", uses[words->use].caption));

  return g_object_new (GTK_TYPE_LABEL, "label", markup, "use-markup", TRUE, "justify",
                       GTK_JUSTIFY_CENTER, "ellipsize", PANGO_ELLIPSIZE_END, "max-width-chars",
                       WIDEST_WORDS, "css-classes",
                       (const char *[]){ "word", uses[words->use].style_class, NULL }, NULL);
}

static GtkWidget *
make_fix_button (const LegioLineReading *reading, guint index)
{
  const LegioTextFix *fix = reading->remark->fixes->pdata[index];
  GtkWidget *button = gtk_button_new_with_label (fix->label);

  gtk_label_set_ellipsize (GTK_LABEL (gtk_button_get_child (GTK_BUTTON (button))),
                           PANGO_ELLIPSIZE_MIDDLE);
  gtk_widget_set_tooltip_text (button, fix->label);
  gtk_actionable_set_action_target (GTK_ACTIONABLE (button), "(uu)", reading->remark_index, index);
  gtk_actionable_set_action_name (GTK_ACTIONABLE (button), LEGIO_APPLY_FIX_ACTION);
  return button;
}

static void
show_reading (LegioReadingRow *self, const LegioLineReading *reading)
{
  const LegioRemark *remark = reading->remark;
  const guint n_fixes = remark != NULL ? remark->fixes->len : 0;
  const gboolean fault = remark != NULL && remark->fault;

  legio_container_clear (self->words);
  for (guint i = 0; i < reading->n_words; i++)
    legio_wrap_box_append (self->words,
                           make_word (&g_array_index (reading->result->words, LegioTakenWords,
                                                      reading->first_word + i)));
  gtk_widget_set_visible (GTK_WIDGET (self->words), reading->n_words > 0);

  legio_container_clear (self->fixes);
  for (guint i = 0; i < n_fixes; i++)
    legio_wrap_box_append (self->fixes, make_fix_button (reading, i));
  gtk_widget_set_visible (GTK_WIDGET (self->fixes), n_fixes > 0);

  legio_image_set_arm (self->arm, reading->row != NULL ? reading->row->unit->arm : NULL);
  legio_image_set_severity (self->severity, fault ? LEGIO_SEVERITY_ERROR : LEGIO_SEVERITY_WARNING);
  legio_widget_set_class (self, "fault", fault);

  self->reading = reading;
  legio_notify_all (self, properties, PROP_ITEM);
}

static char *
describe_row (const LegioRoster *roster, const LegioRow *row, guint id)
{
  const LegioValue cost = legio_roster_cost (roster, row);
  const gboolean priced = cost.kind == LEGIO_VALUE_NUMBER;

  if (id == PROP_TITLE)
    return g_strdup_printf ("%u × %s", row->count, legio_row_title (row));
  if (id == PROP_DESCRIPTION)
    return legio_unit_describe (row->unit);
  if (id == PROP_PRICE)
    return priced ? legio_measure_describe (roster->rules->measure, cost.number * row->count)
                  : g_strdup (_ ("Not priced"));
  return priced && row->count > 1
             ? g_strdup_printf ("%u × %s", row->count, legio_points_local (cost.number))
             : NULL;
}

static char *
describe_remark (const LegioRemark *remark)
{
  return remark->line > 0 ? g_strdup_printf (_ ("Line %u: %s"), remark->line, remark->message)
                          : g_strdup (remark->message);
}

static void
legio_reading_row_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  const LegioLineReading *reading = LEGIO_READING_ROW (object)->reading;
  g_autofree char *text = NULL;

  if (reading == NULL)
    return;
  if (id == PROP_HAS_ROW || id == PROP_HAS_REMARK)
    g_value_set_boolean (value,
                         id == PROP_HAS_ROW ? reading->row != NULL : reading->remark != NULL);
  else if (id == PROP_MESSAGE && reading->remark != NULL)
    text = describe_remark (reading->remark);
  else if (id != PROP_MESSAGE && reading->row != NULL)
    text = describe_row (reading->result->roster, reading->row, id);

  if (text != NULL)
    g_value_take_string (value, shorten (text));
}

static void
legio_reading_row_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LegioReadingRow *self = LEGIO_READING_ROW (object);
  const LegioItem *item = g_value_get_object (value);

  self->reading = NULL;
  if (item != NULL)
    show_reading (self, item->data);
}

static void
legio_reading_row_class_init (LegioReadingRowClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->get_property = legio_reading_row_get_property;
  G_OBJECT_CLASS (klass)->set_property = legio_reading_row_set_property;

  properties[PROP_HAS_ROW] = legio_derived_boolean ("has-row");
  properties[PROP_TITLE] = legio_derived_string ("title");
  properties[PROP_DESCRIPTION] = legio_derived_string ("description");
  properties[PROP_PRICE] = legio_derived_string ("price");
  properties[PROP_PRICE_EACH] = legio_derived_string ("price-each");
  properties[PROP_HAS_REMARK] = legio_derived_boolean ("has-remark");
  properties[PROP_MESSAGE] = legio_derived_string ("message");
  properties[PROP_ITEM] =
      g_param_spec_object ("item", NULL, NULL, LEGIO_TYPE_ITEM, LEGIO_WRITE_ONLY);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  g_type_ensure (LEGIO_TYPE_WRAP_BOX);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("import/reading-row.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioReadingRow, arm);
  gtk_widget_class_bind_template_child (widget_class, LegioReadingRow, severity);
  gtk_widget_class_bind_template_child (widget_class, LegioReadingRow, words);
  gtk_widget_class_bind_template_child (widget_class, LegioReadingRow, fixes);
}

static void
legio_reading_row_init (LegioReadingRow *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
