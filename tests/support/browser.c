/* SPDX-License-Identifier: MIT */

#include "tests/support/browser.h"

#include "tests/support/support.h"

#include <fcntl.h>
#include <glib-unix.h>
#include <stdio.h>
#include <unistd.h>

/* Where Chromium reads its commands and writes its answers. */
#define COMMAND_FD 3
#define ANSWER_FD 4

#define LOG "browser.log"

static const char *const command_line[] = {
  "chromium",
  "--headless",
  "--user-data-dir=browser",
  "--remote-debugging-pipe",
  "--disable-gpu",
  "--disable-dev-shm-usage",
  "--no-first-run",
  "--password-store=basic",
  "--disable-extensions",

  /* No network. */
  "--host-resolver-rules=MAP * ~NOTFOUND",
  "--no-proxy-server",
  "--disable-quic",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",

  /* On a busy machine it would drop a tap that comes before the first frame, give up on a slow
   * page, or read the store in one process before another had written it. */
  "--allow-pre-commit-input",
  "--disable-hang-monitor",
  "--disable-renderer-backgrounding",
  "--disable-backgrounding-occluded-windows",
  "--disable-back-forward-cache",
  "--process-per-site",

  "about:blank",
  NULL,
};

/* Its socket's path must be short, which a scratch folder's may not be. The others would tie it to
 * a desktop, or are meant for the program under test. */
static const char *const unset_variables[] = {
  "TMPDIR",  "DISPLAY",    "WAYLAND_DISPLAY", "DBUS_SESSION_BUS_ADDRESS",
  "G_DEBUG", "LD_PRELOAD", "MALLOC_PERTURB_",
};

typedef enum {
  PAGE_AWAITED,
  PAGE_ARRIVED,
  PAGE_LOADED,
} PageState;

struct LegioBrowser {
  GSubprocess *process;
  FILE *commands;
  FILE *answers;
  guint n_commands;
  char *session;
  char *uri;     /* of the page that was opened last */
  char *message; /* the last that came, in getdelim()'s buffer */
  gsize room;
  char *value;
  PageState page;
  GString *mishaps;
};

/* The first string of that name in a message, or NULL. It must hold no escapes. */
static char *
find_string (const char *message, const char *name)
{
  g_autofree char *key = g_strdup_printf ("\"%s\":\"", name);
  const char *start = strstr (message, key);

  return start != NULL ? g_strndup (start + strlen (key), strcspn (start + strlen (key), "\""))
                       : NULL;
}

static gboolean
is_event (const LegioBrowser *browser, const char *method)
{
  g_autofree char *start = g_strdup_printf ("{\"method\":\"%s\"", method);

  return g_str_has_prefix (browser->message, start);
}

static void
receive (LegioBrowser *browser)
{
  g_autofree char *url = NULL;
  gboolean is_ours;

  if (getdelim (&browser->message, &browser->room, '\0', browser->answers) < 0)
    fail_msg ("The browser has gone. It said:\n%s", legio_test_read (LOG));

  url = find_string (browser->message, "url");
  is_ours = url != NULL && g_strcmp0 (url, browser->uri) == 0;

  /* The blank page that a tab starts with may report late that it has loaded. */
  if (is_event (browser, "Page.frameNavigated") && is_ours)
    browser->page = PAGE_ARRIVED;
  if (is_event (browser, "Page.loadEventFired") && browser->page == PAGE_ARRIVED)
    browser->page = PAGE_LOADED;

  if (is_event (browser, "Runtime.exceptionThrown"))
    g_string_append_printf (browser->mishaps, "%s\n", browser->message);
  if (is_event (browser, "Network.requestWillBeSent") && url != NULL && !is_ours &&
      !g_str_has_prefix (url, "data:"))
    g_string_append_printf (browser->mishaps, "%s\n", url);
}

static void
post (LegioBrowser *browser, const char *method, const char *parameters)
{
  g_autofree char *session = browser->session != NULL
                                 ? g_strdup_printf (",\"sessionId\":\"%s\"", browser->session)
                                 : g_strdup ("");

  assert_true (fprintf (browser->commands, "{\"id\":%u,\"method\":\"%s\",\"params\":%s%s}%c",
                        ++browser->n_commands, method, parameters, session, '\0') > 0);
  assert_int_equal (fflush (browser->commands), 0);
}

void
legio_browser_send (LegioBrowser *browser, const char *method, const char *parameters)
{
  g_autofree char *start = g_strdup_printf ("{\"id\":%u,", browser->n_commands + 1);

  post (browser, method, parameters);
  do
    receive (browser);
  while (!g_str_has_prefix (browser->message, start));
  if (!g_str_has_prefix (browser->message + strlen (start), "\"result\"") ||
      strstr (browser->message, "\"exceptionDetails\"") != NULL)
    fail_msg ("%s %s gave %s", method, parameters, browser->message);
}

