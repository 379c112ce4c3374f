#include "chicago-scene.h"

#define TARGET_FLIP 0x80
#define READING_MS 1500

void
mallette_stakes_chicago_print_towers (cairo_t *cr,
                                      MalletteRect rect,
                                      guint32 colour,
                                      guint32 window)
{
  const double stride = 31;
  double ground = rect.y + rect.height;

  for (int i = 0; stride * (i - 1) < rect.width; i++) {
    double x = rect.x + stride * (i - (colour & 0xf) / 16.0),
           height = rect.height * (0.52 + 0.26 * mallette_jitter (i, colour));

    cairo_rectangle (cr, x, ground - height, 28, height);
    cairo_rectangle (cr, x + 5, ground - 1.1 * height, 18, height);
    cairo_rectangle (cr, x + 10, ground - (i % 2 ? 1.1 : 1.17) * height, 8, height);
    cairo_rectangle (cr, x + 13.2, ground - (i % 3 ? 1.1 : 1.34) * height, 1.6, height);
    mallette_fill (cr, colour, 1);
    for (int w = 0; window && 7 * (w / 4 + 1.5) < height; w++) {
      if (mallette_jitter (i + colour, w + 2) > 0)
        cairo_rectangle (cr, x + 3.5 + 6 * (w % 4), ground - height + 4 + 7 * (w / 4), 3, 3.8);
    }
    mallette_fill (cr, window, 0.9);
  }
}

/* A penalty token. */
static void
paint_token (cairo_t *cr, guint look)
{
  mallette_paint_disc (cr, MALLETTE_RED);
  mallette_draw_art (cr, "dice-stakes/token-cross", MALLETTE_POINT (0, 0), 1, 0);
}

static void
draw_seat (MalletteDiceTable *table, int seat, guint best)
{
  const MalletteChicago *self = table->scene->state, *shown = table->shown;
  const MalletteDicePlayOff *play_off = &shown->dice.play_off;
  MalletteRect pile = mallette_stakes_get_pile (table, seat);
  gboolean upright = pile.height > pile.width;
  double size = MIN (MIN (MAX (pile.width, pile.height) / 3.1, 0.9 * MIN (pile.width, pile.height)),
                     34);
  g_autofree char *text = NULL;
  char faces[MALLETTE_YAM_HAND_TEXT_SIZE];

  for (int i = 0; i < self->max_tokens; i++) {
    double along = (i - (self->max_tokens - 1) / 2.0) * size;
    MallettePoint at = { pile.x + pile.width / 2 + (upright ? 0 : along),
                         pile.y + pile.height / 2 + (upright ? along : 0) };

    mallette_circle (table->cr, at, 0.42 * size);
    mallette_set_colour (table->cr, 0, 0.35);
    cairo_fill_preserve (table->cr);
    mallette_stroke (table->cr, MALLETTE_STAKES_BRASS, 0.6, 1);
    if (i < self->dice.scores[seat])
      mallette_scene_piece (table->scene,
                            &(MallettePiece){ paint_token, 0, 100 + 4 * seat + i, at, 0.94 * size,
                                              .origin = &MALLETTE_POINT (at.x, at.y - 160),
                                              .start = table->landing, .end = 1 });
  }

  if (!shown->throws[seat]) {
    if (!(shown->alive >> seat & 1))
      mallette_stakes_draw_slip (table, seat, NULL, 0, FALSE, _ ("Hors jeu"));
    return;
  }

  if (play_off->thrown >> seat & 1)
    /* Translators: %d is the value of a throw that breaks a tie. */
    text = g_strdup_printf (_ ("Barrage : %d"), play_off->values[seat]);
  else
    /* Translators: a value, then the number of throws that it took. Keep it very short. */
    text = g_strdup_printf (_ ("%d en %d"),
                            mallette_stakes_chicago_value (shown->hands[seat], shown->low),
                            shown->throws[seat]);
  mallette_yam_spell_hand (shown->hands[seat], 0, faces);
  mallette_stakes_draw_slip (table, seat,
                             (guint8[]){ faces[0] - '0', faces[1] - '0', faces[2] - '0' },
                             MALLETTE_CHICAGO_N_DICE, best >> seat & 1, text);
}

/* The second line of the slate: what the seat must beat, and with how many throws. */
static char *
describe_task (const MalletteChicago *self, const char *loser, guint worst)
{
  int throws = self->dice.n_throws;

  if (loser)
    /* Translators: %s is a player. */
    return g_strdup_printf (_ ("%s prend un jeton."), loser);
  if (self->dice.play_off.seats)
    return g_strdup (_ ("Égalité : barrage"));
  if (throws == 0)
    return NULL;
  if (!worst)
    /* Translators: the number of this throw, then of those allowed. */
    return g_strdup_printf (_ ("Lancer %d sur %d"), throws, self->limit);

  /* Translators: the number of this throw, that of the throws allowed, then the worst value so far.
   */
  return g_strdup_printf (
    _ ("Lancer %d sur %d · à battre : %d"), throws, self->limit,
    mallette_stakes_chicago_value (self->hands[__builtin_ctz (worst)], self->low));
}

