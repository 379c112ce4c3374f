#include "setting.h"

#define PICTURE_SIDE 100.0
#define PLANK_WIDTH 86
#define HEM_WIDTH 9
#define PANEL_RADIUS 9
#define NIGHT 0x0b0b10
#define NIGHT_OPACITY 0.36
#define CANDLELIGHT 1, 0.72, 0.3

/* All that the window shows, which is more than the canvas. */
static MalletteRect
get_visible (cairo_t *cr)
{
  double left, top, right, bottom;

  cairo_clip_extents (cr, &left, &top, &right, &bottom);

  return MALLETTE_RECT (left, top, right - left, bottom - top);
}

static void
draw_planks (cairo_t *cr, MalletteRect area, guint32 colour)
{
  for (int i = floor (area.y / PLANK_WIDTH); i * PLANK_WIDTH < area.y + area.height; i++) {
    MalletteRect plank = { area.x, i * PLANK_WIDTH, area.width, PLANK_WIDTH };

    mallette_draw_wood (cr, plank, 0, mallette_shade (colour, 0.07 * mallette_jitter (i, 0)));
    cairo_rectangle (cr, plank.x, plank.y, plank.width, 1.6);
    mallette_fill (cr, 0, 0.45);
    cairo_rectangle (cr, plank.x, plank.y + 1.6, plank.width, 1);
    mallette_fill (cr, TRICKS_WHITE, 0.14);
  }
}

/* One square is drawn, on a whole number of pixels, and then repeated. */
static void
draw_weave (cairo_t *cr, const TricksSetting *self, MallettePoint origin)
{
  double across = self->pitch, down = 0, side, ratio;
  cairo_surface_t *tile;
  cairo_t *tile_cr;

  cairo_user_to_device_distance (cr, &across, &down);
  cairo_surface_get_device_scale (cairo_get_target (cr), &ratio, NULL);
  side = MAX (round (across * ratio), 1);
  tile = cairo_image_surface_create (CAIRO_FORMAT_ARGB32, side, side);
  tile_cr = cairo_create (tile);
  mallette_draw_art (tile_cr, self->weave, MALLETTE_POINT (side / 2, side / 2), side, 0);
  cairo_destroy (tile_cr);
  cairo_surface_set_device_scale (tile, ratio, ratio);

  cairo_save (cr);
  cairo_user_to_device (cr, &origin.x, &origin.y);
  cairo_identity_matrix (cr);
  cairo_set_source_surface (cr, tile, round (origin.x), round (origin.y));
  cairo_pattern_set_extend (cairo_get_source (cr), CAIRO_EXTEND_REPEAT);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_surface_destroy (tile);
}

static void
add_outline (cairo_t *cr, const TricksSetting *self, MalletteRect mat)
{
  MallettePoint centre = mallette_rect_centre (mat);

  cairo_save (cr);
  cairo_translate (cr, centre.x, centre.y);
  cairo_scale (cr, mat.width / PICTURE_SIDE, mat.height / PICTURE_SIDE);
  if (self->trace_mat)
    self->trace_mat (cr);
  else
    mallette_circle (cr, MALLETTE_POINT (0, 0), PICTURE_SIDE / 2);
  cairo_restore (cr);
}

static void
draw_turned (cairo_t *cr, const TricksObject *object)
{
  mallette_draw_art_turned (cr, object->picture, object->at, object->size, object->angle,
                            object->tint);
}

/* The corners of the current path, closed, which this uses up. */
static GArray *
take_corners (cairo_t *cr)
{
  GArray *corners = g_array_new (FALSE, FALSE, sizeof (MallettePoint));
  cairo_path_t *path = cairo_copy_path_flat (cr);

  for (int i = 0; i < path->num_data; i += path->data[i].header.length) {
    if (path->data[i].header.type != CAIRO_PATH_CLOSE_PATH)
      g_array_append_val (corners,
                          MALLETTE_POINT (path->data[i + 1].point.x, path->data[i + 1].point.y));
  }
  cairo_path_destroy (path);
  cairo_new_path (cr);

  return corners;
}

static void
draw_trimming (cairo_t *cr, const TricksSetting *self, double scale)
{
  g_autoptr (GArray) corners = take_corners (cr);
  const MallettePoint *points = (const MallettePoint *) (gpointer) corners->data;
  double length = 0, along = 0, pitch;
  int n_drawn = 0;

  for (guint i = 1; i < corners->len; i++)
    length += hypot (points[i].x - points[i - 1].x, points[i].y - points[i - 1].y);
  pitch = length / round (length / (self->trimming_pitch * scale));

  for (guint i = 1; i < corners->len; i++) {
    MallettePoint from = points[i - 1], way = { points[i].x - from.x, points[i].y - from.y };
    double side = hypot (way.x, way.y);

    for (; (n_drawn + 0.5) * pitch < along + side; n_drawn++) {
      double t = ((n_drawn + 0.5) * pitch - along) / side;

      draw_turned (cr, &(TricksObject){ self->trimming,
                                        { from.x + t * way.x, from.y + t * way.y },
                                        self->trimming_size * scale,
                                        atan2 (way.y, way.x),
                                        self->hem });
    }
    along += side;
  }
}

