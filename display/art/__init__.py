"""Images, each drawn once for a size and a theme. None knows its place on the screen."""
