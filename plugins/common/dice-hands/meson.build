sources = files('hands.c')
