"""The box without hardware: mock pins, a dice board and a virtual clock."""
