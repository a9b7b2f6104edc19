/* SPDX-License-Identifier: MIT */

#include "app/documents/page.h"

#include "app/base/properties.h"
#include "app/base/signals.h"
#include "app/widgets/dialogs.h"

#include <glib/gi18n.h>

/* At four bytes a character, this leaves room for a suffix in a name of 255 bytes. */
#define MAX_NAME_LENGTH 56

typedef struct {
  LegioWorkspace *workspace;
  LegioOpenDocument *open_document;
  char *title;
  char *subtitle;
} LegioPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LegioPage, legio_page, ADW_TYPE_BIN)

enum { PROP_WORKSPACE = 1 };

static guint changed_signal;

static LegioPagePrivate *
private_of (LegioPage *self)
{
  return legio_page_get_instance_private (self);
}

static void
emit_changed (LegioPage *self)
{
  g_signal_emit (self, changed_signal, 0);
}

static void
on_draft_failed (LegioPage *self, const char *message)
{
  g_autofree char *body = g_strdup_printf (
      /* Translators: follows a message on why a file could not be written. */
      _ ("%s\n\nUntil you save your work, a crash would lose it."), message);

  legio_show_error (GTK_WIDGET (self), _ ("Could Not Keep a Draft"), body);
}

void
legio_page_set_open_document (LegioPage *self, LegioOpenDocument *open_document)
{
  private_of (self)->open_document = g_object_ref (open_document);
  g_signal_connect_object (open_document, "changed", G_CALLBACK (emit_changed), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  legio_connect (open_document, "draft-failed", on_draft_failed, self);
}

LegioOpenDocument *
legio_page_get_open_document (LegioPage *self)
{
  return private_of (self)->open_document;
}

const LegioDocument *
legio_page_get_document (LegioPage *self)
{
  return LEGIO_PAGE_GET_CLASS (self)->get_document (self);
}

void
legio_page_set_title (LegioPage *self, const char *title, const char *subtitle)
{
  LegioPagePrivate *priv = private_of (self);

  /* A name from a file may have line breaks, and a title has one line. */
  g_free (priv->title);
  priv->title = legio_text_clean (title, FALSE);
  legio_set_text (&priv->subtitle, subtitle != NULL ? subtitle : "");
  emit_changed (self);
}

const char *
legio_page_get_title (LegioPage *self)
{
  return private_of (self)->title;
}

const char *
legio_page_get_subtitle (LegioPage *self)
{
  return private_of (self)->subtitle;
}

gboolean
legio_page_is_modified (LegioPage *self)
{
  LegioOpenDocument *open_document = legio_page_get_open_document (self);

  return open_document != NULL && legio_open_document_is_modified (open_document);
}

char *
legio_page_suggest_name (LegioPage *self, const char *suffix)
{
  const char *title = legio_page_get_title (self);
  g_autofree char *name =
      g_utf8_substring (title, 0, MIN (g_utf8_strlen (title, -1), MAX_NAME_LENGTH));

  /* These are refused on a memory stick or by a friend's computer, if not here. */
  g_strstrip (g_strdelimit (name, "/\\:*?\"<>|", '-'));
  return g_strconcat (name + strspn (name, "."), suffix, NULL);
}

static const LegioDocument *
get_current_document (LegioPage *self)
{
  LegioOpenDocument *open_document = legio_page_get_open_document (self);

  return open_document != NULL ? legio_open_document_get_current (open_document) : NULL;
}

LegioWorkspace *
legio_page_get_workspace (LegioPage *self)
{
  return private_of (self)->workspace;
}

static void
legio_page_get_property (GObject *object, guint id, GValue *value, GParamSpec *pspec)
{
  g_value_set_object (value, private_of (LEGIO_PAGE (object))->workspace);
}

static void
legio_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  private_of (LEGIO_PAGE (object))->workspace = g_value_dup_object (value);
}

static void
legio_page_finalize (GObject *object)
{
  LegioPagePrivate *priv = private_of (LEGIO_PAGE (object));

  g_clear_object (&priv->open_document);
  g_clear_object (&priv->workspace);
  g_free (priv->title);
  g_free (priv->subtitle);

  G_OBJECT_CLASS (legio_page_parent_class)->finalize (object);
}

static void
legio_page_class_init (LegioPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_page_finalize;
  G_OBJECT_CLASS (klass)->get_property = legio_page_get_property;
  G_OBJECT_CLASS (klass)->set_property = legio_page_set_property;
  g_object_class_install_property (
      G_OBJECT_CLASS (klass), PROP_WORKSPACE,
      g_param_spec_object ("workspace", NULL, NULL, LEGIO_TYPE_WORKSPACE, LEGIO_CONSTRUCT_ONLY));
  klass->get_document = get_current_document;

  changed_signal = legio_signal_new (klass, "changed");
}

static void
legio_page_init (LegioPage *self)
{
  legio_page_set_title (self, "", NULL);
}
