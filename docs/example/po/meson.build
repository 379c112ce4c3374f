import('i18n').gettext(domain, preset: 'glib', install_dir: get_option('datadir') / 'mallette/plugins/locale')
