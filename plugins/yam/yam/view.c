/* A dice track with a ledge for the dice that are kept, beside the score pad. The marks are the
 * dice on the ledge, and above them the seat whose sheet the person has asked to see, plus one. */

#include "kit/mallette-view.h"
#include "pad.h"
#include "props.h"

#define ALL_DICE ((1u << YAM_N_DICE) - 1)
#define SHEET_MARKS(seat) ((guint64) ((seat) + 1) << 8)
#define SHEET_MASK 0x700
#define KEY_KEPT 10
#define READING_MS 900
#define WRITING_MS 750
#define PENCIL_LENGTH 270

typedef struct
{
  MalletteRect pad, tray, ledge, plates;
  MallettePoint cup, counter, pencil;
  double die, cup_size;
  gboolean six;
} Layout;

static Layout
lay_out (MalletteScene *scene)
{
  static const Layout tall = {
    .pad = { 4, 3, 352, 434 },
    .tray = { 4, 445, 352, 112 },
    .ledge = { 96, 451, 254, 48 },
    .plates = { 4, 3, 352, 28 },
    .cup = { 50, 491 },
    .counter = { 50, 540 },
    .pencil = { 800, 420 },
    .die = 38,
    .cup_size = 54,
  };
  static const Layout wide = {
    .pad = { 342, 8, 408, 500 },
    .tray = { 24, 116, 308, 308 },
    .ledge = { 10, 436, 316, 74 },
    .plates = { 10, 6, 316, 80 },
    .cup = { 52, 142 },
    .counter = { 178, 198 },
    .pencil = { 766, 440 },
    .die = 52,
    .cup_size = 72,
  };
  Layout layout;
  Yam blank;

  mallette_rules_start (scene->rules, scene->setup, &blank);
  layout = scene->tall ? tall : wide;
  layout.six = blank.columns == YAM_ALL_COLUMNS;
  if (scene->tall && layout.six && scene->n_seats > 1) {
    layout.pad.y += 32;
    layout.pad.height -= 32;
  }

  return layout;
}

static MallettePoint
ledge_at (const Layout *layout, int place)
{
  return mallette_rect_at (layout->ledge, 0.118 + 0.191 * place, 0.5);
}

static MallettePoint
felt_at (MalletteScene *scene, const Layout *layout, int index, int face)
{
  static const MallettePoint spots[YAM_N_DICE] = {
    { 0.24, 0.48 }, { 0.5, 0.49 }, { 0.76, 0.47 }, { 0.37, 0.73 }, { 0.64, 0.72 }
  };
  MallettePoint at = mallette_rect_at (layout->tray, spots[index].x, spots[index].y);

  if (scene->tall)
    return MALLETTE_POINT (ledge_at (layout, index).x, layout->tray.y + 80);

  return MALLETTE_POINT (at.x + 4 * mallette_jitter (index, face),
                         at.y + 4 * mallette_jitter (face, index + 7));
}

static void
draw_board (MalletteScene *scene)
{
  Layout layout = lay_out (scene);
  cairo_t *cr = scene->cr;

  if (scene->tall)
    mallette_draw_tray (cr, layout.tray, 6, MALLETTE_GREEN_FELT);
  else
    yam_draw_track (cr, layout.tray);
  yam_pad_print (scene, layout.pad);
  mallette_draw_plank (cr, layout.ledge, 9, MALLETTE_OAK);
  for (int place = 0; place < YAM_N_DICE; place++) {
    MalletteRect well = mallette_rect_around (ledge_at (&layout, place), 1.06 * layout.die,
                                              1.08 * layout.die);

    mallette_draw_felt (cr, well, 8, MALLETTE_RED_FELT);
    mallette_draw_recess (cr, well, 8, 4);
  }
}

