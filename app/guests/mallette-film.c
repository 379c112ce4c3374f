#include "mallette-film.h"

#include "kit/stage/mallette-ink.h"

#define PATCH_SIDE 64
/* The page fills in between frames. */
#define FRAME_MS 40
#define MAX_FRAMES 60
/* Ink is painted for the first frame and the last, and where it changes for this many more. */
#define EXTRA_INKINGS 6
#define SPRITES_A_KEY 1024
#define NO_TRACK 0

/* As the page reads it. Places are in tenths of a pixel, and other measures in thousandths. */
typedef struct
{
  int image, x, y;
  int track; /* the same for one piece in every frame; NO_TRACK for ink, which has nothing more */
  int zoom, angle, squeeze, opacity, dim, target;
} Pose;

typedef struct
{
  Pose pose;
  int above, below; /* the tracks that it lies between */
  guint depth;      /* the pieces under it, in the frame being written */
} Patch;

typedef struct
{
  GArray *pieces;  /* Pose */
  GArray *patches; /* Patch; NULL where ink was not painted */
  guint64 ink_sum;
} Frame;

/* The pieces that a paint function and a key do not tell apart, which go by their order. */
typedef struct
{
  guint64 hash;
  int first_track;
  const Frame *frame;
  int count;
} Troupe;

typedef struct
{
  MalletteStage *stage;
  MalletteAtlas *atlas;
  gboolean is_step;
  int width, height, n_columns, n_rows;
  cairo_surface_t *ink;
  int track;       /* the piece that is about to be put on the ink */
  int *top_tracks; /* for each square, the last piece that touched it */
  GHashTable *troupes;
  Frame frames[MAX_FRAMES + 1];
  int n_frames;
  Frame *frame; /* being painted */
} Film;

static void
lift_cb (int square, const cairo_rectangle_int_t *area, gpointer data)
{
  Film *self = data;
  Patch patch = { .above = self->top_tracks[square], .below = self->track };

  self->top_tracks[square] = self->track;
  if (area->height == 0)
    return;

  patch.pose = (Pose){ mallette_atlas_get_patch (self->atlas, self->ink, area)->index, 10 * area->x,
                       10 * area->y };
  g_array_append_val (self->frame->patches, patch);
  self->frame->ink_sum += mallette_mix ((guint64) patch.pose.image << 32 | area->y << 16 | area->x);
}

/* Takes the ink off @rect, before the piece @track is put on it. */
static void
lift_ink_within (Film *self, MalletteRect rect, int track)
{
  self->track = track;
  mallette_ink_lift (self->ink, PATCH_SIDE, rect, lift_cb, self);
}

static int
find_track (Film *self, const MalletteSprite *sprite)
{
  guint64 hash = mallette_mix (mallette_mix ((guintptr) sprite->paint) +
                               (sprite->key ? sprite->key : (guint64) sprite->look << 32));
  Troupe *troupe = g_hash_table_lookup (self->troupes, &hash);

  if (!troupe) {
    troupe = g_memdup2 (&(Troupe){ hash, 1 + SPRITES_A_KEY * g_hash_table_size (self->troupes) },
                        sizeof *troupe);
    g_hash_table_add (self->troupes, troupe);
  }
  if (troupe->frame != self->frame)
    troupe->count = 0;
  troupe->frame = self->frame;

  return troupe->first_track + troupe->count++ % SPRITES_A_KEY;
}

static MalletteRect
measure_piece (const MalletteImage *image, MallettePoint at, double zoom, double angle)
{
  double across = MAX (-image->x, image->x + image->width),
         down = MAX (-image->y, image->y + image->height);
  double c = fabs (cos (angle)), s = fabs (sin (angle));

  return mallette_rect_around (at, 2 * zoom * (across * c + down * s) + 2,
                               2 * zoom * (across * s + down * c) + 2);
}

