games = ['yam']
common = files('common/hands.c')
more_files = {'yam': ['boxes.c', 'words.c', 'solver.c', 'pad.c', 'props.c']}
