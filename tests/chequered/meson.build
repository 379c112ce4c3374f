programs = ['test-chequered']
