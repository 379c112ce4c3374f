/* The tokens beside the trick: Kontra, the answers to a question, and those that end the deal,
 * which lie behind a switch so that no stray click plays them. */

#include "view.h"

#define REST_MARK (1 << 7)

static MalletteRect
get_slot (const TricksTable *table, int index)
{
  return mallette_rect_around (MALLETTE_POINT (table->right.x, table->right.y - 40 + 44 * index),
                               84, 38);
}

static void
offer (const TricksTable *table, int verb, int slot, guint32 colour, const char *label)
{
  gboolean is_covered = verb == SKAT_CLAIM || verb == SKAT_GIVE_UP;
  MalletteScene *scene = table->scene;

  if (!mallette_scene_allows (scene, TRICKS_WORD (verb)))
    return;

  if (is_covered == ((scene->marks & REST_MARK) != 0))
    mallette_scene_token (scene, TRICKS_TARGET_WORD + verb, get_slot (table, slot), colour, "%s",
                          label);
  mallette_scene_offer_gesture (scene, &(MalletteGesture){ { TRICKS_TARGET_WORD + verb },
                                                           { TRICKS_WORD (verb) },
                                                           .mask = REST_MARK,
                                                           .marks = is_covered ? REST_MARK : 0 });
}

static const char *
get_question (const Skat *skat)
{
  if (skat->question == SKAT_KONTRA)
    /* Translators: %s is a player, here and in the next sentences. */
    return _ ("%s dit « kontra ». Redoublez-vous ?");
  if (skat->question == SKAT_GIVE_UP)
    return _ ("%s propose de céder le reste. Acceptez-vous ?");

  return skat->table.deal.trumps ? _ ("%s réclame le reste des plis. Acceptez-vous ?")
                                 : _ ("%s affirme ne plus pouvoir prendre de pli. Acceptez-vous ?");
}

static void
offer_rest (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  gboolean is_open = (scene->marks & REST_MARK) != 0;
  gboolean may_claim = mallette_scene_allows (scene, TRICKS_WORD (SKAT_CLAIM));
  MalletteRect rect = get_slot (table, 1);

  mallette_rounded (scene->cr, mallette_rect_inset (rect, 3), 8);
  mallette_fill (scene->cr, is_open ? MALLETTE_GOLD : 0x0c2418, 0.85);
  mallette_draw_text (
    scene->cr, mallette_rect_centre (rect),
    MALLETTE_STYLE (13, is_open ? MALLETTE_INK : MALLETTE_CHALK, .width = rect.width - 12), "%s",
    is_open ? _ ("Retour") : _ ("Le reste…"));
  mallette_scene_add_target (scene, &(MalletteTarget){ SKAT_TARGET_REST, rect, .mask = REST_MARK },
                             _ ("Réclamer ou céder"));

  offer (table, SKAT_CLAIM, 0, TRICKS_TOKEN_YES, _ ("Réclamer"));
  offer (table, SKAT_GIVE_UP, may_claim ? 2 : 0, TRICKS_TOKEN_NO, _ ("Céder"));
  if (is_open)
    mallette_scene_prompt (scene, "%s",
                           may_claim ? _ ("Réclamez le reste en montrant vos cartes, ou cédez-le.")
                                     : _ ("Cédez le reste de la donne, ou jouez une carte."));
}

void
skat_offer_talk (const TricksTable *table)
{
  MalletteScene *scene = table->scene;
  const Skat *skat = (const Skat *) table->game;

  if (skat->question)
    mallette_scene_prompt (scene, get_question (skat), scene->seats[skat->asker].name);
  else if (mallette_scene_allows (scene, TRICKS_WORD (SKAT_KONTRA)))
    mallette_scene_prompt (scene, _ ("Jouez une carte, ou dites d’abord « kontra »."));

  offer (table, SKAT_KONTRA, 0, TRICKS_TOKEN_YES, _ ("Kontra"));
  offer (table, SKAT_RE, 0, TRICKS_TOKEN_YES, _ ("Re"));
  offer (table, SKAT_ACCEPT, 0, TRICKS_TOKEN_YES, _ ("Accepter"));
  offer (table, SKAT_PLAY_ON, 1, TRICKS_TOKEN_NO, _ ("On joue"));
  if (mallette_scene_allows (scene, TRICKS_WORD (SKAT_GIVE_UP)))
    offer_rest (table);
}
