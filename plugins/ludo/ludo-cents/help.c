#include "ludo/common/help.h"
#include "ludo-cents.h"

const MalletteHelpBlock ludo_cents_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Rapportez dans votre maison plus de centimes que les autres joueurs.")),
  LUDO_HELP_MATERIAL,
  MALLETTE_SECTION (PLAY),
  LUDO_HELP_TURN,
  LUDO_HELP_MOVES,
  MALLETTE_ITEM (N_ ("Les centimes : un cheval en reçoit un chaque fois qu’il sort du pré. Quand "
                     "il en prend un autre, il ajoute toute la pile de celui-ci à la sienne.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (N_ ("La partie s’arrête quand un joueur a rangé tous ses chevaux au fond "
                          "de sa maison. Chacun compte alors les centimes de sa maison, et le plus "
                          "riche gagne. Ceux qui restent sur la piste sont perdus.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (
    N_ ("En sortant du pré sur un adversaire, ce cheval a reçu un centime et en a pris un autre : "
        "il en porte deux."),
    2,
    .moves = "1 pass 6 b2-28:0 6 28-34:1 6 34-40:1 6 40-46:1 6 46-52:1 4 52-0:1 6 b0-0:0"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (
    N_ ("Mettez vos grosses piles à l’abri, et ne terminez la partie que si vous menez.")),
  LUDO_HELP_RULINGS,
  MALLETTE_ITEM (N_ ("Les centimes sont en sûreté sur toute case de la maison. À égalité, la "
                     "victoire est partagée.")),
  MALLETTE_ITEM (
    N_ ("Le livret donne un centime au cheval renvoyé au départ : nous le donnons à chaque sortie "
        "du pré. Il ne fixe pas de fin, et nous gardons celle des petits chevaux.")),
  { 0 },
};

const MalletteLesson ludo_cents_lesson = {
  .start = { 2, .moves = "1 pass 6 b2-28:0 6 28-34:1 6 34-40:1 6 40-46:1 6 46-52:1 4 52-0:1" },
  .stops =
    (const MalletteLessonStop[]){
      { N_ (
          "Un adversaire traîne sur votre départ avec son centime. Lancez, et sortez un cheval !"),
        LUDO_TARGET_SQUARE (0), .moves = "6 b0-0:0" },
      { N_ ("Rejouez, et éloignez ce cheval : sa pile voyage avec lui."), LUDO_TARGET_SQUARE (0),
        .moves = "4 0-4:2" },
      { N_ ("Un centime pour la sortie, un autre pour la prise. Pour qu’ils comptent, il faut les "
            "rapporter à la maison."),
        LUDO_TARGET_SQUARE (4) },
      { NULL },
    },
};
