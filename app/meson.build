config = configuration_data()
config.set_quoted('MALLETTE_APP_ID', app_id)
config.set_quoted('MALLETTE_VERSION', meson.project_version())
config.set_quoted('MALLETTE_LIBDIR_TO_DATADIR', relative[1])
config.set_quoted('MALLETTE_LIBDIR_TO_LOCALEDIR', relative[2])
config.set_quoted('MALLETTE_LIBDIR_TO_PREFIX', relative[3])
configure_file(output: 'config.h', configuration: config)

app_include = include_directories('.')
app_args = ['-DGETTEXT_PACKAGE="mallette"', '-DG_LOG_DOMAIN="Mallette"']

subdir('core')
subdir('players')
subdir('referee')
subdir('kit')
subdir('guests')
subdir('cli')
subdir('shell')
