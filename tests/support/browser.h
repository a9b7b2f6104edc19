/* SPDX-License-Identifier: MIT */

/* Drives headless Chromium as a phone, through the DevTools protocol on a pair of pipes. Every call
 * waits for the browser's answer, never for a time. */

#pragma once

#include <gio/gio.h>

#define LEGIO_PHONE_WIDTH 360

typedef struct LegioBrowser LegioBrowser;

/* It keeps its profile in the folder "browser", within the current one. */
LegioBrowser *legio_browser_new (void);
void legio_browser_free (LegioBrowser *browser);

/* Sends the tab any command. `parameters` is a JSON object. */
void legio_browser_send (LegioBrowser *browser, const char *method, const char *parameters);

/* Both return once the page has loaded. */
void legio_browser_open (LegioBrowser *browser, const char *path);
void legio_browser_reload (LegioBrowser *browser);

/* The value of an expression, which must be ASCII, as a string that lasts until the next call. In
 * it `all (selector)` lists elements, and `seen (selector)` those that are displayed. */
const char *legio_browser_ask (LegioBrowser *browser, const char *expression);

/* Scrolls to one of the displayed elements that match, counted from 0, and presses its middle. */
void legio_browser_tap (LegioBrowser *browser, const char *selector, guint index);

/* A line for each request since the start that was not for a page opened here or for data within
 * it, and for each error in a script. */
const char *legio_browser_get_mishaps (LegioBrowser *browser);

G_DEFINE_AUTOPTR_CLEANUP_FUNC (LegioBrowser, legio_browser_free)
