#include "mallette-stage.h"

#include <glib/gi18n-lib.h>

#include "kit/mallette-materials.h"
#include "mallette-preferences.h"
#include "mallette-stage-hint.h"

#define CURVE_TOLERANCE 0.2 /* in pixels */
#define SPRITE_US_A_FRAME 4000

static const MalletteCanvas usual_wide = { 720, 500 };
static const MalletteCanvas usual_tall = { 360, 480 };

static void
spot_clear (gpointer data)
{
  g_free (((MalletteSpot *) data)->name);
}

static MallettePicture *
picture_new (void)
{
  MallettePicture *picture = g_new0 (MallettePicture, 1);

  picture->pieces = g_array_new (FALSE, FALSE, sizeof (MallettePlaced));
  picture->waypoints = g_array_new (FALSE, FALSE, sizeof (MallettePoint));
  picture->leaving = g_array_new (FALSE, FALSE, sizeof (MallettePlaced));
  picture->spots = g_array_new (FALSE, FALSE, sizeof (MalletteSpot));
  picture->gestures = g_array_new (FALSE, FALSE, sizeof (MalletteGesture));
  picture->keys = g_array_new (FALSE, FALSE, sizeof (MalletteKeyBinding));
  picture->pace_ms = -1;
  g_array_set_clear_func (picture->spots, spot_clear);

  return picture;
}

void
mallette_picture_free (MallettePicture *picture)
{
  g_array_unref (picture->pieces);
  g_array_unref (picture->waypoints);
  g_array_unref (picture->leaving);
  g_array_unref (picture->spots);
  g_array_unref (picture->gestures);
  g_array_unref (picture->keys);
  g_free (picture->prompt);
  g_free (picture);
}

static void
add_own_gesture (MalletteStage *self, int target, MalletteMove move)
{
  MalletteGesture gesture = { { target }, { move }, 1 };

  g_array_append_val (self->collecting->gestures, gesture);
}

static void
add_own_buttons (MalletteStage *self)
{
  MalletteScene *scene = &self->scene;

  if (scene->awaits_throw) {
    const char *label = mallette_game_translate (self->game, self->info.throw_label);

    mallette_scene_add_button (scene, MALLETTE_TARGET_THROW, "%s", label ? label : _ ("Lancer"));
    mallette_scene_offer (scene, MALLETTE_MOVE_THROW, MALLETTE_TARGET_THROW);
  }

  if (self->continue_label) {
    mallette_scene_add_button (scene, MALLETTE_TARGET_CONTINUE, "%s", self->continue_label);
    add_own_gesture (self, MALLETTE_TARGET_CONTINUE, MALLETTE_MOVE_THROW);
  }

  for (int face = 1; face <= 6 && self->asks_die; face++) {
    MalletteKeyBinding binding = { '0' + face, MALLETTE_TARGET_FACE (face) };

    mallette_scene_add_button (scene, binding.target, "%d", face);
    add_own_gesture (self, binding.target, self->moves[face - 1]);
    g_array_append_val (self->collecting->keys, binding);
  }
}

/* Calls the view on an empty surface, as at the end of its animation. */
static MallettePicture *
collect (MalletteStage *self)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  MalletteScene *scene = &self->scene;
  double progress = scene->progress;

  self->collecting = picture_new ();
  scene->cr = cairo_create (surface);
  scene->dark = mallette_preferences_get ()->dark;
  scene->progress = 1;
  add_own_buttons (self);
  self->info.draw (scene);
  scene->progress = progress;
  g_clear_pointer (&scene->cr, cairo_destroy);
  cairo_surface_destroy (surface);

  return g_steal_pointer (&self->collecting);
}

MallettePicture *
mallette_stage_rehearse (MalletteStage *self, gconstpointer state)
{
  MalletteScene *scene = &self->scene, shown = *scene;
  MalletteMove moves[MALLETTE_MAX_MOVES];
  MallettePicture *picture;

  scene->state = scene->before = state;
  scene->step.actor = MALLETTE_NOBODY;
  scene->active = scene->rules->actor (state);
  scene->settled = TRUE;
  scene->moves = moves;
  scene->n_moves = scene->rules->list_moves (state, moves);
  scene->n_picked = 0;
  picture = collect (self);
  *scene = shown;

  return picture;
}

