"""The studio, where product managers edit, try, publish and learn."""
