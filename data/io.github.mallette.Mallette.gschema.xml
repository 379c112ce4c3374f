<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="mallette">
  <enum id="io.github.mallette.Mallette.Speed">
    <value nick="slow" value="0"/>
    <value nick="normal" value="1"/>
    <value nick="fast" value="2"/>
    <value nick="instant" value="3"/>
  </enum>
  <enum id="io.github.mallette.Mallette.Race">
    <value nick="normal" value="0"/>
    <value nick="slow" value="1"/>
    <value nick="off" value="2"/>
  </enum>
  <schema id="io.github.mallette.Mallette" path="/io/github/mallette/Mallette/">
    <key name="language" type="s">
      <default>''</default>
      <summary>Code de la langue, ou rien pour celle du système</summary>
    </key>
    <key name="club-rules" type="b">
      <default>false</default>
      <summary>Règles habituelles</summary>
    </key>
    <key name="speed" enum="io.github.mallette.Mallette.Speed">
      <default>'normal'</default>
      <summary>Animations</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Sons</summary>
    </key>
    <key name="read-aloud" type="b">
      <default>false</default>
      <summary>Lecture à voix haute</summary>
    </key>
    <key name="open-hands" type="b">
      <default>false</default>
      <summary>Cartes sur table</summary>
    </key>
    <key name="auto-throw" type="b">
      <default>false</default>
      <summary>Lancers automatiques</summary>
    </key>
    <key name="auto-forced" type="b">
      <default>false</default>
      <summary>Coups forcés automatiques</summary>
    </key>
    <key name="race" enum="io.github.mallette.Mallette.Race">
      <default>'normal'</default>
      <summary>Jeux de réflexes</summary>
    </key>
    <key name="four-colours" type="b">
      <default>false</default>
      <summary>Quatre couleurs</summary>
    </key>
    <key name="large-indices" type="b">
      <default>false</default>
      <summary>Grands index</summary>
    </key>
    <key name="engine" type="s">
      <default>''</default>
      <summary>Moteur d’échecs</summary>
    </key>
    <key name="engine-analyses" type="b">
      <default>true</default>
      <summary>Analyse les positions</summary>
    </key>
    <key name="engine-plays" type="b">
      <default>false</default>
      <summary>Joue à la place de l’expert</summary>
    </key>
    <key name="favourites" type="as">
      <default>[]</default>
      <summary>Favoris</summary>
    </key>
    <key name="people" type="(aa{sv}as)">
      <default>([], [])</default>
      <summary>Les joueurs, et ceux qui sont à table</summary>
    </key>
    <key name="solver" type="(sas)">
      <default>('', [])</default>
      <summary>Qui relève les défis, et qui était alors à table</summary>
    </key>
    <key name="own-name" type="s">
      <default>''</default>
      <summary>Nom de la première personne, tant qu’il n’y en a pas</summary>
    </key>
    <key name="lineups" type="a{sa{sv}}">
      <default>{}</default>
      <summary>Derniers joueurs et options de chaque jeu</summary>
    </key>
    <key name="evening" type="(asas)">
      <default>([], [])</default>
      <summary>Joueurs et parties de la soirée en cours</summary>
    </key>
    <key name="guest-hints" type="b">
      <default>false</default>
      <summary>Permettre les conseils</summary>
    </key>
    <key name="guest-address" type="s">
      <default>''</default>
      <summary>Adresse et port où attendre les invités, à la place de ceux du réseau local</summary>
    </key>
    <key name="open-match" type="s">
      <default>''</default>
      <summary>Partie à rouvrir au démarrage</summary>
    </key>
    <key name="window" type="(iib)">
      <default>(1120, 760, false)</default>
      <summary>Largeur, hauteur et agrandissement de la fenêtre</summary>
    </key>
  </schema>
</schemalist>