static void
take_sprite (const MalletteSprite *sprite, gpointer data)
{
  Film *self = data;
  double scale = self->stage->scale;
  double size = (sprite->resting ? sprite->pose.size : sprite->rest_size) * scale;
  const MalletteImage *image = mallette_atlas_get_piece (self->atlas, sprite->paint, sprite->look,
                                                         MAX (size, 1));
  double zoom = sprite->pose.size * scale / image->size;
  MallettePoint at = { self->stage->offset.x + sprite->pose.at.x * scale,
                       self->stage->offset.y + sprite->pose.at.y * scale };
  Pose pose;

  /* At rest a piece lies on whole pixels. */
  if (sprite->resting)
    at = MALLETTE_POINT (round (at.x), round (at.y));

  pose = (Pose){
    image->index,
    lround (10 * at.x),
    lround (10 * at.y),
    find_track (self, sprite),
    lround (1000 * zoom),
    lround (1000 * sprite->pose.angle),
    lround (1000 * sprite->squeeze),
    lround (1000 * sprite->opacity),
    lround (1000 * sprite->dim),
    sprite->target,
  };
  g_array_append_val (self->frame->pieces, pose);

  if (self->frame->patches)
    lift_ink_within (self, measure_piece (image, at, zoom, sprite->pose.angle), pose.track);
}

/* Without ink, the view paints on an empty surface, which costs little. */
static void
paint_frame (Film *self, int index, gboolean with_ink)
{
  cairo_surface_t *nothing = cairo_image_surface_create (CAIRO_FORMAT_A8, 0, 0);
  cairo_t *cr = cairo_create (with_ink ? self->ink : nothing);

  self->frame = &self->frames[index];
  self->frame->pieces = g_array_new (FALSE, FALSE, sizeof (Pose));
  self->frame->patches = with_ink ? g_array_new (FALSE, FALSE, sizeof (Patch)) : NULL;
  self->stage->motion = self->n_frames > 1 ? index / (self->n_frames - 1.0) : 1;
  self->stage->scene.progress = self->is_step ? self->stage->motion : 1;

  mallette_stage_paint (self->stage, cr);
  if (with_ink)
    lift_ink_within (self, MALLETTE_RECT (0, 0, self->width, self->height), NO_TRACK);

  cairo_destroy (cr);
  cairo_surface_destroy (nothing);
}

/* The middle of the longest run of frames over which the ink changes, or 0. */
static int
find_change_of_ink (Film *self)
{
  int from = 0, middle = 0, longest = 1;

  for (int to = 1; to < self->n_frames; to++) {
    if (!self->frames[to].patches)
      continue;
    if (self->frames[to].ink_sum != self->frames[from].ink_sum && to - from > longest) {
      longest = to - from;
      middle = (from + to) / 2;
    }
    from = to;
  }

  return middle;
}

static void
paint_frames (Film *self)
{
  int index;

  /* The last first, so that the pieces' images are made for where they come to rest. */
  paint_frame (self, self->n_frames - 1, TRUE);
  if (self->n_frames > 1)
    paint_frame (self, 0, TRUE);
  for (int i = 0; i < EXTRA_INKINGS && (index = find_change_of_ink (self)); i++)
    paint_frame (self, index, TRUE);

  for (index = 0; index < self->n_frames; index++) {
    if (!self->frames[index].pieces)
      paint_frame (self, index, FALSE);
  }
}

/* Poses are written once, and a frame is runs of their numbers: a first, then how many. */
typedef struct
{
  GHashTable *numbers; /* from 1, by pose */
  GString *poses, *frames;
  int first, count;
} Writer;

static guint
pose_hash (gconstpointer data)
{
  const Pose *pose = data;

  return mallette_mix ((guint64) pose->image << 40 ^ (guint64) pose->x << 20 ^ pose->y);
}

static gboolean
pose_equal (gconstpointer a, gconstpointer b)
{
  return memcmp (a, b, sizeof (Pose)) == 0;
}

static void
add_pose (Writer *writer, const Pose *pose)
{
  int number = GPOINTER_TO_INT (g_hash_table_lookup (writer->numbers, pose));

  if (!number) {
    number = g_hash_table_size (writer->numbers) + 1;
    g_hash_table_insert (writer->numbers, (gpointer) pose, GINT_TO_POINTER (number));
    g_string_append_printf (writer->poses, ",[%d,%d,%d", pose->image, pose->x, pose->y);
    if (pose->track != NO_TRACK)
      g_string_append_printf (writer->poses, ",%d,%d,%d,%d,%d,%d,%d", pose->track, pose->zoom,
                              pose->angle, pose->squeeze, pose->opacity, pose->dim, pose->target);
    g_string_append_c (writer->poses, ']');
  }

  if (number != writer->first + writer->count) {
    g_string_append_printf (writer->frames, "%d,%d,", writer->first, writer->count);
    writer->first = number;
    writer->count = 0;
  }
  writer->count++;
}

