games = [
  'ace-ten-of-hearts',
  'no-tricks',
  'brandeln',
  'eleven',
  'five-more',
  'last-trick',
  'tierce',
  'tierce-pushed',
  'countdown',
]
uses = ['tricks']
common = files('common/tierce-scene.c', 'common/tierce.c')
foreach game : games
  more_files += {game: ['art.c']}
endforeach
more_files += {'no-tricks': ['art.c', 'tiles.c']}
