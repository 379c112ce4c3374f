programs = ['test-cards', 'test-cards-memory']
