#include "mallette-labels.h"

#include <pango/pangocairo.h>

#include "kit/stage/mallette-preferences.h"
#include "kit/stage/mallette-stage.h"
#include "mallette-materials.h"
#include "mallette-pieces.h"

/* Text is laid out once at this size, and scaled. */
#define LAYOUT_SIZE 64.0
#define USUAL_SIZE 14
#define MOST_SHRINKING 0.75
#define MAX_LAYOUTS 1024
#define PLATE 0x14100c
#define NARROWEST_NAMED_PLATE 80

#define FORMAT_TEXT(text, format)                                                                  \
  G_STMT_START                                                                                     \
  {                                                                                                \
    va_list args;                                                                                  \
    va_start (args, format);                                                                       \
    (text) = g_strdup_vprintf (format, args);                                                      \
    va_end (args);                                                                                 \
  }                                                                                                \
  G_STMT_END

/* Pango's objects belong to one thread, and thumbnails are drawn in another. */
static GPrivate thread_context = G_PRIVATE_INIT (g_object_unref);
static GPrivate thread_layouts = G_PRIVATE_INIT ((GDestroyNotify) g_hash_table_unref);

static PangoContext *
get_context (void)
{
  PangoContext *context = g_private_get (&thread_context);

  if (!context) {
    cairo_font_options_t *options = cairo_font_options_create ();

    context = pango_font_map_create_context (pango_cairo_font_map_get_default ());
    cairo_font_options_set_hint_style (options, CAIRO_HINT_STYLE_NONE);
    cairo_font_options_set_hint_metrics (options, CAIRO_HINT_METRICS_OFF);
    cairo_font_options_set_antialias (options, CAIRO_ANTIALIAS_GRAY);
    pango_cairo_context_set_font_options (context, options);
    pango_context_set_round_glyph_positions (context, FALSE);
    cairo_font_options_destroy (options);
    g_private_set (&thread_context, context);
  }

  return context;
}

static GHashTable *
get_layouts (void)
{
  if (!g_private_get (&thread_layouts))
    g_private_set (&thread_layouts,
                   g_hash_table_new_full (g_str_hash, g_str_equal, g_free, g_object_unref));

  return g_private_get (&thread_layouts);
}

/* The usual @opacity of a ground for text, or none of the table showing through. */
static double
get_ground_opacity (double opacity)
{
  return mallette_preferences_get ()->high_contrast ? 1 : opacity;
}

/* @width is in units of the layout; 0 leaves the text as long as it is. */
static PangoLayout *
get_layout (const MalletteTextStyle *style, const char *text, int width)
{
  static const PangoAlignment alignments[] = { PANGO_ALIGN_CENTER, PANGO_ALIGN_LEFT,
                                               PANGO_ALIGN_RIGHT };
  GHashTable *layouts = get_layouts ();
  g_autofree char *key = g_strdup_printf ("%d %d %d %d %d %s", style->bold, style->italic,
                                          style->align, style->lines, width, text);
  PangoFontDescription *font;
  PangoLayout *layout;

  layout = g_hash_table_lookup (layouts, key);
  if (layout)
    return layout;

  if (g_hash_table_size (layouts) >= MAX_LAYOUTS)
    g_hash_table_remove_all (layouts);

  font = pango_font_description_from_string ("Cantarell, Adwaita Sans, Sans");
  pango_font_description_set_absolute_size (font, LAYOUT_SIZE * PANGO_SCALE);
  pango_font_description_set_weight (font, style->bold ? PANGO_WEIGHT_BOLD : PANGO_WEIGHT_NORMAL);
  pango_font_description_set_style (font, style->italic ? PANGO_STYLE_ITALIC : PANGO_STYLE_NORMAL);

  layout = pango_layout_new (get_context ());
  pango_layout_set_font_description (layout, font);
  pango_font_description_free (font);
  pango_layout_set_text (layout, text, -1);
  pango_layout_set_alignment (layout, alignments[style->align]);
  pango_layout_set_single_paragraph_mode (layout, style->lines < 2);
  if (width > 0) {
    pango_layout_set_width (layout, width * PANGO_SCALE);
    pango_layout_set_height (layout, -MAX (style->lines, 1));
    pango_layout_set_ellipsize (layout, PANGO_ELLIPSIZE_END);
  }
  g_hash_table_insert (layouts, g_steal_pointer (&key), layout);

  return layout;
}