static void
adopt (MalletteStage *self, MallettePicture *picture)
{
  mallette_stage_link_pieces (self, picture);
  mallette_picture_free (self->picture);
  self->picture = picture;
  self->n_pictures++;
  self->motion = 0;
  mallette_stage_find_live_targets (self);
}

void
mallette_stage_update (MalletteStage *self)
{
  self->scene.progress = 1;
  adopt (self, collect (self));
}

void
mallette_stage_settle (MalletteStage *self)
{
  self->scene.settled = TRUE;
  mallette_stage_withdraw (self);
}

void
mallette_stage_finish (MalletteStage *self)
{
  self->scene.progress = self->motion = 1;
}

static void
clear_offer (MalletteStage *self)
{
  self->scene.n_moves = 0;
  self->scene.awaits_throw = self->asks_die = FALSE;
  self->scene.n_picked = 0;
  self->dragged = 0;
  self->hint = (MalletteGesture){ 0 };
  self->n_arrows[MALLETTE_ARROWS_HINT] = 0;
  g_clear_pointer (&self->continue_label, g_free);
}

void
mallette_stage_withdraw (MalletteStage *self)
{
  clear_offer (self);
  mallette_stage_update (self);
}

static void
read_seats (MalletteStage *self, const MalletteSight *sight)
{
  for (int i = 0; i < self->setup.n_seats; i++) {
    const MalletteSightSeat *seat = &sight->seats[i];

    g_free ((char *) self->seats[i].name);
    self->seats[i] = (MalletteSceneSeat){ g_strdup (seat->name), seat->colour,
                                          seat->is_person && !seat->is_elsewhere };
    self->likenesses[i] = MALLETTE_LIKENESS (seat->colour, seat->portrait, seat->n_stars);
  }
}

static void
read_position (MalletteStage *self, const MalletteSight *sight, gboolean stepped)
{
  MalletteScene *scene = &self->scene;

  scene->state = &sight->state;
  scene->before = stepped ? self->state : &sight->state;
  scene->step = sight->step;
  scene->viewer = sight->side;
  scene->over = sight->over;
  scene->winners = sight->result.winners;
  scene->aid = sight->aid;
  scene->settled = !stepped;
  scene->marks = 0;
}

gboolean
mallette_stage_show (MalletteStage *self, const MalletteSight *sight)
{
  gboolean stepped = sight->change == MALLETTE_CHANGE_STEP;
  gsize size = self->game->rules->state_size;
  MalletteScene *scene = &self->scene;
  MallettePicture *picture;
  MalletteScene shown;

  clear_offer (self);
  memset (self->n_arrows, 0, sizeof self->n_arrows);
  read_seats (self, sight);
  self->shows_step = stepped;
  scene->active = sight->active;
  shown = *scene;
  read_position (self, sight, stepped);
  picture = collect (self);

  if (picture->skipped && stepped) {
    mallette_picture_free (picture);
    *scene = shown;
    mallette_stage_update (self);
    return FALSE;
  }

  memcpy (self->before, scene->before, size);
  memcpy (self->state, &sight->state, size);
  scene->before = self->before;
  scene->state = self->state;

  if (picture->preset_marks) {
    scene->marks = picture->preset_marks;
    mallette_picture_free (picture);
    picture = collect (self);
  }

  scene->progress = stepped ? 0 : 1;
  adopt (self, picture);

  return TRUE;
}

static const char *
get_continue_label (MallettePhase phase)
{
  switch (phase) {
  case MALLETTE_PHASE_RACE:
    return _ ("Laisser passer");
  case MALLETTE_PHASE_CONFIRM:
    return _ ("Valider");
  case MALLETTE_PHASE_BROWSING:
    return _ ("Jouer à partir d’ici");
  default:
    return NULL;
  }
}

