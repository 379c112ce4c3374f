sources = files('dice.c', 'layout.c', 'pen.c', 'table.c', 'tray.c', 'view.c', 'words.c')
uses = ['scenery']
