"""The menus, worked with tiles and ROLL."""
