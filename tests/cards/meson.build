programs = ['test-cards', 'test-cards-memory', 'test-cards-reasons']
