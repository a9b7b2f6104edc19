/* SPDX-License-Identifier: MIT */

/* Says why one of the player's rule sets or lists is not in use, with a button that opens it. */

#pragma once

#include "core/base/error.h"

#include <gtk/gtk.h>

#define LEGIO_TYPE_FAULT_NOTICE (legio_fault_notice_get_type ())
G_DECLARE_FINAL_TYPE (LegioFaultNotice, legio_fault_notice, LEGIO, FAULT_NOTICE, GtkBox)

GtkWidget *legio_fault_notice_new (const GError *fault);
