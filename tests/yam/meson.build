programs = ['test-yam']
