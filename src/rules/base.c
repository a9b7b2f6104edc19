/* SPDX-License-Identifier: MIT */

#include "base.h"

G_DEFINE_QUARK (legio_error, legio_error)
