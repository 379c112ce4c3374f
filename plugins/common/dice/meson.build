sources = files('dice.c', 'pen.c', 'words.c')
uses = ['scenery']
