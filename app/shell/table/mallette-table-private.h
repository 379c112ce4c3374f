#pragma once

#include "mallette-log.h"
#include "mallette-seat-strip.h"
#include "mallette-status-bar.h"
#include "mallette-table.h"
#include "players/mallette-turn.h"
#include "shell/study/mallette-move-list.h"

G_BEGIN_DECLS

struct _MalletteTable
{
  MallettePage parent_instance;

  AdwWindowTitle *title;
  GtkWidget *redo_button;
  GtkWidget *panel_button;
  GtkWidget *hint_button;
  GtkMenuButton *menu_button;
  GtkLabel *problem;
  GtkStack *cover;
  AdwFlap *flap;
  AdwBin *lesson_slot;
  GtkWidget *side_line_bar;
  MalletteStatusBar *status;
  MalletteSeatStrip *seats;
  GtkOverlay *felt;
  GtkRevealer *result;
  GtkLabel *headline;
  GtkLabel *explanation;
  GtkGrid *scores;
  GtkStack *panel;
  GtkStackPage *moves_page;
  MalletteLog *log;
  MalletteMoveList *moves;
  AdwBin *rules_slot;
  GtkStackPage *extra_page; /* the review, or the dice */
  AdwBin *extra_slot;
  GtkWidget *leave_button;
  GtkWidget *review_button;
  AdwStatusPage *curtain;
  GtkWidget *curtain_button;

  MalletteMatch *match;
  const MalletteGame *game;
  MalletteReferee *referee;
  MallettePlace *place;
  MalletteView *view;
  char *name;
  gboolean finished; /* as it was last saved */
  guint n_nodes;     /* likewise */
  gboolean result_told;
  guint curtain_timeout;
};

/* Whether the match is finished, and holds decisions to judge. */
gboolean mallette_table_can_review (MalletteTable *self);
/* Whether a lesson is still leading the person. */
gboolean mallette_table_is_teaching (MalletteTable *self);

/* Shows @panel beside the table, or takes the last one away if it is NULL. */
void mallette_table_show_extra (MalletteTable *self, const char *title, GtkWidget *panel);

/* mallette-table-result.c */
void mallette_table_update_result (MalletteTable *self, const MalletteSight *sight);
void mallette_table_hide_result (MalletteTable *self);

/* mallette-table-actions.c */

/* The menu of every table, in the current language. */
GMenuModel *mallette_table_get_menu (void);
void mallette_table_install_actions (GtkWidgetClass *widget_class);
void mallette_table_update_actions (MalletteTable *self);

G_END_DECLS
