programs = ['test-dice-rules', 'test-dice-players']
