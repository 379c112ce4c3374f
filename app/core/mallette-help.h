/* A game's rules page and its guided first game, as constant tables. Texts are French, marked
 * with N_(), one paragraph a message, without markup. */

#pragma once

#include <glib.h>

#include "mallette-export.h"

MALLETTE_BEGIN_EXPORTS

/* A position, told as the way to reach it. Every member may be left out. */
typedef struct
{
  int n_seats;          /* the game's usual number if 0 */
  const char *options;  /* "rules=standard deals=1"; for earlier rules, "version=1" comes first */
  const char *position; /* where to start from, for a game that reads positions */
  const char *moves;    /* move words, separated by spaces */
  int random_steps;     /* then this many steps at random, short of the end... */
  guint seed;           /* ...from this seed */
} MalletteExample;

typedef enum {
  MALLETTE_HELP_END,
  MALLETTE_HELP_HEADING,
  MALLETTE_HELP_PARAGRAPH,
  MALLETTE_HELP_ITEM,
  MALLETTE_HELP_DIAGRAM,
} MalletteHelpKind;

/* The headings that pages share, in their usual order. The application translates them. */
typedef enum {
  MALLETTE_SECTION_OWN,
  MALLETTE_SECTION_GOAL,
  MALLETTE_SECTION_MATERIAL,
  MALLETTE_SECTION_SETUP,
  MALLETTE_SECTION_PLAY,
  MALLETTE_SECTION_END,
  MALLETTE_SECTION_EXAMPLE,
  MALLETTE_SECTION_TIPS,
  MALLETTE_SECTION_RULINGS,
} MalletteSection;

typedef struct
{
  MalletteHelpKind kind;
  const char *text; /* a diagram's caption */
  /* Shown only when all of these hold: "rules=standard", "boxes!=13 columns=36|six".
   * "version=1" is about the match's rules_version. */
  const char *when;
  MalletteSection section;
  MalletteExample example;
} MalletteHelpBlock;

/* clang-format off */
#define MALLETTE_SECTION(name)     { MALLETTE_HELP_HEADING, .section = MALLETTE_SECTION_##name }
#define MALLETTE_HEADING(...)      { MALLETTE_HELP_HEADING, __VA_ARGS__ }
#define MALLETTE_PARAGRAPH(...)    { MALLETTE_HELP_PARAGRAPH, __VA_ARGS__ }
#define MALLETTE_ITEM(...)         { MALLETTE_HELP_ITEM, __VA_ARGS__ }
#define MALLETTE_DIAGRAM(text, ...) { MALLETTE_HELP_DIAGRAM, text, .example = { __VA_ARGS__ } }
/* clang-format on */

/* One stop of a guided game. The person sits in the first seat. */
typedef struct
{
  /* Shown first. NULL ends the lesson, and the game goes on freely. */
  const char *text;
  /* The id of the view's target that the text speaks of, or 0. */
  int target;
  /* Then these steps, if any: the person makes their own. After "... " all are played unseen. */
  const char *moves;
} MalletteLessonStop;

/* Among the stops: those that follow are only made when @when holds, which is written as for a
 * block of the rules page. A lesson takes the person's choice for each option that it names so. */
/* clang-format off */
#define MALLETTE_STOPS_WHEN(when) { "", 0, when }
#define MALLETTE_STOPS_ALWAYS     MALLETTE_STOPS_WHEN (NULL)
/* clang-format on */

typedef struct
{
  MalletteExample start;
  const MalletteLessonStop *stops;
} MalletteLesson;

const char *mallette_section_get_title (MalletteSection section);

MALLETTE_END_EXPORTS
