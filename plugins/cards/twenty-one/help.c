#include "cards/common/cloth.h"
#include "twenty-one.h"

const MalletteHelpBlock twenty_one_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (
    N_ ("Gagnez des jetons en approchant 21 de plus près que la banque, sans jamais le dépasser.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("Un jeu de 32 cartes, rebattu à chaque duel, et 50 jetons par joueur. Le roi vaut 4, la "
        "dame 3, le valet 2, et les cartes du sept au dix leur nombre.")),
  MALLETTE_PARAGRAPH (N_ ("L’as vaut 11, ou 1 s’il vous ferait dépasser."), "rules=booklet"),
  MALLETTE_PARAGRAPH (N_ ("L’as vaut toujours 11, mais deux as seuls font 21."), "rules=standard"),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("Chacun tient la banque à son tour, et affronte les autres un par un. Le joueur mise de 1 "
        "à 10 jetons ; les autres peuvent miser jusqu’à 10 jetons sur sa main.")),
  MALLETTE_PARAGRAPH (N_ (
    "Le joueur reçoit deux cartes, qu’il est seul à voir, puis en demande d’autres, face visible, "
    "jusqu’à ce qu’il atteigne 21 ou décide de rester. Au-delà de 21, il a perdu. Sinon, la banque "
    "découvre sa carte, en prend une deuxième, puis tire ou reste à son tour.")),
  MALLETTE_PARAGRAPH (
    N_ ("Le joueur gagne si la banque dépasse 21, ou s’il a au moins deux points de plus qu’elle : "
        "elle compte un point d’avance, et gagne les égalités."),
    "rules=booklet"),
  MALLETTE_PARAGRAPH (
    N_ ("Le joueur gagne si la banque dépasse 21, ou s’il a plus de points qu’elle."),
    "rules=standard"),
  MALLETTE_PARAGRAPH (N_ ("Si le joueur perd, la banque ramasse toutes les mises. S’il gagne, elle "
                          "paie à chacun autant qu’il a misé, tant qu’il lui reste des jetons.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("Quand le nombre de duels est atteint, on finit le tour de table, et le plus riche gagne. "
        "La partie s’arrête plus tôt si un seul joueur a encore des jetons.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Vous restez à 19 et la banque s’arrête à 17 : vous gagnez cinq jetons."),
                    .n_seats = 2,
                    .moves = "bet:5 9H 9C 8S hit JD stand 8D stand"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("La banque a l’avantage : misez peu tant que vous n’avez pas de retard à combler.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret ne dit ni que la banque tourne, ni quand s’arrêter. Ici chacun la "
                     "tient aussi souvent, avec ses propres jetons.")),
  MALLETTE_ITEM (N_ ("Selon le livret, les autres gagnent et perdent avec le joueur : ils le font "
                     "ici par leurs propres mises, qui peuvent être nulles.")),
  MALLETTE_ITEM (N_ ("La banque compte toujours son point d’avance, qui ne la fait jamais "
                     "dépasser. À 20, elle ne peut plus perdre, et s’arrête."),
                 "rules=booklet"),
  { 0 },
};

const MalletteLesson twenty_one_lesson = {
  .start = { .n_seats = 2 },
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Un joueur tient la banque, et les autres l’affrontent un par un. C’est "
            "votre tour : misez deux jetons."),
        MALLETTE_CARDS_OWN + 4, "bet:2 9H 9C QS" },
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { N_ ("Le valet vaut 2, la dame 3, le roi 4, l’as 11 ou 1. Neuf et dame font "
            "12 : c’est trop peu. Touchez le paquet pour tirer une carte."),
        MALLETTE_CARDS_STOCK, "hit 8S" },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { N_ ("Le valet vaut 2, la dame 3, le roi 4, l’as toujours 11. Neuf et dame font 12 : c’est "
            "trop peu. Touchez le paquet pour tirer une carte."),
        MALLETTE_CARDS_STOCK, "hit 8S" },
      MALLETTE_STOPS_ALWAYS,
      { N_ ("Vingt ! Au-delà de 21, vous auriez perdu : restez."), 0, "stand 8D stand" },
      MALLETTE_STOPS_WHEN ("rules=booklet"),
      { N_ ("La banque n’avait que 17, et vous a payé : il faut au moins deux points de plus "
            "qu’elle. À vous maintenant de la tenir.") },
      MALLETTE_STOPS_WHEN ("rules=standard"),
      { N_ ("La banque n’avait que 17, et vous a payé : un point de plus que la banque suffit. À "
            "vous maintenant de la tenir.") },
      { NULL },
    },
};
