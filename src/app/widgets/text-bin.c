/* SPDX-License-Identifier: MIT */

#include "app/widgets/text-bin.h"

struct _LegioTextBin {
  AdwBin parent_instance;
};

G_DEFINE_FINAL_TYPE (LegioTextBin, legio_text_bin, ADW_TYPE_BIN)

static GtkSizeRequestMode
legio_text_bin_get_request_mode (GtkWidget *widget)
{
  return GTK_SIZE_REQUEST_HEIGHT_FOR_WIDTH;
}

static void
legio_text_bin_measure (GtkWidget *widget, GtkOrientation orientation, int for_size, int *minimum,
                        int *natural, int *minimum_baseline, int *natural_baseline)
{
  gtk_widget_measure (gtk_widget_get_first_child (widget), orientation,
                      orientation == GTK_ORIENTATION_HORIZONTAL ? -1 : for_size, minimum, natural,
                      minimum_baseline, natural_baseline);
}

static void
legio_text_bin_size_allocate (GtkWidget *widget, int width, int height, int baseline)
{
  gtk_widget_allocate (gtk_widget_get_first_child (widget), width, height, baseline, NULL);
}

static void
legio_text_bin_class_init (LegioTextBinClass *klass)
{
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  widget_class->get_request_mode = legio_text_bin_get_request_mode;
  widget_class->measure = legio_text_bin_measure;
  widget_class->size_allocate = legio_text_bin_size_allocate;
}

static void
legio_text_bin_init (LegioTextBin *self)
{
  gtk_widget_set_layout_manager (GTK_WIDGET (self), NULL);
}