/* Takes the words and the keys that the view would have for a person who could play now. */
static void
borrow_prompt (MalletteStage *self, const MalletteSight *sight)
{
  MallettePicture *rehearsal = mallette_stage_rehearse (self, &sight->state);

  g_free (self->picture->prompt);
  self->picture->prompt = g_steal_pointer (&rehearsal->prompt);
  g_array_set_size (self->picture->keys, 0);
  g_array_append_vals (self->picture->keys, rehearsal->keys->data, rehearsal->keys->len);
  mallette_picture_free (rehearsal);
}

gboolean
mallette_stage_offer (MalletteStage *self, const MalletteSight *sight)
{
  MalletteScene *scene = &self->scene;
  gboolean changes = self->picture->gestures->len > 0 || scene->active != sight->active ||
                     sight->over || sight->must_pass || sight->hides_race ||
                     mallette_sight_asks (sight);

  self->shows_step = FALSE;
  if (!changes)
    return FALSE;

  clear_offer (self);
  memcpy (self->moves, sight->moves, sight->n_moves * sizeof *sight->moves);
  self->asks_die = sight->phase == MALLETTE_PHASE_REAL_DIE;
  self->continue_label = g_strdup (get_continue_label (sight->phase));
  scene->active = sight->active;
  scene->n_moves = self->asks_die ? 0 : sight->n_moves;
  scene->awaits_throw = sight->phase == MALLETTE_PHASE_THROW;

  mallette_stage_update (self);
  if (sight->must_pass || sight->hides_race)
    borrow_prompt (self, sight);
  mallette_stage_point_out (self, MALLETTE_ARROWS_HINT, sight->advised_turn, sight->n_advised);
  if (sight->has_advice && sight->n_advised == 0)
    mallette_stage_teach (self, sight->advice);
  else if (sight->has_advice && sight->n_advised == 1)
    mallette_stage_show_hint (self, sight->advice);

  return TRUE;
}

void
mallette_stage_offer_continue (MalletteStage *self, const char *label)
{
  g_free (self->continue_label);
  self->continue_label = g_strdup (label);
  mallette_stage_update (self);
}

MalletteStage *
mallette_stage_new (const MalletteSight *sight)
{
  MalletteStage *self = g_new0 (MalletteStage, 1);
  const MalletteGame *game = sight->game;

  self->game = game;
  self->info = *mallette_view_type_get_info (game->get_view_type ());
  if (self->info.wide.width == 0)
    self->info.wide = usual_wide;
  if (self->info.tall.width == 0)
    self->info.tall = usual_tall;

  self->setup = sight->setup;
  self->state = g_malloc0 (game->rules->state_size);
  self->before = g_malloc0 (game->rules->state_size);
  self->moves = g_new (MalletteMove, MALLETTE_MAX_MOVES);
  self->picture = picture_new ();
  self->airborne = g_array_new (FALSE, FALSE, sizeof (MalletteSprite));
  self->live = g_hash_table_new (NULL, NULL);
  self->scale = 1;

  self->scene = (MalletteScene){
    .width = self->info.wide.width,
    .height = self->info.wide.height,
    .rules = game->rules,
    .setup = &self->setup,
    .n_seats = self->setup.n_seats,
    .seats = self->seats,
    .moves = self->moves,
    .picked = self->picked,
  };

  mallette_stage_show (self, sight);
  mallette_stage_finish (self);

  return self;
}

MalletteStage *
mallette_stage_new_for_example (const MalletteGame *game,
                                const MalletteExample *example,
                                GError **error)
{
  g_autoptr (MalletteMatch) match = mallette_match_new_for_example (game, example, error);
  MalletteSight sight;
  MalletteStage *self;
  guint n_steps;

  if (!match)
    return NULL;

  /* Shown as it stands just after its last step that is worth showing. */
  n_steps = mallette_match_get_n_steps (match);
  mallette_match_seek (match, n_steps - MIN (n_steps, 12));
  mallette_sight_init (&sight, match, 0, FALSE);
  self = mallette_stage_new (&sight);
  self->scene.still = TRUE;
  for (guint i = mallette_match_get_n_steps (match); i < n_steps; i++) {
    mallette_match_play (match, mallette_match_get_step (match, i).move);
    mallette_sight_init (&sight, match, 0, TRUE);
    mallette_stage_show (self, &sight);
  }
  mallette_sight_init (&sight, match, 0, FALSE);
  if (!mallette_stage_offer (self, &sight))
    mallette_stage_update (self);
  mallette_stage_finish (self);

  return self;
}

