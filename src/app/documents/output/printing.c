/* SPDX-License-Identifier: MIT */

#include "app/documents/output/printing.h"

#include "app/widgets/dialogs.h"

#include <glib/gi18n.h>

/* The printer and its options, for as long as the app runs. */
#define SETTINGS_KEY "legio-print-settings"
#define DEVICE_KEY "win32-devmode-name"

/* The dialog may have chosen another paper, so the page shrinks to fit if it must. */
static void
on_draw_page (GtkPrintOperation *operation, GtkPrintContext *context, int index,
              LegioRecording *recording)
{
  cairo_t *cr = gtk_print_context_get_cairo_context (context);
  const double scale = MIN (gtk_print_context_get_width (context) / recording->size.width,
                            gtk_print_context_get_height (context) / recording->size.height);

  if (scale < 1)
    cairo_scale (cr, scale, scale);
  legio_recording_draw (recording, index, cr);
}

static void
on_done (GtkPrintOperation *operation, GtkPrintOperationResult result, GtkWidget *parent)
{
  g_autoptr (GError) error = NULL;

  if (result == GTK_PRINT_OPERATION_RESULT_APPLY)
    g_object_set_data_full (
        G_OBJECT (g_application_get_default ()), SETTINGS_KEY,
        gtk_print_settings_copy (gtk_print_operation_get_print_settings (operation)),
        g_object_unref);
  if (result == GTK_PRINT_OPERATION_RESULT_ERROR)
    {
      gtk_print_operation_get_error (operation, &error);
      legio_show_error (parent, _ ("Could Not Print"), error);
    }
}

/* On a Windows with no default printer, GTK 4.8 copies 16 letters of this setting without looking
 * whether it is there, and crashes. Nothing else reads it. */
static void
name_missing_device (GtkPrintSettings *settings)
{
  if (!gtk_print_settings_has_key (settings, DEVICE_KEY))
    gtk_print_settings_set (settings, DEVICE_KEY, "No printer chosen");
}

static void
set_up (GtkPrintOperation *operation, LegioPaper paper, LegioSize page, const char *name)
{
  const GtkPageOrientation orientation =
      page.width > page.height ? GTK_PAGE_ORIENTATION_LANDSCAPE : GTK_PAGE_ORIENTATION_PORTRAIT;
  GtkPrintSettings *last =
      g_object_get_data (G_OBJECT (g_application_get_default ()), SETTINGS_KEY);
  g_autoptr (GtkPrintSettings) settings =
      last != NULL ? gtk_print_settings_copy (last) : gtk_print_settings_new ();
  g_autoptr (GtkPageSetup) setup = gtk_page_setup_new ();
  GtkPaperSize *size =
      gtk_paper_size_new (paper == LEGIO_PAPER_LETTER ? GTK_PAPER_NAME_LETTER : GTK_PAPER_NAME_A4);

  gtk_page_setup_set_paper_size (setup, size);
  gtk_print_settings_set_paper_size (settings, size);
  gtk_paper_size_free (size);
  gtk_page_setup_set_orientation (setup, orientation);
  gtk_print_settings_set_orientation (settings, orientation);
  gtk_print_settings_set_print_pages (settings, GTK_PRINT_PAGES_ALL);
  gtk_print_settings_unset (settings, GTK_PRINT_SETTINGS_OUTPUT_URI);
  gtk_print_settings_set (settings, GTK_PRINT_SETTINGS_OUTPUT_BASENAME, name);
  name_missing_device (settings);

  gtk_print_operation_set_default_page_setup (operation, setup);
  gtk_print_operation_set_print_settings (operation, settings);
  gtk_print_operation_set_job_name (operation, name);
  gtk_print_operation_set_unit (operation, GTK_UNIT_POINTS);
  gtk_print_operation_set_use_full_page (operation, TRUE);
  gtk_print_operation_set_allow_async (operation, TRUE);
}

void
legio_print (GtkWindow *parent, LegioRecording *recording, LegioPaper paper, const char *name)
{
  g_autoptr (GtkPrintOperation) operation = gtk_print_operation_new ();

  set_up (operation, paper, recording->size, name);
  gtk_print_operation_set_n_pages (operation, (int) recording->pages->len);
  g_object_set_data_full (G_OBJECT (operation), "recording", legio_recording_ref (recording),
                          (GDestroyNotify) legio_recording_unref);
  g_signal_connect (operation, "draw-page", G_CALLBACK (on_draw_page), recording);
  g_signal_connect_object (operation, "done", G_CALLBACK (on_done), parent, 0);
  gtk_print_operation_run (operation, GTK_PRINT_OPERATION_ACTION_PRINT_DIALOG, parent, NULL);
}
