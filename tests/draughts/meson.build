programs = ['test-draughts', 'test-draughts-pdn', 'test-draughts-players', 'test-draughts-clicks', 'test-draughts-reasons']
