programs = ['test-chess-rules', 'test-chess-files', 'test-chess-engine', 'test-chess-fuzz', 'test-chess-winnable', 'test-chess-reasons', 'test-chess-analysis']
