"""What `shutbox odds` answers for each game."""