static guint
find_piece (GArray *pieces, int track)
{
  guint index = 0;

  while (index < pieces->len && g_array_index (pieces, Pose, index).track != track)
    index++;

  return index;
}

/* @patches may be those of an earlier frame, since when a piece may have taken to the air. */
static void
write_frame (Writer *writer, GArray *pieces, GArray *patches)
{
  for (guint i = 0; i < patches->len; i++) {
    Patch *patch = &g_array_index (patches, Patch, i);

    patch->depth = patch->above == NO_TRACK ? 0
                                            : MIN (find_piece (pieces, patch->above) + 1,
                                                   find_piece (pieces, patch->below));
  }

  /* The board is pose 0. */
  writer->first = 0;
  writer->count = 1;
  for (guint depth = 0; depth <= pieces->len; depth++) {
    for (guint i = 0; i < patches->len; i++) {
      if (g_array_index (patches, Patch, i).depth == depth)
        add_pose (writer, &g_array_index (patches, Patch, i).pose);
    }
    if (depth < pieces->len)
      add_pose (writer, &g_array_index (pieces, Pose, depth));
  }
  g_string_append_printf (writer->frames, "%d,%d", writer->first, writer->count);
}

static void
write_frames (Film *self, GString *json)
{
  g_autoptr (GHashTable) numbers = g_hash_table_new (pose_hash, pose_equal);
  g_autoptr (GString) poses = g_string_new ("[0,0,0]");
  Writer writer = { numbers, poses, json };
  GArray *patches = self->frames[0].patches;

  g_assert (patches);
  g_string_append (json, ",\"frames\":[");
  for (int i = 0; i < self->n_frames; i++) {
    if (self->frames[i].patches)
      patches = self->frames[i].patches;
    g_string_append (json, i > 0 ? ",[" : "[");
    write_frame (&writer, self->frames[i].pieces, patches);
    g_string_append_c (json, ']');
  }
  g_string_append_printf (json, "],\"poses\":[%s]", poses->str);
}

static void
paint_board (Film *self)
{
  cairo_surface_t *board = cairo_image_surface_create (CAIRO_FORMAT_RGB24, self->width,
                                                       self->height);
  cairo_t *cr = cairo_create (board);

  mallette_stage_paint_board (self->stage, cr, self->width, self->height);
  cairo_destroy (cr);
  mallette_atlas_add_board (self->atlas, board);
  cairo_surface_destroy (board);
  mallette_sprites_forget ();
}

char *
mallette_film_shoot (MalletteStage *stage,
                     MalletteAtlas *atlas,
                     int width,
                     int height,
                     int ms,
                     GByteArray *bytes)
{
  Film self = { stage,
                atlas,
                stage->scene.progress < 1,
                width,
                height,
                (width + PATCH_SIDE - 1) / PATCH_SIDE,
                (height + PATCH_SIDE - 1) / PATCH_SIDE };
  gboolean is_first = mallette_atlas_is_empty (atlas);
  GString *json = g_string_new (NULL);

  /* The page points hints out by itself. */
  g_array_set_size (stage->picture->spots, 0);
  if (is_first)
    paint_board (&self);

  self.n_frames = ms > 0 ? CLAMP (ms / FRAME_MS, 1, MAX_FRAMES) + 1 : 1;
  self.ink = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, width, height);
  self.top_tracks = g_new0 (int, self.n_columns *self.n_rows);
  self.troupes = g_hash_table_new_full (g_int64_hash, g_int64_equal, g_free, NULL);
  stage->take_sprite = take_sprite;
  stage->sprite_data = &self;
  paint_frames (&self);
  stage->take_sprite = NULL;
  stage->sprite_data = NULL;

  g_string_append_printf (json, "{\"type\":\"film\",\"first\":%s,\"ms\":%d,",
                          is_first ? "true" : "false", ms);
  mallette_atlas_write (atlas, bytes, json);
  write_frames (&self, json);

  for (int i = 0; i < self.n_frames; i++) {
    g_array_unref (self.frames[i].pieces);
    g_clear_pointer (&self.frames[i].patches, g_array_unref);
  }
  g_hash_table_unref (self.troupes);
  g_free (self.top_tracks);
  cairo_surface_destroy (self.ink);

  return g_string_free (g_string_append_c (json, '}'), FALSE);
}
