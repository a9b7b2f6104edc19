/* SPDX-License-Identifier: MIT */

/* The audit page: the armies of the current rule set and, for the selected one, its printed figures
 * beside those that the rules give. */

#pragma once

#include "app/documents/page.h"

#define LEGIO_TYPE_AUDIT_PAGE (legio_audit_page_get_type ())
G_DECLARE_FINAL_TYPE (LegioAuditPage, legio_audit_page, LEGIO, AUDIT_PAGE, LegioPage)

LegioPage *legio_audit_page_new (LegioWorkspace *workspace);
