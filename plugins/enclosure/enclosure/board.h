/* Where everything lies on the table, and the part of it that never changes. */

#pragma once

#include "kit/mallette-kit.h"

typedef struct
{
  MalletteRect board;
  MalletteRect grid;
  double cell;
  MalletteRect rack; /* the stock that is in play, shown large */
  MalletteRect seats;
  int n_columns, n_rows;
  MallettePoint pile, knocker, bank;
  double pile_size;
} EnclosureLayout;

typedef struct
{
  MalletteRect all, plate;
  MalletteRect heap;  /* of pawns */
  MalletteRect shelf; /* for the stock, between turns */
} EnclosurePlace;

EnclosureLayout enclosure_lay_out (const MalletteScene *scene);
EnclosurePlace enclosure_get_place (const EnclosureLayout *layout, int seat);
MallettePoint enclosure_square_at (const EnclosureLayout *layout, int square);
MallettePoint enclosure_spot_at (const EnclosureLayout *layout, int spot);

void enclosure_draw_board (MalletteScene *scene);
