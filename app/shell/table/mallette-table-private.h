#pragma once

#include "mallette-confetti.h"
#include "mallette-curtain.h"
#include "mallette-finale.h"
#include "mallette-log.h"
#include "mallette-seat-strip.h"
#include "mallette-starter.h"
#include "mallette-status-bar.h"
#include "mallette-table.h"
#include "players/mallette-engine.h"
#include "shell/study/mallette-move-list.h"

G_BEGIN_DECLS

struct _MalletteTable
{
  MallettePage parent_instance;

  AdwWindowTitle *title;
  GtkWidget *back_button;
  GtkWidget *redo_button;
  GtkWidget *panel_button;
  GtkWidget *hint_button;
  GtkMenuButton *menu_button;
  GtkLabel *problem;
  AdwFlap *flap;
  AdwBin *lesson_slot;
  AdwBin *solving_slot;
  GtkWidget *copy_bar; /* on the copy of a record */
  GtkLabel *copy_label;
  GtkWidget *side_line_bar;
  GtkWidget *step_bar; /* where the move list would cover the table */
  MalletteStatusBar *status;
  MalletteSeatStrip *seats;
  GtkOrientable *hall; /* the felt and the finale */
  GtkOverlay *felt;
  MalletteCurtain *curtain;
  MalletteStarter *starter;
  MalletteFinale *finale;
  MalletteConfetti *confetti;
  GtkStack *panel;
  MalletteLog *log;
  MalletteMoveList *moves;
  AdwBin *rules_slot;
  GtkStackPage *extra_page; /* the review, or the dice */
  AdwBin *extra_slot;
  AdwBin *analysis_slot;
  AdwBin *low_analysis_slot;
  GtkWidget *leave_button;
  GtkWidget *review_button;
  GtkButton *rematch_button;

  MalletteMatch *match;
  const MalletteGame *game;
  MalletteReferee *referee;
  MallettePlace *place;
  MalletteView *view;
  GtkWidget *analysis;
  MalletteEngine *opponent;
  MalletteEngine *analyst;
  char *name;
  char *origin;      /* of the record that the match was read from, or NULL */
  gboolean finished; /* as it was last saved */
  guint n_nodes;     /* likewise */
  guint n_revisions; /* likewise */
  gconstpointer end; /* of the main line, likewise */
  gboolean is_studied;
  gboolean is_of_evening;
  gboolean result_told;
  gboolean has_just_ended; /* and has yet to be celebrated */
  gboolean is_racing;      /* people have said that they are ready */
};

/* Whether the match holds decisions that may be judged. */
gboolean mallette_table_can_review (MalletteTable *self);
/* Whether a lesson is still leading the person. */
gboolean mallette_table_is_teaching (MalletteTable *self);

/* Shows @panel beside the table, or takes the last one away if it is NULL. */
void mallette_table_show_extra (MalletteTable *self, const char *title, GtkWidget *panel);

/* mallette-table-analysis.c */
void mallette_table_toggle_analysis (MalletteTable *self);
void mallette_table_stop_analysis (MalletteTable *self);
void mallette_table_place_analysis (MalletteTable *self);
void mallette_table_update_engines (MalletteTable *self);
void mallette_table_tell_engine_failures (MalletteTable *self);

/* mallette-table-study.c */
void mallette_table_start_study (MalletteTable *self);
void mallette_table_update_study (MalletteTable *self);
gboolean mallette_table_hides_solution (MalletteTable *self);

/* mallette-table-result.c */
void mallette_table_update_result (MalletteTable *self, const MalletteSight *sight);
void mallette_table_hide_result (MalletteTable *self);
/* Keeps the side panel off the ending: beside it, or else shut. */
void mallette_table_make_room_for_result (MalletteTable *self);

/* mallette-table-concession.c */

/* Asks @seat what it offers in order to give up. Returns FALSE in a game without such offers. */
gboolean mallette_table_offer_concession (MalletteTable *self, int seat, const char *heading);

/* mallette-table-company.c: several people at one screen. */
/* Shows the curtain or the starter if @sight wants one. */
void mallette_table_update_covers (MalletteTable *self, const MalletteSight *sight);
void mallette_table_lift_curtain (MalletteTable *self);
/* Whether a child is among people here who have hands to hide. */
gboolean mallette_table_can_open_hands (MalletteTable *self);
/* Follows the preference. */
void mallette_table_update_hands (MalletteTable *self);
void mallette_table_ask_open_hands (MalletteTable *self);
void mallette_table_hide_hands (MalletteTable *self);
/* Holds races until people say again that they are ready. */
void mallette_table_pause (MalletteTable *self);
/* Whether the side panel keeps people from racing. */
gboolean mallette_table_is_track_blocked (MalletteTable *self);
void mallette_table_clear_track (MalletteTable *self);
void mallette_table_start_race (MalletteTable *self);

/* mallette-table-actions.c */

/* The menu of every table, in the current language. */
GMenuModel *mallette_table_get_menu (void);
void mallette_table_install_actions (GtkWidgetClass *widget_class);
void mallette_table_update_actions (MalletteTable *self);

G_END_DECLS