/* Gives the layout, its extents and the scale at which it fits the style. */
static PangoLayout *
fit_text (const MalletteTextStyle *style, const char *text, PangoRectangle *extents, double *scale)
{
  PangoLayout *layout = get_layout (style, text, 0);
  double shrinking;

  *scale = (style->size > 0 ? style->size : USUAL_SIZE) / LAYOUT_SIZE;
  pango_layout_get_pixel_extents (layout, NULL, extents);
  if (style->width <= 0 || extents->width * *scale <= style->width)
    return layout;

  shrinking = style->lines > 1 ? 1 : style->width / (extents->width * *scale);
  *scale *= MAX (shrinking, MOST_SHRINKING);
  if (shrinking < MOST_SHRINKING || style->lines > 1) {
    layout = get_layout (style, text, style->width / *scale);
    pango_layout_get_pixel_extents (layout, NULL, extents);
    if (pango_layout_is_ellipsized (layout))
      g_debug ("Cut short: %s", text);
  }

  return layout;
}

double
mallette_measure_text (const MalletteTextStyle *style, const char *text)
{
  PangoRectangle extents;
  double scale;

  fit_text (style, text, &extents, &scale);

  return extents.width * scale;
}

static void
show_layout (cairo_t *cr, PangoLayout *layout, double x, double y, guint32 colour, double opacity)
{
  cairo_move_to (cr, x, y);
  mallette_set_colour (cr, colour, opacity);
  pango_cairo_show_layout (cr, layout);
  cairo_new_path (cr);
}

double
mallette_draw_text (cairo_t *cr,
                    MallettePoint at,
                    const MalletteTextStyle *style,
                    const char *format,
                    ...)
{
  static const double anchors[] = { 0.5, 0, 1 };
  double opacity = style->opacity > 0 ? style->opacity : 1;
  g_autofree char *text = NULL;
  PangoRectangle extents;
  PangoLayout *layout;
  double scale, x, y;

  FORMAT_TEXT (text, format);
  layout = fit_text (style, text, &extents, &scale);
  x = -extents.x - anchors[style->align] * extents.width;
  /* One line is centred on its capitals and figures, whatever the font's own spacing. */
  y = pango_layout_get_line_count (layout) > 1
        ? -extents.height / 2.0
        : 0.35 * LAYOUT_SIZE - pango_layout_get_baseline (layout) / (double) PANGO_SCALE;

  if (mallette_is_painting (cr)) {
    cairo_save (cr);
    cairo_translate (cr, at.x, at.y);
    cairo_scale (cr, scale, scale);
    if (style->shadow)
      show_layout (cr, layout, x, y + 4, 0, 0.5 * opacity);
    show_layout (cr, layout, x, y, style->colour ? style->colour : MALLETTE_INK, opacity);
    cairo_restore (cr);
  }

  return extents.width * scale;
}

char *
mallette_describe_standing (const MalletteRules *rules, gconstpointer state, int seat)
{
  int score = rules->score (state, seat);

  return rules->standing ? rules->standing (state, seat)
                         : g_strdup_printf ("%s%d", score < 0 ? "−" : "", ABS (score));
}

void
mallette_scene_portrait (MalletteScene *scene, int seat, MallettePoint at, double size)
{
  guint likeness = ((MalletteStage *) scene)->likenesses[seat];
  gboolean is_bare = likeness == scene->seats[seat].colour;

  mallette_scene_piece (scene, &(MallettePiece){ mallette_paint_likeness, likeness, .at = at,
                                                 .size = is_bare ? size : size * 4 / 3 });
}

