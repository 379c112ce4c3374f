games = ['chinese-checkers', 'racado', 'star-chase', 'tippy']
uses = ['race']
common = files('common/board.c', 'common/scene.c', 'common/star.c')
