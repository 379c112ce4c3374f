/* The texts that several lessons share. */

#pragma once

#define TABLES_LESSON_POINTS                                                                       \
  N_ ("Les triangles s’appellent des flèches. Chaque dé fait avancer un pion "                 \
      "d’autant de flèches, mais jamais là où l’adversaire a deux pions ou "                \
      "plus.")

#define TABLES_LESSON_LATER N_ ("Avançons de quelques tours.")

#define TABLES_LESSON_THROW N_ ("À vous de nouveau : lancez les dés.")

#define TABLES_LESSON_MOVE                                                                         \
  N_ ("Tous vos pions sont entrés : ils peuvent maintenant avancer vers la "                     \
      "flèche 1. Jouez celui-ci.")

#define TABLES_LESSON_HIT                                                                          \
  N_ ("Un pion noir est seul sur sa flèche. Posez-vous dessus : il est frappé, "                \
      "et devra tout recommencer.")

#define TABLES_LESSON_BAR                                                                          \
  N_ ("Un de vos pions a été frappé. Il attend sur la barre, au milieu, et doit "               \
      "rentrer avant tout autre coup : touchez-le.")

#define TABLES_LESSON_ENDING N_ ("Passons à la fin de la course.")

#define TABLES_LESSON_OFF                                                                          \
  N_ ("Tous vos pions sont sur les flèches 1 à 6 : ils peuvent sortir. Un dé "                 \
      "sort un pion de la flèche qui porte son numéro. Essayez.")

#define TABLES_LESSON_FINISH N_ ("Sortez les autres avant les noirs, et vous aurez gagné.")

#define TABLES_LESSON_AGAIN                                                                        \
  N_ ("Après un double, on relance. Les suivants donneront quatre fois chaque "                   \
      "face. Avançons de quelques tours.")

#define TABLES_LESSON_ENTER                                                                        \
  N_ ("Vos pions doivent d’abord tous entrer : un 1 en pose un sur la flèche 24, un"           \
      " 2 sur la 23… Touchez deux fois votre réserve.")

#define TABLES_LESSON_LOWER                                                                        \
  N_ ("Le plus petit dé se joue toujours en premier. À vous de nouveau : "                      \
      "lancez.")