static void
copy_items (GArray *to, GArray *from)
{
  g_array_append_vals (to, from->data, from->len);
}

static MallettePicture *
picture_copy (const MallettePicture *picture)
{
  MallettePicture *copy = picture_new ();

  copy_items (copy->pieces, picture->pieces);
  copy_items (copy->waypoints, picture->waypoints);
  copy_items (copy->leaving, picture->leaving);
  copy_items (copy->spots, picture->spots);
  for (guint i = 0; i < copy->spots->len; i++)
    g_array_index (copy->spots, MalletteSpot, i).name = NULL;

  return copy;
}

MalletteStage *
mallette_stage_copy (MalletteStage *self)
{
  MalletteStage *copy = g_memdup2 (self, sizeof *self);
  gsize size = self->game->rules->state_size;
  GHashTableIter iter;
  gpointer id;

  for (int i = 0; i < self->setup.n_seats; i++)
    copy->seats[i].name = g_strdup (self->seats[i].name);
  copy->scene.state = copy->state = g_memdup2 (self->state, size);
  copy->scene.before = copy->before = g_memdup2 (self->before, size);
  copy->scene.moves = copy->moves = g_memdup2 (self->moves,
                                               MALLETTE_MAX_MOVES * sizeof (MalletteMove));
  copy->scene.setup = &copy->setup;
  copy->scene.seats = copy->seats;
  copy->scene.picked = copy->picked;
  copy->continue_label = g_strdup (self->continue_label);
  copy->picture = picture_copy (self->picture);
  copy->airborne = g_array_new (FALSE, FALSE, sizeof (MalletteSprite));

  copy->live = g_hash_table_new (NULL, NULL);
  g_hash_table_iter_init (&iter, self->live);
  while (g_hash_table_iter_next (&iter, &id, NULL))
    g_hash_table_add (copy->live, id);

  return copy;
}

GBytes *
mallette_stage_get_signature (MalletteStage *self)
{
  MalletteStage *fields = g_memdup2 (self, sizeof *self);

  fields->pointer = MALLETTE_POINT (0, 0);

  return g_bytes_new_take (fields, sizeof *fields);
}

void
mallette_stage_free (MalletteStage *self)
{
  for (int i = 0; i < self->setup.n_seats; i++)
    g_free ((char *) self->seats[i].name);
  mallette_picture_free (self->picture);
  g_array_unref (self->airborne);
  g_hash_table_unref (self->live);
  g_free (self->continue_label);
  g_free (self->state);
  g_free (self->before);
  g_free (self->moves);
  g_free (self);
}

static double
fit_canvas (MalletteCanvas canvas, double width, double height)
{
  return MAX (MIN (width / canvas.width, height / canvas.height), 0.01);
}

/* The share of the room that @canvas would fill. */
static double
measure_cover (MalletteCanvas canvas, double width, double height)
{
  return pow (fit_canvas (canvas, width, height), 2) * canvas.width * canvas.height;
}

void
mallette_stage_resize (MalletteStage *self, double width, double height)
{
  MalletteScene *scene = &self->scene;
  gboolean tall = measure_cover (self->info.tall, width, height) >
                  measure_cover (self->info.wide, width, height);
  MalletteCanvas canvas = tall ? self->info.tall : self->info.wide;

  self->scale = fit_canvas (canvas, width, height);
  self->offset = MALLETTE_POINT (round ((width - canvas.width * self->scale) / 2),
                                 round ((height - canvas.height * self->scale) / 2));

  if (tall != scene->tall) {
    scene->tall = tall;
    scene->width = canvas.width;
    scene->height = canvas.height;
    mallette_stage_update (self);
    mallette_stage_finish (self);
  }
}

