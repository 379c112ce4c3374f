/* What the window shows, one at a time. A page knows nothing of the window. It goes elsewhere by
 * an action:
 *
 *   win.back, win.library, win.results, win.evening
 *   win.person                         with a person's id
 *   win.setup, win.start, win.lesson, win.edit   with a game's id
 *   win.challenges                     with a game's id, or an empty one for all
 *   win.challenge                      with a game's id, its own, and whether it is the day's
 *   win.resume, win.replay             with the name of a match in the store, as a byte string
 *
 * and hands over what an action cannot carry by its signals, "play" and "toast". */

#pragma once

#include <adwaita.h>

#include "referee/people/mallette-store.h"

G_BEGIN_DECLS

#define MALLETTE_TYPE_PAGE (mallette_page_get_type ())

G_DECLARE_DERIVABLE_TYPE (MallettePage, mallette_page, MALLETTE, PAGE, AdwBin)

struct _MallettePageClass
{
  AdwBinClass parent_class;

  /* The same page anew, in the current language. By default, a new one of its type. */
  MallettePage *(*rebuild) (MallettePage *self);
  /* Suits the page to the window's size, when it is first shown and whenever that changes. A page
   * starts narrow, so that it never forces a phone's window wider. Optional. */
  void (*adapt) (MallettePage *self, int width, int height);
};

/* For a page that needs nothing but the construct property "store". */
MallettePage *mallette_page_new (GType type, MalletteStore *store);
MallettePage *mallette_page_rebuild (MallettePage *self);

/* Both take any page. */
MalletteStore *mallette_page_get_store (gpointer self);
MalletteRegistry *mallette_page_get_registry (gpointer self);

/* Asks for a table. @name is the match's file in the store, or NULL if it has none yet. */
void mallette_page_play (gpointer self, MalletteMatch *match, const char *name);

/* @text is plain text. */
void mallette_page_toast (gpointer self, const char *text);
/* With a button that takes the deed back, by an action of the window. A floating @target is taken.
 */
void
mallette_page_offer_undo (gpointer self, const char *text, const char *action, GVariant *target);

G_END_DECLS
