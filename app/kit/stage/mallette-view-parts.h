/* What the files of the view share. */

#pragma once

#include <adwaita.h>

#include "mallette-painter.h"
#include "mallette-view-private.h"

G_BEGIN_DECLS

typedef enum {
  MALLETTE_BEAT_IDLE,
  MALLETTE_BEAT_MOVING,   /* the step's animation */
  MALLETTE_BEAT_RESTING,  /* after it, or lingering for a while */
  MALLETTE_BEAT_WAITING,  /* lingering until a click */
  MALLETTE_BEAT_SETTLING, /* on the way to the settled picture */
} MalletteBeat;

typedef struct
{
  MalletteStage *stage;
  MallettePainter *painter;
  MalletteControls controls;
  AdwAnimation *animation;
  MalletteBeat beat;
  guint timeout;
  guint landing_sounds;
  int pressed;
  int viewer;
} MalletteViewParts;

MalletteViewParts *mallette_view_get_parts (MalletteView *self);

/* mallette-view-beats.c */
void mallette_view_init_beats (MalletteView *self);
void mallette_view_stop_beats (MalletteView *self);
/* Cuts short whatever is being shown. Returns FALSE if nothing is. */
gboolean mallette_view_hurry (MalletteView *self);

/* mallette-view-input.c */
void mallette_view_init_input (MalletteView *self);
void mallette_view_set_hovered (MalletteView *self, int id);
gboolean mallette_view_focus (GtkWidget *widget, GtkDirectionType direction);

G_END_DECLS
