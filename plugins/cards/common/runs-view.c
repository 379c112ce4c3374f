#include "runs-view.h"

#define ROWS MALLETTE_CARDS_OWN
#define TARGET_PLACE(place) (MALLETTE_CARDS_OWN + (place))
#define SMALL 30
#define N_ROWS (MALLETTE_N_CARDS / MALLETTE_CARDS_ROW)

static double
get_size (MalletteScene *scene)
{
  return scene->tall ? 61 : 73;
}

static MallettePoint
place_at (MalletteScene *scene, int place)
{
  MalletteRect area = mallette_scene_get_table_area (scene);

  return MALLETTE_POINT (scene->width / 2 + (place - 2) * 1.12 * get_size (scene),
                         area.y + area.height - (scene->tall ? 68 : 93));
}

/* The finished rows lie side by side above the one being played, after the stock if there is one.
 */
static MallettePoint
heap_at (MalletteScene *scene, int index)
{
  MalletteRect area = mallette_scene_get_table_area (scene);
  double stride = MIN (SMALL + 8, (area.width - SMALL - 10) / N_ROWS);
  double middle = (N_ROWS + (MALLETTE_N_CARDS % scene->n_seats == 0)) / 2.0;

  return MALLETTE_POINT (scene->width / 2 + (index - middle) * stride,
                         MAX (area.y + 30, place_at (scene, 0).y - 122));
}

MalletteRect
mallette_cards_runs_get_place (MalletteScene *scene, int place)
{
  return mallette_card_rect (place_at (scene, place), get_size (scene));
}

void
mallette_cards_runs_draw_board (MalletteScene *scene)
{
  gboolean roomy = heap_at (scene, 1).x - heap_at (scene, 0).x > SMALL;

  for (int row = 1; row <= N_ROWS && roomy; row++)
    mallette_draw_card_place (scene->cr, heap_at (scene, row), SMALL - 6);
  mallette_cards_print_pad (scene);
  mallette_cards_draw_memo (
    scene, _ ("Les suites"),
    _ ("Posez la carte juste au-dessus, dans la couleur. Après l’as, changez de couleur."));
}

/* A pale copy of the card that must come next. */
static void
draw_wanted (MalletteScene *scene, MallettePoint at)
{
  const MalletteCardsRuns *self = scene->state;
  double size = get_size (scene);

  mallette_rounded (scene->cr, mallette_card_rect (at, size - 2), 0.08 * size);
  mallette_fill (scene->cr, 0xd8d2c0, 1);
  mallette_scene_piece (scene, &(MallettePiece){ mallette_paint_card,
                                                 self->wanted | MALLETTE_CARD_NO_SHADOW, .at = at,
                                                 .size = 0.8 * size, .fade = 0.55 });
  mallette_rounded (scene->cr, mallette_card_rect (at, 0.8 * size), 0.08 * size);
  mallette_cards_stitch (scene->cr, 0x6b6250, 1.2, 4, 4);
}

static void
draw_rows (MalletteScene *scene)
{
  const MalletteCardsRuns *self = scene->state;
  int first = MAX (self->n_played - 1, 0) / MALLETTE_CARDS_ROW * MALLETTE_CARDS_ROW;
  double size = get_size (scene);

  for (int row = 0; row < first / MALLETTE_CARDS_ROW; row++)
    mallette_scene_heap (scene, ROWS + 1 + row, MALLETTE_CARDS_ROW, heap_at (scene, row + 1), SMALL,
                         0.12 * mallette_jitter (row, 1));

  for (int i = 0; i < MALLETTE_CARDS_ROW; i++) {
    MallettePoint at = place_at (scene, i);
    int card = first + i < self->n_played ? self->played[first + i] : MALLETTE_CARD_BACK;

    if (card != MALLETTE_CARD_BACK)
      mallette_scene_card (scene, ROWS, card, card, at, size, 0.03 * mallette_jitter (card, 0));
    else if (first + i == self->n_played && i > 0 && self->wanted != MALLETTE_CARD_BACK &&
             scene->progress == 1)
      draw_wanted (scene, at);
    mallette_scene_target (
      scene, TARGET_PLACE (i), mallette_rect_inset (mallette_card_rect (at, size), -3),
      MALLETTE_GLOW_FRAME, "%s",
      card == MALLETTE_CARD_BACK ? _ ("Place libre") : mallette_card_get_name (card));
  }
}

void
mallette_cards_runs_draw (MalletteScene *scene, const char *const *calls)
{
  const MalletteCardsRuns *self = scene->state;
  const MalletteCardsTable *table = &self->table;
  gboolean dealing = mallette_cards_is_dealing (table) && !table->ended;

  draw_rows (scene);
  if (table->n_stock > 0)
    mallette_cards_draw_stock (scene, dealing ? place_at (scene, 2) : heap_at (scene, 0),
                               dealing ? get_size (scene) : SMALL + 4);
  mallette_cards_draw_seats (scene, mallette_cards_get_playable (scene));
  mallette_cards_draw_scores (scene);
  if (self->n_played > 0 && !scene->settled && scene->step.actor >= 0)
    mallette_cards_draw_call (scene, self->last_player,
                              _ (calls[(self->n_played - 1) % MALLETTE_CARDS_ROW]));

  mallette_cards_offer_cards (scene, TARGET_PLACE (self->n_played % MALLETTE_CARDS_ROW));
  mallette_scene_offer (scene, MALLETTE_MOVE_THROW, MALLETTE_CARDS_STOCK);
  if (scene->awaits_throw)
    mallette_scene_prompt (scene, "%s", _ ("La carte attendue est dans le talon : piochez."));
  else if (self->wanted != MALLETTE_CARD_BACK)
    /* Translators: a card. */
    mallette_scene_prompt (scene, _ ("Continuez la suite : posez %s."),
                           mallette_card_get_definite_name (self->wanted));
  else
    mallette_scene_prompt (scene, "%s", _ ("Choisissez la carte qui ouvre la prochaine suite."));

  mallette_cards_set_pace (scene);
  if (scene->step.actor >= 0)
    mallette_scene_rest (scene, 250);
}

const MalletteLessonStop mallette_cards_runs_stops[] = {
  { N_ ("Une suite, ce sont des cartes d’une même couleur qui se suivent. "
        "Ouvrez-en une avec votre sept de cœur."),
    MALLETTE_TARGET_CARD (MALLETTE_CARD (MALLETTE_SEVEN, MALLETTE_HEARTS)), "7H 8H" },
  { N_ ("L’adversaire avait le huit. Vous avez le neuf et le dix : posez-les."),
    MALLETTE_TARGET_CARD (MALLETTE_CARD (MALLETTE_NINE, MALLETTE_HEARTS)), "9H TH JH" },
  { N_ ("Cinq cartes font une rangée, mais la suite continue. Après le valet, "
        "posez votre dame."),
    MALLETTE_TARGET_CARD (MALLETTE_CARD (MALLETTE_QUEEN, MALLETTE_HEARTS)), "QH KH" },
  { N_ ("Après le roi, votre as termine la suite."), 0, "AH" },
  { N_ ("Qui finit une suite ouvre la suivante, dans une autre couleur. Videz votre main pour "
        "gagner !") },
  { NULL },
};
