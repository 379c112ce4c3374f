games = ['chinese-checkers', 'racado', 'star-chase', 'tippy']
uses = ['tracks']
common = files('common/board.c', 'common/scene.c', 'common/star.c')
