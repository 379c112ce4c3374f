games = ['goose', 'ladders', 'horse-race']
uses = ['tracks']
more_files = {'goose': ['pictures.c'], 'horse-race': ['pictures.c']}
