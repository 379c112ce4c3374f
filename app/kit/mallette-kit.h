/* Everything that a game draws with. A file that defines the widget's type includes
 * mallette-view.h instead, which adds GTK. */

#pragma once

#include "core/mallette-plugin.h"
#include "mallette-art.h"
#include "mallette-cards.h"
#include "mallette-checkerboard.h"
#include "mallette-dice.h"
#include "mallette-labels.h"
#include "mallette-materials.h"
#include "mallette-paint.h"
#include "mallette-pieces.h"
#include "mallette-scene.h"
#include "mallette-sheet.h"