static void
draw_mat (cairo_t *cr, const TricksSetting *self, MalletteRect mat, double scale)
{
  static const double stitches[] = { 4, 4 };

  for (int i = 1; i <= 3; i++) {
    add_outline (cr, self, MALLETTE_RECT (mat.x, mat.y + 3, mat.width, mat.height));
    mallette_stroke (cr, 0, 0.12, HEM_WIDTH * scale + 4 * i);
  }

  cairo_save (cr);
  add_outline (cr, self, mat);
  cairo_clip (cr);
  mallette_draw_felt (cr, mat, 0, self->felt);
  cairo_set_dash (cr, stitches, G_N_ELEMENTS (stitches), 0);
  add_outline (cr, self, mallette_rect_inset (mat, 24 * scale));
  mallette_stroke (cr, MALLETTE_CREAM, 0.3, 1);
  cairo_restore (cr);

  add_outline (cr, self, mat);
  mallette_stroke (cr, mallette_shade (self->hem, -0.5), 1, HEM_WIDTH * scale + 2);
  add_outline (cr, self, mat);
  mallette_stroke (cr, self->hem, 1, HEM_WIDTH * scale);
  add_outline (cr, self, mat);
  draw_trimming (cr, self, scale);
}

/* Returns @object as a pattern, and leaves @cr saved and clipped to it. */
static cairo_pattern_t *
capture (cairo_t *cr, const TricksObject *object)
{
  double side = 1.5 * fabs (object->size);

  cairo_save (cr);
  mallette_rounded (cr, mallette_rect_around (object->at, side, side), 0);
  cairo_clip (cr);
  cairo_push_group (cr);
  draw_turned (cr, object);

  return cairo_pop_group (cr);
}

static void
draw_watermark (cairo_t *cr, const TricksObject *object)
{
  cairo_pattern_t *picture = capture (cr, object);

  cairo_set_source (cr, picture);
  cairo_paint_with_alpha (cr, 0.2);
  cairo_restore (cr);
  cairo_pattern_destroy (picture);
}

static void
draw_object (cairo_t *cr, const TricksObject *object)
{
  cairo_pattern_t *picture = capture (cr, object);

  cairo_save (cr);
  mallette_set_colour (cr, 0, 0.13);
  for (int i = 0; i < 3; i++) {
    cairo_translate (cr, 1.2, 1.4);
    cairo_mask (cr, picture);
  }
  cairo_restore (cr);

  cairo_set_source (cr, picture);
  cairo_paint (cr);
  cairo_restore (cr);
  cairo_pattern_destroy (picture);
}

void
mallette_tricks_draw_setting (MalletteScene *scene, const TricksSetting *self, MalletteRect mat)
{
  cairo_t *cr = scene->cr;
  MalletteRect visible = get_visible (cr);
  MallettePoint centre = mallette_rect_centre (mat);

  if (self->is_wood)
    draw_planks (cr, visible, self->ground);
  else
    mallette_draw_felt (cr, visible, 0, self->ground);
  if (self->weave)
    draw_weave (cr, self, centre);
  if (self->draw_ground)
    self->draw_ground (cr, centre, hypot (visible.width, visible.height));

  draw_mat (cr, self, mat, scene->tall ? 0.75 : 1);
  draw_watermark (cr,
                  &(TricksObject){ self->emblem, centre, 0.42 * mat.height, .tint = self->hem });

  if (scene->dark) {
    mallette_set_colour (cr, NIGHT, NIGHT_OPACITY);
    cairo_paint (cr);
  }

  for (const TricksObject *object = self->objects; object->picture && !scene->tall; object++)
    draw_object (cr, object);
}

void
mallette_tricks_draw_emblem (cairo_t *cr,
                             const TricksSetting *self,
                             MallettePoint centre,
                             double size)
{
  mallette_circle (cr, centre, size / 2);
  mallette_fill_lit (cr, MALLETTE_CREAM);
  mallette_stroke (cr, TRICKS_BRASS, 1, 2);
  mallette_draw_art (cr, self->emblem, centre, 0.8 * size, self->felt);
  if (self->motto)
    mallette_draw_text (cr, centre,
                        MALLETTE_STYLE (0.34 * size, MALLETTE_CREAM, .bold = TRUE, .shadow = TRUE),
                        "%s", self->motto);
}

void
mallette_tricks_draw_panel (cairo_t *cr, const TricksSetting *self, MalletteRect rect)
{
  mallette_draw_shadow (cr, rect, PANEL_RADIUS, 3);
  mallette_rounded (cr, rect, PANEL_RADIUS);
  mallette_fill_lit (cr, self->panel);
  mallette_stroke (cr, TRICKS_BRASS, 1, 1.6);
}

void
mallette_tricks_draw_glow (cairo_t *cr, MallettePoint centre, double radius, double strength)
{
  cairo_pattern_t *glow = cairo_pattern_create_radial (centre.x, centre.y, 0, centre.x, centre.y,
                                                       radius);

  cairo_pattern_add_color_stop_rgba (glow, 0, CANDLELIGHT, strength);
  cairo_pattern_add_color_stop_rgba (glow, 0.4, CANDLELIGHT, 0.35 * strength);
  cairo_pattern_add_color_stop_rgba (glow, 1, CANDLELIGHT, 0);
  cairo_set_source (cr, glow);
  mallette_circle (cr, centre, radius);
  cairo_fill (cr);
  cairo_pattern_destroy (glow);
}
