programs = ['test-stakes-rules', 'test-stakes-odds']
