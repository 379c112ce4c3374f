sources = files('dice.c', 'pen.c', 'scenery.c', 'words.c')