/* Kept dice stand in rising order, so that the ledge looks the same once the move is made. */
static int
place_on_ledge (const Yam *game, guint kept, int index)
{
  int place = 0;

  MALLETTE_FOR_EACH_BIT (other, kept)
    place += game->dice[other] < game->dice[index] ||
             (game->dice[other] == game->dice[index] && other < index);

  return place;
}

static void
draw_dice (MalletteScene *scene, const Layout *layout)
{
  const Yam *game = scene->state;
  gboolean choosing = game->phase == YAM_DECIDING && yam_may_keep (game, game->throws);
  gboolean thrown = scene->step.actor == MALLETTE_CHANCE && !scene->settled;
  guint kept = (1u << game->n_kept) - 1;

  if (choosing)
    mallette_scene_preset_marks (scene, kept);
  if (choosing && scene->n_moves > 0)
    kept = scene->marks & ALL_DICE;

  for (int i = 0; i < game->n_dice; i++) {
    int face = game->dice[i], place = place_on_ledge (game, kept, i);
    gboolean is_kept = kept >> i & 1;
    MallettePiece die = {
      .look = face,
      .key = is_kept ? KEY_KEPT + place : 1 + i,
      .at = is_kept ? ledge_at (layout, place) : felt_at (scene, layout, i, face),
      .size = layout->die * (is_kept       ? 0.92
                             : scene->tall ? 1
                                           : 1.1),
      .angle = is_kept ? 0 : (scene->tall ? 0.12 : 0.4) * mallette_jitter (i, face),
      .dim = game->throws == 0 && game->phase < YAM_PLAYING_OFF ? 0.14 : 0
    };
    MalletteTarget target = { YAM_TARGET_DIE (i),
                              mallette_rect_around (die.at, 1.15 * die.size, 1.15 * die.size),
                              MALLETTE_GLOW_NONE, die.angle,
                              choosing && scene->n_moves > 0 ? 1u << i : 0 };

    mallette_scene_die (scene, &die, thrown && i >= game->n_kept ? &layout->cup : NULL);
    /* Translators: %d is the face that a die shows. */
    mallette_scene_add_target (scene, &target, is_kept ? _ ("Dé gardé : %d") : _ ("Dé : %d"), face);
  }

  mallette_scene_cup (scene, layout->cup, layout->cup_size, thrown);
}

/* Three lamps, lit for the throws that have been made. */
static void
draw_throws (MalletteScene *scene, const Layout *layout, const Yam *game)
{
  double radius = scene->tall ? 8 : 12;

  if (game->phase >= YAM_PLAYING_OFF)
    return;

  for (int i = 0; i < YAM_N_THROWS; i++) {
    MallettePoint at = { layout->counter.x + (i - 1) * 2.6 * radius, layout->counter.y };
    gboolean lit = i < game->throws;

    mallette_circle (scene->cr, at, radius);
    if (lit)
      mallette_set_sphere (scene->cr, at, radius, MALLETTE_GOLD);
    else
      mallette_set_colour (scene->cr, 0, 0.28);
    cairo_fill (scene->cr);
    mallette_draw_text (scene->cr, at,
                        MALLETTE_STYLE (MAX (10, 1.1 * radius), lit ? MALLETTE_INK : MALLETTE_CHALK,
                                        lit ? 1 : 0.6, .bold = TRUE),
                        "%d", i + 1);
  }

  if (!scene->tall)
    mallette_draw_text (scene->cr, MALLETTE_POINT (layout->counter.x, layout->counter.y - 24),
                        MALLETTE_STYLE (14, MALLETTE_GOLD, 0.9, .bold = TRUE), "%s", _ ("Lancers"));
}

