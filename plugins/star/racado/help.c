#include "racado.h"
#include "star/common/board.h"

const MalletteHelpBlock racado_help[] = {
  MALLETTE_SECTION (GOAL),
  MALLETTE_PARAGRAPH (N_ ("Gardez plus de billes que les autres, puis mettez fin à la partie en "
                          "menant les vôtres dans la pointe d’en face.")),
  MALLETTE_SECTION (MATERIAL),
  MALLETTE_PARAGRAPH (
    N_ ("L’étoile de 121 trous, un dé, et quinze billes par joueur, rangées dans sa pointe.")),
  MALLETTE_SECTION (PLAY),
  MALLETTE_PARAGRAPH (
    N_ ("À votre tour, lancez le dé et déplacez une bille d’exactement autant de trous, en ligne "
        "droite, vers l’avant ou sur le côté. Il faut jouer si c’est possible.")),
  MALLETTE_ITEM (N_ ("Une bille passe par-dessus toutes les autres, mais pas par-dessus le vide "
                     "entre deux pointes.")),
  MALLETTE_ITEM (N_ ("Si elle s’arrête sur une bille adverse, celle-ci quitte le jeu. On ne "
                     "s’arrête jamais sur une bille de sa propre couleur.")),
  MALLETTE_SECTION (END),
  MALLETTE_PARAGRAPH (
    N_ ("La partie s’arrête dès qu’un joueur a toutes ses billes dans son but, ou reste seul. "
        "Celui qui a le plus de billes sur l’étoile gagne ; à égalité, celui qui est arrivé.")),
  MALLETTE_SECTION (EXAMPLE),
  MALLETTE_DIAGRAM (N_ ("Une bille adverse s’est aventurée au centre. Avec un 4, une bille du coin "
                        "de la pointe du bas peut la prendre."),
                    2,
                    .moves = "1 m6-l5 4 e5-i5 4"),
  MALLETTE_SECTION (TIPS),
  MALLETTE_ITEM (N_ ("Comptez les faces du dé qui permettraient de vous prendre. Une bille qui a "
                     "dépassé les autres ne risque plus rien.")),
  MALLETTE_ITEM (N_ ("N’arrivez pas trop tôt : si vous avez moins de billes, vous perdez.")),
  MALLETTE_SECTION (RULINGS),
  MALLETTE_ITEM (N_ ("Le livret ne trace aucun parcours : nous jouons en ligne droite, sans "
                     "reculer. Aucun trou n’est un refuge.")),
  MALLETTE_ITEM (N_ ("Après soixante coups sans avancer ni prendre, on compte les billes.")),
  MALLETTE_ITEM (
    N_ ("Le livret ne parle ni des billes en chemin, ni des égalités : nous passons par-dessus les "
        "unes, et l’arrivée départage les autres. Qui n’a plus de bille n’est pas arrivé.")),
  { 0 },
};

const MalletteLesson racado_lesson = {
  .stops =
    (const MalletteLessonStop[]){
      { N_ ("Le dé dit de combien de trous une bille va en ligne droite, vers l’avant "
            "ou sur le côté. Lancez, puis jouez."),
        MALLETTE_TARGET_CUP, "1 m6-l5 4 e5-i5" },
      { N_ (
          "Une bille adverse est au centre. Lancez, et prenez-la avec votre bille du coin gauche."),
        STAR_TARGET_HOLE (STAR_CENTRE), "4 m5-i5" },
      { N_ ("Gardez l’avantage, puis menez toutes vos billes dans la pointe d’en face."),
        STAR_TARGET_HOLE (STAR_CELL (-8, 4)) },
      { NULL },
    },
};
