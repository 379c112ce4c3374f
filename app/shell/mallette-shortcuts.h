/* The keys, as the shortcuts dialog lists them. */

#pragma once

#include <glib/gi18n-lib.h>

/* One without keys starts a section. */
static const struct
{
  const char *title;
  const char *keys;
} mallette_shortcuts[] = {
  { N_ ("À table") },
  { N_ ("Aller d’une case à l’autre"), "Left Right Up Down" },
  { N_ ("Choisir, lancer ou passer l’animation"), "space" },
  { N_ ("Reposer la pièce choisie"), "Escape" },
  { N_ ("Annuler le coup"), "<Control>z" },
  { N_ ("Rétablir le coup"), "<Control><Shift>z" },
  { N_ ("Conseil"), "<Control>h" },
  { N_ ("Règles du jeu"), "F1" },
  { N_ ("Lire la position et les scores"), "F2" },
  { N_ ("Relire la consigne"), "F3" },
  { N_ ("Mettre une course en pause"), "Escape" },
  { N_ ("Analyser la position"), "<Control>e" },
  { N_ ("Analyser la partie"), "<Control>r" },
  { N_ ("Journal et règles"), "F9" },
  { N_ ("Tourner le plateau"), "<Control>t" },
  { N_ ("Rejouer"), "<Control>n" },
  { N_ ("Étudier une partie") },
  { N_ ("Parcourir les coups"), "Page_Up Page_Down" },
  { N_ ("Parcourir aussi les variantes"), "<Shift>Page_Up <Shift>Page_Down" },
  { N_ ("Changer de donne ou de manche"), "<Control>Page_Up <Control>Page_Down" },
  { N_ ("Premier ou dernier coup"), "<Control>Home <Control>End" },
  { N_ ("Commenter le coup"), "<Control>m" },
  { N_ ("Promouvoir la variante"), "<Control>p" },
  { N_ ("Supprimer à partir de ce coup"), "<Control>Delete" },
  { N_ ("Dessiner une flèche, d’une case à une autre"), "<Shift>Return" },
  { N_ ("Composer une position"), "<Control><Shift>e" },
  { N_ ("Partie précédente ou suivante du fichier"), "<Alt>Page_Up <Alt>Page_Down" },
  { N_ ("Parties du fichier"), "F8" },
  { N_ ("Défis") },
  { N_ ("Indice"), "<Control>h" },
  { N_ ("Solution"), "<Control><Shift>h" },
  { N_ ("Réessayer"), "<Control>z" },
  { N_ ("Défi suivant"), "<Control>n" },
  { N_ ("Tous les défis de ce jeu"), "F8" },
  { N_ ("Général") },
  { N_ ("Retour"), "<Alt>Left" },
  { N_ ("Chercher un jeu"), "<Control>f" },
  { N_ ("Ouvrir une partie…"), "<Control>o" },
  { N_ ("Enregistrer une copie…"), "<Control>s" },
  { N_ ("Copier la partie"), "<Control>c" },
  { N_ ("Coller une partie ou une position"), "<Control>v" },
  { N_ ("Plein écran"), "F11" },
  { N_ ("Préférences"), "<Control>comma" },
  { N_ ("Raccourcis clavier"), "<Control>question" },
  { N_ ("Quitter"), "<Control>q" },
};
