"""What every screen is made with: a canvas of cells, colours by role, named actions and pages."""
