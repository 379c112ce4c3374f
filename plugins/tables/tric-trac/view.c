/* Tric-trac adds the corners, the pegs and the reckoning of each throw to the family's board. */

#include "kit/mallette-view.h"
#include "tables/common/table.h"
#include "tric-trac.h"

#define KEY_PEG 2000

static MalletteRect
get_peg_board (const TablesLayout *layout, int seat)
{
  MalletteRect body = mallette_tables_get_card_body (layout, seat);

  return MALLETTE_RECT (body.x + 1, body.y + (layout->tall ? 3 : 8), body.width - 2,
                        layout->tall ? 22 : 66);
}

static MallettePoint
locate_hole (const TablesLayout *layout, int seat, int index)
{
  int n_rows = layout->tall ? 1 : 2, n_columns = TRIC_TRAC_GAME / n_rows;

  return mallette_rect_centre (
    mallette_rect_cell (mallette_rect_inset (get_peg_board (layout, seat), 4), n_columns, n_rows,
                        index % n_columns, index / n_columns));
}

static void
draw_board (MalletteScene *scene)
{
  static const MalletteShape lily[] = {
    { "M0 -50C18 -28 16 -8 5 10H-5C-16 -8 -18 -28 0 -50ZM8 10C14 -22 48 -20 44 2C42 14 30 16 26 "
      "12C34 2 20 -4 16 10Z"
      "M-8 10C-14 -22 -48 -20 -44 2C-42 14 -30 16 -26 12C-34 2 -20 -4 -16 10ZR-20 13 40 8 3M-6 "
      "24H6L18 40L6 36L0 50L-6 36L-18 40Z",
      MALLETTE_GOLD, 0x4a2c0c, 3 },
    { NULL },
  };
  TablesLayout layout = mallette_tables_lay_out (scene);

  mallette_tables_draw_board (scene, &(TablesWoods){ 0x43271a, 0x3f7d58, { 0xa8392b, 0xf3e3bb } });

  for (int seat = 0; seat < 2; seat++) {
    mallette_draw_picture (scene->cr, lily,
                           mallette_tables_on_point (&layout, TRIC_TRAC_CORNER - seat, 0.62),
                           0.7 * layout.man, 0);
    if (layout.cards[seat].width == 0)
      continue;

    mallette_draw_plank (scene->cr, get_peg_board (&layout, seat), 7, MALLETTE_OAK);
    for (int i = 0; i < TRIC_TRAC_GAME; i++)
      mallette_draw_hole (scene->cr, locate_hole (&layout, seat, i), layout.tall ? 3.4 : 4.6,
                          MALLETTE_OAK);
  }
}

/* What the last throw of @seat has scored, a line for each cause. */
static char *
list_gains (const Tables *self, int seat, const char *separator)
{
  int hits = self->gains[TABLES_GAIN_HIT], offs = self->gains[TABLES_GAIN_OFF];
  g_autoptr (GPtrArray) lines = g_ptr_array_new_null_terminated (3, g_free, TRUE);

  if (seat == self->thrower && hits)
    /* Translators: %d is a number of points. */
    g_ptr_array_add (
      lines, g_strdup_printf (
               g_dngettext (GETTEXT_PACKAGE, "+%d pion frappé", "+%d pions frappés", hits), hits));
  if (seat == self->thrower && offs)
    /* Translators: %d is a number of points. */
    g_ptr_array_add (
      lines, g_strdup_printf (
               g_dngettext (GETTEXT_PACKAGE, "+%d pion sorti", "+%d pions sortis", offs), offs));
  if (seat == self->thrower && self->gains[TABLES_GAIN_PRIME])
    g_ptr_array_add (lines, g_strdup (_ ("+2 mur de six")));

  return g_strjoinv (separator, (char **) lines->pdata);
}

static void
draw_card (MalletteScene *scene, const TablesLayout *layout, int seat)
{
  const Tables *self = scene->state;
  MalletteRect body = mallette_tables_get_card_body (layout, seat),
               pegs = get_peg_board (layout, seat);
  MallettePoint under = { mallette_rect_centre (body).x,
                          (pegs.y + pegs.height + body.y + body.height) / 2 };
  g_autofree char *gains = list_gains (self, seat, layout->tall ? ", " : "\n");
  /* Translators: %d is the points of a player, who needs twelve. */
  g_autofree char *total = g_strdup_printf (_ ("%d sur 12"), self->points[seat]);

  for (int i = 0; i < MIN (self->points[seat], TRIC_TRAC_GAME); i++)
    mallette_scene_piece (scene, &(MallettePiece){ mallette_paint_marble, scene->seats[seat].colour,
                                                   KEY_PEG + i, locate_hole (layout, seat, i),
                                                   layout->tall ? 13 : 21, .start = 0.5 });

  if (*gains)
    mallette_draw_text (scene->cr, under,
                        MALLETTE_STYLE (layout->tall ? 12 : 16, MALLETTE_GOLD, .bold = TRUE,
                                        .width = body.width, .lines = layout->tall ? 0 : 3),
                        "%s", gains);
  else
    mallette_draw_text (
      scene->cr, under,
      MALLETTE_STYLE (layout->tall ? 12 : 22, MALLETTE_CREAM, .bold = TRUE, .width = body.width),
      "%s", total);

  mallette_scene_target (scene, TABLES_TARGET_CARD + seat, layout->cards[seat], MALLETTE_GLOW_NONE,
                         _ ("%s : %s"), scene->seats[seat].name, total);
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
    mallette_scene_prompt (scene, "%s", _ ("Vous pouvez prendre votre coin : cliquez dessus."));
}

static void
draw (MalletteScene *scene)
{
  TablesLayout layout = mallette_tables_lay_out (scene);
  const Tables *self = scene->state;

  mallette_tables_draw (scene, &layout);
  for (int seat = 0; seat < 2 && !scene->still; seat++)
    draw_card (scene, &layout, seat);

  if (self->laws.length > 1 && !scene->tall && !scene->still)
    mallette_draw_text (
      scene->cr, MALLETTE_POINT (mallette_rect_centre (layout.cards[0]).x, scene->height / 2),
      MALLETTE_STYLE (16, MALLETTE_CREAM, .bold = TRUE, .shadow = TRUE,
                      .width = layout.cards[0].width),
      /* Translators: the number of a game, then the length of the series. */
      _ ("Partie %d sur %d"),
      MIN (self->n_games + (self->phase != TABLES_CHOOSING), self->laws.length), self->laws.length);

  if (self->phase == TABLES_PLAYING && self->men[self->mover][TRIC_TRAC_STACK] && self->left == 3)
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
