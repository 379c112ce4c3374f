/* Tric-trac adds the corners, the pegs and the reckoning of each throw to the family's board. */

#include "kit/mallette-view.h"
#include "tables/common/view/scene.h"
#include "tric-trac.h"

#define KEY_PEG 2000

static const TablesWoods woods = {
  .frame = 0x38221a,
  .field = 0x357a52,
  .points = { 0xa8392b, 0xf0dfb6 },
  .lining = 0x2f6f4a,
  .is_baize = TRUE,
  .petal = "tric-trac/petal",
  .wing = "tric-trac/wing",
  .n_petals = 1,
};

static MalletteRect
get_peg_board (const TablesLayout *layout, int seat)
{
  MalletteRect body = mallette_tables_get_card_body (layout, seat);

  if (layout->tall)
    return MALLETTE_RECT (body.x + 1, body.y + 2, body.width - 2, 20);

  return MALLETTE_RECT (body.x + 5, body.y + 7, body.width - 10, 0.42 * body.height);
}

static MallettePoint
locate_hole (const TablesLayout *layout, int seat, int index)
{
  MalletteRect board = get_peg_board (layout, seat);
  int n_rows = layout->tall ? 1 : board.height > 70 ? 3 : 2, n_columns = TRIC_TRAC_GAME / n_rows;

  return mallette_rect_centre (mallette_rect_cell (mallette_rect_inset (board, 4), n_columns,
                                                   n_rows, index % n_columns, index / n_columns));
}

static void
draw_board (MalletteScene *scene)
{
  TablesLayout layout = mallette_tables_lay_out (scene);

  mallette_tables_draw_board (scene, &woods);

  for (int seat = 0; seat < 2; seat++) {
    MallettePoint corner = mallette_tables_on_point (&layout, TRIC_TRAC_CORNER - seat, 0.56);

    mallette_circle (scene->cr, corner, 0.42 * layout.man);
    mallette_fill_lit (scene->cr, 0x27407c);
    mallette_stroke (scene->cr, TABLES_BRASS, 1, 0.05 * layout.man);
    mallette_draw_art (scene->cr, "tric-trac/lily", corner, 0.62 * layout.man, 0);
    if (layout.cards[seat].width == 0)
      continue;

    mallette_draw_plank (scene->cr, get_peg_board (&layout, seat), 6, MALLETTE_OAK);
    for (int i = 0; i < TRIC_TRAC_GAME; i++)
      mallette_draw_hole (scene->cr, locate_hole (&layout, seat, i), layout.tall ? 3.4 : 4.6,
                          MALLETTE_OAK);
  }
}

/* A turned peg, whose foot is at the origin. Its look is its seat. */
static void
paint_peg (cairo_t *cr, guint look)
{
  mallette_draw_art (cr, "tric-trac/peg", MALLETTE_POINT (0, 0), 1, look ? 0x352c28 : 0xf8f0dc);
}

static char *
describe_gain (TablesGain kind, int points)
{
  if (kind == TABLES_GAIN_HIT)
    /* Translators: %d is a number of points. */
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "+%d pion frappé", "+%d pions frappés", points), points);
  if (kind == TABLES_GAIN_OFF)
    /* Translators: %d is a number of points. */
    return g_strdup_printf (
      g_dngettext (GETTEXT_PACKAGE, "+%d pion sorti", "+%d pions sortis", points), points);

  return g_strdup (_ ("+2 mur de six"));
}

/* The three ways to score, lit for those by which the last throw of @seat did. */
static void
draw_tariff (MalletteScene *scene, MalletteRect area, int seat)
{
  const Tables *self = scene->state;

  for (TablesGain kind = 0; kind < TABLES_N_GAINS; kind++) {
    MalletteRect row = mallette_rect_cell (area, 1, TABLES_N_GAINS, 0, kind);
    int points = seat == self->thrower ? self->gains[kind] : 0;
    g_autofree char *text = describe_gain (kind, MAX (points, 1));

    if (points > 0) {
      mallette_rounded (scene->cr, mallette_rect_inset (row, 1), 7);
      mallette_fill (scene->cr, MALLETTE_GOLD, 1);
    }
    mallette_draw_text (scene->cr, mallette_rect_at (row, 0.05, 0.5),
                        MALLETTE_STYLE (13, points ? MALLETTE_INK : MALLETTE_CREAM,
                                        points ? 1 : 0.5, MALLETTE_ALIGN_START, points > 0,
                                        .width = 0.92 * row.width),
                        "%s", text);
  }
}

