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
common = files(
  'common/instinct.c',
  'common/pad.c',
  'common/props.c',
  'common/secrets.c',
  'common/setting.c',
  'common/table.c',
  'common/tierce-table.c',
  'common/tierce.c',
  'common/tricks.c',
  'common/words.c',
)
foreach game : games
  more_files += {game: ['art.c']}
endforeach
more_files += {'no-tricks': ['art.c', 'tiles.c']}
