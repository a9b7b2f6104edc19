/* SPDX-License-Identifier: MIT */

#include "app/editor/editor-page.h"

#include "app/editor/chapter-list.h"
#include "app/editor/effect-bar.h"
#include "app/editor/element-form.h"
#include "app/editor/element-list.h"
#include "app/widgets/dialogs.h"
#include "app/widgets/widgets.h"
#include "app/window/window.h"
#include "files/editing/effect.h"
#include "files/editing/element-edits.h"
#include "files/editing/reverting.h"

#include <glib/gi18n.h>

/* How many of the things that a removal breaks are named in the question. */
#define NAMED_BREAKAGES 6

struct _LegioSourcePage {
  LegioPage parent_instance;

  LegioChapterList *contents;
  LegioPartList *list;
  LegioEffectBar *effect;
  LegioPartForm *form;

  LegioSourceModel *model;
  guint doomed; /* the part whose removal the player is being asked about */
};

G_DEFINE_FINAL_TYPE (LegioSourcePage, legio_source_page, LEGIO_TYPE_PAGE)

static const LegioSource *
source_of (LegioSourcePage *self)
{
  return legio_source_model_get_source (self->model);
}

static LegioPart *
begin_selected (LegioSourcePage *self)
{
  return legio_source_model_begin (self->model, legio_source_model_get_selected (self->model)->key);
}

static void
commit (LegioSourcePage *self, LegioPart *shown)
{
  legio_source_model_commit (self->model, legio_part_root (shown), shown);
}

static void
commit_new (LegioSourcePage *self, LegioPart *part)
{
  const guint key = part->key;

  commit (self, part);
  legio_part_form_focus (self->form, key);
}

static void
add_part (GtkWidget *page, const char *action, GVariant *target)
{
  LegioSourcePage *self = LEGIO_SOURCE_PAGE (page);
  const char *element;
  LegioPart *owner;
  guint key;

  g_variant_get (target, "(u&s)", &key, &element);
  owner = legio_source_model_begin (self->model, key);
  commit_new (self, legio_part_add (source_of (self), owner,
                                    legio_form_find_family (legio_part_form (owner), element)));
}

static void
copy_part (GtkWidget *page, const char *action, GVariant *target)
{
  commit_new (LEGIO_SOURCE_PAGE (page),
              legio_part_add_copy (begin_selected (LEGIO_SOURCE_PAGE (page))));
}

static void
move_part (GtkWidget *page, const char *action, GVariant *target)
{
  LegioPart *part = begin_selected (LEGIO_SOURCE_PAGE (page));

  legio_part_move (part, g_str_equal (action, "part.move-up") ? -1 : 1);
  commit (LEGIO_SOURCE_PAGE (page), part);
}

static void
reset_part (GtkWidget *page, const char *action, GVariant *target)
{
  LegioSourcePage *self = LEGIO_SOURCE_PAGE (page);

  commit (self, legio_part_reset (source_of (self), begin_selected (self)));
}

static void
restore_part (GtkWidget *page, const char *action, GVariant *target)
{
  LegioSourcePage *self = LEGIO_SOURCE_PAGE (page);
  const LegioPart *original;
  guint position;
  guint key;

  g_variant_get (target, "(uu)", &key, &position);
  original =
      legio_source_find_original (source_of (self), legio_source_model_find (self->model, key));
  commit (self, legio_part_restore (source_of (self), legio_source_model_begin (self->model, key),
                                    original->children->pdata[position]));
}

static void
show_part (GtkWidget *page, const char *action, GVariant *key)
{
  LegioSourceModel *model = LEGIO_SOURCE_PAGE (page)->model;

  legio_source_model_select (model, legio_source_model_find (model, g_variant_get_uint32 (key)));
}

/* Returns the root of a copy that lacks the part. */
static LegioPart *
copy_without (LegioSourcePage *self, guint key)
{
  LegioPart *part = legio_source_model_begin (self->model, key);
  LegioPart *root = legio_part_root (part);

  legio_part_delete (part);
  return root;
}

