"""The pages and actions of the studio. Every one needs an editor."""