/* A knob over the 6 that may be rolled over. */
static void
offer_flip (MalletteScene *scene, MalletteRect tray)
{
  const MalletteChicago *self = scene->state;
  MalletteMove move = MALLETTE_STAKES_MOVE (MALLETTE_CHICAGO_FLIP, 0);

  MallettePoint at;

  if (!mallette_scene_allows (scene, move))
    return;

  at = mallette_stakes_get_row_place (tray, mallette_stakes_chicago_find_six (self),
                                      MALLETTE_CHICAGO_N_DICE);
  at.y += 0.27 * tray.height;
  mallette_draw_art (scene->cr, "dice-stakes/knob", at, 30, 0);
  mallette_scene_target (scene, TARGET_FLIP, mallette_rect_around (at, 34, 34), MALLETTE_GLOW_RING,
                         "%s", _ ("Retourner un 6"));
  mallette_scene_offer (scene, move, TARGET_FLIP);

  /* With dice picked up, a phone has no room for a third button. */
  if (!scene->marks)
    mallette_scene_button (scene, move, "%s", _ ("Retourner un 6"));
}

void
mallette_stakes_chicago_draw (MalletteScene *scene, const MalletteChicagoLayout *layout)
{
  MalletteDiceTable table = mallette_stakes_table_begin (scene, 350);
  const MalletteChicago *self = scene->state, *shown = table.shown;
  MalletteStakesRow row = self->row;
  g_autoptr (GString) sum = g_string_new (NULL);
  g_autofree char *task = NULL;
  int ranks[MALLETTE_DICE_MAX_SEATS] = { 0 };
  guint played = 0;

  for (int seat = 0; seat < scene->n_seats; seat++) {
    ranks[seat] = mallette_stakes_chicago_rank (shown->hands[seat], shown->throws[seat],
                                                shown->low);
    played |= (guint) (shown->throws[seat] > 0) << seat;
  }
  mallette_stakes_draw_plates (&table);
  for (int seat = 0; seat < scene->n_seats; seat++)
    draw_seat (&table, seat,
               shown->winner >= 0 ? 1u << shown->winner
                                  : mallette_dice_find_best (ranks, played, TRUE));

  if (self->dice.play_off.thrown) {
    row.n_kept = 0;
    memcpy (row.faces, self->dice.faces, sizeof row.faces);
  }
  if (self->stage == MALLETTE_CHICAGO_CALLING)
    g_string_append (sum, _ ("Haut ou bas ?"));
  else if (row.n_faces == MALLETTE_CHICAGO_N_DICE)
    mallette_stakes_chicago_write_sum (sum, row.faces, self->low);
  else
    /* Translators: %d is the number of the round. */
    g_string_printf (sum, _ ("Manche %d"), self->dice.round + 1);
  task = describe_task (self, self->loser >= 0 ? scene->seats[self->loser].name : NULL,
                        mallette_dice_find_best (ranks, played, FALSE));
  mallette_stakes_chalk (&table, layout->slate, sum->str, task);

  /* The other 6 must be thrown again, so it starts picked up. */
  if (self->stage == MALLETTE_CHICAGO_FLIPPED)
    mallette_scene_preset_marks (scene, 1u << mallette_stakes_chicago_find_six (self));
  mallette_stakes_draw_row (&table, layout->tray, &row, MALLETTE_CHICAGO_N_DICE);
  mallette_scene_button (scene, MALLETTE_STAKES_MOVE (MALLETTE_CHICAGO_STOP, 0), "%s",
                         _ ("S’arrêter"));
  offer_flip (scene, layout->tray);

  if (self->loser >= 0)
    mallette_stakes_linger (scene, READING_MS);
  if (scene->n_moves > 0 && self->stage != MALLETTE_CHICAGO_CALLING)
    mallette_scene_prompt (scene, "%s",
                           self->stage == MALLETTE_CHICAGO_FLIPPED
                             ? _ ("Gardez l’as retourné, et relancez au moins un 6.")
                             : _ ("Touchez les dés à relancer, ou arrêtez-vous."));
}

const char *
mallette_stakes_chicago_refuse (MalletteScene *scene, int from, int to)
{
  return to == MALLETTE_TARGET_CUP || to == MALLETTE_STAKES_TARGET_AGAIN
           ? scene->rules->refusal (scene->state, MALLETTE_STAKES_MOVE (MALLETTE_STAKES_PICK_UP, 0))
           : NULL;
}