void
mallette_scene_plate (MalletteScene *scene, int seat, MalletteRect rect, const char *detail)
{
  gboolean lit = mallette_scene_is_lit (scene, seat);
  /* The score must not give away a throw that is still rolling. */
  g_autofree char *standing = mallette_describe_standing (
    scene->rules, scene->progress < 0.8 ? scene->before : scene->state, seat);
  gboolean two_lines = rect.height >= 36;
  gboolean is_named = two_lines || rect.width >= NARROWEST_NAMED_PLATE;
  double badge = MIN (rect.height - 8, is_named ? MIN (24, rect.width / 5) : 17);
  double left = rect.x + badge + 9, right = rect.x + rect.width - 8,
         middle = rect.y + rect.height / 2;
  guint32 ink = lit ? MALLETTE_INK : MALLETTE_CHALK;
  const char *name = scene->seats[seat].name;
  cairo_t *cr = scene->cr;

  if (!detail)
    detail = standing ? standing : "";

  mallette_rounded (cr, rect, MIN (rect.height / 2, 14));
  mallette_set_colour (cr, lit ? 0xffe9a8 : PLATE, lit ? 1 : get_ground_opacity (0.55));
  cairo_fill_preserve (cr);
  mallette_stroke (cr, lit ? MALLETTE_GOLD : 0xffffff, lit ? 1 : get_ground_opacity (0.14),
                   lit ? 2 : 1);
  mallette_scene_portrait (scene, seat, MALLETTE_POINT (rect.x + 3 + badge / 2, middle), badge);

  if (!is_named) {
    mallette_draw_text (cr, MALLETTE_POINT ((left + right + 2) / 2, middle),
                        MALLETTE_STYLE (13, ink, .bold = TRUE, .width = right - left + 8), "%s",
                        detail);
    return;
  }

  if (two_lines) {
    mallette_draw_text (
      cr, MALLETTE_POINT (left, middle - 8),
      MALLETTE_STYLE (13, ink, .align = MALLETTE_ALIGN_START, .bold = TRUE, .width = right - left),
      "%s", name);
    mallette_draw_text (
      cr, MALLETTE_POINT (left, middle + 8.5),
      MALLETTE_STYLE (12.5, ink, .align = MALLETTE_ALIGN_START, .width = right - left), "%s",
      detail);
    return;
  }

  right -= 5 + mallette_draw_text (cr, MALLETTE_POINT (right, middle),
                                   MALLETTE_STYLE (13, ink, .align = MALLETTE_ALIGN_END,
                                                   .bold = TRUE, .width = 0.6 * (right - left)),
                                   "%s", detail);
  mallette_draw_text (
    cr, MALLETTE_POINT (left, middle),
    MALLETTE_STYLE (13, ink, .align = MALLETTE_ALIGN_START, .bold = lit, .width = right - left),
    "%s", name);
}

void
mallette_draw_colour_plate (cairo_t *cr, MalletteRect rect, guint32 colour)
{
  mallette_draw_shadow (cr, rect, 6, 2);
  mallette_rounded (cr, rect, 6);
  mallette_fill_lit (cr, colour);
  mallette_stroke (cr, mallette_shade (colour, -0.4), 0.9, 1);
}

void
mallette_scene_colour_plate (MalletteScene *scene,
                             int seat,
                             MalletteRect rect,
                             const char *score,
                             const MalletteRect *place)
{
  const MalletteSceneSeat *sitter = &scene->seats[seat];
  guint32 ink = mallette_contrast (mallette_colour_get_rgb (sitter->colour));
  cairo_t *cr = scene->cr;
  gboolean two_lines = rect.height > 32, has_score = two_lines || rect.width >= 100;
  double size = two_lines || !has_score ? 12.5 : 0.3 * rect.height + 6.5;
  double y = rect.y + rect.height / 2 + (two_lines ? 8.5 : 0);
  double left = rect.x + size + 5,
         right = rect.x + rect.width - (two_lines ? 4 : 3 + 3 * has_score);
  MalletteTextStyle style = { size, ink, .align = MALLETTE_ALIGN_END, .bold = TRUE,
                              .width = right - left + 2 };

  mallette_draw_mark (cr, sitter->colour, MALLETTE_POINT (rect.x + 3 + size / 2, y), 0.8 * size,
                      ink);
  if (has_score)
    right -= 4 + mallette_draw_text (cr, MALLETTE_POINT (right, y), &style, "%s", score);
  style.align = two_lines ? MALLETTE_ALIGN_CENTRE : MALLETTE_ALIGN_START;
  style.width = two_lines ? rect.width - 4 : right - left;
  mallette_draw_text (
    cr, two_lines ? MALLETTE_POINT (rect.x + rect.width / 2, y - 16.5) : MALLETTE_POINT (left, y),
    &style, "%s", sitter->name);

  if (mallette_scene_is_lit (scene, seat)) {
    mallette_rounded (cr, mallette_rect_inset (place ? *place : rect, -2), 8);
    mallette_set_colour (cr, MALLETTE_INK, 0.45);
    cairo_set_line_width (cr, 5.5);
    cairo_stroke_preserve (cr);
    mallette_stroke (cr, 0xffe680, 1, 3.2);
  }
}

