/* SPDX-License-Identifier: MIT */

#include "app/documents/output/spread-view.h"

#include <math.h>

#define GAP 16
#define ZOOM_STEP 1.25

/* In pixels to the point. */
#define REAL_SIZE (96 / 72.0)
#define LARGEST (4 * REAL_SIZE)

struct _LegioSpreadView {
  GtkWidget parent_instance;

  GtkAdjustment *adjustments[2]; /* by GtkOrientation */
  LegioRecording *recording;
  guint first;
  double scale;      /* in pixels to the point; 0 to fit */
  double pointer[2]; /* by GtkOrientation, as is the next */
  double drag_from[2];
};

G_DEFINE_FINAL_TYPE_WITH_CODE (LegioSpreadView, legio_spread_view, GTK_TYPE_WIDGET,
                               G_IMPLEMENT_INTERFACE (GTK_TYPE_SCROLLABLE, NULL))

enum {
  PROP_HADJUSTMENT = 1,
  PROP_VADJUSTMENT,
  PROP_HSCROLL_POLICY,
  PROP_VSCROLL_POLICY,
};

static guint
count_shown (LegioSpreadView *self, GtkOrientation way)
{
  if (way == GTK_ORIENTATION_VERTICAL)
    return 1;
  return MIN (self->recording->pages->len - self->first, LEGIO_SPREAD_PAGES);
}

/* Of the paper alone, in points. */
static double
measure_paper (LegioSpreadView *self, GtkOrientation way)
{
  const LegioSize size = self->recording->size;

  return count_shown (self, way) * (way == GTK_ORIENTATION_VERTICAL ? size.height : size.width);
}

static double
measure_gaps (LegioSpreadView *self, GtkOrientation way)
{
  return (count_shown (self, way) + 1.0) * GAP;
}

static double
find_fitting_scale (LegioSpreadView *self)
{
  double scale = LARGEST;

  for (GtkOrientation way = 0; way <= GTK_ORIENTATION_VERTICAL; way++)
    scale = MIN (scale, (gtk_widget_get_size (GTK_WIDGET (self), way) - measure_gaps (self, way)) /
                            measure_paper (self, way));
  return MAX (scale, 0.01);
}

static double
get_scale (LegioSpreadView *self)
{
  return MAX (self->scale, find_fitting_scale (self));
}

static double
measure_spread (LegioSpreadView *self, GtkOrientation way)
{
  return floor (measure_paper (self, way) * get_scale (self) + measure_gaps (self, way));
}

/* Where the first page starts in the widget. */
static double
find_corner (LegioSpreadView *self, GtkOrientation way)
{
  const double spare = gtk_widget_get_size (GTK_WIDGET (self), way) - measure_spread (self, way);

  return round (GAP + MAX (spare, 0) / 2 - gtk_adjustment_get_value (self->adjustments[way]));
}

static void
scroll_to (LegioSpreadView *self, GtkOrientation way, double value)
{
  const double view = gtk_widget_get_size (GTK_WIDGET (self), way);
  const double whole = self->recording != NULL ? MAX (view, measure_spread (self, way)) : view;

  if (self->adjustments[way] != NULL)
    gtk_adjustment_configure (self->adjustments[way], value, 0, whole, view * 0.1, view * 0.9,
                              view);
  gtk_widget_queue_draw (GTK_WIDGET (self));
}

/* What lies at `anchor` stays there. */
static void
zoom_about (LegioSpreadView *self, double steps, const double anchor[2])
{
  double on_paper[2];
  double scale;

  if (self->recording == NULL)
    return;

  for (GtkOrientation way = 0; way <= GTK_ORIENTATION_VERTICAL; way++)
    on_paper[way] = (anchor[way] - find_corner (self, way)) / get_scale (self);
  scale = MIN (get_scale (self) * pow (ZOOM_STEP, steps), LARGEST);
  self->scale = scale > find_fitting_scale (self) * 1.001 ? scale : 0;
  for (GtkOrientation way = 0; way <= GTK_ORIENTATION_VERTICAL; way++)
    scroll_to (self, way, GAP + on_paper[way] * get_scale (self) - anchor[way]);
}

/* The middle of a spread is its gutter, so the first page stays in view until it fills the width.
 */