/* On a phone one line must do: what the last throw of @seat scored, or else its @total. */
static void
draw_gains (MalletteScene *scene, MalletteRect area, int seat, const char *total)
{
  const Tables *self = scene->state;
  g_autoptr (GString) text = g_string_new (NULL);

  for (TablesGain kind = 0; kind < TABLES_N_GAINS && seat == self->thrower; kind++) {
    g_autofree char *gain = describe_gain (kind, self->gains[kind]);

    if (self->gains[kind])
      g_string_append_printf (text, "%s%s", text->len ? ", " : "", gain);
  }

  mallette_draw_text (scene->cr, mallette_rect_centre (area),
                      MALLETTE_STYLE (12, text->len ? MALLETTE_GOLD : MALLETTE_CREAM, .bold = TRUE,
                                      .width = area.width),
                      "%s", text->len ? text->str : total);
}

static void
draw_card (MalletteScene *scene, const TablesLayout *layout, int seat)
{
  const Tables *self = scene->state;
  MalletteRect body = mallette_tables_get_card_body (layout, seat),
               pegs = get_peg_board (layout, seat);
  double top = pegs.y + pegs.height + (layout->tall ? 2 : 9);
  MalletteRect rest = { pegs.x, top, pegs.width,
                        body.y + body.height - top - (layout->tall ? 0 : 5) };
  /* Translators: %d is the points of a player, who needs twelve. */
  g_autofree char *total = g_strdup_printf (_ ("%d sur 12"), self->points[seat]);

  for (int i = 0; i < MIN (self->points[seat], TRIC_TRAC_GAME); i++)
    mallette_scene_piece (scene, &(MallettePiece){ paint_peg, seat, KEY_PEG + i,
                                                   locate_hole (layout, seat, i),
                                                   layout->tall ? 17 : 25, .start = 0.5 });

  if (layout->tall)
    draw_gains (scene, rest, seat, total);
  else
    draw_tariff (scene, rest, seat);

  mallette_scene_target (scene, TABLES_TARGET_CARD + seat, layout->cards[seat], MALLETTE_GLOW_NONE,
                         _ ("%s : %s"), scene->seats[seat].name, total);
}

static void
draw_series (MalletteScene *scene, const TablesLayout *layout)
{
  const Tables *self = scene->state;
  int number = MIN (self->n_games + (self->phase != TABLES_CHOOSING), self->laws.length);
  /* Translators: the number of a game, then the length of the series. */
  g_autofree char *title = g_strdup_printf (_ ("Partie %d sur %d"), number, self->laws.length);

  mallette_tables_draw_scores (scene, layout, title);
}

/* The two men of the corner move together: at a click on it, or with either of them dragged. */
static void
offer_pair (MalletteScene *scene, MalletteMove move)
{
  const Tables *self = scene->state;
  MalletteMove steps[2];

  if (!mallette_scene_allows (scene, move))
    return;

  tric_trac_split_pair (self, move, steps);
  mallette_scene_offer (scene, move,
                        mallette_tables_get_target (self, self->mover, TRIC_TRAC_CORNER));
  for (int i = 0; i < 2; i++)
    mallette_scene_offer_pair (
      scene, move, mallette_tables_get_target (self, self->mover, TABLES_FROM (steps[i])),
      mallette_tables_get_target (self, self->mover, TABLES_TO (steps[i])));

  if (move == TABLES_CORNER)
    mallette_scene_prompt (scene, "%s", _ ("Vous pouvez prendre votre coin : touchez-le."));
}

static void
draw (MalletteScene *scene)
{
  TablesLayout layout = mallette_tables_lay_out (scene);
  const Tables *self = scene->state;

  mallette_tables_draw (scene, &layout);
  for (int seat = 0; seat < 2 && !scene->still; seat++)
    draw_card (scene, &layout, seat);
  draw_series (scene, &layout);

  if (self->phase == TABLES_PLAYING && self->men[self->mover][TRIC_TRAC_STACK] && self->left == 3 &&
      !mallette_scene_allows (scene, TABLES_PASS))
    mallette_scene_prompt (scene, "%s", _ ("Faites entrer un pion de votre talon."));
  else if (self->phase == TABLES_CHOOSING)
    mallette_scene_prompt (
      scene, "%s",
      _ ("Partie gagnée ! Gardez la position pour la suivante, ou repartez des talons."));

  offer_pair (scene, TABLES_CORNER);
  offer_pair (scene, TABLES_LEAVE);
  mallette_scene_button (scene, TABLES_STAY, "%s", _ ("Tenir"));
  mallette_scene_button (scene, TABLES_RESTART, "%s", _ ("S’en aller"));
}

MALLETTE_DEFINE_VIEW (MalletteTricTracView,
                      tric_trac_view,
                      TABLES_VIEW,
                      .draw_board = draw_board,
                      .draw = draw,
                      .tall = { 360, 556 },
                      .table_colour = MALLETTE_RED_FELT);