void
mallette_scene_bubble (MalletteScene *scene,
                       MallettePoint at,
                       MallettePoint speaker,
                       const char *format,
                       ...)
{
  const MalletteTextStyle *style = MALLETTE_STYLE (15, .bold = TRUE, .width = scene->width - 40);
  g_autofree char *text = NULL;
  cairo_t *cr = scene->cr;
  MalletteRect rect;
  double side;

  FORMAT_TEXT (text, format);
  rect = mallette_rect_around (at, MAX (mallette_measure_text (style, text) + 22, 40), 28);
  rect.x = CLAMP (rect.x, 3, scene->width - rect.width - 3);
  mallette_draw_shadow (cr, rect, 14, 3);
  mallette_rounded (cr, rect, 14);
  mallette_fill (cr, 0xffffff, 1);

  side = speaker.y < at.y ? -1 : 1;
  at.x = CLAMP (speaker.x, rect.x + 18, rect.x + rect.width - 18);
  cairo_move_to (cr, at.x - 6, at.y + 13 * side);
  cairo_line_to (cr, at.x + CLAMP (speaker.x - at.x, -9, 9), at.y + 22 * side);
  cairo_line_to (cr, at.x + 6, at.y + 13 * side);
  cairo_fill (cr);

  mallette_draw_text (cr, mallette_rect_centre (rect), style, "%s", text);
}

void
mallette_scene_caption (MalletteScene *scene,
                        MallettePoint at,
                        double size,
                        const char *format,
                        ...)
{
  const MalletteTextStyle *style = MALLETTE_STYLE (size, MALLETTE_CHALK, .bold = TRUE,
                                                   .width = scene->width - 2 * size);
  g_autofree char *text = NULL;

  FORMAT_TEXT (text, format);
  mallette_rounded (
    scene->cr,
    mallette_rect_around (at, mallette_measure_text (style, text) + 1.1 * size, 1.6 * size), size);
  mallette_fill (scene->cr, PLATE, get_ground_opacity (0.62));
  mallette_draw_text (scene->cr, at, style, "%s", text);
}

void
mallette_scene_token (MalletteScene *scene,
                      int id,
                      MalletteRect rect,
                      guint32 colour,
                      const char *format,
                      ...)
{
  double radius = MIN (MIN (rect.width, rect.height) / 7, 8);
  g_autofree char *text = NULL;
  cairo_t *cr = scene->cr;

  FORMAT_TEXT (text, format);
  mallette_draw_shadow (cr, rect, radius, 2.5);
  mallette_rounded (cr, rect, radius);
  mallette_fill_lit (cr, colour);
  mallette_stroke (cr, mallette_shade (colour, -0.4), 0.7, 1);
  mallette_draw_text (cr, mallette_rect_centre (rect),
                      MALLETTE_STYLE (MIN (0.46 * rect.height, 17), mallette_contrast (colour),
                                      .bold = TRUE, .width = rect.width - 8),
                      "%s", text);
  mallette_scene_target (scene, id, rect, MALLETTE_GLOW_FRAME, "%s", text);
}
