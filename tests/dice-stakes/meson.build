programs = ['test-stakes-rules', 'test-stakes-odds', 'test-dice-stakes-reasons']
