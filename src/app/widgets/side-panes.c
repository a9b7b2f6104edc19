/* SPDX-License-Identifier: MIT */

#include "app/widgets/side-panes.h"

#include "app/base/properties.h"
#include "app/base/resources.h"

/* A pane folds rather than leave the content less than this. With it, every pane has room in a
 * window of 1,000 pixels, and none in one of 680. */
#define CONTENT_WIDTH 440

struct _LegioSidePanes {
  AdwBin parent_instance;

  AdwFlap *start_flap;
  AdwFlap *end_flap;
  GtkWidget *buttons;
  GtkWidget *start_button;
  GtkWidget *end_button;
  GtkLabel *summary;
  AdwButtonContent *start_label;
  AdwButtonContent *end_label;
};

G_DEFINE_FINAL_TYPE (LegioSidePanes, legio_side_panes, ADW_TYPE_BIN)

enum { PROP_CONTENT = 1, PROP_START, PROP_END, PROP_START_TITLE, PROP_END_TITLE, N_PROPS };

static GParamSpec *properties[N_PROPS];

void
legio_side_panes_reveal (LegioSidePanes *self, GtkPackType side, gboolean reveal)
{
  AdwFlap *flap = side == GTK_PACK_START ? self->start_flap : self->end_flap;

  if (adw_flap_get_folded (flap))
    adw_flap_set_reveal_flap (flap, reveal);
}

void
legio_side_panes_set_summary (LegioSidePanes *self, const char *text)
{
  gtk_label_set_text (self->summary, text);
}

static GtkSizeRequestMode
get_request_mode (GtkWidget *bin)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

/* A flap folds by natural widths, which would otherwise change with every long name. */
static void
measure_pane (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum, int *natural,
              int *minimum_baseline, int *natural_baseline)
{
  const gboolean across = orientation == GTK_ORIENTATION_HORIZONTAL;

  gtk_widget_measure (gtk_widget_get_first_child (bin), orientation, across ? -1 : for_size,
                      minimum, natural, NULL, NULL);
  if (across)
    *natural = *minimum;
}

static void
measure_content (GtkWidget *bin, GtkOrientation orientation, int for_size, int *minimum,
                 int *natural, int *minimum_baseline, int *natural_baseline)
{
  measure_pane (bin, orientation, for_size, minimum, natural, minimum_baseline, natural_baseline);
  if (orientation == GTK_ORIENTATION_HORIZONTAL)
    *natural = MAX (*minimum, CONTENT_WIDTH);
}

static void
allocate_child (GtkWidget *bin, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (bin), width, height, baseline, NULL);
}

static GtkWidget *
wrap (GtkWidget *child, GtkCustomMeasureFunc measure, gboolean expands)
{
  GtkWidget *bin = g_object_new (ADW_TYPE_BIN, "child", child, "hexpand", expands, NULL);

  gtk_widget_set_layout_manager (bin,
                                 gtk_custom_layout_new (get_request_mode, measure, allocate_child));
  return bin;
}

static void
set_pane (AdwFlap *flap, GtkWidget *pane)
{
  GtkWidget *bin = wrap (pane, measure_pane, FALSE);

  gtk_widget_add_css_class (bin, "background");
  g_object_set (flap, "flap", bin, "separator", gtk_separator_new (GTK_ORIENTATION_VERTICAL),
                "fold-policy", ADW_FLAP_FOLD_POLICY_AUTO, NULL);
}

static gboolean
covers_content (AdwFlap *flap)
{
  return adw_flap_get_folded (flap) && adw_flap_get_reveal_flap (flap);
}

static gboolean
show_buttons (GtkWidget *widget, GdkFrameClock *clock, gpointer data)
{
  LegioSidePanes *self = LEGIO_SIDE_PANES (widget);
  const gboolean start = adw_flap_get_folded (self->start_flap);
  const gboolean end = adw_flap_get_folded (self->end_flap);

  gtk_widget_set_visible (self->start_button, start);
  gtk_widget_set_visible (self->end_button, end);
  gtk_widget_set_visible (self->buttons, start || end);
  gtk_widget_set_visible (GTK_WIDGET (self->summary),
                          covers_content (self->start_flap) || covers_content (self->end_flap));
  return G_SOURCE_REMOVE;
}

/* A flap folds while it is laid out, which is too late to show a widget in that frame. */
static void
on_folded (LegioSidePanes *self)
{
  gtk_widget_add_tick_callback (GTK_WIDGET (self), show_buttons, NULL, NULL);
}

/* Side by side, two panes would hide all of the content. */
static void
on_revealed (LegioSidePanes *self, GParamSpec *pspec, AdwFlap *flap)
{
  if (covers_content (flap))
    legio_side_panes_reveal (self, flap == self->start_flap ? GTK_PACK_END : GTK_PACK_START, FALSE);
  on_folded (self);
}

static void
legio_side_panes_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LegioSidePanes *self = LEGIO_SIDE_PANES (object);

  if (id == PROP_CONTENT)
    adw_flap_set_content (self->start_flap,
                          wrap (g_value_get_object (value), measure_content, TRUE));
  else if (id == PROP_START || id == PROP_END)
    set_pane (id == PROP_START ? self->start_flap : self->end_flap, g_value_get_object (value));
  else
    adw_button_content_set_label (id == PROP_START_TITLE ? self->start_label : self->end_label,
                                  g_value_get_string (value));
}

static void
legio_side_panes_class_init (LegioSidePanesClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->set_property = legio_side_panes_set_property;

  properties[PROP_CONTENT] =
      g_param_spec_object ("content", NULL, NULL, GTK_TYPE_WIDGET, LEGIO_WRITE_ONLY);
  properties[PROP_START] =
      g_param_spec_object ("start", NULL, NULL, GTK_TYPE_WIDGET, LEGIO_WRITE_ONLY);
  properties[PROP_END] = g_param_spec_object ("end", NULL, NULL, GTK_TYPE_WIDGET, LEGIO_WRITE_ONLY);
  properties[PROP_START_TITLE] =
      g_param_spec_string ("start-title", NULL, NULL, "", LEGIO_WRITE_ONLY);
  properties[PROP_END_TITLE] = g_param_spec_string ("end-title", NULL, NULL, "", LEGIO_WRITE_ONLY);
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);

  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("widgets/side-panes.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioSidePanes, start_flap);
  gtk_widget_class_bind_template_child (widget_class, LegioSidePanes, end_flap);
  gtk_widget_class_bind_template_child (widget_class, LegioSidePanes, buttons);
  gtk_widget_class_bind_template_child (widget_class, LegioSidePanes, start_button);
  gtk_widget_class_bind_template_child (widget_class, LegioSidePanes, end_button);
  gtk_widget_class_bind_template_child (widget_class, LegioSidePanes, summary);
  gtk_widget_class_bind_template_child (widget_class, LegioSidePanes, start_label);
  gtk_widget_class_bind_template_child (widget_class, LegioSidePanes, end_label);
  gtk_widget_class_bind_template_callback (widget_class, on_folded);
  gtk_widget_class_bind_template_callback (widget_class, on_revealed);
}

static void
legio_side_panes_init (LegioSidePanes *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