static void
remove_now (LegioSourcePage *self, guint key)
{
  const LegioPart *part = legio_source_model_find (self->model, key);
  const LegioPart *heir = legio_part_neighbour (part, 1);
  g_autofree char *title = g_strdup (legio_part_title (part));
  LegioPart *root = copy_without (self, key);

  if (heir == NULL)
    heir = legio_part_neighbour (part, -1);
  legio_source_model_commit (self->model, root,
                             heir != NULL ? legio_part_find (root, heir->key) : NULL);
  legio_window_toast_undo (legio_window_of (self), _ ("Removed “%s”"), title);
}

static void
on_remove_confirmed (LegioSourcePage *self)
{
  if (legio_source_model_find (self->model, self->doomed) != NULL)
    remove_now (self, self->doomed);
}

static char *
describe_breakages (const GPtrArray *breakages)
{
  GString *text = g_string_new (NULL);
  const guint unnamed = breakages->len - MIN (breakages->len, NAMED_BREAKAGES);

  for (guint i = 0; i < breakages->len - unnamed; i++)
    g_string_append_printf (text, "%s%s", i > 0 ? "\n" : "", (char *) breakages->pdata[i]);
  if (unnamed > 0)
    {
      g_string_append_c (text, '\n');
      g_string_append_printf (text, ngettext ("And %u more.", "And %u more.", unnamed), unnamed);
    }
  return g_string_free (text, FALSE);
}

static void
remove_part (GtkWidget *page, const char *action, GVariant *target)
{
  LegioSourcePage *self = LEGIO_SOURCE_PAGE (page);
  const LegioPart *part = target != NULL
                              ? legio_source_model_find (self->model, g_variant_get_uint32 (target))
                              : legio_source_model_get_selected (self->model);
  g_autoptr (LegioPart) trial = copy_without (self, part->key);
  g_autoptr (GPtrArray) breakages = legio_effect_foresee (source_of (self), trial);
  g_autofree char *text = describe_breakages (breakages);

  self->doomed = part->key;
  if (breakages->len == 0)
    remove_now (self, part->key);
  else
    legio_connect (legio_ask (page, LEGIO_UI ("editor/remove-dialog.ui"),
                              _ ("Without “%s”, this would break:\n\n%s"), legio_part_title (part),
                              text),
                   "response::remove", on_remove_confirmed, self);
}

/* The document stays open, so that saving it brings the file back. */
static void
delete_file (GtkWidget *page)
{
  g_autoptr (GError) error = NULL;

  if (!legio_open_document_delete_file (legio_page_get_open_document (LEGIO_PAGE (page)), &error))
    {
      legio_show_error (page, _ ("Could Not Delete the File"), error->message);
      return;
    }
  legio_app_reload_catalog ();
  legio_window_toast (legio_window_of (page), _ ("Deleted. Save to bring it back"));
}

static void
ask_to_delete (GtkWidget *page, const char *action, GVariant *target)
{
  const LegioSource *source = source_of (LEGIO_SOURCE_PAGE (page));
  g_autoptr (GPtrArray) orphans = legio_effect_list_dependants (source);
  g_autofree char *names = describe_breakages (orphans);
  const char *title = legio_part_title (source->root);
  const char *dialog = LEGIO_UI ("editor/remove-dialog.ui");

  legio_connect (orphans->len > 0
                     ? legio_ask (page, dialog,
                                  _ ("Rosters that use “%s” will miss it, and these lists cannot "
                                     "be used without it:\n\n%s"),
                                  title, names)
                     : legio_ask (page, dialog, _ ("Rosters that use “%s” will miss it."), title),
                 "response::remove", delete_file, page);
}

static void
update (LegioSourcePage *self)
{
  const LegioSource *source = source_of (self);
  const LegioPart *part = legio_source_model_get_selected (self->model);
  const LegioFamily *family = legio_part_family (part);
  GtkWidget *page = GTK_WIDGET (self);

  legio_page_set_title (LEGIO_PAGE (self), legio_part_title (source->root),
                        legio_part_is (source->root, "list") ? _ ("List") : _ ("House Rules"));
  gtk_widget_action_set_enabled (page, "part.move-up", legio_part_neighbour (part, -1) != NULL);
  gtk_widget_action_set_enabled (page, "part.move-down", legio_part_neighbour (part, 1) != NULL);
  gtk_widget_action_set_enabled (page, "part.copy",
                                 family != NULL && legio_part_can_add (part->parent, family));
  gtk_widget_action_set_enabled (page, "part.remove", legio_part_can_remove (part));
  gtk_widget_action_set_enabled (page, "part.reset",
                                 legio_source_find_original (source, part) != NULL &&
                                     legio_source_is_changed (source, part));
}

