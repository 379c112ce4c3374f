kit_headers = files(
  'mallette-cards.h',
  'mallette-checkerboard.h',
  'mallette-dice.h',
  'mallette-kit.h',
  'mallette-labels.h',
  'mallette-materials.h',
  'mallette-paint.h',
  'mallette-pieces.h',
  'mallette-scene.h',
  'mallette-sheet.h',
  'mallette-view.h',
)

kit_lib = shared_library('mallette-kit',
  'mallette-card-courts.c',
  'mallette-card-faces.c',
  'mallette-cards.c',
  'mallette-checkerboard.c',
  'mallette-dice.c',
  'mallette-labels.c',
  'mallette-materials.c',
  'mallette-paint.c',
  'mallette-pieces.c',
  'mallette-preferences.c',
  'mallette-scene.c',
  'mallette-sheet.c',
  'mallette-sound.c',
  'mallette-sprites.c',
  'mallette-stage.c',
  'mallette-stage-input.c',
  'mallette-stage-pieces.c',
  'mallette-view.c',
  'mallette-view-controls.c',
  c_args: app_args,
  dependencies: [core_dep, adwaita_deps],
  soversion: 0,
  install: true,
  install_rpath: '$ORIGIN',
)

kit_dep = declare_dependency(link_with: kit_lib, dependencies: [core_dep, adwaita_deps])

install_headers(kit_headers, subdir: 'mallette-1/kit')