void
legio_spread_view_zoom (LegioSpreadView *self, int steps)
{
  const gboolean shows_two =
      self->recording != NULL && count_shown (self, GTK_ORIENTATION_HORIZONTAL) > 1;
  double anchor[] = { gtk_widget_get_width (GTK_WIDGET (self)) / 2.0,
                      gtk_widget_get_height (GTK_WIDGET (self)) / 2.0 };

  if (shows_two && gtk_adjustment_get_value (self->adjustments[GTK_ORIENTATION_HORIZONTAL]) == 0 &&
      self->recording->size.width * get_scale (self) < 2 * anchor[GTK_ORIENTATION_HORIZONTAL])
    anchor[GTK_ORIENTATION_HORIZONTAL] = find_corner (self, GTK_ORIENTATION_HORIZONTAL);
  zoom_about (self, steps != 0 ? (double) steps : -HUGE_VAL, anchor);
}

void
legio_spread_view_show (LegioSpreadView *self, LegioRecording *recording, guint first)
{
  if (recording != NULL)
    legio_recording_ref (recording);
  g_clear_pointer (&self->recording, legio_recording_unref);
  self->recording = recording;
  self->first = first;
  scroll_to (self, GTK_ORIENTATION_HORIZONTAL, 0);
  scroll_to (self, GTK_ORIENTATION_VERTICAL, 0);
}

static gboolean
on_scroll (LegioSpreadView *self, double across, double down, GtkEventController *controller)
{
  const gboolean by_wheel = gtk_event_controller_scroll_get_unit (
                                GTK_EVENT_CONTROLLER_SCROLL (controller)) == GDK_SCROLL_UNIT_WHEEL;

  if (!(gtk_event_controller_get_current_event_state (controller) & GDK_CONTROL_MASK))
    return GDK_EVENT_PROPAGATE;
  zoom_about (self, by_wheel ? -down : -down / GAP, self->pointer);
  return GDK_EVENT_STOP;
}

static void
on_motion (LegioSpreadView *self, double x, double y)
{
  self->pointer[GTK_ORIENTATION_HORIZONTAL] = x;
  self->pointer[GTK_ORIENTATION_VERTICAL] = y;
}

static void
on_drag_begin (LegioSpreadView *self)
{
  gtk_widget_grab_focus (GTK_WIDGET (self));
  for (GtkOrientation way = 0; way <= GTK_ORIENTATION_VERTICAL; way++)
    self->drag_from[way] = gtk_adjustment_get_value (self->adjustments[way]);
}

static void
on_drag_update (LegioSpreadView *self, double x, double y)
{
  scroll_to (self, GTK_ORIENTATION_HORIZONTAL, self->drag_from[GTK_ORIENTATION_HORIZONTAL] - x);
  scroll_to (self, GTK_ORIENTATION_VERTICAL, self->drag_from[GTK_ORIENTATION_VERTICAL] - y);
}

static void
draw_page (LegioSpreadView *self, guint place, cairo_t *cr)
{
  const LegioSize size = self->recording->size;
  const double scale = get_scale (self);

  cairo_save (cr);
  cairo_translate (cr,
                   find_corner (self, GTK_ORIENTATION_HORIZONTAL) +
                       round (place * (size.width * scale + GAP)),
                   find_corner (self, GTK_ORIENTATION_VERTICAL));
  cairo_rectangle (cr, 0, 0, round (size.width * scale), round (size.height * scale));
  cairo_set_source_rgba (cr, 0, 0, 0, 0.25);
  cairo_stroke_preserve (cr);
  cairo_set_source_rgb (cr, 1, 1, 1);
  cairo_fill (cr);
  cairo_scale (cr, scale, scale);
  legio_recording_draw (self->recording, self->first + place, cr);
  cairo_restore (cr);
}

static void
legio_spread_view_snapshot (GtkWidget *widget, GtkSnapshot *snapshot)
{
  LegioSpreadView *self = LEGIO_SPREAD_VIEW (widget);
  cairo_t *cr;

  if (self->recording == NULL)
    return;

  cr = gtk_snapshot_append_cairo (snapshot,
                                  &GRAPHENE_RECT_INIT (0, 0, (float) gtk_widget_get_width (widget),
                                                       (float) gtk_widget_get_height (widget)));
  for (guint place = 0; place < count_shown (self, GTK_ORIENTATION_HORIZONTAL); place++)
    draw_page (self, place, cr);
  cairo_destroy (cr);
}