static void
launch (LegioBrowser *browser)
{
  g_autoptr (GSubprocessLauncher) launcher =
      g_subprocess_launcher_new (G_SUBPROCESS_FLAGS_STDOUT_SILENCE);
  g_autoptr (GStrvBuilder) builder = g_strv_builder_new ();
  g_auto (GStrv) argv = NULL;
  g_autoptr (GError) error = NULL;
  int commands[2];
  int answers[2];

  assert_true (g_unix_open_pipe (commands, FD_CLOEXEC, NULL));
  assert_true (g_unix_open_pipe (answers, FD_CLOEXEC, NULL));
  g_subprocess_launcher_take_fd (launcher, commands[0], COMMAND_FD);
  g_subprocess_launcher_take_fd (launcher, answers[1], ANSWER_FD);
  g_subprocess_launcher_set_stderr_file_path (launcher, LOG);
  for (gsize i = 0; i < G_N_ELEMENTS (unset_variables); i++)
    g_subprocess_launcher_unsetenv (launcher, unset_variables[i]);

  g_strv_builder_addv (builder, (const char **) command_line);
  /* It refuses to start as root with its sandbox on. */
  if (geteuid () == 0)
    g_strv_builder_add (builder, "--no-sandbox");
  argv = g_strv_builder_end (builder);
  browser->process = g_subprocess_launcher_spawnv (launcher, (const char *const *) argv, &error);
  assert_no_error (error);
  browser->commands = fdopen (commands[1], "w");
  browser->answers = fdopen (answers[0], "r");
}

LegioBrowser *
legio_browser_new (void)
{
  LegioBrowser *browser = g_new0 (LegioBrowser, 1);
  g_autofree char *target = NULL;
  g_autofree char *parameters = NULL;

  browser->mishaps = g_string_new (NULL);
  launch (browser);
  legio_browser_send (browser, "Target.createTarget", "{\"url\":\"about:blank\"}");
  target = find_string (browser->message, "targetId");
  parameters = g_strdup_printf ("{\"targetId\":\"%s\",\"flatten\":true}", target);
  legio_browser_send (browser, "Target.attachToTarget", parameters);
  browser->session = find_string (browser->message, "sessionId");

  legio_browser_send (browser, "Page.enable", "{}");
  legio_browser_send (browser, "Network.enable", "{}");
  legio_browser_send (browser, "Runtime.enable", "{}");
  legio_browser_send (browser, "Emulation.setDeviceMetricsOverride",
                      "{\"height\":740,\"deviceScaleFactor\":1,\"mobile\":true,"
                      "\"width\":" G_STRINGIFY (LEGIO_PHONE_WIDTH) "}");
  return browser;
}

void
legio_browser_free (LegioBrowser *browser)
{
  g_clear_pointer (&browser->session, g_free);
  post (browser, "Browser.close", "{}");
  while (fgetc (browser->answers) != EOF)
    continue;
  g_subprocess_wait (browser->process, NULL, NULL);

  assert_int_equal (fclose (browser->commands), 0);
  assert_int_equal (fclose (browser->answers), 0);
  g_object_unref (browser->process);
  g_string_free (browser->mishaps, TRUE);
  free (browser->message);
  g_free (browser->uri);
  g_free (browser->value);
  g_free (browser);
}

static void
load (LegioBrowser *browser, const char *method, const char *parameters)
{
  browser->page = PAGE_AWAITED;
  legio_browser_send (browser, method, parameters);
  if (strstr (browser->message, "\"errorText\"") != NULL)
    fail_msg ("%s did not load: %s", browser->uri, browser->message);
  while (browser->page != PAGE_LOADED)
    receive (browser);
}

void
legio_browser_open (LegioBrowser *browser, const char *path)
{
  g_autofree char *whole = g_canonicalize_filename (path, NULL);
  g_autofree char *parameters = NULL;

  g_free (browser->uri);
  browser->uri = g_filename_to_uri (whole, NULL, NULL);
  parameters = g_strdup_printf ("{\"url\":\"%s\"}", browser->uri);
  load (browser, "Page.navigate", parameters);
}

void
legio_browser_reload (LegioBrowser *browser)
{
  load (browser, "Page.reload", "{}");
}

const char *
legio_browser_ask (LegioBrowser *browser, const char *expression)
{
  g_autofree char *escaped = g_strescape (expression, NULL);
  g_autofree char *parameters =
      g_strdup_printf ("{\"expression\":\"{ const all = (s) => [...document.querySelectorAll (s)];"
                       "const seen = (s) => all (s).filter ((e) => e.checkVisibility ());"
                       "encodeURIComponent (String (%s)) }\"}",
                       escaped);
  g_autofree char *encoded = NULL;

  legio_browser_send (browser, "Runtime.evaluate", parameters);
  encoded = find_string (browser->message, "value");
  g_free (browser->value);
  browser->value = g_uri_unescape_string (encoded, NULL);
  return browser->value;
}

void
legio_browser_tap (LegioBrowser *browser, const char *selector, guint index)
{
  static const char *const events[] = { "mousePressed", "mouseReleased" };
  g_autofree char *expression = g_strdup_printf (
      "((e) => { e.scrollIntoView ({ block: 'center' }); const r = e.getBoundingClientRect ();"
      "return `\"x\":${r.x + r.width / 2},\"y\":${r.y + r.height / 2}` }) (seen ('%s')[%u])",
      selector, index);
  g_autofree char *place = g_strdup (legio_browser_ask (browser, expression));

  for (gsize i = 0; i < G_N_ELEMENTS (events); i++)
    {
      g_autofree char *parameters = g_strdup_printf (
          "{\"type\":\"%s\",\"button\":\"left\",\"clickCount\":1,%s}", events[i], place);

      legio_browser_send (browser, "Input.dispatchMouseEvent", parameters);
    }
}

const char *
legio_browser_get_mishaps (LegioBrowser *browser)
{
  return browser->mishaps->str;
}
