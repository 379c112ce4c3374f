games = ['yam']
uses = ['dice-hands']
more_files = {'yam': ['boxes.c', 'words.c', 'solver.c', 'pad.c', 'props.c']}
