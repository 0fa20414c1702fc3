"""A seeded search for a write that is doubled, lost or made without consent."""
