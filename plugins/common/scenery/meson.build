sources = files('indoors.c', 'land.c', 'place.c', 'sky.c')
