games = ['morris']
more_files = {'morris': ['board.c', 'editor.c', 'endgame.c', 'notation.c', 'words.c']}