MalletteCanvas
mallette_stage_get_wide_canvas (MalletteStage *self)
{
  return self->info.wide;
}

static void
enter_canvas (MalletteStage *self, cairo_t *cr)
{
  cairo_save (cr);
  cairo_translate (cr, self->offset.x, self->offset.y);
  cairo_scale (cr, self->scale, self->scale);
  cairo_get_matrix (cr, &self->canvas_matrix);
  cairo_set_tolerance (cr, CURVE_TOLERANCE);
  self->scene.cr = cr;
  self->scene.dark = mallette_preferences_get ()->dark;
}

static void
leave_canvas (MalletteStage *self)
{
  cairo_new_path (self->scene.cr);
  cairo_restore (g_steal_pointer (&self->scene.cr));
}

guint32
mallette_stage_get_table_colour (MalletteStage *self)
{
  guint32 colour = self->info.table_colour;

  if (!colour)
    colour = self->info.table == MALLETTE_TABLE_WOOD ? mallette_shade (MALLETTE_WALNUT, 0.08)
                                                     : MALLETTE_GREEN_FELT;
  if (mallette_preferences_get ()->dark)
    colour = mallette_blend (colour, 0x111114, 0.5);

  return mallette_preferences_get ()->high_contrast ? mallette_shade (colour, -0.55) : colour;
}

static void
paint_table (MalletteStage *self, cairo_t *cr, MalletteRect rect)
{
  guint32 colour = mallette_stage_get_table_colour (self);

  if (mallette_preferences_get ()->high_contrast) {
    mallette_set_colour (cr, colour, 1);
    cairo_paint (cr);
  } else if (self->info.table == MALLETTE_TABLE_WOOD) {
    mallette_draw_wood (cr, rect, 0, colour);
  } else {
    mallette_draw_felt (cr, rect, 0, colour);
  }
}

void
mallette_stage_paint_board (MalletteStage *self, cairo_t *cr, double width, double height)
{
  MalletteRect all = { -self->offset.x / self->scale, -self->offset.y / self->scale,
                       width / self->scale, height / self->scale };

  /* The board is kept, so a piece on it must not make do with another sprite. */
  self->is_calm = TRUE;
  self->sprite_us = G_MAXINT64;
  enter_canvas (self, cr);
  paint_table (self, cr, mallette_rect_inset (all, -1));
  if (self->info.draw_board)
    self->info.draw_board (&self->scene);
  leave_canvas (self);
}

static void
paint_within (MalletteStage *self, cairo_t *cr, gint64 sprite_us)
{
  enter_canvas (self, cr);
  self->next_piece = 0;
  self->sprite_us = sprite_us;
  self->is_rough = FALSE;
  self->info.draw (&self->scene);
  mallette_stage_paint_airborne (self);
  mallette_stage_paint_arrows (self);
  mallette_stage_paint_hint (self);
  mallette_sprites_end_frame ();
  leave_canvas (self);
}

void
mallette_stage_paint (MalletteStage *self, cairo_t *cr)
{
  self->is_calm = TRUE;
  paint_within (self, cr, G_MAXINT64);
}

void
mallette_stage_paint_frame (MalletteStage *self, cairo_t *cr)
{
  paint_within (self, cr, SPRITE_US_A_FRAME);
}

cairo_surface_t *
mallette_stage_render (MalletteStage *self, int width, int height)
{
  cairo_surface_t *surface = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *cr = cairo_create (surface);

  mallette_stage_resize (self, width, height);
  mallette_stage_paint_board (self, cr, width, height);
  mallette_stage_paint (self, cr);
  if (cairo_status (cr) != CAIRO_STATUS_SUCCESS)
    g_critical ("The view of %s broke cairo: %s", self->game->id,
                cairo_status_to_string (cairo_status (cr)));
  cairo_destroy (cr);

  return surface;
}
