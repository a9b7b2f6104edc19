/* SPDX-License-Identifier: MIT */

#include "app/documents/page.h"

#include "app/base/properties.h"
#include "app/base/signals.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/side-panes.h"
#include "app/widgets/text-bin.h"
#include "core/base/text.h"
#include "files/io/file-names.h"

#include <glib/gi18n.h>

typedef struct {
  LegioWorkspace *workspace;
  LegioOpenDocument *open_document;
  char *title;
  char *subtitle;
  char *chapter;
  gboolean busy;
} LegioPagePrivate;

G_DEFINE_ABSTRACT_TYPE_WITH_PRIVATE (LegioPage, legio_page, ADW_TYPE_BIN)

enum {
  PROP_WORKSPACE = 1,
  PROP_OPEN_DOCUMENT,
  PROP_DOCUMENT,
  PROP_TITLE,
  PROP_SUBTITLE,
  PROP_CHAPTER,
  PROP_BUSY,
  PROP_MODIFIED,
  PROP_TAB_TITLE,
  N_PROPS
};

static GParamSpec *properties[N_PROPS];

static LegioPagePrivate *
private_of (LegioPage *self)
{
  return legio_page_get_instance_private (self);
}

static void
notify_document (LegioPage *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_DOCUMENT]);
}

static void
notify_modified (LegioPage *self)
{
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_MODIFIED]);
  g_object_notify_by_pspec (G_OBJECT (self), properties[PROP_TAB_TITLE]);
}

static void
on_draft_failed (LegioPage *self, const char *message)
{
  g_autofree char *body = g_strdup_printf (
      /* Translators: follows a message on why a file could not be written. */
      _ ("%s\n\nUntil you save your work, a crash would lose it."), message);

  legio_show_message (GTK_WIDGET (self), _ ("Could Not Keep a Draft"), body);
}

static void
set_open_document (LegioPage *self, LegioOpenDocument *open_document)
{
  if (!g_set_object (&private_of (self)->open_document, open_document))
    return;

  g_object_bind_property (self, "title", open_document, "title", G_BINDING_DEFAULT);
  g_signal_connect_object (open_document, "changed", G_CALLBACK (notify_document), self,
                           G_CONNECT_SWAPPED | G_CONNECT_AFTER);
  legio_connect (open_document, "notify::modified", notify_modified, self);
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
  g_object_set (self, "title", title, "subtitle", subtitle, NULL);
  notify_document (self);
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

gboolean
legio_page_is_busy (LegioPage *self)
{
  return private_of (self)->busy;
}

char *
legio_page_suggest_name (LegioPage *self, const char *suffix)
{
  g_autofree char *stem = legio_file_stem_from_title (legio_page_get_title (self));

  return g_strconcat (stem, suffix, NULL);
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
  LegioPage *self = LEGIO_PAGE (object);

  switch (id)
    {
    case PROP_WORKSPACE:
      g_value_set_object (value, legio_page_get_workspace (self));
      break;
    case PROP_OPEN_DOCUMENT:
      g_value_set_object (value, legio_page_get_open_document (self));
      break;
    case PROP_DOCUMENT:
      g_value_set_pointer (value, (gpointer) legio_page_get_document (self));
      break;
    case PROP_TITLE:
      g_value_set_string (value, legio_page_get_title (self));
      break;
    case PROP_SUBTITLE:
      g_value_set_string (value, legio_page_get_subtitle (self));
      break;
    case PROP_CHAPTER:
      g_value_set_string (value, private_of (self)->chapter);
      break;
    case PROP_BUSY:
      g_value_set_boolean (value, legio_page_is_busy (self));
      break;
    case PROP_MODIFIED:
      g_value_set_boolean (value, legio_page_is_modified (self));
      break;
    case PROP_TAB_TITLE:
      g_value_take_string (value, g_strconcat (legio_page_is_modified (self) ? "• " : "",
                                               legio_page_get_title (self), NULL));
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static const char *
text_of (const GValue *value)
{
  return g_value_get_string (value) != NULL ? g_value_get_string (value) : "";
}

static void
legio_page_set_property (GObject *object, guint id, const GValue *value, GParamSpec *pspec)
{
  LegioPage *self = LEGIO_PAGE (object);
  LegioPagePrivate *priv = private_of (self);

  switch (id)
    {
    case PROP_WORKSPACE:
      priv->workspace = g_value_dup_object (value);
      break;
    case PROP_OPEN_DOCUMENT:
      set_open_document (self, g_value_get_object (value));
      break;
    case PROP_TITLE:
      /* A name from a file may have line breaks, and a title has one line. */
      g_free (priv->title);
      priv->title = legio_text_clean (text_of (value), FALSE);
      g_object_notify_by_pspec (object, properties[PROP_TAB_TITLE]);
      break;
    case PROP_SUBTITLE:
      legio_set_text (&priv->subtitle, text_of (value));
      break;
    case PROP_CHAPTER:
      legio_set_text (&priv->chapter, text_of (value));
      break;
    case PROP_BUSY:
      priv->busy = g_value_get_boolean (value);
      break;
    default:
      G_OBJECT_WARN_INVALID_PROPERTY_ID (object, id, pspec);
    }
}

static void
legio_page_finalize (GObject *object)
{
  LegioPagePrivate *priv = private_of (LEGIO_PAGE (object));

  g_clear_object (&priv->open_document);
  g_clear_object (&priv->workspace);
  g_free (priv->title);
  g_free (priv->subtitle);
  g_free (priv->chapter);

  G_OBJECT_CLASS (legio_page_parent_class)->finalize (object);
}

static void
legio_page_class_init (LegioPageClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = legio_page_finalize;
  G_OBJECT_CLASS (klass)->get_property = legio_page_get_property;
  G_OBJECT_CLASS (klass)->set_property = legio_page_set_property;
  klass->get_document = get_current_document;

  /* For the templates of every page and its widgets. */
  g_type_ensure (LEGIO_TYPE_SIDE_PANES);
  g_type_ensure (LEGIO_TYPE_TEXT_BIN);

  properties[PROP_WORKSPACE] =
      g_param_spec_object ("workspace", NULL, NULL, LEGIO_TYPE_WORKSPACE, LEGIO_CONSTRUCT_ONLY);
  properties[PROP_OPEN_DOCUMENT] = g_param_spec_object (
      "open-document", NULL, NULL, LEGIO_TYPE_OPEN_DOCUMENT, LEGIO_CONSTRUCT_ONLY);
  properties[PROP_DOCUMENT] = g_param_spec_pointer ("document", NULL, NULL, LEGIO_READ_ONLY);
  properties[PROP_TITLE] = g_param_spec_string ("title", NULL, NULL, "", LEGIO_READ_WRITE);
  properties[PROP_SUBTITLE] = g_param_spec_string ("subtitle", NULL, NULL, "", LEGIO_READ_WRITE);
  properties[PROP_CHAPTER] = g_param_spec_string ("chapter", NULL, NULL, "", LEGIO_READ_WRITE);
  properties[PROP_BUSY] = g_param_spec_boolean ("busy", NULL, NULL, FALSE, LEGIO_READ_WRITE);
  properties[PROP_MODIFIED] = legio_derived_boolean ("modified");
  properties[PROP_TAB_TITLE] = legio_derived_string ("tab-title");
  g_object_class_install_properties (G_OBJECT_CLASS (klass), N_PROPS, properties);
}

static void
legio_page_init (LegioPage *self)
{
  private_of (self)->title = g_strdup ("");
  private_of (self)->subtitle = g_strdup ("");
  private_of (self)->chapter = g_strdup ("");
}
