programs = ['test-dice-rules', 'test-dice-players', 'test-dice-reasons']
