/* A QR code, black on white whatever the style, with each square on whole pixels. */

#pragma once

#include <gtk/gtk.h>

G_BEGIN_DECLS

#define MALLETTE_TYPE_QR_CODE (mallette_qr_code_get_type ())

G_DECLARE_FINAL_TYPE (MalletteQrCode, mallette_qr_code, MALLETTE, QR_CODE, GtkWidget)

/* @squares is a square of bytes, row by row, odd where it is dark. */
void mallette_qr_code_set_squares (MalletteQrCode *self, GBytes *squares);

G_END_DECLS
