"""Information theory and decision trees."""
