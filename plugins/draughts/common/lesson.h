/* The texts that several lessons share. */

#pragma once

#define DRAUGHTS_LESSON_STEP                                                                       \
  N_ ("Un pion avance d’une case en diagonale. Jouez celui-ci de e3 en d4.")

#define DRAUGHTS_LESSON_JUMPS                                                                      \
  N_ ("On prend un pion en le sautant, si la case derrière lui est libre. C’est "               \
      "obligatoire, et l’on continue tant qu’on peut : sautez e5, puis g7.")

#define DRAUGHTS_LESSON_KING                                                                       \
  N_ ("Arrivé sur la dernière rangée, votre pion est devenu une dame. Elle va "                 \
      "de loin, en avant comme en arrière.")

#define DRAUGHTS_LESSON_SHORT_KING                                                                      \
  N_ ("Arrivé sur la dernière rangée, votre pion est devenu une dame. Elle ne fait qu’un pas, en " \
      "avant ou en arrière.")
