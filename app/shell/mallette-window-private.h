#pragma once

#include "mallette-window.h"
#include "shell/study/mallette-file-frame.h"

G_BEGIN_DECLS

struct _MalletteWindow
{
  AdwApplicationWindow parent_instance;

  AdwToastOverlay *toasts;
  MalletteFileFrame *file;
  GtkStack *stack;

  MalletteStore *store;
  GtkWidget *library;     /* kept, with its search and its pictures, once it has been shown */
  GtkWidget *page;        /* the page above it, or NULL */
  GPtrArray *trail;       /* the pages that Back returns to, the nearest last */
  MalletteRecord *record; /* the last that was opened */
  GWeakRef undo_toast;    /* the last that offered to take something back */
  gboolean may_lose_saves;
};

/* mallette-window.c */

/* Each shows @page, or the library for NULL. The first leaves the trail as it is, the second
 * empties it, and the third adds to it the page that is left. */
void mallette_window_replace_page (MalletteWindow *self, MallettePage *new_page);
void mallette_window_set_page (MalletteWindow *self, MallettePage *page);
void mallette_window_push_page (MalletteWindow *self, MallettePage *page);
/* Shows the match of the last record opened. @name is that of its copy, or NULL. */
void mallette_window_show_opened_record (MalletteWindow *self, const char *name);
void mallette_window_open_stored (MalletteWindow *self, const char *name, gboolean from_the_start);

/* mallette-window-actions.c */

void mallette_window_add_actions (MalletteWindow *self);

G_END_DECLS
