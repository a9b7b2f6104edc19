/* SPDX-License-Identifier: MIT */

#include "core/base/language.h"

#include "core/base/platform.h"

#include <libintl.h>
#include <locale.h>

/* As in po/its/legio.its, and then gettext's separator. */
#define GAME_CONTEXT "game\004"

/* No catalogue has this name, so gettext() gives every message back as it is. */
#define PLAIN_DOMAIN GETTEXT_PACKAGE "-plain"

/* A program that runs where it was built, in BUILD/src/FOLDER, has its translations in BUILD/po. */
static char *
find_built_translations (void)
{
  g_autofree char *program = legio_platform_find_program ();
  g_autofree char *build = program != NULL ? g_canonicalize_filename ("../../..", program) : NULL;
  g_autofree char *sign = build != NULL ? g_build_filename (build, "build.ninja", NULL) : NULL;

  if (sign != NULL &&
      g_str_has_prefix (program + strlen (build), G_DIR_SEPARATOR_S "src" G_DIR_SEPARATOR_S) &&
      g_file_test (sign, G_FILE_TEST_EXISTS))
    return g_build_filename (build, "po", NULL);
  return NULL;
}

void
legio_language_init (void)
{
  g_autofree char *folder = find_built_translations ();

  setlocale (LC_ALL, "");
  legio_platform_bind_translations (folder);
  bind_textdomain_codeset (GETTEXT_PACKAGE, "UTF-8");
  textdomain (GETTEXT_PACKAGE);
}

void
legio_language_go_plain (void)
{
  setlocale (LC_NUMERIC, "C");
  setlocale (LC_COLLATE, "C");
  textdomain (PLAIN_DOMAIN);
}

gboolean
legio_language_is_plain (void)
{
  return g_str_equal (textdomain (NULL), PLAIN_DOMAIN);
}

gboolean
legio_language_is_translated (void)
{
  /* The empty msgid gives the catalogue's header. It is a variable so that xgettext skips it. */
  const char *header = "";

  return *dgettext (GETTEXT_PACKAGE, header) != '\0';
}

const char *
legio_language_translate_game (const char *english)
{
  g_autofree char *key = g_strconcat (GAME_CONTEXT, english, NULL);
  const char *translation = dgettext (GETTEXT_PACKAGE, key);

  return translation != key ? translation : english;
}