LegioPage *
legio_source_page_new (LegioOpenDocument *open_document)
{
  LegioSourcePage *self = g_object_new (LEGIO_TYPE_SOURCE_PAGE, NULL);

  self->model = legio_source_model_new (open_document);
  legio_page_set_open_document (LEGIO_PAGE (self), open_document);
  legio_chapter_list_set_model (self->contents, self->model);
  legio_part_list_set_model (self->list, self->model);
  legio_effect_bar_set_model (self->effect, self->model);
  legio_part_form_set_model (self->form, self->model);
  legio_source_model_watch (self->model, self, G_CALLBACK (update));
  return LEGIO_PAGE (self);
}

static gboolean
legio_source_page_grab_focus (GtkWidget *widget)
{
  LegioSourcePage *self = LEGIO_SOURCE_PAGE (widget);

  legio_part_form_focus (self->form, legio_source_model_get_selected (self->model)->key);
  return TRUE;
}

static void
legio_source_page_finalize (GObject *object)
{
  g_object_unref (LEGIO_SOURCE_PAGE (object)->model);
  G_OBJECT_CLASS (legio_source_page_parent_class)->finalize (object);
}

static void
legio_source_page_class_init (LegioSourcePageClass *klass)
{
  static const LegioKey keys[] = {
    { GDK_KEY_d, GDK_CONTROL_MASK, "part.copy" },
    { GDK_KEY_Up, GDK_ALT_MASK, "part.move-up" },
    { GDK_KEY_Down, GDK_ALT_MASK, "part.move-down" },
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS (klass);

  G_OBJECT_CLASS (klass)->finalize = legio_source_page_finalize;
  widget_class->grab_focus = legio_source_page_grab_focus;

  gtk_widget_class_install_action (widget_class, "part.add", "(us)", add_part);
  gtk_widget_class_install_action (widget_class, "part.copy", NULL, copy_part);
  gtk_widget_class_install_action (widget_class, "part.move-up", NULL, move_part);
  gtk_widget_class_install_action (widget_class, "part.move-down", NULL, move_part);
  gtk_widget_class_install_action (widget_class, "part.reset", NULL, reset_part);
  gtk_widget_class_install_action (widget_class, "part.restore", "(uu)", restore_part);
  gtk_widget_class_install_action (widget_class, "part.show", "u", show_part);
  gtk_widget_class_install_action (widget_class, "part.remove", NULL, remove_part);
  gtk_widget_class_install_action (widget_class, "part.remove-one", "u", remove_part);
  gtk_widget_class_install_action (widget_class, "source.delete", NULL, ask_to_delete);
  legio_widget_class_add_keys (widget_class, keys, G_N_ELEMENTS (keys));

  g_type_ensure (LEGIO_TYPE_CHAPTER_LIST);
  g_type_ensure (LEGIO_TYPE_EFFECT_BAR);
  g_type_ensure (LEGIO_TYPE_PART_FORM);
  g_type_ensure (LEGIO_TYPE_PART_LIST);
  gtk_widget_class_set_template_from_resource (widget_class, LEGIO_UI ("editor/editor-page.ui"));
  gtk_widget_class_bind_template_child (widget_class, LegioSourcePage, contents);
  gtk_widget_class_bind_template_child (widget_class, LegioSourcePage, list);
  gtk_widget_class_bind_template_child (widget_class, LegioSourcePage, effect);
  gtk_widget_class_bind_template_child (widget_class, LegioSourcePage, form);
}

static void
legio_source_page_init (LegioSourcePage *self)
{
  gtk_widget_init_template (GTK_WIDGET (self));
}
