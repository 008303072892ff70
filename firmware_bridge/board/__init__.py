"""The Pi's side of the dice board. Only `ports`, and what imports it, needs pyserial."""