/* With six columns, a plate turns the pad to its seat's sheet. */
static void
draw_plates (MalletteScene *scene, const Layout *layout, const Yam *game)
{
  int n = scene->n_seats,
      n_across = scene->tall ? n
                 : n <= 3    ? n
                             : (n + 1) / 2,
      n_down = (n + n_across - 1) / n_across;

  for (int seat = 0; seat < n; seat++) {
    MalletteRect rect = mallette_rect_inset (
      mallette_rect_cell (layout->plates, n_across, n_down, seat % n_across, seat / n_across), 1.5);
    g_autofree char *score = g_strdup_printf ("%d", scene->rules->score (game, seat));
    MalletteTarget target = { YAM_TARGET_SEAT (seat), .glow = MALLETTE_GLOW_NONE,
                              .mask = SHEET_MASK, .value = SHEET_MARKS (seat) };

    target.rect = mallette_rect_around (mallette_rect_centre (rect), rect.width,
                                        MIN (rect.height, 50));
    mallette_scene_plate (scene, seat, target.rect, score);
    if (layout->six)
      /* Translators: %s is a player. */
      mallette_scene_add_target (scene, &target, _ ("%s : sa feuille"), scene->seats[seat].name);
  }
}

static void
offer_keeps (MalletteScene *scene, const Yam *game)
{
  int n_thrown = YAM_N_DICE - __builtin_popcount (scene->marks & ALL_DICE);

  if (n_thrown > 0)
    mallette_scene_add_button (
      scene, YAM_TARGET_AGAIN,
      g_dngettext (GETTEXT_PACKAGE, "Relancer %d dé", "Relancer %d dés", n_thrown), n_thrown);

  for (guint kept = 0; kept < ALL_DICE; kept++) {
    MalletteGesture gesture = { { MALLETTE_TARGET_CUP },
                                { YAM_MOVE (YAM_KEEP, yam_get_hand (game, kept)) },
                                .mask = ALL_DICE,
                                .marks = kept };

    mallette_scene_offer_gesture (scene, &gesture);
    gesture.targets[0] = YAM_TARGET_AGAIN;
    if (n_thrown > 0)
      mallette_scene_offer_gesture (scene, &gesture);
  }
}

static const char *
get_prompt (const Yam *game, gboolean may_throw)
{
  if (game->phase == YAM_OPENING)
    return may_throw ? _ ("Lancez les dés, ou annoncez une case de la colonne en 36.")
                     : _ ("Annoncez la case que vous visez.");
  if (game->phase == YAM_CALLING)
    return _ ("Avant le dernier lancer, annoncez la case que vous visez.");
  if (may_throw)
    return _ ("Touchez les dés à garder et relancez, ou remplissez une case.");

  return game->called == YAM_EMPTY ? _ ("Choisissez la case à remplir.")
                                   : _ ("Remplissez la case annoncée.");
}

static void
offer_moves (MalletteScene *scene)
{
  const Yam *game = scene->state;
  gboolean may_keep = FALSE, may_throw = mallette_scene_allows (scene, YAM_MOVE (YAM_THROW, 0));

  for (int i = 0; i < scene->n_moves; i++) {
    MalletteMove move = scene->moves[i];
    MalletteGesture gesture = { { YAM_TARGET_CELL (game->mover, YAM_OBJECT (move)) },
                                { move },
                                .mask = SHEET_MASK };

    may_keep |= YAM_VERB (move) == YAM_KEEP;
    if (YAM_VERB (move) == YAM_CALL || YAM_VERB (move) == YAM_SCORE) {
      mallette_scene_offer_gesture (scene, &gesture);
      gesture.marks = SHEET_MARKS (game->mover);
      mallette_scene_offer_gesture (scene, &gesture);
    }
  }

  if (may_keep)
    offer_keeps (scene, game);
  mallette_scene_offer (scene, YAM_MOVE (YAM_THROW, 0), MALLETTE_TARGET_CUP);
  mallette_scene_button (scene, YAM_MOVE (YAM_THROW, 0), "%s", _ ("Lancer"));
  if (scene->n_moves > 0)
    mallette_scene_prompt (scene, "%s", get_prompt (game, may_keep || may_throw));
}

