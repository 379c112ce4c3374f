/* A lesson, laid out as pages. The first says how to win, and each stop is another. A page is read
 * on a still position, and its text goes when play has left that position behind. */

#pragma once

#include "core/mallette-match.h"

G_BEGIN_DECLS

typedef enum {
  MALLETTE_COURSE_READ, /* its steps, if it has any, wait until it has been read */
  MALLETTE_COURSE_ACT,  /* the first step is the person's */
  MALLETTE_COURSE_LEAP, /* once it has been read, its steps are made at once and unseen */
} MalletteCourseKind;

typedef struct
{
  const char *text; /* translated */
  int target;
  const char *moves;
  MalletteCourseKind kind;
  guint first_step; /* the number of steps that the match has when the page opens */
  guint stale_step; /* and when its text no longer holds */
} MalletteCoursePage;

/* MalletteCoursePage, for the lesson of @game under the options that were @chosen. */
GArray *mallette_course_new (const MalletteGame *game, const MalletteSetup *chosen);

G_END_DECLS
