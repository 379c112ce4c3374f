games = ['backgammon', 'puff', 'puff-long', 'puff-russian', 'zick-zack', 'tric-trac']
uses = ['records']
common = files(
  'common/player/bear-off.c',
  'common/player/features.c',
  'common/player/net.c',
  'common/player/player.c',
  'common/player/search.c',
  'common/player/weights.c',
  'common/rules/board.c',
  'common/rules/flow.c',
  'common/rules/position.c',
  'common/rules/words.c',
  'common/view/cards.c',
  'common/view/dice.c',
  'common/view/layout.c',
  'common/view/men.c',
  'common/view/offers.c',
  'common/view/scene.c',
  'common/view/woodwork.c',
) + [
  gnome.compile_resources('tables-nets', 'common/player/nets/nets.gresource.xml',
    source_dir: 'common/player/nets',
    c_name: 'mallette_tables',
  )[0],
]
more_files = {
  'backgammon': [
    'analysis.c',
    'editor.c',
    'look-ahead.c',
    'mat-play.c',
    'mat-read.c',
    'mat-write.c',
    'match-id.c',
    'notation.c',
    'position-id.c',
    'sgf-read.c',
    'transcript.c',
    'words.c',
    'xgid.c',
  ],
  'tric-trac': ['words.c'],
}
