/* SPDX-License-Identifier: MIT */

#include "core/base/base.h"

G_DEFINE_QUARK (legio_error, legio_error)
