#include "cards/common/runs-view.h"
#include "kit/mallette-view.h"
#include "schnipp-schnapp.h"

#define CLOTH 0x1b7b80

/* A picture for each call: it snips, it snaps, it purrs, it casts a spell, it hums. */

static const struct
{
  const char *picture;
  guint32 colour;
} booths[MALLETTE_CARDS_ROW] = {
  { "schnipp-schnapp/scissors", 0xf6d365 }, { "schnipp-schnapp/crocodile", 0xf7b267 },
  { "schnipp-schnapp/kitten", 0xf4978e },   { "schnipp-schnapp/wizard-hat", 0xc3b1f0 },
  { "schnipp-schnapp/bee", 0x9bd7e8 },
};

/* A fairground: rays, confetti, and two swags of bunting. */
static void
print_fair (MalletteScene *scene, MalletteRect field)
{
  int n_flags = scene->tall ? 7 : 12;
  cairo_t *cr = scene->cr;

  mallette_scenery_trace_rays (cr, mallette_rect_centre (mallette_cards_runs_get_place (scene, 2)),
                               scene->width + scene->height, 16, 0);
  mallette_fill (cr, 0xffffff, 0.07);
  mallette_scenery_draw_pattern (cr, "schnipp-schnapp/confetti", field, 74, G_PI);

  for (int i = 0; i < 2 * n_flags; i++) {
    double along = (i % n_flags + 0.5) / n_flags - 0.5, sag = scene->tall ? 14 : 30;
    MallettePoint at = { field.x + (i + 0.5) * field.width / (2 * n_flags),
                         field.y + 2 + sag * (1 - 4 * along * along) };

    mallette_draw_art_turned (cr, "schnipp-schnapp/flag", at, 1.12 * field.width / (2 * n_flags),
                              atan (-16 * along * sag / field.width),
                              mallette_blend (booths[i % MALLETTE_CARDS_ROW].colour, CLOTH, 0.2));
  }
}

static void
draw_booth (MalletteScene *scene, int index)
{
  MalletteRect place = mallette_cards_runs_get_place (scene, index);
  MalletteRect booth = { place.x - 2.5, place.y - 24, place.width + 5, place.height + 27 };
  guint32 colour = booths[index].colour;
  cairo_t *cr = scene->cr;

  mallette_draw_paper (cr, booth, 8, colour);
  mallette_rounded (cr, mallette_rect_inset (place, 2), 5);
  mallette_fill (cr, mallette_shade (colour, 0.45), 1);
  mallette_draw_art (cr, booths[index].picture, mallette_rect_centre (place), 0.84 * place.width,
                     0);
  mallette_draw_text (cr, MALLETTE_POINT (booth.x + booth.width / 2, booth.y + 12),
                      MALLETTE_STYLE (13, .bold = TRUE, .width = place.width + 2), "%s",
                      _ (schnipp_schnapp_calls[index]));
}

static void
draw_board (MalletteScene *scene)
{
  mallette_cards_draw_mat (scene, CLOTH, print_fair);
  mallette_cards_draw_in_nook (scene, -1, "schnipp-schnapp/drum", 100);
  mallette_cards_draw_in_nook (scene, 1, "schnipp-schnapp/balloons", 108);
  for (int i = 0; i < MALLETTE_CARDS_ROW; i++)
    draw_booth (scene, i);
  mallette_cards_runs_draw_board (scene);
}

static void
draw (MalletteScene *scene)
{
  mallette_cards_runs_draw (scene, schnipp_schnapp_calls);
}

MALLETTE_DEFINE_VIEW (MalletteSchnippSchnappView,
                      schnipp_schnapp_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = mallette_cards_refuse_card,
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE,
                      .throw_label = N_ ("Piocher"));