/* The pencil leaves its place to write the latest number, and comes back. */
static void
draw_pencil (MalletteScene *scene, const Layout *layout, gboolean is_writing)
{
  const Yam *game = scene->state;
  double away = 0, written = yam_pad_get_writing (scene);
  MallettePoint on = layout->pencil;

  if (is_writing && game->last_seat >= 0) {
    away = mallette_ease (mallette_scene_phase (scene, 0, YAM_WRITING_STARTS) -
                          mallette_scene_phase (scene, YAM_WRITING_ENDS, 1));
    on = yam_pad_locate (scene, layout->pad, game->last_seat, game->last_cell);
    on.x += 24 * (written - 0.5);
    on.y += 6 * sin (6 * G_PI * written);
  }

  if (away > 0 || !scene->tall)
    yam_draw_pencil (scene->cr,
                     MALLETTE_POINT (mallette_lerp (layout->pencil.x, on.x, away),
                                     mallette_lerp (layout->pencil.y, on.y, away)),
                     PENCIL_LENGTH, mallette_lerp (0.03, 0.7 * G_PI, away));
}

static void
draw (MalletteScene *scene)
{
  const Yam *state = scene->state, *before = scene->before;
  gboolean rolling = scene->step.actor == MALLETTE_CHANCE && scene->progress < 1;
  gboolean wrote = state->last_cell != before->last_cell || state->last_seat != before->last_seat;
  const Yam *game = rolling ? before : state;
  Layout layout = lay_out (scene);
  int shown = wrote && !scene->settled && state->last_seat >= 0 ? state->last_seat : game->mover;

  if (scene->step.actor == MALLETTE_CHANCE && state->n_dice < YAM_N_DICE)
    mallette_scene_skip (scene);
  if (wrote) {
    mallette_scene_pace (scene, WRITING_MS);
    mallette_scene_sound (scene, MALLETTE_SOUND_PENCIL);
  }
  if (wrote && layout.six && scene->n_seats > 1)
    mallette_scene_linger (scene, READING_MS);
  if (scene->step.actor >= 0 && !scene->seats[scene->step.actor].is_person)
    mallette_scene_rest (scene, 350);
  if (scene->marks & SHEET_MASK)
    shown = ((scene->marks & SHEET_MASK) >> 8) - 1;

  if (!scene->tall && state->throws > 0 && state->n_dice == YAM_N_DICE &&
      yam_box_points (YAM_YAM, yam_get_hand (state, ALL_DICE), FALSE))
    yam_draw_glory (scene->cr, layout.tray, rolling ? mallette_scene_phase (scene, 0.8, 1) : 1);
  draw_throws (scene, &layout, game);
  yam_pad_fill (scene, layout.pad, game, shown);
  if (!scene->tall || (layout.six && scene->n_seats > 1))
    draw_plates (scene, &layout, game);
  draw_dice (scene, &layout);
  draw_pencil (scene, &layout, wrote);
  offer_moves (scene);
}

static const char *
refusal (MalletteScene *scene, int from, int to)
{
  const Yam *game = scene->state;
  int cell = to - YAM_TARGET_CELL (game->mover, 0);

  if (to < YAM_TARGET_SEAT (0) || to == MALLETTE_TARGET_CUP)
    return scene->rules->refusal (game, YAM_MOVE (YAM_KEEP, 0));
  if (cell < 0 || cell >= YAM_N_CELLS)
    return _ ("Cette case n’est pas à vous.");

  return scene->rules->refusal (game, YAM_MOVE (YAM_SCORE, cell));
}

MALLETTE_DEFINE_VIEW (MalletteYamView,
                      yam_view,
                      .draw_board = draw_board,
                      .draw = draw,
                      .refusal = refusal,
                      .wide = { 786, 520 },
                      .tall = { 360, 560 },
                      .table = MALLETTE_TABLE_WOOD,
                      .draws_seats = TRUE);