static void
legio_spread_view_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  LegioSpreadView *self = LEGIO_SPREAD_VIEW (widget);

  for (GtkOrientation way = 0; way <= GTK_ORIENTATION_VERTICAL; way++)
    scroll_to (self, way, gtk_adjustment_get_value (self->adjustments[way]));
}

static void
set_adjustment (LegioSpreadView *self, GtkOrientation way, GtkAdjustment *adjustment)
{
  if (self->adjustments[way] != NULL)
    g_signal_handlers_disconnect_by_data (self->adjustments[way], self);
  g_clear_object (&self->adjustments[way]);
  self->adjustments[way] =
      g_object_ref_sink (adjustment != NULL ? adjustment : gtk_adjustment_new (0, 0, 0, 0, 0, 0));
  g_signal_connect_object (self->adjustments[way], "value-changed",
                           G_CALLBACK (gtk_widget_queue_draw), self, G_CONNECT_SWAPPED);
}

static void
legio_spread_view_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    g_value_set_object (value, LEGIO_SPREAD_VIEW (object)->adjustments[id - PROP_HADJUSTMENT]);
  else
    g_value_set_enum (value, GTK_SCROLL_MINIMUM);
}

static void
legio_spread_view_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  if (id == PROP_HADJUSTMENT || id == PROP_VADJUSTMENT)
    set_adjustment (LEGIO_SPREAD_VIEW (object), id - PROP_HADJUSTMENT, g_value_get_object (value));
}

static void
legio_spread_view_finalize (GObject *object)
{
  LegioSpreadView *self = LEGIO_SPREAD_VIEW (object);

  g_clear_pointer (&self->recording, legio_recording_unref);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_HORIZONTAL]);
  g_clear_object (&self->adjustments[GTK_ORIENTATION_VERTICAL]);
  G_OBJECT_CLASS (legio_spread_view_parent_class)->finalize (object);
}

static void
legio_spread_view_class_init (LegioSpreadViewClass *klass)
{
  GObjectClass *object_class = G_OBJECT_CLASS (klass);
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  object_class->get_property = legio_spread_view_get_property;
  object_class->set_property = legio_spread_view_set_property;
  object_class->finalize = legio_spread_view_finalize;
  widget_class->snapshot = legio_spread_view_snapshot;
  widget_class->size_allocate = legio_spread_view_size_allocate;
  gtk_widget_class_set_accessible_role (widget_class, GTK_ACCESSIBLE_ROLE_IMG);

  g_object_class_override_property (object_class, PROP_HADJUSTMENT, "hadjustment");
  g_object_class_override_property (object_class, PROP_VADJUSTMENT, "vadjustment");
  g_object_class_override_property (object_class, PROP_HSCROLL_POLICY, "hscroll-policy");
  g_object_class_override_property (object_class, PROP_VSCROLL_POLICY, "vscroll-policy");
}

static void
legio_spread_view_init (LegioSpreadView *self)
{
  GtkEventController *scroll =
      gtk_event_controller_scroll_new (GTK_EVENT_CONTROLLER_SCROLL_VERTICAL);
  GtkEventController *motion = gtk_event_controller_motion_new ();
  GtkGesture *drag = gtk_gesture_drag_new ();

  g_signal_connect_swapped (scroll, "scroll", G_CALLBACK (on_scroll), self);
  g_signal_connect_swapped (motion, "enter", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (motion, "motion", G_CALLBACK (on_motion), self);
  g_signal_connect_swapped (drag, "drag-begin", G_CALLBACK (on_drag_begin), self);
  g_signal_connect_swapped (drag, "drag-update", G_CALLBACK (on_drag_update), self);
  gtk_widget_add_controller (GTK_WIDGET (self), scroll);
  gtk_widget_add_controller (GTK_WIDGET (self), motion);
  gtk_widget_add_controller (GTK_WIDGET (self), GTK_EVENT_CONTROLLER (drag));
  gtk_widget_set_overflow (GTK_WIDGET (self), GTK_OVERFLOW_HIDDEN);
}
