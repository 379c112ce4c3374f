/* Everything that a game's rules, rules page and descriptor need. */

#pragma once

#include <glib/gi18n-lib.h>
#include <string.h>

#include "mallette-error.h"
#include "mallette-game.h"
#include "mallette-help.h"
#include "mallette-random.h"
#include "mallette-rules.h"
#include "mallette-thought.h"
