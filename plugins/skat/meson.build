games = ['skat']
uses = ['records', 'tricks']
common = files('common/contract.c', 'common/position.c', 'common/solver.c')
more_files = {'skat': ['art.c', 'words.c', 'verdict.c', 'rating.c', 'reasons.c', 'bidding.c', 'talk.c', 'talk-choices.c', 'talk-player.c', 'ramsch-player.c', 'choices.c', 'reckoning.c', 'iss-read.c', 'iss-write.c']}
