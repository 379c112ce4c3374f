programs = ['test-star']
