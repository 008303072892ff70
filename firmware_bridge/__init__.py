"""The hardware: switches over gpiozero, and the dice board over pyserial."""
