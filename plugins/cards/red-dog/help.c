#include "cards/common/cloth.h"
#include "red-dog.h"

#define DEAL "KH 7C AS 8C 7H 9D "

const MalletteHelpBlock red_dog_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Gagnez des jetons en battant les cartes de la table.")),
  MALLETTE_SECTION (SETUP),
  MALLETTE_PARAGRAPH (N_ ("Chacun part avec 20 jetons, et peut en emprunter."), "version!=1"),
  MALLETTE_PARAGRAPH (N_ ("Chacun reçoit trois cartes et verse la mise au pot : un jeton au "
                          "départ. Trois autres cartes attendent au milieu, face cachée.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Chacun ne joue qu’une fois par donne, en partant de la gauche du donneur. Retournez "
        "d’abord une carte de la table, s’il en reste une cachée.")),
  MALLETTE_PARAGRAPH (N_ ("Si vous tenez une carte plus haute qu’une carte visible, et de la même "
                          "couleur, vous devez la poser dessus ; sinon, passez. L’ordre va du sept "
                          "à l’as. Chaque carte battue rapporte deux fois la mise, prise dans le "
                          "pot ; s’il n’y suffit pas, tout le monde mise d’abord à nouveau.")),
  MALLETTE_PARAGRAPH (N_ ("Après une donne où personne n’a gagné, la mise double, jusqu’à 8. Elle "
                          "revient à 1 dès que quelqu’un gagne.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("Après la dernière donne, le meilleur compte l’emporte, même négatif. Ce "
                          "qui reste au pot n’est à personne."),
                      "version=1"),
  MALLETTE_PARAGRAPH (
    N_ ("Après la dernière donne, le pot est partagé à parts égales, et le plus riche gagne."),
    "version!=1"),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Seul votre roi bat le neuf de cœur : le sept est trop bas, et l’as n’est "
                        "pas de la couleur. Il vous rapporte deux jetons."),
                    .n_seats = 2,
                    .moves = DEAL "9H"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Vos cartes ne resserviront pas : couvrez la plus basse de la table avec "
                     "votre plus haute, pour ne rien laisser aux suivants.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Une carte battue est recouverte, et la nouvelle peut être battue à son tour. "
                     "Les derniers à jouer voient plus de cartes : chacun donne donc aussi "
                     "souvent. Le plafond de 8 est le nôtre.")),
  MALLETTE_ITEM (
    N_ ("Le joueur que le livret place devant le donneur est pour nous son voisin de gauche. La "
        "mise doublée est celle de la donne suivante, et un pot trop maigre compte comme vide.")),
  { 0 },
};

const MalletteLesson red_dog_lesson = {
  .start = { .n_seats = 2, .options = "deals=1", .moves = DEAL },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Chacun a mis un jeton au pot. Retournez la première carte de la table."),
        MALLETTE_CARDS_OWN, "9H" },
      { N_ ("Votre roi est plus haut, et de la même couleur. Posez-le dessus."),
        MALLETTE_TARGET_CARD (MALLETTE_CARD (MALLETTE_KING, MALLETTE_HEARTS)), "KH-9H" },
      { N_ ("Vous prenez deux fois la mise. Chacun n’a qu’un essai par donne.") },
      { NULL },
    },
};
