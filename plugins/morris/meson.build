games = ['morris']
more_files = {'morris': ['board.c', 'endgame.c', 'words.c']}
